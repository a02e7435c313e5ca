//! The conformance suite that every back end must pass.
//!
//! ```
//! use memtax::fft::{self, Options, conformance};
//!
//! for spec in conformance::specs(conformance::Depth::Quick) {
//!     conformance::check(fft::backend("memtax")?, &spec, &Options::default())?;
//! }
//! # Ok::<(), fft::Error>(())
//! ```

mod isolation;
mod random;

use std::ops::Range;

pub use random::generate_spec;

use super::Direction::{Inverse, Pair};
use super::Kind::*;
use super::Precision::{F32, F64};
use super::check::{Reference, fill_input, verify};
use super::{Backend, Error, Kind, Layout, Options, Plan, Spec};

/// How much of the suite to run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    /// A dozen plans, for back ends that take about a second to compile a plan.
    Quick,
    /// Every kind, precision, direction and layout.
    Full,
}

/// Returns the fixed specs of the suite at `depth`. A back end may return [`Error::Unsupported`] for any of them,
/// but must compute the others correctly.
pub fn specs(depth: Depth) -> Vec<Spec> {
    let new = Spec::new;
    let mut specs = vec![
        Spec { axes: vec![1], ..new(C2c, F32, &[3, 1024]) },
        Spec { direction: Inverse, normalize: true, ..new(C2c, F32, &[127]) },
        new(C2c, F64, &[128, 64]),
        Spec { in_place: true, ..new(C2c, F32, &[6, 10, 16]) },
        Spec { direction: Pair, axes: vec![1, 2], ..new(C2c, F32, &[2, 12, 20]) },
        Spec { axes: vec![0], ..new(C2c, F32, &[32, 6]) },
        new(R2c, F32, &[24, 45]),
        Spec { in_place: true, ..new(R2c, F64, &[16, 30]) },
        Spec { axes: vec![1, 2], ..new(C2r, F32, &[2, 10, 16]) },
        new(RealC2c, F32, &[8, 9]),
        new(Dct2, F32, &[12, 16]),
        Spec { axes: vec![1], ..new(Dst4, F64, &[2, 20]) },
    ];
    if depth == Depth::Full {
        specs.extend(
            Kind::ALL
                .into_iter()
                .flat_map(generate_variations)
                .filter(|spec| spec.validate_fields().is_ok()),
        );
    }
    specs
}

fn generate_variations(kind: Kind) -> Vec<Spec> {
    let [f32_spec, f64_spec] =
        [F32, F64].map(|precision| move |shape: &[usize]| Spec::new(kind, precision, shape));
    let mut specs = vec![
        f32_spec(&[64]),
        Spec { axes: vec![1], ..f64_spec(&[3, 101]) },
        Spec { in_place: true, ..f32_spec(&[10, 27]) },
        Spec { direction: Inverse, normalize: true, ..f64_spec(&[4, 6, 10]) },
        Spec { direction: Pair, in_place: true, normalize: true, ..f32_spec(&[9, 14]) },
    ];
    // The other seven cosine and sine transforms differ from `dct2` only in their kernels.
    if !kind.is_trigonometric() || kind == Dct2 {
        specs.extend([
            f32_spec(&[1]),
            f64_spec(&[5, 1, 6]),
            Spec { direction: Pair, ..f64_spec(&[12, 15]) },
            Spec { axes: vec![1], ..f32_spec(&[3, 20, 5]) },
            Spec { axes: vec![2, 0], overwrite_input: true, ..f32_spec(&[6, 3, 7]) },
            Spec { axes: vec![1, 3], ..f64_spec(&[2, 4, 2, 3, 2]) },
            Spec { threads: 2, ..f32_spec(&[256, 512]) },
            Spec {
                input_strides: Some(Layout::column_major_strides(&[18, 12])),
                ..f64_spec(&[18, 12])
            },
            Spec {
                input_strides: Some(vec![-40, 2]),
                output_strides: Some(vec![1, 9]),
                ..f32_spec(&[8, 16])
            },
        ]);
    }
    specs
}

/// Plans `spec` on `backend` with `options`, and checks two runs on different inputs, so that a stale result of the
/// first run fails the second. Returns the larger error.
///
/// # Errors
/// [`Error::Wrong`] if a result differs from the reference, and any error of planning or running.
pub fn check(backend: &dyn Backend, spec: &Spec, options: &Options) -> Result<f64, Error> {
    spec.validate_for_backend(backend)?;
    check_values(&mut *backend.plan(spec, options)?, spec)
}

fn check_values(plan: &mut dyn Plan, spec: &Spec) -> Result<f64, Error> {
    let mut input = vec![0; spec.input_bytes()];
    [1, 2].into_iter().try_fold(0f64, |max_error, seed| {
        fill_input(spec, seed, &mut input);
        Ok(max_error.max(verify(plan, &input, &Reference::new(spec, &input)?)?))
    })
}

/// Like [`check`], and also returns [`Error::Wrong`] if the transforms of a batch affect each other, or if a gap
/// between elements is written.
pub fn check_with_isolation(
    backend: &dyn Backend,
    spec: &Spec,
    options: &Options,
) -> Result<f64, Error> {
    spec.validate_for_backend(backend)?;
    let mut plan = backend.plan(spec, options)?;
    let error = check_values(&mut *plan, spec)?;
    isolation::check_gaps(&mut *plan, spec)?;
    isolation::check_batch(&mut *plan, spec)?;
    Ok(error)
}

/// Yields one random spec for each of `seeds`, for [`check_with_isolation`].
///
/// ```
/// use memtax::fft::{self, Options, conformance};
///
/// for spec in conformance::generate_sweep(0..20) {
///     conformance::check_with_isolation(fft::backend("memtax")?, &spec, &Options::default())?;
/// }
/// # Ok::<(), fft::Error>(())
/// ```
pub fn generate_sweep(seeds: Range<u64>) -> impl Iterator<Item = Spec> {
    // Most specs are small. The large ones take several passes on a device, and several threads on the host.
    const MAX_ELEMENTS: [usize; 8] = [200, 2_000, 2_000, 20_000, 200, 2_000, 20_000, 300_000];
    seeds.map(|seed| generate_spec(seed, MAX_ELEMENTS[seed as usize % MAX_ELEMENTS.len()]))
}
