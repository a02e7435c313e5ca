//! CUDA streams and events.

use std::ffi::c_void;
use std::ptr;
use std::sync::{Arc, LazyLock, OnceLock};
use std::time::Duration;

use cudarc::driver::sys::{self, CUdeviceptr, CUevent, CUresult};
use cudarc::driver::{CudaEvent, CudaStream};

use super::driver::{bind_context, call_driver, convert_error, create_allocation, load_driver};
use crate::device::{
    Allocation, Api, BufferOffset, Command, Error, Event, Queue, get_event_handle,
};

/// A queue on a stream that memtax or the caller created.
pub(crate) struct CudaQueue {
    stream: Arc<CudaStream>,
    pool_setup: OnceLock<Result<(), Error>>,
}

fn get_address(position: BufferOffset) -> CUdeviceptr {
    position.buffer as CUdeviceptr + position.offset as CUdeviceptr
}

impl CudaQueue {
    pub fn new(stream: Arc<CudaStream>) -> Self {
        Self { stream, pool_setup: OnceLock::new() }
    }

    fn enter_context(&self) -> Result<sys::CUstream, Error> {
        bind_context(self.stream.context()).map(|()| self.stream.cu_stream())
    }

    /// Raises the release threshold of the driver's pool, which by default frees its memory at
    /// every synchronisation.
    fn retain_pooled_memory(&self) -> Result<(), Error> {
        let context = self.stream.context();
        if !context.has_async_alloc() {
            return Err(Error::Unsupported("this device has no stream-ordered pool".into()));
        }
        let attribute = sys::CUmemPool_attribute::CU_MEMPOOL_ATTR_RELEASE_THRESHOLD;
        let mut threshold = u64::MAX;
        let mut pool = ptr::null_mut();
        // SAFETY: the driver writes one handle, and reads the threshold as a 64-bit integer.
        unsafe {
            call_driver!(cuDeviceGetDefaultMemPool(&mut pool, context.cu_device()))?;
            call_driver!(cuMemPoolSetAttribute(pool, attribute, (&raw mut threshold).cast()))
        }
    }
}

// SAFETY: it keeps its stream alive, and the driver implements the synchronisation.
unsafe impl Queue for CudaQueue {
    unsafe fn submit(&self, command: Command) -> Result<(), Error> {
        if command.is_empty() {
            return Ok(());
        }
        let stream = self.enter_context()?;
        // SAFETY: the caller keeps the ranges valid until the command has run.
        unsafe {
            match command {
                Command::Upload { from, to, bytes } => {
                    call_driver!(cuMemcpyHtoDAsync_v2(get_address(to), from.cast(), bytes, stream))
                }
                Command::Download { from, to, bytes } => {
                    call_driver!(cuMemcpyDtoHAsync_v2(to.cast(), get_address(from), bytes, stream))
                }
                Command::Copy { from, to, bytes } => {
                    let [from, to] = [from, to].map(get_address);
                    call_driver!(cuMemcpyDtoDAsync_v2(to, from, bytes, stream))
                }
                Command::Set { value, to, bytes } => {
                    call_driver!(cuMemsetD8Async(get_address(to), value, bytes, stream))
                }
            }
        }
    }

    fn record(&self) -> Result<Box<dyn Event>, Error> {
        let event = self.stream.record_event(Some(sys::CUevent_flags::CU_EVENT_DEFAULT));
        Ok(Box::new(RecordedEvent(event.map_err(convert_error("cuEventRecord"))?)))
    }

    fn wait_for(&self, event: &dyn Event) -> Result<(), Error> {
        let stream = self.enter_context()?;
        // SAFETY: both handles are live. The event may be destroyed afterwards.
        unsafe {
            call_driver!(cuStreamWaitEvent(stream, get_event_handle(Api::Cuda, event)?.cast(), 0))
        }
    }

    fn finish(&self) -> Result<(), Error> {
        let stream = self.enter_context()?;
        // SAFETY: the stream is live.
        unsafe { call_driver!(cuStreamSynchronize(stream)) }
    }

    unsafe fn alloc_ordered(&self, bytes: usize) -> Result<Allocation, Error> {
        let handle = self.enter_context()?;
        self.pool_setup.get_or_init(|| self.retain_pooled_memory()).clone()?;
        let mut address = 0;
        // SAFETY: the driver writes one address.
        unsafe { call_driver!(cuMemAllocAsync(&mut address, bytes, handle)) }?;
        let stream = self.stream.clone();
        // SAFETY: the address is freed once, on a live stream.
        let release = move |_| unsafe { call_driver!(cuMemFreeAsync(address, stream.cu_stream())) };
        Ok(create_allocation(self.stream.context(), address as usize, bytes, release))
    }

    fn native(&self) -> *mut c_void {
        self.stream.cu_stream().cast()
    }
}

struct RecordedEvent(CudaEvent);

// SAFETY: it owns its handle, and the driver implements the synchronisation.
unsafe impl Event for RecordedEvent {
    fn wait(&self) -> Result<(), Error> {
        bind_context(self.0.context())?;
        // SAFETY: the event is live.
        unsafe { call_driver!(cuEventSynchronize(self.0.cu_event())) }
    }

    fn is_done(&self) -> Result<bool, Error> {
        bind_context(self.0.context())?;
        self.0.try_is_complete().map_err(convert_error("cuEventQuery"))
    }

    fn since(&self, start: &dyn Event) -> Result<Duration, Error> {
        type ElapsedTime = unsafe extern "C" fn(*mut f32, CUevent, CUevent) -> CUresult;
        const NAME: &str = "cuEventElapsedTime";
        // cudarc binds only the `_v2` function, which drivers before CUDA 12.8 lack.
        static ELAPSED_TIME: LazyLock<Result<ElapsedTime, Error>> = LazyLock::new(|| {
            // SAFETY: the type repeats the declaration in `cuda.h`.
            unsafe { load_driver()?.get_symbol(NAME) }.map_err(Error::Unavailable)
        });
        bind_context(self.0.context())?;
        let start = get_event_handle(Api::Cuda, start)?.cast();
        let mut milliseconds = 0.0;
        // SAFETY: both events are live, and the driver writes one float.
        let status = unsafe { ELAPSED_TIME.clone()?(&mut milliseconds, start, self.0.cu_event()) };
        status.result().map_err(convert_error(NAME))?;
        Ok(Duration::try_from_secs_f64(f64::from(milliseconds) / 1e3).unwrap_or_default())
    }

    fn native(&self) -> (Api, *mut c_void) {
        (Api::Cuda, self.0.cu_event().cast())
    }
}
