//! One round of one case, inside its worker: first call, warm-up, samples, check and floor.

use std::time::{Duration, Instant};

use super::protocol::{Round, Sampling, Series};
use super::timer::SecondaryMetric;
use super::{Case, Context, Cost, Description, Failure, Timer, WorkerReuse, Workload, cold, stats};
use crate::os::host;

/// The variance between rounds exceeds that within a round, so many short rounds are more precise
/// than a few long ones.
const MIN_SAMPLING_TIME: Duration = Duration::from_micros(500);
/// Reading the page sizes takes about as long as a short round, and a case with less memory than
/// this has nothing to put on a huge page.
const MIN_HUGE_PAGE_CASE_BYTES: u64 = 1 << 20;
/// A floor can take as long as its case, so after a long iteration it is timed only once in this
/// many rounds.
const FLOOR_ROUND_INTERVAL: u32 = 3;
/// The sampling time grows with the set-up time, up to this limit.
const MAX_SAMPLING_TIME: Duration = Duration::from_millis(200);
/// The limit for a case whose rounds start no process, where another round is the better use of time.
const MAX_SHARED_WORKER_SAMPLING_TIME: Duration = Duration::from_millis(20);
/// At this length, the overhead of reading the clock and the counters is negligible.
const MIN_SAMPLE_TIME: Duration = Duration::from_micros(50);
/// An iteration this long reaches steady state by its second call, and one sample of it suffices.
const LONG_ITERATION_TIME: Duration = Duration::from_millis(20);
/// Timer overhead dominates the time of a shorter single call.
const MIN_SINGLE_CALL_NS: f64 = 1000.0;
/// The limit per round, applied separately to batches and to single calls.
const MAX_SAMPLES: usize = 64;

pub(super) fn measure_round(
    case: &dyn Case,
    description: &Description,
    context: &Context,
    sampling: Sampling,
) -> Result<Round, Failure> {
    let mut sampler = Sampler::new(description.is_steady_after_first_call);
    let mut round = Round::default();
    let start = Instant::now();
    let mut workload = cold::prepare_workload(case, description, context)?;
    let setup_time = start.elapsed();

    let startup_call =
        description.slow_start.then(|| sampler.take_sample(&mut *workload, 1)).transpose()?;
    let deadline = Instant::now() + sampling.budget;
    host::set_alarm(sampling.limit);
    let first_call = startup_call.map_or_else(|| sampler.take_sample(&mut *workload, 1), Ok)?;
    let max_sampling_time = match description.worker_reuse {
        WorkerReuse::Always => MAX_SHARED_WORKER_SAMPLING_TIME,
        _ => MAX_SAMPLING_TIME,
    };
    let sampling_time = (setup_time / 2).clamp(MIN_SAMPLING_TIME, max_sampling_time);
    round.first_call_only = !description.once
        && !description.slow_start
        && first_call.wall_time * 2 > sampling.budget
        && first_call.wall_time >= LONG_ITERATION_TIME;
    if description.once || round.first_call_only {
        sampler.record_sample(1, true);
    } else {
        let batch_size = sampler.warm_up(&mut *workload, sampling_time, sampling, deadline)?;
        sampler.sample_batches(
            &mut *workload,
            batch_size,
            sampling_time,
            sampling.iterations,
            deadline,
        )?;
        if batch_size > 1 && sampling.iterations.is_none() {
            sampler.sample_single_calls(&mut *workload, sampling_time / 4)?;
        }
    }
    host::set_alarm(None);
    let probe_ns = stats::measure_probe_ns();

    // Read before the check, to exclude the memory of its reference. A case may override them.
    round
        .figures
        .set("first_call_ns", to_nanoseconds(first_call.cost.time))
        .set("probe_ns", probe_ns);
    round.figures.set("peak_memory_bytes", host::read_peak_memory_bytes());
    let is_small = (1..MIN_HUGE_PAGE_CASE_BYTES).contains(&description.memory_bytes);
    if context.round == 0 || !is_small {
        round.figures.set("huge_page_bytes", host::read_huge_page_bytes());
    }
    let start = Instant::now();
    workload.check(&mut round.figures)?;
    round.untimed =
        setup_time + startup_call.map_or(Duration::ZERO, |call| call.wall_time) + start.elapsed();
    sampler.drain_into(&mut round);

    let is_iteration_short =
        stats::compute_median(&round.time.samples) < to_nanoseconds(LONG_ITERATION_TIME);
    if !sampling.skip_floor
        && (is_iteration_short || context.round.is_multiple_of(FLOOR_ROUND_INTERVAL))
        && let Some((name, floor)) = workload.floor()
    {
        let mut floor = cold::wrap_floor(floor, description, context);
        let floor_time = sampling_time / 4;
        let first_call = sampler.take_sample(&mut *floor, 1)?;
        // The process is already warm, so only the floor's own memory needs a few passes.
        let warmup = floor_time.max((first_call.wall_time * 2).min(LONG_ITERATION_TIME));
        let sampling = Sampling { warmup: Some(warmup), iterations: None, ..sampling };
        let batch_size = sampler.warm_up(&mut *floor, floor_time, sampling, deadline)?;
        sampler.sample_batches(&mut *floor, batch_size, floor_time, None, deadline)?;
        let mut floor_round = Round::default();
        sampler.drain_into(&mut floor_round);
        round
            .figures
            .set("floor", name)
            .set("floor_ns", stats::compute_median(&floor_round.time.samples));
    }
    Ok(round)
}

