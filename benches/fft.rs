//! Transforms into preallocated, pooled and freshly allocated tensors: how much of the job is memory?

mod common;

use std::process::ExitCode;
use std::time::Duration;

use memtax::cases::fft::{Output, OutputCase};
use memtax::fft::{Kind, Precision, Spec};
use memtax::measure::{Case, Record, units};
use memtax::report::Table;

/// Shapes and their transformed axes: each rank in cache and far beyond it.
const SHAPES: [(&[usize], &[usize]); 7] = [
    (&[32, 1024], &[1]),
    (&[4096, 1024], &[1]),
    (&[256, 256], &[0, 1]),
    (&[1200, 1920], &[0, 1]),
    (&[17, 480, 640], &[1, 2]),
    (&[32, 32, 32], &[0, 1, 2]),
    (&[128, 128, 256], &[0, 1, 2]),
];

fn main() -> ExitCode {
    let mut specs = Vec::new();
    for kind in [Kind::C2c, Kind::R2c] {
        for precision in [Precision::F32, Precision::F64] {
            specs.extend(SHAPES.map(|(shape, axes)| Spec {
                axes: axes.into(),
                ..Spec::new(kind, precision, shape)
            }));
        }
    }
    let variants =
        |spec: &Spec| Output::ALL.map(|output| OutputCase { spec: spec.clone(), output });
    let cases: Vec<_> =
        specs.iter().flat_map(variants).map(|case| Box::new(case) as Box<dyn Case>).collect();
    common::run_benchmarks(&cases, Duration::from_millis(250), true, |records| {
        format_summary(&specs, records)
    })
}

fn format_summary(specs: &[Spec], records: &[Record]) -> String {
    let mut table =
        Table::new(["transform", "FFT", "GFLOP/s", "pooled", "share", "fresh", "share", "faults"]);
    for spec in specs {
        let [preallocated, pooled, fresh] = Output::ALL.map(|output| {
            let id = OutputCase { spec: spec.clone(), output }.describe().id;
            records.iter().find(|record| record.id == id && record.time_ns.is_some())
        });
        // If the preallocated case was filtered out, another case's floor replaces it.
        let floor = || pooled.or(fresh)?.figures.number("floor_ns");
        let Some(ns) = preallocated.and_then(Record::median_ns).or_else(floor) else { continue };
        let cells = [
            spec.to_string(),
            units::time(ns),
            units::format_number(spec.estimate_flop_count() / ns),
        ];
        let faults = fresh.and_then(|record| record.page_faults).map(units::format_number);
        table.row(
            cells
                .into_iter()
                .chain([pooled, fresh].map(format_overhead_cells).concat())
                .chain(faults),
        );
    }
    format!(
        "{table}\n\nFFT is the time into a preallocated tensor. Pooled and fresh are what such an output adds to\n\
         that, interleaved with it in one process, and its share of the whole job; ~0 is within the\n\
         noise. Fresh is zeroed, as `vec![0; n]` is, and the page faults are its own. For intervals, use\n\
         `memtax explain`."
    )
}

/// What an output adds, and its share of the whole job.
fn format_overhead_cells(record: Option<&Record>) -> [String; 2] {
    let share = record.and_then(|record| {
        let overhead = record.figures.number("overhead_ns").filter(|&ns| ns > 0.0)?;
        Some(format!("{:.0}%", 100.0 * overhead / record.median_ns()?))
    });
    [common::format_overhead(record), share.unwrap_or_default()]
}
