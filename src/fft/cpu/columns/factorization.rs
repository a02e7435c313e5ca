//! Chooses the radices and the convolution for a length. Costs only rank the candidates: they estimate the vector
//! operations per vector of points.

use std::collections::BTreeMap;

use super::butterfly::OPERATION_COUNTS;
use super::prime::MAX_PRIME_RADIX;
use crate::fft::{MAX_RADIX, prime_factors};

/// The load, the store and the loop overhead of a stage.
const PASS_COST: f32 = 3.5;
const TWIDDLE_COST: f32 = 3.0;
/// The cost of a point that does not fit in the registers.
const SPILL_COST: f32 = 7.0;
/// The cost per unit of [`estimate_conflict_ratio`], for loads and for stores.
pub(crate) const CONFLICT_COSTS: [f32; 2] = [2.0, 5.0];
/// The cost of a permutation, a pointwise product, or both.
const SPARSE_MAP_COST: f32 = 8.0;

/// A stage for each of `radices`, followed by a convolution for the remaining factor of `len`, if any.
#[derive(Clone)]
pub(crate) struct Factorization {
    pub len: usize,
    pub radices: Vec<usize>,
    pub convolution: Option<Box<Convolution>>,
    pub cost: f32,
}

#[derive(Clone)]
pub(crate) struct Convolution {
    /// The FFT of the convolution length. It has no convolution itself.
    pub inner: Factorization,
}

impl Factorization {
    /// The approximate number of points per line in the scratch buffer.
    pub fn scratch_len(&self) -> usize {
        let tile_len = if self.radices.is_empty() { 0 } else { self.len };
        tile_len + self.convolution_working_len().unwrap_or(0)
    }

    /// The working set of the convolution, if there is one, in points per line.
    pub fn convolution_working_len(&self) -> Option<usize> {
        self.convolution.as_ref().map(|convolution| 2 * convolution.inner.len)
    }
}

/// Finds the cheapest factorisations into generated radices up to `max_radix`.
pub(crate) struct Factorizer {
    max_radix: usize,
    /// The cost and one radix of the cheapest twiddled stages, by length.
    cache: BTreeMap<usize, Option<(f32, usize)>>,
}

impl Factorizer {
    pub fn new(max_radix: usize) -> Self {
        Self { max_radix, cache: BTreeMap::new() }
    }

    /// `len` is at least 2.
    pub fn find_cheapest(&mut self, len: usize) -> Factorization {
        let large_primes: Vec<_> =
            prime_factors(len).into_iter().filter(|&prime| prime > MAX_RADIX).collect();
        // The convolution takes the largest prime, and every other prime that is too large for a radix.
        let other_primes =
            large_primes.iter().rev().skip(1).filter(|&&prime| prime > MAX_PRIME_RADIX);
        let convolved_len: usize = other_primes.chain(large_primes.last()).product();
        let mut candidates = Vec::from_iter(self.find_direct(len));
        if convolved_len > 1
            && let Some(stages) = self.find_direct(len / convolved_len)
        {
            for inner_len in list_convolution_lengths(convolved_len) {
                let Some(inner) = self.find_direct(inner_len) else { continue };
                let stage_cost =
                    if stages.radices.is_empty() { 0.0 } else { stages.cost + TWIDDLE_COST };
                let cost = stage_cost
                    + 2.0 * SPARSE_MAP_COST
                    + (2.0 * inner.cost + SPARSE_MAP_COST) * inner_len as f32
                        / convolved_len as f32;
                let convolution = Some(Box::new(Convolution { inner }));
                candidates.push(Factorization {
                    len,
                    radices: stages.radices.clone(),
                    convolution,
                    cost,
                });
            }
        }
        let cheapest = candidates.into_iter().min_by(|a, b| a.cost.total_cmp(&b.cost));
        cheapest.expect("Bluestein's algorithm applies to any length")
    }

    /// Considers only factorisations without a convolution.
    pub fn find_direct(&mut self, len: usize) -> Option<Factorization> {
        let cost = self.estimate_direct_cost(len)?;
        let mut radices = Vec::new();
        let mut remaining_len = len;
        while remaining_len > 1 {
            let radix = self.search_stages(remaining_len)?.1;
            radices.push(radix);
            remaining_len /= radix;
        }
        // The last stage has no twiddle factors, which leaves it the most registers.
        radices.sort_unstable();
        Some(Factorization { len, radices, convolution: None, cost })
    }

