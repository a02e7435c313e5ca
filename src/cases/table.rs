//! CSV rows with exact line numbers, shared by shape lists and traces.
//!
//! This drives the `csv` crate's parser a line at a time, because `csv::Reader` counts only LF
//! and treats the rest of the file as one cell after an unclosed quote.

use std::io::{BufRead, Read};

use csv_core::ReadRecordResult;

use crate::measure::read_line;

/// In order of precedence: a cell is more likely to contain a comma than a tab.
pub(super) const DELIMITERS: [u8; 3] = [b'\t', b';', b','];
const MAX_ROW_BYTES: usize = 1 << 20;

/// A CSV parser and its current row.
pub(super) struct RowReader {
    pub delimiter: u8,
    /// The 1-based number of the row's first line.
    pub line_number: usize,
    line_count: usize,
    parser: csv_core::Reader,
    line: Vec<u8>,
    /// The row before unquoting.
    raw_row: Vec<u8>,
    cell_bytes: Vec<u8>,
    cell_ends: Vec<usize>,
}

impl RowReader {
    pub fn new(delimiter: u8) -> Self {
        Self {
            delimiter,
            line_number: 0,
            line_count: 0,
            parser: csv_core::ReaderBuilder::new().delimiter(delimiter).build(),
            line: Vec::new(),
            raw_row: Vec::new(),
            cell_bytes: Vec::new(),
            cell_ends: Vec::new(),
        }
    }

    /// Consumes one line of `text` without parsing it.
    pub fn skip_line(&mut self, text: &mut impl BufRead) -> Result<(), String> {
        self.line_count += 1;
        read_line(text.take(MAX_ROW_BYTES as u64 + 1), &mut self.line).map_err(|e| e.to_string())
    }

    /// Reads the next row, which has no cells for an empty line. Returns `false` at the end of
    /// `text`. Fails on an unclosed quote or a row longer than [`MAX_ROW_BYTES`].
    pub fn read_row(&mut self, text: &mut impl BufRead) -> Result<bool, String> {
        const UNCLOSED_QUOTE: &str = "a quotation mark is not closed";
        self.line_number = self.line_count + 1;
        self.raw_row.clear();
        self.cell_ends.clear();
        let mut byte_count = 0;
        let mut cell_count = 0;
        loop {
            self.skip_line(text)?;
            let is_first_line = self.raw_row.is_empty();
            if self.line.is_empty() {
                return if is_first_line { Ok(false) } else { Err(UNCLOSED_QUOTE.into()) };
            }
            if self.raw_row.len() + self.line.len() > MAX_ROW_BYTES {
                let too_long = "the line is longer than the limit of 1 MiB";
                return Err(if is_first_line { too_long } else { UNCLOSED_QUOTE }.into());
            }
            while self.line.pop_if(|byte| matches!(byte, b'\r' | b'\n')).is_some() {}
            if is_first_line && self.line.is_empty() {
                return Ok(true);
            }
            self.line.push(b'\n');
            self.raw_row.extend_from_slice(&self.line);
            self.cell_bytes.resize(self.raw_row.len(), 0);
            self.cell_ends.resize(self.raw_row.len(), 0);
            let (result, _, new_bytes, new_cells) = self.parser.read_record(
                &self.line,
                &mut self.cell_bytes[byte_count..],
                &mut self.cell_ends[cell_count..],
            );
            byte_count += new_bytes;
            cell_count += new_cells;
            if result == ReadRecordResult::Record {
                self.cell_ends.truncate(cell_count);
                let is_valid = is_first_line || self.are_multiline_cells_quoted();
                return if is_valid { Ok(true) } else { Err(UNCLOSED_QUOTE.into()) };
            }
        }
    }

    /// Returns the cell at `index` without surrounding whitespace, or an empty one past the row's
    /// end.
    pub fn get_cell(&self, index: usize) -> &[u8] {
        self.get_untrimmed_cell(index).unwrap_or_default().trim_ascii()
    }

    pub fn iter_cells(&self) -> impl Iterator<Item = &[u8]> {
        (0..self.cell_ends.len()).map(|index| self.get_cell(index))
    }

    /// Rejects a row with a value beyond the header's `column_count` columns.
    pub fn check_cell_count(&self, column_count: usize) -> Result<(), String> {
        if (column_count..self.cell_ends.len()).all(|index| self.get_cell(index).is_empty()) {
            return Ok(());
        }
        Err("the row has more cells than the header: write numbers without thousands separators, \
             and quote a cell that contains the delimiter"
            .into())
    }

    fn get_untrimmed_cell(&self, index: usize) -> Option<&[u8]> {
        let end = *self.cell_ends.get(index)?;
        let start = index.checked_sub(1).map_or(0, |previous| self.cell_ends[previous]);
        Some(&self.cell_bytes[start..end])
    }

