//! The significance test behind every verdict.

use super::Time;

/// The default `threshold` of [`compare_times`]. A smaller difference does not justify changing a
/// program.
pub const DEFAULT_THRESHOLD: f64 = 0.03;

/// The result of the test, for the candidate relative to the baseline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Significance {
    /// The speedup exceeds the threshold, and its whole interval is above 1.
    Faster,
    /// The slowdown exceeds the threshold, and the speedup's whole interval is below 1.
    Slower,
    /// The speedup's whole interval is within the threshold.
    Same,
    /// The interval is too wide for any other result. This is not a tie.
    Inconclusive,
}

/// The return value of [`compare_times`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct TimeComparison {
    /// The baseline's median divided by the candidate's: above 1 if the candidate is faster.
    pub speedup: f64,
    /// The lower bound of the confidence interval of `speedup`.
    pub low: f64,
    /// The upper bound of the confidence interval of `speedup`.
    pub high: f64,
    /// What the interval supports.
    pub significance: Significance,
}

impl TimeComparison {
    /// Applies the significance test to a `speedup` whose interval, `low` to `high`, is already
    /// known, as it is for paired rounds.
    pub(crate) fn from_interval(speedup: f64, low: f64, high: f64, threshold: f64) -> Self {
        let upper_limit = 1.0 + threshold;
        let lower_limit = upper_limit.recip();
        // A NaN fails every comparison, and so is inconclusive.
        let significance = if speedup > upper_limit && low > 1.0 {
            Significance::Faster
        } else if speedup < lower_limit && high < 1.0 {
            Significance::Slower
        } else if low >= lower_limit && high <= upper_limit {
            Significance::Same
        } else {
            Significance::Inconclusive
        };
        Self { speedup, low, high, significance }
    }
}

/// Tests whether `candidate` differs from `baseline` by more than `threshold`, which is a factor in
/// both directions: 0.03 means 1.03 and 1/1.03.
///
/// The interval of the speedup combines the two 95% intervals in quadrature, on a logarithmic
/// scale. It does not cover drift between separate runs.
///
/// ```
/// use memtax::measure::{Significance, Time, compare_times};
///
/// let baseline = Time::from_samples(&[99.0, 100.0, 100.0, 100.0, 101.0]).unwrap();
/// let candidate = Time::from_samples(&[49.0, 50.0, 50.0, 50.0, 51.0]).unwrap();
/// let comparison = compare_times(&baseline, &candidate, 0.03);
/// assert_eq!((comparison.speedup, comparison.significance), (2.0, Significance::Faster));
/// assert!(1.9 < comparison.low && comparison.high < 2.1);
/// ```
pub fn compare_times(baseline: &Time, candidate: &Time, threshold: f64) -> TimeComparison {
    let speedup = compute_ratio(baseline.median, candidate.median);
    let log_below = |time: &Time| compute_ratio(time.median, time.low).ln();
    let log_above = |time: &Time| compute_ratio(time.high, time.median).ln();
    let low = speedup / log_below(baseline).hypot(log_above(candidate)).exp();
    let high = speedup * log_above(baseline).hypot(log_below(candidate)).exp();
    TimeComparison::from_interval(speedup, low, high, threshold)
}

/// Defines 0/0 as 1, because an empty loop may have a time of 0.
fn compute_ratio(numerator: f64, denominator: f64) -> f64 {
    if numerator == denominator { 1.0 } else { numerator / denominator }
}

#[cfg(all(test, feature = "cli"))]
impl Time {
    /// Returns a time whose interval extends by `factor` on both sides of `median`.
    pub(crate) fn with_interval(median: f64, factor: f64) -> Self {
        Self { median, low: median / factor, high: median * factor, ..Self::default() }
    }
}

#[cfg(all(test, feature = "cli"))]
mod tests {
    use super::Significance::*;
    use super::*;

    #[test]
    fn result_depends_on_interval_and_is_antisymmetric() {
        for (median, factor, expected, expected_swapped) in [
            (50.0, 1.01, Faster, Slower),
            (96.0, 1.01, Faster, Slower),
            (98.0, 1.001, Same, Same),
            (100.0, 1.02, Same, Same),
            (100.0, 1.03, Inconclusive, Inconclusive),
            (98.0, 1.01, Inconclusive, Inconclusive),
            (50.0, 2.0, Inconclusive, Inconclusive),
            (f64::NAN, 1.01, Inconclusive, Inconclusive),
            (0.0, 1.01, Faster, Slower),
        ] {
            let [baseline, candidate] = [100.0, median].map(|ns| Time::with_interval(ns, factor));
            let actual = [(&baseline, &candidate), (&candidate, &baseline)]
                .map(|(a, b)| compare_times(a, b, DEFAULT_THRESHOLD).significance);
            assert_eq!(actual, [expected, expected_swapped], "{median} within {factor}");
        }
    }

    #[test]
    fn zero_times_are_same_and_unbounded_interval_is_inconclusive() {
        let zero = Time::default();
        assert_eq!(compare_times(&zero, &zero, 0.03).significance, Same);
        let unbounded = Time { median: 100.0, high: 101.0, ..zero };
        let candidate = Time::with_interval(1.0, 1.01);
        assert_eq!(compare_times(&unbounded, &candidate, 0.03).significance, Inconclusive);
    }
}
