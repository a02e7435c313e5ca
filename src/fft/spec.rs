//! The description of one transform, as plain data.

use super::error::require;
use super::{Direction, Error, Kind, Layout, Norm, Precision};

/// The highest rank of a transformed array.
pub const MAX_RANK: usize = 8;
/// The maximum number of threads that a plan may request.
pub const MAX_THREADS: usize = 1024;

/// One transform: everything that a back end needs in order to plan it.
///
/// Start from [`Spec::new`] and override fields, as in
/// `Spec { axes: vec![1, 2], ..Spec::new(Kind::R2c, Precision::F32, &[17, 64, 64]) }`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Spec {
    /// The transform along each axis.
    pub kind: Kind,
    /// The direction. `c2r` is an inverse whether this is `Forward` or `Inverse`.
    pub direction: Direction,
    /// The floating-point type.
    pub precision: Precision,
    /// The shape of the transform: that of the input, or for `c2r` that of the real output.
    pub shape: Vec<usize>,
    /// The shape of the input array, if it differs along transformed axes from what `shape` implies. The input is
    /// then zero-padded or truncated at the end of each, as for NumPy's `n` and `s`. For `c2r`, it counts bins.
    /// Not in place, and not for a pair.
    pub input_shape: Option<Vec<usize>>,
    /// The transformed axes. The others are batch axes. `r2c` and `c2r` halve the last one listed.
    pub axes: Vec<usize>,
    /// The input's strides, in its elements. `None` is row-major.
    pub input_strides: Option<Vec<isize>>,
    /// The output's strides, in its elements. `None` is row-major, or in place the input's strides.
    pub output_strides: Option<Vec<isize>>,
    /// Whether the input and the output share one buffer. The halved axis of real data is then padded to
    /// `2 * (n / 2 + 1)`.
    pub in_place: bool,
    /// Whether an out-of-place transform may use its input as scratch.
    pub overwrite_input: bool,
    /// Whether the result is divided by [`Spec::logical_len`]; once, for a pair.
    pub normalize: bool,
    /// NumPy's `norm`, which scales the result according to the direction. It excludes `normalize`.
    pub norm: Option<Norm>,
    /// SciPy's `orthogonalize`: whether a DCT or DST weights its end points by √2, so that its matrix is orthogonal
    /// up to scale. `None` does so for [`Norm::Ortho`].
    pub orthogonalize: Option<bool>,
    /// The maximum number of threads, including the calling thread.
    pub threads: usize,
}

impl Spec {
    /// Describes a forward, unnormalised, out-of-place, single-threaded transform of `kind` and `precision` over
    /// every axis of a row-major array of `shape`.
    pub fn new(kind: Kind, precision: Precision, shape: &[usize]) -> Self {
        Self {
            kind,
            direction: Direction::Forward,
            precision,
            shape: shape.to_vec(),
            input_shape: None,
            axes: (0..shape.len()).collect(),
            input_strides: None,
            output_strides: None,
            in_place: false,
            overwrite_input: false,
            normalize: false,
            norm: None,
            orthogonalize: None,
            threads: 1,
        }
    }

