//! Parses and validates a shape such as `17x2048x2048`.

use std::num::IntErrorKind;

use itertools::Itertools;

use crate::DType;

pub(super) const DIMENSION_SEPARATORS: [char; 3] = ['x', 'X', '×'];

/// Parses `text`, in which a dimension may be a power such as `2^20`, and applies [`check_shape`].
pub(crate) fn parse_shape(text: &str) -> Result<Vec<usize>, String> {
    check_shape(text.split(DIMENSION_SEPARATORS).map(parse_dimension_expression).try_collect()?)
}

/// Returns `shape`. Fails if a dimension is 0, or if the byte size overflows for the largest dtype.
pub(crate) fn check_shape(shape: Vec<usize>) -> Result<Vec<usize>, String> {
    let max_element_bytes = DType::ALL.iter().map(|dtype| dtype.size()).max().unwrap_or(1);
    if let Some(index) = shape.iter().position(|&dimension| dimension == 0) {
        Err(format!("dimension {index} of the shape is zero; the minimum is 1"))
    } else if crate::tensor::shape::compute_byte_len(&shape, max_element_bytes).is_err() {
        Err("the byte size of the shape overflows the address space".into())
    } else {
        Ok(shape)
    }
}

/// Parses an integer or `base^exponent`. Saturates, so that [`check_shape`] reports the overflow.
pub(super) fn parse_dimension_expression(text: &str) -> Result<usize, String> {
    let parse_saturating = |digits: &str| match digits.trim().parse::<usize>() {
        Ok(number) => Ok(number),
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => Ok(usize::MAX),
        Err(_) => {
            let excerpt: String = text.trim().chars().take(40).collect();
            Err(format!(
                "{excerpt:?} is not a positive integer; expected a shape such as 17x2048x2048"
            ))
        }
    };
    match text.split_once('^') {
        Some((base, exponent)) => Ok(parse_saturating(base)?
            .saturating_pow(parse_saturating(exponent)?.try_into().unwrap_or(u32::MAX))),
        None => parse_saturating(text),
    }
}
