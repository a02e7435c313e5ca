//! The slow path, under the pool's mutex: enforces the limits, and allocates and releases memory.
//!
//! An idle byte is in a thread's cache, in an inbox or in a heap. Between calls,
//! `inbox_bytes + heaps' idle + total_quota ≤ max_idle`, except for the free parts of pages that
//! live tensors also occupy.

mod allocate;
mod caches;

use std::sync::Arc;

use slab::Slab;

use super::cache::{BlockBox, Cache};
use super::heap::Heap;
use super::regions::RegionHeap;
use super::segments::SegmentHeap;
use super::{Settings, Stats};
use crate::storage::{Poolable, Storage};

/// The heap for small blocks, then the heap for large ones.
type Heaps<G> = [Box<dyn Heap<G>>; 2];

struct RegisteredCache<S: Storage, P> {
    cache: Arc<Cache<S, P>>,
    /// The cache's blocks that other threads dropped. Its owner takes all of them at its next miss.
    inbox: Vec<BlockBox<S, P>>,
}

/// The mutex-protected part of the state `P` of a pool of storage `S`.
pub(super) struct Central<S: Storage, P> {
    limit: usize,
    max_idle: usize,
    heaps: Heaps<S::Segment>,
    uses_regions: bool,
    /// Whether the pool's last handle was dropped.
    is_closed: bool,
    caches: Slab<RegisteredCache<S, P>>,
    /// The total size of the blocks in all inboxes.
    inbox_bytes: usize,
    total_quota: usize,
    /// The counts of the slow path and of exited threads. `requested` may wrap.
    counts: Stats,
    /// The peak size of the live blocks since the last trim, sampled on the slow path.
    peak_live_bytes: usize,
    /// The same for small blocks only.
    peak_small_live_bytes: usize,
}

impl<S: Poolable, P> Central<S, P> {
    pub fn new(storage: &Arc<S>, settings: Settings) -> Self {
        let uses_regions = storage.regions().is_some();
        let heaps = [false, true].map(|is_large| match uses_regions {
            true => Box::new(RegionHeap::new(storage.clone(), is_large, settings.pages))
                as Box<dyn Heap<_>>,
            false => Box::new(SegmentHeap::new(storage.clone())),
        });
        Self {
            limit: settings.limit,
            max_idle: settings.max_idle,
            heaps,
            uses_regions,
            is_closed: false,
            caches: Slab::new(),
            inbox_bytes: 0,
            total_quota: 0,
            counts: Stats::default(),
            peak_live_bytes: 0,
            peak_small_live_bytes: 0,
        }
    }
}

impl<S: Storage, P> Central<S, P> {
    /// Releases about `bytes` of the heaps' idle memory, large blocks first.
    fn evict_idle(&mut self, bytes: usize, is_exhaustive: bool) {
        let target_reserved = self.get_reserved_bytes().saturating_sub(bytes);
        for index in [1, 0] {
            let excess = self.get_reserved_bytes().saturating_sub(target_reserved);
            if excess > 0 || is_exhaustive {
                self.heaps[index].evict_idle(excess, is_exhaustive);
            }
        }
    }

    fn enforce_max_idle(&mut self) {
        if self.get_idle_bytes() + self.total_quota > self.max_idle {
            self.flush_all_caches();
            // Hysteresis: evicting to 7/8 of `max_idle` keeps this rare in a long run of drops.
            let target_idle = self.max_idle - self.max_idle / 8;
            self.evict_idle(self.get_idle_bytes().saturating_sub(target_idle), false);
        }
    }

    pub fn trim(&mut self) {
        self.flush_all_caches();
        self.evict_idle(usize::MAX, true);
        self.peak_live_bytes = self.get_reserved_bytes();
        self.peak_small_live_bytes = 0;
    }

    /// Releases all idle memory, and from now on each block when it is dropped.
    pub fn disable_caching(&mut self) {
        self.max_idle = 0;
        self.trim();
    }

    /// Closes the pool after its last handle was dropped.
    pub fn shut_down(&mut self) {
        self.disable_caching();
        self.is_closed = true;
        self.caches.clear();
    }

    pub fn collect_stats(&self) -> Stats {
        let mut stats = Stats {
            reserved: self.get_reserved_bytes(),
            idle: self.get_idle_bytes(),
            ..self.counts
        };
        for (_, RegisteredCache { cache, .. }) in &self.caches {
            add_cache_counts(&mut stats, cache);
            stats.idle += cache.get_idle_bytes();
        }
        stats
    }

    fn get_reserved_bytes(&self) -> usize {
        self.heaps.iter().map(|heap| heap.get_usage().reserved).sum()
    }

    /// Returns the idle bytes outside the threads' caches.
    fn get_idle_bytes(&self) -> usize {
        self.inbox_bytes + self.heaps.iter().map(|heap| heap.get_usage().idle).sum::<usize>()
    }

    /// Returns the bytes of live blocks and of those in the threads' caches.
    fn get_in_use_bytes(&self) -> usize {
        self.get_reserved_bytes() - self.get_idle_bytes()
    }

    fn get_idle_headroom(&self) -> usize {
        self.max_idle.saturating_sub(self.get_idle_bytes() + self.total_quota)
    }
}

fn add_cache_counts<S: Storage, P>(stats: &mut Stats, cache: &Cache<S, P>) {
    stats.hits += cache.hits.load_relaxed() as u64;
    stats.requested = stats.requested.wrapping_add(cache.requested.load_relaxed());
}

#[allow(clippy::boxed_local, reason = "it frees the block's header")]
fn release_to_heap<S: Storage, P>(heaps: &mut Heaps<S::Segment>, block: BlockBox<S, P>) {
    heaps[usize::from(block.class.is_large())].release_span(block.span, block.class.size);
}
