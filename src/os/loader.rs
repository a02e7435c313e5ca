//! What the dynamic loader does for another program.

use std::ffi::OsStr;
use std::fs::File;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use elf::ElfStream;
use elf::endian::AnyEndian;

/// How an executable is linked.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Linkage {
    Static,
    /// With the path of its loader.
    Dynamic(PathBuf),
}

/// Returns `None` if `executable` is unreadable or not an ELF file.
pub(crate) fn read_linkage(executable: &Path) -> Option<Linkage> {
    let file = File::open(executable).ok()?;
    let elf = ElfStream::<AnyEndian, _>::open_stream(&file).ok()?;
    let Some(segment) = elf.segments().iter().find(|header| header.p_type == elf::abi::PT_INTERP)
    else {
        return Some(Linkage::Static);
    };
    let mut path = vec![0; segment.p_filesz.min(libc::PATH_MAX as u64) as usize];
    file.read_exact_at(&mut path, segment.p_offset).ok()?;
    Some(Linkage::Dynamic(OsStr::from_bytes(path.strip_suffix(b"\0")?).into()))
}

/// Returns the absolute path of the first of `sonames` that the loader can preload. It searches
/// `LD_LIBRARY_PATH`, then `extra_directories`, then the system's directories.
pub(crate) fn find_library(sonames: &[&str], extra_directories: &[PathBuf]) -> Option<PathBuf> {
    let user_directories = std::env::var_os("LD_LIBRARY_PATH").unwrap_or_default();
    let directories = std::env::split_paths(&user_directories)
        .chain(extra_directories.iter().cloned())
        .filter(|directory| {
            let bytes = directory.as_os_str().as_bytes();
            !bytes.is_empty() && !bytes.contains(&b':')
        });
    // Like `ldd`: the loader lists the libraries as `NAME => PATH (ADDRESS)`, and runs no code.
    let listing = Command::new("/bin/sh")
        .env("LD_TRACE_LOADED_OBJECTS", "1")
        .env("LD_PRELOAD", sonames.join(":"))
        .env("LD_LIBRARY_PATH", std::env::join_paths(directories).ok()?)
        .stdin(Stdio::null())
        .output()
        .ok()?;
    let listing = String::from_utf8_lossy(&listing.stdout);
    sonames.iter().find_map(|soname| {
        let prefix = format!("\t{soname} => ");
        let entry = listing.lines().find_map(|line| line.strip_prefix(&prefix))?;
        std::path::absolute(entry.rsplit_once(" (")?.0).ok().filter(|path| path.is_file())
    })
}
