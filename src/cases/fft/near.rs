//! The result of `--near`: the padded shapes that measured faster than a requested one.

use itertools::Itertools;
use serde_json::Value;

use super::summary::SCHEMA;
use crate::cases::schema::TensorLayout;
use crate::measure::{
    DEFAULT_THRESHOLD, Record, RoundPlan, Significance, Time, compare_times, format_rerun_advice,
    units,
};
use crate::report::{Cell, Labels, Sheet, format_ratio, group_by_key, render_sheets};

/// The maximum number of faster shapes listed per requested shape and method.
const MAX_LISTED_SHAPES: usize = 3;
const PADDING_WARNING: &str = "Padding changes the transform: its bins fall at other frequencies, and the padded copy is not timed. \
It suits convolution, and work that is free to choose its size.";

struct TimedShape<'a> {
    record: &'a Record,
    shape: Vec<usize>,
    time: Time,
}

/// The outcome of testing the padded shapes against a requested one.
struct Search<'a> {
    /// In ascending order of time, each with the fraction of elements that it adds.
    faster: Vec<(&'a TimedShape<'a>, f64)>,
    inconclusive: Vec<&'a Record>,
}

fn collect_timed_shapes(records: &[Record]) -> Vec<TimedShape<'_>> {
    let results = records.iter().filter_map(|record| {
        Some(TimedShape {
            record,
            shape: TensorLayout::from_record(record)?.shape,
            time: record.time_ns?,
        })
    });
    results.collect()
}

/// Requires the verdicts that [`format_near_sizes`] prints, for `records` that differ only in their
/// shape and method.
pub(crate) fn plan_near_rounds(
    records: &[Record],
    requested_shapes: &[Vec<usize>],
    max_padding: f64,
    plan: &mut RoundPlan,
) {
    let results = collect_timed_shapes(records);
    for shape in requested_shapes {
        let nearby = results.iter().filter(|result| is_within_padding(shape, result, max_padding));
        plan.require_ranking(nearby.clone().map(|result| result.record));
        for method in group_by_key(nearby, |&result| remove_shape(&result.record.case.0)) {
            let Some(origin) = method.iter().find(|result| result.shape == *shape) else {
                continue;
            };
            for padded in method.iter().filter(|result| result.shape != *shape) {
                plan.require_verdict(origin.record, padded.record, DEFAULT_THRESHOLD);
            }
        }
    }
}

/// Returns whether `result` has the shape `origin`, or that with at most `max_padding`.
fn is_within_padding(origin: &[usize], result: &TimedShape, max_padding: f64) -> bool {
    result.shape == origin || compute_growth(origin, &result.shape, max_padding).is_some()
}

/// For each record that has one of the `requested_shapes`, lists the significantly faster shapes
/// whose dimensions are longer by at most the fraction `max_padding`.
pub(crate) fn format_near_sizes(
    records: &[Record],
    requested_shapes: &[Vec<usize>],
    max_padding: f64,
) -> String {
    let results = collect_timed_shapes(records);
    if results.is_empty() {
        return PADDING_WARNING.into();
    }
    let labels = Labels::new(&results.iter().map(|result| result.record).collect_vec(), &SCHEMA);
    let is_requested = |result: &&&TimedShape| requested_shapes.contains(&result.shape);

    let mut rows = Vec::new();
    let mut inconclusive_pairs = Vec::new();
    for group in group_by_key(&results, |&result| remove_shape(&result.record.case.0)) {
        for origin in group.iter().filter(is_requested) {
            let search = search_padded(origin, &group, max_padding);
            rows.extend(build_rows(origin, &search, &labels));
            if search.faster.is_empty() {
                inconclusive_pairs
                    .extend(search.inconclusive.iter().map(|&padded| (origin.record, padded)));
            }
        }
    }
    let mut notes = Vec::new();
    if !inconclusive_pairs.is_empty() {
        let advice = format_rerun_advice(inconclusive_pairs, DEFAULT_THRESHOLD);
        notes.push(format!("inconclusive: {advice}."));
    }
    let by_time = results.iter().sorted_by(|a, b| a.time.median.total_cmp(&b.time.median));
    for group in
        group_by_key(by_time, |&result| remove_shape(result.record.case.get_problem_params()))
    {
        for origin in group.iter().filter(is_requested).unique_by(|&&result| &result.shape) {
            notes.push(format_fastest(origin, &group, max_padding, &labels));
        }
    }
    notes.push(PADDING_WARNING.into());
    let header = ["given", "method", "time", "faster size", "elements", "its time", "speedup"];
    let title = format!("Faster sizes within {}%", units::format_number(max_padding * 100.0));
    render_sheets(&[Sheet::new(title, header, 2, rows).with_notes(notes)])
}

