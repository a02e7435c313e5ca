//! The flags that select shapes.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::ArgGroup;
use clap::builder::RangedU64ValueParser;
use itertools::{Itertools, iproduct};
use serde::de::DeserializeOwned;

use super::Result;
use super::flags::{self, ShapeFlag};
use crate::cases::fft::{format_near_sizes, format_summary, plan_near_rounds};
use crate::cases::sweep::{self, MAX_PRIME_LIMIT};
use crate::fft::{MAX_RADIX, MAX_RANK, Spec, is_smooth};
use crate::measure::{self, Case, Error, MAX_CASES, Options, Record, RoundPlan, RoundPolicy, Run};

/// Exceeds any machine's memory, and is small enough to factor quickly.
const MAX_LOG2: usize = 36;
/// The time to plan a pass of `--near` grows with the square of the number of requested shapes.
const MAX_PLANNED_NEAR_SHAPES: usize = 64;
const HEADING: &str = "Sweeps";

/// Shapes for any command.
#[derive(Clone, Debug, clap::Args)]
#[command(group = ArgGroup::new("sizes").args(["range", "log2"]).multiple(true))]
pub(super) struct ShapeArgs {
    #[command(flatten)]
    named: ShapeFlag,
    /// Read shapes from FILE, one a line, such as 480x640 or 480,640
    #[arg(long, value_name = "FILE", help_heading = HEADING)]
    shapes: Vec<PathBuf>,
    /// Every dimension size from A to B, both included
    #[arg(long, value_name = "A..B", value_parser = |text: &str| parse_range(text, 1, 1 << MAX_LOG2), help_heading = HEADING)]
    range: Option<RangeInclusive<usize>>,
    /// Every power of two from 2^A to 2^B as the dimension size
    #[arg(long, value_name = "A..B", value_parser = |text: &str| parse_range(text, 0, MAX_LOG2), help_heading = HEADING)]
    log2: Option<RangeInclusive<usize>>,
    /// Repeat each size of --range or --log2 on this many axes, as a comma list [default: 1]
    #[arg(long, value_name = "N", requires = "sizes", value_delimiter = ',', value_parser = create_range_parser(1, MAX_RANK), help_heading = HEADING)]
    ndim: Vec<usize>,
    /// Keep the sizes of --range that have no prime factor above P
    #[arg(long, value_name = "P", requires = "range", value_parser = create_range_parser(2, MAX_PRIME_LIMIT), help_heading = HEADING)]
    max_prime: Option<usize>,
    /// Keep the sizes of --range that need Rader's or Bluestein's algorithm: a prime factor above 13
    #[arg(long, requires = "range", help_heading = HEADING)]
    rader_bluestein: bool,
}

impl ShapeArgs {
    /// Each shape once, or in a worker only the shape of its case. Empty only if no flag was given.
    pub fn collect_shapes(&self) -> Result<Vec<Vec<usize>>> {
        let has_source = !self.named.shape.is_empty()
            || !self.shapes.is_empty()
            || self.range.is_some()
            || self.log2.is_some();
        if let Some(shape) = get_worker_parameter("shape").filter(|_| has_source) {
            return Ok(vec![shape]);
        }
        let mut shapes: Vec<_> = self.named.shape.iter().map(|shape| shape.0.clone()).collect();
        for path in &self.shapes {
            shapes.extend(sweep::read_shapes(path)?);
        }
        let mut sizes = self.enumerate_range_sizes()?;
        sizes.extend(self.log2.clone().into_iter().flatten().map(|power| 1usize << power));
        for (rank, &size) in iproduct!(flags::get_unique_or_default(&self.ndim, &[1]), &sizes) {
            let create_error =
                |cause| Error::invalid_usage(format!("size {size} in {rank} dimensions: {cause}"));
            shapes.push(sweep::check_shape(vec![size; rank]).map_err(create_error)?);
        }
        let shapes = shapes.into_iter().unique().collect_vec();
        measure::check_case_count(shapes.len() as u128)?;
        Ok(shapes)
    }

