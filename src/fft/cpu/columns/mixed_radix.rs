//! A mixed-radix FFT of adjacent lines.
//!
//! The stages decimate in frequency. The first reads the input and writes the *tile*, which is scratch memory. The
//! others update the tile in place, except that the last writes the output. The tile has one dimension, or *digit*,
//! per stage: stage `s` replaces digit `s` of the input index by digit `s` of the output index.

use super::butterfly::InputOrder;
use super::calls::{Call, INPUT, OUTPUT, Stage, TILE, push_block_calls};
use super::chain::FftChain;
use super::convolution::plan_convolution;
use super::sparse_map::{RowFormat, RowLayout};
use super::stage::{Loop, StageArgs};
use super::{ColumnTransform, Factorization, Factorizer, TileConfig, prime};
use crate::fft::cpu::kernel::LineSpec;
use crate::fft::cpu::table::{Roots, Table, to_broadcast_entry};
use crate::fft::factors::{MAX_RADIX, is_smooth};

pub(crate) struct MixedRadix {
    calls: Vec<Call>,
    /// For a transform of one stage: the calls that pass through the tile, because the last group overlaps another.
    overlap_calls: Vec<Call>,
    convolution: Option<FftChain>,
    /// `calls` point into these.
    _tables: Vec<Table>,
    /// The length and the stride in bytes of each digit of the tile.
    digits: Vec<(usize, usize)>,
    point_bytes: usize,
    /// The size of one point of a group, a power of two.
    group_bytes: usize,
    tile_bytes: usize,
    prefetch_offsets: [isize; 2],
}

// SAFETY: the pointers in the calls address only this plan's immutable tables.
unsafe impl Send for MixedRadix {}
// SAFETY: as for `Send`.
unsafe impl Sync for MixedRadix {}

