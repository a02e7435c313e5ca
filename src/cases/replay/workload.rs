//! The timed replay. First touch writes a marker byte to each page, and the check reads the
//! markers.
#![allow(unsafe_code)]

use std::sync::mpsc;

use super::heaps::Heap;
use super::trace::{Event, Trace};
use crate::Error;
use crate::measure::{Failure, Fields, Timer, Workload};
use crate::os::host;

const PAGE_BYTES: usize = 4096;

pub(super) fn create_workload<H: Heap>(trace: Trace, heap: H) -> Box<dyn Workload> {
    let live = (0..trace.summary.slot_count).map(|_| None).collect();
    let resident_bytes = host::read_peak_memory_bytes().unwrap_or(0);
    Box::new(ReplayWorkload {
        trace,
        live_blocks: live,
        heap,
        initial_resident_bytes: resident_bytes,
        requested_and_usable_bytes: (0, 0),
    })
}

struct ReplayWorkload<H: Heap> {
    trace: Trace,
    live_blocks: Vec<Option<H::Block>>,
    heap: H,
    /// The process's memory before the first event.
    initial_resident_bytes: u64,
    /// Measured at the live peak.
    requested_and_usable_bytes: (usize, usize),
}

impl<H: Heap> Workload for ReplayWorkload<H> {
    fn run(&mut self, iterations: u64, timer: &mut Timer) -> Result<(), Failure> {
        for _ in 0..iterations {
            self.live_blocks.fill_with(|| None);
            if self.trace.summary.is_threaded == 0 {
                self.replay_trace(timer, |slot| *slot = None)?;
                continue;
            }
            // With no queue, the other thread holds at most one block, as the trace's peak assumes.
            let (sender, receiver) = mpsc::sync_channel(0);
            std::thread::scope(|scope| {
                scope.spawn(|| receiver.into_iter().for_each(drop));
                self.replay_trace(timer, move |slot| _ = sender.send(slot.take()))
            })?;
        }
        Ok(())
    }

    fn check(&mut self, figures: &mut Fields) -> Result<(), Failure> {
        let (requested, occupied) = self.requested_and_usable_bytes;
        figures.set(
            "rounding_waste",
            occupied.saturating_sub(requested) as f64 / requested.max(1) as f64,
        );
        figures.set(
            "peak_memory_bytes",
            host::read_peak_memory_bytes()
                .map(|peak| peak.saturating_sub(self.initial_resident_bytes)),
        );
        self.heap.record_figures(figures);
        check_live_blocks::<H>(&mut self.live_blocks)
    }
}

impl<H: Heap> ReplayWorkload<H> {
    fn replay_trace(
        &mut self,
        timer: &mut Timer,
        mut free: impl FnMut(&mut Option<H::Block>),
    ) -> Result<(), Failure> {
        let (until_peak, after_peak) =
            self.trace.events.split_at(self.trace.summary.peak_event_count as usize);
        timer.time(|| replay_events(&self.heap, until_peak, &mut self.live_blocks, &mut free))?;
        self.requested_and_usable_bytes =
            self.heap.get_requested_and_usable_bytes(&self.live_blocks);
        check_live_blocks::<H>(&mut self.live_blocks)?;
        timer.time(|| replay_events(&self.heap, after_peak, &mut self.live_blocks, &mut free))
    }
}

/// `free` must empty the slot that it receives.
fn replay_events<H: Heap>(
    heap: &H,
    events: &[Event],
    live: &mut [Option<H::Block>],
    free: &mut impl FnMut(&mut Option<H::Block>),
) -> Result<(), Failure> {
    for &Event { slot, is_allocation: allocates, bytes } in events {
        let slot_block = &mut live[slot as usize];
        if allocates == 1 {
            let block = heap.allocate_block(bytes as usize).map_err(|error| match error {
                Error::LimitExceeded { .. } => Failure::unsupported(error),
                other => other.into(),
            })?;
            touch_pages::<H>(slot_block.insert(block), get_slot_marker(slot as usize));
        } else if let Some(block) = slot_block {
            check_markers::<H>(block, slot as usize, 1)?;
            free(slot_block);
        }
    }
    Ok(())
}

fn get_slot_marker(slot: usize) -> u8 {
    (slot % 255 + 1) as u8
}

#[inline]
fn touch_pages<H: Heap>(block: &mut H::Block, marker: u8) {
    // SAFETY: only initialised bytes are written.
    let bytes = unsafe { H::as_uninit_bytes(block) };
    bytes.iter_mut().step_by(PAGE_BYTES).for_each(|byte| _ = byte.write(marker));
    // A block that does not start on a page boundary reaches one page further.
    if let Some(last) = bytes.last_mut() {
        last.write(marker);
    }
}

/// Checks the first `page_count` markers of `block`, which `touch_pages` must have written.
#[inline]
fn check_markers<H: Heap>(
    block: &mut H::Block,
    slot: usize,
    page_count: usize,
) -> Result<(), Failure> {
    // SAFETY: nothing is written.
    let mut markers =
        unsafe { H::as_uninit_bytes(block) }.iter().step_by(PAGE_BYTES).take(page_count);
    // SAFETY: `touch_pages` initialised exactly these bytes.
    match markers.all(|byte| unsafe { byte.assume_init() } == get_slot_marker(slot)) {
        true => Ok(()),
        false => Err(Failure::wrong("a live block was overwritten")),
    }
}

fn check_live_blocks<H: Heap>(live: &mut [Option<H::Block>]) -> Result<(), Failure> {
    let mut blocks =
        live.iter_mut().enumerate().filter_map(|(slot, block)| Some((slot, block.as_mut()?)));
    blocks.try_for_each(|(slot, block)| check_markers::<H>(block, slot, usize::MAX))
}
