//! Keeps the allocator consistent across `fork`.

use std::sync::Once;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicU32};

/// A spin lock, since a mutex's guard can't be passed from one `fork` handler to the next.
static IS_LOCKED: AtomicBool = AtomicBool::new(false);
static FORK_COUNT: AtomicU32 = AtomicU32::new(0);

extern "C" fn acquire_lock() {
    while IS_LOCKED.swap(true, Acquire) {
        std::thread::yield_now();
    }
}

extern "C" fn release_lock() {
    IS_LOCKED.store(false, Release);
}

extern "C" fn enter_child() {
    FORK_COUNT.fetch_add(1, Relaxed);
    release_lock();
}

pub fn register_handlers() {
    static REGISTRATION: Once = Once::new();
    // SAFETY: the handlers access only atomics, and Python never unloads an extension module.
    REGISTRATION.call_once(|| unsafe {
        libc::pthread_atfork(Some(acquire_lock), Some(release_lock), Some(enter_child));
    });
}

/// Returns a number that differs between a process and its children, without a system call.
pub fn get_fork_count() -> u32 {
    FORK_COUNT.load(Relaxed)
}

/// Calls `action` while no thread forks. Holding the GIL has the same effect.
pub fn run_without_fork<T>(action: impl FnOnce() -> T) -> T {
    acquire_lock();
    let result = action();
    release_lock();
    result
}
