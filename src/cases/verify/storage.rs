//! The conformance checks for a [`Storage`] and for a pool over it.
//!
//! ```
//! use memtax::Inline;
//! use memtax::cases::verify::storage::{self, OnHost};
//!
//! storage::unpooled(&Inline::default(), &OnHost)?;
//! storage::pooled(&Inline::default(), &OnHost)?;
//! # Ok::<(), memtax::measure::Failure>(())
//! ```

use super::check_condition;
use crate::measure::Failure;
use crate::storage::{ALIGNMENT, HostStorage, Poolable, Storage};
use crate::{Element, Error, Pool, Tensor, for_each_dtype};

/// Copies the contents of a tensor in storage `S` to the host, for comparison.
pub trait Inspect<S: Storage> {
    /// Returns the bytes of the elements of `tensor`. Fails if they can't be read.
    fn read<T: Element>(&self, tensor: Tensor<T, S>) -> Result<Vec<u8>, Failure>;
}

/// Reads tensors in host memory, and fails if one is not aligned to [`ALIGNMENT`].
pub struct OnHost;

impl<S: HostStorage> Inspect<S> for OnHost {
    fn read<T: Element>(&self, tensor: Tensor<T, S>) -> Result<Vec<u8>, Failure> {
        check_condition(
            tensor.as_slice().as_ptr().addr().is_multiple_of(ALIGNMENT),
            &format!("a tensor is not aligned to {ALIGNMENT} bytes"),
        )?;
        Ok(bytemuck::cast_slice(tensor.as_slice()).to_vec())
    }
}

/// A scalar, an empty shape, sizes around a cache line and a page, and a large block.
const SHAPES: [&[usize]; 7] =
    [&[], &[3, 0], &[1], &[65], &[5, 820], &[1, 2, 1, 2, 1, 2, 1, 3], &[3, 400_001]];

/// Checks `storage` without a pool and with one.
pub(super) fn check_unpooled_and_pooled<S: Poolable + Clone>(
    storage: &S,
    inspector: &impl Inspect<S>,
) -> Result<(), Failure> {
    unpooled(storage, inspector).and_then(|()| pooled(storage, inspector))
}

/// Checks tensors allocated directly from `storage`, reading them through `inspector`.
///
/// Fails if an allocation fails, a tensor has the wrong shape or contents, or an invalid request
/// is accepted.
pub fn unpooled<S: Storage>(storage: &S, inspector: &impl Inspect<S>) -> Result<(), Failure> {
    for_each_dtype! {
        check_tensor(inspector, Tensor::full_in(storage, &[37], #one)?, &[37], #one)?;
    }
    for shape in SHAPES {
        check_tensor(inspector, Tensor::full_in(storage, shape, 0xA1B2u16)?, shape, 0xA1B2)?;
        check_tensor(inspector, Tensor::zeros_in(storage, shape)?, shape, 0u16)?;
    }
    check_invalid_requests(storage, |shape| Tensor::zeros_in(storage, shape))
}

/// Checks pools over clones of `storage`, with and without a limit, reading their tensors through
/// `inspector`.
///
/// Fails as [`unpooled`] does, or if block reuse, `trim` or the limit misbehaves.
pub fn pooled<S: Poolable + Clone>(
    storage: &S,
    inspector: &impl Inspect<S>,
) -> Result<(), Failure> {
    let pool = Pool::new_in(storage.clone());
    check_tensor(inspector, pool.recycled(&[100_000])?, &[100_000], 0u16)?;
    for shape in SHAPES {
        let first = pool.full(shape, 0xA1B2u16)?;
        let second = pool.full(shape, 0xC3D4u16)?;
        check_tensor(inspector, first, shape, 0xA1B2)?;
        check_tensor(inspector, second, shape, 0xC3D4)?;
        let misses = pool.stats().misses;
        check_tensor(inspector, pool.zeros(shape)?, shape, 0u16)?;
        check_condition(pool.stats().misses == misses, "a dropped block was not reused")?;
    }
    check_invalid_requests(storage, |shape| pool.zeros(shape))?;
    pool.trim();
    let stats = pool.stats();
    check_condition(
        (stats.requested, stats.reserved, stats.idle) == (0, 0, 0),
        "requested, reserved or idle bytes are not 0 after trim",
    )?;

    let pool = Pool::builder_in(storage.clone()).limit(8 << 20).build();
    let live_tensor = pool.full(&[5 << 20], 1u8)?;
    let is_rejected = matches!(pool.zeros::<u8>(&[4 << 20]), Err(Error::LimitExceeded { .. }));
    check_condition(
        is_rejected,
        "a 4 MiB request was accepted with 5 MiB of an 8 MiB limit in use",
    )?;
    drop(live_tensor);
    let outliving_tensor = pool.zeros::<u8>(&[8 << 20])?;
    check_condition(pool.stats().peak <= 8 << 20, "the peak exceeds the limit of 8 MiB")?;
    drop(pool);
    check_tensor(inspector, outliving_tensor, &[8 << 20], 0)
}

fn check_invalid_requests<S: Storage>(
    storage: &S,
    allocate_zeros: impl Fn(&[usize]) -> crate::Result<Tensor<u16, S>>,
) -> Result<(), Failure> {
    let overflows = |shape| matches!(allocate_zeros(shape), Err(Error::ShapeOverflow { .. }));
    check_condition(
        overflows(&[1 << 40, 1 << 40]) && overflows(&[0, usize::MAX]),
        "an overflowing shape did not return ShapeOverflow",
    )?;
    let is_too_large = matches!(allocate_zeros(&[storage.capacity()]), Err(Error::TooLarge { .. }));
    check_condition(is_too_large, "a request for twice the capacity did not return TooLarge")
}

fn check_tensor<T: Element, S: Storage>(
    inspector: &impl Inspect<S>,
    tensor: Tensor<T, S>,
    shape: &[usize],
    value: T,
) -> Result<(), Failure> {
    check_condition(
        tensor.shape() == shape,
        &format!("a tensor has shape {:?}; expected {shape:?}", tensor.shape()),
    )?;
    let expected_bytes = bytemuck::bytes_of(&value).repeat(shape.iter().product());
    if inspector.read(tensor)? != expected_bytes {
        return Err(Failure::wrong(format!(
            "a {} tensor of shape {shape:?} is not filled with {value:?}",
            T::DTYPE
        )));
    }
    Ok(())
}