    /// Returns the cheapest radices for `len` if the first stage reads, and the last writes, rows that are
    /// `row_strides` bytes apart. `len` has a direct factorisation.
    pub fn order_radices(&mut self, len: usize, row_strides: [Option<isize>; 2]) -> Vec<usize> {
        let estimate_conflict_cost = |side: usize, radix: usize| {
            let cost = row_strides[side].map(|stride| {
                estimate_conflict_ratio(radix, stride.unsigned_abs() * (len / radix))
            });
            cost.unwrap_or(0.0) * CONFLICT_COSTS[side]
        };
        let radices: Vec<_> = (2..=self.max_radix)
            .filter(|&radix| len.is_multiple_of(radix) && is_generated(radix))
            .collect();
        let mut cheapest = (f32::INFINITY, [1, 1]);
        for &last in radices.iter().rev() {
            let last_cost = self.estimate_stage_cost(last) + estimate_conflict_cost(1, last);
            if last == len && last_cost + estimate_conflict_cost(0, last) < cheapest.0 {
                cheapest = (last_cost + estimate_conflict_cost(0, last), [1, last]);
            }
            for &first in radices.iter().filter(|&&first| (len / last).is_multiple_of(first)) {
                let middle_cost =
                    self.search_stages(len / last / first).map_or(f32::INFINITY, |middle| middle.0);
                let cost = self.estimate_stage_cost(first)
                    + estimate_conflict_cost(0, first)
                    + middle_cost
                    + last_cost;
                if cost < cheapest.0 - 0.001 {
                    cheapest = (cost, [first, last]);
                }
            }
        }
        let [first, last] = cheapest.1;
        let middle =
            self.find_direct(len / first / last).expect("`len` has a direct factorisation").radices;
        [first].into_iter().chain(middle).chain([last]).filter(|&radix| radix > 1).collect()
    }

    pub fn estimate_direct_cost(&mut self, len: usize) -> Option<f32> {
        Some(self.search_stages(len)?.0 - TWIDDLE_COST)
    }

    fn search_stages(&mut self, len: usize) -> Option<(f32, usize)> {
        if len == 1 {
            return Some((0.0, 1));
        }
        if let Some(&cached) = self.cache.get(&len) {
            return cached;
        }
        // Every factorisation has a radix that includes the smallest prime.
        let prime = (2..=MAX_PRIME_RADIX).find(|&divisor| len.is_multiple_of(divisor))?;
        let radices = OPERATION_COUNTS
            .iter()
            .map(|&(radix, _)| radix)
            .chain((prime > MAX_RADIX).then_some(prime));
        let mut cheapest: Option<(f32, usize)> = None;
        for radix in radices {
            if (radix <= self.max_radix || radix == prime)
                && len.is_multiple_of(radix)
                && radix.is_multiple_of(prime)
            {
                let cost = self.estimate_stage_cost(radix) + self.search_stages(len / radix)?.0;
                cheapest = cheapest.filter(|cheapest| cheapest.0 <= cost).or(Some((cost, radix)));
            }
        }
        self.cache.insert(len, cheapest);
        cheapest
    }

    /// The cost of a stage with twiddle factors.
    pub fn estimate_stage_cost(&self, radix: usize) -> f32 {
        let butterfly_cost = match OPERATION_COUNTS.iter().find(|entry| entry.0 == radix) {
            Some(&(_, operation_count)) => {
                // There are about as many registers as `max_radix`, and a butterfly needs a third more than its points.
                let spilled_share = (4.0 / 3.0 - self.max_radix as f32 / radix as f32).max(0.0);
                operation_count as f32 / radix as f32 + SPILL_COST * spilled_share
            }
            None => radix as f32 + 4.0,
        };
        butterfly_cost + PASS_COST + TWIDDLE_COST
    }
}

fn is_generated(radix: usize) -> bool {
    OPERATION_COUNTS.iter().any(|entry| entry.0 == radix)
}

/// Returns by how much the points of a butterfly, `stride` bytes apart, exceed the ways of an L1 cache set.
pub(crate) fn estimate_conflict_ratio(radix: usize, stride: usize) -> f32 {
    let set_count = (4096 >> stride.trailing_zeros().min(12)) as f32;
    (radix as f32 / set_count / 8.0 - 1.0).max(0.0)
}

/// Returns the lengths worth trying for the convolution that computes `len` points: `len − 1` for Rader's
/// algorithm if `len` is prime, and padded lengths for Bluestein's.
pub(crate) fn list_convolution_lengths(len: usize) -> Vec<usize> {
    let min_len = 2 * len - 2;
    let pad_length =
        |odd_factor: usize| odd_factor * min_len.div_ceil(odd_factor).next_power_of_two();
    let mut lengths = Vec::from([1, 3, 5, 7, 9, 15, 21, 25, 27, 35, 45].map(pad_length));
    lengths.sort_unstable();
    lengths.truncate(lengths.iter().position(|len| len.is_power_of_two()).unwrap_or(0) + 1);
    lengths.extend((prime_factors(len).len() == 1).then_some(len - 1));
    lengths
}
