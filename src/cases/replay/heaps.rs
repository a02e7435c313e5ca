//! The [`Heap`] trait, and its implementations for pools and `malloc`-like allocators.
#![allow(unsafe_code)]

use std::ffi::c_void;
use std::marker::PhantomData;
use std::mem::MaybeUninit;
use std::ptr::NonNull;

use crate::measure::Fields;
use crate::os::mapping::advise_like_numpy;
use crate::storage::{HostStorage, Poolable};
use crate::{Error, Pool, Result, Tensor};

/// An allocator that a trace can be replayed on.
pub(super) trait Heap: 'static {
    /// Freed on drop.
    type Block: Send;

    fn allocate_block(&self, bytes: usize) -> Result<Self::Block>;

    /// Returns the contents of `block`.
    ///
    /// # Safety
    /// The caller must write only initialised values to the slice.
    unsafe fn as_uninit_bytes(block: &mut Self::Block) -> &mut [MaybeUninit<u8>];

    /// Returns the total requested size of `live_blocks`, and their total size after rounding.
    fn get_requested_and_usable_bytes(&self, live_blocks: &[Option<Self::Block>])
    -> (usize, usize);

    fn record_figures(&self, _: &mut Fields) {}
}

impl<S: HostStorage + Poolable> Heap for Pool<S> {
    type Block = Tensor<u8, S>;

    #[inline(always)]
    fn allocate_block(&self, bytes: usize) -> Result<Self::Block> {
        self.recycled(&[bytes])
    }

    #[inline]
    unsafe fn as_uninit_bytes(block: &mut Self::Block) -> &mut [MaybeUninit<u8>] {
        // SAFETY: `u8` and `MaybeUninit<u8>` have the same layout, and the caller writes only
        // initialised values.
        unsafe { &mut *(std::ptr::from_mut(block.as_slice_mut()) as *mut [MaybeUninit<u8>]) }
    }

    fn get_requested_and_usable_bytes(&self, _: &[Option<Self::Block>]) -> (usize, usize) {
        let stats = self.stats();
        (stats.requested, stats.reserved - stats.idle)
    }

    fn record_figures(&self, figures: &mut Fields) {
        let stats = self.stats();
        figures.set("hit_rate", stats.hits as f64 / (stats.hits + stats.misses) as f64);
        figures.set("peak_reserved_bytes", stats.peak);
    }
}

/// An allocator with the C `malloc` interface.
///
/// # Safety
/// The functions must belong to one allocator, and have the semantics of `malloc`, `free` and
/// `malloc_usable_size`.
pub(super) unsafe trait Malloc: 'static {
    const MALLOC: unsafe extern "C" fn(usize) -> *mut c_void;
    const FREE: unsafe extern "C" fn(*mut c_void);
    const USABLE_SIZE: unsafe extern "C" fn(*mut c_void) -> usize;
    /// Whether large blocks are advised to use huge pages.
    const IS_NUMPY: bool = false;
}

pub(super) struct System;

// SAFETY: all three functions are libc's.
unsafe impl Malloc for System {
    const MALLOC: unsafe extern "C" fn(usize) -> *mut c_void = libc::malloc;
    const FREE: unsafe extern "C" fn(*mut c_void) = libc::free;
    const USABLE_SIZE: unsafe extern "C" fn(*mut c_void) -> usize = libc::malloc_usable_size;
}

pub(super) struct Numpy;

// SAFETY: the functions are those of `System`.
unsafe impl Malloc for Numpy {
    const MALLOC: unsafe extern "C" fn(usize) -> *mut c_void = System::MALLOC;
    const FREE: unsafe extern "C" fn(*mut c_void) = System::FREE;
    const USABLE_SIZE: unsafe extern "C" fn(*mut c_void) -> usize = System::USABLE_SIZE;
    const IS_NUMPY: bool = true;
}

pub(super) struct Mimalloc;

unsafe extern "C" {
    // `libmimalloc_sys` declares this only under a feature that adds a dependency.
    fn mi_usable_size(block: *mut c_void) -> usize;
}

// SAFETY: all three functions are mimalloc's equivalents of libc's.
unsafe impl Malloc for Mimalloc {
    const MALLOC: unsafe extern "C" fn(usize) -> *mut c_void = libmimalloc_sys::mi_malloc;
    const FREE: unsafe extern "C" fn(*mut c_void) = libmimalloc_sys::mi_free;
    const USABLE_SIZE: unsafe extern "C" fn(*mut c_void) -> usize = mi_usable_size;
}

pub(super) struct Allocation<M: Malloc>(NonNull<[MaybeUninit<u8>]>, PhantomData<M>);

// SAFETY: the allocation owns its bytes, and `M::FREE` may be called on any thread.
unsafe impl<M: Malloc> Send for Allocation<M> {}

impl<M: Malloc> Drop for Allocation<M> {
    fn drop(&mut self) {
        // SAFETY: the pointer was returned by `M::MALLOC`, and is not used again.
        unsafe { M::FREE(self.0.as_ptr().cast()) }
    }
}

impl<M: Malloc> Heap for M {
    type Block = Allocation<M>;

    #[inline(always)]
    fn allocate_block(&self, bytes: usize) -> Result<Self::Block> {
        // SAFETY: `M::MALLOC` accepts any size.
        let pointer = NonNull::new(unsafe { M::MALLOC(bytes.max(1)) });
        let pointer = pointer.ok_or(Error::OutOfMemory { requested: bytes })?;
        let mut block =
            Allocation(NonNull::slice_from_raw_parts(pointer.cast(), bytes), PhantomData);
        if M::IS_NUMPY {
            // SAFETY: nothing is written.
            advise_like_numpy(unsafe { Self::as_uninit_bytes(&mut block) });
        }
        Ok(block)
    }

    #[inline]
    unsafe fn as_uninit_bytes(block: &mut Self::Block) -> &mut [MaybeUninit<u8>] {
        // SAFETY: the block owns these bytes.
        unsafe { block.0.as_mut() }
    }

    fn get_requested_and_usable_bytes(
        &self,
        live_blocks: &[Option<Self::Block>],
    ) -> (usize, usize) {
        live_blocks.iter().flatten().fold((0, 0), |(requested, usable), block| {
            // SAFETY: `block` is live, and was returned by `M::MALLOC`.
            let usable_size = unsafe { M::USABLE_SIZE(block.0.as_ptr().cast()) };
            (requested + block.0.len(), usable + usable_size)
        })
    }
}
