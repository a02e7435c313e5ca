//! Shape sources for sweeps: ranges, list files, random samples and padded sizes.

mod list;
mod near;
mod random;
mod shape;
mod sizes;

pub(crate) use list::read_shapes;
pub(crate) use near::find_padded_shapes;
pub(crate) use random::{enumerate_axis_sets, sample_layouts};
pub(crate) use shape::{check_shape, parse_shape};
pub(crate) use sizes::{MAX_PRIME_LIMIT, enumerate_sizes};
