//! The operands, errors and clones of `Fft`.

use memtax::fft::{Direction, Error, Fft, Kind, Options, Precision, Spec, backend};
use memtax::ndarray::{Array2, s};
use memtax::{Pool, Shared, Tensor, c64};

#[track_caller]
fn assert_invalid(result: Result<(), Error>, cause: &str) {
    assert!(
        matches!(&result, Err(Error::Invalid(message)) if message.contains(cause)),
        "{result:?}"
    );
}

#[test]
fn reversed_and_permuted_view_matches_its_contiguous_copy() {
    let data = Array2::from_shape_fn((24, 20), |(i, j)| c64::new((i * j % 7) as f32, i as f32));
    let view = data.slice(s![..;-2, 2..]).reversed_axes();
    let spec = Spec::new(Kind::C2c, Precision::F32, view.shape());
    let mut from_view = Array2::<c64>::zeros((18, 12));
    let mut from_copy = Pool::<Shared>::new().zeros::<c64>(&[18, 12]).unwrap();
    Fft::new(&spec).unwrap().run(&Tensor::<c64>::from_view(view).unwrap(), &mut from_copy).unwrap();
    let strided = Spec { input_strides: Some(view.strides().to_vec()), ..spec };
    Fft::new(&strided).unwrap().run(view, from_view.view_mut()).unwrap();
    assert_eq!(from_view[[0, 0]], view.sum());
    assert!(from_view.iter().zip(from_copy.as_slice()).all(|(a, b)| (a - b).norm() < 1e-3));
}

#[test]
fn operands_that_mismatch_the_spec_are_rejected() {
    let spec = Spec::new(Kind::C2c, Precision::F32, &[4, 4]);
    let [input, mut output] = [(); 2].map(|()| Tensor::<c64>::zeros(&[4, 4]).unwrap());
    let mut fft = Fft::new(&spec).unwrap();
    assert_invalid(fft.run(&Tensor::<c64>::zeros(&[4, 3]).unwrap(), &mut output), "shape [4, 3]");
    assert_invalid(fft.run(&Tensor::<f64>::zeros(&[4, 4]).unwrap(), &mut output), "not f64");
    assert_invalid(fft.run(input.view().reversed_axes(), &mut output), "strides [1, 4]");
    assert_invalid(
        fft.run(&Tensor::<u8>::zeros(&[200]).unwrap().as_slice()[1..], &mut output),
        "aligned",
    );
    assert_invalid(fft.run_in_place(&mut output), "out of place");
    assert_invalid(
        Fft::new(&Spec { in_place: true, ..spec.clone() }).unwrap().run(&input, &mut output),
        "in place",
    );
    assert_invalid(
        Fft::new(&Spec { direction: Direction::Pair, ..spec }).unwrap().run(&input, &mut output),
        "mutably",
    );
}

#[test]
fn typed_slices_are_checked_by_dtype_and_length() {
    let spec = Spec::new(Kind::R2c, Precision::F32, &[2, 4]);
    let mut fft = Fft::new(&spec).unwrap();
    let mut bins = vec![c64::ONE; 6];
    fft.run(&[1f32; 8][..], &mut bins[..]).unwrap();
    assert_eq!(bins[..2], [c64::new(8.0, 0.0), c64::ZERO]);
    assert_invalid(fft.run(&[1f32; 7], &mut bins), "needs 8 elements of f32, not 7 of f32");
    assert_invalid(fft.run(&[1f32; 9], &mut bins), "not 9 of f32");
    assert_invalid(fft.run(&[1f64; 8], &mut bins), "not 8 of f64");
    assert_invalid(fft.run(&Array2::<f32>::ones((2, 4)), &mut [0f32; 12]), "6 elements of c64");

    let mut strided = Fft::new(&Spec { input_strides: Some(vec![-5, 1]), ..spec }).unwrap();
    strided.run(&[1f32, 1.0, 1.0, 1.0, 9.0, 2.0, 2.0, 2.0, 2.0, 9.0], &mut bins).unwrap();
    assert_eq!((bins[0].re, bins[3].re), (12.0, 4.0));
    assert_invalid(strided.run(&[1f32; 8], &mut bins), "needs 9 elements");
}

