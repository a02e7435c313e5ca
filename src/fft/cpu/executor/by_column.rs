//! Transforms a tile with a column transform, which has one line in each vector lane.

use fearless_simd::Level;

use super::{Strategy, TileExecutor};
use crate::fft::Kind;
use crate::fft::cpu::columns::{
    self, ColumnTransform, RowFormat, RowLayout, SimdTarget, TileConfig,
};
use crate::fft::cpu::kernel::{Batch, LineSpec, Rows};
use crate::fft::cpu::simd::transpose::{self, CopyRegion};
use crate::fft::cpu::sweep::{BatchDim, Sweep};
use crate::fft::cpu::tuning;

pub(super) struct ColumnExecutor {
    transform: Box<dyn ColumnTransform>,
    /// Whether the input and the output, respectively, pass through the staging buffer.
    is_staged: [bool; 2],
    /// The size of a staged point: a complex value for `c2c`, and otherwise a real value.
    point_bytes: usize,
    /// See [`TileExecutor::get_padded_input_pitch`].
    pub padded_input_pitch: Option<usize>,
    /// 2 if each lane takes one line from each half of the tile. Their points then alternate in the staging buffer.
    lines_per_lane: usize,
    /// The bytes between consecutive rows of the staging buffer.
    staging_pitch: usize,
    staging_bytes: usize,
    /// How many lines ahead a staged operand is prefetched.
    prefetch_line_count: isize,
    level: Level,
}

/// Returns `None` if no column transform applies to `sweep`, or if its kernel is faster.
pub(super) fn plan_executor(
    sweep: &Sweep,
    tile_dim: BatchDim,
    max_lines: usize,
    level: Level,
) -> Option<TileExecutor> {
    let line_spec = sweep.kernel.get_line_spec().filter(|_| sweep.threads_per_line == 1)?;
    let views = [sweep.input, sweep.output];
    let point_bytes = sweep.input.element_bytes.min(sweep.output.element_bytes);
    let mut is_staged = [0, 1].map(|i| tile_dim.strides[i] != views[i].element_bytes as isize);
    // A column transform reads the last bin of `c2r` as one more row of the input.
    is_staged[0] |= sweep.auxiliary.is_some_and(|last_bins| {
        last_bins != sweep.input.slice_from(sweep.axis, line_spec.len / 2)
    });
    if (0..2).any(|i| is_staged[i] && !views[i].is_contiguous_along(sweep.axis)) {
        return None;
    }
    let is_transposed = is_staged == [true; 2];
    let line_spec = LineSpec { is_paired: line_spec.is_paired && is_transposed, ..line_spec };
    let lines_per_lane = 1 + usize::from(line_spec.is_paired);
    let real_bytes = if line_spec.kind == Kind::C2c { point_bytes / 2 } else { point_bytes };
    let (target, factorization, group_len) = SimdTarget::iter_supported(real_bytes, level)
        .find_map(|target| {
            (target.lane_count() <= tile_dim.len).then_some(())?;
            let factorization = columns::choose_factorization(line_spec, target)?;
            let group_len = columns::get_group_line_count(line_spec.kind, &factorization, target);
            (lines_per_lane * group_len <= tile_dim.len).then_some((
                target,
                factorization,
                group_len,
            ))
        })?;
    let array_bytes = sweep.output_bytes();
    let width =
        tuning::choose_tile_width(line_spec, &factorization, target, is_transposed, array_bytes)?;
    let min_lines = lines_per_lane * group_len;
    let tile_width = (width * lines_per_lane).min(max_lines).next_multiple_of(min_lines);
    let last_tile_width = (tile_dim.len - min_lines) % tile_width + min_lines;
    let max_lines = tile_width.max(last_tile_width).div_ceil(min_lines) * group_len;
    // An odd number of cache lines spreads a line's points over all cache sets.
    let get_pitch = |element_bytes: usize| (max_lines * element_bytes).next_multiple_of(64) | 64;
    let staging_pitch = get_pitch(point_bytes);
    let padded_input_pitch =
        (sweep.stored_len.is_some() && !is_staged[0]).then(|| get_pitch(sweep.input.element_bytes));
    let mut layouts = [0, 1].map(|i| {
        let (element_bytes, stride) = match is_staged[i] {
            true => (point_bytes, staging_pitch as isize),
            false => (views[i].element_bytes, views[i].strides[sweep.axis]),
        };
        RowLayout {
            format: if element_bytes == real_bytes { RowFormat::Real } else { RowFormat::Complex },
            stride,
        }
    });
    layouts[0].stride = padded_input_pitch.map_or(layouts[0].stride, |pitch| pitch as isize);
    let prefetch_offsets = match is_staged[0] || padded_input_pitch.is_some() {
        true => [0; 2],
        false => tuning::choose_column_prefetch(array_bytes, layouts[0].stride),
    };
    let config = TileConfig { target, max_lines, prefetch_offsets };
    let transform = columns::plan_transform(line_spec, &factorization, layouts, config);
    // The bins of a real line take up to two rows more than its points.
    let staging_rows =
        if is_staged == [false; 2] { 0 } else { lines_per_lane * (line_spec.len + 2) };
    let staging_bytes = staging_rows * staging_pitch;
    let scratch_bytes = staging_bytes + transform.scratch_bytes();
    let strategy = Strategy::ByColumn(ColumnExecutor {
        transform,
        is_staged,
        point_bytes,
        padded_input_pitch,
        lines_per_lane,
        staging_pitch,
        staging_bytes,
        prefetch_line_count: tuning::choose_prefetch_line_count(
            line_spec.len * point_bytes,
            tile_width,
            sweep.array_bytes,
        ),
        level,
    });
    Some(TileExecutor { tile_width, min_lines, scratch_bytes, strategy })
}

