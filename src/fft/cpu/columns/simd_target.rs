//! The compiled loops of one instruction set and precision. Plans hold function pointers, so they are not generic.

use fearless_simd::{Level, prelude::*};

use super::butterfly::{Butterfly, Radix};
use super::dense_loop::DenseArgs;
use super::map_loop::{MapArgs, run_map};
use super::matrix_loop::MatrixProduct;
use super::prime::PrimeButterfly;
use super::stage::{StageArgs, run_stage};
use super::transposing::{
    TransposingStageArgs, TwiddledTransposeArgs, run_register_line, run_transposing_stage,
    run_twiddled_transpose,
};
use crate::fft::cpu::kernel::Batch;
use crate::fft::cpu::simd::Real;
use crate::fft::cpu::simd::lanes::LaneOps;

// Each of these has the parameters and the preconditions of the loop that it instantiates.
pub(super) type StageFn = unsafe fn(&StageArgs, *mut u8, *mut u8, usize, isize);
pub(crate) type TransposingStageFn = unsafe fn(&TransposingStageArgs, *mut u8, *mut u8, isize);
pub(crate) type RegisterLineFn = unsafe fn(&TransposingStageArgs, &Batch);
pub(crate) type MatrixFn = unsafe fn(&MatrixProduct, &Batch);
pub(super) type DenseFn = unsafe fn(&DenseArgs, usize, *mut u8, *mut u8);
pub(super) type MapFn = unsafe fn(&MapArgs);

/// An instruction set that this processor supports, and a precision.
#[derive(Clone, Copy)]
pub(crate) struct SimdTarget {
    pub level: Level,
    pub real_bytes: usize,
    pub vector_bytes: usize,
    /// The largest generated butterfly. A larger one would spill most of its points from the registers.
    pub max_radix: usize,
    /// Takes the radix, and whether the stage has twiddle factors.
    pub(super) select_stage: fn(usize, bool) -> StageFn,
    /// Takes the radix.
    pub select_transposing_stage: fn(usize) -> Option<TransposingStageFn>,
    /// Takes the radix.
    pub select_register_line: fn(usize) -> Option<RegisterLineFn>,
    /// Takes the number of vectors in an output line.
    pub select_matrix: fn(usize) -> Option<MatrixFn>,
    pub twiddled_transpose: unsafe fn(&TwiddledTransposeArgs),
    /// Takes the length, and whether the transform has type III.
    pub(super) select_dense: fn(usize, bool) -> Option<DenseFn>,
    /// Takes the number of values in a block, and whether the input and the output are interleaved.
    pub(super) select_map: fn(usize, bool, bool) -> MapFn,
}

/// An instruction set with compiled loops. Those with few, narrow registers and no fused multiply-add are omitted:
/// their gain does not justify the code size.
trait InstructionSet: Simd {
    const MAX_RADIX: usize;

    /// # Safety
    /// The processor supports this instruction set.
    unsafe fn get_token() -> Self;
}

macro_rules! impl_instruction_set {
    ($($architecture:literal $token:ident $max_radix:literal,)*) => {$(
        #[cfg(target_arch = $architecture)]
        impl InstructionSet for fearless_simd::$token {
            const MAX_RADIX: usize = $max_radix;

            #[inline(always)]
            unsafe fn get_token() -> Self {
                // SAFETY: guaranteed by the caller.
                unsafe { Self::assume_supported() }
            }
        }
    )*};
}

impl_instruction_set! { "x86_64" Avx512 32, "x86_64" Avx2 16, "aarch64" Neon 16, }

