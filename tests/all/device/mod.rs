//! Devices: OpenCL on the installed driver, and CUDA on a mock driver.

mod commands;
mod cuda;
mod cudarc_interop;
mod fft;
mod loading;
mod mock;
mod staging;
mod transfers;
mod workers;

use std::process::{Command, Output};

use memtax::device::{self, DeviceRef};
use memtax::measure::Record;

use crate::support;

/// Returns the first OpenCL device, or `None` after reporting the test as skipped.
fn open_opencl_device() -> Option<DeviceRef> {
    device::open("opencl").map_err(|error| support::report_skip("opencl", error)).ok()
}

/// Runs `command` with the whitespace-separated `arguments`, and checks its exit code.
fn run_command(command: &mut Command, arguments: &str, expected_exit_code: i32) -> Output {
    let output = command.args(arguments.split_whitespace()).output().unwrap();
    assert_eq!(
        output.status.code(),
        Some(expected_exit_code),
        "{arguments}\n{}",
        normalize_output(&output)
    );
    output
}

/// Returns stdout and stderr, with each run of whitespace collapsed to one space.
fn normalize_output(output: &Output) -> String {
    let bytes = [&output.stdout[..], &output.stderr].concat();
    String::from_utf8_lossy(&bytes).split_whitespace().collect::<Vec<_>>().join(" ")
}

fn parse_records(output: &Output) -> Vec<Record> {
    String::from_utf8_lossy(&output.stdout)
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

/// Returns a `memtax` command that finds no device.
fn create_memtax_without_devices() -> Command {
    let mut command = support::memtax_command();
    hide_opencl(&mut command).env("CUDA_VISIBLE_DEVICES", "");
    command
}

fn hide_opencl(command: &mut Command) -> &mut Command {
    command.env("OCL_ICD_VENDORS", "none.icd").env_remove("OCL_ICD_FILENAMES")
}
