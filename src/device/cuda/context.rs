//! A CUDA context and its memory.

use std::ffi::c_void;
use std::ptr::{self, NonNull};
use std::sync::{Arc, OnceLock};

use cudarc::driver::{CudaContext, sys};

use super::driver::{bind_context, call_driver, convert_error, create_allocation};
use super::{CudaQueue, Properties};
use crate::device::{Allocation, Device, Error, Info, Native, Queue};
use crate::os::mapping::Mapping;
use crate::os::memory;

pub(super) struct CudaDevice {
    properties: &'static Properties,
    /// Created on first use, since in exclusive-process mode it blocks all other processes.
    context: OnceLock<Arc<CudaContext>>,
}

impl CudaDevice {
    /// Without a `context`, it uses the primary one, as cuFFT and other users of the runtime API do.
    pub fn new(properties: &'static Properties, context: Option<Arc<CudaContext>>) -> Self {
        Self { properties, context: context.map_or_else(OnceLock::new, OnceLock::from) }
    }

    pub fn into_static(self) -> &'static Self {
        Box::leak(Box::new(self))
    }

    /// A failure is not cached, since another process may release an exclusive device later.
    fn enter_context(&self) -> Result<&Arc<CudaContext>, Error> {
        let context = match self.context.get() {
            Some(context) => context,
            None => {
                let context = CudaContext::new(self.properties.info.index)
                    .map_err(convert_error("cuDevicePrimaryCtxRetain"))?;
                // SAFETY: tracking applies only to `CudaSlice`s of this `CudaContext`, and memtax
                // creates none. With tracking, creating a stream would synchronise the whole
                // context.
                unsafe { context.disable_event_tracking() };
                self.context.get_or_init(|| context)
            }
        };
        bind_context(context).map(|()| context)
    }

    /// Pins `bytes` of a new huge-page mapping. `cuMemHostAlloc` pins base pages, which is several
    /// times slower.
    fn pin_huge_pages(&self, bytes: usize) -> Option<Allocation> {
        let mapping = Mapping::new_private(bytes).ok()?;
        mapping.prefer_huge_pages(0..bytes);
        mapping.prepare_for_dma();
        // SAFETY: the mapping is dropped after the registration.
        let registration = unsafe { self.register(mapping.get_address(), bytes) }.ok()?;
        let owner_pid = std::process::id();
        let mut allocation = Allocation::new(registration.handle(), bytes, move || {
            if std::process::id() != owner_pid {
                // A forked child doesn't inherit the mapping, and may have reused its addresses.
                return std::mem::forget((registration, mapping));
            }
            drop(registration);
            drop(mapping);
        });
        allocation.is_zeroed = true;
        Some(allocation)
    }
}

// SAFETY: sizes and handles come from the driver, and the context is never released.
unsafe impl Device for CudaDevice {
    fn info(&self) -> &Info {
        &self.properties.info
    }

    fn alloc(&self, bytes: usize) -> Result<Allocation, Error> {
        let context = self.enter_context()?;
        let mut address = 0;
        // SAFETY: the driver writes one address. cudarc's `alloc` would use the driver's pool.
        unsafe { call_driver!(cuMemAlloc_v2(&mut address, bytes)) }?;
        // SAFETY: the address is freed once.
        let release = move |_| unsafe { call_driver!(cuMemFree_v2(address)) };
        Ok(create_allocation(context, address as usize, bytes, release))
    }

    fn alloc_pinned(&self, bytes: usize) -> Result<Allocation, Error> {
        let context = self.enter_context()?;
        // Fall back to the driver, which also rejects a size beyond the host's memory, and serves
        // devices that can't register memory.
        if (memory::get_huge_page_size()..memory::get_memory_limit() / 2).contains(&bytes)
            && let Some(allocation) = self.pin_huge_pages(bytes)
        {
            return Ok(allocation);
        }
        let mut start = ptr::null_mut();
        // SAFETY: the driver writes one pointer. Write-combined memory would be slow to read.
        unsafe { call_driver!(cuMemHostAlloc(&mut start, bytes, sys::CU_MEMHOSTALLOC_PORTABLE)) }?;
        // SAFETY: the pointer is freed once.
        let release = |start| unsafe { call_driver!(cuMemFreeHost(start)) };
        Ok(create_allocation(context, start.expose_provenance(), bytes, release))
    }

    unsafe fn register(&self, start: NonNull<u8>, bytes: usize) -> Result<Allocation, Error> {
        let context = self.enter_context()?;
        let start = start.as_ptr().cast::<c_void>();
        // SAFETY: the caller keeps the range mapped until it is unregistered.
        unsafe {
            call_driver!(cuMemHostRegister_v2(start, bytes, sys::CU_MEMHOSTREGISTER_PORTABLE))
        }?;
        // SAFETY: the range is unregistered once.
        let release = |start| unsafe { call_driver!(cuMemHostUnregister(start)) };
        Ok(create_allocation(context, start.expose_provenance(), bytes, release))
    }

    fn queue(&self) -> Result<Box<dyn Queue>, Error> {
        let stream = self.enter_context()?.new_stream().map_err(convert_error("cuStreamCreate"))?;
        Ok(Box::new(CudaQueue::new(stream)))
    }

    fn native(&self) -> Result<Native, Error> {
        self.enter_context()?;
        let Properties { handle, capability, driver_version, .. } = *self.properties;
        Ok(Native::Cuda { device: handle, capability, version: driver_version })
    }
}
