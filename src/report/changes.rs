//! The changes since a base run, as a finding and as a sheet.

use std::collections::HashMap;

use itertools::Itertools;

use super::findings::{Finding, Section, Topic};
use super::label::{format_count, format_ratio};
use super::ranking::Ranking;
use super::sheet::{Cell, CellStyle, Sheet};
use super::{Change, Comparison, Correction, Verdict};
use crate::measure::units;

pub(super) const TITLE: &str = "Changes since the base";

/// Iterates over the changes by descending severity, each with the label of its case. The label is
/// the id unless exactly one case of `rankings` has that id.
pub(super) fn iter_labelled_changes<'a>(
    comparison: &'a Comparison,
    rankings: &[Ranking],
) -> impl Iterator<Item = (String, &'a Change)> {
    let mut labels = HashMap::new();
    for ranking in rankings {
        for (problem, entry) in ranking.iter_entries() {
            let mut label = ranking.format_case(problem, entry);
            if rankings.len() > 1 {
                label = format!("{}: {label}", ranking.bench_title);
            }
            let slot = labels.entry(entry.record.id.clone());
            slot.and_modify(|label| *label = None).or_insert(Some(label));
        }
    }
    let changes = Verdict::BY_SEVERITY
        .into_iter()
        .flat_map(|verdict| comparison.rows.iter().filter(move |change| change.verdict == verdict));
    changes.map(move |change| {
        (labels.get(&change.id).cloned().flatten().unwrap_or_else(|| change.id.clone()), change)
    })
}

/// Counts the verdicts, and names the largest slowdown.
pub(super) fn summarize_changes(comparison: &Comparison, rankings: &[Ranking]) -> Section {
    let counts = Verdict::BY_SEVERITY.into_iter().filter_map(|verdict| {
        let count = comparison.rows.iter().filter(|change| change.verdict == verdict).count();
        (count > 0).then(|| format!("{count} {verdict}"))
    });
    let mut text = format!(
        "Of {}, {}: {}.",
        format_count(comparison.rows.len(), "case"),
        format_threshold(comparison),
        counts.collect_vec().join(", ")
    );
    let slower = iter_labelled_changes(comparison, rankings)
        .filter(|(_, change)| change.verdict == Verdict::Slower)
        .filter_map(|(label, change)| Some((change.ratio?, label, &change.reason)));
    if let Some((ratio, label, reason)) = slower.max_by(|a, b| a.0.total_cmp(&b.0)) {
        let reason = reason.as_ref().map(|reason| format!(" ({reason})")).unwrap_or_default();
        text += &format!(" The worst is {label}, at {} its old time{reason}.", format_ratio(ratio));
    }
    Section { heading: TITLE.into(), findings: vec![Finding { text, topic: Some(Topic::Changes) }] }
}

pub(super) fn build_change_sheet(comparison: &Comparison, rankings: &[Ranking]) -> Sheet {
    let build_row = |(label, change): (String, &Change)| {
        let style = match change.verdict {
            Verdict::Slower | Verdict::Missing => CellStyle::Failed,
            Verdict::Faster => CellStyle::Best,
            Verdict::Inconclusive => CellStyle::Inconclusive,
            Verdict::Same => CellStyle::Plain,
        };
        let interval = change.low.zip(change.high);
        let texts = [
            Some(label),
            change.reason.clone(),
            change.base_ns.map(units::time),
            change.new_ns.map(units::time),
            change.ratio.map(format_ratio),
            interval.map(|(low, high)| format!("{}–{}", format_ratio(low), format_ratio(high))),
        ];
        let cells = texts.into_iter().map(|text| text.unwrap_or_default().into());
        cells.chain([Cell { text: change.verdict.to_string(), style }]).collect()
    };
    let title = format!("{TITLE}, {}", format_threshold(comparison));
    let header = ["case", "remark", "base time", "new time", "ratio", "interval", "verdict"];
    Sheet::new(title, header, 2, iter_labelled_changes(comparison, rankings).map(build_row))
        .with_notes([format!("ratio: {}", describe_ratio(comparison))])
}

/// Defines [`Change::ratio`] for the rows of `comparison`.
pub(super) fn describe_ratio(comparison: &Comparison) -> &'static str {
    let is_corrected =
        |change: &Change| matches!(change.correction, Correction::Probe | Correction::Floor);
    if comparison.rows.iter().any(is_corrected) {
        "new time / base time, less the measured drift"
    } else {
        "new time / base time"
    }
}

fn format_threshold(comparison: &Comparison) -> String {
    format!("at a threshold of {}%", units::format_number(comparison.threshold * 100.0))
}
