//! Serves a request that missed the thread's cache.

use std::sync::Arc;

use super::Central;
use super::caches::access_own_blocks;
use crate::pool::block::Block;
use crate::pool::cache::{BlockBox, Cache};
use crate::pool::class::{LARGE_BINS, SMALL_BINS, SizeClass};
use crate::pool::heap::{Budget, NewMemory, Span};
use crate::storage::{Error, Result, Storage};

/// Up to this many reserved bytes, fragmentation causes no eviction.
const FRAGMENTATION_THRESHOLD: usize = 32 << 20;
/// The most that one request adds to the heap for small blocks: a huge page.
const SMALL_HEAP_GROWTH_BYTES: usize = 2 << 20;
/// A miss moves up to this many more blocks of its class from the heap to the cache.
const MAX_REFILL_COUNT: usize = 16;
/// The maximum total size of those blocks.
const MAX_REFILL_BYTES: usize = 32 << 10;

type AllocatedSpan<G> = (Span<G>, NewMemory);

/// Returns the idle bytes of small blocks that one of `cache_count` caches may hold while the heap
/// grows. Random sizes stop missing only once each class has as many blocks as it needs at its own
/// peak. With few blocks per class that is a multiple of `live_bytes`, and with many a fraction.
fn compute_slack_bytes(live_bytes: usize, cache_count: usize) -> usize {
    let total_bytes = (2 * live_bytes).min(8 << 20).max(live_bytes / 4);
    (total_bytes / cache_count.max(1)).max(1 << 20)
}

/// Returns the reserved bytes above which a growing heap evicts idle memory.
fn compute_max_reserved(peak_live_bytes: usize) -> usize {
    (peak_live_bytes + peak_live_bytes / 8 * 3).max(FRAGMENTATION_THRESHOLD)
}

impl<S: Storage, P> Central<S, P> {
    /// Allocates a block of `class` for the calling thread, which must own `cache`.
    pub fn allocate_block(
        &mut self,
        cache: &Arc<Cache<S, P>>,
        class: SizeClass,
        requested: usize,
    ) -> Result<(BlockBox<S, P>, NewMemory)> {
        self.collect_inbox(cache);
        // The fast path may also have missed only because another thread held the cache's lock.
        let cached = access_own_blocks(self, cache, |_, blocks| cache.pop_block(blocks, requested));
        if let Some(block) = cached {
            return Ok((block, NewMemory::default()));
        }
        let (span, new_memory) = self.allocate_span(cache, class)?;
        self.counts.requested = self.counts.requested.wrapping_add(requested);
        self.refill_cache(cache, class);
        Ok((Block::new(span, class, cache.clone()), new_memory))
    }

    /// Splits one idle span into a batch of blocks of `class`, and moves them to `cache`.
    fn refill_cache(&mut self, cache: &Arc<Cache<S, P>>, class: SizeClass) {
        let block_count = (MAX_REFILL_BYTES / class.size).min(MAX_REFILL_COUNT);
        if block_count >= 2
            && self.uses_regions
            && self.find_registration(cache).is_some()
            && let Some(Span { segment, offset }) =
                self.heaps[0].reuse_span(block_count * class.size)
        {
            // Pushed in reverse, so that they are popped in address order.
            let blocks = (0..block_count).rev().map(|index| {
                let span = Span { segment: segment.clone(), offset: offset + index * class.size };
                Block::new(span, class, cache.clone())
            });
            self.add_idle_blocks(cache, blocks);
        }
    }

    /// Gets a span from a heap, trying the strategies in order of increasing cost.
    fn allocate_span(
        &mut self,
        cache: &Cache<S, P>,
        class: SizeClass,
    ) -> Result<AllocatedSpan<S::Segment>> {
        let reused = match class.is_large() {
            true => self.reuse_large_span(cache, class),
            false => self.reuse_small_span(cache, class),
        };
        if let Some(allocated) = reused.or_else(|| self.grow_heap(cache, class).ok()) {
            return Ok(allocated);
        }
        self.flush_all_caches();
        if let Some(allocated) = self.reuse_span(cache, class) {
            return Ok(allocated);
        }
        self.evict_idle(class.size, false);
        self.grow_heap(cache, class).or_else(|_| {
            self.evict_idle(usize::MAX, true);
            self.grow_heap(cache, class)
        })
    }

