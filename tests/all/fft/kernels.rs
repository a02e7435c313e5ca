//! Each algorithm of the engine, on each instruction set, against the reference.

use itertools::iproduct;
use memtax::fft::Precision::{F32, F64};
use memtax::fft::{Direction, Error, Fft, Kind, Norm, Options, Spec, backend, conformance};
use memtax::ndarray::{Array, Array2};
use memtax::{c64, c128};

/// Checks the values of `spec`, and that its lines do not affect each other. Odd cases use AVX2 where it exists.
fn assert_conforms(spec: &Spec, case_index: usize) {
    let simd = ["native", "avx2"][case_index % 2];
    let options = Options::default().with("simd", simd);
    let result = match conformance::check_with_isolation(backend("memtax").unwrap(), spec, &options)
    {
        Err(Error::Unsupported(_)) if simd == "avx2" => return assert_conforms(spec, 0),
        result => result,
    };
    assert!(result.is_ok(), "{spec} with simd={simd}: {result:?}");
}

#[test]
fn single_lines_are_correct_for_every_algorithm() {
    let mut random = fastrand::Rng::with_seed(1);
    let longer_lengths =
        [343, 512, 625, 1000, 1024, 2048, 2187, 2310, 4096, 8192, 49_152, 131_072, 100_003];
    let cases =
        iproduct!((1..=260).chain(longer_lengths), [F32, F64], [Kind::C2c, Kind::R2c, Kind::C2r]);
    for (len, precision, kind) in cases {
        let is_inverse = kind == Kind::C2c && random.bool();
        let spec = Spec {
            direction: if is_inverse { Direction::Inverse } else { Direction::Forward },
            in_place: random.bool(),
            norm: random.bool().then_some(Norm::Ortho),
            ..Spec::new(kind, precision, &[len])
        };
        assert_conforms(&spec, random.usize(..));
    }
}

#[test]
fn batches_of_small_blocks_are_correct() {
    let mut random = fastrand::Rng::with_seed(2);
    for case_index in 0..400 {
        let kind = random.choice(Kind::ALL).unwrap();
        let mut shape = vec![random.usize(16..200)];
        shape.extend(
            (0..random.usize(2..=3)).map(|_| random.choice([2, 3, 4, 4, 5, 6, 8, 8]).unwrap()),
        );
        let spec = Spec {
            axes: (1..shape.len()).collect(),
            in_place: kind != Kind::RealC2c && random.bool(),
            norm: random.bool().then_some(Norm::Ortho),
            ..Spec::new(kind, random.choice([F32, F64]).unwrap(), &shape)
        };
        assert_conforms(&spec, case_index);
    }
}

/// Strides that are multiples of 4096 bytes select other radices.
#[test]
fn power_of_two_columns_are_correct() {
    for (case_index, len) in [2, 16, 32, 48, 64, 128, 256, 512, 1024, 4096].into_iter().enumerate()
    {
        for precision in [F32, F64] {
            let shape = [len, (65_536usize / len).next_power_of_two().max(64)];
            let spec = Spec {
                axes: vec![0],
                in_place: len > 100,
                ..Spec::new(Kind::C2c, precision, &shape)
            };
            assert_conforms(&spec, case_index);
        }
    }
}

#[test]
fn long_lines_are_padded_and_shared_among_threads() {
    let cases = iproduct!(
        [Kind::C2c, Kind::R2c, Kind::C2r],
        [(300_000, 170_001), (262_144, 262_144)],
        [1, 3]
    );
    for (case_index, (kind, (len, stored_len), threads)) in cases.enumerate() {
        let stored_len = if kind == Kind::C2r { stored_len / 2 + 1 } else { stored_len };
        let spec =
            Spec { input_shape: Some(vec![stored_len]), threads, ..Spec::new(kind, F64, &[len]) };
        assert_conforms(&spec, case_index / 2);
    }
}

/// The ignored parts may be uninitialised memory, so a multiplication by zero is not enough.
#[test]
fn c2r_ignores_nan_in_the_imaginary_parts_of_real_bins() {
    for (len, line_count, axis) in iproduct!([6, 15, 32, 100, 256, 375], [1, 40], [0, 1]) {
        let mut shape = [line_count; 2];
        shape[axis] = len;
        let spec = Spec { axes: vec![axis], ..Spec::new(Kind::C2r, F32, &shape) };
        let mut bin_shape = shape;
        bin_shape[axis] = len / 2 + 1;
        let bins = Array::from_shape_fn(bin_shape, |(i, j)| {
            c64::new(1.0, if (2 * [i, j][axis]).is_multiple_of(len) { f32::NAN } else { 0.0 })
        });
        let mut output = Array2::<f32>::zeros(shape);
        Fft::new(&spec).unwrap().run(bins.view(), output.view_mut()).unwrap();
        for ((i, j), value) in output.indexed_iter() {
            let expected = if [i, j][axis] == 0 { len as f32 } else { 0.0 };
            assert!((value - expected).abs() < 1e-3, "{spec}: element [{i}, {j}] is {value}");
        }
    }
}

/// The conformance tolerance admits any reasonable library. This bounds the engine's own twiddle factors.
#[test]
fn round_trip_error_is_a_few_units_in_the_last_place() {
    let mut random = fastrand::Rng::with_seed(3);
    for len in [13, 23, 24, 64, 1000, 4096, 1009, 65_536, 200_000] {
        let input: Vec<_> =
            (0..len).map(|_| c128::new(random.f64() - 0.5, random.f64() - 0.5)).collect();
        let mut data = input.clone();
        let spec = Spec {
            direction: Direction::Pair,
            in_place: true,
            normalize: true,
            ..Spec::new(Kind::C2c, F64, &[len])
        };
        Fft::new(&spec).unwrap().run_in_place(&mut data[..]).unwrap();
        let squared_error: f64 = data.iter().zip(&input).map(|(a, b)| (a - b).norm_sqr()).sum();
        let error = (squared_error / input.iter().map(c128::norm_sqr).sum::<f64>()).sqrt();
        assert!(error < 4.0 * f64::EPSILON, "{len} points have a relative error of {error:e}");
    }
}
