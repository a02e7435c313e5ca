//! Times one plan, keeps its data finite, and checks it.

use std::time::{Duration, Instant};

use itertools::Itertools;

use super::input::{Input, generate_input};
use super::{FftCase, convert_fft_error, get_round_options, npy, wisdom};

use crate::fft::check::{self, Reference};
use crate::fft::{self, AlignedBuffer, Details, Direction, Elapsed, Plan, Precision, Spec};
use crate::measure::{Cache, Context, Cost, Failure, Fields, Timer, Workload};

/// Below this input size, the overhead of one timer call is visible in a transform's time.
const SMALL_BYTES: usize = 8 << 10;

pub(super) struct FftWorkload {
    case: FftCase,
    context: Context,
    plan: Box<dyn Plan>,
    /// `None` if the plan came from an earlier round's wisdom.
    plan_time: Option<Duration>,
    /// Whether each run starts by flushing a device's caches.
    flushes_cache: bool,
    input: Input,
    /// The number of runs between reloads of the input.
    runs_per_load: u64,
    remaining_runs: u64,
}

impl FftWorkload {
    pub fn new(mut case: FftCase, context: Context) -> Result<Self, Failure> {
        case.options = get_round_options(&case.options, &context);
        let spec = &case.spec;
        let import_options = wisdom::find_import_options(&case, &context);
        let options = import_options.as_ref().unwrap_or(&case.options);
        if import_options.is_some() {
            wisdom::raise_mmap_threshold();
        }
        let start = Instant::now();
        let mut plan = case.backend.plan(spec, options).map_err(convert_fft_error)?;
        let plan_time = start.elapsed();
        let mut flush = context.cache != Cache::Warm && case.backend.uses_device();
        if flush && context.cache == Cache::Rotate {
            flush = !plan.rotate().map_err(convert_fft_error)?;
        }
        let details = plan.details();
        let runs = runs_per_load(spec, &details, case.input.is_some());
        let input = if let Some(file) = &case.input {
            let mut input = AlignedBuffer::zeros(spec.input_bytes())?;
            file.read_input(spec, &mut input)?;
            Input::load_copy(&mut *plan, spec, input)
        } else if runs == u64::MAX && !case.backend.starts_slowly() {
            Input::load_seeded(&mut *plan, spec, context.seed)
        } else {
            generate_input(spec, context.seed)
                .and_then(|input| Input::load_copy(&mut *plan, spec, input))
        };
        let input = input.map_err(convert_fft_error)?;
        let plan_time = import_options.is_none().then(|| details.plan_time.unwrap_or(plan_time));
        Ok(Self {
            case,
            context,
            plan,
            plan_time,
            flushes_cache: flush,
            input,
            runs_per_load: runs,
            remaining_runs: runs,
        })
    }

    fn reload_input(&mut self) -> Result<(), fft::Error> {
        self.remaining_runs = self.runs_per_load;
        self.input.reload_plan(&mut *self.plan)
    }

    /// User data often has a nonzero mean, whose bin would mask errors in the other bins.
    fn check_on_seeded_data(&mut self) -> Result<(), fft::Error> {
        let input = generate_input(&self.case.spec, self.context.seed)?;
        check::verify(&mut *self.plan, &input, &Reference::new(&self.case.spec, &input)?).map(drop)
    }

    /// A pair's result equals its input, so a no-op plan would pass. This checks the forward
    /// transform too.
    fn check_forward_half(&self, input: &[u8]) -> Result<(), fft::Error> {
        let forward = Spec { direction: Direction::Forward, ..self.case.spec.clone() };
        match self.case.backend.plan(&forward, &self.case.options) {
            Ok(mut plan) => {
                check::verify(&mut *plan, input, &Reference::new(&forward, input)?).map(drop)
            }
            // Some options permute the spectrum, and so are allowed only in a pair.
            Err(fft::Error::Unsupported(_) | fft::Error::Invalid(_)) => Ok(()),
            Err(error) => Err(error),
        }
    }
}

/// Returns how many times a plan may run on its own output before the values could overflow or
/// become subnormal.
fn runs_per_load(spec: &Spec, details: &Details, has_user_data: bool) -> u64 {
    let output_replaces_input = spec.in_place || spec.direction == Direction::Pair;
    if !output_replaces_input && !details.overwrites_input {
        return u64::MAX;
    }
    // The contents of an overwritten input, and the magnitude of user data, are unknown.
    if !output_replaces_input || has_user_data {
        return 1;
    }
    let spare_bits = if spec.precision == Precision::F32 { 90 } else { 900 };
    (spare_bits / u64::from(spec.logical_len().ilog2() + 1)).max(1)
}

/// Records the plan's own timings, which exclude the latency to a device or to another process.
fn record_elapsed(
    timer: &mut Timer,
    work: impl FnOnce() -> Result<Elapsed, fft::Error>,
) -> Result<(), Failure> {
    let (elapsed, cost) = Cost::measure_call(work);
    let elapsed = elapsed.map_err(convert_fft_error)?;
    timer.add(elapsed.host);
    timer.add_page_faults(cost.page_faults + elapsed.page_faults);
    if let Some(events) = elapsed.events {
        timer.clock("event_ns", events);
    }
    Ok(())
}

