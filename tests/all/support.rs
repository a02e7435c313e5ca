//! Helpers for the tests of every layer.

use std::path::{Path, PathBuf};
use std::process::Command;

/// Returns a command for the `memtax` binary under test.
pub fn memtax_command() -> Command {
    Command::new(env!("CARGO_BIN_EXE_memtax"))
}

/// Returns the path of an example. `cargo test` builds them, unless it is given a target or a filter.
pub fn find_example(name: &str) -> Option<PathBuf> {
    let path = Path::new(env!("CARGO_BIN_EXE_memtax")).with_file_name("examples").join(name);
    if !path.exists() {
        report_skip("examples", "run `cargo build --examples` first");
    }
    path.exists().then_some(path)
}

/// Reports a test as skipped because `library` is missing, or panics if `MEMTAX_REQUIRE` lists it.
pub fn report_skip(library: &str, reason: impl std::fmt::Display) {
    let required = std::env::var("MEMTAX_REQUIRE").unwrap_or_default();
    assert!(!required.split(',').any(|name| name == library), "{library} is required: {reason}");
    // Writes to stderr directly, since the test runner captures `eprintln!` from passing tests.
    let line = format!("skipped, no {library}: {reason}\n");
    std::io::Write::write_all(&mut std::io::stderr(), line.as_bytes()).unwrap();
}

/// Returns a command that runs only the calling test, in which [`get_test_role`] returns `role`.
pub fn current_test_command(role: &str) -> Command {
    let mut command = Command::new(std::env::current_exe().unwrap());
    let thread = std::thread::current();
    command.args(["--exact", thread.name().unwrap(), "--nocapture", "--test-threads=2"]);
    command.env("MEMTAX_TEST_ROLE", role);
    command
}

/// Returns the role that [`current_test_command`] passed to this process.
pub fn get_test_role() -> Option<String> {
    std::env::var("MEMTAX_TEST_ROLE").ok()
}

/// Runs `test` in a separate process, where it may fork, lower resource limits and measure memory.
pub fn run_isolated(test: impl FnOnce()) {
    if get_test_role().is_some() {
        return test();
    }
    let output = current_test_command("isolated").output().unwrap();
    let [stdout, stderr] =
        [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    assert!(
        output.status.success() && stdout.contains("1 passed"),
        "{}\n{stdout}\n{stderr}",
        output.status
    );
}

/// Returns the iteration count in the environment variable `name`, or `default` if it is unset.
pub fn read_env_count(name: &str, default: usize) -> usize {
    std::env::var(name).map_or(default, |count| count.parse().unwrap())
}

/// Returns this process's resident anonymous and shared bytes. File pages are excluded, since the
/// kernel maps them in large, unpredictable batches.
pub fn get_resident_bytes() -> usize {
    let status = procfs::process::Process::myself().unwrap().status().unwrap();
    (status.rssanon.unwrap() + status.rssshmem.unwrap()) as usize * 1024
}

/// Returns the number of open file descriptors of this process.
pub fn count_open_descriptors() -> usize {
    procfs::process::Process::myself().unwrap().fd_count().unwrap()
}
