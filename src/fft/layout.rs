//! The memory layout of a transform's input or output.

/// A strided array in a buffer that spans from the array's lowest address to its highest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    /// The length of each axis.
    pub shape: Vec<usize>,
    /// The stride of each axis, in elements. It is negative for a reversed axis.
    pub strides: Vec<isize>,
    /// The size of one element in bytes.
    pub element_bytes: usize,
}

impl Layout {
    /// Returns the strides of a row-major array of `shape`.
    pub fn row_major_strides(shape: &[usize]) -> Vec<isize> {
        (1..=shape.len()).map(|next| shape[next..].iter().product::<usize>() as isize).collect()
    }

    /// Returns the strides of a column-major array of `shape`.
    pub fn column_major_strides(shape: &[usize]) -> Vec<isize> {
        (0..shape.len()).map(|axis| shape[..axis].iter().product::<usize>() as isize).collect()
    }

    /// Returns the number of elements.
    pub fn element_count(&self) -> usize {
        self.shape.iter().product()
    }

    /// Returns whether the array is row-major with no gaps.
    pub fn is_contiguous(&self) -> bool {
        self.matches_shape_and_strides(&self.shape, &Self::row_major_strides(&self.shape))
    }

    /// Returns whether `shape` and `strides` describe this array. The stride of a length-1 axis is ignored.
    pub fn matches_shape_and_strides(&self, shape: &[usize], strides: &[isize]) -> bool {
        self.shape == shape
            && self
                .iter_axes()
                .zip(strides)
                .all(|((len, expected), &actual)| len == 1 || expected == actual)
    }

    /// Returns the offset of element `[0, 0, …]` in the buffer, in elements. It is 0 unless an axis is reversed.
    pub fn get_origin_offset(&self) -> usize {
        self.iter_axes()
            .filter(|&(_, stride)| stride < 0)
            .map(|(len, stride)| (len - 1) * stride.unsigned_abs())
            .sum()
    }

    /// Returns the bytes from the lowest element to the end of the highest, or `usize::MAX` on overflow.
    pub fn span_bytes(&self) -> usize {
        self.checked_span_bytes().unwrap_or(usize::MAX)
    }

    pub(crate) fn checked_span_bytes(&self) -> Option<usize> {
        let add_extent = |span: usize, (len, stride): (usize, isize)| {
            span.checked_add((len - 1).checked_mul(stride.unsigned_abs())?)
        };
        self.iter_axes().try_fold(1, add_extent)?.checked_mul(self.element_bytes)
    }

    /// Whether each stride exceeds the extent of all axes with smaller strides, so that no two elements alias.
    pub(crate) fn is_disjoint(&self) -> bool {
        let mut axes: Vec<_> = self
            .iter_axes()
            .filter(|&(len, _)| len > 1)
            .map(|(len, stride)| (stride.unsigned_abs(), len))
            .collect();
        axes.sort_unstable();
        axes.iter()
            .try_fold(0, |extent, &(stride, len)| {
                (stride > extent).then(|| extent + (len - 1) * stride)
            })
            .is_some()
    }

    /// Calls `visit` with each element's offset in the buffer, in elements, in row-major order of the indices.
    pub fn for_each_offset(&self, mut visit: impl FnMut(usize)) {
        fn visit_axes(
            shape: &[usize],
            strides: &[isize],
            base: isize,
            visit: &mut impl FnMut(usize),
        ) {
            match shape {
                [] => visit(base as usize),
                [len] => (0..*len as isize).for_each(|i| visit((base + i * strides[0]) as usize)),
                [len, rest @ ..] => (0..*len as isize)
                    .for_each(|i| visit_axes(rest, &strides[1..], base + i * strides[0], visit)),
            }
        }
        visit_axes(&self.shape, &self.strides, self.get_origin_offset() as isize, &mut visit);
    }

    /// Yields the length and the stride of each axis.
    fn iter_axes(&self) -> impl Iterator<Item = (usize, isize)> + '_ {
        self.shape.iter().copied().zip(self.strides.iter().copied())
    }
}
