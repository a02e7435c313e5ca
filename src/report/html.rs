//! A self-contained HTML page: no script, font or network request.

use itertools::Itertools;
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::document::{Document, Overview};
use super::findings::{CODE_INDENT, Finding};
use super::label::format_count;
use super::plot::Plot;
use super::sheet::{Cell, CellStyle, Sheet};
use crate::measure::replace_control_chars;

/// The rows of a long table are in folds of this size, so that a browser lays out few of them.
const ROWS_PER_FOLD: usize = 1000;

/// Longer code is folded, so that the findings fit on the first screen.
const MAX_UNFOLDED_CODE_LINES: usize = 4;

/// Renders the page up to its tables of records. [`render_page_end`] closes it.
pub(super) fn render_page_start(document: &Document, overview: &Overview) -> String {
    let plots = overview.draw_plots(document.comparison);
    let machine = document.store.iter_templates().find_map(|record| record.machine.as_ref());
    let page = html! {
        (DOCTYPE)
        (PreEscaped("<html lang=\"en\">"))
        head {
            meta charset="utf-8";
            meta name="viewport" content="width=device-width, initial-scale=1";
            meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'";
            title { "memtax report" }
            style { (PreEscaped(include_str!("page.css"))) }
        }
        (PreEscaped("<body>"))
        h1 { "memtax report" }
        p.note {
            (format_count(document.store.count_records(), "case"))
            @if let Some(machine) = machine { " on " (replace_control_chars(&machine.cpu)) }
            ". Times are medians, and bars show their 95% intervals."
        }
        @for note in document.notes { p.warning { (replace_control_chars(note)) } }
        h2 { "Findings" }
        div.findings {
            @for section in &overview.findings {
                h3 { (replace_control_chars(&section.heading)) }
                ul { @for finding in &section.findings { (render_finding(finding, &plots)) } }
            }
        }
        @if !plots.is_empty() { h2 { "Plots" } }
        div.plots {
            @for (plot, number) in plots.iter().zip(1..) {
                figure id={ "plot-" (number) } {
                    // The plotting library escapes the text that it draws.
                    div role="img" aria-label=(plot.title) { (PreEscaped(&plot.svg)) }
                    figcaption { "Plot " (number) }
                }
            }
        }
        h2 { "Tables" }
    };
    page.into_string() + &render_sheets(&overview.sheets)
}

pub(super) fn render_page_end(sheets: &[Sheet]) -> String {
    render_sheets(sheets) + "</body></html>"
}

/// Renders a list item for each line of prose, with the code that follows it. A line with a number
/// links to the first of the `plots` that shows the topic of `finding`.
fn render_finding(finding: &Finding, plots: &[Plot]) -> Markup {
    let plot_index =
        finding.topic.and_then(|topic| plots.iter().position(|plot| plot.topics.contains(&topic)));
    let lines = finding.iter_lines().map(replace_control_chars).collect_vec();
    html! {
        @for (index, lines) in lines.chunk_by(|_, next| next.starts_with(CODE_INDENT)).enumerate() {
            @let (prose, code_lines) = (&lines[0], &lines[1..]);
            @let code = code_lines.iter().map(|line| &line[CODE_INDENT.len()..]).join("\n");
            @let is_linked = index == 0 || prose.contains(char::is_numeric);
            li {
                (prose)
                @if let Some(index) = plot_index.filter(|_| is_linked) {
                    " " a href={ "#plot-" (index + 1) } { "Plot " (index + 1) }
                }
                @if code_lines.len() > MAX_UNFOLDED_CODE_LINES {
                    details { summary { "The measured code" } code { (code) } }
                } @else if !code.is_empty() {
                    code { (code) }
                }
            }
        }
    }
}

pub(super) fn render_sheets(sheets: &[Sheet]) -> String {
    let sheets = sheets.iter().filter(|sheet| !sheet.rows.is_empty());
    html! {
        @for sheet in sheets {
            section {
                h3 { (replace_control_chars(&sheet.title)) }
                @if sheet.is_long() {
                    @for (index, rows) in sheet.rows.chunks(ROWS_PER_FOLD).enumerate() {
                        @let start = index * ROWS_PER_FOLD;
                        details {
                            summary { "Rows " (start + 1) " to " (start + rows.len()) }
                            (render_table(sheet, rows))
                        }
                    }
                } @else {
                    (render_table(sheet, &sheet.rows))
                }
            }
        }
    }
    .into_string()
}

/// Renders `rows`, with the header and the notes of their `sheet`.
fn render_table(sheet: &Sheet, rows: &[Vec<Cell>]) -> Markup {
    let get_class = |column: usize, style| match style {
        CellStyle::Plain => (column < sheet.label_column_count).then_some("name"),
        CellStyle::Best => Some("best"),
        CellStyle::Tied => Some("tied"),
        CellStyle::Inconclusive => Some("inconclusive"),
        CellStyle::Failed => {
            Some(if column < sheet.label_column_count { "name broken" } else { "broken" })
        }
    };
    html! {
        div.scroll { table {
            thead { tr {
                @for (column, heading) in sheet.header.iter().enumerate() {
                    th class=[get_class(column, CellStyle::Plain)] {
                        @for word in replace_control_chars(heading).split_inclusive('_') { (word) wbr; }
                    }
                }
            } }
            tbody {
                @for row in rows {
                    tr {
                        @for (column, cell) in row.iter().enumerate() {
                            td class=[get_class(column, cell.style)] { (cell.get_printable_text()) }
                        }
                    }
                }
            }
        } }
        @for note in &sheet.notes { p.note { (replace_control_chars(note)) } }
    }
}
