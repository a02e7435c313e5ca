//! Host-to-host transforms that overlap upload, FFT and download.
//!
//! The batch is split into chunks, which rotate through a few sets of device buffers. [`Staging`]
//! copies them, and the thread that submits a chunk's last upload queues its FFT. All threads share
//! one plan on one queue, since planning takes far longer than a job.

use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use super::device_fft::check_operand;
use super::plan::TransformBuffers;
use super::{DeviceBackend, DeviceFft, LIBRARIES, require_support};
use crate::device::{self, Command, DeviceRef, Event, Info};
use crate::fft::{Backend, Details, Direction, Error, Options, Side, Spec};
use crate::transfer::{BufferSet, HostMemory, HostRange, Job, Staging};
use crate::{Pinned, Pool};

/// One buffer set for each of upload, FFT and download.
const MIN_SET_COUNT: usize = 3;
/// Further sets hold this much of each thread's input, so that no thread waits for a free one.
const BYTES_PER_THREAD: usize = 2 << 20;
/// Nothing overlaps the first upload or the last download, so they should be a small part of the job.
const TARGET_CHUNK_COUNT: usize = 32;
/// Chunk sizes that amortise the driver calls and still overlap.
const CHUNK_BYTES_RANGE: Range<usize> = 2 << 20..64 << 20;

/// Transforms `input` into `output` as `spec` describes, with VkFFT on the best device. Each call
/// plans again, which takes far longer than most transforms: for repeated use, keep a [`Pipeline`].
///
/// # Errors
/// As for [`Pipeline::new`] and [`Pipeline::run`].
///
/// ```
/// use memtax::c64;
/// use memtax::fft::{Kind, Precision, Spec, gpu};
///
/// # if memtax::fft::backend("vkfft")?.version(&Default::default()).is_err() { return Ok(()) }
/// let spec = Spec { axes: vec![1], ..Spec::new(Kind::C2c, Precision::F32, &[100, 8]) };
/// let signals = vec![c64::ONE; 800];
/// let mut spectra = vec![c64::ZERO; 800];
/// gpu::transform(&spec, &signals, &mut spectra)?;
/// assert_eq!(spectra[99 * 8].re, 8.0);
/// # Ok::<(), memtax::fft::Error>(())
/// ```
pub fn transform(
    spec: &Spec,
    input: &(impl HostMemory + ?Sized),
    output: &mut (impl HostMemory + ?Sized),
) -> Result<(), Error> {
    Pipeline::new(LIBRARIES[0].name(), spec, &Options::default())?.run(input, output)
}

/// Transforms row-major batches in host memory on a device, overlapping upload, FFT and download.
///
/// The leading batch axes are split into chunks, so the batch may exceed the device's memory.
/// Pinned and registered memory is copied directly, and pageable memory through [`Staging`].
///
/// ```
/// use memtax::fft::{Kind, Options, Precision, Spec, gpu::Pipeline};
/// use memtax::{Pinned, Pool, c64};
///
/// # if memtax::fft::backend("vkfft")?.version(&Default::default()).is_err() { return Ok(()) }
/// let spec = Spec { axes: vec![1], ..Spec::new(Kind::C2c, Precision::F32, &[100, 8]) };
/// let mut pipeline = Pipeline::new("vkfft", &spec, &Options::default())?;
/// let pool = Pool::new_in(Pinned::new(pipeline.device()));
/// for level in [1.0, 2.0] {
///     let signals = pool.full(&[100, 8], c64::new(level, 0.0))?;
///     let mut spectra = pool.recycled::<c64>(&[100, 8])?;
///     pipeline.run(&signals, &mut spectra)?;
///     assert_eq!(spectra.view()[[99, 0]].re, 8.0 * level);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Pipeline {
    /// The plan of one chunk.
    fft: DeviceFft,
    staging: Staging,
    buffer_sets: Vec<TransformBuffers>,
    spec: Spec,
    chunk_count: usize,
}

