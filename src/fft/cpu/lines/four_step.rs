//! The four-step algorithm in two passes through memory. Each pass works on tiles of columns that fit in cache,
//! and threads can share the tiles.

use std::ops::Range;

use crate::fft::Kind;
use crate::fft::cpu::columns::{
    self, ColumnTransform, Factorization, RowFormat, RowLayout, SimdTarget, TileConfig,
    TwiddledTransposeArgs,
};
use crate::fft::cpu::kernel::{Batch, Kernel, LineSpec, Rows};
use crate::fft::cpu::table::{Roots, Table, to_broadcast_entry};
use crate::fft::cpu::threads::distribute_range;
use crate::fft::cpu::tuning;

pub(super) struct FourStepLine {
    line_spec: LineSpec,
    target: SimdTarget,
    /// From the input to the staging buffer, which is then transposed into the intermediate matrix.
    first: TiledColumns,
    /// From the intermediate matrix to the output.
    second: TiledColumns,
    /// The twiddle factors of the first tile, in the layout of the staging buffer.
    fine_twiddles: Table,
    /// For each tile, the twiddle factors of its first column.
    coarse_twiddles: Table,
    staging_pitch: usize,
    staging_bytes: usize,
    /// The scratch size for the tiles of one thread.
    thread_bytes: usize,
    /// 0 if the output always holds the intermediate matrix.
    intermediate_bytes: usize,
}

/// A column transform on all columns of a matrix.
struct TiledColumns {
    transform: Box<dyn ColumnTransform>,
    column_count: usize,
    tile_width: usize,
    /// The last tile also takes a remainder of less than a group.
    tile_count: usize,
}

impl TiledColumns {
    fn get_columns(&self, tile: usize) -> Range<usize> {
        let start = tile * self.tile_width;
        start..if tile + 1 == self.tile_count { self.column_count } else { start + self.tile_width }
    }
}

impl FourStepLine {
    /// The lengths of `factors` multiply to that of the line, and each is at least a group of the other.
    pub fn new(line_spec: LineSpec, target: SimdTarget, factors: &[Factorization; 2]) -> Self {
        let point_bytes = target.point_bytes();
        let plan_columns = |index: usize| {
            let (factor, column_count) = (&factors[index], factors[1 - index].len);
            let group_len = columns::get_group_line_count(Kind::C2c, factor, target);
            assert!(column_count >= group_len);
            let tile_width = tuning::choose_four_step_width(line_spec.len, point_bytes)
                .min(column_count)
                .next_multiple_of(group_len);
            let tile_count = (column_count + 1 - group_len).div_ceil(tile_width);
            let last_width = column_count - (tile_count - 1) * tile_width;
            let stride = (column_count * point_bytes) as isize;
            let prefetch_offsets =
                tuning::choose_column_prefetch(line_spec.len * point_bytes, stride);
            let max_lines = tile_width.max(last_width).next_multiple_of(group_len);
            let config = TileConfig { target, max_lines, prefetch_offsets };
            let array = RowLayout { format: RowFormat::Complex, stride };
            let staging = RowLayout { stride: config.get_row_pitch() as isize, ..array };
            let source = if line_spec.stored_bytes.is_some() { staging } else { array };
            let layouts = if index == 0 { [source, staging] } else { [array; 2] };
            let column_spec = LineSpec::new_complex(factor.len, line_spec.direction);
            let transform = columns::plan_transform(column_spec, factor, layouts, config);
            (TiledColumns { transform, column_count, tile_width, tile_count }, config)
        };
        let ((first, config), (second, _)) = (plan_columns(0), plan_columns(1));
        let (row_count, staging_pitch) = (factors[0].len, config.get_row_pitch());
        let roots = Roots::new(line_spec.len, line_spec.is_inverse(), 1.0);
        let fine_twiddles = Table::from_fn(
            target.real_bytes,
            row_count,
            staging_pitch / point_bytes,
            |k, column| {
                let root =
                    roots.get_power(k * column.min(first.column_count - 1)) * line_spec.scale;
                [root.re, root.im]
            },
        );
        let coarse_twiddles =
            Table::from_fn(target.real_bytes, first.tile_count, row_count, |tile, k| {
                to_broadcast_entry(roots.get_power(k * tile * first.tile_width))
            });
        let staging_bytes = row_count * staging_pitch;
        let thread_bytes =
            (staging_bytes + first.transform.scratch_bytes()).max(second.transform.scratch_bytes());
        let line_bytes = (line_spec.len * point_bytes).next_multiple_of(64);
        Self {
            line_spec,
            target,
            first,
            second,
            fine_twiddles,
            coarse_twiddles,
            staging_pitch,
            staging_bytes,
            thread_bytes: thread_bytes.next_multiple_of(128),
            intermediate_bytes: if line_spec.is_out_of_place { 0 } else { line_bytes },
        }
    }

