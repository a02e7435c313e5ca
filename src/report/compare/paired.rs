//! Time ratios from rounds that were measured in pairs, in which machine drift cancels.

use itertools::Itertools;
use statrs::distribution::{Binomial, DiscreteCDF};

use super::estimate::{Estimate, Ratio, Variance, adjust_level_for_case_count};
use crate::measure::Significance;
use crate::measure::stats::{
    DEFAULT_INTERVAL_FACTOR, SIGNIFICANCE_LEVEL, compute_median, to_log_time,
};

/// Divides the significance level of a change, because the test is repeated after every pair.
const REPEATED_TEST_FACTOR: f64 = 10.0;

/// Estimates the ratio of one of `case_count` cases from its round times, paired by index.
pub(super) fn estimate_ratio(base_ns: &[f64], new_ns: &[f64], case_count: usize) -> Ratio {
    match compute_log_ratios(base_ns, new_ns)[..] {
        [log_ratio] => {
            let value = log_ratio.exp();
            let factor = DEFAULT_INTERVAL_FACTOR;
            Ratio { value, low: value / factor, high: value * factor }
        }
        ref log_ratios => estimate_median(log_ratios).to_ratio(get_change_level(case_count)),
    }
}

/// Returns whether one of `case_count` cases needs no more pairs of rounds.
///
/// A change must meet two conditions beyond its significance, so that the measurement does not stop
/// at the first run of outliers: its interval lies beyond `threshold`, and a sign test confirms it.
pub(crate) fn is_conclusive(
    base_ns: &[f64],
    new_ns: &[f64],
    case_count: usize,
    threshold: f64,
) -> bool {
    let log_ratios = compute_log_ratios(base_ns, new_ns);
    match estimate_ratio(base_ns, new_ns, case_count).test_significance(threshold) {
        Significance::Same => true,
        Significance::Inconclusive => false,
        Significance::Faster | Significance::Slower => {
            compute_sign_test_p_value(&log_ratios) < get_change_level(case_count)
                && !estimate_median(&log_ratios)
                    .to_ratio(SIGNIFICANCE_LEVEL)
                    .crosses_threshold(threshold)
        }
    }
}

fn get_change_level(case_count: usize) -> f64 {
    adjust_level_for_case_count(case_count) / REPEATED_TEST_FACTOR
}

fn compute_log_ratios(base_ns: &[f64], new_ns: &[f64]) -> Vec<f64> {
    let pairs = base_ns.iter().zip(new_ns);
    pairs.map(|(&base, &new)| to_log_time(new) - to_log_time(base)).collect_vec()
}

fn estimate_median(log_ratios: &[f64]) -> Estimate {
    Estimate::new(compute_median(log_ratios), Variance::from_median_of(log_ratios))
}

/// Returns the two-sided probability that random signs are as unbalanced as those of `values`.
fn compute_sign_test_p_value(values: &[f64]) -> f64 {
    let positive_count = values.iter().filter(|&&value| value > 0.0).count();
    let minority_count = positive_count.min(values.len() - positive_count);
    let binomial = Binomial::new(0.5, values.len() as u64).expect("0.5 is a probability");
    2.0 * binomial.cdf(minority_count as u64)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Measures until `is_conclusive`, on a machine that runs a fifth of the rounds 1.7 times
    /// slower. Returns how many of `comparison_count` comparisons end with a significant change.
    fn count_changes(slowdown: f64, threshold: f64, comparison_count: usize) -> usize {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut draw_time = || (1.0 + 0.06 * rng.f64()) * if rng.f64() < 0.2 { 1.7 } else { 1.0 };
        let is_change = |_: &usize| {
            let (mut base, mut new) = (Vec::new(), Vec::new());
            while base.len() < 7 || (base.len() < 100 && !is_conclusive(&base, &new, 30, threshold))
            {
                base.push(draw_time());
                new.push(draw_time() * slowdown);
            }
            let significance = estimate_ratio(&base, &new, 30).test_significance(threshold);
            matches!(significance, Significance::Faster | Significance::Slower)
        };
        (0..comparison_count).filter(is_change).count()
    }

    #[test]
    fn stopping_rule_detects_small_slowdown_without_false_positives() {
        assert_eq!(count_changes(1.0, 0.05, 300), 0);
        assert!(count_changes(1.05, 0.02, 40) >= 38);
    }

    #[test]
    fn seven_equal_outliers_do_not_stop_the_measurement() {
        assert!(!is_conclusive(&[1.0; 7], &[1.7; 7], 1, 0.05));
        assert!(is_conclusive(&[1.0; 12], &[1.7; 12], 1, 0.05));
    }
}
