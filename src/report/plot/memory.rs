//! Time against peak memory, with a point for each method of a problem.

use itertools::Itertools;

use super::canvas::{
    COLOURS, Frame, LegendMarker, TEXT_COLOUR, format_truncation_note, is_drawable,
};
use super::curves::{Curve, Point, draw_curves};
use super::{MAX_PROBLEM_PLOTS, Plot, format_plot_label, select_with_required};
use crate::measure::units;
use crate::report::problem::{Entry, Problem};
use crate::report::ranking::Ranking;
use crate::report::schema::Axis;

pub(super) fn draw_memory_plots(ranking: &Ranking) -> Vec<Plot> {
    let problems = ranking.problems.iter().filter_map(|problem| {
        let entries = problem.entries.iter();
        let points = entries.filter_map(|entry| Some((entry, create_point(ranking, entry)?)));
        Some((problem, points.collect_vec())).filter(|(_, points)| !points.is_empty())
    });
    let problems = problems.collect_vec();
    let note = format_truncation_note(MAX_PROBLEM_PLOTS, problems.len(), "plots");
    let plots = problems.into_iter().take(MAX_PROBLEM_PLOTS).map(|(problem, points)| {
        let frame = Frame::for_problem(format!("Time against peak memory{note}"), ranking, problem);
        draw_points(frame, ranking, problem, points)
    });
    plots.collect()
}

fn create_point(ranking: &Ranking, entry: &Entry) -> Option<Point> {
    let x = ranking.get_peak_memory(entry.record)?;
    let time = entry.record.time_ns?;
    let point = Point { x, y: time.median, low: time.low, high: time.high, is_detached: false };
    (is_drawable(point.x) && is_drawable(point.y)).then_some(point)
}

fn draw_points(
    mut frame: Frame,
    ranking: &Ranking,
    problem: &Problem,
    points: Vec<(&Entry, Point)>,
) -> Plot {
    frame.title += &format_truncation_note(COLOURS.len(), points.len(), "methods");
    let points = select_with_required(points, COLOURS.len(), |(entry, _)| entry.is_baseline);
    let mut curves = Vec::new();
    for (&(entry, point), colour) in points.iter().zip(COLOURS.into_iter().cycle()) {
        let marker = if entry.is_baseline { LegendMarker::Ring } else { LegendMarker::Dot };
        frame.legend.push((marker(colour), format_plot_label(ranking, entry)));
        let points = vec![Point { is_detached: entry.is_baseline, ..point }];
        curves.push(Curve { colour, points, is_floor: false });
    }
    for floor in problem.iter_floors().filter(|floor| is_drawable(floor.time_ns)) {
        frame.legend.push((LegendMarker::Dashes(TEXT_COLOUR), floor.format_name()));
        let level = |(_, point): &(_, Point)| Point { y: floor.time_ns, ..*point };
        let points = points.iter().map(level).collect();
        curves.push(Curve { colour: TEXT_COLOUR, points, is_floor: true });
    }
    let x_axis: Axis = ("peak memory", |bytes| units::bytes(bytes as u64));
    draw_curves(frame, x_axis, ("time", units::time), &curves)
}
