//! `memtax alloc`.

use super::Result;
use super::flags::{DTypeFlag, get_unique_or_default};
use super::shapes::ShapeArgs;
use crate::DType;
use crate::cases::alloc::{self, AllocCase, SHAPES, Variant};
use crate::measure::{self, Exit, Options};

/// Measure allocating, filling and dropping tensors
///
/// By default at six standard shapes, for the integer dtypes, f32 and f64.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  memtax alloc --shape 1x1200x1920x3 --dtype f32")]
pub(super) struct Args {
    #[command(flatten)]
    shapes: ShapeArgs,
    #[command(flatten)]
    dtype: DTypeFlag,
    /// Where the memory comes from, as a comma list [default: the first five]
    #[arg(long, value_name = "VARIANTS", value_delimiter = ',')]
    variant: Vec<Variant>,
    #[command(flatten)]
    options: Options,
}

pub(super) fn run_command(args: Args) -> Result<Exit> {
    use DType::*;
    let shapes = args.shapes.collect_shapes()?;
    // With an explicit shape one dtype is enough, because the dtype only sets the size.
    let dtypes = args.dtype.get_or_default(if shapes.is_empty() {
        &[U8, U16, U32, U64, I8, I16, I32, I64, F32, F64]
    } else {
        &[F32]
    });
    let shapes = get_unique_or_default(&shapes, &SHAPES.map(|(_, shape)| shape.to_vec()));
    let variants = get_unique_or_default(&args.variant, &Variant::STANDARD);
    let cases = super::create_tensor_cases(&shapes, &dtypes, &variants, AllocCase::new)?;
    measure::run_cases_with_policy(&cases, &args.options, &alloc::ROUND_POLICY)?
        .print_summary(alloc::format_summary)
}
