//! Transforms the lines of one tile, with the data movement that the chosen algorithm needs.
//!
//! A kernel requires each line to be contiguous, and a [column transform](super::columns) requires adjacent lines.
//! An operand that already has that layout is accessed directly. Any other is transposed through a staging buffer.

mod by_column;
mod by_row;

use fearless_simd::Level;

use super::kernel::Batch;
use super::sweep::{BatchDim, Sweep};

pub(super) struct TileExecutor {
    /// The lines per tile. The last tile of a row has from `min_lines` to `tile_width + min_lines − 1`.
    pub tile_width: usize,
    pub min_lines: usize,
    pub scratch_bytes: usize,
    strategy: Strategy,
}

enum Strategy {
    ByColumn(by_column::ColumnExecutor),
    ByRow(by_row::RowExecutor),
}

impl TileExecutor {
    /// Plans for tiles of at most about `max_lines` lines along `tile_dim`.
    pub fn new(sweep: &Sweep, tile_dim: BatchDim, max_lines: usize, level: Level) -> Self {
        by_column::plan_executor(sweep, tile_dim, max_lines, level)
            .unwrap_or_else(|| by_row::plan_executor(sweep, max_lines, level))
    }

    /// The row pitch that a column transform requires of adjacent, zero-padded input lines.
    pub fn get_padded_input_pitch(&self) -> Option<usize> {
        match &self.strategy {
            Strategy::ByColumn(executor) => executor.padded_input_pitch,
            Strategy::ByRow(_) => None,
        }
    }

    /// Whether the sweep's kernel transforms the lines, rather than a column transform.
    pub fn uses_kernel(&self) -> bool {
        matches!(self.strategy, Strategy::ByRow(_))
    }

    /// # Safety
    /// `sweep` is the one that was planned for, and `batch` is one of its tiles. `batch` meets the preconditions of
    /// [`Kernel::run`](super::kernel::Kernel::run), except that its points have the sweep's strides. `scratch` is
    /// 64-byte aligned and holds `scratch_bytes`.
    pub unsafe fn run(&self, sweep: &Sweep, batch: &Batch, scratch: &mut [u8]) {
        // SAFETY: guaranteed by the caller.
        unsafe {
            match &self.strategy {
                Strategy::ByColumn(executor) => executor.run(sweep, batch, scratch),
                Strategy::ByRow(executor) => executor.run(sweep, batch, scratch),
            }
        }
    }
}
