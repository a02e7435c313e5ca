//! The fast path: one thread's idle blocks of one pool, accessed with no atomic read-modify-write.
//!
//! The pool grants each cache a quota out of `max_idle`, and at all times
//! `quota = unused_quota + bytes in bins + bytes in outbox`.

use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use super::biased::BiasedLock;
use super::block::{Bins, Block};
use super::class::SizeClass;
use super::local;
use crate::storage::Storage;

/// The maximum block count of an outbox.
const OUTBOX_LEN: usize = 128;
/// The maximum total size of an outbox's blocks, which their owners cannot reuse yet.
pub(super) const OUTBOX_BYTES: usize = 512 << 10;

/// A block of a pool whose state has the type `P`.
pub(super) type BlockBox<S, P> = Box<Block<S, Cache<S, P>>>;

/// A wrapping counter that any thread may read, and only the holder of the cache's lock writes.
#[derive(Default)]
pub(super) struct Counter(AtomicUsize);

impl Counter {
    #[inline(always)]
    pub fn load_relaxed(&self) -> usize {
        self.0.load(Relaxed)
    }

    #[inline(always)]
    pub fn add(&self, amount: usize) {
        self.0.store(self.load_relaxed().wrapping_add(amount), Relaxed);
    }

    #[inline(always)]
    pub fn sub(&self, amount: usize) {
        self.add(amount.wrapping_neg());
    }
}

/// The idle blocks of a cache.
pub(super) struct CachedBlocks<S: Storage, P> {
    /// The blocks that this thread allocated.
    pub bins: Bins<S, Cache<S, P>>,
    /// Blocks of other threads that this thread dropped. They are returned in one batch, so that
    /// the pool's mutex is locked once for all of them.
    outbox: Vec<BlockBox<S, P>>,
    outbox_bytes: usize,
}

impl<S: Storage, P> CachedBlocks<S, P> {
    /// Moves the blocks of the outbox to `sink`, and returns their total size in bytes.
    pub fn drain_outbox(&mut self, sink: impl FnMut(BlockBox<S, P>)) -> usize {
        self.outbox.drain(..).for_each(sink);
        std::mem::take(&mut self.outbox_bytes)
    }
}

/// The immutable part of a cache, which other threads read for each block that they drop.
// Aligned against false sharing, which the adjacent-line prefetcher extends to pairs of lines.
#[repr(align(128))]
pub(super) struct Identity<P> {
    pub core: Arc<P>,
    /// The id of `core`.
    pub core_id: u64,
    /// The cache's key in the pool's table of caches.
    pub key: usize,
    /// The id of the owner thread.
    thread_id: u64,
}

/// One thread's cache for a pool of storage `S`, whose state has the type `P`.
pub(super) struct Cache<S: Storage, P> {
    pub identity: Identity<P>,
    /// Other threads lock this only while they hold the pool's mutex.
    pub blocks: BiasedLock<CachedBlocks<S, P>>,
    pub quota: Counter,
    pub unused_quota: Counter,
    pub hits: Counter,
    pub requested: Counter,
}

impl<S: Storage, P> Cache<S, P> {
    /// Creates an empty cache that this thread owns.
    pub fn new(core: Arc<P>, core_id: u64, key: usize) -> Arc<Self> {
        let blocks = CachedBlocks { bins: Bins::new(), outbox: Vec::new(), outbox_bytes: 0 };
        Arc::new(Self {
            identity: Identity { core, core_id, key, thread_id: local::assign_thread_id() },
            blocks: BiasedLock::new(blocks),
            quota: Counter::default(),
            unused_quota: Counter::default(),
            hits: Counter::default(),
            requested: Counter::default(),
        })
    }

    #[inline(always)]
    pub fn is_owned_by_current_thread(&self) -> bool {
        self.identity.thread_id == local::get_thread_id()
    }

    /// Returns the bytes in `blocks`. On another thread the value may be stale.
    pub fn get_idle_bytes(&self) -> usize {
        self.quota.load_relaxed().saturating_sub(self.unused_quota.load_relaxed())
    }

    /// Pops a block for `requested` bytes from `blocks`, which must be this cache's.
    #[inline(always)]
    pub fn pop_block(
        &self,
        blocks: &mut CachedBlocks<S, P>,
        requested: usize,
    ) -> Option<BlockBox<S, P>> {
        let block = blocks.bins.pop_block(requested)?;
        self.unused_quota.add(block.class.size);
        self.hits.add(1);
        self.requested.add(requested);
        Some(block)
    }

    /// Pushes `block`, which must fit `unused_quota`, onto `blocks`, which must be this cache's.
    /// `class` must be that of `block`.
    #[inline(always)]
    pub fn push_block(
        &self,
        blocks: &mut CachedBlocks<S, P>,
        class: SizeClass,
        block: BlockBox<S, P>,
    ) {
        self.unused_quota.sub(class.size);
        self.requested.sub(block.requested);
        blocks.bins.push_block(class.bin, block);
    }

    /// Moves another thread's `block` to the outbox of `blocks`, which must be this cache's. Leaves
    /// it in `block` if it exceeds the outbox's capacity or `unused_quota`.
    pub fn push_to_outbox(
        &self,
        blocks: &mut CachedBlocks<S, P>,
        block: &mut Option<BlockBox<S, P>>,
    ) {
        let max_size = (OUTBOX_BYTES - blocks.outbox_bytes).min(self.unused_quota.load_relaxed());
        let has_free_slot = blocks.outbox.len() < OUTBOX_LEN;
        if let Some(block) = block.take_if(|block| has_free_slot && block.class.size <= max_size) {
            self.unused_quota.sub(block.class.size);
            self.requested.sub(block.requested);
            blocks.outbox_bytes += block.class.size;
            blocks.outbox.push(block);
        }
    }
}
