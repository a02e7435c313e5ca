//! Implements `--cache flush` and `--cache rotate` for any workload.

use std::hint::black_box;

use super::{Cache, Case, Context, Description, Failure, Fields, Timer, Workload};
use crate::os::cache;

/// Rotation needs one workload per buffer set, and each may hold one or two file descriptors.
const MAX_BUFFER_SETS: usize = 256;

/// Prepares `case` so that each iteration starts with the cache state `context.cache`.
pub(super) fn prepare_workload(
    case: &dyn Case,
    description: &Description,
    context: &Context,
) -> Result<Box<dyn Workload>, Failure> {
    if context.cache == Cache::Warm || description.controls_cache {
        return case.prepare(context);
    }
    // First, so that its planning includes the same one-time work as with warm caches.
    let first_workload = case.prepare(context)?;
    let footprint_bytes = description.footprint_bytes.or(description.bytes).unwrap_or(0);
    let set_count = match context.cache {
        Cache::Rotate => get_eviction_bytes().div_ceil(footprint_bytes.max(1) as usize),
        _ => usize::MAX,
    };
    // Buffers that are too small, or of unknown size, cannot evict each other: flush instead.
    let needs_flush = set_count > MAX_BUFFER_SETS;
    let set_count = if needs_flush { 1 } else { set_count };
    let other_workloads = (1..set_count).map(|_| case.prepare(context));
    let workloads =
        [Ok(first_workload)].into_iter().chain(other_workloads).collect::<Result<_, _>>()?;
    Ok(Box::new(ColdCacheWorkload::new(workloads, needs_flush)))
}

/// Applies `context.cache` to `floor`, which is a valid lower bound only for the same cache state.
pub(super) fn wrap_floor<'a>(
    floor: Box<dyn Workload + 'a>,
    description: &Description,
    context: &Context,
) -> Box<dyn Workload + 'a> {
    if context.cache == Cache::Warm || description.controls_cache {
        floor
    } else {
        Box::new(ColdCacheWorkload::new(vec![floor], true))
    }
}

/// Returns twice the last-level cache size, since replacement is not strictly LRU.
fn get_eviction_bytes() -> usize {
    2 * cache::get_cache_sizes().last_level
}

struct ColdCacheWorkload<'a> {
    workloads: Vec<Box<dyn Workload + 'a>>,
    iteration_count: usize,
    /// Written before each iteration. Empty when rotation is enough.
    flush_buffer: Vec<u8>,
}

impl<'a> ColdCacheWorkload<'a> {
    fn new(workloads: Vec<Box<dyn Workload + 'a>>, needs_flush: bool) -> Self {
        Self {
            workloads,
            iteration_count: 0,
            flush_buffer: vec![0; if needs_flush { get_eviction_bytes() } else { 0 }],
        }
    }
}

impl Workload for ColdCacheWorkload<'_> {
    fn run(&mut self, iterations: u64, timer: &mut Timer) -> Result<(), Failure> {
        let set_count = self.workloads.len();
        if self.iteration_count == 1 {
            // Run each set's first call untimed, so that it is not sampled as steady state.
            self.workloads[1..]
                .iter_mut()
                .try_for_each(|workload| workload.run(1, &mut Timer::default()))?;
        }
        for _ in 0..iterations {
            // One store per cache line, because `memset` may use non-temporal stores at this size.
            black_box(&mut self.flush_buffer)
                .iter_mut()
                .step_by(64)
                .for_each(|byte| *byte = byte.wrapping_add(1));
            self.workloads[self.iteration_count % set_count].run(1, timer)?;
            self.iteration_count += 1;
        }
        Ok(())
    }

    fn check(&mut self, figures: &mut Fields) -> Result<(), Failure> {
        figures
            .set("buffer_sets", self.workloads.len())
            .set("flushed", !self.flush_buffer.is_empty());
        // In reverse, so that the record keeps the figures of the first set, such as `plan_ns`: the
        // other sets' plans hit the planner's cache.
        self.workloads
            .iter_mut()
            .take(self.iteration_count)
            .rev()
            .try_for_each(|workload| workload.check(figures))
    }

    fn floor(&mut self) -> Option<(&'static str, Box<dyn Workload + '_>)> {
        self.workloads[0].floor()
    }
}