    /// Checks that the fields are consistent, which the other methods assume.
    ///
    /// # Errors
    /// [`Error::Invalid`], with the first invalid field and its value.
    pub fn validate_fields(&self) -> Result<(), Error> {
        let rank = self.shape.len();
        require!(
            (1..=MAX_RANK).contains(&rank),
            "a transform takes 1 to {MAX_RANK} dimensions, not {rank}"
        );
        for shape in [&self.shape].into_iter().chain(&self.input_shape) {
            require!(!shape.contains(&0), "shape {shape:?} has an axis of length 0");
            // The initial 2¹⁶ is headroom for padding and for the doubled logical length of a DCT on every axis.
            let bytes = shape
                .iter()
                .try_fold(1isize << 16, |bytes, &len| bytes.checked_mul(len.try_into().ok()?));
            require!(bytes.is_some(), "shape {shape:?} overflows the address space");
        }
        require!(!self.axes.is_empty(), "`axes` is empty: a transform needs at least one axis");
        for (i, &axis) in self.axes.iter().enumerate() {
            require!(axis < rank, "axis {axis} is out of range for a shape of {rank} dimensions");
            require!(!self.axes[..i].contains(&axis), "axis {axis} is repeated");
            require!(
                self.kind != Kind::Dct1 || self.shape[axis] > 1,
                "dct1 needs at least 2 points, but axis {axis} has length 1"
            );
        }
        require!(
            (1..=MAX_THREADS).contains(&self.threads),
            "threads must be 1 to {MAX_THREADS}, not {}",
            self.threads
        );
        require!(
            (self.kind, self.direction) != (Kind::R2c, Direction::Inverse),
            "the inverse of r2c is the kind c2r"
        );
        require!(!self.normalize || self.norm.is_none(), "set `normalize` or `norm`, not both");
        if let Some(input_shape) = &self.input_shape {
            let matches_axis =
                |axis| self.axes.contains(&axis) || input_shape[axis] == self.shape[axis];
            require!(
                input_shape.len() == rank && (0..rank).all(matches_axis),
                "input_shape {input_shape:?} may differ from shape {:?} only along the axes {:?}",
                self.shape,
                self.axes
            );
            require!(
                !self.resizes_input() || !self.in_place && self.direction != Direction::Pair,
                "input_shape {input_shape:?} needs an out-of-place transform that is not a pair"
            );
        }
        if self.kind == Kind::RealC2c {
            require!(
                !self.in_place,
                "c2c on real input can't run in place: use r2c or a complex dtype"
            );
            require!(
                self.direction != Direction::Pair,
                "c2c on real input has no pair: use r2c or a complex dtype"
            );
        }
        for strides in [&self.input_strides, &self.output_strides].into_iter().flatten() {
            require!(
                strides.len() == rank,
                "{} strides were given for {rank} dimensions",
                strides.len()
            );
            require!(
                !self.in_place || !self.has_half_spectrum(),
                "in-place {} needs padded row-major data, not strides {strides:?}",
                self.kind.name()
            );
        }
        let (input, output) = (self.input(), self.output());
        for layout in [&input, &output] {
            let is_addressable =
                layout.checked_span_bytes().is_some_and(|bytes| isize::try_from(bytes).is_ok());
            require!(is_addressable, "strides {:?} overflow the address space", layout.strides);
        }
        let is_input_written = self.overwrite_input || self.direction == Direction::Pair;
        require!(output.is_disjoint(), "output strides {:?} make elements overlap", output.strides);
        require!(
            !is_input_written || input.is_disjoint(),
            "input strides {:?} make elements overlap",
            input.strides
        );
        require!(
            !self.in_place || self.has_half_spectrum() || input == output,
            "an in-place transform needs equal strides, but the input has {:?} and the output {:?}",
            input.strides,
            output.strides
        );
        Ok(())
    }

    /// Returns [`Error::Unsupported`] if this spec needs [`supports_numpy_fields`](super::Backend::supports_numpy_fields),
    /// which the back end named `backend` lacks.
    pub(super) fn require_basic_fields(&self, backend: &str) -> Result<(), Error> {
        let field = match self.norm {
            _ if self.resizes_input() => "input_shape",
            Some(Norm::Ortho) => "the norm `ortho`",
            _ if self.is_orthogonalized() => "orthogonalize",
            _ => return Ok(()),
        };
        Err(Error::Unsupported(format!(
            "{backend} does not support {field}: use the back end memtax"
        )))
    }

    /// Returns whether [`input_shape`](Self::input_shape) zero-pads or truncates the input.
    pub fn resizes_input(&self) -> bool {
        let get_implied_shape = || self.compute_layout(self.kind.complex_input(), None).shape;
        self.input_shape.as_ref().is_some_and(|shape| *shape != get_implied_shape())
    }

    /// Returns the layout of the input.
    pub fn input(&self) -> Layout {
        let layout = self.compute_layout(self.kind.complex_input(), self.input_strides.as_ref());
        match self.input_shape.clone().filter(|shape| *shape != layout.shape) {
            Some(shape) => {
                let strides =
                    self.input_strides.clone().unwrap_or_else(|| Layout::row_major_strides(&shape));
                Layout { shape, strides, ..layout }
            }
            None => layout,
        }
    }

    /// Returns the layout of the output.
    pub fn output(&self) -> Layout {
        let inherited = self.input_strides.as_ref().filter(|_| self.in_place);
        self.compute_layout(self.kind.complex_output(), self.output_strides.as_ref().or(inherited))
    }

    /// Returns the size of the input buffer, or in place that of the shared buffer.
    pub fn input_bytes(&self) -> usize {
        let bytes = self.input().span_bytes();
        if self.in_place { bytes.max(self.output().span_bytes()) } else { bytes }
    }

