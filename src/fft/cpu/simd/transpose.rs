//! Copies lines between a strided array and a buffer in which each line is contiguous.
//!
//! If consecutive lines are adjacent in the strided array, the copy is a transpose. It works on square blocks whose
//! rows are the widest vectors that fit in both operands.

use fearless_simd::{Level, dispatch, prelude::*, u8x16, u8x32, u8x64};

use super::{hide_stride, prefetch_cache_line};
use crate::fft::cpu::kernel::Rows;

/// The two operands of a copy. Strides are in bytes.
#[derive(Clone, Copy)]
pub(crate) struct CopyRegion {
    pub strided: *mut u8,
    /// Between consecutive points of a line in `strided`.
    pub point_stride: isize,
    /// Between consecutive lines in `strided`.
    pub line_stride: isize,
    pub contiguous: *mut u8,
    /// Between consecutive lines in `contiguous`.
    pub pitch: isize,
    pub line_len: usize,
    pub line_count: usize,
    /// 4, 8 or 16.
    pub element_bytes: usize,
    /// Unless 0, `strided` is prefetched this many points ahead.
    pub prefetch_distance: isize,
}

impl CopyRegion {
    /// Describes the transpose between the `row_count` rows of a caller's array and the columns of a staging
    /// buffer. The rows are the strided operand, so that they are traversed in order.
    pub fn from_rows(
        rows: Rows,
        [row_count, row_len]: [usize; 2],
        element_bytes: usize,
        staging: Rows,
    ) -> Self {
        Self {
            strided: rows.base,
            point_stride: rows.pitch,
            line_stride: element_bytes as isize,
            contiguous: staging.base,
            pitch: staging.pitch,
            line_len: row_count,
            line_count: row_len,
            element_bytes,
            prefetch_distance: rows.prefetch_offset.checked_div(rows.pitch).unwrap_or(0),
        }
    }
}

/// Copies from `region.strided` to `region.contiguous` if `GATHER`, and otherwise in the opposite direction.
///
/// # Safety
/// Every point of every line is valid in both operands, and the operands do not overlap.
pub(crate) unsafe fn copy_lines<const GATHER: bool>(level: Level, region: CopyRegion) {
    // SAFETY: `copy_sized` has the same preconditions.
    unsafe {
        match region.element_bytes {
            4 => dispatch!(level, simd => copy_sized::<_, 4, GATHER>(simd, region)),
            8 => dispatch!(level, simd => copy_sized::<_, 8, GATHER>(simd, region)),
            _ => dispatch!(level, simd => copy_sized::<_, 16, GATHER>(simd, region)),
        }
    }
}

/// [`copy_lines`] for elements of `SIZE` bytes.
#[inline(always)]
unsafe fn copy_sized<S: Simd, const SIZE: usize, const GATHER: bool>(simd: S, region: CopyRegion) {
    let max_vector_bytes = match region.line_stride == SIZE as isize {
        true => (region.line_len.min(region.line_count) * SIZE).min(S::u8s::LEN),
        false => 0,
    };
    // SAFETY: guaranteed by the caller. A block fits in the rows of both operands.
    unsafe {
        match max_vector_bytes {
            64.. if const { S::u8s::LEN >= 64 } => {
                copy_blocks::<S, u8x64<S>, SIZE, GATHER>(simd, region)
            }
            32.. if const { S::u8s::LEN >= 32 } => {
                copy_blocks::<S, u8x32<S>, SIZE, GATHER>(simd, region)
            }
            16.. => copy_blocks::<S, u8x16<S>, SIZE, GATHER>(simd, region),
            _ => copy_scalar::<SIZE, GATHER>(region),
        }
    }
}

/// [`copy_lines`] for adjacent lines that contain at least one block of vectors `V`.
#[inline(always)]
unsafe fn copy_blocks<
    S: Simd,
    V: SimdBase<S, Element = u8, ByteVector = V>,
    const SIZE: usize,
    const GATHER: bool,
