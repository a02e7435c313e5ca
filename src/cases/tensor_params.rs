//! The parameters of a benchmark that runs several variants on one tensor.

use itertools::Itertools;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::fields::{as_string, from_fields};
use crate::DType;
use crate::measure::Record;

/// A variant of type `V`, and the tensor that it runs on.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TensorParams<V> {
    /// The method under test.
    pub variant: V,
    /// The tensor's dimensions.
    pub shape: Vec<usize>,
    /// The tensor's element type.
    #[serde(with = "as_string")]
    pub dtype: DType,
}

impl<V: DeserializeOwned> TensorParams<V> {
    /// Reads the parameters of `record`. Returns `None` if one is absent or invalid.
    pub fn from_record(record: &Record) -> Option<Self> {
        from_fields(&record.case)
    }
}

/// Formats a tensor as in ids, such as `480x640_f32`.
pub(super) fn format_tensor(shape: &[usize], dtype: DType) -> String {
    format!("{}_{dtype}", shape.iter().format("x"))
}
