//! One direction of a channel: a socket, and control words that both ends map.
#![allow(unsafe_code)]

use std::os::fd::{BorrowedFd, OwnedFd};
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::SeqCst;

use super::message::{Buffer, Message};
use super::returns::ReturnBitmap;
use super::{Error, Result};
use crate::os::mapping::Mapping;
use crate::os::socket::{Deadline, Socket};

/// The maximum number of tensors in flight in one direction.
pub(super) const SLOT_COUNT: usize = 1 << 18;

#[repr(C)]
struct Control {
    wake_request: AtomicU64,
    /// Set by the end that closes first, so that the other can distinguish a close from a crash.
    closed: AtomicU64,
    slots: [AtomicU64; SLOT_COUNT / 64],
}

/// The size of the control memory of both directions.
pub(super) const CONTROL_BYTES: usize = 2 * size_of::<Control>();

#[derive(Debug)]
pub(super) struct Link {
    pub socket: Socket,
    control: Arc<Mapping>,
    direction: usize,
}

impl Link {
    pub fn new(socket: Socket, control: Arc<Mapping>, direction: usize) -> Self {
        assert!(direction < 2 && control.len() >= CONTROL_BYTES);
        Self { socket, control, direction }
    }

    fn get_control(&self) -> &Control {
        // SAFETY: the mapping is aligned and long enough, and any bytes are valid atomics.
        unsafe { self.control.get_address().cast::<Control>().add(self.direction).as_ref() }
    }

    pub fn get_return_bitmap(&self) -> ReturnBitmap<'_> {
        ReturnBitmap {
            wake_request: &self.get_control().wake_request,
            slots: &self.get_control().slots,
        }
    }

    pub fn mark_closed(&self) {
        self.get_control().closed.store(1, SeqCst);
    }

    pub fn is_closed(&self) -> bool {
        self.get_control().closed.load(SeqCst) != 0
    }

    /// Returns the error for a connection that has ended.
    pub fn get_disconnect_error(&self) -> Error {
        if self.is_closed() { Error::Closed } else { Error::Disconnected }
    }

    pub fn wake_sender(&self) {
        // Errors are ignored: a full buffer already holds wake-ups, and a closed sender needs none.
        _ = self.socket.send(&[0], &[], Deadline::non_blocking());
    }

    /// Returns the block in `slot` to the sender.
    pub fn return_block(&self, slot: usize) {
        if self.get_return_bitmap().mark_returned(slot) {
            self.wake_sender();
        }
    }
}

/// Maps the peer's segment `descriptor`. ENOMEM is a local error, not an invalid message.
pub(super) fn map_peer_segment(descriptor: BorrowedFd<'_>) -> Result<Mapping> {
    Mapping::from_sealed_memfd(descriptor).map_err(|error| match error.kind() {
        std::io::ErrorKind::OutOfMemory => Error::Io(error),
        _ => Error::bad_message(error),
    })
}

pub(super) fn write_message(
    socket: &Socket,
    message: &Message,
    descriptors: &[BorrowedFd<'_>],
    deadline: Deadline,
) -> Result<()> {
    Ok(socket.send(message.encode_into(&mut [0; _]), descriptors, deadline)?)
}

/// Reads the next message and its descriptors, or returns `None` at the end of the connection.
pub(super) fn read_message(
    socket: &Socket,
    deadline: Deadline,
) -> Result<Option<(Message, Vec<OwnedFd>)>> {
    let mut buffer: Buffer = [0; _];
    let packet = socket.receive(bytemuck::cast_slice_mut(&mut buffer), deadline)?;
    if packet.is_truncated {
        let reason =
            "truncated: it is too long, or this process is out of descriptors (`ulimit -n`)";
        return Err(Error::bad_message(reason));
    }
    if packet.len == 0 {
        return Ok(None);
    }
    Ok(Some((Message::decode_from(&buffer, packet.len)?, packet.descriptors)))
}
