//! The verdict of `memtax replay`: whether to pool, and with which limit.

use itertools::Itertools;

use super::params::{Allocator, Params};
use crate::measure::{
    DEFAULT_THRESHOLD, Record, RoundPlan, Significance, Time, compare_times, format_rerun_advice,
    units,
};

/// The relative increase in time, or in page faults, that a lower limit may cause.
const TOLERANCE: f64 = 0.1;

/// A record that has a time.
struct Measurement<'a> {
    allocator: Allocator,
    time: Time,
    record: &'a Record,
}

impl Measurement<'_> {
    fn compare_with(&self, baseline: &Self, threshold: f64) -> Significance {
        compare_times(&baseline.time, &self.time, threshold).significance
    }

    fn is_within_tolerance(&self, fastest: &Self) -> bool {
        match self.compare_with(fastest, TOLERANCE) {
            Significance::Faster | Significance::Same => true,
            Significance::Slower => false,
            // A low limit costs time through page faults, whose count has little noise.
            Significance::Inconclusive => {
                let [own_faults, fastest_faults] =
                    [self, fastest].map(|pool| pool.record.page_faults.unwrap_or(0.0));
                own_faults <= (1.0 + TOLERANCE) * fastest_faults
            }
        }
    }

    fn format_peak_memory(&self) -> Option<String> {
        Some(units::bytes(self.record.figures.get("peak_memory_bytes")?.as_u64()?))
    }
}

/// The measurements of one trace.
pub(super) struct Measurements<'a>(Vec<Measurement<'a>>);

impl<'a> Measurements<'a> {
    pub fn new(records: impl IntoIterator<Item = &'a Record>) -> Self {
        let to_measurement = |record: &'a Record| {
            let allocator = Params::from_record(record)?.allocator;
            Some(Measurement { allocator, time: record.time_ns?, record })
        };
        Self(records.into_iter().filter_map(to_measurement).collect())
    }

    fn find_allocator(&self, allocator: Allocator) -> Option<&Measurement<'a>> {
        self.0.iter().find(|measurement| measurement.allocator == allocator)
    }

    /// Returns the inline pools, lowest limit first.
    fn list_pools(&self) -> Vec<(Option<usize>, &Measurement<'a>)> {
        let pools = self.0.iter().filter_map(|measurement| match measurement.allocator {
            Allocator::InlinePool(limit) => Some((limit, measurement)),
            _ => None,
        });
        pools.sorted_by_key(|(limit, _)| limit.unwrap_or(usize::MAX)).collect()
    }

    /// Returns the inline pool with the lowest limit that is within [`TOLERANCE`] of the fastest.
    fn select_pool(&self) -> Option<(Option<usize>, &Measurement<'a>)> {
        let pools = self.list_pools();
        let (_, fastest) =
            pools.iter().min_by(|a, b| a.1.time.median.total_cmp(&b.1.time.median))?;
        // The fastest pool's interval may be too wide to reject a slow one, where another's is not.
        let is_outperformed = |pool: &Measurement| {
            pools
                .iter()
                .any(|(_, other)| pool.compare_with(other, TOLERANCE) == Significance::Slower)
        };
        let mut candidates = pools.iter().copied();
        candidates.find(|(_, pool)| pool.is_within_tolerance(fastest) && !is_outperformed(pool))
    }

    /// Compares the selected pool with the other allocators. `tuned_name` describes
    /// [`Allocator::GlibcTuned`]. Returns `None` unless the system allocator and an inline pool have
    /// a time.
    pub fn format_advice(&self, tuned_name: &str) -> Option<String> {
        const POOL_NAME: &str = "The inline pool";
        let system = self.find_allocator(Allocator::System)?;
        let (limit, pool) = self.select_pool()?;
        let mut lines =
            vec![format_comparison((POOL_NAME, pool), ("the system allocator", system))];
        if let Some(numpy) = self.find_allocator(Allocator::Numpy) {
            lines.push(format_comparison((POOL_NAME, pool), ("NumPy's allocator", numpy)));
        }
        lines.push("The times cover only allocation, release and one write per page.".into());
        lines.push(format_pool_code(limit, self.list_pools().len() > 1));

        let alternatives = [(Allocator::GlibcTuned, tuned_name), (Allocator::Mimalloc, "mimalloc")];
        for (allocator, name) in alternatives {
            let Some(alternative) = self.find_allocator(allocator) else { continue };
            let is_faster_than =
                |other| alternative.compare_with(other, DEFAULT_THRESHOLD) == Significance::Faster;
            if is_faster_than(pool) && is_faster_than(system) {
                lines.push(format_comparison((name, alternative), ("the inline pool", pool)));
                lines.push(
                    "It also affects allocations outside the trace: `memtax run` measures it on a \
                     whole program."
                        .into(),
                );
            }
        }
        Some(lines.join("\n"))
    }
}

