//! Shared memory that other programs open by name.
#![allow(unsafe_code)]

use std::io;
use std::ptr::NonNull;

use super::{Error, HostStorage, Result, Storage};
use crate::os::named::{NamedMapping, query_free_bytes};

/// POSIX shared memory in `/dev/shm`, accessible to programs of the same user that know its name,
/// such as Python's `multiprocessing.shared_memory`. Its pages are allocated at creation.
///
/// Other programs can write to a segment at any time, so it is never pooled, and publishing or
/// opening a name is `unsafe`. A segment has no name until `name` or `create` publishes one.
/// Dropping the tensor that created a name unlinks it; a crash leaks a published name.
///
/// ```
/// use memtax::{Named, Tensor};
///
/// let original = Tensor::<f32, Named>::full(&[2, 3], 1.5)?;
/// // SAFETY: from here on both tensors are only read.
/// let opened = unsafe { Tensor::<f32, Named>::open(original.name(), &[2, 3]) }?;
/// assert_eq!(opened.as_slice(), [1.5; 6]);
/// # Ok::<(), memtax::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Named;

/// One segment of [`Named`] storage, mapped.
pub struct NamedSegment(NamedMapping);

impl NamedSegment {
    pub(crate) fn create_zeroed(name: Option<&str>, requested: usize) -> Result<Self> {
        let name = name.map(validate_name).transpose()?;
        let get_insufficient_free = || query_free_bytes().filter(|&free| free < requested);
        let make_full_error = |free| Error::SharedMemoryFull { requested, free };
        if let Some(free) = get_insufficient_free() {
            return Err(make_full_error(free));
        }
        NamedMapping::create_segment(name, requested).map(Self).map_err(|source| {
            match (get_insufficient_free(), name) {
                (Some(free), _) => make_full_error(free),
                (None, Some(name)) => attach_name(name, Error::from_os_error(requested, source)),
                (None, None) => Error::from_os_error(requested, source),
            }
        })
    }

    pub(crate) fn open(name: &str, bytes: usize) -> Result<Self> {
        let mapping = NamedMapping::open(validate_name(name)?)
            .map_err(|source| attach_name(name, Error::from_os_error(bytes, source)))?;
        if mapping.len() < bytes {
            return Err(make_name_error(
                name,
                format!("the segment has {} bytes, but the shape requires {bytes}", mapping.len()),
            ));
        }
        // Other programs, such as Python, create segments without allocating their pages.
        match (mapping.allocate_pages(bytes), query_free_bytes()) {
            (Ok(()), _) => Ok(Self(mapping)),
            (Err(_), Some(free)) if free < bytes => {
                Err(Error::SharedMemoryFull { requested: bytes, free })
            }
            (Err(source), _) => Err(attach_name(name, Error::from_os_error(bytes, source))),
        }
    }

    pub(crate) fn publish_name(&self) -> &str {
        self.0.publish_name()
    }
}

/// Validates `name`, and strips the leading slash that C requires and Python omits.
fn validate_name(name: &str) -> Result<&str> {
    let stripped = name.strip_prefix('/').unwrap_or(name);
    if stripped.is_empty() || stripped.len() > 254 || stripped.contains(['/', '\0']) {
        return Err(make_name_error(
            name,
            "the name must have 1 to 254 bytes, with no slash or NUL".into(),
        ));
    }
    Ok(stripped)
}

fn make_name_error(name: &str, reason: String) -> Error {
    Error::Name { name: name.into(), source: io::Error::new(io::ErrorKind::InvalidInput, reason) }
}

/// Converts [`Error::System`] to [`Error::Name`] for `name`. Resource exhaustion errors are unchanged.
fn attach_name(name: &str, error: Error) -> Error {
    match error {
        Error::System { source, .. } => Error::Name { name: name.into(), source },
        other => other,
    }
}

// SAFETY: a new segment is zeroed and page-aligned, and safe code cannot obtain its random name.
unsafe impl Storage for Named {
    type Segment = NamedSegment;

    fn allocate(&self, bytes: usize, _zeroed: bool) -> Result<NamedSegment> {
        NamedSegment::create_zeroed(None, bytes)
    }

    fn address(segment: &NamedSegment) -> Option<NonNull<u8>> {
        Some(segment.0.get_address())
    }
}

// SAFETY: `address` never returns `None`.
unsafe impl HostStorage for Named {}
