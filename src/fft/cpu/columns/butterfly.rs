//! The DFT of a few points, each of which is a vector with one line in each lane.

use fearless_simd::Simd;

use crate::fft::cpu::simd::lanes::LaneOps;
use crate::fft::cpu::simd::{Real, hide_stride, prefetch_cache_line};

/// A forward DFT. It loads every input before it stores any output.
pub(super) trait Butterfly {
    fn get_radix(planned_radix: usize) -> usize;

    fn run<S: Simd, T: Real>(ops: LaneOps<S, T>, operands: &mut impl Operands<S, T>);
}

/// The inputs and outputs of one butterfly. Indices are below its radix.
pub(super) trait Operands<S: Simd, T: Real> {
    fn load_point(&self, index: usize) -> T::Vector<S>;

    fn store_point(&mut self, index: usize, value: T::Vector<S>);

    /// Returns the radix and the table of a [`PrimeButterfly`](super::prime::PrimeButterfly).
    fn get_prime_table(&self) -> (usize, *const T) {
        unreachable!("only a column stage has a prime radix")
    }
}

/// The generated butterfly of `N` points.
pub(super) struct Radix<const N: usize>;

include!(concat!(env!("OUT_DIR"), "/butterflies.rs"));

/// The offsets of a butterfly's inputs: 0 for the first, and `origin + index · stride` for the others.
#[derive(Clone, Copy)]
pub(crate) struct InputOrder {
    origin: isize,
    stride: isize,
}

impl InputOrder {
    /// The inverse DFT is the forward DFT of the points in the order `0, radix − 1, radix − 2, …`.
    pub fn new(radix: usize, stride: isize, is_inverse: bool) -> Self {
        match is_inverse {
            true => Self { origin: radix as isize * stride, stride: -stride },
            false => Self { origin: 0, stride },
        }
    }

    /// Call this in each iteration of a loop: see [`hide_stride`].
    #[inline(always)]
    pub(super) fn hide_strides(self) -> Self {
        Self { origin: hide_stride(self.origin), stride: hide_stride(self.stride) }
    }

    #[inline(always)]
    pub(super) fn get_address(self, first: *const u8, index: usize) -> *const u8 {
        match index {
            0 => first,
            _ => first.wrapping_offset(self.origin).wrapping_offset(index as isize * self.stride),
        }
    }

    pub(super) fn get_forward_stride(self) -> isize {
        if self.origin == 0 { self.stride } else { -self.stride }
    }
}

/// Prefetches `count` cache lines that are `stride` bytes apart.
#[inline(always)]
pub(super) fn prefetch_points(mut address: *const u8, stride: isize, count: usize) {
    let stride = hide_stride(stride);
    for _ in 0..count {
        prefetch_cache_line(address);
        address = address.wrapping_offset(stride);
    }
}

/// Multiplies `value` by the factor at `entry`, which is from
/// [`to_broadcast_entry`](crate::fft::cpu::table::to_broadcast_entry).
///
/// # Safety
/// `entry` is valid for a read of three values.
#[inline(always)]
pub(super) unsafe fn mul_broadcast<S: Simd, T: Real>(
    ops: LaneOps<S, T>,
    value: T::Vector<S>,
    entry: *const T,
) -> T::Vector<S> {
    // SAFETY: guaranteed by the caller.
    let (sines, cos) = unsafe { (ops.broadcast_pair(entry), *entry.add(2)) };
    ops.add_product(ops.mul(ops.swap_parts(value), sines), ops.splat_scalar(cos), value)
}
