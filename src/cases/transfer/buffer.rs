//! Buffers for every combination of [`Memory`] and [`Allocation`].
//!
//! A fresh buffer is allocated directly by the driver or allocator and is not filled, as in a
//! program without a pool.

use std::rc::Rc;

use memmap2::MmapMut;

use super::{Allocation, Memory};
use crate::device::{self, Api, BufferOffset, Command, DeviceRef, Queue};
use crate::storage::{InlineSegment, Poolable, Storage, check_capacity};
use crate::transfer::{HostMemory, Registered};
use crate::{Inline, OnDevice, Pinned, Pool, Result, Shared, Tensor};

pub(crate) enum Buffer {
    Untouched(MmapMut),
    Heap(InlineSegment),
    Inline(Tensor<u8>),
    Shared(Tensor<u8, Shared>),
    Registered(Registered<u8>),
    RawPinned(device::Allocation),
    Pinned(Tensor<u8, Pinned>),
    RawDevice(device::Allocation),
    OnDevice(Tensor<u8, OnDevice>),
}

/// A host pointer, or an offset into a device buffer.
#[derive(Clone, Copy)]
pub(crate) enum BufferAddress {
    Host(*mut u8),
    Device(BufferOffset),
}

// SAFETY: it is only an address, and every access through it requires an unsafe call.
unsafe impl Send for BufferAddress {}

impl Buffer {
    /// Writes one byte to a fresh OpenCL buffer, whose allocation the driver defers until first
    /// use.
    #[inline]
    pub fn force_allocation(
        self,
        device_and_queue: Option<(DeviceRef, &dyn Queue)>,
    ) -> Result<Self> {
        if let (Self::RawDevice(memory), Some((device, queue))) = (&self, device_and_queue)
            && device.info().api == Api::OpenCl
        {
            // SAFETY: `self` owns the buffer, which has at least one byte.
            unsafe {
                device::run_commands(queue, [Command::Set { value: 0, to: memory.at(0), bytes: 1 }])
            }?;
        }
        Ok(self)
    }

    pub fn get_address(&mut self) -> BufferAddress {
        let to_address = |bytes: &mut [u8]| BufferAddress::Host(bytes.as_mut_ptr());
        match self {
            Self::Untouched(mapping) => to_address(mapping),
            Self::Heap(segment) => BufferAddress::Host(
                Inline::address(segment).expect("an Inline segment has a host address").as_ptr(),
            ),
            Self::Inline(tensor) => to_address(tensor.as_slice_mut()),
            Self::Shared(tensor) => to_address(tensor.as_slice_mut()),
            Self::Registered(tensor) => to_address(tensor.elements_mut()),
            Self::RawPinned(memory) => BufferAddress::Host(memory.handle().cast()),
            Self::Pinned(tensor) => to_address(tensor.as_slice_mut()),
            Self::RawDevice(memory) => BufferAddress::Device(memory.at(0)),
            Self::OnDevice(tensor) => BufferAddress::Device(tensor.segment().0.get_start()),
        }
    }
}

impl BufferAddress {
    pub fn add_offset(self, bytes: usize) -> Self {
        match self {
            Self::Host(pointer) => Self::Host(pointer.wrapping_add(bytes)),
            Self::Device(offset) => Self::Device(offset.add_bytes(bytes)),
        }
    }

    /// Copies `bytes` bytes from `self` to `destination`: synchronously if both are on the host,
    /// and otherwise asynchronously through `queue`.
    ///
    /// # Safety
    /// As for [`Queue::submit`].
    pub unsafe fn submit_copy(
        self,
        destination: BufferAddress,
        bytes: usize,
        queue: Option<&dyn Queue>,
    ) -> Result<()> {
        let command = match (self, destination) {
            (Self::Host(from), Self::Host(to)) => {
                // SAFETY: the caller guarantees two valid, disjoint ranges of `bytes` bytes.
                unsafe { std::hint::black_box(to).copy_from_nonoverlapping(from, bytes) };
                std::hint::black_box(to);
                return Ok(());
            }
            (Self::Host(from), Self::Device(to)) => Command::Upload { from, to, bytes },
            (Self::Device(from), Self::Host(to)) => Command::Download { from, to, bytes },
            (Self::Device(from), Self::Device(to)) => Command::Copy { from, to, bytes },
        };
        // SAFETY: the caller guarantees the preconditions of `Queue::submit`.
        Ok(unsafe {
            queue.expect("a copy to or from device memory requires a queue").submit(command)
        }?)
    }

