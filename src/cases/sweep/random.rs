//! Random shapes and layouts, with the distribution of PyTorch's spectral fuzzer.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use fastrand::Rng;
use itertools::Itertools;

use super::sizes::enumerate_sizes;
use crate::fft::Spec;

const DIMENSION_RANGE: RangeInclusive<usize> = 17..=16_384;
const ELEMENT_COUNT_RANGE: RangeInclusive<usize> = 4096..=32 << 20;
const MAX_BACKING_BYTES: u128 = 2 << 30;
/// Values with their probabilities in percent.
const RANK_WEIGHTS: [(usize, u32); 3] = [(1, 30), (2, 40), (3, 30)];
const STEP_WEIGHTS: [(usize, u32); 5] = [(1, 80), (2, 6), (4, 6), (8, 4), (16, 4)];
const PERMUTATION_PROBABILITY: f64 = 0.25;
/// Attempts to sample a layout that is not a duplicate. Rank 1 has only a few hundred layouts.
const MAX_ATTEMPTS: usize = 4;

/// A view that takes every `steps[axis]`-th element of a larger array.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct RandomLayout {
    pub shape: Vec<usize>,
    steps: Vec<usize>,
    /// The axes in memory order, outermost first.
    axis_order: Vec<usize>,
}

impl RandomLayout {
    /// Yields `spec`, which must have this shape, with this layout's strides for each set of axes.
    pub fn enumerate_specs(&self, spec: Spec) -> impl Iterator<Item = Spec> {
        let is_contiguous = self.axis_order.is_sorted() && self.steps.iter().all(|&step| step == 1);
        enumerate_axis_sets(spec).map(move |spec| {
            // In-place real transforms support only the padded layout.
            if is_contiguous || (spec.in_place && spec.halved_axis().is_some()) {
                return spec;
            }
            Spec { input_strides: Some(self.compute_strides(&spec.input().shape)), ..spec }
        })
    }

    /// Returns the strides for `input_shape`, which for `c2r` is shorter than `self.shape`.
    fn compute_strides(&self, input_shape: &[usize]) -> Vec<isize> {
        let mut strides = vec![0; input_shape.len()];
        let mut inner_len = 1;
        for &axis in self.axis_order.iter().rev() {
            strides[axis] = (inner_len * self.steps[axis]) as isize;
            inner_len *= self.steps[axis] * input_shape[axis];
        }
        strides
    }

    fn is_within_limits(&self, element_bytes: usize) -> bool {
        let element_count: usize = self.shape.iter().product();
        let backing_bytes =
            element_count as u128 * (self.steps.iter().product::<usize>() * element_bytes) as u128;
        ELEMENT_COUNT_RANGE.contains(&element_count) && backing_bytes <= MAX_BACKING_BYTES
    }
}

/// Yields `spec` once for each non-empty subset of its axes.
pub(crate) fn enumerate_axis_sets(spec: Spec) -> impl Iterator<Item = Spec> {
    (0..spec.shape.len()).powerset().skip(1).map(move |axes| Spec { axes, ..spec.clone() })
}

/// Samples up to `count` distinct layouts from `seed`, for elements of `element_bytes` bytes. Each
/// dimension is 5-smooth with probability `smooth_probability`, and otherwise log-uniform.
pub(crate) fn sample_layouts(
    count: usize,
    seed: u64,
    smooth_probability: f64,
    element_bytes: usize,
) -> Vec<RandomLayout> {
    let smooth_sizes =
        enumerate_sizes(DIMENSION_RANGE, Some(5), |_| true, usize::MAX).unwrap_or_default();
    let sample_dimension = |random: &mut Rng| {
        if random.f64() < smooth_probability {
            return smooth_sizes[sample_index(random, smooth_sizes.len())];
        }
        let low = *DIMENSION_RANGE.start() as f64;
        let high = (DIMENSION_RANGE.end() + 1) as f64;
        (low * (high / low).powf(random.f64())) as usize
    };
    let mut seeds = Rng::with_seed(seed);
    let mut seen = HashSet::new();
    let sample_layout = |_| {
        // One generator per layout, so that a rejection for one dtype does not change the other
        // layouts.
        let random = &mut Rng::with_seed(seeds.u64(..));
        // Sampled once, since rejection by the limits would otherwise remove most layouts of rank 1
        // and 3.
        let rank = sample_weighted(random, &RANK_WEIGHTS);
        let orders: Vec<_> = (0..rank).permutations(rank).collect();
        let is_permuted = rank > 1 && random.f64() < PERMUTATION_PROBABILITY;
        let order =
            &orders[if is_permuted { 1 + sample_index(random, orders.len() - 1) } else { 0 }];
        let attempts = std::iter::repeat_with(|| RandomLayout {
            shape: (0..rank).map(|_| sample_dimension(random)).collect(),
            steps: (0..rank).map(|_| sample_weighted(random, &STEP_WEIGHTS)).collect(),
            axis_order: order.clone(),
        });
        let mut valid_attempts =
            attempts.filter(|layout| layout.is_within_limits(element_bytes)).take(MAX_ATTEMPTS);
        valid_attempts.find(|layout| seen.insert(layout.clone()))
    };
    (0..count).filter_map(sample_layout).collect()
}

