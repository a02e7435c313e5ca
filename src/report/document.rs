//! Renders the merged records of result files, one part at a time.

use std::iter::once;

use itertools::{Itertools, Position};
use rayon::prelude::*;

use super::compare::Comparison;
use super::csv::CsvLayout;
use super::findings::{self, Section};
use super::format::Format;
use super::input::{Detail, Report};
use super::merge::{PartBuffer, RecordStore};
use super::ranking::{Metric, Ranking, select_best_records};
use super::schema::Schema;
use super::sheet::Sheet;
use super::summary::build_sheets;
use super::{changes, github, html, markdown, plot, provenance, terminal};
use crate::measure::{Error, Record, to_json};

/// With more records than this, tables are split into parts. With more in one benchmark, the
/// findings and plots use a sample.
const MAX_UNPACKED_RECORDS: usize = 20_000;
/// The number of records that are unpacked and rendered together. Small parts stay in cache.
const RECORDS_PER_TABLE_PART: usize = 1000;
const RECORDS_PER_EXPORT_PART: usize = 100;

/// Consecutive pieces of a file. Each holds whole lines, without the last line's terminator.
type Chunks<'a> = Box<dyn Iterator<Item = String> + 'a>;

/// The input of `memtax report`.
pub(crate) struct Document<'a> {
    /// Must be merged.
    pub store: &'a RecordStore,
    pub schema: &'static Schema,
    pub metric: Metric,
    pub detail: Detail,
    pub comparison: Option<&'a Comparison>,
    /// Warnings about the files that `store` was read from.
    pub notes: &'a [String],
}

/// What precedes the tables of a document.
pub(super) struct Overview<'a> {
    pub rankings: Vec<Ranking<'a>>,
    pub findings: Vec<Section>,
    /// The sheet of changes, if there is a comparison.
    pub sheets: Vec<Sheet>,
}

impl Overview<'_> {
    pub fn draw_plots(&self, comparison: Option<&Comparison>) -> Vec<plot::Plot> {
        plot::draw_plots(&self.rankings, &self.findings, comparison)
    }
}

impl Document<'_> {
    /// Returns the text in `format`, as chunks that each need a final newline.
    ///
    /// Fails for [`Format::Svg`] if no record has a time.
    pub fn render_chunks(&self, format: Format) -> Result<impl Iterator<Item = String>, Error> {
        let chunks: Chunks = match format {
            Format::Text => self.render_prose(terminal::render_findings, terminal::render_sheets),
            Format::Md => self.render_prose(
                |sections| markdown::render_findings(sections, self.notes),
                markdown::render_sheets,
            ),
            Format::Html => self.render_page(),
            Format::Svg => {
                let picture = self.with_overview(|overview| {
                    plot::combine_plots(&overview.draw_plots(self.comparison))
                });
                Box::new(once(picture.ok_or_else(|| {
                    Error::invalid_usage("there is nothing to plot: no case has a time")
                })?))
            }
            Format::Csv => {
                let is_best = self.detail == Detail::Best;
                let layout = CsvLayout::new(self.store.iter_key_examples(), self.schema, is_best);
                let header = layout.render_header();
                Box::new(
                    once(header).chain(self.export_parts(move |part| layout.render_rows(part))),
                )
            }
            Format::Json => {
                let parts = self.export_parts(github::format_entries).pad_using(1, |_| "".into());
                Box::new(parts.with_position().map(|(position, entries)| match position {
                    Position::Only => format!("[\n{entries}\n]"),
                    Position::First => format!("[\n{entries},"),
                    Position::Middle => entries + ",",
                    Position::Last => entries + "\n]",
                }))
            }
            Format::Jsonl => {
                Box::new(self.export_parts(|part| part.iter().map(to_json).join("\n")))
            }
        };
        Ok(chunks)
    }

    /// Renders the findings and then the sheets, with blank lines between them.
    fn render_prose(
        &self,
        render_findings: impl Fn(&[Section]) -> String,
        render_sheets: fn(&[Sheet]) -> String,
    ) -> Chunks<'_> {
        let (findings, changes) = self.with_overview(|overview| {
            (render_findings(&overview.findings), render_sheets(&overview.sheets))
        });
        let parts = self.map_parts(self.get_table_part_len(), move |report| {
            render_sheets(&build_sheets(&report, &report.build_rankings()))
        });
        let sheets = once(changes).chain(parts).filter(|text| !text.is_empty());
        Box::new(once(findings).chain(sheets.flat_map(|text| [String::new(), text])))
    }

    fn render_page(&self) -> Chunks<'_> {
        let start = self.with_overview(|overview| html::render_page_start(self, overview));
        let detail = if self.detail == Detail::Best { Detail::Best } else { Detail::Full };
        let parts = self.map_parts(self.get_table_part_len(), move |report| {
            let sheets = build_sheets(&Report { detail, ..report }, &report.build_rankings());
            (html::render_sheets(&sheets), provenance::select_examples(report.records))
        });
        let mut examples = Vec::new();
        let parts = parts.with_position().flat_map(move |(position, (tables, part_examples))| {
            examples.extend(part_examples);
            let end = matches!(position, Position::Last | Position::Only)
                .then(|| html::render_page_end(&provenance::build_provenance_sheets(&examples)));
            once(tables).chain(end)
        });
        Box::new(once(start).chain(parts))
    }

    fn with_overview<T>(&self, render: impl FnOnce(&Overview) -> T) -> T {
        let records = self.store.sample_records(MAX_UNPACKED_RECORDS);
        let rankings = self.create_report(&records).build_rankings();
        let findings = self.comparison.map(|all| changes::summarize_changes(all, &rankings));
        let findings = findings
            .into_iter()
            .chain(findings::summarize_rankings(&rankings))
            .chain(findings::summarize_coverage(self.store.iter_templates(), records.len()))
            .collect();
        let sheets = self.comparison.map(|all| changes::build_change_sheet(all, &rankings));
        render(&Overview { findings, sheets: sheets.into_iter().collect(), rankings })
    }

    /// Renders the records of each part, or the best ones. Skips empty results.
    fn export_parts(
        &self,
        render: impl Fn(&[Record]) -> String + Sync,
    ) -> impl Iterator<Item = String> {
        let parts = self.map_parts(RECORDS_PER_EXPORT_PART, move |report| match report.detail {
            Detail::Best => render(&select_best_records(&report.build_rankings())),
            _ => render(report.records),
        });
        parts.filter(|text| !text.is_empty())
    }

    fn get_table_part_len(&self) -> usize {
        match self.store.count_records() {
            ..=MAX_UNPACKED_RECORDS => MAX_UNPACKED_RECORDS,
            _ => RECORDS_PER_TABLE_PART,
        }
    }

    /// Lazily applies `render` to each part of about `part_len` records, in order.
    fn map_parts<T: Send>(
        &self,
        part_len: usize,
        render: impl Fn(Report) -> T + Sync,
    ) -> impl Iterator<Item = T> {
        let parts = self.store.split_into_parts(part_len);
        let batches =
            parts.chunks(MAX_UNPACKED_RECORDS / part_len).map(<[_]>::to_vec).collect_vec();
        batches.into_iter().flat_map(move |batch| {
            let render_part = |buffer: &mut PartBuffer, part| {
                render(self.create_report(self.store.unpack_part(part, buffer)))
            };
            batch.into_par_iter().map_init(PartBuffer::default, render_part).collect::<Vec<_>>()
        })
    }

    fn create_report<'r>(&self, records: &'r [Record]) -> Report<'r> {
        Report { records, schema: self.schema, metric: self.metric, detail: self.detail }
    }
}
