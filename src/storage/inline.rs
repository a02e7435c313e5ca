//! Memory that is private to this process.
#![allow(unsafe_code)]

use std::alloc::{self, Layout};
use std::ptr::NonNull;

use super::regions::{MappedRegions, MappedSegment, map_unpooled};
use super::{
    ALIGNMENT, Error, HostStorage, LARGE_BLOCK_BYTES, Pages, Poolable, Regions, Result, Storage,
};
use crate::os::mapping::Mapping;

/// The default alignment of `malloc`. A larger one takes a slower path and precludes `calloc`.
const MALLOC_ALIGNMENT: usize = 16;

/// Memory of this process. An unpooled tensor comes from the global allocator, as a `Vec` does.
///
/// ```
/// use memtax::{Inline, Pages, Tensor};
///
/// let frame = Tensor::full_in(&Inline::with_pages(Pages::Huge), &[1200, 1920], 1u8)?;
/// assert_eq!(frame.view()[[1199, 1919]], 1);
/// # Ok::<(), memtax::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Inline(Pages);

impl Inline {
    /// Creates a storage whose unpooled tensors use `pages`. A pool has its own
    /// [setting](crate::pool::Builder::pages).
    pub const fn with_pages(pages: Pages) -> Self {
        Self(pages)
    }
}

impl Default for Inline {
    #[inline]
    fn default() -> Self {
        Self(Pages::Small)
    }
}

/// One allocation of [`Inline`] storage.
// Two words are passed in registers, whereas an enum would be passed on the stack.
#[derive(Debug)]
pub struct InlineSegment {
    /// `size` bytes from the global allocator, or with a size of 0 a `Box<Mapping>`.
    start: NonNull<u8>,
    size: usize,
}

// SAFETY: it owns plain bytes or a mapping, as a `Box` of either would.
unsafe impl Send for InlineSegment {}
// SAFETY: as for `Send`.
unsafe impl Sync for InlineSegment {}

impl Drop for InlineSegment {
    #[inline]
    fn drop(&mut self) {
        #[cold]
        fn drop_mapping(_: Box<Mapping>) {}
        // SAFETY: `start` came from `Box::leak`, or from the allocator with the same layout.
        unsafe {
            match self.size {
                0 => drop_mapping(Box::from_raw(self.start.cast().as_ptr())),
                size => alloc::dealloc(
                    self.start.as_ptr(),
                    Layout::from_size_align_unchecked(size, MALLOC_ALIGNMENT),
                ),
            }
        }
    }
}

// SAFETY: a heap segment is padded for alignment to 64 bytes, and mappings are page-aligned.
unsafe impl Storage for Inline {
    type Segment = InlineSegment;

    #[inline(always)]
    fn allocate(&self, bytes: usize, zeroed: bool) -> Result<InlineSegment> {
        if self.0 == Pages::Huge && bytes >= LARGE_BLOCK_BYTES {
            return Ok(InlineSegment::from_mapping(map_unpooled::<InlineSegment>(
                bytes,
                Pages::Huge,
            )?));
        }
        let out_of_memory = || Error::OutOfMemory { requested: bytes };
        let size = bytes.saturating_add(ALIGNMENT - MALLOC_ALIGNMENT);
        let layout =
            Layout::from_size_align(size, MALLOC_ALIGNMENT).map_err(|_| out_of_memory())?;
        // SAFETY: the layout's size is not zero.
        let start =
            unsafe { if zeroed { alloc::alloc_zeroed(layout) } else { alloc::alloc(layout) } };
        Ok(InlineSegment { start: NonNull::new(start).ok_or_else(out_of_memory)?, size })
    }

    #[inline(always)]
    fn address(segment: &InlineSegment) -> Option<NonNull<u8>> {
        let InlineSegment { start, size } = *segment;
        // SAFETY: the alignment offset is at most the 48 bytes that `allocate` added.
        let align_start = || unsafe { start.add(start.addr().get().wrapping_neg() % ALIGNMENT) };
        Some(if size == 0 { segment.get_mapping().get_address() } else { align_start() })
    }
}

// SAFETY: `address` never returns `None`.
unsafe impl HostStorage for Inline {}

impl Poolable for Inline {
    fn regions(&self) -> Option<&dyn Regions<InlineSegment>> {
        Some(&MappedRegions)
    }
}

impl MappedSegment for InlineSegment {
    fn create_mapping(bytes: usize) -> std::io::Result<Mapping> {
        Mapping::new_private(bytes)
    }

    #[inline]
    fn from_mapping(mapping: Mapping) -> Self {
        Self { start: NonNull::from(Box::leak(Box::new(mapping))).cast(), size: 0 }
    }

    #[inline]
    fn get_mapping(&self) -> &Mapping {
        assert!(self.size == 0, "the segment is not a region");
        // SAFETY: with a `size` of 0, `start` is a `Box<Mapping>` that the segment owns.
        unsafe { self.start.cast().as_ref() }
    }
}
