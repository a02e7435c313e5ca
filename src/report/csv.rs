//! CSV with one row per case.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::fmt::Write;

use itertools::Itertools;
use serde_json::Value;

use super::label;
use super::ranking::BEST_RECORD_FIGURES;
use super::schema::{CsvColumn, Schema};
use crate::measure::{Fields, Record, Time};

type Writer = csv::Writer<Vec<u8>>;

/// The columns before those of the schema.
const LEADING_COLUMNS: [CsvColumn; 3] = [
    ("id", |record| record.id.as_str().into()),
    ("bench", |record| record.bench.as_str().into()),
    ("status", |record| record.status.to_string().into()),
];
/// The columns after those of the schema.
const TRAILING_COLUMNS: [CsvColumn; 13] = [
    ("threads", |record| record.case.get("threads").cloned().unwrap_or_default()),
    ("oversubscribed", |record| {
        record.case.get("threads").map(|_| label::is_oversubscribed(record)).into()
    }),
    ("cache", |record| serde_json::json!(record.cache)),
    ("median_ns", |record| get_time_field(record, |time| Some(time.median))),
    ("low_ns", |record| get_time_field(record, |time| Some(time.low))),
    ("high_ns", |record| get_time_field(record, |time| Some(time.high))),
    ("mean_ns", |record| get_time_field(record, |time| time.mean)),
    ("iqr_ns", |record| get_time_field(record, |time| time.iqr)),
    ("min_ns", |record| get_time_field(record, |time| time.min)),
    ("p99_ns", |record| get_time_field(record, |time| time.p99)),
    ("page_faults", |record| record.page_faults.into()),
    ("reason", |record| record.reason.as_deref().or(record.note.as_deref()).into()),
    ("cpu", |record| record.machine.as_ref().map(|machine| machine.cpu.as_str()).into()),
];

/// The fixed columns, then one for each other parameter, phase and figure that some record has.
pub(super) struct CsvLayout {
    columns: Vec<CsvColumn>,
    parameters: BTreeSet<String>,
    phases: BTreeSet<String>,
    figures: BTreeSet<String>,
}

impl CsvLayout {
    /// Creates columns for the keys of `records`, and for those that `--best` adds if `is_best`.
    pub fn new(records: impl Iterator<Item = Record>, schema: &Schema, is_best: bool) -> Self {
        let columns = [&LEADING_COLUMNS, schema.csv_columns, &TRAILING_COLUMNS].concat();
        let [mut parameters, mut phases, mut figures] = [const { BTreeSet::new() }; 3];
        for record in records {
            parameters.extend(record.case.0.into_iter().map(|(key, _)| key));
            phases.extend(record.phases_ns.into_keys());
            figures.extend(record.figures.0.into_iter().map(|(key, _)| key));
        }
        parameters
            .retain(|key| key != "threads" && !schema.csv_parameter_keys.contains(&key.as_str()));
        figures.extend(BEST_RECORD_FIGURES.into_iter().filter(|_| is_best).map(String::from));
        Self { columns, parameters, phases, figures }
    }

    pub fn render_header(&self) -> String {
        let mut header = self.columns.iter().map(|(name, _)| name.to_string()).collect_vec();
        let parameters = self.parameters.iter().map(|name| ("case", name.clone()));
        let phases = self.phases.iter().map(|name| ("phase", format!("{name}_ns")));
        let figures = self.figures.iter().map(|name| ("figure", name.clone()));
        for (origin, name) in parameters.chain(phases).chain(figures) {
            header.push(if header.contains(&name) { format!("{origin}_{name}") } else { name });
        }
        let header = header.iter().map(|name| escape_formula(name.into()).into_owned());
        render_lines(|writer| writer.write_record(header))
    }

    pub fn render_rows(&self, records: &[Record]) -> String {
        render_lines(|writer| records.iter().try_for_each(|record| self.write_row(writer, record)))
    }

    fn write_row(&self, writer: &mut Writer, record: &Record) -> csv::Result<()> {
        let mut digits = String::with_capacity(32);
        let mut write_field = |name: &str, value: Option<&Value>| {
            if let Some(Value::Number(number)) = value {
                // Most fields are numbers, so they reuse a buffer.
                digits.clear();
                write!(digits, "{number}").expect("writing to a String cannot fail");
                return writer.write_field(&digits);
            }
            writer
                .write_field(value.map_or("".into(), |value| format_field(name, value)).as_bytes())
        };
        for (name, get_value) in &self.columns {
            write_field(name, Some(&get_value(record)))?;
        }
        for (name, value) in join_fields(&self.parameters, &record.case) {
            write_field(name, value)?;
        }
        for name in &self.phases {
            write_field("", record.phases_ns.get(name).map(|&ns| ns.into()).as_ref())?;
        }
        for (name, value) in join_fields(&self.figures, &record.figures) {
            write_field(name, value)?;
        }
        writer.write_record(None::<&[u8]>)
    }
}

fn join_fields<'a>(
    names: &'a BTreeSet<String>,
    fields: &'a Fields,
) -> impl Iterator<Item = (&'a str, Option<&'a Value>)> {
    names.iter().map(|name| (name.as_str(), fields.get(name)))
}

/// Returns what `write` writes, without the last line's terminator.
fn render_lines(write: impl FnOnce(&mut Writer) -> csv::Result<()>) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    write(&mut writer).expect("writing to a Vec cannot fail");
    let mut bytes = writer.into_inner().expect("writing to a Vec cannot fail");
    bytes.pop();
    String::from_utf8(bytes).expect("every field is UTF-8")
}

fn format_field<'a>(name: &str, value: &'a Value) -> Cow<'a, str> {
    match value {
        Value::String(text) => escape_formula(text.into()),
        // In brackets, because a spreadsheet may read 0,1 as a decimal.
        Value::Array(items)
            if name != "shape" && items.iter().all(Value::is_number) && !items.is_empty() =>
        {
            value.to_string().into()
        }
        _ => escape_formula(label::format_cell(name, value).into()),
    }
}

/// An apostrophe keeps a spreadsheet from running text as a formula.
fn escape_formula(text: Cow<str>) -> Cow<str> {
    let is_formula =
        text.starts_with(['\t', '\r', '\n']) || text.trim_start().starts_with(['=', '+', '-', '@']);
    if is_formula { format!("'{text}").into() } else { text }
}

fn get_time_field(record: &Record, part: fn(Time) -> Option<f64>) -> Value {
    record.time_ns.and_then(part).into()
}