/// Requests rounds until the selected pool has a verdict against each baseline in `records`.
pub(crate) fn plan_rounds(records: &[Record], plan: &mut RoundPlan) {
    let measurements = Measurements::new(records);
    let Some((_, pool)) = measurements.select_pool() else { return };
    for baseline in [Allocator::System, Allocator::Numpy] {
        if let Some(baseline) = measurements.find_allocator(baseline) {
            plan.require_verdict(baseline.record, pool.record, DEFAULT_THRESHOLD);
        }
    }
}

/// States the verdict on two named measurements, then their times and peak memory.
fn format_comparison(
    (name, subject): (&str, &Measurement),
    (baseline_name, baseline): (&str, &Measurement),
) -> String {
    let comparison = compare_times(&baseline.time, &subject.time, DEFAULT_THRESHOLD);
    let verdict = match comparison.significance {
        Significance::Faster => {
            let speedup = units::format_number(comparison.speedup);
            format!("{name} is {speedup}× as fast as {baseline_name}.")
        }
        Significance::Slower => format!(
            "{name} is slower than {baseline_name}: it takes {}× the time.",
            units::format_number(1.0 / comparison.speedup)
        ),
        Significance::Same => format!(
            "{name} takes the same time as {baseline_name}, within {:.0}%.",
            100.0 * DEFAULT_THRESHOLD
        ),
        Significance::Inconclusive => format!(
            "{name} against {baseline_name} is inconclusive: {}.",
            format_rerun_advice([(baseline.record, subject.record)], DEFAULT_THRESHOLD)
        ),
    };
    let [time, baseline_time] = [subject, baseline].map(|measurement| {
        let time = &measurement.time;
        format!("{} {}", units::format_measured_time(time), units::format_relative_interval(time))
    });
    let memory = subject.format_peak_memory().zip(baseline.format_peak_memory());
    let memory = memory.map(|(own, baseline)| format!("; peak memory {own} against {baseline}"));
    format!("{verdict}\nTime {time} against {baseline_time}{}.", memory.unwrap_or_default())
}

/// Returns the code of the measured pool with `limit`, and the consequence of that setting.
fn format_pool_code(limit: Option<usize>, has_other_pools: bool) -> String {
    let (constructor, remark) = match limit {
        Some(limit) => (
            format!("builder().limit({limit}).build()"),
            format!(
                "An allocation beyond the limit of {} fails, so a larger load needs a higher one.",
                units::bytes(limit as u64)
            ),
        ),
        None if has_other_pools => {
            ("new()".into(), "Each measured limit was slower or had more page faults.".into())
        }
        None => ("new()".into(), "No pool with a limit has a time.".into()),
    };
    format!(
        "The measured pool:\n    let pool = Pool::<Inline>::{constructor};\n    \
         let block = pool.recycled::<u8>(&[bytes])?;\n{remark}"
    )
}

#[cfg(test)]
mod tests;
