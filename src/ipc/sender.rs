//! The half of a channel that owns the memory.
#![allow(unsafe_code)]

use std::os::fd::{AsFd, BorrowedFd};
use std::sync::{Arc, Weak};
use std::time::Duration;

use ndarray::{ArrayView, Dimension, IxDyn};
use slab::Slab;

use super::link::{self, Link, SLOT_COUNT};
use super::message::{Handle, Message, UNPOOLED};
use super::{Error, Result, SendError};
use crate::os::socket::Deadline;
use crate::pool::{Lease, Stats, get_fork_count};
use crate::storage::SharedSegment;
use crate::{Element, Pool, Shared, Tensor};

/// Allocates tensors from the channel's own pool, and sends them.
///
/// At the pool's limit, allocation blocks until the receiver drops a tensor. Tensors that were sent
/// stay valid after the sender is dropped or its process exits.
///
/// Allocating and sending fail with [`Error::Timeout`] after the [timeout](Self::set_timeout), with
/// [`Error::Closed`] or [`Error::Disconnected`] without a receiver, and with [`Error::Forked`] in a
/// forked child. The pool's errors become [`Error::Memory`].
pub struct Sender {
    link: Link,
    pool: Pool<Shared>,
    /// The blocks that the receiver holds, by their slot in the return bitmap.
    in_flight: Slab<Lease<Shared>>,
    /// The segments that the receiver has mapped, with their ids.
    segments: Vec<(Weak<SharedSegment>, u64)>,
    last_segment_id: u64,
    timeout: Option<Duration>,
    /// The receiver and all its tensors have been dropped, or its process has exited.
    is_disconnected: bool,
    /// A wait timed out, so its wake-up message may still arrive.
    has_timed_out: bool,
    fork_count: u64,
}

impl Sender {
    pub(super) fn new(link: Link, pool: Pool<Shared>) -> Self {
        Self {
            link,
            pool,
            in_flight: Slab::new(),
            segments: Vec::new(),
            last_segment_id: UNPOOLED,
            timeout: None,
            is_disconnected: false,
            has_timed_out: false,
            fork_count: get_fork_count(),
        }
    }

    /// Makes a call that blocks for longer than `timeout` fail with [`Error::Timeout`]. With `None`,
    /// the default, calls block indefinitely.
    pub fn set_timeout(&mut self, timeout: Option<Duration>) {
        self.timeout = timeout;
    }

    /// Allocates a zeroed tensor of `shape`, as [`Pool::zeros`] does. [`Sender`] lists the errors.
    pub fn zeros<T: Element>(&mut self, shape: &[usize]) -> Result<Tensor<T, Shared>> {
        self.allocate_with_backpressure(|pool| pool.zeros(shape))
    }

    /// Allocates a tensor of `shape` filled with `value`, as [`Pool::full`] does. [`Sender`] lists
    /// the errors.
    pub fn full<T: Element>(&mut self, shape: &[usize], value: T) -> Result<Tensor<T, Shared>> {
        self.allocate_with_backpressure(|pool| pool.full(shape, value))
    }

    /// Allocates an unfilled tensor of `shape`, as [`Pool::recycled`] does. [`Sender`] lists the errors.
    pub fn recycled<T: Element>(&mut self, shape: &[usize]) -> Result<Tensor<T, Shared>> {
        self.allocate_with_backpressure(|pool| pool.recycled(shape))
    }

    /// Allocates a row-major copy of `view`, as [`Pool::from_view`] does. [`Sender`] lists the errors.
    pub fn from_view<T: Element, D: Dimension>(
        &mut self,
        view: ArrayView<'_, T, D>,
    ) -> Result<Tensor<T, Shared>> {
        self.allocate_with_backpressure(|pool| pool.from_view(view.clone()))
    }

    /// Transfers ownership of `tensor` to the receiver. Fails with [`Error::ForeignTensor`] unless
    /// this sender allocated it. Every error returns the tensor.
    pub fn send<T: Element>(&mut self, tensor: Tensor<T, Shared>) -> Result<(), SendError<T>> {
        let handle = make_handle(&tensor, tensor.shape(), tensor.view().strides());
        self.send_with_handle(tensor, handle)
    }

