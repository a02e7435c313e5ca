//! The in-memory trace, with ids mapped to slot indices, and its transfer to workers in a memfd.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::fs::File;
use std::hash::Hash;
use std::io::{self, Write};
use std::os::unix::fs::FileExt;
use std::sync::Arc;

use bytemuck::{Pod, Zeroable};

use crate::os::host::inherited_memfd;

const MAX_EVENTS: usize = 50_000_000;
/// Above any physical memory, and low enough that sums saturate only for an unrealistic trace.
const MAX_BLOCK_BYTES: u64 = 1 << 48;
/// The upper bound of glibc's dynamic `M_MMAP_THRESHOLD`.
const MAX_MMAP_THRESHOLD: u64 = 32 << 20;
const MEMFD_NAME: &str = "memtax-trace";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Event {
    /// The block's index in the table of live blocks.
    pub slot: u32,
    /// 1 to allocate, 0 to free.
    pub is_allocation: u32,
    pub bytes: u64,
}

/// The counts and the peak of a [`Trace`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct TraceStats {
    /// The number of allocations and matched frees.
    pub event_count: u64,
    /// The number of allocations.
    pub allocation_count: u64,
    /// The number of frees that were dropped because their allocation precedes the trace.
    pub unmatched_frees: u64,
    /// The number of frees that were inserted because a live address was allocated again.
    pub missing_frees: u64,
    /// The maximum total size of the live blocks.
    pub live_peak_bytes: u64,
    /// The size of the largest block.
    pub max_block_bytes: u64,
    /// The total size of the blocks that `malloc` maps and unmaps each time.
    pub(super) mapped_bytes: u64,
    /// The number of events up to and including the one that reaches `live_peak_bytes`.
    pub(super) peak_event_count: u64,
    pub(super) slot_count: u64,
    /// 1 if another thread does the frees.
    pub(super) is_threaded: u64,
}

/// Allocations and frees, in order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trace {
    pub(super) summary: TraceStats,
    pub(super) events: Vec<Event>,
}

impl Trace {
    /// Moves the trace into a memfd that workers inherit. Parsing it in each worker would be slow,
    /// and would raise the dynamic thresholds of `malloc` before the replay.
    ///
    /// Fails if the memfd can't be created or written.
    pub fn into_shared(self) -> io::Result<SharedTrace> {
        let mut file = inherited_memfd::create_memfd(MEMFD_NAME)?;
        file.write_all(bytemuck::bytes_of(&self.summary))?;
        file.write_all(bytemuck::cast_slice(&self.events))?;
        Ok(SharedTrace { summary: self.summary, file: Arc::new(file) })
    }
}

/// A trace in a memfd that worker processes inherit.
#[derive(Clone, Debug)]
pub struct SharedTrace {
    summary: TraceStats,
    file: Arc<File>,
}

impl SharedTrace {
    /// Returns the trace inherited from the parent process, if there is one.
    pub fn find_inherited() -> Option<Self> {
        let file = inherited_memfd::find_memfd(MEMFD_NAME)?;
        let mut summary = TraceStats::default();
        file.read_exact_at(bytemuck::bytes_of_mut(&mut summary), 0).ok()?;
        Some(Self { summary, file: Arc::new(file) })
    }

    /// Returns the counts and the peak, without loading the events.
    pub fn get_stats(&self) -> TraceStats {
        self.summary
    }

    pub(super) fn load_trace(&self) -> io::Result<Trace> {
        let mut events = bytemuck::zeroed_vec(self.summary.event_count as usize);
        self.file
            .read_exact_at(bytemuck::cast_slice_mut(&mut events), size_of::<TraceStats>() as u64)?;
        Ok(Trace { summary: self.summary, events })
    }
}

/// Builds a trace from events that identify their blocks by ids of type `K`.
pub(super) struct Recorder<K> {
    trace: Trace,
    live_blocks: HashMap<K, Event>,
    free_slots: Vec<u32>,
    live_bytes: u64,
    /// The size of the block that the freeing thread may not have freed yet.
    pending_free_bytes: u64,
}

impl<K: Hash + Eq> Recorder<K> {
    pub fn new(is_threaded: bool) -> Self {
        let summary = TraceStats { is_threaded: is_threaded.into(), ..TraceStats::default() };
        let trace = Trace { summary, events: Vec::new() };
        Self {
            trace,
            live_blocks: HashMap::new(),
            free_slots: Vec::new(),
            live_bytes: 0,
            pending_free_bytes: 0,
        }
    }

    pub fn record_allocation(&mut self, id: K, bytes: u64) -> Result<(), String> {
        let summary = &mut self.trace.summary;
        if bytes > MAX_BLOCK_BYTES {
            return Err(format!(
                "a block of {bytes} bytes exceeds the limit of {MAX_BLOCK_BYTES} bytes"
            ));
        }
        let Entry::Vacant(entry) = self.live_blocks.entry(id) else {
            return Err("the id is allocated again while its block is live".into());
        };
        let slot = self.free_slots.pop().unwrap_or(summary.slot_count as u32);
        summary.slot_count = summary.slot_count.max(u64::from(slot) + 1);
        summary.allocation_count += 1;
        summary.max_block_bytes = summary.max_block_bytes.max(bytes);
        if bytes >= MAX_MMAP_THRESHOLD {
            summary.mapped_bytes = summary.mapped_bytes.saturating_add(bytes);
        }
        self.live_bytes = self.live_bytes.saturating_add(bytes);
        let total_bytes = self.live_bytes.saturating_add(self.pending_free_bytes);
        if total_bytes > summary.live_peak_bytes {
            summary.live_peak_bytes = total_bytes;
            summary.peak_event_count = summary.event_count + 1;
        }
        let event = *entry.insert(Event { slot, is_allocation: 1, bytes });
        self.push_event(event)
    }

    pub fn record_free<Q: Hash + Eq + ?Sized>(&mut self, id: &Q) -> Result<(), String>
    where
        K: std::borrow::Borrow<Q>,
    {
        let Some(event) = self.live_blocks.remove(id) else {
            self.trace.summary.unmatched_frees += 1;
            return Ok(());
        };
        self.free_slots.push(event.slot);
        self.live_bytes = self.live_bytes.saturating_sub(event.bytes);
        self.pending_free_bytes = event.bytes * self.trace.summary.is_threaded;
        self.push_event(Event { is_allocation: 0, ..event })
    }

    /// Frees `id` if it is live: the reuse of an address implies a free, even an unrecorded one.
    pub fn free_if_live(&mut self, id: &K) -> Result<(), String> {
        if self.live_blocks.contains_key(id) {
            self.trace.summary.missing_frees += 1;
            self.record_free(id)?;
        }
        Ok(())
    }

    fn push_event(&mut self, event: Event) -> Result<(), String> {
        check_event_count(self.trace.events.len() + 1)?;
        self.trace.events.push(event);
        self.trace.summary.event_count += 1;
        Ok(())
    }

    pub fn into_trace(self) -> Trace {
        self.trace
    }
}

pub(super) fn check_event_count(event_count: usize) -> Result<(), String> {
    match event_count {
        ..=MAX_EVENTS => Ok(()),
        _ => Err(format!("the trace has more than {MAX_EVENTS} events: replay a part of it")),
    }
}
