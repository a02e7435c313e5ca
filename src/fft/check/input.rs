//! The input data that transforms are checked and timed on.

use super::values::{read_element, write_element};
use crate::fft::{Kind, Layout, Precision, Spec};

/// Fills `bytes`, an input buffer of `spec`, with values from `seed` that are uniform in [−1, 1). Gaps and padding
/// are filled too. The input of `c2r` is made Hermitian.
pub fn fill_input(spec: &Spec, seed: u64, bytes: &mut [u8]) {
    let mut rng = fastrand::Rng::with_seed(seed);
    match spec.precision {
        Precision::F32 => {
            // Converting a block of random bits in a separate loop lets that loop be vectorised.
            for block in bytes.chunks_mut(4096) {
                rng.fill(block);
                for value in block.as_chunks_mut().0 {
                    *value = (i32::from_ne_bytes(*value) as f32 / -(i32::MIN as f32)).to_ne_bytes();
                }
            }
        }
        Precision::F64 => {
            for value in bytes.as_chunks_mut().0 {
                *value = (rng.i64(..) as f64 / -(i64::MIN as f64)).to_ne_bytes();
            }
        }
    }
    make_hermitian(spec, bytes);
}

/// Makes `bytes`, the input buffer of a `c2r` spec, a valid spectrum of real data: for example, it clears the
/// imaginary part at DC. It does nothing if `spec` has another kind, or resizes its input.
///
/// NumPy and our own back end ignore the non-Hermitian part. Other libraries leave their result undefined.
pub fn make_hermitian(spec: &Spec, bytes: &mut [u8]) {
    let Some(halved_axis) =
        spec.halved_axis().filter(|_| spec.kind == Kind::C2r && !spec.resizes_input())
    else {
        return;
    };
    let layout = spec.input();
    let dtype = spec.input_dtype();
    let len = spec.shape[halved_axis];
    let mut symmetrize_pair = |offset: usize, mirror: usize| {
        if offset <= mirror {
            let sum =
                read_element(bytes, dtype, offset) + read_element(bytes, dtype, mirror).conj();
            let mean = sum / 2.0;
            write_element(bytes, dtype, mirror, mean.conj());
            write_element(bytes, dtype, offset, mean);
        }
    };
    // Only the DC and Nyquist bins have their mirror images in the stored half.
    for bin in [0].into_iter().chain(len.is_multiple_of(2).then_some(len / 2)) {
        let start =
            layout.get_origin_offset() as isize + bin as isize * layout.strides[halved_axis];
        visit_mirror_pairs(spec, &layout, 0, [start; 2], &mut symmetrize_pair);
    }
}

/// Calls `visit` with the offsets of `X[k]` and `X[-k]`, for every index of the axes from `axis` on, except the
/// halved axis.
fn visit_mirror_pairs(
    spec: &Spec,
    layout: &Layout,
    axis: usize,
    [offset, mirror]: [isize; 2],
    visit: &mut impl FnMut(usize, usize),
) {
    let Some(&len) = layout.shape.get(axis) else { return visit(offset as usize, mirror as usize) };
    let stride = layout.strides[axis];
    let is_transformed = spec.axes.contains(&axis);
    for k in 0..if spec.halved_axis() == Some(axis) { 1 } else { len } {
        let mirror_k = if is_transformed { (len - k) % len } else { k };
        let offsets = [offset + k as isize * stride, mirror + mirror_k as isize * stride];
        visit_mirror_pairs(spec, layout, axis + 1, offsets, visit);
    }
}
