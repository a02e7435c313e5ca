//! The devices of a PyTorch profiler trace.

use std::fmt;
use std::str::FromStr;

/// PyTorch's names, in the order of `c10::DeviceType`.
const DEVICE_TYPES: [&str; 21] = [
    "cpu",
    "cuda",
    "mkldnn",
    "opengl",
    "opencl",
    "ideep",
    "hip",
    "fpga",
    "maia",
    "xla",
    "vulkan",
    "metal",
    "xpu",
    "mps",
    "meta",
    "hpu",
    "ve",
    "lazy",
    "ipu",
    "mtia",
    "privateuseone",
];

/// A device in a profiler trace, in PyTorch's notation: `cpu`, `cuda`, `cuda:1`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct TraceDevice {
    pub(super) kind: i64,
    pub(super) index: i64,
}

impl FromStr for TraceDevice {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (name, index) = text.split_once(':').unwrap_or((text, "0"));
        let kind = DEVICE_TYPES.iter().position(|type_name| type_name.eq_ignore_ascii_case(name));
        let (kind, index) =
            kind.zip(index.parse::<u8>().ok()).ok_or("expected cpu, cuda or cuda:N")?;
        Ok(Self { kind: kind as i64, index: index.into() })
    }
}

impl fmt::Display for TraceDevice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match DEVICE_TYPES.get(self.kind as usize) {
            Some(&"cpu") => f.write_str("cpu"),
            name => write!(f, "{}:{}", name.unwrap_or(&"unknown"), self.index),
        }
    }
}
