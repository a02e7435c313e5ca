//! Renders findings and sheets for a terminal. A sheet that is too wide is split into several tables.

use std::iter::repeat_n;
use std::ops::Range;

use comfy_table::Color;
use console::measure_text_width;
use itertools::Itertools;

use super::findings::{CODE_INDENT, Finding, Section};
use super::sheet::{Cell, CellStyle, Sheet};
use super::table::{GAP, Table, get_table_width, wrap_indented, wrap_paragraph};
use crate::measure::replace_control_chars;

/// The maximum total width of the label columns beside figures. Longer labels wrap.
const MAX_LABELS_WIDTH: usize = 52;
/// The maximum width that a figure, or a word of its heading, requires. Longer ones wrap.
const MAX_FIGURE_WIDTH: usize = 24;
/// The number of rows per layout pass, because a cell takes hundreds of bytes during layout.
const BATCH_ROWS: usize = 256;

pub(super) fn render_findings(sections: &[Section]) -> String {
    let render_finding = |finding: &Finding| {
        // Code is not wrapped, so that it can be pasted.
        let mut lines = finding.iter_lines().map(|line| match line.starts_with(CODE_INDENT) {
            true => replace_control_chars(line),
            false => wrap_indented(line, 2),
        });
        lines.join("\n").replacen(' ', "-", 1)
    };
    let render_section = |section: &Section| {
        let findings = section.findings.iter().map(render_finding).join("\n");
        format!("{}\n{findings}", wrap_paragraph(&section.heading))
    };
    sections.iter().map(render_section).join("\n\n")
}

pub(crate) fn render_sheets(sheets: &[Sheet]) -> String {
    let sheet = |sheet: &Sheet| {
        let widths = measure_columns(sheet);
        let tables = split_into_panels(&widths, sheet.label_column_count)
            .into_iter()
            .map(|figures| render_panel(sheet, &widths, figures))
            .join("\n\n");
        [wrap_paragraph(&sheet.title), tables]
            .into_iter()
            .chain(sheet.notes.iter().map(wrap_paragraph))
            .join("\n")
    };
    sheets.iter().map(sheet).join("\n\n")
}

#[derive(Clone, Copy)]
struct Width {
    /// The width at which no figure wraps. Headings and long labels may wrap between words.
    min: usize,
    /// The width at which nothing wraps.
    full: usize,
}

fn measure_columns(sheet: &Sheet) -> Vec<Width> {
    // One figure column must fit beside the labels.
    let max_labels_width =
        MAX_LABELS_WIDTH.min(get_table_width() - MAX_FIGURE_WIDTH - GAP * sheet.label_column_count);
    let width = |(column, heading): (usize, &String)| {
        let lines = sheet.rows.iter().flat_map(|row| row[column].text.lines());
        let words = heading.split(' ').flat_map(|word| word.split_inclusive('_'));
        let widest = lines.chain(words).map(measure_line).max().unwrap_or(0);
        let max_width =
            if column < sheet.label_column_count { max_labels_width } else { MAX_FIGURE_WIDTH };
        Width { min: widest.min(max_width), full: widest.max(measure_text_width(heading)) }
    };
    let mut widths = sheet.header.iter().enumerate().map(width).collect_vec();
    let labels = &mut widths[..sheet.label_column_count];
    for _ in max_labels_width..labels.iter().map(|width| width.min).sum() {
        labels.iter_mut().max_by_key(|width| width.min).expect("some name is too wide").min -= 1;
    }
    widths
}

/// Measures `line` as it is printed: with spaces for its control characters.
fn measure_line(line: &str) -> usize {
    if line.chars().all(|c| c.is_ascii() || "µ×±·†".contains(c)) {
        line.chars().count()
    } else {
        measure_text_width(&replace_control_chars(line))
    }
}

