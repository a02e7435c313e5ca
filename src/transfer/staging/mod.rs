//! Copies of pageable memory at close to the link's rate.
//!
//! A driver copies pageable memory through a pinned buffer of its own, on one thread, which is
//! slower than the link. Here a job is split into pieces, and independent threads each move the
//! next piece through pinned buffers and a queue of their own. [`Staging`] and the FFT pipeline both run such jobs.

mod copy;
mod job;
mod lane;
mod scheduler;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Mutex, PoisonError};

pub(crate) use job::{BufferSet, HostRange, Job};
use job::{DOWNLOAD, UPLOAD};
use lane::{Lane, SLOT_BYTES};
use scheduler::Scheduler;

use super::locate_tensor;
use crate::device::{self, BufferOffset, Command, DeviceRef, Error, Queue};
use crate::os::worker_pool::WorkerPool;
use crate::{Element, OnDevice, Pinned, Pool, Result, Tensor};

/// More threads only compete for memory bandwidth.
const MAX_DEFAULT_THREADS: usize = 12;

/// Copies pageable memory through pooled pinned buffers, on several threads. A copy too small to
/// gain from that goes to the driver.
///
/// ```
/// use memtax::{OnDevice, Pinned, Pool, Tensor, transfer::Staging};
///
/// # let Ok(device) = memtax::device::best() else { return Ok(()) };
/// let mut staging = Staging::new(&Pool::new_in(Pinned::new(device)))?;
/// let samples: Vec<u32> = (0..3_000_000).collect();
/// let mut remote = Tensor::zeros_in(&OnDevice::new(device)?, &[samples.len()])?;
/// staging.write(&samples, &mut remote)?;
/// let mut copy = vec![0; samples.len()];
/// staging.read(&remote, &mut copy)?;
/// assert!(copy == samples);
/// # Ok::<(), memtax::Error>(())
/// ```
pub struct Staging {
    device: DeviceRef,
    /// The upload and the download queue, for pieces that are not in the queue of a lane.
    queues: [Box<dyn Queue>; 2],
    pool: Pool<Pinned>,
    /// One for each thread, the caller's first.
    lanes: Vec<Mutex<Lane>>,
    /// `None` until the lanes have their pinned buffers.
    workers: Option<WorkerPool>,
}

impl Staging {
    /// Staging on one thread per core, and at most 12. Each takes 4 MiB from `pool` until this is dropped.
    pub fn new(pool: &Pool<Pinned>) -> Result<Self> {
        Self::with_threads(pool, Self::get_default_thread_count())
    }

    /// Staging on `threads` threads, the caller's included.
    pub fn with_threads(pool: &Pool<Pinned>, threads: usize) -> Result<Self> {
        if !(1..=256).contains(&threads) {
            return Err(
                Error::Invalid(format!("staging takes 1 to 256 threads, not {threads}")).into()
            );
        }
        let mut staging = Self::new_lazy(pool, threads)?;
        staging.start_workers()?;
        Ok(staging)
    }

    /// Takes no threads or pinned memory until a job needs them.
    pub(crate) fn new_lazy(pool: &Pool<Pinned>, thread_count: usize) -> Result<Self, Error> {
        let device = pool.storage().device();
        Ok(Self {
            device,
            queues: [device.queue()?, device.queue()?],
            pool: pool.clone(),
            lanes: (0..thread_count).map(|_| Mutex::default()).collect(),
            workers: None,
        })
    }

    pub(crate) fn get_default_thread_count() -> usize {
        std::thread::available_parallelism().map_or(1, usize::from).min(MAX_DEFAULT_THREADS)
    }

    /// Copies to the device, and waits for it.
    pub fn write<T: Element>(&mut self, from: &[T], to: &mut Tensor<T, OnDevice>) -> Result<()> {
        let to = locate_tensor(to, self.device, from.len())?;
        // SAFETY: both have this size, and are borrowed until the job has ended.
        unsafe { self.upload_range(HostRange::from_slice(from, false), to) }
    }

    /// Copies to the host, and waits for it.
    pub fn read<T: Element>(&mut self, from: &Tensor<T, OnDevice>, to: &mut [T]) -> Result<()> {
        let from = locate_tensor(from, self.device, to.len())?;
        // SAFETY: both have this size, and are borrowed until the job has ended.
        unsafe { self.download_range(from, HostRange::from_mut_slice(to, false)) }
    }

    /// # Safety
    /// As for [`run_job`](Self::run_job).
    pub(crate) unsafe fn upload_range(&mut self, from: HostRange, to: BufferOffset) -> Result<()> {
        let command = Command::Upload { from: from.start, to, bytes: from.bytes };
        // SAFETY: guaranteed by the caller.
        unsafe {
            match from.needs_staging() {
                true => self.run_job(&Job::new_copy([from, HostRange::EMPTY], &[[to; 2]])),
                false => Ok(device::run_commands(&*self.queues[UPLOAD], [command])?),
            }
        }
    }

    /// # Safety
    /// As for [`run_job`](Self::run_job).
    pub(crate) unsafe fn download_range(
        &mut self,
        from: BufferOffset,
        to: HostRange,
    ) -> Result<()> {
        let command = Command::Download { from, to: to.start, bytes: to.bytes };
        // SAFETY: guaranteed by the caller.
        unsafe {
            match to.needs_staging() {
                true => self.run_job(&Job::new_copy([HostRange::EMPTY, to], &[[from; 2]])),
                false => Ok(device::run_commands(&*self.queues[DOWNLOAD], [command])?),
            }
        }
    }

    /// Runs `job`, and waits until the copy queues are idle, after an error too.
    ///
    /// # Safety
    /// The job's input must be readable, its output writable, and each of its buffers as long as a
    /// chunk and on this device. Nothing else may use them until this returns. The input and the
    /// output are the same memory with one chunk size, or don't overlap.
    pub(crate) unsafe fn run_job(&mut self, job: &Job<'_>) -> Result<()> {
        let layout = job.plan_pieces(self.lanes.len(), SLOT_BYTES);
        if layout.is_staged() && self.workers.is_none() {
            self.start_workers()?;
        }
        let scheduler = Scheduler::new(job, layout, self.queues.each_ref().map(Box::as_ref));
        let work = |index: usize| {
            let mut lane = self.lanes[index].lock().unwrap_or_else(PoisonError::into_inner);
            // SAFETY: guaranteed by the caller; the scheduler finishes below.
            let copy_pieces = AssertUnwindSafe(|| unsafe { lane.copy_pieces(&scheduler) });
            // After a panic in a user's `Queue`, the other threads would wait for its piece forever.
            let outcome = catch_unwind(copy_pieces).unwrap_or_else(|_| {
                Err(Error::Driver { call: "a staging thread", cause: "it panicked".into() })
            });
            if let Err(error) = outcome {
                scheduler.abort_job(error);
                _ = lane.finish_queue();
            }
        };
        match &self.workers {
            Some(workers) => workers.run_job(layout.thread_count, &work),
            None => work(0),
        }
        Ok(scheduler.finish_job()?)
    }

    fn start_workers(&mut self) -> Result<()> {
        for lane in &mut self.lanes {
            *lane = Mutex::new(Lane::new(&self.pool)?);
        }
        let workers = WorkerPool::new("memtax-copy", self.lanes.len());
        self.workers = Some(workers.map_err(|error| crate::Error::Device(error.into()))?);
        Ok(())
    }
}
