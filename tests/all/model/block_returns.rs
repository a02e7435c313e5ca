//! The protocol that returns blocks. A lost wake-up appears as a deadlock, and reuse that is not
//! ordered after the receiver's last access as a data race.
#![allow(unsafe_code)]

use loom::cell::UnsafeCell;
use loom::sync::atomic::{self, AtomicU64};
use loom::sync::{Arc, Condvar, Mutex};

#[path = "../../../src/ipc/returns.rs"]
#[allow(dead_code, reason = "the model has no timeouts")]
mod returns;

#[derive(Default)]
struct Link {
    wake_request: AtomicU64,
    slots: [AtomicU64; 1],
    blocks: [UnsafeCell<u8>; 2],
    /// Models the socket as the number of queued wake-ups.
    socket: (Mutex<u32>, Condvar),
}

impl Link {
    fn get_return_bitmap(&self) -> returns::ReturnBitmap<'_> {
        returns::ReturnBitmap { wake_request: &self.wake_request, slots: &self.slots }
    }
}

#[test]
fn blocked_sender_reclaims_each_block_once() {
    let mut model = loom::model::Builder::new();
    model.preemption_bound = Some(3);
    model.check(|| {
        let link = Arc::new(Link::default());
        for slot in 0..2 {
            let link = link.clone();
            loom::thread::spawn(move || {
                // SAFETY: loom checks that the access is exclusive.
                link.blocks[slot].with_mut(|block| unsafe { *block = 1 });
                if link.get_return_bitmap().mark_returned(slot) {
                    *link.socket.0.lock().unwrap() += 1;
                    link.socket.1.notify_one();
                }
            });
        }
        let mut returned = Vec::new();
        while returned.len() < 2 {
            let previous_count = returned.len();
            link.get_return_bitmap().request_wake();
            link.get_return_bitmap().drain_returned(2, |slot| {
                // SAFETY: as above.
                returned.push((slot, link.blocks[slot].with(|block| unsafe { *block })))
            });
            if returned.len() == previous_count {
                let mut wake_ups = link.socket.0.lock().unwrap();
                while *wake_ups == 0 {
                    wake_ups = link.socket.1.wait(wake_ups).unwrap();
                }
                *wake_ups -= 1;
            }
        }
        returned.sort_unstable();
        assert_eq!(returned, [(0, 1), (1, 1)]);
    });
}
