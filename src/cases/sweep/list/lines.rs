//! Parses a shape list without a header: optional title lines, then one shape per line.

use itertools::Itertools;

use super::header::{describe_unrecognized_header, find_shape_columns};
use super::row::{describe_ambiguous_number, is_ambiguous_number, parse_cells};
use super::{FORMULA_ERRORS, LineMessage, ShapeList, find_text_before_comment};
use crate::cases::sweep::shape::DIMENSION_SEPARATORS;
use crate::cases::table::{DELIMITERS, RowReader, parse_digit_groups};

const MAX_WARNINGS: usize = 5;
/// Placeholders for a missing number, which are never treated as a title.
const MISSING_VALUES: [&str; 6] = ["nan", "n/a", "na", "inf", "infinity", "null"];

pub(super) fn read_shapes(text: &str) -> Result<ShapeList, LineMessage> {
    let mut readers = DELIMITERS.map(RowReader::new);
    let mut list = ShapeList::default();
    let mut last_title = None;
    let mut first_column = None;
    for (line_number, line) in iter_lines(text) {
        let add_line_number = |cause| (line_number, cause);
        let unquoted = line.split('"').step_by(2);
        let delimiter_index = DELIMITERS.iter().position(|&delimiter| {
            unquoted.clone().any(|part| part.trim_start().contains(char::from(delimiter)))
        });
        let reader = &mut readers[delimiter_index.unwrap_or(DELIMITERS.len() - 1)];
        reader.read_row(&mut line.as_bytes()).map_err(add_line_number)?;
        // A spreadsheet's table may start in any column.
        let column = reader.iter_cells().take_while(|cell| cell.is_empty()).count();
        let cells = reader.iter_cells().skip(column);
        let cells = cells.map(|cell| String::from_utf8_lossy(cell).into_owned()).collect_vec();
        if list.shapes.is_empty() && is_title(&cells) {
            if line.contains(char::is_numeric) && list.warnings.len() < MAX_WARNINGS {
                list.warnings.push(add_line_number("parsed as a title, not as a shape".into()));
            }
            last_title = Some((line_number, cells));
            continue;
        }
        if let Some((title_line_number, title)) = last_title.take() {
            check_title(&title, &cells).map_err(|cause| (title_line_number, cause))?;
        }
        if *first_column.get_or_insert(column) != column {
            let cause =
                "a dimension is missing: this shape and the first start in different columns";
            return Err(add_line_number(cause.into()));
        }
        parse_cells(&cells, reader.delimiter)
            .and_then(|s| list.add_shape(s))
            .map_err(add_line_number)?;
    }
    [',', ' '].into_iter().try_for_each(|separator| check_thousands_separator(text, separator))?;
    Ok(list)
}

/// Yields the non-blank lines of `text` with their line numbers, and with comments removed.
fn iter_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let lines = text.lines().map(|line| find_text_before_comment(line).unwrap_or(line).trim());
    let is_blank = |line: &str| line.chars().all(|c| c.is_whitespace() || "\",;".contains(c));
    (1..).zip(lines).filter(move |(_, line)| !is_blank(line))
}

/// Whether a line above the first shape is text, and not a mistyped shape such as `1O24x8`.
fn is_title(cells: &[String]) -> bool {
    let is_text = |cell: &String| {
        let mut missing_values = MISSING_VALUES.iter().chain(&FORMULA_ERRORS);
        parse_cells(&[cell], b',').is_err()
            && !cell.starts_with(['(', '[', '-'])
            && !missing_values.any(|word| cell.eq_ignore_ascii_case(word))
    };
    let line = cells.join(" ");
    let line = line.trim();
    let has_word = line.chars().any(|c| c.is_alphabetic() && !DIMENSION_SEPARATORS.contains(&c));
    let is_number = line.starts_with(char::is_numeric) && !line.ends_with(char::is_alphabetic);
    let is_underline = line.chars().all(|c| "-= ".contains(c));
    is_underline
        || cells.iter().all(is_text) && !is_number && (has_word || !line.contains(char::is_numeric))
}

/// Rejects a `title` that may be a header: its columns may not all be dimensions.
fn check_title(title: &[String], first_row: &[String]) -> Result<(), String> {
    if title.iter().filter(|cell| !cell.is_empty()).count() > 1 {
        return Err(describe_unrecognized_header(title));
    }
    let words = title.concat().split_whitespace().map(str::to_owned).collect_vec();
    let is_aligned = matches!(first_row, [row] if row.split_whitespace().count() == words.len());
    if is_aligned && (1..words.len()).contains(&find_shape_columns(&words)?.len()) {
        return Err(format!(
            "{words:?} may be a title or a header: start a title with #, or separate columns with commas"
        ));
    }
    Ok(())
}

/// Rejects a line such as `65,536`, unless another line shows that `separator` is between
/// dimensions.
fn check_thousands_separator(text: &str, separator: char) -> Result<(), LineMessage> {
    let lines = iter_lines(text).map(|(number, line)| (number, line.trim_end_matches([',', ';'])));
    let is_numeric = |line: &str| line.chars().all(|c| c.is_ascii_digit() || ", ".contains(c));
    let mut lines = lines.filter(|(_, line)| line.contains(separator) && is_numeric(line));
    if lines.clone().any(|(_, line)| parse_digit_groups(line, separator).is_none()) {
        return Ok(());
    }
    match lines.find(|(_, line)| is_ambiguous_number(line, separator)) {
        Some((line_number, line)) => Err((line_number, describe_ambiguous_number(line))),
        None => Ok(()),
    }
}
