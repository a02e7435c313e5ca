//! Hands a job's pieces to threads, with no barrier between upload, kernel and download.
//!
//! A chunk advances as soon as the last piece of one direction has been *submitted*. Events order
//! the rest on the device, so a thread waits for the device only to reuse its own pinned buffers.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::job::{DOWNLOAD, HostRange, Job, Kernel, PieceLayout, UPLOAD};
use crate::device::{BufferOffset, Error, Event, Queue};

/// A chunk, and the buffer set that it occupies.
#[derive(Clone, Copy)]
struct Chunk {
    index: usize,
    set_index: usize,
}

/// One copy between the host and the device.
pub(super) struct Piece {
    pub direction: usize,
    pub host: HostRange,
    pub device: BufferOffset,
    /// Whether it goes through a pinned buffer.
    pub is_staged: bool,
    /// What the copy must wait for: the kernel, or the download of the buffer set's previous chunk.
    pub prerequisite: Option<Arc<dyn Event>>,
    chunk: Chunk,
}

pub(super) enum Poll {
    Ready(Piece),
    /// Another thread must submit its piece first.
    Pending,
    Finished,
}

#[derive(Default)]
struct State {
    started_chunk_count: usize,
    /// Chunks whose download pieces have been made ready.
    processed_chunk_count: usize,
    /// Indices of buffer sets, each with the end of the download that still reads it.
    free_sets: VecDeque<(usize, Option<Box<dyn Event>>)>,
    /// For each direction, the pieces that no thread has taken.
    ready_pieces: [VecDeque<Piece>; 2],
    /// For each buffer set, the pieces of its current direction that are not yet submitted.
    unsubmitted_counts: Vec<usize>,
    error: Option<Error>,
}

pub(super) struct Scheduler<'a> {
    job: &'a Job<'a>,
    layout: PieceLayout,
    pub queues: [&'a dyn Queue; 2],
    state: Mutex<State>,
}

impl<'a> Scheduler<'a> {
    pub fn new(job: &'a Job<'a>, layout: PieceLayout, queues: [&'a dyn Queue; 2]) -> Self {
        let set_count = job.buffer_sets.len();
        let state = State {
            free_sets: (0..set_count).map(|index| (index, None)).collect(),
            unsubmitted_counts: vec![0; set_count],
            ..State::default()
        };
        Self { job, layout, queues, state: Mutex::new(state) }
    }

    /// Takes the next piece. Downloads come first, since they free buffer sets.
    pub fn poll_piece(&self) -> Poll {
        let mut state = self.lock_state();
        while state.error.is_none() {
            let [uploads, downloads] = &mut state.ready_pieces;
            if let Some(piece) = downloads.pop_front().or_else(|| uploads.pop_front()) {
                return Poll::Ready(piece);
            }
            if state.processed_chunk_count == self.job.chunk_count {
                break;
            }
            if state.started_chunk_count == self.job.chunk_count {
                return Poll::Pending;
            }
            let Some((set_index, downloaded)) = state.free_sets.pop_front() else {
                return Poll::Pending;
            };
            let chunk = Chunk { index: state.started_chunk_count, set_index };
            state.started_chunk_count += 1;
            let has_input = self.job.host_ranges[UPLOAD].bytes > 0;
            self.split_chunk(
                &mut state,
                chunk,
                if has_input { UPLOAD } else { DOWNLOAD },
                downloaded,
            );
        }
        Poll::Finished
    }

    /// Notes that `piece` is in its direction's queue, or else in another, where `end` follows it.
    /// The last piece of a direction advances its chunk.
    pub fn mark_submitted(&self, piece: Piece, end: Option<&dyn Event>) -> Result<(), Error> {
        let Piece { direction, chunk, .. } = piece;
        if let Some(end) = end.filter(|_| self.job.kernel.is_some()) {
            // So that one event of this queue follows all pieces of the chunk.
            self.queues[direction].wait_for(end)?;
        }
        let mut state = self.lock_state();
        state.unsubmitted_counts[chunk.set_index] -= 1;
        if state.unsubmitted_counts[chunk.set_index] > 0 {
            return Ok(());
        }
        let is_set_needed = state.started_chunk_count < self.job.chunk_count;
        drop(state);
        if direction == UPLOAD {
            let bytes = self.get_host_range(chunk, UPLOAD).bytes;
            let enqueue = |kernel: &Kernel<'_>| {
                kernel(chunk.set_index, bytes, &*self.queues[UPLOAD].record()?)
            };
            let processed = self.job.kernel.map(enqueue).transpose()?;
            self.split_chunk(&mut self.lock_state(), chunk, DOWNLOAD, processed);
        } else if is_set_needed {
            let downloaded = self.queues[DOWNLOAD].record()?;
            self.lock_state().free_sets.push_back((chunk.set_index, Some(downloaded)));
        }
        Ok(())
    }

    /// Stops every thread at its next piece. The first error is the one reported.
    pub fn abort_job(&self, error: Error) {
        self.lock_state().error.get_or_insert(error);
    }

    /// Waits for both directions' queues, and returns the job's first error.
    pub fn finish_job(self) -> Result<(), Error> {
        let used_queues = self.queues.iter().zip(self.job.host_ranges);
        let used_queues = used_queues.filter(|(_, range)| range.bytes > 0);
        let outcome = self.lock_state().error.take().map_or(Ok(()), Err);
        used_queues.map(|(queue, _)| queue.finish()).fold(outcome, Result::and)
    }

    fn get_host_range(&self, chunk: Chunk, direction: usize) -> HostRange {
        self.job.host_ranges[direction].get_part(chunk.index, self.job.chunk_bytes[direction])
    }

    /// Makes the pieces of `chunk` in `direction` ready.
    fn split_chunk(
        &self,
        state: &mut State,
        chunk: Chunk,
        direction: usize,
        prerequisite: Option<Box<dyn Event>>,
    ) {
        let prerequisite: Option<Arc<dyn Event>> = prerequisite.map(Arc::from);
        let range = self.get_host_range(chunk, direction);
        let staged_bytes = self.layout.piece_bytes[direction];
        let piece_bytes = staged_bytes.unwrap_or(usize::MAX);
        let piece_count = range.bytes.div_ceil(piece_bytes);
        state.ready_pieces[direction].extend((0..piece_count).map(|index| Piece {
            direction,
            host: range.get_part(index, piece_bytes),
            device: self.job.buffer_sets[chunk.set_index][direction].add_bytes(index * piece_bytes),
            is_staged: staged_bytes.is_some(),
            prerequisite: prerequisite.clone(),
            chunk,
        }));
        state.unsubmitted_counts[chunk.set_index] = piece_count;
        state.processed_chunk_count += usize::from(direction == DOWNLOAD);
    }

    fn lock_state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
