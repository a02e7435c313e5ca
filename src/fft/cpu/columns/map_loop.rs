//! The vectorised loop that applies a [sparse map](super::sparse_map).

use fearless_simd::prelude::*;

use crate::fft::cpu::simd::lanes::LaneOps;
use crate::fft::cpu::simd::{Real, prefetch_cache_line};

/// The number of blocks that are applied to every group before the next chunk, whose input is prefetched meanwhile.
pub(super) const BLOCKS_PER_CHUNK: usize = 16;

/// The offset of an interleaved input's imaginary part that must not be used, since it may be NaN.
pub(super) const ABSENT_PART: isize = isize::MIN;

/// The input or the output of a map.
#[derive(Clone, Copy)]
pub(super) struct MapOperand {
    pub base: *mut u8,
    /// The bytes between consecutive groups in a row.
    pub group_stride: usize,
    /// The byte offset of the last group, which may overlap the previous one.
    pub last_group_offset: usize,
}

impl MapOperand {
    #[inline(always)]
    fn get_address(self, group: usize, offset: isize) -> *mut u8 {
        let group_offset = (group * self.group_stride).min(self.last_group_offset);
        self.base.wrapping_add(group_offset).wrapping_offset(offset)
    }
}

#[derive(Clone, Copy)]
pub(super) struct MapArgs {
    pub block_count: usize,
    pub group_count: usize,
    /// For `block_count + BLOCKS_PER_CHUNK` blocks, the offsets of the inputs and then of the outputs.
    pub offsets: *const isize,
    /// For each block, a matrix indexed by output, then by input.
    pub weights: *const u8,
    pub input: MapOperand,
    pub output: MapOperand,
    pub prefetch: bool,
}

/// # Safety
/// The addresses in `args` are valid for blocks of `N` values. `INTERLEAVED_IN` and `INTERLEAVED_OUT` match the
/// formats of `args.input` and `args.output`.
#[inline(always)]
pub(super) unsafe fn run_map<
    S: Simd,
    T: Real,
    const N: usize,
    const INTERLEAVED_IN: bool,
    const INTERLEAVED_OUT: bool,
>(
    simd: S,
    args: MapArgs,
) {
    let ops = LaneOps::<S, T>::new(simd);
    let MapArgs { input, output, .. } = args;
    let offsets = args.offsets.cast::<[[isize; N]; 2]>();
    let weights = args.weights.cast::<[[T; N]; N]>();
    let mut chunk_start = 0;
    while chunk_start < args.block_count {
        for group in 0..args.group_count {
            for block in chunk_start..args.block_count.min(chunk_start + BLOCKS_PER_CHUNK) {
                // SAFETY: the tables have an entry for each block, and the caller guarantees valid addresses.
                unsafe {
                    let [input_offsets, output_offsets] = &*offsets.add(block);
                    let weights = &*weights.add(block);
                    let mut values = [ops.splat_scalar(T::zero()); N];
                    for i in (0..N / 2).map(|i| 2 * i) {
                        let a = input.get_address(group, input_offsets[i]);
                        let b = input.get_address(group, input_offsets[i + 1]);
                        [values[i], values[i + 1]] = if INTERLEAVED_IN {
                            let [a, b] = ops.load_pair(a);
                            let [re, im] = ops.deinterleave_parts(a, b);
                            [re, if input_offsets[i + 1] == ABSENT_PART { re } else { im }]
                        } else {
                            [ops.load_vector(a), ops.load_vector(b)]
                        };
                    }
                    if args.prefetch {
                        let next_offsets = &(*offsets.add(block + BLOCKS_PER_CHUNK))[0];
                        for (i, &offset) in next_offsets.iter().enumerate() {
                            let half = if INTERLEAVED_IN { i % 2 * S::u8s::LEN } else { 0 };
                            prefetch_cache_line(
                                input.get_address(group, offset).wrapping_add(half),
                            );
                        }
                    }
                    let mut sums = values;
                    for (sum, weights) in sums.iter_mut().zip(weights) {
                        *sum = ops.mul(ops.splat_scalar(weights[0]), values[0]);
                        for i in 1..N {
                            *sum = ops.add_product(*sum, ops.splat_scalar(weights[i]), values[i]);
                        }
                    }
                    for i in (0..N / 2).map(|i| 2 * i) {
                        let a = output.get_address(group, output_offsets[i]);
                        let b = output.get_address(group, output_offsets[i + 1]);
                        if INTERLEAVED_OUT {
                            ops.store_pair(a, ops.interleave_parts(sums[i], sums[i + 1]));
                        } else {
                            ops.store_vector(a, sums[i]);
                            ops.store_vector(b, sums[i + 1]);
                        }
                    }
                }
            }
        }
        chunk_start += BLOCKS_PER_CHUNK;
    }
}
