//! Points with intervals on two logarithmic axes.

use itertools::Itertools;
use plotters::prelude::*;

use super::Plot;
use super::canvas::{
    AXIS_HEIGHT, Frame, GRID_COLOUR, TEXT_COLOUR, build_log_axis, create_text_style,
    trim_trailing_zeros,
};
use crate::report::schema::Axis;

const HEIGHT: u32 = 290;

#[derive(Clone, Copy)]
pub(super) struct Point {
    pub x: f64,
    pub y: f64,
    pub low: f64,
    pub high: f64,
    /// Drawn as a ring, and left off the line.
    pub is_detached: bool,
}

pub(super) struct Curve {
    pub colour: RGBColor,
    pub points: Vec<Point>,
    /// Drawn as a dashed line alone.
    pub is_floor: bool,
}

/// Draws `curves`, of which at least one must have a point.
pub(super) fn draw_curves(
    mut frame: Frame,
    (x_name, format_x): Axis,
    (y_name, format_y): Axis,
    curves: &[Curve],
) -> Plot {
    let points = || curves.iter().flat_map(|curve| &curve.points);
    let (x_range, x_ticks) = build_log_axis(points().map(|point| point.x));
    let (y_range, y_ticks) = build_log_axis(points().map(|point| point.y));
    frame.explain_marks(std::iter::empty());
    frame.draw_plot(HEIGHT, |area| {
        let x_axis = x_range.log_scale();
        let y_axis = y_range.clone().log_scale();
        let mut chart = ChartBuilder::on(area)
            .margin_top(6)
            .x_label_area_size(AXIS_HEIGHT)
            .y_label_area_size(70)
            .build_cartesian_2d(x_axis.with_key_points(x_ticks), y_axis.with_key_points(y_ticks))?;
        let format_x = |x: &f64| trim_trailing_zeros(format_x(*x));
        let format_y = |y: &f64| trim_trailing_zeros(format_y(*y));
        let mut mesh = chart.configure_mesh();
        mesh.bold_line_style(GRID_COLOUR)
            .axis_style(TEXT_COLOUR)
            .label_style(create_text_style(14))
            .axis_desc_style(create_text_style(14));
        mesh.x_desc(x_name)
            .y_desc(y_name)
            .x_label_formatter(&format_x)
            .y_label_formatter(&format_y)
            .draw()?;

        for Curve { colour, points, is_floor } in curves {
            // A large sweep has many points per pixel, so only one of them is drawn.
            let get_pixel = |point: &&Point| {
                let (x, y) = chart.backend_coord(&(point.x, point.y));
                (x / 2, y / 2, point.is_detached)
            };
            let visible = points.iter().unique_by(get_pixel).collect_vec();
            let line =
                select_column_medians(points.iter().filter(|point| !point.is_detached), |x| {
                    chart.backend_coord(&(x, y_range.start)).0
                });
            if *is_floor {
                let level = line.iter().map(|&(x, y)| {
                    EmptyElement::at((x, y))
                        + PathElement::new([(-6, 0), (6, 0)], colour.stroke_width(2))
                });
                chart.draw_series(level.filter(|_| line.len() == 1))?;
                chart.draw_series(DashedLineSeries::new(line, 5, 3, colour.stroke_width(2)))?;
                continue;
            }
            chart.draw_series(LineSeries::new(line, colour.mix(0.7)))?;
            let radius = match visible.len() {
                0..=1 => 5,
                2..=150 => 3,
                _ => 2,
            };
            let clamp_y = |y: f64| y.clamp(y_range.start, y_range.end);
            let bar = |point: &&Point| {
                PathElement::new(
                    [(point.x, clamp_y(point.low)), (point.x, clamp_y(point.high))],
                    colour.mix(0.5),
                )
            };
            chart.draw_series(visible.iter().filter(|_| visible.len() <= 2000).map(bar))?;
            let dot = |point: &&Point| {
                Circle::new(
                    (point.x, point.y),
                    radius,
                    ShapeStyle { filled: !point.is_detached, ..colour.into() },
                )
            };
            chart.draw_series(visible.iter().map(dot))?;
        }
        Ok(())
    })
}

/// Returns the point with the median y in each pixel column, from left to right.
fn select_column_medians<'a>(
    points: impl Iterator<Item = &'a Point>,
    column: impl Fn(f64) -> i32,
) -> Vec<(f64, f64)> {
    let by_column = points
        .map(|point| (column(point.x), point))
        .sorted_by(|a, b| a.0.cmp(&b.0).then(a.1.y.total_cmp(&b.1.y)));
    let select_median = |column: &[(i32, &Point)]| column[column.len() / 2].1.to_owned();
    by_column
        .as_slice()
        .chunk_by(|a, b| a.0 == b.0)
        .map(select_median)
        .map(|point| (point.x, point.y))
        .collect()
}
