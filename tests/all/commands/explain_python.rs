//! `memtax explain` on the Python back ends.

use std::process::Command;

use memtax::fft::{self, Options};
use serde_json::Value;

use super::{collect_records_by_variant, run_one_round, to_number};
use crate::support::{memtax_command, report_skip};

fn is_installed(name: &str) -> bool {
    let version = fft::backend(name).unwrap().version(&Options::default());
    version.map_err(|error| report_skip(name, error)).is_ok()
}

/// Each of `jobs` is the flags of a job, and the number of its variants.
fn assert_jobs_are_verified(backend: &str, jobs: &[(&str, usize)]) {
    if !is_installed(backend) {
        return;
    }
    for &(flags, variant_count) in jobs {
        let arguments = format!("explain --shape 6x35 --iterations 1 --backend {backend} {flags}");
        let records = collect_records_by_variant(&arguments);
        assert_eq!(records.len(), variant_count, "{flags}");
        for record in records.values() {
            assert!((1e-18..1e-5).contains(&to_number(&record["error"])), "{record}");
            assert!(to_number(&record["phases_ns"]["fft"]) > 0.0, "{record}");
        }
    }
}

#[test]
fn numpy_jobs_are_verified() {
    assert_jobs_are_verified("numpy", &[("--dtype c128", 5), ("--kind r2c --pair", 3)]);
}

#[test]
fn scipy_jobs_are_verified() {
    assert_jobs_are_verified("scipy", &[("--kind dct2 --pair --normalize", 5)]);
}

#[test]
fn pyfftw_jobs_are_verified() {
    assert_jobs_are_verified("pyfftw", &[("--pair --normalize --effort estimate", 5)]);
}

#[test]
fn ducc_jobs_are_verified() {
    assert_jobs_are_verified("ducc", &[("--kind c2r", 3), ("--filter in_place", 2)]);
}

#[test]
fn torch_jobs_are_verified() {
    assert_jobs_are_verified("torch", &[("--filter fresh --filter preallocated_in_place", 2)]);
}

#[test]
fn printed_python_runs_and_avoids_the_page_faults() {
    if !is_installed("scipy") {
        return;
    }
    let records = collect_records_by_variant(
        "explain --shape 270000x16 --axes 1 --backend scipy --iterations 1 --filter fresh --filter preallocated_in_place",
    );
    let [fresh, reused] = ["fresh", "preallocated_in_place"].map(|variant| &records[variant]);
    assert!(to_number(&fresh["page_faults"]) > 30.0, "{fresh}");
    assert!(to_number(&reused["page_faults"]) < 8.0, "{reused}");
    // The figure is Python's, which holds one buffer fewer in place.
    let saved_bytes =
        to_number(&fresh["peak_memory_bytes"]) - to_number(&reused["peak_memory_bytes"]);
    assert!((30e6..40e6).contains(&saved_bytes), "{saved_bytes}");

    let code = reused["code"].as_str().unwrap();
    let script = format!("jobs = [1, 2]\n{code}\nassert x[5, 0] == 32");
    let python = std::env::var_os("MEMTAX_PYTHON").unwrap_or("python3".into());
    assert!(Command::new(python).args(["-c", &script]).status().unwrap().success(), "{script}");
}

#[test]
fn wrong_python_result_gets_no_time() {
    if !is_installed("numpy") {
        return;
    }
    let directory = tempfile::tempdir().unwrap();
    let package = directory.path().join("scipy");
    std::fs::create_dir(&package).unwrap();
    std::fs::write(package.join("__init__.py"), "__version__ = 'mock'").unwrap();
    std::fs::write(package.join("fft.py"), "def fftn(x, **keywords):\n    return x.copy()")
        .unwrap();
    let arguments = "explain --shape 64 --backend scipy --filter fresh --rounds 1 --json";
    let mut command = memtax_command();
    let output = command.args(arguments.split(' ')).env("PYTHONPATH", directory.path()).output();
    let record: Value = serde_json::from_slice(&output.unwrap().stdout).unwrap();
    assert!(record["status"] == "wrong" && record["time_ns"].is_null(), "{record}");
}

#[test]
fn job_that_python_cannot_run_fails_the_command() {
    if is_installed("numpy") {
        let (exit_code, text, _) =
            run_one_round("explain --shape 64 --kind dct2 --backend numpy --filter fresh");
        assert!(exit_code == 3 && text.contains("has no dct"), "{exit_code}: {text}");
    }
}
