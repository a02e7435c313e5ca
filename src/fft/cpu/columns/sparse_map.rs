//! A sparse linear map on the points of adjacent lines. It expresses the pre- and post-processing of an FFT: a
//! permutation, a chirp multiplication, or the conversion between a real transform and a complex one.
//!
//! A line is a list of real *values*, in which complex point `k` has the indices `2k` and `2k + 1`.

use std::array::from_fn;

use num_complex::Complex64;

use super::TileConfig;
use super::map_loop::{ABSENT_PART, BLOCKS_PER_CHUNK, MapArgs, MapOperand};
use super::simd_target::{MapFn, SimdTarget};
use crate::fft::cpu::table::Table;

/// How rows store the values.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum RowFormat {
    /// One row per real value.
    Real,
    /// One row of interleaved complex numbers per point.
    Complex,
    /// Like `Complex`, with each row padded to whole groups.
    Padded,
}

/// The rows of an operand. Row `k` holds value or point `k` of every line.
#[derive(Clone, Copy)]
pub(crate) struct RowLayout {
    pub format: RowFormat,
    /// The bytes between consecutive rows.
    pub stride: isize,
}

impl RowLayout {
    fn get_value_offset(self, index: usize) -> isize {
        self.stride * if self.format == RowFormat::Real { index } else { index / 2 } as isize
    }

    fn describe_operand(self, base: *mut u8, line_count: usize, target: SimdTarget) -> MapOperand {
        let vector_bytes = target.vector_bytes;
        let real_row_bytes = line_count * target.real_bytes;
        let (group_stride, last_group_offset) = match self.format {
            RowFormat::Real => (vector_bytes, real_row_bytes - vector_bytes),
            RowFormat::Complex => (2 * vector_bytes, 2 * (real_row_bytes - vector_bytes)),
            RowFormat::Padded => (2 * vector_bytes, usize::MAX),
        };
        MapOperand { base, group_stride, last_group_offset }
    }
}

/// A dense `N × N` submatrix of the map, with its value indices. An input of `None` is zero, and an output of
/// `None` is discarded. Unless the format is [`RowFormat::Real`], each pair of indices is one point, and the first
/// point is not `None`.
#[derive(Clone, Copy)]
pub(super) struct Block<const N: usize> {
    pub inputs: [Option<usize>; N],
    pub outputs: [Option<usize>; N],
    /// Indexed by input, then by output.
    pub weights: [[f64; N]; N],
}

/// Returns the value indices of complex point `k`.
pub(super) fn get_point_indices(k: usize) -> [Option<usize>; 2] {
    [Some(2 * k), Some(2 * k + 1)]
}

impl<const N: usize> Block<N> {
    /// Multiplies each input by the factor of its index.
    pub fn scale_inputs(mut self, get_factor: impl Fn(usize) -> f64) -> Self {
        for (index, weights) in self.inputs.iter().zip(&mut self.weights) {
            *weights = weights.map(|weight| weight * index.map_or(1.0, &get_factor));
        }
        self
    }

    pub fn to_transposed(self) -> Self {
        let weights = from_fn(|input| from_fn(|output| self.weights[output][input]));
        Self { inputs: self.outputs, outputs: self.inputs, weights }
    }
}

impl Block<2> {
    /// Sets `output_point` to `input_point` times `factor`.
    pub fn from_factor(input_point: usize, output_point: usize, factor: Complex64) -> Self {
        Self {
            inputs: get_point_indices(input_point),
            outputs: get_point_indices(output_point),
            weights: [[factor.re, factor.im], [-factor.im, factor.re]],
        }
    }
}

