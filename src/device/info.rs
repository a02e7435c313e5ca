//! Device properties.

use std::fmt;

/// A driver API.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Api {
    /// NVIDIA's driver, for CUDA 12 or later.
    Cuda,
    /// OpenCL 1.2 or later.
    OpenCl,
}

impl Api {
    /// Every API, in order of preference.
    pub const ALL: [Api; 2] = [Api::Cuda, Api::OpenCl];
}

impl fmt::Display for Api {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Api::Cuda => "cuda",
            Api::OpenCl => "opencl",
        })
    }
}

/// The properties of a device.
#[derive(Clone, Debug)]
pub struct Info {
    /// The API that provides it.
    pub api: Api,
    /// Its index among the devices of `api`.
    pub index: usize,
    /// The device name that the driver reports.
    pub name: String,
    /// The OpenCL platform, or `NVIDIA CUDA`.
    pub platform: String,
    /// The driver's version.
    pub driver: String,
    /// False for a device that runs on the host's cores, such as PoCL's.
    pub is_gpu: bool,
    /// Whether it computes in double precision.
    pub has_f64: bool,
    /// Its memory, in bytes.
    pub memory: usize,
    /// The largest single allocation, in bytes.
    pub max_alloc: usize,
    /// Its last-level cache size in bytes, or 0 if the driver does not report it.
    pub cache: usize,
}

impl Info {
    /// Returns the name that [`open`](super::open) accepts, such as `cuda:0`.
    pub fn id(&self) -> String {
        format!("{}:{}", self.api, self.index)
    }
}

impl fmt::Display for Info {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let warning = if self.is_gpu { "" } else { ", not a GPU" };
        write!(f, "{} ({}{warning})", self.id(), self.name)
    }
}
