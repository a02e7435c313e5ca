//! The layer between a pool and its storage.

use std::ops::Range;
use std::sync::Arc;

use crate::storage::Result;

/// The location of a block in a segment of type `G`.
pub(super) struct Span<G> {
    pub segment: Arc<G>,
    pub offset: usize,
}

/// Describes the part of a block that was newly allocated from the storage.
#[derive(Default)]
pub(super) struct NewMemory {
    /// This many bytes at the block's end are zero.
    pub zeroed_tail_bytes: usize,
    /// The parts of the segment that were just committed, and should have huge pages.
    pub huge_page_ranges: Vec<Range<usize>>,
}

/// The maximum growth of a heap, in bytes.
#[derive(Clone, Copy)]
pub(super) struct Budget {
    pub bytes: usize,
    /// The part of `bytes` that may be committed in advance, as idle memory.
    pub idle: usize,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Usage {
    pub reserved: usize,
    pub idle: usize,
}

/// Holds idle memory, and allocates more from the storage. Each `size` is that of a size class.
pub(super) trait Heap<G>: Send {
    /// Returns a span of `size` idle bytes, if there is one.
    fn reuse_span(&mut self, size: usize) -> Option<Span<G>>;

    /// Returns a span of `size` bytes that needs new memory, or `None` if that exceeds `budget`.
    fn allocate_span(
        &mut self,
        size: usize,
        budget: Budget,
    ) -> Result<Option<(Span<G>, NewMemory)>>;

    fn release_span(&mut self, span: Span<G>, size: usize);

    /// Releases at least `bytes` if possible. Unless `is_exhaustive`, it may skip short free ranges.
    fn evict_idle(&mut self, bytes: usize, is_exhaustive: bool);

    fn get_usage(&self) -> Usage;
}
