//! Adaptive rounds: a command names the comparisons that its verdict depends on.

use std::collections::HashSet;
use std::time::Duration;

use super::sequential::compare_provisional_times;
use super::{DEFAULT_THRESHOLD, Record, Significance};

const DEFAULT_EXTRA_TIME: Duration = Duration::from_secs(3);

/// Decides which cases of a [run](super::run_cases_with_policy) get more or fewer rounds.
///
/// ```
/// use memtax::measure::{Record, RoundPlan, RoundPolicy};
///
/// fn plan_rounds(records: &[Record], plan: &mut RoundPlan) {
///     if let [baseline, candidate] = records {
///         plan.require_verdict(baseline, candidate, 0.05);
///     }
/// }
/// let policy = RoundPolicy::new(&plan_rounds).with_extra_time(std::time::Duration::from_secs(5));
/// ```
#[derive(Clone, Copy)]
pub struct RoundPolicy<'a> {
    pub(super) plan_rounds: &'a dyn Fn(&[Record], &mut RoundPlan),
    pub(super) varying_keys: &'a [&'a str],
    pub(super) extra_time: Duration,
    pub(super) round_count: Option<u32>,
}

impl<'a> RoundPolicy<'a> {
    /// The policy that [ranks](RoundPlan::require_ranking) the methods of each problem.
    pub const RANKING: Self = Self::new(&|records, plan| plan.require_ranking(records));

    /// Creates a policy that calls `plan_rounds` after each pass over the running cases, once for
    /// each group: the cases that differ only in their [method](super::Description::case).
    ///
    /// It receives the latest record of each started case of the group, in case order. Finished,
    /// failed and resumed cases are included, but get no more rounds.
    pub const fn new(plan_rounds: &'a dyn Fn(&[Record], &mut RoundPlan)) -> Self {
        Self { plan_rounds, varying_keys: &[], extra_time: DEFAULT_EXTRA_TIME, round_count: None }
    }

    /// Also lets the parameters named in `varying_keys` differ within a group.
    #[must_use]
    pub const fn with_varying_keys(self, varying_keys: &'a [&'a str]) -> Self {
        Self { varying_keys, ..self }
    }

    /// Sets the time that the run may spend on extra rounds, 3 s by default. Each group gets an
    /// equal part. [`Options::budget`](super::Options::budget) takes precedence.
    #[must_use]
    pub const fn with_extra_time(self, extra_time: Duration) -> Self {
        Self { extra_time, ..self }
    }

    /// Runs `round_count` rounds of a case without a request, however wide its interval is.
    /// [`Options::budget`](super::Options::budget) takes precedence.
    #[must_use]
    pub const fn with_round_count(self, round_count: u32) -> Self {
        Self { round_count: Some(round_count), ..self }
    }
}

/// The requests of a [`RoundPolicy`] for the next pass. A case without a request runs until its
/// interval is narrow, as in [`run_cases`](super::run_cases).
#[derive(Debug, Default)]
pub struct RoundPlan {
    extended_ids: HashSet<String>,
    shortened_ids: HashSet<String>,
    stopped_ids: HashSet<String>,
}

/// The request for one case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum RoundRequest {
    #[default]
    Default,
    /// Run another round, even if the interval is narrow.
    Extend,
    /// Waive the minimum round count if rounds are slow.
    Shorten,
    Stop,
}

impl RoundPlan {
    /// Requests another round of `baseline` and `candidate` if their comparison at `threshold` is
    /// undecided. The test is stricter than [`compare_times`](super::compare_times), because it is
    /// repeated after every pass.
    pub fn require_verdict(&mut self, baseline: &Record, candidate: &Record, threshold: f64) {
        let significance = compare_provisional_times(baseline, candidate, threshold);
        if significance == Some(Significance::Inconclusive) {
            self.extend_case(baseline);
            self.extend_case(candidate);
        }
    }

    /// Lets `candidate` finish with fewer than the minimum of rounds if its rounds are slow, and
    /// it is slower than `baseline` by the test of [`require_verdict`](Self::require_verdict).
    pub fn shorten_if_slower(&mut self, baseline: &Record, candidate: &Record, threshold: f64) {
        if compare_provisional_times(baseline, candidate, threshold) == Some(Significance::Slower) {
            self.shortened_ids.insert(candidate.id.clone());
        }
    }

    /// Requires a verdict between the fastest of `records` and each other one, and shortens those
    /// that are slower. A record with the figure `baseline` is a lower bound, and is not ranked.
    pub fn require_ranking<'a>(&mut self, records: impl IntoIterator<Item = &'a Record>) {
        let ranked = records.into_iter().filter(|record| record.figures.get("baseline").is_none());
        let mut timed: Vec<_> =
            ranked.filter_map(|record| Some((record.median_ns()?, record))).collect();
        timed.sort_by(|a, b| a.0.total_cmp(&b.0));
        let [(_, fastest), others @ ..] = &timed[..] else { return };
        for (_, record) in others {
            self.require_verdict(fastest, record, DEFAULT_THRESHOLD);
            self.shorten_if_slower(fastest, record, DEFAULT_THRESHOLD);
        }
    }

    /// Requires a verdict between each of `records` and its baseline: the record that differs only
    /// in the parameter `variant`, whose value `get_baseline_variant` returns.
    pub fn require_baseline_verdicts(
        &mut self,
        records: &[Record],
        get_baseline_variant: impl Fn(&str) -> Option<&'static str>,
    ) {
        for record in records.iter().filter(|record| record.figures.get("baseline").is_none()) {
            let variant = record.case.text("variant").and_then(&get_baseline_variant);
            let mut baseline_case = record.case.clone();
            baseline_case.set("variant", variant);
            if baseline_case != record.case
                && let Some(baseline) = records.iter().find(|other| other.case == baseline_case)
            {
                self.require_verdict(baseline, record, DEFAULT_THRESHOLD);
            }
        }
    }

    /// Requests another round of the case of `record`, within the policy's extra time.
    pub fn extend_case(&mut self, record: &Record) {
        self.extended_ids.insert(record.id.clone());
    }

    /// Finishes the case of `record` now, regardless of other requests.
    pub fn stop_case(&mut self, record: &Record) {
        self.stopped_ids.insert(record.id.clone());
    }

    pub(crate) fn get_request(&self, id: &str) -> RoundRequest {
        if self.stopped_ids.contains(id) {
            RoundRequest::Stop
        } else if self.extended_ids.contains(id) {
            RoundRequest::Extend
        } else if self.shortened_ids.contains(id) {
            RoundRequest::Shorten
        } else {
            RoundRequest::Default
        }
    }
}
