//! A planned transform of device memory.

use std::time::{Duration, Instant};

use super::{DeviceBackend, Kernel, KernelRequest, require_support};
use crate::device::{self, BufferOffset, DeviceRef, Queue};
use crate::fft::error::require;
use crate::fft::{Details, Error, Options, Precision, Spec};
use crate::transfer::locate_tensor;
use crate::{DType, Element, OnDevice, Tensor};

/// Transforms tensors in device memory.
///
/// ```
/// use memtax::fft::{Kind, Options, Precision, Spec, gpu::DeviceFft};
/// use memtax::{OnDevice, Tensor, c64, transfer::Stream};
///
/// let spec = Spec::new(Kind::C2c, Precision::F32, &[8]);
/// # if memtax::fft::backend("vkfft")?.version(&Options::default()).is_err() { return Ok(()) }
/// let mut fft = DeviceFft::new("vkfft", &spec, &Options::default())?;
/// let memory = OnDevice::new(fft.device())?;
/// let mut signal = Tensor::full_in(&memory, &[8], c64::new(1.0, 0.0))?;
/// let mut spectrum = Tensor::<c64, _>::zeros_in(&memory, &[8])?;
/// fft.run(&mut signal, &mut spectrum)?;
/// let mut bins = [c64::ZERO; 8];
/// Stream::new(fft.device())?.read(&spectrum, &mut bins)?;
/// assert_eq!(bins[0].re, 8.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct DeviceFft {
    /// One for each one-way transform. Declared before `queue`, so that they are dropped first.
    kernels: Vec<Box<dyn Kernel>>,
    queue: Box<dyn Queue>,
    device: DeviceRef,
    spec: Spec,
    plan_time: Duration,
}

impl DeviceFft {
    /// Plans `spec` with `backend` (`vkfft`, `cufft` or `clfft`) on `options.device`.
    ///
    /// # Errors
    /// [`Error::Invalid`] for an invalid argument, [`Error::Unavailable`] if the library or the
    /// device is missing, [`Error::Unsupported`] if either can't run `spec`, and [`Error::Failed`]
    /// if planning fails.
    pub fn new(backend: &str, spec: &Spec, options: &Options) -> Result<Self, Error> {
        spec.validate_fields()?;
        let backend = DeviceBackend::find_by_name(backend)?;
        let device = backend.select_device(options)?;
        Self::plan_on_queue(backend, spec, options, device, || device.queue())
    }

    /// Plans a valid `spec` for the queue that `create_queue` returns, once the arguments are checked.
    pub(super) fn plan_on_queue(
        backend: &DeviceBackend,
        spec: &Spec,
        options: &Options,
        device: DeviceRef,
        create_queue: impl FnOnce() -> Result<Box<dyn Queue>, device::Error>,
    ) -> Result<Self, Error> {
        let library = backend.0;
        spec.require_basic_fields(library.get_name())?;
        for key in options.values.keys() {
            require!(
                library.get_option_keys().contains(&key.as_str()),
                "{} has no option {key}",
                library.get_name()
            );
        }
        library.check_options(spec, options)?;
        let info = device.info();
        require_support!(
            info.has_f64 || spec.precision == Precision::F32,
            "{info} has no double precision"
        );
        let max_buffer_bytes = spec.input_bytes().max(spec.output_bytes());
        require_support!(
            max_buffer_bytes <= info.max_alloc,
            "{info} allocates at most {} bytes at once, not {max_buffer_bytes}",
            info.max_alloc
        );

        // Create the context and load the library first, to exclude them from `plan_time`.
        let queue = create_queue()?;
        device.native()?;
        library.load_version(device)?;
        let start = Instant::now();
        let plan_kernel =
            |spec| library.plan_kernel(&KernelRequest { spec, options, device, queue: &*queue });
        let kernels = spec.to_one_way_specs().iter().map(plan_kernel).collect::<Result<_, _>>()?;
        Ok(Self { kernels, queue, device, spec: spec.clone(), plan_time: start.elapsed() })
    }

    /// Returns the plan's device.
    pub fn device(&self) -> DeviceRef {
        self.device
    }

    /// Returns the library's plan details, including whether a run overwrites its input.
    pub fn details(&self) -> Details {
        let mut details = self.kernels[0].get_details();
        if let [_, inverse_kernel] = &self.kernels[..] {
            details.scratch_bytes = details
                .scratch_bytes
                .zip(inverse_kernel.get_details().scratch_bytes)
                .map(|(a, b)| a + b);
            // A pair's result replaces its input by definition.
            details.overwrites_input = false;
        }
        details.overwrites_input &= !self.spec.in_place;
        Details {
            plan_time: Some(self.plan_time),
            device: Some(self.device.info().to_string()),
            ..details
        }
    }

