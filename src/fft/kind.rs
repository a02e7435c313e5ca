//! The kinds of transform, their directions and their precisions.

/// The transform along each axis. Definitions are FFTW's, unnormalised.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// Complex to complex.
    C2c,
    /// Real input to the full complex spectrum: `c2c` on a real dtype.
    RealC2c,
    /// Real input to the `n / 2 + 1` non-redundant bins of the last listed axis.
    R2c,
    /// The inverse of [`R2c`](Kind::R2c). The spec's shape is that of the real output.
    C2r,
    /// DCT-I, FFTW's `REDFT00`. Needs at least two points.
    Dct1,
    /// DCT-II, `REDFT10`.
    Dct2,
    /// DCT-III, `REDFT01`.
    Dct3,
    /// DCT-IV, `REDFT11`.
    Dct4,
    /// DST-I, `RODFT00`.
    Dst1,
    /// DST-II, `RODFT10`.
    Dst2,
    /// DST-III, `RODFT01`.
    Dst3,
    /// DST-IV, `RODFT11`.
    Dst4,
}

use Kind::*;

impl Kind {
    /// Every kind.
    pub const ALL: [Kind; 12] =
        [C2c, RealC2c, R2c, C2r, Dct1, Dct2, Dct3, Dct4, Dst1, Dst2, Dst3, Dst4];

    /// Returns the name used on the command line and in records.
    pub fn name(self) -> &'static str {
        ["c2c", "c2c", "r2c", "c2r", "dct1", "dct2", "dct3", "dct4", "dst1", "dst2", "dst3", "dst4"]
            [self as usize]
    }

    /// Returns whether the input holds complex values.
    pub fn complex_input(self) -> bool {
        matches!(self, C2c | C2r)
    }

    /// Returns whether the output holds complex values.
    pub fn complex_output(self) -> bool {
        matches!(self, C2c | RealC2c | R2c)
    }

    /// Returns whether this is a DCT or a DST.
    pub fn is_trigonometric(self) -> bool {
        !self.complex_input() && !self.complex_output()
    }

    /// Returns the kind of the inverse transform, up to scale.
    pub(crate) fn get_inverse_kind(self) -> Kind {
        match self {
            R2c => C2r,
            C2r => R2c,
            Dct2 => Dct3,
            Dct3 => Dct2,
            Dst2 => Dst3,
            Dst3 => Dst2,
            other => other,
        }
    }

    /// Returns the length of the DFT that is equivalent to this transform of `n` points. An unnormalised round trip
    /// scales the data by this factor.
    pub fn logical_len(self, n: usize) -> usize {
        match self {
            C2c | RealC2c | R2c | C2r => n,
            Dct1 => 2 * (n - 1),
            Dst1 => 2 * (n + 1),
            _ => 2 * n,
        }
    }

    /// The length of the longest FFT that a library computes for a line of `n` points.
    pub(super) fn fft_len(self, n: usize) -> usize {
        if matches!(self, Dct1 | Dst1) { self.logical_len(n) } else { n }
    }
}

/// The direction of a transform.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Direction {
    /// The kind as named; a negative exponent for `c2c`.
    #[default]
    Forward,
    /// A positive exponent for `c2c`; for a DCT or DST, the inverse of the named type.
    Inverse,
    /// Forward into the output, then inverse into the input's buffer.
    Pair,
}

impl Direction {
    /// Returns the name used in records.
    pub fn name(self) -> &'static str {
        ["forward", "inverse", "pair"][self as usize]
    }
}

/// The floating-point type of real values, and of both parts of complex ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Precision {
    /// `f32` and `c64`.
    F32,
    /// `f64` and `c128`.
    F64,
}

impl Precision {
    /// Returns the size of one real value in bytes.
    pub fn bytes(self) -> usize {
        match self {
            Precision::F32 => 4,
            Precision::F64 => 8,
        }
    }
}