fn search_padded<'a>(
    origin: &TimedShape,
    candidates: &[&'a TimedShape<'a>],
    max_padding: f64,
) -> Search<'a> {
    let mut search = Search { faster: Vec::new(), inconclusive: Vec::new() };
    for &candidate in candidates {
        let Some(growth) = compute_growth(&origin.shape, &candidate.shape, max_padding) else {
            continue;
        };
        match compare_times(&origin.time, &candidate.time, DEFAULT_THRESHOLD).significance {
            Significance::Faster => search.faster.push((candidate, growth)),
            Significance::Inconclusive => search.inconclusive.push(candidate.record),
            Significance::Same | Significance::Slower => {}
        }
    }
    search.faster.sort_by(|a, b| a.0.time.median.total_cmp(&b.0.time.median));
    search
}

fn build_rows(origin: &TimedShape, search: &Search, labels: &Labels) -> Vec<Vec<Cell>> {
    let row_labels = [
        labels.format_problem(origin.record),
        labels.format_method(origin.record),
        units::format_measured_time(&origin.time),
    ];
    let figures = search.faster.iter().take(MAX_LISTED_SHAPES).map(|(padded, growth)| {
        [
            padded.shape.iter().join("x"),
            format!("+{:.1}%", growth * 100.0),
            units::format_measured_time(&padded.time),
            format_ratio(origin.time.median / padded.time.median),
        ]
    });
    let placeholder = if search.inconclusive.is_empty() { "none" } else { "inconclusive" };
    let figures = figures.pad_using(1, |_| [placeholder, "", "", ""].map(String::from));
    figures
        .map(|figures| row_labels.iter().cloned().chain(figures).map(Cell::from).collect())
        .collect()
}

/// Names the fastest shape and method among `candidates`, which are in ascending order of time.
fn format_fastest(
    origin: &TimedShape,
    candidates: &[&TimedShape],
    max_padding: f64,
    labels: &Labels,
) -> String {
    let nearby =
        candidates.iter().filter(|result| is_within_padding(&origin.shape, result, max_padding));
    let nearby = nearby.copied().collect_vec();
    let (fastest, others) = nearby.split_first().expect("`origin` is a candidate");
    let filter_others = |significance| {
        let has_significance = |other: &&TimedShape| {
            compare_times(&fastest.time, &other.time, DEFAULT_THRESHOLD).significance
                == significance
        };
        others.iter().copied().filter(has_significance).collect_vec()
    };
    let format_name = |result: &TimedShape| {
        let parts = [result.shape.iter().join("x"), labels.format_method(result.record)];
        parts.iter().filter(|part| !part.is_empty()).join(" on ")
    };
    let format_names = |results: &[&TimedShape]| {
        let unlisted_count = results.len().saturating_sub(MAX_LISTED_SHAPES);
        let names = results.iter().take(MAX_LISTED_SHAPES).map(|result| format_name(result));
        names.chain((unlisted_count > 0).then(|| format!("{unlisted_count} more"))).join(", ")
    };
    let [name, time] = [format_name(fastest), units::format_measured_time(&fastest.time)];
    let [tied, inconclusive] = [Significance::Same, Significance::Inconclusive].map(filter_others);
    let mut verdict = if inconclusive.is_empty() {
        format!("{name}, {time}.")
    } else {
        let pairs = inconclusive.iter().map(|other| (fastest.record, other.record));
        let advice = format_rerun_advice(pairs, DEFAULT_THRESHOLD);
        format!(
            "inconclusive between {name} ({time}) and {}; {advice}.",
            format_names(&inconclusive)
        )
    };
    if !tied.is_empty() {
        verdict +=
            &format!(" Within {:.0}% of it: {}.", DEFAULT_THRESHOLD * 100.0, format_names(&tied));
    }
    format!("Fastest for {}: {verdict}", labels.format_problem(origin.record))
}

