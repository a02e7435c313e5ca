//! Part of the build script: generates the butterflies, as code on vectors of interleaved complex values.
//!
//! Each butterfly runs here once on symbolic terms, which record its operations. A multiplication by a real
//! constant or by `i` only changes a term. The next addition applies it, as a fused multiply-add.

use std::collections::HashMap;
use std::fmt::Write;

use crate::angles::compute_sin_cos;

const RADICES: [usize; 19] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 20, 25, 32];

/// Returns the source code of `OPERATION_COUNTS`, and of an `impl Butterfly for Radix<N>` for each radix.
pub fn generate_butterflies() -> String {
    let mut source = String::new();
    let mut operation_counts = Vec::new();
    for radix in RADICES {
        let mut trace = Trace { operations: vec![Operation::Load; radix], swaps: HashMap::new() };
        let inputs: Vec<_> = (0..radix).map(Term::from_variable).collect();
        let outputs = trace.compute_dft(&inputs);
        operation_counts.push((radix, trace.operations.len() - radix));
        write!(
            source,
            "impl Butterfly for Radix<{radix}> {{
                #[inline(always)]
                fn get_radix(_: usize) -> usize {{ {radix} }}
                #[inline(always)]
                #[allow(unused_variables, clippy::approx_constant)]
                fn run<S: Simd, T: Real>(ops: LaneOps<S, T>, operands: &mut impl Operands<S, T>) {{
                    {}
                }}
            }}\n",
            trace.format_body(&outputs)
        )
        .unwrap();
    }
    let (count, table) = (operation_counts.len() - 1, &operation_counts[1..]);
    source + &format!("pub(super) const OPERATION_COUNTS: [(usize, usize); {count}] = {table:?};")
}

/// `factor · variable`, times `i` if `is_rotated`.
#[derive(Clone, Copy)]
struct Term {
    variable: usize,
    factor: f64,
    is_rotated: bool,
}

impl Term {
    fn from_variable(variable: usize) -> Self {
        Self { variable, factor: 1.0, is_rotated: false }
    }

    fn scale_by(self, factor: f64) -> Self {
        Self { factor: self.factor * factor, ..self }
    }

    /// Multiplies by `factor · i`.
    fn rotate_by(self, factor: f64) -> Self {
        let sign = if self.is_rotated { -1.0 } else { 1.0 };
        Self { is_rotated: !self.is_rotated, ..self.scale_by(sign * factor) }
    }
}

/// The definition of a variable, in terms of earlier variables.
#[derive(Clone, Copy)]
enum Operation {
    Load,
    /// Exchanges the real and imaginary parts.
    Swap(usize),
    /// `x + factor · y`.
    MulAdd(usize, f64, usize),
    /// `x + factor · i · y`, where the third field is the swap of `y`.
    RotateAdd(usize, f64, usize),
}

struct Trace {
    /// Indexed by variable.
    operations: Vec<Operation>,
    swaps: HashMap<usize, usize>,
}

impl Trace {
    fn push_operation(&mut self, operation: Operation) -> usize {
        self.operations.push(operation);
        self.operations.len() - 1
    }

    /// The sum keeps the factor of `x`, unless only `x` is rotated.
    fn add_terms(&mut self, x: Term, y: Term) -> Term {
        let (x, y) = if x.is_rotated && !y.is_rotated { (y, x) } else { (x, y) };
        let factor = y.factor / x.factor;
        let operation = if x.is_rotated == y.is_rotated {
            Operation::MulAdd(x.variable, factor, y.variable)
        } else {
            let swap = self.swaps.get(&y.variable).copied();
            let swap = swap.unwrap_or_else(|| self.push_operation(Operation::Swap(y.variable)));
            self.swaps.insert(y.variable, swap);
            Operation::RotateAdd(x.variable, factor, swap)
        };
        Term { variable: self.push_operation(operation), ..x }
    }

    fn compute_sum_and_difference(&mut self, x: Term, y: Term) -> [Term; 2] {
        [self.add_terms(x, y), self.add_terms(x, y.scale_by(-1.0))]
    }

    fn compute_dft(&mut self, points: &[Term]) -> Vec<Term> {
        let len = points.len();
        let Some(prime) = (2..=len).find(|&divisor| len.is_multiple_of(divisor)) else {
            return points.to_vec();
        };
        let prime_power = (1..).map(|k| prime.pow(k)).take_while(|&q| len.is_multiple_of(q)).last();
        match prime_power.unwrap() {
            _ if len == 2 => self.compute_sum_and_difference(points[0], points[1]).into(),
            _ if len == prime => self.compute_odd_prime(points),
            factor if factor < len => self.compute_composite(points, factor, true),
            _ if prime == 2 => self.compute_split_radix(points),
            _ => self.compute_composite(points, prime, false),
        }
    }

