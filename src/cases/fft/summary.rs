//! The tables and the plot of `memtax fft`.

use super::params::BENCH;
use crate::cases::schema::{TIME_PLOT, TensorLayout, compute_product, create_schema};
use crate::fft::{MAX_RADIX, is_smooth};
use crate::measure::{Record, units};
use crate::report::{Presentation, Report, Schema, SizePlot, SizePoint, format_cell};

pub(crate) const PRESENTATION: Presentation = Presentation {
    bench: BENCH,
    title: "FFT",
    figure_columns: &[
        ("FFT/s", format_transform_rate),
        ("factors", |record| format_figure(record, "factors")),
        ("algorithm", |record| format_figure(record, "algorithm")),
        ("uploads", |record| format_figure(record, "uploads")),
    ],
    size_plots: &[SizePlot {
        title: "FFT throughput against size",
        x_axis: ("points in one transform", |count| {
            if count < 1e6 { units::format_number(count) } else { format!("{count:e}") }
        }),
        y_axis: ("ideal throughput (GB/s)", units::format_number),
        size_keys: TIME_PLOT.size_keys,
        merged_keys: &[],
        marker_labels: ["radix size", "Rader or Bluestein size"],
        get_point: get_throughput_point,
    }],
    ..Presentation::GENERIC
};
pub(super) const SCHEMA: Schema = create_schema(&[&PRESENTATION]);

pub(crate) fn format_summary(records: &[Record]) -> String {
    Report::new(records, &SCHEMA).render_text()
}

fn format_figure(record: &Record, name: &str) -> Option<String> {
    Some(format_cell(name, record.figures.get(name)?))
}

fn format_transform_rate(record: &Record) -> Option<String> {
    let rate = record.figures.number("transforms")? * 1e9 / record.median_ns()?;
    Some(if rate < 1e5 { units::format_number(rate) } else { format!("{rate:.2e}") })
}

fn get_throughput_point(record: &Record) -> Option<SizePoint> {
    let layout = TensorLayout::from_record(record)?;
    let lengths = layout.get_axis_lengths();
    // The ideal traffic is one read and one write of the array per axis.
    let estimate_bytes = || Some(2.0 * lengths.len() as f64 * layout.count_bytes()?);
    Some(SizePoint {
        x: compute_product(&lengths),
        work: Some(record.figures.number("bytes").or_else(estimate_bytes)?),
        is_detached: lengths.iter().any(|&len| !is_smooth(len, MAX_RADIX)),
        facet: Some(format!("{}-D", lengths.len())),
    })
}
