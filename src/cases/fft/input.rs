//! The input of a timed plan, and the check of its result.

use twox_hash::XxHash3_128;

use super::verification::{verify_cached, verify_cached_by_digest};
use crate::fft::{AlignedBuffer, Error, Plan, Side, Spec, check};
use crate::measure::Context;

pub(super) enum Input {
    /// A copy, from which the plan's input can be restored.
    Copy(AlignedBuffer),
    /// The digest of seeded data that exists only in the plan's buffer. Faulting in a copy would
    /// take about as long as the transform.
    Digest(u128),
}

/// Creates the seeded input of `spec`.
pub(super) fn generate_input(spec: &Spec, seed: u64) -> Result<AlignedBuffer, Error> {
    let mut input = AlignedBuffer::zeros(spec.input_bytes())?;
    check::fill_input(spec, seed, &mut input);
    Ok(input)
}

impl Input {
    /// Loads `input` into `plan`, and keeps it.
    pub fn load_copy(
        plan: &mut dyn Plan,
        spec: &Spec,
        input: AlignedBuffer,
    ) -> Result<Self, Error> {
        check::load_operands(plan, spec, &input)?;
        Ok(Self::Copy(input))
    }

    /// Writes seeded data into `plan`, which must preserve its input.
    pub fn load_seeded(plan: &mut dyn Plan, spec: &Spec, seed: u64) -> Result<Self, Error> {
        let Some(input) = plan.on_host(Side::Input) else {
            return Self::load_copy(plan, spec, generate_input(spec, seed)?);
        };
        check::fill_input(spec, seed, input);
        let digest = XxHash3_128::oneshot(input);
        check::poison_output(plan, spec)?;
        Ok(Self::Digest(digest))
    }

    /// Restores the input of `plan`.
    pub fn reload_plan(&self, plan: &mut dyn Plan) -> Result<(), Error> {
        match self {
            Self::Copy(input) => plan.load(Side::Input, input),
            Self::Digest(_) => Ok(()),
        }
    }

    /// Runs `plan` into poisoned output, and returns its error against the reference.
    pub fn verify_plan(
        &self,
        plan: &mut dyn Plan,
        spec: &Spec,
        context: &Context,
    ) -> Result<f64, Error> {
        let digest = match self {
            Self::Copy(input) => {
                let verify = |result: &[u8]| verify_cached(spec, input, result, context);
                return check::run_and_compare(plan, spec, input, verify);
            }
            Self::Digest(digest) => *digest,
        };
        check::poison_output(plan, spec)?;
        plan.run(1)?;
        if check::inspect_buffer(plan, spec, Side::Input, XxHash3_128::oneshot)? != digest {
            return Err(check::create_modified_input_error());
        }
        check::inspect_buffer(plan, spec, Side::Output, |result| {
            verify_cached_by_digest(spec, digest, result, context, || {
                check::Reference::new(spec, &generate_input(spec, context.seed)?)
            })
        })?
    }
}
