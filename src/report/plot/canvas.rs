//! The common parts of plots: title, legend, colours and axes.

use std::ops::Range;

use plotters::coord::Shift;
use plotters::element::DashedPathElement;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::Plot;
use crate::measure::replace_control_chars;
use crate::report::findings::Topic;
use crate::report::label::OVERSUBSCRIBED_MARK;
use crate::report::problem::Problem;
use crate::report::ranking::Ranking;

pub(super) const WIDTH: u32 = 590;
pub(super) const TEXT_COLOUR: RGBColor = RGBColor(0x44, 0x4c, 0x56);
pub(super) const GRID_COLOUR: RGBColor = RGBColor(0xe6, 0xea, 0xef);
/// Okabe and Ito's colour-blind-safe palette, followed by six more colours.
pub(super) const COLOURS: [RGBColor; 12] = [
    RGBColor(0x00, 0x72, 0xb2),
    RGBColor(0xd5, 0x5e, 0x00),
    RGBColor(0x00, 0x9e, 0x73),
    RGBColor(0xcc, 0x79, 0xa7),
    RGBColor(0xe6, 0x9f, 0x00),
    RGBColor(0x56, 0xb4, 0xe9),
    RGBColor(0x33, 0x22, 0x88),
    RGBColor(0x99, 0x99, 0x33),
    RGBColor(0x88, 0x22, 0x55),
    RGBColor(0x11, 0x77, 0x33),
    RGBColor(0x8c, 0x56, 0x4b),
    RGBColor(0x00, 0x00, 0x00),
];
/// The height of a row of a plot that has one for each case.
pub(super) const ROW_HEIGHT: u32 = 17;
/// The height of the horizontal axis with its labels and its name.
pub(super) const AXIS_HEIGHT: u32 = 42;
const TITLE_HEIGHT: u32 = 44;
/// The approximate width of a character in pixels.
const CHAR_WIDTH: u32 = 6;

pub(super) type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
pub(super) type DrawResult = Result<(), DrawingAreaErrorKind<std::io::Error>>;

/// A symbol in a legend.
#[derive(Clone, Copy)]
pub(super) enum LegendMarker {
    Dot(RGBColor),
    Ring(RGBColor),
    Dashes(RGBColor),
    /// [`OVERSUBSCRIBED_MARK`].
    Mark,
}

pub(super) struct Frame {
    pub title: String,
    pub subtitle: String,
    pub legend: Vec<(LegendMarker, String)>,
    pub topics: Vec<Topic>,
}

impl Frame {
    /// Creates the frame of a plot that shows only `problem`, with an empty legend.
    pub fn for_problem(title: String, ranking: &Ranking, problem: &Problem) -> Self {
        let mut subtitle = ranking.title.clone();
        if !problem.label.is_empty() {
            subtitle += &format!(", {}", problem.label);
        }
        Self { title, subtitle, legend: Vec::new(), topics: vec![Topic::Problem(problem.index)] }
    }

    /// Adds the meaning of a mark to the legend, if the frame or one of the `row_labels` has it.
    pub fn explain_marks<'a>(&mut self, mut row_labels: impl Iterator<Item = &'a String>) {
        let has_mark = |label: &String| label.contains(OVERSUBSCRIBED_MARK);
        let names = self.legend.iter().map(|(_, name)| name);
        if names.chain([&self.subtitle]).any(has_mark) || row_labels.any(has_mark) {
            self.legend.push((LegendMarker::Mark, "more threads than cores".into()));
        }
    }

    /// Draws the title and the legend, and lets `draw` fill `height` between them.
    pub fn draw_plot(self, height: u32, draw: impl FnOnce(&Area) -> DrawResult) -> Plot {
        let max_label_len =
            self.legend.iter().map(|(_, name)| name.chars().count() as u32).max().unwrap_or(0);
        let columns = ((WIDTH - 20) / (max_label_len * CHAR_WIDTH + 40)).max(1);
        let total =
            TITLE_HEIGHT + height + (self.legend.len() as u32).div_ceil(columns) * ROW_HEIGHT + 8;
        let mut svg = String::new();
        let paint = || -> DrawResult {
            let root = SVGBackend::with_string(&mut svg, (WIDTH, total)).into_drawing_area();
            let bold = create_text_style(18)
                .font
                .style(FontStyle::Bold)
                .color(&BLACK)
                .pos(create_text_style(18).pos);
            root.draw(&Text::new(truncate_middle(&self.title, 70), (10, 14), bold))?;
            root.draw(&Text::new(
                truncate_middle(&self.subtitle, 96),
                (10, 33),
                create_text_style(14),
            ))?;
            for (index, (key, name)) in (0..).zip(&self.legend) {
                let x = (20 + index % columns * ((WIDTH - 20) / columns)) as i32;
                let y =
                    (TITLE_HEIGHT + height + index / columns * ROW_HEIGHT + ROW_HEIGHT / 2) as i32;
                match *key {
                    LegendMarker::Dot(colour) => {
                        root.draw(&Circle::new((x, y), 4, colour.filled()))?
                    }
                    LegendMarker::Mark => {
                        let mark = OVERSUBSCRIBED_MARK.to_string();
                        root.draw(&Text::new(mark, (x - 3, y), create_text_style(14)))?
                    }
                    LegendMarker::Ring(colour) => root.draw(&Circle::new((x, y), 4, colour))?,
                    LegendMarker::Dashes(colour) => root.draw(&DashedPathElement::new(
                        [(x - 7, y), (x + 7, y)],
                        5,
                        3,
                        colour.stroke_width(2),
                    ))?,
                }
                root.draw(&Text::new(
                    truncate_middle(name, 88),
                    (x + 12, y),
                    create_text_style(14),
                ))?;
            }
            draw(&root.clone().shrink((0, TITLE_HEIGHT), (WIDTH - 24, height)))?;
            root.present()
        };
        paint().expect("drawing into a String cannot fail");
        Plot { title: replace_control_chars(&self.title), svg, topics: self.topics, height: total }
    }
}

