//! The operands of a transform, and their validation against a plan.

use ndarray::{Array as OwnedArray, ArrayView, ArrayViewMut, Dimension};

use super::{Error, Layout, Side, Spec};
use crate::storage::HostStorage;
use crate::{DType, Element, Tensor};

/// An array that a transform can read: a borrowed [`Tensor`], an `ndarray` array or view, or a slice, `Vec` or
/// array of elements or of bytes.
///
/// A slice is the buffer that the spec's layout describes, from its lowest address. If that layout is row-major,
/// a slice of elements must have exactly its length.
pub trait Operand: sealed::Sealed {}

/// An [`Operand`] that a transform can also write.
pub trait OperandMut: Operand {}

pub(super) mod sealed {
    pub trait Sealed {
        fn as_raw(&mut self) -> RawOperand<'_>;
    }

    pub struct RawOperand<'a> {
        /// The address of element `[0, 0, …]`, or of the first element of a slice.
        pub address: *mut u8,
        pub is_writable: bool,
        pub format: OperandFormat<'a>,
    }

    #[derive(Clone, Copy)]
    pub enum OperandFormat<'a> {
        /// The dtype and the length of a slice.
        Slice(crate::DType, usize),
        /// The dtype, the shape and the strides. `None` is row-major.
        Array(crate::DType, &'a [usize], Option<&'a [isize]>),
    }
}

use sealed::OperandFormat::{Array, Slice};
use sealed::{OperandFormat, RawOperand, Sealed};

/// Implements [`Operand`] for `$shared` and [`OperandMut`] for `$exclusive`.
macro_rules! impl_operands {
    ($generics:tt $shared:ty, $exclusive:ty, |$this:ident| $pointer:expr, $mut_pointer:expr, $format:expr) => {
        impl_operands!(@one $generics $shared, false, |$this| $pointer, $format);
        impl_operands!(@one $generics $exclusive, true, |$this| $mut_pointer, $format);
        impl_operands!(@mut $generics $exclusive);
    };
    (@mut [$($generics:tt)*] $type:ty) => {
        impl<$($generics)*> OperandMut for $type {}
    };
    (@one [$($generics:tt)*] $type:ty, $is_writable:literal, |$this:ident| $address:expr, $format:expr) => {
        impl<$($generics)*> Operand for $type {}

        impl<$($generics)*> Sealed for $type {
            #[inline(always)]
            fn as_raw(&mut self) -> RawOperand<'_> {
                let $this = self;
                RawOperand { address: $address as *mut u8, is_writable: $is_writable, format: $format }
            }
        }
    };
}

impl_operands!([T: Element] &[T], &mut [T],
    |slice| slice.as_ptr(), slice.as_mut_ptr(), Slice(T::DTYPE, slice.len()));
impl_operands!([T: Element] &Vec<T>, &mut Vec<T>,
    |vector| vector.as_ptr(), vector.as_mut_ptr(), Slice(T::DTYPE, vector.len()));
impl_operands!([T: Element, const N: usize] &[T; N], &mut [T; N],
    |array| array.as_ptr(), array.as_mut_ptr(), Slice(T::DTYPE, N));
impl_operands!([T: Element, S: HostStorage] &Tensor<T, S>, &mut Tensor<T, S>,
    |tensor| tensor.as_slice().as_ptr(), tensor.as_slice_mut().as_mut_ptr(),
    Array(T::DTYPE, tensor.shape(), None));
impl_operands!([T: Element, D: Dimension] ArrayView<'_, T, D>, ArrayViewMut<'_, T, D>,
    |view| view.as_ptr(), view.as_mut_ptr(), Array(T::DTYPE, view.shape(), Some(view.strides())));
impl_operands!([T: Element, D: Dimension] &OwnedArray<T, D>, &mut OwnedArray<T, D>,
    |array| array.as_ptr(), array.as_mut_ptr(), Array(T::DTYPE, array.shape(), Some(array.strides())));

/// A plan's requirements for one operand, precomputed so that validation allocates nothing.
#[derive(Clone)]
pub(super) struct OperandValidator {
    name: &'static str,
    dtype: DType,
    layout: Layout,
    is_contiguous: bool,
    origin_bytes: usize,
    buffer_bytes: usize,
    /// The number of elements from the lowest address of `layout` to its highest.
    slice_len: usize,
    alignment: usize,
}

