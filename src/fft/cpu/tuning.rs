//! Heuristics that affect speed and never the result. `cargo bench --bench peers -- fft` shows their effect.

use super::columns::{Factorization, SimdTarget};
use super::kernel::LineSpec;
use super::lines::estimate_line_cost;
use crate::fft::{Kind, Spec};
use crate::os::cache;

/// The size of a tile's rows in an array that exceeds the L1 cache. Shorter rows defeat the hardware prefetcher.
const TILE_ROW_BYTES: usize = 512;
/// The cost per vector of the transposes to and from a staging buffer.
const STAGING_COST: f32 = 22.0;

/// Limits `spec.threads` by the job size: waking a thread takes as long as transforming some hundred kilobytes.
pub(super) fn choose_thread_count(spec: &Spec) -> usize {
    let element_count: usize = spec.shape.iter().product();
    let log2_len = spec.iter_transform_lengths().product::<usize>().ilog2() as usize;
    let cost = element_count * spec.precision.bytes() * (log2_len + 2);
    spec.threads.min(cost / (4 << 20)).max(1)
}

/// Returns the line count and the pitch in bytes of a staging buffer for lines of `line_bytes`.
pub(super) fn choose_staging_shape(line_bytes: usize, element_bytes: usize) -> (usize, usize) {
    let caches = cache::get_cache_sizes();
    // An odd number of cache lines spreads the lines over all cache sets. Short lines stay dense, so that one
    // rustfft call transforms them all.
    let pitch = if line_bytes <= 512 { line_bytes } else { line_bytes.next_multiple_of(64) | 64 };
    let elements_per_cache_line = 64 / element_bytes;
    let width_for = |budget_bytes: usize| budget_bytes / line_bytes / elements_per_cache_line;
    let width_in_cache_lines = width_for(caches.l1 / 2).max(width_for(caches.l2 / 2).clamp(1, 4));
    (width_in_cache_lines * elements_per_cache_line, pitch)
}

/// Returns the lines per kernel call if no staging is needed. The count is even, for kernels that pair lines.
pub(super) fn choose_unstaged_line_count(line_bytes: usize) -> usize {
    (cache::get_cache_sizes().l1 / line_bytes).max(2) & !1
}

/// Returns how many of `len` indices form a slab that stays in cache, for an array of `array_bytes`.
pub(super) fn choose_slab_len(len: usize, array_bytes: usize, thread_count: usize) -> usize {
    (cache::get_cache_sizes().l2 / 8 / (array_bytes / len).max(1)).min(len / thread_count).max(1)
}

/// Returns the number of threads that share each line of `line_bytes`: all, if there are too few lines for them.
pub(super) fn choose_threads_per_line(spec: &Spec, line_bytes: usize) -> usize {
    let (thread_count, line_count) = (choose_thread_count(spec), spec.get_batch_size());
    let has_too_few_lines =
        line_count < 4 * thread_count && !line_count.is_multiple_of(thread_count);
    let is_only_axis = spec.iter_transform_lengths().filter(|&len| len > 1).count() == 1;
    if has_too_few_lines && is_only_axis && line_bytes >= cache::get_cache_sizes().l2 / 4 {
        thread_count
    } else {
        1
    }
}

/// Returns how many lines ahead to prefetch if `lines_per_call` are accessed together, or 0.
pub(super) fn choose_prefetch_line_count(
    line_bytes: usize,
    lines_per_call: usize,
    array_bytes: usize,
) -> isize {
    let l2 = cache::get_cache_sizes().l2;
    // A transpose has no arithmetic that would hide the prefetch instructions.
    let min_array_bytes = if lines_per_call > 1 { 2 * l2 } else { l2 / 2 };
    if array_bytes <= min_array_bytes || line_bytes > l2 / 8 {
        0
    } else {
        4096usize.div_ceil(line_bytes).max(lines_per_call) as isize
    }
}

/// Returns the prefetch offsets of a column transform whose input rows are `stride` bytes apart.
pub(super) fn choose_column_prefetch(array_bytes: usize, stride: isize) -> [isize; 2] {
    [if array_bytes > 2 * cache::get_cache_sizes().l2 { 2 * stride } else { 0 }, 0]
}

