//! Tests of the harness, through a program that uses it and through the command line.

mod compare;
mod files;
mod format1;
mod huge_pages;
mod live;
mod outputs;
mod policy;
mod program;
mod selection;
mod workers;

use std::process::{Command, Output};

use serde_json::Value;

/// The exit code and the output of a finished command.
#[derive(Debug)]
struct CommandOutput {
    exit_code: Option<i32>,
    stdout: String,
    stderr: String,
}

fn run_command(command: &mut Command) -> CommandOutput {
    let Output { status, stdout, stderr } = command.output().unwrap();
    let decode_utf8 = |bytes| String::from_utf8(bytes).unwrap();
    CommandOutput {
        exit_code: status.code(),
        stdout: decode_utf8(stdout),
        stderr: decode_utf8(stderr),
    }
}

impl CommandOutput {
    /// Parses the JSON lines of standard output.
    fn parse_json_lines(&self) -> Vec<Value> {
        // The test runner, which hosts the program, prints lines of its own.
        let objects = self.stdout.lines().filter_map(|line| Some(&line[line.find("{\"")?..]));
        objects.map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Returns the JSON line of the case `id`.
    fn find_json_line(&self, id: &str) -> Value {
        let line = self.parse_json_lines().into_iter().find(|line| line["id"] == id);
        line.unwrap_or_else(|| panic!("no line for {id} in {self:?}"))
    }

    #[track_caller]
    fn assert_usage_error(&self, cause: &str) {
        assert!(
            self.exit_code == Some(2) && self.stderr.contains(cause),
            "expected {cause:?}: {self:?}"
        );
    }
}
