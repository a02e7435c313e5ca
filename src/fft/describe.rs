//! The dtypes, the name and the cost estimates of a spec.

use std::fmt;

use super::error::require;
use super::{Direction, Error, Kind, Precision, Spec};
use crate::DType;

impl Spec {
    /// Like [`Spec::new`], with the precision of the input's `dtype`. `c2c` on a real dtype gives the full
    /// spectrum, and `c2r` also accepts the dtype of its output.
    ///
    /// # Errors
    /// [`Error::Invalid`] if `kind` does not accept `dtype`.
    pub fn for_dtype(kind: Kind, dtype: DType, shape: &[usize]) -> Result<Self, Error> {
        let name = kind.name();
        let (precision, is_complex) = match dtype {
            DType::F32 => (Precision::F32, false),
            DType::F64 => (Precision::F64, false),
            DType::C64 => (Precision::F32, true),
            DType::C128 => (Precision::F64, true),
            _ => {
                return Err(Error::Invalid(format!(
                    "{name} can't take the dtype {dtype}: transforms run on f32, f64, c64 and c128"
                )));
            }
        };
        let kind = match kind {
            Kind::C2c | Kind::RealC2c => {
                if is_complex {
                    Kind::C2c
                } else {
                    Kind::RealC2c
                }
            }
            other => other,
        };
        require!(
            !is_complex || kind.complex_input(),
            "{name} takes a real dtype, f32 or f64, not {dtype}"
        );
        Ok(Self::new(kind, precision, shape))
    }

    /// Returns the dtype of the input's elements.
    pub fn input_dtype(&self) -> DType {
        self.select_dtype(self.kind.complex_input())
    }

    /// Returns the dtype of the output's elements.
    pub fn output_dtype(&self) -> DType {
        self.select_dtype(self.kind.complex_output())
    }

    fn select_dtype(&self, is_complex: bool) -> DType {
        [[DType::F32, DType::C64], [DType::F64, DType::C128]][self.precision as usize]
            [usize::from(is_complex)]
    }

    /// Returns the conventional operation count: 5·N·log₂N per complex transform of N points, and half of that per
    /// real transform.
    pub fn estimate_flop_count(&self) -> f64 {
        let len = self.iter_transform_lengths().product::<usize>() as f64;
        let factor = if self.kind == Kind::C2c { 5.0 } else { 2.5 };
        factor * len * len.log2() * (self.get_batch_size() * self.direction_count()) as f64
    }

    /// Returns the ideal memory traffic: one read and one write of the array for each transformed axis.
    pub fn estimate_traffic_bytes(&self) -> u64 {
        let [input, output] = [self.input(), self.output()]
            .map(|layout| (layout.element_count() * layout.element_bytes) as u64);
        // Only one axis of a real transform accesses the real array.
        let intermediate = if self.kind == Kind::C2r { input } else { output };
        (input + output + 2 * intermediate * (self.axes.len() as u64 - 1))
            * self.direction_count() as u64
    }

    fn direction_count(&self) -> usize {
        if self.direction == Direction::Pair { 2 } else { 1 }
    }
}

/// A name that is unique to the spec, such as `r2c/f32/17x64x64/axes=1,2`. Default values are omitted.
impl fmt::Display for Spec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fn join_values(values: &[impl ToString], separator: &str) -> String {
            values.iter().map(ToString::to_string).collect::<Vec<_>>().join(separator)
        }
        write!(f, "{}/{}/{}", self.kind.name(), self.input_dtype(), join_values(&self.shape, "x"))?;
        if !self.axes.iter().copied().eq(0..self.shape.len()) {
            write!(f, "/axes={}", join_values(&self.axes, ","))?;
        }
        if let Some(shape) = &self.input_shape {
            write!(f, "/input_shape={}", join_values(shape, "x"))?;
        }
        for (name, strides) in
            [("strides", &self.input_strides), ("output_strides", &self.output_strides)]
        {
            if let Some(strides) = strides {
                write!(f, "/{name}={}", join_values(strides, ","))?;
            }
        }
        let flags = [
            (self.direction != Direction::Forward, self.direction.name()),
            (self.in_place, "in_place"),
            (self.overwrite_input, "overwrite_input"),
            (self.normalize, "normalize"),
        ];
        flags.iter().filter(|flag| flag.0).try_for_each(|flag| write!(f, "/{}", flag.1))?;
        if let Some(norm) = self.norm {
            write!(f, "/norm={}", norm.name())?;
        }
        if let Some(orthogonalize) = self.orthogonalize {
            write!(f, "/orthogonalize={orthogonalize}")?;
        }
        if self.threads > 1 {
            write!(f, "/threads={}", self.threads)?;
        }
        Ok(())
    }
}
