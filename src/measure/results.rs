//! Reads result files: JSON Lines, one record per line.

mod migration;

use std::io::{self, BufRead, Read};
use std::path::Path;
use std::sync::mpsc;
use std::{iter, thread};

use super::record::FORMAT_VERSION;
use super::text::read_line;
use super::{Error, Record, Status, open_text};

/// Far above any record's size. It prevents reading an unrelated file entirely into memory.
const MAX_LINE_BYTES: usize = 16 << 20;
const BATCH_BYTES: usize = 4 << 20;

pub(super) const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();
const NOT_A_RECORD: &str =
    "not a record; a result file has one complete record per line, as -o writes it";

/// The contents of a result file.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Results {
    /// The records, in file order.
    pub records: Vec<Record>,
    /// The line number of a truncated last line, which a killed run can leave.
    pub cut_off_line: Option<usize>,
    /// The length of the text before the truncated line.
    pub(super) complete_bytes: u64,
}

/// Reads the result file at `path`, skipping blank lines. Records of an earlier format are
/// converted to the current one.
///
/// Returns [`Error::File`] if it cannot be read, and [`Error::Usage`] for a line that is not a
/// valid record, except a truncated last line.
///
/// ```
/// let file = tempfile::NamedTempFile::new()?;
/// let case = r#""format": 2, "id": "sum", "bench": "sums", "case": {}, "status": "ok""#;
/// let time = r#""time_ns": {"median": 12, "low": 11, "high": 13}"#;
/// std::fs::write(&file, format!("{{{case}, {time}}}\n"))?;
///
/// let results = memtax::measure::read_results(file.path())?;
/// assert_eq!(results.records[0].median_ns(), Some(12.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn read_results(path: &Path) -> Result<Results, Error> {
    Results::read_mapped(path, std::convert::identity)
}

impl Results {
    /// Like [`read_results`], but stores the result of `map_record` for each record.
    pub(crate) fn read_mapped(
        path: &Path,
        map_record: fn(Record) -> Record,
    ) -> Result<Self, Error> {
        let mut records = Vec::new();
        let results = Self::read_batches(path, &mut records, |lines| {
            lines.iter().map(|line| Ok(Self::parse_line(line)?.map(map_record))).collect()
        })?;
        Ok(Self { records, ..results })
    }

    /// Reads `path` in batches of lines, and appends the items that `parse_lines` returns to `items`.
    /// It must return one result per line, based on [`parse_line`](Self::parse_line). The returned
    /// value has no records.
    pub(crate) fn read_batches<T>(
        path: &Path,
        items: &mut Vec<T>,
        parse_lines: impl Fn(&[&[u8]]) -> Vec<Result<Option<T>, String>>,
    ) -> Result<Self, Error> {
        let mut text = open_text(path).map_err(Error::for_file(path))?;
        // A thread reads the next batch while this one is parsed.
        let (sender, receiver) = mpsc::sync_channel(0);
        thread::scope(|scope| {
            scope.spawn(move || {
                let mut batches = iter::from_fn(|| read_batch(&mut text).transpose());
                _ = batches.try_for_each(|batch| sender.send(batch));
            });
            Self::parse_batches(path, receiver.into_iter(), items, parse_lines)
        })
    }

