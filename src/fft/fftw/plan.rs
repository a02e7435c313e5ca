//! Plans of FFTW's guru interface, which accepts arbitrary strides and batch dimensions.

use std::ffi::{c_int, c_uint};

use super::Vendor;
use super::api::{Dim, Execute, Handle};
use super::planner::Planner;
use super::reversal::Reversal;
use super::scaling::Scaling;
use crate::fft::buffer::AlignedBuffer;
use crate::fft::memory::{estimate_table_bytes, require_memory};
use crate::fft::{Details, Direction, Error, HostPlan, Kind, Options, Spec};

const DESTROY_INPUT: c_uint = 1;
const PRESERVE_INPUT: c_uint = 1 << 4;

pub(super) struct GuruPlan {
    planner: &'static Planner,
    handle: Handle,
    execute: Execute,
    /// The batch dimensions that the library does not support, with strides in bytes.
    batch_loops: Vec<Dim>,
    /// The byte offsets of element `[0, 0, …]` in the input and in the output.
    origins: [usize; 2],
    /// The passes over the input before the transform, and over the output after it.
    reversals: [Option<Reversal>; 2],
    scaling: Option<Scaling>,
    overwrites_input: bool,
}

// SAFETY: a plan may be executed on any thread, and is destroyed under the planner's lock.
unsafe impl Send for GuruPlan {}

impl GuruPlan {
    pub fn new(vendor: Vendor, spec: &Spec, options: &Options) -> Result<Self, Error> {
        let planner = vendor.load_planner(spec.precision)?;
        let build_unsupported_error = |feature: &str| {
            Error::Unsupported(format!("{} has no {feature}", ["FFTW", "MKL"][vendor as usize]))
        };
        let api = &planner.api;
        let execute = match spec.kind {
            Kind::RealC2c => {
                return Err(build_unsupported_error(
                    "transform of real data to a full spectrum: use r2c",
                ));
            }
            Kind::C2c => api.execute_dft,
            Kind::R2c => api.execute_r2c,
            Kind::C2r => api.execute_c2r,
            // MKL's wrappers call a separate 1-D routine, whose DCT-IV exceeds the tolerance at 64
            // points.
            _ if vendor == Vendor::Mkl => {
                return Err(build_unsupported_error("cosine or sine transform in its FFT library"));
            }
            _ => api.execute_r2r,
        };
        // MKL plans it, but overwrites lines that it has not read yet.
        if vendor == Vendor::Mkl && spec.interleaves_real_lines() {
            let kind = spec.kind.name();
            return Err(build_unsupported_error(&format!(
                "in-place {kind} whose halved axis is not the last"
            )));
        }
        let mut input = spec.input();
        let mut output = spec.output();
        // FFTW has no multidimensional c2r that preserves its input.
        let overwrites_input = !spec.in_place
            && (spec.overwrite_input || spec.kind == Kind::C2r && spec.axes.len() > 1);
        if overwrites_input && !input.is_disjoint() {
            return Err(build_unsupported_error(
                "multidimensional c2r that preserves its input, which overlapping elements require",
            ));
        }
        // The unbounded recursion that `Reversal` avoids is in FFTW's complex solvers, and occurs
        // only on a writable array.
        let reverses_output = vendor == Vendor::Fftw && !spec.kind.is_trigonometric();
        let reverses_input = reverses_output && (overwrites_input || spec.in_place);
        let reversals = [(&mut input, reverses_input), (&mut output, reverses_output)].map(
            |(layout, reverses)| {
                reverses.then(|| Reversal::extract_from_layout(layout, &spec.axes))?
            },
        );
        let build_dim = |axis: usize| Dim {
            len: spec.shape[axis] as isize,
            input: input.strides[axis],
            output: output.strides[axis],
        };
        let dims: Vec<_> = spec.axes.iter().map(|&axis| build_dim(axis)).collect();
        let mut batch = merge_dims(
            (0..spec.shape.len()).filter(|axis| !spec.axes.contains(axis)).map(build_dim).collect(),
        );
        let mut batch_loops = Vec::new();
        if vendor == Vendor::Mkl {
            // MKL uses every core until its thread count is set.
            planner.start_threads(&mut planner.lock_state())?;
            let [input_bytes, output_bytes] =
                [&input, &output].map(|layout| layout.element_bytes as isize);
            let outer_dims = batch.drain(batch.len().min(1)..);
            batch_loops.extend(outer_dims.map(|dim| Dim {
                input: dim.input * input_bytes,
                output: dim.output * output_bytes,
                ..dim
            }));
        }
        let input_flag =
            if overwrites_input || spec.in_place { DESTROY_INPUT } else { PRESERVE_INPUT };

        if vendor == Vendor::Fftw && spec.threads > 1 {
            super::fork::install_handler(spec.precision)?;
        }

        // Planning overwrites the arrays, so it runs on temporary buffers.
        let origins =
            [&input, &output].map(|layout| layout.get_origin_offset() * layout.element_bytes);
        let trial_bytes = [spec.input_bytes(), if spec.in_place { 0 } else { spec.output_bytes() }];
        let table_bytes = spec
            .iter_transform_lengths()
            .map(|len| estimate_table_bytes(spec.kind.fft_len(len), spec.precision));
        require_memory(spec, table_bytes.chain(trial_bytes).fold(0, usize::saturating_add))?;
        let mut trial_input = AlignedBuffer::zeros(trial_bytes[0])?;
        let mut trial_output = AlignedBuffer::zeros(trial_bytes[1])?;
        let from = trial_input.as_mut_ptr();
        let to =
            if spec.in_place { from } else { trial_output.as_mut_ptr() }.wrapping_add(origins[1]);
        let from = from.wrapping_add(origins[0]);
        let rank = dims.len() as c_int;
        let batch_rank = batch.len() as c_int;
        let sign = if spec.direction == Direction::Inverse { 1 } else { -1 };
        let kinds = vec![to_r2r_kind(spec.kind); dims.len()];
        // SAFETY: the dimensions describe the trial arrays, and `create_plan` holds the lock.
        let handle = planner.create_plan(options, spec.threads, |effort_flags| unsafe {
            let [dims, batch] = [dims.as_ptr(), batch.as_ptr()];
            let flags = effort_flags | input_flag;
            match spec.kind {
                Kind::C2c => (api.plan_dft)(rank, dims, batch_rank, batch, from, to, sign, flags),
                Kind::R2c => (api.plan_r2c)(rank, dims, batch_rank, batch, from, to, flags),
                Kind::C2r => (api.plan_c2r)(rank, dims, batch_rank, batch, from, to, flags),
                _ => (api.plan_r2r)(rank, dims, batch_rank, batch, from, to, kinds.as_ptr(), flags),
            }
        })?;
        if handle.is_null() {
            return Err(build_unsupported_error("plan for this kind and layout"));
        }
        let scaling = spec.normalize.then(|| Scaling::new(spec));
        let plan = Self {
            planner,
            handle,
            execute,
            batch_loops,
            origins,
            reversals,
            scaling,
            overwrites_input,
        };
        options.values.get("save_wisdom").map_or(Ok(()), |path| planner.export_wisdom(path))?;
        Ok(plan)
    }

