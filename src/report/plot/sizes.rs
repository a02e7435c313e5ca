//! Time or rate against size, with one curve per method.

use itertools::Itertools;

use super::canvas::{
    COLOURS, Frame, LegendMarker, TEXT_COLOUR, format_truncation_note, is_drawable,
};
use super::curves::{self, Curve, Point};
use super::{Plot, format_plot_label, select_with_required};
use crate::measure::METHOD_KEYS;
use crate::report::findings::Topic;
use crate::report::label;
use crate::report::problem::{Entry, Problem};
use crate::report::ranking::{Ranking, group_by_key};
use crate::report::schema::{SizePlot, SizePoint};

/// The maximum number of plots per [`SizePlot`]. The tables list every case.
const MAX_PLOTS: usize = 24;

/// An entry and its coordinates.
struct Sample<'a> {
    topic: Topic,
    entry: &'a Entry<'a>,
    point: Point,
    /// The position that the entry would have with the time of its floor.
    floor: Option<Point>,
    facet: Option<String>,
}

/// Draws the plots that the benchmark defines. If it omits some, it keeps those with the
/// `required` topics.
pub(super) fn draw_size_plots(ranking: &Ranking, required: &[Topic]) -> Vec<Plot> {
    let plots = ranking.presentation.size_plots.iter();
    plots.flat_map(|plot| draw_facets(ranking, plot, required)).collect()
}

/// Draws one plot per kind of problem.
fn draw_facets(ranking: &Ranking, plot: &SizePlot, required: &[Topic]) -> Vec<Plot> {
    let samples =
        ranking.iter_entries().filter_map(|(problem, entry)| create_sample(plot, problem, entry));
    let is_merged = |key: &str| plot.size_keys.contains(&key) || plot.merged_keys.contains(&key);
    let facets = group_by_key(samples, |sample| {
        let record = sample.entry.record;
        let mut parameters = record.case.get_problem_params();
        parameters.retain(|(key, _)| !is_merged(key));
        (parameters, record.cache, sample.facet.clone())
    });
    let title =
        format!("{}{}", plot.title, format_truncation_note(MAX_PLOTS, facets.len(), "plots"));
    let draw = |samples: &Vec<Sample>| {
        let first = samples[0].entry.record;
        let keys = label::sort_keys(first.case.0.keys().map(String::as_str));
        let shared_keys = keys.filter(|key| {
            let may_vary = is_merged(key) || METHOD_KEYS.contains(key);
            let mut values = samples.iter().map(|sample| sample.entry.record.case.get(key));
            !plot.size_keys.contains(key) && (!may_vary || values.all_equal())
        });
        let shared_keys = shared_keys.collect_vec();
        let parameters = label::format_parameters(first, &shared_keys, ranking.schema);
        let facet = samples[0].facet.clone();
        let subtitle =
            facet.into_iter().chain(parameters).chain(label::describe_cache(first)).join(", ");
        let topics = samples.iter().map(|sample| sample.topic).dedup().collect();
        let frame = Frame { title: title.clone(), subtitle, legend: Vec::new(), topics };
        draw_facet(plot, frame, ranking, samples)
    };
    let is_required =
        |samples: &&Vec<Sample>| samples.iter().any(|sample| required.contains(&sample.topic));
    select_with_required(&facets, MAX_PLOTS, is_required).into_iter().map(draw).collect()
}

fn draw_facet(plot: &SizePlot, mut frame: Frame, ranking: &Ranking, samples: &[Sample]) -> Plot {
    let measured = samples.iter().filter(|sample| !sample.entry.is_floor());
    let methods = group_by_key(measured, |&sample| &sample.entry.method);
    frame.title += &format_truncation_note(COLOURS.len(), methods.len(), "methods");
    let methods =
        select_with_required(methods, COLOURS.len(), |samples| samples[0].entry.is_baseline);
    let mut curves = Vec::new();
    for (index, samples) in methods.iter().enumerate() {
        let entry = samples[0].entry;
        // A method has the same colour in every plot, if there are enough colours.
        let global_index = ranking
            .methods
            .iter()
            .position(|known| *known == entry.method)
            .filter(|_| ranking.methods.len() <= COLOURS.len());
        let colour = COLOURS[global_index.unwrap_or(index) % COLOURS.len()];
        frame.legend.push((LegendMarker::Dot(colour), format_plot_label(ranking, entry)));
        let points = samples.iter().map(|sample| sample.point).collect();
        curves.push(Curve { colour, points, is_floor: false });
    }
    if samples.iter().any(|sample| sample.point.is_detached) {
        let markers = [LegendMarker::Dot(TEXT_COLOUR), LegendMarker::Ring(TEXT_COLOUR)];
        frame.legend.extend(markers.into_iter().zip(plot.marker_labels.map(String::from)));
    }
    // Each device has its own floor, because its copy rate differs from the host's.
    let floors = samples.iter().filter_map(|sample| sample.entry.floor.zip(sample.floor));
    let colours = [TEXT_COLOUR].into_iter().chain(COLOURS.into_iter().rev().cycle());
    for (floor, colour) in
        group_by_key(floors, |(floor, _)| floor.device_name).into_iter().zip(colours)
    {
        frame.legend.push((LegendMarker::Dashes(colour), floor[0].0.format_name()));
        let points = floor.into_iter().map(|(_, point)| point).collect();
        curves.push(Curve { colour, points, is_floor: true });
    }
    curves::draw_curves(frame, plot.x_axis, plot.y_axis, &curves)
}

fn create_sample<'a>(
    plot: &SizePlot,
    problem: &Problem,
    entry: &'a Entry<'a>,
) -> Option<Sample<'a>> {
    let time = entry.record.time_ns?;
    let SizePoint { x, work, is_detached, facet } = (plot.get_point)(entry.record)?;
    let compute_y = |ns: f64| work.map_or(ns, |work| work / ns);
    let [a, b] = [time.low, time.high].map(compute_y);
    let point = Point { x, y: compute_y(time.median), low: a.min(b), high: a.max(b), is_detached };
    let floor_y = entry.floor.map(|floor| compute_y(floor.time_ns));
    let floor =
        floor_y.filter(|&y| is_drawable(y)).map(|y| Point { y, is_detached: false, ..point });
    let is_visible =
        is_drawable(x) && is_drawable(point.y) && (floor.is_some() || !entry.is_floor());
    is_visible.then_some(Sample {
        topic: Topic::Problem(problem.index),
        entry,
        point,
        floor,
        facet,
    })
}