    fn enumerate_range_sizes(&self) -> Result<Vec<usize>> {
        let Some(range) = &self.range else { return Ok(Vec::new()) };
        let create_error = |cause| {
            Error::invalid_usage(format!("--range {}..{} {cause}", range.start(), range.end()))
        };
        let is_selected = |size| !(self.rader_bluestein && is_smooth(size, MAX_RADIX));
        match sweep::enumerate_sizes(range.clone(), self.max_prime, is_selected, MAX_CASES) {
            None => Err(create_error(format!(
                "has more cases than the limit of {MAX_CASES}: narrow it, or set --max-prime"
            ))),
            Some(sizes) if sizes.is_empty() => {
                Err(create_error("has no size with such prime factors".into()))
            }
            Some(sizes) => Ok(sizes),
        }
    }
}

/// In a worker, a parameter of its case. A worker that listed every case would make a sweep's time
/// quadratic in its length.
fn get_worker_parameter<T: DeserializeOwned>(key: &str) -> Option<T> {
    T::deserialize(measure::get_requested_case()?.get(key)?).ok()
}

/// Shapes, axes and layouts for transforms.
#[derive(Clone, Debug, clap::Args)]
pub(super) struct SweepArgs {
    #[command(flatten)]
    pub shapes: ShapeArgs,
    /// Put an axis of N transforms before each shape; `auto` takes as many as fit --batch-memory
    #[arg(long, value_name = "N|auto", conflicts_with = "input", value_parser = parse_batch, help_heading = HEADING)]
    batch: Option<Batch>,
    /// The most input for --batch auto, unless one transform is larger. Raise it for a GPU
    #[arg(long, value_name = "SIZE", default_value = "8MiB", requires = "batch", value_parser = flags::parse_byte_size, help_heading = HEADING)]
    batch_memory: usize,
    /// Draw N shapes and layouts from --seed, and transform each over every set of its axes
    #[arg(long, value_name = "N", conflicts_with_all = ["axes", "batch", "input"], value_parser = flags::parse_count, help_heading = HEADING)]
    random: Option<usize>,
    /// The probability that a dimension of --random has no prime factor above 5
    #[arg(long, value_name = "P", default_value = "1", requires = "random", value_parser = parse_probability, help_heading = HEADING)]
    regular: f64,
    /// Also measure smooth sizes up to this much longer, such as 5%, and list the faster ones
    #[arg(long, value_name = "PERCENT", conflicts_with_all = ["random", "batch", "input"], value_parser = parse_padding, help_heading = HEADING)]
    near: Option<f64>,
}

#[derive(Clone, Copy, Debug)]
enum Batch {
    Auto,
    Count(usize),
}

impl SweepArgs {
    /// The transforms to measure, where `build_spec` builds that of one shape. Empty only if no flag was given.
    pub fn build_specs(
        &self,
        seed: u64,
        build_spec: &dyn Fn(&[usize]) -> Result<Spec>,
    ) -> Result<Vec<Spec>> {
        let shapes = self.shapes.collect_shapes()?;
        if shapes.is_empty() && (self.near.is_some() || self.batch.is_some()) {
            return Err(Error::invalid_usage(
                "--near and --batch need a shape, such as --shape 400x16087",
            ));
        }
        // A worker's shape already has the axis of --batch, or the padding of --near.
        let worker_shape: Option<Vec<usize>> = get_worker_parameter("shape");
        let batch_axis_count = usize::from(worker_shape.is_some() && self.batch.is_some());
        let max_padding = self.near.filter(|_| worker_shape.is_none());
        let mut specs = Vec::new();
        for shape in shapes {
            let spec = build_spec(&shape[batch_axis_count..])?;
            let near =
                max_padding.map(|fraction| sweep::find_padded_shapes(&shape, &spec.axes, fraction));
            specs.push(self.add_batch_axis(spec)?);
            for shape in near.into_iter().flatten() {
                specs.push(build_spec(&shape)?);
            }
            measure::check_case_count(specs.len() as u128)?;
        }
        match (self.random, worker_shape) {
            (None, _) => {}
            (Some(_), Some(shape)) => {
                let mut spec = build_spec(&shape)?;
                spec.input_strides = get_worker_parameter("strides").or(spec.input_strides);
                // The strides of a c2r input depend on the axes, and so may not suit other axes.
                let axis_sets = sweep::enumerate_axis_sets(spec);
                specs.extend(axis_sets.filter(|spec| spec.validate_fields().is_ok()));
            }
            (Some(count), None) => {
                measure::check_case_count(count as u128)?;
                let element_bytes = build_spec(&[2])?.input().element_bytes;
                for layout in sweep::sample_layouts(count, seed, self.regular, element_bytes) {
                    specs.extend(layout.enumerate_specs(build_spec(&layout.shape)?));
                }
            }
        }
        measure::check_case_count(specs.len() as u128)?;
        Ok(specs)
    }

