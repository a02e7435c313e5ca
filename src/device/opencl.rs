//! OpenCL devices, through `opencl3`.

use std::ffi::c_void;
use std::ptr::{self, NonNull};
use std::sync::OnceLock;
use std::time::Duration;

use opencl3::command_queue::{self as cl, CL_QUEUE_PROFILING_ENABLE, CommandQueue};
use opencl3::context::Context;
use opencl3::device::{CL_DEVICE_TYPE_ALL, CL_DEVICE_TYPE_GPU};
use opencl3::error_codes::{self as codes, ClError};
use opencl3::event::{self, CL_COMPLETE, CL_PROFILING_COMMAND_END};
use opencl3::memory::{self, Buffer, ClMem};
use opencl3::platform::{Platform, get_platforms};
use opencl3::types::{CL_BLOCKING, CL_NON_BLOCKING, cl_mem_flags};

use super::{
    Allocation, Api, Command, Device, DeviceRef, Error, Event, Info, Native, Queue,
    get_event_handle, open_library,
};

const REMEDY: &str = "install your GPU's OpenCL driver, or pocl-opencl-icd to run on the CPU";

fn convert_error<E: Into<ClError>>(call: &'static str) -> impl Fn(E) -> Error {
    move |error| match error.into() {
        ClError(codes::CL_MEM_OBJECT_ALLOCATION_FAILURE | codes::CL_OUT_OF_HOST_MEMORY) => {
            Error::OutOfMemory { call }
        }
        ClError(codes::CL_INVALID_BUFFER_SIZE) => Error::OutOfMemory { call },
        error => Error::Driver { call, cause: error.to_string() },
    }
}

pub(super) fn discover_devices() -> Result<Vec<DeviceRef>, Error> {
    let platforms = match get_platforms() {
        Err(ClError(codes::DLOPEN_RUNTIME_LOAD_FAILED)) => {
            // opencl3 discards the dynamic loader's message, which a second attempt recovers.
            open_library(["libOpenCL.so.1"], REMEDY)?;
            Vec::new()
        }
        result => result.unwrap_or_default(),
    };
    // A failing platform must not hide the devices of the others.
    let mut devices: Vec<OpenClDevice> = platforms
        .iter()
        .flat_map(|platform| {
            let ids = platform.get_devices(CL_DEVICE_TYPE_ALL).unwrap_or_default();
            ids.into_iter().filter_map(|id| query_device(platform, id.into()).ok())
        })
        .collect();
    if devices.is_empty() {
        return Err(Error::Unavailable(format!("OpenCL has no device ({REMEDY})")));
    }
    devices.sort_by_key(|device| !device.info.is_gpu);
    devices.iter_mut().enumerate().for_each(|(index, device)| device.info.index = index);
    Ok(devices.leak().iter().map(|device| device as DeviceRef).collect())
}

fn query_device(
    platform: &Platform,
    device: opencl3::device::Device,
) -> opencl3::Result<OpenClDevice> {
    let info = Info {
        api: Api::OpenCl,
        index: 0,
        name: device.name()?.trim().to_owned(),
        platform: platform.name()?,
        driver: device.driver_version()?,
        is_gpu: device.dev_type()? & CL_DEVICE_TYPE_GPU != 0,
        has_f64: device.double_fp_config().is_ok_and(|config| config != 0),
        memory: device.global_mem_size()? as usize,
        max_alloc: device.max_mem_alloc_size()? as usize,
        cache: device.global_mem_cache_size()? as usize,
    };
    Ok(OpenClDevice { info, device, shared_context: OnceLock::new() })
}

struct OpenClDevice {
    info: Info,
    device: opencl3::device::Device,
    shared_context: OnceLock<Result<&'static SharedContext, Error>>,
}

struct SharedContext {
    context: Context,
    /// Maps and unmaps pinned buffers, so that this never waits for a user's queue.
    map_queue: CommandQueue,
}

fn create_queue(context: &Context) -> Result<CommandQueue, Error> {
    #[allow(deprecated)] // Its successor needs OpenCL 2.0.
    CommandQueue::create_default(context, CL_QUEUE_PROFILING_ENABLE)
        .map_err(convert_error("clCreateCommandQueue"))
}

