//! Path resolution and file identity.

use std::fs::Metadata;
use std::io::{self, ErrorKind};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use rustix::fs::{PROC_SUPER_MAGIC, statfs};
use rustix::io::Errno;

/// The kernel's limit on symbolic links in one path.
const MAX_SYMLINK_DEPTH: usize = 40;

/// Equal for all paths and links to one file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FileId {
    device: u64,
    inode: u64,
}

impl From<&Metadata> for FileId {
    fn from(metadata: &Metadata) -> Self {
        Self { device: metadata.dev(), inode: metadata.ino() }
    }
}

/// `None` unless `path` refers to a regular file.
pub(crate) fn get_file_id(path: &Path) -> Option<FileId> {
    path.metadata().ok().filter(Metadata::is_file).as_ref().map(FileId::from)
}

/// Whether both paths refer to one regular file, or will once it is created.
#[cfg(feature = "cli")]
pub(crate) fn is_same_file(first: &Path, second: &Path) -> bool {
    let resolve = |path| resolve_regular_path(path).ok().flatten();
    get_file_id(first).is_some_and(|id| Some(id) == get_file_id(second))
        || resolve(first).is_some_and(|path| Some(path) == resolve(second))
}

/// Whether `path` is a regular file, or will be one once it is created.
#[cfg(feature = "cli")]
pub(crate) fn is_regular_path(path: &Path) -> io::Result<bool> {
    Ok(resolve_regular_path(path)?.is_some())
}

/// Returns the canonical path of a regular file, which need not exist yet. Returns `None` for any
/// other file type, and for a descriptor such as `/dev/stdout`, whose file another process opened.
pub(super) fn resolve_regular_path(path: &Path) -> io::Result<Option<PathBuf>> {
    let mut path = path.to_owned();
    for _ in 0..MAX_SYMLINK_DEPTH {
        let directory = get_directory(&path).canonicalize()?;
        // `file_name` ignores a trailing slash, which only a directory may have.
        let name =
            path.file_name().filter(|_| !path.as_os_str().as_encoded_bytes().ends_with(b"/"));
        let resolved = directory.join(name.ok_or(Errno::ISDIR)?);
        match resolved.symlink_metadata() {
            Ok(metadata) if metadata.is_file() => return Ok(Some(resolved)),
            Ok(metadata)
                if metadata.is_symlink() && statfs(&directory)?.f_type != PROC_SUPER_MAGIC =>
            {
                path = directory.join(resolved.read_link()?);
            }
            Ok(_) => return Ok(None),
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Some(resolved)),
            Err(error) => return Err(error),
        }
    }
    Err(Errno::LOOP.into())
}

pub(super) fn get_directory(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
