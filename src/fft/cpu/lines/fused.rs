//! The four-step algorithm with a single butterfly as its first transform. That butterfly, the twiddle factors and
//! the transpose are one loop, which writes the tile of the second transform.

use crate::fft::cpu::columns::{
    ColumnTransform, Factorization, InputOrder, MixedRadix, RegisterLineFn, SimdTarget, TileConfig,
    TransposingStageArgs, TransposingStageFn,
};
use crate::fft::cpu::kernel::{Batch, Kernel, LineSpec};
use crate::fft::cpu::table::{Roots, Table};

pub(super) struct FusedLine {
    line_spec: LineSpec,
    radix: usize,
    first_stage: TransposingStageFn,
    args: TransposingStageArgs,
    /// `args` points into these.
    _tables: (Table, Vec<u32>),
    rest: MixedRadix,
    /// Replaces `first_stage` and `rest` if the line fits in the registers.
    register_line: Option<RegisterLineFn>,
}

// SAFETY: the pointers in `args` address only this plan's immutable tables.
unsafe impl Send for FusedLine {}
// SAFETY: as for `Send`.
unsafe impl Sync for FusedLine {}

impl FusedLine {
    /// `target` has a transposing stage of `radix`. `rest` is the cofactor's factorisation: it has at least one
    /// point per lane, and no convolution.
    pub fn new(
        line_spec: LineSpec,
        target: SimdTarget,
        radix: usize,
        rest: &Factorization,
    ) -> Self {
        let (lane_count, point_bytes) = (target.lane_count(), target.point_bytes());
        let column_count = rest.len;
        assert!(column_count >= lane_count && rest.convolution.is_none());
        let config = TileConfig {
            target,
            max_lines: radix.next_multiple_of(lane_count),
            prefetch_offsets: [0; 2],
        };
        let rest_spec = LineSpec::new_complex(column_count, line_spec.direction);
        let rest = MixedRadix::new(rest_spec, rest, config, (None, (radix * point_bytes) as isize));
        let to_u32 = |offset| u32::try_from(offset).expect("the tile fits in cache");
        let tile_offsets: Vec<_> = rest.list_tile_offsets().into_iter().map(to_u32).collect();

        let roots = Roots::new(line_spec.len, line_spec.is_inverse(), line_spec.scale);
        let vector_count = column_count.div_ceil(lane_count);
        let twiddles = Table::from_fn(
            target.real_bytes,
            vector_count,
            (radix - 1) * lane_count,
            |vector, index| {
                let (k, lane) = (1 + (index >> lane_count.ilog2()), index & (lane_count - 1));
                let root = roots
                    .get_power(k * ((vector * lane_count).min(column_count - lane_count) + lane));
                [root.re, root.im]
            },
        );
        let row_bytes = column_count * point_bytes;
        let args = TransposingStageArgs {
            input_order: InputOrder::new(radix, row_bytes as isize, line_spec.is_inverse()),
            row_bytes,
            twiddles: twiddles.as_ptr(),
            scale: line_spec.scale,
            tile_offsets: tile_offsets.as_ptr(),
            output_order: InputOrder::new(
                lane_count,
                (radix * point_bytes) as isize,
                line_spec.is_inverse(),
            ),
        };
        let first_stage =
            (target.select_transposing_stage)(radix).expect("`radix` has a transposing stage");
        let register_line =
            (target.select_register_line)(radix).filter(|_| column_count == lane_count);
        Self {
            line_spec,
            radix,
            first_stage,
            args,
            _tables: (twiddles, tile_offsets),
            rest,
            register_line,
        }
    }
}

impl Kernel for FusedLine {
    fn line_lengths(&self) -> (usize, usize) {
        (self.line_spec.len, self.line_spec.len)
    }

    fn scratch_bytes(&self) -> usize {
        self.rest.scratch_bytes()
    }

    fn get_line_spec(&self) -> Option<LineSpec> {
        Some(self.line_spec)
    }

    unsafe fn run(&self, batch: &Batch, scratch: &mut [u8]) {
        // SAFETY: guaranteed by the caller.
        unsafe {
            match self.register_line {
                Some(register_line) => register_line(&self.args, batch),
                None => self.run_through_tile(batch, scratch),
            }
        }
    }
}

impl FusedLine {
    /// # Safety
    /// The preconditions of [`Kernel::run`].
    #[inline(never)]
    unsafe fn run_through_tile(&self, batch: &Batch, scratch: &mut [u8]) {
        let tile = scratch.as_mut_ptr();
        for i in 0..batch.line_count {
            let (input, output) = (batch.input.get_line_ptr(i), batch.output.get_line_ptr(i));
            // SAFETY: the caller guarantees that the lines and `tile` are valid. The first stage reads the whole
            // input and fills the tile.
            unsafe {
                (self.first_stage)(&self.args, input, tile, batch.input.prefetch_offset);
                self.rest.run_with_prefetch(
                    self.radix,
                    [tile, output],
                    tile,
                    [0, batch.output.prefetch_offset],
                );
            }
        }
    }
}
