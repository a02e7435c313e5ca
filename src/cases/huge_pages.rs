//! Verifies that the buffers of a huge-page variant are backed by huge pages.

use crate::measure::{Failure, Fields, Machine, units};
use crate::os::{host, memory};
use crate::storage::LARGE_BLOCK_BYTES;

/// Records `huge_page_bytes` for `buffers`, which must have been written. If `is_required`, the
/// case is unsupported unless huge pages back at least half of the bytes: the tail of a buffer may
/// be on small pages.
pub(super) fn check_huge_pages(
    buffers: &[&[u8]],
    is_required: bool,
    figures: &mut Fields,
) -> Result<(), Failure> {
    let lengths = buffers.iter().map(|buffer| buffer.len());
    let total_bytes = lengths.clone().sum::<usize>() as u64;
    let max_len = lengths.max().unwrap_or(0);
    // Reading `/proc/self/smaps` takes longer than the rest of a small case's round.
    if !is_required && max_len < LARGE_BLOCK_BYTES {
        return Ok(());
    }
    let huge_page_bytes = host::count_huge_page_bytes(buffers);
    figures.set("huge_page_bytes", huge_page_bytes);
    let is_backed = max_len >= LARGE_BLOCK_BYTES
        && huge_page_bytes.is_some_and(|bytes| 2 * bytes >= total_bytes);
    if is_backed || !is_required {
        return Ok(());
    }
    Err(Failure::unsupported(match huge_page_bytes {
        _ if !fills_huge_page(max_len) => format!(
            "a buffer of {} is too small for a huge page of {}",
            units::bytes(max_len as u64),
            units::bytes(memory::get_huge_page_size() as u64)
        ),
        Some(bytes) => format!(
            "the kernel put only {} of {} on huge pages (transparent huge pages: {})",
            units::bytes(bytes),
            units::bytes(total_bytes),
            Machine::detect_current().huge_pages
        ),
        None => "/proc/self/smaps can't be read, so the page size can't be verified".into(),
    }))
}

/// An unpooled buffer is rounded up to a huge page only if that adds at most a quarter.
fn fills_huge_page(len: usize) -> bool {
    len + len / 4 >= memory::get_huge_page_size()
}
