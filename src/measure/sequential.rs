//! Sequential testing: when a comparison may stop, and how many rounds an undecided one needs.

use super::options::MAX_ROUNDS;
use super::rounding::round_to_digits;
use super::{Record, Significance, Time, compare_times, stats};

/// The significance level of a test that is repeated after every round. Over 200 rounds, these
/// tests together give no more false verdicts than one test at 5% (Pocock's constant boundary).
const REPEATED_TEST_LEVEL: f64 = 0.005;
/// The estimates of the variance and of the ratio are uncertain, so advice includes this margin.
const ROUND_COUNT_MARGIN: f64 = 3.0;
/// Beyond this many rounds, less noise is the better remedy.
const MAX_PRACTICAL_ROUNDS: f64 = 1000.0;

/// Like [`compare_times`], with intervals at [`REPEATED_TEST_LEVEL`]. `None` if a record has no time.
pub(super) fn compare_provisional_times(
    baseline: &Record,
    candidate: &Record,
    threshold: f64,
) -> Option<Significance> {
    let [baseline, candidate] = [widen_interval(baseline)?, widen_interval(candidate)?];
    Some(compare_times(&baseline, &candidate, threshold).significance)
}

fn widen_interval(record: &Record) -> Option<Time> {
    let time = record.time_ns?;
    if record.rounds_ns.len() < 2 || time.median == 0.0 {
        return Some(time);
    }
    let get_critical_value =
        |level| stats::compute_critical_value(record.rounds_ns.len() as f64 - 1.0, level);
    let exponent =
        get_critical_value(REPEATED_TEST_LEVEL) / get_critical_value(stats::SIGNIFICANCE_LEVEL);
    let widen_bound = |bound: f64| time.median * (bound / time.median).powf(exponent);
    Some(Time { low: widen_bound(time.low), high: widen_bound(time.high), ..time })
}

/// Formats the verdict of an inconclusive comparison at `threshold`, such as
/// `inconclusive (rerun with --rounds 40 to decide it)`.
pub fn format_inconclusive(baseline: &Record, candidate: &Record, threshold: f64) -> String {
    format!("inconclusive ({})", format_rerun_advice([(baseline, candidate)], threshold))
}

/// Names the flag that would decide all `pairs` of records at `threshold`, such as
/// `rerun with --rounds 40 to decide it`. The round count assumes that the noise stays the same.
pub fn format_rerun_advice<'a>(
    pairs: impl IntoIterator<Item = (&'a Record, &'a Record)>,
    threshold: f64,
) -> String {
    let round_counts = pairs.into_iter().filter_map(|(a, b)| estimate_round_count(a, b, threshold));
    let round_count = round_to_digits(round_counts.fold(10.0, f64::max), 2);
    if round_count <= MAX_PRACTICAL_ROUNDS {
        format!("rerun with --rounds {round_count} to decide it")
    } else if round_count <= f64::from(MAX_ROUNDS) {
        format!("rerun with --rounds {round_count} or on an idle machine to decide it")
    } else {
        format!("rerun with --rounds {MAX_ROUNDS} on an idle machine to decide it")
    }
}

fn estimate_round_count(baseline: &Record, candidate: &Record, threshold: f64) -> Option<f64> {
    let log_ratio = (baseline.median_ns()? / candidate.median_ns()?).ln().abs();
    let log_threshold = threshold.ln_1p();
    // The interval must exclude 1, or else fit inside the threshold. A ratio just below the
    // threshold would need unbounded rounds, but it is unlikely to be measured again.
    let target_half_width = if log_ratio > log_threshold {
        log_ratio
    } else {
        (log_threshold - log_ratio).max(log_threshold / 2.0)
    };
    let spread = estimate_round_spread(baseline)?.hypot(estimate_round_spread(candidate)?);
    let measured_count = baseline.rounds_ns.len().max(candidate.rounds_ns.len()) as f64;
    // `max` discards the NaN of a time of 0.
    Some((ROUND_COUNT_MARGIN * (spread / target_half_width).powi(2).max(measured_count)).ceil())
}

