//! Ownership of a block while a tensor uses it.
#![allow(unsafe_code)]

use std::mem::ManuallyDrop;
use std::ptr::NonNull;
use std::sync::Arc;

use super::cache::{BlockBox, CachedBlocks};
use super::core::Core;
use crate::storage::{Poolable, Result, Storage};

/// A block in use. Dropping it returns the block to its pool.
pub(crate) struct Lease<S: Storage>(ManuallyDrop<BlockBox<S, Core<S>>>);

impl<S: Storage> Lease<S> {
    #[inline(always)]
    pub(super) fn new(mut block: BlockBox<S, Core<S>>, requested: usize) -> Self {
        block.requested = requested;
        Self(ManuallyDrop::new(block))
    }

    #[inline(always)]
    pub fn get_address(&self) -> Option<NonNull<u8>> {
        self.0.address
    }

    /// Returns the segment that contains the block, and the block's byte offset in it.
    pub fn get_segment_offset(&self) -> (&Arc<S::Segment>, usize) {
        (&self.0.span.segment, self.0.span.offset)
    }

    /// Frees the header without returning the block, so that its contents stay intact for another
    /// process. The pool counts the block as in use until the pool is dropped.
    pub fn leak_block(self) {
        let mut lease = ManuallyDrop::new(self);
        // SAFETY: `lease` is neither dropped nor used again.
        drop(unsafe { ManuallyDrop::take(&mut lease.0) });
    }

    pub(super) fn get_pool_id(&self) -> u64 {
        self.0.cache.identity.core_id
    }
}

impl<S: Storage> Drop for Lease<S> {
    #[inline(always)]
    fn drop(&mut self) {
        // SAFETY: the field is not used again.
        return_block(unsafe { ManuallyDrop::take(&mut self.0) });
    }
}

/// The slow path of allocation. Returns a lease for `requested` bytes, and the length of the
/// block's prefix that may be non-zero.
#[cold]
#[inline(never)]
pub(super) fn lease_from_core<S: Poolable>(
    core: &Arc<Core<S>>,
    requested: usize,
) -> Result<(Lease<S>, usize)> {
    let (block, dirty_bytes) = core.allocate_block(requested)?;
    Ok((Lease::new(block, requested), dirty_bytes))
}

/// Returns `block` to its cache if this thread owns that cache, and otherwise to the central state.
#[inline(always)]
fn return_block<S: Storage>(block: BlockBox<S, Core<S>>) {
    let mut block = ManuallyDrop::new(block);
    // Read before the lock's first store, which later loads wait for under speculative store bypass
    // mitigation.
    let class = block.class;
    if block.cache.is_owned_by_current_thread() {
        // SAFETY: the block keeps its cache alive until another thread can take the block, which is
        // after the lock's last store. Even then this thread's `Weak` keeps the memory allocated.
        let cache = unsafe { &*Arc::as_ptr(&block.cache) };
        let try_push = |blocks: &mut CachedBlocks<S, Core<S>>| {
            let fits_quota = class.size <= cache.unused_quota.load_relaxed();
            // SAFETY: when this runs, the function returns without using `block` again.
            fits_quota
                .then(|| cache.push_block(blocks, class, unsafe { ManuallyDrop::take(&mut block) }))
        };
        // SAFETY: this thread is the owner, and `try_push` takes no lock.
        if unsafe { cache.blocks.try_lock_as_owner(try_push) }.is_some() {
            return;
        }
    }
    Core::release_block(ManuallyDrop::into_inner(block));
}
