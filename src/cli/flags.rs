//! Flags and value parsers that several commands share.

use std::hash::Hash;
use std::str::FromStr;

use itertools::Itertools;

use crate::DType;
use crate::cases::sweep::parse_shape;
use crate::measure::Error;

/// A shape such as `17x2048x2048`. No dimension is zero, and the byte size does not overflow.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Shape(pub Vec<usize>);

impl FromStr for Shape {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        parse_shape(text).map(Self)
    }
}

/// One set of axes such as `1,2` or `-1`. Its flag needs `allow_hyphen_values`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Axes(Vec<isize>);

impl Axes {
    /// Returns the non-negative axis indices for a shape of `rank` dimensions, in argument order.
    /// Fails if an axis is out of range or repeated.
    pub fn resolve_indices(&self, rank: usize) -> Result<Vec<usize>, Error> {
        let mut axes = Vec::new();
        for &signed_axis in &self.0 {
            let axis = if signed_axis < 0 {
                rank.checked_add_signed(signed_axis)
            } else {
                Some(signed_axis as usize)
            };
            let Some(axis) = axis.filter(|&axis| axis < rank) else {
                let cause =
                    format!("axis {signed_axis} is out of range for a shape of rank {rank}");
                return Err(Error::invalid_usage(cause));
            };
            if axes.contains(&axis) {
                return Err(Error::invalid_usage(format!("axis {axis} is repeated")));
            }
            axes.push(axis);
        }
        Ok(axes)
    }
}

impl FromStr for Axes {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let axes = text.split(',').map(|axis| axis.trim().parse::<isize>()).try_collect();
        axes.map(Self).map_err(|_| "expected axes such as 1,2 or -1")
    }
}

/// `--shape`, empty if not given.
#[derive(Clone, Debug, clap::Args)]
pub(super) struct ShapeFlag {
    /// The dimensions of the array, such as 17x2048x2048 (may repeat)
    #[arg(long, value_name = "SHAPE")]
    pub shape: Vec<Shape>,
}

/// `--dtype`.
#[derive(Clone, Debug, clap::Args)]
pub(super) struct DTypeFlag {
    /// Element types, comma-separated: u8..u64, i8..i64, f16, bf16, f32, f64, c64, c128, or NumPy's
    /// names
    #[arg(long, value_name = "DTYPES", value_delimiter = ',')]
    pub dtype: Vec<DType>,
}

impl DTypeFlag {
    /// Returns the distinct dtypes of the flag, or `default` if it is absent.
    pub fn get_or_default(&self, default: &[DType]) -> Vec<DType> {
        get_unique_or_default(&self.dtype, default)
    }
}

/// Returns the distinct `values` of a flag, or those of `default` if there are none.
pub(super) fn get_unique_or_default<T: Clone + Eq + Hash>(values: &[T], default: &[T]) -> Vec<T> {
    if values.is_empty() { default } else { values }.iter().unique().cloned().collect()
}

/// `--axes`.
#[derive(Clone, Debug, clap::Args)]
pub(super) struct AxesFlag {
    /// The axes to transform, such as 1,2. Negative ones count from the end [default: all]
    #[arg(long, value_name = "AXES", allow_hyphen_values = true)]
    pub axes: Option<Axes>,
}

impl AxesFlag {
    /// Applies [`Axes::resolve_indices`], or returns all `rank` axes if the flag is absent.
    pub fn resolve_indices(&self, rank: usize) -> Result<Vec<usize>, Error> {
        self.axes
            .as_ref()
            .map_or_else(|| Ok((0..rank).collect()), |axes| axes.resolve_indices(rank))
    }
}

/// `--threads`.
#[derive(Clone, Debug, clap::Args)]
pub(super) struct ThreadsFlag {
    /// Thread counts, comma-separated
    #[arg(long, value_name = "COUNTS", value_delimiter = ',', default_value = "1", value_parser = parse_count)]
    pub threads: Vec<usize>,
}

/// Parses `text` as a positive integer.
pub(super) fn parse_count(text: &str) -> Result<usize, &'static str> {
    text.trim().parse().ok().filter(|&count| count > 0).ok_or("expected a positive integer")
}

/// Parses `text` as a byte size such as `4096`, `27.6MB` or `64MiB`.
pub(super) fn parse_byte_size(text: &str) -> Result<usize, &'static str> {
    let size: bytesize::ByteSize =
        text.parse().map_err(|_| "expected a size such as 4096, 27.6MB or 64MiB")?;
    isize::try_from(size.0)
        .map(isize::cast_unsigned)
        .map_err(|_| "the size overflows the address space")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shape_parses_or_reports_cause() {
        assert_eq!("17X20 × 3".parse(), Ok(Shape(vec![17, 20, 3])));
        let cases = [
            ("4x0", "zero"),
            ("4294967296x4294967296", "overflows"),
            ("99999999999999999999999", "overflows"),
            ("4x", "not a positive integer"),
            ("-4", "not a positive integer"),
            ("4,4", "17x2048x2048"),
        ];
        for (text, cause) in cases {
            assert!(text.parse::<Shape>().unwrap_err().contains(cause), "{text}");
        }
    }

    #[test]
    fn negative_axes_count_from_the_end() {
        let resolve = |text: &str| {
            text.parse::<Axes>().unwrap().resolve_indices(3).map_err(|e| e.to_string())
        };
        assert_eq!(resolve("-1,0"), Ok(vec![2, 0]));
        assert!(resolve("2,-1").unwrap_err().contains("repeated"));
        assert!(resolve("3").unwrap_err().contains("out of range"));
        assert!(resolve("-4").unwrap_err().contains("out of range"));
    }
}
