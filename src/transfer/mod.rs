//! Copies between the host and a device.
//!
//! | Host memory | Use |
//! | --- | --- |
//! | [`Pinned`](crate::Pinned) or [`Registered`] | a [`Stream`], whose copies are asynchronous |
//! | pageable | [`Staging`], or for small copies [`Stream::write`] and [`Stream::read`] |
#![allow(unsafe_code)]

mod cuda;
mod host;
mod staging;
mod stream;

pub use cuda::CudaElement;
pub(crate) use cuda::check_element;
pub use host::{HostMemory, Registered};
pub use staging::Staging;
pub(crate) use staging::{BufferSet, HostRange, Job};
pub use stream::{Pending, Stream};

use crate::device::{BufferOffset, DeviceRef, Error};
use crate::{Element, OnDevice, Tensor};

/// Returns the position of `tensor`, after checking that it is on `device` and has `expected_len`
/// elements.
pub(crate) fn locate_tensor<T: Element>(
    tensor: &Tensor<T, OnDevice>,
    device: DeviceRef,
    expected_len: usize,
) -> Result<BufferOffset, Error> {
    let (segment, offset) = tensor.segment();
    if segment.get_device() != device {
        return Err(Error::Invalid(format!(
            "the tensor is on {:?}, not on {device:?}",
            segment.get_device()
        )));
    }
    if tensor.len() != expected_len {
        return Err(Error::Invalid(format!(
            "the device tensor has {} elements, not {expected_len}",
            tensor.len()
        )));
    }
    Ok(segment.get_start().add_bytes(offset))
}