    fn parse_batches<T>(
        path: &Path,
        batches: impl Iterator<Item = io::Result<Vec<Vec<u8>>>>,
        items: &mut Vec<T>,
        parse_lines: impl Fn(&[&[u8]]) -> Vec<Result<Option<T>, String>>,
    ) -> Result<Self, Error> {
        let create_error = |line_number, cause: &str| {
            Error::invalid_usage(format!("{}, line {line_number}: {cause}", path.display()))
        };
        let mut results = Self::default();
        let initial_item_count = items.len();
        let mut line_number = 0;
        for lines in batches {
            let lines = lines.map_err(Error::for_file(path))?;
            // Concatenating files with `cat` leaves byte-order marks between them.
            let contents =
                lines.iter().map(|line| line.strip_prefix(BYTE_ORDER_MARK).unwrap_or(line));
            let contents: Vec<_> = contents.map(<[u8]>::trim_ascii).collect();
            for ((line, content), item) in lines.iter().zip(&contents).zip(parse_lines(&contents)) {
                line_number += 1;
                match (item, results.cut_off_line) {
                    _ if line.len() == MAX_LINE_BYTES => {
                        let cause = "longer than 16 MiB, so this is not a result file";
                        return Err(create_error(line_number, cause));
                    }
                    _ if content.is_empty() => {}
                    (_, Some(line_number)) => {
                        let cause =
                            "truncated record; a result file has one complete record per line";
                        return Err(create_error(line_number, cause));
                    }
                    (Ok(Some(item)), None) => items.push(item),
                    // Without an earlier record, nothing else shows that this is a result file.
                    (Ok(None), None)
                        if items.len() == initial_item_count && !is_record_prefix(line) =>
                    {
                        return Err(create_error(line_number, NOT_A_RECORD));
                    }
                    (Ok(None), None) => results.cut_off_line = Some(line_number),
                    (Err(cause), None) => return Err(create_error(line_number, &cause)),
                }
                if results.cut_off_line.is_none() {
                    results.complete_bytes += line.len() as u64;
                }
            }
        }
        Ok(results)
    }

    /// Parses and migrates the record in `line`. Returns `None` if it is truncated.
    pub(crate) fn parse_line(line: &[u8]) -> Result<Option<Record>, String> {
        if !line.starts_with(b"{") {
            return Err(NOT_A_RECORD.into());
        }
        let is_supported = |format: u64| (1..=FORMAT_VERSION.into()).contains(&format);
        let describe_version_mismatch = |format| {
            format!("format {format}, and this memtax reads formats 1 to {FORMAT_VERSION}")
        };
        let record: Record = match serde_json::from_slice(line) {
            Ok(record) => record,
            Err(error) if error.is_eof() => return Ok(None),
            Err(error) => {
                let format = serde_json::from_slice::<serde_json::Value>(line)
                    .ok()
                    .and_then(|line| line["format"].as_u64());
                let cause =
                    format!("not a record: {}", error.to_string().replace(" at line 1 ", " at "));
                return Err(format
                    .filter(|&format| !is_supported(format))
                    .map_or(cause, describe_version_mismatch));
            }
        };
        if !is_supported(record.format.into()) {
            return Err(describe_version_mismatch(record.format.into()));
        }
        let record = migration::migrate_record(record);
        match (record.status, record.time_ns) {
            (Status::Ok, None) => Err("the status is ok, but there is no time_ns".into()),
            (Status::Ok, Some(time))
                if !(0.0 <= time.low && time.low <= time.median && time.median <= time.high) =>
            {
                Err("time_ns must have 0 <= low <= median <= high".into())
            }
            (Status::Ok, _) => Ok(Some(record)),
            // Only a verified result may have a time.
            _ => Ok(Some(Record { time_ns: None, ..record })),
        }
    }

    /// Returns a warning if the last line of `path`, the source of these results, was truncated.
    pub fn format_truncation_warning(&self, path: &Path) -> Option<String> {
        self.cut_off_line
            .map(|line| format!("{}, line {line}: truncated record skipped", path.display()))
    }
}

/// Reads lines with their terminators, until they have [`BATCH_BYTES`] or `text` ends. Returns
/// `None` if there is no line left.
fn read_batch(mut text: impl BufRead) -> io::Result<Option<Vec<Vec<u8>>>> {
    let mut lines = Vec::new();
    let mut byte_count = 0;
    while byte_count < BATCH_BYTES {
        let mut line = Vec::new();
        read_line(text.by_ref().take(MAX_LINE_BYTES as u64), &mut line)?;
        if line.is_empty() {
            break;
        }
        // A blank line still takes memory.
        byte_count += line.len().max(256);
        lines.push(line);
    }
    Ok(Some(lines).filter(|lines| !lines.is_empty()))
}

/// Returns whether `line` starts like a record that memtax writes.
fn is_record_prefix(line: &[u8]) -> bool {
    let text = line.strip_prefix(BYTE_ORDER_MARK).unwrap_or(line);
    let text: Vec<_> = text.iter().copied().filter(|byte| *byte != b' ').collect();
    (1..=FORMAT_VERSION).any(|format| {
        let expected = format!(r#"{{"format":{format},"id":""#);
        text.starts_with(expected.as_bytes()) || expected.as_bytes().starts_with(&text)
    })
}
