//! A measured time and its confidence interval.

use serde::{Deserialize, Serialize};

use super::rounding::round_for_export;
use super::stats;

/// A time in nanoseconds: the median over rounds, and its 95% interval.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Time {
    /// The median of the round times.
    pub median: f64,
    /// The lower bound of the confidence interval.
    pub low: f64,
    /// The upper bound of the confidence interval.
    pub high: f64,
    /// The mean of all samples.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mean: Option<f64>,
    /// The interquartile range of all samples.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub iqr: Option<f64>,
    /// The fastest sample.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub min: Option<f64>,
    /// The 99th percentile of single calls, if a call is long enough to time individually.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub p99: Option<f64>,
}

impl Time {
    /// Computes the median, its 95% confidence interval, the mean, the interquartile range and the
    /// minimum of the independent `samples_ns`. Returns `None` if `samples_ns` is empty, or if a
    /// sample is negative or not finite.
    ///
    /// ```
    /// let time = memtax::measure::Time::from_samples(&[103.0, 99.0, 100.0, 101.0, 98.0]).unwrap();
    /// assert!(time.median == 100.0 && time.low < 100.0 && time.high > 100.0);
    /// ```
    pub fn from_samples(samples_ns: &[f64]) -> Option<Self> {
        let is_valid =
            samples_ns.iter().all(|get_sample| (0.0..f64::INFINITY).contains(get_sample));
        (is_valid && !samples_ns.is_empty()).then(|| Self::from_rounds(samples_ns, samples_ns))
    }

    /// The median and its interval come from `rounds_ns`, and the other figures from `samples_ns`.
    pub(super) fn from_rounds(rounds_ns: &[f64], samples_ns: &[f64]) -> Self {
        let median = stats::compute_median(rounds_ns);
        let factor = stats::compute_interval_factor(rounds_ns);
        let get_quantile = |probability| stats::compute_quantile(samples_ns, probability);
        Self {
            median: round_for_export(median),
            low: round_for_export(median / factor),
            high: round_for_export(median * factor),
            mean: Some(round_for_export(samples_ns.iter().sum::<f64>() / samples_ns.len() as f64)),
            iqr: Some(round_for_export(get_quantile(0.75) - get_quantile(0.25))),
            min: Some(round_for_export(get_quantile(0.0))),
            p99: None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn interval_narrows_with_sample_count_and_iqr_does_not() {
        let summarize_uniform = |count: u32| {
            let get_sample = |index| 90.0 + 20.0 * (f64::from(index) + 0.5) / f64::from(count);
            Time::from_samples(&(0..count).map(get_sample).collect::<Vec<_>>()).unwrap()
        };
        for count in [100, 1600] {
            let time = summarize_uniform(count);
            // The median of n uniform samples of width 20 has the standard error 10 / sqrt(n).
            let expected_half_width = 1.96 * 10.0 / f64::from(count).sqrt();
            let half_width = (time.high - time.low) / 2.0;
            assert!((half_width / expected_half_width - 1.0).abs() < 0.03, "{time:?}");
            assert!(time.median == 100.0 && (time.iqr.unwrap() - 10.0).abs() < 0.1, "{time:?}");
        }
    }

    #[test]
    fn from_samples_rejects_invalid_samples() {
        for samples in [&[][..], &[1.0, f64::NAN], &[1.0, f64::INFINITY], &[-1.0, 2.0]] {
            assert_eq!(Time::from_samples(samples), None);
        }
    }
}