    /// Calls [`submit_copy`](Self::submit_copy), and waits until `queue` is idle.
    ///
    /// # Safety
    /// As for [`Queue::submit`], until this returns.
    pub unsafe fn copy_blocking(
        self,
        destination: BufferAddress,
        bytes: usize,
        queue: Option<&dyn Queue>,
    ) -> Result<()> {
        // SAFETY: the caller guarantees the preconditions of `Queue::submit` until `finish`
        // returns.
        unsafe { self.submit_copy(destination, bytes, queue) }?;
        Ok(queue.map_or(Ok(()), Queue::finish)?)
    }
}

/// Allocates buffers of one memory type and size.
pub(crate) struct BufferFactory(Box<dyn Fn() -> Result<Buffer>>);

impl BufferFactory {
    /// Creates a factory for buffers of `bytes` bytes. `device` is required for pinned, registered
    /// and device memory. Fails if a host buffer exceeds the memory capacity.
    pub fn new(
        memory: Memory,
        allocation: Allocation,
        bytes: usize,
        device: Option<DeviceRef>,
    ) -> Result<Self> {
        let is_pooled = allocation == Allocation::Pooled;
        let get_device = || device.expect("pinned, registered and device memory require a device");
        if memory != Memory::Device {
            check_capacity(&Inline::default(), bytes)?;
        }
        Ok(match memory {
            Memory::Untouched => Self::from_fn(move || {
                MmapMut::map_anon(bytes)
                    .map(Buffer::Untouched)
                    .map_err(|error| crate::Error::from_os_error(bytes, error))
            }),
            Memory::Pageable | Memory::Staged if is_pooled => {
                Self::from_pool(Inline::default(), bytes, Buffer::Inline)
            }
            Memory::Pageable | Memory::Staged => {
                Self::from_fn(move || Inline::default().allocate(bytes, false).map(Buffer::Heap))
            }
            Memory::Shared if is_pooled => {
                Self::from_pool(Shared::default(), bytes, Buffer::Shared)
            }
            Memory::Shared => Self::from_fn(move || Tensor::zeros(&[bytes]).map(Buffer::Shared)),
            Memory::Registered => {
                let device = get_device();
                let pool = is_pooled.then(|| create_unbounded_pool(Shared::default()));
                let allocate_shared = move || {
                    pool.as_ref()
                        .map_or_else(|| Tensor::zeros(&[bytes]), |pool| pool.recycled(&[bytes]))
                };
                Self::from_fn(move || {
                    Registered::new(device, allocate_shared()?).map(Buffer::Registered)
                })
            }
            Memory::Pinned if is_pooled => {
                Self::from_pool(Pinned::new(get_device()), bytes, Buffer::Pinned)
            }
            Memory::Pinned => {
                let device = get_device();
                Self::from_fn(move || Ok(Buffer::RawPinned(device.alloc_pinned(bytes)?)))
            }
            Memory::Device if is_pooled => {
                Self::from_pool(OnDevice::new(get_device())?, bytes, Buffer::OnDevice)
            }
            Memory::Device => {
                let device = get_device();
                Self::from_fn(move || Ok(Buffer::RawDevice(device.alloc(bytes)?)))
            }
        })
    }

    /// Creates a factory for buffers of `bytes` bytes from the driver's stream-ordered pool.
    ///
    /// # Safety
    /// Only `queue` may use the buffers, and they must be dropped before the factory.
    pub unsafe fn from_stream_ordered_pool(queue: Rc<dyn Queue>, bytes: usize) -> Self {
        // SAFETY: the factory owns `queue`, and the caller guarantees that it outlives the buffers
        // and that no other queue uses them.
        Self::from_fn(move || Ok(Buffer::RawDevice(unsafe { queue.alloc_ordered(bytes) }?)))
    }

    #[inline]
    pub fn allocate_buffer(&self) -> Result<Buffer> {
        (self.0)()
    }

    fn from_fn(allocate: impl Fn() -> Result<Buffer> + 'static) -> Self {
        Self(Box::new(allocate))
    }

    fn from_pool<S: Poolable>(
        storage: S,
        bytes: usize,
        wrap: impl Fn(Tensor<u8, S>) -> Buffer + 'static,
    ) -> Self {
        let pool = create_unbounded_pool(storage);
        Self::from_fn(move || pool.recycled(&[bytes]).map(&wrap))
    }
}

/// The default `max_idle` would release a block of several gigabytes at every drop.
fn create_unbounded_pool<S: Poolable>(storage: S) -> Pool<S> {
    Pool::builder_in(storage).max_idle(usize::MAX).build()
}