    /// Returns the size of the output buffer, or in place that of the shared buffer.
    pub fn output_bytes(&self) -> usize {
        if self.in_place { self.input_bytes() } else { self.output().span_bytes() }
    }

    /// Returns the one-way transforms in execution order: one, or two for a pair, whose second reads the output
    /// buffer and writes the input buffer. Only `c2c` and `c2r` are `Inverse`: an inverse `dct2` becomes a `dct3`.
    /// A norm other than [`Norm::Ortho`] becomes `normalize`.
    pub fn to_one_way_specs(&self) -> Vec<Spec> {
        let is_ortho = self.norm == Some(Norm::Ortho);
        let normalizes_first = self.norm == Some(self.get_normalizing_norm());
        let make_one_way = |kind: Kind, is_inverse: bool| {
            let has_sign = matches!(kind, Kind::C2c | Kind::RealC2c);
            let is_inverse = if has_sign { is_inverse } else { kind == Kind::C2r };
            Spec {
                kind,
                direction: if is_inverse { Direction::Inverse } else { Direction::Forward },
                normalize: self.normalize || normalizes_first,
                norm: self.norm.filter(|_| is_ortho),
                ..self.clone()
            }
        };
        match self.direction {
            Direction::Inverse if self.kind.is_trigonometric() => {
                vec![make_one_way(self.kind.get_inverse_kind(), false)]
            }
            Direction::Forward | Direction::Inverse => {
                vec![make_one_way(self.kind, self.direction == Direction::Inverse)]
            }
            Direction::Pair => {
                let mut inverse = Spec {
                    input_shape: None,
                    normalize: self.normalize
                        || self.norm.is_some() && !is_ortho && !normalizes_first,
                    overwrite_input: true,
                    ..make_one_way(self.kind.get_inverse_kind(), true)
                };
                if !self.in_place {
                    std::mem::swap(&mut inverse.input_strides, &mut inverse.output_strides);
                }
                vec![
                    Spec {
                        normalize: normalizes_first,
                        overwrite_input: true,
                        ..make_one_way(self.kind, false)
                    },
                    inverse,
                ]
            }
        }
    }

    /// Yields the lengths of the transformed axes, in the order of `axes`.
    pub fn iter_transform_lengths(&self) -> impl Iterator<Item = usize> + '_ {
        self.axes.iter().map(|&axis| self.shape[axis])
    }

    /// Returns the number of independent transforms.
    pub fn get_batch_size(&self) -> usize {
        self.shape.iter().product::<usize>() / self.iter_transform_lengths().product::<usize>()
    }

    /// Returns the factor by which an unnormalised round trip scales the data.
    pub fn logical_len(&self) -> usize {
        self.iter_transform_lengths().map(|len| self.kind.logical_len(len)).product()
    }

    /// Returns the axis along which `r2c` and `c2r` store `n / 2 + 1` bins, or `None` for other kinds.
    pub fn halved_axis(&self) -> Option<usize> {
        self.axes.last().copied().filter(|_| self.has_half_spectrum())
    }

    /// Whether, in place, a real line along the halved axis shares memory with the bins of other lines.
    pub(super) fn interleaves_real_lines(&self) -> bool {
        let has_inner_axis = |axis: usize| self.shape[axis + 1..].iter().any(|&len| len > 1);
        self.in_place && self.halved_axis().is_some_and(has_inner_axis)
    }

    fn has_half_spectrum(&self) -> bool {
        matches!(self.kind, Kind::R2c | Kind::C2r)
    }

    fn compute_layout(&self, is_complex: bool, strides: Option<&Vec<isize>>) -> Layout {
        let mut shape = self.shape.clone();
        let mut padded_shape = self.shape.clone();
        if let Some(axis) = self.halved_axis() {
            let bin_count = shape[axis] / 2 + 1;
            if is_complex {
                shape[axis] = bin_count;
                padded_shape[axis] = bin_count;
            } else if self.in_place {
                padded_shape[axis] = 2 * bin_count;
            }
        }
        let strides = strides.cloned().unwrap_or_else(|| Layout::row_major_strides(&padded_shape));
        Layout {
            shape,
            strides,
            element_bytes: self.precision.bytes() * if is_complex { 2 } else { 1 },
        }
    }
}