impl Block<4> {
    /// `map` takes two points to two points, and is linear over the reals.
    pub fn from_linear_map(
        inputs: [[Option<usize>; 2]; 2],
        outputs: [[Option<usize>; 2]; 2],
        map: impl Fn([Complex64; 2]) -> [Complex64; 2],
    ) -> Self {
        let [inputs, outputs] = [inputs, outputs].map(|pairs| from_fn(|i| pairs[i / 2][i % 2]));
        let basis_vector = |i: usize| bytemuck::cast::<[f64; 4], _>(from_fn(|j| f64::from(i == j)));
        Self { inputs, outputs, weights: from_fn(|i| bytemuck::cast(map(basis_vector(i)))) }
    }
}

pub(super) struct SparseMap {
    config: TileConfig,
    loop_fn: MapFn,
    /// The layouts of the input and of the output.
    layouts: [RowLayout; 2],
    block_count: usize,
    /// The input and output offsets of each block, padded with [`BLOCKS_PER_CHUNK`] blocks for the prefetch.
    offsets: Vec<isize>,
    weights: Table,
}

impl SparseMap {
    /// `layouts` are those of the input and of the output. At least one is [`RowFormat::Padded`].
    pub fn new<const N: usize>(
        blocks: impl IntoIterator<Item = Block<N>>,
        layouts: [RowLayout; 2],
        config: TileConfig,
    ) -> Self {
        // The loop has no branch per value, so each `None` slot aliases another slot: such an input gets weight 0,
        // and such an output is written twice.
        let resolve_slots = |indices: [Option<usize>; N]| -> Option<[usize; N]> {
            let find_slot =
                |i: usize| [i, i % 2].into_iter().chain(0..N).find(|&j| indices[j].is_some());
            find_slot(0).map(|_| from_fn(|i| find_slot(i).unwrap_or(0)))
        };
        let target = config.target;
        let mut offsets = Vec::new();
        let mut weight_table = Vec::new();
        for Block { inputs, outputs, weights } in blocks {
            let Some(output_slots) = resolve_slots(outputs) else { continue };
            let input_slots = resolve_slots(inputs).expect("a block with an output has an input");
            let indices = [input_slots.map(|i| inputs[i]), output_slots.map(|i| outputs[i])];
            let [mut input_offsets, output_offsets] = [0, 1].map(|side| {
                indices[side].map(|index| layouts[side].get_value_offset(index.unwrap_or(0)))
            });
            if layouts[0].format != RowFormat::Real {
                let absent_parts = (1..N).step_by(2).filter(|&i| inputs[i].is_none());
                absent_parts.for_each(|i| input_offsets[i] = ABSENT_PART);
            }
            offsets.extend(input_offsets.into_iter().chain(output_offsets));
            for output in output_slots {
                weight_table.extend((0..N).map(|i| inputs[i].map_or(0.0, |_| weights[i][output])));
            }
        }
        let block_count = offsets.len() / (2 * N);
        offsets.resize((block_count + BLOCKS_PER_CHUNK) * 2 * N, 0);
        let [is_input_interleaved, is_output_interleaved] =
            layouts.map(|layout| layout.format != RowFormat::Real);
        let loop_fn = (target.select_map)(N, is_input_interleaved, is_output_interleaved);
        let weights = Table::new(target.real_bytes, weight_table);
        Self { config, loop_fn, layouts, block_count, offsets, weights }
    }

    /// # Safety
    /// `line_count` is at least one group. `input` and `output` hold that many lines in their formats, including
    /// every value that a block indexes. They are disjoint, or are the same padded rows and no block reads a value
    /// that another block writes.
    pub unsafe fn run(&self, line_count: usize, input: *mut u8, output: *mut u8) {
        let target = self.config.target;
        let args = MapArgs {
            block_count: self.block_count,
            group_count: line_count.div_ceil(target.group_line_count()),
            offsets: self.offsets.as_ptr(),
            weights: self.weights.as_ptr(),
            input: self.layouts[0].describe_operand(input, line_count, target),
            output: self.layouts[1].describe_operand(output, line_count, target),
            prefetch: self.config.prefetch_offsets[0] != 0,
        };
        // SAFETY: guaranteed by the caller.
        unsafe { (self.loop_fn)(&args) }
    }
}
