//! This process's resource counters, and the lifetime of worker processes.
#![allow(unsafe_code)]

use std::ffi::CString;
use std::fs::File;
use std::io;
use std::os::fd::AsFd;
use std::process::Child;
use std::sync::OnceLock;
use std::time::Duration;

use procfs::process::{MemoryMap, Process};
use rustix::process::{Pid, Signal};
use rustix::thread::CpuSet;

/// Cumulative counters over all threads of this process.
#[derive(Clone, Copy)]
pub(crate) struct ResourceUsage {
    pub page_faults: u64,
    pub system_time: Duration,
}

pub(crate) fn get_resource_usage() -> ResourceUsage {
    // SAFETY: `rusage` is plain integers, so zeros are valid, and the call writes only to it.
    let usage = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        libc::getrusage(libc::RUSAGE_SELF, &raw mut usage);
        usage
    };
    ResourceUsage {
        page_faults: (usage.ru_minflt + usage.ru_majflt) as u64,
        system_time: to_duration(usage.ru_stime),
    }
}

pub(super) fn to_duration(time: libc::timeval) -> Duration {
    Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000)
}

/// Returns the peak resident size. `ru_maxrss` is unsuitable: it inherits the parent's value.
pub(crate) fn read_peak_memory_bytes() -> Option<u64> {
    Some(Process::myself().ok()?.status().ok()?.vmhwm? * 1024)
}

/// Resets [`read_peak_memory_bytes`] to the current resident size, where the kernel allows it.
pub(crate) fn reset_peak_memory() {
    _ = std::fs::write("/proc/self/clear_refs", "5");
}

/// Returns the bytes of this process's private and shared memory that huge pages currently map.
pub(crate) fn read_huge_page_bytes() -> Option<u64> {
    let rollup = Process::myself().ok()?.smaps_rollup().ok()?.memory_map_rollup;
    Some(get_huge_page_bytes(rollup.iter().next()?))
}

/// Like [`read_huge_page_bytes`], but only for the mappings that overlap `buffers`.
#[cfg(feature = "cli")]
pub(crate) fn count_huge_page_bytes(buffers: &[&[u8]]) -> Option<u64> {
    let overlaps_buffer = |mapping: &&MemoryMap| {
        let (start, end) = mapping.address;
        let mut ranges = buffers.iter().map(|buffer| buffer.as_ptr_range());
        ranges.any(|range| (range.start.addr() as u64) < end && start < range.end.addr() as u64)
    };
    let mappings = Process::myself().ok()?.smaps().ok()?;
    Some(mappings.iter().filter(overlaps_buffer).map(get_huge_page_bytes).sum())
}

fn get_huge_page_bytes(mapping: &MemoryMap) -> u64 {
    let sizes = &mapping.extension.map;
    ["AnonHugePages", "ShmemPmdMapped"].iter().filter_map(|name| sizes.get(*name)).sum()
}

/// Whether `PR_SET_THP_DISABLE`, which children inherit, denies this process huge pages.
pub(crate) fn is_thp_disabled() -> bool {
    let status = Process::myself().and_then(|process| process.status());
    status.is_ok_and(|status| status.thp_enabled == Some(false))
}

/// Restricts the calling thread, and the threads that it spawns, to `cpus`.
pub(crate) fn set_cpu_affinity(cpus: &[usize]) -> io::Result<()> {
    let mut set = CpuSet::new();
    for &cpu in cpus.iter().filter(|&&cpu| cpu < CpuSet::MAX_CPU) {
        set.set(cpu);
    }
    rustix::thread::sched_setaffinity(None, &set)?;
    // The kernel silently ignores CPUs that are offline or outside the cpuset.
    if rustix::thread::sched_getaffinity(None)?.count() as usize == cpus.len() {
        Ok(())
    } else {
        Err(io::ErrorKind::InvalidInput.into())
    }
}

