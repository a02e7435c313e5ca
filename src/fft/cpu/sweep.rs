//! A plan as data: a list of sweeps, each of which runs one kernel along one axis of an array.

use std::sync::Arc;

use super::kernel::Kernel;
use crate::fft::{Layout, MAX_RANK};

pub(super) const SWEEP_RANK: usize = MAX_RANK;

/// Identifies one of the buffers that a plan accesses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum BufferId {
    Input,
    Output,
    /// The plan's own array, for intermediate values that fit in neither the input nor the output.
    Work,
}

/// A strided array in a buffer. `offset` and `strides` are in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct View {
    pub buffer: BufferId,
    pub offset: isize,
    pub strides: [isize; SWEEP_RANK],
    pub element_bytes: usize,
}

impl View {
    pub fn new(buffer: BufferId, layout: &Layout) -> Self {
        let element_bytes = layout.element_bytes;
        let mut strides = [0; SWEEP_RANK];
        for (axis, &len) in layout.shape.iter().enumerate() {
            // The stride of a length-1 axis is arbitrary, and is never used.
            strides[axis] =
                if len == 1 { 1 } else { layout.strides[axis] } * element_bytes as isize;
        }
        let offset = (layout.get_origin_offset() * element_bytes) as isize;
        Self { buffer, offset, strides, element_bytes }
    }

    /// Returns the subview that starts at `index` along `axis`.
    pub fn slice_from(mut self, axis: usize, index: usize) -> Self {
        self.offset += index as isize * self.strides[axis];
        self
    }

    /// Returns the subview that starts at `index` along `axis`, with that axis reversed.
    pub fn reverse_from(self, axis: usize, index: usize) -> Self {
        self.slice_from(axis, index).with_stride(axis, -self.strides[axis])
    }

    pub fn with_stride(mut self, axis: usize, stride: isize) -> Self {
        self.strides[axis] = stride;
        self
    }

    pub fn is_contiguous_along(&self, axis: usize) -> bool {
        self.strides[axis] == self.element_bytes as isize
    }
}

/// Extends `shape` to [`SWEEP_RANK`] dimensions with length-1 axes.
pub(super) fn pad_shape(shape: &[usize]) -> [usize; SWEEP_RANK] {
    std::array::from_fn(|dim| shape.get(dim).copied().unwrap_or(1))
}

/// A dimension of a sweep other than its transformed axis.
#[derive(Clone, Copy)]
pub(super) struct BatchDim {
    pub len: usize,
    /// The byte strides of the input, the output and the auxiliary operand.
    pub strides: [isize; 3],
}

/// One kernel applied to every line along `axis`.
#[derive(Clone)]
pub(super) struct Sweep {
    pub kernel: Arc<dyn Kernel>,
    pub axis: usize,
    /// `shape[axis]` is not the line length: [`Kernel::line_lengths`] gives that.
    pub shape: [usize; SWEEP_RANK],
    pub input: View,
    pub output: View,
    /// The view for [`Batch::auxiliary`](super::kernel::Batch::auxiliary).
    pub auxiliary: Option<View>,
    /// A bit mask of the dimensions along which an output depends on inputs at other indices. The sweep can be
    /// partitioned into slabs only along the other dimensions.
    pub coupled_dims: u32,
    /// The dimension along which the kernel pairs consecutive lines, if it does.
    pub pairing_dim: Option<usize>,
    /// The number of points of each input line that `input` holds, if the others are zero-padding. If `auxiliary`
    /// is `None`, that operand is zero too.
    pub stored_len: Option<usize>,
    /// The number of threads that the kernel shares each line among.
    pub threads_per_line: usize,
    /// The size of the whole output, even if this sweep covers only a slab of it.
    pub array_bytes: usize,
}

impl Sweep {
    pub fn new(
        kernel: Arc<dyn Kernel>,
        axis: usize,
        shape: [usize; SWEEP_RANK],
        input: View,
        output: View,
    ) -> Self {
        let sweep = Self {
            kernel,
            axis,
            shape,
            input,
            output,
            auxiliary: None,
            coupled_dims: 1 << axis,
            pairing_dim: None,
            stored_len: None,
            threads_per_line: 1,
            array_bytes: 0,
        };
        Self { array_bytes: sweep.output_bytes(), ..sweep }
    }

    /// If threads share each line, the sweep is not partitioned among them in any other way.
    pub fn share_lines(&mut self, thread_count: usize) {
        self.threads_per_line = thread_count;
        if thread_count > 1 {
            self.coupled_dims = !0;
        }
    }

    pub fn can_partition_along(&self, dim: usize) -> bool {
        self.coupled_dims & (1 << dim) == 0
    }

    pub fn output_bytes(&self) -> usize {
        let line_count: usize =
            (0..SWEEP_RANK).filter(|&dim| dim != self.axis).map(|dim| self.shape[dim]).product();
        line_count * self.kernel.line_lengths().1 * self.output.element_bytes
    }
}
