//! Separates the cost of an FFT from the cost of its memory, and provides the means to remove the
//! latter: pooled tensors, huge pages and pinned staging.
//!
//! ```
//! use memtax::{Inline, Pool, Shared, Tensor};
//!
//! let pool = Pool::<Inline>::new();
//! let a = pool.zeros::<f32>(&[1, 1200, 1920, 3])?; // dropping a tensor returns it to the pool
//! let b = pool.full(&[160, 160], 1.0f32)?;
//! let mut c = pool.recycled::<f32>(&[5, 320])?; // the only call that may expose old contents
//! c.as_slice_mut().fill(2.0);
//! let d = Tensor::<f32, Shared>::zeros(&[100])?; // no pool
//! assert_eq!(a.as_slice()[0] + b.view()[[3, 4]] + c.as_slice()[9] + d.view().sum(), 3.0);
//! # Ok::<(), memtax::Error>(())
//! ```

// `for_each_dtype!` expands to paths that start with `::memtax`.
extern crate self as memtax;

#[cfg(feature = "cli")]
pub mod cases;
#[cfg(feature = "cli")]
pub mod cli;
#[cfg(feature = "devices")]
pub mod device;
pub mod fft;
pub mod ipc;
#[cfg(feature = "harness")]
pub mod measure;
mod os;
pub mod pool;
#[cfg(feature = "cli")]
pub mod report;
pub mod storage;
pub mod tensor;
#[cfg(feature = "devices")]
pub mod transfer;

#[cfg(feature = "devices")]
pub use cudarc;
pub use half::{self, bf16, f16};
/// Repeats a block of items or statements once per dtype.
///
/// | Placeholder | Expands to |
/// | --- | --- |
/// | `#T` | the Rust type |
/// | `#name`, `#numpy` | its name as a string: `"c64"`, `"complex64"` |
/// | `#Variant` | its variant of [`DType`] |
/// | `#one` | its value of one |
/// | `[<sum_ #name>]` | the concatenated identifier: `sum_c64` |
/// | `#( … )*` | repeats only this part, for enums, lists and `match` arms |
///
/// A leading `in [ … ] =>` selects dtypes, by name or as `integer`, `float` or `complex`.
///
/// ```
/// let mut sizes = Vec::new();
/// memtax::for_each_dtype! { in [u8, complex] =>
///     sizes.push((#name, memtax::Tensor::<#T>::full(&[10], #one)?.byte_len()));
/// }
/// assert_eq!(sizes, [("u8", 10), ("c64", 80), ("c128", 160)]);
/// # Ok::<(), memtax::Error>(())
/// ```
pub use memtax_macros::for_each_dtype;
pub use num_complex::{Complex32 as c64, Complex64 as c128};
pub use pool::Pool;
#[cfg(feature = "named")]
pub use storage::Named;
pub use storage::{Error, Inline, Pages, Result, Shared};
#[cfg(feature = "devices")]
pub use storage::{OnDevice, Pinned};
pub use tensor::{DType, Element, Tensor};
pub use {ndarray, num_complex};

/// Runs the examples of the README and the manual.
#[cfg(all(doctest, feature = "cli"))]
mod manual {
    #[doc = include_str!("../README.md")]
    struct Readme;
    #[doc = include_str!("../docs/library.md")]
    struct Library;
    #[doc = include_str!("../docs/devices.md")]
    struct Devices;
    #[doc = include_str!("../docs/fft.md")]
    struct Transforms;
}
