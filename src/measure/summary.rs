//! Aggregates a case's rounds into its record.

use std::collections::BTreeMap;

use serde_json::Value;

use super::protocol::{Round, Series};
use super::rounding::round_for_export;
use super::{Description, Fields, Record, Time, stats};

/// Returns the median sample of each round.
pub(super) fn compute_round_times_ns(rounds: &[Round]) -> Vec<f64> {
    rounds.iter().map(|round| stats::compute_median(&round.time.samples)).collect()
}

/// `rounds` must not be empty.
pub(super) fn summarize_rounds(description: &Description, rounds: &[Round]) -> Record {
    let times = compute_round_times_ns(rounds);
    let primary_series: Vec<_> = rounds.iter().map(|round| &round.time).collect();
    let samples: Vec<_> =
        primary_series.iter().flat_map(|series| series.samples.iter().copied()).collect();
    let median = stats::compute_median(&times);
    let time = Time { p99: compute_p99_ns(&primary_series), ..Time::from_rounds(&times, &samples) };

    let mut figures = merge_figures(rounds.iter().map(|round| &round.figures));
    figures.set(
        "system_ns",
        round_for_export(
            primary_series.iter().map(|series| series.system_ns).sum::<f64>()
                / primary_series.len() as f64,
        ),
    );
    figures
        .set("samples", samples.len())
        .set("iterations", rounds.iter().map(|round| round.iterations).sum::<u64>());
    if let Some(bytes) = description.bytes {
        figures.set("bytes", bytes).set("gb_per_s", round_for_export(bytes as f64 / median));
    }
    if let Some(flops) = description.flops {
        figures.set("gflop_per_s", round_for_export(flops / median));
    }
    for (name, series) in group_series_by_name(rounds, |round| &round.clocks) {
        figures.set(name, compute_median_ns(&series));
    }
    let phases = group_series_by_name(rounds, |round| &round.phases);
    let phase_p99s = phases
        .iter()
        .filter_map(|(&name, series)| Some((name.clone(), compute_p99_ns(series)?.into())));
    let phase_p99s: serde_json::Map<_, _> = phase_p99s.collect();
    if !phase_p99s.is_empty() {
        figures.set("phases_p99_ns", phase_p99s);
    }
    let note = figures.0.remove("note").and_then(|note| note.as_str().map(str::to_owned));
    Record {
        time_ns: Some(time),
        page_faults: Some(compute_median_page_faults(&primary_series)),
        phases_ns: phases
            .iter()
            .map(|(&name, series)| (name.clone(), compute_median_ns(series)))
            .collect(),
        phase_page_faults: phases
            .iter()
            .map(|(&name, series)| (name.clone(), compute_median_page_faults(series)))
            .collect(),
        note,
        figures,
        rounds_ns: times.into_iter().map(round_for_export).collect(),
        round_figures: collect_round_figures(rounds),
        ..Record::new(description)
    }
}

/// Returns the per-round figures from which `compare` separates a change from machine drift.
fn collect_round_figures(rounds: &[Round]) -> BTreeMap<String, Vec<Option<f64>>> {
    let collect_series = |get_figure: &dyn Fn(&Round) -> Option<f64>| -> Vec<_> {
        rounds.iter().map(|round| get_figure(round).map(round_for_export)).collect()
    };
    ["probe_ns", "floor_ns", "peak_memory_bytes"]
        .map(|name| (name, collect_series(&|round| round.figures.number(name))))
        .into_iter()
        .chain([("page_faults", collect_series(&|round| Some(round.time.page_faults)))])
        .filter(|(_, series)| series.iter().any(Option::is_some))
        .map(|(name, series)| (name.to_owned(), series))
        .collect()
}

fn group_series_by_name(
    rounds: &[Round],
    get_series_map: fn(&Round) -> &BTreeMap<String, Series>,
) -> BTreeMap<&String, Vec<&Series>> {
    let mut by_name = BTreeMap::<_, Vec<_>>::new();
    for (name, series) in
        rounds.iter().flat_map(get_series_map).filter(|(_, series)| !series.samples.is_empty())
    {
        by_name.entry(name).or_default().push(series);
    }
    by_name
}

fn compute_median_ns(rounds: &[&Series]) -> f64 {
    round_for_export(stats::compute_median(
        &rounds.iter().map(|series| stats::compute_median(&series.samples)).collect::<Vec<_>>(),
    ))
}

fn compute_p99_ns(rounds: &[&Series]) -> Option<f64> {
    let single_call_times: Vec<_> =
        rounds.iter().flat_map(|series| series.singles.iter().copied()).collect();
    (!single_call_times.is_empty())
        .then(|| round_for_export(stats::compute_quantile(&single_call_times, 0.99)))
}

/// Rounds to two decimals, so that one fault in a million iterations is reported as 0.
fn compute_median_page_faults(rounds: &[&Series]) -> f64 {
    (stats::compute_median(&rounds.iter().map(|series| series.page_faults).collect::<Vec<_>>())
        * 100.0)
        .round()
        / 100.0
}

/// The keys of `Record`'s own fields. A figure with one of these names would be a duplicate key.
const RESERVED_KEYS: [&str; 14] = [
    "format",
    "id",
    "bench",
    "case",
    "cache",
    "status",
    "reason",
    "time_ns",
    "page_faults",
    "phases_ns",
    "phase_page_faults",
    "rounds_ns",
    "round_figures",
    "machine",
];

/// Keeps the maximum `error`, the minimum `probe_ns`, the median of other numbers, and the first of
/// any other value.
fn merge_figures<'a>(rounds: impl Iterator<Item = &'a Fields>) -> Fields {
    let mut by_name = BTreeMap::<_, Vec<&Value>>::new();
    for (name, value) in rounds.flat_map(|figures| &figures.0).filter(|(_, value)| !value.is_null())
    {
        by_name.entry(name.as_str()).or_default().push(value);
    }
    let mut merged = Fields::default();
    for (name, mut values) in by_name {
        // The sort is stable, so non-numeric values keep their order.
        values.sort_by(|a, b| {
            a.as_f64().partial_cmp(&b.as_f64()).unwrap_or(std::cmp::Ordering::Equal)
        });
        let selected_index = match name {
            "error" => values.len() - 1,
            "probe_ns" => 0,
            _ if values[0].is_number() => values.len() / 2,
            _ => 0,
        };
        let name = if RESERVED_KEYS.contains(&name) { &format!("reported_{name}") } else { name };
        merged.set(name, values[selected_index].clone());
    }
    merged
}
