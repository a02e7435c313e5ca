//! The single integration test binary.
mod commands;
mod device;
mod fft;
mod harness;
mod ipc;
mod model;
mod pool;
mod run;
mod storage;
mod support;
mod sweep;
