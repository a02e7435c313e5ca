//! Judges a variant's record against the baseline's.

use super::params::{Figures, get_variant_name};
use super::variant::{BASELINE_NAME, LAUNCHER_NAME};
use crate::measure::{Record, Significance, TimeComparison, compare_times};

/// A smaller speed-up does not justify changing how a program is deployed.
pub(super) const THRESHOLD: f64 = 0.05;
/// The best of many variants is selected for its noise too, so it passes a 95% test too often. Its
/// interval is widened by this factor, unless its system time explains the gain.
const SELECTION_BIAS_FACTOR: f64 = 1.5;
const PRIOR_ROUND_COUNT: f64 = 2.0;
/// The factor by which the combination must beat a single variant, whose line is shorter.
const COMBINATION_PENALTY: f64 = 1.02;

pub(crate) fn find_baseline<'a>(
    records: impl IntoIterator<Item = &'a Record>,
) -> Option<&'a Record> {
    records.into_iter().find(|record| get_variant_name(record) == BASELINE_NAME)
}

/// A variant relative to the baseline.
#[derive(Clone, Copy)]
pub(super) struct Gain {
    pub times: TimeComparison,
    /// Its peak memory divided by the baseline's.
    pub memory_ratio: f64,
    /// Whether it changes only how memory is allocated.
    pub is_memory_only: bool,
    /// The speed-up if only the system time had changed.
    system_speedup: f64,
    round_count: usize,
    is_combination: bool,
}

impl Gain {
    /// Returns `None` unless both records have a time.
    pub fn compute(baseline: &Record, record: &Record) -> Option<Self> {
        let times = compare_times(baseline.time_ns.as_ref()?, record.time_ns.as_ref()?, THRESHOLD);
        let [before, after] = [baseline, record].map(Figures::from_record);
        let saved_share = (before.system_ns - after.system_ns) / get_total_ns(baseline);
        let mut names = after.parts.iter().map(String::as_str).chain([get_variant_name(record)]);
        Some(Self {
            times,
            memory_ratio: after.peak_memory_bytes as f64 / before.peak_memory_bytes.max(1) as f64,
            is_memory_only: names.all(|name| name != LAUNCHER_NAME && !name.contains('=')),
            system_speedup: 1.0 / (1.0 - saved_share).max(0.1),
            round_count: record.rounds_ns.len(),
            is_combination: !after.parts.is_empty(),
        })
    }

    pub fn is_confirmed(&self) -> bool {
        let TimeComparison { speedup, low, significance, .. } = self.times;
        significance == Significance::Faster
            && (self.saves_system_time() || speedup > (speedup / low).powf(SELECTION_BIAS_FACTOR))
    }

    /// Returns whether the system time alone accounts for a gain above the threshold.
    pub fn saves_system_time(&self) -> bool {
        self.system_speedup > 1.0 + THRESHOLD
    }

    /// Estimates the speed-up from few rounds. System time varies far less than wall time, so its
    /// prediction counts as [`PRIOR_ROUND_COUNT`] more rounds.
    pub fn estimate_speedup(&self) -> f64 {
        let prior_count = if self.is_memory_only { PRIOR_ROUND_COUNT } else { 0.0 };
        let weight = prior_count / (prior_count + self.round_count.max(1) as f64);
        self.times.speedup.powf(1.0 - weight) * self.system_speedup.powf(weight)
    }

    /// Returns the key that orders variants.
    pub fn get_score(&self) -> f64 {
        self.estimate_speedup() / if self.is_combination { COMBINATION_PENALTY } else { 1.0 }
    }
}

/// Returns whether `record` has nearly all page faults of a `baseline` with significant system time.
pub(super) fn keeps_page_faults(baseline: &Record, record: &Record) -> bool {
    let [before, after] = [baseline, record].map(|it| it.page_faults.unwrap_or_default());
    Figures::from_record(baseline).system_ns > THRESHOLD * get_total_ns(baseline)
        && after > (1.0 - THRESHOLD) * before
}

/// Returns the CPU time of `record`, or its wall time if that is longer.
pub(super) fn get_total_ns(record: &Record) -> f64 {
    let figures = Figures::from_record(record);
    (figures.user_ns + figures.system_ns).max(record.median_ns().unwrap_or(0.0)).max(1.0)
}

/// Returns the key of the best of `candidates` that is confirmed and within `max_memory_ratio`.
pub(super) fn select_recommendation<K>(
    candidates: impl IntoIterator<Item = (K, Gain)>,
    max_memory_ratio: f64,
) -> Option<K> {
    let eligible = candidates
        .into_iter()
        .filter(|(_, gain)| gain.is_confirmed() && gain.memory_ratio <= max_memory_ratio);
    eligible.max_by(|(_, a), (_, b)| a.get_score().total_cmp(&b.get_score())).map(|(key, _)| key)
}

/// Creates the record of a variant that took `rounds_ns`, and whose CPU time equals its median.
#[cfg(test)]
pub(super) fn create_test_record(
    variant: &str,
    rounds_ns: &[f64],
    system_ns: f64,
    peak_memory_bytes: u64,
) -> Record {
    let description = crate::measure::Description::new("run", variant).with("variant", variant);
    let mut record = Record::new(&description.with("command", "job"));
    record.time_ns = crate::measure::Time::from_samples(rounds_ns);
    record.rounds_ns = rounds_ns.to_vec();
    let user_ns = record.median_ns().unwrap() - system_ns;
    record.figures.set("user_ns", user_ns).set("system_ns", system_ns);
    record.figures.set("peak_memory_bytes", peak_memory_bytes);
    record
}
