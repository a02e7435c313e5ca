//! Adapts a host plan to [`Plan`] by giving it its own buffers, so that it is checked and timed like any other.
#![allow(unsafe_code)]

use std::time::{Duration, Instant};

use super::buffer::AlignedBuffer;
use super::{Backend, Details, Elapsed, Error, Fft, Options, Plan, Side, Spec};

/// Implements [`Backend::plan`] for a `backend` that implements [`Backend::host_plan`].
pub(super) fn create_staged_plan(
    backend: &dyn Backend,
    spec: &Spec,
    options: &Options,
) -> Result<Box<dyn Plan>, Error> {
    let start = Instant::now();
    let fft = Fft::on(backend, spec, options)?;
    let plan_time = start.elapsed();
    let input = AlignedBuffer::zeros(spec.input_bytes())?;
    let output = (!spec.in_place).then(|| AlignedBuffer::zeros(spec.output_bytes())).transpose()?;
    Ok(Box::new(StagedPlan { fft, input, output, plan_time }))
}

struct StagedPlan {
    fft: Fft,
    input: AlignedBuffer,
    output: Option<AlignedBuffer>,
    plan_time: Duration,
}

impl StagedPlan {
    fn get_buffer_mut(&mut self, side: Side) -> &mut [u8] {
        self.output.as_mut().filter(|_| side == Side::Output).unwrap_or(&mut self.input)
    }
}

impl Plan for StagedPlan {
    fn load(&mut self, side: Side, bytes: &[u8]) -> Result<(), Error> {
        self.get_buffer_mut(side).copy_from_slice(bytes);
        Ok(())
    }

    fn run(&mut self, run_count: u64) -> Result<Elapsed, Error> {
        let input = self.input.as_mut_ptr();
        let output = self.output.as_mut().map_or(input, |output| output.as_mut_ptr());
        let start = Instant::now();
        for _ in 0..run_count {
            // SAFETY: the buffers are owned by `self`, sized for the spec, and aligned for any vector.
            unsafe { self.fft.execute_unchecked(input, output) };
        }
        Ok(Elapsed { host: start.elapsed(), ..Elapsed::default() })
    }

    fn fetch(&mut self, side: Side, bytes: &mut [u8]) -> Result<(), Error> {
        bytes.copy_from_slice(self.get_buffer_mut(side));
        Ok(())
    }

    fn on_host(&mut self, side: Side) -> Option<&mut [u8]> {
        Some(self.get_buffer_mut(side))
    }

    fn details(&self) -> Details {
        let details = self.fft.get_details();
        Details { plan_time: details.plan_time.or(Some(self.plan_time)), ..details }
    }
}
