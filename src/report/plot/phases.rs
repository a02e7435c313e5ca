//! A stacked bar of each case's phases.

use itertools::Itertools;
use plotters::prelude::*;

use super::canvas::{
    AXIS_HEIGHT, COLOURS, Frame, GRID_COLOUR, LegendMarker, ROW_HEIGHT, TEXT_COLOUR,
    create_text_style, draw_row_labels, format_truncation_note, is_drawable, trim_trailing_zeros,
};
use super::intervals::MAX_ROWS;
use super::{MAX_PROBLEM_PLOTS, Plot, format_plot_label, select_with_required};
use crate::measure::units;
use crate::report::problem::{Entry, Problem};
use crate::report::ranking::Ranking;

/// Draws one plot per problem, because problems differ too much in time to share an axis.
pub(super) fn draw_phase_plots(ranking: &Ranking) -> impl Iterator<Item = Plot> {
    let problems = ranking
        .problems
        .iter()
        .filter(|problem| problem.entries.iter().any(has_phases))
        .collect_vec();
    let truncation_note = format_truncation_note(MAX_PROBLEM_PLOTS, problems.len(), "plots");
    problems.into_iter().take(MAX_PROBLEM_PLOTS).map(move |problem| {
        draw_stacked_bars(format!("Where the time goes{truncation_note}"), ranking, problem)
    })
}

fn has_phases(entry: &Entry) -> bool {
    let phases = &entry.record.phases_ns;
    entry.record.median_ns().is_some_and(is_drawable)
        && is_drawable(phases.values().sum())
        && phases.values().all(|&ns| ns >= 0.0)
}

fn draw_stacked_bars(title: String, ranking: &Ranking, problem: &Problem) -> Plot {
    // A baseline without phases still has its total.
    let has_time = |entry: &Entry| entry.record.median_ns().is_some_and(is_drawable);
    let is_shown = |entry: &&Entry| {
        has_phases(entry)
            || entry.is_baseline && has_time(entry) && entry.record.phases_ns.is_empty()
    };
    let entries = problem.entries.iter().filter(is_shown);
    let entries = select_with_required(entries, MAX_ROWS, |entry| entry.is_baseline);
    let floors = problem.iter_floors().filter(|floor| is_drawable(floor.time_ns)).collect_vec();
    let known_phases = ranking.presentation.phases;
    let is_unused = |index: &usize| known_phases.iter().all(|(_, used)| used != index);
    let spare = (0..COLOURS.len()).filter(is_unused).cycle();
    let find_phase = |phase: &str| known_phases.iter().position(|(name, _)| *name == phase);
    let phases = entries
        .iter()
        .flat_map(|entry| entry.record.phases_ns.keys())
        .unique()
        .sorted_by_key(|phase| find_phase(phase).unwrap_or(usize::MAX));
    let phases = phases
        .zip(spare)
        .map(|(phase, spare)| {
            (phase, COLOURS[find_phase(phase).map_or(spare, |index| known_phases[index].1)])
        })
        .collect_vec();

    let legend =
        phases.iter().map(|&(phase, colour)| (LegendMarker::Dot(colour), phase.replace('_', " ")));
    let legend = legend.chain([(LegendMarker::Ring(BLACK), "measured total".into())]);
    let floor_legend =
        floors.iter().map(|floor| (LegendMarker::Dashes(TEXT_COLOUR), floor.format_name()));
    let legend = legend.chain(floor_legend).collect();
    let get_total_time = |entry: &Entry| entry.record.time_ns.unwrap_or_default();
    let max_ns = entries
        .iter()
        .map(|entry| get_total_time(entry).median.max(entry.record.phases_ns.values().sum()))
        .chain(floors.iter().map(|floor| floor.time_ns))
        .fold(0.0, f64::max)
        * 1.08;
    let count = entries.len() as f64;
    let names = entries.iter().map(|entry| format_plot_label(ranking, entry)).collect_vec();
    let mut frame = Frame { legend, ..Frame::for_problem(title, ranking, problem) };
    frame.explain_marks(names.iter());
    frame.draw_plot(entries.len() as u32 * 2 * ROW_HEIGHT + AXIS_HEIGHT, |area| {
        let area = draw_row_labels(area, 2 * ROW_HEIGHT, names.iter().map(String::as_str))?;
        let mut chart = ChartBuilder::on(&area)
            .x_label_area_size(AXIS_HEIGHT)
            .build_cartesian_2d(0.0..max_ns, 0.0..count)?;
        let text = |ns: &f64| trim_trailing_zeros(units::time(*ns));
        let mut mesh = chart.configure_mesh();
        mesh.disable_y_mesh()
            .max_light_lines(0)
            .bold_line_style(GRID_COLOUR)
            .axis_style(TEXT_COLOUR)
            .label_style(create_text_style(14))
            .axis_desc_style(create_text_style(14));
        mesh.x_labels(6).x_desc("time").x_label_formatter(&text).draw()?;
        for (index, entry) in entries.iter().enumerate() {
            let center_y = count - 0.5 - index as f64;
            let bars = phases.iter().scan(0.0, |end, &(phase, colour)| {
                let start = std::mem::replace(
                    end,
                    *end + entry.record.phases_ns.get(phase).unwrap_or(&0.0),
                );
                Some(Rectangle::new(
                    [(start, center_y - 0.33), (*end, center_y + 0.33)],
                    colour.filled(),
                ))
            });
            chart.draw_series(bars)?;
            let time = get_total_time(entry);
            chart.draw_series([ErrorBar::new_horizontal(
                center_y,
                time.low,
                time.median,
                time.high.min(max_ns),
                BLACK,
                8,
            )])?;
        }
        for floor in &floors {
            let line = [(floor.time_ns, 0.0), (floor.time_ns, count)];
            chart.draw_series(DashedLineSeries::new(line, 5, 3, TEXT_COLOUR.stroke_width(2)))?;
        }
        Ok(())
    })
}
