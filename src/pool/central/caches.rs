//! Moves blocks and quota between the threads' caches, their inboxes and the heaps.
#![allow(unsafe_code)]

use std::ops::Range;
use std::sync::Arc;

use super::{Central, RegisteredCache, add_cache_counts, release_to_heap};
use crate::pool::biased::BiasedLock;
use crate::pool::cache::{BlockBox, Cache, CachedBlocks, OUTBOX_BYTES};
use crate::pool::class::ALL_BINS;
use crate::storage::Storage;

/// Runs `operation` on `central` and the blocks of `cache`, which must be this thread's cache in
/// the pool of `central`. `operation` must not access the blocks of `cache` in any other way.
pub(super) fn access_own_blocks<S: Storage, P, R>(
    central: &mut Central<S, P>,
    cache: &Cache<S, P>,
    operation: impl FnOnce(&mut Central<S, P>, &mut CachedBlocks<S, P>) -> R,
) -> R {
    assert!(cache.is_owned_by_current_thread());
    // SAFETY: this thread owns `cache`, and holds the mutex, which excludes remote threads.
    unsafe { cache.blocks.access_unlocked(|blocks| operation(central, blocks)) }
}

impl<S: Storage, P> Central<S, P> {
    /// Creates this thread's cache and keeps it alive, or returns `None` if the pool is closed.
    pub fn register_cache(&mut self, core: &Arc<P>, core_id: u64) -> Option<Arc<Cache<S, P>>> {
        (!self.is_closed).then(|| {
            let cache = Cache::new(core.clone(), core_id, self.caches.vacant_key());
            self.caches.insert(RegisteredCache { cache: cache.clone(), inbox: Vec::new() });
            cache
        })
    }

    /// Takes over the blocks and counts of this thread's `cache`, and unregisters it.
    pub fn retire_cache(&mut self, cache: &Cache<S, P>) {
        if self.find_registration(cache).is_some() {
            self.collect_inbox(cache);
            self.flush_own_cache(cache, ALL_BINS, usize::MAX);
            add_cache_counts(&mut self.counts, cache);
            self.caches.remove(cache.identity.key);
        }
    }

    /// Returns `None` once the thread of `cache` has exited, or the pool is closed.
    pub(super) fn find_registration(
        &mut self,
        cache: &Cache<S, P>,
    ) -> Option<&mut RegisteredCache<S, P>> {
        let registration = self.caches.get_mut(cache.identity.key)?;
        std::ptr::eq(&*registration.cache, cache).then_some(registration)
    }

    /// Releases a `block` that the fast path could not cache. `own_cache` is this thread's cache.
    pub fn release_block(&mut self, block: BlockBox<S, P>, own_cache: Option<&Cache<S, P>>) {
        let own_cache = own_cache.filter(|cache| self.find_registration(cache).is_some());
        match own_cache {
            Some(cache) if std::ptr::eq(cache, &*block.cache) => {
                let has_quota = self.try_grant_quota(cache, block.class.size);
                if has_quota {
                    return access_own_blocks(self, cache, |_, blocks| {
                        cache.push_block(blocks, block.class, block)
                    });
                }
            }
            Some(cache) => {
                let sent_bytes = access_own_blocks(self, cache, |central, blocks| {
                    blocks.drain_outbox(|block| central.deliver_block(block))
                });
                self.total_quota -= sent_bytes;
                cache.quota.sub(sent_bytes);
                if self.get_idle_headroom() > block.class.size + 4 * OUTBOX_BYTES {
                    self.try_grant_quota(cache, OUTBOX_BYTES);
                }
            }
            None => {}
        }
        self.counts.requested = self.counts.requested.wrapping_sub(block.requested);
        self.deliver_block(block);
        self.enforce_max_idle();
    }

    /// Raises the unused quota of this thread's `cache` to `bytes`, if `max_idle` permits.
    fn try_grant_quota(&mut self, cache: &Cache<S, P>, bytes: usize) -> bool {
        /// Where `max_idle` permits, a quota grows by at least this many bytes at a time.
        const MIN_INCREMENT: usize = 256 << 10;
        let deficit = bytes.saturating_sub(cache.unused_quota.load_relaxed());
        let headroom = self.get_idle_headroom();
        if (1..=headroom).contains(&deficit) {
            let increment = deficit.max(MIN_INCREMENT.min(headroom / 16));
            self.total_quota += increment;
            cache.quota.add(increment);
            cache.unused_quota.add(increment);
        }
        deficit <= headroom
    }

