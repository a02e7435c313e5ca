//! The job on a device, and its check.
#![allow(unsafe_code)]

use std::slice;

use serde_json::json;

use super::code_examples::format_device_code;
use super::params::{DeviceVariant, Job};
use crate::cases::fft;
use crate::cases::transfer::{
    Allocation, Buffer, BufferAddress, BufferFactory, Memory, convert_device_error,
};
use crate::device::{BufferOffset, DeviceRef};
use crate::fft::check::{fill_input, poison_buffer};
use crate::fft::gpu::{self, DeviceFft, Pipeline};
use crate::fft::{Direction, Spec};
use crate::measure::{Cache, Context, Failure, Fields, Timer, Workload};
use crate::transfer::HostMemory;
use crate::{Inline, Pinned, Pool};

type HostBytes = dyn HostMemory<Element = u8>;

pub(super) struct DeviceWorkload {
    engine: Engine,
    /// The user's input array.
    source: Box<HostBytes>,
    result_allocator: BufferFactory,
    spec: Spec,
    context: Context,
    code: Option<String>,
}

enum Engine {
    /// Upload, FFT and download, each waiting for the one before.
    Sequential {
        fft: Box<DeviceFft>,
        inputs: BufferFactory,
        outputs: Option<BufferFactory>,
    },
    Pipeline(Box<Pipeline>),
}

/// The pipeline has device buffers of its own, and a job in place has no output.
struct Buffers {
    input: Option<Buffer>,
    output: Option<Buffer>,
    result: Buffer,
}

/// Runs `work`, and times it as `phase` if there is a `timer`.
fn run_phase<R>(
    timer: &mut Option<&mut Timer>,
    phase: &'static str,
    work: impl FnOnce() -> R,
) -> R {
    match timer {
        Some(timer) => timer.phase(phase, work),
        None => work(),
    }
}

fn get_result_bytes(spec: &Spec) -> usize {
    if spec.direction == Direction::Pair { spec.input_bytes() } else { spec.output_bytes() }
}

fn get_device_offset(buffer: &mut Buffer) -> BufferOffset {
    let BufferAddress::Device(place) = buffer.get_address() else {
        unreachable!("the buffer was allocated on the device")
    };
    place
}

fn get_host_pointer(buffer: &mut Buffer) -> *mut u8 {
    let BufferAddress::Host(start) = buffer.get_address() else {
        unreachable!("the buffer was allocated on the host")
    };
    start
}

impl DeviceWorkload {
    pub fn new(job: &Job, variant: DeviceVariant, context: &Context) -> Result<Self, Failure> {
        let Job { spec, backend, options } = job;
        if !gpu::list_backends().iter().any(|library| library.name() == backend.name()) {
            return Err(Failure::unsupported(format!(
                "{0} manages its own device buffers: `memtax fft --backend {0}` times its transform",
                backend.name()
            )));
        }
        if context.cache == Cache::Rotate {
            return Err(Failure::unsupported(
                "each set of buffers would need a plan of its own: use --cache flush",
            ));
        }
        let pinned = variant.is_pinned();
        let allocation =
            if variant == DeviceVariant::Naive { Allocation::Fresh } else { Allocation::Pooled };
        let create_factory = |device, memory, bytes| {
            BufferFactory::new(memory, allocation, bytes, Some(device))
                .map_err(convert_device_error)
        };
        let (device, engine): (DeviceRef, _) = if variant.is_overlapped() {
            let pipeline =
                Pipeline::new(backend.name(), spec, options).map_err(fft::convert_fft_error)?;
            (pipeline.device(), Engine::Pipeline(Box::new(pipeline)))
        } else {
            let fft =
                DeviceFft::new(backend.name(), spec, options).map_err(fft::convert_fft_error)?;
            let create_device_factory = |bytes| create_factory(fft.device(), Memory::Device, bytes);
            let outputs =
                (!spec.in_place).then(|| create_device_factory(spec.output_bytes())).transpose()?;
            (
                fft.device(),
                Engine::Sequential {
                    inputs: create_device_factory(spec.input_bytes())?,
                    outputs,
                    fft: fft.into(),
                },
            )
        };
        // Not from `malloc`, whose state is part of what is measured.
        let mut source: Box<HostBytes> = match pinned {
            true => Box::new(Pool::new_in(Pinned::new(device)).recycled(&[spec.input_bytes()])?),
            false => Box::new(Pool::<Inline>::new().recycled(&[spec.input_bytes()])?),
        };
        fill_input(spec, context.seed, source.elements_mut());
        let results = create_factory(
            device,
            if pinned { Memory::Pinned } else { Memory::Pageable },
            get_result_bytes(spec),
        )?;
        Ok(Self {
            engine,
            source,
            result_allocator: results,
            spec: spec.clone(),
            context: context.clone(),
            code: format_device_code(job, variant),
        })
    }

    fn allocate_buffers(&self) -> Result<Buffers, Failure> {
        let [input, output] = match &self.engine {
            Engine::Sequential { fft, inputs, outputs } => {
                let allocate = |factory: &BufferFactory| {
                    factory
                        .allocate_buffer()?
                        .force_allocation(Some((fft.device(), fft.get_queue())))
                };
                [Some(inputs), outputs.as_ref()]
                    .map(|factory| factory.map(allocate).transpose().map_err(convert_device_error))
            }
            Engine::Pipeline(_) => [Ok(None), Ok(None)],
        };
        Ok(Buffers {
            input: input?,
            output: output?,
            result: self.result_allocator.allocate_buffer().map_err(convert_device_error)?,
        })
    }

