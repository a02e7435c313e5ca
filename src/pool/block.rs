//! Blocks, and free lists of idle ones. A block's header is on the heap, since the host cannot
//! address device memory and a peer can write to shared memory.
#![allow(unsafe_code)]

use std::ops::Range;
use std::ptr::NonNull;
use std::sync::Arc;

use super::class::{BIN_COUNT, SizeClass};
use super::heap::Span;
use crate::storage::Storage;

/// The header of a block of storage `S` that belongs to a thread cache of type `C`.
// The fast path's fields come first. There is no cache-line alignment, which would make `malloc`
// several times slower.
#[repr(C)]
pub(super) struct Block<S: Storage, C> {
    /// `None` for device memory.
    pub address: Option<NonNull<u8>>,
    pub class: SizeClass,
    /// The bytes that the current tensor requested.
    pub requested: usize,
    /// The cache of the thread that allocated the block. It keeps the pool's state alive.
    pub cache: Arc<C>,
    next: Option<Box<Self>>,
    pub span: Span<S::Segment>,
}

// SAFETY: `address` points into `span`, which the block owns and which is `Send` and `Sync`.
unsafe impl<S: Storage, C: Send + Sync> Send for Block<S, C> {}
// SAFETY: as for `Send`.
unsafe impl<S: Storage, C: Send + Sync> Sync for Block<S, C> {}

impl<S: Storage, C> Block<S, C> {
    pub fn new(span: Span<S::Segment>, class: SizeClass, cache: Arc<C>) -> Box<Self> {
        // SAFETY: a span lies inside its segment.
        let address = S::address(&span.segment).map(|start| unsafe { start.add(span.offset) });
        Box::new(Self { address, class, requested: 0, cache, span, next: None })
    }
}

/// One LIFO free list of idle blocks per size class.
pub(super) struct Bins<S: Storage, C>([Option<Box<Block<S, C>>>; BIN_COUNT]);

impl<S: Storage, C> Bins<S, C> {
    pub fn new() -> Self {
        Self([const { None }; BIN_COUNT])
    }

    /// `bin` must be that of `block`.
    #[inline(always)]
    pub fn push_block(&mut self, bin: usize, mut block: Box<Block<S, C>>) {
        let head = &mut self.0[bin % BIN_COUNT];
        // Both forgotten values are `None`; `forget` saves the fast path a branch and a drop call.
        std::mem::forget(std::mem::replace(&mut block.next, head.take()));
        std::mem::forget(head.replace(block));
    }

    /// Removes the head of the bin for `bytes`, if that block has the size class of `bytes`.
    #[inline(always)]
    pub fn pop_block(&mut self, bytes: usize) -> Option<Box<Block<S, C>>> {
        let head = &mut self.0[SizeClass::compute_bin(bytes) % BIN_COUNT];
        let mut block = head.take_if(|block| block.class.matches_request(bytes))?;
        std::mem::forget(std::mem::replace(head, block.next.take()));
        Some(block)
    }

    /// Returns the total size of the blocks in `bin_range`.
    pub fn count_bytes(&self, bin_range: Range<usize>) -> usize {
        let blocks = self.0[bin_range]
            .iter()
            .flatten()
            .flat_map(|head| std::iter::successors(Some(head), |block| block.next.as_ref()));
        blocks.map(|block| block.class.size).sum()
    }

    /// Moves blocks in `bin_range` to `sink`, largest class first, until their total size reaches
    /// `target_bytes`. Returns that size.
    pub fn drain_range(
        &mut self,
        bin_range: Range<usize>,
        target_bytes: usize,
        mut sink: impl FnMut(Box<Block<S, C>>),
    ) -> usize {
        let mut drained_bytes = 0;
        for head in self.0[bin_range].iter_mut().rev() {
            while let Some(mut block) = head.take_if(|_| drained_bytes < target_bytes) {
                *head = block.next.take();
                drained_bytes += block.class.size;
                sink(block);
            }
        }
        drained_bytes
    }
}