    /// False if the opening quote of a later cell ended a cell whose own quote was not closed.
    fn are_multiline_cells_quoted(&self) -> bool {
        let raw_row = String::from_utf8_lossy(&self.raw_row);
        let mut remainder = &*raw_row;
        let cells = (0..).map_while(|index| self.get_untrimmed_cell(index));
        cells.filter(|cell| cell.contains(&b'\n')).all(|cell| {
            let quoted = format!("\"{}\"", String::from_utf8_lossy(cell).replace('"', "\"\""));
            remainder.split_once(&quoted).map(|(_, rest)| remainder = rest).is_some()
        })
    }
}

/// Parses an integer as spreadsheets, pandas and NumPy save it: `4096`, `4096.0`, `4,096` or
/// `4.096e+03`. Returns `None` for ambiguous `text`, such as `4.000` or the rounded `1.05E+06`.
pub(super) fn parse_integer(text: &str, delimiter: u8) -> Option<u64> {
    if let Ok(integer) = text.parse() {
        return Some(integer);
    }
    if let Some((mantissa, exponent)) = text.split_once(['e', 'E']) {
        let value = text.parse::<f64>().ok().filter(|value| value.fract() == 0.0)?;
        let has_every_digit = mantissa.split_once('.')?.1.len() >= exponent.parse().ok()?;
        return (has_every_digit && value >= 0.0).then_some(value as u64);
    }
    let zero_decimals = [".0", ".00", ",0", ",00"];
    let text = zero_decimals.iter().find_map(|zeros| text.strip_suffix(zeros)).unwrap_or(text);
    let Some(separator) = text.chars().find(|c| !c.is_ascii_digit()) else {
        return text.parse().ok();
    };
    let could_be_decimal = text.matches(separator).count() == 1
        && (separator == '.' || separator == ',' && delimiter != b',' && text.ends_with("000"));
    let is_separator = ",.'’_ \u{a0}\u{202f}".contains(separator);
    parse_digit_groups(text, separator).filter(|_| is_separator && !could_be_decimal)
}

/// Returns the value of `text` if it has the form of `65,536`, with `separator` between thousands.
pub(super) fn parse_digit_groups(text: &str, separator: char) -> Option<u64> {
    let (first, rest) = text.split_once(separator)?;
    let is_grouped = (1..=3).contains(&first.len())
        && !first.starts_with('0')
        && rest.split(separator).all(|group| group.len() == 3);
    is_grouped.then(|| text.replace(separator, "").parse().ok())?
}

#[cfg(test)]
mod tests {
    use super::*;

    type Rows = Vec<(usize, Vec<Vec<u8>>)>;

    fn read_rows(mut text: &[u8], delimiter: u8) -> Result<Rows, usize> {
        let mut reader = RowReader::new(delimiter);
        let mut rows = Vec::new();
        while reader.read_row(&mut text).map_err(|_| reader.line_number)? {
            rows.push((reader.line_number, reader.iter_cells().map(Vec::from).collect()));
        }
        Ok(rows)
    }

    #[test]
    fn random_tables_round_trip_with_their_line_numbers() {
        let mut random = fastrand::Rng::with_seed(0);
        for _ in 0..300 {
            let delimiter = random.choice(DELIMITERS).unwrap();
            let mut writer = csv::WriterBuilder::new();
            let mut writer = writer.delimiter(delimiter).flexible(true).from_writer(Vec::new());
            let mut expected = Rows::new();
            let mut line_number = 1;
            for _ in 0..random.usize(1..5) {
                let mut cells = vec![Vec::new(); random.usize(1..4)];
                for cell in &mut cells {
                    cell.extend(
                        (0..random.usize(..4)).filter_map(|_| random.choice(*b"a\",;\t\n")),
                    );
                }
                writer.write_record(&cells).unwrap();
                expected.push((line_number, cells.iter().map(|c| c.trim_ascii().into()).collect()));
                line_number += 1 + cells.concat().iter().filter(|&&byte| byte == b'\n').count();
            }
            let text = String::from_utf8(writer.into_inner().unwrap()).unwrap();
            let text = text.replace('\n', random.choice(["\n", "\r\n", "\r"]).unwrap());
            assert_eq!(read_rows(text.as_bytes(), delimiter), Ok(expected), "{text:?}");
        }
    }

    #[test]
    fn unclosed_quote_is_an_error_at_its_line() {
        let oversized = "c,d\n".repeat(MAX_ROW_BYTES / 3);
        for rest in ["", "c,d\n", "c,\"d\n", "c,\"d, e\"\nf,g\n", &oversized] {
            assert_eq!(read_rows(format!("a,12\" disk\na,\"b\n{rest}").as_bytes(), b','), Err(2));
        }
    }

    #[test]
    fn integer_is_parsed_only_if_unambiguous() {
        for text in
            ["1048576", "1048576.0", "1,048,576.00", "1.048.576", "1 048 576", "1.048576e+06"]
        {
            assert_eq!(parse_integer(text, b';'), Some(1 << 20), "{text}");
        }
        for text in ["", "-1", "1.5", "1.024", "64,000", "0,125", "1.05E+06", "10,24", "1x024"] {
            assert_eq!(parse_integer(text, b';'), None, "{text}");
        }
        assert_eq!(parse_integer("64,000", b','), Some(64_000));
    }
}
