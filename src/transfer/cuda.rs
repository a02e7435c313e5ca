//! memtax's tensors as operands of cudarc's calls.

use std::sync::Arc;

use cudarc::cufft::sys::{double2, float2};
use cudarc::driver::{CudaSlice, CudaStream, CudaViewMut, DeviceRepr, HostSlice, SyncOnDrop};

use super::locate_tensor;
use crate::device::cuda::{CudaQueue, convert_error, wrap_context};
use crate::device::{Error, Queue};
use crate::{DType, Element, OnDevice, Pinned, Result, Tensor};

/// An element type of cudarc's slices, and its dtype.
///
/// Complex data is `float2` or `double2` of `cudarc::cufft::sys`, `[f32; 2]` or `[f64; 2]`, or
/// interleaved `f32` or `f64`. `u8` matches any dtype.
pub trait CudaElement: DeviceRepr + sealed::Sealed {
    /// The dtype with the same layout.
    const DTYPE: DType;
}

mod sealed {
    pub trait Sealed {}
}

macro_rules! implement_cuda_element {
    ($($element:ty => $dtype:ident),*) => {$(
        impl sealed::Sealed for $element {}
        impl CudaElement for $element {
            const DTYPE: DType = DType::$dtype;
        }
    )*};
}
implement_cuda_element! {
    u8 => U8, u16 => U16, u32 => U32, u64 => U64, i8 => I8, i16 => I16, i32 => I32, i64 => I64,
    f32 => F32, f64 => F64, float2 => C64, double2 => C128, [f32; 2] => C64, [f64; 2] => C128
}

/// Checks that elements of `E` can hold data of `dtype`. `name` identifies the operand in the
/// error.
pub(crate) fn check_element<E: CudaElement>(name: &str, dtype: DType) -> Result<(), Error> {
    match (E::DTYPE, dtype) {
        (DType::U8, _) | (DType::F32, DType::C64) | (DType::F64, DType::C128) => Ok(()),
        (element, dtype) if element == dtype => Ok(()),
        (element, _) => Err(Error::Invalid(format!("the {name} must be {dtype}, not {element}"))),
    }
}

impl<T: Element> Tensor<T, OnDevice> {
    /// Calls `work` with a cudarc view of the tensor, for kernels and copies on `stream`. It then
    /// synchronises `stream`, so that no pool reuses memory that the device still accesses. With
    /// the per-thread default stream, only the calling thread's work is awaited.
    ///
    /// # Errors
    /// If the tensor is not in the context of `stream`, if `E` can't hold `T`, or if the stream fails.
    pub fn with_cuda_view<E: CudaElement, R>(
        &mut self,
        stream: &Arc<CudaStream>,
        work: impl FnOnce(&mut CudaViewMut<'_, E>) -> R,
    ) -> Result<R> {
        /// A slice that does not own its memory: it is leaked, not freed, after a panic too.
        struct BorrowedSlice<E>(Option<CudaSlice<E>>, CudaQueue);
        impl<E> BorrowedSlice<E> {
            fn leak_and_synchronize(&mut self) -> Result<(), Error> {
                self.0.take().map(CudaSlice::leak).map_or(Ok(()), |_| self.1.finish())
            }
        }
        impl<E> Drop for BorrowedSlice<E> {
            fn drop(&mut self) {
                _ = self.leak_and_synchronize();
            }
        }

        check_element::<E>("view", T::DTYPE)?;
        let start = locate_tensor(self, wrap_context(stream.context())?, self.len())?;
        let address = (start.buffer.addr() + start.offset) as u64;
        // `upgrade_device_ptr` panics on an error that cudarc has deferred.
        stream.context().check_err().map_err(convert_error("an earlier cudarc call"))?;
        // SAFETY: the tensor owns this many bytes in the stream's context, and is borrowed mutably.
        let slice = unsafe { stream.upgrade_device_ptr(address, self.byte_len() / size_of::<E>()) };
        let mut borrowed = BorrowedSlice(None, CudaQueue::new(stream.clone()));
        let output = work(&mut borrowed.0.insert(slice).as_view_mut());
        borrowed.leak_and_synchronize()?;
        Ok(output)
    }
}

/// Lets cudarc's `memcpy_htod` and `memcpy_dtoh` take a pinned tensor, and makes them wait for the
/// copy. Given a plain slice of pinned memory, they would return while the device still uses it.
impl<T: Element> HostSlice<T> for Tensor<T, Pinned> {
    fn len(&self) -> usize {
        Tensor::len(self)
    }

    unsafe fn stream_synced_slice<'a>(
        &'a self,
        stream: &'a CudaStream,
    ) -> (&'a [T], SyncOnDrop<'a>) {
        (self.as_slice(), SyncOnDrop::sync_stream(stream))
    }

    unsafe fn stream_synced_mut_slice<'a>(
        &'a mut self,
        stream: &'a CudaStream,
    ) -> (&'a mut [T], SyncOnDrop<'a>) {
        (self.as_slice_mut(), SyncOnDrop::sync_stream(stream))
    }
}
