//! Sweeps, external programs and reports.

mod exports;
mod kernels;
mod page;
mod python;
mod shapes;
mod tables;
mod traces;

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::{Value, json};

/// A name with HTML, spreadsheet formula, Markdown and terminal escape injections.
const INJECTION_NAME: &str = "=1+1<img src=x id=injected>|*a*\u{1b}[2J";

/// A temporary working directory for commands.
struct TestDirectory(tempfile::TempDir);

struct CommandOutput {
    exit_code: i32,
    stdout: String,
    stderr: String,
}

impl TestDirectory {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn get_path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    fn write_file(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.get_path(name).parent().unwrap()).unwrap();
        std::fs::write(self.get_path(name), content).unwrap();
    }

    fn read_file(&self, name: &str) -> String {
        std::fs::read_to_string(self.get_path(name)).unwrap()
    }

    fn save_records(&self, name: &str, records: &[Value]) {
        self.write_file(
            name,
            records.iter().map(|record| format!("{record}\n")).collect::<String>(),
        );
    }

    /// Creates a `memtax` command with the arguments in `line`, split at whitespace.
    fn create_command(&self, line: &str) -> Command {
        let mut command = crate::support::memtax_command();
        command
            .args(line.split_whitespace())
            .current_dir(self.0.path())
            .env_remove("CLICOLOR_FORCE");
        command
    }

    fn run_memtax(&self, line: &str) -> CommandOutput {
        run_command(&mut self.create_command(line))
    }

    /// Asserts that the command `line` succeeds, and returns its standard output.
    fn capture_stdout(&self, line: &str) -> String {
        let CommandOutput { exit_code, stdout, stderr } = self.run_memtax(line);
        assert_eq!(exit_code, 0, "{line}\n{stdout}\n{stderr}");
        stdout
    }

    fn assert_usage_error(&self, line: &str, cause: &str) {
        let CommandOutput { exit_code, stderr, .. } = self.run_memtax(line);
        assert!(exit_code == 2 && stderr.contains(cause), "{line}: exit {exit_code}: {stderr}");
    }
}

fn run_command(command: &mut Command) -> CommandOutput {
    let output = command.output().unwrap();
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    CommandOutput { exit_code: output.status.code().unwrap(), stdout, stderr }
}

fn parse_json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Creates a minimal record with the median `ns` and an interval of ±1%.
fn create_record(bench: &str, case: Value, ns: f64) -> Value {
    let values = case
        .as_object()
        .unwrap()
        .values()
        .map(|value| value.as_str().map_or_else(|| value.to_string(), str::to_owned));
    let id = values.collect::<Vec<_>>().join("/");
    let time = json!({"median": ns, "low": 0.99 * ns, "high": 1.01 * ns});
    json!({"format": 1, "id": id, "bench": bench, "case": case, "status": "ok", "time_ns": time})
}

fn create_fft_record(dimension: u64, backend: &str, ns: f64) -> Value {
    create_record(
        "fft",
        json!({"shape": [dimension, dimension], "dtype": "c64", "backend": backend}),
        ns,
    )
}

/// Returns `record` extended with `fields`.
fn with_fields(mut record: Value, fields: Value) -> Value {
    record.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    record
}

/// fftw is fastest at 64, the back ends tie at 128, and at 256 the faster one is wrong.
fn create_ranking_records() -> Vec<Value> {
    let wrong = with_fields(
        create_fft_record(256, "fftw", 1.0),
        json!({"status": "wrong", "reason": "error 0.3"}),
    );
    let timed = [
        (64, "rustfft", 12_340.0),
        (64, "fftw", 8_000.0),
        (128, "rustfft", 50_000.0),
        (128, "fftw", 50_500.0),
        (256, "rustfft", 3e5),
    ];
    timed
        .into_iter()
        .map(|(dimension, backend, ns)| create_fft_record(dimension, backend, ns))
        .chain([wrong])
        .collect()
}
