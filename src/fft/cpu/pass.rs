//! Runs one sweep, one tile of lines at a time.

use std::ops::Range;

use fearless_simd::Level;

use super::executor::TileExecutor;
use super::kernel::{Batch, Rows};
use super::padding::Padding;
use super::plan::KernelCall;
use super::sweep::{BatchDim, SWEEP_RANK, Sweep, View};
use crate::os::worker_pool::WorkerPool;

/// The base addresses of a plan's buffers, and the index of a slab's first element.
#[derive(Clone, Copy)]
pub(super) struct SlabOrigin {
    /// Indexed by [`BufferId`](super::sweep::BufferId).
    pub buffers: [*mut u8; 3],
    pub index: [usize; SWEEP_RANK],
}

// SAFETY: this type only stores addresses. The unsafe code that dereferences them gives threads disjoint lines.
unsafe impl Sync for SlabOrigin {}

impl SlabOrigin {
    fn get_address(&self, view: &View) -> *mut u8 {
        let offset: isize =
            self.index.iter().zip(view.strides).map(|(&i, stride)| i as isize * stride).sum();
        self.buffers[view.buffer as usize].wrapping_offset(view.offset + offset)
    }
}

/// A sweep partitioned into tiles.
pub(super) struct Pass {
    sweep: Sweep,
    /// The dimension that indexes the lines of a tile.
    tile_dim: BatchDim,
    /// The remaining dimensions, in order of increasing stride.
    outer_dims: Vec<BatchDim>,
    padding: Option<Padding>,
    executor: TileExecutor,
    /// The number of tiles along `tile_dim`. The last tile takes the remainder of the lines.
    tiles_per_row: usize,
}

impl Pass {
    pub fn new(sweep: Sweep, thread_count: usize, level: Level) -> Self {
        let sort_operand = usize::from(sweep.input.is_contiguous_along(sweep.axis));
        let mut outer_dims = collect_batch_dims(&sweep, sort_operand);
        let tile_dim = if outer_dims.is_empty() {
            BatchDim { len: 1, strides: [0; 3] }
        } else {
            outer_dims.remove(0)
        };
        outer_dims.sort_by_key(|dim| dim.strides[0].abs().min(dim.strides[1].abs()));
        let row_count: usize = outer_dims.iter().map(|dim| dim.len).product();
        let lines_per_thread = match sweep.threads_per_line {
            1 => tile_dim.len.div_ceil(thread_count.div_ceil(row_count)),
            _ => tile_dim.len,
        };
        let (padding, executor) = match sweep.stored_len {
            Some(len) => {
                let (padding, executor) =
                    Padding::plan_with_executor(&sweep, len, tile_dim, lines_per_thread, level);
                (Some(padding), executor)
            }
            None => (None, TileExecutor::new(&sweep, tile_dim, lines_per_thread, level)),
        };
        let tiles_per_row = (tile_dim.len + 1 - executor.min_lines).div_ceil(executor.tile_width);
        Self { sweep, tile_dim, outer_dims, padding, executor, tiles_per_row }
    }

    pub fn tile_count(&self) -> usize {
        self.tiles_per_row * self.outer_dims.iter().map(|dim| dim.len).product::<usize>()
    }

    /// Returns this pass as one call of its kernel, if it needs no staging and gains nothing from tiles.
    pub fn to_kernel_call(&self) -> Option<KernelCall> {
        let Sweep { kernel, axis, input, output, auxiliary, .. } = &self.sweep;
        let is_direct = self.executor.uses_kernel()
            && self.padding.is_none()
            && self.outer_dims.is_empty()
            && input.is_contiguous_along(*axis)
            && output.is_contiguous_along(*axis);
        (is_direct && self.tiles_per_row == 1).then(|| KernelCall {
            kernel: kernel.clone(),
            line_count: self.tile_dim.len,
            offsets: [input.offset, output.offset, auxiliary.unwrap_or(*input).offset],
            pitches: self.tile_dim.strides,
        })
    }

    /// The scratch size per thread.
    pub fn scratch_bytes(&self) -> usize {
        (self.padding_bytes() + self.executor.scratch_bytes).div_ceil(self.sweep.threads_per_line)
    }

    /// Whether the kernel distributes each line over the threads. [`Pass::run`] then takes the scratch of them all.
    pub fn shares_lines(&self) -> bool {
        self.sweep.threads_per_line > 1
    }

