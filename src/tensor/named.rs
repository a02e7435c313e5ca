//! Tensors that other programs open by name.
#![allow(unsafe_code)]

use super::create::pad_to_cache_lines;
use super::{BackingMemory, Element, Tensor, shape};
use crate::storage::{Named, NamedSegment, Result, Storage, check_capacity};

impl<T: Element> Tensor<T, Named> {
    /// Creates a zeroed tensor of `shape` in a new segment called `name`. Fails with
    /// [`Error::Name`](crate::Error::Name) if `name` is invalid or exists, and with
    /// [`Error::SharedMemoryFull`](crate::Error::SharedMemoryFull) if `/dev/shm` is too small.
    ///
    /// # Safety
    /// As for [`name`](Self::name).
    pub unsafe fn create(name: &str, shape: &[usize]) -> Result<Self> {
        let bytes = shape::compute_byte_len(shape, size_of::<T>())?;
        check_capacity(&Named, bytes)?;
        let segment = NamedSegment::create_zeroed(Some(name), pad_to_cache_lines(bytes))?;
        // SAFETY: a new segment is zeroed.
        Ok(unsafe {
            Self::new(Named::address(&segment), bytes, shape, BackingMemory::from_segment(segment))
        })
    }

    /// Maps the start of the existing segment `name` as a tensor of `shape`. Dropping the tensor
    /// does not unlink the name. Fails with [`Error::Name`](crate::Error::Name) if the segment is
    /// missing or too short.
    ///
    /// # Safety
    /// As for [`name`](Self::name).
    pub unsafe fn open(name: &str, shape: &[usize]) -> Result<Self> {
        let bytes = shape::compute_byte_len(shape, size_of::<T>())?;
        let segment = NamedSegment::open(name, bytes)?;
        // SAFETY: `open` checked the length, and a file's bytes are initialised.
        Ok(unsafe {
            Self::new(Named::address(&segment), bytes, shape, BackingMemory::from_segment(segment))
        })
    }

    /// Publishes and returns the name under which other programs can open the tensor, without a
    /// leading slash. The segment may be up to 64 bytes longer than the elements.
    ///
    /// # Safety
    /// Other users of the segment must not shrink it, must not write to it while a slice or view of
    /// this tensor exists, and must not read it while a mutable one does.
    pub unsafe fn name(&self) -> &str {
        self.segment().0.publish_name()
    }
}
