//! A tensor goes from a producer process, which writes it, to a consumer process, which reads it.
//!
//! A program that runs these cases must call [`run_consumer_if_requested`] first, because the
//! consumer is a second instance of that program.

mod consumer;
mod params;
mod producer;
mod summary;

pub use self::consumer::run_consumer_if_requested;
use self::params::Params;
pub use self::params::Variant;
pub(crate) use self::summary::{PRESENTATION, ROUND_POLICY, format_summary};
use super::fields::describe_case;
use crate::measure::{Case, Context, Description, Failure, Workload};
use crate::{DType, tensor};

/// One variant, shape and dtype. Its time runs from the producer's allocation to the consumer's
/// drop, and its phase `handoff` from the send to the return of the receive.
#[derive(Clone, Debug)]
pub struct IpcCase {
    variant: Variant,
    shape: Vec<usize>,
    dtype: DType,
    bytes: usize,
}

impl IpcCase {
    /// Creates the case of `variant` for a non-empty tensor of `shape` and `dtype`. Fails if the
    /// byte size overflows.
    pub fn new(variant: Variant, shape: &[usize], dtype: DType) -> crate::Result<Self> {
        Ok(Self {
            variant,
            shape: shape.to_vec(),
            dtype,
            bytes: tensor::shape::compute_byte_len(shape, dtype.size())?,
        })
    }
}

impl Case for IpcCase {
    fn describe(&self) -> Description {
        let params = Params { variant: self.variant, shape: self.shape.clone(), dtype: self.dtype };
        let mut description = describe_case(params::BENCH, params::format_id(&params), &params);
        description.memory_bytes = (self.bytes as u64).saturating_mul(2);
        description.bytes = Some(self.bytes as u64);
        // Each round starts a consumer, and both processes fault the buffers in.
        description.planning_seconds = Some(0.005 + self.bytes as f64 / 6e8);
        description
    }

    fn prepare(&self, context: &Context) -> Result<Box<dyn Workload>, Failure> {
        Ok(Box::new(producer::Producer::spawn_consumer(self, context.seed)?))
    }
}
