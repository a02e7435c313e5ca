//! Expresses a DFT of any length as a cyclic convolution of a length that factors into radices.
//!
//! Rader's algorithm applies to a prime `n`: in the order `1, g, g², …` of a primitive root `g`, all points but the
//! first are convolved with the roots of unity. Bluestein's applies to any `n`: the points times a chirp are convolved
//! with the conjugate chirp. Both use two forward FFTs, since a forward FFT is the inverse with its output reversed.

use fearless_simd::Level;
use num_complex::Complex64;

use super::kernel::LineSpec;
use super::lines::transform_in_f64;
use super::table::Roots;
use crate::fft::prime_factors;

/// What precedes the first FFT, and follows the second.
pub(super) enum Mapping {
    /// The index of the point at each position of the convolution, which is the same for input and output.
    Rader(Vec<usize>),
    /// The factor of each input and output point. Output `k` is at position `−k` of the convolution.
    Bluestein(Vec<Complex64>),
}

/// Returns the mapping, and the factor of each bin between the two FFTs of `inner_len` points. Neither includes
/// the scale of `line_spec`. An `inner_len` below the line's length selects Rader's algorithm.
pub(super) fn compute_convolution(
    line_spec: LineSpec,
    inner_len: usize,
) -> (Mapping, Vec<Complex64>) {
    let len = line_spec.len;
    let mut filter = vec![Complex64::ZERO; inner_len];
    let mapping = if inner_len < len {
        let generator = find_primitive_root(len);
        let powers =
            std::iter::successors(Some(1), |&power| Some(multiply_modulo(power, generator, len)));
        let permutation: Vec<_> = powers.take(inner_len).collect();
        let roots = Roots::new(len, line_spec.is_inverse(), 1.0 / inner_len as f64);
        let exponents = permutation[..1].iter().chain(permutation[1..].iter().rev());
        filter
            .iter_mut()
            .zip(exponents)
            .for_each(|(tap, &exponent)| *tap = roots.get_power(exponent));
        Mapping::Rader(permutation)
    } else {
        let roots = Roots::new(2 * len, line_spec.is_inverse(), 1.0);
        let chirp: Vec<_> =
            (0..len).map(|k| roots.get_power(multiply_modulo(k, k, 2 * len))).collect();
        for (k, factor) in chirp.iter().enumerate() {
            filter[k] = factor.conj() / inner_len as f64;
            filter[(inner_len - k) % inner_len] = filter[k];
        }
        Mapping::Bluestein(chirp)
    };
    transform_in_f64(&mut filter, Level::new());
    if inner_len < len {
        // The roots other than 1 sum to exactly −1. The input's mean would amplify a rounding error in this bin.
        filter[0] = (-1.0 / inner_len as f64).into();
    }
    (mapping, filter)
}

fn multiply_modulo(a: usize, b: usize, modulus: usize) -> usize {
    match a.checked_mul(b) {
        Some(product) => product % modulus,
        None => (a as u128 * b as u128 % modulus as u128) as usize,
    }
}

fn find_primitive_root(prime: usize) -> usize {
    let compute_power = |base: usize, exponent: usize| {
        (0..=exponent.ilog2()).rev().fold(1, |power, bit| {
            let factor = if exponent >> bit & 1 == 1 { base } else { 1 };
            multiply_modulo(multiply_modulo(power, power, prime), factor, prime)
        })
    };
    let factors = prime_factors(prime - 1);
    (2..prime)
        .find(|&base| factors.iter().all(|factor| compute_power(base, (prime - 1) / factor) != 1))
        .expect("an odd prime has a primitive root")
}
