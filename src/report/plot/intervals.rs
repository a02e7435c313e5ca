//! A row for each case, with its value and interval.

use itertools::Itertools;
use plotters::prelude::*;

use super::Plot;
use super::canvas::{
    AXIS_HEIGHT, COLOURS, Frame, GRID_COLOUR, LegendMarker, ROW_HEIGHT, TEXT_COLOUR,
    build_log_axis, create_text_style, draw_row_labels, format_truncation_note, is_drawable,
    trim_trailing_zeros,
};
use crate::report::findings::Topic;
use crate::report::ranking::Ranking;
use crate::report::schema::Axis;
use crate::report::{Comparison, Verdict, changes, label};

/// The number of rows that a plot aims not to exceed. The tables list every case.
pub(super) const MAX_ROWS: usize = 20;
/// The axis extends by at most this factor beyond the values. It cuts off wider intervals.
const MAX_AXIS_MARGIN: f64 = 10.0;
pub(super) const FASTER_COLOUR: RGBColor = COLOURS[2];
const SLOWER_COLOUR: RGBColor = COLOURS[1];
pub(super) const INCONCLUSIVE_COLOUR: RGBColor = COLOURS[4];

pub(super) struct Row {
    pub label: String,
    /// The low end, the value and the high end.
    pub interval: [f64; 3],
    pub colour: RGBColor,
}

/// The new time over the base's, between the thresholds.
pub(super) fn draw_changes(comparison: &Comparison, rankings: &[Ranking]) -> Option<Plot> {
    let verdicts = [
        (Verdict::Slower, SLOWER_COLOUR),
        (Verdict::Faster, FASTER_COLOUR),
        (Verdict::Inconclusive, INCONCLUSIVE_COLOUR),
        (Verdict::Same, TEXT_COLOUR),
    ];
    let rows =
        changes::iter_labelled_changes(comparison, rankings).filter_map(|(label, change)| {
            let &(_, colour) = verdicts.iter().find(|(verdict, _)| *verdict == change.verdict)?;
            Some(Row { label, interval: [change.low?, change.ratio?, change.high?], colour })
        });
    let mut rows = rows.collect_vec();
    let truncation_note = format_truncation_note(MAX_ROWS, rows.len(), "cases");
    rows.truncate(MAX_ROWS);
    let legend = verdicts.map(|(verdict, colour)| (LegendMarker::Dot(colour), verdict.to_string()));
    let legend = legend
        .into_iter()
        .chain([(LegendMarker::Dashes(TEXT_COLOUR), "threshold".into())])
        .collect();
    let frame = Frame {
        title: format!("{}{truncation_note}", changes::TITLE),
        subtitle: "the worst first".into(),
        legend,
        topics: vec![Topic::Changes],
    };
    let limit = 1.0 + comparison.threshold;
    draw_intervals(
        frame,
        (changes::describe_ratio(comparison), label::format_ratio),
        rows,
        &[1.0 / limit, limit],
    )
}

/// Draws all `rows`, and a dashed line at each of the `marks`. Returns `None` without rows.
pub(super) fn draw_intervals(
    mut frame: Frame,
    (axis, text): Axis,
    mut rows: Vec<Row>,
    marks: &[f64],
) -> Option<Plot> {
    rows.retain(|row| is_drawable(row.interval[1]));
    frame.explain_marks(rows.iter().map(|row| &row.label));
    let (min, max) = rows.iter().map(|row| row.interval[1]).minmax().into_option()?;
    let bounds = rows.iter().flat_map(|row| row.interval);
    let bounds = bounds.map(|bound| bound.clamp(min / MAX_AXIS_MARGIN, max * MAX_AXIS_MARGIN));
    let values = bounds.chain(marks.iter().copied());
    let (range, ticks) = build_log_axis(values.filter(|&value| is_drawable(value)));
    let count = rows.len() as f64;
    Some(frame.draw_plot(rows.len() as u32 * ROW_HEIGHT + AXIS_HEIGHT, |area| {
        let area = draw_row_labels(area, ROW_HEIGHT, rows.iter().map(|row| row.label.as_str()))?;
        let x_axis = range.clone().log_scale().with_key_points(ticks);
        let mut chart = ChartBuilder::on(&area)
            .x_label_area_size(AXIS_HEIGHT)
            .build_cartesian_2d(x_axis, 0.0..count)?;
        let text = |x: &f64| trim_trailing_zeros(text(*x));
        let mut mesh = chart.configure_mesh();
        mesh.disable_y_mesh()
            .bold_line_style(GRID_COLOUR)
            .axis_style(TEXT_COLOUR)
            .label_style(create_text_style(14))
            .axis_desc_style(create_text_style(14));
        mesh.x_desc(axis).x_label_formatter(&text).draw()?;
        for &x in marks {
            chart.draw_series(DashedLineSeries::new(
                [(x, 0.0), (x, count)],
                5,
                3,
                TEXT_COLOUR.into(),
            ))?;
        }
        chart.draw_series(rows.iter().enumerate().map(|(index, row)| {
            let [low, value, high] = row.interval.map(|x| x.clamp(range.start, range.end));
            ErrorBar::new_horizontal(
                count - 0.5 - index as f64,
                low,
                value,
                high,
                row.colour.filled(),
                7,
            )
        }))?;
        Ok(())
    }))
}
