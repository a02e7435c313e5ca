//! Device discovery, and selection by index or name.

use std::sync::LazyLock;

use super::{Api, DeviceRef, Error, Info, cuda, opencl};

impl Api {
    /// Returns this API's devices, GPUs first.
    ///
    /// # Errors
    /// [`Error::Unavailable`], with a remedy, if the driver is missing or has no device.
    pub fn list_devices(self) -> Result<&'static [DeviceRef], Error> {
        static CUDA: LazyLock<Result<Vec<DeviceRef>, Error>> =
            LazyLock::new(cuda::discover_devices);
        static OPENCL: LazyLock<Result<Vec<DeviceRef>, Error>> =
            LazyLock::new(opencl::discover_devices);
        let devices = match self {
            Api::Cuda => &*CUDA,
            Api::OpenCl => &*OPENCL,
        };
        devices.as_deref().map_err(Error::clone)
    }
}

/// Returns every device: CUDA devices, then OpenCL GPUs, then other OpenCL devices.
pub fn all() -> Vec<DeviceRef> {
    Api::ALL.into_iter().filter_map(|api| api.list_devices().ok()).flatten().copied().collect()
}

/// Returns the first device of [`all`].
///
/// # Errors
/// [`Error::Unavailable`], with the cause for each API, if there is no device.
pub fn best() -> Result<DeviceRef, Error> {
    let mut causes = Vec::new();
    for api in Api::ALL {
        match api.list_devices() {
            Ok(devices) => return Ok(devices[0]),
            Err(cause) => causes.push(cause.to_string()),
        }
    }
    Err(Error::Unavailable(format!("no device: {}", causes.join("; "))))
}

/// Returns the device whose id is `name` (`cuda[:N]` or `opencl[:N]`), or the first whose name or
/// platform contains `name`. The match is case-insensitive.
///
/// # Errors
/// [`Error::Unavailable`] if the driver is missing or no device matches.
pub fn open(name: &str) -> Result<DeviceRef, Error> {
    find_matching_devices(name).map(|devices| devices[0])
}

/// Returns the devices that match `name`, or an error if there is none.
pub(crate) fn find_matching_devices(name: &str) -> Result<Vec<DeviceRef>, Error> {
    let name = name.trim().to_lowercase();
    let prefix = name.split(':').next().unwrap_or_default();
    let devices = match Api::ALL.into_iter().find(|api| api.to_string() == prefix) {
        Some(api) => api.list_devices()?.to_vec(),
        None => best().map(|_| all())?,
    };
    let (matching_devices, other_devices): (Vec<_>, Vec<_>) =
        devices.into_iter().partition(|device| matches_name(device.info(), &name));
    if matching_devices.is_empty() {
        let descriptions: Vec<_> =
            other_devices.iter().map(|device| device.info().to_string()).collect();
        return Err(Error::Unavailable(format!(
            "no device matches `{name}`; found {}",
            descriptions.join(", ")
        )));
    }
    Ok(matching_devices)
}

fn matches_name(info: &Info, name: &str) -> bool {
    let contains = |text: &str| !name.is_empty() && text.to_lowercase().contains(name);
    name == info.id()
        || name == info.api.to_string()
        || contains(&info.name)
        || contains(&info.platform)
}
