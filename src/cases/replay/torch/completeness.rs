//! Detects a PyTorch trace that lacks the allocations or frees of other threads.
//!
//! `Total Allocated` can't detect this, since it misses the same events. Neither can the
//! `thread_name` events, which include the threads of earlier profiles.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::Range;

use super::MemoryEvent;
use crate::cases::replay::TraceStats;
use crate::measure::units;

/// Missing frees up to this fraction of the live peak can't change the recommended limit.
const MAX_MISSING_FREE_FRACTION: f64 = 0.01;
/// A model's weights and results also outlive the trace, but are fewer than its temporaries.
const MAX_UNFREED_FRACTION: f64 = 0.9;
const MIN_UNFREED_BLOCKS: u64 = 8;
/// A thread with more allocations than this counts as active, whatever its idle time.
const MAX_WAITING_THREAD_ALLOCATIONS: u64 = 32;
const MAX_IDLE_FRACTION: f64 = 0.8;
/// Starting the profiler can take some milliseconds.
const MIN_IDLE_MICROSECONDS: f64 = 20e3;

/// The threads that have events, and the intervals that the events cover. Times are in
/// microseconds.
#[derive(Default)]
pub(super) struct Activity {
    /// From the start of the profiler to its end.
    pub window: Option<Range<f64>>,
    operator_threads: BTreeSet<i64>,
    memory_threads: BTreeSet<i64>,
    busy_intervals: Vec<Range<f64>>,
}

impl Activity {
    pub fn add_operator(&mut self, thread_id: Option<i64>, interval: Range<f64>) {
        self.operator_threads.extend(thread_id);
        self.add_busy_interval(interval);
    }

    pub fn add_memory_event(&mut self, thread_id: Option<i64>, time: f64) {
        self.memory_threads.extend(thread_id);
        self.add_busy_interval(time..time);
    }

    fn add_busy_interval(&mut self, interval: Range<f64>) {
        // Merging across gaps below `MIN_IDLE_MICROSECONDS` keeps `busy_intervals` short.
        match self.busy_intervals.last_mut() {
            Some(last)
                if (last.start..last.end + MIN_IDLE_MICROSECONDS).contains(&interval.start) =>
            {
                last.end = last.end.max(interval.end);
            }
            _ => self.busy_intervals.push(interval),
        }
    }

    /// Returns the longest duration without an event, and the duration of `window`.
    fn find_longest_gap(mut self) -> Option<(f64, f64)> {
        let window = self.window?;
        self.busy_intervals.sort_by(|a, b| a.start.total_cmp(&b.start));
        let mut busy_until = window.start;
        let mut longest_gap = 0.0_f64;
        for interval in self.busy_intervals.into_iter().chain([window.end..window.end]) {
            longest_gap = longest_gap.max(interval.start - busy_until);
            busy_until = busy_until.max(interval.end);
        }
        Some((longest_gap, window.end - window.start))
    }
}

/// Describes the evidence that events are missing, if there is any. `events` are in time order.
pub(super) fn find_missing_events(
    events: &[MemoryEvent],
    summary: TraceStats,
    activity: Activity,
) -> Option<String> {
    let (overwritten, unfreed) = find_unfreed_blocks(events);
    if overwritten.bytes > MAX_MISSING_FREE_FRACTION * summary.live_peak_bytes as f64 {
        return Some(format!(
            "the trace lacks frees from other threads: the addresses of {} blocks ({}) are \
             allocated again while live",
            overwritten.count,
            units::bytes(overwritten.bytes as u64)
        ));
    }
    if let Some(thread_id) = activity.operator_threads.difference(&activity.memory_threads).next() {
        return Some(format!(
            "the trace lacks events from other threads: thread {thread_id} ran operators, and has \
             no memory events"
        ));
    }
    let allocated_bytes: f64 = events.iter().map(|event| event.bytes.max(0) as f64).sum();
    if unfreed.count >= MIN_UNFREED_BLOCKS.max(summary.allocation_count / 4)
        && unfreed.bytes > MAX_UNFREED_FRACTION * allocated_bytes
    {
        return Some(format!(
            "{} of {} blocks ({}) are never freed: other threads freed them, or the profile ended \
             before their requests did",
            unfreed.count,
            summary.allocation_count,
            units::bytes(unfreed.bytes as u64)
        ));
    }
    let (gap, duration) = activity.find_longest_gap()?;
    let is_waiting = summary.allocation_count <= MAX_WAITING_THREAD_ALLOCATIONS
        && gap > MIN_IDLE_MICROSECONDS.max(MAX_IDLE_FRACTION * duration);
    is_waiting.then(|| {
        format!(
            "the profiled thread has no event for {} of the trace's {}: other threads did the \
             work, or the profile covers a long wait that should be left out",
            units::time(gap * 1e3),
            units::time(duration * 1e3)
        )
    })
}

#[derive(Default)]
struct BlockTotal {
    count: u64,
    bytes: f64,
}

impl BlockTotal {
    fn add_block(&mut self, bytes: u64) {
        self.count += 1;
        self.bytes += bytes as f64;
    }
}

/// Returns the totals of the blocks with no free event: first those that a later block overlaps,
/// then the others.
fn find_unfreed_blocks(events: &[MemoryEvent]) -> (BlockTotal, BlockTotal) {
    // Sizes by address. A block in `overlapped` may still get its free: on some devices `Addr` is
    // a handle, and not the start of a range.
    let mut live = BTreeMap::<u64, u64>::new();
    let mut overlapped = HashMap::new();
    let mut overwritten = BlockTotal::default();
    let mut unfreed = BlockTotal::default();
    for &MemoryEvent { address, bytes, .. } in events {
        let previous_size = live.remove(&address).or_else(|| overlapped.remove(&address));
        let Ok(size) = u64::try_from(bytes) else { continue };
        previous_size.into_iter().for_each(|size| overwritten.add_block(size));
        while let Some((&start, &other_size)) =
            live.range(..address.saturating_add(size)).next_back()
            && start.saturating_add(other_size) > address
        {
            live.remove(&start);
            overlapped.insert(start, other_size);
        }
        live.insert(address, size);
    }
    overlapped.into_values().for_each(|size| overwritten.add_block(size));
    live.into_values().for_each(|size| unfreed.add_block(size));
    (overwritten, unfreed)
}
