//! Which cases of a job get more rounds, and which stop early.

use std::time::Duration;

use super::params::{Job, Variant};
use crate::cases::fft::Params;
use crate::fft::Spec;
use crate::measure::{DEFAULT_THRESHOLD, Options, Record, RoundPlan, Significance, compare_times};

/// From this input size, a round takes too long to be spent on an interval that no verdict needs.
const MEDIUM_INPUT_BYTES: usize = 8 << 20;
const MEDIUM_JOB_ROUNDS: usize = 7;
/// From this input size, a round takes seconds.
const LARGE_INPUT_BYTES: usize = 256 << 20;
const LARGE_JOB_ROUNDS: usize = 3;
const LARGE_JOB_MAX_ROUNDS: usize = 5;
/// The time for further rounds of an inconclusive comparison.
const EXTRA_TIME: Duration = Duration::from_secs(2);

/// A baseline and a candidate.
pub(super) type RecordPair<'a> = [&'a Record; 2];

pub(super) fn is_inconclusive([baseline, candidate]: &RecordPair) -> bool {
    baseline.time_ns.zip(candidate.time_ns).is_some_and(|(baseline, candidate)| {
        compare_times(&baseline, &candidate, DEFAULT_THRESHOLD).significance
            == Significance::Inconclusive
    })
}

/// Whether a run with the default `options` omits `variant` from a large `job`. At that size, these
/// variants have the same steady state as another, or add page faults to it.
pub(super) fn is_omitted(job: &Job, variant: Variant, options: &Options) -> bool {
    matches!(variant, Variant::GlibcTunables | Variant::HugePages | Variant::InPlace)
        && job.spec.input_bytes() >= LARGE_INPUT_BYTES
        && !job.is_python()
        && options.budget.is_none()
        && options.rounds.is_none()
        && options.filter.is_empty()
}

/// Returns the extra time of a run of `specs`. A large job is bounded by its round count instead,
/// because the default budget would give it one round, and so no interval.
pub(crate) fn get_extra_time(specs: &[Spec], options: &Options) -> Duration {
    let is_large = specs.iter().any(|spec| spec.input_bytes() >= LARGE_INPUT_BYTES);
    if is_large { options.timeout } else { EXTRA_TIME }
}

/// Plans the next pass over `records`, which have one spec, so that each of the `headline_pairs`
/// is decided.
pub(super) fn plan_rounds(
    records: &[Record],
    headline_pairs: &[RecordPair],
    options: &Options,
    plan: &mut RoundPlan,
) {
    for [baseline, candidate] in headline_pairs {
        plan.require_verdict(baseline, candidate, DEFAULT_THRESHOLD);
    }
    let params = records.first().filter(|_| options.budget.is_none()).and_then(Params::from_record);
    let (decision_round, max_rounds) = match params.map(|params| params.spec.input_bytes()) {
        Some(LARGE_INPUT_BYTES..) => (LARGE_JOB_ROUNDS, LARGE_JOB_MAX_ROUNDS),
        Some(MEDIUM_INPUT_BYTES..) => (MEDIUM_JOB_ROUNDS, usize::MAX),
        _ => return,
    };
    // This test is made in one round only: repeating it would raise the rate of false verdicts.
    let undecided = headline_pairs.iter().filter(|pair| is_inconclusive(pair)).flatten();
    for record in records {
        let is_undecided = undecided.clone().any(|other| other.id == record.id);
        let round_count = record.rounds_ns.len();
        if (round_count == decision_round && !is_undecided) || round_count >= max_rounds {
            plan.stop_case(record);
        }
    }
}
