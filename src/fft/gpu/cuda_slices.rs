//! [`DeviceFft`] on the streams and slices of a program that uses cudarc.

use std::ptr;
use std::sync::Arc;

use cudarc::driver::{CudaStream, DevicePtrMut, SyncOnDrop};

use super::{DeviceBackend, DeviceFft, require_support};
use crate::DType;
use crate::device::cuda::{CudaQueue, wrap_context};
use crate::device::{Api, BufferOffset, Queue};
use crate::fft::error::require;
use crate::fft::{Error, Options, Spec};
use crate::transfer::{CudaElement, check_element};

impl DeviceFft {
    /// Plans `spec` with the back end `vkfft` or `cufft`, to run on a cudarc `stream`.
    ///
    /// # Errors
    /// As for [`new`](Self::new), and [`Error::Invalid`] if `options` name a device.
    pub fn on_cuda_stream(
        backend: &str,
        spec: &Spec,
        options: &Options,
        stream: &Arc<CudaStream>,
    ) -> Result<Self, Error> {
        spec.validate_fields()?;
        let backend = DeviceBackend::find_by_name(backend)?;
        let name = backend.0.get_name();
        require_support!(
            backend.0.get_supported_apis().contains(&Api::Cuda),
            "{name} does not run on cuda devices"
        );
        require!(
            options.device.is_none(),
            "the stream sets the device: leave options.device unset"
        );
        // Its handle names a different stream on each thread, and a plan may move between threads.
        require_support!(
            *stream != stream.context().per_thread_stream(),
            "a plan can't use the per-thread default stream: pass another stream"
        );
        let device = wrap_context(stream.context())?;
        let queue = Box::new(CudaQueue::new(stream.clone()));
        Self::plan_on_queue(backend, spec, options, device, || Ok(queue))
    }

    /// Queues an out-of-place transform of cudarc slices or views, and does not wait for it. It runs
    /// after earlier work on the slices' streams, and before later work. A pair's result is left in `input`.
    ///
    /// # Errors
    /// [`Error::Invalid`] if a slice has the wrong element type, length, alignment or context.
    pub fn enqueue_slices<A: CudaElement, B: CudaElement>(
        &mut self,
        input: &mut impl DevicePtrMut<A>,
        output: &mut impl DevicePtrMut<B>,
    ) -> Result<(), Error> {
        let spec = self.get_spec();
        require!(!spec.in_place, "the plan is in place: call enqueue_slice_in_place");
        let streams = [input.stream().clone(), output.stream().clone()];
        let (input, _input_guard) =
            self.borrow_slice("input", input, &streams[0], spec.input_dtype(), spec.input_bytes())?;
        let (output, _output_guard) = self.borrow_slice(
            "output",
            output,
            &streams[1],
            spec.output_dtype(),
            spec.output_bytes(),
        )?;
        // SAFETY: both slices were checked, and their streams order every other use.
        unsafe { self.enqueue_ordered(&streams, input, output) }
    }

    /// Queues an in-place transform of `data`, ordered as in
    /// [`enqueue_slices`](Self::enqueue_slices).
    ///
    /// # Errors
    /// [`Error::Invalid`] if the plan is out of place, or `data` has the wrong element type,
    /// length, alignment or context.
    pub fn enqueue_slice_in_place<E: CudaElement>(
        &mut self,
        data: &mut impl DevicePtrMut<E>,
    ) -> Result<(), Error> {
        let spec = self.get_spec();
        require!(spec.in_place, "the plan is out of place: call enqueue_slices");
        let streams = [data.stream().clone()];
        let (data, _guard) =
            self.borrow_slice("input", data, &streams[0], spec.input_dtype(), spec.input_bytes())?;
        // SAFETY: the slice was checked, and its stream orders every other use.
        unsafe { self.enqueue_ordered(&streams, data, data) }
    }

    /// Checks that `slice` is `bytes` of `dtype`. Dropping the guard tells cudarc that it was written.
    fn borrow_slice<'a, E: CudaElement>(
        &self,
        name: &str,
        slice: &'a mut impl DevicePtrMut<E>,
        stream: &'a CudaStream,
        dtype: DType,
        bytes: usize,
    ) -> Result<(BufferOffset, SyncOnDrop<'a>), Error> {
        check_element::<E>(name, dtype)?;
        let expected_len = bytes / size_of::<E>();
        let len = slice.len();
        require!(len == expected_len, "the {name} must have {expected_len} elements, not {len}");
        require!(
            wrap_context(stream.context())? == self.device(),
            "the {name} is not in the plan's context on {}",
            self.device().info()
        );
        let (address, guard) = slice.device_ptr_mut(stream);
        // The libraries access real data in complex elements too.
        let alignment = 2 * self.get_spec().precision.bytes() as u64;
        require!(
            address.is_multiple_of(alignment),
            "the {name} must start at a multiple of {alignment} bytes, not at {address:#x}"
        );
        Ok((
            BufferOffset { buffer: ptr::without_provenance_mut(address as usize), offset: 0 },
            guard,
        ))
    }

    /// Queues the transform after the work on `streams`, and makes them wait for it.
    ///
    /// # Safety
    /// As for [`enqueue_transform`](Self::enqueue_transform).
    unsafe fn enqueue_ordered(
        &mut self,
        streams: &[Arc<CudaStream>],
        input: BufferOffset,
        output: BufferOffset,
    ) -> Result<(), Error> {
        let queues = streams.iter().cloned().map(CudaQueue::new);
        let other_queues: Vec<_> =
            queues.filter(|queue| queue.native() != self.get_queue().native()).collect();
        other_queues.iter().try_for_each(|queue| self.get_queue().wait_for(&*queue.record()?))?;
        // SAFETY: guaranteed by the caller.
        let enqueue_result = unsafe { self.enqueue_transform(input, output) };
        // After an error too, since a pair's first transform may be queued.
        let order_result =
            other_queues.iter().try_for_each(|queue| queue.wait_for(&*self.get_queue().record()?));
        if order_result.is_err() {
            // Otherwise a slice could be freed while the transform still accesses it.
            _ = self.get_queue().finish();
        }
        order_result?;
        enqueue_result
    }
}
