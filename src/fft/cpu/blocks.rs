//! Batches of small multi-dimensional blocks, such as the 8 × 8 blocks of an image codec.
//!
//! A tile of blocks is transposed so that each vector lane holds one block. Every axis is then a column transform
//! with no idle lane, and all of them run while the tile is in the L1 cache.

use std::sync::Arc;

use fearless_simd::Level;

use super::columns::SimdTarget;
use super::kernel::{Batch, Kernel, Rows};
use super::pass::SlabOrigin;
use super::simd::Real;
use super::simd::transpose::{self, CopyRegion};
use super::step::{self, Step};
use super::sweep::{BufferId, Sweep, View, pad_shape};
use super::sweep_plan::SweepPlan;
use super::tuning;
use crate::fft::{Layout, Spec};

/// Returns the one sweep that computes `spec`, if that transforms the trailing axes of a dense batch of small blocks.
pub(super) fn plan_block_sweep<T: Real>(spec: &Spec, level: Level) -> Option<Sweep> {
    let batch_rank = *spec.axes.iter().min()?;
    if batch_rank == 0
        || batch_rank + 1 == spec.shape.len()
        || !spec.axes.contains(&(spec.shape.len() - 1))
    {
        return None;
    }
    let layouts = [spec.input(), spec.output()];
    let block_count: usize = spec.shape[..batch_rank].iter().product();
    let is_dense = |layout: &Layout| {
        layout.strides == Layout::row_major_strides(&layout.shape)
            && layout.shape[..batch_rank] == spec.shape[..batch_rank]
    };
    let block_lengths =
        layouts.each_ref().map(|layout| layout.shape[batch_rank..].iter().product::<usize>());
    let element_sizes = layouts.each_ref().map(|layout| layout.element_bytes);
    let block_sizes = [0, 1].map(|side| block_lengths[side] * element_sizes[side]);
    let group_len = SimdTarget::iter_supported(size_of::<T>(), level).next()?.group_line_count();
    if block_count < group_len || !layouts.iter().all(is_dense) {
        return None;
    }
    let tile_width =
        tuning::choose_block_count(spec.kind, block_sizes[0].max(block_sizes[1]), group_len)?
            .min(block_count.next_multiple_of(group_len));

    let to_tile_shape = |shape: &[usize]| [&shape[batch_rank..], &[tile_width]].concat();
    let tile_spec = Spec {
        shape: to_tile_shape(&spec.shape),
        input_shape: spec.input_shape.as_deref().map(to_tile_shape),
        axes: spec.axes.iter().map(|axis| axis - batch_rank).collect(),
        input_strides: None,
        output_strides: None,
        in_place: element_sizes[0] == element_sizes[1] && spec.input_shape.is_none(),
        overwrite_input: true,
        threads: 1,
        ..spec.clone()
    };
    let SweepPlan { sweeps, work_bytes } = SweepPlan::new::<T>(&tile_spec, level);
    let steps = step::schedule_sweeps(&sweeps, 1, level);
    let input_bytes = if tile_spec.in_place { 0 } else { block_sizes[0] * tile_width };
    let buffer_sizes = [input_bytes, block_sizes[1] * tile_width, work_bytes]
        .map(|bytes| bytes.next_multiple_of(64));
    let kernel =
        BlockKernel { block_lengths, element_sizes, tile_width, buffer_sizes, steps, level };
    let buffers =
        [if spec.in_place { BufferId::Output } else { BufferId::Input }, BufferId::Output];
    let [input, output] = [0, 1].map(|side| {
        let shape = vec![block_count, block_lengths[side]];
        let strides = Layout::row_major_strides(&shape);
        View::new(buffers[side], &Layout { shape, strides, element_bytes: element_sizes[side] })
    });
    Some(Sweep::new(
        Arc::new(kernel),
        1,
        pad_shape(&[block_count, block_lengths[1]]),
        input,
        output,
    ))
}

/// A kernel whose lines are whole blocks. Its arrays hold a value for the input and one for the output.
struct BlockKernel {
    block_lengths: [usize; 2],
    element_sizes: [usize; 2],
    tile_width: usize,
    /// The bytes of the tile's input, output and work buffer. A tile that is transformed in place has no input.
    buffer_sizes: [usize; 3],
    /// The transform of one tile.
    steps: Vec<Step>,
    level: Level,
}

impl Kernel for BlockKernel {
    fn line_lengths(&self) -> (usize, usize) {
        self.block_lengths.into()
    }

    fn scratch_bytes(&self) -> usize {
        self.buffer_sizes.iter().sum::<usize>() + step::max_scratch_bytes(&self.steps)
    }

    fn get_preferred_line_count(&self) -> usize {
        self.tile_width
    }

    unsafe fn run(&self, batch: &Batch, scratch: &mut [u8]) {
        let [input_bytes, output_bytes, work_bytes] = self.buffer_sizes;
        let (buffers, scratch) = scratch.split_at_mut(input_bytes + output_bytes + work_bytes);
        for first_block in (0..batch.line_count).step_by(self.tile_width) {
            let line_count = self.tile_width.min(batch.line_count - first_block);
            if line_count < self.tile_width {
                // The unused lanes would otherwise hold old values, which may be subnormal and thus slow.
                buffers.fill(0);
            }
            let start = buffers.as_mut_ptr();
            let buffers = [0, input_bytes, input_bytes + output_bytes]
                .map(|offset| start.wrapping_add(offset));
            let create_region = |side: usize, blocks: Rows| {
                let element_bytes = self.element_sizes[side];
                let tile = Rows::new(buffers[side], (self.tile_width * element_bytes) as isize);
                CopyRegion::from_rows(
                    blocks.skip_lines(first_block),
                    [line_count, self.block_lengths[side]],
                    element_bytes,
                    tile,
                )
            };
            // SAFETY: the caller guarantees that the blocks are valid. The buffers and `scratch` were sized for the
            // steps, and a tile's blocks are all read before any is written.
            unsafe {
                transpose::copy_lines::<true>(self.level, create_region(0, batch.input));
                self.steps.iter().for_each(|step| {
                    step.run(&SlabOrigin { buffers, index: [0; _] }, None, scratch)
                });
                transpose::copy_lines::<false>(self.level, create_region(1, batch.output));
            }
        }
    }
}