    /// Moves an idle `block` to the inbox of its cache, or to a heap if that cache is retired.
    fn deliver_block(&mut self, block: BlockBox<S, P>) {
        let size = block.class.size;
        match self.find_registration(&block.cache) {
            Some(registration) => {
                registration.inbox.push(block);
                self.inbox_bytes += size;
            }
            None => release_to_heap(&mut self.heaps, block),
        }
    }

    /// Moves the inbox of this thread's `cache` to its bins.
    pub(super) fn collect_inbox(&mut self, cache: &Cache<S, P>) {
        if self.inbox_bytes > 0
            && let Some(registration) = self.find_registration(cache)
        {
            let mut inbox = std::mem::take(&mut registration.inbox);
            self.inbox_bytes -= self.add_idle_blocks(cache, inbox.drain(..));
            // Keeps the allocation.
            self.caches[cache.identity.key].inbox = inbox;
        }
    }

    /// Moves `idle_blocks` to this thread's `cache` with the quota that they need, and returns
    /// their total size. They must have counted against `max_idle` until now.
    pub(super) fn add_idle_blocks(
        &mut self,
        cache: &Cache<S, P>,
        idle_blocks: impl Iterator<Item = BlockBox<S, P>>,
    ) -> usize {
        let mut added_bytes = 0;
        access_own_blocks(self, cache, |_, blocks| {
            for block in idle_blocks {
                added_bytes += block.class.size;
                blocks.bins.push_block(block.class.bin, block);
            }
        });
        // A thread that only allocates would otherwise accumulate unused quota.
        let covered_bytes = added_bytes.min(cache.unused_quota.load_relaxed());
        cache.unused_quota.sub(covered_bytes);
        cache.quota.add(added_bytes - covered_bytes);
        self.total_quota += added_bytes - covered_bytes;
        added_bytes
    }

    /// Moves the blocks of every inbox to the heaps.
    pub(super) fn flush_inboxes(&mut self) {
        if std::mem::take(&mut self.inbox_bytes) > 0 {
            let inboxes = self.caches.iter_mut().map(|(_, entry)| std::mem::take(&mut entry.inbox));
            inboxes.flatten().for_each(|block| release_to_heap(&mut self.heaps, block));
        }
    }

    /// Applies [`drain_cache`](Self::drain_cache) to this thread's `cache`.
    pub(super) fn flush_own_cache(
        &mut self,
        cache: &Cache<S, P>,
        bin_range: Range<usize>,
        target_bytes: usize,
    ) {
        if cache.quota.load_relaxed() > 0 {
            access_own_blocks(self, cache, |central, blocks| {
                central.drain_cache(cache, blocks, bin_range, target_bytes)
            });
        }
    }

    /// Moves the blocks in `bin_range` to the heaps, from each cache that `filter` accepts.
    pub(super) fn flush_caches(
        &mut self,
        bin_range: Range<usize>,
        filter: impl Fn(&Cache<S, P>) -> bool,
    ) {
        let caches = self.caches.iter().map(|(_, registration)| &registration.cache);
        let selected = caches.filter(|cache| cache.quota.load_relaxed() > 0 && filter(cache));
        let (local, remote): (Vec<_>, Vec<_>) =
            selected.cloned().partition(|cache| cache.is_owned_by_current_thread());
        local.iter().for_each(|cache| self.flush_own_cache(cache, bin_range.clone(), usize::MAX));
        let locks: Vec<_> = remote.iter().map(|cache| &cache.blocks).collect();
        let drain = |index: usize, blocks: &mut _| {
            self.drain_cache(&remote[index], blocks, bin_range.clone(), usize::MAX)
        };
        // SAFETY: the mutex excludes other remote threads, and owners on their slow path.
        unsafe { BiasedLock::lock_each_as_remote(&locks, drain) };
    }

    /// Moves every idle block to the heaps.
    pub(super) fn flush_all_caches(&mut self) {
        self.flush_inboxes();
        self.flush_caches(ALL_BINS, |_| true);
    }

    /// Moves the outbox, and `target_bytes` from `bin_range`, from the `blocks` of `cache` to the
    /// heaps. Revokes their quota and the unused quota.
    fn drain_cache(
        &mut self,
        cache: &Cache<S, P>,
        blocks: &mut CachedBlocks<S, P>,
        bin_range: Range<usize>,
        target_bytes: usize,
    ) {
        let mut sink = |block| release_to_heap(&mut self.heaps, block);
        let unused_quota = cache.unused_quota.load_relaxed();
        let revoked_quota = unused_quota
            + blocks.drain_outbox(&mut sink)
            + blocks.bins.drain_range(bin_range, target_bytes, sink);
        cache.unused_quota.sub(unused_quota);
        cache.quota.sub(revoked_quota);
        self.total_quota -= revoked_quota;
    }
}
