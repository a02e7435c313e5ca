//! Every system call: mappings, page counters, memory limits, sockets, processes and libraries.

pub(crate) mod barrier;
pub(crate) mod cache;
pub(crate) mod fork;
#[cfg(feature = "harness")]
pub(crate) mod host;
#[cfg(any(feature = "devices", feature = "fftw"))]
pub(crate) mod library;
#[cfg(feature = "cli")]
pub(crate) mod loader;
pub(crate) mod mapping;
pub(crate) mod memory;
#[cfg(feature = "named")]
pub(crate) mod named;
#[cfg(any(feature = "harness", feature = "fftw"))]
pub(crate) mod output_file;
#[cfg(any(feature = "harness", feature = "fftw"))]
pub(crate) mod path;
#[cfg(feature = "cli")]
pub(crate) mod pcie;
#[cfg(feature = "devices")]
pub(crate) mod python;
pub(crate) mod socket;
#[cfg(any(feature = "harness", feature = "fftw", feature = "named"))]
mod tmpfile;
pub(crate) mod worker_pool;
