//! The primitives of the biased lock. Its model test replaces this file with loom's equivalents.

pub(super) use std::sync::atomic::{AtomicBool, Ordering};

pub(super) use crate::os::barrier::{fence_all_threads, is_membarrier_supported};

#[inline(always)]
pub(super) fn fence_owner() {
    std::sync::atomic::compiler_fence(Ordering::SeqCst);
}

/// Waits for an owner that was preempted in its critical section. Yielding would starve an owner
/// of lower priority.
pub(super) fn wait_for_owner() {
    std::thread::sleep(std::time::Duration::from_micros(1));
}

pub(super) struct UnsafeCell<T>(std::cell::UnsafeCell<T>);

impl<T> UnsafeCell<T> {
    pub fn new(value: T) -> Self {
        Self(std::cell::UnsafeCell::new(value))
    }

    #[inline(always)]
    pub fn with_mut<R>(&self, operation: impl FnOnce(*mut T) -> R) -> R {
        operation(self.0.get())
    }
}
