//! System information and process control for the harness.

#[cfg(feature = "cli")]
mod descendants;
#[cfg(feature = "cli")]
pub(crate) mod inherited_memfd;
mod process;
#[cfg(feature = "cli")]
pub(crate) mod process_tree;
mod system;

#[cfg(feature = "cli")]
pub(crate) use process::{count_huge_page_bytes, get_monotonic_ns};
pub(crate) use process::{
    create_memory_file, get_inode, get_resource_usage, is_thp_disabled, kill_group,
    kill_group_on_parent_exit, read_huge_page_bytes, read_peak_memory_bytes, reset_peak_memory,
    set_alarm, set_cpu_affinity,
};
pub(crate) use system::{
    get_kernel_release, get_libc_version, get_usable_memory_bytes, read_cpu_model,
    read_sysfs_setting,
};
