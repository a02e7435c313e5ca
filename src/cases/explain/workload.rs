//! The job on the host, and its check.

use std::hint::black_box;
use std::rc::Rc;
use std::time::{Duration, Instant};

use serde_json::json;

use super::buffers::{Buffer, BufferAllocator, iter_buffer_bytes};
use super::code_examples::format_host_code;
use super::source::Source;
use super::{ExplainCase, Variant};
use crate::cases::fft::{convert_fft_error, get_round_options, verify_cached};
use crate::cases::huge_pages::check_huge_pages;
use crate::fft::check;
use crate::fft::{Direction, Fft};
use crate::measure::{Context, Cost, Failure, Fields, Timer, Workload};

/// A job with this many bytes of buffers takes hundreds of times as long as reading the clocks and
/// counters between its phases. Its total and its phases then come from the same iterations.
const LONG_JOB_BYTES: usize = 8 << 20;

pub(super) struct HostWorkload {
    case: ExplainCase,
    context: Context,
    fft: Fft,
    plan_time: Duration,
    source: Rc<Source>,
    allocator: BufferAllocator,
    buffer_sizes: (usize, Option<usize>),
    /// The buffers of the latest job. The next job starts by releasing them, so that the check can
    /// read a timed result.
    buffers: Option<Buffers>,
    /// The number of calls of [`Workload::run`].
    run_count: u64,
    /// The time that reading the clock adds to a phase.
    clock_overhead: Duration,
}

/// The input buffer, and the output buffer unless the transform is in place.
type Buffers = (Buffer, Option<Buffer>);

impl HostWorkload {
    pub fn new(case: &ExplainCase, context: &Context) -> Result<Self, Failure> {
        let spec = &case.spec;
        let options = get_round_options(&case.job.options, context);
        let start = Instant::now();
        let fft = Fft::on(case.job.backend, spec, &options).map_err(convert_fft_error)?;
        let plan_time = start.elapsed();
        let source = Source::get_or_create(spec, context.seed)?;
        let empty_times = (0..16).map(|_| Cost::measure_call(|| ()).1.time);
        Ok(Self {
            case: case.clone(),
            context: context.clone(),
            fft,
            plan_time,
            source,
            allocator: BufferAllocator::new(case.variant, spec),
            buffer_sizes: (spec.input_bytes(), iter_buffer_bytes(spec).nth(1)),
            buffers: None,
            run_count: 0,
            clock_overhead: empty_times.min().unwrap_or_default(),
        })
    }

    fn get_total_bytes(&self) -> usize {
        self.buffer_sizes.0 + self.buffer_sizes.1.unwrap_or(0)
    }

    fn release_buffers(&mut self) {
        if let Some((input, output)) = self.buffers.take() {
            for buffer in output.into_iter().chain([input]) {
                self.allocator.release_buffer(buffer);
            }
        }
    }

    fn allocate_buffers(&mut self) -> crate::Result<Buffers> {
        let input = self.allocator.acquire_buffer(self.buffer_sizes.0)?;
        let output = self.buffer_sizes.1.map(|bytes| self.allocator.acquire_buffer(bytes));
        Ok((input, output.transpose()?))
    }

    fn copy_input(&self, (input, _): &mut Buffers) {
        input.as_bytes_mut().copy_from_slice(self.source.as_bytes());
    }

    fn run_transform(&mut self, (input, output): &mut Buffers) -> Result<(), Failure> {
        match output {
            Some(output) => self.fft.run(input.as_bytes_mut(), output.as_bytes_mut()),
            None => self.fft.run_in_place(input.as_bytes_mut()),
        }
        .map_err(convert_fft_error)
    }

    fn run_job(&mut self) -> Result<(), Failure> {
        self.release_buffers();
        let mut buffers = self.allocate_buffers()?;
        self.copy_input(&mut buffers);
        self.run_transform(&mut buffers)?;
        self.buffers = Some(black_box(buffers));
        Ok(())
    }

    fn measure_phase<R>(&mut self, work: impl FnOnce(&mut Self) -> R) -> (R, Cost) {
        let (result, mut cost) = Cost::measure_call(|| work(self));
        cost.time = cost.time.saturating_sub(self.clock_overhead);
        (result, cost)
    }

