//! The vectorised data movement around the FFT kernels, written once for every instruction set.
//!
//! Every function called inside a `dispatch!` is `#[inline(always)]`: a function that is not inlined there is
//! compiled without the target features. Shuffle indices come from closures, which the compiler constant-folds.

pub(super) mod lanes;
pub(super) mod recombine;
pub(super) mod transpose;
pub(super) mod twiddle;

use fearless_simd::{Simd, SimdFloat, SimdFloatElement};

/// `f32` or `f64`.
pub(crate) trait Real: rustdct::DctNum + SimdFloatElement + bytemuck::Pod {
    /// A native-width vector of `Self`.
    type Vector<S: Simd>: SimdFloat<S, Element = Self, ByteVector = S::u8s>;

    fn cast_f64(value: f64) -> Self;
}

impl Real for f32 {
    type Vector<S: Simd> = S::f32s;

    #[inline(always)]
    fn cast_f64(value: f64) -> f32 {
        value as f32
    }
}

impl Real for f64 {
    type Vector<S: Simd> = S::f64s;

    #[inline(always)]
    fn cast_f64(value: f64) -> f64 {
        value
    }
}

/// Prefetches the cache line at `address`, which need not be valid.
#[inline(always)]
pub(super) fn prefetch_cache_line(address: *const u8) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch never faults, and SSE is part of x86-64.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T1 }>(address.cast());
    }
    #[cfg(target_arch = "aarch64")]
    // SAFETY: a prefetch never faults, and changes no register or memory.
    unsafe {
        std::arch::asm!("prfm pldl2keep, [{}]", in(reg) address, options(nostack, readonly, preserves_flags));
    }
    let _ = address;
}

/// Returns `stride`, but hides it from the optimiser. Otherwise the optimiser computes all multiples of `stride`
/// before a loop, and spills them, which takes longer than a short loop itself.
#[inline(always)]
pub(super) fn hide_stride(mut stride: isize) -> isize {
    #[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
    // SAFETY: the assembly is empty.
    unsafe {
        std::arch::asm!("/* {} */", inout(reg) stride, options(nomem, nostack, preserves_flags));
    }
    stride
}
