//! One line of a result file.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Cache, Description, Failure, Fields, Machine, Status, Time};

/// The version of the result format that this build writes. It reads earlier ones too.
pub(super) const FORMAT_VERSION: u32 = 2;

/// The result of one case. Costs are per iteration.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Record {
    /// The version of the format.
    pub format: u32,
    /// The case's [`id`](Description::id).
    pub id: String,
    /// The benchmark name, such as `alloc` or `fft`.
    pub bench: String,
    /// The case's parameters.
    pub case: Fields,
    /// The cache state. It is part of the case's identity.
    #[serde(default, skip_serializing_if = "is_default")]
    pub cache: Cache,
    /// The final status of the case.
    pub status: Status,
    /// The cause of any status other than `ok`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// The time, for the status `ok`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub time_ns: Option<Time>,
    /// Page faults.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub page_faults: Option<f64>,
    /// The time of each [phase](super::Timer::phase).
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub phases_ns: BTreeMap<String, f64>,
    /// The page faults of each phase.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub phase_page_faults: BTreeMap<String, f64>,
    /// A caveat about the time, such as that the budget limited the round count.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
    /// All other top-level keys: the case's own figures, and the harness's `first_call_ns`,
    /// `floor`, `floor_ns`, `bytes`, `gb_per_s`, `gflop_per_s`, `system_ns`, `peak_memory_bytes`
    /// and `huge_page_bytes`.
    #[serde(flatten)]
    pub figures: Fields,
    /// The time in each round.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rounds_ns: Vec<f64>,
    /// The `probe_ns`, `floor_ns`, `page_faults` and `peak_memory_bytes` of each round, in the order
    /// of `rounds_ns`. An entry is `None` if that round lacks the figure.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub round_figures: BTreeMap<String, Vec<Option<f64>>>,
    /// The machine that ran the case.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub machine: Option<Machine>,
}

impl Record {
    /// Creates a record for `description` with no result.
    pub fn new(description: &Description) -> Self {
        let Description { id, bench, case, .. } = description;
        Self {
            format: FORMAT_VERSION,
            id: id.clone(),
            bench: bench.clone(),
            case: case.clone(),
            ..Self::default()
        }
    }

    /// Creates a record for `description` with the status and reason of `failure`, and no time.
    pub fn from_failure(description: &Description, failure: Failure) -> Self {
        Self { status: failure.status, reason: Some(failure.reason), ..Self::new(description) }
    }

    /// Returns the median time in nanoseconds, if the case has one.
    pub fn median_ns(&self) -> Option<f64> {
        self.time_ns.map(|time| time.median)
    }

    /// Returns whether the status is `wrong`, `failed` or `timeout`.
    pub fn has_failed(&self) -> bool {
        matches!(self.status, Status::Wrong | Status::Failed | Status::Timeout)
    }

    /// Formats the status, followed by the reason if there is one.
    pub(crate) fn format_status(&self) -> String {
        let reason = self.reason.as_ref().map(|reason| format!(": {reason}"));
        format!("{}{}", self.status, reason.unwrap_or_default())
    }

    /// Returns a key that is equal for records of the same workload.
    pub(crate) fn get_identity(&self) -> (&str, &str, &Fields, Cache) {
        (&self.bench, &self.id, &self.case, self.cache)
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
