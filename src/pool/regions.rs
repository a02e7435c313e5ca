//! The heap for host memory: blocks are split from a few large regions, and coalesce when released.
//!
//! A region is address space, and only its committed pages count as reserved. `idle ⊆ free`, and
//! `free − idle` consists of whole uncommitted pages, which use no memory and read as zero.
#![allow(unsafe_code)]

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use super::heap::{Budget, Heap, NewMemory, Span, Usage};
use super::ranges::RangeSet;
use crate::os::mapping::is_address_space_limited;
use crate::os::memory::{get_huge_page_size, get_page_size};
use crate::storage::{Pages, Poolable, Regions, Result};

/// The most ranges that a search examines, which bounds its time with a million free ranges.
const MAX_CANDIDATES: usize = 16;
/// The commit granularity of a region with base pages.
const BASE_GRANULARITY: usize = 64 << 10;
/// The heap for small blocks uses base pages until it exceeds this size. Their page faults then
/// have cost about as much as zeroing one huge page.
const BASE_PAGE_REGION_BYTES: usize = 256 << 10;

struct Region<G> {
    addresses: Range<usize>,
    segment: Arc<G>,
    /// Memory is committed up to a multiple of this, where the budget allows.
    granularity: usize,
}

pub(super) struct RegionHeap<S: Poolable> {
    storage: Arc<S>,
    /// Each region, by its start address.
    regions: BTreeMap<usize, Region<S::Segment>>,
    /// The addresses that no block occupies.
    free: RangeSet,
    /// The free addresses that are committed.
    idle: RangeSet,
    reserved: usize,
    is_large: bool,
    pages: Pages,
}

impl<S: Poolable> RegionHeap<S> {
    pub fn new(storage: Arc<S>, is_large: bool, pages: Pages) -> Self {
        Self {
            storage,
            regions: BTreeMap::new(),
            free: RangeSet::default(),
            idle: RangeSet::default(),
            reserved: 0,
            is_large,
            pages,
        }
    }

    fn get_region_source(&self) -> &dyn Regions<S::Segment> {
        self.storage.regions().expect("`RegionHeap` requires a storage with regions")
    }

    /// Returns the address range, the segment and the granularity of the region that contains
    /// `address`.
    fn find_region(&self, address: usize) -> (Range<usize>, &Arc<S::Segment>, usize) {
        let (_, region) =
            self.regions.range(..=address).next_back().expect("`address` is in a region");
        (region.addresses.clone(), &region.segment, region.granularity)
    }

    fn take_span(&mut self, block: Range<usize>) -> Span<S::Segment> {
        self.free.remove_range(block.clone());
        self.idle.remove_range(block.clone());
        let (region, segment, _) = self.find_region(block.start);
        Span { segment: segment.clone(), offset: block.start - region.start }
    }

    fn count_idle_bytes(&self, range: Range<usize>) -> usize {
        self.idle.iter_intersection(range).map(|part| part.len()).sum()
    }

    /// Returns the address of `size` free bytes that need the least new memory.
    fn find_free_address(&self, size: usize) -> Option<usize> {
        let starts = self.free.iter_at_least(size).take(MAX_CANDIDATES).flat_map(|free_range| {
            let idle_parts = self.idle.iter_intersection(free_range.clone()).take(MAX_CANDIDATES);
            std::iter::once(free_range.start)
                .chain(idle_parts.map(move |part| part.start.min(free_range.end - size)))
        });
        starts.min_by_key(|&start| size - self.count_idle_bytes(start..start + size))
    }

    /// Adds a region of at least `size` bytes, and returns its address.
    fn add_region(&mut self, size: usize) -> Result<usize> {
        let granularity = match (self.pages, self.is_large, get_huge_page_size()) {
            // With 64 KiB pages a huge page has 512 MiB, which is too much to commit in advance.
            (Pages::Huge, true, huge_page_size) => huge_page_size.min(32 << 20),
            (Pages::Huge, false, huge_page_size) if huge_page_size <= 2 << 20 => huge_page_size,
            _ => BASE_GRANULARITY,
        };
        // Address space is cheap, and a long region lets many blocks coalesce. Geometric growth
        // keeps the number of descriptors logarithmic.
        let (preferred_len, granularity) =
            if self.regions.is_empty() && size <= BASE_PAGE_REGION_BYTES {
                (BASE_PAGE_REGION_BYTES, BASE_GRANULARITY)
            } else if is_address_space_limited() {
                (size.max(self.reserved / 8), granularity)
            } else {
                let len = size + (15 * size).min(4 << 30);
                (len.max(self.reserved).max(64 * granularity), granularity)
            };
        let reserve_region = |len: usize, granularity| {
            let len = len.next_multiple_of(granularity);
            // The extra page prevents the ranges of two regions from being adjacent.
            self.get_region_source().reserve(len + get_page_size()).map(|segment| (len, segment))
        };
        let (len, segment) = reserve_region(preferred_len, granularity)
            .or_else(|_| reserve_region(size, get_page_size()))?;
        let start = get_segment_address::<S>(&segment);
        let (addresses, segment) = (start..start + len, Arc::new(segment));
        self.regions.insert(start, Region { addresses, segment, granularity });
        self.free.insert_range(start..start + len);
        Ok(start)
    }

    /// Releases the region that contains `address` if all of it is free, and returns whether it did.
    fn drop_if_unused(&mut self, address: usize) -> bool {
        let (region, segment, _) = self.find_region(address);
        let is_unused = self.free.find_containing(address) == Some(region.clone());
        if is_unused {
            // Unmapping alone would leave the memory in use while a peer has the segment mapped.
            // SAFETY: a region is whole pages, and no tensor refers to this one.
            _ = unsafe { self.get_region_source().decommit(segment, 0..region.len()) };
            self.reserved -= self.count_idle_bytes(region.clone());
            self.idle.remove_range(region.clone());
            self.free.remove_range(region.clone());
            self.regions.remove(&region.start);
        }
        is_unused
    }

