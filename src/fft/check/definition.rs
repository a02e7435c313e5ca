//! Every kind of transform along one axis, as one formula:
//! `y[k] = Σ weight(j) · x[j] · exp(∓2πi · (j + a)(k + b) / period)`, or its cosine or sine part.

use std::f64::consts::{FRAC_1_SQRT_2, SQRT_2};
use std::sync::Arc;

use num_complex::Complex64;
use rustfft::{Fft, FftDirection};

use super::twiddle::compute_twiddle;
use crate::fft::rustfft_planner::RustfftPlanner;
use crate::fft::{Direction, Kind, Spec};

#[derive(Clone, Copy)]
pub(super) struct Definition {
    kind: Kind,
    len: usize,
    period: usize,
    /// `2a` and `2b`.
    shifts: (usize, usize),
    is_inverse: bool,
    /// Whether the input is the stored half of a Hermitian spectrum.
    is_half_spectrum: bool,
    is_orthogonalized: bool,
}

impl Definition {
    /// `spec` is one-way.
    pub fn new(spec: &Spec, axis: usize) -> Self {
        let kind = spec.kind;
        let len = spec.shape[axis];
        let shifts = match kind {
            Kind::Dct2 => (1, 0),
            Kind::Dct3 => (0, 1),
            Kind::Dct4 | Kind::Dst4 => (1, 1),
            Kind::Dst1 => (2, 2),
            Kind::Dst2 => (1, 2),
            Kind::Dst3 => (2, 1),
            _ => (0, 0),
        };
        Self {
            kind,
            len,
            period: kind.logical_len(len),
            shifts,
            is_inverse: spec.direction == Direction::Inverse,
            is_half_spectrum: kind == Kind::C2r && spec.halved_axis() == Some(axis),
            is_orthogonalized: spec.is_orthogonalized(),
        }
    }

    /// Whether the input is half of a symmetric sequence.
    fn is_symmetric(&self) -> bool {
        self.is_half_spectrum || self.kind.is_trigonometric()
    }

    /// Returns 2 if point `j` also represents its mirror image, and otherwise 1, or √2 if orthogonalised.
    fn get_weight(&self, j: usize) -> f64 {
        let doubled_index = 2 * j + self.shifts.0;
        let has_mirror = self.is_symmetric() && doubled_index != 0 && doubled_index != self.period;
        match (has_mirror, self.is_orthogonalized) {
            (true, _) => 2.0,
            (false, true) => SQRT_2,
            (false, false) => 1.0,
        }
    }

    /// Returns 1/√2 if the transform is orthogonalised and `y[k]` is its own mirror image, and otherwise 1.
    fn get_output_weight(&self, k: usize) -> f64 {
        let is_own_mirror = (2 * k + self.shifts.1).is_multiple_of(self.period);
        if self.is_orthogonalized && is_own_mirror { FRAC_1_SQRT_2 } else { 1.0 }
    }

    /// Returns the part of `value` that the kind keeps. `value` is a complex exponential, or a sum of them with real
    /// weights.
    fn select_part(&self, value: Complex64) -> Complex64 {
        match self.kind {
            Kind::Dct1 | Kind::Dct2 | Kind::Dct3 | Kind::Dct4 => value.re.into(),
            Kind::Dst1 | Kind::Dst2 | Kind::Dst3 | Kind::Dst4 => (-value.im).into(),
            _ => value,
        }
    }

    /// Returns the factor of `x[j]` in `y[k]`.
    pub fn compute_coefficient(&self, j: usize, k: usize) -> Complex64 {
        let product = (2 * j + self.shifts.0) as u128 * (2 * k + self.shifts.1) as u128;
        let twiddle =
            compute_twiddle((product % (4 * self.period) as u128) as usize, 4 * self.period);
        self.select_part(if self.is_inverse { twiddle.conj() } else { twiddle })
            * self.get_weight(j)
            * self.get_output_weight(k)
    }

    /// Plans the same sum as one complex FFT of `period` points.
    pub fn plan_transform(self, planner: &mut RustfftPlanner<f64>) -> LineTransform {
        let Self { len, period, shifts: (a, b), .. } = self;
        let direction = if self.is_inverse { FftDirection::Inverse } else { FftDirection::Forward };
        let fft = planner(period, direction);
        let factor_count = if self.is_symmetric() { len } else { 0 };
        LineTransform {
            input_factors: (0..factor_count)
                .map(|j| compute_twiddle(j * b, 2 * period) * self.get_weight(j))
                .collect(),
            output_factors: (0..factor_count)
                .map(|k| compute_twiddle(a * (2 * k + b), 4 * period) * self.get_output_weight(k))
                .collect(),
            scratch: vec![Complex64::ZERO; fft.get_inplace_scratch_len()],
            definition: self,
            fft,
        }
    }
}

pub(super) struct LineTransform {
    definition: Definition,
    fft: Arc<dyn Fft<f64>>,
    input_factors: Vec<Complex64>,
    output_factors: Vec<Complex64>,
    scratch: Vec<Complex64>,
}

impl LineTransform {
    pub fn get_period(&self) -> usize {
        self.definition.period
    }

    /// Transforms the first `len` points of `line`, which has `period` points.
    pub fn run(&mut self, line: &mut [Complex64]) {
        line[self.definition.len..].fill(Complex64::ZERO);
        line.iter_mut().zip(&self.input_factors).for_each(|(point, factor)| *point *= factor);
        self.fft.process_with_scratch(line, &mut self.scratch);
        line.iter_mut()
            .zip(&self.output_factors)
            .for_each(|(point, factor)| *point = self.definition.select_part(*point * factor));
    }
}
