//! The parameters of a transfer case.

use serde::{Deserialize, Serialize};

use super::route::{Direction, Route};
use crate::DType;
use crate::cases::fields::{describe_case, from_fields};
use crate::cases::get_value_name;
use crate::cases::tensor_params::{TensorParams, format_tensor};
use crate::measure::{Description, Record};

pub(super) const BENCH: &str = "transfer";

/// The parameters of a transfer case, as read from its record.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Params {
    /// The direction, memory and allocation.
    pub route: Route,
    /// The device's id, or `cpu` for a host copy.
    pub device: String,
    /// The tensor's element type.
    pub dtype: DType,
    /// The tensor's dimensions.
    pub shape: Vec<usize>,
}

/// [`Params`] under the keys of a record.
#[derive(Serialize, Deserialize)]
struct ParamFields {
    direction: Direction,
    device: String,
    #[serde(flatten)]
    tensor: TensorParams<String>,
}

impl Params {
    /// Reads the parameters of `record`. Returns `None` if one is absent or invalid.
    pub fn from_record(record: &Record) -> Option<Self> {
        let ParamFields { direction, device, tensor } = from_fields(&record.case)?;
        let route = Route::find_by_variant(direction, &tensor.variant)?;
        Some(Self { route, device, dtype: tensor.dtype, shape: tensor.shape })
    }

    /// Formats the tensor as in ids, such as `480x640_f32`.
    pub fn format_tensor(&self) -> String {
        format_tensor(&self.shape, self.dtype)
    }

    /// Formats the direction as in ids, such as `upload`.
    pub fn format_direction(&self) -> String {
        get_value_name(&self.route.direction)
    }

    pub(super) fn into_description(self) -> Description {
        let group = match self.route.direction {
            Direction::Host => "HostCopy",
            Direction::Allocate => "DeviceAlloc",
            _ => "Transfer",
        };
        let variant = self.route.format_variant();
        let id = format!(
            "{group}/{}_{variant}/{}_{}",
            self.format_direction(),
            self.device,
            self.format_tensor()
        );
        let tensor = TensorParams { variant, shape: self.shape, dtype: self.dtype };
        let fields = ParamFields { direction: self.route.direction, device: self.device, tensor };
        describe_case(BENCH, id, &fields)
    }
}

#[cfg(test)]
impl Params {
    /// Returns the parameters of a tensor of `len` bytes on `cuda:0`.
    pub(super) fn for_test(direction: Direction, variant: &str, len: usize) -> Self {
        let route = Route::find_by_variant(direction, variant).unwrap();
        Self { route, device: "cuda:0".into(), dtype: DType::U8, shape: vec![len] }
    }
}
