//! The benchmarks, which the command line and the criterion benches both run.
//!
//! A benchmark's directory has its typed parameters in `params.rs`, the timed code in
//! `workload.rs`, and its tables, plots and verdicts in `summary.rs`.

pub mod alloc;
pub mod explain;
pub(crate) mod external;
pub mod fft;
mod fields;
mod huge_pages;
pub(crate) mod ipc;
pub(crate) mod replay;
pub(crate) mod run;
mod schema;
pub(crate) mod sweep;
mod table;
mod tensor_params;
pub mod transfer;
pub mod verify;

pub(crate) use schema::create_schema;
pub use tensor_params::TensorParams;

/// `GLIBC_TUNABLES` under which `malloc` keeps what is freed, and so reuses large blocks too.
pub(crate) const GLIBC_NO_TRIM_TUNABLES: &str =
    "glibc.malloc.mmap_max=0:glibc.malloc.trim_threshold=1099511627776";

/// Returns the command-line name of `value`, which is also its name in ids and records.
pub(crate) fn get_value_name(value: &impl clap::ValueEnum) -> String {
    value.to_possible_value().expect("no value is hidden").get_name().to_owned()
}

/// Returns the alignment of the address of `elements` in bytes, capped at the huge page size.
pub(crate) fn get_alignment<T>(elements: &[T]) -> u64 {
    1 << elements.as_ptr().addr().trailing_zeros().min(21)
}

/// Formats each reason and note of `record` as a new line that starts with `label`.
fn format_notes(label: &str, record: &crate::measure::Record) -> String {
    record.reason.iter().chain(&record.note).map(|note| format!("\n{label}: {note}")).collect()
}
