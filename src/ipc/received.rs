//! A tensor in the sender's memory.
#![allow(unsafe_code)]

use std::ptr::NonNull;
use std::sync::Arc;

use ndarray::{ArrayViewD, ArrayViewMutD, Dimension, IxDyn, ShapeBuilder, StrideShape};

use super::link::Link;
use super::message::{Handle, UNPOOLED};
use super::{Error, Result};
use crate::os::mapping::Mapping;
use crate::pool::get_fork_count;
use crate::{DType, Element};

/// A tensor received from the peer. Dropping it returns its block to the peer's pool.
#[derive(Debug)]
pub struct Received {
    handle: Handle,
    segment: Arc<Mapping>,
    /// Keeps the connection open. Otherwise the sender would detect a disconnect and reuse the block.
    link: Arc<Link>,
    fork_count: u64,
}

impl Received {
    /// `handle` must have passed `check_layout`. Fails if it is out of the bounds of `segment`.
    pub(super) fn new(handle: Handle, segment: Arc<Mapping>, link: Arc<Link>) -> Result<Self> {
        let Handle { offset, bytes, .. } = handle;
        if offset.checked_add(bytes).is_none_or(|end| end > segment.len()) {
            return Err(Error::bad_message(format!(
                "{bytes} bytes at offset {offset} are outside a segment of {} bytes",
                segment.len()
            )));
        }
        Ok(Self { handle, segment, link, fork_count: get_fork_count() })
    }

    /// Returns the element type.
    pub fn dtype(&self) -> DType {
        self.handle.dtype
    }

    /// Returns the length of each axis.
    pub fn shape(&self) -> &[usize] {
        self.handle.shape.slice()
    }

    /// Returns the stride of each axis, in elements.
    pub fn strides(&self) -> &[usize] {
        self.handle.strides.slice()
    }

    /// Returns an `ndarray` view. Fails with [`Error::WrongDType`] unless the element type is `T`.
    pub fn view<T: Element>(&self) -> Result<ArrayViewD<'_, T>> {
        // SAFETY: the elements are in the mapping, aligned, valid for any bits, and owned by `self`.
        let elements = unsafe { self.get_elements_ptr()?.as_ref() };
        ArrayViewD::from_shape(self.get_layout(), elements).map_err(Error::bad_message)
    }

    /// Returns a mutable `ndarray` view. Fails as [`view`](Self::view) does.
    pub fn view_mut<T: Element>(&mut self) -> Result<ArrayViewMutD<'_, T>> {
        // SAFETY: as in `view`, and `&mut self` excludes other access.
        let elements = unsafe { self.get_elements_ptr()?.as_mut() };
        ArrayViewMutD::from_shape(self.get_layout(), elements).map_err(Error::bad_message)
    }

    /// Returns the elements as a slice. Fails with [`Error::WrongDType`] unless their type is `T`,
    /// and with [`Error::NotContiguous`] unless they are in row-major order.
    pub fn as_slice<T: Element>(&self) -> Result<&[T]> {
        self.view()?.to_slice().ok_or(Error::NotContiguous)
    }

    /// Returns the elements as a mutable slice. Fails as [`as_slice`](Self::as_slice) does.
    pub fn as_slice_mut<T: Element>(&mut self) -> Result<&mut [T]> {
        self.view_mut()?.into_slice().ok_or(Error::NotContiguous)
    }

    fn get_layout(&self) -> StrideShape<IxDyn> {
        self.handle.shape.clone().strides(self.handle.strides.clone())
    }

    fn get_elements_ptr<T: Element>(&self) -> Result<NonNull<[T]>> {
        if T::DTYPE != self.dtype() {
            return Err(Error::WrongDType { holds: self.dtype(), asked: T::DTYPE });
        }
        // SAFETY: `new` checked the offset against the mapping's length.
        let start = unsafe { self.segment.get_address().add(self.handle.offset) };
        Ok(NonNull::slice_from_raw_parts(start.cast(), self.handle.bytes / size_of::<T>()))
    }
}

impl Drop for Received {
    fn drop(&mut self) {
        // A forked child must not return a block that its parent still holds.
        if self.handle.segment != UNPOOLED && self.fork_count == get_fork_count() {
            self.link.return_block(self.handle.slot);
        }
    }
}
