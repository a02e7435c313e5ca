//! Orders the stages of a [mixed-radix FFT](super::mixed_radix) as a flat list of calls to the stage loops.

use super::simd_target::StageFn;
use super::stage::{Loop, StageArgs};
use crate::os::cache;

/// Indices of the buffers of a call.
pub(super) const INPUT: usize = 0;
pub(super) const TILE: usize = 1;
pub(super) const OUTPUT: usize = 2;

#[derive(Clone, Copy)]
pub(super) struct Call {
    /// `None` runs the convolution.
    pub stage_fn: Option<StageFn>,
    pub args: StageArgs,
    /// The buffer and the offset in it, for the input and for the output.
    pub operands: [(usize, isize); 2],
    /// Whether an operand is the input or the output, rather than the tile.
    pub accesses_array: bool,
}

/// One stage before its loops are partitioned into calls.
pub(super) struct Stage {
    pub call: Call,
    /// A loop per digit. That of the stage's own digit is not run.
    pub loops: Vec<Loop>,
}

impl Call {
    #[inline(always)]
    pub fn get_prefetch_offset(&self, offsets: [isize; 2]) -> isize {
        if self.accesses_array { offsets[usize::from(self.args.prefetches_output)] } else { 0 }
    }
}

/// Appends the calls that complete the block of the tile whose leading digits are `prefix`. A block that exceeds
/// the L1 cache is completed depth first.
pub(super) fn push_block_calls(
    stages: &[Stage],
    digits: &[(usize, usize)],
    prefix: &[usize],
    calls: &mut Vec<Call>,
) {
    let depth = prefix.len();
    let (radix, stride) = digits[depth];
    let is_depth_first =
        depth + 2 < stages.len() && radix * stride > cache::get_cache_sizes().l1 / 2;
    let end = if is_depth_first { depth + 1 } else { stages.len() };
    for (index, stage) in stages.iter().enumerate().take(end).skip(depth) {
        let call = prefix
            .iter()
            .zip(&stage.loops)
            .fold(stage.call, |call, (&i, level)| advance_call(call, level, i));
        let mut loops: Vec<Loop> = Vec::new();
        for digit in (depth..digits.len()).rev().filter(|&digit| digit != index) {
            let mut level = stage.loops[digit];
            let is_continued = |inner: &mut Loop| {
                let count = inner.count as isize;
                (
                    inner.input_stride * count,
                    inner.output_stride * count,
                    inner.twiddle_stride * inner.count,
                ) == (level.input_stride, level.output_stride, level.twiddle_stride)
            };
            if let Some(inner) = loops.pop_if(is_continued) {
                level = Loop { count: inner.count * level.count, ..inner };
            }
            loops.push(level);
        }
        push_loop_calls(call, &loops, calls);
    }
    for i in (0..radix).filter(|_| is_depth_first) {
        push_block_calls(stages, digits, &[prefix, &[i]].concat(), calls);
    }
}

/// Appends calls that run `loops`, the innermost first. A stage runs two of them itself, and the convolution none.
fn push_loop_calls(mut call: Call, loops: &[Loop], calls: &mut Vec<Call>) {
    match loops {
        [inner @ .., outer] if inner.len() >= 2 || call.stage_fn.is_none() => {
            (0..outer.count)
                .for_each(|i| push_loop_calls(advance_call(call, outer, i), inner, calls));
        }
        _ => {
            call.args.loops[..loops.len()].copy_from_slice(loops);
            calls.push(call);
        }
    }
}

fn advance_call(mut call: Call, level: &Loop, index: usize) -> Call {
    call.operands[0].1 += index as isize * level.input_stride;
    call.operands[1].1 += index as isize * level.output_stride;
    call.args.twiddles = call.args.twiddles.wrapping_add(index * level.twiddle_stride);
    call
}
