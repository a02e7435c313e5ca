//! The lock of a thread's cache. loom reports any two unordered accesses to the value.
#![allow(unsafe_code)]

use loom::sync::Arc;

#[path = "../../../src/pool/biased.rs"]
mod biased;

/// `membarrier` upgrades the owner's compiler fence to a full fence, so the model uses full fences.
mod sync {
    pub use loom::cell::UnsafeCell;
    pub use loom::sync::atomic::{AtomicBool, Ordering};
    pub use loom::thread::yield_now as wait_for_owner;

    pub fn is_membarrier_supported() -> bool {
        true
    }

    pub fn fence_owner() {
        loom::sync::atomic::fence(Ordering::SeqCst);
    }

    pub fn fence_all_threads() -> bool {
        fence_owner();
        true
    }
}

#[test]
fn lock_ensures_mutual_exclusion() {
    let mut model = loom::model::Builder::new();
    model.preemption_bound = Some(3);
    model.check(|| {
        let lock = Arc::new(biased::BiasedLock::new(0));
        let remote_lock = lock.clone();
        // SAFETY: this is the only remote thread, and it is joined before `access_unlocked`.
        let add_as_remote = move || unsafe {
            biased::BiasedLock::lock_each_as_remote(&[&*remote_lock], |_, value| *value += 10)
        };
        let remote_thread = loom::thread::spawn(move || (0..2).for_each(|_| add_as_remote()));
        let increment = |value: &mut usize| {
            *value += 1;
            Some(())
        };
        // SAFETY: this thread is the owner.
        let owner_entry_count =
            (0..2).filter_map(|_| unsafe { lock.try_lock_as_owner(increment) }).count();
        remote_thread.join().unwrap();
        // SAFETY: as above, and the remote thread has exited.
        assert_eq!(unsafe { lock.access_unlocked(|value| *value) }, 20 + owner_entry_count);
    });
}
