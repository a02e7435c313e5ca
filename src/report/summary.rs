//! Selects the sheets of a report.

use super::input::{Detail, Report};
use super::ranking::Ranking;
use super::schema::Schema;
use super::sheet::Sheet;
use super::{details, findings, pivot, terminal};
use crate::measure::Record;

/// With more methods than this, a column for each is unreadable.
const MAX_METHOD_COLUMNS: usize = 16;
/// A longer method name does not fit in a column heading.
const MAX_HEADING_LEN: usize = 56;
/// Up to this many cases, the figures of every case are shown by default.
const MAX_DETAILED_CASES: usize = 32;

/// Renders `records` for a terminal, in 100 columns: a row for each problem and a column for each
/// back end or variant with the best one marked, then the figures of each case, then the cases that
/// have no time. A single problem has only the figures. The findings, and the labels and extra
/// columns of the built-in benchmarks, are left to `memtax report`.
///
/// ```
/// use memtax::measure::Record;
///
/// let record = |backend: &str, ns: f64| -> Record {
///     let line = serde_json::json!({
///         "format": 2, "id": backend, "bench": "fft", "status": "ok",
///         "case": {"shape": [64, 64], "backend": backend},
///         "time_ns": {"median": ns, "low": ns - 100.0, "high": ns + 100.0},
///     });
///     serde_json::from_value(line).unwrap()
/// };
/// let table = memtax::report::summary(&[record("memtax", 12_340.0), record("fftw", 15_010.0)]);
/// assert!(table.contains("memtax  * 12.3 µs"), "{table}");
/// ```
pub fn summary(records: &[Record]) -> String {
    let report = Report::new(records, &Schema::GENERIC);
    terminal::render_sheets(&build_sheets(&report, &report.build_rankings()))
}

impl Report<'_> {
    /// Renders the tables, and then the findings: a terminal shows the end of a command's output.
    pub fn render_text(&self) -> String {
        let rankings = self.build_rankings();
        let tables = terminal::render_sheets(&build_sheets(self, &rankings));
        let findings = terminal::render_findings(&findings::summarize_rankings(&rankings));
        format!("{tables}\n\n{findings}").trim_end().to_owned()
    }
}

pub(super) fn build_sheets(report: &Report, rankings: &[Ranking]) -> Vec<Sheet> {
    let sheets = rankings.iter().flat_map(|ranking| {
        let remarks = [details::build_failure_sheet(ranking), details::build_note_sheet(ranking)];
        let verdicts = [findings::build_verdict_sheet(ranking)];
        verdicts.into_iter().chain(build_time_sheets(ranking, report.detail)).chain(remarks)
    });
    sheets.filter(|sheet| !sheet.rows.is_empty()).collect()
}

fn build_time_sheets(ranking: &Ranking, detail: Detail) -> Vec<Sheet> {
    let Ranking { methods, problems, title, .. } = ranking;
    let build_figures = |title| details::build_figure_sheet(ranking, title);
    let are_methods_too_wide = methods.len() > MAX_METHOD_COLUMNS
        || methods.iter().any(|name| name.len() > MAX_HEADING_LEN);
    if detail == Detail::Best {
        vec![pivot::build_best_sheet(ranking)]
    } else if detail == Detail::Ranked && methods.len() > 1 {
        vec![build_figures(title), pivot::build_best_sheet(ranking)]
    } else if problems.len() == 1 || problems.iter().all(|problem| problem.entries.len() == 1) {
        // A column per method would only repeat these rows.
        vec![build_figures(title)]
    } else if are_methods_too_wide {
        vec![build_figures(title), pivot::build_best_sheet(ranking)]
    } else if detail == Detail::Full || ranking.iter_entries().nth(MAX_DETAILED_CASES).is_none() {
        let figure_title = format!("{}: each case", ranking.bench_title);
        vec![pivot::build_time_sheet(ranking), details::build_figure_sheet(ranking, &figure_title)]
    } else {
        vec![pivot::build_time_sheet(ranking), pivot::build_page_fault_sheet(ranking)]
    }
}
