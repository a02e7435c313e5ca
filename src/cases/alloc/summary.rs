//! The tables and the plot of `memtax alloc`.

use std::time::Duration;

use super::params::BENCH;
use crate::cases::schema::{TIME_PLOT, create_schema};
use crate::measure::{Record, RoundPolicy};
use crate::report::{Presentation, Report, Schema, SizePlot};

pub(crate) const PRESENTATION: Presentation = Presentation {
    bench: BENCH,
    title: "Tensor allocation",
    variant_labels: &[
        ("fill_existing_tensor", "fill only"),
        ("inline_storage_with_pool", "inline pool"),
        ("inline_storage_without_pool", "system allocator"),
        ("shm_storage_with_pool", "shared pool"),
        ("shm_storage_without_pool", "new shared memory"),
        ("inline_huge_pages_without_pool", "new huge pages"),
        ("shm_huge_pages_without_pool", "new shared huge pages"),
        ("named_storage_without_pool", "new named segment"),
    ],
    get_baseline_variant,
    size_plots: &[SizePlot { title: "Allocation time against size", ..TIME_PLOT }],
    ..Presentation::GENERIC
};
const SCHEMA: Schema = create_schema(&[&PRESENTATION]);
pub(crate) const ROUND_POLICY: RoundPolicy = RoundPolicy::new(&|records, plan| {
    plan.require_ranking(records);
    plan.require_baseline_verdicts(records, get_baseline_variant);
})
.with_extra_time(Duration::from_secs(2));

fn get_baseline_variant(variant: &str) -> Option<&'static str> {
    let is_shared = variant.starts_with("shm_") || variant.starts_with("named_");
    Some(if is_shared { "shm_storage_without_pool" } else { "inline_storage_without_pool" })
}

pub(crate) fn format_summary(records: &[Record]) -> String {
    Report::new(records, &SCHEMA).render_text()
}