/// Returns the columns per tile of the four-step algorithm on `len` points.
pub(super) fn choose_four_step_width(len: usize, point_bytes: usize) -> usize {
    let exceeds_l2 = len * point_bytes > 2 * cache::get_cache_sizes().l2;
    TILE_ROW_BYTES * if exceeds_l2 { 2 } else { 1 } / point_bytes
}

/// Returns the blocks per tile for blocks of `block_bytes`, or `None` if separate sweeps are faster.
pub(super) fn choose_block_count(
    kind: Kind,
    block_bytes: usize,
    group_len: usize,
) -> Option<usize> {
    let l1 = cache::get_cache_sizes().l1;
    // The short rows of a half spectrum leave lanes idle, so such blocks gain up to a larger size.
    let max_block_bytes = if matches!(kind, Kind::R2c | Kind::C2r) { 6144 } else { 2048 };
    (block_bytes <= max_block_bytes)
        .then(|| (l1 / 2 / block_bytes).max(1).next_multiple_of(group_len))
}

/// Returns the lines per tile of a column transform in an array of `array_bytes`, or `None` if the kernel is
/// faster. `is_transposed` means that the lines are contiguous rows, which need two transposes.
pub(super) fn choose_tile_width(
    line_spec: LineSpec,
    factorization: &Factorization,
    target: SimdTarget,
    is_transposed: bool,
    array_bytes: usize,
) -> Option<usize> {
    let caches = cache::get_cache_sizes();
    let bytes_per_line = factorization.scratch_len() * target.point_bytes();
    let bytes_per_group = bytes_per_line * target.group_line_count();
    let is_complex = line_spec.kind == Kind::C2c;
    let convolution_len = factorization.convolution_working_len();
    // Rader's and Bluestein's algorithms gain enough to exceed the L2 cache, but not the last-level cache.
    let extended_limit = (caches.last_level / 4).min(7 * caches.l2).max(caches.l2);
    let max_bytes_per_group = match (is_transposed, convolution_len) {
        (true, _) if !line_spec.kind.is_trigonometric() => caches.l2,
        (true, _) => extended_limit,
        (false, _) if is_complex => usize::MAX,
        (false, _) => caches.last_level,
    };
    if bytes_per_group > max_bytes_per_group {
        return None;
    }
    if is_transposed {
        return is_faster_transposed(line_spec, factorization, target)
            .then(|| (caches.l1 / 4 / bytes_per_line).max(1));
    }
    if let Some(working_bytes) = convolution_len.map(|len| len * target.point_bytes()) {
        return (working_bytes * target.group_line_count() <= extended_limit)
            .then(|| (caches.l1 / working_bytes).min(caches.l2 / bytes_per_line).max(1));
    }
    let row_bytes =
        if array_bytes > caches.last_level / 2 { 2 * TILE_ROW_BYTES } else { TILE_ROW_BYTES };
    let width = (row_bytes / target.point_bytes()).max(caches.l1 / 2 / bytes_per_line);
    Some(width.min(caches.last_level / 4 / bytes_per_line).max(1))
}

/// Whether a column transform plus two transposes is faster than the kernel.
fn is_faster_transposed(
    line_spec: LineSpec,
    factorization: &Factorization,
    target: SimdTarget,
) -> bool {
    let len = factorization.len;
    let (map_cost, kernel_overhead) = match line_spec.kind {
        Kind::C2c => (0.0, 0.0),
        // rustdct is mostly scalar.
        kind if kind.is_trigonometric() => return true,
        _ if len < line_spec.len && len.is_multiple_of(2 * target.lane_count()) => {
            (20.0, 30.0 + len as f32)
        }
        _ => (20.0, 100.0 + 2.0 * len as f32),
    };
    let column_cost =
        (factorization.cost + STAGING_COST + map_cost) * len as f32 / target.lane_count() as f32;
    column_cost < estimate_line_cost(len, target.real_bytes, target.level) + kernel_overhead
}
