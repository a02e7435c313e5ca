//! Allocate, fill and drop: every storage, shape and dtype, with and without a pool.

mod common;

use std::process::ExitCode;
use std::time::Duration;

use itertools::Itertools;
use memtax::cases::alloc::{AllocCase, Params, Variant};
use memtax::measure::{Case, Record, units};
use memtax::report::Table;

/// Each row's name, its pooled variant if it has one, and its unpooled variant.
const STORAGES: [(&str, Option<Variant>, Variant); 5] = {
    use Variant::*;
    [
        ("inline", Some(InlineStorageWithPool), InlineStorageWithoutPool),
        ("shm", Some(ShmStorageWithPool), ShmStorageWithoutPool),
        ("inline, huge pages", Some(InlineStorageWithPool), InlineHugePagesWithoutPool),
        ("shm, huge pages", Some(ShmStorageWithPool), ShmHugePagesWithoutPool),
        ("named", None, NamedStorageWithoutPool),
    ]
};

fn main() -> ExitCode {
    let cases =
        AllocCase::build_standard_suite().into_iter().map(|case| Box::new(case) as Box<dyn Case>);
    common::run_benchmarks(&cases.collect_vec(), Duration::from_millis(50), true, format_summary)
}

fn format_summary(records: &[Record]) -> String {
    let mut table =
        Table::new(["tensor", "size", "fill", "storage", "pooled", "unpooled", "gain", "faults"])
            .with_left_alignment([3]);
    let results = records.iter().filter_map(|record| Some((Params::from_record(record)?, record)));
    let results = results.collect_vec();
    let tensors = results.chunk_by(|(a, _), (b, _)| a.shape == b.shape && a.dtype == b.dtype);
    for row in tensors.flat_map(build_rows) {
        table.row(row);
    }
    format!(
        "{table}\n\
         pooled, unpooled: allocating and dropping, over a fill of the same memory; ~0 is within the noise.\n\
         gain: the fill and the unpooled overhead, over the fill and the pooled one; ~ is inconclusive.\n\
         faults: page faults, pooled/unpooled."
    )
}

/// Builds one row per storage from the `results` of one tensor.
fn build_rows(results: &[(Params, &Record)]) -> Vec<Vec<String>> {
    let find_record =
        |variant| Some(results.iter().find(|(params, _)| params.variant == variant)?.1);
    let find_figure = |name| results.iter().find_map(|(_, record)| record.figures.number(name));
    // If the fill was filtered out, another variant's floor replaces it.
    let fill_ns = find_record(Variant::FillExistingTensor)
        .and_then(Record::median_ns)
        .or_else(|| find_figure("floor_ns"));
    let mut labels = [
        results[0].0.format_tensor(),
        find_figure("bytes").map(|bytes| units::bytes(bytes as u64)).unwrap_or_default(),
        fill_ns.map(units::time).unwrap_or_default(),
    ];
    let has_time = |record: Option<&Record>| record.and_then(Record::median_ns).is_some();
    let get_total_ns =
        |record: Option<&Record>| Some(fill_ns? + record?.figures.number("overhead_ns")?);
    let mut rows = Vec::new();
    for (storage, pooled_variant, unpooled_variant) in STORAGES {
        let pooled = pooled_variant.and_then(find_record);
        let unpooled = find_record(unpooled_variant);
        if has_time(unpooled) || (Variant::STANDARD.contains(&unpooled_variant) && has_time(pooled))
        {
            let totals_ns = get_total_ns(unpooled).zip(get_total_ns(pooled));
            // Equal totals have no measured overhead, which is not evidence of a tie.
            let gain = totals_ns.map(|(unpooled_ns, pooled_ns)| match unpooled_ns / pooled_ns {
                1.0 => "~".into(),
                gain => format!("{gain:.1}×"),
            });
            let cells = [
                storage.into(),
                common::format_overhead(pooled),
                common::format_overhead(unpooled),
                gain.unwrap_or_default(),
                common::format_page_faults([pooled, unpooled]),
            ];
            rows.push(std::mem::take(&mut labels).into_iter().chain(cells).collect());
        }
    }
    if rows.is_empty() { vec![labels.into()] } else { rows }
}
