//! Fatal errors and exit codes.

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{fmt, io};

/// An error that aborts the run. An error in one case is a [`Failure`](super::Failure) in its
/// record.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Invalid arguments or input.
    #[error("{0}")]
    Usage(String),
    /// A library or device that was requested by name is missing.
    #[error("{0}")]
    Unavailable(String),
    /// A file cannot be read or written.
    #[error("{}: {source}", path.display())]
    File {
        /// The path of the file.
        path: PathBuf,
        /// The underlying I/O error.
        source: io::Error,
    },
}

impl Error {
    /// Creates an [`Error::Usage`] with `message`.
    pub fn invalid_usage(message: impl fmt::Display) -> Self {
        Self::Usage(message.to_string())
    }

    /// Creates an [`Error::Unavailable`] with `message`.
    pub fn missing_dependency(message: impl fmt::Display) -> Self {
        Self::Unavailable(message.to_string())
    }

    /// Returns a closure for `map_err` that attaches `path` to an I/O error.
    pub fn for_file(path: impl AsRef<Path>) -> impl FnOnce(io::Error) -> Self {
        move |source| Self::File { path: path.as_ref().to_owned(), source }
    }
}

/// The exit codes of every program that uses the harness.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// No case failed and no regression was found.
    Success = 0,
    /// A comparison found a regression or a missing case.
    Regression = 1,
    /// Invalid arguments or input.
    Usage = 2,
    /// A case was wrong, failed or timed out, or a dependency requested by name is unavailable.
    CaseFailed = 3,
    /// A comparison found no regression, but more than half of its cases are inconclusive.
    Inconclusive = 4,
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> Self {
        Self::from(exit as u8)
    }
}
