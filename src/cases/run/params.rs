//! The settings of a run, and the parameters and figures of its records.

use std::ffi::OsString;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::cases::fields::from_fields;
use crate::measure::Record;

pub(super) const BENCH: &str = "run";

/// The user's command, and how to measure it.
pub(crate) struct Job {
    /// The program and its arguments. Never empty.
    pub command: Vec<OsString>,
    /// The names and values of `--env`.
    pub user_variables: Vec<(String, String)>,
    /// A shell command that precedes each run.
    pub prepare_command: Option<String>,
    pub warmup_count: u64,
    /// The time limit of one run, and the flag that raises it.
    pub timeout: (Duration, &'static str),
    pub max_memory_ratio: f64,
    pub checks_output: bool,
    /// If set, `--rounds` or `--budget` determines the round count, and no variant is dropped.
    pub is_exhaustive: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Params {
    /// The unmodified command, quoted for a shell.
    pub command: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub prepare: Option<String>,
    pub variant: String,
}

/// The figures of a record that verdicts read. The record may come from a file.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Figures {
    pub user_ns: f64,
    pub system_ns: f64,
    pub peak_memory_bytes: u64,
    pub recommended: bool,
    pub max_memory_ratio: Option<f64>,
    pub shell_line: String,
    /// The variants that the combination consists of.
    pub parts: Vec<String>,
    /// On the baseline, if its standard output was the same in every run.
    pub output_hash: Option<String>,
}

impl Figures {
    pub fn from_record(record: &Record) -> Self {
        from_fields(&record.figures).unwrap_or_default()
    }
}

pub(super) fn get_variant_name(record: &Record) -> &str {
    record.case.text("variant").unwrap_or_default()
}
