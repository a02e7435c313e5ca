//! The timer that workloads report their costs to.

use std::hint::black_box;
use std::ops::AddAssign;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use crate::os::host;

/// The time and the page faults of a code section.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Cost {
    /// Wall-clock time.
    pub time: Duration,
    /// Minor and major page faults, of all threads.
    pub page_faults: u64,
    /// Time in the kernel, of all threads. It advances in scheduler ticks.
    pub system_time: Duration,
}

impl Cost {
    /// Calls `work` once, and returns its result and cost. The counters are read outside the timed
    /// region.
    #[inline]
    pub fn measure_call<R>(work: impl FnOnce() -> R) -> (R, Self) {
        let before = host::get_resource_usage();
        let start = Instant::now();
        let result = black_box(work());
        let time = start.elapsed();
        let after = host::get_resource_usage();
        let page_faults = after.page_faults - before.page_faults;
        (
            result,
            Self {
                time,
                page_faults,
                system_time: after.system_time.saturating_sub(before.system_time),
            },
        )
    }
}

impl AddAssign for Cost {
    fn add_assign(&mut self, other: Self) {
        self.time += other.time;
        self.page_faults += other.page_faults;
        self.system_time += other.system_time;
    }
}

/// A metric that is recorded in addition to the case's primary time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum SecondaryMetric {
    Phase(&'static str),
    Clock(&'static str),
}

/// Accumulates the cost of one call of [`Workload::run`](super::Workload::run).
///
/// All values are totals: the harness divides them by the iteration count.
#[derive(Debug, Default)]
pub struct Timer {
    total: Cost,
    pub(super) secondary_costs: Vec<(SecondaryMetric, Cost)>,
}

impl Timer {
    /// Times `iterations` calls of `work` in one tight loop, dropping each result inside it.
    #[inline]
    pub fn repeat<R>(&mut self, iterations: u64, mut work: impl FnMut() -> R) {
        self.time(|| {
            for _ in 0..iterations {
                black_box(work());
            }
        });
    }

    /// Like [`repeat`](Self::repeat), but stops at the first error of `work` and returns it.
    #[inline]
    pub fn try_repeat<R, E>(
        &mut self,
        iterations: u64,
        mut work: impl FnMut() -> Result<R, E>,
    ) -> Result<(), E> {
        self.time(|| {
            for _ in 0..iterations {
                black_box(work()?);
            }
            Ok(())
        })
    }

    /// Times one call of `work`, which may be a loop. The timer overhead is about 25 ns per call.
    #[inline]
    pub fn time<R>(&mut self, work: impl FnOnce() -> R) -> R {
        let (result, cost) = Cost::measure_call(work);
        self.total += cost;
        result
    }

    /// Adds `time` that was measured externally, such as by another program.
    pub fn add(&mut self, time: Duration) {
        self.total.time += time;
    }

    /// Adds `count` page faults that occurred externally, such as in a peer process.
    pub fn add_page_faults(&mut self, count: u64) {
        self.total.page_faults += count;
    }

    /// Times `work` as the phase `name`. It counts in the record's `phases_ns` and
    /// `phase_page_faults`, and not in `time_ns`.
    #[inline]
    pub fn phase<R>(&mut self, name: &'static str, work: impl FnOnce() -> R) -> R {
        let (result, cost) = Cost::measure_call(work);
        self.add_secondary_cost(SecondaryMetric::Phase(name), cost);
        result
    }

    /// Adds an externally measured `cost` to the [phase](Self::phase) `name`.
    pub fn add_phase(&mut self, name: &'static str, cost: Cost) {
        self.add_secondary_cost(SecondaryMetric::Phase(name), cost);
    }

    /// Adds `time` from a secondary clock to the figure `name`, such as `event_ns`.
    pub fn clock(&mut self, name: &'static str, time: Duration) {
        self.add_secondary_cost(SecondaryMetric::Clock(name), Cost { time, ..Cost::default() });
    }

    /// Returns the accumulated cost, excluding phases and secondary clocks.
    pub fn total(&self) -> Cost {
        self.total
    }

    /// Clears all costs without deallocating, since the allocator may be under measurement.
    pub(super) fn reset_costs(&mut self) {
        self.total = Cost::default();
        self.secondary_costs.clear();
    }

    fn add_secondary_cost(&mut self, metric: SecondaryMetric, cost: Cost) {
        match self.secondary_costs.iter_mut().find(|(existing, _)| *existing == metric) {
            Some((_, sum)) => *sum += cost,
            None => self.secondary_costs.push((metric, cost)),
        }
    }
}
