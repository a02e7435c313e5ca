//! The order of the records in a report.

use std::slice;

use serde_json::Value;

use super::schema::Schema;
use crate::measure::{METHOD_KEYS, Record};

/// Byte strings that order records by benchmark, kind of problem, size and method.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct SortKey {
    /// The start of `problem`, which decides most comparisons without a cache miss.
    prefix: [u8; 48],
    /// Equal for all records of one problem.
    pub problem: Box<[u8]>,
    pub method: Box<[u8]>,
}

impl SortKey {
    pub fn new(record: &Record, schema: &Schema) -> Self {
        let (method_fields, problem_fields): (Vec<_>, Vec<_>) =
            record.case.0.iter().partition(|(key, _)| METHOD_KEYS.contains(&key.as_str()));
        let mut problem = Vec::with_capacity(256);
        problem.push(u8::from(!schema.get_presentation(&record.bench).sorts_first));
        problem.extend(record.bench.bytes().chain([0]));
        let (rank, size) = (schema.get_size_key)(record);
        append_fields(&mut problem, &problem_fields, &[rank as u64, size]);
        let mut method = Vec::with_capacity(64);
        append_fields(&mut method, &method_fields, &[]);
        let prefix = std::array::from_fn(|index| problem.get(index).copied().unwrap_or(0));
        Self { prefix, problem: problem.as_slice().into(), method: method.as_slice().into() }
    }
}

/// Appends the strings of `fields` to `key`, then `sizes`, then the integers of `fields`.
fn append_fields(key: &mut Vec<u8>, fields: &[(&String, &Value)], sizes: &[u64]) {
    let values = fields
        .iter()
        .flat_map(|&(_, value)| value.as_array().map_or(slice::from_ref(value), Vec::as_slice));
    for text in values.clone().filter_map(Value::as_str) {
        key.extend(text.bytes().chain([b' ']));
    }
    key.push(0);
    // Flipping the sign bit gives signed integers the order of their bytes.
    let integers = values.filter_map(Value::as_i64).map(|integer| (integer ^ i64::MIN) as u64);
    for integer in sizes.iter().copied().chain(integers) {
        key.extend(integer.to_be_bytes());
    }
}
