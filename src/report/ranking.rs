//! Groups records by benchmark and problem.

use std::collections::HashMap;
use std::hash::Hash;

use itertools::Itertools;
use serde_json::Value;

use super::label::{self, Labels};
use super::problem::{Entry, Problem};
use super::schema::{Presentation, Schema};
use crate::measure::{Record, Significance, Time, units};

/// The quantity that methods are ranked by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Metric {
    /// The least time
    #[default]
    #[value(alias = "latency", alias = "time_ms")]
    Time,
    /// The most floating-point operations a second
    #[value(alias = "flops")]
    Tflops,
    /// The most bytes a second
    #[value(alias = "bandwidth_gb_s")]
    Bandwidth,
}

impl Metric {
    /// Returns a cost, where lower is better. A rate has the relative interval of its time.
    pub(super) fn get_cost(self, record: &Record) -> Option<Time> {
        let mut time = record.time_ns?;
        let figure = |name| record.figures.number(name);
        let rate = match self {
            Self::Time => return Some(time),
            Self::Tflops => {
                figure("tflop_per_s").map(|rate| rate * 1e3).or(figure("gflop_per_s"))?
            }
            Self::Bandwidth => figure("gb_per_s")?,
        };
        let scale = 1.0 / (rate * time.median);
        (time.low, time.median, time.high) = (time.low * scale, 1.0 / rate, time.high * scale);
        (scale.is_finite() && scale > 0.0).then_some(time)
    }

    /// Formats a result of [`get_cost`](Self::get_cost) as the time or rate that it came from.
    pub(super) fn format_cost(self, cost: &Time) -> String {
        match self {
            Self::Time => units::format_measured_time(cost),
            Self::Tflops => format!("{} TFLOP/s", units::format_number(1e-3 / cost.median)),
            Self::Bandwidth => format!("{} GB/s", units::format_number(1.0 / cost.median)),
        }
    }
}

/// The records of one bench, by problem.
pub(super) struct Ranking<'a> {
    pub schema: &'static Schema,
    pub presentation: &'static Presentation,
    pub metric: Metric,
    pub bench_title: &'a str,
    /// `bench_title`, and the parameters that all records share.
    pub title: String,
    /// In the order of the records.
    pub problems: Vec<Problem<'a>>,
    /// In the order of the records.
    pub methods: Vec<String>,
}

impl<'a> Ranking<'a> {
    pub fn iter_entries(&self) -> impl Iterator<Item = (&Problem<'a>, &Entry<'a>)> {
        self.problems
            .iter()
            .flat_map(|problem| problem.entries.iter().map(move |entry| (problem, entry)))
    }

    /// Formats a label that identifies `entry` in this ranking. It is never empty.
    pub fn format_case(&self, problem: &Problem, entry: &Entry) -> String {
        match (problem.label.as_str(), entry.method.as_str()) {
            ("", "") => self.format_method(entry),
            (label, "") | ("", label) => label.to_owned(),
            (problem, method) => format!("{problem} · {method}"),
        }
    }

    /// Formats the method of `entry`, even if it is the only one.
    pub fn format_method(&self, entry: &Entry) -> String {
        let keys = &["variant", "kernel", "backend"];
        let name = || label::format_parameters(entry.record, keys, self.schema).next();
        let method = Some(entry.method.clone()).filter(|method| !method.is_empty());
        method.or_else(name).unwrap_or_else(|| entry.record.id.clone())
    }

    /// Formats the name of the floor, with its kind if all problems agree on it.
    pub fn format_floor_name(&self) -> String {
        let kinds = self.iter_entries().filter_map(|(_, entry)| entry.floor?.kind);
        { kinds }.all_equal_value().ok().into_iter().chain(["floor"]).join(" ")
    }

    /// Returns the peak memory of `record` in bytes, if this benchmark shows it.
    pub fn get_peak_memory(&self, record: &Record) -> Option<f64> {
        self.presentation.shows_peak_memory.then(|| record.figures.number("peak_memory_bytes"))?
    }

    /// Lists the devices, and whether programs timed themselves.
    pub fn list_sources(&self) -> Vec<String> {
        let figures = || self.iter_entries().map(|(_, entry)| &entry.record.figures);
        let is_self_reported =
            figures().any(|figures| figures.get("self_reported") == Some(&Value::Bool(true)));
        let timing = "Figures are self-reported: each program timed itself.".to_owned();
        let devices = figures().filter_map(|figures| figures.text("device_name")).unique();
        let devices = devices.map(|name| format!("Device: {name}"));
        is_self_reported.then_some(timing).into_iter().chain(devices).collect()
    }
}