    /// Like [`send`](Self::send), but the receiver sees `tensor` with `shape` and `strides`, such as
    /// transposed. Strides count elements. Fails with [`Error::Layout`] if a stride is negative, or
    /// if elements overlap or are out of bounds.
    pub fn send_strided<T: Element>(
        &mut self,
        tensor: Tensor<T, Shared>,
        shape: &[usize],
        strides: &[isize],
    ) -> Result<(), SendError<T>> {
        let handle = make_handle(&tensor, shape, strides);
        self.send_with_handle(tensor, handle)
    }

    /// Sends a segment that is mapped for `tensor` alone and never returned: the pool's baseline.
    #[cfg(feature = "cli")]
    pub(crate) fn send_unpooled<T: Element>(&mut self, tensor: Tensor<T, Shared>) -> Result<()> {
        assert!(tensor.get_lease().is_none());
        let handle = make_handle(&tensor, tensor.shape(), tensor.view().strides());
        // SAFETY: the segment contains only `tensor`, which is dropped here.
        let descriptor = unsafe { tensor.segment().0.get_descriptor() };
        let deadline = Deadline::from_timeout(self.timeout);
        self.write_message(&Message::Tensor(handle), &[descriptor], deadline)
    }

    /// Reclaims the blocks that the receiver has dropped, and returns the pool's statistics.
    pub fn stats(&mut self) -> Stats {
        _ = self.poll_receiver();
        self.pool.stats()
    }

    /// Releases the pool's idle memory, in both processes.
    pub fn trim(&mut self) {
        _ = self.poll_receiver();
        self.pool.trim();
        // If the socket buffer is full, the next send notifies the receiver.
        _ = self.notify_released_segments(Deadline::non_blocking());
    }

    fn allocate_with_backpressure<R>(
        &mut self,
        allocate: impl Fn(&Pool<Shared>) -> crate::Result<R>,
    ) -> Result<R> {
        let deadline = Deadline::from_timeout(self.timeout);
        self.check_not_forked()?;
        // The wake-up for an allocation that timed out must not leave the descriptor readable.
        if self.has_timed_out && !self.link.get_return_bitmap().is_wake_requested() {
            self.has_timed_out = self.receive_wake_up(Deadline::non_blocking()).is_err();
        }
        self.reclaim_blocks()?;
        loop {
            match allocate(&self.pool) {
                Err(crate::Error::LimitExceeded { requested, limit, .. })
                    if requested <= limit && !self.in_flight.is_empty() =>
                {
                    self.wait_for_block(deadline)?;
                }
                result => return Ok(result?),
            }
        }
    }

    fn send_with_handle<T: Element>(
        &mut self,
        tensor: Tensor<T, Shared>,
        handle: Handle,
    ) -> Result<(), SendError<T>> {
        match self.send_handle(tensor.get_lease(), handle) {
            Ok(()) => {
                if let Some(lease) = tensor.into_lease() {
                    self.in_flight.insert(lease);
                }
                Ok(())
            }
            Err(error) => Err(SendError { error, tensor: Box::new(tensor) }),
        }
    }

    /// Sends `handle` for the block of `lease`, with the slot that the next `in_flight.insert` uses.
    fn send_handle(&mut self, lease: Option<&Lease<Shared>>, mut handle: Handle) -> Result<()> {
        let deadline = Deadline::from_timeout(self.timeout);
        self.reclaim_blocks()?;
        let lease =
            lease.filter(|lease| self.pool.owns_lease(lease)).ok_or(Error::ForeignTensor)?;
        handle.check_layout().map_err(Error::Layout)?;
        self.notify_released_segments(deadline)?;
        while self.in_flight.len() == SLOT_COUNT {
            self.wait_for_block(deadline)?;
        }
        let (segment, offset) = lease.get_segment_offset();
        let mapped_id = self
            .segments
            .iter()
            .find(|(mapped, _)| mapped.as_ptr() == Arc::as_ptr(segment))
            .map(|&(_, id)| id);
        handle.segment = mapped_id.unwrap_or(self.last_segment_id + 1);
        handle.slot = self.in_flight.vacant_key();
        handle.offset = offset;
        // SAFETY: only this peer gets the pool's segments, and it is trusted to access only the
        // blocks that it is sent.
        let descriptor = mapped_id.is_none().then(|| unsafe { segment.get_descriptor() });
        self.write_message(&Message::Tensor(handle), descriptor.as_slice(), deadline)?;
        if mapped_id.is_none() {
            self.last_segment_id += 1;
            self.segments.push((Arc::downgrade(segment), self.last_segment_id));
        }
        Ok(())
    }