impl OpenClDevice {
    fn get_shared_context(&self) -> Result<&'static SharedContext, Error> {
        let create_context = || {
            let context =
                Context::from_device(&self.device).map_err(convert_error("clCreateContext"))?;
            Ok(&*Box::leak(Box::new(SharedContext { map_queue: create_queue(&context)?, context })))
        };
        self.shared_context.get_or_init(create_context).clone()
    }

    /// # Safety
    /// `host_pointer` must be null, or valid for `bytes` as `flags` requires.
    unsafe fn create_buffer(
        &self,
        flags: cl_mem_flags,
        bytes: usize,
        host_pointer: *mut c_void,
    ) -> Result<Buffer<u8>, Error> {
        // SAFETY: guaranteed by the caller.
        unsafe {
            Buffer::create(
                &self.get_shared_context()?.context,
                memory::CL_MEM_READ_WRITE | flags,
                bytes,
                host_pointer,
            )
        }
        .map_err(convert_error("clCreateBuffer"))
    }

    /// OpenCL has no explicit pinning. Drivers pin a host buffer while it is mapped, and recognise
    /// its address in later copies.
    fn map_pinned_buffer(&self, buffer: Buffer<u8>, bytes: usize) -> Result<Allocation, Error> {
        let map_queue = &self.get_shared_context()?.map_queue;
        let mut host_pointer = ptr::null_mut();
        let access = memory::CL_MAP_READ | memory::CL_MAP_WRITE;
        // SAFETY: the buffer is `bytes` long.
        unsafe {
            map_queue.enqueue_map_buffer(
                &buffer,
                CL_BLOCKING,
                access,
                0,
                bytes,
                &mut host_pointer,
                &[],
            )
        }
        .map_err(convert_error("clEnqueueMapBuffer"))?;
        let address = host_pointer.expose_provenance();
        Ok(Allocation::new(host_pointer, bytes, move || {
            // SAFETY: this is the buffer's only mapping, and its owner is being dropped.
            let unmap_event = unsafe {
                map_queue.enqueue_unmap_mem_object(
                    buffer.get(),
                    ptr::with_exposed_provenance_mut(address),
                    &[],
                )
            };
            // Registered memory may be unmapped as soon as this returns.
            let _ = unmap_event.and_then(|event| event.wait());
        }))
    }
}

// SAFETY: sizes and handles come from the driver, and the context is never released.
unsafe impl Device for OpenClDevice {
    fn info(&self) -> &Info {
        &self.info
    }

    fn alloc(&self, bytes: usize) -> Result<Allocation, Error> {
        // SAFETY: no host pointer.
        let buffer = unsafe { self.create_buffer(0, bytes, ptr::null_mut()) }?;
        Ok(Allocation::new(buffer.get(), bytes, move || drop(buffer)))
    }

    fn alloc_pinned(&self, bytes: usize) -> Result<Allocation, Error> {
        // SAFETY: no host pointer.
        self.map_pinned_buffer(
            unsafe { self.create_buffer(memory::CL_MEM_ALLOC_HOST_PTR, bytes, ptr::null_mut()) }?,
            bytes,
        )
    }

    unsafe fn register(&self, start: NonNull<u8>, bytes: usize) -> Result<Allocation, Error> {
        // SAFETY: the caller keeps the range alive for as long as the buffer.
        self.map_pinned_buffer(
            unsafe {
                self.create_buffer(memory::CL_MEM_USE_HOST_PTR, bytes, start.as_ptr().cast())
            }?,
            bytes,
        )
    }

    fn queue(&self) -> Result<Box<dyn Queue>, Error> {
        Ok(Box::new(OpenClQueue(create_queue(&self.get_shared_context()?.context)?)))
    }

    fn native(&self) -> Result<Native, Error> {
        Ok(Native::OpenCl {
            device: self.device.id(),
            context: self.get_shared_context()?.context.get(),
        })
    }
}

struct OpenClQueue(CommandQueue);

