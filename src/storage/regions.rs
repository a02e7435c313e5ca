//! Address space that a pool splits into blocks, and commits range by range.
#![allow(unsafe_code)]

use std::io;
use std::ops::Range;

use super::{Error, LARGE_BLOCK_BYTES, Pages, Result};
use crate::os::mapping::Mapping;
use crate::os::memory;

/// Large host segments of type `G` whose pages are committed on demand. A range is a byte offset
/// range of whole pages.
///
/// # Safety
/// A reserved segment must own its bytes exclusively, at a page-aligned host address. A range must
/// read as zero when it is committed for the first time, or after a successful
/// [`decommit`](Self::decommit).
pub unsafe trait Regions<G>: Send + Sync {
    /// Reserves `bytes` of address space without committing memory. Fails if the system cannot map it.
    fn reserve(&self, bytes: usize) -> Result<G>;

    /// Makes `range` of `region` accessible. Fails if the system cannot commit the memory.
    fn commit(&self, region: &G, range: Range<usize>) -> Result<()>;

    /// Requests huge pages for `range` of `region`, preserving its contents. May be slow.
    fn prefer_huge_pages(&self, region: &G, range: Range<usize>);

    /// Returns the memory of `range` in `region` to the system. Fails if the pages cannot be
    /// released, as when they are locked.
    ///
    /// # Safety
    /// `range` must lie in the region, and nothing may refer to it.
    unsafe fn decommit(&self, region: &G, range: Range<usize>) -> Result<()>;
}

/// A segment type that can wrap a [`Mapping`].
pub(super) trait MappedSegment {
    fn create_mapping(bytes: usize) -> io::Result<Mapping>;
    fn from_mapping(mapping: Mapping) -> Self;
    fn get_mapping(&self) -> &Mapping;
}

/// The regions of the inline and shared storages.
pub(super) struct MappedRegions;

// SAFETY: new mappings are page-aligned and zeroed, and `Mapping::decommit_range` zeroes its range.
unsafe impl<G: MappedSegment> Regions<G> for MappedRegions {
    fn reserve(&self, bytes: usize) -> Result<G> {
        let mapping =
            G::create_mapping(bytes).map_err(|error| Error::from_os_error(bytes, error))?;
        // Otherwise a kernel that defaults to huge pages would use more memory than the pool counts.
        mapping.disable_huge_pages(0..bytes);
        Ok(G::from_mapping(mapping))
    }

    fn commit(&self, region: &G, range: Range<usize>) -> Result<()> {
        region
            .get_mapping()
            .commit_range(range.clone())
            .map_err(|error| Error::from_os_error(range.len(), error))
    }

    fn prefer_huge_pages(&self, region: &G, range: Range<usize>) {
        // Each advice splits the mapping, and a process has only `vm.max_map_count` mappings. So
        // this and `decommit` advise only at the boundaries of huge pages.
        let huge_page_size = memory::get_huge_page_size();
        let start = range.start.next_multiple_of(huge_page_size);
        let end = range.end - range.end % huge_page_size;
        if start < end {
            region.get_mapping().prefer_huge_pages(start..end);
        }
    }

    unsafe fn decommit(&self, region: &G, range: Range<usize>) -> Result<()> {
        let (mapping, huge_page_size) = (region.get_mapping(), memory::get_huge_page_size());
        let start = range.start - range.start % huge_page_size;
        mapping.disable_huge_pages(
            start..range.end.next_multiple_of(huge_page_size).min(mapping.len()),
        );
        // SAFETY: the caller guarantees that `range` is whole pages of `region`, and unreferenced.
        unsafe { mapping.decommit_range(range.clone()) }
            .map_err(|error| Error::from_os_error(range.len(), error))
    }
}

/// Creates a zeroed mapping of at least `bytes` for one unpooled tensor.
pub(super) fn map_unpooled<G: MappedSegment>(bytes: usize, pages: Pages) -> Result<Mapping> {
    let use_huge_pages = pages == Pages::Huge && bytes >= LARGE_BLOCK_BYTES;
    let rounded_len = bytes.next_multiple_of(memory::get_huge_page_size());
    // Round up to a huge page only if the padding is at most 25% and at most 2 MiB.
    let len = if use_huge_pages && rounded_len - bytes <= (bytes / 4).min(2 << 20) {
        rounded_len
    } else {
        bytes
    };
    let mapping =
        G::create_mapping(len).and_then(|mapping| mapping.commit_range(0..len).map(|()| mapping));
    let mapping = mapping.map_err(|error| Error::from_os_error(len, error))?;
    if use_huge_pages {
        mapping.prefer_huge_pages(0..len);
    }
    Ok(mapping)
}