impl ColumnExecutor {
    /// # Safety
    /// The same preconditions as [`TileExecutor::run`].
    #[inline]
    pub unsafe fn run(&self, sweep: &Sweep, batch: &Batch, scratch: &mut [u8]) {
        // SAFETY: guaranteed by the caller.
        unsafe {
            match self.is_staged {
                [false, false] => self.transform.run(
                    batch.line_count,
                    batch.input.base,
                    batch.output.base,
                    scratch.as_mut_ptr(),
                ),
                _ => self.run_staged(sweep, batch, scratch),
            }
        }
    }

    /// # Safety
    /// The same preconditions as [`TileExecutor::run`].
    #[inline(never)]
    unsafe fn run_staged(&self, sweep: &Sweep, batch: &Batch, scratch: &mut [u8]) {
        let Self { point_bytes, lines_per_lane, staging_pitch, level, .. } = *self;
        let [needs_gather, needs_scatter] = self.is_staged;
        let (staging, scratch) = scratch.split_at_mut(self.staging_bytes);
        let staging = staging.as_mut_ptr();
        let column_count = batch.line_count.div_ceil(lines_per_lane);
        let (input_len, output_len) = sweep.kernel.line_lengths();
        let input_points = input_len * sweep.input.element_bytes / point_bytes;
        let output_points = output_len * sweep.output.element_bytes / point_bytes;
        // If `line_count` is odd, both halves of the tile include its middle line.
        let make_region = |rows: Rows, half: usize, first_point: usize, point_count: usize| {
            let rows = Rows { prefetch_offset: rows.pitch * self.prefetch_line_count, ..rows };
            let columns =
                staging.wrapping_add((first_point * lines_per_lane + half) * staging_pitch);
            let columns = Rows::new(columns, (lines_per_lane * staging_pitch) as isize);
            let rows = rows.skip_lines(half * (batch.line_count - column_count));
            CopyRegion::from_rows(rows, [column_count, point_count], point_bytes, columns)
        };
        let input = if needs_gather { staging } else { batch.input.base };
        let output = if needs_scatter { staging } else { batch.output.base };
        // SAFETY: guaranteed by the caller. `staging` and `scratch` are sized for the widest tile.
        unsafe {
            for half in (0..lines_per_lane).filter(|_| needs_gather) {
                let region = make_region(batch.input, half, 0, input_points);
                transpose::copy_lines::<true>(level, region);
                if sweep.input.element_bytes > point_bytes {
                    // The last bin of `c2r`.
                    let region = make_region(batch.auxiliary, half, input_points, 2);
                    transpose::copy_lines::<true>(level, region);
                }
            }
            self.transform.run(column_count, input, output, scratch.as_mut_ptr());
            if needs_scatter {
                (0..lines_per_lane).for_each(|half| {
                    let region = make_region(batch.output, half, 0, output_points);
                    transpose::copy_lines::<false>(level, region)
                });
            }
        }
    }
}
