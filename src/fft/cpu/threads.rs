//! Distributes a range of tasks over the threads of a plan.

use std::ops::Range;
use std::sync::atomic::{AtomicPtr, AtomicUsize, Ordering::Relaxed};

use crate::os::worker_pool::WorkerPool;

/// Calls `process` on disjoint ranges that cover `0..count`, on all `workers` or on the calling thread alone.
pub(super) fn distribute_range(
    count: usize,
    workers: Option<&WorkerPool>,
    scratch: &mut [u8],
    process: impl Fn(Range<usize>, &mut [u8]) + Sync,
) {
    let Some(workers) = workers.filter(|_| count > 1) else { return process(0..count, scratch) };
    // Guided self-scheduling: threads claim ranges of decreasing size, so a late wake-up delays no other thread.
    let next_start = AtomicUsize::new(0);
    let thread_count = workers.get_thread_count();
    let get_end = |start: usize| start + (count - start).div_ceil(2 * thread_count);
    let part_bytes = scratch.len() / thread_count;
    // An atomic only so that threads may share it.
    let scratch_start = AtomicPtr::new(scratch.as_mut_ptr());
    workers.run_job(thread_count, &|index| {
        // SAFETY: `index` is below `thread_count` and belongs to one thread, so the parts are disjoint and in bounds.
        let scratch = unsafe {
            std::slice::from_raw_parts_mut(
                scratch_start.load(Relaxed).add(index * part_bytes),
                part_bytes,
            )
        };
        while let Ok(start) = next_start
            .fetch_update(Relaxed, Relaxed, |start| (start < count).then(|| get_end(start)))
        {
            process(start..get_end(start), scratch);
        }
    });
}