    /// # Safety
    /// As for [`HostPlan::execute`], for the elements that `batch_loops` and the plan access.
    unsafe fn execute_batch_loops(&self, batch_loops: &[Dim], input: *mut u8, output: *mut u8) {
        // SAFETY: guaranteed by the caller.
        unsafe {
            let Some((dim, inner)) = batch_loops.split_last() else {
                return (self.execute)(self.handle, input, output);
            };
            (0..dim.len).for_each(|i| {
                self.execute_batch_loops(
                    inner,
                    input.offset(i * dim.input),
                    output.offset(i * dim.output),
                )
            });
        }
    }
}

/// Merges contiguous dimensions of `dims`, and sorts them by ascending output stride.
fn merge_dims(mut dims: Vec<Dim>) -> Vec<Dim> {
    dims.retain(|dim| dim.len > 1);
    dims.sort_by_key(|dim| dim.output.abs());
    dims.dedup_by(|outer, inner| {
        let is_contiguous = (outer.input, outer.output)
            == (inner.input.wrapping_mul(inner.len), inner.output.wrapping_mul(inner.len));
        inner.len *= if is_contiguous { outer.len } else { 1 };
        is_contiguous
    });
    dims
}

/// Returns the `fftw_r2r_kind` of `kind`.
fn to_r2r_kind(kind: Kind) -> c_int {
    use Kind::*;
    const REDFT00: c_int = 3;
    REDFT00
        + [Dct1, Dct3, Dct2, Dct4, Dst1, Dst3, Dst2, Dst4]
            .into_iter()
            .take_while(|&other| other != kind)
            .count() as c_int
}

// SAFETY: the library has the spec's strides, and `PRESERVE_INPUT` unless `overwrites_input` is set.
unsafe impl HostPlan for GuruPlan {
    unsafe fn execute(&mut self, input: *mut u8, output: *mut u8) {
        // SAFETY: the caller's arrays are laid out and aligned as the trial arrays were. The input has a
        // reversal only if it is writable.
        unsafe {
            self.reversals[0].iter().for_each(|reversal| reversal.reverse_array(input));
            self.execute_batch_loops(
                &self.batch_loops,
                input.add(self.origins[0]),
                output.add(self.origins[1]),
            );
            self.reversals[1].iter().for_each(|reversal| reversal.reverse_array(output));
            if let Some(scaling) = &self.scaling {
                scaling.scale_output(output);
            }
        }
    }

    fn details(&self) -> Details {
        Details { overwrites_input: self.overwrites_input, ..Details::default() }
    }

    /// A plan is valid only for arrays with the `fftw_alignment_of` that it was created for.
    fn alignment(&self) -> usize {
        16
    }
}

impl Drop for GuruPlan {
    fn drop(&mut self) {
        let _lock = self.planner.lock_state();
        // SAFETY: `self` owns the plan, and the lock is held.
        unsafe { (self.planner.api.destroy_plan)(self.handle) };
    }
}
