//! The parameters of an IPC case.

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use crate::cases::get_value_name;
use crate::cases::tensor_params::{TensorParams, format_tensor};

pub(super) const BENCH: &str = "ipc";

/// The transport of the tensor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ValueEnum)]
#[value(rename_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub enum Variant {
    /// Its bytes go through a Unix socket, between buffers that are reused
    SocketCopy,
    /// A new small-page memfd goes by descriptor
    ShmStorageWithoutPool,
    /// A block of the channel's pool goes by offset
    ShmStorageWithPool,
}

pub(super) type Params = TensorParams<Variant>;

pub(super) fn format_id(Params { variant, shape, dtype }: &Params) -> String {
    format!("{BENCH}/{}/{}", get_value_name(variant), format_tensor(shape, *dtype))
}
