//! One thread-safe pool for every storage.
//!
//! A request is rounded up to a size class, and served from the first source that has a block: the
//! calling thread's cache, its blocks that other threads dropped, idle memory in a heap, new memory.
#![allow(unsafe_code)]

mod biased;
mod block;
mod builder;
mod cache;
mod central;
mod class;
mod core;
mod heap;
mod lease;
mod local;
mod ranges;
mod regions;
mod segments;
mod sync;

use std::fmt;
use std::sync::Arc;

pub use builder::Builder;
use builder::Settings;
pub(crate) use lease::Lease;
pub(crate) use local::get_fork_count;

use self::cache::Cache;
use self::core::Core;
use crate::storage::{Inline, Poolable, Result};

/// Reuses the memory of dropped tensors. Clones share one pool, and tensors may outlive it.
///
/// ```
/// use memtax::{Inline, Pool};
///
/// let pool = Pool::<Inline>::new();
/// for _ in 0..10 {
///     let frame = pool.zeros::<f32>(&[1, 480, 320, 3])?; // returned to the pool on drop
///     assert_eq!(frame.as_slice()[0], 0.0);
/// }
/// assert_eq!((pool.stats().misses, pool.stats().hits), (1, 9));
/// # Ok::<(), memtax::Error>(())
/// ```
///
/// In a forked child a pool starts empty, and never reuses or releases the parent's blocks.
pub struct Pool<S: Poolable = Inline> {
    /// A copy of `Core::id`, which saves the fast path one load.
    id: u64,
    guard: Arc<CloseGuard<S>>,
}

/// Closes the pool when its last clone is dropped.
struct CloseGuard<S: Poolable>(Arc<Core<S>>);

impl<S: Poolable> Drop for CloseGuard<S> {
    fn drop(&mut self) {
        self.0.get_for_current_process().lock_central().shut_down();
    }
}

/// A pool's counters and sizes. The contribution of concurrently allocating threads may be stale.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// Allocations served from memory that the pool already had.
    pub hits: u64,
    /// Allocations that needed new memory.
    pub misses: u64,
    /// Bytes that live tensors requested.
    pub requested: usize,
    /// Bytes held from the storage: live blocks and idle memory. The limit counts these.
    pub reserved: usize,
    /// Reserved bytes that no tensor occupies.
    pub idle: usize,
    /// The maximum of `reserved` so far.
    pub peak: usize,
}

impl<S: Poolable + Default> Pool<S> {
    /// Creates a pool with the default [settings](Builder).
    pub fn new() -> Self {
        Self::builder().build()
    }

    /// Returns a builder for the limits and the page policy.
    pub fn builder() -> Builder<S> {
        Self::builder_in(S::default())
    }
}

impl<S: Poolable> Pool<S> {
    /// Creates a pool over `storage`, such as one device's memory, with the default
    /// [settings](Builder).
    pub fn new_in(storage: S) -> Self {
        Self::builder_in(storage).build()
    }

    /// Returns a builder for the limits and the page policy of a pool over `storage`.
    pub fn builder_in(storage: S) -> Builder<S> {
        Builder::new(storage)
    }

    fn with_settings(storage: S, settings: Settings) -> Self {
        let core = Core::new(Arc::new(storage), settings);
        Self { id: core.id, guard: Arc::new(CloseGuard(core)) }
    }

    /// Returns the storage that the pool allocates from.
    pub fn storage(&self) -> &S {
        &self.guard.0.storage
    }

    /// Returns the counters and sizes, summed over all threads.
    pub fn stats(&self) -> Stats {
        self.guard.0.get_for_current_process().lock_central().collect_stats()
    }

    /// Releases all idle memory, including other threads' caches. Only pages that a live tensor
    /// partly occupies remain.
    pub fn trim(&self) {
        self.guard.0.get_for_current_process().lock_central().trim();
    }

    /// Like [`trim`](Self::trim), and from now on releases each block when it is dropped.
    pub(crate) fn disable_caching(&self) {
        self.guard.0.get_for_current_process().lock_central().disable_caching();
    }

    /// Whether this pool allocated `lease`, in this process.
    pub(crate) fn owns_lease(&self, lease: &Lease<S>) -> bool {
        lease.get_pool_id() == self.guard.0.get_for_current_process().id
    }

    /// Leases an initialised block for `bytes` (at most `isize::MAX`), whose size is a multiple of
    /// 64. Also returns the length of its prefix that may be non-zero.
    #[inline(always)]
    pub(crate) fn lease_block(&self, bytes: usize) -> Result<(Lease<S>, usize)> {
        if let Some(cache) = local::get_recent_cache(self.id) {
            // SAFETY: the slot holds this thread's cache for this pool, which keeps it alive.
            let cache = unsafe { cache.cast::<Cache<S, Core<S>>>().as_ref() };
            // SAFETY: this thread is the owner, and `pop_block` takes no lock.
            let block =
                unsafe { cache.blocks.try_lock_as_owner(|blocks| cache.pop_block(blocks, bytes)) };
            if let Some(block) = block {
                return Ok((Lease::new(block, bytes), usize::MAX));
            }
        }
        lease::lease_from_core(&self.guard.0, bytes)
    }
}

impl<S: Poolable> Clone for Pool<S> {
    fn clone(&self) -> Self {
        Self { id: self.id, guard: self.guard.clone() }
    }
}

impl<S: Poolable + Default> Default for Pool<S> {
    fn default() -> Self {
        Self::new()
    }
}

impl<S: Poolable> fmt::Debug for Pool<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Pool")
            .field("settings", &self.guard.0.settings)
            .field("stats", &self.stats())
            .finish()
    }
}
