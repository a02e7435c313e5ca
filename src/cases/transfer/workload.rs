//! Timing and checking one route.

use std::hint::black_box;
use std::rc::Rc;

use super::buffer::{Buffer, BufferAddress, BufferFactory};
use super::link::LinkFigures;
use super::pattern::Pattern;
use super::{Allocation, Direction, Memory, Route, TransferCase, convert_device_error};
use crate::cases::fields::to_fields;
use crate::device::{CacheEvictor, DeviceRef, Event, Queue, cuda};
use crate::measure::{self, Cache, Context, Failure, Fields, Timer, Workload};
use crate::os::pcie;
use crate::transfer::{HostRange, Staging};
use crate::{Pinned, Pool, Result};

pub(super) struct TransferWorkload {
    route: Route,
    device: Option<DeviceRef>,
    bytes: usize,
    /// Empty after `floor`, which frees their buffers.
    copies: Vec<CopyOperation>,
    evictor: Option<CacheEvictor>,
}

/// One copy. The buffers are declared before their factories, so that they are dropped first.
struct CopyOperation {
    source: Buffer,
    /// `None` between copies that allocate their own.
    destination: Option<Buffer>,
    source_factory: BufferFactory,
    destination_factory: BufferFactory,
    queue: Option<Rc<dyn Queue>>,
    staging: Option<Staging>,
    pattern: Pattern,
}

impl CopyOperation {
    fn new(case: &TransferCase, (from, to): (Memory, Memory), seed: u64) -> Result<Self, Failure> {
        let queue: Option<Rc<dyn Queue>> = case
            .device
            .map(|device| device.queue().map(Rc::from))
            .transpose()
            .map_err(convert_device_error)?;
        let create_factory = |memory, allocation| match (allocation, &queue) {
            (Allocation::Ordered, Some(queue)) => {
                // SAFETY: a `CopyOperation` uses only its own queue, and drops its buffers first.
                Ok(unsafe {
                    BufferFactory::from_stream_ordered_pool(queue.clone(), case.get_byte_count())
                })
            }
            _ => BufferFactory::new(memory, allocation, case.get_byte_count(), case.device)
                .map_err(convert_device_error),
        };
        let source_factory = create_factory(from, Allocation::Fresh)?;
        let destination_factory = create_factory(to, case.route.allocation)?;
        let pattern = Pattern {
            seed: (from != Memory::Untouched).then_some(seed),
            bytes: case.get_byte_count(),
        };
        let mut source = source_factory.allocate_buffer().map_err(convert_device_error)?;
        let mut destination = (case.route.allocation == Allocation::Existing)
            .then(|| destination_factory.allocate_buffer())
            .transpose()
            .map_err(convert_device_error)?;
        // SAFETY: the buffers are new, and of the pattern's size.
        unsafe {
            pattern.write_to(source.get_address(), false, queue.as_deref())?;
            destination.iter_mut().try_for_each(|buffer| {
                pattern.write_to(buffer.get_address(), true, queue.as_deref())
            })?;
        }
        let staged = case.device.filter(|_| case.route.memory == Memory::Staged);
        let staging = staged
            .map(|device| Staging::new(&Pool::new_in(Pinned::new(device))))
            .transpose()
            .map_err(convert_device_error)?;
        Ok(Self {
            source,
            destination,
            source_factory,
            destination_factory,
            queue,
            staging,
            pattern,
        })
    }

    /// Returns the address of the destination, which it allocates if there is none.
    fn ensure_destination(&mut self) -> Result<BufferAddress> {
        Ok(match &mut self.destination {
            Some(buffer) => buffer.get_address(),
            none => none.insert(self.destination_factory.allocate_buffer()?).get_address(),
        })
    }

    /// The call that starts the copy without staging, on any thread.
    fn prepare_direct_copy(&mut self) -> Result<impl FnOnce() -> Result<()> + Send> {
        let from = self.source.get_address();
        let to = self.ensure_destination()?;
        let bytes = self.pattern.bytes;
        let queue = self.queue.as_deref();
        // SAFETY: both buffers have this size, and are neither freed nor accessed until
        // `wait_for_copy`.
        Ok(move || unsafe { from.submit_copy(to, bytes, queue) })
    }

    fn start_copy(&mut self) -> Result<()> {
        let from = self.source.get_address();
        let to = self.ensure_destination()?;
        let bytes = self.pattern.bytes;
        // SAFETY: both buffers have this size, and the copy ends before this returns.
        unsafe {
            match (&mut self.staging, from, to) {
                (Some(staging), BufferAddress::Host(from), BufferAddress::Device(to)) => {
                    staging.upload_range(HostRange { start: from, bytes, is_pinned: false }, to)
                }
                (Some(staging), BufferAddress::Device(from), BufferAddress::Host(to)) => {
                    staging.download_range(from, HostRange { start: to, bytes, is_pinned: false })
                }
                _ => self.prepare_direct_copy()?(),
            }
        }
    }

