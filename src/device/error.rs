//! The error type of device operations.

/// An error of a device operation.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A driver, library or device is missing. The message says how to install it.
    #[error("{0}")]
    Unavailable(String),
    /// An argument is invalid, as in a copy between tensors of different lengths.
    #[error("{0}")]
    Invalid(String),
    /// The device or its driver does not support the operation.
    #[error("{0}")]
    Unsupported(String),
    /// The driver failed to allocate memory of the requested kind.
    #[error("{call} ran out of memory; use a smaller job, or free other allocations on the device")]
    OutOfMemory {
        /// The name of the driver function.
        call: &'static str,
    },
    /// A call into a driver or library failed.
    #[error("{call} failed: {cause}")]
    Driver {
        /// The name of the function.
        call: &'static str,
        /// The name of its error code.
        cause: String,
    },
}
