//! Chooses the algorithm for a line. Costs only rank the candidates: they estimate the vector operations per line.

use fearless_simd::Level;

use crate::fft::cpu::columns::{
    self, CONFLICT_COSTS, Factorization, Factorizer, SimdTarget, estimate_conflict_ratio,
    list_convolution_lengths,
};
use crate::fft::{Kind, MAX_RADIX, prime_factors};
use crate::os::cache;

/// The fixed cost of a call to a vector loop.
const CALL_COST: f32 = 40.0;
/// The cost per vector of one round of shuffles in a transpose.
const SHUFFLE_COST: f32 = 1.5;
/// The cost per vector of a pointwise product, as a pass of its own.
const PRODUCT_COST: f32 = 8.0;
/// Divided by the bytes of each contiguous write, the cost per vector of scattered writes beyond the L1 cache.
const SCATTER_COST: f32 = 800.0;
/// The cost per point of Rader's two scalar permutations.
const PERMUTATION_COST: f32 = 7.0;

/// rustfft's butterflies for primes up to this are faster than a convolution.
const MAX_LIBRARY_LEN: usize = 32;
/// A convolution needs more points than a vector has.
const MIN_CONVOLUTION_LEN: usize = 11;

pub(super) enum Algorithm {
    Fused { target: SimdTarget, radix: usize, rest: Factorization },
    FourStep { target: SimdTarget, factors: [Factorization; 2] },
    Convolution { inner_len: usize, inner: Box<Algorithm> },
    Library,
}

type Candidate = (f32, Algorithm);

pub(super) struct AlgorithmSearch {
    targets: Vec<(SimdTarget, Factorizer)>,
    thread_count: usize,
    /// The constants of rustfft's butterflies have an error of several units in the last place of `f64`.
    avoids_library: bool,
}

impl AlgorithmSearch {
    pub fn new(real_bytes: usize, thread_count: usize, level: Level) -> Self {
        let targets = SimdTarget::iter_supported(real_bytes, level);
        Self {
            targets: targets.map(|target| (target, Factorizer::new(target.max_radix))).collect(),
            thread_count,
            avoids_library: real_bytes == 8,
        }
    }

    /// Returns the cheapest algorithm for `len` points, and its cost.
    pub fn find_cheapest(&mut self, len: usize) -> Candidate {
        let primes = prime_factors(len);
        let direct = self.find_direct(len, &primes);
        let needs_convolution = match direct {
            Some(_) => primes.last().is_some_and(|&prime| prime > MAX_RADIX),
            None => len > MAX_LIBRARY_LEN || self.avoids_library && len >= MIN_CONVOLUTION_LEN,
        };
        let convolution = needs_convolution.then(|| self.find_convolution(len)).flatten();
        let library = || {
            let cost_per_point: f32 = primes.iter().map(|&prime| 4.0 * (prime as f32).sqrt()).sum();
            (
                cost_per_point * len as f32 * if self.avoids_library { 2.0 } else { 1.0 },
                Algorithm::Library,
            )
        };
        select_cheapest(direct.into_iter().chain(convolution)).unwrap_or_else(library)
    }

    fn find_direct(&mut self, len: usize, primes: &[usize]) -> Option<Candidate> {
        let mut cheapest = None;
        for (target, factorizer) in &mut self.targets {
            let fits_cache = len <= cache::get_cache_sizes().l2 / 2 / target.point_bytes();
            let fused = (fits_cache && self.thread_count == 1)
                .then(|| find_fused(len, *target, factorizer))
                .flatten();
            // A power of two has no idle lanes to avoid.
            let is_final = fused.is_some() && len.is_multiple_of(target.lane_count().pow(2));
            let four_step =
                (!is_final).then(|| find_four_step(len, primes, *target, factorizer)).flatten();
            cheapest = select_cheapest([cheapest, fused, four_step].into_iter().flatten());
            if is_final || cheapest.is_some() && len > 4096 {
                break;
            }
        }
        cheapest
    }

    fn find_convolution(&mut self, len: usize) -> Option<Candidate> {
        let target = self.targets.first()?.0;
        let candidates = list_convolution_lengths(len).into_iter().filter_map(|inner_len| {
            let is_rader = inner_len < len;
            // A permutation of a longer line would miss the cache at every point.
            if is_rader && len > cache::get_cache_sizes().last_level / 2 / target.point_bytes() {
                return None;
            }
            let (inner_cost, inner) = self.find_direct(inner_len, &prime_factors(inner_len))?;
            let product_cost = PRODUCT_COST / target.lane_count() as f32;
            let mapping_cost = if is_rader { PERMUTATION_COST } else { 2.5 * product_cost };
            let cost = 2.0 * inner_cost
                + inner_len as f32 * product_cost
                + len as f32 * mapping_cost
                + 3.0 * CALL_COST;
            Some((cost, Algorithm::Convolution { inner_len, inner: Box::new(inner) }))
        });
        select_cheapest(candidates)
    }
}

