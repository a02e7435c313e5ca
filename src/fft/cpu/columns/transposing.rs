//! The loops between the two halves of a four-step FFT: twiddle factors, then a transpose in registers.

use fearless_simd::prelude::*;

use super::butterfly::{Butterfly, InputOrder, Operands, Radix, mul_broadcast, prefetch_points};
use crate::fft::cpu::kernel::Batch;
use crate::fft::cpu::simd::lanes::{LaneOps, MAX_LANE_COUNT};
use crate::fft::cpu::simd::{Real, hide_stride};

/// A butterfly on each column of a matrix that has one row per point of the butterfly.
#[derive(Clone, Copy)]
pub(crate) struct TransposingStageArgs {
    pub input_order: InputOrder,
    /// The size of a row, at least one vector. The last vector of a row may overlap the previous one.
    pub row_bytes: usize,
    /// For each vector of a row, a vector of factors for each output but the first.
    pub twiddles: *const u8,
    /// The factor of output 0. `twiddles` already include it.
    pub scale: f64,
    /// For each column, the offset of its outputs in the tile. They are padded to whole vectors, of which the last
    /// holds the last outputs, and so may repeat some of the previous vector.
    pub tile_offsets: *const u32,
    /// Only for [`run_register_line`]: the offsets of the rows of the result.
    pub output_order: InputOrder,
}

struct TransposingOperands<S: Simd, T: Real, const RADIX: usize> {
    ops: LaneOps<S, T>,
    input: *const u8,
    input_order: InputOrder,
    outputs: [T::Vector<S>; RADIX],
}

impl<S: Simd, T: Real, const RADIX: usize> Operands<S, T> for TransposingOperands<S, T, RADIX> {
    #[inline(always)]
    fn load_point(&self, index: usize) -> T::Vector<S> {
        // SAFETY: only `run_transposing_stage` constructs `self`, from valid addresses.
        unsafe { self.ops.load_vector(self.input_order.get_address(self.input, index)) }
    }

    #[inline(always)]
    fn store_point(&mut self, index: usize, value: T::Vector<S>) {
        self.outputs[index] = value;
    }
}

/// The butterfly on the columns of one transposed block, which is in registers.
struct BlockOperands<S: Simd, T: Real> {
    ops: LaneOps<S, T>,
    inputs: [T::Vector<S>; MAX_LANE_COUNT],
    output: *mut u8,
    output_order: InputOrder,
}

impl<S: Simd, T: Real> Operands<S, T> for BlockOperands<S, T> {
    #[inline(always)]
    fn load_point(&self, index: usize) -> T::Vector<S> {
        self.inputs[index]
    }

    #[inline(always)]
    fn store_point(&mut self, index: usize, value: T::Vector<S>) {
        // SAFETY: only `run_register_line` constructs `self`, from valid addresses.
        unsafe {
            self.ops
                .store_vector(self.output_order.get_address(self.output, index).cast_mut(), value)
        }
    }
}

/// Runs the butterfly on the vector of columns at `input`, applies `twiddles`, and passes each transposed block to
/// `consume_block`, with its index and its first output.
#[inline(always)]
unsafe fn transform_columns<S: Simd, T: Real, B: Butterfly, const RADIX: usize>(
    ops: LaneOps<S, T>,
    args: &TransposingStageArgs,
    [input, twiddles]: [*const u8; 2],
    prefetch_offset: isize,
    consume_block: impl Fn(usize, usize, [T::Vector<S>; MAX_LANE_COUNT]),
) {
    let (vector_bytes, lane_count) = (LaneOps::<S, T>::VECTOR_BYTES, LaneOps::<S, T>::LANE_COUNT);
    if prefetch_offset != 0 {
        prefetch_points(input.wrapping_offset(prefetch_offset), args.row_bytes as isize, RADIX);
    }
    let scale = ops.splat_scalar(T::cast_f64(args.scale));
    let input_order = args.input_order.hide_strides();
    let mut operands = TransposingOperands { ops, input, input_order, outputs: [scale; RADIX] };
    B::run(ops, &mut operands);
    let mut outputs = operands.outputs;
    // A loop over the blocks would not be unrolled, and would keep `outputs` in memory.
    macro_rules! transpose_blocks {
        ($($block:literal)*) => {$(
            if const { $block * LaneOps::<S, T>::LANE_COUNT < RADIX } {
                let start = ($block * lane_count).min(RADIX - lane_count);
                let mut rows = [scale; MAX_LANE_COUNT];
                for (lane, k) in (start..start + lane_count).enumerate() {
                    if k == 0 {
                        outputs[k] = ops.mul(outputs[k], scale);
                    } else if k >= $block * lane_count {
                        // SAFETY: the caller guarantees a vector of factors for each output but the first.
                        let twiddle = unsafe { ops.load_vector(twiddles.add((k - 1) * vector_bytes)) };
                        outputs[k] = ops.mul_complex(outputs[k], twiddle);
                    }
                    rows[lane] = outputs[k];
                }
                consume_block($block, start, ops.transpose_lanes(rows));
            }
        )*};
    }
    transpose_blocks!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15);
}

