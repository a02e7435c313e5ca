//! Case statuses and failures.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The final status of a case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// Measured and checked.
    #[default]
    Ok,
    /// A library or device is missing.
    Unavailable,
    /// The back end or the machine does not support the case.
    Unsupported,
    /// The result check failed.
    Wrong,
    /// An error or a crash.
    Failed,
    /// A worker exceeded its time limit.
    Timeout,
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

/// A status other than [`Status::Ok`], with its reason.
///
/// Any error converts to a [`Status::Failed`], so `?` works in cases.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Failure {
    /// The kind of failure.
    pub status: Status,
    /// The cause, and the remedy if there is one.
    pub reason: String,
}

impl Failure {
    pub(super) fn new(status: Status, reason: impl fmt::Display) -> Self {
        Self { status, reason: reason.to_string() }
    }

    /// Creates a [`Status::Unavailable`] failure. `reason` names the missing library or device.
    pub fn unavailable(reason: impl fmt::Display) -> Self {
        Self::new(Status::Unavailable, reason)
    }

    /// Creates a [`Status::Unsupported`] failure. `reason` names the back end's or machine's limit.
    pub fn unsupported(reason: impl fmt::Display) -> Self {
        Self::new(Status::Unsupported, reason)
    }

    /// Creates a [`Status::Wrong`] failure. `reason` describes the incorrect result.
    pub fn wrong(reason: impl fmt::Display) -> Self {
        Self::new(Status::Wrong, reason)
    }

    /// Creates a [`Status::Failed`] failure. `reason` describes the error.
    pub fn failed(reason: impl fmt::Display) -> Self {
        Self::new(Status::Failed, reason)
    }

    /// Creates a [`Status::Timeout`] failure. `reason` names the time limit that was exceeded.
    pub fn timeout(reason: impl fmt::Display) -> Self {
        Self::new(Status::Timeout, reason)
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.status, self.reason)
    }
}

impl<E: std::error::Error> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::failed(error)
    }
}
