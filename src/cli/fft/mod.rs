//! `memtax fft`.

mod data;
mod method;
mod transform;

use std::path::Path;

use itertools::Itertools;
pub(super) use method::{MethodArgs, parse_key_values};
pub(super) use transform::TransformArgs;

use super::Result;
use super::flags::{DTypeFlag, ThreadsFlag};
use super::shapes::SweepArgs;
use crate::cases::fft::{FftCase, NpyFile};
use crate::fft::Spec;
use crate::measure::{self, Case, Error, Exit, Options, Record};

const EXAMPLES: &str = "\
Examples:
  memtax fft --shape 1024x1024 --backend memtax,fftw
  memtax fft --shape 17x480x320 --axes 1,2 --kind r2c --dtype f32,f64 --threads 1,2
  memtax fft --range 32..256 --ndim 2 --max-prime 7 --batch auto -o sweep.jsonl
  memtax fft --input x.npy --save-output y.npy";

const DEFAULT_SHAPE: [usize; 2] = [1024, 1024];

/// Measure transforms
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    #[command(flatten)]
    sweep: SweepArgs,
    #[command(flatten)]
    dtypes: DTypeFlag,
    #[command(flatten)]
    transform: TransformArgs,
    #[command(flatten)]
    threads: ThreadsFlag,
    #[command(flatten)]
    data: data::DataArgs,
    #[command(flatten)]
    methods: MethodArgs,
    #[command(flatten)]
    options: Options,
}

pub(super) fn run_command(args: Args) -> Result<Exit> {
    let input = args.data.input.as_deref().map(NpyFile::open).transpose()?;
    let specs = args.build_specs(input.as_ref())?;
    let methods = args.methods.build_methods()?;
    let threads: Vec<_> = args.threads.threads.iter().copied().unique().collect();
    measure::check_case_count(specs.len() as u128 * (methods.len() * threads.len()) as u128)?;
    let mut cases: Vec<Box<dyn Case>> = Vec::new();
    for (spec, (backend, options)) in specs.iter().unique().cartesian_product(&methods) {
        // A device has no use for the host's threads.
        for &threads in if backend.uses_device() { &[1] } else { &threads[..] } {
            let spec = Spec { threads, ..spec.clone() };
            spec.validate_fields().map_err(Error::invalid_usage)?;
            backend.check_options(&spec, options).map_err(Error::invalid_usage)?;
            let mut case = FftCase::new(spec, *backend, options.clone());
            case.required = true;
            case.input = input.clone();
            case.save_output = args.data.save_output.clone();
            case.overwrite_output = args.options.overwrite;
            cases.push(Box::new(case));
        }
    }
    let saved_output = args.data.check_output(cases.len(), &args.options)?;
    let run = args.sweep.run_cases(&cases, &args.options)?;
    let exit = run.print_summary(|records| args.sweep.format_summary(records))?;
    if !args.options.dry_run {
        saved_output.map_or(Ok(()), |output| output.check_saved(&run.records))?;
        args.methods.check_wisdom_saved(&run.records)?;
    }
    Ok(exit)
}

/// The error for a `path` that no case wrote, where `records` are of the cases that should have.
fn describe_unsaved_file<'a>(
    flag: &str,
    path: &Path,
    records: impl IntoIterator<Item = &'a Record>,
) -> Error {
    let message = |cause: &str| format!("{flag} {} was not written: {cause}", path.display());
    match records.into_iter().next() {
        Some(record) if record.time_ns.is_none() => Error::missing_dependency(message(&format!(
            "{} is {}",
            record.id,
            record.format_status()
        ))),
        Some(record) => Error::invalid_usage(message(&format!(
            "--resume skipped {}, which the result file already holds",
            record.id
        ))),
        None => {
            Error::invalid_usage(message("--filter or --shard left out every case that writes it"))
        }
    }
}

impl Args {
    /// The transforms asked for, on one thread.
    fn build_specs(&self, input: Option<&NpyFile>) -> Result<Vec<Spec>> {
        if let Some(file) = input {
            let shapes = self.sweep.shapes.collect_shapes()?;
            let shape = shapes
                .iter()
                .at_most_one()
                .map_err(|_| Error::invalid_usage("--input has one shape"))?;
            let shape = shape.map(Vec::as_slice);
            return Ok(vec![data::build_input_spec(
                file,
                &self.transform,
                shape,
                &self.dtypes.dtype,
            )?]);
        }
        let mut specs = Vec::new();
        for dtype in self.dtypes.get_or_default(&[]).into_iter().map(Some).pad_using(1, |_| None) {
            let build_spec = |shape: &[usize]| self.transform.build_spec(shape, dtype);
            let swept = self.sweep.build_specs(self.options.seed, &build_spec)?;
            specs.extend(if swept.is_empty() { vec![build_spec(&DEFAULT_SHAPE)?] } else { swept });
        }
        Ok(specs)
    }
}
