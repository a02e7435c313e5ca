//! Channel errors.

use std::io;
use std::path::PathBuf;

use crate::{DType, Element, Shared, Tensor};

/// The result of a call on a channel.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// An error from a call on a channel.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message explains it")]
pub enum Error {
    #[error("the peer has closed its end of the channel")]
    Closed,

    #[error("the peer disconnected without closing the channel: it may have crashed")]
    Disconnected,

    #[error("the channel's timeout expired")]
    Timeout,

    #[error(
        "this tensor is not from this channel's pool, and the peer must not map other memory: \
         allocate it with the sender's `zeros`, `full` or `recycled`, or copy it with its `from_view`"
    )]
    ForeignTensor,

    #[error(
        "the channel was split before this process was forked: split it afterwards, or open a new one"
    )]
    Forked,

    #[error("cannot send this layout: {0}")]
    Layout(&'static str),

    #[error("the peer sent an invalid message: {0}")]
    BadMessage(String),

    #[error("the tensor has dtype {holds}, but {asked} was requested")]
    WrongDType { holds: DType, asked: DType },

    #[error("the tensor is not row-major, so it has no slice: use `view`")]
    NotContiguous,

    #[error("standard input is not a channel: start this program with `Channel::spawn`")]
    NoParent,

    #[error(
        "{path} belongs to user {found}, not {expected}: use `connect_to_user` if that is intended"
    )]
    WrongUser { path: PathBuf, found: u32, expected: u32 },

    #[error("socket {path}: {source}")]
    Path { path: PathBuf, source: io::Error },

    #[error(transparent)]
    Memory(#[from] crate::Error),

    #[error(transparent)]
    Io(io::Error),
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::TimedOut => Self::Timeout,
            io::ErrorKind::BrokenPipe | io::ErrorKind::ConnectionReset => Self::Disconnected,
            _ => Self::Io(error),
        }
    }
}

impl Error {
    pub(super) fn bad_message(reason: impl ToString) -> Self {
        Self::BadMessage(reason.to_string())
    }
}

/// A failed send, with the tensor that was not sent.
#[derive(Debug, thiserror::Error)]
#[error("{error}")]
pub struct SendError<T: Element> {
    /// The cause of the failure.
    pub error: Error,
    /// The tensor, unchanged.
    pub tensor: Box<Tensor<T, Shared>>,
}

impl<T: Element> From<SendError<T>> for Error {
    fn from(send_error: SendError<T>) -> Self {
        send_error.error
    }
}
