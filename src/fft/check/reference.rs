//! The expected result: an unoptimised line-by-line transform in `f64`.
//!
//! Its complex FFTs are rustfft's, which the default back end also calls. Direct sums, which use neither rustfft
//! nor that back end's twiddle factors, therefore check a sample of its values.

use num_complex::Complex64;

use super::compute_tolerance;
use super::definition::{Definition, LineTransform};
use super::values::{read_element, unravel_index};
use crate::fft::buffer::AlignedBuffer;
use crate::fft::error::require;
use crate::fft::memory::{estimate_table_bytes, require_memory};
use crate::fft::rustfft_planner::create_rustfft_planner;
use crate::fft::{Direction, Error, Kind, Layout, Precision, Spec};

/// The number of the reference's own values that are compared with direct sums.
const DIRECT_SUM_COUNT: usize = 2;
/// The maximum number of strided lines that are gathered at once.
const MAX_GATHERED_LINES: usize = 16;

/// The expected result of a transform for one input.
pub struct Reference {
    spec: Spec,
    /// A row-major `Complex64` array of the spec's shape. A half spectrum uses part of it.
    values: AlignedBuffer,
}

impl Reference {
    /// Computes the transform `spec` of `input`, the bytes of an input buffer.
    ///
    /// # Errors
    /// [`Error::Invalid`] if `spec` is invalid, or if `input` has the wrong size or a non-finite element.
    /// [`Error::Unsupported`] if the tables do not fit in memory. [`Error::Failed`] if an allocation fails, or if
    /// the result differs from a direct sum.
    pub fn new(spec: &Spec, input: &[u8]) -> Result<Self, Error> {
        spec.validate_fields()?;
        require!(
            input.len() == spec.input_bytes(),
            "the input has {} bytes, but the spec needs {}",
            input.len(),
            spec.input_bytes()
        );
        let values = AlignedBuffer::zeros(compute_value_bytes(spec))?;
        let mut reference = Self { spec: spec.clone(), values };
        let values: &mut [Complex64] = bytemuck::cast_slice_mut(&mut reference.values);
        let dtype = spec.input_dtype();
        let scale = spec.get_scale_factor()
            * if spec.direction == Direction::Pair { spec.logical_len() as f64 } else { 1.0 };
        let (layout, start) = clip_input_layout(spec);
        for_each_element(&layout, &spec.shape, |offset, flat_index| {
            values[flat_index] = read_element(input, dtype, start + offset) * scale
        });
        require!(
            values.iter().all(|value| value.is_finite()),
            "the input holds a NaN or an infinity, so no result can be checked"
        );
        if spec.direction != Direction::Pair {
            require_memory(spec, estimate_working_bytes(spec))?;
            let one_way_spec = &spec.to_one_way_specs()[0];
            let mut planner = create_rustfft_planner();
            for &axis in &spec.axes {
                let transform = Definition::new(one_way_spec, axis).plan_transform(&mut planner);
                let stride = spec.shape[axis + 1..].iter().product();
                transform_lines(values, spec.shape[axis], stride, transform);
            }
            if spec.kind == Kind::C2r {
                values.iter_mut().for_each(|value| value.im = 0.0);
            }
            reference.check_against_direct_sums(one_way_spec, input)?;
        }
        Ok(reference)
    }

    /// Estimates the peak memory use of [`Reference::new`] for `spec`.
    pub fn estimate_peak_bytes(spec: &Spec) -> usize {
        compute_value_bytes(spec) + estimate_working_bytes(spec)
    }

    /// Returns the spec that this reference was computed for.
    pub fn get_spec(&self) -> &Spec {
        &self.spec
    }

