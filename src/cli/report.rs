//! `memtax report`.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use clap::ValueEnum;
use itertools::Itertools;
use serde::Deserialize;

use super::{Result, SCHEMA};
use crate::measure::{self, Error, Exit, Record, Results};
use crate::os::output_file::{OnContention, OutputFile};
use crate::report::{self, Detail, Document, Format, Metric, RecordStore};

const AFTER_HELP: &str = "\
Examples:
  memtax report shard-*.jsonl -o sweep.html -o sweep.csv
  memtax report sweep.jsonl --best -o winners.csv
  memtax report new.jsonl --base old.jsonl --format md";

/// Merge result files, and render them as tables, plots or data
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(super) struct Args {
    /// Result files, as -o saves them
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Write to OUT, in the format that its extension names (may repeat) [default: print]
    #[arg(short, long, value_name = "OUT")]
    output: Vec<PathBuf>,
    /// Replace an OUT that is no unedited memtax report
    #[arg(long, requires = "output")]
    overwrite: bool,
    /// The format, whatever the extension
    #[arg(long, value_enum)]
    format: Option<Format>,
    /// Keep only the winner of each problem, and name those that tie with it
    #[arg(long)]
    best: bool,
    /// What makes a method the best
    #[arg(long, alias = "metric", value_enum, default_value_t)]
    by: Metric,
    /// Show every figure of every case, as the HTML page does
    #[arg(long, conflicts_with = "best")]
    details: bool,
    /// Show what changed since this result file (may repeat)
    #[arg(long, value_name = "FILE")]
    base: Vec<PathBuf>,
    /// The smallest change that counts
    #[arg(long, value_name = "PERCENT", default_value = "5%", requires = "base", value_parser = measure::parse_percent)]
    threshold: f64,
}

pub(super) fn run_command(args: Args) -> Result<Exit> {
    let outputs =
        args.output.iter().map(|path| Ok((args.get_format(path)?, args.open_output(path)?)));
    let outputs = outputs.collect::<Result<Vec<_>>>()?;
    let mut notes = Vec::new();
    let mut store = RecordStore::default();
    read_files(&args.files, &mut notes, |path| {
        Ok((store.read_file(path, &SCHEMA)?, store.count_records()))
    })?;
    let base = (!args.base.is_empty())
        .then(|| read_records(&args.base, report::strip_for_comparison, &mut notes))
        .transpose()?;
    let comparison = base.map(|base| {
        report::compare(&base, &store.map_records(report::strip_for_comparison), args.threshold)
    });
    notes.extend(comparison.iter().flat_map(|comparison| comparison.notes.clone()));
    notes.extend(store.merge_records());
    notes.iter().for_each(measure::print_warning);

    let detail = match (args.best, args.details) {
        (true, _) => Detail::Best,
        (_, true) => Detail::Full,
        _ => Detail::Standard,
    };
    let document = Document {
        store: &store,
        schema: &SCHEMA,
        metric: args.by,
        detail,
        comparison: comparison.as_ref(),
        notes: &notes,
    };
    if args.output.is_empty() {
        let chunks = document.render_chunks(args.format.unwrap_or(Format::Text))?;
        measure::print_line(chunks.format("\n"))?;
    }
    for (path, (format, mut output)) in args.output.iter().zip(outputs) {
        console::set_colors_enabled(false);
        let write_report = |file: &File| {
            let chunks = document.render_chunks(format).map_err(io::Error::other)?;
            report::write_with_checksum(chunks, format, file)
        };
        output.replace_contents(write_report).map_err(Error::for_file(path))?;
    }
    // The process exits next, and freeing a large run takes a large fraction of a second.
    std::mem::forget(store);
    Ok(Exit::Success)
}

impl Args {
    fn get_format(&self, path: &Path) -> Result<Format> {
        let named = || Format::from_str(path.extension()?.to_str()?, true).ok();
        self.format.or_else(named).ok_or_else(|| {
            Error::invalid_usage(format!(
                "{}: use the extension html, svg, csv, md, json, jsonl or txt, or add --format",
                path.display()
            ))
        })
    }

    /// Refuses to replace anything but an unedited report, which can be made again.
    fn open_output(&self, path: &Path) -> Result<OutputFile> {
        let output = OutputFile::open(path, OnContention::Fail).map_err(Error::for_file(path))?;
        let Some(file) = output.get_contents() else { return Ok(output) };
        let cause = if is_result_file(path) {
            "is a result file: remove it, or choose another name"
        } else if self.overwrite
            || report::has_valid_checksum(file).map_err(Error::for_file(path))?
        {
            return Ok(output);
        } else {
            "already exists and is no unedited memtax report: add --overwrite to replace it"
        };
        Err(Error::invalid_usage(format!("{} {cause}", path.display())))
    }
}

fn is_result_file(path: &Path) -> bool {
    measure::open_text(path).is_ok_and(|text| {
        Record::deserialize(&mut serde_json::Deserializer::from_reader(text.take(1 << 20))).is_ok()
    })
}

/// Reads the files at `paths`, and applies `map_record` to each record. Fails if a file is
/// unreadable or invalid, or if there is no record at all.
pub(super) fn read_records(
    paths: &[PathBuf],
    map_record: fn(Record) -> Record,
    notes: &mut Vec<String>,
) -> Result<Vec<Record>> {
    let mut records = Vec::new();
    read_files(paths, notes, |path| {
        let mut results = Results::read_mapped(path, map_record)?;
        if records.is_empty() {
            records = std::mem::take(&mut results.records);
        }
        records.append(&mut results.records);
        Ok((results, records.len()))
    })?;
    Ok(records)
}

/// Calls `read_file` for each of the `paths`, and adds warnings to `notes`. It returns the file's
/// properties and the record count so far. Fails if there is no record at all.
fn read_files(
    paths: &[PathBuf],
    notes: &mut Vec<String>,
    mut read_file: impl FnMut(&Path) -> Result<(Results, usize)>,
) -> Result<()> {
    let mut previous_count = 0;
    for path in paths {
        let (results, record_count) = read_file(path)?;
        notes.extend(results.format_truncation_warning(path));
        if record_count == previous_count {
            notes.push(format!("{} holds no records", path.display()));
        }
        previous_count = record_count;
    }
    if previous_count == 0 { Err(Error::invalid_usage(notes.join("; "))) } else { Ok(()) }
}
