//! Buffer allocation and release for each [`Variant`].
#![allow(unsafe_code)]

use std::ops::RangeInclusive;

use super::Variant;
use crate::fft::Spec;
use crate::os::mapping::advise_like_numpy;
use crate::storage::{InlineSegment, Storage};
use crate::{Inline, Pages, Pool, Result, Tensor};

/// The range of glibc's dynamic `mmap` threshold. Whether a freed block of such a size returns to
/// the kernel depends on the state of the heap. A larger block always does.
pub(super) const MMAP_THRESHOLD_BYTES: RangeInclusive<usize> = (128 << 10)..=(32 << 20);

/// Returns the size of the input buffer, and of the output buffer unless `spec` is in place.
pub(super) fn iter_buffer_bytes(spec: &Spec) -> impl Iterator<Item = usize> + use<> {
    [spec.input_bytes()].into_iter().chain((!spec.in_place).then(|| spec.output_bytes()))
}

/// Returns the pool's `max_idle` in MiB: the buffers of `spec`, with a margin for size classes and
/// huge pages. The default would evict the buffers of a job that uses most of the memory.
pub(super) fn compute_max_idle_mib(spec: &Spec) -> usize {
    let bytes: usize = iter_buffer_bytes(spec).sum();
    (bytes + bytes / 4).div_ceil(1 << 20) + 4
}

/// The remedies make the calls that [`code_examples`](super::code_examples) prints.
pub(super) enum BufferAllocator {
    Malloc,
    Numpy,
    Unpooled(Inline),
    Pooled(Pool),
    /// A stack of the buffers that earlier jobs released.
    Preallocated(Vec<Buffer>),
}

pub(super) enum Buffer {
    Raw(InlineSegment, usize),
    Tensor(Tensor<u8>),
}

impl BufferAllocator {
    pub fn new(variant: Variant, spec: &Spec) -> Self {
        match variant {
            Variant::Fresh | Variant::GlibcTunables => Self::Malloc,
            Variant::Numpy => Self::Numpy,
            Variant::InPlace => Self::Unpooled(Inline::default()),
            Variant::HugePages => Self::Unpooled(Inline::with_pages(Pages::Huge)),
            Variant::Pooled | Variant::PooledInPlace => {
                let max_idle = compute_max_idle_mib(spec) << 20;
                Self::Pooled(Pool::builder().max_idle(max_idle).pages(Pages::Huge).build())
            }
            Variant::Preallocated | Variant::PreallocatedInPlace => {
                Self::Preallocated(Vec::with_capacity(2))
            }
        }
    }

    /// Returns a buffer of `bytes` bytes. Buffers must be released in reverse order of acquisition.
    pub fn acquire_buffer(&mut self, bytes: usize) -> Result<Buffer> {
        match self {
            Self::Malloc => Buffer::allocate_unzeroed(bytes),
            Self::Numpy => {
                let mut buffer = Buffer::allocate_unzeroed(bytes)?;
                advise_like_numpy(buffer.as_bytes_mut());
                Ok(buffer)
            }
            Self::Unpooled(storage) => Tensor::zeros_in(&*storage, &[bytes]).map(Buffer::Tensor),
            Self::Pooled(pool) => pool.recycled(&[bytes]).map(Buffer::Tensor),
            Self::Preallocated(buffers) => {
                buffers.pop().map_or_else(|| Tensor::zeros(&[bytes]).map(Buffer::Tensor), Ok)
            }
        }
    }

    pub fn release_buffer(&mut self, buffer: Buffer) {
        if let Self::Preallocated(buffers) = self {
            buffers.push(buffer);
        }
    }
}

impl Buffer {
    /// Allocates with `malloc`. Zeroing would add an avoidable pass to the cost of fresh memory.
    fn allocate_unzeroed(bytes: usize) -> Result<Self> {
        let segment = Inline::default().allocate(bytes, false)?;
        let pointer =
            Inline::address(&segment).expect("an Inline segment has a host address").as_ptr();
        // SAFETY: the `asm!` block is empty. The compiler must assume that it writes through
        // `pointer`, so the current contents count as initialised.
        unsafe { std::arch::asm!("/* {0} */", in(reg) pointer, options(nostack, preserves_flags)) };
        Ok(Self::Raw(segment, bytes))
    }

    pub fn as_bytes_mut(&mut self) -> &mut [u8] {
        match self {
            // SAFETY: `segment` owns `bytes` bytes, which `allocate_unzeroed` initialised.
            Self::Raw(segment, bytes) => unsafe {
                std::slice::from_raw_parts_mut(
                    Inline::address(segment)
                        .expect("an Inline segment has a host address")
                        .as_ptr(),
                    *bytes,
                )
            },
            Self::Tensor(tensor) => tensor.as_slice_mut(),
        }
    }
}
