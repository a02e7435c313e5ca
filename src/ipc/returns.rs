//! Returning blocks: the receiver sets a bit in shared memory, which needs no system call and
//! cannot block. It wakes the sender only if the sender has requested that.
//!
//! Each peer writes its own word, fences, then reads the other's. So either the sender sees the bit
//! or the receiver sees the wake request.

use super::atomic::Ordering::{Acquire, Relaxed, Release, SeqCst};
use super::atomic::{AtomicU64, fence};

/// A view of one direction's control words, to which the peer may write any value.
#[derive(Clone, Copy)]
pub(super) struct ReturnBitmap<'a> {
    pub wake_request: &'a AtomicU64,
    /// One bit for each tensor in flight.
    pub slots: &'a [AtomicU64],
}

impl ReturnBitmap<'_> {
    /// Marks `slot` as returned, and returns whether the caller must wake the sender.
    pub fn mark_returned(self, slot: usize) -> bool {
        self.slots[slot / 64].fetch_or(1 << (slot % 64), Release);
        self.take_wake_request()
    }

    /// Clears the wake request. If it was set, the caller must wake the sender.
    pub fn take_wake_request(self) -> bool {
        fence(SeqCst);
        self.wake_request.load(Relaxed) != 0 && self.wake_request.swap(0, Relaxed) != 0
    }

    /// Sets the wake request. The caller must call `drain_returned` again before it blocks.
    pub fn request_wake(self) {
        self.wake_request.store(1, Relaxed);
        fence(SeqCst);
    }

    pub fn is_wake_requested(self) -> bool {
        self.wake_request.load(Relaxed) != 0
    }

    /// Clears each returned slot below `slot_count`, rounded up to a multiple of 64, and calls
    /// `on_returned` with it.
    pub fn drain_returned(self, slot_count: usize, mut on_returned: impl FnMut(usize)) {
        for (index, word) in self.slots[..slot_count.div_ceil(64)].iter().enumerate() {
            let mut bits = if word.load(Relaxed) == 0 { 0 } else { word.swap(0, Acquire) };
            while bits != 0 {
                on_returned(index * 64 + bits.trailing_zeros() as usize);
                bits &= bits - 1;
            }
        }
    }
}
