//! The scale factor of a transform: `normalize`, and NumPy's three norms.

use std::str::FromStr;

use super::{Direction, Error, Kind, Spec};

/// NumPy's `norm`: which direction is divided by [`Spec::logical_len`]. With each, a round trip restores the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Norm {
    /// The inverse transform, which includes `c2r`. This is NumPy's default.
    Backward,
    /// Both directions, by its square root. A DCT or DST is [orthogonalised](Spec::orthogonalize) too.
    Ortho,
    /// The forward transform.
    Forward,
}

impl Norm {
    /// Returns NumPy's name.
    pub fn name(self) -> &'static str {
        ["backward", "ortho", "forward"][self as usize]
    }
}

impl FromStr for Norm {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let mut norms = [Self::Backward, Self::Ortho, Self::Forward].into_iter();
        norms.find(|norm| norm.name() == name).ok_or_else(|| {
            Error::Invalid(format!("unknown norm `{name}`: choose backward, ortho or forward"))
        })
    }
}

impl Spec {
    /// Returns the factor applied to the unnormalised result; for a pair, the product over both transforms.
    pub fn get_scale_factor(&self) -> f64 {
        let factor = 1.0 / self.logical_len() as f64;
        match (self.norm, self.direction) {
            (Some(_), Direction::Pair) => factor,
            (Some(Norm::Ortho), _) => factor.sqrt(),
            _ if self.normalize || self.norm == Some(self.get_normalizing_norm()) => factor,
            _ => 1.0,
        }
    }

    /// Returns whether the end points of a DCT or DST are weighted: see [`Spec::orthogonalize`].
    pub fn is_orthogonalized(&self) -> bool {
        self.kind.is_trigonometric() && self.orthogonalize.unwrap_or(self.norm == Some(Norm::Ortho))
    }

    /// Returns the norm that divides this transform, or the first one of a pair, by the logical length.
    pub(super) fn get_normalizing_norm(&self) -> Norm {
        let is_inverse = self.direction == Direction::Inverse || self.kind == Kind::C2r;
        if is_inverse { Norm::Backward } else { Norm::Forward }
    }
}
