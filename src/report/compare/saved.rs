//! Time ratios of two separate runs, between which the machine may have drifted.

use std::collections::HashMap;

use itertools::Itertools;

use super::drift::{FLOOR_FIGURE, PROBE_FIGURE, estimate_corrected};
use super::estimate::{Estimate, Ratio, Variance, adjust_level_for_case_count};
use super::{Correction, Pair};
use crate::measure::Record;
use crate::measure::stats::{compute_median, to_log_time};

/// Bounds on the standard deviation that drift adds to every log ratio. A larger dispersion
/// indicates real changes.
const DRIFT_STD_DEV_BOUNDS: (f64, f64) = (0.004, 0.03);
/// The minimum case count for estimating drift from the dispersion of the ratios.
const MIN_CASES_FOR_DRIFT: usize = 8;
/// The minimum number of consecutive rounds whose median reflects drift and not an outlier.
const DRIFT_WINDOW_ROUNDS: usize = 5;
/// The largest change of a floor that may be drift. The floor is part of the measured program, so
/// a regression can slow it too.
const MAX_FLOOR_DRIFT_FACTOR: f64 = 1.25;

/// Estimates the ratio of each of `pairs`, and returns it with the correction that it includes.
pub(super) fn estimate_ratios(pairs: &[Pair]) -> Vec<(Ratio, Correction)> {
    let probe_log_ratios =
        pairs.iter().filter_map(|&pair| compute_figure_log_ratio(pair, PROBE_FIGURE)).collect_vec();
    let probe_log_ratio =
        if probe_log_ratios.is_empty() { 0.0 } else { compute_median(&probe_log_ratios) };
    let mut critical_values = HashMap::new();
    let estimate_pair = |&pair: &Pair| {
        estimate_corrected(pair).unwrap_or_else(|| {
            (estimate_uncorrected(pair, probe_log_ratio, &mut critical_values), Correction::None)
        })
    };
    let (estimates, corrections): (Vec<_>, Vec<_>) = pairs.iter().map(estimate_pair).unzip();
    let residual = estimate_residual_variance(&estimates);
    let ratios = estimates.into_iter().map(|mut estimate| {
        estimate.variance = estimate.variance.combine_with(residual);
        estimate.to_ratio(adjust_level_for_case_count(pairs.len()))
    });
    ratios.zip(corrections).collect()
}

/// Estimates from records that lack per-round figures. Drift widens the interval, and does not
/// change the ratio. `probe_log_ratio` is the change of the probe between the two runs.
fn estimate_uncorrected(
    (base, new): Pair,
    probe_log_ratio: f64,
    critical_values: &mut HashMap<usize, f64>,
) -> Estimate {
    let get_log_time = |record: &Record| to_log_time(record.median_ns().unwrap_or_default());
    let variance = Variance::from_record(base, critical_values)
        .combine_with(Variance::from_record(new, critical_values));
    let [(base_below, base_above), (new_below, new_above)] =
        [base, new].map(estimate_drift_within_run);
    let get_excess = |drift: f64| (drift - variance.approximate_half_width()).max(0.0);
    let max_floor_drift = MAX_FLOOR_DRIFT_FACTOR.ln();
    let floor_drift = compute_figure_log_ratio((base, new), FLOOR_FIGURE)
        .map_or(0.0, |log_ratio| log_ratio.clamp(-max_floor_drift, max_floor_drift));
    Estimate::new(get_log_time(new) - get_log_time(base), variance)
        .allow_for_offsets([
            -get_excess(new_below + base_above),
            get_excess(new_above + base_below),
        ])
        .allow_for_offsets([-probe_log_ratio, -floor_drift])
}

fn compute_figure_log_ratio((base, new): Pair, name: &str) -> Option<f64> {
    Some(to_log_time(new.figures.number(name)?) - to_log_time(base.figures.number(name)?))
}

/// Returns how far the moving median of the rounds falls below and rises above the overall median.
fn estimate_drift_within_run(record: &Record) -> (f64, f64) {
    let logs = record.rounds_ns.iter().copied().map(to_log_time).collect_vec();
    let median_log = compute_median(&logs);
    let offsets =
        logs.windows(DRIFT_WINDOW_ROUNDS).map(|window| compute_median(window) - median_log);
    offsets.fold((0.0, 0.0), |(below, above), offset| {
        (f64::max(below, -offset), f64::max(above, offset))
    })
}

/// Estimates the variance among the log ratios of `estimates` that their own variances do not
/// explain.
///
/// It is read from the distance between ratios that lie a quarter of the ranks apart. Real changes
/// move a few cases far or many together, and neither moves the median of those distances.
fn estimate_residual_variance(estimates: &[Estimate]) -> Variance {
    /// That median, for a standard normal distribution.
    const NORMAL_DISTANCE: f64 = 0.75;
    let mut unexplained = 0.0;
    if estimates.len() >= MIN_CASES_FOR_DRIFT {
        let explained =
            compute_median(&estimates.iter().map(|estimate| estimate.variance.value).collect_vec());
        // The noise of the less precise half would be attributed to drift in every case.
        let precise_half =
            estimates.iter().filter(|estimate| estimate.variance.value <= explained * 1.01);
        let sorted =
            precise_half.map(|estimate| estimate.log_ratio).sorted_by(f64::total_cmp).collect_vec();
        let distances =
            sorted.iter().zip(&sorted[sorted.len() / 4..]).map(|(low, high)| high - low);
        unexplained =
            (compute_median(&distances.collect_vec()) / NORMAL_DISTANCE).powi(2) - explained;
    }
    let (min_std_dev, max_std_dev) = DRIFT_STD_DEV_BOUNDS;
    Variance::from_known_value(unexplained.clamp(min_std_dev.powi(2), max_std_dev.powi(2)))
}
