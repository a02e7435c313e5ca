//! Runs case definitions under criterion, each in a fresh process, so that no result depends on
//! which cases ran before it.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::process::ExitCode;
use std::time::Duration;

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, BenchmarkId, Criterion, SamplingMode, Throughput};
use memtax::measure::{self, Case, Description, Exit, Failure, Record, Time, Worker, units};
use statrs::statistics::{Data, OrderStatistics};

/// The fewest samples that criterion accepts.
const MIN_SAMPLE_COUNT: usize = 10;

/// Measures each of the `cases` that matches criterion's filter for about `time`, and passes the
/// records to `summary`. An id is criterion's `group/function/parameter`. criterion's flags
/// override the defaults here.
///
/// With `measures_floors`, a short run of the case's floor follows each sample, since the machine's speed drifts
/// too much to subtract one case from another. The record gets the floor's median as `floor_ns`, and the
/// median difference as `overhead_ns`, which is 0 unless it exceeds the differences' interquartile range.
pub fn run_benchmarks(
    cases: &[Box<dyn Case>],
    time: Duration,
    measures_floors: bool,
    summary: impl FnOnce(&[Record]) -> String,
) -> ExitCode {
    measure::serve_if_worker(cases);
    let mut criterion = Criterion::default()
        .sample_size(MIN_SAMPLE_COUNT)
        .warm_up_time(time / 4)
        .measurement_time(time)
        .nresamples(2000)
        // Two runs of one binary differ by more than criterion's default of 1%.
        .noise_threshold(0.1)
        .configure_from_args();

    let descriptions: Vec<_> = cases.iter().map(|case| case.describe()).collect();
    let mut records = Vec::new();
    for cases in descriptions.chunk_by(|a, b| split_group_name(a).0 == split_group_name(b).0) {
        let mut group = criterion.benchmark_group(split_group_name(&cases[0]).0);
        group.sampling_mode(SamplingMode::Flat);
        records.extend(
            cases.iter().filter_map(|case| measure_case(&mut group, case, measures_floors)),
        );
    }
    criterion.final_summary();

    if records.iter().any(|record| record.time_ns.is_some()) {
        println!("\n{}", summary(&records));
    }
    for record in records.iter().filter(|record| record.reason.is_some()) {
        println!(
            "{}: {}: {}",
            record.id,
            record.status,
            record.reason.as_deref().unwrap_or_default()
        );
    }
    if records.iter().any(Record::has_failed) { Exit::CaseFailed } else { Exit::Success }.into()
}

/// A table's cell for the `overhead_ns` of `record`.
#[allow(dead_code, reason = "not every bench has floors")]
pub fn format_overhead(record: Option<&Record>) -> String {
    match record.and_then(|record| record.figures.number("overhead_ns")) {
        None => String::new(),
        Some(0.0) => "~0".into(),
        Some(ns) => format!("+{}", units::time(ns)),
    }
}

/// Formats the page fault counts of two `records` as `A/B`.
#[allow(dead_code, reason = "not every bench shows pairs of counts")]
pub fn format_page_faults(records: [Option<&Record>; 2]) -> String {
    let counts = records.map(|record| record?.page_faults);
    counts.map(|count| count.map_or("-".into(), |count| format!("{count:.0}"))).join("/")
}

/// Costs per iteration.
struct Sample {
    iterations: u64,
    ns: f64,
    page_faults: f64,
    floor_ns: Option<f64>,
}

fn split_group_name(case: &Description) -> (&str, &str) {
    case.id.split_once('/').expect("an id starts with its group")
}

/// `None` if the case was filtered out or only listed.
fn measure_case(
    group: &mut BenchmarkGroup<'_, WallTime>,
    case: &Description,
    measures_floors: bool,
) -> Option<Record> {
    let (function, parameter) =
        split_group_name(case).1.split_once('/').expect("an id has three parts");
    if let Some(bytes) = case.bytes {
        group.throughput(Throughput::BytesDecimal(bytes));
    }
    let mut worker = None;
    let mut samples = Vec::new();
    // criterion cannot abort a single case, so a failure unwinds through it.
    let outcome = catch_unwind(AssertUnwindSafe(|| {
        group.bench_function(BenchmarkId::new(function, parameter), |bencher| {
            // Outside `iter_custom`, from whose wall time criterion sizes its samples.
            let worker = worker.get_or_insert_with(|| unwrap_or_unwind(start_checked_worker(case)));
            bencher.iter_custom(|iterations| {
                let (time, sample) =
                    unwrap_or_unwind(measure_sample(worker, iterations, measures_floors));
                samples.push(sample);
                time
            });
        });
    }));
    let record = match outcome.map_err(|panic| panic.downcast::<Failure>()) {
        Ok(()) => build_record(case, worker?, &samples),
        Err(Ok(failure)) => Err(*failure),
        Err(Err(panic)) => resume_unwind(panic),
    };
    Some(record.unwrap_or_else(|failure| Record::from_failure(case, failure)))
}

fn unwrap_or_unwind<T>(result: Result<T, Failure>) -> T {
    result.unwrap_or_else(|failure| resume_unwind(Box::new(failure)))
}

fn measure_sample(
    worker: &mut Worker,
    iterations: u64,
    measures_floors: bool,
) -> Result<(Duration, Sample), Failure> {
    let cost = worker.time_iterations(iterations)?;
    let floor_iterations = iterations.div_ceil(4);
    let floor = if measures_floors { worker.time_floor(floor_iterations)? } else { None };
    let [ns, page_faults] = [cost.time.as_nanos() as f64, cost.page_faults as f64]
        .map(|total| total / iterations as f64);
    let floor_ns = floor.map(|floor| floor.time.as_nanos() as f64 / floor_iterations as f64);
    Ok((cost.time, Sample { iterations, ns, page_faults, floor_ns }))
}

/// criterion prints a time as soon as it has one, so another worker checks the case first.
fn start_checked_worker(case: &Description) -> Result<Worker, Failure> {
    let mut check_worker = Worker::start_case(case)?;
    check_worker.time_iterations(1)?;
    check_worker.check_and_exit()?;
    let mut worker = Worker::start_case(case)?;
    // The first call is no part of the steady state, and would mislead criterion's estimate.
    worker.time_iterations(1)?;
    Ok(worker)
}

fn build_record(case: &Description, worker: Worker, samples: &[Sample]) -> Result<Record, Failure> {
    let mut record = Record::new(case);
    record.figures = worker.check_and_exit()?;
    record.figures.set("bytes", case.bytes);
    // The warm-up's calls come first and differ in length. The samples are equally long.
    let timed = samples.chunk_by(|a, b| a.iterations == b.iterations).next_back();
    let timed = timed.filter(|timed| timed.len() >= MIN_SAMPLE_COUNT).unwrap_or_default();
    let collect = |figure: fn(&Sample) -> Option<f64>| {
        timed.iter().map(figure).collect::<Option<Vec<_>>>().filter(|values| !values.is_empty())
    };
    let compute_median = |values| Data::new(values).median();
    record.time_ns = collect(|sample| Some(sample.ns)).and_then(|ns| Time::from_samples(&ns));
    record.page_faults = collect(|sample| Some(sample.page_faults)).map(compute_median);
    if let Some(floor) = collect(|sample| sample.floor_ns).map(compute_median)
        && let Some(differences) = collect(|sample| Some(sample.ns - sample.floor_ns?))
    {
        let mut differences = Data::new(differences);
        let median = differences.median();
        let overhead = if median > differences.interquartile_range() { median } else { 0.0 };
        record.figures.set("floor_ns", floor).set("overhead_ns", overhead);
    }
    Ok(record)
}
