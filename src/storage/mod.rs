//! The kinds of memory that hold tensors. A storage allocates segments, which are freed on drop.
#![allow(unsafe_code)]

#[cfg(feature = "devices")]
mod device;
mod error;
mod inline;
#[cfg(feature = "named")]
mod named;
#[cfg(feature = "devices")]
mod pinned;
mod regions;
mod shared;

use std::ptr::NonNull;

#[cfg(feature = "devices")]
pub use device::{DeviceSegment, OnDevice};
pub use error::{Error, Result};
pub use inline::{Inline, InlineSegment};
#[cfg(feature = "named")]
pub use named::{Named, NamedSegment};
#[cfg(feature = "devices")]
pub use pinned::Pinned;
pub use regions::Regions;
pub use shared::{Shared, SharedSegment};

/// Every tensor starts at a multiple of this many bytes: a cache line, and the widest vector.
pub const ALIGNMENT: usize = 64;

/// Which pages back host memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pages {
    /// Base pages: one page fault per 4 KiB on first touch.
    Small,
    /// Transparent huge pages for blocks of 1 MiB and more, or small ones if the kernel has none. A
    /// pool also uses them for smaller blocks, beyond the first 256 KiB.
    Huge,
}

/// Blocks of at least this size use huge pages and a separate heap.
pub(crate) const LARGE_BLOCK_BYTES: usize = 1 << 20;

/// A source of bytes for tensors.
///
/// # Safety
/// A segment must own the requested bytes, exclusively and at a fixed address, until it is dropped.
/// [`address`](Self::address) must return that address, aligned to [`ALIGNMENT`], or always return
/// `None`; in that case [`fill`](Self::fill) must be implemented.
pub unsafe trait Storage: Send + Sync + Sized + 'static {
    /// One allocation, released on drop.
    type Segment: Send + Sync + 'static;

    /// Allocates `bytes` bytes (never 0), which must read as zero if `zeroed` is set. Fails with an
    /// error such as [`Error::OutOfMemory`] if they are not available.
    fn allocate(&self, bytes: usize, zeroed: bool) -> Result<Self::Segment>;

    /// Returns the host address of `segment`, or `None` for device memory.
    fn address(segment: &Self::Segment) -> Option<NonNull<u8>>;

    /// Returns the upper bound on allocated bytes: by default, the machine's or container's memory.
    fn capacity(&self) -> usize {
        crate::os::memory::get_memory_limit()
    }

    /// Repeats `pattern` over the first `bytes` bytes of a `segment` that has no host address.
    /// Fails with the device's error.
    ///
    /// # Safety
    /// `bytes` must be a multiple of [`ALIGNMENT`] and at most the length of `segment`, which
    /// nothing else may access.
    unsafe fn fill(&self, segment: &Self::Segment, bytes: usize, pattern: [u8; 16]) -> Result<()> {
        let _ = (segment, bytes, pattern);
        unreachable!("a storage without host addresses implements `fill`")
    }
}

/// A storage whose tensors have slice and `ndarray` views.
///
/// # Safety
/// [`Storage::address`] must never return `None`.
pub unsafe trait HostStorage: Storage {}

/// A storage that a [`Pool`](crate::Pool) may reuse, because no other program retains access to it.
pub trait Poolable: Storage {
    /// Returns the source of regions that a pool splits into blocks. With `None`, each block is one
    /// segment.
    fn regions(&self) -> Option<&dyn Regions<Self::Segment>> {
        None
    }
}

/// Fails if `requested` exceeds the capacity of `storage`. With overcommit, the allocation could
/// succeed and then trigger the out-of-memory killer.
#[inline]
pub(crate) fn check_capacity(storage: &impl Storage, requested: usize) -> Result<()> {
    // Small requests skip the lookup, so that they cost no more than a `Vec`.
    if requested >= LARGE_BLOCK_BYTES && requested > storage.capacity() {
        return Err(Error::TooLarge { requested, capacity: storage.capacity() });
    }
    Ok(())
}
