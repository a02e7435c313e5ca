//! Zero-pads the input lines of a sweep, one tile at a time, in a staging buffer. Any executor can then read them.

use fearless_simd::Level;

use super::executor::TileExecutor;
use super::kernel::{Batch, Rows};
use super::simd::transpose::{self, CopyRegion};
use super::sweep::{BatchDim, Sweep};

pub(super) struct Padding {
    /// The sweep that the executor was planned for: its input has the strides of the staging buffer.
    staged_sweep: Sweep,
    stored_len: usize,
    /// The bytes between consecutive points of a line in the original input.
    point_stride: isize,
    /// Whether consecutive lines are adjacent, in the input and in the staging buffer. Otherwise each staged line
    /// is contiguous.
    has_adjacent_lines: bool,
    /// The bytes between consecutive rows of the staging buffer, and the number of rows.
    pitch: usize,
    row_count: usize,
    level: Level,
}

impl Padding {
    /// Plans the padding of input lines of `stored_len` points, and the executor that reads the padded lines. The
    /// other arguments are those of [`TileExecutor::new`].
    pub fn plan_with_executor(
        sweep: &Sweep,
        stored_len: usize,
        mut tile_dim: BatchDim,
        max_lines: usize,
        level: Level,
    ) -> (Self, TileExecutor) {
        let element_bytes = sweep.input.element_bytes;
        let has_adjacent_lines = !sweep.input.is_contiguous_along(sweep.axis)
            && tile_dim.strides[0] == element_bytes as isize;
        // One more point serves as the last bin of `c2r`.
        let point_count = sweep.kernel.line_lengths().0 + 1;
        // An odd number of cache lines spreads the rows over all cache sets.
        let get_pitch = |row_len: usize| (row_len * element_bytes).next_multiple_of(64) | 64;
        let mut staged_sweep = sweep.clone();
        if !has_adjacent_lines {
            staged_sweep.input.strides[sweep.axis] = element_bytes as isize;
            tile_dim.strides[0] = get_pitch(point_count) as isize;
        }
        let executor = TileExecutor::new(&staged_sweep, tile_dim, max_lines, level);
        let line_count = (executor.tile_width + executor.min_lines - 1).min(tile_dim.len);
        let (row_count, row_len) =
            if has_adjacent_lines { (point_count, line_count) } else { (line_count, point_count) };
        let pitch = executor.get_padded_input_pitch().unwrap_or(get_pitch(row_len));
        if has_adjacent_lines {
            staged_sweep.input.strides[sweep.axis] = pitch as isize;
        }
        let point_stride = sweep.input.strides[sweep.axis];
        let padding = Self {
            staged_sweep,
            stored_len,
            point_stride,
            has_adjacent_lines,
            pitch,
            row_count,
            level,
        };
        (padding, executor)
    }

    pub fn get_staged_sweep(&self) -> &Sweep {
        &self.staged_sweep
    }

    /// The size of the staging buffer: a multiple of 64.
    pub fn staging_bytes(&self) -> usize {
        self.row_count * self.pitch
    }

    /// Writes the zeros. No executor writes to its input, so they serve every following tile.
    pub fn clear_padding(&self, staging: &mut [u8]) {
        if self.has_adjacent_lines {
            return staging[self.stored_len * self.pitch..].fill(0);
        }
        let stored_bytes = self.stored_len * self.staged_sweep.input.element_bytes;
        staging.chunks_exact_mut(self.pitch).for_each(|line| line[stored_bytes..].fill(0));
    }

    /// Copies the input lines of `batch` to `staging`, and returns the batch that reads them there.
    ///
    /// # Safety
    /// `batch` is a tile of the planned sweep, whose input lines have `stored_len` readable points. `staging` holds
    /// [`staging_bytes`](Self::staging_bytes).
    pub unsafe fn stage_input<'a>(&self, batch: Batch<'a>, staging: &mut [u8]) -> Batch<'a> {
        let Self { stored_len, point_stride, pitch, .. } = *self;
        let Sweep { input: view, axis, auxiliary, kernel, .. } = &self.staged_sweep;
        let Batch { line_count, input, .. } = batch;
        let element_bytes = view.element_bytes;
        let base = staging.as_mut_ptr();
        let copy_rows = |source: Rows, row_count: usize, row_len: usize| {
            for row in 0..row_count {
                // SAFETY: guaranteed by the caller. `staging` has that many rows of at least `row_len` elements.
                unsafe {
                    let destination = base.add(row * pitch);
                    destination.copy_from_nonoverlapping(
                        source.get_line_ptr(row),
                        row_len * element_bytes,
                    );
                }
            }
        };
        if self.has_adjacent_lines {
            copy_rows(Rows { pitch: point_stride, ..input }, stored_len, line_count);
        } else if point_stride == element_bytes as isize {
            copy_rows(input, line_count, stored_len);
        } else {
            let region = CopyRegion {
                strided: input.base,
                point_stride,
                line_stride: input.pitch,
                contiguous: base,
                pitch: pitch as isize,
                line_len: stored_len,
                line_count,
                element_bytes,
                prefetch_distance: 0,
            };
            // SAFETY: guaranteed by the caller.
            unsafe { transpose::copy_lines::<true>(self.level, region) };
        }
        let line_stride = if self.has_adjacent_lines { element_bytes } else { pitch } as isize;
        let zeros = base.wrapping_offset(kernel.line_lengths().0 as isize * view.strides[*axis]);
        Batch {
            input: Rows::new(base, line_stride),
            auxiliary: match auxiliary {
                Some(_) => batch.auxiliary,
                None => Rows::new(zeros, line_stride),
            },
            ..batch
        }
    }
}
