//! Prime factors, which determine the speed of an FFT length, and roots of unity.

/// The largest prime that FFT libraries commonly have a radix for. Larger primes need Rader's or Bluestein's
/// algorithm.
pub const MAX_RADIX: usize = 13;

/// Returns the prime factors of `n` in ascending order, with multiplicity.
pub fn prime_factors(mut n: usize) -> Vec<usize> {
    let mut factors = Vec::new();
    let mut divisor = 2;
    while divisor <= n / divisor {
        if n.is_multiple_of(divisor) {
            factors.push(divisor);
            n /= divisor;
        } else {
            divisor += 1 + divisor % 2;
        }
    }
    factors.extend((n > 1).then_some(n));
    factors
}

/// Returns whether no prime factor of `n` exceeds `max_prime`.
pub fn is_smooth(n: usize, max_prime: usize) -> bool {
    let mut cofactor = n;
    for divisor in 2..=max_prime {
        if divisor > cofactor / divisor {
            break;
        }
        while cofactor.is_multiple_of(divisor) {
            cofactor /= divisor;
        }
    }
    cofactor <= max_prime.max(1)
}

/// Returns `exp(-2πi · k / n)`.
pub(super) fn compute_root_of_unity(k: usize, n: usize) -> num_complex::Complex64 {
    let (sin, cos) = super::angles::compute_sin_cos(k, n);
    num_complex::Complex64::new(cos, -sin)
}
