//! Writes every output file: results, reports, arrays and wisdom.
//!
//! A writer holds an exclusive `flock` on the file at the path, and replaces it by `rename`.

use std::fs::{File, TryLockError};
use std::io::{self, ErrorKind};
use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};
use std::path::{Path, PathBuf};

use rustix::fs::Access;

use super::path::{FileId, get_directory, get_file_id, resolve_regular_path};
use super::tmpfile;

/// The behaviour when another process holds the lock.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum OnContention {
    #[cfg_attr(not(feature = "harness"), expect(dead_code))]
    Fail,
    Wait,
}

/// An output path, locked if it exists. Opening it neither creates nor changes a file.
pub(crate) struct OutputFile {
    /// With symbolic links resolved, so that a replacement keeps them.
    path: PathBuf,
    /// In append mode. `None` while the path does not exist.
    file: Option<File>,
    /// A pipe, a device or a descriptor such as `/dev/stdout`, which can only be appended to.
    is_stream: bool,
}

impl OutputFile {
    /// Fails if the path can't be written, so call it before the work that produces the contents.
    pub fn open(path: &Path, on_contention: OnContention) -> io::Result<Self> {
        let Some(path) = resolve_regular_path(path)? else {
            let file = File::options().append(true).open(path)?;
            return Ok(Self { path: path.into(), file: Some(file), is_stream: true });
        };
        loop {
            let file = match File::options().read(true).append(true).open(&path) {
                Err(error) if error.kind() == ErrorKind::NotFound => {
                    rustix::fs::access(get_directory(&path), Access::WRITE_OK)?;
                    return Ok(Self { path, file: None, is_stream: false });
                }
                result => result?,
            };
            lock_file(&file, on_contention)?;
            // The previous holder of the lock may have renamed another file to the path.
            if get_file_id(&path) == Some(FileId::from(&file.metadata()?)) {
                return Ok(Self { path, file: Some(file), is_stream: false });
            }
        }
    }

    /// Returns the regular file that [`replace_contents`](Self::replace_contents) would discard,
    /// unless it is empty.
    pub fn get_contents(&self) -> Option<&File> {
        let is_empty = |file: &File| file.metadata().is_ok_and(|metadata| metadata.len() == 0);
        self.file.as_ref().filter(|file| !self.is_stream && !is_empty(file))
    }

    /// Creates an empty file if none exists, so that other runs contend for its lock.
    #[cfg(feature = "harness")]
    pub fn create_if_missing(&mut self) -> io::Result<()> {
        if self.file.is_some() { Ok(()) } else { self.replace_contents(|_| Ok(())) }
    }

    /// Appends all of `bytes` or, on a full disk, none of them.
    #[cfg(feature = "harness")]
    pub fn append_bytes(&mut self, bytes: &[u8]) -> io::Result<()> {
        let mut file = self.file.as_ref().ok_or(ErrorKind::NotFound)?;
        let len = file.metadata()?.len();
        io::Write::write_all(&mut file, bytes).inspect_err(|_| _ = file.set_len(len))
    }

    /// Atomically replaces the contents with what `write` writes, and keeps the lock.
    ///
    /// Fails with [`ErrorKind::AlreadyExists`] if the path was created since [`open`](Self::open).
    pub fn replace_contents(&mut self, write: impl Fn(&File) -> io::Result<()>) -> io::Result<()> {
        use ErrorKind::{PermissionDenied, ReadOnlyFilesystem, ResourceBusy};
        if let Some(stream) = self.file.as_ref().filter(|_| self.is_stream) {
            return write(stream);
        }
        match (self.rename_new_file(&write), &self.file) {
            (Ok(file), _) => self.file = Some(file),
            // A bind-mounted file, or one in a read-only directory, can only be written in place.
            (Err(error), Some(file))
                if matches!(error.kind(), PermissionDenied | ReadOnlyFilesystem | ResourceBusy) =>
            {
                file.set_len(0)?;
                write(file)?;
            }
            (Err(error), _) => return Err(error),
        }
        Ok(())
    }

    fn rename_new_file(&self, write: impl Fn(&File) -> io::Result<()>) -> io::Result<File> {
        let previous = self.file.as_ref().map(File::metadata).transpose()?;
        let mode = previous.as_ref().map_or(0o666, |previous| previous.mode() & 0o777);
        let write_and_lock = |file: &File| {
            if let Some(previous) = &previous {
                // Only root may set the owner, and some file systems have no permissions.
                _ = fchown(file, None, Some(previous.gid()));
                _ = fchown(file, Some(previous.uid()), None);
                _ = file.set_permissions(previous.permissions());
            }
            write(file)?;
            file.sync_data()?;
            lock_file(file, OnContention::Wait)
        };
        let directory = get_directory(&self.path);
        let mut builder = tempfile::Builder::new();
        builder.prefix(".memtax-").permissions(PermissionsExt::from_mode(mode));
        // An unnamed file is not leaked if the process is killed while it writes.
        let (file, temp_path) = match tmpfile::create_unnamed(directory, mode) {
            Ok(file) => {
                write_and_lock(&file)?;
                let link = builder.make_in(directory, |path| tmpfile::link_at(&file, path))?;
                (file, link.into_temp_path())
            }
            Err(_) => {
                let named_file = builder.tempfile_in(directory)?;
                write_and_lock(named_file.as_file())?;
                named_file.into_parts()
            }
        };
        rustix::fs::fcntl_setfl(&file, rustix::fs::OFlags::APPEND)?;
        match previous {
            Some(_) => temp_path.persist(&self.path)?,
            None => temp_path.persist_noclobber(&self.path)?,
        }
        Ok(file)
    }
}

/// Locks `file`. A file system without `flock` is not an error, since it can still be written.
fn lock_file(file: &File, on_contention: OnContention) -> io::Result<()> {
    match (file.try_lock(), on_contention) {
        (Err(TryLockError::WouldBlock), OnContention::Wait) => file.lock(),
        (Err(TryLockError::WouldBlock), OnContention::Fail) => {
            Err(io::Error::new(ErrorKind::WouldBlock, "the file is being written by another run"))
        }
        _ => Ok(()),
    }
}
