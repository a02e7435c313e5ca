//! Thread-local state: the thread's id, and its cache for each pool.
#![allow(unsafe_code)]

use std::cell::{Cell, RefCell};
use std::ptr::NonNull;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Once, Weak};

/// A type-erased cache.
pub(super) trait Retire {
    /// Returns all blocks and counts to the pool. Called when the owner thread exits.
    fn retire_cache(&self);
}

/// A pool's id and this thread's cache for it. No pool has the id 0.
type Slot = (u64, NonNull<()>);
const EMPTY_SLOT: Slot = (0, NonNull::dangling());
const SLOT_COUNT: usize = 16;

struct ThreadCaches(Vec<(u64, Weak<dyn Retire>)>);

thread_local! {
    // The first two have no destructor, so reading them is one load and works during thread exit.
    static THREAD_ID: Cell<u64> = const { Cell::new(0) };
    static RECENT_CACHES: [Cell<Slot>; SLOT_COUNT] =
        const { [const { Cell::new(EMPTY_SLOT) }; SLOT_COUNT] };
    static CACHES: RefCell<ThreadCaches> = const { RefCell::new(ThreadCaches(Vec::new())) };
}

static FORK_COUNT: AtomicU64 = AtomicU64::new(0);

/// Returns a unique, non-zero id.
pub(super) fn generate_id() -> u64 {
    static NEXT_ID: AtomicU64 = AtomicU64::new(1);
    NEXT_ID.fetch_add(1, Relaxed)
}

/// Returns this thread's id, or 0 if it owns no cache.
#[inline(always)]
pub(super) fn get_thread_id() -> u64 {
    THREAD_ID.get()
}

pub(super) fn assign_thread_id() -> u64 {
    if get_thread_id() == 0 {
        THREAD_ID.set(generate_id());
    }
    get_thread_id()
}

/// Returns this thread's cache for `pool_id`, if it is in the direct-mapped `RECENT_CACHES`.
#[inline(always)]
pub(super) fn get_recent_cache(pool_id: u64) -> Option<NonNull<()>> {
    let (id, cache) = RECENT_CACHES.with(|slots| slots[pool_id as usize % SLOT_COUNT].get());
    (id == pool_id).then_some(cache)
}

/// Makes `cache` the result of [`get_recent_cache`] for `pool_id`. The pool must keep it alive until
/// the pool closes or the cache retires.
pub(super) fn set_recent_cache(pool_id: u64, cache: NonNull<()>) {
    RECENT_CACHES.with(|slots| slots[pool_id as usize % SLOT_COUNT].set((pool_id, cache)));
}

/// Returns this thread's cache for the pool state with `core_id`, and calls `create_cache` if it has
/// none. Returns `None` during thread exit, and for a cache that no longer exists.
pub(super) fn find_or_create_cache(
    core_id: u64,
    create_cache: impl FnOnce() -> Option<Weak<dyn Retire>>,
) -> Option<Arc<dyn Retire>> {
    let look_up = |caches: &RefCell<ThreadCaches>| {
        let caches = &mut caches.borrow_mut().0;
        if let Some((_, cache)) = caches.iter().find(|(id, _)| *id == core_id) {
            return cache.upgrade();
        }
        let cache = create_cache()?;
        caches.retain(|(_, cache)| cache.strong_count() > 0);
        caches.push((core_id, cache.clone()));
        cache.upgrade()
    };
    CACHES.try_with(look_up).ok()?
}

/// Makes this thread the owner of no cache, so that its later calls take the slow path.
fn reset_thread_state() {
    THREAD_ID.set(0);
    RECENT_CACHES.with(|slots| slots.iter().for_each(|slot| slot.set(EMPTY_SLOT)));
}

impl Drop for ThreadCaches {
    fn drop(&mut self) {
        let live_caches = self.0.iter().filter_map(|(_, cache)| cache.upgrade());
        live_caches.for_each(|cache| cache.retire_cache());
        reset_thread_state();
    }
}

/// Returns the number of forks between this process and the one that first called this function.
pub(crate) fn get_fork_count() -> u64 {
    extern "C" fn handle_fork_in_child() {
        FORK_COUNT.fetch_add(1, Relaxed);
        // Only this thread exists in the child, so the fast paths need no fork check.
        reset_thread_state();
    }
    static REGISTER_HANDLER: Once = Once::new();
    REGISTER_HANDLER.call_once(|| {
        // SAFETY: the handler writes only an atomic and const-initialised thread-locals.
        unsafe { crate::os::fork::register_child_handler(handle_fork_in_child) }
            .expect("pthread_atfork failed")
    });
    FORK_COUNT.load(Relaxed)
}
