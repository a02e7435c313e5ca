//! Zero-padding, truncation, norms and `next_fast_len`. `properties` compares the first three with direct sums.

use itertools::iproduct;
use memtax::fft::Kind::*;
use memtax::fft::Precision::{F32, F64};
use memtax::fft::conformance::{check, check_with_isolation, generate_spec};
use memtax::fft::{Direction, Error, Fft, Kind, Layout, Norm, Options, Spec};
use memtax::fft::{backend, backends, is_smooth, next_fast_len};

use super::assert_matches_reference;

const NORMS: [Norm; 3] = [Norm::Backward, Norm::Ortho, Norm::Forward];

/// Returns a random spec with a norm and, where that is valid, a resized input.
pub(super) fn generate_numpy_spec(seed: u64, max_elements: usize) -> Spec {
    let mut rng = fastrand::Rng::with_seed(!seed);
    let mut spec = Spec {
        normalize: false,
        norm: rng.choice(NORMS),
        orthogonalize: [None, None, Some(false), Some(true)][rng.usize(..4)],
        ..generate_spec(seed, max_elements)
    };
    if !spec.in_place && spec.direction != Direction::Pair {
        let mut shape = spec.input().shape;
        for &axis in &spec.axes {
            let len = shape[axis];
            shape[axis] = [len, len + 2, (len - 1).max(1), rng.usize(1..=len)][rng.usize(..4)];
        }
        spec.input_strides = spec.input_strides.map(|_| {
            let step = [1, 1, -1, 2][rng.usize(..4)];
            Layout::column_major_strides(&shape).iter().map(|stride| stride * step).collect()
        });
        spec.input_shape = Some(shape);
    }
    spec
}

#[test]
fn resized_and_scaled_transforms_equal_the_reference() {
    for seed in 0..crate::support::read_env_count("MEMTAX_FFT_CASES", 300) as u64 {
        let spec = generate_numpy_spec(seed, if seed % 12 == 0 { 400_000 } else { 10_000 });
        check_with_isolation(backend("memtax").unwrap(), &spec, &Options::default())
            .unwrap_or_else(|error| panic!("{spec}: {error}"));
    }
}

#[test]
fn long_line_that_threads_share_is_padded() {
    for stored_len in [1, 700, 1 << 17, 200_001] {
        let input_shape = Some(vec![stored_len]);
        assert_matches_reference(&Spec {
            input_shape,
            threads: 2,
            ..Spec::new(C2c, F64, &[1 << 18])
        });
    }
}

#[test]
fn padding_makes_no_copy_of_the_array() {
    let get_scratch_bytes = |spec| Fft::new(&spec).unwrap().get_details().scratch_bytes.unwrap();
    for kind in [C2c, R2c, C2r, Dct2] {
        let spec = Spec::new(kind, F32, &[2048, 32_768]);
        let max_bytes = get_scratch_bytes(spec.clone()) + spec.output_bytes() / 8;
        let bytes = get_scratch_bytes(Spec { input_shape: Some(vec![1500, 9000]), ..spec });
        assert!(bytes < max_bytes, "{kind:?}: {bytes}");
    }
}

#[test]
fn ortho_preserves_the_euclidean_norm() {
    for (kind, direction) in iproduct!(&Kind::ALL[4..], [Direction::Forward, Direction::Inverse]) {
        let spec = Spec { direction, norm: Some(Norm::Ortho), ..Spec::new(*kind, F64, &[2, 3]) };
        let mut output = [0.0; 6];
        Fft::new(&spec).unwrap().run(&[1.0, -2.0, 3.0, 5.0, 0.0, 4.0], &mut output).unwrap();
        let energy: f64 = output.iter().map(|value| value * value).sum();
        assert!((energy - 55.0).abs() < 1e-12, "{spec}: {energy}");
    }
}

#[test]
fn each_norm_scales_numpys_direction() {
    let transforms =
        [(C2c, Direction::Forward), (C2c, Direction::Inverse), (C2r, Direction::Forward)];
    let factors = transforms.map(|(kind, direction)| {
        NORMS.map(|norm| {
            let spec = Spec { direction, norm: Some(norm), ..Spec::new(kind, F32, &[16]) };
            1.0 / spec.to_one_way_specs()[0].get_scale_factor()
        })
    });
    assert_eq!(factors, [[1.0, 4.0, 16.0], [16.0, 4.0, 1.0], [16.0, 4.0, 1.0]]);
}

#[test]
fn inconsistent_fields_are_invalid() {
    let base = Spec { axes: vec![1], ..Spec::new(C2c, F32, &[4, 8]) };
    let resize = |shape: &[usize]| Spec { input_shape: Some(shape.to_vec()), ..base.clone() };
    for (spec, cause) in [
        (resize(&[4]), "only along the axes"),
        (resize(&[3, 8]), "only along the axes"),
        (resize(&[4, 0]), "length 0"),
        (resize(&[4, usize::MAX]), "overflows"),
        (Spec { in_place: true, ..resize(&[4, 6]) }, "out-of-place"),
        (Spec { direction: Direction::Pair, ..resize(&[4, 6]) }, "not a pair"),
        (Spec { normalize: true, norm: Some(Norm::Ortho), ..base.clone() }, "not both"),
    ] {
        let result = Fft::new(&spec);
        assert!(matches!(&result, Err(Error::Invalid(text)) if text.contains(cause)), "{result:?}");
    }
}

#[test]
fn other_back_ends_report_the_fields_that_they_lack() {
    let base = Spec::new(Dct2, F32, &[8]);
    let specs = [
        Spec { input_shape: Some(vec![5]), ..base.clone() },
        Spec { norm: Some(Norm::Ortho), ..base.clone() },
        Spec { orthogonalize: Some(true), ..base.clone() },
    ];
    for (backend, spec) in iproduct!(&backends()[1..], &specs) {
        let result = backend.plan(spec, &Options::default()).map(drop);
        assert!(matches!(result, Err(Error::Unsupported(_) | Error::Unavailable(_))), "{spec}");
    }
    let spec = Spec { norm: Some(Norm::Forward), ..base };
    check(backend("rustfft").unwrap(), &spec, &Options::default()).unwrap();
}

#[test]
fn fast_length_is_a_nearby_product_of_small_primes() {
    for (kind, min_len) in iproduct!([C2c, R2c, Dct1, Dst1], (3..300).chain([65_537, 1_000_003])) {
        let len = next_fast_len(min_len, kind);
        assert!((min_len..=min_len + min_len / 4 + 2).contains(&len), "{kind:?} {min_len}: {len}");
        assert!(is_smooth(kind.logical_len(len), 13), "{kind:?} {min_len}: {len}");
        assert!(kind != R2c || len.is_multiple_of(2), "{min_len}: {len}");
    }
    for (kind, len) in iproduct!(Kind::ALL, [0, 1, usize::MAX]) {
        assert_eq!(next_fast_len(len, kind), len, "{kind:?}");
    }
}