#[derive(Clone, Copy)]
struct TimedSample {
    cost: Cost,
    /// Includes the workload's untimed work.
    wall_time: Duration,
}

struct SampleEntry {
    /// `None` for the case's primary time.
    metric: Option<SecondaryMetric>,
    cost: Cost,
    iterations: u64,
    /// Entries that are not in the median count only toward the 99th percentile.
    is_in_median: bool,
}

/// Takes samples without allocating, since the allocator may be under measurement.
struct Sampler {
    timer: Timer,
    entries: Vec<SampleEntry>,
    is_steady_after_first_call: bool,
}

impl Sampler {
    fn new(is_steady_after_first_call: bool) -> Self {
        let mut timer = Timer::default();
        timer.secondary_costs.reserve(16);
        // Faults in the clock and counter code, which would otherwise count in the first call.
        timer.time(|| ());
        Self { timer, entries: Vec::with_capacity(MAX_SAMPLES * 16), is_steady_after_first_call }
    }

    fn take_sample(
        &mut self,
        workload: &mut dyn Workload,
        iterations: u64,
    ) -> Result<TimedSample, Failure> {
        self.timer.reset_costs();
        let start = Instant::now();
        workload.run(iterations, &mut self.timer)?;
        Ok(TimedSample { wall_time: start.elapsed(), cost: self.timer.total() })
    }

    /// Records the most recent sample.
    fn record_sample(&mut self, iterations: u64, is_in_median: bool) {
        let secondary_costs =
            self.timer.secondary_costs.iter().map(|&(metric, cost)| (Some(metric), cost));
        let costs = [(None, self.timer.total())].into_iter().chain(secondary_costs);
        self.entries.extend(costs.map(|(metric, cost)| SampleEntry {
            metric,
            cost,
            iterations,
            is_in_median,
        }));
    }

    /// Runs the warm-up, and returns the number of iterations per sample.
    fn warm_up(
        &mut self,
        workload: &mut dyn Workload,
        sampling_time: Duration,
        sampling: Sampling,
        deadline: Instant,
    ) -> Result<u64, Failure> {
        let start = Instant::now();
        let target_sample_time = MIN_SAMPLE_TIME.max(sampling_time / MAX_SAMPLES as u32);
        let mut batch_size = 1;
        loop {
            let TimedSample { cost, wall_time } = self.take_sample(workload, batch_size)?;
            // Page faults may still stop: glibc moves a block from `mmap` to its heap on the second
            // call, and reuses it only from the third.
            let is_steady = batch_size == 1
                && wall_time >= LONG_ITERATION_TIME
                && (cost.page_faults == 0 || self.is_steady_after_first_call)
                && sampling.warmup.is_none();
            if is_steady
                || (wall_time >= LONG_ITERATION_TIME && Instant::now() + wall_time > deadline)
            {
                self.record_sample(batch_size, true);
                return Ok(batch_size);
            }
            // Timed work should last `target_sample_time`, unless untimed work would then take too
            // long.
            let fill_ratio =
                cost.time.max(wall_time / 4).min(wall_time).div_duration_f64(target_sample_time);
            let warmup_time = sampling
                .warmup
                .unwrap_or(
                    estimate_warmup_time(wall_time.div_f64(batch_size as f64))
                        .max(sampling_time / 2),
                )
                .min(sampling.budget / 2);
            if fill_ratio < 0.8 && batch_size < 1 << 40 {
                batch_size = (batch_size as f64 / fill_ratio.max(0.1)).ceil() as u64;
            } else if start.elapsed() >= warmup_time {
                return Ok(batch_size);
            }
        }
    }