    fn measure_copy_and_transform(&mut self, buffers: &mut Buffers) -> Result<[Cost; 2], Failure> {
        let ((), copy) = self.measure_phase(|this| this.copy_input(buffers));
        let (result, fft) = self.measure_phase(|this| this.run_transform(buffers));
        result.map(|()| [copy, fft])
    }

    /// Times one job by phase, and also in total if `times_total`. Page faults occur during the
    /// copy and the FFT, so their cost is the time that those two save when repeated. Touching the
    /// pages beforehand would cost about 5% more than in the job, where the kernel leaves each new
    /// page in the cache.
    fn time_phases(&mut self, timer: &mut Timer, times_total: bool) -> Result<(), Failure> {
        let mut run_phases = || -> Result<_, Failure> {
            let ((), release) = self.measure_phase(Self::release_buffers);
            let (buffers, allocation) = self.measure_phase(Self::allocate_buffers);
            let mut buffers = buffers?;
            Ok((release, allocation, self.measure_copy_and_transform(&mut buffers)?, buffers))
        };
        let (release, allocation, [first_copy, first_fft], mut buffers) =
            if times_total { timer.time(run_phases) } else { run_phases() }?;
        let page_faults = first_copy.page_faults + first_fft.page_faults;
        let [copy, fft] = match page_faults {
            0 => [first_copy, first_fft],
            _ => self.measure_copy_and_transform(&mut buffers)?,
        };
        self.buffers = Some(buffers);
        // Noise can make a repetition slower than the phase that included the page faults.
        let [copy, fft] = [(copy, first_copy), (fft, first_fft)]
            .map(|(repeated, first)| Cost { time: repeated.time.min(first.time), ..repeated });
        let touch = Cost {
            time: first_copy.time + first_fft.time - copy.time - fft.time,
            page_faults: page_faults.saturating_sub(copy.page_faults + fft.page_faults),
            ..Cost::default()
        };
        let names = ["allocation", "first_touch", "input_copy", "fft", "release"];
        for (name, cost) in names.into_iter().zip([allocation, touch, copy, fft, release]) {
            timer.add_phase(name, cost);
        }
        Ok(())
    }
}

impl Workload for HostWorkload {
    fn run(&mut self, iterations: u64, timer: &mut Timer) -> Result<(), Failure> {
        // Every later job writes to this poisoned memory, or to new pages.
        if let (1, Some((_, Some(output)))) = (self.run_count, &mut self.buffers) {
            check::poison_buffer(output.as_bytes_mut());
        }
        self.run_count += 1;
        let times_phases = Variant::TIMED_BY_PHASE.contains(&self.case.variant);
        let shares_iterations = times_phases && self.get_total_bytes() >= LONG_JOB_BYTES;
        if !shares_iterations {
            timer.try_repeat(iterations, || self.run_job())?;
        }
        (0..if times_phases { iterations } else { 0 })
            .try_for_each(|_| self.time_phases(timer, shares_iterations))
    }

    fn check(&mut self, figures: &mut Fields) -> Result<(), Failure> {
        while self.run_count < 2 || self.buffers.is_none() {
            self.run(1, &mut Timer::default())?;
        }
        let total_bytes = self.get_total_bytes();
        let ExplainCase { job, variant, spec, .. } = &self.case;
        let (input, output) = self.buffers.as_mut().expect("a job has run");
        let input = &*input.as_bytes_mut();
        let output = output.as_mut().map(|buffer| &*buffer.as_bytes_mut());
        let contents: Vec<_> = output.into_iter().chain([input]).collect();
        check_huge_pages(&contents, *variant == Variant::HugePages, figures)?;
        let result = output.filter(|_| spec.direction != Direction::Pair).unwrap_or(input);
        let source = self.source.as_bytes();
        let error =
            verify_cached(spec, source, result, &self.context).map_err(convert_fft_error)?;
        figures
            .set("error", error)
            .set("alignment", crate::cases::get_alignment(result))
            .set("plan_ns", self.plan_time.as_nanos() as u64)
            .set("scratch_bytes", self.fft.get_details().scratch_bytes)
            .set("code", format_host_code(job, spec, *variant));
        if Variant::TIMED_BY_PHASE.contains(variant) {
            let fft = spec.estimate_traffic_bytes();
            let bytes = json!({"allocation": total_bytes, "first_touch": total_bytes, "input_copy": input.len(), "fft": fft, "release": total_bytes});
            figures.set("phase_bytes", bytes);
        }
        Ok(())
    }
}
