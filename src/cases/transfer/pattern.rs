//! The test pattern of a copy. It is generated block by block, so verification needs constant
//! memory.

use super::buffer::BufferAddress;
use super::convert_device_error;
use crate::device::Queue;
use crate::measure::Failure;

/// Small enough to stay in the cache, and not a power of two, so that it does not align with
/// the chunks of a copy.
const BLOCK_BYTES: usize = 520_008;

#[derive(Clone, Copy)]
pub(super) struct Pattern {
    /// `None` selects all zeros, the only possible contents of untouched memory.
    pub seed: Option<u64>,
    pub bytes: usize,
}

impl Pattern {
    /// Writes the pattern to `destination`, or its bitwise complement if `poison` is set.
    ///
    /// # Safety
    /// `destination` must be valid for `self.bytes` bytes, with no operation in flight.
    pub unsafe fn write_to(
        self,
        destination: BufferAddress,
        poison: bool,
        queue: Option<&dyn Queue>,
    ) -> Result<(), Failure> {
        self.for_each_block(if poison { u64::MAX } else { 0 }, |offset, block| {
            // SAFETY: the caller guarantees that `destination` is idle and covers this block.
            unsafe {
                BufferAddress::Host(block.as_mut_ptr()).copy_blocking(
                    destination.add_offset(offset),
                    block.len(),
                    queue,
                )
            }
            .map_err(convert_device_error)
        })
    }

    /// Compares the bytes at `source` with the pattern. The error names the first differing offset.
    ///
    /// # Safety
    /// As for [`write_to`](Self::write_to), and the buffer must be initialised.
    pub unsafe fn verify_at(
        self,
        source: BufferAddress,
        queue: Option<&dyn Queue>,
    ) -> Result<(), Failure> {
        let mut actual = vec![0; self.bytes.min(BLOCK_BYTES)];
        self.for_each_block(0, |offset, block| {
            let actual = &mut actual[..block.len()];
            actual.iter_mut().zip(&*block).for_each(|(actual, expected)| *actual = !expected);
            // SAFETY: the caller guarantees that `source` is idle, initialised and covers this
            // block.
            unsafe {
                source.add_offset(offset).copy_blocking(
                    BufferAddress::Host(actual.as_mut_ptr()),
                    block.len(),
                    queue,
                )
            }
            .map_err(convert_device_error)?;
            if actual == block {
                return Ok(());
            }
            let mismatch_offset = offset
                + actual
                    .iter()
                    .zip(block)
                    .take_while(|(actual, expected)| actual == expected)
                    .count();
            Err(Failure::wrong(format!(
                "the copy differs from its source at byte {mismatch_offset} of {}",
                self.bytes
            )))
        })
    }

    /// Calls `visit` with the offset and the bytes of each block, XORed with `mask`.
    fn for_each_block(
        self,
        mask: u64,
        mut visit: impl FnMut(usize, &mut [u8]) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let mut random = self.seed.map(fastrand::Rng::with_seed);
        let mut generate_word = || random.as_mut().map_or(0, |random| random.u64(..));
        let word_count = self.bytes.min(BLOCK_BYTES).div_ceil(8);
        let mut words: Vec<u64> = (0..word_count).map(|_| generate_word() ^ mask).collect();
        (0..self.bytes).step_by(BLOCK_BYTES).try_for_each(|offset| {
            // One random key makes each block differ, several times faster than new random words.
            let key = generate_word();
            words.iter_mut().for_each(|word| *word ^= key);
            let block = bytemuck::cast_slice_mut(&mut words);
            visit(offset, &mut block[..BLOCK_BYTES.min(self.bytes - offset)])
        })
    }
}
