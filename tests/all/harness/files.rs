//! Incremental saving: kills, resuming, broken pipes and full disks.

use std::fs;
use std::path::Path;
use std::process::Stdio;
use std::time::{Duration, Instant};

use memtax::measure::read_results;
use rustix::process::{Pid, Signal, kill_process};

use super::program::create_program_command;
use super::run_command;
use crate::support::memtax_command;

fn read_saved_ids(path: &Path) -> Vec<String> {
    read_results(path).unwrap().records.into_iter().map(|record| record.id).collect()
}

#[track_caller]
fn wait_until<T>(condition: &str, mut poll: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(value) = poll() {
            return value;
        }
        assert!(start.elapsed() < Duration::from_secs(300), "timed out waiting for {condition}");
        std::thread::sleep(Duration::from_millis(5));
    }
}

/// Creates the file that MKL's OpenMP runtime would for process `pid`, and returns its path.
fn create_openmp_file(pid: impl std::fmt::Display) -> String {
    let path =
        format!("/dev/shm/__KMP_REGISTERED_LIB_{pid}_{}", rustix::process::getuid().as_raw());
    fs::write(&path, "").unwrap();
    path
}

#[test]
fn killed_run_keeps_finished_records_and_cleans_up() {
    // A shell may start background jobs with SIGINT ignored. SIGTERM has the same default action.
    for signal in [Signal::TERM, Signal::KILL] {
        let directory = tempfile::tempdir().unwrap();
        let path = |name| directory.path().join(name);
        let mut command =
            create_program_command(directory.path(), "--rounds 1 --log log -o out fixed hang");
        let mut child = command.stdout(Stdio::null()).spawn().unwrap();
        let worker = wait_until("the hanging worker", || {
            Some(fs::read_to_string(path("log")).ok()?.split_once("hang ")?.1.trim().to_owned())
        });
        let openmp_file = create_openmp_file(&worker);
        kill_process(Pid::from_child(&child), signal).unwrap();
        child.wait().unwrap();

        // A container's first process may never reap the zombie.
        let read_process_stat =
            || fs::read_to_string(format!("/proc/{worker}/stat")).unwrap_or(") Z".into());
        wait_until("the worker to exit", || read_process_stat().contains(") Z").then_some(()));
        wait_until("the scratch directory to be removed", || {
            (directory.path().read_dir().unwrap().count() == 2).then_some(())
        });
        assert_eq!(read_saved_ids(&path("out")), ["fixed"]);
        assert!(!fs::exists(openmp_file).unwrap());
    }
}

#[test]
fn resume_runs_only_missing_or_truncated_cases() {
    let directory = tempfile::tempdir().unwrap();
    let output_path = directory.path().join("out");
    let log = directory.path().join("log");
    run_command(&mut create_program_command(directory.path(), "--rounds 1 -o out a b"));
    let contents = fs::read_to_string(&output_path).unwrap();
    fs::write(&output_path, &contents[..contents.len() - 40]).unwrap();

    let output = run_command(&mut create_program_command(
        directory.path(),
        "--rounds 1 -o out --resume --json --log log a b c",
    ));
    assert!(
        output.exit_code == Some(0) && output.stderr.contains("line 2: truncated"),
        "{output:?}"
    );
    assert_eq!(output.parse_json_lines().len(), 3);
    assert_eq!(read_saved_ids(&output_path), ["a", "b", "c"]);
    assert_eq!(fs::read_to_string(&output_path).unwrap().lines().next(), contents.lines().next());
    assert!(!fs::read_to_string(log).unwrap().contains("a "));
}

#[test]
fn resume_accepts_bom_and_crlf() {
    let directory = tempfile::tempdir().unwrap();
    let output_path = directory.path().join("out");
    run_command(&mut create_program_command(directory.path(), "--rounds 1 -o out a b"));
    let original = fs::read_to_string(&output_path).unwrap();
    let with_bom = format!("\u{feff}{}", original.trim_end().replace('\n', "\r\n\r\n"));
    for edited in [with_bom, original.replace('\n', "\r")] {
        fs::write(&output_path, edited).unwrap();
        run_command(&mut create_program_command(
            directory.path(),
            "--rounds 1 -o out --resume a b c",
        ));
        assert_eq!(read_saved_ids(&output_path), ["a", "b", "c"]);
    }
}

