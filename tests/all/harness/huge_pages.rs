//! Huge-page variants report a time only if their buffers are backed by huge pages.
#![allow(unsafe_code)]

use std::os::unix::process::CommandExt;
use std::process::Command;

use serde_json::Value;

use super::run_command;
use crate::support::{memtax_command, report_skip};

const ALLOC: &str = "alloc --variant inline_huge_pages_without_pool,shm_huge_pages_without_pool";
const EXPLAIN: &str = "explain --filter huge_pages";

fn measure_shape(command: &mut Command, arguments: &str, shape: &str) -> Vec<Value> {
    command.args(arguments.split(' ')).args(["--shape", shape, "--rounds", "1", "--json"]);
    let output = run_command(command);
    let records = output.parse_json_lines();
    let has_result = records.iter().any(|record| record["status"] == "ok");
    let expected_exit_code = if has_result { 0 } else { 3 };
    assert!(output.exit_code == Some(expected_exit_code) && !records.is_empty(), "{output:?}");
    records
}

#[track_caller]
fn assert_unsupported(records: &[Value], cause: &str) {
    for record in records {
        assert!(record["status"] == "unsupported" && record["time_ns"].is_null(), "{record}");
        assert!(record["reason"].as_str().unwrap().contains(cause), "{record}");
    }
}

#[test]
fn disabled_huge_pages_are_unsupported() {
    if rustix::param::page_size() != 4096 {
        return report_skip("huge-pages", "the page size is not 4 KiB");
    }
    for arguments in [ALLOC, EXPLAIN] {
        let mut command = memtax_command();
        let disable = || Ok(rustix::thread::disable_transparent_huge_pages(true)?);
        // SAFETY: the closure makes one system call.
        unsafe { command.pre_exec(disable) };
        assert_unsupported(
            &measure_shape(&mut command, arguments, "1024x512"),
            "disabled for this process",
        );
    }
}

#[test]
fn buffers_below_a_huge_page_are_unsupported() {
    for (arguments, shape) in [(ALLOC, "8"), (ALLOC, "300000"), (EXPLAIN, "64x64")] {
        assert_unsupported(&measure_shape(&mut memtax_command(), arguments, shape), "too small");
    }
}

#[test]
fn huge_page_bytes_counts_only_the_case_buffers() {
    // One f32 tensor, and the input and output of a c64 transform.
    for (arguments, expected_bytes) in [(ALLOC, 2 << 20), (EXPLAIN, 8 << 20)] {
        for record in measure_shape(&mut memtax_command(), arguments, "1024x512") {
            if record["status"] == "unsupported" {
                return report_skip("huge-pages", &record["reason"]);
            }
            assert_eq!(record["huge_page_bytes"], expected_bytes, "{record}");
        }
    }
}