pub(crate) fn get_inode(file: impl AsFd) -> io::Result<u64> {
    Ok(rustix::fs::fstat(file)?.st_ino)
}

/// Creates a memfd: a temporary file that needs no writable directory and cannot be leaked.
pub(crate) fn create_memory_file() -> io::Result<File> {
    Ok(rustix::fs::memfd_create("memtax", rustix::fs::MemfdFlags::CLOEXEC)?.into())
}

/// Returns the path of the file that the OpenMP runtime of MKL creates for process `pid`, and
/// removes only on a normal exit.
fn format_openmp_file_path(pid: Pid) -> CString {
    let uid = rustix::process::getuid().as_raw();
    let path = format!("/dev/shm/__KMP_REGISTERED_LIB_{}_{uid}", pid.as_raw_nonzero());
    CString::new(path).expect("the path has no NUL byte")
}

/// Kills this process group when the parent exits, and makes this process the first choice of the
/// out-of-memory killer. The caller must be a process group leader.
///
/// It uses a signal because a watchdog thread would affect the measurement: glibc's allocator skips
/// its locks in a single-threaded process.
pub(crate) fn kill_group_on_parent_exit() {
    static OPENMP_FILE_PATH: OnceLock<CString> = OnceLock::new();
    OPENMP_FILE_PATH.get_or_init(|| format_openmp_file_path(rustix::process::getpid()));
    extern "C" fn kill_own_group(_signal: libc::c_int) {
        // One system call with no allocation, which a signal handler may make.
        _ = OPENMP_FILE_PATH.get().map(|path| rustix::fs::unlink(path.as_c_str()));
        // SAFETY: `getpid` and `kill` may be called in a signal handler, and take no pointers.
        unsafe {
            libc::kill(-libc::getpid(), libc::SIGKILL);
            libc::kill(libc::getpid(), libc::SIGKILL);
        }
    }
    // LLVM, which OpenCL drivers load, installs handlers for the standard signals.
    let signal = libc::SIGRTMIN() + 5;
    // SAFETY: the handler has the signature that `signal` expects, and `prctl` takes only integers.
    unsafe {
        libc::signal(signal, kill_own_group as extern "C" fn(libc::c_int) as libc::sighandler_t);
        libc::prctl(libc::PR_SET_PDEATHSIG, signal as libc::c_ulong);
    }
    // Best effort: some containers mount /proc read-only.
    let _ = std::fs::write("/proc/self/oom_score_adj", "1000");
}

/// Schedules a fatal `SIGALRM` after `delay`, replacing any earlier alarm. `None` cancels it.
pub(crate) fn set_alarm(delay: Option<Duration>) {
    let delay = delay.unwrap_or_default();
    let timer = libc::itimerval {
        it_interval: libc::timeval { tv_sec: 0, tv_usec: 0 },
        it_value: libc::timeval {
            tv_sec: delay.as_secs() as _,
            tv_usec: delay.subsec_micros() as _,
        },
    };
    // SAFETY: the call only reads `timer`, and takes null for the old value.
    unsafe { libc::setitimer(libc::ITIMER_REAL, &raw const timer, std::ptr::null_mut()) };
}

/// Kills the process group of `leader`, which must not have been reaped, or its id may be reused.
pub(crate) fn kill_group(leader: &mut Child) {
    let _ = rustix::process::kill_process_group(Pid::from_child(leader), Signal::KILL);
    let _ = leader.kill();
    let _ = rustix::fs::unlink(format_openmp_file_path(Pid::from_child(leader)));
}

/// Returns `CLOCK_MONOTONIC` in nanoseconds, which is comparable between processes.
#[cfg(feature = "cli")]
pub(crate) fn get_monotonic_ns() -> u64 {
    let now = rustix::time::clock_gettime(rustix::time::ClockId::Monotonic);
    now.tv_sec as u64 * 1_000_000_000 + now.tv_nsec as u64
}