impl MixedRadix {
    /// `strides` are the bytes between the rows of the input and of the output. Without an input stride, the
    /// caller writes the input to the tile, at [`Self::list_tile_offsets`].
    pub fn new(
        line_spec: LineSpec,
        factorization: &Factorization,
        config: TileConfig,
        (input_stride, output_stride): (Option<isize>, isize),
    ) -> Self {
        let (len, target) = (factorization.len, config.target);
        let mut radices = factorization.radices.clone();
        let row_strides = [input_stride, Some(output_stride)];
        let may_conflict = row_strides
            .iter()
            .flatten()
            .any(|stride| (stride.unsigned_abs() * len).is_multiple_of(1 << 15));
        if may_conflict && is_smooth(len, MAX_RADIX) {
            radices = Factorizer::new(target.max_radix).order_radices(len, row_strides);
        }
        let convolved_len = len / radices.iter().product::<usize>();
        radices.extend(factorization.convolution.as_ref().map(|_| convolved_len));
        let mut digits = vec![(0, 0); radices.len()];
        let mut tile_bytes = config.row_bytes();
        for (digit, &radix) in digits.iter_mut().zip(&radices).rev() {
            // A stride that is a multiple of 1 KiB would map all points to a few cache sets.
            *digit = (radix, tile_bytes + if tile_bytes.is_multiple_of(1024) { 64 } else { 0 });
            tile_bytes = radix * digit.1;
        }

        let mut tables = Vec::new();
        let mut keep_table = |table: Table| {
            tables.push(table);
            tables[tables.len() - 1].as_ptr()
        };
        let is_inverse = line_spec.is_inverse();
        let mut plan_stage = |index: usize, source: usize, destination: usize| {
            let radix = radices[index];
            let count_later_points = |digit: usize| radices[digit + 1..].iter().product::<usize>();
            let scale = if index == 0 { line_spec.scale } else { 1.0 };
            let butterfly_count = count_later_points(index);
            let has_twiddles = butterfly_count > 1 || scale != 1.0;
            let is_convolution = factorization.convolution.is_some() && index + 1 == radices.len();
            let create_loop = |digit: usize| {
                let tile_stride = digits[digit].1 as isize;
                let twiddle_count =
                    if digit > index { count_later_points(digit) * radix } else { 0 };
                Loop {
                    count: radices[digit],
                    input_stride: match input_stride {
                        Some(stride) if source == INPUT => {
                            stride * count_later_points(digit) as isize
                        }
                        _ => tile_stride,
                    },
                    output_stride: match destination {
                        OUTPUT => {
                            output_stride * radices[..digit].iter().product::<usize>() as isize
                        }
                        _ => tile_stride,
                    },
                    twiddle_stride: twiddle_count * 3 * target.real_bytes,
                }
            };
            let loops: Vec<_> = (0..radices.len()).map(create_loop).collect();
            let mut args = StageArgs {
                radix,
                loops: [Loop { count: 1, ..loops[index] }; 2],
                input_order: InputOrder::new(radix, loops[index].input_stride, is_inverse),
                output_stride: loops[index].output_stride,
                twiddles: std::ptr::null(),
                roots: std::ptr::null(),
                prefetches_output: source != INPUT,
            };
            if has_twiddles {
                let roots = Roots::new(radix * butterfly_count, is_inverse, scale);
                let compute_entry = |j, k| to_broadcast_entry(roots.get_power(j * k));
                args.twiddles = keep_table(Table::from_fn(
                    target.real_bytes,
                    butterfly_count,
                    radix,
                    compute_entry,
                ));
            }
            if !is_convolution && !is_smooth(radix, MAX_RADIX) {
                args.roots = keep_table(Table::new(target.real_bytes, prime::compute_roots(radix)));
            }
            let stage_fn = (!is_convolution).then(|| (target.select_stage)(radix, has_twiddles));
            let accesses_array = source == INPUT || destination == OUTPUT;
            Stage {
                call: Call {
                    stage_fn,
                    args,
                    operands: [(source, 0), (destination, 0)],
                    accesses_array,
                },
                loops,
            }
        };
        let first_source = if input_stride.is_some() { INPUT } else { TILE };
        let last_index = radices.len() - 1;
        let stages: Vec<_> = (0..=last_index)
            .map(|index| {
                let source = if index == 0 { first_source } else { TILE };
                plan_stage(index, source, if index == last_index { OUTPUT } else { TILE })
            })
            .collect();
        let mut calls = Vec::new();
        push_block_calls(&stages, &digits, &[], &mut calls);

        let mut overlap_calls = Vec::new();
        if last_index == 0 && first_source == INPUT {
            let mut copy = calls[0];
            copy.stage_fn = Some((target.select_stage)(1, false));
            copy.operands[0] = (TILE, 0);
            copy.args.radix = 1;
            copy.args.loops[0] = Loop { input_stride: digits[0].1 as isize, ..stages[0].loops[0] };
            overlap_calls = vec![plan_stage(0, INPUT, TILE).call, copy];
        }
        let convolution = factorization.convolution.as_ref().map(|convolution| {
            let leaf = stages[last_index].loops[last_index];
            let layouts = [
                RowLayout { format: RowFormat::Padded, stride: leaf.input_stride },
                RowLayout { format: RowFormat::Complex, stride: leaf.output_stride },
            ];
            let leaf_spec = LineSpec::new_complex(convolved_len, line_spec.direction);
            plan_convolution(convolution, leaf_spec, layouts, config.without_prefetch())
        });
        Self {
            calls,
            overlap_calls,
            group_bytes: target.vector_bytes * if convolution.is_some() { 2 } else { 1 },
            convolution,
            _tables: tables,
            prefetch_offsets: config.prefetch_offsets,
            digits,
            point_bytes: target.point_bytes(),
            tile_bytes: tile_bytes.next_multiple_of(64),
        }
    }

    /// Returns the offset in the tile of each row of the input.
    pub fn list_tile_offsets(&self) -> Vec<usize> {
        self.digits.iter().fold(vec![0], |offsets, &(len, stride)| {
            offsets.iter().flat_map(|offset| (0..len).map(move |i| offset + i * stride)).collect()
        })
    }

