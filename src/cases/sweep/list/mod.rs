//! Shape list files: gearshifft's extents, typed lists and CSV exports of spreadsheets.

mod columns;
mod header;
mod lines;
mod row;

use std::io::Read;
use std::path::Path;

use crate::measure::{Error, MAX_CASES, is_worker_process, open_text, print_warning};

/// Large enough for [`MAX_CASES`] lines with comments.
const MAX_FILE_BYTES: u64 = 16 << 20;
/// A spreadsheet's formula error values. Their `#` does not start a comment.
const FORMULA_ERRORS: [&str; 6] = ["#N/A", "#DIV/0!", "#REF!", "#VALUE!", "#NUM!", "#NAME?"];

/// A line number and a message.
type LineMessage = (usize, String);

#[derive(Debug, Default)]
struct ShapeList {
    shapes: Vec<Vec<usize>>,
    /// Warnings about ignored numbers that the user may have intended as a shape.
    warnings: Vec<LineMessage>,
}

impl ShapeList {
    fn add_shape(&mut self, shape: Vec<usize>) -> Result<(), String> {
        if self.shapes.len() == MAX_CASES {
            return Err(format!("more shapes than the limit of {MAX_CASES} cases"));
        }
        self.shapes.push(shape);
        Ok(())
    }
}

/// Reads the shapes in the file at `path`: from the shape columns if it has a header, and otherwise
/// one per line. Fails if the file is unreadable, too large, ambiguous or has no shape.
pub(crate) fn read_shapes(path: &Path) -> Result<Vec<Vec<usize>>, Error> {
    let create_error = |cause: &str| Error::invalid_usage(format!("{}{cause}", path.display()));
    if !path.metadata().map_err(Error::for_file(path))?.is_file() {
        return Err(create_error(
            " is not a regular file, which is required because the list is read more than once",
        ));
    }
    let mut bytes = Vec::new();
    let byte_count =
        open_text(path).and_then(|text| text.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes));
    if byte_count.map_err(Error::for_file(path))? as u64 > MAX_FILE_BYTES {
        return Err(create_error(" is larger than the limit of 16 MiB"));
    }
    if bytes.contains(&0) {
        return Err(create_error(" is a binary file, such as a workbook: save it as CSV in UTF-8"));
    }
    let list = parse_list(&String::from_utf8_lossy(&bytes))
        .map_err(|(line_number, cause)| create_error(&format!(", line {line_number}: {cause}")))?;
    for (line_number, message) in list.warnings.iter().filter(|_| !is_worker_process()) {
        print_warning(format!("{}, line {line_number}: {message}", path.display()));
    }
    if list.shapes.is_empty() {
        return Err(create_error(
            " contains no shape; write one per line, such as 480x640 or 480,640",
        ));
    }
    Ok(list.shapes)
}

fn parse_list(text: &str) -> Result<ShapeList, LineMessage> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    match columns::find_header(&text)? {
        Some(table) => table.read_shapes(),
        None => lines::read_shapes(&text),
    }
}

/// Returns the part of `text` before the `#` that starts a comment, if there is one.
fn find_text_before_comment(text: &str) -> Option<&str> {
    let mut starts = text.match_indices('#').map(|(index, _)| index);
    let is_error = |index| FORMULA_ERRORS.iter().any(|error| text[index..].starts_with(error));
    starts.find(|&index| !is_error(index)).map(|index| &text[..index])
}

#[cfg(test)]
mod tests;