    /// Transforms `input` into `output`, and waits for completion. A pair's result is left in
    /// `input`.
    ///
    /// # Errors
    /// [`Error::Invalid`] if the plan is in place, or a tensor has the wrong dtype, length or
    /// device. [`Error::Failed`] if the library or the driver fails.
    pub fn run<A: Element, B: Element>(
        &mut self,
        input: &mut Tensor<A, OnDevice>,
        output: &mut Tensor<B, OnDevice>,
    ) -> Result<(), Error> {
        require!(!self.spec.in_place, "the plan is in place: call run_in_place");
        let input =
            self.locate_operand("input", input, self.spec.input_dtype(), self.spec.input_bytes())?;
        let output = self.locate_operand(
            "output",
            output,
            self.spec.output_dtype(),
            self.spec.output_bytes(),
        )?;
        // SAFETY: both tensors were checked, and are borrowed until this returns.
        unsafe { self.run_on_buffers(input, output) }
    }

    /// Transforms `data` in place, and waits for completion.
    ///
    /// # Errors
    /// As for [`run`](Self::run), except that the plan must be in place.
    pub fn run_in_place<T: Element>(
        &mut self,
        data: &mut Tensor<T, OnDevice>,
    ) -> Result<(), Error> {
        require!(self.spec.in_place, "the plan is out of place: call run");
        let data =
            self.locate_operand("input", data, self.spec.input_dtype(), self.spec.input_bytes())?;
        // SAFETY: the tensor was checked, and is borrowed until this returns.
        unsafe { self.run_on_buffers(data, data) }
    }

    pub(super) fn get_spec(&self) -> &Spec {
        &self.spec
    }

    /// Returns the queue that the transform runs on.
    pub(crate) fn get_queue(&self) -> &dyn Queue {
        &*self.queue
    }

    /// Runs one transform, and waits for it.
    ///
    /// # Safety
    /// As for [`enqueue_transform`](Self::enqueue_transform), until this returns.
    pub(crate) unsafe fn run_on_buffers(
        &mut self,
        input: BufferOffset,
        output: BufferOffset,
    ) -> Result<(), Error> {
        // SAFETY: guaranteed by the caller.
        let enqueue_result = unsafe { self.enqueue_transform(input, output) };
        enqueue_result.and(self.queue.finish().map_err(Error::from))
    }

    /// Queues one transform.
    ///
    /// # Safety
    /// As for [`Kernel::enqueue_transform`].
    pub(super) unsafe fn enqueue_transform(
        &mut self,
        input: BufferOffset,
        output: BufferOffset,
    ) -> Result<(), Error> {
        assert!(
            input.offset == 0 && output.offset == 0,
            "the FFT libraries require buffer offset 0"
        );
        // Makes CUDA's context current on this thread.
        self.device.native()?;
        let operands = [(input, output), (output, input)];
        // SAFETY: guaranteed by the caller. A pair's second transform swaps the sizes of the first.
        self.kernels.iter_mut().zip(operands).try_for_each(|(kernel, (from, to))| unsafe {
            kernel.enqueue_transform(from.buffer, to.buffer)
        })
    }

    fn locate_operand<T: Element>(
        &self,
        name: &str,
        tensor: &Tensor<T, OnDevice>,
        dtype: DType,
        bytes: usize,
    ) -> Result<BufferOffset, Error> {
        check_operand::<T>(name, tensor.len(), dtype, bytes)?;
        Ok(locate_tensor(tensor, self.device, tensor.len())?)
    }
}

impl Drop for DeviceFft {
    fn drop(&mut self) {
        // Also makes CUDA's context current, which the libraries need in order to free their plans.
        let _ = self.queue.finish();
    }
}

/// Checks that `len` elements of `T` are `bytes` of `dtype`. `u8` matches any dtype.
pub(super) fn check_operand<T: Element>(
    name: &str,
    len: usize,
    dtype: DType,
    bytes: usize,
) -> Result<(), Error> {
    require!(
        [dtype, DType::U8].contains(&T::DTYPE),
        "the {name} must be {dtype}, not {}",
        T::DTYPE
    );
    let expected_len = bytes / size_of::<T>();
    require!(len == expected_len, "the {name} must have {expected_len} elements, not {len}");
    Ok(())
}
