//! The host copy between pageable and pinned memory.

/// Copies `bytes` past the caches, which avoids reading each destination line first, and leaves
/// no dirty lines for the device to snoop. `memcpy` does so only for far longer copies.
///
/// # Safety
/// As for [`std::ptr::copy_nonoverlapping`].
#[cfg(target_arch = "x86_64")]
pub(super) unsafe fn copy_non_temporal(from: *const u8, to: *mut u8, bytes: usize) {
    use std::arch::x86_64::{__m128i, _mm_loadu_si128, _mm_sfence, _mm_stream_si128};
    const LINE_BYTES: usize = 64;
    let head_end = to.align_offset(LINE_BYTES).min(bytes);
    let tail_start = bytes - (bytes - head_end) % LINE_BYTES;
    // SAFETY: the three parts cover the caller's ranges, and the middle one is aligned in `to`. SSE2
    // is part of x86-64. The fence comes before any other access to the destination.
    unsafe {
        to.copy_from_nonoverlapping(from, head_end);
        for offset in (head_end..tail_start).step_by(size_of::<__m128i>()) {
            _mm_stream_si128(to.add(offset).cast(), _mm_loadu_si128(from.add(offset).cast()));
        }
        _mm_sfence();
        to.add(tail_start).copy_from_nonoverlapping(from.add(tail_start), bytes - tail_start);
    }
}

/// Arm's cores detect a streaming write by themselves.
#[cfg(not(target_arch = "x86_64"))]
pub(super) use std::ptr::copy_nonoverlapping as copy_non_temporal;
