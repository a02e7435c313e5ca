//! FFTW's planner can recurse until the stack overflows if it transforms a writable array along a negative stride.
//! It is given the positive stride instead, and an extra pass reverses the array along that axis.

use std::ptr;

use crate::fft::Layout;

pub(super) struct Reversal {
    /// For each axis: its length, and the strides in bytes before and after the reversal.
    axes: Vec<(usize, [isize; 2])>,
    /// The offsets of element `[0, 0, …]` in bytes, before and after.
    origins: [isize; 2],
    element_bytes: usize,
}

impl Reversal {
    /// Makes the strides of `layout` along `axes` positive. Returns the pass that converts between the old and the
    /// new layout, in either direction, or `None` if they are equal.
    pub fn extract_from_layout(layout: &mut Layout, axes: &[usize]) -> Option<Self> {
        let original = layout.clone();
        axes.iter().for_each(|&axis| layout.strides[axis] = layout.strides[axis].saturating_abs());
        let layouts = [&original, &*layout];
        let element_bytes = layout.element_bytes;
        let describe_axis = |axis: usize| {
            (
                layout.shape[axis],
                layouts.map(|layout| layout.strides[axis] * element_bytes as isize),
            )
        };
        (original.get_origin_offset() != layout.get_origin_offset()).then(|| Self {
            axes: (0..layout.shape.len())
                .filter(|&axis| layout.shape[axis] > 1)
                .map(describe_axis)
                .collect(),
            origins: layouts.map(|layout| (layout.get_origin_offset() * element_bytes) as isize),
            element_bytes,
        })
    }

    /// # Safety
    /// `buffer` must hold the array, whose elements must be disjoint and not accessed concurrently.
    pub unsafe fn reverse_array(&self, buffer: *mut u8) {
        // SAFETY: guaranteed by the caller.
        unsafe { self.swap_elements(&self.axes, self.origins.map(|origin| buffer.offset(origin))) };
    }

    /// Swaps each element that `axes` reach from `first` with the element of the same index from
    /// `second`.
    unsafe fn swap_elements(&self, axes: &[(usize, [isize; 2])], [first, second]: [*mut u8; 2]) {
        // SAFETY: both layouts cover the same elements, which are disjoint.
        unsafe {
            match axes {
                // Each pair is visited twice.
                [] if first < second => ptr::swap_nonoverlapping(first, second, self.element_bytes),
                [] => {}
                [(len, strides), inner @ ..] => (0..*len as isize).for_each(|index| {
                    self.swap_elements(
                        inner,
                        [first.offset(index * strides[0]), second.offset(index * strides[1])],
                    )
                }),
            }
        }
    }
}
