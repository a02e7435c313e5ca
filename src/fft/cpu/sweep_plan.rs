//! Converts a spec to sweeps: the order of the axes, and the source and destination buffers of each.

use std::marker::PhantomData;
use std::sync::Arc;

use fearless_simd::Level;
use num_complex::Complex;
use rustfft::FftDirection;

use super::blocks::plan_block_sweep;
use super::kernel::{CopyLines, Kernel, LineSpec, Scaled};
use super::lines::{Trigonometric, plan_complex_line, plan_real_line};
use super::simd::Real;
use super::sweep::{BufferId, SWEEP_RANK, Sweep, View, pad_shape};
use super::tuning;
use crate::fft::{Direction, Kind, Layout, Spec};

/// The sweeps of a one-way transform in execution order, and the memory that they need.
#[derive(Default)]
pub(super) struct SweepPlan {
    pub sweeps: Vec<Sweep>,
    pub work_bytes: usize,
}

impl SweepPlan {
    pub fn new<T: Real>(spec: &Spec, level: Level) -> Self {
        if let Some(sweep) = plan_block_sweep::<T>(spec, level) {
            return Self { sweeps: vec![sweep], work_bytes: 0 };
        }
        let is_inverse = spec.direction == Direction::Inverse;
        let mut builder = Builder::<T> {
            spec,
            direction: if is_inverse { FftDirection::Inverse } else { FftDirection::Forward },
            shape: pad_shape(&spec.shape),
            input_shape: pad_shape(&spec.input().shape),
            level,
            real_type: PhantomData,
            plan: Self::default(),
        };
        let input_buffer = if spec.in_place { BufferId::Output } else { BufferId::Input };
        let input = View::new(input_buffer, &spec.input());
        let output = View::new(BufferId::Output, &spec.output());
        match (spec.kind, spec.halved_axis()) {
            (Kind::R2c, Some(halved_axis)) => builder.plan_r2c(halved_axis, input, output),
            (Kind::C2r, Some(halved_axis)) => builder.plan_c2r(halved_axis, input, output),
            (Kind::RealC2c, _) => builder.plan_full_spectrum(input, output),
            (Kind::C2c, _) => builder.plan_c2c(input, output),
            _ => builder.plan_trigonometric(input, output),
        }
        builder.plan
    }
}

struct Builder<'a, T: Real> {
    spec: &'a Spec,
    direction: FftDirection,
    /// The shape of the next sweep.
    shape: [usize; SWEEP_RANK],
    /// The shape of the stored input. Along an axis where that is shorter than the transform, the rest is zero.
    input_shape: [usize; SWEEP_RANK],
    level: Level,
    real_type: PhantomData<T>,
    plan: SweepPlan,
}

