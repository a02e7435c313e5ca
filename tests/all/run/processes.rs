//! The command's process tree, arguments and standard streams.

use std::ffi::OsStr;
use std::io::{Seek, SeekFrom, Write};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};

use super::{Outcome, Workspace, assert_status};

const ONE_RUN: &str = "--filter default --warmup 0 --rounds 1 --json";
/// Starts an orphan in a session of its own, and saves its process id.
const START_DAEMON: &str = "(setsid sleep 100 & echo $! > pid)";

fn wait_until(condition: impl Fn() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(30);
    while !condition() {
        assert!(Instant::now() < deadline, "the condition is still false after 30 s");
        std::thread::sleep(Duration::from_millis(10));
    }
}

fn is_daemon_running(workspace: &Workspace) -> bool {
    let pid: u32 = workspace.read_file("pid").trim().parse().unwrap();
    Path::new(&format!("/proc/{pid}")).exists()
}

#[test]
fn timeout_kills_the_whole_tree() {
    let workspace = Workspace::new();
    let outcome =
        workspace.run_script("--timeout 2s --json", &format!("{START_DAEMON}; sleep 100"));
    assert_status(&outcome.parse_records()["default"], "timeout", "--timeout");
    assert!(outcome.exit_code == 3 && !is_daemon_running(&workspace));
}

#[test]
fn killing_memtax_kills_the_whole_tree() {
    for signal in [Signal::TERM, Signal::KILL] {
        let workspace = Workspace::new();
        let mut command =
            workspace.create_script_command("", &format!("{START_DAEMON}; sleep 100"));
        let mut memtax = command.stdin(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        wait_until(|| workspace.read_file("pid").ends_with('\n'));
        kill_process(Pid::from_child(&memtax), signal).unwrap();
        memtax.wait().unwrap();
        wait_until(|| !is_daemon_running(&workspace));
    }
}

#[test]
fn orphans_are_killed_after_the_run() {
    let workspace = Workspace::new();
    let baseline = &workspace.run_script(ONE_RUN, START_DAEMON).parse_records()["default"];
    assert!(baseline["note"].as_str().unwrap().contains("outlived"), "{baseline}");
    assert!(!is_daemon_running(&workspace));
}

#[test]
fn peak_memory_is_the_sum_over_concurrent_processes() {
    // Each `dd` holds its 30 MB buffer while it blocks on the pipe, until all three have started.
    let script = "for i in 1 2 3; do
        dd if=/dev/zero bs=30000000 count=1 | { head -c 1; touch $i;
            until [ -e 1 -a -e 2 -a -e 3 ]; do sleep 0.1; done; sleep 1; } &
        done; wait";
    let baseline = &Workspace::new().run_script(ONE_RUN, script).parse_records()["default"];
    assert!((90e6..120e6).contains(&baseline["peak_memory_bytes"].as_f64().unwrap()), "{baseline}");
}

#[test]
fn every_run_reads_the_same_input() {
    let flags = "--filter default --rounds 2";
    let workspace = Workspace::new();
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(b"skipped file\n").unwrap();
    file.seek(SeekFrom::Start(8)).unwrap();
    Outcome::collect(workspace.create_script_command(flags, "cat >> log").stdin(file));

    let mut producer = Command::new("seq").arg("100000").stdout(Stdio::piped()).spawn().unwrap();
    let pipe = producer.stdout.take().unwrap();
    Outcome::collect(workspace.create_script_command(flags, "wc -l >> log").stdin(pipe));
    producer.wait().unwrap();

    // This pipe stays open, so reading it to its end would block.
    let (reader, mut writer) = std::io::pipe().unwrap();
    writer.write_all(b"open\n").unwrap();
    Outcome::collect(workspace.create_script_command(flags, "head -n 1 >> log").stdin(reader));
    let expected = ["file\n", "100000\n", "open\n"].map(|line| line.repeat(3)).concat();
    assert_eq!(workspace.read_file("log"), expected);
}

#[test]
fn arguments_reach_a_script_unchanged() {
    let workspace = Workspace::new();
    workspace.write_executable("job", "#!/bin/sh\nprintf '%s|' \"$@\" > log\n");
    let arguments = [&b"./job"[..], b"\xff a", b"$HOME", b"", b"--json"].map(OsStr::from_bytes);
    let outcome = Outcome::collect(workspace.create_command(ONE_RUN).args(arguments));
    assert_status(&outcome.parse_records()["default"], "ok", "");
    assert_eq!(std::fs::read(workspace.get_path("log")).unwrap(), b"\xff a|$HOME||--json|");
}

#[test]
fn large_output_is_compared_to_its_end() {
    let script = "head -c 3000000 /dev/zero; head -c 3000000 /dev/zero >&2; echo $MODE";
    let flags = "--env MODE=1 --filter MODE --rounds 1 --json";
    let outcome = Workspace::new().run_script(flags, script);
    assert_status(&outcome.parse_records()["MODE=1"], "wrong", "differs");
    assert!(outcome.stdout.len() + outcome.stderr.len() < 10_000);
}