    fn sample_batches(
        &mut self,
        workload: &mut dyn Workload,
        batch_size: u64,
        sampling_time: Duration,
        fixed_iterations: Option<u64>,
        deadline: Instant,
    ) -> Result<(), Failure> {
        let start = Instant::now();
        let recorded = self.entries.iter().filter(|entry| entry.metric.is_none());
        let mut sample_count = 0;
        let mut iteration_count = 0;
        let mut wall_time = Duration::ZERO;
        for entry in recorded {
            sample_count += 1;
            iteration_count += entry.iterations;
            wall_time = entry.cost.time;
        }
        let recorded_time = wall_time;
        loop {
            let elapsed = start.elapsed() + recorded_time;
            let is_complete = match fixed_iterations {
                Some(total) => iteration_count >= total,
                None => {
                    sample_count >= MAX_SAMPLES
                        || (elapsed >= sampling_time
                            && (sample_count >= 3 || elapsed >= LONG_ITERATION_TIME))
                }
            };
            if sample_count > 0 && (is_complete || Instant::now() + wall_time > deadline) {
                return Ok(());
            }
            // A large `fixed_iterations` increases the batch size, to bound the sample count.
            let iterations = fixed_iterations.map_or(batch_size, |total| {
                (batch_size << (sample_count / MAX_SAMPLES).min(20)).min(total - iteration_count)
            });
            wall_time = self.take_sample(workload, iterations)?.wall_time;
            self.record_sample(iterations, true);
            sample_count += 1;
            iteration_count += iterations;
        }
    }

    fn sample_single_calls(
        &mut self,
        workload: &mut dyn Workload,
        sampling_time: Duration,
    ) -> Result<(), Failure> {
        if self
            .entries
            .first()
            .is_some_and(|entry| entry.get_ns_per_iteration() >= MIN_SINGLE_CALL_NS)
        {
            let deadline = Instant::now() + sampling_time;
            for _ in (0..MAX_SAMPLES).take_while(|_| Instant::now() < deadline) {
                self.take_sample(workload, 1)?;
                self.record_sample(1, false);
            }
        }
        Ok(())
    }

    fn drain_into(&mut self, round: &mut Round) {
        let primary_entries =
            self.entries.iter().filter(|entry| entry.metric.is_none() && entry.is_in_median);
        round.iterations = primary_entries.map(|entry| entry.iterations).sum();
        let total = round.iterations as f64;
        for entry in self.entries.drain(..) {
            let series: &mut Series = match entry.metric {
                None => &mut round.time,
                Some(SecondaryMetric::Phase(name)) => {
                    round.phases.entry(name.to_owned()).or_default()
                }
                Some(SecondaryMetric::Clock(name)) => {
                    round.clocks.entry(name.to_owned()).or_default()
                }
            };
            if entry.iterations == 1 {
                series.singles.push(entry.get_ns_per_iteration());
            }
            if entry.is_in_median {
                series.samples.push(entry.get_ns_per_iteration());
                series.page_faults += entry.cost.page_faults as f64 / total;
                series.system_ns += to_nanoseconds(entry.cost.system_time) / total;
            }
        }
    }
}

impl SampleEntry {
    fn get_ns_per_iteration(&self) -> f64 {
        to_nanoseconds(self.cost.time) / self.iterations as f64
    }
}

/// Estimates the time to reach steady state. A workload starts up to a third slower on memory that
/// the kernel has just zeroed, and large arrays need several passes to warm the caches.
fn estimate_warmup_time(iteration_time: Duration) -> Duration {
    let min_warmup_time =
        (iteration_time * 1000).clamp(Duration::from_micros(500), Duration::from_millis(1));
    (iteration_time * 8).clamp(min_warmup_time, LONG_ITERATION_TIME)
}

fn to_nanoseconds(time: Duration) -> f64 {
    time.as_nanos() as f64
}