    fn padding_bytes(&self) -> usize {
        self.padding.as_ref().map_or(0, Padding::staging_bytes)
    }

    /// # Safety
    /// The sweep's views are valid at `origin`, and no other thread runs these `tiles` or a dependent sweep.
    /// `scratch` is 64-byte aligned and holds [`Pass::scratch_bytes`].
    pub unsafe fn run(
        &self,
        origin: &SlabOrigin,
        tiles: Range<usize>,
        workers: Option<&WorkerPool>,
        scratch: &mut [u8],
    ) {
        let Sweep { input, output, auxiliary, .. } = &self.sweep;
        let bases = [
            origin.get_address(input),
            origin.get_address(output),
            origin.get_address(auxiliary.as_ref().unwrap_or(input)),
        ];
        let (staging, scratch) = scratch.split_at_mut(self.padding_bytes());
        if let Some(padding) = &self.padding {
            padding.clear_padding(staging);
        }
        let (mut row, mut column) =
            (tiles.start / self.tiles_per_row, tiles.start % self.tiles_per_row);
        let mut row_offsets = [0; 3];
        let mut indices = [0; SWEEP_RANK];
        for (index, dim) in indices.iter_mut().zip(&self.outer_dims) {
            (row, *index) = (row / dim.len, row % dim.len);
            (0..3).for_each(|i| row_offsets[i] += *index as isize * dim.strides[i]);
        }
        for _ in tiles {
            let first_line = column * self.executor.tile_width;
            let line_count = if column + 1 == self.tiles_per_row {
                self.tile_dim.len - first_line
            } else {
                self.executor.tile_width
            };
            let get_rows = |operand: usize| {
                let base = bases[operand].wrapping_offset(row_offsets[operand]);
                Rows::new(base, self.tile_dim.strides[operand]).skip_lines(first_line)
            };
            let batch = Batch {
                line_count,
                input: get_rows(0),
                output: get_rows(1),
                auxiliary: get_rows(2),
                workers,
            };
            // SAFETY: the lines are within the views, and in a sweep plan an input line overlaps only its own
            // output line.
            unsafe {
                let (sweep, batch) = match &self.padding {
                    Some(padding) => {
                        (padding.get_staged_sweep(), padding.stage_input(batch, staging))
                    }
                    None => (&self.sweep, batch),
                };
                self.executor.run(sweep, &batch, scratch);
            }
            column += 1;
            if column == self.tiles_per_row {
                column = 0;
                for (index, dim) in indices.iter_mut().zip(&self.outer_dims) {
                    let step = if *index + 1 < dim.len { 1 } else { -(*index as isize) };
                    *index = index.wrapping_add_signed(step);
                    (0..3).for_each(|i| row_offsets[i] += step * dim.strides[i]);
                    if *index > 0 {
                        break;
                    }
                }
            }
        }
    }
}

/// Returns the batch dimensions of `sweep`, merged where the strides of all operands allow. The pairing dimension
/// comes first, then the others by increasing stride in `sort_operand`: 0 for the input, 1 for the output.
fn collect_batch_dims(sweep: &Sweep, sort_operand: usize) -> Vec<BatchDim> {
    let views = [sweep.input, sweep.output, sweep.auxiliary.unwrap_or(sweep.input)];
    let mut axes: Vec<_> = (0..SWEEP_RANK)
        .filter(|&axis| {
            sweep.pairing_dim == Some(axis) || axis != sweep.axis && sweep.shape[axis] > 1
        })
        .collect();
    axes.sort_by_key(|&axis| {
        (sweep.pairing_dim != Some(axis), views[sort_operand].strides[axis].abs())
    });
    let mut dims: Vec<BatchDim> = Vec::new();
    for axis in axes {
        let mut dim =
            BatchDim { len: sweep.shape[axis], strides: views.map(|view| view.strides[axis]) };
        let can_merge = sweep.pairing_dim.is_none() || dims.len() > 1;
        if let Some(inner) = dims.pop_if(|inner| {
            can_merge
                && inner.strides.map(|stride| stride.wrapping_mul(inner.len as isize))
                    == dim.strides
        }) {
            dim = BatchDim { len: inner.len * dim.len, ..inner };
        }
        dims.push(dim);
    }
    dims
}
