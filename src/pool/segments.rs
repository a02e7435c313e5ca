//! The heap for memory that cannot be split, such as a device's: each block is one segment.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::heap::{Budget, Heap, NewMemory, Span, Usage};
use crate::storage::{Result, Storage};

pub(super) struct SegmentHeap<S: Storage> {
    storage: Arc<S>,
    /// Idle segments by size, then by release time.
    by_size: BTreeMap<(usize, u64), Arc<S::Segment>>,
    /// The sizes of idle segments by release time, for LRU eviction.
    by_age: BTreeMap<u64, usize>,
    /// A logical clock that counts releases.
    clock: u64,
    usage: Usage,
}

impl<S: Storage> SegmentHeap<S> {
    pub fn new(storage: Arc<S>) -> Self {
        Self {
            storage,
            by_size: BTreeMap::new(),
            by_age: BTreeMap::new(),
            clock: 0,
            usage: Usage::default(),
        }
    }

    fn remove_idle(&mut self, size: usize, release_time: u64) -> Option<Arc<S::Segment>> {
        self.by_age.remove(&release_time);
        self.usage.idle -= size;
        self.by_size.remove(&(size, release_time))
    }
}

impl<S: Storage> Heap<S::Segment> for SegmentHeap<S> {
    fn reuse_span(&mut self, size: usize) -> Option<Span<S::Segment>> {
        let (&(_, release_time), _) =
            self.by_size.range((size, 0)..=(size, u64::MAX)).next_back()?;
        Some(Span { segment: self.remove_idle(size, release_time)?, offset: 0 })
    }

    fn allocate_span(
        &mut self,
        size: usize,
        budget: Budget,
    ) -> Result<Option<(Span<S::Segment>, NewMemory)>> {
        if size > budget.bytes {
            return Ok(None);
        }
        // Zeroed, so that `recycled` never exposes data of the storage's previous user.
        let segment = Arc::new(self.storage.allocate(size, true)?);
        self.usage.reserved += size;
        Ok(Some((
            Span { segment, offset: 0 },
            NewMemory { zeroed_tail_bytes: size, huge_page_ranges: Vec::new() },
        )))
    }

    fn release_span(&mut self, span: Span<S::Segment>, size: usize) {
        self.clock += 1;
        self.by_size.insert((size, self.clock), span.segment);
        self.by_age.insert(self.clock, size);
        self.usage.idle += size;
    }

    fn evict_idle(&mut self, bytes: usize, _is_exhaustive: bool) {
        let target = self.usage.reserved.saturating_sub(bytes);
        while self.usage.reserved > target
            && let Some((&release_time, &size)) = self.by_age.first_key_value()
        {
            self.usage.reserved -= size;
            self.remove_idle(size, release_time);
        }
    }

    fn get_usage(&self) -> Usage {
        self.usage
    }
}
