//! NumPy arrays as operands of the engine.

use std::ffi::c_int;
use std::ops::Range;
use std::ptr::null_mut;

use memtax::fft::Layout;
use memtax::{DType, c64, c128};
use numpy::npyffi::{self, NPY_ARRAY_WRITEABLE, NPY_TYPES, NpyTypes, PY_ARRAY_API};
use numpy::{PyArrayDescrMethods, PyUntypedArray, PyUntypedArrayMethods};
use pyo3::prelude::*;

/// An array that the engine can access where it is. It must not outlive its `ndarray`.
pub struct ArrayOperand {
    pub dtype: DType,
    pub layout: Layout,
    pub is_writable: bool,
    is_row_major: bool,
    /// The addresses from the lowest element to the end of the highest.
    pub span: Range<usize>,
}

impl ArrayOperand {
    /// Returns `None` unless `object` is exactly an `ndarray`, non-empty, aligned, of a dtype that the engine
    /// supports in native byte order, and with strides of whole elements.
    pub fn from_object(object: &Bound<'_, PyAny>) -> Option<Self> {
        let array = object.cast_exact::<PyUntypedArray>().ok()?;
        let descriptor = array.dtype();
        let dtypes = [
            (NPY_TYPES::NPY_FLOAT, DType::F32),
            (NPY_TYPES::NPY_DOUBLE, DType::F64),
            (NPY_TYPES::NPY_CFLOAT, DType::C64),
            (NPY_TYPES::NPY_CDOUBLE, DType::C128),
        ];
        let (_, dtype) =
            dtypes.into_iter().find(|&(number, _)| number as c_int == descriptor.num())?;
        let element_bytes = dtype.size();
        let has_whole_strides =
            array.strides().iter().all(|stride| stride % element_bytes as isize == 0);
        if descriptor.is_native_byteorder() == Some(false)
            || !array.is_aligned()
            || array.is_empty()
            || !has_whole_strides
        {
            return None;
        }
        let strides =
            array.strides().iter().map(|stride| stride / element_bytes as isize).collect();
        let layout = Layout { shape: array.shape().to_vec(), strides, element_bytes };
        // SAFETY: `array` is a live `ndarray`.
        let fields = unsafe { &(*array.as_array_ptr()).fields };
        let start = fields.data.expose_provenance() - layout.get_origin_offset() * element_bytes;
        Some(Self {
            dtype,
            is_writable: fields.flags & NPY_ARRAY_WRITEABLE != 0,
            is_row_major: array.is_c_contiguous(),
            span: start..start.checked_add(layout.span_bytes())?,
            layout,
        })
    }

    /// Returns the strides as a spec has them: `None` if they are row-major.
    pub fn get_spec_strides(&self) -> Option<Vec<isize>> {
        (!self.is_row_major).then(|| self.layout.strides.clone())
    }

    pub fn overlaps_span(&self, other: &Self) -> bool {
        self.span.start < other.span.end && other.span.start < self.span.end
    }

    /// Returns the strides of a dense array of `shape` whose axes are in the same memory order as this array's.
    pub fn compute_ordered_strides(&self, shape: &[usize]) -> Vec<isize> {
        let mut axes: Vec<_> = (0..shape.len()).rev().collect();
        axes.sort_by_key(|&axis| self.layout.strides[axis].unsigned_abs());
        let mut strides = vec![0; shape.len()];
        axes.into_iter().fold(1, |stride, axis| {
            strides[axis] = stride;
            stride * shape[axis] as isize
        });
        strides
    }
}

/// Allocates an uninitialised array of `dtype` with a dense `layout`.
pub fn create_array<'py>(
    py: Python<'py>,
    dtype: DType,
    layout: &Layout,
) -> PyResult<Bound<'py, PyAny>> {
    let descriptor = match dtype {
        DType::F32 => numpy::dtype::<f32>(py),
        DType::F64 => numpy::dtype::<f64>(py),
        DType::C64 => numpy::dtype::<c64>(py),
        _ => numpy::dtype::<c128>(py),
    };
    let mut byte_strides = [0; memtax::fft::MAX_RANK];
    for (byte_stride, stride) in byte_strides.iter_mut().zip(&layout.strides) {
        *byte_stride = stride * layout.element_bytes as isize;
    }
    // SAFETY: NumPy only reads one length and one stride per axis, and takes over the descriptor's reference. The
    // strides are dense, so they stay within the memory that it allocates for the shape.
    unsafe {
        let array = PY_ARRAY_API.PyArray_NewFromDescr(
            py,
            npyffi::get_type_object(py, NpyTypes::PyArray_Type),
            descriptor.into_dtype_ptr(),
            layout.shape.len() as c_int,
            layout.shape.as_ptr().cast_mut().cast(),
            byte_strides.as_mut_ptr(),
            null_mut(),
            0,
            null_mut(),
        );
        Bound::from_owned_ptr_or_err(py, array)
    }
}