fn remove_shape<'a>(
    parameters: impl IntoIterator<Item = (&'a String, &'a Value)>,
) -> Vec<(&'a String, &'a Value)> {
    parameters.into_iter().filter(|(key, _)| *key != "shape").collect()
}

/// Returns the fraction of elements that `padded` adds, if it is `origin` with some padding and
/// with at most `max_padding` on each axis.
fn compute_growth(origin: &[usize], padded: &[usize], max_padding: f64) -> Option<f64> {
    let ratios =
        origin.iter().zip(padded).map(|(&len, &padded_len)| padded_len as f64 / len as f64);
    let is_near = origin.len() == padded.len()
        && origin != padded
        && ratios.clone().all(|ratio| (1.0..=1.0 + max_padding + 1e-12).contains(&ratio));
    is_near.then(|| ratios.product::<f64>() - 1.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::measure::Description;

    /// Each result is a length, a median and a back end. The requested length is 401.
    fn format_results(results: &[(u32, f64, &str)]) -> String {
        let create_record = |&(len, median, backend): &(u32, f64, &str)| Record {
            time_ns: Some(Time {
                median,
                low: median - 10.0,
                high: median + 10.0,
                ..Time::default()
            }),
            ..Record::new(
                &Description::new("fft", "").with("shape", [len]).with("backend", backend),
            )
        };
        format_near_sizes(&results.iter().map(create_record).collect_vec(), &[vec![401]], 0.05)
    }

    fn get_rows(text: &str) -> Vec<String> {
        let rows = text.lines().filter(|line| line.starts_with("401"));
        rows.map(|line| line.split_whitespace().join(" ")).collect()
    }

    #[test]
    fn only_significantly_faster_shapes_within_padding_limit_are_listed() {
        let text = format_results(&[
            (401, 800.0, "a"),
            (405, 790.0, "a"),
            (420, 400.0, "a"),
            (432, 100.0, "a"),
            (400, 100.0, "a"),
            (416, 100.0, "b"),
        ]);
        assert_eq!(get_rows(&text), ["401 a 800 ns 420 +4.7% 400 ns 2.00×"]);
        assert!(text.contains("Fastest for 401: 416 on b, 100 ns."), "{text}");
    }

    #[test]
    fn inconclusive_padding_is_not_reported_as_no_gain() {
        for (median, expected) in [(95.0, "inconclusive"), (200.0, "none")] {
            let text = format_results(&[(401, 100.0, "a"), (405, median, "a")]);
            assert_eq!(get_rows(&text), [format!("401 100 ns {expected}")]);
            assert_eq!(text.contains("rerun with --rounds"), expected == "inconclusive", "{text}");
        }
    }

    #[test]
    fn lowest_time_is_not_called_fastest_without_a_verdict_against_the_others() {
        let text = format_results(&[(401, 800.0, "a"), (405, 400.0, "a"), (420, 405.0, "a")]);
        let text = text.split_whitespace().join(" ");
        let expected = "Fastest for 401: inconclusive between 405 (400 ns) and 420; rerun with";
        assert!(text.contains(expected), "{text}");
    }
}
