//! This process's memory limits, and the page sizes.

use std::fs::read_to_string;
use std::path::Path;
use std::sync::{LazyLock, OnceLock};

use rustix::process::{Resource, getrlimit};

use super::fork::get_or_compute;

/// Returns the physical memory in bytes, or the cgroup limit if that is lower. Swap is excluded.
pub(crate) fn get_memory_limit() -> usize {
    static LIMIT: OnceLock<usize> = OnceLock::new();
    get_or_compute(&LIMIT, || {
        let info = rustix::system::sysinfo();
        let physical_bytes = (info.totalram as usize).saturating_mul(info.mem_unit as usize);
        let groups = read_to_string("/proc/self/cgroup").unwrap_or_default();
        read_cgroup_limit(&groups, Path::new("/sys/fs/cgroup"))
            .map_or(physical_bytes, |limit| limit.min(physical_bytes))
    })
}

/// Returns the lowest memory limit of the cgroups listed in `groups` and their ancestors.
fn read_cgroup_limit(groups: &str, mount: &Path) -> Option<usize> {
    let read_limit = |line: &str| {
        let (controllers, group) = line.split_once(':')?.1.split_once(':')?;
        let (mount, file) = match controllers {
            "" => (mount.to_owned(), "memory.max"),
            _ if controllers.split(',').any(|name| name == "memory") => {
                (mount.join("memory"), "memory.limit_in_bytes")
            }
            _ => return None,
        };
        // A container may see its own group mounted as the root, which is the last ancestor.
        Path::new(group.trim_start_matches('/'))
            .ancestors()
            .filter_map(|group| {
                read_to_string(mount.join(group).join(file)).ok()?.trim().parse().ok()
            })
            .min()
    };
    groups.lines().filter_map(read_limit).min()
}

/// Whether the kernel enforces its commit limit (`vm.overcommit_memory = 2`).
pub(crate) fn is_overcommit_strict() -> bool {
    static IS_STRICT: LazyLock<bool> = LazyLock::new(|| {
        read_to_string("/proc/sys/vm/overcommit_memory").is_ok_and(|mode| mode.trim() == "2")
    });
    *IS_STRICT
}

/// Fails if `bytes` exceeds `ulimit -f`, for which the kernel would send SIGXFSZ.
pub(crate) fn check_file_size(bytes: usize) -> std::io::Result<()> {
    match getrlimit(Resource::Fsize).current {
        Some(limit) if bytes as u64 > limit => Err(rustix::io::Errno::FBIG.into()),
        _ => Ok(()),
    }
}

/// Returns the base page size in bytes.
pub(crate) fn get_page_size() -> usize {
    rustix::param::page_size()
}

/// Returns the transparent huge page size: the bytes that one page of 8-byte table entries maps.
pub(crate) fn get_huge_page_size() -> usize {
    get_page_size() * (get_page_size() / 8)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cgroup_limit_is_minimum_over_ancestors() {
        let mount = tempfile::tempdir().unwrap();
        let write_file = |path: &str, text: &str| {
            let path = mount.path().join(path);
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, text).unwrap();
        };
        write_file("pod/memory.max", "4096\n");
        write_file("pod/app/memory.max", "max\n");
        write_file("memory/memory.limit_in_bytes", "8192\n");
        assert_eq!(read_cgroup_limit("0::/pod/app\n", mount.path()), Some(4096));
        assert_eq!(
            read_cgroup_limit("3:cpu:/pod\n4:memory:/docker/abc\n0::/\n", mount.path()),
            Some(8192)
        );
        assert_eq!(read_cgroup_limit("0::/other\n", mount.path()), None);
    }
}
