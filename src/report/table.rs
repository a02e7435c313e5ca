//! Plain tables for terminals.

use std::fmt;
use std::sync::OnceLock;

use comfy_table::{
    Cell, CellAlignment, Color, ColumnConstraint, ContentArrangement, LineStyle, Width, presets,
};
use console::Term;

/// The range of the maximum width of a table, in characters. Longer cells wrap.
const MIN_WIDTH: usize = 60;
const MAX_WIDTH: usize = 100;
/// The space between two columns.
pub(super) const GAP: usize = 2;
/// The wrap delimiter. Wrapping removes the delimiter, so it cannot be an underscore.
const ZERO_WIDTH_SPACE: char = '\u{200b}';

static TERMINAL_WIDTH: OnceLock<usize> = OnceLock::new();

/// Narrows all later tables to `COLUMNS`, or else to the terminal. Standard error still has the
/// terminal when standard output is piped to a pager.
pub(crate) fn fit_tables_to_terminal() {
    let requested_width = std::env::var("COLUMNS").ok().and_then(|width| width.parse().ok());
    let size = Term::stdout().size_checked().or_else(|| Term::stderr().size_checked());
    if let Some(width) = requested_width.or(size.map(|(_, width)| width.into())) {
        TERMINAL_WIDTH.get_or_init(|| width);
    }
}

/// Returns the maximum width of a table in characters.
pub(super) fn get_table_width() -> usize {
    TERMINAL_WIDTH.get().map_or(MAX_WIDTH, |&width| width.clamp(MIN_WIDTH, MAX_WIDTH))
}

/// A table with a ruled header, whose first column is text and whose others are figures.
///
/// ```
/// let mut table = memtax::report::Table::new(["storage", "time"]);
/// table.row(["pooled", "12 ns"]).row(["fresh", "1.4 µs"]);
/// assert_eq!(table.to_string().lines().nth(2), Some("pooled    12 ns"));
/// ```
#[derive(Debug)]
pub struct Table(comfy_table::Table);

impl Table {
    /// Creates a table with the column headings `header` and no rows.
    pub fn new<C: fmt::Display>(header: impl IntoIterator<Item = C>) -> Self {
        let mut table = comfy_table::Table::new();
        table.load_style(presets::NOTHING.header_separator(LineStyle::none().fill('─')));
        table
            .set_content_arrangement(ContentArrangement::Dynamic)
            .set_width(get_table_width() as u16);
        table.set_header(header.into_iter().map(create_cell));
        for (index, column) in table.column_iter_mut().enumerate() {
            column.set_padding((if index == 0 { 0 } else { GAP as u16 }, 0));
            if index > 0 {
                column.set_cell_alignment(CellAlignment::Right);
            }
        }
        Self(table)
    }

    /// Left-aligns the `columns` with these zero-based indices.
    #[must_use]
    pub fn with_left_alignment(mut self, columns: impl IntoIterator<Item = usize>) -> Self {
        for index in columns {
            if let Some(column) = self.0.column_mut(index) {
                column.set_cell_alignment(CellAlignment::Left);
            }
        }
        self
    }

    /// Sets how wide the text of each column is.
    #[must_use]
    pub(super) fn with_column_widths(mut self, widths: impl IntoIterator<Item = usize>) -> Self {
        for (column, width) in self.0.column_iter_mut().zip(widths) {
            let width = Width::Fixed(width as u16 + column.padding_width());
            column.set_constraint(ColumnConstraint::Absolute(width));
        }
        self
    }

    /// Appends a row of `cells`.
    pub fn row<C: fmt::Display>(&mut self, cells: impl IntoIterator<Item = C>) -> &mut Self {
        self.0.add_row(cells.into_iter().map(create_cell));
        self
    }

    /// Adds a row of cells that may be coloured, where the terminal and `NO_COLOR` allow.
    pub(crate) fn add_coloured_row<C: fmt::Display>(
        &mut self,
        cells: impl IntoIterator<Item = (C, Option<Color>)>,
    ) -> &mut Self {
        self.0.add_row(cells.into_iter().map(|(text, colour)| match colour {
            Some(colour) if console::colors_enabled() => create_cell(text).fg(colour),
            _ => create_cell(text),
        }));
        self
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.trim_fmt().replace(ZERO_WIDTH_SPACE, ""))
    }
}

/// `text`, wrapped to the width of a table.
pub(crate) fn wrap_paragraph(text: impl fmt::Display) -> String {
    wrap_indented(text, 0)
}

/// `text`, wrapped to the width of a table, with `indent` spaces before each line.
pub(super) fn wrap_indented(text: impl fmt::Display, indent: u16) -> String {
    let mut table = Table::new([text]);
    table.0.load_style(presets::NOTHING);
    table.0.column_iter_mut().for_each(|column| _ = column.set_padding((indent, 0)));
    table.to_string()
}

fn create_cell(text: impl fmt::Display) -> Cell {
    let text = crate::measure::replace_control_chars(text);
    // A long identifier breaks between its words.
    if text.matches('_').count() > text.matches(' ').count() {
        Cell::new_owned(text.replace('_', &format!("_{ZERO_WIDTH_SPACE}")))
            .set_delimiter(ZERO_WIDTH_SPACE)
    } else {
        Cell::new_owned(text)
    }
}
