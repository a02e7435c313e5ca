//! Parses a shape list that has a header. Only the shape columns are read.

use itertools::Itertools;

use super::header::find_shape_columns;
use super::row::{describe_ambiguous_number, is_ambiguous_number, parse_cells};
use super::{LineMessage, ShapeList, find_text_before_comment};
use crate::cases::table::{DELIMITERS, RowReader};

/// The first cell of a spreadsheet's summary row.
const TOTAL_LABELS: [&str; 7] =
    ["total", "totals", "subtotal", "grand total", "sum", "average", "gesamt"];
/// Headings of row-index columns, which are ignored without a warning.
const INDEX_HEADINGS: [&str; 5] = ["", "#", "id", "index", "no"];

/// A table that has been read up to its header.
pub(super) struct Table<'a> {
    reader: RowReader,
    remaining_text: &'a [u8],
    headings: Vec<String>,
    shape_columns: Vec<usize>,
}

/// Finds the first row of `text` that has a shape heading under any delimiter. That delimiter then
/// applies to the whole table.
pub(super) fn find_header(text: &str) -> Result<Option<Table<'_>>, LineMessage> {
    let candidates = DELIMITERS.into_iter().filter_map(|delimiter| {
        let mut table = Table {
            reader: RowReader::new(delimiter),
            remaining_text: text.as_bytes(),
            headings: Vec::new(),
            shape_columns: Vec::new(),
        };
        // A parse error may come from a wrong delimiter, and no header follows a shape.
        while let Some(cells) = table.read_cells().ok()?.filter(|cells| !table.is_shape(&cells[0]))
        {
            let line_number = table.reader.line_number;
            match table.try_set_header(&cells) {
                Ok(false) => {}
                Ok(true) => return Some((line_number, Ok(table))),
                Err(cause) => return Some((line_number, Err((line_number, cause)))),
            }
        }
        None
    });
    candidates.min_by_key(|(line_number, _)| *line_number).map(|(_, table)| table).transpose()
}

impl Table<'_> {
    pub fn read_shapes(mut self) -> Result<ShapeList, LineMessage> {
        self.read_rows().map_err(|cause| (self.reader.line_number, cause))
    }

    fn read_rows(&mut self) -> Result<ShapeList, String> {
        let mut list = ShapeList::default();
        while let Some(cells) = self.read_cells()? {
            let shape = match self.parse_row(&cells) {
                Ok(Some(shape)) => shape,
                Ok(None) => continue,
                // The previous header was a title such as `Shapes,,`, or two lists were
                // concatenated.
                Err(_) if self.try_set_header(&cells)? => continue,
                Err(cause) => return Err(cause),
            };
            if list.shapes.is_empty() {
                list.warnings.extend(self.describe_ignored_numbers(&cells));
            }
            list.add_shape(shape)?;
        }
        Ok(list)
    }

    /// Returns the next row that is neither blank nor a comment line.
    fn read_cells(&mut self) -> Result<Option<Vec<String>>, String> {
        loop {
            let indent = self.remaining_text.iter().take_while(|&&byte| byte == b' ').count();
            // `#,nx,ny` is a header, and `#1,480,320` a row with a label.
            let is_comment = match self.remaining_text[indent..] {
                [b'#', b' ', next, ..] => next != self.reader.delimiter,
                [b'#', next, ..] => self.headings.is_empty() && next != self.reader.delimiter,
                _ => false,
            };
            if is_comment {
                self.reader.skip_line(&mut self.remaining_text)?;
            } else if !self.reader.read_row(&mut self.remaining_text)? {
                return Ok(None);
            } else if !self.reader.iter_cells().all(<[u8]>::is_empty) {
                let cells = self.reader.iter_cells().map(String::from_utf8_lossy);
                return Ok(Some(cells.map(|cell| cell.trim().to_owned()).collect()));
            }
        }
    }

    /// Sets the header to `cells` and returns `true` if they have a shape heading. A single column
    /// needs no header.
    fn try_set_header(&mut self, cells: &[String]) -> Result<bool, String> {
        if cells.len() < 2 || cells.iter().any(|cell| self.is_shape(cell)) {
            return Ok(false);
        }
        let mut headings = Vec::new();
        for cell in cells {
            let before_comment = cell.split_once(" # ").map(|(heading, _)| heading);
            headings.push(before_comment.unwrap_or(cell).to_owned());
            if before_comment.is_some() {
                break;
            }
        }
        let shape_columns = find_shape_columns(&headings)?;
        if shape_columns.is_empty() {
            return Ok(false);
        }
        // Under `Sizes,,`, the other cells of a row may be dimensions as well as notes.
        if headings.iter().filter(|heading| !heading.is_empty()).count() == 1 {
            headings.truncate(shape_columns[0] + 1);
        }
        self.headings = headings;
        self.shape_columns = shape_columns;
        Ok(true)
    }

    /// Parses the shape in `cells`. Returns `None` for a row that is only a comment.
    fn parse_row(&self, cells: &[String]) -> Result<Option<Vec<usize>>, String> {
        let mut shape_cells = Vec::new();
        let mut has_comment = false;
        for &column in &self.shape_columns {
            let cell = cells.get(column).map_or("", String::as_str);
            let before_comment = find_text_before_comment(cell);
            shape_cells.push(before_comment.unwrap_or(cell));
            has_comment = before_comment.is_some();
            if has_comment {
                break;
            }
        }
        let has_digits = shape_cells.iter().any(|cell| cell.contains(char::is_numeric));
        if !has_digits && find_text_before_comment(&cells[0]) == Some("") {
            return Ok(None);
        }
        if !has_comment {
            self.reader.check_cell_count(self.headings.len())?;
        }
        if let Some(cell) = shape_cells.iter().find(|cell| is_ambiguous_number(cell, ' ')) {
            return Err(describe_ambiguous_number(cell));
        }
        let label = cells.iter().find(|cell| !cell.is_empty()).map_or("", String::as_str);
        let bare_label = label.split([':', '(']).next().unwrap_or(label).trim_end();
        if TOTAL_LABELS.iter().any(|total| bare_label.eq_ignore_ascii_case(total)) {
            return Err(format!(
                "the row {label:?} appears to be a summary row: remove it, or rename it if it is a shape"
            ));
        }
        parse_cells(&shape_cells, self.reader.delimiter).map(Some)
    }

    fn describe_ignored_numbers(&self, cells: &[String]) -> Option<LineMessage> {
        let columns = self.headings.iter().zip(cells).enumerate();
        let ignored = columns.filter(|(column, (heading, cell))| {
            self.shape_columns.binary_search(column).is_err()
                && !INDEX_HEADINGS.iter().any(|name| heading.eq_ignore_ascii_case(name))
                && self.is_shape(cell)
        });
        let ignored = ignored.map(|(_, (heading, _))| heading).collect_vec();
        let used = self.shape_columns.iter().map(|&column| &self.headings[column]).collect_vec();
        let message = format!("the shape is read from the columns {used:?}, ignoring {ignored:?}");
        (!ignored.is_empty()).then_some((self.reader.line_number, message))
    }

    fn is_shape(&self, cell: &str) -> bool {
        parse_cells(&[cell], self.reader.delimiter).is_ok()
    }
}
