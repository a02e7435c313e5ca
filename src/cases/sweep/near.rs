//! Candidates for `--near`: padded shapes that may transform faster.

use itertools::Itertools;

use super::sizes::enumerate_sizes;
use crate::fft::{MAX_RADIX, is_smooth, prime_factors};

/// The maximum number of padded shapes for one original shape.
const MAX_CANDIDATES: usize = 16;

/// Returns the shapes with the lowest estimated cost that pad `shape` along `axes` by at most
/// `max_padding`, a fraction of each length. They are sorted by element count.
pub(crate) fn find_padded_shapes(
    shape: &[usize],
    axes: &[usize],
    max_padding: f64,
) -> Vec<Vec<usize>> {
    // A mixed-radix transform costs about the sum of its factors for each element.
    let estimate_cost = |shape: &Vec<usize>| {
        let factor_sum: usize = axes.iter().flat_map(|&axis| prime_factors(shape[axis])).sum();
        shape.iter().fold(factor_sum as u128, |cost, &len| cost.saturating_mul(len as u128))
    };
    let mut candidates = vec![shape.to_vec()];
    for &axis in axes {
        let original_len = shape[axis];

        let smooth_lengths = enumerate_sizes(
            original_len + 1..=get_max_padded_len(original_len, max_padding),
            Some(MAX_RADIX),
            |_| true,
            usize::MAX,
        );
        let lengths = smooth_lengths.into_iter().flatten().chain([original_len]);
        let padded = lengths.cartesian_product(&candidates).map(|(len, shape)| {
            let mut shape = shape.clone();
            shape[axis] = len;
            shape
        });
        candidates = padded.sorted_by_cached_key(estimate_cost).take(MAX_CANDIDATES + 1).collect();
    }
    let padded = candidates.into_iter().filter(|candidate| candidate != shape).take(MAX_CANDIDATES);
    let padded = remove_redundant_shapes(padded.collect(), shape, axes).into_iter();
    padded.sorted_by_key(|shape| shape.iter().map(|&len| len as u128).product::<u128>()).collect()
}

/// If one of the `axes` of `shape` has a large prime factor, padding that axis gives nearly all of
/// the speedup. Of the `candidates` that also pad a smooth axis, this then keeps only those that add
/// a length that no other has.
fn remove_redundant_shapes(
    candidates: Vec<Vec<usize>>,
    shape: &[usize],
    axes: &[usize],
) -> Vec<Vec<usize>> {
    let smooth_axes = axes.iter().filter(|&&axis| is_smooth(shape[axis], MAX_RADIX)).collect_vec();
    if smooth_axes.len() == axes.len() {
        return candidates;
    }
    let (mut kept, optional): (Vec<_>, Vec<_>) = candidates
        .into_iter()
        .partition(|padded| smooth_axes.iter().all(|&&axis| padded[axis] == shape[axis]));
    for padded in optional {
        if axes.iter().any(|&axis| kept.iter().all(|other| other[axis] != padded[axis])) {
            kept.push(padded);
        }
    }
    kept
}

/// Returns `len` increased by the fraction `max_padding`, rounded down.
fn get_max_padded_len(len: usize, max_padding: f64) -> usize {
    // The epsilon prevents rounding error from truncating 5% of 400 to 19.
    len + (len as f64 * max_padding + 1e-9) as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_transformed_axes_are_padded_to_smooth_sizes() {
        assert_eq!(find_padded_shapes(&[400], &[0], 0.05), [[405], [416], [420]]);
        let shapes = find_padded_shapes(&[400, 16087], &[1], 0.05);
        assert!(shapes.contains(&vec![400, 16384]) && shapes.contains(&vec![400, 16128]));
        assert!(shapes.iter().all(|shape| shape[0] == 400 && (16088..=16891).contains(&shape[1])));
        assert_eq!(find_padded_shapes(&[1000; 4], &[0, 1, 2, 3], 0.2).len(), MAX_CANDIDATES);
        assert!(find_padded_shapes(&[17], &[0], 0.05).is_empty());
    }

    #[test]
    fn padding_of_a_smooth_axis_is_not_combined_with_every_other_length() {
        let shapes = find_padded_shapes(&[400, 16087], &[0, 1], 0.05);
        let count_shapes = |len| shapes.iter().filter(|shape| shape[0] == len).count();
        assert_eq!([400, 405, 420].map(count_shapes), [6, 2, 1], "{shapes:?}");
    }
}