/// Distributes the unused width, first among labels and then among headings.
fn distribute_spare_width(
    mut widths: Vec<Width>,
    label_column_count: usize,
) -> impl Iterator<Item = usize> {
    let used: usize = widths.iter().map(|width| width.min + GAP).sum();
    for _ in used..get_table_width() + GAP {
        let wrapping = widths.iter_mut().enumerate().filter(|(_, width)| width.min < width.full);
        if let Some((_, width)) =
            wrapping.min_by_key(|(column, width)| (*column >= label_column_count, width.min))
        {
            width.min += 1;
        }
    }
    widths.into_iter().map(|width| width.min)
}

/// Returns the range of figure columns of each table, distributed evenly.
fn split_into_panels(widths: &[Width], label_column_count: usize) -> Vec<Range<usize>> {
    let span =
        |columns: Range<usize>| widths[columns].iter().map(|width| width.min + GAP).sum::<usize>();
    let available_width = get_table_width() + GAP - span(0..label_column_count);
    let figures = widths.len() - label_column_count;
    let split = |count| {
        (0..count)
            .map(|i| {
                label_column_count + figures * i / count
                    ..label_column_count + figures * (i + 1) / count
            })
            .collect_vec()
    };
    let fits = |panels: &Vec<Range<usize>>| {
        panels.iter().all(|panel| span(panel.clone()) <= available_width)
    };
    (1..).map(split).find(fits).expect("one column always fits")
}

fn render_panel(sheet: &Sheet, widths: &[Width], figures: Range<usize>) -> String {
    let columns = || (0..sheet.label_column_count).chain(figures.clone());
    let panel_widths = columns().map(|column| widths[column]).collect();
    let panel_widths = distribute_spare_width(panel_widths, sheet.label_column_count).collect_vec();
    let create_table = || {
        Table::new(columns().map(|column| &sheet.header[column]))
            .with_left_alignment(0..sheet.label_column_count)
            .with_column_widths(panel_widths.iter().copied())
    };
    let has_figures = |row: &&Vec<Cell>| {
        figures.start == sheet.label_column_count
            || row[figures.clone()].iter().any(|cell| !cell.text.is_empty())
    };
    let mut text = create_table().to_string();
    // The widths are fixed, so every batch starts with the same heading.
    let heading = text.len();
    let pad_row = |row: &Vec<Cell>| {
        let cells = columns().zip(&panel_widths);
        pad_cells(cells.map(|(column, &width)| (&row[column], width)), sheet.label_column_count)
    };
    for batch in sheet.rows.chunks(BATCH_ROWS) {
        let rows = batch.iter().filter(has_figures);
        if let Some(lines) = rows.clone().map(pad_row).collect::<Option<String>>() {
            text += &lines;
            continue;
        }
        let mut table = create_table();
        for row in rows {
            table.add_coloured_row(
                columns().map(|column| (&row[column].text, get_colour(row[column].style))),
            );
        }
        text += &table.to_string()[heading..];
    }
    text
}

/// The fast path of a row's layout: returns a newline and the `cells`, each padded to its width.
/// Returns `None` if a cell needs wrapping or a colour.
fn pad_cells<'a>(
    cells: impl Iterator<Item = (&'a Cell, usize)>,
    label_column_count: usize,
) -> Option<String> {
    let mut line = String::with_capacity(2 * get_table_width());
    line.push('\n');
    for (index, (cell, width)) in cells.enumerate() {
        let has_colour = cell.style != CellStyle::Plain && console::colors_enabled();
        if has_colour || cell.text.contains(char::is_control) {
            return None;
        }
        let padding = width.checked_sub(measure_line(&cell.text))?;
        let indent = if index < label_column_count.max(1) { 0 } else { padding };
        line.extend(repeat_n(' ', indent));
        line += &cell.text;
        line.extend(repeat_n(' ', padding - indent + GAP));
    }
    line.truncate(line.trim_end_matches(' ').len());
    Some(line)
}

fn get_colour(style: CellStyle) -> Option<Color> {
    match style {
        CellStyle::Plain => None,
        CellStyle::Best => Some(Color::Green),
        CellStyle::Tied => Some(Color::Cyan),
        CellStyle::Inconclusive => Some(Color::Yellow),
        CellStyle::Failed => Some(Color::Red),
    }
}
