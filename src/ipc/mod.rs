//! Passes shared tensors to another process without copying them.
//!
//! A [`Channel`] connects two processes, and splits into a [`Sender`] and a [`Receiver`] at each
//! end. The sender allocates from its own pool, and sending transfers ownership of the tensor. Its
//! block returns to that pool when the receiver drops it or exits.
//!
//! ```
//! use memtax::ipc::Channel;
//!
//! let (local, remote) = Channel::pair()?; // or `spawn`, or `Listener` and `connect`
//! let (mut sender, _) = local.split();
//! let (_, mut receiver) = remote.split();
//!
//! let frame = sender.full(&[3, 480, 640], 0.5f32)?;
//! sender.send(frame)?;
//!
//! let frame = receiver.receive()?;
//! assert_eq!(frame.view::<f32>()?[[2, 479, 639]], 0.5);
//! # Ok::<(), memtax::ipc::Error>(())
//! ```
//!
//! # Trust
//!
//! A peer can map only the memory of its own channel, and every message is validated, so a faulty
//! peer cannot make this process read out of bounds or truncate a segment. But both ends keep the
//! memory mapped: peers are trusted not to write to a block that they have sent or returned, and
//! not to send it again while the receiver holds it.
//!
//! A peer counts as alive while its descriptors are open, as they also are in a child that it forked
//! without `exec`.

mod channel;
mod error;
mod link;
mod message;
mod received;
mod receiver;
mod returns;
mod sender;
#[cfg(test)]
mod tests;

pub use channel::{Channel, Listener};
pub use error::{Error, Result, SendError};
pub use received::Received;
pub use receiver::Receiver;
pub use sender::Sender;

/// The atomics of `returns`. Its model test substitutes loom's.
use std::sync::atomic;
