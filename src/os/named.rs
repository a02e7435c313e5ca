//! POSIX shared memory, which any program can open by name. On Linux that is a file in `/dev/shm`.

use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::os::fd::AsFd;
use std::path::Path;
use std::ptr::NonNull;
use std::sync::Once;

use memmap2::{MmapOptions, MmapRaw};
use rustix::shm::{self, Mode, OFlags};

use super::tmpfile;

const SHM_DIRECTORY: &str = "/dev/shm";
const OWNER_ONLY_MODE: u32 = 0o600;

/// A mapped segment. Its creator unlinks the name on drop.
pub(crate) struct NamedMapping {
    map: MmapRaw,
    file: File,
    name: SegmentName,
    /// Present if the file gets its name only in [`publish_name`](Self::publish_name).
    deferred_link: Option<Once>,
}

struct SegmentName {
    text: String,
    /// The process that unlinks the name. A forked child must not unlink it.
    creator_pid: Option<u32>,
}

impl NamedMapping {
    /// Creates a segment of `len` bytes with all pages allocated. If `name` is `None`, a random
    /// name is linked on first publication, so until then a killed process leaks nothing in
    /// `/dev/shm`.
    pub(crate) fn create_segment(name: Option<&str>, len: usize) -> io::Result<Self> {
        super::memory::check_file_size(len)?;
        let pid = std::process::id();
        let generate_name = || format!("memtax-{pid}-{:016x}", RandomState::new().hash_one(pid));
        let text = name.map_or_else(generate_name, str::to_owned);
        let (file, deferred_link) = match name
            .is_none()
            .then(|| tmpfile::create_unnamed(Path::new(SHM_DIRECTORY), OWNER_ONLY_MODE))
        {
            Some(Ok(file)) => (file, Some(Once::new())),
            _ => (open_segment(&text, OFlags::CREATE | OFlags::EXCL)?, None),
        };
        let name = SegmentName { text, creator_pid: Some(pid) };
        super::mapping::allocate_file_range(file.as_fd(), 0..len)?;
        Ok(Self { map: MmapOptions::new().len(len).map_raw(&file)?, file, name, deferred_link })
    }

    pub(crate) fn open(name: &str) -> io::Result<Self> {
        let file = open_segment(name, OFlags::empty())?;
        let name = SegmentName { text: name.into(), creator_pid: None };
        Ok(Self { map: MmapOptions::new().map_raw(&file)?, file, name, deferred_link: None })
    }

    /// Allocates the pages of the first `len` bytes, so that a full `/dev/shm` cannot raise SIGBUS
    /// later.
    pub(crate) fn allocate_pages(&self, len: usize) -> io::Result<()> {
        if len == 0 {
            Ok(())
        } else {
            super::mapping::allocate_file_range(self.file.as_fd(), 0..len)
        }
    }

    /// Makes the segment visible under its name, and returns the name.
    pub(crate) fn publish_name(&self) -> &str {
        if let Some(link) = &self.deferred_link {
            // It fails if a forked process has linked the file, or if the creator has removed it.
            link.call_once(|| {
                _ = tmpfile::link_at(&self.file, &Path::new(SHM_DIRECTORY).join(&self.name.text));
            });
        }
        &self.name.text
    }

    pub(crate) fn get_address(&self) -> NonNull<u8> {
        NonNull::new(self.map.as_mut_ptr()).expect("mmap never returns null")
    }

    pub(crate) fn len(&self) -> usize {
        self.map.len()
    }
}

impl Drop for SegmentName {
    fn drop(&mut self) {
        // Also if this process never published the name, since a forked child may have.
        if self.creator_pid == Some(std::process::id()) {
            _ = shm::unlink(&self.text);
        }
    }
}

fn open_segment(name: &str, flags: OFlags) -> io::Result<File> {
    Ok(shm::open(name, flags | OFlags::RDWR, Mode::from_raw_mode(OWNER_ONLY_MODE))?.into())
}

/// Returns the free bytes of `/dev/shm`, or `None` if it has no size limit.
pub(crate) fn query_free_bytes() -> Option<usize> {
    let stats = rustix::fs::statvfs(SHM_DIRECTORY).ok().filter(|stats| stats.f_blocks > 0)?;
    Some(stats.f_bavail.saturating_mul(stats.f_frsize) as usize)
}
