//! The fill routine of all host tensors, using the widest vectors that the processor supports.
#![allow(unsafe_code)]

use std::mem::MaybeUninit;

use fearless_simd::{Level, Simd, dispatch, prelude::*, u8x16, u8x64};

use super::Element;

/// Sixteen bytes of one repeated element.
pub(super) type Pattern = [u8; 16];

/// Up to this size `malloc` also reuses memory, so a fair comparison needs the same stores.
#[cfg(target_arch = "x86_64")]
const NON_TEMPORAL_THRESHOLD: usize = 32 << 20;

/// One cache line.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub(super) struct CacheLine([u8; 64]);

#[inline(always)]
pub(super) fn make_pattern<T: Element>(value: T) -> Pattern {
    let mut pattern = [0; 16];
    pattern
        .chunks_exact_mut(size_of::<T>())
        .for_each(|element| element.copy_from_slice(bytemuck::bytes_of(&value)));
    pattern
}

/// Sets every element of `slice` to `value`, like [`slice::fill`], with the widest vector
/// instructions that this processor has.
///
/// ```
/// let mut samples = vec![0.0f32; 1000];
/// memtax::tensor::fill(&mut samples, 0.5);
/// assert_eq!(samples, [0.5; 1000]);
/// ```
#[inline]
pub fn fill<T: Element>(slice: &mut [T], value: T) {
    // SAFETY: elements and lines are plain bytes, and only initialised lines are written.
    let (head, middle, tail) = unsafe { slice.align_to_mut::<MaybeUninit<CacheLine>>() };
    head.fill(value);
    write_lines(middle, make_pattern(value), true);
    tail.fill(value);
}

/// Fills `lines` with `pattern`. `is_reused` means that the memory was written before: a new page
/// is already cached after the kernel zeroes it, so it gets no non-temporal stores.
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), allow(unused_variables))]
pub(super) fn write_lines(lines: &mut [MaybeUninit<CacheLine>], pattern: Pattern, is_reused: bool) {
    match lines {
        [] => {}
        // Cheaper than the call.
        [line] => _ = line.write(CacheLine(bytemuck::cast([pattern; 4]))),
        #[cfg(target_arch = "x86_64")]
        _ if size_of_val(lines) > NON_TEMPORAL_THRESHOLD
            && is_reused
            && size_of_val(lines) > crate::os::cache::get_cache_sizes().last_level =>
        {
            write_lines_non_temporal(lines, pattern)
        }
        _ => write_lines_simd(lines, u128::from_ne_bytes(pattern)),
    }
}

/// `pattern` is an integer so that it is passed in registers.
fn write_lines_simd(lines: &mut [MaybeUninit<CacheLine>], pattern: u128) {
    #[inline(always)]
    fn store_vectors<S: Simd>(simd: S, lines: &mut [MaybeUninit<CacheLine>], pattern: u128) {
        let vector = u8x64::block_splat(u8x16::from_slice(simd, &pattern.to_ne_bytes()));
        lines.iter_mut().for_each(|line| _ = line.write(CacheLine(vector.into())));
    }
    dispatch!(Level::new(), simd => store_vectors(simd, lines, pattern));
}

/// Bypasses the caches, which avoids reading each line first. Arm cores detect this automatically.
#[cfg(target_arch = "x86_64")]
#[cold]
fn write_lines_non_temporal(lines: &mut [MaybeUninit<CacheLine>], pattern: Pattern) {
    use std::arch::x86_64::{__m128i, _mm_sfence, _mm_stream_si128};
    let destination = lines.as_mut_ptr().cast::<__m128i>();
    let vector = bytemuck::cast(pattern);
    // SAFETY: a line is four aligned vectors, and SSE2 is part of x86-64. The fence comes before any other access.
    unsafe {
        (0..4 * lines.len()).for_each(|index| _mm_stream_si128(destination.add(index), vector));
        _mm_sfence();
    }
}

#[cfg(all(test, target_arch = "x86_64"))]
mod tests {
    use super::*;

    #[test]
    fn non_temporal_fill_stays_in_bounds() {
        let mut lines = [MaybeUninit::new(CacheLine([0; 64])); 5];
        write_lines_non_temporal(&mut lines[1..4], make_pattern(0x0201u16));
        // SAFETY: every line was initialised.
        let bytes = lines.map(|line| unsafe { line.assume_init() }.0).concat();
        assert_eq!(bytes, [vec![0; 64], [1, 2].repeat(96), vec![0; 64]].concat());
    }
}
