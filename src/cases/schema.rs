//! The meaning of the parameters `shape`, `dtype`, `axes` and `strides` in reports.

use serde::Deserialize;
use serde_json::Value;

use super::fields::from_fields;
use crate::DType;
use crate::measure::{Record, units};
use crate::report::{Axis, CsvColumn, Presentation, Schema, SizePlot, SizePoint};

/// The parameters that only set the size of a case.
const SIZE_KEYS: [&str; 5] = ["shape", "bytes", "axes", "strides", "output_strides"];
const SIZE_AXIS: Axis = ("size", |bytes| units::bytes(bytes as u64));

/// Time against tensor size, with all dtypes in one plot.
pub(super) const TIME_PLOT: SizePlot = SizePlot {
    title: "Time against size",
    x_axis: SIZE_AXIS,
    y_axis: ("time", units::time),
    size_keys: &SIZE_KEYS,
    merged_keys: &["dtype"],
    marker_labels: ["", ""],
    get_point: |record| {
        let x = TensorLayout::from_record(record)?.count_bytes()?;
        Some(SizePoint { x, ..SizePoint::default() })
    },
};

const CSV_COLUMNS: [CsvColumn; 5] = [
    ("shape", |record| get_parameter(record, "shape")),
    ("dtype", |record| get_parameter(record, "dtype")),
    ("elements", |record| {
        TensorLayout::from_record(record).map(|layout| layout.count_elements() as u64).into()
    }),
    ("contiguous", |record| {
        let layout = TensorLayout::from_record(record).filter(|layout| !layout.shape.is_empty());
        layout.map(|layout| layout.is_contiguous()).into()
    }),
    ("axes", |record| get_parameter(record, "axes")),
];

/// Creates the report schema for the benchmarks that have these `presentations`.
pub(crate) const fn create_schema(presentations: &'static [&'static Presentation]) -> Schema {
    Schema {
        presentations,
        csv_columns: &CSV_COLUMNS,
        csv_parameter_keys: &["shape", "dtype", "axes"],
        is_default_parameter: |record, key| {
            let has_all_axes =
                |layout: TensorLayout| layout.axes.into_iter().eq(0..layout.shape.len());
            key == "axes" && TensorLayout::from_record(record).is_some_and(has_all_axes)
        },
        get_size_key: |record| {
            let lengths = TensorLayout::from_record(record).map(|layout| layout.get_axis_lengths());
            let lengths = lengths.unwrap_or_default();
            (lengths.len(), compute_product(&lengths) as u64)
        },
    }
}

/// The tensor of any case that has a `shape`. It comes from a file, and so is not validated.
#[derive(Deserialize)]
pub(super) struct TensorLayout {
    pub shape: Vec<usize>,
    /// Not a [`DType`], because external programs have types of their own.
    dtype: Option<String>,
    /// Empty means all axes.
    #[serde(default)]
    axes: Vec<usize>,
    /// In elements. Empty means row-major.
    #[serde(default)]
    strides: Vec<f64>,
}

impl TensorLayout {
    pub fn from_record(record: &Record) -> Option<Self> {
        from_fields(&record.case)
    }

    pub fn count_elements(&self) -> f64 {
        compute_product(&self.shape)
    }

    /// Returns `None` if the dtype is absent or unknown.
    pub fn count_bytes(&self) -> Option<f64> {
        let dtype: DType = self.dtype.as_ref()?.parse().ok()?;
        Some(self.count_elements() * dtype.size() as f64)
    }

    /// Returns the lengths of the axes that the case operates on.
    pub fn get_axis_lengths(&self) -> Vec<usize> {
        if self.axes.is_empty() {
            return self.shape.clone();
        }
        self.axes.iter().filter_map(|&axis| self.shape.get(axis).copied()).collect()
    }

    fn is_contiguous(&self) -> bool {
        self.strides.iter().enumerate().all(|(axis, &stride)| {
            let inner_dimensions = self.shape.get(axis + 1..).unwrap_or_default();
            self.shape.get(axis) == Some(&1) || stride == compute_product(inner_dimensions)
        })
    }
}

/// Multiplies in floating point, which cannot overflow into a panic.
pub(super) fn compute_product(lengths: &[usize]) -> f64 {
    lengths.iter().map(|&len| len as f64).product()
}

fn get_parameter(record: &Record, key: &str) -> Value {
    record.case.get(key).cloned().unwrap_or_default()
}
