//! Medians and their confidence intervals.

use std::hint::black_box;
use std::time::Instant;

use statrs::distribution::{Beta, ContinuousCDF, StudentsT};
use statrs::statistics::{Data, OrderStatistics};

/// The probability that a confidence interval excludes the true value.
pub(crate) const SIGNIFICANCE_LEVEL: f64 = 0.05;
/// The interval factor when there are too few samples to estimate the variance.
pub(crate) const DEFAULT_INTERVAL_FACTOR: f64 = 2.0;
/// Below any measurable time. It keeps the logarithm of an empty loop's time finite.
const MIN_TIME_NS: f64 = 1e-6;

pub(crate) fn compute_median(values: &[f64]) -> f64 {
    Data::new(values.to_vec()).median()
}

pub(crate) fn compute_quantile(values: &[f64], probability: f64) -> f64 {
    Data::new(values.to_vec()).quantile(probability)
}

pub(crate) fn to_log_time(ns: f64) -> f64 {
    ns.max(MIN_TIME_NS).ln()
}

/// Returns the two-sided critical value of Student's t distribution.
pub(crate) fn compute_critical_value(degrees_of_freedom: f64, significance_level: f64) -> f64 {
    StudentsT::new(0.0, 1.0, degrees_of_freedom.max(1.0))
        .map_or(f64::INFINITY, |t| t.inverse_cdf(1.0 - significance_level / 2.0))
}

/// Returns the Maritz–Jarrett standard error of the median of `values`: the standard deviation of
/// the sorted values, each weighted by its probability of being the median of a resample. Outliers
/// get almost no weight, while a bimodal sample gives a large error.
pub(crate) fn compute_median_standard_error(values: &[f64]) -> f64 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    // In a small sample even the extremes have significant weight, so clamp them.
    if let [lowest, low, _, .., high, highest] = &mut sorted[..] {
        let max_distance = 2.0 * (*high - *low);
        (*lowest, *highest) = (lowest.max(*low - max_distance), highest.min(*high + max_distance));
    }
    let count = sorted.len() as f64;
    let beta =
        Beta::new((count + 1.0) / 2.0, (count + 1.0) / 2.0).expect("the shapes are positive");
    let weights =
        (0..sorted.len()).map(|i| beta.cdf((i + 1) as f64 / count) - beta.cdf(i as f64 / count));
    let weighted: Vec<_> = weights.zip(sorted).collect();
    let mean: f64 = weighted.iter().map(|(weight, value)| weight * value).sum();
    weighted.iter().map(|(weight, value)| weight * (value - mean).powi(2)).sum::<f64>().sqrt()
}

/// Returns the factor `f` for which `median / f` to `median * f` is the 95% confidence interval of
/// the median of `times`.
pub(super) fn compute_interval_factor(times: &[f64]) -> f64 {
    if times.len() < 2 {
        return DEFAULT_INTERVAL_FACTOR;
    }
    let logs: Vec<_> = times.iter().copied().map(to_log_time).collect();
    (compute_critical_value(times.len() as f64 - 1.0, SIGNIFICANCE_LEVEL)
        * compute_median_standard_error(&logs))
    .exp()
}

/// Times a fixed-size copy, as a measure of the machine's current speed.
pub(super) fn measure_probe_ns() -> f64 {
    // Aligned, so that the time does not depend on the stack address.
    #[repr(align(4096))]
    struct Page([u8; 4096]);
    let mut page = Page([1; 4096]);
    let (source, destination) = page.0.split_at_mut(2048);
    let times = [(); 5].map(|()| {
        let start = Instant::now();
        for _ in 0..200 {
            black_box(&mut destination[..]).copy_from_slice(black_box(&source[..]));
        }
        start.elapsed().as_nanos() as f64
    });
    compute_median(&times)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn interval_ignores_one_outlier_and_widens_for_bimodal_times() {
        assert!(compute_interval_factor(&[216.0, 102.0, 99.0, 100.0, 99.0, 100.0, 99.0]) < 1.03);
        assert!(compute_interval_factor(&[120.0, 100.0, 120.0, 100.0, 100.0, 120.0, 100.0]) > 1.2);
    }

    #[test]
    fn intervals_cover_the_true_median_despite_outliers() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut draw_time = || {
            let noise: f64 = (0..4).map(|_| rng.f64() - 0.5).sum();
            100.0 * (noise * if rng.f64() < 0.1 { 1.0 } else { 0.05 }).exp()
        };
        for round_count in [3, 6, 15, 40] {
            let covered = (0..1000).filter(|_| {
                let times: Vec<_> = (0..round_count).map(|_| draw_time()).collect();
                (compute_median(&times) / 100.0).ln().abs() <= compute_interval_factor(&times).ln()
            });
            let covered = covered.count();
            assert!((925..995).contains(&covered), "{covered} of 1000 with {round_count} rounds");
        }
    }
}
