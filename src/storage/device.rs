//! The memory of one device.
#![allow(unsafe_code)]

use std::fmt;
use std::ptr::NonNull;
use std::sync::Arc;

use super::{Error, Poolable, Result, Storage};
use crate::device::{self, Allocation, BufferOffset, DeviceRef, Queue};

/// The memory of one device. Its tensors have no views: a [`Stream`](crate::transfer::Stream)
/// copies them to and from the host.
///
/// ```
/// use memtax::{OnDevice, Pool, transfer::Stream};
///
/// # let Ok(device) = memtax::device::best() else { return Ok(()) };
/// let pool = Pool::new_in(OnDevice::new(device)?);
/// let tensor = pool.full(&[3], 7.0f32)?;
/// let mut copy = [0.0; 3];
/// Stream::new(device)?.read(&tensor, &mut copy)?;
/// assert_eq!(copy, [7.0; 3]);
/// # Ok::<(), memtax::Error>(())
/// ```
#[derive(Clone)]
pub struct OnDevice {
    device: DeviceRef,
    /// A separate queue for fills, so that they are not ordered after the user's commands.
    queue: Arc<dyn Queue>,
}

impl OnDevice {
    /// Creates a storage in the memory of `device`. Fails with [`Error::Device`] if the driver
    /// cannot create a queue.
    pub fn new(device: DeviceRef) -> Result<Self> {
        Ok(Self { device, queue: device.queue()?.into() })
    }
}

impl fmt::Debug for OnDevice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("OnDevice").field(&self.device).finish()
    }
}

/// One allocation of [`OnDevice`] storage.
pub struct DeviceSegment {
    device: DeviceRef,
    memory: Allocation,
}

impl DeviceSegment {
    /// Returns the device that holds the segment.
    pub fn get_device(&self) -> DeviceRef {
        self.device
    }

    /// Returns the segment's start, with the driver's handle, for use in your own kernels.
    pub fn get_start(&self) -> BufferOffset {
        self.memory.at(0)
    }
}

// SAFETY: an allocation owns its bytes until it is dropped, and the host has no address for them.
unsafe impl Storage for OnDevice {
    type Segment = DeviceSegment;

    fn allocate(&self, bytes: usize, zeroed: bool) -> Result<DeviceSegment> {
        let memory =
            self.device.alloc(bytes).map_err(|error| Error::from_device_error(bytes, error))?;
        let segment = DeviceSegment { device: self.device, memory };
        if zeroed {
            // SAFETY: the segment is new, and `bytes` long.
            unsafe { self.fill(&segment, bytes, [0; 16]) }?;
        }
        Ok(segment)
    }

    fn address(_: &DeviceSegment) -> Option<NonNull<u8>> {
        None
    }

    fn capacity(&self) -> usize {
        self.device.info().memory
    }

    unsafe fn fill(&self, segment: &DeviceSegment, bytes: usize, pattern: [u8; 16]) -> Result<()> {
        assert!(segment.device == self.device && bytes <= segment.memory.bytes());
        // SAFETY: the range was just checked, and the caller guarantees exclusive access.
        // OpenCL may defer the allocation until this first use, so it can fail here.
        unsafe { device::fill_pattern(&*self.queue, segment.get_start(), bytes, &pattern) }
            .map_err(|error| Error::from_device_error(bytes, error))
    }
}

impl Poolable for OnDevice {}

impl Error {
    /// Converts the driver's `error` for an allocation of `requested` bytes.
    pub(super) fn from_device_error(requested: usize, error: device::Error) -> Self {
        match error {
            device::Error::OutOfMemory { .. } => Self::OutOfMemory { requested },
            error => error.into(),
        }
    }
}

impl From<device::Error> for Error {
    fn from(error: device::Error) -> Self {
        Self::Device(Box::new(error))
    }
}
