//! Page-locked host memory, which a device reads and writes directly.
#![allow(unsafe_code)]

use std::ptr::NonNull;

use super::{ALIGNMENT, Error, HostStorage, Poolable, Result, Storage};
use crate::device::{self, Allocation, DeviceRef};

/// Host memory that is page-locked for one device. Its copies run at the full link rate and overlap
/// with other work. Page-locking is slow, so allocate these tensors from a pool.
///
/// ```
/// use memtax::{Pinned, Pool};
///
/// # let Ok(device) = memtax::device::best() else { return Ok(()) };
/// let pool = Pool::new_in(Pinned::new(device));
/// let mut frame = pool.zeros::<f32>(&[480, 320])?;
/// frame.view_mut()[[0, 1]] = 1.0;
/// assert_eq!(frame.as_slice()[..2], [0.0, 1.0]);
/// # Ok::<(), memtax::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Pinned(DeviceRef);

impl Pinned {
    /// Creates a storage whose memory is page-locked for `device`.
    pub fn new(device: DeviceRef) -> Self {
        Self(device)
    }

    /// Returns the device for which the memory is page-locked.
    pub fn device(&self) -> DeviceRef {
        self.0
    }
}

// SAFETY: an allocation owns its bytes until it is dropped, and `allocate` checks their alignment.
unsafe impl Storage for Pinned {
    type Segment = Allocation;

    fn allocate(&self, bytes: usize, zeroed: bool) -> Result<Allocation> {
        let memory =
            self.0.alloc_pinned(bytes).map_err(|error| Error::from_device_error(bytes, error))?;
        let start = memory.handle().cast::<u8>();
        if start.is_null() || !start.addr().is_multiple_of(ALIGNMENT) {
            let cause =
                format!("{} does not align pinned memory to {ALIGNMENT} bytes", self.0.info());
            return Err(device::Error::Unsupported(cause).into());
        }
        if zeroed && !memory.is_zeroed {
            // SAFETY: the allocation is new, and `bytes` long.
            unsafe { start.write_bytes(0, bytes) };
        }
        Ok(memory)
    }

    #[inline]
    fn address(segment: &Allocation) -> Option<NonNull<u8>> {
        NonNull::new(segment.handle().cast())
    }
}

// SAFETY: `allocate` fails for a null address.
unsafe impl HostStorage for Pinned {}

impl Poolable for Pinned {}
