//! The most recently used plans. A plan leaves the cache while it runs, so threads never share one.

use std::sync::{Mutex, MutexGuard, PoisonError};

use memtax::fft::{Error, Fft, Layout, Spec};
use pyo3::prelude::*;

const MAX_PLAN_COUNT: usize = 64;
/// The most recent plans are kept at any size, so that a loop over a few large transforms plans each only once.
const MIN_PLAN_COUNT: usize = 6;
const MAX_CACHE_BYTES: usize = 32 << 20;
/// A worker thread counts as the size of its stack, which also bounds the number of threads.
const BYTES_PER_THREAD: usize = 2 << 20;

pub struct CachedPlan {
    pub fft: Fft,
    pub output_layout: Layout,
    estimated_bytes: usize,
}

impl CachedPlan {
    pub fn new(spec: &Spec) -> Result<Box<Self>, Error> {
        let fft = Fft::new(spec)?;
        // The tables are taken to be four complex values per point of each axis.
        let table_bytes = spec.iter_transform_lengths().sum::<usize>() * 8 * spec.precision.bytes();
        let details = fft.get_details();
        let thread_note = details.notes.iter().find(|(key, _)| *key == "threads_used");
        let thread_count =
            thread_note.and_then(|(_, count)| count.parse().ok()).unwrap_or(spec.threads);
        let estimated_bytes = table_bytes
            + details.scratch_bytes.unwrap_or(0)
            + (thread_count - 1) * BYTES_PER_THREAD;
        Ok(Box::new(Self { fft, output_layout: spec.output(), estimated_bytes }))
    }
}

/// Returns the plans, with the most recently used last.
#[expect(clippy::vec_box, reason = "each call moves a plan out and back in")]
fn lock_plans(_: Python<'_>) -> MutexGuard<'static, Vec<Box<CachedPlan>>> {
    static PLANS: Mutex<Vec<Box<CachedPlan>>> = Mutex::new(Vec::new());
    PLANS.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn take_plan(py: Python<'_>, spec: &Spec) -> Option<Box<CachedPlan>> {
    let mut plans = lock_plans(py);
    let index = plans.iter().rposition(|plan| plan.fft.get_spec() == spec)?;
    Some(plans.remove(index))
}

pub fn store_plan(py: Python<'_>, plan: Box<CachedPlan>) {
    let mut plans = lock_plans(py);
    plans.push(plan);
    let mut total_bytes: usize = plans.iter().map(|plan| plan.estimated_bytes).sum();
    while plans.len() > MAX_PLAN_COUNT
        || plans.len() > MIN_PLAN_COUNT && total_bytes > MAX_CACHE_BYTES
    {
        total_bytes -= plans.remove(0).estimated_bytes;
    }
}

#[pyfunction]
pub fn clear_plan_cache(py: Python<'_>) {
    lock_plans(py).clear();
}

#[pyfunction]
pub fn get_plan_count(py: Python<'_>) -> usize {
    lock_plans(py).len()
}
