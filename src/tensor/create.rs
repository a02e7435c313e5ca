//! Tensor constructors, with and without a pool.
//!
//! Memory is allocated in whole cache lines, so that the first fill has no tail to handle.
#![allow(unsafe_code)]

use std::marker::PhantomData;
use std::mem::MaybeUninit;
use std::ptr::NonNull;

use ndarray::{ArrayView, Dimension};

use super::fill::{self, CacheLine};
use super::shape::{self, Shape};
use super::{BackingMemory, Element, Tensor};
use crate::pool::Pool;
use crate::storage::{ALIGNMENT, HostStorage, Poolable, Result, Storage, check_capacity};

impl<T: Element, S: Storage + Default> Tensor<T, S> {
    /// Allocates an unpooled, zeroed tensor of `shape`. Fails as [`zeros_in`](Self::zeros_in) does.
    #[inline(always)]
    pub fn zeros(shape: &[usize]) -> Result<Self> {
        Self::zeros_in(&S::default(), shape)
    }

    /// Allocates an unpooled tensor of `shape`, filled with `value`. Fails as
    /// [`zeros_in`](Self::zeros_in) does.
    #[inline(always)]
    pub fn full(shape: &[usize], value: T) -> Result<Self> {
        Self::full_in(&S::default(), shape, value)
    }
}

impl<T: Element, S: HostStorage + Default> Tensor<T, S> {
    /// Allocates an unpooled, row-major copy of `view`, which may have any strides. Fails as
    /// [`zeros_in`](Self::zeros_in) does.
    pub fn from_view<D: Dimension>(view: ArrayView<'_, T, D>) -> Result<Self> {
        Self::zeros(view.shape()).map(|tensor| tensor.with_elements_from(view))
    }
}

impl<T: Element, S: HostStorage> Tensor<T, S> {
    /// Sets every element to `value`.
    #[inline]
    pub fn fill(&mut self, value: T) {
        match self.memory.get_lease() {
            // SAFETY: a block is aligned, and its size is a multiple of the cache line.
            Some(_) => unsafe {
                fill_lines(self.get_elements_ptr().cast(), self.byte_len(), value, true)
            },
            // A segment opened by name may hold another program's data after the last element.
            None => fill::fill(self.as_slice_mut(), value),
        }
    }

    fn with_elements_from<D: Dimension>(mut self, view: ArrayView<'_, T, D>) -> Self {
        match view.as_slice() {
            Some(elements) => self.as_slice_mut().copy_from_slice(elements),
            // Converts to the static rank `D`, for which ndarray's loops are much faster.
            None => self
                .view_mut()
                .into_dimensionality::<D>()
                .expect("the ranks are equal")
                .assign(&view),
        }
        self
    }
}

impl<T: Element, S: Storage> Tensor<T, S> {
    /// Allocates an unpooled, zeroed tensor of `shape` in `storage`. Fails with
    /// [`ShapeOverflow`](crate::Error::ShapeOverflow), with [`TooLarge`](crate::Error::TooLarge)
    /// above the storage's capacity, or with the storage's allocation error.
    #[inline(always)]
    pub fn zeros_in(storage: &S, shape: &[usize]) -> Result<Self> {
        let bytes = shape::compute_byte_len(shape, size_of::<T>())?;
        check_capacity(storage, bytes)?;
        let segment = storage.allocate(pad_to_cache_lines(bytes), true)?;
        // SAFETY: the segment is long enough, and zeroed.
        Ok(unsafe {
            Self::new(S::address(&segment), bytes, shape, BackingMemory::from_segment(segment))
        })
    }

    /// Allocates an unpooled tensor of `shape` in `storage`, filled with `value`. Fails as
    /// [`zeros_in`](Self::zeros_in) does.
    #[inline(always)]
    pub fn full_in(storage: &S, shape: &[usize], value: T) -> Result<Self> {
        let bytes = shape::compute_byte_len(shape, size_of::<T>())?;
        check_capacity(storage, bytes)?;
        let segment = storage.allocate(pad_to_cache_lines(bytes), false)?;
        let address = S::address(&segment);
        match address {
            // SAFETY: the segment is new, aligned and padded.
            Some(address) => unsafe { fill_lines(address, bytes, value, false) },
            // SAFETY: as above.
            None => unsafe {
                storage.fill(&segment, pad_to_cache_lines(bytes), fill::make_pattern(value))
            }?,
        }
        // SAFETY: the segment is long enough, and was just filled.
        Ok(unsafe { Self::new(address, bytes, shape, BackingMemory::from_segment(segment)) })
    }

