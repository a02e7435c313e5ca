//! Findings that compare two methods over the problems that both ran.

use itertools::Itertools;

use super::findings::Finding;
use super::label::{format_count, format_ratio};
use super::problem::{Entry, Problem};
use super::ranking::{Metric, Ranking, group_by_key};
use crate::measure::{
    DEFAULT_THRESHOLD, Significance, Time, TimeComparison, compare_times, format_rerun_advice,
    units,
};

/// The maximum number of method pairs in the findings of one benchmark.
const MAX_PAIRS: usize = 3;

/// The costs of a candidate and of its reference on one problem.
struct Pair<'a> {
    problem: &'a Problem<'a>,
    candidate: &'a Entry<'a>,
    reference: &'a Entry<'a>,
    /// The candidate's, then the reference's.
    costs: [Time; 2],
    metric: Metric,
    comparison: TimeComparison,
}

impl<'a> Pair<'a> {
    fn new(
        problem: &'a Problem,
        candidate: &'a Entry,
        reference: &'a Entry,
        metric: Metric,
    ) -> Option<Self> {
        let costs = [metric.get_cost(candidate.record)?, metric.get_cost(reference.record)?];
        let comparison = compare_times(&costs[1], &costs[0], DEFAULT_THRESHOLD);
        (candidate.method != reference.method).then_some(Self {
            problem,
            candidate,
            reference,
            costs,
            metric,
            comparison,
        })
    }

    /// The higher cost divided by the lower one.
    fn get_factor(&self) -> f64 {
        self.comparison.speedup.max(self.comparison.speedup.recip())
    }

    fn format_costs(&self) -> String {
        self.costs.iter().map(|cost| self.metric.format_cost(cost)).join(" against ")
    }
}

/// Compares the methods that gain the most with their baselines. Without baselines, compares the
/// method that is best most often with its closest alternatives.
pub(super) fn compare_methods(ranking: &Ranking) -> Vec<Finding> {
    let ranked = || ranking.iter_entries().filter(|(_, entry)| entry.ratio.is_some());
    let pair_with_baseline = |(problem, entry)| {
        Pair::new(problem, entry, Problem::get_baseline(problem, entry)?, ranking.metric)
    };
    let mut pairs = ranked().filter_map(pair_with_baseline).collect_vec();
    let has_baseline = !pairs.is_empty();
    if !has_baseline && let Some(leader) = find_leading_method(ranking) {
        pairs.extend(ranked().filter_map(|(problem, entry)| {
            Pair::new(
                problem,
                problem.entries.iter().find(|entry| entry.method == leader)?,
                entry,
                ranking.metric,
            )
        }));
    }
    let groups = group_by_key(pairs, |pair| (&pair.candidate.method, &pair.reference.method));
    let groups = groups.iter().map(|pairs| {
        let log_speedup = pairs.iter().map(|pair| pair.comparison.speedup.ln()).sum::<f64>();
        (log_speedup / pairs.len() as f64 * if has_baseline { -1.0 } else { 1.0 }, pairs)
    });
    let groups = groups.sorted_by(|a, b| a.0.total_cmp(&b.0)).take(MAX_PAIRS);
    let describe_group = |(_, pairs): (f64, &Vec<Pair>)| {
        let Pair { candidate, reference, .. } = pairs[0];
        let role = if has_baseline { " (the baseline)" } else { "" };
        let names = [candidate.method.clone(), format!("{}{role}", reference.method)];
        match &pairs[..] {
            [pair] => describe_pair(ranking, &names, pair),
            _ => describe_pairs(&names, pairs),
        }
    };
    groups.map(describe_group).collect()
}

fn find_leading_method<'a>(ranking: &'a Ranking) -> Option<&'a str> {
    let contested = ranking.problems.iter().filter(|problem| problem.has_multiple_results());
    let win_counts = contested.map(|problem| problem.entries[0].method.as_str()).counts();
    Some(win_counts.into_iter().max_by_key(|&(method, count)| (count, method))?.0)
}

fn describe_pair(ranking: &Ranking, [candidate, reference]: &[String; 2], pair: &Pair) -> Finding {
    let factor = format_ratio(pair.get_factor());
    let costs = pair.format_costs();
    let records = [pair.candidate.record, pair.reference.record];
    let mut text = match pair.comparison.significance {
        Significance::Faster => format!("{candidate} is {factor} as fast as {reference}: {costs}"),
        Significance::Slower => {
            format!("{candidate} takes {factor} as long as {reference}: {costs}")
        }
        Significance::Same => {
            format!("{candidate} ties with {reference}, {}: {costs}", format_tie_margin())
        }
        Significance::Inconclusive => {
            let format_cost = |cost| {
                [pair.metric.format_cost(cost), units::format_relative_interval(cost)].join(" ")
            };
            format!(
                "{candidate} against {reference} is inconclusive: {}; {}",
                pair.costs.iter().map(format_cost).join(" against "),
                format_rerun_advice([(records[1], records[0])], DEFAULT_THRESHOLD)
            )
        }
    };
    if ranking.problems.len() > 1 {
        text = format!("On {}, {text}", pair.problem.format_name());
    }
    if let [Some(bytes), Some(reference_bytes)] =
        records.map(|record| ranking.get_peak_memory(record).map(|peak| units::bytes(peak as u64)))
    {
        text += &format!(". Peak memory: {bytes} against {reference_bytes}");
    }
    Finding::for_problem(text + ".", pair.problem)
}

fn describe_pairs([candidate, reference]: &[String; 2], pairs: &[Pair]) -> Finding {
    let mut clauses = Vec::new();
    let mut example = None;
    for significance in
        [Significance::Faster, Significance::Slower, Significance::Same, Significance::Inconclusive]
    {
        let matching = pairs.iter().filter(|pair| pair.comparison.significance == significance);
        let count = matching.clone().count();
        let Some(extreme) = matching.max_by(|a, b| a.get_factor().total_cmp(&b.get_factor()))
        else {
            continue;
        };
        example.get_or_insert(extreme.problem);
        let extent = format!(
            "by {}{} ({}: {})",
            if count > 1 { "up to " } else { "" },
            format_ratio(extreme.get_factor()),
            extreme.problem.format_name(),
            extreme.format_costs()
        );
        clauses.push(match significance {
            Significance::Faster => format!("faster on {count}, {extent}"),
            Significance::Slower => format!("slower on {count}, {extent}"),
            Significance::Same => format!("tied {} on {count}", format_tie_margin()),
            Significance::Inconclusive => format!("inconclusive on {count}"),
        });
    }
    let problems = format_count(pairs.len(), "problem");
    let text = format!("{candidate} against {reference}, on {problems}: {}.", clauses.join("; "));
    Finding::for_problem(text, example.unwrap_or(pairs[0].problem))
}

pub(super) fn format_tie_margin() -> String {
    format!("within {:.0}%", 100.0 * DEFAULT_THRESHOLD)
}
