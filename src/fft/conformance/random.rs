//! Random valid specs.

use fastrand::Rng;

use crate::fft::Direction::{Forward, Inverse, Pair};
use crate::fft::{Kind, MAX_RADIX, MAX_RANK, Precision, Spec, is_smooth, prime_factors};

/// Returns a valid spec of at most `max_elements` elements (at least 1), with every field drawn from `seed`.
pub fn generate_spec(seed: u64, max_elements: usize) -> Spec {
    let rng = &mut Rng::with_seed(seed);
    loop {
        let kinds = if rng.u8(..3) == 0 { &Kind::ALL[4..] } else { &Kind::ALL[..4] };
        let kind = choose_value(rng, kinds);
        let precision = choose_value(rng, &[Precision::F32, Precision::F64]);
        let mut spec = Spec::new(kind, precision, &generate_shape(rng, max_elements.max(1)));
        // Device libraries reject most other axis orders and strides, so the usual ones must be frequent.
        if rng.bool() {
            rng.shuffle(&mut spec.axes);
        }
        spec.axes.drain(..rng.usize(..spec.shape.len()));
        spec.direction = choose_value(rng, &[Forward, Forward, Inverse, Inverse, Pair]);
        spec.in_place = rng.u8(..3) == 0;
        spec.overwrite_input = rng.u8(..3) == 0;
        spec.normalize = rng.u8(..3) == 0;
        spec.threads = choose_value(rng, &[1, 1, 1, 2, 3, 4]);
        if rng.bool() {
            spec.input_strides = generate_strides(rng, &spec.input().shape);
            spec.output_strides =
                generate_strides(rng, &spec.output().shape).filter(|_| !spec.in_place);
        }
        if spec.validate_fields().is_ok() {
            return spec;
        }
    }
}

fn choose_value<T: Copy>(rng: &mut Rng, values: &[T]) -> T {
    values[rng.usize(..values.len())]
}

fn generate_shape(rng: &mut Rng, max_elements: usize) -> Vec<usize> {
    let rank = choose_value(rng, &[1, 1, 2, 2, 2, 2, 3, 3, 3, 4, 5, MAX_RANK]);
    let mut shape = Vec::new();
    let mut remaining_elements = max_elements;
    for remaining_rank in (1..=rank).rev() {
        // The exponent ranges from equal lengths to one long axis with a small batch.
        let exponent = (1.0 / remaining_rank as f64).powf(choose_value(rng, &[1.0, 1.0, 0.3]));
        let max_len = (1.5 * (remaining_elements as f64).powf(exponent)) as usize;
        let len = generate_len(rng, max_len.min(remaining_elements));
        remaining_elements /= len;
        shape.push(len);
    }
    rng.shuffle(&mut shape);
    shape
}

/// Returns a power of two, a prime, a product of radices or any length, up to `max_len`.
fn generate_len(rng: &mut Rng, max_len: usize) -> usize {
    let is_smooth_len = |len| is_smooth(len, MAX_RADIX);
    let is_prime = |len| prime_factors(len).len() == 1;
    let classes: [fn(usize) -> bool; 6] =
        [usize::is_power_of_two, is_prime, is_smooth_len, is_smooth_len, is_smooth_len, |_| true];
    let is_in_class = choose_value(rng, &classes);
    (1..=rng.usize(1..=max_len)).rev().find(|&len| is_in_class(len)).unwrap_or(1)
}

/// Returns `None` for row-major, or strides that may be permuted, reversed and have gaps.
fn generate_strides(rng: &mut Rng, shape: &[usize]) -> Option<Vec<isize>> {
    let mut order: Vec<_> = (0..shape.len()).rev().collect();
    if rng.bool() {
        rng.shuffle(&mut order);
    }
    let mut strides = vec![0; shape.len()];
    let mut span = 1;
    for axis in order {
        let stride = span * choose_value(rng, &[1, 1, 1, 2]);
        strides[axis] = if rng.u8(..5) == 0 { -stride } else { stride };
        span = stride * shape[axis] as isize + rng.isize(0..2);
    }
    (rng.u8(..4) > 0).then_some(strides)
}