    /// # Safety
    /// `input` and `intermediate` are disjoint lines, and no other thread runs `tile`. `scratch` is aligned and
    /// holds `thread_bytes`.
    unsafe fn run_first_tile(
        &self,
        tile: usize,
        [input, intermediate]: [*mut u8; 2],
        scratch: *mut u8,
    ) {
        let (columns, point_bytes) = (self.first.get_columns(tile), self.target.point_bytes());
        let row_count = self.second.column_count;
        let output_pitch = row_count * point_bytes;
        // SAFETY: guaranteed by the caller. The tables have the entries of every tile.
        unsafe {
            let mut input = input.wrapping_add(columns.start * point_bytes);
            if let Some(stored_bytes) = self.line_spec.stored_bytes {
                let (row_bytes, input_pitch) =
                    (columns.len() * point_bytes, self.first.column_count * point_bytes);
                for row in 0..row_count {
                    let start = row * input_pitch + columns.start * point_bytes;
                    let copied_bytes = stored_bytes.saturating_sub(start).min(row_bytes);
                    let staged_row = scratch.add(row * self.staging_pitch);
                    staged_row.copy_from_nonoverlapping(
                        input.wrapping_add(row * input_pitch),
                        copied_bytes,
                    );
                    staged_row.add(copied_bytes).write_bytes(0, row_bytes - copied_bytes);
                }
                input = scratch;
            }
            self.first.transform.run(
                columns.len(),
                input,
                scratch,
                scratch.add(self.staging_bytes),
            );
            (self.target.twiddled_transpose)(&TwiddledTransposeArgs {
                row_count,
                column_count: columns.len(),
                input: scratch,
                fine: self.fine_twiddles.as_ptr(),
                input_pitch: self.staging_pitch,
                coarse: self
                    .coarse_twiddles
                    .as_ptr()
                    .add(tile * row_count * 3 * self.target.real_bytes),
                output: intermediate.add(columns.start * output_pitch),
                output_pitch,
            });
        }
    }
}

impl Kernel for FourStepLine {
    fn line_lengths(&self) -> (usize, usize) {
        (self.line_spec.len, self.line_spec.len)
    }

    fn scratch_bytes(&self) -> usize {
        self.intermediate_bytes + self.line_spec.thread_count * self.thread_bytes
    }

    fn get_line_spec(&self) -> Option<LineSpec> {
        (!self.pads_input()).then_some(self.line_spec)
    }

    fn pads_input(&self) -> bool {
        self.line_spec.stored_bytes.is_some()
    }

    unsafe fn run(&self, batch: &Batch, scratch: &mut [u8]) {
        let (buffer, scratch) = scratch.split_at_mut(self.intermediate_bytes);
        let scratch = &mut scratch[..self.line_spec.thread_count * self.thread_bytes];
        let is_in_place = batch.input.base == batch.output.base;
        assert!(!(is_in_place && buffer.is_empty()), "the line was planned as out of place");
        let workers = batch
            .workers
            .filter(|workers| workers.get_thread_count() == self.line_spec.thread_count);
        for i in 0..batch.line_count {
            let (input, output) = (batch.input.skip_lines(i), batch.output.skip_lines(i));
            let intermediate = if is_in_place { Rows::new(buffer.as_mut_ptr(), 0) } else { output };
            distribute_range(self.first.tile_count, workers, scratch, |tiles, scratch| {
                let lines = [input, intermediate].map(|line| line.base);
                // SAFETY: the caller guarantees that the lines are valid, and each tile is yielded once.
                tiles.for_each(|tile| unsafe {
                    self.run_first_tile(tile, lines, scratch.as_mut_ptr())
                });
            });
            distribute_range(self.second.tile_count, workers, scratch, |tiles, scratch| {
                for columns in tiles.map(|tile| self.second.get_columns(tile)) {
                    let offset = columns.start * self.target.point_bytes();
                    let [intermediate, output] =
                        [intermediate, output].map(|line| line.base.wrapping_add(offset));
                    // SAFETY: as for the first pass, which has completed.
                    unsafe {
                        self.second.transform.run(
                            columns.len(),
                            intermediate,
                            output,
                            scratch.as_mut_ptr(),
                        )
                    };
                }
            });
        }
    }
}
