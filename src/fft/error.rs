//! The error type of the FFT module.

/// An error in planning, running or checking a transform. Each message names the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// The request is invalid for every back end.
    #[error("{0}")]
    Invalid(String),
    /// The back end's library or device is missing.
    #[error("{0}")]
    Unavailable(String),
    /// The request is valid, but this back end does not support it.
    #[error("{0}")]
    Unsupported(String),
    /// The back end ran, and its result differs from the reference.
    #[error("{0}")]
    Wrong(String),
    /// The back end or the system reported an error.
    #[error("{0}")]
    Failed(String),
}

/// Lets `?` combine transforms with tensors and pools in a function that returns [`memtax::Result`](crate::Result).
impl From<Error> for crate::Error {
    fn from(error: Error) -> Self {
        Self::Transform(Box::new(error))
    }
}

/// Returns [`Error::Invalid`] with a formatted message unless the condition holds.
macro_rules! require {
    ($condition:expr, $($message:tt)+) => {
        if !$condition {
            return Err($crate::fft::Error::Invalid(format!($($message)+)));
        }
    };
}
pub(crate) use require;