// SAFETY: it owns its handle, and the driver implements the synchronisation.
unsafe impl Queue for OpenClQueue {
    unsafe fn submit(&self, command: Command) -> Result<(), Error> {
        if command.is_empty() {
            return Ok(());
        }
        let queue = self.0.get();
        let wait_list = ptr::null();
        // SAFETY: the caller keeps the ranges valid until the command has run. The driver copies a
        // fill pattern before it returns.
        let event = unsafe {
            match command {
                Command::Upload { from, to, bytes } => cl::enqueue_write_buffer(
                    queue,
                    to.buffer,
                    CL_NON_BLOCKING,
                    to.offset,
                    bytes,
                    from.cast(),
                    0,
                    wait_list,
                )
                .map_err(convert_error("clEnqueueWriteBuffer")),
                Command::Download { from, to, bytes } => cl::enqueue_read_buffer(
                    queue,
                    from.buffer,
                    CL_NON_BLOCKING,
                    from.offset,
                    bytes,
                    to.cast(),
                    0,
                    wait_list,
                )
                .map_err(convert_error("clEnqueueReadBuffer")),
                Command::Copy { from, to, bytes } => cl::enqueue_copy_buffer(
                    queue,
                    from.buffer,
                    to.buffer,
                    from.offset,
                    to.offset,
                    bytes,
                    0,
                    wait_list,
                )
                .map_err(convert_error("clEnqueueCopyBuffer")),
                Command::Set { value, to, bytes } => cl::enqueue_fill_buffer(
                    queue,
                    to.buffer,
                    (&raw const value).cast(),
                    1,
                    to.offset,
                    bytes,
                    0,
                    wait_list,
                )
                .map_err(convert_error("clEnqueueFillBuffer")),
            }
        }?;
        drop(event::Event::new(event));
        Ok(())
    }

    fn record(&self) -> Result<Box<dyn Event>, Error> {
        // SAFETY: there is no wait list.
        let marker = unsafe { self.0.enqueue_marker_with_wait_list(&[]) };
        let marker = marker.map_err(convert_error("clEnqueueMarkerWithWaitList"))?;
        // A queue that waits for an unflushed event may deadlock.
        self.0.flush().map_err(convert_error("clFlush"))?;
        Ok(Box::new(MarkerEvent(marker)))
    }

    fn wait_for(&self, event: &dyn Event) -> Result<(), Error> {
        let event = get_event_handle(Api::OpenCl, event)?;
        // SAFETY: `event` is a live `cl_event`, which the driver retains.
        let barrier = unsafe { self.0.enqueue_barrier_with_wait_list(&[event]) };
        barrier.map(drop).map_err(convert_error("clEnqueueBarrierWithWaitList"))
    }

    fn finish(&self) -> Result<(), Error> {
        self.0.finish().map_err(convert_error("clFinish"))
    }

    fn native(&self) -> *mut c_void {
        self.0.get()
    }
}

struct MarkerEvent(event::Event);

// SAFETY: it owns its handle, and the driver implements the synchronisation.
unsafe impl Event for MarkerEvent {
    fn wait(&self) -> Result<(), Error> {
        self.0.wait().map_err(convert_error("clWaitForEvents"))
    }

    fn is_done(&self) -> Result<bool, Error> {
        match self.0.command_execution_status().map_err(convert_error("clGetEventInfo"))?.0 {
            status if status < 0 => Err(convert_error("a queued command")(status)),
            status => Ok(status == CL_COMPLETE),
        }
    }

    fn since(&self, start: &dyn Event) -> Result<Duration, Error> {
        let query_timestamp = |event| {
            event::get_event_profiling_info(event, CL_PROFILING_COMMAND_END)
                .map(u64::from)
                .map_err(convert_error("clGetEventProfilingInfo"))
        };
        Ok(Duration::from_nanos(
            query_timestamp(self.0.get())?
                .saturating_sub(query_timestamp(get_event_handle(Api::OpenCl, start)?)?),
        ))
    }

    fn native(&self) -> (Api, *mut c_void) {
        (Api::OpenCl, self.0.get())
    }
}
