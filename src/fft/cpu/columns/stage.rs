//! The loop of one stage of butterflies on adjacent lines, with one line in each vector lane.

use fearless_simd::prelude::*;

use super::butterfly::{Butterfly, InputOrder, Operands, mul_broadcast, prefetch_points};
use crate::fft::cpu::simd::lanes::LaneOps;
use crate::fft::cpu::simd::{Real, hide_stride};

/// One level of a loop nest over butterflies. Strides are in bytes.
#[derive(Clone, Copy)]
pub(super) struct Loop {
    pub count: usize,
    pub input_stride: isize,
    pub output_stride: isize,
    pub twiddle_stride: usize,
}

#[derive(Clone, Copy)]
pub(super) struct StageArgs {
    pub radix: usize,
    /// The inner loop, then the outer one. Both counts are at least 1.
    pub loops: [Loop; 2],
    pub input_order: InputOrder,
    /// The bytes between the outputs of one butterfly.
    pub output_stride: isize,
    /// For each butterfly, a broadcast factor for each output. That of output 0 is real.
    pub twiddles: *const u8,
    /// The table of a [`PrimeButterfly`](super::prime::PrimeButterfly).
    pub roots: *const u8,
    /// Whether the prefetch follows the addresses of the output rather than those of the input.
    pub prefetches_output: bool,
}

/// Only [`run_stage`] constructs this, from valid addresses.
struct StageOperands<'a, S: Simd, T: Real, const HAS_TWIDDLES: bool> {
    ops: LaneOps<S, T>,
    args: &'a StageArgs,
    input: *const u8,
    input_order: InputOrder,
    output: *mut u8,
    output_stride: isize,
    twiddles: *const T,
}

impl<S: Simd, T: Real, const HAS_TWIDDLES: bool> Operands<S, T>
    for StageOperands<'_, S, T, HAS_TWIDDLES>
{
    #[inline(always)]
    fn load_point(&self, index: usize) -> T::Vector<S> {
        // SAFETY: the point is within the input.
        unsafe { self.ops.load_vector(self.input_order.get_address(self.input, index)) }
    }

    #[inline(always)]
    fn store_point(&mut self, index: usize, value: T::Vector<S>) {
        let ops = self.ops;
        // SAFETY: the point is within the output, and `twiddles` has an entry for it.
        unsafe {
            let value = match index {
                _ if !HAS_TWIDDLES => value,
                0 => ops.mul(value, ops.splat_scalar(*self.twiddles.add(2))),
                _ => mul_broadcast(ops, value, self.twiddles.add(3 * index)),
            };
            ops.store_vector(self.output.offset(index as isize * self.output_stride), value);
        }
    }

    #[inline(always)]
    fn get_prime_table(&self) -> (usize, *const T) {
        (self.args.radix, self.args.roots.cast())
    }
}

/// Unless `prefetch_offset` is 0, each access to the input or the output prefetches that many bytes ahead.
///
/// # Safety
/// `row_bytes` is a positive multiple of the vector size, and that many bytes are valid in each row of `input` and
/// `output` that `args` addresses. Each butterfly's outputs overlap the inputs of no other butterfly.
#[inline(always)]
pub(super) unsafe fn run_stage<S: Simd, T: Real, B: Butterfly, const HAS_TWIDDLES: bool>(
    simd: S,
    args: &StageArgs,
    [input, output]: [*mut u8; 2],
    row_bytes: usize,
    prefetch_offset: isize,
) {
    let ops = LaneOps::<S, T>::new(simd);
    let advance = |(input, output, twiddles): (*mut u8, *mut u8, *const u8), level: &Loop| {
        (
            input.wrapping_offset(level.input_stride),
            output.wrapping_offset(level.output_stride),
            twiddles.wrapping_add(level.twiddle_stride),
        )
    };
    let [inner, outer] = &args.loops;
    let mut outer_start = (input, output, args.twiddles);
    let mut start = outer_start;
    let (mut inner_count, mut outer_count, mut offset) = (inner.count, outer.count, 0);
    // One flat loop: a nest has a longer set-up, which dominates a short transform.
    loop {
        let (input, output) = (start.0.wrapping_add(offset), start.1.wrapping_add(offset));
        if prefetch_offset != 0 {
            let (address, stride) = match args.prefetches_output {
                true => (output, args.output_stride),
                false => (input, args.input_order.get_forward_stride()),
            };
            prefetch_points(
                address.wrapping_offset(prefetch_offset),
                stride,
                B::get_radix(args.radix),
            );
        }
        let mut operands = StageOperands::<S, T, HAS_TWIDDLES> {
            ops,
            args,
            input,
            input_order: args.input_order.hide_strides(),
            output,
            output_stride: hide_stride(args.output_stride),
            twiddles: start.2.cast(),
        };
        B::run(ops, &mut operands);
        offset += S::u8s::LEN;
        if offset < row_bytes {
            continue;
        }
        offset = 0;
        inner_count -= 1;
        if inner_count > 0 {
            start = advance(start, inner);
            continue;
        }
        outer_count -= 1;
        if outer_count == 0 {
            return;
        }
        outer_start = advance(outer_start, outer);
        (start, inner_count) = (outer_start, inner.count);
    }
}
