//! Reads text files in UTF-8 or UTF-16, with any line ending.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;

/// Opens `path` and decodes it to UTF-8. A byte-order mark selects the encoding and is removed.
pub(crate) fn open_text(path: &Path) -> io::Result<impl BufRead + use<>> {
    Ok(decode_text(File::open(path)?))
}

/// Decodes `bytes` in the same way as [`open_text`].
pub(crate) fn decode_text(bytes: impl Read) -> impl BufRead {
    let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes);
    BufReader::with_capacity(1 << 16, text)
}

/// Replaces `line` with the next line of `text`, including its terminator: LF, CRLF or CR.
pub(crate) fn read_line(mut text: impl BufRead, line: &mut Vec<u8>) -> io::Result<()> {
    line.clear();
    while !line.ends_with(b"\n") {
        let buffer = text.fill_buf()?;
        let length = if line.ends_with(b"\r") {
            usize::from(buffer.starts_with(b"\n"))
        } else {
            memchr::memchr2(b'\n', b'\r', buffer).map_or(buffer.len(), |end| end + 1)
        };
        if length == 0 {
            break;
        }
        line.extend_from_slice(&buffer[..length]);
        text.consume(length);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn read_line_handles_every_line_ending_at_any_buffer_boundary() {
        let lines = ["a\r\n", "bc\r", "\r", "d\n", "\n", "\r\n", "e", ""];
        let contents = lines.concat();
        for capacity in 1..=contents.len() {
            let mut text = BufReader::with_capacity(capacity, contents.as_bytes());
            let mut line = Vec::new();
            for expected in lines {
                read_line(&mut text, &mut line).unwrap();
                assert_eq!(line, expected.as_bytes(), "{capacity}");
            }
        }
    }
}