impl<T: Real> Builder<'_, T> {
    const COMPLEX_BYTES: usize = size_of::<Complex<T>>();

    fn plan_c2c(&mut self, input: View, output: View) {
        let mut axes = self.order_axes(None, input, output);
        axes.extend(axes.is_empty().then_some(self.spec.axes[0]));
        self.push_complex_axes(&axes, self.spec.get_scale_factor(), input, output);
    }

    fn plan_trigonometric(&mut self, input: View, output: View) {
        let mut axes = self.spec.axes.clone();
        axes.sort_by_key(|&axis| (!input.is_contiguous_along(axis), output.strides[axis].abs()));
        for (index, &axis) in axes.iter().enumerate() {
            let line_spec = LineSpec {
                is_orthogonal: self.spec.is_orthogonalized(),
                ..LineSpec::new_real(self.spec.kind, self.shape[axis])
            };
            let kernel = Arc::new(Trigonometric::<T>::new(line_spec, self.level));
            self.push_sweep(kernel, axis, if index == 0 { input } else { output }, output);
            self.pad_last_sweep(&axes[index + 1..]);
        }
        // Each axis yields half of FFTW's result.
        self.scale_last_sweep([self.spec.get_scale_factor() * f64::from(1 << axes.len()); 2]);
    }

    fn plan_r2c(&mut self, halved_axis: usize, mut input: View, output: View) {
        if self.spec.interleaves_real_lines() {
            input = self.copy_to_work_buffer(halved_axis, input);
        }
        self.push_real_axis(halved_axis, FftDirection::Forward, input, output);
        let other_axes = self.order_axes(Some(halved_axis), output, output);
        self.pad_last_sweep(&other_axes);
        // The inverse transform of real data is the conjugate of its forward transform.
        let sign = if self.direction == FftDirection::Inverse { -1.0 } else { 1.0 };
        self.scale_last_sweep([1.0, sign]);
        self.shape[halved_axis] = self.shape[halved_axis] / 2 + 1;
        self.push_complex_axes(&other_axes, 1.0, output, output);
    }

    fn plan_c2r(&mut self, halved_axis: usize, input: View, output: View) {
        let len = self.shape[halved_axis];
        let mut axes = self.order_axes(Some(halved_axis), input, input);
        axes.reverse();
        let bin_count = self.input_shape[halved_axis].min(len / 2 + 1);
        let has_last_bin = bin_count > len / 2;
        self.shape[halved_axis] = bin_count;
        let fits_input = self.clip_shape(&axes) == self.shape;
        let mut bins = input;
        let mut last_bins = None;
        if axes.is_empty() || self.spec.in_place || self.spec.overwrite_input && fits_input {
            self.push_complex_axes(&axes, 1.0, input, input);
            if self.spec.interleaves_real_lines() {
                bins = self.copy_to_work_buffer(halved_axis, input);
            }
        } else if len > 1 && output.is_contiguous_along(halved_axis) {
            // All bins but the last are stored in the memory of their line's output.
            bins = View {
                element_bytes: Self::COMPLEX_BYTES,
                ..output.with_stride(halved_axis, Self::COMPLEX_BYTES as isize)
            };
            if has_last_bin {
                self.shape[halved_axis] = 1;
                let work = *last_bins.insert(self.reserve_work_buffer(Self::COMPLEX_BYTES));
                self.push_complex_axes(&axes, 1.0, input.slice_from(halved_axis, len / 2), work);
                self.shape[halved_axis] = len / 2;
            }
            self.push_complex_axes(&axes, 1.0, input, bins);
        } else {
            bins = self.reserve_work_buffer(Self::COMPLEX_BYTES);
            self.push_complex_axes(&axes, 1.0, input, bins);
        }
        self.shape[halved_axis] = len;
        let sweep = self.push_real_axis(halved_axis, FftDirection::Inverse, bins, output);
        if has_last_bin {
            sweep.auxiliary = Some(last_bins.unwrap_or(bins.slice_from(halved_axis, len / 2)));
        } else {
            sweep.stored_len = Some(bin_count);
        }
    }

    /// Computes half of the spectrum, then the other half from `X[-k] = conj(X[k])`.
    fn plan_full_spectrum(&mut self, input: View, output: View) {
        let halved_axis =
            self.order_axes(None, input, output).first().copied().unwrap_or(self.spec.axes[0]);
        let full_shape = self.shape;
        let other_axes = self.order_axes(Some(halved_axis), output, output);
        self.plan_r2c(halved_axis, input, output);
        let mirror_len = (full_shape[halved_axis] - 1) / 2;
        // Along each other axis, index 0 mirrors itself and the remaining indices are reversed. Each bit of
        // `mask` selects one of those two ranges, and each combination is one sweep.
        for mask in (0..1 << other_axes.len()).filter(|_| mirror_len > 0) {
            let mut source = output.reverse_from(halved_axis, mirror_len);
            let mut destination =
                output.slice_from(halved_axis, full_shape[halved_axis] - mirror_len);
            for (bit, &axis) in other_axes.iter().enumerate() {
                self.shape[axis] = 1;
                if mask >> bit & 1 == 1 {
                    self.shape[axis] = full_shape[axis] - 1;
                    source = source.reverse_from(axis, full_shape[axis] - 1);
                    destination = destination.slice_from(axis, 1);
                }
            }
            let coupled_dims = self.spec.axes.iter().map(|axis| 1 << axis).sum();
            let kernel = CopyLines { len: mirror_len, element_bytes: Self::COMPLEX_BYTES };
            self.push_sweep(Arc::new(kernel), halved_axis, source, destination).coupled_dims =
                coupled_dims;
            self.scale_last_sweep([1.0, -1.0]);
        }
    }

    /// Returns the transformed axes longer than 1, except `excluded_axis`, from the innermost outwards. An axis
    /// that is contiguous in `input` comes first, so that the input is read without a gather.
    fn order_axes(&self, excluded_axis: Option<usize>, input: View, output: View) -> Vec<usize> {
        let mut axes = self.spec.axes.clone();
        axes.retain(|&axis| Some(axis) != excluded_axis && self.shape[axis] > 1);
        axes.sort_by_key(|&axis| (!input.is_contiguous_along(axis), output.strides[axis].abs()));
        axes
    }

    /// Transforms the first of `axes` from `input` to `output`, and the others in place in `output`. The result is
    /// multiplied by `scale`.
    fn push_complex_axes(&mut self, axes: &[usize], scale: f64, input: View, output: View) {
        for (index, &axis) in axes.iter().enumerate() {
            let input = if index == 0 { input } else { output };
            // Scaling earlier would underflow small values.
            let scale = if index + 1 == axes.len() { scale } else { 1.0 };
            let line_spec =
                LineSpec { scale, ..self.describe_lines(axis, self.direction, input, output) };
            let kernel = plan_complex_line(line_spec, size_of::<T>(), self.level);
            self.push_sweep(kernel, axis, input, output).share_lines(line_spec.thread_count);
            self.pad_last_sweep(&axes[index + 1..]);
        }
    }

    /// Describes the complex transform of the lines along `axis`.
    fn describe_lines(
        &self,
        axis: usize,
        direction: FftDirection,
        input: View,
        output: View,
    ) -> LineSpec {
        let len = self.shape[axis];
        // Otherwise the kernel may run in place in a staging buffer.
        let is_out_of_place = input.buffer != output.buffer && input.is_contiguous_along(axis);
        let stored_len = self.input_shape[axis];
        LineSpec {
            is_out_of_place,
            stored_bytes: (is_out_of_place && stored_len < len)
                .then_some(stored_len * input.element_bytes),
            thread_count: tuning::choose_threads_per_line(self.spec, len * input.element_bytes),
            ..LineSpec::new_complex(len, direction)
        }
    }

    /// Returns the current shape, limited to the stored input along `axes`.
    fn clip_shape(&self, axes: &[usize]) -> [usize; SWEEP_RANK] {
        let mut shape = self.shape;
        axes.iter().for_each(|&axis| shape[axis] = shape[axis].min(self.input_shape[axis]));
        shape
    }

    /// Makes the last sweep zero-pad its input lines, and skip those that are all zero: the lines beyond the stored
    /// input along `later_axes`, which are not transformed yet.
    fn pad_last_sweep(&mut self, later_axes: &[usize]) {
        let shape = self.clip_shape(later_axes);
        if let Some(sweep) = self.plan.sweeps.last_mut() {
            sweep.stored_len = Some(self.input_shape[sweep.axis])
                .filter(|&len| len < shape[sweep.axis] && !sweep.kernel.pads_input());
            sweep.shape = shape;
        }
    }

    fn push_real_axis(
        &mut self,
        axis: usize,
        direction: FftDirection,
        input: View,
        output: View,
    ) -> &mut Sweep {
        let kind = if direction == FftDirection::Forward { Kind::R2c } else { Kind::C2r };
        let scale = self.spec.get_scale_factor();
        let line_spec =
            LineSpec { kind, scale, ..self.describe_lines(axis, direction, input, output) };
        // Strided lines are left to a column transform, whose lanes must be the adjacent lines.
        let real_view = if kind == Kind::R2c { input } else { output };
        let can_pair = line_spec.len % 2 == 1 && real_view.is_contiguous_along(axis);
        let pairing_dim =
            self.order_axes(Some(axis), output, output).first().copied().filter(|_| can_pair);
        let kernel = plan_real_line::<T>(
            LineSpec { is_paired: pairing_dim.is_some() && line_spec.len > 1, ..line_spec },
            self.level,
        );
        let sweep = self.push_sweep(kernel, axis, input, output);
        sweep.pairing_dim = pairing_dim;
        sweep.share_lines(line_spec.thread_count);
        sweep
    }

    /// Copies `view` to the work buffer, for an in-place transform whose lines along `axis` would overwrite
    /// each other. Returns the view of the copy.
    fn copy_to_work_buffer(&mut self, axis: usize, view: View) -> View {
        let work = self.reserve_work_buffer(view.element_bytes);
        let nontrivial_dims = (0..SWEEP_RANK).filter(|&dim| self.shape[dim] > 1);
        let copy_axis = nontrivial_dims.min_by_key(|&dim| view.strides[dim].abs()).unwrap_or(axis);
        let kernel = CopyLines { len: self.shape[copy_axis], element_bytes: view.element_bytes };
        self.push_sweep(Arc::new(kernel), copy_axis, view, work).coupled_dims |= !0 << axis;
        work
    }

    /// Sizes the work buffer as a row-major array of the current shape. A plan calls this at most once.
    fn reserve_work_buffer(&mut self, element_bytes: usize) -> View {
        let layout = Layout {
            shape: self.shape.to_vec(),
            strides: Layout::row_major_strides(&self.shape),
            element_bytes,
        };
        self.plan.work_bytes = layout.span_bytes();
        View::new(BufferId::Work, &layout)
    }

    fn push_sweep(
        &mut self,
        kernel: Arc<dyn Kernel>,
        axis: usize,
        input: View,
        output: View,
    ) -> &mut Sweep {
        self.plan.sweeps.push(Sweep::new(kernel, axis, self.shape, input, output));
        self.plan.sweeps.last_mut().expect("`sweeps` is not empty after a push")
    }

    /// Multiplies the real and the imaginary parts of the last sweep's output by `factors`.
    fn scale_last_sweep(&mut self, factors: [f64; 2]) {
        if let Some(sweep) = self.plan.sweeps.last_mut().filter(|_| factors != [1.0; 2]) {
            let reals_per_line =
                sweep.kernel.line_lengths().1 * sweep.output.element_bytes / size_of::<T>();
            sweep.kernel = Arc::new(Scaled {
                inner: sweep.kernel.clone(),
                factors,
                real_type: PhantomData::<T>,
                reals_per_line,
                level: self.level,
            });
        }
    }
}
