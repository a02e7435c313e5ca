//! FFTs on a device: VkFFT, cuFFT and clFFT, and a pipeline that overlaps them with copies.
//!
//! | Data | Use |
//! | --- | --- |
//! | on the host, once | [`transform`] |
//! | on the host, repeatedly | [`Pipeline`] |
//! | on the device | [`DeviceFft`] |
#![allow(unsafe_code)]

mod clfft;
mod cuda_slices;
mod cufft;
mod device_fft;
mod geometry;
mod pipeline;
mod plan;
mod vkfft;

use std::ffi::c_void;

pub use device_fft::DeviceFft;
pub use pipeline::{Pipeline, transform};

use super::{Backend, Details, Error, Options, Plan, Spec};
use crate::device::{self, Api, DeviceRef, Queue};

/// The first is the default.
static LIBRARIES: [DeviceBackend; 3] =
    [DeviceBackend(&vkfft::VkFft), DeviceBackend(&cufft::CuFft), DeviceBackend(&clfft::ClFft)];

/// Returns the device back ends, installed or not.
pub(crate) fn list_backends() -> Vec<&'static dyn Backend> {
    LIBRARIES.iter().map(|backend| backend as _).collect()
}

/// Returns the back ends that support `device`, installed or not.
#[cfg(feature = "cli")]
pub(crate) fn list_backends_for_device(
    device: DeviceRef,
) -> impl Iterator<Item = &'static dyn Backend> {
    let api = device.info().api;
    LIBRARIES
        .iter()
        .filter(move |backend| backend.0.get_supported_apis().contains(&api))
        .map(|backend| backend as _)
}

/// The library-specific part of a device back end. Buffers, pairs and timing are shared code.
trait FftLibrary: Sync {
    fn get_name(&self) -> &'static str;

    /// Returns the APIs whose devices it supports.
    fn get_supported_apis(&self) -> &'static [Api];

    fn get_option_keys(&self) -> &'static [&'static str] {
        &[]
    }

    /// Rejects values of [`get_option_keys`](Self::get_option_keys) that are invalid for `spec`.
    fn check_options(&self, _spec: &Spec, _options: &Options) -> Result<(), Error> {
        Ok(())
    }

    /// Returns the option defaults of [`Backend::plan`] that differ from [`DeviceFft`]'s. A
    /// benchmark's input is finite and its result is checked.
    fn get_benchmark_defaults(&self) -> &'static [(&'static str, &'static str)] {
        &[]
    }

    /// Loads the library for `device`, and returns its version.
    fn load_version(&self, device: DeviceRef) -> Result<String, Error>;

    /// Plans one of [`Spec::to_one_way_specs`].
    fn plan_kernel(&self, request: &KernelRequest<'_>) -> Result<Box<dyn Kernel>, Error>;
}

/// The arguments for planning a one-way transform.
struct KernelRequest<'a> {
    spec: &'a Spec,
    options: &'a Options,
    device: DeviceRef,
    /// The only queue that the kernel runs on. It outlives the kernel.
    queue: &'a dyn Queue,
}

/// A planned one-way transform.
trait Kernel: Send {
    /// Queues one transform of `input` into `output`, which are
    /// [`Allocation::handle`](device::Allocation::handle)s.
    ///
    /// # Safety
    /// Both must be buffers of the spec's sizes on its device, identical if and only if it is in
    /// place, and not otherwise accessed until the queue has run the transform.
    unsafe fn enqueue_transform(
        &mut self,
        input: *mut c_void,
        output: *mut c_void,
    ) -> Result<(), Error>;

    fn get_details(&self) -> Details;
}

struct DeviceBackend(&'static dyn FftLibrary);

impl DeviceBackend {
    fn find_by_name(name: &str) -> Result<&'static Self, Error> {
        LIBRARIES.iter().find(|backend| backend.name().eq_ignore_ascii_case(name)).ok_or_else(
            || {
                let names: Vec<_> = LIBRARIES.iter().map(Backend::name).collect();
                Error::Invalid(format!(
                    "`{name}` is not a device back end: choose from {}",
                    names.join(", ")
                ))
            },
        )
    }

    /// Returns the first device that matches `options.device` and that the library supports.
    fn select_device(&self, options: &Options) -> Result<DeviceRef, Error> {
        let devices = match (&options.device, self.0.get_supported_apis()) {
            (Some(name), _) => device::find_matching_devices(name)?,
            (None, [api]) => api.list_devices()?.to_vec(),
            (None, _) => vec![device::best()?],
        };
        let supported_device =
            devices.iter().find(|device| self.0.get_supported_apis().contains(&device.info().api));
        supported_device.copied().ok_or_else(|| {
            Error::Unsupported(format!(
                "{} does not run on {} devices",
                self.name(),
                devices[0].info().api
            ))
        })
    }
}

// SAFETY: the default `host_plan` returns no plan.
unsafe impl Backend for DeviceBackend {
    fn name(&self) -> &'static str {
        self.0.get_name()
    }

    fn version(&self, options: &Options) -> Result<String, Error> {
        self.0.load_version(self.select_device(options)?)
    }

    fn option_keys(&self) -> &'static [&'static str] {
        self.0.get_option_keys()
    }

    fn check_options(&self, spec: &Spec, options: &Options) -> Result<(), Error> {
        match self.0.check_options(spec, options) {
            // It is reported in that case's record, and must not reject the other cases.
            Err(Error::Unsupported(_)) => Ok(()),
            result => result,
        }
    }

    fn uses_device(&self) -> bool {
        true
    }

    fn plan(&self, spec: &Spec, options: &Options) -> Result<Box<dyn Plan>, Error> {
        let mut options = options.clone();
        for &(key, value) in self.0.get_benchmark_defaults() {
            options.values.entry(key.into()).or_insert_with(|| value.into());
        }
        Ok(Box::new(plan::DevicePlan::new(DeviceFft::new(self.name(), spec, &options)?)?))
    }
}

impl From<device::Error> for Error {
    fn from(error: device::Error) -> Self {
        match error {
            device::Error::Invalid(message) => Self::Invalid(message),
            device::Error::Unavailable(message) => Self::Unavailable(message),
            device::Error::Unsupported(message) => Self::Unsupported(message),
            device::Error::OutOfMemory { .. } => Self::Unsupported(error.to_string()),
            device::Error::Driver { .. } => Self::Failed(error.to_string()),
        }
    }
}

/// Returns [`Error::Unsupported`] with a formatted message unless `$condition` is true.
macro_rules! require_support {
    ($condition:expr, $($message:tt)+) => {
        if !$condition {
            return Err($crate::fft::Error::Unsupported(format!($($message)+)));
        }
    };
}
use require_support;
