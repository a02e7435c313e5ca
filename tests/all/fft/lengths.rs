//! Each factorisation of a length, against the reference.

use itertools::iproduct;
use memtax::fft::{Direction, Fft, Kind, Precision, Spec};

use super::assert_matches_reference;

/// Returns `Inverse` for every third `case_index`, unless `kind` has a fixed direction.
fn select_direction(kind: Kind, case_index: usize) -> Direction {
    let is_inverse = case_index.is_multiple_of(3) && !matches!(kind, Kind::R2c | Kind::C2r);
    if is_inverse { Direction::Inverse } else { Direction::Forward }
}

#[test]
fn every_short_length_is_correct_along_rows_and_columns() {
    for (len, precision) in iproduct!(1..=170, [Precision::F32, Precision::F64]) {
        // Each line count selects another vector width, and leaves an overlapping last group.
        let line_count = [5, 9, 19, 35][len / 2 % 4];
        for kind in Kind::ALL.into_iter().filter(|&kind| (len, kind) != (1, Kind::Dct1)) {
            let check_axes = |axes: &[usize], shape: &[usize]| {
                let spec = Spec { axes: axes.to_vec(), ..Spec::new(kind, precision, shape) };
                assert_matches_reference(&Spec { direction: select_direction(kind, len), ..spec });
            };
            if len < 70 || !kind.is_trigonometric() {
                check_axes(&[0], &[len, line_count]);
                check_axes(&[1], &[line_count, len]);
                check_axes(&[0, 1], &[line_count, len]);
            }
        }
    }
}

/// Every algorithm for large primes, along columns, along rows and on a single line.
#[test]
fn lengths_with_large_prime_factors_are_correct() {
    let direct = [17 * 19 * 23, 127 * 2, 29 * 29, 59 * 83];
    let rader = [1009, 1013, 2 * 3 * 257, 17 * 193, 16 * 9 * 131];
    let bluestein = [719, 2 * 359, 20 * 263, 131 * 137, 139 * 139];
    for (case_index, len) in direct.into_iter().chain(rader).chain(bluestein).enumerate() {
        let precision = [Precision::F32, Precision::F64][case_index % 2];
        let kinds =
            [Kind::C2c, [Kind::R2c, Kind::C2r][case_index / 2 % 2], Kind::ALL[4 + case_index % 8]];
        for (kind, (axis, shape)) in
            iproduct!(kinds, [(0, [len, 17]), (1, [17, len]), (1, [1, len])])
        {
            let direction = select_direction(kind, case_index);
            let spec = Spec { axes: vec![axis], direction, ..Spec::new(kind, precision, &shape) };
            assert_matches_reference(&Spec {
                in_place: case_index % 4 == 1,
                normalize: case_index % 5 == 0,
                ..spec
            });
        }
    }
}

#[test]
fn one_long_line_is_split_among_threads() {
    for (len, in_place, direction) in [
        (1 << 18, false, Direction::Forward),
        (375 * 693, true, Direction::Inverse),
        (509 * 521, false, Direction::Pair),
    ] {
        let spec = Spec {
            in_place,
            direction,
            threads: 3,
            normalize: true,
            ..Spec::new(Kind::C2c, Precision::F64, &[len])
        };
        assert_matches_reference(&spec);
        assert_ne!(Fft::new(&spec).unwrap().get_details().notes, [("threads_used", "1".into())]);
    }
}
