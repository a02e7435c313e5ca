//! Arithmetic and shuffles on vectors of real values, or of interleaved complex values.
//!
//! The butterflies call these operations thousands of times. Each therefore enables the target features itself and
//! leaves inlining to the optimiser, which then simplifies it once rather than per call: the build is far shorter.

use std::marker::PhantomData;

use fearless_simd::{f64x2, prelude::*};

use super::Real;

/// The most complex values in a vector.
pub(crate) const MAX_LANE_COUNT: usize = 8;

#[derive(Clone, Copy)]
pub(crate) struct LaneOps<S, T>(S, PhantomData<T>);

/// All operands are vectors: if one is a scalar, the optimiser packs and unpacks the operands at each call.
macro_rules! define_operations {
    ($($(#[$doc:meta])* fn $name:ident($($arg:ident),*) -> $result:ty $body:block)*) => {$(
        $(#[$doc])*
        #[inline]
        pub fn $name(self, $($arg: T::Vector<S>),*) -> $result {
            self.0.vectorize(#[inline(always)] move || $body)
        }
    )*};
}

impl<S: Simd, T: Real> LaneOps<S, T> {
    pub const VECTOR_BYTES: usize = S::u8s::LEN;
    /// The number of complex values in a vector.
    pub const LANE_COUNT: usize = S::u8s::LEN / (2 * size_of::<T>());

    #[inline(always)]
    pub fn new(simd: S) -> Self {
        Self(simd, PhantomData)
    }

    #[inline]
    pub fn splat_scalar(self, value: T) -> T::Vector<S> {
        self.0.vectorize(
            #[inline(always)]
            move || T::Vector::splat(self.0, value),
        )
    }

    /// Repeats the complex value `re + i · im`.
    #[inline]
    pub fn splat_pair(self, re: T, im: T) -> T::Vector<S> {
        self.0.vectorize(
            #[inline(always)]
            move || T::Vector::from_fn(self.0, |i| if i % 2 == 0 { re } else { im }),
        )
    }

    /// Repeats the complex value at `address`.
    ///
    /// # Safety
    /// `address` is valid for a read of two values.
    #[inline]
    pub unsafe fn broadcast_pair(self, address: *const T) -> T::Vector<S> {
        // Loading the value as one element lets the load itself do the broadcast.
        self.0.vectorize(
            #[inline(always)]
            // SAFETY: guaranteed by the caller.
            move || unsafe {
                Bytes::from_bytes(if size_of::<T>() == 4 {
                    S::f64s::splat(self.0, address.cast::<f64>().read_unaligned()).to_bytes()
                } else {
                    S::f64s::block_splat(address.cast::<f64x2<S>>().read_unaligned()).to_bytes()
                })
            },
        )
    }

    define_operations! {
        fn add(x, y) -> T::Vector<S> { x + y }

        fn sub(x, y) -> T::Vector<S> { x - y }

        fn mul(x, y) -> T::Vector<S> { x * y }

        fn add_product(x, factor, y) -> T::Vector<S> { y.mul_add(factor, x) }

        fn sub_product(x, factor, y) -> T::Vector<S> { (-y).mul_add(factor, x) }

        /// Exchanges the real and imaginary part of each complex value.
        fn swap_parts(x) -> T::Vector<S> { shuffle_blocks::<S, T>(x, x, |i, _| i ^ 1) }

        fn mul_complex(x, y) -> T::Vector<S> {
            let re = shuffle_blocks::<S, T>(y, y, |i, _| i & !1);
            let cross = shuffle_blocks::<S, T>(x, x, |i, _| i ^ 1) * shuffle_blocks::<S, T>(y, y, |i, _| i | 1);
            // x86 computes both results and their blend in one instruction.
            shuffle_blocks::<S, T>(x.mul_sub(re, cross), x.mul_add(re, cross), |i, n| i + i % 2 * n)
        }

        /// Reverses the order of the complex values.
        fn reverse_lanes(x) -> T::Vector<S> {
            let size = 2 * size_of::<T>();
            let get_source = |i: usize| ((Self::LANE_COUNT - 1 - i / size) * size + i % size) as u8;
            x.swizzle_dyn(S::u8s::from_fn(x.token(), get_source))
        }

        /// Returns the first complex value of `a`, followed by the others of `b` in reverse order.
        fn mirror_lanes(a, b) -> T::Vector<S> {
            let size = 2 * size_of::<T>();
            let is_first = S::u8s::from_fn(a.token(), |i| (i / size) as u8).simd_eq(0);
            let get_source = |i: usize| ((Self::LANE_COUNT - i / size) % Self::LANE_COUNT * size + i % size) as u8;
            let blend = is_first.select(a.to_bytes(), b.to_bytes());
            Bytes::from_bytes(blend.swizzle_dyn(S::u8s::from_fn(a.token(), get_source)))
        }

        fn clear_first_imaginary(x) -> T::Vector<S> {
            let mask = S::u8s::from_fn(x.token(), |i| if i / size_of::<T>() == 1 { 0 } else { u8::MAX });
            Bytes::from_bytes(x.to_bytes() & mask)
        }

        /// Transposes the 2 × 2 matrix of complex `f32` values in each pair of 16-byte blocks.
        fn transpose_within_blocks(a, b) -> [T::Vector<S>; 2] {
            [
                shuffle_blocks::<S, T>(a, b, |i, n| i / 2 * n + i % 2),
                shuffle_blocks::<S, T>(a, b, |i, n| i / 2 * n + i % 2 + n / 2),
            ]
        }

        /// Returns the 16-byte blocks at even indices of the concatenation of `a` and `b`, and those at odd ones.
        fn deinterleave_blocks(a, b) -> [T::Vector<S>; 2] {
            let even = S::u8s::from_fn(a.token(), |i| (i / 16 * 32 + i % 16) as u8);
            let odd = S::u8s::from_fn(a.token(), |i| (i / 16 * 32 + i % 16 + 16) as u8);
            [a.concat_swizzle_dyn(b, even), a.concat_swizzle_dyn(b, odd)]
        }

        /// Separates two vectors of complex values into real and imaginary parts.
        fn deinterleave_parts(a, b) -> [T::Vector<S>; 2] { a.deinterleave(b).into() }

        fn interleave_parts(re, im) -> [T::Vector<S>; 2] { re.interleave(im).into() }
    }

    /// Transposes the square matrix of complex values in the first [`Self::LANE_COUNT`] of `rows`.
    #[inline(always)]
    pub fn transpose_lanes(
        self,
        mut rows: [T::Vector<S>; MAX_LANE_COUNT],
    ) -> [T::Vector<S>; MAX_LANE_COUNT] {
        let block_count = Self::VECTOR_BYTES / 16;
        let block_len = Self::LANE_COUNT / block_count;
        if block_len == 2 {
            for i in 0..block_count {
                [rows[2 * i], rows[2 * i + 1]] =
                    self.transpose_within_blocks(rows[2 * i], rows[2 * i + 1]);
            }
        }
        for _ in 0..block_count.ilog2() {
            let source = rows;
            for i in 0..Self::LANE_COUNT / 2 {
                let first = 2 * i - i % block_len;
                [rows[i], rows[i + Self::LANE_COUNT / 2]] =
                    self.deinterleave_blocks(source[first], source[first + block_len]);
            }
        }
        rows
    }

    /// # Safety
    /// `address` is valid for a read of two vectors.
    #[inline]
    pub unsafe fn load_pair(self, address: *const u8) -> [T::Vector<S>; 2] {
        self.0.vectorize(
            #[inline(always)]
            move || {
                // SAFETY: guaranteed by the caller.
                let [a, b] = unsafe { address.cast::<[_; 2]>().read_unaligned() };
                [T::Vector::load_array(self.0, a), T::Vector::load_array(self.0, b)]
            },
        )
    }

    /// # Safety
    /// `address` is valid for a read of one vector.
    #[inline]
    pub unsafe fn load_vector(self, address: *const u8) -> T::Vector<S> {
        // SAFETY: guaranteed by the caller. A vector has the layout of an array of its elements.
        unsafe { address.cast::<T::Vector<S>>().read_unaligned() }
    }

    /// # Safety
    /// `address` is valid for a write of one vector.
    #[inline]
    pub unsafe fn store_vector(self, address: *mut u8, value: T::Vector<S>) {
        // SAFETY: guaranteed by the caller.
        unsafe { address.cast::<T::Vector<S>>().write_unaligned(value) }
    }

    /// # Safety
    /// `address` is valid for a write of two vectors.
    #[inline]
    pub unsafe fn store_pair(self, address: *mut u8, pair: [T::Vector<S>; 2]) {
        // SAFETY: guaranteed by the caller. A vector has the layout of an array of its elements.
        unsafe { address.cast::<[T::Vector<S>; 2]>().write_unaligned(pair) }
    }
}

/// In each 16-byte block of `n` elements, sets element `i` to element `source_index(i, n)` of the concatenated
/// blocks of `a` and `b`.
#[inline(always)]
fn shuffle_blocks<S: Simd, T: Real>(
    a: T::Vector<S>,
    b: T::Vector<S>,
    source_index: impl Fn(usize, usize) -> usize,
) -> T::Vector<S> {
    let simd = a.token();
    let size = size_of::<T>();
    let n = 16 / size_of::<T>();
    let byte_indices =
        S::u8s::from_fn(simd, |i| (source_index(i % 16 / size, n) % n * size + i % size) as u8);
    let is_from_a =
        S::u8s::from_fn(simd, |i| (source_index(i % 16 / size, n) / n) as u8).simd_eq(0);
    let a = a.to_bytes().swizzle_dyn_within_blocks(byte_indices);
    let b = b.to_bytes().swizzle_dyn_within_blocks(byte_indices);
    Bytes::from_bytes(is_from_a.select(a, b))
}
