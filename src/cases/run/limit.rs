//! How many times a session runs the command.

use std::fmt;
use std::time::Duration;

use super::params::Job;
use crate::measure::{Options, stats};

/// The timed runs of a default session.
const MAX_RUN_COUNT: usize = 23;
/// The fewest runs after the first round, which matters with many `--env` variants.
const MIN_CONFIRMATION_RUN_COUNT: usize = 11;

/// Each `run_count` includes the warm-up.
#[derive(Clone, Copy)]
pub(crate) enum RunLimit {
    /// The default, under which variants that have lost are dropped.
    Elimination { run_count: usize },
    /// `--rounds` alone.
    Rounds { round_count: usize, run_count: usize },
    /// `--budget`, under which the harness decides each variant's round count.
    Budget(Duration),
}

impl RunLimit {
    /// `variant_count` includes the baseline.
    pub fn new(job: &Job, options: &Options, variant_count: usize) -> Self {
        let warmup_count = job.warmup_count as usize;
        match (options.budget, options.rounds.map(|count| count as usize)) {
            (Some(budget), _) => Self::Budget(budget),
            (None, Some(round_count)) => {
                Self::Rounds { round_count, run_count: warmup_count + round_count * variant_count }
            }
            (None, None) => {
                Self::Elimination { run_count: warmup_count + get_max_run_count(variant_count) }
            }
        }
    }

    /// Returns whether `count` more runs fit in the run count of an elimination, and in the time
    /// that the baseline takes for that many runs.
    pub(super) fn allows_runs(self, count: usize, spent_ns: &[f64], baseline_ns: &[f64]) -> bool {
        let Self::Elimination { run_count } = self else { return true };
        // A resumed baseline has no runs in this session.
        let unit_ns =
            if baseline_ns.is_empty() { f64::INFINITY } else { stats::compute_median(baseline_ns) };
        let spent_units = spent_ns.iter().sum::<f64>() / unit_ns;
        spent_ns.len() + count <= run_count && spent_units + (count as f64) < run_count as f64 - 0.5
    }
}

/// Completes the sentence "The command runs".
impl fmt::Display for RunLimit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Rounds { run_count: 1, .. } => f.write_str("once"),
            Self::Elimination { run_count } | Self::Rounds { run_count, .. } => {
                write!(f, "about {run_count} times")
            }
            Self::Budget(budget) => {
                write!(f, "for up to {} under each variant", humantime::format_duration(budget))
            }
        }
    }
}

/// Returns the limit on the timed runs of an elimination among `variant_count` variants.
pub(super) fn get_max_run_count(variant_count: usize) -> usize {
    MAX_RUN_COUNT.max(variant_count + MIN_CONFIRMATION_RUN_COUNT)
}
