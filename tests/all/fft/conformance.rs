//! The conformance suite on each host back end.

use memtax::fft::conformance::{Depth, check, check_with_isolation, specs};
use memtax::fft::{Error, Fft, Kind, Options, Precision, Spec, backend};

use super::{build_estimate_options, get_installed_backend};

#[test]
fn built_in_back_ends_pass_every_spec() {
    for (name, spec) in itertools::iproduct!(["memtax", "rustfft"], specs(Depth::Full)) {
        let result = check(backend(name).unwrap(), &spec, &Options::default());
        assert!(result.is_ok(), "{name} {spec}: {result:?}");
    }
}

#[test]
fn engine_restricted_to_avx2_passes_every_spec() {
    let engine = backend("memtax").unwrap();
    for spec in specs(Depth::Full) {
        match check(engine, &spec, &Options::default().with("simd", "avx2")) {
            Err(Error::Unsupported(reason)) => return crate::support::report_skip("avx2", reason),
            result => assert!(result.is_ok(), "{spec}: {result:?}"),
        }
    }
    let spec = Spec::new(Kind::C2c, Precision::F32, &[8]);
    let result = engine.check_options(&spec, &Options::default().with("simd", "mmx"));
    assert!(matches!(result, Err(Error::Invalid(_))), "{result:?}");
}

/// Returns the number of specs that the back end `name` supports. Panics on a wrong result.
fn count_supported_specs(name: &str, options: &Options) -> Option<usize> {
    let backend = get_installed_backend(name, options)?;
    let passes = |spec: &Spec| match check(backend, spec, options) {
        Ok(_) => true,
        Err(Error::Unsupported(_)) => false,
        Err(error) => panic!("{name} {spec}: {error}"),
    };
    Some(specs(Depth::Full).into_iter().filter(passes).count())
}

#[test]
fn fftw_passes_all_but_the_full_spectrum_of_real_data() {
    let expected = specs(Depth::Full).iter().filter(|spec| spec.kind != Kind::RealC2c).count();
    if let Some(count) = count_supported_specs("fftw", &build_estimate_options()) {
        assert_eq!(count, expected);
    }
}

#[test]
fn mkl_passes_every_supported_spec() {
    if let Some(count) = count_supported_specs("mkl", &Options::default()) {
        assert!(count >= 45, "only {count} transforms were supported");
    }
}

#[test]
fn in_place_real_transform_along_an_outer_axis_is_correct_or_unsupported() {
    let options = build_estimate_options();
    for backend in ["memtax", "rustfft", "fftw", "mkl"]
        .map(|name| get_installed_backend(name, &options))
        .into_iter()
        .flatten()
    {
        for (kind, shape, axes) in
            [(Kind::R2c, &[16, 32][..], [1, 0]), (Kind::C2r, &[8, 3, 16], [2, 0])]
        {
            let spec = Spec {
                axes: axes.to_vec(),
                in_place: true,
                ..Spec::new(kind, Precision::F32, shape)
            };
            if backend.name() == "mkl" {
                let result = Fft::on(backend, &spec, &options);
                assert!(
                    matches!(&result, Err(Error::Unsupported(error)) if error.contains("halved axis")),
                    "{result:?}"
                );
            } else {
                check(backend, &spec, &options).unwrap();
            }
        }
    }
}

/// These overflow the stack in FFTW's planner if it is given the negative stride.
#[test]
fn fftw_transforms_along_a_reversed_axis_of_a_writable_array() {
    let options = build_estimate_options();
    let Some(fftw) = get_installed_backend("fftw", &options) else { return };
    let build_spec = |kind| Spec::new(kind, Precision::F32, &[23, 64]);
    for spec in [
        Spec { output_strides: Some(vec![-65, 1]), ..build_spec(Kind::C2c) },
        Spec { input_strides: Some(vec![-65, 1]), in_place: true, ..build_spec(Kind::C2c) },
        Spec { output_strides: Some(vec![-34, 1]), ..build_spec(Kind::R2c) },
        Spec { input_strides: Some(vec![-34, 1]), ..build_spec(Kind::C2r) },
    ] {
        check_with_isolation(fftw, &spec, &options)
            .unwrap_or_else(|error| panic!("{spec}: {error}"));
    }
}
