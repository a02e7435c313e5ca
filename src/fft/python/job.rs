//! A whole job in Python: allocate, copy the input, transform and release.

use std::collections::BTreeMap;
use std::time::Duration;

use serde_json::json;

use super::process::{PhaseCost, RunnerProcess};
use super::{find_library, serialize_one_way_specs};
use crate::fft::{Error, Options, Spec};

/// A job in the runner's process, on arrays that the library itself allocates.
pub(crate) struct PythonJob {
    process: RunnerProcess,
    /// The Python source that is timed.
    pub code: String,
    /// The time of the statements that precede the loop.
    pub setup_time: Duration,
}

impl PythonJob {
    /// Starts the library of `backend_name`, and loads `input`, the input buffer of a row-major
    /// `spec`. If `reuses_buffers`, arrays are allocated once, as far as the library allows.
    pub fn new(
        backend_name: &str,
        spec: &Spec,
        options: &Options,
        reuses_buffers: bool,
        input: &[u8],
    ) -> Result<Self, Error> {
        let library = find_library(backend_name)
            .ok_or_else(|| Error::Invalid(format!("{backend_name} is not a Python back end")))?;
        spec.require_basic_fields(backend_name)?;
        if spec.input_strides.is_some() || spec.output_strides.is_some() {
            return Err(Error::Unsupported("a job in Python takes no strides".into()));
        }
        let (mut process, _) = library.start_process()?;
        let specs = serialize_one_way_specs(spec, options);
        let request = json!({"job": specs, "reuses_buffers": reuses_buffers});
        let reply = process.send_request(&request, &[])?;
        process.send_request(&json!({"load": 0}), input)?;
        Ok(Self { process, code: reply.code, setup_time: Duration::from_nanos(reply.ns) })
    }

    /// Runs `job_count` jobs, and returns the total cost of each phase.
    pub fn run_jobs(&mut self, job_count: u64) -> Result<BTreeMap<String, PhaseCost>, Error> {
        Ok(self.process.send_request(&json!({"run": job_count}), &[])?.phases)
    }

    /// Returns the peak resident size of the Python process.
    pub fn read_peak_memory_bytes(&mut self) -> Result<u64, Error> {
        Ok(self.process.send_request(&json!({"peak_memory": true}), &[])?.peak_memory_bytes)
    }

    /// Runs one job in poisoned buffers, and fills `result` with its result.
    pub fn fetch_result(&mut self, result: &mut [u8]) -> Result<(), Error> {
        self.process.send_request(&json!({"fetch": 1}), &[])?;
        self.process.read_payload(result)
    }
}
