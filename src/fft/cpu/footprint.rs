//! An upper bound on the size of a plan's tables. Unlike its buffers, they abort the process if allocation fails.

use fearless_simd::Level;

use super::columns::SimdTarget;
use super::lines::estimate_line_table_bytes;
use crate::fft::{Kind, MAX_RADIX, Spec, is_smooth};
use crate::os::cache;

/// The twiddle factors and the calls of a column transform, per point of a line.
const RADIX_BYTES_PER_POINT: usize = 48;
/// The sparse maps of a real column transform or a convolution, per point. Up to 450 bytes were measured.
const MAP_BYTES_PER_POINT: usize = 512;
const MAX_SHORT_LEN: usize = 2048;

pub(super) fn estimate_plan_bytes(spec: &Spec, level: Level) -> usize {
    let estimate_axis_bytes =
        |len| estimate_kernel_bytes(spec, len, level) + estimate_column_bytes(spec, len, level);
    spec.iter_transform_lengths().map(estimate_axis_bytes).sum()
}

/// The tables of the kernel for lines of `len` points.
fn estimate_kernel_bytes(spec: &Spec, len: usize, level: Level) -> usize {
    let real_bytes = spec.precision.bytes();
    let complex_bytes = 2 * real_bytes;
    // A short line is not worth a second search for its algorithm.
    let estimate_fft_bytes = |len| match len {
        ..=MAX_SHORT_LEN => len * 256,
        _ => estimate_line_table_bytes(len, spec.precision, level),
    };
    let fft_len = spec.kind.fft_len(len);
    // Real data of an even length may use an FFT of half that length.
    let is_halved = spec.kind != Kind::C2c && fft_len.is_multiple_of(2);
    let half_bytes = if is_halved { estimate_fft_bytes(fft_len / 2) } else { 0 };
    let twiddle_count = match spec.kind {
        Kind::C2c => 0,
        kind if kind.is_trigonometric() => len,
        _ => len / 4,
    };
    estimate_fft_bytes(fft_len).max(half_bytes) + twiddle_count * complex_bytes
}

/// The additional tables of a column transform for lines of `len` points.
fn estimate_column_bytes(spec: &Spec, len: usize, level: Level) -> usize {
    let line_count = spec.shape.iter().product::<usize>() / len;
    let targets = SimdTarget::iter_supported(spec.precision.bytes(), level)
        .filter(|target| target.lane_count() <= line_count);
    let Some(point_bytes) = targets.map(|target| 2 * target.vector_bytes).min() else { return 0 };
    // `tuning::choose_tile_width` allows maps only if a group, whose FFT may have half the length, fits in cache.
    let fits_cache = len / 2 * point_bytes
        <= cache::get_cache_sizes().last_level.max(cache::get_cache_sizes().l2);
    let has_maps = fits_cache && (spec.kind != Kind::C2c || !is_smooth(len, MAX_RADIX));
    len * if has_maps { MAP_BYTES_PER_POINT } else { RADIX_BYTES_PER_POINT }
}
