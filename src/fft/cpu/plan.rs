//! A planned transform: tables that its clones share, and its own buffers and threads.

use std::sync::Arc;

use super::kernel::{Batch, Kernel, Rows};
use super::pass::SlabOrigin;
use super::step::{self, Step};
use super::sweep::BufferId;
use super::sweep_plan::SweepPlan;
use crate::fft::buffer::AlignedBuffer;
use crate::fft::{Details, Error, HostPlan};
use crate::os::worker_pool::WorkerPool;

/// Creates the plan that runs `steps`, the schedule of `sweep_plan`, on `thread_count` threads.
pub(super) fn create_plan(
    sweep_plan: SweepPlan,
    steps: Vec<Step>,
    thread_count: usize,
) -> Result<Box<dyn HostPlan>, Error> {
    let SweepPlan { sweeps, work_bytes } = sweep_plan;
    if let ([Step::Pass(pass)], 1) = (&steps[..], thread_count)
        && let Some(call) = pass.to_kernel_call()
    {
        return DirectPlan::create_boxed(call);
    }
    let overwrites_input = sweeps.iter().any(|sweep| sweep.output.buffer == BufferId::Input);
    let schedule = Schedule { steps, work_bytes, thread_count, overwrites_input };
    TiledPlan::create_boxed(Arc::new(schedule))
}

/// A whole transform as one call of `kernel`.
#[derive(Clone)]
pub(super) struct KernelCall {
    pub kernel: Arc<dyn Kernel>,
    pub line_count: usize,
    /// The byte offsets of the first input line, output line and auxiliary operand, which is in the input.
    pub offsets: [isize; 3],
    pub pitches: [isize; 3],
}

/// The fast path for contiguous lines on one thread, which has no tiling overhead.
struct DirectPlan {
    call: KernelCall,
    scratch: AlignedBuffer,
}

impl DirectPlan {
    fn create_boxed(call: KernelCall) -> Result<Box<dyn HostPlan>, Error> {
        Ok(Box::new(Self { scratch: AlignedBuffer::zeros(call.kernel.scratch_bytes())?, call }))
    }
}

// SAFETY: the kernel accesses only the spec's lines, and writes only to the output and the scratch buffer.
unsafe impl HostPlan for DirectPlan {
    unsafe fn execute(&mut self, input: *mut u8, output: *mut u8) {
        let KernelCall { ref kernel, line_count, offsets, pitches } = self.call;
        let get_rows = |buffer: *mut u8, operand: usize| {
            Rows::new(buffer.wrapping_offset(offsets[operand]), pitches[operand])
        };
        let (auxiliary, output) = (get_rows(input, 2), get_rows(output, 1));
        let batch =
            Batch { line_count, input: get_rows(input, 0), output, auxiliary, workers: None };
        // SAFETY: the caller's buffers hold these lines, and are identical or disjoint.
        unsafe { kernel.run(&batch, &mut self.scratch) }
    }

    fn details(&self) -> Details {
        describe_plan(self.scratch.len(), 1)
    }

    fn try_clone(&self) -> Result<Box<dyn HostPlan>, Error> {
        Self::create_boxed(self.call.clone())
    }
}

/// The immutable part of a [`TiledPlan`].
struct Schedule {
    steps: Vec<Step>,
    work_bytes: usize,
    thread_count: usize,
    overwrites_input: bool,
}

/// The general plan: runs the steps in order.
struct TiledPlan {
    schedule: Arc<Schedule>,
    scratch: AlignedBuffer,
    work_buffer: AlignedBuffer,
    workers: Option<WorkerPool>,
}

impl TiledPlan {
    fn create_boxed(schedule: Arc<Schedule>) -> Result<Box<dyn HostPlan>, Error> {
        let thread_count = schedule.thread_count;
        let bytes_per_thread = step::max_scratch_bytes(&schedule.steps).next_multiple_of(128);
        let start_workers = || {
            WorkerPool::new("memtax-fft", thread_count).map_err(|error| {
                Error::Failed(format!("can't start {thread_count} threads: {error}"))
            })
        };
        Ok(Box::new(Self {
            scratch: AlignedBuffer::zeros(bytes_per_thread * thread_count)?,
            work_buffer: AlignedBuffer::zeros(schedule.work_bytes)?,
            workers: (thread_count > 1).then(start_workers).transpose()?,
            schedule,
        }))
    }
}

// SAFETY: the sweeps access only the spec's elements, and `overwrites_input` is set if one writes to the input.
unsafe impl HostPlan for TiledPlan {
    unsafe fn execute(&mut self, input: *mut u8, output: *mut u8) {
        let buffers = [input, output, self.work_buffer.as_mut_ptr()];
        let origin = SlabOrigin { buffers, index: [0; _] };
        let workers = self.workers.as_ref();
        for step in &self.schedule.steps {
            // SAFETY: `input` and `output` match the spec that the steps were planned for, and the plan's own
            // buffers were sized for the steps.
            unsafe { step.run(&origin, workers, &mut self.scratch) };
        }
    }

    fn details(&self) -> Details {
        let workers = self.workers.as_ref().filter(|workers| !workers.is_inherited());
        let thread_count = workers.map_or(1, WorkerPool::get_thread_count);
        Details {
            overwrites_input: self.schedule.overwrites_input,
            ..describe_plan(self.scratch.len() + self.work_buffer.len(), thread_count)
        }
    }

    fn try_clone(&self) -> Result<Box<dyn HostPlan>, Error> {
        Self::create_boxed(self.schedule.clone())
    }
}

fn describe_plan(scratch_bytes: usize, thread_count: usize) -> Details {
    Details {
        scratch_bytes: Some(scratch_bytes),
        notes: vec![("threads_used", thread_count.to_string())],
        ..Details::default()
    }
}