    /// The conjugate-pair variant, whose two twiddle factors share one swap.
    fn compute_split_radix(&mut self, points: &[Term]) -> Vec<Term> {
        let (len, quarter) = (points.len(), points.len() / 4);
        let mut transform_subset = |start: usize, step: usize| {
            let subset: Vec<_> =
                (0..len / step).map(|j| points[(start + j * step) % len]).collect();
            self.compute_dft(&subset)
        };
        let mut outputs = transform_subset(0, 2);
        let (plus, minus) = (transform_subset(1, 4), transform_subset(len - 1, 4));
        outputs.resize(len, points[0]);
        for k in 0..quarter {
            let [sum, difference] = self.compute_sum_and_difference(plus[k], minus[k]);
            let (sin, cos) = compute_sin_cos(k, len);
            let odd_terms = match k {
                0 => [sum, difference.rotate_by(-1.0)],
                _ => [(cos, -sin), (-sin, -cos)]
                    .map(|(a, b)| self.add_terms(sum.scale_by(a), difference.rotate_by(b))),
            };
            for (k, odd) in [k, k + quarter].into_iter().zip(odd_terms) {
                [outputs[k], outputs[k + len / 2]] =
                    self.compute_sum_and_difference(outputs[k], odd);
            }
        }
        outputs
    }

    /// Outputs `k` and `len − k` are `Σ cos · sum ∓ i Σ sin · difference` over the mirrored pairs of points.
    fn compute_odd_prime(&mut self, points: &[Term]) -> Vec<Term> {
        let len = points.len();
        let pairs: Vec<_> = (1..=len / 2)
            .map(|j| self.compute_sum_and_difference(points[j], points[len - j]))
            .collect();
        let mut outputs = vec![points[0]; len];
        outputs[0] = pairs.iter().fold(points[0], |total, pair| self.add_terms(total, pair[0]));
        for k in 1..=len / 2 {
            let get_sin_cos = |j: usize| compute_sin_cos((j + 1) * k, len);
            let cosine_terms = (0..len / 2).map(|j| pairs[j][0].scale_by(get_sin_cos(j).1));
            let even = cosine_terms.fold(points[0], |x, y| self.add_terms(x, y));
            let sine_terms = (0..len / 2).map(|j| pairs[j][1].scale_by(get_sin_cos(j).0));
            let odd = sine_terms.reduce(|x, y| self.add_terms(x, y)).unwrap();
            [outputs[k], outputs[len - k]] =
                self.compute_sum_and_difference(even, odd.rotate_by(-1.0));
        }
        outputs
    }

    /// DFTs of `first_len` points, then of the cofactor. If the two are coprime, the index maps of the
    /// prime-factor algorithm replace the twiddle factors.
    fn compute_composite(
        &mut self,
        points: &[Term],
        first_len: usize,
        is_coprime: bool,
    ) -> Vec<Term> {
        let (len, second_len) = (points.len(), points.len() / first_len);
        let step = if is_coprime { first_len } else { 1 };
        let columns: Vec<_> = (0..second_len)
            .map(|j| {
                let indices = (0..first_len).map(|i| (i * second_len + j * step) % len);
                self.compute_dft(&indices.map(|index| points[index]).collect::<Vec<_>>())
            })
            .collect();
        let mut outputs = points.to_vec();
        for k in 0..first_len {
            let apply_twiddle = |(j, column): (usize, &Vec<Term>)| {
                let (sin, cos) = compute_sin_cos(j * k, len);
                match is_coprime || j * k == 0 {
                    true => column[k],
                    false => self.add_terms(column[k].scale_by(cos), column[k].rotate_by(-sin)),
                }
            };
            let row: Vec<_> = columns.iter().enumerate().map(apply_twiddle).collect();
            let row = self.compute_dft(&row);
            for index in (k..len).step_by(first_len) {
                outputs[index] =
                    row[if is_coprime { index % second_len } else { index / first_len }];
            }
        }
        outputs
    }

    /// To limit register pressure, each point is loaded at its first use and stored as soon as it is computed.
    fn format_body(&self, outputs: &[Term]) -> String {
        let mut body = String::new();
        let mut is_loaded = vec![false; outputs.len()];
        let format_constant = |value: f64| format!("T::cast_f64({value:?})");
        for (variable, &operation) in self.operations.iter().enumerate() {
            let (operands, expression) = match operation {
                Operation::Load => continue,
                Operation::Swap(x) => ([x, x], format!("swap_parts(v{x})")),
                Operation::MulAdd(x, factor, y) => {
                    let name = if factor > 0.0 { "add" } else { "sub" };
                    let constant = format_constant(factor.abs());
                    let expression = match (factor.abs() - 1.0).abs() < 1e-14 {
                        true => format!("{name}(v{x}, v{y})"),
                        false => {
                            format!("{name}_product(v{x}, ops.splat_scalar({constant}), v{y})")
                        }
                    };
                    ([x, y], expression)
                }
                Operation::RotateAdd(x, factor, y) => {
                    let name = if factor > 0.0 { "add" } else { "sub" };
                    let [re, im] = [-factor.abs(), factor.abs()].map(format_constant);
                    ([x, y], format!("{name}_product(v{x}, ops.splat_pair({re}, {im}), v{y})"))
                }
            };
            for point in operands.into_iter().filter(|&operand| operand < outputs.len()) {
                if !std::mem::replace(&mut is_loaded[point], true) {
                    writeln!(body, "let v{point} = operands.load_point({point});").unwrap();
                }
            }
            writeln!(body, "let v{variable} = ops.{expression};").unwrap();
            if let Some(k) = outputs.iter().position(|output| output.variable == variable) {
                assert!(outputs[k].factor == 1.0 && !outputs[k].is_rotated);
                writeln!(body, "operands.store_point({k}, v{variable});").unwrap();
            }
        }
        if outputs.len() == 1 {
            body += "let v0 = operands.load_point(0); operands.store_point(0, v0);";
        }
        body
    }
}
