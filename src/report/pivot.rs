//! Sheets that compare methods: one column per method, or the best method per problem.

use itertools::Itertools;

use super::problem::{Entry, Problem};
use super::ranking::Ranking;
use super::sheet::{Cell, CellStyle, Sheet};
use super::{label, legend};
use crate::measure::{Significance, units};

/// The most tied, and the most inconclusive, methods that a row lists. Exports list all.
const MAX_LISTED_METHODS: usize = 3;

/// The time of each method on each problem, beside the floor on each device.
pub(super) fn build_time_sheet(ranking: &Ranking) -> Sheet {
    // A floor that is a case of its own has a method's column.
    let unlisted = ranking.problems.iter();
    let unlisted = unlisted.filter(|problem| !problem.entries.iter().any(Entry::is_floor));
    let floors = unlisted.flat_map(Problem::iter_floors).unique_by(|floor| floor.device_name);
    let floors = floors.collect_vec();
    let build_row = |problem: &Problem| {
        let mut cells = build_method_row(ranking, problem, format_time_cell);
        cells.extend(floors.iter().map(|column| {
            let floor = problem.iter_floors().find(|floor| floor.device_name == column.device_name);
            Cell::from(floor.map(|floor| units::time(floor.time_ns)).unwrap_or_default())
        }));
        cells
    };
    let floor_names = match floors[..] {
        [_] => vec![ranking.format_floor_name()],
        _ => floors.iter().map(|floor| floor.format_name()).collect(),
    };
    let header = build_header(ranking).chain(floor_names.iter().map(String::as_str));
    Sheet::new(&ranking.title, header, 1, ranking.problems.iter().map(build_row))
        .with_notes(legend::explain_marks(ranking))
        .with_notes(legend::explain_floor(ranking).filter(|_| !floors.is_empty()))
}

/// The same for page faults, on the problems that have any.
pub(super) fn build_page_fault_sheet(ranking: &Ranking) -> Sheet {
    let has_faults = |problem: &&Problem| {
        problem.entries.iter().any(|entry| entry.record.page_faults >= Some(0.5))
    };
    let cell = |entry: &Entry| {
        entry.record.page_faults.map(units::format_number).unwrap_or_default().into()
    };
    let rows = ranking
        .problems
        .iter()
        .filter(has_faults)
        .map(|problem| build_method_row(ranking, problem, cell));
    Sheet::new("Page faults per call, where there are any", build_header(ranking), 1, rows)
        .with_notes(legend::explain_oversubscription(ranking))
}

/// Lists the best method of each problem.
pub(super) fn build_best_sheet(ranking: &Ranking) -> Sheet {
    let row = |problem: &Problem| {
        let Some(best) = problem.get_best_entry() else {
            let none = Cell { text: "no result".into(), style: CellStyle::Failed };
            return [problem.label.as_str().into(), none]
                .into_iter()
                .pad_using(6, |_| Cell::default())
                .collect();
        };
        let mut methods = best.method.clone();
        for (significance, mark) in [(Significance::Same, '='), (Significance::Inconclusive, '~')] {
            let mut entries = problem.filter_entries(significance);
            let listed = entries.by_ref().take(MAX_LISTED_METHODS);
            methods.extend(listed.map(|entry| format!("\n{mark} {}", entry.method)));
            if let count @ 1.. = entries.count() {
                methods += &format!("\n{mark} {count} more");
            }
        }
        let lead = match best.style {
            CellStyle::Tied => "tie".to_owned(),
            CellStyle::Inconclusive => "inconclusive".to_owned(),
            _ => problem.get_runner_up_ratio().map(label::format_ratio).unwrap_or_default(),
        };
        let figure =
            |name| best.record.figures.number(name).map(units::format_number).unwrap_or_default();
        vec![
            problem.label.as_str().into(),
            methods.into(),
            format_time_cell(best),
            figure("tflop_per_s").into(),
            figure("gb_per_s").into(),
            lead.into(),
        ]
    };
    let header = ["problem", "best", "time", "TFLOP/s", "GB/s", "lead over next"];
    let title = format!("Best per problem, {}", ranking.title);
    Sheet::new(title, header, 2, ranking.problems.iter().map(row))
        .with_notes(legend::explain_marks(ranking))
}

fn build_header<'a>(ranking: &'a Ranking) -> impl Iterator<Item = &'a str> {
    ["problem"].into_iter().chain(ranking.methods.iter().map(String::as_str))
}

fn build_method_row(
    ranking: &Ranking,
    problem: &Problem,
    cell: impl Fn(&Entry) -> Cell,
) -> Vec<Cell> {
    let find = |method| problem.entries.iter().find(|entry| &entry.method == method);
    let cells = ranking.methods.iter().map(|method| find(method).map(&cell).unwrap_or_default());
    [problem.label.as_str().into()].into_iter().chain(cells).collect()
}

/// Formats the time, or else the status. The marks repeat the colours for plain-text output.
pub(super) fn format_time_cell(entry: &Entry) -> Cell {
    let record = entry.record;
    let Some(time) = &record.time_ns else {
        return Cell {
            text: record.status.to_string(),
            style: if record.has_failed() { CellStyle::Failed } else { CellStyle::Plain },
        };
    };
    let style = entry.style;
    let mark = match style {
        CellStyle::Best => "* ",
        CellStyle::Tied => "= ",
        CellStyle::Inconclusive => "~ ",
        CellStyle::Plain | CellStyle::Failed => "",
    };
    Cell {
        text: format!(
            "{mark}{}{}",
            if entry.is_unverified() { "? " } else { "" },
            units::format_measured_time(time)
        ),
        style,
    }
}

#[cfg(test)]
mod tests {
    use serde_json::Value;

    use super::*;
    use crate::measure::{Description, Record, Time};
    use crate::report::ranking::{Metric, rank_records, select_best_records};
    use crate::report::schema::Schema;

    #[test]
    fn inconclusive_runner_up_is_neither_tie_nor_loss() {
        for (median, factor, expected_mark, expected_lead) in [
            (150.0, 1.01, '*', "1.50×"),
            (101.0, 1.01, '=', "tie"),
            (101.0, 1.5, '~', "inconclusive"),
        ] {
            let records = [("a", 100.0), ("b", median)].map(|(variant, median)| Record {
                time_ns: Some(Time::with_interval(median, factor)),
                ..Record::new(&Description::new("sums", variant).with("variant", variant))
            });
            let rankings = rank_records(&records, &Schema::GENERIC, Metric::Time);
            let sheet = build_best_sheet(&rankings[0]);
            let [.., time, lead] = &sheet.rows[0][..] else { panic!("{sheet:?}") };
            assert!(
                time.text.starts_with(expected_mark) && lead.text == expected_lead,
                "{sheet:?}"
            );
            assert!(sheet.notes[0].starts_with(expected_mark), "{sheet:?}");

            let best = &select_best_records(&rankings)[0];
            for (name, mark) in [("tied_with", '='), ("inconclusive_with", '~')] {
                let expected_ids = Value::from_iter((mark == expected_mark).then_some("b"));
                assert_eq!(best.figures.get(name), Some(&expected_ids));
            }
        }
    }
}
