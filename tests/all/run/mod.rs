//! `memtax run`, on shell scripts whose behaviour depends on their environment.

mod launcher;
mod processes;
mod records;
mod variants;

use std::collections::BTreeMap;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use crate::support::memtax_command;

/// The working directory of one test.
struct Workspace(TempDir);

impl Workspace {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn get_path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read_file(&self, name: &str) -> String {
        std::fs::read_to_string(self.get_path(name)).unwrap_or_default()
    }

    /// A child process writes it, because `exec` fails while a fork of this process has it open.
    fn write_executable(&self, name: &str, text: &str) {
        let path = self.get_path(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        let script = r#"printf %s "$1" > "$0""#;
        let status = Command::new("sh").args(["-c", script]).arg(&path).arg(text).status();
        assert!(status.unwrap().success());
        std::fs::set_permissions(path, std::fs::Permissions::from_mode(0o755)).unwrap();
    }

    /// Returns `memtax run FLAGS --`, to which the caller adds the command.
    fn create_command(&self, flags: &str) -> Command {
        let mut command = memtax_command();
        command.current_dir(self.0.path()).arg("run").args(shlex::split(flags).unwrap()).arg("--");
        command
    }

    fn create_script_command(&self, flags: &str, script: &str) -> Command {
        let mut command = self.create_command(flags);
        command.args(["sh", "-c", script]);
        command
    }

    fn run_script(&self, flags: &str, script: &str) -> Outcome {
        Outcome::collect(&mut self.create_script_command(flags, script))
    }
}

#[derive(Debug)]
struct Outcome {
    exit_code: i32,
    stdout: String,
    stderr: String,
}

impl Outcome {
    fn collect(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { exit_code: output.status.code().unwrap(), stdout, stderr }
    }

    /// Returns the records of a run with `--json`, by variant.
    fn parse_records(&self) -> BTreeMap<String, Value> {
        assert!(!self.stdout.is_empty(), "{self:?}");
        let records = self.stdout.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        records.map(|record| (record["case"]["variant"].as_str().unwrap().into(), record)).collect()
    }
}

fn assert_status(record: &Value, status: &str, reason_part: &str) {
    let reason = record["reason"].as_str().unwrap_or_default();
    assert!(record["status"] == status && reason.contains(reason_part), "{record}");
}
