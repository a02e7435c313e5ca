//! The short cosine and sine transforms of image codecs, as the product with their matrix, in one pass. As in
//! [`real`](super::real), the results are half of FFTW's.

use super::dense_loop::DenseArgs;
use super::simd_target::DenseFn;
use super::{ColumnTransform, RowLayout, SimdTarget};
use crate::fft::Kind::*;
use crate::fft::Side;
use crate::fft::cpu::kernel::LineSpec;
use crate::fft::cpu::table::{Roots, Table};

pub(super) struct DenseTransform {
    loop_fn: DenseFn,
    args: DenseArgs,
}

impl DenseTransform {
    /// Returns `None` unless `line_spec` has type II or III, and a length that `target` has a loop for.
    pub fn new(line_spec: LineSpec, layouts: [RowLayout; 2], target: SimdTarget) -> Option<Self> {
        let LineSpec { kind, len, scale, .. } = line_spec;
        let (is_sine, is_type3) = (matches!(kind, Dst2 | Dst3), matches!(kind, Dct3 | Dst3));
        let loop_fn = matches!(kind, Dct2 | Dct3 | Dst2 | Dst3)
            .then(|| (target.select_dense)(len, is_type3))??;
        let roots = Roots::new(4 * len, true, scale);
        let weights = Table::from_fn(target.real_bytes, len, len / 2, |k, j| {
            let frequency = k + usize::from(is_sine);
            let root = roots.get_power((2 * j + 1) * frequency % (4 * len));
            // An input at a center of symmetry has no mirror image.
            let weight = if is_type3 && frequency.is_multiple_of(len) { 0.5 } else { 1.0 };
            let weight = weight
                * line_spec.get_end_weight(if is_type3 { Side::Input } else { Side::Output }, k);
            [weight * if is_sine { root.im } else { root.re }]
        });
        Some(Self {
            loop_fn,
            args: DenseArgs { weights, strides: layouts.map(|layout| layout.stride) },
        })
    }
}

impl ColumnTransform for DenseTransform {
    fn scratch_bytes(&self) -> usize {
        0
    }

    unsafe fn run(&self, line_count: usize, input: *mut u8, output: *mut u8, _: *mut u8) {
        // SAFETY: guaranteed by the caller.
        unsafe { (self.loop_fn)(&self.args, line_count, input, output) }
    }
}