impl OperandValidator {
    pub fn new(spec: &Spec, side: Side, alignment: usize) -> Self {
        let (name, dtype, mut layout, buffer_bytes) = match side {
            Side::Input => ("input", spec.input_dtype(), spec.input(), spec.input_bytes()),
            Side::Output => ("output", spec.output_dtype(), spec.output(), spec.output_bytes()),
        };
        // In place, the operand must also own the padding of real data.
        let is_padded = spec.in_place && layout.element_bytes == spec.precision.bytes();
        if let Some(axis) = spec.halved_axis().filter(|_| is_padded) {
            layout.shape[axis] = 2 * (layout.shape[axis] / 2 + 1);
        }
        Self {
            name,
            dtype,
            is_contiguous: layout.is_contiguous(),
            origin_bytes: layout.get_origin_offset() * layout.element_bytes,
            slice_len: layout.span_bytes() / layout.element_bytes,
            layout,
            buffer_bytes,
            alignment: alignment.max(spec.precision.bytes()),
        }
    }

    /// Whether `operand` has the expected dtype.
    #[inline(always)]
    pub fn matches_dtype(&self, operand: &RawOperand<'_>) -> bool {
        let (Slice(dtype, _) | Array(dtype, ..)) = operand.format;
        dtype == self.dtype
    }

    /// Returns the lowest address of `operand`, or [`Error::Invalid`] if it does not meet the requirements.
    // Inlined, so that the operand's type selects the arm at compile time.
    #[inline(always)]
    pub fn validate_operand(&self, operand: &RawOperand<'_>) -> Result<*mut u8, Error> {
        let (is_valid, origin_bytes) = match operand.format {
            Slice(DType::U8, len) => (len >= self.buffer_bytes, 0),
            Slice(dtype, len) => {
                let fits = len == self.slice_len || len > self.slice_len && !self.is_contiguous;
                (dtype == self.dtype && fits, 0)
            }
            Array(dtype, shape, None) => {
                let expected_shape = &self.layout.shape;
                let matches_shape = expected_shape.len() == shape.len()
                    && expected_shape
                        .iter()
                        .zip(shape)
                        .all(|(expected, actual)| expected == actual);
                (dtype == self.dtype && self.is_contiguous && matches_shape, 0)
            }
            Array(dtype, shape, Some(strides)) => (
                dtype == self.dtype && self.layout.matches_shape_and_strides(shape, strides),
                self.origin_bytes,
            ),
        };
        if !is_valid {
            return Err(self.describe_mismatch(operand.format));
        }
        let lowest_address = operand.address.wrapping_sub(origin_bytes);
        if lowest_address.addr() & (self.alignment - 1) != 0 {
            return Err(self.describe_misalignment());
        }
        Ok(lowest_address)
    }

    #[cold]
    fn describe_misalignment(&self) -> Error {
        let Self { name, alignment, .. } = self;
        Error::Invalid(format!("the {name} of this plan must be aligned to {alignment} bytes"))
    }

    #[cold]
    fn describe_mismatch(&self, format: OperandFormat<'_>) -> Error {
        let Self { name, dtype, buffer_bytes, slice_len, .. } = self;
        let Layout { shape, strides, .. } = &self.layout;
        Error::Invalid(match format {
            Slice(DType::U8, len) => {
                format!("the plan's {name} needs {buffer_bytes} bytes, not {len}")
            }
            Slice(actual_dtype, len) => format!(
                "the plan's {name} of shape {shape:?} needs {slice_len} elements of {dtype}, \
                 not {len} of {actual_dtype}"
            ),
            Array(actual_dtype, actual_shape, actual_strides) => format!(
                "the plan's {name} is {dtype} of shape {shape:?} and strides {strides:?}, \
                 not {actual_dtype} of shape {actual_shape:?} and strides {:?}",
                actual_strides
                    .map_or_else(|| Layout::row_major_strides(actual_shape), <[isize]>::to_vec)
            ),
        })
    }
}