/// Returns the title's suffix for when only `max_count` of `count` items are drawn.
pub(super) fn format_truncation_note(max_count: usize, count: usize, item_name: &str) -> String {
    if count > max_count { format!(" ({max_count} of {count} {item_name})") } else { String::new() }
}

pub(super) fn create_text_style(size: u32) -> TextStyle<'static> {
    ("sans-serif", size).into_font().color(&TEXT_COLOUR).pos(Pos::new(HPos::Left, VPos::Center))
}

/// Draws a label beside each row, and returns the remaining area.
pub(super) fn draw_row_labels<'a, 'b>(
    area: &Area<'a>,
    height: u32,
    names: impl Iterator<Item = &'b str>,
) -> Result<Area<'a>, DrawingAreaErrorKind<std::io::Error>> {
    let names: Vec<_> = names.map(|name| truncate_middle(name, 48)).collect();
    let max_len = names.iter().map(|name| name.chars().count() as u32).max().unwrap_or(0);
    // An identifier has no spaces, and so is wider than prose of the same length.
    let width = max_len * CHAR_WIDTH + max_len / 2 + 24;
    for (row, name) in (0..).zip(names) {
        let position = (width as i32 - 8, (row * height + height / 2) as i32);
        area.draw(&Text::new(
            name,
            position,
            create_text_style(14).pos(Pos::new(HPos::Right, VPos::Center)),
        ))?;
    }
    Ok(area.split_horizontally(width).1)
}

/// Elides the middle of `text`, because long labels tend to differ at their ends.
fn truncate_middle(text: &str, max_count: usize) -> String {
    let chars: Vec<_> =
        replace_control_chars(text).replace(['\n', '\u{fffe}', '\u{ffff}'], " ").chars().collect();
    match chars.len().checked_sub(max_count + 1) {
        Some(excess) => chars[..max_count / 3]
            .iter()
            .chain(&['…'])
            .chain(&chars[max_count / 3 + excess + 2..])
            .collect(),
        None => chars.into_iter().collect(),
    }
}

/// Whether a logarithmic axis can show `value`.
pub(super) fn is_drawable(value: f64) -> bool {
    (1e-12..1e18).contains(&value)
}

/// A logarithmic axis around `values`, and round numbers to mark on it.
pub(super) fn build_log_axis(values: impl Iterator<Item = f64>) -> (Range<f64>, Vec<f64>) {
    let (low, high) =
        values.fold((f64::MAX, 0f64), |(low, high), value| (low.min(value), high.max(value)));
    // A range of at least 1.4 contains two ticks.
    let margin = (high / low).powf(0.04).max(1.05).max((1.4 * low / high).sqrt());
    let range = low / margin..high * margin;
    let ticks = |mantissas: &[f64], step| {
        let decades = (-12..=18).step_by(step).map(|power| 10f64.powi(power));
        let ticks =
            decades.flat_map(|decade| mantissas.iter().map(move |mantissa| mantissa * decade));
        ticks.filter(|tick| range.contains(tick)).collect::<Vec<_>>()
    };
    let fine = [
        1.0, 1.1, 1.2, 1.3, 1.4, 1.6, 1.8, 2.0, 2.2, 2.4, 2.6, 2.8, 3.0, 3.3, 3.6, 4.0, 4.5, 5.0,
        5.5, 6.0, 6.5, 7.0, 8.0, 9.0,
    ];
    let choices = [
        ticks(&fine, 1),
        ticks(&[1.0, 1.5, 2.0, 3.0, 5.0, 7.0], 1),
        ticks(&[1.0, 2.0, 5.0], 1),
        ticks(&[1.0], 1),
        ticks(&[1.0], 2),
    ];
    let ticks =
        choices.into_iter().find(|ticks| ticks.len() <= 7).unwrap_or_else(|| ticks(&[1.0], 6));
    (range, ticks)
}

/// Converts `12.0 µs` to `12 µs`.
pub(super) fn trim_trailing_zeros(label: String) -> String {
    let (number, unit) = label.split_at(label.find([' ', '×']).unwrap_or(label.len()));
    let is_decimal = number.contains('.') && !number.contains('e');
    format!(
        "{}{unit}",
        if is_decimal { number.trim_end_matches('0').trim_end_matches('.') } else { number }
    )
}
