//! Traces as CSV with the columns `op`, `id` and `bytes`, in any order. Other columns are ignored.

use std::io::{BufRead, Read};

use super::trace::{Recorder, Trace};
use crate::cases::table::{DELIMITERS, RowReader, parse_integer};

/// The header must lie within this many bytes of the start, which allows for title lines.
const MAX_PREAMBLE_BYTES: u64 = 64 << 10;

/// Parses `text` as a CSV trace. The error for an invalid row starts with its line number.
pub(super) fn read_csv_trace(mut text: impl BufRead) -> Result<Trace, String> {
    let mut preamble = Vec::new();
    text.by_ref()
        .take(MAX_PREAMBLE_BYTES)
        .read_to_end(&mut preamble)
        .map_err(|error| error.to_string())?;
    let header = DELIMITERS.into_iter().find_map(|delimiter| {
        let mut reader = RowReader::new(delimiter);
        let mut remainder = &preamble[..];
        while reader.read_row(&mut remainder).ok()? {
            if let Some(columns) = find_columns(&reader) {
                return Some((reader, columns, remainder.len()));
            }
        }
        None
    });
    let (mut reader, columns, remainder_len) = header.ok_or(
        "the file has no header with the columns op, id and bytes, and is not a JSON profiler trace",
    )?;
    let mut remainder = preamble[preamble.len() - remainder_len..].chain(text);
    read_events(&mut reader, &mut remainder, columns)
        .map_err(|cause| format!("line {}: {cause}", reader.line_number))
}

/// Returns the indices of `op`, `id` and `bytes`, if the current row of `reader` is a header.
fn find_columns(reader: &RowReader) -> Option<[usize; 3]> {
    let find_column =
        |name: &[u8]| reader.iter_cells().position(|cell| cell.eq_ignore_ascii_case(name));
    Some([find_column(b"op")?, find_column(b"id")?, find_column(b"bytes")?])
}

/// Reads the rows after the header, which is the reader's current row.
fn read_events(
    reader: &mut RowReader,
    text: &mut impl BufRead,
    columns: [usize; 3],
) -> Result<Trace, String> {
    let mut recorder = Recorder::new(false);
    let column_count = reader.iter_cells().count();
    while reader.read_row(text)? {
        let cells = columns.map(|column| reader.get_cell(column));
        let is_event = [&b"alloc"[..], b"free"].iter().any(|op| cells[0].eq_ignore_ascii_case(op));
        let is_skipped = !is_event
            && (reader.iter_cells().all(<[u8]>::is_empty)
                || reader.get_cell(0).starts_with(b"#")
                || find_columns(reader) == Some(columns));
        if !is_skipped {
            reader.check_cell_count(column_count)?;
            record_event(&mut recorder, cells, reader.delimiter)?;
        }
    }
    Ok(recorder.into_trace())
}

fn record_event(
    recorder: &mut Recorder<Box<[u8]>>,
    [op, id, bytes]: [&[u8]; 3],
    delimiter: u8,
) -> Result<(), String> {
    let format_cell =
        |cell: &[u8]| format!("{:?}", String::from_utf8_lossy(&cell[..cell.len().min(40)]));
    let is_allocation = op.eq_ignore_ascii_case(b"alloc");
    if !is_allocation && !op.eq_ignore_ascii_case(b"free") {
        return Err(format!("op is {}; expected alloc or free", format_cell(op)));
    }
    if id.is_empty() {
        return Err("the id is empty".into());
    }
    if !is_allocation {
        return recorder.record_free(id);
    }
    let byte_count =
        str::from_utf8(bytes).ok().and_then(|text| parse_integer(text, delimiter)).ok_or_else(
            || format!("bytes is {}; expected a non-negative integer", format_cell(bytes)),
        )?;
    recorder.record_allocation(id.into(), byte_count)
}

#[cfg(test)]
mod tests {
    use super::*;

    const CANONICAL_TRACE: &str =
        "op,id,bytes\nfree,old,\nalloc,a,100\nalloc,b,50\nfree,a,100\nalloc,a,20\n";

    #[test]
    fn unmatched_frees_are_counted() {
        let summary = read_csv_trace(CANONICAL_TRACE.as_bytes()).unwrap().summary;
        assert_eq!(
            (summary.event_count, summary.allocation_count, summary.unmatched_frees),
            (4, 3, 1)
        );
        assert_eq!(
            (summary.live_peak_bytes, summary.peak_event_count, summary.slot_count),
            (150, 2, 2)
        );
    }

    #[test]
    fn csv_dialects_parse_to_same_trace() {
        for text in [
            CANONICAL_TRACE.replace('\n', "\r\n\r\n,,\r\n"),
            format!("My trace, March\n\n{}", CANONICAL_TRACE.replace(',', ";")),
            CANONICAL_TRACE.replace('\n', "\r"),
            CANONICAL_TRACE.replace("free,old,", "# start\nop,id,bytes\nfree,old,"),
            CANONICAL_TRACE
                .replace("op,id,bytes", "op,id,bytes,note")
                .replace("b,50", "b,50,\"x\ny\""),
            CANONICAL_TRACE.to_uppercase().replace(',', " \t"),
            CANONICAL_TRACE.replace("00\n", "00.0\n").trim_end().to_owned(),
            CANONICAL_TRACE
                .lines()
                .map(|line| format!("x,\"{}\"\r\n", line.replace(',', "\",\"")))
                .collect(),
        ] {
            assert_eq!(
                read_csv_trace(text.as_bytes()),
                read_csv_trace(CANONICAL_TRACE.as_bytes()),
                "{text}"
            );
        }
    }

    #[test]
    fn malformed_row_error_has_line_number() {
        let rows = [
            "grow,a,1",
            "alloc,,1",
            "alloc,a,-1",
            "alloc,a",
            "alloc,a,1,000",
            "alloc,a,1.000",
            "alloc,z,1",
            "alloc,\"a,1",
        ];
        for (row, line_ending) in itertools::iproduct!(rows, ["\n", "\r\n", "\r"]) {
            for suffix in ["", "\n", "\nfree,z,\n"] {
                let text = format!("title\nop,id,bytes\nalloc,z,1\n\n{row}{suffix}")
                    .replace('\n', line_ending);
                assert!(
                    read_csv_trace(text.as_bytes()).unwrap_err().starts_with("line 5: "),
                    "{text}"
                );
            }
        }
    }
}
