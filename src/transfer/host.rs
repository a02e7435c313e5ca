//! The host operand of a copy.

use std::any::TypeId;
use std::ops::Deref;
use std::ptr::NonNull;

use crate::device::{Allocation, DeviceRef};
use crate::storage::HostStorage;
use crate::{Element, Pinned, Result, Shared, Tensor};

mod sealed {
    /// Copies require that the elements keep their address when their owner moves.
    pub trait Sealed {}
}

/// Elements in host memory: a slice, a `Vec`, a host tensor or a [`Registered`] one.
pub trait HostMemory: sealed::Sealed {
    /// The type of the elements.
    type Element: Element;

    /// Returns the elements as a slice.
    fn elements(&self) -> &[Self::Element];

    /// Returns the elements as a mutable slice.
    fn elements_mut(&mut self) -> &mut [Self::Element];

    /// Returns whether the memory is known to be page-locked.
    fn is_pinned(&self) -> bool {
        false
    }
}

impl<T> sealed::Sealed for [T] {}

impl<T: Element> HostMemory for [T] {
    type Element = T;

    fn elements(&self) -> &[T] {
        self
    }

    fn elements_mut(&mut self) -> &mut [T] {
        self
    }
}

impl<T> sealed::Sealed for Vec<T> {}

impl<T: Element> HostMemory for Vec<T> {
    type Element = T;

    fn elements(&self) -> &[T] {
        self
    }

    fn elements_mut(&mut self) -> &mut [T] {
        self
    }
}

impl<T: Element, S: HostStorage> sealed::Sealed for Tensor<T, S> {}

impl<T: Element, S: HostStorage> HostMemory for Tensor<T, S> {
    type Element = T;

    fn elements(&self) -> &[T] {
        self.as_slice()
    }

    fn elements_mut(&mut self) -> &mut [T] {
        self.as_slice_mut()
    }

    fn is_pinned(&self) -> bool {
        TypeId::of::<S>() == TypeId::of::<Pinned>()
    }
}

/// A host tensor that is page-locked for a device, such as one in shared memory. CUDA rejects a
/// page that is already registered, so small tensors should not come from a pool.
///
/// ```
/// use memtax::{Shared, Tensor, transfer::{HostMemory, Registered}};
///
/// # let Ok(device) = memtax::device::best() else { return Ok(()) };
/// let mut frame = Registered::new(device, Tensor::<u8, Shared>::zeros(&[4096])?)?;
/// frame.elements_mut()[0] = 1;
/// assert_eq!(frame.into_inner().as_slice()[..2], [1, 0]);
/// # Ok::<(), memtax::Error>(())
/// ```
pub struct Registered<T: Element, S: HostStorage = Shared> {
    /// Declared first, so that the pages are unregistered before they are freed. `None` for an
    /// empty tensor.
    _registration: Option<Allocation>,
    tensor: Tensor<T, S>,
}

impl<T: Element, S: HostStorage> Registered<T, S> {
    /// Page-locks `tensor` for `device`.
    ///
    /// # Errors
    /// [`Error::Device`](crate::Error::Device) if the driver can't register the pages.
    pub fn new(device: DeviceRef, mut tensor: Tensor<T, S>) -> Result<Self> {
        let bytes = tensor.byte_len();
        let start = NonNull::from(tensor.as_slice_mut()).cast();
        // SAFETY: the tensor outlives the registration, and can't be replaced through this type.
        let registration = (bytes > 0).then(|| unsafe { device.register(start, bytes) });
        Ok(Self { _registration: registration.transpose()?, tensor })
    }

    /// Unregisters the pages, and returns the tensor.
    pub fn into_inner(self) -> Tensor<T, S> {
        self.tensor
    }
}

impl<T: Element, S: HostStorage> Deref for Registered<T, S> {
    type Target = Tensor<T, S>;

    fn deref(&self) -> &Tensor<T, S> {
        &self.tensor
    }
}

impl<T: Element, S: HostStorage> sealed::Sealed for Registered<T, S> {}

impl<T: Element, S: HostStorage> HostMemory for Registered<T, S> {
    type Element = T;

    fn elements(&self) -> &[T] {
        self.tensor.as_slice()
    }

    fn elements_mut(&mut self) -> &mut [T] {
        self.tensor.as_slice_mut()
    }

    fn is_pinned(&self) -> bool {
        true
    }
}
