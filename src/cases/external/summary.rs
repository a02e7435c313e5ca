//! The tables of `memtax kernels`.

use crate::cases::schema::create_schema;
use crate::measure::Record;
use crate::report::{Detail, Metric, Report, Schema};

const SCHEMA: Schema = create_schema(&[]);

/// Formats the kernels of each problem, ranked by `metric`.
pub(crate) fn format_summary(records: &[Record], metric: Metric) -> String {
    Report { metric, detail: Detail::Ranked, ..Report::new(records, &SCHEMA) }.render_text()
}
