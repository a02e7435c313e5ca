//! A titled table, independent of the output format.

use std::borrow::Cow;

use crate::measure::replace_control_chars;

/// Formats that can fold a table do so if it has more rows than this.
const MAX_UNFOLDED_ROWS: usize = 20;

/// The highlighting of a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum CellStyle {
    #[default]
    Plain,
    Best,
    Tied,
    Inconclusive,
    Failed,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Cell {
    pub text: String,
    pub style: CellStyle,
}

impl Cell {
    /// Returns the text with spaces for its control characters, except newlines.
    pub(super) fn get_printable_text(&self) -> Cow<'_, str> {
        if self.text.contains(char::is_control) {
            replace_control_chars(&self.text).into()
        } else {
            self.text.as_str().into()
        }
    }
}

impl<T: Into<String>> From<T> for Cell {
    fn from(text: T) -> Self {
        Self { text: text.into(), style: CellStyle::Plain }
    }
}

#[derive(Debug, Default)]
pub(crate) struct Sheet {
    pub title: String,
    pub header: Vec<String>,
    /// The number of leading text columns. The others hold figures.
    pub label_column_count: usize,
    pub rows: Vec<Vec<Cell>>,
    /// Lines printed below the table.
    pub notes: Vec<String>,
}

impl Sheet {
    /// Creates a sheet, and drops the columns that are empty in every row.
    pub fn new<H: Into<String>>(
        title: impl Into<String>,
        header: impl IntoIterator<Item = H>,
        label_column_count: usize,
        rows: impl IntoIterator<Item = Vec<Cell>>,
    ) -> Self {
        let mut header: Vec<_> = header.into_iter().map(Into::into).collect();
        let mut rows: Vec<_> = rows.into_iter().collect();
        let used: Vec<_> = (0..header.len())
            .map(|column| rows.iter().any(|row| !row[column].text.is_empty()))
            .collect();
        retain_columns(&mut header, &used);
        rows.iter_mut().for_each(|row| retain_columns(row, &used));
        let label_column_count = used[..label_column_count].iter().filter(|&&used| used).count();
        Self { title: title.into(), header, label_column_count, rows, notes: Vec::new() }
    }

    pub(super) fn is_long(&self) -> bool {
        self.rows.len() > MAX_UNFOLDED_ROWS
    }

    #[must_use]
    pub fn with_notes(mut self, notes: impl IntoIterator<Item = String>) -> Self {
        self.notes.extend(notes);
        self
    }
}

fn retain_columns<T>(cells: &mut Vec<T>, used: &[bool]) {
    let mut used = used.iter();
    cells.retain(|_| used.next() == Some(&true));
}