    fn wait_for_copy(&self) -> Result<()> {
        Ok(self.queue.as_deref().map_or(Ok(()), Queue::finish)?)
    }

    /// Takes the page faults that the copy would, by reading or writing a byte of each untouched page.
    fn touch_pages(&mut self) {
        let page = crate::os::memory::get_page_size();
        match (&self.source, &mut self.destination) {
            (Buffer::Untouched(pages), _) => {
                pages.iter().step_by(page).for_each(|byte| _ = black_box(*byte))
            }
            (_, Some(Buffer::Untouched(pages))) => {
                pages.iter_mut().step_by(page).for_each(|byte| *black_box(byte) = 1)
            }
            _ => {}
        }
    }

    /// Replaces the host buffer with untouched pages.
    fn replace_untouched_buffer(&mut self) -> Result<()> {
        match self.source {
            Buffer::Untouched(_) => self.source = self.source_factory.allocate_buffer()?,
            _ => self.destination = Some(self.destination_factory.allocate_buffer()?),
        }
        Ok(())
    }
}

impl Drop for CopyOperation {
    fn drop(&mut self) {
        // After an error a copy may still be running.
        let _ = self.wait_for_copy();
    }
}

impl TransferWorkload {
    pub fn new(case: &TransferCase, context: &Context) -> Result<Self, Failure> {
        if case.get_byte_count() == 0
            || case.device.is_none() != (case.route.direction == Direction::Host)
        {
            return Err(Failure::failed(
                "a transfer needs at least one byte, and a device unless it is a host copy",
            ));
        }
        if context.cache == Cache::Rotate && case.route.memory == Memory::Staged {
            return Err(Failure::unsupported(
                "each set of buffers would need threads of its own: use --cache flush",
            ));
        }
        let copies = (0..)
            .zip(case.route.get_copy_endpoints())
            .map(|(index, endpoints)| CopyOperation::new(case, endpoints, context.seed ^ index));
        let evictor = case.device.filter(|_| context.cache == Cache::Flush).map(CacheEvictor::new);
        Ok(Self {
            route: case.route,
            device: case.device,
            bytes: case.get_byte_count(),
            copies: copies.collect::<Result<_, _>>()?,
            evictor: evictor.transpose().map_err(convert_device_error)?,
        })
    }

    /// Adds the PCIe link that the copies cross to `figures`, where sysfs reports it.
    fn record_link(&self, figures: &mut Fields) {
        let address = self.device.and_then(|device| cuda::query_pci_address(device.info()).ok());
        if matches!(self.route.direction, Direction::Upload | Direction::Download | Direction::Both)
            && let Some([link, maximum]) = address.and_then(|address| pcie::read_links(&address))
        {
            let link_figures = LinkFigures {
                link_gb_per_s: link.gb_per_s * self.copies.len() as f64,
                pcie_generation: link.generation,
                pcie_lanes: link.lane_count,
                pcie_max_generation: maximum.generation,
                pcie_max_lanes: maximum.lane_count,
            };
            figures.0.extend(to_fields(&link_figures).0);
        }
    }

    /// Without copies, `run` would measure nothing and `check` would pass.
    fn check_buffers_exist(&self) -> Result<(), Failure> {
        match self.copies.is_empty() {
            true => Err(Failure::failed(
                "run or check called after floor, which frees the transfer buffers",
            )),
            false => Ok(()),
        }
    }

    /// Runs the copies to completion. With `records_end`, returns an event that follows them.
    fn run_copies(&mut self, records_end: bool) -> Result<Option<Box<dyn Event>>> {
        self.copies.iter_mut().try_for_each(|copy| copy.ensure_destination().map(drop))?;
        match &mut self.copies[..] {
            // CUDA's calls return only when pageable memory has been copied, so each needs a thread.
            [upload, download]
                if matches!(self.route.memory, Memory::Pageable | Memory::Untouched) =>
            {
                let (upload, download) =
                    rayon::join(upload.prepare_direct_copy()?, download.prepare_direct_copy()?);
                upload.and(download)?;
            }
            copies => copies.iter_mut().try_for_each(CopyOperation::start_copy)?,
        }
        // Recording also starts an OpenCL queue, without which the second copy would wait for the first.
        let end = if records_end || self.copies.len() > 1 { self.record_event()? } else { None };
        self.copies.iter().try_for_each(CopyOperation::wait_for_copy)?;
        Ok(end)
    }

