//! The description of the machine that produced a record.

use serde::{Deserialize, Serialize};

use super::units;
use crate::os::{self, host};

/// The hardware, the memory settings and the memtax build of a measurement.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Machine {
    /// The processor's model.
    pub cpu: String,
    /// The instruction set.
    pub arch: String,
    /// The number of hardware threads available to the process.
    pub cores: usize,
    /// The memory of the machine, or of the container if that is less.
    pub memory_bytes: u64,
    /// The kernel's release.
    pub kernel: String,
    /// The C library, whose allocator serves inline tensors.
    pub libc: String,
    /// The transparent huge page setting for private memory.
    pub huge_pages: String,
    /// The transparent huge page setting for shared memory.
    pub shared_huge_pages: String,
    /// The CPU frequency governor, or empty if there is none.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub governor: String,
    /// Environment variables that change or replace the allocator.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub allocator_env: String,
    /// The version of memtax, marked if it is a debug build.
    pub memtax: String,
}

impl Machine {
    /// Reads the description of the machine that this process runs on.
    pub fn detect_current() -> Self {
        let read_setting = |path| host::read_sysfs_setting(path).unwrap_or_default();
        let get_thp_setting = |path| match host::is_thp_disabled() {
            true => "disabled for this process".into(),
            false => read_setting(path),
        };
        let mut allocator_env: Vec<_> = std::env::vars_os()
            .map(|(name, value)| format!("{}={}", name.display(), value.display()))
            .filter(|pair| {
                ["GLIBC_TUNABLES=", "LD_PRELOAD=", "MALLOC_"]
                    .iter()
                    .any(|name| pair.starts_with(name))
            })
            .collect();
        allocator_env.sort();
        Self {
            cpu: host::read_cpu_model().unwrap_or_default(),
            arch: std::env::consts::ARCH.into(),
            cores: std::thread::available_parallelism().map_or(1, usize::from),
            memory_bytes: os::memory::get_memory_limit() as u64,
            kernel: host::get_kernel_release(),
            libc: host::get_libc_version().unwrap_or_default(),
            huge_pages: get_thp_setting("/sys/kernel/mm/transparent_hugepage/enabled"),
            shared_huge_pages: get_thp_setting("/sys/kernel/mm/transparent_hugepage/shmem_enabled"),
            governor: read_setting("/sys/devices/system/cpu/cpu0/cpufreq/scaling_governor"),
            allocator_env: allocator_env.join(" "),
            memtax: format!(
                "{}{}",
                env!("CARGO_PKG_VERSION"),
                if cfg!(debug_assertions) { " (debug)" } else { "" }
            ),
        }
    }

    /// Returns each field as a label and a display value. Unknown values are empty.
    pub fn to_labeled_rows(&self) -> [(&'static str, String); 11] {
        [
            ("processor", self.cpu.clone()),
            ("architecture", self.arch.clone()),
            ("cores", self.cores.to_string()),
            ("memory", units::bytes(self.memory_bytes)),
            ("kernel", self.kernel.clone()),
            ("C library", self.libc.clone()),
            ("huge pages", self.huge_pages.clone()),
            ("shared huge pages", self.shared_huge_pages.clone()),
            ("governor", self.governor.clone()),
            ("allocator settings", self.allocator_env.clone()),
            ("memtax", self.memtax.clone()),
        ]
    }
}
