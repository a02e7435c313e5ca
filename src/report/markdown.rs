//! Findings and sheets as GitHub's Markdown.

use itertools::Itertools;

use super::findings::{CODE_INDENT, Finding, Section};
use super::sheet::{Cell, CellStyle, Sheet};
use crate::measure::replace_control_chars;

pub(super) fn render_findings(sections: &[Section], notes: &[String]) -> String {
    let notes = notes.iter().map(|note| format!("> Note: {}", escape_markdown(note)));
    let sections = sections.iter().map(|section| {
        let findings = section.findings.iter().map(render_finding).join("\n");
        format!("### {}\n\n{findings}", escape_markdown(&section.heading))
    });
    notes.chain(["## Findings".into()]).chain(sections).chain(["## Tables".into()]).join("\n\n")
}

fn render_finding(finding: &Finding) -> String {
    let mut text = String::from("-");
    for (is_code, mut lines) in &finding.iter_lines().chunk_by(|line| line.starts_with(CODE_INDENT))
    {
        text += if text.len() == 1 { " " } else { "\n\n  " };
        // Markdown has no markup inside an indented code block.
        text += &if is_code {
            replace_control_chars(lines.join("\n  "))
        } else {
            escape_markdown(&lines.join("\n"))
        };
    }
    text
}

pub(super) fn render_sheets(sheets: &[Sheet]) -> String {
    sheets.iter().map(render_sheet).join("\n\n")
}

fn render_sheet(sheet: &Sheet) -> String {
    let header = sheet.header.iter().map(|heading| escape_markdown(heading)).join(" | ");
    let rule = (0..sheet.header.len())
        .map(|column| if column < sheet.label_column_count { "---" } else { "---:" })
        .join(" | ");
    let rows = sheet.rows.iter().map(|row| row.iter().map(render_cell).join(" | "));
    let table = [header, rule].into_iter().chain(rows).map(|line| format!("| {line} |")).join("\n");
    let notes = sheet.notes.iter().map(|note| escape_markdown(note));
    let body = [table].into_iter().chain(notes).join("\n\n");
    let title = escape_markdown(&sheet.title);
    if sheet.is_long() {
        let summary = format!("<summary>{} rows</summary>", sheet.rows.len());
        format!("### {title}\n\n<details>{summary}\n\n{body}\n\n</details>")
    } else {
        format!("### {title}\n\n{body}")
    }
}

fn render_cell(cell: &Cell) -> String {
    let text = escape_markdown(&cell.text);
    if matches!(cell.style, CellStyle::Plain | CellStyle::Inconclusive) {
        text
    } else {
        format!("**{text}**")
    }
}

/// Keeps text from becoming markup, a link's label or a mention.
fn escape_markdown(text: &str) -> String {
    let text = replace_control_chars(text);
    let mut escaped = String::with_capacity(text.len());
    let before = [' '].into_iter().chain(text.chars());
    for (before, (c, after)) in before.zip(text.chars().chain([' ']).tuple_windows()) {
        match c {
            '\n' => escaped.push_str("<br>"),
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '&' => escaped.push_str("&amp;"),
            // A backslash does not stop GitHub from notifying someone, but a word joiner does.
            '@' | '#' => escaped.extend([c, '\u{2060}']),
            '_' if before.is_alphanumeric() && after.is_alphanumeric() => escaped.push(c),
            '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '~' | '$' => escaped.extend(['\\', c]),
            _ => escaped.push(c),
        }
    }
    escaped
}
