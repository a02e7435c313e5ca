//! Files that have no name until they are linked (`O_TMPFILE`), so that SIGKILL cannot leak them.

use std::fs::File;
use std::io;
use std::os::fd::AsRawFd;
use std::path::Path;
use std::sync::LazyLock;

use rustix::fs::{AtFlags, CWD, Mode, OFlags};

const DESCRIPTOR_DIRECTORY: &str = "/proc/thread-self/fd";

/// Fails if the file system of `directory` lacks `O_TMPFILE`, or if `/proc` is not mounted.
pub(super) fn create_unnamed(directory: &Path, mode: u32) -> io::Result<File> {
    static CAN_LINK: LazyLock<bool> = LazyLock::new(|| Path::new(DESCRIPTOR_DIRECTORY).exists());
    if !*CAN_LINK {
        return Err(io::ErrorKind::Unsupported.into());
    }
    let flags = OFlags::TMPFILE | OFlags::RDWR | OFlags::CLOEXEC;
    Ok(rustix::fs::open(directory, flags, Mode::from_raw_mode(mode))?.into())
}

/// Links a `file` from [`create_unnamed`] at `path`, which must not exist.
pub(super) fn link_at(file: &File, path: &Path) -> io::Result<()> {
    // `AT_EMPTY_PATH` would need a capability.
    let source = format!("{DESCRIPTOR_DIRECTORY}/{}", file.as_raw_fd());
    Ok(rustix::fs::linkat(CWD, source, CWD, path, AtFlags::SYMLINK_FOLLOW)?)
}