    /// Uploads, transforms and downloads. With a `timer`, each step is a phase.
    fn run_transform(
        &mut self,
        buffers: &mut Buffers,
        mut timer: Option<&mut Timer>,
    ) -> Result<(), Failure> {
        let Buffers { input, output, result } = buffers;
        let fft = match &mut self.engine {
            Engine::Sequential { fft, .. } => fft,
            Engine::Pipeline(pipeline) => {
                return match result {
                    Buffer::Pinned(result) => pipeline.run(&*self.source, result),
                    Buffer::Inline(result) => pipeline.run(&*self.source, result),
                    _ => unreachable!("the pipeline's results are pooled"),
                }
                .map_err(fft::convert_fft_error);
            }
        };
        let input =
            get_device_offset(input.as_mut().expect("the sequential engine has an input buffer"));
        let output = output.as_mut().map_or(input, get_device_offset);
        let result_address = BufferAddress::Device(if self.spec.direction == Direction::Pair {
            input
        } else {
            output
        });
        let source = self.source.elements();
        let bytes = get_result_bytes(&self.spec);
        let from = BufferAddress::Host(source.as_ptr().cast_mut());
        // SAFETY: every buffer was made for this spec, and each step ends before the next starts.
        unsafe {
            run_phase(&mut timer, "upload", || {
                from.copy_blocking(
                    BufferAddress::Device(input),
                    source.len(),
                    Some(fft.get_queue()),
                )
            })
            .map_err(convert_device_error)?;
            run_phase(&mut timer, "fft", || fft.run_on_buffers(input, output))
                .map_err(fft::convert_fft_error)?;
            run_phase(&mut timer, "download", || {
                result_address.copy_blocking(result.get_address(), bytes, Some(fft.get_queue()))
            })
            .map_err(convert_device_error)
        }
    }

    /// Times the job by phase. The result's pages are touched first, so that the download excludes
    /// their page faults.
    fn time_phases(&mut self, timer: &mut Timer) -> Result<(), Failure> {
        let mut buffers = timer.phase("allocation", || self.allocate_buffers())?;
        let start = get_host_pointer(&mut buffers.result);
        let bytes = get_result_bytes(&self.spec);
        let offsets = (0..bytes).step_by(crate::os::memory::get_page_size()).chain([bytes - 1]);
        timer.phase("first_touch", || {
            // SAFETY: the result has this size.
            offsets.for_each(|offset| unsafe { start.add(offset).write_volatile(1) })
        });
        self.run_transform(&mut buffers, Some(timer))?;
        timer.phase("release", || drop(buffers));
        Ok(())
    }
}

impl Workload for DeviceWorkload {
    fn run(&mut self, iterations: u64, timer: &mut Timer) -> Result<(), Failure> {
        timer.try_repeat(iterations, || {
            let mut buffers = self.allocate_buffers()?;
            self.run_transform(&mut buffers, None).map(|()| buffers)
        })?;
        let times_phases = matches!(self.engine, Engine::Sequential { .. });
        (0..if times_phases { iterations } else { 0 }).try_for_each(|_| self.time_phases(timer))
    }

    fn check(&mut self, figures: &mut Fields) -> Result<(), Failure> {
        let mut buffers = self.allocate_buffers()?;
        let spec = self.spec.clone();
        let input = spec.input_bytes();
        let output = spec.output_bytes();
        let bytes = get_result_bytes(&spec);
        // Pooled buffers still hold the previous result.
        let mut poisoned = vec![0; bytes.max(output)];
        poison_buffer(&mut poisoned);
        let from = BufferAddress::Host(poisoned.as_mut_ptr());
        // SAFETY: the buffers are idle and of these sizes, and the result is written before it is read.
        let result = unsafe {
            from.copy_blocking(buffers.result.get_address(), bytes, None)?;
            if let (Engine::Sequential { fft, .. }, Some(buffer)) =
                (&self.engine, &mut buffers.output)
            {
                from.copy_blocking(buffer.get_address(), output, Some(fft.get_queue()))?;
            }
            drop(poisoned);
            self.run_transform(&mut buffers, None)?;
            slice::from_raw_parts(get_host_pointer(&mut buffers.result), bytes)
        };
        figures.set(
            "error",
            fft::verify_cached(&spec, self.source.elements(), result, &self.context)
                .map_err(fft::convert_fft_error)?,
        );
        let details = match &self.engine {
            Engine::Pipeline(pipeline) => {
                figures.set("chunks", pipeline.chunks());
                pipeline.details()
            }
            Engine::Sequential { fft, .. } => {
                let total_bytes = input + if spec.in_place { 0 } else { output } + bytes;
                let traffic_bytes = spec.estimate_traffic_bytes();
                let sizes = json!({"allocation": total_bytes, "first_touch": bytes, "upload": input, "fft": traffic_bytes, "download": bytes, "release": total_bytes});
                figures.set("phase_bytes", sizes);
                fft.details()
            }
        };
        figures.set("code", self.code.clone());
        figures.set("plan_ns", details.plan_time.map(|time| time.as_nanos() as u64));
        figures.set("scratch_bytes", details.scratch_bytes).set("device_name", details.device);
        Ok(())
    }
}
