//! Shapes that need no allocation up to rank 6.

use crate::storage::{Error, Result};

/// A low rank has its own variant, which needs fewer stores. A variant per rank would need a jump table.
#[derive(Clone)]
pub(crate) enum Shape {
    Short(InlineShape<2>),
    Long(InlineShape<6>),
    Heap(Box<[usize]>),
}

#[derive(Clone)]
pub(crate) struct InlineShape<const MAX_RANK: usize> {
    rank: u8,
    dimensions: [usize; MAX_RANK],
}

impl<const MAX_RANK: usize> InlineShape<MAX_RANK> {
    #[inline(always)]
    fn new(dimensions: &[usize]) -> Self {
        // A fixed-length loop: copying a slice would call `memcpy`.
        Self {
            rank: dimensions.len() as u8,
            dimensions: std::array::from_fn(|axis| dimensions.get(axis).copied().unwrap_or(0)),
        }
    }
}

impl Shape {
    #[inline(always)]
    pub fn new(dimensions: &[usize]) -> Self {
        match dimensions.len() {
            ..=2 => Self::Short(InlineShape::new(dimensions)),
            3..=6 => Self::Long(InlineShape::new(dimensions)),
            _ => Self::Heap(copy_to_heap(dimensions)),
        }
    }

    #[inline]
    pub fn as_slice(&self) -> &[usize] {
        match self {
            Self::Short(shape) => &shape.dimensions[..shape.rank.into()],
            Self::Long(shape) => &shape.dimensions[..shape.rank.into()],
            Self::Heap(dimensions) => dimensions,
        }
    }
}

#[cold]
fn copy_to_heap(dimensions: &[usize]) -> Box<[usize]> {
    dimensions.into()
}

/// Returns the byte size of `dimensions` with `element_size` bytes per element. Fails above
/// `isize::MAX`.
#[inline(always)]
pub(crate) fn compute_byte_len(dimensions: &[usize], element_size: usize) -> Result<usize> {
    match dimensions.iter().try_fold(element_size, |bytes, &dimension| bytes.checked_mul(dimension))
    {
        Some(bytes) if bytes.wrapping_sub(1) < isize::MAX as usize => Ok(bytes),
        _ => check_empty_shape(dimensions, element_size),
    }
}

/// Handles a product that is 0 or overflows. An empty shape overflows if its non-zero dimensions
/// do, since its strides would.
#[cold]
fn check_empty_shape(dimensions: &[usize], element_size: usize) -> Result<usize> {
    match dimensions
        .iter()
        .try_fold(element_size, |bytes, &dimension| bytes.checked_mul(dimension.max(1)))
    {
        Some(bytes) if bytes <= isize::MAX as usize => Ok(0),
        _ => Err(Error::ShapeOverflow { shape: dimensions.to_vec() }),
    }
}