/// Unless `prefetch_offset` is 0, each access to `input` prefetches that many bytes ahead.
///
/// # Safety
/// `B` has `RADIX` points, at least one per lane. `input`, `tile` and the tables are valid as `args` describes them.
#[inline(always)]
pub(super) unsafe fn run_transposing_stage<S: Simd, T: Real, B: Butterfly, const RADIX: usize>(
    simd: S,
    args: &TransposingStageArgs,
    [input, tile]: [*mut u8; 2],
    prefetch_offset: isize,
) {
    let ops = LaneOps::<S, T>::new(simd);
    let (vector_bytes, lane_count) = (LaneOps::<S, T>::VECTOR_BYTES, LaneOps::<S, T>::LANE_COUNT);
    let last_offset = args.row_bytes - vector_bytes;
    let (mut offset, mut twiddles, tile_offsets) = (0, args.twiddles, args.tile_offsets);
    loop {
        // SAFETY: the tables have entries for this vector of the row, and `tile` has room at each offset.
        unsafe {
            let tile_offsets = tile_offsets.add(offset / (2 * size_of::<T>()));
            let mut offsets = [0; MAX_LANE_COUNT];
            offsets.as_mut_ptr().copy_from_nonoverlapping(tile_offsets, lane_count);
            transform_columns::<S, T, B, RADIX>(
                ops,
                args,
                [input.add(offset), twiddles],
                prefetch_offset,
                #[inline(always)]
                |block, _, columns| {
                    for lane in 0..lane_count {
                        ops.store_vector(
                            tile.add(offsets[lane] as usize + block * vector_bytes),
                            columns[lane],
                        );
                    }
                },
            );
        }
        if offset == last_offset {
            return;
        }
        offset = (offset + vector_bytes).min(last_offset);
        twiddles = twiddles.wrapping_add((RADIX - 1) * vector_bytes);
    }
}

/// Transforms whole lines of `RADIX` vectors, each of which stays in the registers.
///
/// # Safety
/// `B` has `RADIX` points, at least one per lane. The lines of `batch` and the twiddle factors are valid.
#[inline(always)]
pub(super) unsafe fn run_register_line<S: Simd, T: Real, B: Butterfly, const RADIX: usize>(
    simd: S,
    args: &TransposingStageArgs,
    batch: &Batch,
) {
    let ops = LaneOps::<S, T>::new(simd);
    for line in 0..batch.line_count {
        let (input, output) =
            (batch.input.get_line_ptr::<u8>(line), batch.output.get_line_ptr::<u8>(line));
        if batch.output.prefetch_offset != 0 {
            prefetch_points(
                output.wrapping_offset(batch.output.prefetch_offset),
                args.row_bytes as isize,
                RADIX,
            );
        }
        let output_order = args.output_order.hide_strides();
        // SAFETY: guaranteed by the caller. The first butterfly loads the whole line before anything is stored.
        unsafe {
            transform_columns::<S, T, B, RADIX>(
                ops,
                args,
                [input, args.twiddles],
                batch.input.prefetch_offset,
                #[inline(always)]
                |_, start, inputs| {
                    let operands = &mut BlockOperands {
                        ops,
                        inputs,
                        output: output.add(start * 2 * size_of::<T>()),
                        output_order,
                    };
                    if const { LaneOps::<S, T>::LANE_COUNT == 8 } {
                        Radix::<8>::run(ops, operands)
                    } else if const { LaneOps::<S, T>::LANE_COUNT == 4 } {
                        Radix::<4>::run(ops, operands)
                    } else if const { LaneOps::<S, T>::LANE_COUNT == 2 } {
                        Radix::<2>::run(ops, operands)
                    } else {
                        Radix::<1>::run(ops, operands)
                    }
                },
            );
        }
    }
}

/// Sets `output[column][row]` to `input[row][column] · fine[row][column] · coarse[row]`.
#[derive(Clone, Copy)]
pub(crate) struct TwiddledTransposeArgs {
    /// At least one per lane, like `column_count`.
    pub row_count: usize,
    pub column_count: usize,
    pub input: *const u8,
    pub fine: *const u8,
    /// The bytes between the rows of `input`, and of `fine`.
    pub input_pitch: usize,
    /// A broadcast factor for each row.
    pub coarse: *const u8,
    pub output: *mut u8,
    pub output_pitch: usize,
}

/// # Safety
/// The matrices are valid as `args` describes them, and `output` overlaps no other.
#[inline(always)]
pub(super) unsafe fn run_twiddled_transpose<S: Simd, T: Real>(
    simd: S,
    args: TwiddledTransposeArgs,
) {
    let ops = LaneOps::<S, T>::new(simd);
    let (lane_count, point_bytes) = (LaneOps::<S, T>::LANE_COUNT, 2 * size_of::<T>());
    // A partial last block is shifted back, so that it overlaps the previous block.
    let iter_block_starts = |count: usize| {
        (0..count.div_ceil(lane_count)).map(move |i| (i * lane_count).min(count - lane_count))
    };
    for column in iter_block_starts(args.column_count) {
        for row in iter_block_starts(args.row_count) {
            let input_pitch = hide_stride(args.input_pitch as isize) as usize;
            let output_pitch = hide_stride(args.output_pitch as isize);
            // SAFETY: the block is within `row_count` and `column_count`.
            unsafe {
                let mut rows = [ops.splat_scalar(T::zero()); MAX_LANE_COUNT];
                for (lane, value) in rows.iter_mut().enumerate().take(lane_count) {
                    let offset = (row + lane) * input_pitch + column * point_bytes;
                    let coarse = args.coarse.cast::<T>().add(3 * (row + lane));
                    let point = mul_broadcast(ops, ops.load_vector(args.input.add(offset)), coarse);
                    *value = ops.mul_complex(point, ops.load_vector(args.fine.add(offset)));
                }
                let output =
                    args.output.offset(column as isize * output_pitch).add(row * point_bytes);
                for (lane, &value) in ops.transpose_lanes(rows).iter().enumerate().take(lane_count)
                {
                    ops.store_vector(output.offset(lane as isize * output_pitch), value);
                }
            }
        }
    }
}
