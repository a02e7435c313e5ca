//! The job in a Python library, and its check.

use std::time::Duration;

use serde_json::Value;

use super::tables::PHASES;
use super::{ExplainCase, Variant};
use crate::cases::fft::{convert_fft_error, verify_cached};
use crate::fft::python::PythonJob;
use crate::fft::{AlignedBuffer, Direction, Error, Spec, check};
use crate::measure::{Context, Cost, Failure, Fields, Timer, Workload};

pub(super) struct PythonWorkload {
    job: PythonJob,
    spec: Spec,
    input: AlignedBuffer,
    context: Context,
}

impl PythonWorkload {
    pub fn new(case: &ExplainCase, context: &Context) -> Result<Self, Error> {
        let ExplainCase { job, variant, spec, .. } = case;
        let mut input = AlignedBuffer::zeros(spec.input_bytes())?;
        check::fill_input(spec, context.seed, &mut input);
        let reuses_buffers =
            matches!(variant, Variant::Preallocated | Variant::PreallocatedInPlace);
        let job = PythonJob::new(job.backend.name(), spec, &job.options, reuses_buffers, &input)?;
        Ok(Self { job, spec: spec.clone(), input, context: context.clone() })
    }

    fn verify_result(&mut self) -> Result<f64, Error> {
        let spec = &self.spec;
        let is_pair = spec.direction == Direction::Pair;
        let mut result =
            AlignedBuffer::zeros(if is_pair { spec.input_bytes() } else { spec.output_bytes() })?;
        self.job.fetch_result(&mut result)?;
        verify_cached(spec, &self.input, &result, &self.context)
    }
}

impl Workload for PythonWorkload {
    fn run(&mut self, iterations: u64, timer: &mut Timer) -> Result<(), Failure> {
        let costs = self.job.run_jobs(iterations).map_err(convert_fft_error)?;
        for (name, cost) in PHASES.iter().filter_map(|&(name, _)| Some((name, costs.get(name)?))) {
            let (time, page_faults) = (Duration::from_nanos(cost.ns), cost.page_faults);
            timer.add_phase(name, Cost { time, page_faults, ..Cost::default() });
            timer.add(time);
            timer.add_page_faults(page_faults);
        }
        Ok(())
    }

    fn check(&mut self, figures: &mut Fields) -> Result<(), Failure> {
        // The harness measured this process, which only relays requests.
        figures
            .set("peak_memory_bytes", self.job.read_peak_memory_bytes().map_err(convert_fft_error)?)
            .set("huge_page_bytes", Value::Null);
        figures
            .set("error", self.verify_result().map_err(convert_fft_error)?)
            .set("plan_ns", self.job.setup_time.as_nanos() as u64)
            .set("code", self.job.code.clone());
        Ok(())
    }
}
