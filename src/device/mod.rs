//! CUDA and OpenCL devices behind one trait.
//!
//! Most programs only select a device here, and pass it to a storage or a plan:
//!
//! ```
//! match memtax::device::best() {
//!     Ok(device) => println!("{}", device.info()),
//!     Err(error) => println!("falling back to the CPU: {error}"),
//! }
//! ```
//!
//! Both drivers load at run time, so a program starts on a machine that has neither.
#![allow(unsafe_code)]

mod cache_evictor;
mod command;
pub mod cuda;
mod error;
mod info;
mod library;
mod opencl;
mod select;

use std::ffi::c_void;
use std::fmt;
use std::ptr::NonNull;
use std::time::Duration;

pub(crate) use cache_evictor::CacheEvictor;
pub use command::{Allocation, BufferOffset, Command};
pub(crate) use command::{fill_pattern, run_commands};
pub use error::Error;
pub use info::{Api, Info};
pub(crate) use library::{call_checked, declare_function_table, open_library};
pub(crate) use select::find_matching_devices;
pub use select::{all, best, open};

/// A device, which lives as long as the process. Its context is created on first use.
pub type DeviceRef = &'static dyn Device;

/// Allocates the memory and creates the queues of one device.
///
/// # Safety
/// Safe code builds tensors on its allocations, and passes its handles to the driver. An allocation
/// must have the requested size, and every handle must be live and belong to this device.
pub unsafe trait Device: Send + Sync {
    /// Returns the device's properties.
    fn info(&self) -> &Info;

    /// Allocates `bytes` (at least 1) of uninitialised device memory, or returns
    /// [`Error::OutOfMemory`].
    fn alloc(&self, bytes: usize) -> Result<Allocation, Error>;

    /// Allocates `bytes` (at least 1) of uninitialised, page-locked host memory, or returns
    /// [`Error::OutOfMemory`].
    fn alloc_pinned(&self, bytes: usize) -> Result<Allocation, Error>;

    /// Page-locks the `bytes` bytes at `start` until the result is dropped. Returns an error if the
    /// driver can't register the range.
    ///
    /// # Safety
    /// The range must stay mapped and writable for as long as the result lives.
    unsafe fn register(&self, start: NonNull<u8>, bytes: usize) -> Result<Allocation, Error>;

    /// Creates a queue whose commands may overlap those of other queues. Returns an error if the
    /// driver can't create it or the context.
    fn queue(&self) -> Result<Box<dyn Queue>, Error>;

    /// Returns the driver's handles, for other libraries, or an error if the context can't be
    /// created. On CUDA this also makes the context current on the calling thread.
    fn native(&self) -> Result<Native, Error>;
}

/// Runs commands in order: a CUDA stream or an OpenCL command queue. A method returns
/// [`Error::Driver`] if its driver call fails.
///
/// # Safety
/// Memory is freed once it reports completion. Its handle must be live, a command must stay within
/// its ranges, and `finish` and its events must never report completion early.
pub unsafe trait Queue: Send + Sync {
    /// Queues `command` and returns, usually before it has run.
    ///
    /// # Safety
    /// The command's ranges must be in bounds, belong to this device or the host, and stay
    /// allocated until it has run. Until then nothing else may write its source or access its
    /// destination.
    unsafe fn submit(&self, command: Command) -> Result<(), Error>;

    /// Flushes the queued commands, and returns an event that completes after all of them.
    fn record(&self) -> Result<Box<dyn Event>, Error>;

    /// Makes later commands wait for `event`, which may belong to any queue of this device.
    fn wait_for(&self, event: &dyn Event) -> Result<(), Error>;

    /// Blocks until all queued commands have completed.
    fn finish(&self) -> Result<(), Error>;

    /// Allocates `bytes` from the driver's stream-ordered pool. Except on CUDA, it returns
    /// [`Error::Unsupported`].
    ///
    /// # Safety
    /// The memory may be used only by this queue, and must be dropped before it.
    unsafe fn alloc_ordered(&self, _bytes: usize) -> Result<Allocation, Error> {
        Err(Error::Unsupported("only CUDA has a stream-ordered pool".into()))
    }

    /// Returns the `CUstream` or `cl_command_queue`.
    fn native(&self) -> *mut c_void;
}

/// A marker in a queue, timestamped by the device's clock when the queue reaches it. A method
/// returns [`Error::Driver`] if its driver call or an earlier command fails.
///
/// # Safety
/// Its handle must be a live event of the API that it names, and it must never report completion
/// early.
pub unsafe trait Event: Send + Sync {
    /// Blocks until the queue has reached this event.
    fn wait(&self) -> Result<(), Error>;

    /// Returns whether the queue has reached this event.
    fn is_done(&self) -> Result<bool, Error>;

    /// Returns the device time elapsed since `start`, an earlier event of the same device. Both
    /// must be complete.
    fn since(&self, start: &dyn Event) -> Result<Duration, Error>;

    /// Returns the API and its `CUevent` or `cl_event`.
    fn native(&self) -> (Api, *mut c_void);
}

/// Returns the handle of `event` if it belongs to `api`. To another driver it would be an invalid
/// pointer.
fn get_event_handle(api: Api, event: &dyn Event) -> Result<*mut c_void, Error> {
    match event.native() {
        (event_api, handle) if event_api == api => Ok(handle),
        (event_api, _) => {
            Err(Error::Unsupported(format!("{api} cannot use an event of {event_api}")))
        }
    }
}

/// The handles that another library needs in order to work on a device.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub enum Native {
    /// A `CUdevice`, its compute capability, and the newest CUDA version that the driver supports
    /// (12040 is 12.4).
    Cuda { device: i32, capability: (i32, i32), version: i32 },
    /// A `cl_device_id` and its `cl_context`.
    OpenCl { device: *mut c_void, context: *mut c_void },
}

impl fmt::Debug for dyn Device {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self.info(), f)
    }
}

impl PartialEq for dyn Device {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::addr_eq(self, other)
    }
}
