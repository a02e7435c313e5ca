//! A checksum near the end of a report file, which shows that the file is unedited.

use std::fs::File;
use std::io::{self, Write};
use std::os::unix::fs::FileExt;
use std::sync::mpsc;
use std::thread;

use itertools::{Itertools, Position};
use twox_hash::XxHash3_128;

use super::Format;

const LABEL: &str = "memtax-report-";
const DIGIT_COUNT: usize = 16;
/// The label starts within this many bytes of the end of the file.
const TAIL_BYTES: u64 = 64;
const MAX_QUEUED_CHUNKS: usize = 256;
const READ_BYTES: usize = 1 << 20;
/// The column or key that holds the checksum in a format without comments.
const FIELD_NAME: &str = "memtax_checksum";
/// A JSON report without an entry to hold the checksum.
const EMPTY_JSON: &str = "[\n\n]\n";

/// Writes each of the `chunks` and a newline to `output`, and adds the checksum in a syntax that
/// readers of `format` ignore.
pub(crate) fn write_with_checksum(
    chunks: impl Iterator<Item = String>,
    format: Format,
    output: impl Write + Send,
) -> io::Result<()> {
    // A thread writes while the next chunks are rendered.
    let (sender, receiver) = mpsc::sync_channel(MAX_QUEUED_CHUNKS);
    thread::scope(|scope| {
        let writer = scope.spawn(move || write_chunks(receiver.into_iter(), format, output));
        // Sending fails only after a write error, which the writer returns.
        _ = { chunks }.try_for_each(move |chunk| sender.send(chunk));
        writer.join().expect("the writer does not panic")
    })
}

fn write_chunks(
    chunks: impl Iterator<Item = String>,
    format: Format,
    mut output: impl Write,
) -> io::Result<()> {
    let (separator, suffix) = match format {
        Format::Text => ("\n\n".into(), "\n"),
        Format::Html | Format::Svg | Format::Md => ("\n\n<!-- ".into(), " -->\n"),
        Format::Json => (format!(",\"{FIELD_NAME}\":\""), "\"}\n]\n"),
        Format::Csv | Format::Jsonl => (String::new(), "\n"),
    };
    let mut hasher = create_hasher(suffix.as_bytes());
    let mut heading = FIELD_NAME;
    for (position, mut text) in chunks.with_position() {
        if format == Format::Csv {
            text = append_column(&text, std::mem::take(&mut heading));
        }
        let is_last = matches!(position, Position::Last | Position::Only);
        let content_len = match format {
            // A result file is never replaced.
            Format::Jsonl => None,
            Format::Json => text.strip_suffix("}\n]").map(str::len),
            _ => Some(text.len()),
        };
        if let Some(content_len) = content_len.filter(|_| is_last) {
            text.truncate(content_len);
            text.extend([&separator, LABEL]);
            hasher.write(text.as_bytes());
            text.extend([&format_digits(&hasher), suffix]);
        } else {
            text.push('\n');
            hasher.write(text.as_bytes());
        }
        output.write_all(text.as_bytes())?;
    }
    Ok(())
}

/// Whether `file` is a report exactly as [`write_with_checksum`] wrote it.
pub(crate) fn has_valid_checksum(file: &File) -> io::Result<bool> {
    let len = file.metadata()?.len();
    let tail_offset = len.saturating_sub(TAIL_BYTES);
    let mut tail = vec![0; (len - tail_offset) as usize];
    file.read_exact_at(&mut tail, tail_offset)?;
    let Some(index) = tail.windows(LABEL.len()).rposition(|bytes| bytes == LABEL.as_bytes()) else {
        return Ok(tail == EMPTY_JSON.as_bytes());
    };
    let digits_index = index + LABEL.len();
    let Some((digits, suffix)) = tail[digits_index..].split_at_checked(DIGIT_COUNT) else {
        return Ok(false);
    };
    let prefix_len = tail_offset + digits_index as u64;
    let mut hasher = create_hasher(suffix);
    let mut buffer = vec![0; READ_BYTES];
    for offset in (0..prefix_len).step_by(READ_BYTES) {
        let block = &mut buffer[..READ_BYTES.min((prefix_len - offset) as usize)];
        file.read_exact_at(block, offset)?;
        hasher.write(block);
    }
    Ok(digits == format_digits(&hasher).as_bytes())
}

/// Creates the hasher of the text before the digits. `suffix` is the text after them.
fn create_hasher(suffix: &[u8]) -> XxHash3_128 {
    XxHash3_128::with_seed(XxHash3_128::oneshot(suffix) as u64)
}

fn format_digits(hasher: &XxHash3_128) -> String {
    format!("{:0DIGIT_COUNT$x}", hasher.finish_128() as u64)
}

/// Adds a column to the rows of `table`. It holds `field` in the first row, and is otherwise empty.
fn append_column(table: &str, mut field: &str) -> String {
    let mut text = String::with_capacity(table.len() + table.len() / 16);
    let mut is_quoted = false;
    for line in table.split_terminator('\n') {
        text += line;
        // A line with an odd number of quotation marks starts or ends a field of several lines.
        is_quoted ^= line.matches('"').count() % 2 == 1;
        if !is_quoted {
            text.extend([",", std::mem::take(&mut field)]);
        }
        text.push('\n');
    }
    text.pop();
    text
}
