//! Splits a Chrome trace into events without parsing it as a whole.
//!
//! Released PyTorch versions don't escape event names, so their traces are not always valid JSON.
//! An event starts at a `{` that is an array element, which is one after `[` or `,`. That also
//! splits some names and arguments, but never a `[memory]` event.

use std::io::{BufRead, Read};

use itertools::Itertools;

const MAX_EVENT_BYTES: usize = 16 << 20;

/// Calls `visit` with the text from the start of each event to the start of the next.
pub(super) fn for_each_event(
    mut text: impl BufRead,
    mut visit: impl FnMut(&[u8]) -> Result<(), String>,
) -> Result<(), String> {
    let mut event = Vec::new();
    let mut line_number = 1;
    let mut has_event_list = false;
    loop {
        let add_line_number = |cause: String| format!("line {line_number}: {cause}");
        let mut limited = text.by_ref().take((MAX_EVENT_BYTES + 1 - event.len()) as u64);
        let is_end =
            limited.read_until(b'{', &mut event).map_err(|e| add_line_number(e.to_string()))? == 0;
        if event.len() > MAX_EVENT_BYTES {
            return Err(add_line_number("an event is longer than the limit of 16 MiB".into()));
        }
        if is_end {
            if has_event_list && !closes_event_list(&event) {
                return Err(add_line_number(
                    "the JSON is truncated: its event list is not closed".into(),
                ));
            }
            return visit(&event).map_err(add_line_number);
        }
        if let Some(previous) = event.strip_suffix(b"{")
            && matches!(previous.trim_ascii_end().last(), Some(b'[' | b','))
        {
            visit(previous).map_err(add_line_number)?;
            line_number += memchr::memchr_iter(b'\n', previous).count();
            event.drain(..previous.len());
            has_event_list = true;
        }
    }
}

/// Whether `last_event`, which extends to the end of the file, contains the list's closing `]`.
fn closes_event_list(last_event: &[u8]) -> bool {
    let tokens = last_event.iter().filter(|&&byte| !byte.is_ascii_whitespace() && byte != b',');
    tokens.tuple_windows().any(|pair| matches!(pair, (b'}', b']')))
}