    /// Commits the uncommitted pages of `block`, rounded outward to `granularity` if `budget` allows.
    /// Returns `None` if the block alone exceeds `budget`.
    fn commit_block(&mut self, block: Range<usize>, budget: Budget) -> Result<Option<NewMemory>> {
        let (region, segment, granularity) = self.find_region(block.start);
        let free_range = self.free.find_containing(block.start).expect("`block` is free");
        // Pages are committed whole, so rounding outward adds only uncommitted or idle bytes.
        let find_uncommitted = |alignment: usize| {
            let start = block.start - (block.start - region.start) % alignment;
            let end = region.start + (block.end - region.start).next_multiple_of(alignment);
            let gaps = self.idle.find_gaps(start.max(free_range.start)..end.min(free_range.end));
            (gaps.iter().map(Range::len).sum::<usize>(), gaps)
        };
        let (min_bytes, min_gaps) = find_uncommitted(get_page_size());
        let (rounded_bytes, rounded_gaps) = find_uncommitted(granularity);
        let fits_budget = rounded_bytes <= budget.bytes
            && rounded_bytes - min_bytes + get_page_size() <= budget.idle;
        let (bytes, gaps) =
            if fits_budget { (rounded_bytes, rounded_gaps) } else { (min_bytes, min_gaps) };
        if bytes > budget.bytes {
            return Ok(None);
        }
        let ranges: Vec<_> =
            gaps.iter().map(|gap| gap.start - region.start..gap.end - region.start).collect();
        for range in &ranges {
            self.get_region_source().commit(segment, range.clone())?;
        }
        let dirty_end =
            self.idle.iter_intersection(block.clone()).last().map_or(block.start, |part| part.end);
        self.reserved += bytes;
        gaps.into_iter().for_each(|gap| self.idle.insert_range(gap));
        let huge_page_ranges = if granularity > BASE_GRANULARITY { ranges } else { Vec::new() };
        Ok(Some(NewMemory { zeroed_tail_bytes: block.end - dirty_end, huge_page_ranges }))
    }

    /// Releases approximately the last `bytes` bytes of the idle `range`.
    fn decommit_tail(&mut self, range: Range<usize>, bytes: usize) {
        let (region, segment, granularity) = self.find_region(range.start);
        // Splitting at a multiple of `granularity` leaves the preceding huge pages intact.
        let split_offset =
            (range.end - region.start).saturating_sub(bytes) / granularity * granularity;
        let start =
            (region.start + split_offset).max(range.start.next_multiple_of(get_page_size()));
        let end = range.end - range.end % get_page_size();
        if start >= end
            || (start <= range.start + granularity
                && self.free.find_containing(start) == Some(region.clone()))
        {
            self.drop_if_unused(range.start);
            return;
        }
        let offsets = start - region.start..end - region.start;
        // SAFETY: these are whole pages of the region, and free, so no tensor refers to them.
        // On failure (locked memory) they stay idle, since they may be non-zero.
        if unsafe { self.get_region_source().decommit(segment, offsets) }.is_ok() {
            self.idle.remove_range(start..end);
            self.reserved -= end - start;
        }
    }
}

impl<S: Poolable> Heap<S::Segment> for RegionHeap<S> {
    fn reuse_span(&mut self, size: usize) -> Option<Span<S::Segment>> {
        let start = self.idle.iter_at_least(size).next()?.start;
        Some(self.take_span(start..start + size))
    }

    fn allocate_span(
        &mut self,
        size: usize,
        budget: Budget,
    ) -> Result<Option<(Span<S::Segment>, NewMemory)>> {
        let start = match self.find_free_address(size) {
            Some(start) => start,
            None if size > budget.bytes => return Ok(None),
            None => self.add_region(size)?,
        };
        let new_memory = self.commit_block(start..start + size, budget)?;
        Ok(new_memory.map(|new_memory| (self.take_span(start..start + size), new_memory)))
    }

    fn release_span(&mut self, span: Span<S::Segment>, size: usize) {
        let start = get_segment_address::<S>(&span.segment) + span.offset;
        self.free.insert_range(start..start + size);
        self.idle.insert_range(start..start + size);
    }

    fn evict_idle(&mut self, bytes: usize, is_exhaustive: bool) {
        let target_reserved = self.reserved.saturating_sub(bytes);
        let batch_len = if is_exhaustive { usize::MAX } else { MAX_CANDIDATES };
        // Longest first, for the fewest system calls. The loop ends at a batch that releases nothing.
        loop {
            let previous_reserved = self.reserved;
            let batch: Vec<_> =
                self.idle.iter_at_least(get_page_size()).rev().take(batch_len).collect();
            for range in batch {
                if self.reserved > target_reserved
                    && self.idle.find_containing(range.start).is_some()
                {
                    self.decommit_tail(range, self.reserved - target_reserved);
                }
            }
            if self.reserved <= target_reserved || self.reserved == previous_reserved {
                break;
            }
        }
        if is_exhaustive {
            for start in self.regions.keys().copied().collect::<Vec<_>>() {
                self.drop_if_unused(start);
            }
        }
    }

    fn get_usage(&self) -> Usage {
        Usage { reserved: self.reserved, idle: self.idle.get_total_len() }
    }
}

fn get_segment_address<S: Poolable>(segment: &S::Segment) -> usize {
    S::address(segment).expect("a region has a host address").addr().get()
}
