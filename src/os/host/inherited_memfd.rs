//! A memfd that child processes inherit and look up by name.

use std::fs::File;
use std::io;

/// Creates a memfd called `name` that stays open across `exec`.
pub(crate) fn create_memfd(name: &str) -> io::Result<File> {
    Ok(rustix::fs::memfd_create(name, rustix::fs::MemfdFlags::empty())?.into())
}

/// Reopens the inherited memfd called `name`, if this process has one.
pub(crate) fn find_memfd(name: &str) -> Option<File> {
    let expected_target = format!("/memfd:{name} (deleted)");
    let path = std::fs::read_dir("/proc/self/fd")
        .ok()?
        .filter_map(|entry| Some(entry.ok()?.path()))
        .find(|path| {
            path.read_link().is_ok_and(|target| target.as_os_str() == &*expected_target)
        })?;
    File::open(path).ok()
}
