//! Captures the command's output in bounded memory, and compares it with the baseline's.

use std::io::{self, Read};

use itertools::{EitherOrBoth, Itertools};
use serde::{Deserialize, Serialize};
use twox_hash::XxHash3_128;

use crate::measure::replace_control_chars;

/// Longer output is compared by its hash alone.
const MAX_TEXT_BYTES: usize = 256 << 10;
const TAIL_BYTES: usize = 2000;
const TAIL_LINE_COUNT: usize = 10;
/// The relative difference that the rounding errors of a single-precision FFT may cause.
const ROUNDING_TOLERANCE: f64 = 1e-5;

/// The standard output of one run.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Output {
    pub hash: String,
    /// The whole output, if it is short and UTF-8. It is never saved in a record.
    pub text: Option<String>,
}

impl Output {
    pub fn read_stream(stream: impl Read) -> io::Result<Self> {
        let mut hasher = XxHash3_128::new();
        let mut head = Vec::new();
        read_chunks(stream, |chunk| {
            hasher.write(chunk);
            if head.len() <= MAX_TEXT_BYTES {
                head.extend_from_slice(chunk);
            }
        })?;
        let text = String::from_utf8(head).ok().filter(|text| text.len() <= MAX_TEXT_BYTES);
        Ok(Self { hash: format!("{:032x}", hasher.finish_128()), text })
    }

    /// Returns the 1-based number of the first line that differs, if both texts are known.
    pub fn find_differing_line(&self, other: &Self) -> Option<usize> {
        let [lines, other_lines] =
            [self.text.as_ref()?, other.text.as_ref()?].map(|text| text.split_inclusive('\n'));
        Some(lines.zip(other_lines).take_while(|(line, other)| line == other).count() + 1)
    }

    /// Returns whether the texts are equal except for the last digits of floating-point numbers.
    pub fn is_equal_up_to_rounding(&self, other: &Self) -> bool {
        let (Some(text), Some(other_text)) = (&self.text, &other.text) else { return false };
        split_tokens(text).zip_longest(split_tokens(other_text)).all(|pair| match pair {
            EitherOrBoth::Both(token, other) => token == other || are_close(token, other),
            _ => false,
        })
    }
}

/// Splits `text` into runs of the characters of numbers, and runs of other characters. It omits
/// spaces, because NumPy pads the numbers of an array to a common width.
fn split_tokens(text: &str) -> impl Iterator<Item = &[u8]> {
    let is_numeric = |byte: u8| byte.is_ascii_digit() || b".e+-".contains(&byte);
    // A sign starts a new number unless it follows an exponent mark: `1.5-2.5j`.
    let is_same_token = move |&previous: &u8, &next: &u8| match next {
        b'+' | b'-' => previous == b'e',
        _ => is_numeric(previous) == is_numeric(next),
    };
    text.split(' ').flat_map(move |word| word.as_bytes().chunk_by(is_same_token))
}

/// Integers must be equal. Other numbers may differ by the tolerance, or by 1 in the last digit.
fn are_close(token: &[u8], other: &[u8]) -> bool {
    let parse_number = |token| {
        let text = str::from_utf8(token).ok()?.trim_end_matches('.');
        let (mantissa, exponent) = text.split_once('e').unwrap_or((text, "0"));
        let decimal_count = mantissa.split_once('.')?.1.len() as f64;
        let last_digit = 10f64.powf(exponent.parse::<f64>().ok()? - decimal_count);
        Some((text.parse::<f64>().ok()?, last_digit))
    };
    parse_number(token).zip(parse_number(other)).is_some_and(|((a, a_digit), (b, b_digit))| {
        (a - b).abs() <= (ROUNDING_TOLERANCE * a.abs()).max(1.5 * a_digit.min(b_digit))
    })
}

/// Reads `stream` to its end, and returns its last lines.
pub(super) fn read_tail(stream: impl Read) -> io::Result<String> {
    let mut tail = Vec::new();
    read_chunks(stream, |chunk| {
        tail.extend_from_slice(chunk);
        tail.drain(..tail.len().saturating_sub(TAIL_BYTES));
    })?;
    let text = replace_control_chars(String::from_utf8_lossy(&tail));
    Ok(text.trim().lines().tail(TAIL_LINE_COUNT).join("\n"))
}

fn read_chunks(mut stream: impl Read, mut consume_chunk: impl FnMut(&[u8])) -> io::Result<()> {
    let mut buffer = vec![0; 1 << 16];
    loop {
        match stream.read(&mut buffer) {
            Ok(0) => return Ok(()),
            Ok(len) => consume_chunk(&buffer[..len]),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn capture_text(text: &str) -> Output {
        Output::read_stream(text.as_bytes()).unwrap()
    }

    #[test]
    fn only_last_digits_of_floats_count_as_rounding() {
        for (text, other, expected) in [
            ("peak 0.12345678 at 3\n", "peak 0.12345691 at 3\n", true),
            ("[1.5  2.25e+03-0.31j].", "[1.50000001 2.25e+03-0.32j].", true),
            ("mean=0.000", "mean=-0.000", true),
            ("0.30", "0.32", false),
            ("1000000", "1000001", false),
            ("peak 1.5", "mean 1.5", false),
            ("1.5", "nan", false),
            ("1.5\n", "1.5\n2.5\n", false),
        ] {
            let is_equal = capture_text(text).is_equal_up_to_rounding(&capture_text(other));
            assert_eq!(is_equal, expected, "{text} and {other}");
        }
    }

    #[test]
    fn long_output_is_hashed_to_its_end() {
        let [first, second] = ["a", "b"].map(|end| capture_text(&("x".repeat(1 << 20) + end)));
        assert!(first.hash != second.hash && first.text.is_none());
        assert!(!first.is_equal_up_to_rounding(&second));
    }
}