/// Defines each function to evaluate its body with the target features of `S` enabled.
macro_rules! define_loops {
    ($simd:ident: $(fn $name:ident[$($generics:tt)*]($($parameters:tt)*) $body:block)*) => {$(
        /// # Safety
        /// The processor supports `S`, and the arguments meet the preconditions of the loop.
        unsafe fn $name<S: InstructionSet, T: Real, $($generics)*>($($parameters)*) {
            // SAFETY: guaranteed by the caller.
            unsafe {
                let $simd = S::get_token();
                $simd.vectorize(#[inline(always)] move || $body)
            }
        }
    )*};
}

define_loops! { simd:
    fn call_stage[B: Butterfly, const HAS_TWIDDLES: bool](
        args: &StageArgs, input: *mut u8, output: *mut u8, row_bytes: usize, prefetch_offset: isize
    ) {
        run_stage::<S, T, B, HAS_TWIDDLES>(simd, args, [input, output], row_bytes, prefetch_offset)
    }
    fn call_transposing_stage[B: Butterfly, const RADIX: usize](
        args: &TransposingStageArgs, input: *mut u8, tile: *mut u8, prefetch_offset: isize
    ) {
        run_transposing_stage::<S, T, B, RADIX>(simd, args, [input, tile], prefetch_offset)
    }
    fn call_register_line[B: Butterfly, const RADIX: usize](args: &TransposingStageArgs, batch: &Batch) {
        run_register_line::<S, T, B, RADIX>(simd, args, batch)
    }
    fn call_twiddled_transpose[](args: &TwiddledTransposeArgs) {
        run_twiddled_transpose::<S, T>(simd, *args)
    }
    fn call_dense[const N: usize, const IS_TYPE3: bool](args: &DenseArgs, line_count: usize, input: *mut u8, output: *mut u8) {
        args.run_loop::<S, T, N, IS_TYPE3>(simd, line_count, [input, output])
    }
    fn call_matrix[const N: usize](product: &MatrixProduct, batch: &Batch) {
        product.multiply_lines::<S, T, N>(simd, batch)
    }
    fn call_map[const N: usize, const IN: bool, const OUT: bool](args: &MapArgs) {
        run_map::<S, T, N, IN, OUT>(simd, *args)
    }
}

fn select_stage<S: InstructionSet, T: Real, const HAS_TWIDDLES: bool>(radix: usize) -> StageFn {
    macro_rules! match_radix {
        ($($radix:literal)*) => {$(
            if const { $radix <= S::MAX_RADIX } && radix == $radix {
                return call_stage::<S, T, Radix<$radix>, HAS_TWIDDLES>;
            }
        )*};
    }
    match_radix!(1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 20 25 32);
    call_stage::<S, T, PrimeButterfly, HAS_TWIDDLES>
}

fn select_transposing_stage<S: InstructionSet, T: Real>(
    radix: usize,
) -> Option<TransposingStageFn> {
    macro_rules! match_radix {
        ($($radix:literal)*) => {$(
            if const { LaneOps::<S, T>::LANE_COUNT <= $radix && $radix <= S::MAX_RADIX } && radix == $radix {
                return Some(call_transposing_stage::<S, T, Radix<$radix>, $radix>);
            }
        )*};
    }
    match_radix!(2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 20 25);
    None
}

fn select_register_line<S: InstructionSet, T: Real>(radix: usize) -> Option<RegisterLineFn> {
    macro_rules! match_radix {
        ($($radix:literal)*) => {$(
            if const { LaneOps::<S, T>::LANE_COUNT <= $radix && $radix <= S::MAX_RADIX / 2 } && radix == $radix {
                return Some(call_register_line::<S, T, Radix<$radix>, $radix>);
            }
        )*};
    }
    match_radix!(2 4 8 12 16);
    None
}

impl SimdTarget {
    /// Returns the targets that `level` supports, the widest first.
    pub fn iter_supported(real_bytes: usize, level: Level) -> impl Iterator<Item = Self> {
        #[cfg(target_arch = "x86_64")]
        let targets =
            [Self::new(level.as_avx512(), real_bytes), Self::new(level.as_avx2(), real_bytes)];
        #[cfg(target_arch = "aarch64")]
        let targets = [Self::new(level.as_neon(), real_bytes)];
        #[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
        let targets: [Option<Self>; 0] = [];
        targets.into_iter().flatten()
    }

    /// `token` proves that the processor supports `S`.
    fn new<S: InstructionSet>(token: Option<S>, real_bytes: usize) -> Option<Self> {
        token.map(if real_bytes == 4 {
            Self::collect_loops::<S, f32>
        } else {
            Self::collect_loops::<S, f64>
        })
    }

    fn collect_loops<S: InstructionSet, T: Real>(token: S) -> Self {
        Self {
            level: token.level(),
            real_bytes: size_of::<T>(),
            vector_bytes: S::u8s::LEN,
            max_radix: S::MAX_RADIX,
            select_stage: |radix, has_twiddles| match has_twiddles {
                true => select_stage::<S, T, true>(radix),
                false => select_stage::<S, T, false>(radix),
            },
            select_transposing_stage: select_transposing_stage::<S, T>,
            select_register_line: select_register_line::<S, T>,
            select_matrix: |vector_count| match vector_count {
                1 => Some(call_matrix::<S, T, 1>),
                2 => Some(call_matrix::<S, T, 2>),
                3 => Some(call_matrix::<S, T, 3>),
                4 => Some(call_matrix::<S, T, 4>),
                5 => Some(call_matrix::<S, T, 5>),
                _ => None,
            },
            twiddled_transpose: call_twiddled_transpose::<S, T>,
            select_dense: |len, is_type3| match (len, is_type3) {
                (4, false) => Some(call_dense::<S, T, 4, false>),
                (4, true) => Some(call_dense::<S, T, 4, true>),
                (8, false) => Some(call_dense::<S, T, 8, false>),
                (8, true) => Some(call_dense::<S, T, 8, true>),
                _ => None,
            },
            select_map: |len, input, output| match (len, input, output) {
                (2, false, _) => call_map::<S, T, 2, false, true>,
                (2, _, false) => call_map::<S, T, 2, true, false>,
                (2, ..) => call_map::<S, T, 2, true, true>,
                (_, false, _) => call_map::<S, T, 4, false, true>,
                (_, _, false) => call_map::<S, T, 4, true, false>,
                _ => call_map::<S, T, 4, true, true>,
            },
        }
    }

    /// The size of a complex value.
    pub fn point_bytes(self) -> usize {
        2 * self.real_bytes
    }

    /// The number of complex values in a vector.
    pub fn lane_count(self) -> usize {
        self.vector_bytes / self.point_bytes()
    }

    /// The number of lines in a group of a sparse map: one per real value of a vector.
    pub fn group_line_count(self) -> usize {
        self.vector_bytes / self.real_bytes
    }
}
