//! The half of a channel that maps the peer's memory.

use std::collections::BTreeMap;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::sync::Arc;
use std::time::Duration;

use super::link::{self, Link, SLOT_COUNT};
use super::message::{Handle, Message, UNPOOLED};
use super::{Error, Received, Result};
use crate::os::mapping::Mapping;
use crate::os::socket::Deadline;
use crate::pool::get_fork_count;

/// Receives tensors in the order in which they were sent.
///
/// Dropping it makes the peer's sends fail. Tensors that it has received stay valid.
#[derive(Debug)]
pub struct Receiver {
    link: Arc<Link>,
    segments: BTreeMap<u64, Arc<Mapping>>,
    timeout: Option<Duration>,
    fork_count: u64,
}

impl Receiver {
    pub(super) fn new(link: Link) -> Self {
        Self {
            link: Arc::new(link),
            segments: BTreeMap::new(),
            timeout: None,
            fork_count: get_fork_count(),
        }
    }

    /// Makes a call that blocks for longer than `timeout` fail with [`Error::Timeout`]. With
    /// `None`, the default, calls block indefinitely.
    pub fn set_timeout(&mut self, timeout: Option<Duration>) {
        self.timeout = timeout;
    }

    /// Blocks until the next tensor arrives. After the last tensor of a sender that has closed or
    /// exited, fails with [`Error::Closed`] or [`Error::Disconnected`]. Any error except
    /// [`Error::Timeout`] ends the channel.
    pub fn receive(&mut self) -> Result<Received> {
        if self.fork_count != get_fork_count() {
            return Err(Error::Forked);
        }
        self.receive_until(Deadline::from_timeout(self.timeout)).inspect_err(|error| match error {
            Error::Timeout => {}
            Error::Closed | Error::Disconnected => self.segments.clear(),
            _ => self.close_and_drain(),
        })
    }

    fn receive_until(&mut self, deadline: Deadline) -> Result<Received> {
        loop {
            match link::read_message(&self.link.socket, deadline)?
                .ok_or_else(|| self.link.get_disconnect_error())?
            {
                (Message::Tensor(handle), descriptors) => {
                    return self.map_tensor(handle, &descriptors);
                }
                (Message::Unmap { segment }, _) => drop(self.segments.remove(&segment)),
                (Message::Hello, _) => {
                    return Err(Error::bad_message("unexpected Hello after the handshake"));
                }
            }
        }
    }

    fn map_tensor(&mut self, handle: Handle, descriptors: &[OwnedFd]) -> Result<Received> {
        let segment = match (descriptors, self.segments.get(&handle.segment)) {
            ([], Some(mapping)) => mapping.clone(),
            ([descriptor], None) => {
                let mapping = Arc::new(link::map_peer_segment(descriptor.as_fd())?);
                if handle.segment != UNPOOLED {
                    self.segments.insert(handle.segment, mapping.clone());
                }
                mapping
            }
            ([], None) => {
                return Err(Error::bad_message(format!(
                    "no descriptor for new segment {}",
                    handle.segment
                )));
            }
            _ => {
                return Err(Error::bad_message(format!(
                    "unexpected file descriptor for segment {}",
                    handle.segment
                )));
            }
        };
        if handle.slot >= SLOT_COUNT {
            return Err(Error::bad_message(format!(
                "slot {} is outside the range 0..{SLOT_COUNT}",
                handle.slot
            )));
        }
        Received::new(handle, segment, self.link.clone())
    }

    /// Makes the peer's sends fail, and returns the blocks of the tensors that are still queued.
    fn close_and_drain(&mut self) {
        self.link.mark_closed();
        self.link.socket.shutdown_read();
        loop {
            match link::read_message(&self.link.socket, Deadline::non_blocking()) {
                Ok(Some((Message::Tensor(handle), _)))
                    if handle.segment != UNPOOLED && handle.slot < SLOT_COUNT =>
                {
                    self.link.return_block(handle.slot);
                }
                Ok(Some(_)) | Err(Error::BadMessage(_)) => {}
                Ok(None) | Err(_) => break,
            }
        }
        if self.link.get_return_bitmap().take_wake_request() {
            self.link.wake_sender();
        }
        self.segments.clear();
    }
}

/// Readable when a message is queued or the sender has disconnected. Not every message is a tensor,
/// so an event loop sets a timeout of zero and polls again after [`Error::Timeout`].
impl AsFd for Receiver {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.link.socket.as_fd()
    }
}

impl Drop for Receiver {
    fn drop(&mut self) {
        if self.fork_count == get_fork_count() {
            self.close_and_drain();
        }
    }
}
