//! The length to pad to.

use super::{Kind, MAX_RADIX, cpu, is_smooth};

/// The engine's cost function searches all factorisations, so it is called only for this many lengths.
const MAX_CANDIDATE_COUNT: usize = 32;
/// It is not called for lengths of more bits, for which the search can take seconds.
const MAX_COSTED_BITS: u32 = 32;

/// Returns the length of at least `min_len` for which the default back end is expected to compute `kind` fastest.
///
/// That can be more than the next product of small primes. The result may change between versions of memtax.
///
/// ```
/// use memtax::fft::{Kind, next_fast_len};
///
/// assert_eq!(next_fast_len(1021, Kind::C2c), 1024);
/// ```
pub fn next_fast_len(min_len: usize, kind: Kind) -> usize {
    // Real data of an even length takes a complex FFT of half that length. The logical length of a DCT-I or a
    // DST-I is `2 * (n - 1)` or `2 * (n + 1)`.
    let len = match kind {
        _ if min_len <= 2 => Some(min_len),
        Kind::C2c => find_cheapest_len(min_len),
        Kind::Dct1 => find_cheapest_len(min_len - 1).and_then(|len| len.checked_add(1)),
        Kind::Dst1 => min_len.checked_add(1).and_then(find_cheapest_len).map(|len| len - 1),
        _ => find_cheapest_len(min_len.div_ceil(2)).and_then(|len| len.checked_mul(2)),
    };
    len.unwrap_or(min_len)
}

/// Returns the cheapest length of a complex FFT from `min_len`, which is at least 2, to a quarter more.
fn find_cheapest_len(min_len: usize) -> Option<usize> {
    let max_len = min_len.saturating_add(min_len / 4);
    let mut odd_parts = vec![1];
    for prime in [3, 5, 7] {
        let multiply =
            |&part: &usize| part.checked_mul(prime).filter(|&product| product <= max_len);
        odd_parts = odd_parts
            .into_iter()
            .flat_map(|part| std::iter::successors(Some(part), multiply))
            .collect();
    }
    let mut candidates: Vec<_> = odd_parts
        .into_iter()
        .filter_map(|part| min_len.div_ceil(part).checked_next_power_of_two()?.checked_mul(part))
        .chain(is_smooth(min_len, MAX_RADIX).then_some(min_len))
        .filter(|&len| len <= max_len)
        .collect();
    candidates.sort_unstable();
    if min_len.ilog2() >= MAX_COSTED_BITS {
        return candidates.first().copied();
    }
    let shortest = candidates.into_iter().take(MAX_CANDIDATE_COUNT);
    let costs = shortest.map(|len| (cpu::estimate_fft_cost(len), len));
    costs.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, len)| len)
}
