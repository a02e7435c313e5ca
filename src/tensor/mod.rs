//! Typed, shaped, contiguous memory.
#![allow(unsafe_code)]

mod create;
mod dtype;
mod fill;
mod memory;
#[cfg(feature = "named")]
mod named;
pub(crate) mod shape;

use std::fmt;
use std::marker::PhantomData;
use std::ptr::NonNull;

pub use dtype::{DType, Element, UnknownDType};
pub use fill::fill;
use ndarray::{ArrayViewD, ArrayViewMutD};

use self::memory::BackingMemory;
use self::shape::Shape;
use crate::pool::Lease;
use crate::storage::{Error, HostStorage, Inline, Result, Storage};

/// A row-major array of `T` in storage `S`, aligned to 64 bytes. It is allocated from a
/// [`Pool`](crate::Pool), or directly from its storage:
///
/// ```
/// use memtax::Tensor;
///
/// let mut image = Tensor::<f32>::zeros(&[2, 3])?;
/// image.view_mut()[[1, 2]] = 7.0;
/// assert_eq!(image.as_slice(), [0.0, 0.0, 0.0, 0.0, 0.0, 7.0]);
/// # Ok::<(), memtax::Error>(())
/// ```
///
/// The shape `[]` is a scalar, and a shape with a dimension of 0 is empty.
pub struct Tensor<T: Element, S: Storage = Inline> {
    /// `len` initialised elements that `memory` owns; `None` on a device.
    address: Option<NonNull<u8>>,
    len: usize,
    shape: Shape,
    memory: BackingMemory<S>,
    element: PhantomData<T>,
}

// SAFETY: `address` points into `memory`, which the tensor owns and which is `Send` and `Sync`.
unsafe impl<T: Element, S: Storage> Send for Tensor<T, S> {}
// SAFETY: as for `Send`; writing takes `&mut self`.
unsafe impl<T: Element, S: Storage> Sync for Tensor<T, S> {}

impl<T: Element, S: Storage> Tensor<T, S> {
    /// Returns the length of each axis.
    #[inline]
    pub fn shape(&self) -> &[usize] {
        self.shape.as_slice()
    }

    /// Returns the number of elements.
    #[inline]
    pub fn len(&self) -> usize {
        self.len
    }

    /// Returns whether some axis has length 0.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Returns the total size of the elements in bytes.
    #[inline]
    pub fn byte_len(&self) -> usize {
        self.len * size_of::<T>()
    }

    /// Returns the element type.
    pub fn dtype(&self) -> DType {
        T::DTYPE
    }

    /// Changes the shape to `shape` without moving elements. Fails with [`Error::ShapeMismatch`] if
    /// the element count differs, or with [`Error::ShapeOverflow`].
    ///
    /// ```
    /// let mut samples = memtax::Tensor::<f32>::zeros(&[6])?;
    /// samples.reshape(&[2, 3])?;
    /// assert!(samples.reshape(&[2, 4]).is_err());
    /// assert_eq!(samples.shape(), [2, 3]);
    /// # Ok::<(), memtax::Error>(())
    /// ```
    pub fn reshape(&mut self, shape: &[usize]) -> Result<()> {
        if shape::compute_byte_len(shape, size_of::<T>())? != self.byte_len() {
            return Err(Error::ShapeMismatch { shape: shape.to_vec(), len: self.len });
        }
        self.shape = Shape::new(shape);
        Ok(())
    }

    /// Returns the segment that contains the tensor, and the tensor's byte offset in it. The offset
    /// is 0 unless a pool allocated the tensor from a [region](crate::storage::Regions).
    pub fn segment(&self) -> (&S::Segment, usize) {
        self.memory.get_segment_offset()
    }

    pub(crate) fn get_lease(&self) -> Option<&Lease<S>> {
        self.memory.get_lease()
    }

    pub(crate) fn into_lease(self) -> Option<Lease<S>> {
        self.memory.into_lease()
    }
}

impl<T: Element, S: HostStorage> Tensor<T, S> {
    #[inline(always)]
    fn get_elements_ptr(&self) -> NonNull<[T]> {
        // SAFETY: a host storage always has an address.
        NonNull::slice_from_raw_parts(unsafe { self.address.unwrap_unchecked() }.cast(), self.len)
    }

    /// Returns the elements as a slice, in row-major order.
    #[inline]
    pub fn as_slice(&self) -> &[T] {
        // SAFETY: the tensor owns these aligned, initialised elements.
        unsafe { self.get_elements_ptr().as_ref() }
    }

    /// Returns the elements as a mutable slice, in row-major order.
    #[inline]
    pub fn as_slice_mut(&mut self) -> &mut [T] {
        // SAFETY: as in `as_slice`, and `&mut self` excludes other access.
        unsafe { self.get_elements_ptr().as_mut() }
    }

    /// Returns an `ndarray` view.
    pub fn view(&self) -> ArrayViewD<'_, T> {
        ArrayViewD::from_shape(self.shape(), self.as_slice())
            .expect("the shape was checked at creation")
    }

    /// Returns a mutable `ndarray` view.
    pub fn view_mut(&mut self) -> ArrayViewMutD<'_, T> {
        let shape = ndarray::IxDyn(self.shape());
        ArrayViewMutD::from_shape(shape, self.as_slice_mut())
            .expect("the shape was checked at creation")
    }
}

impl<T: Element, S: Storage> fmt::Debug for Tensor<T, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_pooled = self.get_lease().is_some();
        f.debug_struct("Tensor")
            .field("dtype", &T::DTYPE)
            .field("shape", &self.shape())
            .field("pooled", &is_pooled)
            .finish()
    }
}
