//! Memory that can be passed to another process by descriptor.
#![allow(unsafe_code)]

use std::os::fd::BorrowedFd;
use std::ptr::NonNull;

use super::regions::{MappedRegions, MappedSegment, map_unpooled};
use super::{HostStorage, Pages, Poolable, Regions, Result, Storage};
use crate::os::mapping::Mapping;

/// Anonymous shared memory: a memfd whose size is sealed. It has no name, so a crash cannot leak
/// it. An unpooled tensor has its own segment and descriptor.
///
/// ```
/// use memtax::{Shared, Tensor};
///
/// let tensor = Tensor::<f32, Shared>::zeros(&[100])?;
/// assert_eq!(tensor.as_slice(), [0.0; 100]);
/// # Ok::<(), memtax::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Shared(Pages);

impl Shared {
    /// Creates a storage whose unpooled tensors use `pages`. A pool has its own
    /// [setting](crate::pool::Builder::pages).
    pub const fn with_pages(pages: Pages) -> Self {
        Self(pages)
    }
}

impl Default for Shared {
    fn default() -> Self {
        Self(Pages::Small)
    }
}

/// One memfd of [`Shared`] storage, mapped.
#[derive(Debug)]
pub struct SharedSegment(Box<Mapping>);

impl SharedSegment {
    /// Returns the memfd, for sharing it without a [channel](crate::ipc).
    ///
    /// # Safety
    /// The descriptor gives access to every tensor in the segment. It must not be used to write to
    /// bytes that a slice or view in this process refers to.
    pub unsafe fn get_descriptor(&self) -> BorrowedFd<'_> {
        self.0.get_memfd().expect("a shared segment has a memfd")
    }
}

// SAFETY: a new memfd is zeroed and mapped at a page boundary, and no other process has it.
unsafe impl Storage for Shared {
    type Segment = SharedSegment;

    fn allocate(&self, bytes: usize, _zeroed: bool) -> Result<SharedSegment> {
        map_unpooled::<SharedSegment>(bytes, self.0).map(SharedSegment::from_mapping)
    }

    #[inline]
    fn address(segment: &SharedSegment) -> Option<NonNull<u8>> {
        Some(segment.0.get_address())
    }
}

// SAFETY: `address` never returns `None`.
unsafe impl HostStorage for Shared {}

impl Poolable for Shared {
    fn regions(&self) -> Option<&dyn Regions<SharedSegment>> {
        Some(&MappedRegions)
    }
}

impl MappedSegment for SharedSegment {
    fn create_mapping(bytes: usize) -> std::io::Result<Mapping> {
        Mapping::new_shared(bytes)
    }

    fn from_mapping(mapping: Mapping) -> Self {
        Self(Box::new(mapping))
    }

    fn get_mapping(&self) -> &Mapping {
        &self.0
    }
}