/// `Rng::usize` differs between 32-bit and 64-bit targets.
fn sample_index(random: &mut Rng, count: usize) -> usize {
    random.u32(..count as u32) as usize
}

fn sample_weighted(random: &mut Rng, weights: &[(usize, u32)]) -> usize {
    let mut values = weights.iter().flat_map(|&(value, percent)| (0..percent).map(move |_| value));
    values.nth(sample_index(random, 100)).expect("the weights sum to 100")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fft::{Kind, Precision, is_smooth};

    fn compute_fraction<T>(values: &[T], test: impl Fn(&T) -> bool) -> f64 {
        values.iter().filter(|value| test(value)).count() as f64 / values.len() as f64
    }

    #[test]
    fn samples_follow_documented_distribution() {
        let layouts: Vec<_> = (0..200).flat_map(|seed| sample_layouts(20, seed, 1.0, 16)).collect();
        assert!(layouts.len() > 3990);
        for (rank, percent) in RANK_WEIGHTS {
            let fraction = compute_fraction(&layouts, |layout| layout.shape.len() == rank);
            assert!(
                (fraction - f64::from(percent) / 100.0).abs() < 0.025,
                "rank {rank}: {fraction}"
            );
        }
        let steps: Vec<_> = layouts.iter().flat_map(|layout| layout.steps.clone()).collect();
        assert!((0.78..0.85).contains(&compute_fraction(&steps, |&step| step == 1)));
        let multidimensional: Vec<_> =
            layouts.iter().filter(|layout| layout.shape.len() > 1).collect();
        assert!((0.22..0.28).contains(&compute_fraction(&multidimensional, |layout| {
            !layout.axis_order.is_sorted()
        })));
        let is_regular =
            |dimension: &usize| DIMENSION_RANGE.contains(dimension) && is_smooth(*dimension, 5);
        assert!(layouts.iter().flat_map(|layout| &layout.shape).all(is_regular));

        let dimensions: Vec<_> =
            sample_layouts(500, 0, 0.0, 8).into_iter().flat_map(|layout| layout.shape).collect();
        assert!(
            dimensions.iter().all(|dimension| DIMENSION_RANGE.contains(dimension))
                && compute_fraction(&dimensions, is_regular) < 0.3
        );
    }

    #[test]
    fn every_spec_is_valid_and_within_limits() {
        for layout in sample_layouts(300, 7, 0.5, 16) {
            for (kind, in_place) in
                [Kind::C2c, Kind::R2c, Kind::C2r].into_iter().cartesian_product([false, true])
            {
                let base = Spec { in_place, ..Spec::new(kind, Precision::F64, &layout.shape) };
                let specs: Vec<_> = layout.enumerate_specs(base).collect();
                assert_eq!(specs.len(), [1, 3, 7][layout.shape.len() - 1]);
                for spec in specs {
                    spec.validate_fields().unwrap();
                    assert!(spec.input_bytes() <= 2 << 30);
                    assert!(ELEMENT_COUNT_RANGE.contains(&spec.shape.iter().product()));
                }
            }
        }
    }

    #[test]
    fn strides_skip_elements_of_a_permuted_array() {
        let layout =
            RandomLayout { shape: vec![3, 5, 7], steps: vec![2, 1, 4], axis_order: vec![2, 0, 1] };
        // The backing array is 28x6x5.
        assert_eq!(layout.compute_strides(&layout.shape), [10, 1, 120]);
    }
}