>(
    simd: S,
    region: CopyRegion,
) {
    let CopyRegion { strided, point_stride, contiguous, pitch, line_len, line_count, .. } = region;
    let block_len = V::LEN / SIZE;
    let prefetch_offset = region.prefetch_distance * point_stride;
    // A partial last block is shifted back, so that it overlaps the previous block.
    let iter_block_starts = |count: usize| {
        (0..count.div_ceil(block_len)).map(move |i| (i * block_len).min(count - block_len))
    };
    for point in iter_block_starts(line_len) {
        for line in iter_block_starts(line_count) {
            let strided = (
                strided.wrapping_offset(point as isize * point_stride).wrapping_add(line * SIZE),
                hide_stride(point_stride),
            );
            let contiguous = (
                contiguous.wrapping_offset(line as isize * pitch).wrapping_add(point * SIZE),
                hide_stride(pitch),
            );
            if prefetch_offset != 0 {
                (0..block_len as isize).for_each(|i| {
                    prefetch_cache_line(strided.0.wrapping_offset(prefetch_offset + i * strided.1))
                });
            }
            let [(source, source_stride), (destination, destination_stride)] =
                if GATHER { [strided, contiguous] } else { [contiguous, strided] };
            let mut rows = [V::splat(simd, 0); 16];
            // SAFETY: the block is within `line_len` and `line_count`. A vector has the layout of its bytes.
            unsafe {
                for (i, row) in rows[..block_len].iter_mut().enumerate() {
                    *row = source.offset(i as isize * source_stride).cast::<V>().read_unaligned();
                }
                exchange_chunks::<S, V, SIZE, 4>(simd, &mut rows);
                exchange_chunks::<S, V, SIZE, 8>(simd, &mut rows);
                exchange_chunks::<S, V, SIZE, 16>(simd, &mut rows);
                exchange_chunks::<S, V, SIZE, 32>(simd, &mut rows);
                for (i, row) in rows[..block_len].iter().enumerate() {
                    destination
                        .offset(i as isize * destination_stride)
                        .cast::<V>()
                        .write_unaligned(*row);
                }
            }
        }
    }
}

/// One round of the transpose of a block of `SIZE`-byte elements: transposes each 2 × 2 matrix of `CHUNK`-byte chunks.
#[inline(always)]
fn exchange_chunks<
    S: Simd,
    V: SimdBase<S, Element = u8, ByteVector = V>,
    const SIZE: usize,
    const CHUNK: usize,
>(
    simd: S,
    rows: &mut [V; 16],
) {
    if const { SIZE <= CHUNK && CHUNK < V::LEN } {
        let distance = CHUNK / SIZE;
        for pair in 0..V::LEN / SIZE / 2 {
            let i = 2 * pair - pair % distance;
            [rows[i], rows[i + distance]] =
                exchange_pair::<S, V, CHUNK>(simd, rows[i], rows[i + distance]);
        }
    }
}

/// Not always inlined, for the same reason as [`LaneOps`](super::lanes::LaneOps).
#[inline]
fn exchange_pair<S: Simd, V: SimdBase<S, Element = u8, ByteVector = V>, const CHUNK: usize>(
    simd: S,
    a: V,
    b: V,
) -> [V; 2] {
    simd.vectorize(
        #[inline(always)]
        move || {
            let get_source = |i: usize| (i & !CHUNK) + i / CHUNK % 2 * V::LEN;
            let even = V::from_fn(simd, |i| get_source(i) as u8);
            let odd = V::from_fn(simd, |i| (get_source(i) + CHUNK) as u8);
            [a.concat_swizzle_dyn(b, even), a.concat_swizzle_dyn(b, odd)]
        },
    )
}

/// [`copy_lines`] for arbitrary strides, one element at a time.
#[inline(never)]
unsafe fn copy_scalar<const SIZE: usize, const GATHER: bool>(region: CopyRegion) {
    // A chunk is short enough that its cache lines are still resident for the next line.
    let chunk_len = if region.point_stride.abs() <= region.line_stride.abs() { 1024 } else { 8 };
    for chunk_start in (0..region.line_len).step_by(chunk_len) {
        for line in 0..region.line_count as isize {
            for point in chunk_start..region.line_len.min(chunk_start + chunk_len) {
                // SAFETY: `point` and `line` are in range.
                unsafe {
                    let strided = region
                        .strided
                        .offset(line * region.line_stride + point as isize * region.point_stride);
                    let contiguous =
                        region.contiguous.offset(line * region.pitch).add(point * SIZE);
                    let (source, destination) =
                        if GATHER { (strided, contiguous) } else { (contiguous, strided) };
                    destination.copy_from_nonoverlapping(source, SIZE);
                }
            }
        }
    }
}
