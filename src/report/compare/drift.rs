//! Corrects the time ratio of two separate runs for machine drift, with references that were timed
//! in the same rounds as the case.
//!
//! The floor follows a case most closely, but it is part of the measured program, so a regression
//! can slow it too. The probe belongs to the harness, but cases differ in their sensitivity to it.

use itertools::Itertools;

use super::estimate::{Estimate, Variance};
use super::{Correction, Pair};
use crate::measure::Record;
use crate::measure::stats::{compute_median, compute_quantile, to_log_time};

/// The figure that holds the time of the harness's own fixed work.
pub(super) const PROBE_FIGURE: &str = "probe_ns";
pub(super) const FLOOR_FIGURE: &str = "floor_ns";
/// The minimum number of rounds with a reference, in each run.
const MIN_ROUNDS: usize = 3;
/// Bounds the number of slopes, which is quadratic in the round count.
const MAX_ROUNDS_FOR_SLOPES: usize = 200;
/// A smaller difference between two log probe times may be the probe's own noise.
const MIN_PROBE_DIFFERENCE: f64 = 0.15;
/// The largest plausible slope of a case's log time over the probe's.
const MAX_SENSITIVITY: f64 = 1.25;
/// A floor that takes a smaller share of a case's time does not drift as the case does.
const MIN_FLOOR_SHARE: f64 = 0.5;

/// Returns the more precise of the two corrections, or `None` if a record of `pair` lacks the
/// probe's time in each round.
pub(super) fn estimate_corrected(pair: Pair) -> Option<(Estimate, Correction)> {
    let by_probe = correct_by_probe(pair)?;
    Some(match correct_by_floor(pair, by_probe.log_ratio) {
        Some(by_floor) if by_floor.approximate_width() < by_probe.approximate_width() => {
            (by_floor, Correction::Floor)
        }
        _ => (by_probe, Correction::Probe),
    })
}

fn correct_by_probe((base, new): Pair) -> Option<Estimate> {
    let runs = [Run::new(base, PROBE_FIGURE)?, Run::new(new, PROBE_FIGURE)?];
    let [low, sensitivity, high] = estimate_sensitivity(&runs);
    let estimate = estimate_relative_to_reference(&runs, sensitivity);
    let get_offset = |sensitivity| {
        let [base, new] = runs.each_ref().map(|run| run.compute_corrected_median(sensitivity));
        new - base - estimate.log_ratio
    };
    Some(estimate.allow_for_offsets([low, high].map(get_offset)))
}

/// The interval also covers `log_ratio_by_probe`. The two ratios differ by the change of the floor
/// that the probe does not explain, which may be drift or a regression.
fn correct_by_floor((base, new): Pair, log_ratio_by_probe: f64) -> Option<Estimate> {
    let runs = [Run::new(base, FLOOR_FIGURE)?, Run::new(new, FLOOR_FIGURE)?];
    let is_floor_dominant = |run: &Run| run.compute_corrected_median(1.0) < -MIN_FLOOR_SHARE.ln();
    runs.iter().any(is_floor_dominant).then(|| {
        let estimate = estimate_relative_to_reference(&runs, 1.0);
        estimate.allow_for_offsets([log_ratio_by_probe - estimate.log_ratio])
    })
}

fn estimate_relative_to_reference([base, new]: &[Run; 2], sensitivity: f64) -> Estimate {
    let get_variance = |run: &Run| Variance::from_median_of(&run.correct_log_times(sensitivity));
    Estimate::new(
        new.compute_corrected_median(sensitivity) - base.compute_corrected_median(sensitivity),
        get_variance(base).combine_with(get_variance(new)),
    )
}

/// Returns the lower quartile, the median (Theil-Sen) and the upper quartile of the slopes of log
/// time over log probe time. Slopes are taken within a run, so a regression cannot affect them.
///
/// If the probe varied too little, the ratio is left uncorrected, and any slope is possible.
fn estimate_sensitivity(runs: &[Run; 2]) -> [f64; 3] {
    let rounds = runs.each_ref().map(|run| run.rounds.iter().take(MAX_ROUNDS_FOR_SLOPES));
    let round_count: usize = rounds.iter().map(ExactSizeIterator::len).sum();
    let round_pairs = rounds.into_iter().flat_map(Itertools::tuple_combinations::<(_, _)>);
    let slopes = round_pairs
        .map(|(a, b)| (b.log_time - a.log_time, b.log_reference - a.log_reference))
        .filter(|(_, probe_difference)| probe_difference.abs() > MIN_PROBE_DIFFERENCE)
        .map(|(time_difference, probe_difference)| time_difference / probe_difference)
        .collect_vec();
    // One outlier of the probe yields fewer than `round_count` slopes.
    if slopes.len() < round_count {
        return [0.0, 0.0, MAX_SENSITIVITY];
    }
    [0.25, 0.5, 0.75]
        .map(|probability| compute_quantile(&slopes, probability).clamp(0.0, MAX_SENSITIVITY))
}

struct Round {
    log_time: f64,
    log_reference: f64,
}

/// The rounds of one record in which a reference was timed.
struct Run {
    rounds: Vec<Round>,
}

impl Run {
    fn new(record: &Record, reference_figure: &str) -> Option<Self> {
        let rounds = record.rounds_ns.iter().zip(record.round_figures.get(reference_figure)?);
        let rounds = rounds.filter_map(|(&ns, &reference_ns)| {
            Some(Round { log_time: to_log_time(ns), log_reference: to_log_time(reference_ns?) })
        });
        Some(Self { rounds: rounds.collect() }).filter(|run| run.rounds.len() >= MIN_ROUNDS)
    }

    fn correct_log_times(&self, sensitivity: f64) -> Vec<f64> {
        self.rounds.iter().map(|round| round.log_time - sensitivity * round.log_reference).collect()
    }

    fn compute_corrected_median(&self, sensitivity: f64) -> f64 {
        compute_median(&self.correct_log_times(sensitivity))
    }
}
