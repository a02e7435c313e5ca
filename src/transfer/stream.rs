//! Asynchronous copies, which own their tensors until they complete.

use std::sync::Arc;

use cudarc::driver::CudaStream;

use super::{HostMemory, locate_tensor};
use crate::device::cuda::CudaQueue;
use crate::device::{self, Command, DeviceRef, Event, Queue};
use crate::{Element, OnDevice, Result, Tensor};

type DeviceTensor<H> = Tensor<<H as HostMemory>::Element, OnDevice>;

/// Runs copies in order, concurrently with the host and with other streams.
///
/// Each copy returns [`Error::Device`](crate::Error::Device) if `from` and `to` differ in length,
/// if a tensor is on another device, or if the driver fails.
///
/// ```
/// use memtax::{OnDevice, Pinned, Pool, transfer::Stream};
///
/// # let Ok(device) = memtax::device::best() else { return Ok(()) };
/// let host_pool = Pool::new_in(Pinned::new(device));
/// let device_pool = Pool::new_in(OnDevice::new(device)?);
/// let stream = Stream::new(device)?;
/// let upload = stream.upload(host_pool.full(&[1000], 2.0f32)?, device_pool.recycled(&[1000])?)?;
/// // The host can do other work here. Neither tensor can be accessed or reused.
/// let (_, uploaded) = upload.wait()?;
/// let (_, copy) = stream.download(uploaded, host_pool.recycled(&[1000])?)?.wait()?;
/// assert_eq!(copy.as_slice(), [2.0; 1000]);
/// # Ok::<(), memtax::Error>(())
/// ```
pub struct Stream {
    device: DeviceRef,
    queue: Box<dyn Queue>,
}

impl Stream {
    /// Creates a stream on `device`.
    ///
    /// # Errors
    /// If the driver can't create a context or a queue.
    pub fn new(device: DeviceRef) -> Result<Self> {
        Ok(Self { device, queue: device.queue()? })
    }

    /// Queues copies on a cudarc `stream`, in order with the caller's other work on it.
    ///
    /// # Errors
    /// As for [`wrap_context`](device::cuda::wrap_context).
    pub fn from_cuda(stream: &Arc<CudaStream>) -> Result<Self> {
        let device = device::cuda::wrap_context(stream.context())?;
        Ok(Self { device, queue: Box::new(CudaQueue::new(stream.clone())) })
    }

    /// Returns the stream's device.
    pub fn device(&self) -> DeviceRef {
        self.device
    }

    /// Starts a copy of the host memory `from` to the device tensor `to`.
    pub fn upload<H: HostMemory>(
        &self,
        from: H,
        to: DeviceTensor<H>,
    ) -> Result<Pending<(H, DeviceTensor<H>)>> {
        self.submit_copy((from, to), |(from, to)| self.build_upload_command(from.elements(), to))
    }

    /// Starts a copy of the device tensor `from` to the host memory `to`.
    pub fn download<H: HostMemory>(
        &self,
        from: DeviceTensor<H>,
        to: H,
    ) -> Result<Pending<(DeviceTensor<H>, H)>> {
        self.submit_copy((from, to), |(from, to)| {
            self.build_download_command(from, to.elements_mut())
        })
    }

    /// Starts a copy of the device tensor `from` to the device tensor `to`.
    #[expect(clippy::type_complexity, reason = "both tensors are returned")]
    pub fn copy<T: Element>(
        &self,
        from: Tensor<T, OnDevice>,
        to: Tensor<T, OnDevice>,
    ) -> Result<Pending<(Tensor<T, OnDevice>, Tensor<T, OnDevice>)>> {
        self.submit_copy((from, to), |(from, to)| {
            let len = from.len();
            let bytes = from.byte_len();
            Ok(Command::Copy {
                from: locate_tensor(from, self.device, len)?,
                to: locate_tensor(to, self.device, len)?,
                bytes,
            })
        })
    }

    /// Copies the slice `from` to the device tensor `to`, and waits for completion.
    pub fn write<T: Element>(&self, from: &[T], to: &mut Tensor<T, OnDevice>) -> Result<()> {
        // SAFETY: `from` and `to` are borrowed until the copy has completed.
        Ok(unsafe { device::run_commands(&*self.queue, [self.build_upload_command(from, to)?]) }?)
    }

    /// Copies the device tensor `from` to the slice `to`, and waits for completion.
    pub fn read<T: Element>(&self, from: &Tensor<T, OnDevice>, to: &mut [T]) -> Result<()> {
        // SAFETY: `from` and `to` are borrowed until the copy has completed.
        Ok(unsafe { device::run_commands(&*self.queue, [self.build_download_command(from, to)?]) }?)
    }

    /// Returns the stream's queue, for custom kernels. On CUDA's per-thread default stream, it
    /// orders and awaits only the calling thread's commands.
    pub fn queue(&self) -> &dyn Queue {
        &*self.queue
    }

    fn build_upload_command<T: Element>(
        &self,
        from: &[T],
        to: &Tensor<T, OnDevice>,
    ) -> Result<Command> {
        let to = locate_tensor(to, self.device, from.len())?;
        Ok(Command::Upload { from: from.as_ptr().cast(), to, bytes: size_of_val(from) })
    }

    fn build_download_command<T: Element>(
        &self,
        from: &Tensor<T, OnDevice>,
        to: &mut [T],
    ) -> Result<Command> {
        let from = locate_tensor(from, self.device, to.len())?;
        let bytes = size_of_val(to);
        Ok(Command::Download { from, to: to.as_mut_ptr().cast(), bytes })
    }

    /// `build_command` must refer only to memory that `operands` owns.
    fn submit_copy<B>(
        &self,
        mut operands: B,
        build_command: impl FnOnce(&mut B) -> Result<Command>,
    ) -> Result<Pending<B>> {
        // SAFETY: the command's memory stays in `operands`, which is released only after the copy.
        unsafe { self.queue.submit(build_command(&mut operands)?) }?;
        match self.queue.record() {
            Ok(completion) => Ok(Pending { completion, operands: Some(operands) }),
            Err(error) => {
                drop_or_leak(self.queue.finish().is_ok(), operands);
                Err(error.into())
            }
        }
    }
}

/// An in-flight copy and its operands. Dropping it waits for the copy, so that no pool reuses a
/// block that the device still reads or writes.
#[must_use = "dropping a copy waits for it"]
pub struct Pending<B> {
    completion: Box<dyn Event>,
    operands: Option<B>,
}

impl<B> Pending<B> {
    /// Returns whether the copy has completed.
    ///
    /// # Errors
    /// If the driver reports a failure.
    pub fn is_done(&self) -> Result<bool> {
        Ok(self.completion.is_done()?)
    }

    /// Waits for the copy, and returns its source and its destination.
    ///
    /// # Errors
    /// If the driver reports a failure. Both are then leaked, unless a second wait succeeds.
    pub fn wait(mut self) -> Result<B> {
        self.completion.wait()?;
        Ok(self.operands.take().expect("only this method and `drop` take the tensors"))
    }
}

impl<B> Drop for Pending<B> {
    fn drop(&mut self) {
        if let Some(operands) = self.operands.take() {
            drop_or_leak(self.completion.wait().is_ok(), operands);
        }
    }
}

/// Leaks `operands` unless `is_complete`, since the device may still access them.
fn drop_or_leak<B>(is_complete: bool, operands: B) {
    if !is_complete {
        std::mem::forget(operands);
    }
}
