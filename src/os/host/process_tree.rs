//! Runs a command in a worker, measures its whole process tree, and leaves none of it running.
#![allow(unsafe_code)]

use std::collections::BTreeSet;
use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::PathBuf;
use std::process::{Command, ExitStatus};
use std::sync::OnceLock;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, getppid, set_parent_process_death_signal};

use super::descendants::{Descendants, kill_processes, sum_memory_bytes};
use super::process::to_duration;

const MIN_SCAN_INTERVAL: Duration = Duration::from_millis(10);
/// The longest delay before a timeout or the harness's exit is noticed.
const MAX_WAIT_TIME: Duration = Duration::from_millis(100);
/// Scans are this many times their own duration apart, so that they take 2% of one core.
const SCAN_INTERVAL_FACTOR: u32 = 50;
/// How long descendants may outlive the command, for example to delete its temporary files.
const ORPHAN_GRACE_PERIOD: Duration = Duration::from_millis(200);

/// The result of a command, and the resources that it and all its descendants used.
#[derive(Default)]
pub(crate) struct TreeUsage {
    pub status: ExitStatus,
    /// From the start of the command until its own exit.
    pub wall_time: Duration,
    pub user_time: Duration,
    pub system_time: Duration,
    pub page_faults: u64,
    pub peak_memory_bytes: u64,
    /// The programs that the scans found running.
    pub executables: BTreeSet<PathBuf>,
    pub has_timed_out: bool,
    /// Descendants outlived the grace period and were killed.
    pub has_killed_orphans: bool,
}

/// Runs `command` until it exits, `timeout` expires or the harness exits, then kills and reaps all
/// its descendants. The caller must be a worker with no other child process.
pub(crate) fn run_process_tree(command: Command, timeout: Duration) -> io::Result<TreeUsage> {
    // Orphans become children of this process, even those that left the command's session.
    rustix::process::set_child_subreaper(Some(rustix::process::getpid()))?;
    let harness_pid = getppid();
    // This process must outlive the harness until it has killed the tree.
    set_parent_process_death_signal(None)?;
    let usage = supervise_command(command, timeout, harness_pid);
    super::kill_group_on_parent_exit();
    if getppid() == harness_pid { usage } else { Err(io::ErrorKind::Interrupted.into()) }
}

fn supervise_command(
    mut command: Command,
    timeout: Duration,
    harness_pid: Option<Pid>,
) -> io::Result<TreeUsage> {
    // SAFETY: the closure makes two system calls, and neither allocates nor takes a lock.
    unsafe {
        command.pre_exec(|| {
            // In a session of its own, `kill 0` spares the worker, and a prompt on /dev/tty fails
            // instead of stopping the command.
            rustix::process::setsid()?;
            Ok(set_parent_process_death_signal(Some(Signal::KILL))?)
        });
    }
    // The first scan reads every process, so it precedes the measurement.
    let mut descendants = Descendants::default();
    descendants.scan_processes();
    let start = Instant::now();
    let command_pid = command.spawn()?.id() as i32;
    // Closes this process's ends of the command's pipes.
    drop(command);

    let exit_time = &OnceLock::new();
    let (tree_guard, tree_exit) = mpsc::channel();
    std::thread::scope(|scope| {
        let deadline = start + timeout;
        let monitor = scope
            .spawn(move || monitor_tree(descendants, &tree_exit, exit_time, deadline, harness_pid));
        let mut usage = TreeUsage::default();
        while let Some((pid, status, resources)) = reap_child() {
            if pid == command_pid {
                usage.wall_time = *exit_time.get_or_init(Instant::now) - start;
                usage.status = status;
            }
            usage.user_time += to_duration(resources.ru_utime);
            usage.system_time += to_duration(resources.ru_stime);
            usage.page_faults += (resources.ru_minflt + resources.ru_majflt) as u64;
            usage.peak_memory_bytes =
                usage.peak_memory_bytes.max(resources.ru_maxrss as u64 * 1024);
        }
        drop(tree_guard);
        let observed = monitor.join().expect("the monitor does not panic");
        Ok(TreeUsage {
            peak_memory_bytes: usage.peak_memory_bytes.max(observed.peak_memory_bytes),
            executables: observed.executables,
            has_timed_out: observed.has_timed_out,
            has_killed_orphans: observed.has_killed_orphans,
            ..usage
        })
    })
}

/// Samples the tree until `tree_exit` disconnects, and kills it when it must end.
fn monitor_tree(
    mut descendants: Descendants,
    tree_exit: &Receiver<()>,
    exit_time: &OnceLock<Instant>,
    deadline: Instant,
    harness_pid: Option<Pid>,
) -> TreeUsage {
    let mut observed = TreeUsage::default();
    let mut next_scan = Instant::now();
    loop {
        let now = Instant::now();
        match exit_time.get() {
            Some(&time) => observed.has_killed_orphans |= now >= time + ORPHAN_GRACE_PERIOD,
            None => observed.has_timed_out |= now >= deadline,
        }
        if observed.has_timed_out || observed.has_killed_orphans || getppid() != harness_pid {
            // Repeated, because a process may fork between the scan and the signal.
            kill_processes(&descendants.scan_processes());
            next_scan = now;
        } else if now >= next_scan {
            let start_cpu_time = get_thread_cpu_time();
            let processes = descendants.scan_processes();
            observed.executables.extend(processes.iter().filter_map(|process| process.exe().ok()));
            // For a single process, `ru_maxrss` is exact and free.
            if processes.len() > 1 {
                let bytes = sum_memory_bytes(&processes);
                observed.peak_memory_bytes = observed.peak_memory_bytes.max(bytes);
            }
            next_scan = now + (get_thread_cpu_time() - start_cpu_time) * SCAN_INTERVAL_FACTOR;
        }
        let wait_time = next_scan.duration_since(now).clamp(MIN_SCAN_INTERVAL, MAX_WAIT_TIME);
        if tree_exit.recv_timeout(wait_time) != Err(RecvTimeoutError::Timeout) {
            return observed;
        }
    }
}

/// Waits for any child. Its usage includes the descendants that it reaped. `None` if none is left.
fn reap_child() -> Option<(i32, ExitStatus, libc::rusage)> {
    loop {
        let mut status = 0;
        // SAFETY: `rusage` is plain integers, so zeros are valid, and the call writes only to it
        // and to `status`.
        let (pid, usage) = unsafe {
            let mut usage: libc::rusage = std::mem::zeroed();
            (libc::wait4(-1, &raw mut status, 0, &raw mut usage), usage)
        };
        if pid > 0 {
            return Some((pid, ExitStatus::from_raw(status), usage));
        } else if io::Error::last_os_error().kind() != io::ErrorKind::Interrupted {
            return None;
        }
    }
}

fn get_thread_cpu_time() -> Duration {
    let time = rustix::time::clock_gettime(rustix::time::ClockId::ThreadCPUTime);
    Duration::new(time.tv_sec as u64, time.tv_nsec as u32)
}
