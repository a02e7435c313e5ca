//! Inputs that broke other FFT tools.

use memtax::fft::Kind::*;
use memtax::fft::Precision::{F32, F64};
use memtax::fft::check::{self, Reference};
use memtax::fft::{Direction, Error, Fft, Layout, Options, Spec, backend};
use memtax::ndarray::{Array1, Array2, arr1};
use memtax::{Tensor, c64, c128};

use super::assert_matches_reference;

#[test]
fn length_0_is_rejected_and_length_1_is_correct() {
    let error = Fft::new(&Spec::new(C2c, F32, &[4, 0])).unwrap_err();
    assert!(matches!(&error, Error::Invalid(cause) if cause.contains("length 0")), "{error}");
    let input = Tensor::<c64>::full(&[1], c64::new(2.0, 3.0)).unwrap();
    let mut output = Tensor::<c64>::zeros(&[1]).unwrap();
    Fft::new(&Spec::new(C2c, F32, &[1])).unwrap().run(&input, &mut output).unwrap();
    assert_eq!(output.as_slice(), input.as_slice());
    for kind in [C2c, RealC2c, R2c, C2r, Dct2, Dst1] {
        [[1, 1, 1], [1, 12, 1], [9, 1, 8]]
            .iter()
            .for_each(|shape| assert_matches_reference(&Spec::new(kind, F64, shape)));
    }
}

#[test]
fn column_major_r2c_along_the_strided_axis() {
    let shape = [6248, 512];
    assert_matches_reference(&Spec {
        axes: vec![1],
        input_strides: Some(Layout::column_major_strides(&shape)),
        ..Spec::new(R2c, F64, &shape)
    });
}

#[test]
fn real_round_trips_of_odd_lengths() {
    for shape in [[256, 243], [256, 135]] {
        for in_place in [false, true] {
            for (kind, direction) in
                [(R2c, Direction::Forward), (C2r, Direction::Forward), (R2c, Direction::Pair)]
            {
                assert_matches_reference(&Spec {
                    in_place,
                    direction,
                    normalize: true,
                    ..Spec::new(kind, F32, &shape)
                });
            }
        }
    }
}

#[test]
fn c2r_ignores_imaginary_parts_at_dc_and_nyquist() {
    let bins = arr1(&[
        c128::new(1.0, 7.0),
        c128::new(0.0, 0.0),
        c128::new(0.0, 0.0),
        c128::new(2.0, -5.0),
    ]);
    let mut reals = Array1::<f64>::zeros(6);
    Fft::new(&Spec::new(C2r, F64, &[6])).unwrap().run(bins.view(), reals.view_mut()).unwrap();
    assert_eq!(reals.mapv(|x| (x * 1e9).round() / 1e9), arr1(&[3.0, -1.0, 3.0, -1.0, 3.0, -1.0]));

    // Batches use other code paths, and an odd length has no Nyquist bin.
    for len in [6, 15, 34, 131, 1000] {
        let is_real_bin = |k: usize| k == 0 || 2 * k == len;
        let bin =
            |(_, k)| c128::new(f64::from(k == 0), if is_real_bin(k) { f64::NAN } else { 0.0 });
        let bins = Array2::from_shape_fn((19, len / 2 + 1), bin);
        let mut reals = Array2::<f64>::zeros((19, len));
        let spec = Spec { axes: vec![1], ..Spec::new(C2r, F64, &[19, len]) };
        Fft::new(&spec).unwrap().run(bins.view(), reals.view_mut()).unwrap();
        assert!(reals.iter().all(|x| (x - 1.0).abs() < 1e-12), "{spec}");
    }
}

#[test]
fn scratch_larger_than_the_input_is_provided_and_reported() {
    let spec = Spec::new(C2c, F32, &[5466]);
    assert_matches_reference(&spec);
    assert!(Fft::new(&spec).unwrap().get_details().scratch_bytes.unwrap() > spec.input_bytes());
}

#[test]
fn sizes_past_32_bits_do_not_wrap() {
    let spec = Spec { axes: vec![1], ..Spec::new(C2c, F32, &[(1 << 29) + 1, 8]) };
    let error = Fft::new(&spec).unwrap().run(&[0u8; 64][..], &mut [0u8; 64][..]).unwrap_err();
    assert!(error.to_string().contains("34359738432 bytes"), "{error}");

    // Rows 2³¹ elements apart, of which only three pages are ever touched.
    let spec = Spec {
        in_place: true,
        input_strides: Some(vec![1 << 31, 1]),
        ..Spec::new(C2c, F32, &[3, 16])
    };
    let Ok(mut map) =
        memmap2::MmapOptions::new().len(spec.input_bytes()).no_reserve_swap().map_anon()
    else {
        return crate::support::report_skip("address-space", "32 GiB can't be mapped");
    };
    bytemuck::cast_slice_mut(&mut map)[1 << 32] = c64::ONE;
    Fft::new(&spec).unwrap().run_in_place(&mut map[..]).unwrap();
    for row in 0..3 {
        let expected = c64::cis(-std::f32::consts::TAU * 2.0 * row as f32 / 3.0);
        assert!((bytemuck::cast_slice::<_, c64>(&map)[(row << 31) + 15] - expected).norm() < 1e-5);
    }
}

#[test]
fn transform_larger_than_memory_is_rejected_before_planning() {
    let error = Fft::new(&Spec::new(C2c, F64, &[(1 << 44) + 7])).unwrap_err();
    assert!(matches!(&error, Error::Unsupported(cause) if cause.contains("memory")), "{error}");
}

#[test]
fn page_sized_row_strides_are_correct() {
    [[64, 512], [256, 1024], [64, 513]]
        .iter()
        .for_each(|shape| assert_matches_reference(&Spec::new(C2c, F32, shape)));
}

#[test]
fn subnormal_input_is_not_flushed_to_zero() {
    for spec in [
        Spec::new(C2c, F32, &[32, 48]),
        Spec { normalize: true, ..Spec::new(C2c, F32, &[512, 512]) },
    ] {
        let mut values = vec![0f32; spec.input_bytes() / 4];
        check::fill_input(&spec, 0, bytemuck::cast_slice_mut(&mut values));
        values.iter_mut().for_each(|value| *value *= 1e-39);
        let input = bytemuck::cast_slice(&values);
        let reference = Reference::new(&spec, input).unwrap();
        let mut plan = backend("memtax").unwrap().plan(&spec, &Options::default()).unwrap();
        assert!(check::verify(&mut *plan, input, &reference).unwrap() < 0.05);
        // Flush-to-zero would give this result.
        assert!(matches!(reference.compare_result(&vec![0; input.len()]), Err(Error::Wrong(_))));
    }
}
