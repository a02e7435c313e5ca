//! CUDA devices, on [`cudarc`].
//!
//! A program that uses cudarc itself shares its context through [`wrap_context`], and its streams
//! through [`Stream::from_cuda`](crate::transfer::Stream::from_cuda).

mod context;
mod driver;
mod stream;
mod toolkit;

use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use context::CudaDevice;
use cudarc::driver::sys::{CUdevice, CUdevice_attribute as Attribute};
use cudarc::driver::{CudaContext, result};
use driver::call_driver;
pub(crate) use driver::{convert_error, load_driver};
pub(crate) use stream::CudaQueue;
pub(crate) use toolkit::{load_cufft, load_nvrtc};

use super::{Api, DeviceRef, Error, Info};

/// The device properties that can be queried without a context.
#[derive(Clone)]
struct Properties {
    info: Info,
    handle: CUdevice,
    capability: (i32, i32),
    /// 12040 is CUDA 12.4.
    driver_version: i32,
}

static PROPERTIES: LazyLock<Result<Vec<Properties>, Error>> = LazyLock::new(|| {
    const REMEDY: &str = "check nvidia-smi and CUDA_VISIBLE_DEVICES";
    load_driver()?;
    let mut driver_version = 0;
    let mut device_count = 0;
    // SAFETY: the driver writes one integer through each pointer.
    unsafe {
        call_driver!(cuInit(0))
            .and_then(|()| call_driver!(cuDriverGetVersion(&mut driver_version)))
            .and_then(|()| call_driver!(cuDeviceGetCount(&mut device_count)))
    }
    .map_err(|cause| Error::Unavailable(format!("{cause} ({REMEDY})")))?;
    if driver_version < 12000 {
        let version = format_version(driver_version);
        let cause = format!("NVIDIA's driver supports only {version} (install 525 or later)");
        return Err(Error::Unavailable(cause));
    }
    if device_count == 0 {
        return Err(Error::Unavailable(format!("CUDA has no device ({REMEDY})")));
    }
    (0..device_count).map(|index| query_properties(index, driver_version)).collect()
});

pub(super) fn discover_devices() -> Result<Vec<DeviceRef>, Error> {
    let devices = PROPERTIES.as_ref().map_err(Error::clone)?.iter();
    Ok(devices
        .map(|properties| CudaDevice::new(properties, None).into_static() as DeviceRef)
        .collect())
}

/// Returns the properties of the CUDA device that `device` describes.
fn get_properties(device: &Info) -> Result<&'static Properties, Error> {
    let devices = PROPERTIES.as_ref().map_err(Error::clone)?;
    let properties = devices.get(device.index).filter(|_| device.api == Api::Cuda);
    properties.ok_or_else(|| Error::Unsupported(format!("{device} is not a CUDA device")))
}

/// Returns the device whose memory and queues belong to `context`.
///
/// For a device's primary context, which `CudaContext::new` gives, that is the device that
/// [`open`](super::open) returns. Any other context is retained until the process exits.
///
/// # Errors
/// [`Error::Unavailable`] if the driver is older than CUDA 12.
pub fn wrap_context(context: &Arc<CudaContext>) -> Result<DeviceRef, Error> {
    static WRAPPED: Mutex<Vec<(Arc<CudaContext>, DeviceRef)>> = Mutex::new(Vec::new());
    let ordinal = context.ordinal();
    let primary = *Api::Cuda.list_devices()?.get(ordinal).ok_or_else(|| {
        Error::Invalid(format!("the context has device ordinal {ordinal}, which does not exist"))
    })?;
    if context.is_primary() {
        return Ok(primary);
    }
    let mut wrapped = WRAPPED.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(&(_, device)) = wrapped.iter().find(|(other, _)| other == context) {
        return Ok(device);
    }
    let device =
        CudaDevice::new(get_properties(primary.info())?, Some(context.clone())).into_static();
    wrapped.push((context.clone(), device));
    Ok(device)
}

/// Returns the PCI address of the CUDA device that `device` describes, as sysfs writes it.
#[cfg(feature = "cli")]
pub(crate) fn query_pci_address(device: &Info) -> Result<String, Error> {
    let handle = get_properties(device)?.handle;
    let domain = query_attribute(handle, Attribute::CU_DEVICE_ATTRIBUTE_PCI_DOMAIN_ID)?;
    let bus = query_attribute(handle, Attribute::CU_DEVICE_ATTRIBUTE_PCI_BUS_ID)?;
    let device_number = query_attribute(handle, Attribute::CU_DEVICE_ATTRIBUTE_PCI_DEVICE_ID)?;
    Ok(format!("{domain:04x}:{bus:02x}:{device_number:02x}.0"))
}

fn format_version(version: i32) -> String {
    format!("CUDA {}.{}", version / 1000, version % 1000 / 10)
}

fn query_attribute(device: CUdevice, attribute: Attribute) -> Result<i32, Error> {
    // SAFETY: the handle comes from the driver.
    unsafe { result::device::get_attribute(device, attribute) }
        .map_err(convert_error("cuDeviceGetAttribute"))
}

fn query_properties(index: i32, driver_version: i32) -> Result<Properties, Error> {
    let handle = result::device::get(index).map_err(convert_error("cuDeviceGet"))?;
    // SAFETY: the handle comes from the driver.
    let memory = unsafe { result::device::total_mem(handle) };
    let memory = memory.map_err(convert_error("cuDeviceTotalMem_v2"))?;
    let query = |attribute| query_attribute(handle, attribute);
    let info = Info {
        api: Api::Cuda,
        index: index as usize,
        name: result::device::get_name(handle).map_err(convert_error("cuDeviceGetName"))?,
        platform: "NVIDIA CUDA".into(),
        driver: format_version(driver_version),
        is_gpu: true,
        has_f64: true,
        memory,
        max_alloc: memory,
        cache: query(Attribute::CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE)? as usize,
    };
    let capability = (
        query(Attribute::CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR)?,
        query(Attribute::CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR)?,
    );
    Ok(Properties { info, handle, capability, driver_version })
}
