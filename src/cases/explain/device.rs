//! The job on a device: from the user's array in host memory to a result in host memory.

use super::device_workload::DeviceWorkload;
use super::params::{DeviceVariant, Job};
use crate::fft::check::Reference;
use crate::measure::{Case, Context, Description, Failure, WorkerReuse, Workload};

/// One variant of a job on a device.
#[derive(Clone)]
pub struct DeviceCase {
    /// A job whose back end is `vkfft`, `cufft` or `clfft`.
    pub job: Job,
    /// The memory and scheduling that the job uses.
    pub variant: DeviceVariant,
}

impl Case for DeviceCase {
    fn describe(&self) -> Description {
        let spec = &self.job.spec;
        let mut description = self.job.describe_variant(&self.variant);
        // A device's buffers may be in the host's memory too.
        description.memory_bytes = (2 * (spec.input_bytes() + spec.output_bytes())
            + Reference::estimate_peak_bytes(spec)) as u64;
        if self.variant == DeviceVariant::Naive {
            // Its result comes from `malloc`, whose state earlier cases would change.
            description.worker_reuse = description.worker_reuse.min(WorkerReuse::ByOtherCases);
        }
        description
    }

    fn prepare(&self, context: &Context) -> Result<Box<dyn Workload>, Failure> {
        Ok(Box::new(DeviceWorkload::new(&self.job, self.variant, context)?))
    }
}