    /// Measures `cases` until their ranking is decided, or the result of `--near`.
    pub fn run_cases(&self, cases: &[Box<dyn Case>], options: &Options) -> Result<Run> {
        if let Some(max_padding) = self.near
            && let shapes = self.shapes.collect_shapes()?
            && shapes.len() <= MAX_PLANNED_NEAR_SHAPES
        {
            let plan_rounds = |records: &[Record], plan: &mut RoundPlan| {
                plan_near_rounds(records, &shapes, max_padding, plan);
            };
            let policy = RoundPolicy::new(&plan_rounds).with_varying_keys(&["shape"]);
            return measure::run_cases_with_policy(cases, options, &policy);
        }
        measure::run_cases_with_policy(cases, options, &RoundPolicy::RANKING)
    }

    /// Formats the standard tables, and the result of `--near`.
    pub fn format_summary(&self, records: &[Record]) -> String {
        let near = self.near.map(|fraction| {
            format_near_sizes(records, &self.shapes.collect_shapes().unwrap_or_default(), fraction)
        });
        [format_summary(records)].into_iter().chain(near).join("\n\n")
    }

    fn add_batch_axis(&self, mut spec: Spec) -> Result<Spec> {
        let count = match self.batch {
            None => return Ok(spec),
            Some(Batch::Count(count)) => count,
            Some(Batch::Auto) => (self.batch_memory / spec.input_bytes()).max(1),
        };
        spec.shape.insert(0, count);
        spec.axes.iter_mut().for_each(|axis| *axis += 1);
        spec.validate_fields()
            .map_err(|error| Error::invalid_usage(format!("with --batch, {error}")))?;
        Ok(spec)
    }
}

fn create_range_parser(min: usize, max: usize) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(min as u64..=max as u64)
}

fn parse_range(
    text: &str,
    min: usize,
    max: usize,
) -> std::result::Result<RangeInclusive<usize>, String> {
    let (start, end) = text.split_once("..").unwrap_or((text, text));
    match [start, end.trim_start_matches('=')].map(|end| end.trim().parse::<usize>()) {
        [Ok(start), Ok(end)] if start > end => {
            Err(format!("the ends are reversed: write {end}..{start}"))
        }
        [Ok(start), Ok(end)] if min <= start && end <= max => Ok(start..=end),
        [Ok(_), Ok(_)] => Err(format!("the ends must lie within the limits {min} and {max}")),
        _ => Err("expected two whole numbers, such as 10..24".into()),
    }
}

fn parse_batch(text: &str) -> std::result::Result<Batch, &'static str> {
    if text.eq_ignore_ascii_case("auto") {
        return Ok(Batch::Auto);
    }
    flags::parse_count(text)
        .map(Batch::Count)
        .map_err(|_| "expected auto, or a whole number from 1")
}

fn parse_probability(text: &str) -> std::result::Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|probability| (0.0..=1.0).contains(probability))
        .ok_or("expected a number from 0 to 1")
}

fn parse_padding(text: &str) -> std::result::Result<f64, String> {
    Some(measure::parse_percent(text)?)
        .filter(|&fraction| fraction <= 1.0)
        .ok_or_else(|| "the limit is 100%".into())
}
