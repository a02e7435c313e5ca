//! Sheets with one row per case: its figures, failure or note.

use itertools::Itertools;

use super::label::format_ratio;
use super::problem::{Entry, Problem};
use super::ranking::{Ranking, group_by_key};
use super::sheet::{Cell, Sheet};
use super::{legend, pivot};
use crate::measure::{DEFAULT_THRESHOLD, Record, Significance, compare_times, units};

type Formatter = fn(f64) -> String;

/// The figures that get a column where some record has them: heading, name and format.
const FIGURES: [(&str, &str, Formatter); 8] = [
    ("TFLOP/s", "tflop_per_s", units::format_number),
    ("GFLOP/s", "gflop_per_s", units::format_number),
    ("GB/s", "gb_per_s", units::format_number),
    ("device time", "event_ns", units::time),
    ("plan time", "plan_ns", units::time),
    ("first call", "first_call_ns", units::time),
    ("scratch memory", "scratch_bytes", |bytes| units::bytes(bytes as u64)),
    ("relative error", "error", |error| format!("{error:.1e}")),
];

/// Every case with its figures, each problem's best first.
pub(super) fn build_figure_sheet(ranking: &Ranking, title: &str) -> Sheet {
    let columns = ranking.presentation.figure_columns;
    let speedup_note = legend::explain_speedup(ranking);
    let has_baseline = speedup_note.is_some();
    let build_row = |(problem, entry): (&Problem, &Entry)| {
        let record @ Record { figures, time_ns, .. } = entry.record;
        // For an external program, the page faults are the waiting worker's.
        let is_measured_by_harness = figures.get("self_reported").is_none();
        let relative_time = if has_baseline {
            format_speedup(problem, entry)
        } else {
            entry.ratio.filter(|_| problem.has_multiple_results()).map(format_ratio)
        };
        let statistics = [
            time_ns.as_ref().map(units::format_relative_interval),
            relative_time,
            entry.get_floor_ratio().map(format_ratio),
            ranking.get_peak_memory(record).map(|bytes| units::bytes(bytes as u64)),
            record.page_faults.filter(|_| is_measured_by_harness).map(units::format_number),
        ];
        let listed = FIGURES.map(|(_, name, format)| figures.number(name).map(format));
        let specific = columns.iter().map(|(_, format)| format(record));
        let rest = statistics
            .into_iter()
            .chain(listed)
            .chain(specific)
            .map(|text| Cell::from(text.unwrap_or_default()));
        let names = [
            problem.label.as_str().into(),
            entry.method.as_str().into(),
            pivot::format_time_cell(entry),
        ];
        names.into_iter().chain(rest).collect()
    };
    let relative = if has_baseline { "speedup" } else { "vs best" };
    let header = ["problem", "method", "time", "95% interval", relative, "vs floor"];
    let header = header
        .into_iter()
        .chain(["peak memory", "page faults"])
        .chain(FIGURES.map(|(heading, ..)| heading))
        .chain(columns.iter().map(|(heading, _)| *heading));
    Sheet::new(title, header, 2, ranking.iter_entries().map(build_row))
        .with_notes(legend::explain_marks(ranking))
        .with_notes(speedup_note.into_iter().chain(legend::explain_floor(ranking)))
}

/// Gives a number only for a significant difference from the baseline.
fn format_speedup(problem: &Problem, entry: &Entry) -> Option<String> {
    let baseline_time = problem.get_baseline(entry).filter(|_| !entry.is_floor())?.record.time_ns?;
    let comparison = compare_times(&baseline_time, &entry.record.time_ns?, DEFAULT_THRESHOLD);
    Some(match comparison.significance {
        _ if entry.is_baseline => "baseline".into(),
        Significance::Faster | Significance::Slower => format_ratio(comparison.speedup),
        Significance::Same => "tie".into(),
        Significance::Inconclusive => "inconclusive".into(),
    })
}

/// The cases that have no time, and why. Those with one reason share a row.
pub(super) fn build_failure_sheet(ranking: &Ranking) -> Sheet {
    let failed = ranking.iter_entries().filter(|(_, entry)| entry.record.time_ns.is_none());
    let groups = group_by_key(failed, |(_, entry)| (entry.record.status, &entry.record.reason));
    let rows = groups.into_iter().map(|group| {
        let entry = group[0].1;
        let reason = entry.record.reason.as_deref().unwrap_or_default();
        vec![pivot::format_time_cell(entry), format_cases(ranking, &group), reason.into()]
    });
    let title = format!("{}: cases with no time", ranking.bench_title);
    Sheet::new(title, ["status", "case", "reason"], 3, rows)
}

/// Lists the notes of the records. Cases with equal notes share a row.
pub(super) fn build_note_sheet(ranking: &Ranking) -> Sheet {
    let noted = ranking.iter_entries().filter(|(_, entry)| entry.record.note.is_some());
    let rows = group_by_key(noted, |(_, entry)| &entry.record.note).into_iter().map(|group| {
        let note = group[0].1.record.note.as_deref().unwrap_or_default();
        vec![format_cases(ranking, &group), note.into()]
    });
    Sheet::new(format!("{}: notes", ranking.bench_title), ["case", "note"], 2, rows)
}

fn format_cases(ranking: &Ranking, cases: &[(&Problem, &Entry)]) -> Cell {
    let (problem, entry) = cases[0];
    let others = (cases.len() > 1).then(|| format!("and {} more", cases.len() - 1));
    [ranking.format_case(problem, entry)].into_iter().chain(others).join(" ").into()
}
