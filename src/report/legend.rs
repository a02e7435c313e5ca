//! The lines under a table that explain its marks and columns.

use itertools::Itertools;

use super::label::{self, OVERSUBSCRIBED_MARK};
use super::pairwise::format_tie_margin;
use super::ranking::Ranking;
use super::sheet::CellStyle;
use crate::measure::{DEFAULT_THRESHOLD, Significance, format_rerun_advice, units};

/// Explains the marks of the time cells and method names of `ranking`, and names the devices.
pub(super) fn explain_marks(ranking: &Ranking) -> Vec<String> {
    let has_style = |style| ranking.iter_entries().any(|(_, entry)| entry.style == style);
    let undecided = ranking.problems.iter().flat_map(|problem| {
        let alternatives = problem.filter_entries(Significance::Inconclusive);
        alternatives.map(|alternative| (problem.entries[0].record, alternative.record))
    });
    let marks = [
        has_style(CellStyle::Best).then(|| "* best: every other method is slower".to_owned()),
        has_style(CellStyle::Tied)
            .then(|| format!("= tied with the best, {}", format_tie_margin())),
        has_style(CellStyle::Inconclusive).then(|| {
            let advice = format_rerun_advice(undecided, DEFAULT_THRESHOLD);
            format!("~ inconclusive against the best (not a tie): {advice}")
        }),
        (ranking.iter_entries().any(|(_, entry)| entry.is_unverified()))
            .then(|| "? unverified: the result was not checked".to_owned()),
        explain_oversubscription(ranking),
    ];
    marks.into_iter().flatten().chain(ranking.list_sources()).collect()
}

pub(super) fn explain_oversubscription(ranking: &Ranking) -> Option<String> {
    (ranking.iter_entries().any(|(_, entry)| label::is_oversubscribed(entry.record)))
        .then(|| format!("{OVERSUBSCRIBED_MARK} more threads than cores"))
}

/// Defines the floor, if `ranking` has one. For a single problem, also gives its time.
pub(super) fn explain_floor(ranking: &Ranking) -> Option<String> {
    let first = ranking.problems.iter().find(|problem| problem.iter_floors().next().is_some())?;
    let floors = first.iter_floors();
    let floors =
        floors.map(|floor| format!("{} = {}", floor.format_name(), units::time(floor.time_ns)));
    let name = match ranking.problems.len() {
        1 => floors.collect_vec().join(", "),
        _ => ranking.format_floor_name(),
    };
    Some(format!("{name}: a plain pass over the same bytes, shared by all methods"))
}

/// Names the baselines that the column `speedup` refers to, if `ranking` has any.
pub(super) fn explain_speedup(ranking: &Ranking) -> Option<String> {
    let pairs = ranking.iter_entries().filter_map(|(problem, entry)| {
        let baseline = problem.get_baseline(entry).filter(|_| entry.ratio.is_some())?;
        (!entry.is_baseline).then_some((&baseline.method, &entry.method))
    });
    let groups = super::group_by_key(pairs.unique(), |&(baseline, _)| baseline);
    let format_group = |pairs: &Vec<(&String, &String)>| match groups.len() {
        1 => pairs[0].0.clone(),
        _ => format!("{} (for {})", pairs[0].0, pairs.iter().map(|pair| pair.1).join(", ")),
    };
    let baselines = groups.iter().map(format_group).join("; ");
    (!groups.is_empty()).then(|| format!("speedup: relative to {baselines}"))
}
