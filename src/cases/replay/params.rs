//! The parameters of a replay case.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::cases::fields::{as_string, from_fields};
use crate::measure::Record;

pub(super) const BENCH: &str = "replay";
/// Precedes the limit in a pool's `variant`, which is the only place where a record stores it.
const LIMIT_SEPARATOR: &str = "_limit_";

/// The allocator that a trace is replayed on. A pool's field is its limit in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Allocator {
    /// `malloc` and `free`.
    System,
    /// `malloc` and `free`, with huge pages requested from 4 MiB, as in NumPy.
    Numpy,
    /// `malloc` and `free` under [`GLIBC_NO_TRIM_TUNABLES`](crate::cases::GLIBC_NO_TRIM_TUNABLES).
    GlibcTuned,
    /// mimalloc, with its defaults.
    Mimalloc,
    /// A `Pool<Inline>`.
    InlinePool(Option<usize>),
    /// A `Pool<Shared>`.
    SharedPool(Option<usize>),
}

impl Allocator {
    /// Returns its name in tables, and a pool's limit.
    pub(super) fn get_label(self) -> (&'static str, Option<usize>) {
        match self {
            Self::System => ("system", None),
            Self::Numpy => ("NumPy", None),
            Self::GlibcTuned => ("tuned glibc", None),
            Self::Mimalloc => ("mimalloc", None),
            Self::InlinePool(limit) => ("inline pool", limit),
            Self::SharedPool(limit) => ("shared pool", limit),
        }
    }
}

impl fmt::Display for Allocator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, limit) = match *self {
            Self::System => ("system", None),
            Self::Numpy => ("numpy", None),
            Self::GlibcTuned => ("glibc_tuned", None),
            Self::Mimalloc => ("mimalloc", None),
            Self::InlinePool(limit) => ("inline_pool", limit),
            Self::SharedPool(limit) => ("shm_pool", limit),
        };
        f.write_str(name)?;
        limit.map_or(Ok(()), |limit| write!(f, "{LIMIT_SEPARATOR}{limit}"))
    }
}

impl FromStr for Allocator {
    type Err = &'static str;

    fn from_str(variant: &str) -> Result<Self, Self::Err> {
        let limit = variant.split_once(LIMIT_SEPARATOR).and_then(|(_, limit)| limit.parse().ok());
        [
            Self::System,
            Self::Numpy,
            Self::GlibcTuned,
            Self::Mimalloc,
            Self::InlinePool(limit),
            Self::SharedPool(limit),
        ]
        .into_iter()
        .find(|allocator| allocator.to_string() == variant)
        .ok_or("unknown allocator")
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct Params {
    /// The trace's name.
    pub trace: String,
    #[serde(rename = "events")]
    pub event_count: u64,
    pub live_peak_bytes: u64,
    #[serde(rename = "variant", with = "as_string")]
    pub allocator: Allocator,
}

impl Params {
    pub fn from_record(record: &Record) -> Option<Self> {
        from_fields(&record.case)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn allocator_round_trips_through_its_variant() {
        for variant in
            ["system", "numpy", "glibc_tuned", "mimalloc", "inline_pool", "shm_pool_limit_77"]
        {
            assert_eq!(variant.parse::<Allocator>().unwrap().to_string(), variant);
        }
        for variant in ["system_limit_1", "inline_pool_limit_", "inline_pool_limit_x", ""] {
            assert!(variant.parse::<Allocator>().is_err(), "{variant}");
        }
    }
}
