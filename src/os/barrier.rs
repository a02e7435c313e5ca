//! An asymmetric memory barrier: it fences every thread, and adds no code to the other threads.

use std::sync::LazyLock;

use rustix::thread::{MembarrierCommand, membarrier, membarrier_query};

/// Whether the kernel supports [`fence_all_threads`] (Linux 4.14, unless seccomp filters it).
pub(crate) fn is_membarrier_supported() -> bool {
    static IS_SUPPORTED: LazyLock<bool> =
        LazyLock::new(|| membarrier_query().contains_command(MembarrierCommand::PrivateExpedited));
    *IS_SUPPORTED
}

/// Makes each running thread execute a full barrier. Returns `false` if the system call failed.
pub(crate) fn fence_all_threads() -> bool {
    let issue_barrier = || membarrier(MembarrierCommand::PrivateExpedited);
    // Registration blocks for an RCU grace period (milliseconds), so it is done on first use.
    issue_barrier()
        .or_else(|_| {
            membarrier(MembarrierCommand::RegisterPrivateExpedited).and_then(|()| issue_barrier())
        })
        .is_ok()
}
