//! The variant `python_launcher`, with a stand-in for the Python package.

use std::process::Command;

use super::{Outcome, Workspace, assert_status};
use crate::support::report_skip;

const FLAGS: &str = "--filter launcher --rounds 1";
/// Prints its first argument, or its second one under the launcher.
const SCRIPT: &str = "#!/usr/bin/env python3
import sys
print(sys.argv[2 if 'memtax' in sys.modules else 1])
";
const LAUNCHER: &str = "import runpy, sys\ndel sys.argv[0]\nrunpy.run_path(sys.argv[0])\n";

/// Returns `None` if there is no Python.
fn create_workspace() -> Option<Workspace> {
    if let Err(error) = Command::new("python3").arg("-V").output() {
        report_skip("python", error);
        return None;
    }
    let workspace = Workspace::new();
    workspace.write_executable("job.py", SCRIPT);
    workspace.write_executable("packages/memtax/__init__.py", "");
    workspace.write_executable("packages/memtax/__main__.py", LAUNCHER);
    Some(workspace)
}

#[test]
fn launcher_may_change_only_the_last_digits() {
    let Some(workspace) = create_workspace() else { return };
    let run_job = |command_line: &str| {
        let mut command = workspace.create_command(&format!("{FLAGS} --json"));
        command.env("PYTHONPATH", workspace.get_path("packages")).args(command_line.split(' '));
        Outcome::collect(&mut command).parse_records()["python_launcher"].clone()
    };
    let record = run_job("./job.py 0.1234567 0.1234569");
    assert_eq!(record["shell_line"], "python3 -m memtax ./job.py 0.1234567 0.1234569");
    assert!(record["note"].as_str().unwrap().contains("last digits"), "{record}");
    assert_status(&run_job("python3 -u job.py 0.1234567 0.1244567"), "wrong", "line 1");
}

#[test]
fn advice_names_a_missing_launcher() {
    let Some(workspace) = create_workspace() else { return };
    // A checkout called `memtax` is not the package. `-S` hides an installed one.
    std::fs::create_dir(workspace.get_path("memtax")).unwrap();
    let mut command = workspace.create_command(FLAGS);
    let outcome = Outcome::collect(command.args(["python3", "-SE", "job.py", "1"]));
    assert!(outcome.exit_code == 0 && outcome.stdout.contains("./python"), "{outcome:?}");
}
