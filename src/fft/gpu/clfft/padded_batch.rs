//! Keeps the real transforms of a batch independent.
//!
//! clFFT always merges two consecutive real rows into one complex row, so each gets the other's NaNs and rounding
//! errors, and in `c2r` its imaginary parts at DC and Nyquist. If a transform has an odd number of rows, it runs on
//! a copy of the batch in which a transform of zeros follows each of the caller's.

use std::ptr;

use opencl3::command_queue::{enqueue_copy_buffer_rect, enqueue_fill_buffer};
use opencl3::event::Event;

use super::{Object, check_status};
use crate::device::{Allocation, DeviceRef};
use crate::fft::gpu::geometry::Geometry;
use crate::fft::gpu::require_support;
use crate::fft::{Error, Spec};

pub(super) struct PaddedBatch {
    /// The padded input and, out of place, the padded output. Each has twice the size of the caller's buffer.
    buffers: Vec<Allocation>,
    /// The distance between two transforms in the caller's input and output. As many zeros follow each such block.
    block_bytes: [usize; 2],
}

impl PaddedBatch {
    /// Changes `geometry` to that of the padded buffers. Returns `None` if no rows of different transforms merge.
    pub fn new(
        spec: &Spec,
        geometry: &mut Geometry,
        device: DeviceRef,
    ) -> Result<Option<Self>, Error> {
        let (axes, batch) = geometry.split_axes_and_batch("clFFT")?;
        let row_count: usize = axes[1..].iter().map(|dim| dim.len).product();
        if spec.halved_axis().is_none() || batch.len == 1 || row_count.is_multiple_of(2) {
            return Ok(None);
        }
        require_support!(
            geometry.is_dense,
            "clFFT mixes the real rows of a batch, unless the arrays have no gaps and one memory order"
        );
        for dim in geometry.dims.iter_mut().skip_while(|dim| dim.axis.is_some()) {
            match dim.axis {
                None => dim.len *= 2,
                Some(_) => dim.strides = dim.strides.map(|stride| 2 * stride),
            }
        }
        geometry.spans = geometry.spans.map(|span| 2 * span);
        let sizes = [Some(spec.input_bytes()), (!spec.in_place).then(|| spec.output_bytes())];
        let buffers = sizes.into_iter().flatten().map(|bytes| device.alloc(2 * bytes));
        Ok(Some(Self {
            buffers: buffers.collect::<Result<_, _>>()?,
            block_bytes: [
                batch.strides[0] * spec.input().element_bytes,
                batch.strides[1] * spec.output().element_bytes,
            ],
        }))
    }

    pub fn count_bytes(&self) -> usize {
        self.buffers.iter().map(Allocation::bytes).sum()
    }

    /// Queues the copy of `input`, then `transform` on the padded buffers, then the copy to `output`.
    ///
    /// # Safety
    /// As for [`Kernel::enqueue_transform`](super::Kernel::enqueue_transform), and `queue` is the plan's.
    pub unsafe fn enqueue_transform(
        &self,
        queue: Object,
        [input, output]: [Object; 2],
        transform: impl FnOnce([Object; 2]) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let padded = [&self.buffers[0], &self.buffers[self.buffers.len() - 1]];
        let release_event = |call, result: Result<Object, i32>| {
            check_status(call, result.map(Event::new).err().unwrap_or(0))
        };
        // A pitch is in blocks: 1 in the caller's buffer, and 2 in the padded one.
        let copy_blocks = |side_index: usize,
                           (from, from_pitch): (Object, usize),
                           (to, to_pitch): (Object, usize)| {
            let bytes = self.block_bytes[side_index];
            let origin = [0; 3];
            let region = [bytes, padded[side_index].bytes() / (2 * bytes), 1];
            // SAFETY: an array without gaps is a whole number of blocks, and the padded buffer has twice as many.
            release_event("clEnqueueCopyBufferRect", unsafe {
                enqueue_copy_buffer_rect(
                    queue,
                    from,
                    to,
                    origin.as_ptr(),
                    origin.as_ptr(),
                    region.as_ptr(),
                    from_pitch * bytes,
                    0,
                    to_pitch * bytes,
                    0,
                    0,
                    ptr::null(),
                )
            })
        };
        // An earlier run may have overwritten the zeros.
        let zero = 0u32;
        let handle = padded[0].handle();
        let bytes = padded[0].bytes();
        // SAFETY: the range is the whole buffer, and the pattern is copied before the call returns.
        release_event("clEnqueueFillBuffer", unsafe {
            enqueue_fill_buffer(
                queue,
                handle,
                (&raw const zero).cast(),
                4,
                0,
                bytes,
                0,
                ptr::null(),
            )
        })?;
        copy_blocks(0, (input, 1), (handle, 2))?;
        transform(padded.map(Allocation::handle))?;
        copy_blocks(1, (padded[1].handle(), 2), (output, 1))
    }
}
