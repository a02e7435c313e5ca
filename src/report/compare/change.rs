//! The result of a comparison for one case.

use std::fmt;

use itertools::Itertools;
use serde::Serialize;

use super::estimate::Ratio;
use super::memory::{self, MemoryChange};
use super::{Method, Pair};
use crate::measure::{Fields, Record, Significance, units};

/// The classification of one case in a comparison.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// The whole interval of the time ratio lies within the threshold.
    Same,
    /// The time is significantly shorter, or it is inconclusive and there are fewer page faults.
    Faster,
    /// The time is significantly longer, or page faults or peak memory grew and the time is not
    /// significantly shorter.
    Slower,
    /// The interval is too wide for another verdict, or the base has no time for the case.
    Inconclusive,
    /// The base has the case and the new run lacks it, or lacks its time.
    Missing,
}

impl Verdict {
    pub(in crate::report) const BY_SEVERITY: [Self; 5] =
        [Self::Slower, Self::Missing, Self::Faster, Self::Inconclusive, Self::Same];
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

/// How machine drift was removed from a time ratio.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Correction {
    /// It was not removed, and widens the interval instead.
    #[default]
    None,
    /// Each round's time was scaled by the harness's probe in that round.
    Probe,
    /// Each round's time was divided by the case's floor in that round.
    Floor,
    /// The rounds of the two builds ran in pairs.
    Pairs,
}

/// One case in two runs.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Change {
    /// The case's id.
    pub id: String,
    /// The new time divided by the base time, after `correction`, where both runs have a time.
    pub ratio: Option<f64>,
    /// The lower bound of the ratio's interval.
    pub low: Option<f64>,
    /// The upper bound of the ratio's interval.
    pub high: Option<f64>,
    /// The classification of the time, the page faults and the peak memory.
    pub verdict: Verdict,
    /// The base's median.
    pub base_ns: Option<f64>,
    /// The new median.
    pub new_ns: Option<f64>,
    /// How machine drift was removed from `ratio`.
    pub correction: Correction,
    /// The base's page faults per iteration.
    pub base_page_faults: Option<f64>,
    /// The new page faults per iteration.
    pub new_page_faults: Option<f64>,
    /// The base's peak resident memory.
    pub base_peak_memory_bytes: Option<u64>,
    /// The new peak resident memory.
    pub new_peak_memory_bytes: Option<u64>,
    /// Why there is no ratio, or how page faults or peak memory changed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// The kind of work.
    pub bench: String,
    /// The case's parameters.
    pub case: Fields,
}

impl Change {
    /// Creates the row of a case that has no ratio. One of `base` and `new` must exist.
    pub(super) fn without_ratio(
        base: Option<&Record>,
        new: Option<&Record>,
        verdict: Verdict,
        reason: Option<String>,
    ) -> Self {
        let record = base.or(new).expect("a case is in at least one run");
        let get_peak_bytes = |record| Some(memory::get_peak_memory_bytes(record)? as u64);
        Self {
            id: record.id.clone(),
            ratio: None,
            low: None,
            high: None,
            verdict,
            base_ns: base.and_then(Record::median_ns),
            new_ns: new.and_then(Record::median_ns),
            correction: Correction::None,
            base_page_faults: base.and_then(|record| record.page_faults),
            new_page_faults: new.and_then(|record| record.page_faults),
            base_peak_memory_bytes: base.and_then(get_peak_bytes),
            new_peak_memory_bytes: new.and_then(get_peak_bytes),
            reason,
            bench: record.bench.clone(),
            case: record.case.clone(),
        }
    }

    /// Creates the row of a case that has a time in both runs.
    pub(super) fn with_ratio(
        pair: Pair,
        (ratio, correction): (Ratio, Correction),
        method: Method,
        threshold: f64,
    ) -> Self {
        let page_faults = memory::compare_page_faults(pair, threshold);
        let peak_memory = memory::compare_peak_memory(pair, threshold);
        let memory_changes: Vec<&MemoryChange> = page_faults.iter().chain(&peak_memory).collect();
        let verdict = match classify_time(ratio, method, threshold) {
            Significance::Faster => Verdict::Faster,
            Significance::Slower => Verdict::Slower,
            _ if memory_changes.iter().any(|change| change.is_increase) => Verdict::Slower,
            Significance::Same => Verdict::Same,
            // Fewer page faults must not hide a time that may well be longer.
            Significance::Inconclusive
                if page_faults.is_some() && ratio.value <= 1.0 + threshold =>
            {
                Verdict::Faster
            }
            Significance::Inconclusive => Verdict::Inconclusive,
        };
        let reason = (!memory_changes.is_empty())
            .then(|| memory_changes.iter().map(|change| &change.description).join(", "));
        let [ratio, low, high] =
            [ratio.value, ratio.low, ratio.high].map(|value| Some(units::round_for_export(value)));
        let row = Self::without_ratio(Some(pair.0), Some(pair.1), verdict, reason);
        Self { ratio, low, high, correction, ..row }
    }

    /// Returns whether both runs have a time, and the verdict is still inconclusive.
    pub(super) fn is_undecided(&self) -> bool {
        self.verdict == Verdict::Inconclusive && self.ratio.is_some()
    }
}

fn classify_time(ratio: Ratio, method: Method, threshold: f64) -> Significance {
    // Drift between saved runs can exceed its estimate, so the threshold serves as a safety margin.
    if method == Method::Saved && ratio.crosses_threshold(threshold) {
        Significance::Inconclusive
    } else {
        ratio.test_significance(threshold)
    }
}
