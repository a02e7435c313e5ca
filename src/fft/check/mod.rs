//! The result check that every back end must pass before its time is reported. It operates on a buffer's bytes.
//!
//! ```
//! use memtax::fft::{self, Kind, Options, Precision, Spec, check};
//!
//! let spec = Spec::new(Kind::R2c, Precision::F32, &[30, 45]);
//! let mut input = vec![0; spec.input_bytes()];
//! check::fill_input(&spec, 7, &mut input);
//! let reference = check::Reference::new(&spec, &input)?;
//! let mut plan = fft::backend("memtax")?.plan(&spec, &Options::default())?;
//! assert!(check::verify(&mut *plan, &input, &reference)? < 1e-6);
//! # Ok::<(), fft::Error>(())
//! ```

mod definition;
mod input;
mod reference;
mod twiddle;
mod values;

pub use input::{fill_input, make_hermitian};
pub use reference::Reference;
pub(super) use values::count_non_finite;

use super::buffer::AlignedBuffer;
use super::{Direction, Error, MAX_RADIX, Plan, Precision, Side, Spec, is_smooth};

/// Fills `bytes` with a pattern that is NaN in both precisions, so that an unwritten element fails the check.
pub fn poison_buffer(bytes: &mut [u8]) {
    bytes.fill(0xff);
}

/// Returns the largest max|y − ref| / max|ref| that is accepted as rounding error for `spec`.
pub fn compute_tolerance(spec: &Spec) -> f64 {
    let log10_len = (spec.iter_transform_lengths().product::<usize>() as f64).log10();
    let base_tolerance = match spec.precision {
        Precision::F32 => 2e-6 + 5e-7 * log10_len,
        Precision::F64 => 5e-15 + 5e-16 * log10_len,
    };
    // Rader's and Bluestein's algorithms, like a pair, are two consecutive transforms.
    let has_large_prime =
        spec.iter_transform_lengths().any(|len| !is_smooth(spec.kind.logical_len(len), MAX_RADIX));
    let doubling_count = u8::from(has_large_prime) + u8::from(spec.direction == Direction::Pair);
    base_tolerance * f64::from(1 << doubling_count)
}

/// Runs `plan` once on `input`, into poisoned output, and returns its error against `reference`.
///
/// # Errors
/// [`Error::Wrong`] if the error exceeds the tolerance, or if `plan` modifies its input without setting
/// [`overwrites_input`](super::Details::overwrites_input). Errors of `plan` are propagated.
pub fn verify(plan: &mut dyn Plan, input: &[u8], reference: &Reference) -> Result<f64, Error> {
    run_and_compare(plan, reference.get_spec(), input, |result| reference.compare_result(result))
}

/// Like [`verify`], but calls `compare` on the result instead of using a reference.
pub(crate) fn run_and_compare(
    plan: &mut dyn Plan,
    spec: &Spec,
    input: &[u8],
    compare: impl FnOnce(&[u8]) -> Result<f64, Error>,
) -> Result<f64, Error> {
    load_operands(plan, spec, input)?;
    plan.run(1)?;
    let preserves_input =
        !spec.in_place && spec.direction != Direction::Pair && !plan.details().overwrites_input;
    if preserves_input && inspect_buffer(plan, spec, Side::Input, |actual| actual != input)? {
        return Err(create_modified_input_error());
    }
    inspect_buffer(plan, spec, get_result_side(spec), compare)?
}

pub(crate) fn create_modified_input_error() -> Error {
    Error::Wrong("the transform modified its input, but `overwrites_input` is false".into())
}

/// Loads `input` into `plan`, and poisons its output buffer.
pub(crate) fn load_operands(plan: &mut dyn Plan, spec: &Spec, input: &[u8]) -> Result<(), Error> {
    poison_output(plan, spec)?;
    plan.load(Side::Input, input)
}

/// Poisons the output buffer of `plan`, unless `spec` is in place.
pub(crate) fn poison_output(plan: &mut dyn Plan, spec: &Spec) -> Result<(), Error> {
    if !spec.in_place && plan.on_host(Side::Output).map(poison_buffer).is_none() {
        let mut buffer = AlignedBuffer::zeros(spec.output_bytes())?;
        poison_buffer(&mut buffer);
        plan.load(Side::Output, &buffer)?;
    }
    Ok(())
}

/// Returns the buffer that holds the result of a run.
pub(crate) fn get_result_side(spec: &Spec) -> Side {
    if spec.direction == Direction::Pair { Side::Input } else { Side::Output }
}

/// Calls `inspect` on the buffer of `side`, or on a host copy of it.
pub(crate) fn inspect_buffer<R>(
    plan: &mut dyn Plan,
    spec: &Spec,
    side: Side,
    inspect: impl FnOnce(&[u8]) -> R,
) -> Result<R, Error> {
    if let Some(bytes) = plan.on_host(side) {
        return Ok(inspect(bytes));
    }
    let mut buffer = AlignedBuffer::zeros(if side == Side::Input {
        spec.input_bytes()
    } else {
        spec.output_bytes()
    })?;
    plan.fetch(side, &mut buffer)?;
    Ok(inspect(&buffer))
}
