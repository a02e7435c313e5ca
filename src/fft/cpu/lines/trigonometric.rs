//! The kernel for cosine and sine transforms. rustdct's results are half of FFTW's; the sweep plan scales them.

use std::sync::Arc;

use fearless_simd::Level;
use rustdct::algorithm::type2and3_butterflies::*;
use rustdct::algorithm::{
    Dct1ConvertToFft, Dst1ConvertToFft, Type2And3ConvertToFft, Type4ConvertToFftOdd,
    Type4ConvertToType3Even,
};
use rustdct::{Dct1, Dst1, RequiredScratch, TransformType2And3, TransformType4};
use rustfft::FftDirection;

use super::adapter::plan_rustfft_adapter;
use crate::fft::cpu::kernel::{Batch, Kernel, LineSpec, get_padded_bytes, split_scratch};
use crate::fft::cpu::simd::Real;
use crate::fft::{Kind, Side};

/// Transforms a line in place, given the line and a scratch buffer.
type ProcessFn<T> = Box<dyn Fn(&mut [T], &mut [T]) + Send + Sync>;

/// Applies a rustdct transform to each line.
pub(crate) struct Trigonometric<T> {
    process_line: ProcessFn<T>,
    line_spec: LineSpec,
    scratch_len: usize,
}

impl<T: Real> Trigonometric<T> {
    pub fn new(line_spec: LineSpec, level: Level) -> Self {
        let LineSpec { kind, len, .. } = line_spec;
        let plan_fft = |len| {
            plan_rustfft_adapter::<T>(LineSpec::new_complex(len, FftDirection::Forward), level)
        };
        let plan_type2 = |len| -> Arc<dyn TransformType2And3<T>> {
            match len {
                4 => Arc::new(Type2And3Butterfly4::new()),
                8 => Arc::new(Type2And3Butterfly8::new()),
                16 => Arc::new(Type2And3Butterfly16::new()),
                _ => Arc::new(Type2And3ConvertToFft::new(plan_fft(len))),
            }
        };
        let plan_type4 = || -> Arc<dyn TransformType4<T>> {
            match len % 2 {
                0 => Arc::new(Type4ConvertToType3Even::new(plan_type2(len / 2))),
                _ => Arc::new(Type4ConvertToFftOdd::new(plan_fft(len))),
            }
        };
        macro_rules! wrap_plan {
            ($plan:expr, $method:ident) => {{
                let plan = $plan;
                Self {
                    line_spec,
                    scratch_len: plan.get_scratch_len(),
                    process_line: Box::new(move |line, scratch| plan.$method(line, scratch)),
                }
            }};
        }
        match kind {
            Kind::Dct1 => wrap_plan!(
                Dct1ConvertToFft::new(plan_fft(kind.logical_len(len))),
                process_dct1_with_scratch
            ),
            Kind::Dct2 => wrap_plan!(plan_type2(len), process_dct2_with_scratch),
            Kind::Dct3 => wrap_plan!(plan_type2(len), process_dct3_with_scratch),
            Kind::Dct4 => wrap_plan!(plan_type4(), process_dct4_with_scratch),
            Kind::Dst2 => wrap_plan!(plan_type2(len), process_dst2_with_scratch),
            Kind::Dst3 => wrap_plan!(plan_type2(len), process_dst3_with_scratch),
            Kind::Dst4 => wrap_plan!(plan_type4(), process_dst4_with_scratch),
            _ => {
                let plan = Dst1ConvertToFft::new(plan_fft(kind.logical_len(len)));
                let scratch_len = plan.get_scratch_len();
                let process_line = move |line: &mut [T], scratch: &mut [T]| {
                    // rustdct 0.7 reads the two zeros of the odd extension from `scratch` without clearing them.
                    for offset in [0, 2 * (len + 1)] {
                        scratch.iter_mut().skip(offset).take(2).for_each(|part| *part = T::zero());
                    }
                    plan.process_dst1_with_scratch(line, scratch);
                };
                Self { line_spec, scratch_len, process_line: Box::new(process_line) }
            }
        }
    }

    fn apply_end_weights(&self, side: Side, line: &mut [T]) {
        for index in [0, line.len() - 1].into_iter().take(line.len()) {
            line[index] *= T::cast_f64(self.line_spec.get_end_weight(side, index));
        }
    }
}

impl<T: Real> Kernel for Trigonometric<T> {
    fn line_lengths(&self) -> (usize, usize) {
        (self.line_spec.len, self.line_spec.len)
    }

    fn scratch_bytes(&self) -> usize {
        get_padded_bytes::<T>(self.scratch_len)
    }

    fn get_line_spec(&self) -> Option<LineSpec> {
        Some(self.line_spec)
    }

    unsafe fn run(&self, &Batch { line_count, input, output, .. }: &Batch, scratch: &mut [u8]) {
        let scratch = split_scratch(scratch, self.scratch_len).0;
        for i in 0..line_count {
            // SAFETY: the caller guarantees that the lines are valid. `input` is borrowed only if it does not
            // alias `output`.
            unsafe {
                if input.base != output.base {
                    output
                        .get_line_mut::<T>(i, self.line_spec.len)
                        .copy_from_slice(input.get_line(i, self.line_spec.len));
                }
                let line = output.get_line_mut(i, self.line_spec.len);
                self.apply_end_weights(Side::Input, line);
                (self.process_line)(line, scratch);
                self.apply_end_weights(Side::Output, line);
            }
        }
    }
}
