//! The kernel that copies each line.

use super::{Batch, Kernel};

pub(crate) struct CopyLines {
    pub len: usize,
    pub element_bytes: usize,
}

impl Kernel for CopyLines {
    fn line_lengths(&self) -> (usize, usize) {
        (self.len, self.len)
    }

    fn scratch_bytes(&self) -> usize {
        0
    }

    unsafe fn run(&self, &Batch { line_count, input, output, .. }: &Batch, _: &mut [u8]) {
        if input.base != output.base {
            let line_bytes = self.len * self.element_bytes;
            // SAFETY: the caller guarantees that the lines are valid, and disjoint if their addresses differ.
            (0..line_count).for_each(|i| unsafe {
                let source = input.get_line_ptr(i);
                output.get_line_ptr::<u8>(i).copy_from_nonoverlapping(source, line_bytes)
            });
        }
    }
}