impl Workload for FftWorkload {
    fn run(&mut self, mut iterations: u64, timer: &mut Timer) -> Result<(), Failure> {
        while iterations > 0 {
            let mut runs = iterations.min(self.remaining_runs);
            if self.flushes_cache {
                self.plan.flush().map_err(convert_fft_error)?;
                runs = 1;
            }
            record_elapsed(timer, || self.plan.run(runs))?;
            self.remaining_runs -= runs;
            iterations -= runs;
            // Reload now, because a reload just before the next run would warm the caches.
            if self.remaining_runs == 0 {
                self.reload_input().map_err(convert_fft_error)?;
            }
        }
        Ok(())
    }

    fn check(&mut self, figures: &mut Fields) -> Result<(), Failure> {
        let first_round = self.context.round == 0;
        if self.case.input.is_some() && first_round {
            self.check_on_seeded_data().map_err(convert_fft_error)?;
        }
        let FftCase { spec, backend, options, save_output, overwrite_output, .. } = &self.case;
        if spec.direction == Direction::Pair
            && first_round
            && let Input::Copy(input) = &self.input
        {
            self.check_forward_half(input).map_err(convert_fft_error)?;
        }
        let error = self.input.verify_plan(&mut *self.plan, spec, &self.context);
        figures.set("error", error.map_err(convert_fft_error)?);
        // Rotated buffer sets share `figures`, and only one of them saves its result.
        let is_saved = figures.get("output_saved").is_some();
        if let Some(path) = save_output.as_ref().filter(|_| first_round && !is_saved) {
            let side = check::get_result_side(spec);
            let save = |result: &[u8]| npy::save_npy(path, *overwrite_output, spec, side, result);
            check::inspect_buffer(&mut *self.plan, spec, side, save)
                .map_err(convert_fft_error)??;
            figures.set("output_saved", true);
        }

        let Details { scratch_bytes, overwrites_input, device, notes, .. } = self.plan.details();
        if let Some(plan_time) = self.plan_time {
            figures.set("plan_ns", plan_time.as_nanos() as f64);
            if wisdom::is_cached(&self.case, plan_time) {
                wisdom::save_wisdom(&self.case, &self.context, &mut *self.plan);
            }
        }
        if self.runs_per_load == 1 && spec.input_bytes() < SMALL_BYTES {
            figures.set(
                "note",
                "each iteration is timed separately to restore its input, and includes about 25 ns of timer overhead",
            );
        }
        figures.set("transforms", spec.get_batch_size());
        figures.set("factors", format_factors(spec));
        figures
            .set("version", backend.version(options).map_err(convert_fft_error)?)
            .set("overwrites_input", overwrites_input);
        if let Some(bytes) = scratch_bytes {
            figures.set("scratch_bytes", bytes);
        }
        for (name, note) in notes.into_iter().chain(device.map(|device| ("device_name", device))) {
            figures.set(name, note);
        }
        self.reload_input().map_err(convert_fft_error)
    }

    fn floor(&mut self) -> Option<(&'static str, Box<dyn Workload + '_>)> {
        // On the host, all back ends share one floor.
        if !self.case.backend.uses_device() {
            return None;
        }
        self.plan.copy(1).ok()?;
        Some(("copy", Box::new(DeviceCopyWorkload(self))))
    }
}

struct DeviceCopyWorkload<'a>(&'a mut FftWorkload);

impl Workload for DeviceCopyWorkload<'_> {
    fn run(&mut self, iterations: u64, timer: &mut Timer) -> Result<(), Failure> {
        if !self.0.flushes_cache {
            return record_elapsed(timer, || self.0.plan.copy(iterations));
        }
        (0..iterations).try_for_each(|_| {
            self.0.plan.flush().map_err(convert_fft_error)?;
            record_elapsed(timer, || self.0.plan.copy(1))
        })
    }

    fn check(&mut self, _: &mut Fields) -> Result<(), Failure> {
        Ok(())
    }
}

/// The prime factors of each transformed length, as in `2^4·3 x 127`.
fn format_factors(spec: &Spec) -> String {
    let power =
        |(count, prime)| if count == 1 { format!("{prime}") } else { format!("{prime}^{count}") };
    let factorize = |n| {
        if n == 1 {
            "1".into()
        } else {
            fft::prime_factors(n).into_iter().dedup_with_count().map(power).join("·")
        }
    };
    spec.iter_transform_lengths().map(factorize).join(" x ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fft::Kind;

    #[test]
    fn last_checked_buffer_set_determines_plan_ns() {
        let spec = Spec::new(Kind::C2c, Precision::F32, &[8]);
        let case = FftCase::new(spec, fft::backend("memtax").unwrap(), fft::Options::default());
        let mut figures = Fields::default();
        // The harness checks rotated sets in reverse, and only the first set misses the plan cache.
        for plan_ns in [30, 9000] {
            let mut set = FftWorkload::new(case.clone(), Context::default()).unwrap();
            set.plan_time = Some(Duration::from_nanos(plan_ns));
            set.check(&mut figures).unwrap();
        }
        assert_eq!(figures.number("plan_ns"), Some(9000.0));
    }
}