    /// Like [`ColumnTransform::run`]. Each access to the input or the output prefetches the corresponding number
    /// of bytes ahead, unless that is 0.
    ///
    /// # Safety
    /// The preconditions of [`ColumnTransform::run`].
    #[inline(always)]
    pub unsafe fn run_with_prefetch(
        &self,
        line_count: usize,
        [input, output]: [*mut u8; 2],
        scratch: *mut u8,
        prefetch_offsets: [isize; 2],
    ) {
        let row_bytes = line_count * self.point_bytes;
        // The last group of a row is shifted back by this, so that it ends with the row. The tile is padded instead.
        let overlap_bytes = row_bytes.wrapping_neg() & (self.group_bytes - 1);
        let is_overwritten = overlap_bytes > 0 && input == output && !self.overlap_calls.is_empty();
        let buffers = [input, scratch, output];
        for call in if is_overwritten { &self.overlap_calls } else { &self.calls } {
            // SAFETY: the buffer indices are constants below 3. The calls address only rows of the operands and
            // of the tile, and every row of the input is read before any row of the output is written.
            unsafe {
                let [source, destination] = call
                    .operands
                    .map(|(buffer, offset)| buffers.get_unchecked(buffer).offset(offset));
                let (Some(stage_fn), true) = (call.stage_fn, overlap_bytes == 0) else {
                    self.run_irregular_call(
                        call,
                        line_count,
                        [source, destination],
                        scratch,
                        prefetch_offsets,
                    );
                    continue;
                };
                stage_fn(
                    &call.args,
                    source,
                    destination,
                    row_bytes,
                    call.get_prefetch_offset(prefetch_offsets),
                );
            }
        }
    }

    /// Runs a call of the convolution, or one whose last group overlaps the previous one.
    ///
    /// # Safety
    /// The preconditions of [`ColumnTransform::run`], with `operands` at the offsets of `call`.
    #[inline(never)]
    unsafe fn run_irregular_call(
        &self,
        call: &Call,
        line_count: usize,
        operands: [*mut u8; 2],
        scratch: *mut u8,
        prefetch_offsets: [isize; 2],
    ) {
        let row_bytes = line_count * self.point_bytes;
        let whole_bytes = row_bytes & !(self.group_bytes - 1);
        let [source, destination] = operands;
        // SAFETY: guaranteed by the caller. The rows of the tile are padded to whole groups.
        unsafe {
            let Some(stage_fn) = call.stage_fn else {
                let chain =
                    self.convolution.as_ref().expect("a call without a stage has a convolution");
                return chain.run(line_count, source, destination, scratch.add(self.tile_bytes));
            };
            let prefetch_offset = call.get_prefetch_offset(prefetch_offsets);
            if !call.accesses_array {
                return stage_fn(
                    &call.args,
                    source,
                    destination,
                    whole_bytes + self.group_bytes,
                    0,
                );
            }
            stage_fn(&call.args, source, destination, whole_bytes, prefetch_offset);
            let [source, destination] = [0, 1].map(|side| match call.operands[side].0 {
                TILE => operands[side].add(whole_bytes),
                _ => operands[side].add(row_bytes - self.group_bytes),
            });
            stage_fn(&call.args, source, destination, self.group_bytes, prefetch_offset);
        }
    }
}

impl ColumnTransform for MixedRadix {
    fn scratch_bytes(&self) -> usize {
        self.tile_bytes + self.convolution.as_ref().map_or(0, FftChain::scratch_bytes)
    }

    unsafe fn run(&self, line_count: usize, input: *mut u8, output: *mut u8, scratch: *mut u8) {
        // SAFETY: guaranteed by the caller.
        unsafe {
            self.run_with_prefetch(line_count, [input, output], scratch, self.prefetch_offsets)
        }
    }
}