impl Pipeline {
    /// Plans `spec` with `backend` (`vkfft`, `cufft` or `clfft`) on `options.device`.
    ///
    /// # Errors
    /// As for [`DeviceFft::new`], and [`Error::Unsupported`] if `spec` has strides.
    pub fn new(backend: &str, spec: &Spec, options: &Options) -> Result<Self, Error> {
        spec.validate_fields()?;
        let bytes = spec.input_bytes().max(spec.output_bytes());
        Self::with_chunk(
            backend,
            spec,
            options,
            (bytes / TARGET_CHUNK_COUNT).clamp(CHUNK_BYTES_RANGE.start, CHUNK_BYTES_RANGE.end),
        )
    }

    /// Like [`new`](Self::new), with chunks of at most `max_chunk_bytes`, or of one transform if
    /// that is larger.
    ///
    /// # Errors
    /// As for [`new`](Self::new).
    pub fn with_chunk(
        backend: &str,
        spec: &Spec,
        options: &Options,
        max_chunk_bytes: usize,
    ) -> Result<Self, Error> {
        spec.validate_fields()?;
        spec.require_basic_fields(backend)?;
        require_support!(
            spec.input_strides.is_none() && spec.output_strides.is_none(),
            "the pipeline takes row-major arrays, not strides"
        );
        let device = DeviceBackend::find_by_name(backend)?.select_device(options)?;
        let (chunk_spec, chunk_count) = split_batch(spec, max_chunk_bytes, device.info());
        let fft = DeviceFft::new(backend, &chunk_spec, options)?;
        let thread_count = Staging::get_default_thread_count();
        let chunk_bytes = chunk_spec.input_bytes().max(chunk_spec.output_bytes());
        let set_count =
            MIN_SET_COUNT + (thread_count * BYTES_PER_THREAD / chunk_bytes).min(thread_count * 2);
        // Half of the memory is left for the library's scratch and other allocations.
        let max_set_count = device.info().memory / 2 / TransformBuffers::count_bytes(&chunk_spec);
        let set_count = max_set_count.clamp(1, set_count.min(chunk_count));
        let buffer_sets =
            (0..set_count).map(|_| TransformBuffers::new(&fft)).collect::<Result<_, _>>()?;
        let staging = Staging::new_lazy(&Pool::new_in(Pinned::new(device)), thread_count)?;
        Ok(Self { fft, staging, buffer_sets, spec: spec.clone(), chunk_count })
    }

    /// Returns the pipeline's device.
    pub fn device(&self) -> DeviceRef {
        self.fft.device()
    }

    /// Returns the number of chunks. With one, nothing overlaps.
    pub fn chunks(&self) -> usize {
        self.chunk_count
    }

    /// Returns the details of the plan for one chunk.
    pub fn details(&self) -> Details {
        Details { overwrites_input: false, ..self.fft.details() }
    }

    /// Transforms `input`, which is preserved, into `output`. A pair's `output` has the layout of
    /// its input.
    ///
    /// # Errors
    /// [`Error::Invalid`] if an operand has the wrong dtype or length, and [`Error::Failed`] if a
    /// copy or the transform fails.
    pub fn run<I, O>(&mut self, input: &I, output: &mut O) -> Result<(), Error>
    where
        I: HostMemory + ?Sized,
        O: HostMemory + ?Sized,
    {
        let from = HostRange::from_slice(input.elements(), input.is_pinned());
        let to = get_writable_range(output);
        self.check_host_operand::<I>(Side::Input, "input", from)?;
        self.check_host_operand::<O>(self.get_result_side(), "output", to)?;
        // SAFETY: both sizes were checked, and both operands are borrowed.
        unsafe { self.run_chunks(from, to) }
    }

    /// Replaces `data` by its transform.
    ///
    /// # Errors
    /// As for [`run`](Self::run), and [`Error::Invalid`] if the spec is out of place.
    pub fn run_in_place<M: HostMemory + ?Sized>(&mut self, data: &mut M) -> Result<(), Error> {
        crate::fft::error::require!(self.spec.in_place, "the plan is out of place: call run");
        let data = get_writable_range(data);
        self.check_host_operand::<M>(Side::Input, "input", data)?;
        // SAFETY: the size was checked, in place it is also the output's, and the data is borrowed.
        unsafe { self.run_chunks(data, data) }
    }

    fn get_result_side(&self) -> Side {
        if self.spec.direction == Direction::Pair { Side::Input } else { Side::Output }
    }

