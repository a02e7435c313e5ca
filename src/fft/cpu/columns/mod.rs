//! Column transforms: FFTs of lines whose points are strided, while consecutive lines are adjacent in memory.
//!
//! Each vector lane takes one line, so nothing is transposed. A *group* is the fewest lines that a transform takes.
//! [`factorization`] chooses the radices of a length, and [`mixed_radix`] runs a [`stage`] for each. A large prime
//! becomes a [`convolution`], and a [`real`] transform becomes a complex one; both are a [`chain`] of FFTs and
//! [`sparse_map`]s. The build script generates each [`butterfly`] of up to 32 points.

mod butterfly;
mod calls;
mod chain;
mod convolution;
mod dense;
mod dense_loop;
mod factorization;
mod map_loop;
mod matrix_loop;
mod mixed_radix;
mod prime;
mod real;
mod simd_target;
mod sparse_map;
mod stage;
mod transposing;

pub(super) use butterfly::InputOrder;
pub(super) use factorization::{
    CONFLICT_COSTS, Factorization, Factorizer, estimate_conflict_ratio, list_convolution_lengths,
};
pub(super) use matrix_loop::MatrixProduct;
pub(super) use mixed_radix::MixedRadix;
pub(super) use simd_target::{MatrixFn, RegisterLineFn, SimdTarget, TransposingStageFn};
pub(super) use sparse_map::{RowFormat, RowLayout};
pub(super) use transposing::{TransposingStageArgs, TwiddledTransposeArgs};

use super::kernel::LineSpec;
use crate::fft::Kind;

/// A transform of one length, on rows of the layouts that it was planned for.
pub(super) trait ColumnTransform: Send + Sync {
    fn scratch_bytes(&self) -> usize;

    /// # Safety
    /// `line_count` is from one group to [`TileConfig::max_lines`]. `input` and `output` hold that many lines, and
    /// are identical or disjoint. No other thread accesses `output`. `scratch` is 64-byte aligned and holds
    /// [`ColumnTransform::scratch_bytes`].
    unsafe fn run(&self, line_count: usize, input: *mut u8, output: *mut u8, scratch: *mut u8);
}

/// The tiles that a transform is planned for.
#[derive(Clone, Copy)]
pub(super) struct TileConfig {
    pub target: SimdTarget,
    /// The maximum number of lines per call: whole groups.
    pub max_lines: usize,
    /// The bytes from each access to the input, and to the output, to the address that it prefetches; 0 for none.
    pub prefetch_offsets: [isize; 2],
}

impl TileConfig {
    /// For a nested transform, whose input has just been written.
    fn without_prefetch(self) -> Self {
        Self { prefetch_offsets: [0; 2], ..self }
    }

    /// The size of one complex point of every line.
    fn row_bytes(self) -> usize {
        self.max_lines * self.target.point_bytes()
    }

    /// The pitch of rows in a scratch buffer. A large power of two would map all rows to a few cache sets.
    pub fn get_row_pitch(self) -> usize {
        let bytes = self.row_bytes().next_multiple_of(64);
        if bytes.is_multiple_of(256) { bytes + 64 } else { bytes }
    }

    fn get_padded_layout(self) -> RowLayout {
        RowLayout { format: RowFormat::Padded, stride: self.get_row_pitch() as isize }
    }
}

/// Factorises the complex FFT that `line_spec` reduces to. Returns `None` if that FFT has only one point.
pub(super) fn choose_factorization(
    line_spec: LineSpec,
    target: SimdTarget,
) -> Option<Factorization> {
    let len =
        if line_spec.kind == Kind::C2c { line_spec.len } else { real::get_complex_len(line_spec) };
    (len > 1).then(|| Factorizer::new(target.max_radix).find_cheapest(len))
}

/// Returns the number of lines in a group.
pub(super) fn get_group_line_count(
    kind: Kind,
    factorization: &Factorization,
    target: SimdTarget,
) -> usize {
    let has_maps = kind != Kind::C2c || factorization.convolution.is_some();
    if has_maps { target.group_line_count() } else { target.lane_count() }
}

/// `factorization` is that of the complex FFT that `line_spec` reduces to, as from [`choose_factorization`].
/// `layouts` are those of the input and of the output.
pub(super) fn plan_transform(
    line_spec: LineSpec,
    factorization: &Factorization,
    layouts: [RowLayout; 2],
    config: TileConfig,
) -> Box<dyn ColumnTransform> {
    match (line_spec.kind, &factorization.convolution) {
        (Kind::C2c, Some(convolution)) if factorization.radices.is_empty() => {
            Box::new(convolution::plan_convolution(convolution, line_spec, layouts, config))
        }
        (Kind::C2c, _) => {
            let strides = (Some(layouts[0].stride), layouts[1].stride);
            Box::new(MixedRadix::new(line_spec, factorization, config, strides))
        }
        _ => match dense::DenseTransform::new(line_spec, layouts, config.target) {
            Some(transform) => Box::new(transform),
            None => Box::new(real::plan_real_transform(line_spec, factorization, layouts, config)),
        },
    }
}
