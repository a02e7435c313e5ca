//! One interface for the pools and for the `malloc` of each peer.
#![allow(unsafe_code)]

use std::ffi::c_void;
use std::ptr::NonNull;

use memtax::storage::{HostStorage, Poolable};
use memtax::{Pool, Tensor};

const TCMALLOC_FILE: &str = "libtcmalloc_minimal.so.4";

/// # Safety
/// A block must own the requested bytes at `get_address`, until it is dropped.
pub unsafe trait Allocator: 'static {
    type Block: Send + 'static;

    fn allocate_block(&self, bytes: usize) -> Self::Block;

    fn get_address(block: &mut Self::Block) -> *mut u8;
}

// SAFETY: a tensor owns its elements.
unsafe impl<S: HostStorage + Poolable> Allocator for Pool<S> {
    type Block = Tensor<u8, S>;

    #[inline(always)]
    fn allocate_block(&self, bytes: usize) -> Self::Block {
        self.recycled(&[bytes]).unwrap()
    }

    #[inline(always)]
    fn get_address(block: &mut Self::Block) -> *mut u8 {
        block.as_slice_mut().as_mut_ptr()
    }
}

type FreeFunction = unsafe extern "C" fn(*mut c_void);

/// The `malloc` and `free` of one library.
#[derive(Clone, Copy)]
pub struct Malloc {
    malloc: unsafe extern "C" fn(usize) -> *mut c_void,
    free: FreeFunction,
}

impl Malloc {
    pub const MIMALLOC: Self =
        Self { malloc: libmimalloc_sys::mi_malloc, free: libmimalloc_sys::mi_free };

    /// Loads tcmalloc for the rest of the process. It does not replace the process's `malloc`.
    pub fn load_tcmalloc() -> Result<Self, libloading::Error> {
        // SAFETY: the library's initialiser has no precondition, it is never unloaded, and these are
        // the signatures in gperftools/tcmalloc.h.
        unsafe {
            let library = Box::leak(Box::new(libloading::Library::new(TCMALLOC_FILE)?));
            Ok(Self { malloc: *library.get("tc_malloc")?, free: *library.get("tc_free")? })
        }
    }
}

pub struct Allocation(NonNull<c_void>, FreeFunction);

// SAFETY: the allocation owns its bytes, and any thread may free them.
unsafe impl Send for Allocation {}

impl Drop for Allocation {
    #[inline(always)]
    fn drop(&mut self) {
        // SAFETY: the pointer came from the `malloc` that belongs to this `free`.
        unsafe { (self.1)(self.0.as_ptr()) }
    }
}

// SAFETY: `malloc` returns the requested bytes, or null.
unsafe impl Allocator for Malloc {
    type Block = Allocation;

    #[inline(always)]
    fn allocate_block(&self, bytes: usize) -> Allocation {
        // SAFETY: `malloc` accepts any size.
        Allocation(NonNull::new(unsafe { (self.malloc)(bytes) }).expect("out of memory"), self.free)
    }

    #[inline(always)]
    fn get_address(block: &mut Allocation) -> *mut u8 {
        block.0.as_ptr().cast()
    }
}
