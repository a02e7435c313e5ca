//! Records in memory, as the input of tables.

use super::ranking::{Metric, Ranking, rank_records};
use super::schema::Schema;
use crate::measure::Record;

/// The level of detail of a report's tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Detail {
    /// Only the best method of each problem.
    Best,
    /// One column per method.
    Standard,
    /// Each problem's methods in rank order, and its best method.
    Ranked,
    /// As `Standard`, plus every figure of every case.
    Full,
}

/// Records, and the settings to render them with.
#[derive(Clone, Copy)]
pub(crate) struct Report<'a> {
    pub records: &'a [Record],
    pub schema: &'static Schema,
    pub metric: Metric,
    pub detail: Detail,
}

impl<'a> Report<'a> {
    pub fn new(records: &'a [Record], schema: &'static Schema) -> Self {
        Self { records, schema, metric: Metric::Time, detail: Detail::Standard }
    }

    pub(super) fn build_rankings(&self) -> Vec<Ranking<'a>> {
        rank_records(self.records, self.schema, self.metric)
    }
}