/// Returns `s` such that many rounds `n` give an interval of logarithmic half-width `s / sqrt(n)`.
fn estimate_round_spread(record: &Record) -> Option<f64> {
    const NORMAL_CRITICAL_VALUE: f64 = 1.96;
    let time = record.time_ns?;
    let round_count = record.rounds_ns.len().max(1) as f64;
    let critical_value =
        stats::compute_critical_value(round_count - 1.0, stats::SIGNIFICANCE_LEVEL);
    let standard_error = (time.high / time.median).ln() / critical_value;
    Some(NORMAL_CRITICAL_VALUE * standard_error * round_count.sqrt())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::measure::DEFAULT_THRESHOLD;

    /// Adds `round_count` rounds to `record`, with a standard deviation of 10% around `median_ns`.
    fn add_rounds(
        record: &mut Record,
        median_ns: f64,
        round_count: usize,
        rng: &mut fastrand::Rng,
    ) {
        let mut draw_noise = || (0..3).map(|_| rng.f64() - 0.5).sum::<f64>() * 0.2;
        record.rounds_ns.extend((0..round_count).map(|_| median_ns * draw_noise().exp()));
        record.time_ns = Time::from_samples(&record.rounds_ns);
    }

    fn compare_records([baseline, candidate]: &[Record; 2]) -> Significance {
        let [baseline, candidate] = [baseline, candidate].map(|record| record.time_ns.unwrap());
        compare_times(&baseline, &candidate, DEFAULT_THRESHOLD).significance
    }

    /// Counts the false verdicts in 200 comparisons of equal cases that stop when `is_decided`.
    fn count_false_verdicts(is_decided: impl Fn(&[Record; 2]) -> bool) -> usize {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut has_false_verdict = || {
            let mut pair = [Record::default(), Record::default()];
            for round_count in [7].into_iter().chain([1; 25]) {
                pair.iter_mut().for_each(|record| add_rounds(record, 100.0, round_count, &mut rng));
                if is_decided(&pair) {
                    break;
                }
            }
            matches!(compare_records(&pair), Significance::Faster | Significance::Slower)
        };
        (0..200).filter(|_| has_false_verdict()).count()
    }

    #[test]
    fn repeated_testing_keeps_false_verdicts_at_the_nominal_rate() {
        let corrected_count = count_false_verdicts(|[baseline, candidate]| {
            compare_provisional_times(baseline, candidate, DEFAULT_THRESHOLD)
                != Some(Significance::Inconclusive)
        });
        let uncorrected_count =
            count_false_verdicts(|pair| compare_records(pair) != Significance::Inconclusive);
        assert!(
            corrected_count <= 12 && uncorrected_count >= 20,
            "{corrected_count} and {uncorrected_count} of 200"
        );
    }

    #[test]
    fn advised_round_count_decides_most_inconclusive_comparisons() {
        let mut rng = fastrand::Rng::with_seed(2);
        let mut measure_pair = |round_count| {
            [100.0, 108.0].map(|median_ns| {
                let mut record = Record::default();
                add_rounds(&mut record, median_ns, round_count, &mut rng);
                record
            })
        };
        let mut reruns = Vec::new();
        while reruns.len() < 40 {
            let pair = measure_pair(7);
            if compare_records(&pair) == Significance::Inconclusive {
                let text = format_inconclusive(&pair[0], &pair[1], DEFAULT_THRESHOLD);
                let round_count = text.split(' ').find_map(|word| word.parse().ok()).unwrap();
                reruns.push(compare_records(&measure_pair(round_count)));
            }
        }
        let decided_count = reruns.iter().filter(|&&rerun| rerun == Significance::Slower).count();
        assert!(decided_count >= 28, "{decided_count} of 40");
    }
}