    /// Compares every element of `result`, the output buffer or a pair's input buffer, and returns
    /// max|y − ref| / max|ref|.
    ///
    /// # Errors
    /// [`Error::Wrong`] if that error is NaN or exceeds [`compute_tolerance`]. [`Error::Invalid`] if `result` is
    /// too short.
    pub fn compare_result(&self, result: &[u8]) -> Result<f64, Error> {
        let spec = &self.spec;
        let (layout, dtype) = match spec.direction {
            Direction::Pair => (spec.input(), spec.input_dtype()),
            _ => (spec.output(), spec.output_dtype()),
        };
        require!(
            result.len() >= layout.span_bytes(),
            "the result has {} bytes, but the spec needs {}",
            result.len(),
            layout.span_bytes()
        );
        let values = self.get_values();
        let normalizer = self.compute_normalizer();
        let mut max_value_sqr = 0f64;
        let mut max_error_sqr = 0f64;
        let mut max_error_offset = 0;
        let mut max_error_index = 0;
        for_each_element(&layout, &spec.shape, |offset, flat_index| {
            let expected = values[flat_index];
            let error_sqr =
                ((read_element(result, dtype, offset) - expected) * normalizer).norm_sqr();
            if error_sqr > max_error_sqr || error_sqr.is_nan() && !max_error_sqr.is_nan() {
                max_error_sqr = error_sqr;
                max_error_offset = offset;
                max_error_index = flat_index;
            }
            max_value_sqr = max_value_sqr.max((expected * normalizer).norm_sqr());
        });
        let error = if max_error_sqr == 0.0 { 0.0 } else { (max_error_sqr / max_value_sqr).sqrt() };
        // The underflow term is capped, so that a result flushed to zero never passes.
        let tolerance = compute_tolerance(spec)
            + (self.estimate_underflow_error() * normalizer / max_value_sqr.sqrt()).min(0.1);
        if error <= tolerance && error.is_finite() {
            return Ok(error);
        }
        Err(Error::Wrong(format!(
            "the error is {error:.1e} and the tolerance {tolerance:.1e}: element {:?} is {:.6e}, not {:.6e}",
            unravel_index(max_error_index, &spec.shape),
            read_element(result, dtype, max_error_offset),
            values[max_error_index]
        )))
    }

    fn get_values(&self) -> &[Complex64] {
        bytemuck::cast_slice(&self.values)
    }

    /// Returns the factor that scales the largest value to about 1, so that squares neither overflow nor underflow.
    fn compute_normalizer(&self) -> f64 {
        let update_max = |max_norm: f64, value: &Complex64| {
            if value.l1_norm() > max_norm { value.l1_norm() } else { max_norm }
        };
        self.get_values().iter().fold(f64::MIN_POSITIVE, update_max).recip()
    }

    /// Returns the absolute error that rounding of subnormal numbers can add to an element.
    fn estimate_underflow_error(&self) -> f64 {
        let min_subnormal = if self.spec.precision == Precision::F32 {
            f32::from_bits(1).into()
        } else {
            f64::from_bits(1)
        };
        let len = self.spec.logical_len() as f64;
        let growth = if self.spec.direction == Direction::Pair { len } else { len.sqrt() };
        min_subnormal * 16.0 * growth
    }

    /// Validates the reference itself, by computing a few of its values from the definition of the one-way `spec`.
    fn check_against_direct_sums(&self, spec: &Spec, input: &[u8]) -> Result<(), Error> {
        let (layout, start) = clip_input_layout(spec);
        let values = self.get_values();
        let normalizer = self.compute_normalizer();
        let tolerance = 1e-9 + self.estimate_underflow_error() * normalizer;
        let mut rng = fastrand::Rng::with_seed(values.len() as u64);
        for flat_index in
            std::iter::repeat_with(|| rng.usize(..values.len())).take(DIRECT_SUM_COUNT)
        {
            let index = unravel_index(flat_index, &spec.shape);
            let terms: Vec<Vec<(isize, Complex64)>> = (0..index.len())
                .map(|axis| {
                    let stride = layout.strides[axis];
                    if !spec.axes.contains(&axis) {
                        return vec![(index[axis] as isize * stride, Complex64::ONE)];
                    }
                    let definition = Definition::new(spec, axis);
                    (0..layout.shape[axis])
                        .map(|j| {
                            (j as isize * stride, definition.compute_coefficient(j, index[axis]))
                        })
                        .collect()
                })
                .collect();
            let read_input =
                |offset: isize| read_element(input, spec.input_dtype(), offset as usize);
            let origin = (start + layout.get_origin_offset()) as isize;
            let mut sum = compute_direct_sum(&terms, origin, &read_input) * spec.get_scale_factor();
            if spec.kind == Kind::C2r {
                sum.im = 0.0;
            }
            let actual = values[flat_index];
            if (sum - actual).l1_norm() * normalizer > tolerance {
                return Err(Error::Failed(format!(
                    "the reference has {actual} at index {index:?}, but a direct sum gives {sum}"
                )));
            }
        }
        Ok(())
    }
}

