//! The ratio of two times and its interval, computed on a logarithmic scale.

use std::collections::HashMap;

use crate::measure::stats::{
    SIGNIFICANCE_LEVEL, compute_critical_value, compute_median_standard_error, to_log_time,
};
use crate::measure::{Record, Significance, TimeComparison};

/// At this many degrees of freedom, Student's t is effectively normal.
const MAX_DEGREES_OF_FREEDOM: f64 = 1000.0;

/// The new time divided by the base time, and the bounds of its interval.
#[derive(Clone, Copy)]
pub(super) struct Ratio {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

impl Ratio {
    /// Applies the significance test, which takes a speedup: the reciprocal of this ratio.
    pub fn test_significance(self, threshold: f64) -> Significance {
        let [speedup, low, high] = [self.value, self.high, self.low].map(f64::recip);
        TimeComparison::from_interval(speedup, low, high, threshold).significance
    }

    /// Returns whether the interval contains `1 + threshold` or its reciprocal.
    pub fn crosses_threshold(self, threshold: f64) -> bool {
        let upper_limit = 1.0 + threshold;
        [upper_limit, upper_limit.recip()]
            .iter()
            .any(|&limit| self.low < limit && limit < self.high)
    }
}

/// The logarithm of a [`Ratio`], and its uncertainty.
#[derive(Clone, Copy)]
pub(super) struct Estimate {
    pub log_ratio: f64,
    pub variance: Variance,
    /// How far a systematic error may put the true value below `log_ratio`.
    pub bias_below: f64,
    /// How far a systematic error may put the true value above `log_ratio`.
    pub bias_above: f64,
}

impl Estimate {
    pub fn new(log_ratio: f64, variance: Variance) -> Self {
        Self { log_ratio, variance, bias_below: 0.0, bias_above: 0.0 }
    }

    /// Extends the interval to cover `log_ratio` plus each of `log_offsets`.
    pub fn allow_for_offsets(mut self, log_offsets: impl IntoIterator<Item = f64>) -> Self {
        let (below, above) = log_offsets.into_iter().fold((0.0, 0.0), |(below, above), offset| {
            (f64::max(below, -offset), f64::max(above, offset))
        });
        self.bias_below += below;
        self.bias_above += above;
        self
    }

    /// Approximates the width of the 95% interval, without the slow inverse CDF.
    pub fn approximate_width(self) -> f64 {
        2.0 * self.variance.approximate_half_width() + self.bias_below + self.bias_above
    }

    /// Returns the ratio with its 95% interval.
    ///
    /// Among many unchanged cases, one in 20 such intervals would exclude 1. So a bound that
    /// excludes 1 is moved towards 1, to the stricter `change_significance_level`.
    pub fn to_ratio(self, change_significance_level: f64) -> Ratio {
        let compute_bounds = |significance_level| {
            let half_width = self.variance.compute_half_width(significance_level);
            let low = self.log_ratio - half_width - self.bias_below;
            (low, self.log_ratio + half_width + self.bias_above)
        };
        let (mut low, mut high) = compute_bounds(SIGNIFICANCE_LEVEL);
        if low > 0.0 {
            low = compute_bounds(change_significance_level).0.max(0.0);
        } else if high < 0.0 {
            high = compute_bounds(change_significance_level).1.min(0.0);
        }
        Ratio { value: self.log_ratio.exp(), low: low.exp(), high: high.exp() }
    }
}

/// Returns the significance level for a change in one of `case_count` cases. A full Bonferroni
/// correction would be too conservative, because a false positive must also exceed the threshold.
pub(super) fn adjust_level_for_case_count(case_count: usize) -> f64 {
    SIGNIFICANCE_LEVEL / (case_count as f64).sqrt()
}

/// A squared standard error, and its degrees of freedom.
#[derive(Clone, Copy)]
pub(super) struct Variance {
    pub value: f64,
    degrees_of_freedom: f64,
}

impl Variance {
    /// Creates a variance whose `value` is not estimated from a small sample.
    pub fn from_known_value(value: f64) -> Self {
        Self { value, degrees_of_freedom: MAX_DEGREES_OF_FREEDOM }
    }

    /// Estimates the variance of the median of `values`, of which there must be at least two.
    pub fn from_median_of(values: &[f64]) -> Self {
        Self {
            value: compute_median_standard_error(values).powi(2),
            degrees_of_freedom: values.len() as f64 - 1.0,
        }
    }

    /// Derives the variance from the interval of `record`. `critical_values` caches the slow
    /// inverse CDF by round count.
    pub fn from_record(record: &Record, critical_values: &mut HashMap<usize, f64>) -> Self {
        let time = record.time_ns.unwrap_or_default();
        let half_width = (to_log_time(time.high) - to_log_time(time.median))
            .max(to_log_time(time.median) - to_log_time(time.low));
        let round_count = record.rounds_ns.len();
        // The interval of a single round is a placeholder, not an estimate from Student's t.
        let degrees_of_freedom =
            if round_count < 2 { MAX_DEGREES_OF_FREEDOM } else { round_count as f64 - 1.0 };
        let critical_value = *critical_values
            .entry(round_count)
            .or_insert_with(|| compute_critical_value(degrees_of_freedom, SIGNIFICANCE_LEVEL));
        Self { value: (half_width / critical_value).powi(2), degrees_of_freedom }
    }

    /// Adds two variances, with Welch-Satterthwaite degrees of freedom.
    pub fn combine_with(self, other: Self) -> Self {
        let value = self.value + other.value;
        let get_denominator_term =
            |part: Self| part.value.powi(2) / part.degrees_of_freedom.max(1.0);
        let denominator = get_denominator_term(self) + get_denominator_term(other);
        Self {
            value,
            degrees_of_freedom: (value.powi(2) / denominator).min(MAX_DEGREES_OF_FREEDOM),
        }
    }

    pub fn approximate_half_width(self) -> f64 {
        2.0 * self.value.sqrt()
    }

    fn compute_half_width(self, significance_level: f64) -> f64 {
        compute_critical_value(self.degrees_of_freedom, significance_level) * self.value.sqrt()
    }
}
