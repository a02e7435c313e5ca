//! Renders records as tables, pages, exports and comparisons.
//!
//! This module names no benchmark. The caller supplies what is specific to one as a `Schema`.

mod changes;
mod checksum;
mod compare;
mod csv;
mod details;
mod document;
mod findings;
mod format;
mod github;
mod html;
mod input;
mod label;
mod legend;
mod markdown;
mod merge;
mod packed;
mod pairwise;
mod pivot;
mod plot;
mod problem;
mod provenance;
mod ranking;
mod schema;
mod sheet;
mod sort_key;
mod summary;
mod table;
mod terminal;

pub(crate) use checksum::{has_valid_checksum, write_with_checksum};
pub use compare::{Change, Comparison, Correction, Verdict, compare};
pub(crate) use compare::{compare_paired, is_conclusive, strip_for_comparison};
pub(crate) use document::Document;
pub(crate) use format::Format;
pub(crate) use input::{Detail, Report};
pub(crate) use label::{Labels, format_cell, format_ratio};
pub(crate) use merge::RecordStore;
pub(crate) use ranking::{Metric, group_by_key};
pub(crate) use schema::{Axis, CsvColumn, JobVerdict, Presentation, Schema, SizePlot, SizePoint};
pub(crate) use sheet::{Cell, Sheet};
pub use summary::summary;
pub use table::Table;
pub(crate) use table::{fit_tables_to_terminal, wrap_paragraph};
pub(crate) use terminal::render_sheets;
