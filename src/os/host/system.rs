//! The CPU model, software versions and memory configuration.
#![allow(unsafe_code)]

use procfs::{CpuInfo, Current};

pub(crate) fn read_cpu_model() -> Option<String> {
    let info = CpuInfo::current().ok()?;
    // Arm kernels report part numbers and no model name.
    let format_part_number = || {
        Some(format!(
            "{} {}",
            info.get_field(0, "CPU implementer")?,
            info.get_field(0, "CPU part")?
        ))
    };
    info.model_name(0).map(str::to_owned).or_else(format_part_number)
}

pub(crate) fn get_kernel_release() -> String {
    rustix::system::uname().release().to_string_lossy().into_owned()
}

#[cfg(target_env = "gnu")]
pub(crate) fn get_libc_version() -> Option<String> {
    // SAFETY: glibc returns a static, NUL-terminated string.
    let version = unsafe { std::ffi::CStr::from_ptr(libc::gnu_get_libc_version()) };
    Some(format!("glibc {}", version.to_string_lossy()))
}

#[cfg(not(target_env = "gnu"))]
pub(crate) fn get_libc_version() -> Option<String> {
    None
}

/// Returns the value in the sysfs file `path`, or the selected entry of a list such as `always
/// [madvise] never`.
pub(crate) fn read_sysfs_setting(path: &str) -> Option<String> {
    let text = std::fs::read_to_string(path).ok()?;
    Some(text.split(['[', ']']).nth(1).unwrap_or(text.trim()).to_owned())
}

/// Returns the minimum of the physical memory, the cgroup limit and `ulimit -v`.
pub(crate) fn get_usable_memory_bytes() -> u64 {
    let address_space = rustix::process::getrlimit(rustix::process::Resource::As).current;
    (crate::os::memory::get_memory_limit() as u64).min(address_space.unwrap_or(u64::MAX))
}
