//! Labels for problems and methods, from the parameters that differ between records.

use std::collections::HashMap;

use itertools::Itertools;
use serde_json::Value;

use super::schema::{Presentation, Schema};
use crate::measure::{Cache, METHOD_KEYS, Record, units};

/// The parameters that come first in a label. Others follow in alphabetical order.
const LEADING_KEYS: [&str; 12] = [
    "operation",
    "shape",
    "bytes",
    "kind",
    "dtype",
    "layout",
    "direction",
    "m",
    "n",
    "k",
    "backend",
    "variant",
];
/// The parameters that a label shows without their key.
const VALUE_ONLY_KEYS: [&str; 11] = [
    "operation",
    "kind",
    "dtype",
    "layout",
    "direction",
    "backend",
    "variant",
    "device",
    "kernel",
    "effort",
    "options",
];
/// Follows a thread count that exceeds the machine's cores.
pub(super) const OVERSUBSCRIBED_MARK: char = '†';

/// Builds the labels of one group of records.
pub(crate) struct Labels<'a> {
    shared: Vec<&'a str>,
    problem: Vec<&'a str>,
    method: Vec<&'a str>,
    caches_differ: bool,
    first: &'a Record,
    schema: &'a Schema,
}

impl<'a> Labels<'a> {
    /// `records` must not be empty.
    pub fn new(records: &[&'a Record], schema: &'a Schema) -> Self {
        let first = records[0];
        let mut match_counts: HashMap<&str, usize> = HashMap::new();
        for (key, value) in records.iter().flat_map(|record| &record.case.0) {
            *match_counts.entry(key).or_default() +=
                usize::from(first.case.get(key) == Some(value));
        }
        let keys = sort_keys(match_counts.keys().copied());
        // `shape` labels a row even if all records share it.
        let (shared, varying): (Vec<_>, Vec<_>) =
            keys.partition(|key| match_counts[key] == records.len() && *key != "shape");
        let (method, problem) = varying.into_iter().partition(|key| METHOD_KEYS.contains(key));
        let caches_differ = records.iter().any(|record| record.cache != first.cache);
        Self { shared, problem, method, caches_differ, first, schema }
    }

    /// Returns the name of the benchmark in headings.
    pub(super) fn get_bench_title(&self) -> &'a str {
        match self.schema.get_presentation(&self.first.bench).title {
            "" => &self.first.bench,
            title => title,
        }
    }

    /// The bench, and what all records have in common.
    pub fn format_title(&self) -> String {
        let cache = describe_cache(self.first).filter(|_| !self.caches_differ);
        let shared =
            format_parameters(self.first, &self.shared, self.schema).chain(cache).join(", ");
        if shared.is_empty() {
            self.get_bench_title().to_owned()
        } else {
            format!("{}: {shared}", self.get_bench_title())
        }
    }

    /// Formats the problem parameters that vary. Empty if none does.
    pub fn format_problem(&self, record: &Record) -> String {
        let cache = describe_cache(record).filter(|_| self.caches_differ);
        join_labels(format_parameters(record, &self.problem, self.schema).chain(cache))
    }

    /// Formats the method parameters that vary. Empty if none does.
    pub fn format_method(&self, record: &Record) -> String {
        format_parameters(record, &self.method, self.schema).join(", ")
    }
}

/// Separates single words by spaces, and phrases by commas.
fn join_labels(labels: impl Iterator<Item = String>) -> String {
    let labels = labels.collect_vec();
    labels.join(if labels.iter().any(|label| label.contains(' ')) { ", " } else { " " })
}

pub(super) fn sort_keys<'a>(keys: impl Iterator<Item = &'a str>) -> impl Iterator<Item = &'a str> {
    keys.sorted_by_key(|key| {
        (LEADING_KEYS.iter().position(|known| known == key).unwrap_or(usize::MAX), *key)
    })
}

pub(super) fn describe_cache(record: &Record) -> Option<String> {
    match record.cache {
        Cache::Warm => None,
        Cache::Flush => Some("flushed cache".into()),
        Cache::Rotate => Some("rotating buffers".into()),
    }
}

/// Formats the cache state for a name that must not change between versions.
pub(super) fn format_cache(record: &Record) -> Option<String> {
    (record.cache != Cache::Warm).then(|| format!("cache={:?}", record.cache).to_lowercase())
}