fn select_cheapest(candidates: impl Iterator<Item = Candidate>) -> Option<Candidate> {
    candidates.min_by(|a, b| a.0.total_cmp(&b.0))
}

fn estimate_transpose_cost(target: SimdTarget) -> f32 {
    SHUFFLE_COST * target.lane_count().ilog2() as f32
}

fn find_fused(len: usize, target: SimdTarget, factorizer: &mut Factorizer) -> Option<Candidate> {
    let lane_count = target.lane_count();
    let estimate_cost = |radix: usize| {
        (len.is_multiple_of(radix) && len / radix >= lane_count.max(2)).then_some(())?;
        (target.select_transposing_stage)(radix)?;
        let column_count = len / radix;
        let padded_radix = radix.next_multiple_of(lane_count) as f32;
        let first_cost = radix as f32 * factorizer.estimate_stage_cost(radix)
            + padded_radix * estimate_transpose_cost(target);
        let rest_cost = padded_radix / lane_count as f32
            * column_count as f32
            * factorizer.estimate_direct_cost(column_count)?;
        let is_in_registers =
            column_count == lane_count && (target.select_register_line)(radix).is_some();
        let conflict_cost =
            CONFLICT_COSTS[0] * estimate_conflict_ratio(radix, column_count * target.point_bytes());
        // The last stage writes `radix` adjacent points at a time.
        let exceeds_l1 = len * target.point_bytes() > cache::get_cache_sizes().l1;
        let scatter_cost =
            if exceeds_l1 { SCATTER_COST / (radix * target.point_bytes()) as f32 } else { 0.0 };
        let first_cost = first_cost + radix as f32 * (conflict_cost + scatter_cost);
        let call_count = if is_in_registers { 0 } else { 2 }
            + usize::from(!radix.is_multiple_of(lane_count))
            + usize::from(column_count > target.max_radix);
        Some((
            column_count.div_ceil(lane_count) as f32 * first_cost
                + rest_cost
                + call_count as f32 * CALL_COST,
            radix,
        ))
    };
    let (cost, radix) =
        (2..=target.max_radix).filter_map(estimate_cost).min_by(|a, b| a.0.total_cmp(&b.0))?;
    Some((cost, Algorithm::Fused { target, radix, rest: factorizer.find_direct(len / radix)? }))
}

fn find_four_step(
    len: usize,
    primes: &[usize],
    target: SimdTarget,
    factorizer: &mut Factorizer,
) -> Option<Candidate> {
    let lane_count = target.lane_count();
    let candidates = list_balanced_divisors(len, primes).into_iter().filter_map(|first_len| {
        let lengths = [first_len, len / first_len];
        (lengths[0].min(lengths[1]) >= lane_count.max(2)).then_some(())?;
        let factors = lengths.map(|len| factorizer.find_cheapest(len));
        let mut cost = 8.0 * CALL_COST;
        for (index, factor) in factors.iter().enumerate() {
            let group_len = columns::get_group_line_count(Kind::C2c, factor, target);
            let column_count = lengths[1 - index];
            let group_bytes = factor.scratch_len() * group_len * target.point_bytes();
            let fits_cache = factor.convolution.is_none()
                || group_bytes <= cache::get_cache_sizes().last_level / 4;
            (column_count >= group_len && fits_cache).then_some(())?;
            let transpose_cost =
                if index == 0 { PRODUCT_COST + 4.0 + estimate_transpose_cost(target) } else { 0.0 };
            cost += (column_count.next_multiple_of(group_len) / lane_count * factor.len) as f32
                * (factor.cost + transpose_cost);
        }
        // Among equal costs, prefer small tiles, and more so in the first pass, which has three buffers of them.
        let imbalance = (4.0 * lengths[0] as f32 / lengths[1] as f32).log2().abs();
        Some((cost * (1.0 + 0.02 * imbalance), Algorithm::FourStep { target, factors }))
    });
    select_cheapest(candidates)
}

/// Returns the few divisors of `len` that are nearest to its square root. `primes` are its factors.
fn list_balanced_divisors(len: usize, primes: &[usize]) -> Vec<usize> {
    let mut divisors = vec![1];
    for powers in primes.chunk_by(|a, b| a == b) {
        let mut start = 0;
        for prime in powers {
            let end = divisors.len();
            divisors.extend_from_within(start..);
            divisors[end..].iter_mut().for_each(|divisor| *divisor *= prime);
            start = end;
        }
    }
    divisors.sort_unstable_by_key(|&divisor| (divisor.max(len / divisor), divisor));
    divisors.truncate(if len > 4096 { 16 } else { 4 });
    divisors
}
