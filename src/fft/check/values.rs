//! Reads and writes elements of any dtype in unaligned bytes, as `Complex64`.

use bytemuck::pod_read_unaligned as read;
use num_complex::{Complex32, Complex64};

use crate::DType;
use crate::fft::Layout;

/// Reads the element at `offset`, which is in elements.
#[inline(always)]
pub(super) fn read_element(bytes: &[u8], dtype: DType, offset: usize) -> Complex64 {
    let get_bytes = |size: usize| &bytes[offset * size..][..size];
    match dtype {
        DType::F32 => f64::from(read::<f32>(get_bytes(4))).into(),
        DType::F64 => read::<f64>(get_bytes(8)).into(),
        DType::C64 => {
            let value: Complex32 = read(get_bytes(8));
            Complex64::new(value.re.into(), value.im.into())
        }
        _ => read(get_bytes(16)),
    }
}

/// Counts the elements of `layout` that are NaN or infinite.
pub(crate) fn count_non_finite(bytes: &[u8], dtype: DType, layout: &Layout) -> usize {
    let mut count = 0;
    layout.for_each_offset(|offset| {
        count += usize::from(!read_element(bytes, dtype, offset).is_finite())
    });
    count
}

/// Writes the element at `offset` of a complex array.
pub(super) fn write_element(bytes: &mut [u8], dtype: DType, offset: usize, value: Complex64) {
    let element = &mut bytes[offset * dtype.size()..][..dtype.size()];
    match dtype {
        DType::C64 => {
            element.copy_from_slice(bytemuck::bytes_of(&[value.re as f32, value.im as f32]))
        }
        _ => element.copy_from_slice(bytemuck::bytes_of(&value)),
    }
}

/// Converts the row-major `flat_index` to an index per axis of `shape`.
pub(super) fn unravel_index(mut flat_index: usize, shape: &[usize]) -> Vec<usize> {
    let mut index = vec![0; shape.len()];
    for (axis_index, &len) in index.iter_mut().zip(shape).rev() {
        *axis_index = flat_index % len;
        flat_index /= len;
    }
    index
}
