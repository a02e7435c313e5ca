//! Aligned buffers for scratch memory and for the arrays that a plan owns.

use std::ops::{Deref, DerefMut};

use super::Error;
use crate::{Inline, Pages, Tensor};

/// 64-byte aligned, and on huge pages if large, like a pool's tensors. An allocation failure returns an error.
pub(crate) struct AlignedBuffer(Tensor<u8>);

impl AlignedBuffer {
    pub fn zeros(bytes: usize) -> Result<Self, Error> {
        let tensor = Tensor::zeros_in(&Inline::with_pages(Pages::Huge), &[bytes]);
        tensor.map(Self).map_err(|error| Error::Failed(error.to_string()))
    }
}

impl Deref for AlignedBuffer {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        self.0.as_slice()
    }
}

impl DerefMut for AlignedBuffer {
    #[inline]
    fn deref_mut(&mut self) -> &mut [u8] {
        self.0.as_slice_mut()
    }
}
