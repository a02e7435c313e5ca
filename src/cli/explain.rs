//! `memtax explain`.

use clap::ValueEnum;
use itertools::{Itertools, iproduct};

use super::Result;
use super::fft::{MethodArgs, TransformArgs};
use super::flags::{DTypeFlag, ShapeFlag, ThreadsFlag};
use crate::cases::explain::{
    DeviceCase, DeviceVariant, ExplainCase, Job, JobSet, Variant, get_extra_time,
};

use crate::fft::{self, Backend, Spec};
use crate::measure::{self, Case, Error, Exit, Options, Record, RoundPlan, RoundPolicy};

const EXAMPLES: &str = "\
Examples:
  memtax explain
  memtax explain --shape 17x2048x2048 --dtype c64 --axes 1,2
  memtax explain --shape 1200x1920 --backend scipy
  memtax explain --shape 256x4096 --axes -1 --kind r2c --device cuda";

const DEFAULT_SHAPE: [usize; 2] = [1200, 1920];

/// Split an FFT job into its costs, and name the best remedy
///
/// The job gets its buffers, copies the input in, transforms it and releases the buffers. With no
/// shape, it is one image of 1200x1920. With --device, the job runs there from pageable memory, and is
/// compared with the CPU on all its cores.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    #[command(flatten)]
    shapes: ShapeFlag,
    #[command(flatten)]
    dtypes: DTypeFlag,
    #[command(flatten)]
    transform: TransformArgs,
    #[command(flatten)]
    threads: ThreadsFlag,
    #[command(flatten)]
    methods: MethodArgs,
    #[command(flatten)]
    options: Options,
}

pub(super) fn run_command(args: Args) -> Result<Exit> {
    let specs = args.build_specs()?;
    let methods = args.methods.build_methods()?;
    for (spec, (backend, options)) in iproduct!(&specs, &methods) {
        backend.check_options(spec, options).map_err(Error::invalid_usage)?;
    }
    let (devices, hosts): (Vec<_>, Vec<_>) =
        methods.into_iter().partition(|(backend, _)| backend.uses_device());
    let cases_per_spec = Variant::value_variants().len()
        * (hosts.len() * args.threads.threads.len() + devices.len());
    measure::check_case_count(specs.len() as u128 * cases_per_spec as u128)?;
    let jobs = create_host_jobs(&specs, &hosts, &args.threads.threads)?;
    let core_count = match args.options.pin.iter().unique().count() {
        0 => std::thread::available_parallelism().map_or(1, usize::from),
        pinned_count => pinned_count,
    };
    let core_count = core_count.min(fft::MAX_THREADS);
    let mut baselines = Vec::new();
    if !devices.is_empty() {
        let default_host = [(fft::backends()[0], fft::Options::default())];
        let hosts = if hosts.is_empty() { &default_host[..] } else { &hosts };
        baselines =
            create_host_jobs(&specs, hosts, &[&args.threads.threads[..], &[core_count]].concat())?;
    }
    let device_jobs = iproduct!(&specs, &devices)
        .map(|(spec, (backend, options))| Job {
            spec: spec.clone(),
            backend: *backend,
            options: options.clone(),
        })
        .collect_vec();
    let is_only_job = jobs.len() == 1 && device_jobs.is_empty();
    let host_cases = jobs
        .iter()
        .flat_map(|job| ExplainCase::list_for_run(job, &args.options, is_only_job))
        .map(|case| Box::new(case) as Box<dyn Case>);
    let device_cases = device_jobs
        .iter()
        .flat_map(create_device_cases)
        .map(|case| Box::new(case) as Box<dyn Case>);
    // Like the device, a baseline reads the user's array without an input copy.
    let baseline_cases = baselines.iter().map(|job| Box::new(job.to_fft_case()) as Box<dyn Case>);
    let cases = host_cases.chain(baseline_cases).chain(device_cases).collect_vec();
    let jobs = JobSet { host_jobs: jobs, device_jobs, baselines, core_count };
    let plan_rounds =
        |records: &[Record], plan: &mut RoundPlan| jobs.plan_rounds(records, &args.options, plan);
    let extra_time = get_extra_time(&specs, &args.options);
    let policy = RoundPolicy::new(&plan_rounds).with_extra_time(extra_time);
    let run = measure::run_cases_with_policy(&cases, &args.options, &policy)?;
    let exit = run.print_summary(|records| jobs.format_summary(records))?;
    if !args.options.dry_run {
        args.methods.check_wisdom_saved(&run.records)?;
    }
    Ok(exit)
}

impl Args {
    fn build_specs(&self) -> Result<Vec<Spec>> {
        let dtypes = self
            .dtypes
            .dtype
            .iter()
            .copied()
            .unique()
            .map(Some)
            .pad_using(1, |_| None)
            .collect_vec();
        let shapes = self.shapes.shape.iter().unique().map(|shape| &shape.0[..]);
        iproduct!(shapes.pad_using(1, |_| &DEFAULT_SHAPE[..]), dtypes)
            .map(|(shape, dtype)| self.transform.build_spec(shape, dtype))
            .collect()
    }
}

fn create_host_jobs(
    specs: &[Spec],
    methods: &[(&'static dyn Backend, fft::Options)],
    thread_counts: &[usize],
) -> Result<Vec<Job>> {
    iproduct!(specs, methods, thread_counts.iter().unique())
        .map(|(spec, (backend, options), &threads)| {
            let spec = Spec { threads, ..spec.clone() };
            spec.validate_fields().map_err(Error::invalid_usage)?;
            Ok(Job { spec, backend: *backend, options: options.clone() })
        })
        .collect()
}

fn create_device_cases(job: &Job) -> impl Iterator<Item = DeviceCase> {
    DeviceVariant::value_variants().iter().map(|&variant| DeviceCase { job: job.clone(), variant })
}