/// Returns one ranking per benchmark.
pub(super) fn rank_records<'a>(
    records: &'a [Record],
    schema: &'static Schema,
    metric: Metric,
) -> Vec<Ranking<'a>> {
    let benches = group_by_key(records, |&record| &record.bench);
    let mut problem_count = 0;
    let rankings = benches.iter().map(|records| {
        let ranking = rank_bench(records, schema, metric, problem_count);
        problem_count += ranking.problems.len();
        ranking
    });
    rankings.collect()
}

fn rank_bench<'a>(
    records: &[&'a Record],
    schema: &'static Schema,
    metric: Metric,
    first_problem_index: usize,
) -> Ranking<'a> {
    let labels = Labels::new(records, schema);
    let presentation = schema.get_presentation(&records[0].bench);
    let entries = records.iter().map(|&record| Entry::new(record, labels.format_method(record)));
    let mut entries = entries.collect_vec();
    disambiguate_methods(&mut entries);
    let methods = entries.iter().map(|entry| &entry.method).unique().cloned().collect();

    let mut problems = Vec::new();
    let mut add_problem = |label, entries| {
        let index = first_problem_index + problems.len();
        problems.push(Problem::new(index, label, entries, metric, presentation));
    };
    for entries in
        group_by_key(entries, |entry| (entry.record.case.get_problem_params(), entry.record.cache))
    {
        let record = entries[0].record;
        // Cases with equal parameters, such as those of a `Suite`, are labelled by id.
        if record.case.0.is_empty() || !entries.iter().map(|entry| &entry.method).all_unique() {
            entries.into_iter().for_each(|entry| add_problem(entry.record.id.clone(), vec![entry]));
        } else {
            add_problem(labels.format_problem(record), entries);
        }
    }
    let bench_title = labels.get_bench_title();
    let mut title = labels.format_title();
    // The title describes a single problem, unless a row would then have no label.
    if let [problem] = &mut problems[..]
        && problem.entries.len() > 1
        && !problem.label.is_empty()
    {
        let shared = title[bench_title.len()..].replacen(':', ",", 1);
        title = format!("{bench_title}: {}{shared}", std::mem::take(&mut problem.label));
    }
    Ranking { schema, presentation, metric, bench_title, title, problems, methods }
}

/// Appends the variant to each label that several variants share, as rounded sizes can.
fn disambiguate_methods(entries: &mut [Entry]) {
    let variants = entries.iter().filter_map(|entry| Some((&entry.method, entry.get_variant()?)));
    let shared = variants.unique().map(|(label, _)| label).duplicates().cloned().collect_vec();
    for entry in entries.iter_mut().filter(|entry| shared.contains(&entry.method)) {
        entry.method += &format!(" ({})", entry.get_variant().unwrap_or_default());
    }
}

/// The figures that [`select_best_records`] adds.
pub(super) const BEST_RECORD_FIGURES: [&str; 3] =
    ["tied_with", "inconclusive_with", "runner_up_ratio"];

/// Returns the best record of each problem, with the added figures `tied_with` and
/// `inconclusive_with` (lists of ids) and `runner_up_ratio`.
pub(super) fn select_best_records(rankings: &[Ranking]) -> Vec<Record> {
    let annotate_best = |problem: &Problem| {
        let mut record = problem.get_best_entry()?.record.clone();
        let list_ids = |significance| {
            problem.filter_entries(significance).map(|entry| entry.record.id.as_str()).collect()
        };
        let values: [Value; _] = [
            list_ids(Significance::Same),
            list_ids(Significance::Inconclusive),
            problem.get_runner_up_ratio().into(),
        ];
        record.figures.0.extend(BEST_RECORD_FIGURES.map(String::from).into_iter().zip(values));
        Some(record)
    };
    rankings.iter().flat_map(|ranking| &ranking.problems).filter_map(annotate_best).collect()
}

/// Groups the `items` that have equal keys, in order of first appearance.
pub(crate) fn group_by_key<T, K: Hash + Eq>(
    items: impl IntoIterator<Item = T>,
    get_key: impl Fn(&T) -> K,
) -> Vec<Vec<T>> {
    let mut group_indices = HashMap::new();
    let mut groups = Vec::<Vec<T>>::new();
    for item in items {
        let group_index = *group_indices.entry(get_key(&item)).or_insert(groups.len());
        groups.resize_with(groups.len().max(group_index + 1), Vec::new);
        groups[group_index].push(item);
    }
    groups
}