    fn check_host_operand<M: HostMemory + ?Sized>(
        &self,
        side: Side,
        name: &str,
        host: HostRange,
    ) -> Result<(), Error> {
        let dtype =
            if side == Side::Input { self.spec.input_dtype() } else { self.spec.output_dtype() };
        check_operand::<M::Element>(
            name,
            host.bytes / size_of::<M::Element>(),
            dtype,
            get_buffer_bytes(&self.spec, side),
        )
    }

    /// # Safety
    /// `from` must be readable and `to` writable until this returns, with the sizes of the spec.
    /// They are the same memory or don't overlap.
    unsafe fn run_chunks(&mut self, from: HostRange, to: HostRange) -> Result<(), Error> {
        let sides = [Side::Input, self.get_result_side()];
        let chunk_bytes = sides.map(|side| get_buffer_bytes(self.fft.get_spec(), side));
        let get_starts = |set: &TransformBuffers| sides.map(|side| set.get_start(side));
        let buffer_sets: Vec<BufferSet> = self.buffer_sets.iter().map(get_starts).collect();
        let fft = Mutex::new(&mut self.fft);
        let enqueue_fft = |set_index: usize, uploaded_bytes: usize, uploaded: &dyn Event| {
            let mut fft = fft.lock().unwrap_or_else(PoisonError::into_inner);
            let [input, output] =
                [Side::Input, Side::Output].map(|side| self.buffer_sets[set_index].get_start(side));
            // A short last chunk runs the same plan. Libraries pack two real rows in one transform,
            // so a stale row would corrupt the adjacent one.
            let bytes = chunk_bytes[0] - uploaded_bytes;
            let clear_padding =
                Command::Set { value: 0, to: input.add_bytes(uploaded_bytes), bytes };
            fft.get_queue().wait_for(uploaded)?;
            // SAFETY: this chunk has exclusive use of the set from `uploaded` until the returned
            // event.
            unsafe {
                fft.get_queue().submit(clear_padding)?;
                fft.enqueue_transform(input, output).map_err(|error| device::Error::Driver {
                    call: "the FFT",
                    cause: error.to_string(),
                })?;
            }
            fft.get_queue().record()
        };
        let job = Job {
            host_ranges: [from, to],
            chunk_bytes,
            chunk_count: self.chunk_count,
            buffer_sets: &buffer_sets,
            kernel: Some(&enqueue_fft),
        };
        // SAFETY: guaranteed by the caller, and each buffer has the size of one chunk.
        let outcome = unsafe { self.staging.run_job(&job) };
        // After an error, no download has waited for the last transforms.
        outcome
            .inspect_err(|_| _ = self.fft.get_queue().finish())
            .map_err(|error| Error::Failed(error.to_string()))
    }
}

fn get_writable_range(memory: &mut (impl HostMemory + ?Sized)) -> HostRange {
    let is_pinned = memory.is_pinned();
    HostRange::from_mut_slice(memory.elements_mut(), is_pinned)
}

fn get_buffer_bytes(spec: &Spec, side: Side) -> usize {
    if side == Side::Input { spec.input_bytes() } else { spec.output_bytes() }
}

/// Returns the spec of one chunk of at most `max_chunk_bytes`, and the number of chunks.
fn split_batch(spec: &Spec, max_chunk_bytes: usize, device: &Info) -> (Spec, usize) {
    let batch_rank = *spec.axes.iter().min().expect("a valid spec has an axis");
    if batch_rank == 0 {
        return (spec.clone(), 1);
    }
    let batch_size: usize = spec.shape[..batch_rank].iter().product();
    let transform_bytes = spec.input_bytes().max(spec.output_bytes()) / batch_size;
    let max_chunk_len =
        max_chunk_bytes.min(device.memory / (4 * MIN_SET_COUNT)).min(device.max_alloc)
            / transform_bytes;
    // Equalise the chunks, to minimise the padding of the last one.
    let chunk_len = batch_size.div_ceil(batch_size.div_ceil(max_chunk_len.max(1)));
    let shape = [&[chunk_len], &spec.shape[batch_rank..]].concat();
    let axes = spec.axes.iter().map(|axis| axis + 1 - batch_rank).collect();
    (Spec { shape, axes, ..spec.clone() }, batch_size.div_ceil(chunk_len))
}
