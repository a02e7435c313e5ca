//! Enumerates the sizes in a range, filtered by their prime factors.

use std::ops::RangeInclusive;

use crate::fft::is_smooth;

/// The largest `max_prime` that [`enumerate_sizes`] supports.
pub(crate) const MAX_PRIME_LIMIT: usize = 10_000;

/// Returns the sizes in `range` that have no prime factor above `max_prime` and that satisfy
/// `predicate`, in ascending order. Returns `None` if there are more than `max_count`.
pub(crate) fn enumerate_sizes(
    range: RangeInclusive<usize>,
    max_prime: Option<usize>,
    predicate: impl Fn(usize) -> bool,
    max_count: usize,
) -> Option<Vec<usize>> {
    let mut sizes = Vec::new();
    let mut visit = |n| {
        sizes.extend(predicate(n).then_some(n));
        (sizes.len() <= max_count).then_some(())
    };
    match max_prime {
        None => range.into_iter().try_for_each(visit)?,
        Some(max_prime) => {
            let primes: Vec<_> = (2..=max_prime).filter(|&n| !is_smooth(n, n - 1)).collect();
            visit_smooth_multiples(1, &primes, &range, &mut visit)?;
        }
    }
    sizes.sort_unstable();
    Some(sizes)
}

/// Calls `visit` for each number in `range` that is `product` times a product of `primes`, until it
/// returns `None`. Multiplies factors, largest first, because `range` may be too large to scan.
fn visit_smooth_multiples(
    product: usize,
    primes: &[usize],
    range: &RangeInclusive<usize>,
    visit: &mut impl FnMut(usize) -> Option<()>,
) -> Option<()> {
    if range.contains(&product) {
        visit(product)?;
    }
    let max_factor = range.end() / product;
    for (index, &prime) in primes.iter().take_while(|&&prime| prime <= max_factor).enumerate() {
        let next_product = product * prime;
        let has_multiple_in_range = range.end() / next_product * next_product >= *range.start();
        if has_multiple_in_range {
            visit_smooth_multiples(next_product, &primes[..=index], range, visit)?;
        }
    }
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fft::prime_factors;

    #[test]
    fn sizes_match_naive_filter() {
        let mut random = fastrand::Rng::with_seed(0);
        for _ in 0..300 {
            let start = random.usize(1..3000);
            let end = start + random.usize(..500);
            let max_prime = random.usize(2..60);
            let has_small_factors = |&n: &usize| prime_factors(n).iter().all(|&p| p <= max_prime);
            let expected: Vec<_> = (start..=end).filter(has_small_factors).collect();
            assert_eq!(
                enumerate_sizes(start..=end, Some(max_prime), |_| true, 501),
                Some(expected)
            );
        }
    }

    #[test]
    fn large_range_is_not_scanned_linearly() {
        assert_eq!(
            enumerate_sizes(1..=1 << 40, Some(2), |_| true, 41).map(|sizes| sizes.len()),
            Some(41)
        );
        assert_eq!(enumerate_sizes(1..=1 << 40, Some(2), |_| true, 40), None);
        assert_eq!(enumerate_sizes(1..=1 << 40, None, |_| true, 1000), None);
    }
}
