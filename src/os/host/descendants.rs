//! The descendants of this process, which must be a subreaper.

use std::collections::{HashMap, HashSet};

use procfs::process::Process;
use rustix::process::{Pid, Signal};

/// Finds descendants by scanning `/proc`, since some kernels lack its `children` files.
#[derive(Default)]
pub(super) struct Descendants {
    /// The parent of each process when it was first seen. A subreaper adopts the orphans below it,
    /// so a process never enters or leaves its tree, and one read of `stat` suffices.
    parent_by_pid: HashMap<i32, i32>,
    pids: HashSet<i32>,
}

impl Descendants {
    /// Returns the current descendants, including zombies.
    pub fn scan_processes(&mut self) -> Vec<Process> {
        let entries = std::fs::read_dir("/proc").into_iter().flatten().flatten();
        let live_pids: HashSet<i32> =
            entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok()).collect();
        self.pids.retain(|pid| live_pids.contains(pid));
        // A process whose parent has exited is read again: that parent may never have been seen.
        self.parent_by_pid.retain(|pid, parent| {
            live_pids.contains(pid) && (*parent == 0 || live_pids.contains(parent))
        });
        for &pid in &live_pids {
            if !self.parent_by_pid.contains_key(&pid)
                && let Ok(stat) = Process::new(pid).and_then(|process| process.stat())
            {
                self.parent_by_pid.insert(pid, stat.ppid);
            }
        }
        let own_pid = std::process::id() as i32;
        while let Some((&pid, _)) = self.parent_by_pid.iter().find(|&(pid, parent)| {
            (*parent == own_pid || self.pids.contains(parent)) && !self.pids.contains(pid)
        }) {
            self.pids.insert(pid);
        }
        self.pids.iter().filter_map(|&pid| Process::new(pid).ok()).collect()
    }
}

/// Returns the sum of the proportional set sizes, which counts a shared page once.
pub(super) fn sum_memory_bytes(processes: &[Process]) -> u64 {
    let read_pss_bytes = |process: &Process| {
        let rollup = process.smaps_rollup().ok()?.memory_map_rollup;
        rollup.iter().next()?.extension.map.get("Pss").copied()
    };
    processes.iter().filter_map(read_pss_bytes).sum()
}

pub(super) fn kill_processes(processes: &[Process]) {
    for pid in processes.iter().filter_map(|process| Pid::from_raw(process.pid)) {
        // The process may have exited since the scan.
        _ = rustix::process::kill_process(pid, Signal::KILL);
    }
}