    /// Tells the receiver to unmap each segment that the pool has released.
    fn notify_released_segments(&mut self, deadline: Deadline) -> Result<()> {
        while let Some(index) =
            self.segments.iter().position(|(segment, _)| segment.strong_count() == 0)
        {
            let message = Message::Unmap { segment: self.segments[index].1 };
            self.write_message(&message, &[], deadline)?;
            self.segments.swap_remove(index);
        }
        Ok(())
    }

    fn write_message(
        &mut self,
        message: &Message,
        descriptors: &[BorrowedFd<'_>],
        deadline: Deadline,
    ) -> Result<()> {
        self.check_not_forked()?;
        let result = link::write_message(&self.link.socket, message, descriptors, deadline);
        result.map_err(|error| match error {
            Error::Disconnected => self.poll_receiver().err().unwrap_or(Error::Disconnected),
            other => other,
        })
    }

    fn check_not_forked(&self) -> Result<()> {
        if self.fork_count == get_fork_count() { Ok(()) } else { Err(Error::Forked) }
    }

    /// Returns the blocks that the receiver has dropped to the pool, with no system call. Fails if
    /// the channel is closed or disconnected.
    fn reclaim_blocks(&mut self) -> Result<()> {
        self.check_not_forked()?;
        let slot_count = self.in_flight.capacity().min(SLOT_COUNT);
        // The peer sets the bits, so `slot` may be vacant or out of range.
        let release_slot = |slot| drop(self.in_flight.try_remove(slot));
        self.link.get_return_bitmap().drain_returned(slot_count, release_slot);
        if self.is_disconnected || self.link.is_closed() {
            return Err(self.link.get_disconnect_error());
        }
        Ok(())
    }

    /// Like `reclaim_blocks`, and also detects that the receiver's process has exited.
    fn poll_receiver(&mut self) -> Result<()> {
        self.check_not_forked()?;
        // Wake-ups stay unread, since an event loop may be about to poll for one.
        if !self.is_disconnected && self.link.socket.is_peer_closed() {
            self.handle_disconnect();
        }
        self.reclaim_blocks()
    }

    /// Blocks until the receiver returns a block, or until `deadline`.
    fn wait_for_block(&mut self, deadline: Deadline) -> Result<()> {
        let initial_count = self.in_flight.len();
        loop {
            self.link.get_return_bitmap().request_wake();
            self.reclaim_blocks()?;
            if self.in_flight.len() < initial_count {
                return Ok(());
            }
            self.receive_wake_up(deadline).inspect_err(|_| self.has_timed_out = true)?;
        }
    }

    /// Receives one wake-up message, or the end of the connection.
    fn receive_wake_up(&mut self, deadline: Deadline) -> Result<()> {
        if self.link.socket.receive(&mut [0], deadline)?.len == 0 {
            self.handle_disconnect();
        }
        Ok(())
    }

    /// Releases every block: each received tensor keeps the connection open, so none exists now.
    fn handle_disconnect(&mut self) {
        self.is_disconnected = true;
        self.in_flight = Slab::new();
        self.pool.disable_caching();
    }
}

/// Returns the handle that `tensor` would have in a segment of its own.
fn make_handle<T: Element>(
    tensor: &Tensor<T, Shared>,
    shape: &[usize],
    strides: &[isize],
) -> Handle {
    Handle {
        segment: UNPOOLED,
        slot: 0,
        offset: 0,
        bytes: tensor.byte_len(),
        dtype: T::DTYPE,
        shape: IxDyn(shape),
        strides: IxDyn(bytemuck::cast_slice(strides)),
    }
}

/// After an allocation has timed out, the descriptor becomes readable when a block is returned or
/// the receiver disconnects. After a send has timed out, it becomes writable when the socket buffer
/// has space, or with 262,144 tensors in flight, readable when one is returned.
impl AsFd for Sender {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.link.socket.as_fd()
    }
}

impl Drop for Sender {
    fn drop(&mut self) {
        if !matches!(self.reclaim_blocks(), Err(Error::Forked)) {
            self.link.mark_closed();
        }
        // The receiver's mapping keeps these blocks alive, so the pool must not release their pages.
        self.in_flight.drain().for_each(Lease::leak_block);
    }
}

impl std::fmt::Debug for Sender {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Sender")
            .field("pool", &self.pool)
            .field("in_flight", &self.in_flight.len())
            .finish()
    }
}
