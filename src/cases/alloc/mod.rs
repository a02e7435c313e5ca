//! Allocate, fill with ones, and drop: every storage, with and without a pool.
//!
//! ```
//! use memtax::DType;
//! use memtax::cases::alloc::{AllocCase, Variant};
//! use memtax::measure::Case;
//!
//! let case = AllocCase::new(Variant::ShmStorageWithPool, &[160, 160], DType::F32)?;
//! assert_eq!(case.describe().id, "Alloc/shm_storage_with_pool/square_f32");
//! # Ok::<(), memtax::Error>(())
//! ```

mod params;
mod summary;
mod workload;

use clap::ValueEnum;
pub use params::{Params, SHAPES, Variant};
pub(crate) use summary::{PRESENTATION, ROUND_POLICY, format_summary};

use super::fields::describe_case;
use crate::measure::{Case, Context, Description, Failure, WorkerReuse, Workload};
use crate::{DType, for_each_dtype, tensor};

/// glibc never moves a larger block to its heap.
const MAX_MMAP_THRESHOLD_BYTES: u64 = 32 << 20;

/// One variant, shape and dtype.
#[derive(Clone, Debug)]
pub struct AllocCase {
    params: Params,
    bytes: u64,
}

impl AllocCase {
    /// Creates the case of `variant` for a tensor of `shape` and `dtype`. Fails if the byte size
    /// overflows.
    pub fn new(variant: Variant, shape: &[usize], dtype: DType) -> crate::Result<Self> {
        let bytes = tensor::shape::compute_byte_len(shape, dtype.size())? as u64;
        Ok(Self { params: Params { variant, shape: shape.to_vec(), dtype }, bytes })
    }

    /// The standard variants at every standard shape and dtype, and the others for `f32` and `f64`
    /// at the two image shapes.
    pub fn build_standard_suite() -> Vec<Self> {
        let all = itertools::iproduct!(SHAPES, DType::ALL, Variant::value_variants());
        all.filter(|((name, _), dtype, variant)| {
            Variant::STANDARD.contains(variant)
                || (name.ends_with("image") && matches!(dtype, DType::F32 | DType::F64))
        })
        .map(|((_, shape), &dtype, &variant)| {
            Self::new(variant, shape, dtype).expect("a standard shape does not overflow")
        })
        .collect()
    }
}

impl Case for AllocCase {
    fn describe(&self) -> Description {
        let mut description = describe_case(params::BENCH, self.params.format_id(), &self.params);
        description.memory_bytes = self.bytes;
        description.bytes = Some(self.bytes);
        // Only `malloc` keeps state between rounds: the others create their own pool or mapping.
        if self.params.variant != Variant::InlineStorageWithoutPool {
            description.worker_reuse = WorkerReuse::AfterFirstRound;
        }
        description.is_steady_after_first_call =
            self.params.variant.maps_new_memory() || self.bytes > MAX_MMAP_THRESHOLD_BYTES;
        description
    }

    fn prepare(&self, _: &Context) -> Result<Box<dyn Workload>, Failure> {
        for_each_dtype! {
            match self.params.dtype {
                #(DType::#Variant => workload::create_workload::<#T>(self.params.variant, self.params.shape.clone()),)*
            }
        }
    }
}
