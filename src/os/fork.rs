//! Keeps process-wide state usable after `fork`.
#![allow(unsafe_code)]

use std::sync::OnceLock;

/// Registers `handler` to run in every child that is forked from now on.
///
/// # Safety
/// `handler` must be async-signal-safe: no locks and no allocation.
pub(crate) unsafe fn register_child_handler(handler: extern "C" fn()) -> std::io::Result<()> {
    // SAFETY: the caller guarantees that `handler` is async-signal-safe.
    match unsafe { libc::pthread_atfork(None, None, Some(handler)) } {
        0 => Ok(()),
        code => Err(std::io::Error::from_raw_os_error(code)),
    }
}

/// Like [`OnceLock::get_or_init`], but runs `compute` without holding `cell`: a child that another thread forks
/// meanwhile would wait for it forever.
pub(super) fn get_or_compute<T: Copy>(cell: &OnceLock<T>, compute: impl FnOnce() -> T) -> T {
    cell.get().copied().unwrap_or_else(|| {
        let value = compute();
        *cell.get_or_init(|| value)
    })
}
