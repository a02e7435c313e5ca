//! One thread's part of a job: it copies to or from one pinned buffer while the device uses the other.

use super::copy::copy_non_temporal;
use super::job::{HostRange, UPLOAD};
use super::scheduler::{Piece, Poll, Scheduler};
use crate::device::{Api, Command, Error, Event, Queue};
use crate::{Pinned, Pool, Tensor};

/// The size of a pinned buffer: one huge page, which is long enough to hide the driver calls.
pub(super) const SLOT_BYTES: usize = 2 << 20;

/// By default it has no buffers, which is enough for pieces that are not staged.
#[derive(Default)]
pub(super) struct Lane {
    buffers: Vec<Tensor<u8, Pinned>>,
    /// For staged pieces, so that no thread's copy waits behind another's. OpenCL has none: it
    /// leaves it undefined when two queues write one buffer, even different parts of it.
    queue: Option<Box<dyn Queue>>,
}

/// A pinned buffer during a job.
struct Slot {
    start: *mut u8,
    /// The end of the device's copy from or to it.
    busy_until: Option<Box<dyn Event>>,
    /// Where the download that it receives belongs.
    destination: Option<HostRange>,
}

impl Lane {
    pub fn new(pool: &Pool<Pinned>) -> crate::Result<Self> {
        let device = pool.storage().device();
        Ok(Self {
            buffers: vec![pool.recycled(&[SLOT_BYTES])?, pool.recycled(&[SLOT_BYTES])?],
            queue: (device.info().api == Api::Cuda).then(|| device.queue()).transpose()?,
        })
    }

    /// Waits for the lane's own queue, if it has one.
    pub fn finish_queue(&self) -> Result<(), Error> {
        self.queue.as_deref().map_or(Ok(()), Queue::finish)
    }

    /// Copies pieces until `scheduler` has no more. After success, the lane's buffers are idle.
    ///
    /// # Safety
    /// As for [`Staging::run_job`](super::Staging::run_job). The lane must stay alive, and take part
    /// in no other job, until its queue and the scheduler have finished.
    pub unsafe fn copy_pieces(&mut self, scheduler: &Scheduler<'_>) -> Result<(), Error> {
        let create_slot = |buffer: &mut Tensor<u8, Pinned>| Slot {
            start: buffer.as_slice_mut().as_mut_ptr(),
            busy_until: None,
            destination: None,
        };
        // The first is the next to use, and holds no download.
        let mut slots: Vec<_> = self.buffers.iter_mut().map(create_slot).collect();
        // SAFETY: guaranteed by the caller; a piece is given to one thread only.
        unsafe {
            loop {
                let poll = scheduler.poll_piece();
                let Poll::Ready(piece) = poll else {
                    slots.iter_mut().try_for_each(|slot| slot.complete_download())?;
                    if matches!(poll, Poll::Finished) {
                        return slots.iter_mut().try_for_each(Slot::wait_until_idle);
                    }
                    std::thread::yield_now();
                    continue;
                };
                let own_queue = self.queue.as_deref().filter(|_| piece.is_staged);
                let queue = own_queue.unwrap_or(scheduler.queues[piece.direction]);
                piece.prerequisite.as_deref().map_or(Ok(()), |event| queue.wait_for(event))?;
                if piece.is_staged {
                    slots[0].submit_piece(&piece, queue)?;
                    scheduler
                        .mark_submitted(piece, own_queue.and(slots[0].busy_until.as_deref()))?;
                    slots.swap(0, 1);
                    slots[0].complete_download()?;
                } else {
                    queue.submit(create_command(&piece, piece.host.start))?;
                    scheduler.mark_submitted(piece, None)?;
                }
            }
        }
    }
}

impl Slot {
    /// # Safety
    /// The piece must fit the slot, and its ranges must be valid and in no other use.
    unsafe fn submit_piece(&mut self, piece: &Piece, queue: &dyn Queue) -> Result<(), Error> {
        self.wait_until_idle()?;
        // SAFETY: guaranteed by the caller. The slot is idle, and is left alone until `busy_until`.
        unsafe {
            if piece.direction == UPLOAD {
                copy_non_temporal(piece.host.start, self.start, piece.host.bytes);
            } else {
                self.destination = Some(piece.host);
            }
            queue.submit(create_command(piece, self.start))?;
        }
        self.busy_until = Some(queue.record()?);
        Ok(())
    }

    /// Waits for the slot's download, if it has one, and copies that to its destination.
    ///
    /// # Safety
    /// The destination must still be valid.
    unsafe fn complete_download(&mut self) -> Result<(), Error> {
        if let Some(destination) = self.destination.take() {
            self.wait_until_idle()?;
            // SAFETY: guaranteed by the caller, and the device has written this many bytes.
            unsafe { copy_non_temporal(self.start, destination.start, destination.bytes) };
        }
        Ok(())
    }

    fn wait_until_idle(&mut self) -> Result<(), Error> {
        self.busy_until.take().map_or(Ok(()), |event| event.wait())
    }
}

/// Returns the command that copies `piece` from or to `host`.
fn create_command(piece: &Piece, host: *mut u8) -> Command {
    let bytes = piece.host.bytes;
    match piece.direction {
        UPLOAD => Command::Upload { from: host, to: piece.device, bytes },
        _ => Command::Download { from: piece.device, to: host, bytes },
    }
}