#[test]
fn transform_error_converts_to_the_crate_error() {
    let plan = || -> memtax::Result<Fft> {
        let tensor = Pool::<Shared>::new().zeros::<c64>(&[0])?;
        Ok(Fft::new(&Spec::new(Kind::C2c, Precision::F32, tensor.shape()))?)
    };
    let Err(memtax::Error::Transform(cause)) = plan() else { panic!("expected a transform error") };
    assert_invalid(Err(*cause.downcast().unwrap()), "length 0");
}

#[test]
fn clones_run_concurrently() {
    let spec = Spec { threads: 2, ..Spec::new(Kind::C2c, Precision::F32, &[512, 384]) };
    let fft = Fft::new(&spec).unwrap();
    let run_clone = |value: f32| {
        let input = Array2::from_elem((512, 384), c64::from(value));
        let mut output = Array2::<c64>::ones((512, 384));
        fft.try_clone().unwrap().run(&input, &mut output).unwrap();
        let sum: f32 = output.iter().map(|bin| bin.norm()).sum();
        assert!((sum / (value * 512.0 * 384.0) - 1.0).abs() < 1e-3, "{value}: {sum}");
    };
    std::thread::scope(|scope| {
        for value in [1.0, 2.0, 3.0] {
            scope.spawn(move || run_clone(value));
        }
    });
}

#[test]
fn in_place_real_operand_must_include_its_padding() {
    let mut fft =
        Fft::new(&Spec { in_place: true, ..Spec::new(Kind::R2c, Precision::F32, &[2, 4]) })
            .unwrap();
    let mut padded = Array2::<f32>::ones((2, 6));
    assert_invalid(fft.run_in_place(padded.slice_mut(s![.., ..4])), "shape [2, 6]");
    fft.run_in_place(padded.view_mut()).unwrap();
    assert_eq!(padded.iter().map(|x| x.abs()).collect::<Vec<_>>()[..3], [8.0, 0.0, 0.0]);
    fft.run_in_place(&mut Tensor::<c64>::zeros(&[2, 3]).unwrap()).unwrap();
}

#[test]
fn nan_does_not_propagate_between_batched_transforms() {
    for (kind, axis) in [(Kind::R2c, 1), (Kind::R2c, 0), (Kind::RealC2c, 1)] {
        let spec = Spec { axes: vec![axis], ..Spec::new(kind, Precision::F32, &[15, 15]) };
        let mut input = Array2::<f32>::ones((15, 15));
        input[[4, 4]] = f32::NAN;
        let mut output = Tensor::<c64>::zeros(&spec.output().shape).unwrap();
        Fft::new(&spec).unwrap().run(input.view(), &mut output).unwrap();
        assert!(
            output.view().indexed_iter().all(|(index, bin)| bin.is_nan() == (index[1 - axis] == 4)),
            "{spec}"
        );
    }
}

#[test]
fn fftw_requires_a_mutable_input_if_it_overwrites_it() {
    let mut fft = match Fft::on(
        backend("fftw").unwrap(),
        &Spec::new(Kind::C2r, Precision::F32, &[4, 4]),
        &Options::default(),
    ) {
        Err(Error::Unavailable(reason)) => return crate::support::report_skip("fftw", reason),
        result => result.unwrap(),
    };
    let mut bins = Tensor::<c64>::full(&[4, 3], c64::ONE).unwrap();
    let mut reals = Tensor::<f32>::zeros(&[4, 4]).unwrap();
    assert_invalid(fft.run(&bins, &mut reals), "mutably");
    fft.run(&mut bins, &mut reals).unwrap();
    assert_eq!(reals.as_slice()[..2], [16.0, 0.0]);
}