    /// # Safety
    /// `memory` must hold `bytes` initialised bytes at `address`, and `bytes` must be the size of
    /// `shape`.
    #[inline(always)]
    pub(super) unsafe fn new(
        address: Option<NonNull<u8>>,
        bytes: usize,
        shape: &[usize],
        memory: BackingMemory<S>,
    ) -> Self {
        Self {
            address,
            len: bytes / size_of::<T>(),
            shape: Shape::new(shape),
            memory,
            element: PhantomData,
        }
    }
}

impl<S: Poolable> Pool<S> {
    /// Allocates a zeroed tensor of `shape`. New memory is already zero, and is not written. Fails
    /// with [`LimitExceeded`](crate::Error::LimitExceeded) at the pool's limit, or as
    /// [`Tensor::zeros_in`] does.
    #[inline(always)]
    pub fn zeros<T: Element>(&self, shape: &[usize]) -> Result<Tensor<T, S>> {
        self.allocate_tensor(shape, |bytes, dirty_bytes| {
            Some((bytes.min(dirty_bytes), T::zeroed()))
        })
    }

    /// Allocates a tensor of `shape`, filled with `value`. Fails as [`zeros`](Self::zeros) does.
    #[inline(always)]
    pub fn full<T: Element>(&self, shape: &[usize], value: T) -> Result<Tensor<T, S>> {
        self.allocate_tensor(shape, |bytes, _| Some((bytes, value)))
    }

    /// Allocates an unfilled tensor of `shape`, for a caller that overwrites all of it. It may
    /// expose the contents of earlier tensors of this pool, but never memory from outside the pool.
    /// Fails as [`zeros`](Self::zeros) does.
    #[inline(always)]
    pub fn recycled<T: Element>(&self, shape: &[usize]) -> Result<Tensor<T, S>> {
        self.allocate_tensor(shape, |_, _| None)
    }

    /// Allocates a row-major copy of `view`, which may have any strides. Fails as
    /// [`zeros`](Self::zeros) does.
    pub fn from_view<T: Element, D: Dimension>(
        &self,
        view: ArrayView<'_, T, D>,
    ) -> Result<Tensor<T, S>>
    where
        S: HostStorage,
    {
        self.recycled(view.shape()).map(|tensor| tensor.with_elements_from(view))
    }

    /// `choose_fill` takes the tensor's byte size and the length of the block's possibly non-zero
    /// prefix, and returns the number of bytes to fill and the value.
    #[inline(always)]
    fn allocate_tensor<T: Element>(
        &self,
        shape: &[usize],
        choose_fill: impl FnOnce(usize, usize) -> Option<(usize, T)>,
    ) -> Result<Tensor<T, S>> {
        let bytes = shape::compute_byte_len(shape, size_of::<T>())?;
        let (lease, dirty_bytes) = self.lease_block(bytes)?;
        let address = lease.get_address();
        match (choose_fill(bytes, dirty_bytes), address) {
            // SAFETY: the lease owns the block, which is aligned and consists of whole cache lines.
            (Some((fill_bytes, value)), Some(address)) => unsafe {
                fill_lines(address, fill_bytes, value, dirty_bytes > fill_bytes / 2)
            },
            (Some((fill_bytes @ 1.., value)), None) => {
                // SAFETY: as above, and without an address a block is a whole segment.
                unsafe {
                    self.storage().fill(
                        lease.get_segment_offset().0,
                        pad_to_cache_lines(fill_bytes),
                        fill::make_pattern(value),
                    )
                }?;
            }
            _ => {}
        }
        // SAFETY: a pool's blocks are long enough, and initialised.
        Ok(unsafe { Tensor::new(address, bytes, shape, BackingMemory::from_lease(lease)) })
    }
}

/// Rounds `bytes` up to a non-zero multiple of the cache line size.
#[inline(always)]
pub(super) fn pad_to_cache_lines(bytes: usize) -> usize {
    bytes.max(1).next_multiple_of(ALIGNMENT)
}

/// # Safety
/// The caller must own `bytes` bytes, rounded up to whole lines, at the aligned `address`.
#[inline(always)]
unsafe fn fill_lines<T: Element>(address: NonNull<u8>, bytes: usize, value: T, is_reused: bool) {
    let lines = NonNull::slice_from_raw_parts(
        address.cast::<MaybeUninit<CacheLine>>(),
        bytes.div_ceil(ALIGNMENT),
    );
    // SAFETY: the caller guarantees exclusive access to these aligned lines.
    fill::write_lines(unsafe { { lines }.as_mut() }, fill::make_pattern(value), is_reused);
}
