//! The Python back ends.

use memtax::fft::conformance::{self, Depth};
use memtax::fft::{self, Error, Options};

use super::{TestDirectory, parse_json_lines, run_command};
use crate::support::report_skip;

fn is_installed(name: &str) -> bool {
    fft::backend(name)
        .unwrap()
        .version(&Options::default())
        .map_err(|error| report_skip(name, error))
        .is_ok()
}

/// Each plan starts Python, so the full suite runs only if `MEMTAX_TEST_FULL` is set.
fn assert_conformance(name: &str, min_supported_count: usize) {
    if !is_installed(name) {
        return;
    }
    let depth =
        if std::env::var_os("MEMTAX_TEST_FULL").is_some() { Depth::Full } else { Depth::Quick };
    let options = Options::default().with("effort", "estimate");
    let is_supported =
        |spec: &_| match conformance::check(fft::backend(name).unwrap(), spec, &options) {
            Ok(_) => true,
            Err(Error::Unsupported(_)) => false,
            Err(error) => panic!("{name} {spec}: {error}"),
        };
    let supported_count = conformance::specs(depth).into_iter().filter(is_supported).count();
    assert!(
        supported_count >= min_supported_count,
        "{name} supports only {supported_count} transforms"
    );
}

#[test]
fn numpy_conforms() {
    assert_conformance("numpy", 9);
}

#[test]
fn scipy_conforms() {
    assert_conformance("scipy", 10);
}

#[test]
fn pyfftw_conforms() {
    assert_conformance("pyfftw", 11);
}

#[test]
fn ducc_conforms() {
    assert_conformance("ducc", 11);
}

#[test]
fn torch_conforms() {
    assert_conformance("torch", 8);
}

#[test]
fn cupy_conforms() {
    assert_conformance("cupy", 8);
}

/// Returns the exit code and the record for a mock SciPy that is slow to import, and that runs
/// NumPy's `fftn` and then `statement`.
fn run_with_mock_scipy(statement: &str) -> (i32, serde_json::Value) {
    let directory = TestDirectory::new();
    directory
        .write_file("mock/scipy/__init__.py", "__version__ = 'mock'\nprint('unrelated output')");
    let function = format!(
        "def fftn(x, workers, **keywords):\n    y = numpy.fft.fftn(x, **keywords)\n    {statement}\n    return y\n"
    );
    directory.write_file(
        "mock/scipy/fft.py",
        format!("import os, time, numpy\ntime.sleep(0.5)\n{function}"),
    );
    directory
        .write_file("json.py", "raise SystemExit('a file in the current directory was imported')");
    let output = run_command(
        directory
            .create_command("fft --shape 64 --dtype c128 --backend scipy --rounds 1 --json")
            .env("PYTHONPATH", "mock"),
    );
    (output.exit_code, parse_json_lines(&output.stdout).remove(0))
}

#[test]
fn results_are_checked_and_start_up_is_not_timed() {
    if !is_installed("numpy") {
        return;
    }
    let (exit_code, record) = run_with_mock_scipy("pass");
    assert!(exit_code == 0 && record["version"].as_str().unwrap().starts_with("mock"), "{record}");
    for time in [&record["time_ns"]["median"], &record["plan_ns"], &record["first_call_ns"]] {
        assert!(time.as_f64().unwrap() < 0.5e9, "{record}");
    }
    for (statement, status) in
        [("y[5] = 0", "wrong"), ("raise MemoryError", "failed"), ("os.abort()", "failed")]
    {
        let (exit_code, record) = run_with_mock_scipy(statement);
        assert!(exit_code == 3 && record["status"] == status, "{statement}: {record}");
    }
}

#[test]
fn missing_interpreter_is_unavailable() {
    let directory = TestDirectory::new();
    for python in ["./absent", "false"] {
        let output = run_command(
            directory
                .create_command("fft --shape 64 --backend numpy --json")
                .env("MEMTAX_PYTHON", python),
        );
        let record = parse_json_lines(&output.stdout).remove(0);
        assert!(output.exit_code == 3 && record["status"] == "unavailable", "{record}");
        assert!(record["reason"].as_str().unwrap().contains("MEMTAX_PYTHON"));
    }
}
