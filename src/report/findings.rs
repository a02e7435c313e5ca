//! The sentences that open a report.

use itertools::Itertools;

use super::label::{format_count, format_ratio};
use super::legend;
use super::pairwise::compare_methods;
use super::problem::Problem;
use super::ranking::{Ranking, group_by_key};
use super::schema::JobVerdict;
use super::sheet::{Cell, Sheet};
use crate::measure::{Record, Status, units};

/// With more jobs than this, the verdicts of a benchmark are in a table instead of the findings.
const MAX_VERDICT_FINDINGS: usize = 4;
/// Starts a line of code in a finding.
pub(super) const CODE_INDENT: &str = "    ";

/// The findings about one subject.
pub(super) struct Section {
    pub heading: String,
    pub findings: Vec<Finding>,
}

pub(super) struct Finding {
    /// One or more lines.
    pub text: String,
    /// What a plot must show to support it.
    pub topic: Option<Topic>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Topic {
    /// The comparison with a base run.
    Changes,
    /// The problem with this [`Problem::index`].
    Problem(usize),
}

impl Finding {
    pub fn for_problem(text: String, problem: &Problem) -> Self {
        Self { text, topic: Some(Topic::Problem(problem.index)) }
    }

    /// Iterates over the lines that are not blank.
    pub fn iter_lines(&self) -> impl Iterator<Item = &str> {
        self.text.lines().filter(|line| !line.trim().is_empty())
    }
}

/// Returns the verdicts of each benchmark, or else what its ranking shows.
pub(super) fn summarize_rankings(rankings: &[Ranking]) -> Vec<Section> {
    rankings.iter().flat_map(summarize_ranking).collect()
}

fn summarize_ranking(ranking: &Ranking) -> Vec<Section> {
    let verdicts = iter_verdicts(ranking).take(MAX_VERDICT_FINDINGS + 1).collect_vec();
    if (1..=MAX_VERDICT_FINDINGS).contains(&verdicts.len()) {
        let create_section = |(problem, JobVerdict { job_name, text })| Section {
            heading: format!("{}: {job_name}", ranking.bench_title),
            findings: vec![Finding::for_problem(text, problem)],
        };
        return verdicts.into_iter().map(create_section).collect();
    }
    let mut findings = compare_methods(ranking);
    if findings.is_empty() {
        let Some(times) = describe_times(ranking) else { return Vec::new() };
        findings.push(times);
    }
    findings.extend(describe_floor(ranking));

    let is_unverified = ranking.iter_entries().any(|(_, entry)| entry.is_unverified());
    let caveats = is_unverified.then(|| "Some results were not checked.".to_owned());
    let caveats = caveats.into_iter().chain(legend::explain_oversubscription(ranking));
    findings
        .extend(caveats.chain(ranking.list_sources()).map(|text| Finding { text, topic: None }));
    vec![Section { heading: ranking.title.clone(), findings }]
}

/// Iterates over the verdicts on the jobs, whose records differ only in the parameter `variant`.
fn iter_verdicts<'r, 'a>(
    ranking: &'r Ranking<'a>,
) -> impl Iterator<Item = (&'r Problem<'a>, JobVerdict)> {
    ranking.problems.iter().flat_map(move |problem| {
        let entries = problem.entries.iter().filter(|entry| entry.get_variant().is_some());
        group_by_key(entries, |entry| entry.get_settings()).into_iter().filter_map(move |job| {
            let records = job.iter().map(|entry| entry.record).collect_vec();
            Some((problem, (ranking.presentation.build_verdict)(&records)?))
        })
    })
}

/// Lists the verdicts of `ranking` if there are too many for its findings.
pub(super) fn build_verdict_sheet(ranking: &Ranking) -> Sheet {
    let verdicts = iter_verdicts(ranking).collect_vec();
    let is_listed = verdicts.len() > MAX_VERDICT_FINDINGS;
    let rows = verdicts
        .into_iter()
        .filter(|_| is_listed)
        .map(|(_, verdict)| vec![Cell::from(verdict.job_name), verdict.text.trim_end().into()]);
    Sheet::new(format!("{}: verdicts", ranking.bench_title), ["job", "verdict"], 2, rows)
}

/// States the range of the times, for a benchmark that has no methods to compare.
fn describe_times(ranking: &Ranking) -> Option<Finding> {
    let timed = ranking.iter_entries().filter(|(_, entry)| !entry.is_floor());
    let timed = timed.filter_map(|(problem, entry)| Some((problem, entry, entry.record.time_ns?)));
    let (first, last) = timed.minmax_by(|a, b| a.2.median.total_cmp(&b.2.median)).into_option()?;
    let [shortest, longest] = [first, last].map(|(problem, entry, time)| {
        let label = ranking.format_case(problem, entry);
        format!("{} ({label})", units::format_measured_time(&time))
    });
    let text = if shortest == longest {
        format!("The time is {shortest}.")
    } else {
        format!("Times range from {shortest} to {longest}.")
    };
    Some(Finding::for_problem(text, last.0))
}

/// States how far the lowest time of each problem is from its floor.
fn describe_floor(ranking: &Ranking) -> Option<Finding> {
    let distances = ranking.problems.iter().filter_map(|problem| {
        let entry = problem.get_best_entry()?;
        let floor = entry.floor?;
        Some((entry.get_floor_ratio()?, floor, problem))
    });
    let distances = distances.sorted_by(|a, b| a.0.total_cmp(&b.0)).collect_vec();
    let (&(low, floor, _), &(high, _, problem)) = distances.first().zip(distances.last())?;
    let name = ranking.format_floor_name();
    let [low, high] = [low, high].map(format_ratio);
    let text = match distances.len() {
        1 => format!("The best time is {low} the {name} of {}.", units::time(floor.time_ns)),
        _ => format!("The best time is {low} to {high} the {name}, depending on the problem."),
    };
    Some(Finding::for_problem(text, problem))
}

/// Counts the `records` that have no time, and says if the findings use only `sample_count`.
pub(super) fn summarize_coverage<'a>(
    records: impl Iterator<Item = &'a Record>,
    sample_count: usize,
) -> Option<Section> {
    let mut counts = records.map(|record| record.status).counts();
    let record_count: usize = counts.values().sum();
    let untimed_count = record_count - counts.remove(&Status::Ok).unwrap_or(0);
    let total = format_count(record_count, "case");
    let counts = counts.iter().map(|(status, count)| (status.to_string(), count)).sorted();
    let counts = counts.map(|(status, count)| format!("{count} {status}")).join(", ");
    let texts = [
        (untimed_count > 0).then(|| {
            format!("No time for {untimed_count} of {total}: {counts}. A table gives the reasons.")
        }),
        (sample_count < record_count).then(|| {
            format!(
                "Findings and plots use evenly spaced problems: {sample_count} of {total}. \
                 The tables use all."
            )
        }),
    ];
    let findings = texts.into_iter().flatten().map(|text| Finding { text, topic: None });
    let findings = findings.collect_vec();
    (!findings.is_empty()).then(|| Section { heading: "Coverage".into(), findings })
}
