//! Transforms a tile with the sweep's kernel, one contiguous line at a time.

use fearless_simd::Level;

use super::{Strategy, TileExecutor};
use crate::fft::cpu::kernel::{Batch, Rows};
use crate::fft::cpu::simd::transpose::{self, CopyRegion};
use crate::fft::cpu::sweep::{Sweep, View};
use crate::fft::cpu::tuning;

pub(super) struct RowExecutor {
    /// Whether the input and the output, respectively, pass through the staging buffer.
    is_staged: [bool; 2],
    /// The bytes between consecutive lines of the staging buffer.
    staging_pitch: usize,
    staging_bytes: usize,
    /// How many lines ahead the kernel prefetches an operand that is not staged.
    prefetch_line_count: isize,
    level: Level,
}

pub(super) fn plan_executor(sweep: &Sweep, max_lines: usize, level: Level) -> TileExecutor {
    let Sweep { input, output, axis, .. } = *sweep;
    let is_staged = [input, output].map(|view| !view.is_contiguous_along(axis));
    let (input_len, output_len) = sweep.kernel.line_lengths();
    let line_bytes = (input_len * input.element_bytes).max(output_len * output.element_bytes);
    let (tile_width, staging_pitch) = match is_staged {
        [false, false] => (tuning::choose_unstaged_line_count(line_bytes), 0),
        [true, _] => tuning::choose_staging_shape(line_bytes, input.element_bytes),
        _ => tuning::choose_staging_shape(line_bytes, output.element_bytes),
    };
    let lines_per_call = sweep.kernel.get_preferred_line_count();
    let tile_width = tile_width.min(max_lines).next_multiple_of(lines_per_call);
    let prefetch_line_count =
        tuning::choose_prefetch_line_count(line_bytes, lines_per_call, sweep.array_bytes);
    let staging_bytes = (tile_width * staging_pitch).next_multiple_of(64);
    TileExecutor {
        tile_width,
        min_lines: 1,
        scratch_bytes: staging_bytes + sweep.kernel.scratch_bytes(),
        strategy: Strategy::ByRow(RowExecutor {
            is_staged,
            staging_pitch,
            staging_bytes,
            prefetch_line_count,
            level,
        }),
    }
}

impl RowExecutor {
    /// # Safety
    /// The same preconditions as [`TileExecutor::run`].
    pub unsafe fn run(&self, sweep: &Sweep, batch: &Batch, scratch: &mut [u8]) {
        let mut batch = *batch;
        for rows in [&mut batch.input, &mut batch.output] {
            rows.prefetch_offset = rows.pitch * self.prefetch_line_count;
        }
        let (staging, scratch) = scratch.split_at_mut(self.staging_bytes);
        let staging = Rows::new(staging.as_mut_ptr(), self.staging_pitch as isize);
        let [needs_gather, needs_scatter] = self.is_staged;
        let (input_len, output_len) = sweep.kernel.line_lengths();
        let Batch { line_count, output, .. } = batch;
        let make_region = |rows: Rows, view: &View, line_len| CopyRegion {
            strided: rows.base,
            point_stride: view.strides[sweep.axis],
            line_stride: rows.pitch,
            contiguous: staging.base,
            pitch: staging.pitch,
            line_len,
            line_count,
            element_bytes: view.element_bytes,
            prefetch_distance: 16,
        };
        // SAFETY: guaranteed by the caller. `staging` holds `tile_width` lines of either length.
        unsafe {
            if needs_gather {
                let region = make_region(batch.input, &sweep.input, input_len);
                transpose::copy_lines::<true>(self.level, region);
                batch.input = staging;
            }
            if needs_scatter {
                batch.output = staging;
            }
            sweep.kernel.run(&batch, scratch);
            if needs_scatter {
                let region = make_region(output, &sweep.output, output_len);
                transpose::copy_lines::<false>(self.level, region);
            }
        }
    }
}
