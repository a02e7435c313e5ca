//! The parameters of an allocation case.

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use crate::cases::get_value_name;
use crate::cases::tensor_params::{TensorParams, format_tensor};

pub(super) const BENCH: &str = "alloc";

/// The standard shapes, with their names in ids.
pub const SHAPES: [(&str, &[usize]); 6] = [
    ("image", &[1, 1200, 1920, 3]),
    ("small_image", &[1, 480, 320, 3]),
    ("square", &[160, 160]),
    ("small", &[5, 320]),
    ("one_d", &[100]),
    ("tiny", &[8]),
];

/// Where a tensor's memory comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ValueEnum)]
#[value(rename_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub enum Variant {
    /// Nothing is allocated: the floor
    FillExistingTensor,
    /// A default `Pool<Inline>`
    InlineStorageWithPool,
    /// The system allocator
    InlineStorageWithoutPool,
    /// A default `Pool<Shared>`
    ShmStorageWithPool,
    /// A new memfd on small pages
    ShmStorageWithoutPool,
    /// A new private mapping on huge pages
    InlineHugePagesWithoutPool,
    /// A new memfd on huge pages
    ShmHugePagesWithoutPool,
    /// A new segment in /dev/shm
    NamedStorageWithoutPool,
}

impl Variant {
    /// The variants that run for every shape and dtype.
    pub const STANDARD: [Self; 5] = [
        Self::FillExistingTensor,
        Self::InlineStorageWithPool,
        Self::InlineStorageWithoutPool,
        Self::ShmStorageWithPool,
        Self::ShmStorageWithoutPool,
    ];

    /// Returns whether each allocation is a new mapping, which no earlier allocation affects.
    pub(super) fn maps_new_memory(self) -> bool {
        matches!(
            self,
            Self::ShmStorageWithoutPool
                | Self::ShmHugePagesWithoutPool
                | Self::NamedStorageWithoutPool
        )
    }
}

/// The parameters of an allocation case, as its record stores them.
pub type Params = TensorParams<Variant>;

impl Params {
    /// Formats the tensor as in ids: `image_f32` for a standard shape, and `480x640_f32` otherwise.
    pub fn format_tensor(&self) -> String {
        match SHAPES.iter().find(|(_, shape)| *shape == self.shape) {
            Some((name, _)) => format!("{name}_{}", self.dtype),
            None => format_tensor(&self.shape, self.dtype),
        }
    }

    pub(super) fn format_id(&self) -> String {
        format!("Alloc/{}/{}", get_value_name(&self.variant), self.format_tensor())
    }
}
