//! A device transform that owns its buffers, for checking and timing.

use std::time::Instant;

use super::DeviceFft;
use crate::device::{self, Allocation, BufferOffset, CacheEvictor, Command};
use crate::fft::error::require;
use crate::fft::{Details, Elapsed, Error, Plan, Side, Spec};

/// The device buffers of one transform, uninitialised.
pub(crate) struct TransformBuffers {
    input: Allocation,
    /// `None` in place.
    output: Option<Allocation>,
}

impl TransformBuffers {
    pub fn new(fft: &DeviceFft) -> Result<Self, Error> {
        let device = fft.device();
        let spec = fft.get_spec();
        let output = (!spec.in_place).then(|| device.alloc(spec.output_bytes()));
        Ok(Self { input: device.alloc(spec.input_bytes())?, output: output.transpose()? })
    }

    /// Returns the total size of the buffers for `spec`.
    pub fn count_bytes(spec: &Spec) -> usize {
        spec.input_bytes() + if spec.in_place { 0 } else { spec.output_bytes() }
    }

    pub fn get_start(&self, side: Side) -> BufferOffset {
        self.get_allocation(side).at(0)
    }

    fn get_allocation(&self, side: Side) -> &Allocation {
        self.output.as_ref().filter(|_| side == Side::Output).unwrap_or(&self.input)
    }
}

pub(super) struct DevicePlan {
    /// Declared first, so that its queue is drained before the buffers are freed.
    fft: DeviceFft,
    /// One set, unless runs rotate.
    buffer_sets: Vec<TransformBuffers>,
    /// The index of the set that the latest run used.
    current_set_index: usize,
    evictor: Option<CacheEvictor>,
    /// The destination of [`Plan::copy`].
    copy_destination: Option<Allocation>,
}

impl DevicePlan {
    pub fn new(fft: DeviceFft) -> Result<Self, Error> {
        let mut plan = Self {
            fft,
            buffer_sets: Vec::new(),
            current_set_index: 0,
            evictor: None,
            copy_destination: None,
        };
        plan.add_buffer_set()?;
        Ok(plan)
    }

    fn add_buffer_set(&mut self) -> Result<(), Error> {
        let set = TransformBuffers::new(&self.fft)?;
        let clear = |buffer: &Allocation| Command::Set {
            value: 0,
            to: buffer.at(0),
            bytes: buffer.bytes(),
        };
        // SAFETY: each command covers one new buffer.
        unsafe {
            device::run_commands(
                self.fft.get_queue(),
                [&set.input].into_iter().chain(&set.output).map(clear),
            )
        }?;
        self.buffer_sets.push(set);
        Ok(())
    }

    fn locate_buffer(&self, side: Side, bytes: usize) -> Result<BufferOffset, Error> {
        let buffer = self.buffer_sets[self.current_set_index].get_allocation(side);
        require!(buffer.bytes() == bytes, "the buffer has {} bytes, not {bytes}", buffer.bytes());
        Ok(buffer.at(0))
    }

    /// Queues `work` on the next set, `run_count` times, between two events on an idle queue.
    fn time_runs(
        &mut self,
        run_count: u64,
        mut work: impl FnMut(&mut DeviceFft, &TransformBuffers) -> Result<(), Error>,
    ) -> Result<Elapsed, Error> {
        self.fft.get_queue().finish()?;
        let start_event = self.fft.get_queue().record()?;
        let start_time = Instant::now();
        for _ in 0..run_count {
            self.current_set_index = (self.current_set_index + 1) % self.buffer_sets.len();
            work(&mut self.fft, &self.buffer_sets[self.current_set_index])?;
        }
        let end_event = self.fft.get_queue().record()?;
        end_event.wait()?;
        Ok(Elapsed {
            host: start_time.elapsed(),
            events: Some(end_event.since(&*start_event)?),
            ..Elapsed::default()
        })
    }
}

impl Plan for DevicePlan {
    fn load(&mut self, side: Side, bytes: &[u8]) -> Result<(), Error> {
        let from = bytes.as_ptr();
        let bytes = bytes.len();
        self.locate_buffer(side, bytes)?;
        // Upload in rotation order, so that each set has been evicted from the cache before its
        // run.
        let sets = self
            .buffer_sets
            .iter()
            .cycle()
            .skip(self.current_set_index + 1)
            .take(self.buffer_sets.len());
        // SAFETY: every set has the size that was checked, and the slice is borrowed until the end.
        Ok(unsafe {
            device::run_commands(
                self.fft.get_queue(),
                sets.map(|set| Command::Upload { from, to: set.get_start(side), bytes }),
            )
        }?)
    }

    fn run(&mut self, run_count: u64) -> Result<Elapsed, Error> {
        // SAFETY: the sets have this plan's sizes, and only its queue accesses them.
        self.time_runs(run_count, |fft, set| unsafe {
            fft.enqueue_transform(set.get_start(Side::Input), set.get_start(Side::Output))
        })
    }

    fn fetch(&mut self, side: Side, bytes: &mut [u8]) -> Result<(), Error> {
        let command = Command::Download {
            from: self.locate_buffer(side, bytes.len())?,
            bytes: bytes.len(),
            to: bytes.as_mut_ptr(),
        };
        // SAFETY: the size was checked, and the slice is borrowed until the end.
        Ok(unsafe { device::run_commands(self.fft.get_queue(), [command]) }?)
    }

    fn details(&self) -> Details {
        self.fft.details()
    }

    fn flush(&mut self) -> Result<(), Error> {
        let evictor = match &mut self.evictor {
            Some(evictor) => evictor,
            none => none.insert(CacheEvictor::new(self.fft.device())?),
        };
        Ok(evictor.evict_caches()?)
    }

    fn rotate(&mut self) -> Result<bool, Error> {
        let device = self.fft.device();
        let bytes = TransformBuffers::count_bytes(self.fft.get_spec());
        let Some(set_count) = CacheEvictor::count_rotation_sets(device, bytes) else {
            return Ok(false);
        };
        (self.buffer_sets.len()..set_count).try_for_each(|_| self.add_buffer_set())?;
        Ok(true)
    }

    fn copy(&mut self, run_count: u64) -> Result<Elapsed, Error> {
        let bytes = self.fft.get_spec().input_bytes();
        let to = match &mut self.copy_destination {
            Some(destination) => destination.at(0),
            none => none.insert(self.fft.device().alloc(bytes)?).at(0),
        };
        self.time_runs(run_count, |fft, set| {
            // SAFETY: both buffers have this size, and only the plan's queue uses them.
            Ok(unsafe {
                fft.get_queue().submit(Command::Copy {
                    from: set.get_start(Side::Input),
                    to,
                    bytes,
                })
            }?)
        })
    }
}