    /// Coalesces idle blocks first, to limit fragmentation.
    fn reuse_large_span(
        &mut self,
        cache: &Cache<S, P>,
        class: SizeClass,
    ) -> Option<AllocatedSpan<S::Segment>> {
        self.flush_inboxes();
        self.flush_own_cache(cache, LARGE_BINS, usize::MAX);
        self.reuse_span(cache, class).or_else(|| {
            // Flushing other threads' caches costs microseconds, a large block's page faults
            // milliseconds.
            self.flush_caches(LARGE_BINS, |cache| cache.get_idle_bytes() >= class.size / 4);
            self.reuse_span(cache, class)
        })
    }

    /// Coalesces idle blocks only while they exceed [`compute_slack_bytes`]: each flushed block is
    /// a later miss, which costs as much as dozens of hits.
    fn reuse_small_span(
        &mut self,
        cache: &Cache<S, P>,
        class: SizeClass,
    ) -> Option<AllocatedSpan<S::Segment>> {
        if let Some(allocated) = self.reuse_span(cache, class) {
            return Some(allocated);
        }
        let large_bytes =
            access_own_blocks(self, cache, |_, blocks| blocks.bins.count_bytes(LARGE_BINS));
        let get_cached_bytes = || cache.get_idle_bytes() - large_bytes;
        let usage = self.heaps[0].get_usage();
        let live_bytes =
            usage.reserved.saturating_sub(usage.idle + get_cached_bytes() + self.inbox_bytes);
        self.peak_small_live_bytes = self.peak_small_live_bytes.max(live_bytes);
        let slack_bytes = compute_slack_bytes(self.peak_small_live_bytes, self.caches.len());
        // Growth beyond this would evict free ranges, which breaks up their huge pages.
        let is_at_bound = self.uses_regions
            && usage.reserved + SMALL_HEAP_GROWTH_BYTES
                > compute_max_reserved(self.peak_small_live_bytes);
        let max_cached_bytes = if is_at_bound { 0 } else { slack_bytes };
        while get_cached_bytes() + self.inbox_bytes > max_cached_bytes {
            match self.inbox_bytes {
                0 => self.flush_own_cache(cache, SMALL_BINS, slack_bytes / 2),
                _ => self.flush_inboxes(),
            }
            if let Some(allocated) = self.reuse_span(cache, class) {
                return Some(allocated);
            }
        }
        None
    }

    fn reuse_span(
        &mut self,
        cache: &Cache<S, P>,
        class: SizeClass,
    ) -> Option<AllocatedSpan<S::Segment>> {
        let span = self.heaps[usize::from(class.is_large())].reuse_span(class.size)?;
        self.counts.hits += 1;
        self.update_peak_live_bytes(cache);
        Some((span, NewMemory::default()))
    }

    fn grow_heap(
        &mut self,
        cache: &Cache<S, P>,
        class: SizeClass,
    ) -> Result<AllocatedSpan<S::Segment>> {
        let budget = Budget {
            bytes: self.limit - self.get_reserved_bytes(),
            idle: self.get_idle_headroom(),
        };
        let heap = &mut self.heaps[usize::from(class.is_large())];
        let Some(allocated) = heap.allocate_span(class.size, budget)? else {
            let in_use = self.get_in_use_bytes();
            return Err(Error::LimitExceeded { requested: class.size, in_use, limit: self.limit });
        };
        self.counts.misses += 1;
        self.update_peak_live_bytes(cache);
        if self.uses_regions {
            // Free ranges too short for this request must not accumulate as sizes change.
            let max_reserved = compute_max_reserved(self.peak_live_bytes);
            self.evict_idle(self.get_reserved_bytes().saturating_sub(max_reserved), false);
        }
        self.counts.peak = self.counts.peak.max(self.get_reserved_bytes());
        Ok(allocated)
    }

    /// Counts other threads' caches as live, since reading their counters would slow their owners.
    fn update_peak_live_bytes(&mut self, cache: &Cache<S, P>) {
        let live_bytes = self.get_in_use_bytes() - cache.get_idle_bytes();
        self.peak_live_bytes = self.peak_live_bytes.max(live_bytes);
    }
}
