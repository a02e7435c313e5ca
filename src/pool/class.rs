//! Size classes: eight per doubling, in steps of at least 64 bytes and at most 2 MiB.

use std::ops::Range;

use crate::storage::LARGE_BLOCK_BYTES;

/// Enough bins for any `usize`, and a power of two, so that a mask replaces the bounds check.
pub(super) const BIN_COUNT: usize = 512;
pub(super) const ALL_BINS: Range<usize> = 0..BIN_COUNT;
const FIRST_LARGE_BIN: usize = SizeClass::from_bytes(LARGE_BLOCK_BYTES).bin;
/// The bins whose blocks come from the heap for small blocks.
pub(super) const SMALL_BINS: Range<usize> = 0..FIRST_LARGE_BIN;
pub(super) const LARGE_BINS: Range<usize> = FIRST_LARGE_BIN..BIN_COUNT;
const MAX_STEP: usize = 2 << 20;

/// The block size to which a request is rounded up, and the index of its free list.
#[derive(Clone, Copy, Debug)]
pub(super) struct SizeClass {
    /// Above 32 MiB, where steps stop growing, several sizes share a bin.
    pub bin: usize,
    pub size: usize,
}

impl SizeClass {
    /// Returns the class of a request for `bytes`, which must be at most `isize::MAX`.
    pub const fn from_bytes(bytes: usize) -> Self {
        let last_offset = bytes.saturating_sub(1);
        let step = 1 << ((last_offset | 512).ilog2() - 3);
        let step = if step > MAX_STEP { MAX_STEP } else { step };
        Self { bin: Self::compute_bin(bytes), size: (last_offset | (step - 1)) + 1 }
    }

    /// Returns only the bin index for `bytes`, which is all that the fast path needs.
    #[inline(always)]
    pub const fn compute_bin(bytes: usize) -> usize {
        if Self::has_minimum_step(bytes) {
            return (bytes - 1) / 64;
        }
        let last_offset = bytes.saturating_sub(1);
        let step_log2 = (last_offset | 512).ilog2() - 3;
        (step_log2 as usize - 6) * 8 + (last_offset >> step_log2)
    }

    /// Whether this is the class of `bytes`, given that the bins are equal.
    #[inline(always)]
    pub fn matches_request(self, bytes: usize) -> bool {
        // The first test lets the compiler merge this with the branch in `compute_bin`.
        Self::has_minimum_step(bytes) || self.size.wrapping_sub(bytes) < MAX_STEP
    }

    #[inline(always)]
    const fn has_minimum_step(bytes: usize) -> bool {
        matches!(bytes, 1..=1024)
    }

    /// Large and small blocks use separate heaps, so that a small one never splits a large free range.
    pub fn is_large(self) -> bool {
        self.size >= LARGE_BLOCK_BYTES
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn size_classes_bound_internal_fragmentation() {
        let mut random = fastrand::Rng::with_seed(1);
        let random_sizes = (0..100_000).map(|_| random.usize(..) >> random.u32(1..64));
        for bytes in (0..5000).chain([isize::MAX as usize - (4 << 20)]).chain(random_sizes) {
            let class = SizeClass::from_bytes(bytes);
            assert!(
                class.size >= bytes.max(1) && class.size.is_multiple_of(64),
                "{bytes}: {class:?}"
            );
            assert!(class.size - bytes <= (bytes / 8).clamp(64, 2 << 20), "{bytes}: {class:?}");
            let heap_bins = if class.is_large() { LARGE_BINS } else { SMALL_BINS };
            assert!(heap_bins.contains(&class.bin), "{bytes}: {class:?}");
            assert_eq!(SizeClass::from_bytes(class.size).bin, class.bin);
            let next_class = SizeClass::from_bytes(class.size + 1);
            assert!(
                class.matches_request(bytes)
                    && (next_class.bin != class.bin || !next_class.matches_request(bytes))
            );
        }
    }
}
