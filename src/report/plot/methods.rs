//! A row for each method of a problem, and for its floor.

use itertools::Itertools;
use plotters::style::RGBColor;

use super::canvas::{COLOURS, Frame, LegendMarker, TEXT_COLOUR};
use super::intervals::{FASTER_COLOUR, INCONCLUSIVE_COLOUR, MAX_ROWS, Row, draw_intervals};
use super::{Plot, format_plot_label, select_with_required};
use crate::measure::units;
use crate::report::findings::Topic;
use crate::report::label::format_ratio;
use crate::report::problem::{Entry, Problem};
use crate::report::ranking::{Metric, Ranking};
use crate::report::sheet::CellStyle;

/// The maximum number of methods per problem, in a plot of several problems.
const MAX_METHODS_PER_PROBLEM: usize = 10;
const UNRANKED_COLOUR: RGBColor = COLOURS[0];
const FLOOR_COLOUR: RGBColor = COLOURS[3];

/// Plots evenly spaced problems, and those with the `required` topics. If several problems have
/// methods to compare, the axis is relative to each one's best method. Otherwise it is the time.
pub(super) fn draw_methods(ranking: &Ranking, required: &[Topic]) -> Option<Plot> {
    let timed = ranking.problems.iter().filter(|problem| iter_timed(problem).next().is_some());
    let contested = timed.clone().filter(|problem| problem.has_multiple_results()).collect_vec();
    let is_relative = contested.len() > 1;
    let problems = if contested.is_empty() { timed.collect() } else { contested };
    let max_method_count = if is_relative { MAX_METHODS_PER_PROBLEM } else { MAX_ROWS };
    let build_rows = |problem| build_problem_rows(ranking, problem, max_method_count, is_relative);

    let rows_per_problem = build_rows(problems.first()?).len().max(1);
    let stride = problems.len().div_ceil((MAX_ROWS / rows_per_problem).max(1));
    let shown = problems.iter().enumerate().filter(|(index, problem)| {
        index % stride == 0 || required.contains(&Topic::Problem(problem.index))
    });
    let shown = shown.map(|(_, &problem)| problem).collect_vec();
    let rows = shown.iter().flat_map(|problem| build_rows(problem)).collect_vec();

    let mut title =
        String::from(if problems[0].has_multiple_results() { "Methods compared" } else { "Times" });
    if shown.len() < problems.len() {
        title += &format!(", on {} of {} problems", shown.len(), problems.len());
    }
    if shown.iter().any(|problem| iter_timed(problem).count() > max_method_count) {
        title += " (slowest omitted)";
    }
    let legend = [
        (FASTER_COLOUR, "best, or tied with it"),
        (INCONCLUSIVE_COLOUR, "inconclusive against the best"),
        (TEXT_COLOUR, "slower"),
        (FLOOR_COLOUR, "floor"),
    ];
    let legend = legend.into_iter().filter(|(used, _)| rows.iter().any(|row| row.colour == *used));
    let frame = Frame {
        title,
        subtitle: ranking.title.clone(),
        legend: legend.map(|(colour, name)| (LegendMarker::Dot(colour), name.into())).collect(),
        topics: shown.iter().map(|problem| Topic::Problem(problem.index)).collect(),
    };
    if is_relative {
        let axis_name = match ranking.metric {
            Metric::Time => "time relative to the best method",
            _ => "time per unit of work, relative to the best method",
        };
        draw_intervals(frame, (axis_name, format_ratio), rows, &[1.0])
    } else {
        draw_intervals(frame, ("time", units::time), rows, &[])
    }
}

fn iter_timed<'p, 'a>(problem: &'p Problem<'a>) -> impl Iterator<Item = &'p Entry<'a>> {
    problem.entries.iter().filter(|entry| entry.record.time_ns.is_some() && !entry.is_floor())
}

fn build_problem_rows(
    ranking: &Ranking,
    problem: &Problem,
    max_method_count: usize,
    is_relative: bool,
) -> Vec<Row> {
    // The time that maps to 1. It differs between entries if they are ranked by a rate.
    let get_unit_ns = |entry: &Entry| {
        let unit_ns = entry.record.median_ns().zip(entry.ratio).map(|(ns, ratio)| ns / ratio);
        if is_relative { unit_ns.unwrap_or(f64::NAN) } else { 1.0 }
    };
    let best_unit_ns = get_unit_ns(&problem.entries[0]);
    let create_row = |name: String, times_ns: [f64; 3], unit_ns: f64, colour| Row {
        label: [&problem.label, &name].into_iter().filter(|part| !part.is_empty()).join(" · "),
        interval: times_ns.map(|ns| ns / unit_ns),
        colour,
    };
    let floors = problem.iter_floors();
    let floors = floors.map(|floor| {
        create_row(floor.format_name(), [floor.time_ns; 3], best_unit_ns, FLOOR_COLOUR)
    });
    let entries = select_with_required(iter_timed(problem), max_method_count, |e| e.is_baseline);
    let methods = entries.into_iter().map(|entry| {
        let time = entry.record.time_ns.unwrap_or_default();
        let colour = match entry.style {
            CellStyle::Best | CellStyle::Tied => FASTER_COLOUR,
            CellStyle::Inconclusive => INCONCLUSIVE_COLOUR,
            _ if entry.significance.is_some() => TEXT_COLOUR,
            _ => UNRANKED_COLOUR,
        };
        let is_labelled_by_problem = entry.method.is_empty() && !problem.label.is_empty();
        let name =
            if is_labelled_by_problem { "".into() } else { format_plot_label(ranking, entry) };
        create_row(name, [time.low, time.median, time.high], get_unit_ns(entry), colour)
    });
    floors.chain(methods).collect()
}
