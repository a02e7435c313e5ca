//! The flags that define the transform.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use itertools::Itertools;

use crate::DType;
use crate::cli::Result;
use crate::cli::flags::AxesFlag;
use crate::fft::{Direction, Kind, Spec};
use crate::measure::Error;

#[derive(Clone, Debug, clap::Args)]
pub(in crate::cli) struct TransformArgs {
    /// The transform, as FFTW defines it. For c2r, the shape is that of the real output
    #[arg(long, default_value = "c2c", ignore_case = true, value_parser = create_kind_parser())]
    pub kind: Kind,
    #[command(flatten)]
    pub axes: AxesFlag,
    /// Run the inverse transform
    #[arg(long, conflicts_with = "pair")]
    pub inverse: bool,
    /// Time a forward and an inverse transform together
    #[arg(long)]
    pub pair: bool,
    /// Use one buffer for input and output
    #[arg(long)]
    pub in_place: bool,
    /// Allow an out-of-place transform to overwrite its input
    #[arg(long)]
    pub overwrite_input: bool,
    /// Divide the result by the transform's logical length
    #[arg(long)]
    pub normalize: bool,
}

fn create_kind_parser() -> impl TypedValueParser<Value = Kind> {
    let find_kind =
        |name: String| Kind::ALL.into_iter().find(|kind| kind.name().eq_ignore_ascii_case(&name));
    PossibleValuesParser::new(Kind::ALL.map(Kind::name).into_iter().dedup())
        .map(move |name| find_kind(name).expect("clap accepts only the names in Kind::ALL"))
}

impl TransformArgs {
    /// Builds the single-threaded spec for a row-major array of `shape`. `dtype` defaults to single
    /// precision. Fails if the flags, `shape` and `dtype` do not form a valid spec.
    pub fn build_spec(&self, shape: &[usize], dtype: Option<DType>) -> Result<Spec> {
        let dtype =
            dtype.unwrap_or(if self.kind.complex_input() { DType::C64 } else { DType::F32 });
        let direction = match (self.inverse, self.pair) {
            (true, _) => Direction::Inverse,
            (_, true) => Direction::Pair,
            _ => Direction::Forward,
        };
        let spec = Spec {
            direction,
            axes: self.axes.resolve_indices(shape.len())?,
            in_place: self.in_place,
            overwrite_input: self.overwrite_input,
            normalize: self.normalize,
            ..Spec::for_dtype(self.kind, dtype, shape).map_err(Error::invalid_usage)?
        };
        spec.validate_fields().map_err(Error::invalid_usage)?;
        Ok(spec)
    }
}