#[test]
fn replacing_existing_file_requires_overwrite() {
    let directory = tempfile::tempdir().unwrap();
    let output_path = directory.path().join("out");
    fs::write(&output_path, "my notes\n").unwrap();
    run_command(&mut create_program_command(directory.path(), "-o out a"))
        .assert_usage_error("--overwrite");
    run_command(&mut create_program_command(directory.path(), "-o out --resume a"))
        .assert_usage_error("line 1: not a record");
    assert_eq!(fs::read_to_string(&output_path).unwrap(), "my notes\n");
    run_command(&mut create_program_command(directory.path(), "--rounds 1 -o out --overwrite a"));
    assert_eq!(read_saved_ids(&output_path), ["a"]);
}

#[test]
fn unwritable_output_is_a_usage_error() {
    let directory = tempfile::tempdir().unwrap();
    run_command(&mut create_program_command(directory.path(), "--log log -o absent/out a"))
        .assert_usage_error("absent/out");
    assert!(!directory.path().join("log").exists(), "rejected before any case ran");
    run_command(&mut create_program_command(directory.path(), "--rounds 1 -o /dev/full a"))
        .assert_usage_error("No space left");
}

#[test]
fn broken_pipe_does_not_stop_run_with_output_file() {
    let directory = tempfile::tempdir().unwrap();
    let output_path = directory.path().join("out");
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = memtax_command();
    command.args(["alloc", "--shape", "8", "--dtype", "u8", "--rounds", "1", "--json", "-o"]);
    let output = run_command(command.arg(&output_path).stdout(writer));
    assert_eq!((output.exit_code, output.stderr.as_str()), (Some(0), ""));
    assert!(read_saved_ids(&output_path).len() > 1);
}

#[test]
fn overwrite_keeps_the_old_results_until_the_first_record() {
    let directory = tempfile::tempdir().unwrap();
    let path = |name| directory.path().join(name);
    run_command(&mut create_program_command(directory.path(), "--rounds 1 -o out a"));
    let mut command = create_program_command(directory.path(), "--log log -o out --overwrite hang");
    let mut child = command.stdout(Stdio::null()).spawn().unwrap();
    wait_until("the hanging worker", || path("log").exists().then_some(()));
    let second_run =
        run_command(&mut create_program_command(directory.path(), "-o out --resume b"));
    child.kill().and_then(|()| child.wait()).unwrap();
    second_run.assert_usage_error("another run");
    assert_eq!(read_saved_ids(&path("out")), ["a"]);
}

#[test]
fn killed_worker_leaves_no_named_segment() {
    let mut command = memtax_command();
    command.args(["alloc", "--shape", "2^22", "--variant", "named_storage_without_pool"]);
    let mut child = command.args(["--warmup", "5m"]).stdout(Stdio::null()).spawn().unwrap();
    let find_segment = |process: procfs::process::Process| {
        (process.stat().ok()?.ppid == child.id() as i32).then_some(())?;
        let pid = Pid::from_raw(process.pid)?;
        let segment = process.fd().ok()?.flatten().find_map(|descriptor| match descriptor.target {
            procfs::process::FDTarget::Path(path) if path.starts_with("/dev/shm") => Some(path),
            _ => None,
        });
        Some((pid, segment?))
    };
    let (worker, segment) = wait_until("a worker with a segment", || {
        procfs::process::all_processes().unwrap().flatten().find_map(find_segment)
    });
    let openmp_file = create_openmp_file(worker.as_raw_nonzero());
    kill_process(worker, Signal::KILL).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(3));
    assert!(!fs::exists(openmp_file).unwrap());
    let prefix = format!("memtax-{}-", worker.as_raw_nonzero());
    let mut entries = fs::read_dir("/dev/shm").unwrap().flatten();
    assert!(!entries.any(|entry| entry.file_name().to_string_lossy().starts_with(&prefix)));
    assert!(!segment.exists(), "{segment:?}");
}