    /// An event that follows all that is queued, or `None` on the host.
    fn record_event(&self) -> Result<Option<Box<dyn Event>>> {
        let mut queues = self.copies.iter().filter_map(|copy| copy.queue.as_deref());
        let Some(first) = queues.next() else { return Ok(None) };
        queues.try_for_each(|other| first.wait_for(&*other.record()?))?;
        Ok(Some(first.record()?))
    }

    fn release_destinations(&mut self) {
        if self.route.allocation != Allocation::Existing {
            self.copies.iter_mut().for_each(|copy| copy.destination = None);
        }
    }

    fn time_copies(&mut self, iterations: u64, timer: &mut Timer) -> Result<()> {
        self.evictor.as_mut().map_or(Ok(()), CacheEvictor::evict_caches)?;
        // Whatever was queued earlier ends here, before either clock starts.
        self.copies.iter().try_for_each(CopyOperation::wait_for_copy)?;
        let start = self.record_event()?;
        let end = timer.time(|| -> Result<_> {
            let mut end = None;
            for remaining in (0..iterations).rev() {
                end = self.run_copies(remaining == 0)?;
                self.release_destinations();
            }
            Ok(end)
        })?;
        if let Some((start, end)) = start.zip(end) {
            timer.clock("event_ns", end.since(&*start)?);
        }
        Ok(())
    }

    /// Times a copy with untouched pages, and then its two parts: the copy alone, and the page faults alone.
    fn time_untouched(&mut self, timer: &mut Timer) -> Result<()> {
        self.copies.iter_mut().try_for_each(CopyOperation::replace_untouched_buffer)?;
        self.time_copies(1, timer)?;
        timer.phase("transfer", || self.run_copies(false))?;
        // Free the old pages first. In a virtual machine, pages that the guest never used cost far
        // more.
        self.copies.iter_mut().try_for_each(CopyOperation::replace_untouched_buffer)?;
        for copy in &mut self.copies {
            timer.phase("first_touch", || copy.touch_pages());
        }
        Ok(())
    }
}

impl Workload for TransferWorkload {
    fn run(&mut self, iterations: u64, timer: &mut Timer) -> Result<(), Failure> {
        self.check_buffers_exist()?;
        match self.route {
            Route { direction: Direction::Allocate, .. } => {
                let copy = &self.copies[0];
                let device_queue = self.device.zip(copy.queue.as_deref());
                let allocate = || {
                    copy.destination_factory
                        .allocate_buffer()
                        .and_then(|buffer| buffer.force_allocation(device_queue))
                };
                timer.try_repeat(iterations, allocate).and_then(|()| copy.wait_for_copy())
            }
            Route { memory: Memory::Untouched, .. } => {
                (0..iterations).try_for_each(|_| self.time_untouched(timer))
            }
            _ => self.time_copies(iterations, timer),
        }
        .map_err(convert_device_error)
    }

    fn check(&mut self, figures: &mut Fields) -> Result<(), Failure> {
        self.check_buffers_exist()?;
        for copy in &mut self.copies {
            let to = copy.ensure_destination().map_err(convert_device_error)?;
            // SAFETY: the buffer is idle, and of the pattern's size.
            unsafe { copy.pattern.write_to(to, true, copy.queue.as_deref()) }?;
        }
        self.run_copies(false).map_err(convert_device_error)?;
        self.record_link(figures);
        for copy in &mut self.copies {
            let address = copy.ensure_destination().map_err(convert_device_error)?;
            // SAFETY: as above, and it was just written.
            unsafe { copy.pattern.verify_at(address, copy.queue.as_deref()) }?;
        }
        self.release_destinations();
        figures.set("tensor_bytes", self.bytes);
        if let Some(device) = self.device {
            figures
                .set("device_name", device.info().to_string())
                .set("driver", &*device.info().driver);
        }
        Ok(())
    }

    fn floor(&mut self) -> Option<(&'static str, Box<dyn Workload + '_>)> {
        (self.route.direction != Direction::Allocate).then(|| {
            // `Description::memory_bytes` does not cover both sets of buffers.
            self.copies.clear();
            let bytes = self.bytes * self.route.get_copy_endpoints().len();
            let (mut from, mut to) = (vec![0; bytes], vec![1u8; bytes]);
            fastrand::Rng::with_seed(0).fill(&mut from);
            (
                "copy",
                measure::create_loop_workload(move || {
                    black_box(&mut to).copy_from_slice(black_box(&from))
                }),
            )
        })
    }
}