/// Returns the part of the input that remains after truncation, and the offset of its lowest element.
fn clip_input_layout(spec: &Spec) -> (Layout, usize) {
    let mut layout = spec.input();
    let origin = layout.get_origin_offset();
    let max_shape = Spec { input_shape: None, ..spec.clone() }.input().shape;
    layout.shape.iter_mut().zip(max_shape).for_each(|(len, max_len)| *len = max_len.min(*len));
    let start = origin - layout.get_origin_offset();
    (layout, start)
}

fn compute_value_bytes(spec: &Spec) -> usize {
    spec.shape.iter().product::<usize>() * size_of::<Complex64>()
}

/// The memory that a reference needs in addition to its values: rustfft's tables and scratch, and gathered lines.
fn estimate_working_bytes(spec: &Spec) -> usize {
    let estimate_axis_bytes = |&axis: &usize| {
        let period = spec.kind.logical_len(spec.shape[axis]);
        let line_count = spec.shape[axis + 1..].iter().product::<usize>().min(MAX_GATHERED_LINES);
        estimate_table_bytes(period, Precision::F64)
            + (line_count + 1) * period * size_of::<Complex64>()
    };
    spec.axes.iter().map(estimate_axis_bytes).sum()
}

/// Sums over the Cartesian product of `terms`, which lists `(offset, coefficient)` pairs for each axis.
fn compute_direct_sum(
    terms: &[Vec<(isize, Complex64)>],
    base: isize,
    read_input: &impl Fn(isize) -> Complex64,
) -> Complex64 {
    match terms {
        [] => read_input(base),
        [last] => last.iter().map(|&(offset, factor)| read_input(base + offset) * factor).sum(),
        [first, rest @ ..] => first
            .iter()
            .map(|&(offset, factor)| compute_direct_sum(rest, base + offset, read_input) * factor)
            .sum(),
    }
}

/// Calls `visit` with each element's offset in `layout` and its flat index in a row-major array of `shape`.
fn for_each_element(layout: &Layout, shape: &[usize], mut visit: impl FnMut(usize, usize)) {
    let strides = Layout::row_major_strides(shape);
    let (&row_len, outer_shape) = layout.shape.split_last().expect("a valid spec has an axis");
    let mut outer_index = vec![0; outer_shape.len()];
    let mut row_start = 0;
    let mut column = 0;
    layout.for_each_offset(|offset| {
        visit(offset, row_start + column);
        column += 1;
        if column < row_len {
            return;
        }
        column = 0;
        for (axis, index) in outer_index.iter_mut().enumerate().rev() {
            *index += 1;
            row_start += strides[axis] as usize;
            if *index < outer_shape[axis] {
                break;
            }
            row_start -= std::mem::take(index) * strides[axis] as usize;
        }
    });
}

/// Transforms each line of `len` points that are `stride` elements apart.
fn transform_lines(
    values: &mut [Complex64],
    len: usize,
    stride: usize,
    mut transform: LineTransform,
) {
    let period = transform.get_period();
    if stride == 1 && period == len {
        return values.chunks_exact_mut(len).for_each(|line| transform.run(line));
    }
    // Adjacent lines share cache lines, so several are gathered at once.
    let line_count = stride.min(MAX_GATHERED_LINES);
    let pitch = period + 4;
    let mut lines = vec![Complex64::ZERO; line_count * pitch];
    for block in values.chunks_exact_mut(len * stride) {
        for first_column in (0..stride).step_by(line_count) {
            let columns = first_column..stride.min(first_column + line_count);
            for (j, row) in block.chunks_exact(stride).enumerate() {
                row[columns.clone()]
                    .iter()
                    .enumerate()
                    .for_each(|(i, &value)| lines[i * pitch + j] = value);
            }
            lines
                .chunks_exact_mut(pitch)
                .take(columns.len())
                .for_each(|line| transform.run(&mut line[..period]));
            for (j, row) in block.chunks_exact_mut(stride).enumerate() {
                row[columns.clone()]
                    .iter_mut()
                    .enumerate()
                    .for_each(|(i, value)| *value = lines[i * pitch + j]);
            }
        }
    }
}
