//! Allocation errors.

use std::io;

use bytesize::ByteSize;
use rustix::io::Errno;

/// The result of creating a tensor.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// An error from a tensor, a pool or a transform. Sizes are in bytes.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message explains its fields")]
pub enum Error {
    #[error("the byte size of shape {shape:?} overflows the address space")]
    ShapeOverflow { shape: Vec<usize> },

    #[error("shape {shape:?} does not match the tensor's element count, {len}")]
    ShapeMismatch { shape: Vec<usize>, len: usize },

    #[error(
        "a block of {} exceeds the pool's limit of {}, of which {} is in use: \
         drop tensors, or raise the limit",
        format_size(*requested), format_size(*limit), format_size(*in_use)
    )]
    LimitExceeded { requested: usize, in_use: usize, limit: usize },

    #[error(
        "the requested {} exceeds the {} capacity of this machine, container or device",
        format_size(*requested), format_size(*capacity)
    )]
    TooLarge { requested: usize, capacity: usize },

    #[error("out of memory: failed to allocate {}", format_size(*requested))]
    OutOfMemory { requested: usize },

    #[error(
        "out of file descriptors: raise `ulimit -n`, or use a pool, whose tensors share descriptors"
    )]
    OutOfDescriptors,

    #[error(
        "a named segment of {} exceeds the {} free in /dev/shm: \
         enlarge it (`docker run --shm-size`), or use `Shared`, which it does not limit",
        format_size(*requested), format_size(*free)
    )]
    SharedMemoryFull { requested: usize, free: usize },

    #[error("named segment {name:?}: {source}")]
    Name { name: String, source: io::Error },

    #[error("failed to allocate a segment of {}: {source}", format_size(*requested))]
    System { requested: usize, source: io::Error },

    #[error(transparent)]
    Device(Box<dyn std::error::Error + Send + Sync>),

    /// Holds an [`fft::Error`](crate::fft::Error), which `downcast_ref` returns.
    #[error(transparent)]
    Transform(Box<dyn std::error::Error + Send + Sync>),
}

impl Error {
    /// Converts the kernel's error `source` for an allocation of `requested` bytes.
    pub(crate) fn from_os_error(requested: usize, source: io::Error) -> Self {
        match Errno::from_io_error(&source) {
            Some(Errno::NOMEM | Errno::NOSPC) => Self::OutOfMemory { requested },
            Some(Errno::MFILE | Errno::NFILE) => Self::OutOfDescriptors,
            _ => Self::System { requested, source },
        }
    }
}

fn format_size(bytes: usize) -> impl std::fmt::Display {
    ByteSize(bytes as u64).display().si()
}
