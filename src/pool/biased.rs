//! A biased lock: it costs its owner thread two plain stores, and a remote thread a system call.
//!
//! This is Dekker's algorithm: each thread sets its flag, fences, then reads the other's flag. The
//! remote fence runs on every thread (`membarrier`), so the owner needs only a compiler fence.
#![allow(unsafe_code)]

use super::sync::{self, AtomicBool, Ordering, UnsafeCell};

pub(super) struct BiasedLock<T> {
    /// The owner is in its critical section.
    owner_flag: AtomicBool,
    /// A remote thread holds the lock or is acquiring it, so the owner must not enter.
    remote_flag: AtomicBool,
    value: UnsafeCell<T>,
}

// SAFETY: the flags give one thread at a time access to `value`, as a mutex does.
unsafe impl<T: Send> Sync for BiasedLock<T> {}

impl<T> BiasedLock<T> {
    pub fn new(value: T) -> Self {
        // Without `membarrier`, `remote_flag` stays set and the owner always takes the slow path.
        let remote_flag = AtomicBool::new(!sync::is_membarrier_supported());
        Self { owner_flag: AtomicBool::new(false), remote_flag, value: UnsafeCell::new(value) }
    }

    /// Runs `operation` on the value, or returns `None` if `remote_flag` is set.
    ///
    /// # Safety
    /// Only one thread, the owner, may ever call this, and `operation` must not re-enter the lock.
    #[inline(always)]
    pub unsafe fn try_lock_as_owner<R>(
        &self,
        operation: impl FnOnce(&mut T) -> Option<R>,
    ) -> Option<R> {
        self.owner_flag.store(true, Ordering::Relaxed);
        sync::fence_owner();
        let result = match self.remote_flag.load(Ordering::Acquire) {
            // SAFETY: a thread that sets `remote_flag` from now on sees `owner_flag` and waits.
            false => self.value.with_mut(|value| operation(unsafe { &mut *value })),
            true => None,
        };
        self.owner_flag.store(false, Ordering::Release);
        result
    }

    /// Runs `operation` on the value without reading or writing the flags.
    ///
    /// # Safety
    /// The caller must be the owner, outside `try_lock_as_owner`, and must exclude remote threads.
    pub unsafe fn access_unlocked<R>(&self, operation: impl FnOnce(&mut T) -> R) -> R {
        // SAFETY: the caller excludes `try_lock_as_owner` and `lock_each_as_remote`.
        self.value.with_mut(|value| operation(unsafe { &mut *value }))
    }

    /// Runs `operation` on the index and value of each of `locks`, with one system call in total.
    /// Does nothing if that call fails, as under a seccomp filter that was installed later.
    ///
    /// # Safety
    /// The caller must exclude other remote threads, and `access_unlocked`, from `locks`.
    pub unsafe fn lock_each_as_remote(locks: &[&Self], mut operation: impl FnMut(usize, &mut T)) {
        if locks.is_empty() {
            return;
        }
        locks.iter().for_each(|lock| lock.remote_flag.store(true, Ordering::Relaxed));
        let is_fenced = !sync::is_membarrier_supported() || sync::fence_all_threads();
        for (index, lock) in locks.iter().enumerate() {
            if is_fenced {
                while lock.owner_flag.load(Ordering::Acquire) {
                    sync::wait_for_owner();
                }
                // SAFETY: the owner has left its critical section, and sees `remote_flag` on re-entry.
                lock.value.with_mut(|value| operation(index, unsafe { &mut *value }));
            }
            lock.remote_flag.store(!sync::is_membarrier_supported(), Ordering::Release);
        }
    }
}