/// Formats the parameters `keys` of `record`, except those that have their default value.
pub(super) fn format_parameters<'a>(
    record: &'a Record,
    keys: &'a [&str],
    schema: &'a Schema,
) -> impl Iterator<Item = String> + 'a {
    let shown = keys.iter().filter(|key| !(schema.is_default_parameter)(record, key));
    shown.filter_map(|key| {
        let presentation = schema.get_presentation(&record.bench);
        describe_parameter(record, key, presentation).filter(|label| !label.is_empty())
    })
}

/// Formats the parameter `key` as `key=value`, for a name that must not change between versions.
pub(super) fn format_parameter(record: &Record, key: &str) -> Option<String> {
    let value = record.case.get(key).filter(|value| !value.is_null())?;
    Some(format!("{key}={}", format_value(value)))
}

/// Formats the parameter `key` for readers. Returns `None` if it is absent, null or false.
fn describe_parameter(record: &Record, key: &str, presentation: &Presentation) -> Option<String> {
    let value = record.case.get(key)?;
    if let Some(label) = (presentation.format_parameter)(key, value) {
        return Some(label);
    }
    Some(match (key, value) {
        (_, Value::Null | Value::Bool(false)) => return None,
        (_, Value::Bool(true)) => key.replace('_', " "),
        ("variant", Value::String(variant)) => {
            let known = presentation.variant_labels.iter().find(|(name, _)| name == variant);
            known.map_or_else(|| variant.replace('_', " "), |(_, label)| (*label).to_owned())
        }
        ("shape", _) => format_cell(key, value),
        ("bytes", Value::Number(bytes)) if bytes.is_u64() => format_exact_bytes(bytes.as_u64()?),
        ("threads", Value::Number(count)) => {
            let mark = if is_oversubscribed(record) {
                OVERSUBSCRIBED_MARK.to_string()
            } else {
                String::new()
            };
            format!("{count} thread{}{mark}", if count.as_u64() == Some(1) { "" } else { "s" })
        }
        _ if VALUE_ONLY_KEYS.contains(&key) => format_value(value),
        // A single letter is a symbol, such as a matrix dimension.
        _ if key.len() == 1 => format!("{key}={}", format_value(value)),
        _ => match key.strip_suffix("_bytes").zip(value.as_u64()) {
            Some((name, bytes)) => {
                format!("{} {}", name.replace('_', " "), format_exact_bytes(bytes))
            }
            None => format!("{} {}", key.replace('_', " "), format_value(value)),
        },
    })
}

/// Does not round, so that distinct sizes have distinct labels.
fn format_exact_bytes(bytes: u64) -> String {
    let units = [
        (1 << 30, "GiB"),
        (1_000_000_000, "GB"),
        (1 << 20, "MiB"),
        (1_000_000, "MB"),
        (1 << 10, "KiB"),
    ];
    let fits = |&(size, _): &(u64, &str)| bytes >= size && bytes.is_multiple_of(size);
    let (size, unit) = units.into_iter().find(fits).unwrap_or((1, "B"));
    format!("{} {unit}", bytes / size)
}

/// The value of `key` as a table shows it: a shape as `480x640`.
pub(crate) fn format_cell(key: &str, value: &Value) -> String {
    match value {
        Value::Array(dimensions) if key == "shape" => dimensions.iter().map(format_value).join("x"),
        _ => format_value(value),
    }
}

fn format_value(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(format_value).join(","),
        Value::Object(fields) => {
            fields.iter().map(|(key, value)| format!("{key}={}", format_value(value))).join(" ")
        }
        other => other.to_string(),
    }
}

/// Whether the case asked for more threads than its machine has cores.
pub(super) fn is_oversubscribed(record: &Record) -> bool {
    let cores =
        record.machine.as_ref().map(|machine| machine.cores as f64).filter(|&cores| cores > 0.0);
    record.case.number("threads").zip(cores).is_some_and(|(threads, cores)| threads > cores)
}

/// Formats `count` and `noun`, such as `1 case` or `2 cases`.
pub(super) fn format_count(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A ratio such as `1.25×`.
pub(crate) fn format_ratio(ratio: f64) -> String {
    if (0.0995..9.995).contains(&ratio) {
        format!("{ratio:.2}×")
    } else {
        format!("{}×", units::format_number(ratio))
    }
}
