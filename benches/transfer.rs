//! Copies for every dtype: within the host, and to and from each device.

mod common;

use std::process::ExitCode;
use std::time::Duration;

use itertools::{Itertools, iproduct};
use memtax::DType;
use memtax::cases::transfer::{
    Allocation, Direction, Memory, Params, Route, TransferCase, format_route_tables,
};
use memtax::device::{self, DeviceRef};
use memtax::measure::{Case, Record, units};
use memtax::report::Table;

/// Every dtype runs at these: a copy that is mostly latency, and one that is mostly bandwidth.
const SHAPES: [&[usize]; 2] = [&[5, 320], &[480, 320, 3]];
/// The other routes run on f32 at these, from 4 B to 55 MB.
const CURVE_SHAPES: [&[usize]; 3] = [&[1], &[480, 320, 3], &[2, 1200, 1920, 3]];

fn main() -> ExitCode {
    let devices = [None].into_iter().chain(device::all().into_iter().map(Some));
    let cases = devices.flat_map(build_cases).map(|case| Box::new(case) as Box<dyn Case>);
    common::run_benchmarks(&cases.collect_vec(), Duration::from_millis(60), false, format_summary)
}

fn build_cases(device: Option<DeviceRef>) -> impl Iterator<Item = TransferCase> {
    use {Allocation::*, Direction::*, Memory::*};
    let runs_for_every_dtype = |route: &Route| match route.direction {
        Upload | Download => {
            matches!((route.memory, route.allocation), (Pageable | Pinned, Pooled | Fresh))
        }
        direction => direction == Host && route.allocation != Existing,
    };
    let runs_on_curve = |route: &Route| {
        matches!(route.allocation, Existing | Ordered) || route.direction == Allocate
    };
    let dtypes = iproduct!(
        SHAPES,
        DType::ALL.iter().copied(),
        Route::enumerate_for_device(device).filter(runs_for_every_dtype).collect_vec()
    );
    let curve = iproduct!(Route::enumerate_for_device(device).filter(runs_on_curve), CURVE_SHAPES)
        .map(|(route, shape)| (shape, DType::F32, route));
    dtypes.chain(curve).map(move |(shape, dtype, route)| TransferCase {
        route,
        device,
        dtype,
        shape: shape.to_vec(),
    })
}

fn format_summary(records: &[Record]) -> String {
    let get_allocating_params = |record: &Record| {
        Params::from_record(record).filter(|Params { route, .. }| {
            route.direction != Direction::Allocate
                && matches!(route.allocation, Allocation::Pooled | Allocation::Fresh)
        })
    };
    let mut table = Table::new([
        "tensor", "size", "device", "copy", "pooled", "GB/s", "fresh", "GB/s", "faults",
    ])
    .with_left_alignment([2, 3]);
    let timed = records.iter().filter(|record| record.time_ns.is_some());
    let results =
        timed.filter_map(|record| Some((get_allocating_params(record)?, record))).collect_vec();
    for pair in results.chunk_by(|(a, _), (b, _)| remove_allocation(a) == remove_allocation(b)) {
        table.row(build_row(pair));
    }
    let others = records
        .iter()
        .filter(|record| get_allocating_params(record).is_none())
        .cloned()
        .collect_vec();
    let devices = match device::best() {
        Ok(_) => device::all().iter().map(|device| device.info()).join("\n"),
        Err(why) => format!("Only host copies ran, because there is {why}"),
    };
    format!(
        "{table}\nTimes include allocating and releasing the destination. faults: page faults, pooled/fresh.\n\n\
         Into existing buffers:\n{}\n\n{devices}",
        format_route_tables(&others)
    )
}

fn remove_allocation(params: &Params) -> Params {
    let mut params = params.clone();
    params.route.allocation = Allocation::Existing;
    params
}

/// Builds the row for the pooled and the fresh result of one copy.
fn build_row(pair: &[(Params, &Record)]) -> Vec<String> {
    let params = remove_allocation(&pair[0].0);
    let memory = params.route.format_variant().replace('_', " ");
    let separator = if params.route.direction == Direction::Host { ":" } else { "" };
    let copy = format!("{}{separator} {memory}", params.format_direction());
    let bytes = pair[0].1.figures.number("bytes").unwrap_or_default();
    let records = [Allocation::Pooled, Allocation::Fresh].map(|allocation| {
        Some(pair.iter().find(|(params, _)| params.route.allocation == allocation)?.1)
    });
    let mut row = vec![params.format_tensor(), units::bytes(bytes as u64), params.device, copy];
    for median_ns in records.map(|record| record?.median_ns()) {
        row.extend(
            median_ns
                .map(|ns| [units::time(ns), units::format_number(bytes / ns)])
                .unwrap_or_default(),
        );
    }
    row.push(common::format_page_faults(records));
    row
}
