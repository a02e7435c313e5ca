//! `memtax ipc`.

use clap::ValueEnum;

use super::Result;
use super::flags::{DTypeFlag, get_unique_or_default};
use super::shapes::ShapeArgs;
use crate::DType;

use crate::cases::ipc::{self, IpcCase, Variant};
use crate::measure::{self, Exit, Options};

/// Measure passing a tensor to another process: by socket, and in shared memory
#[derive(clap::Args)]
#[command(after_help = "Example:\n  memtax ipc --shape 32x3x640x640 --dtype f32")]
pub(super) struct Args {
    #[command(flatten)]
    shapes: ShapeArgs,
    #[command(flatten)]
    dtype: DTypeFlag,
    /// The transports, as a comma list [default: all]
    #[arg(long, value_name = "VARIANTS", value_delimiter = ',')]
    variant: Vec<Variant>,
    #[command(flatten)]
    options: Options,
}

pub(super) fn run_command(args: Args) -> Result<Exit> {
    ipc::run_consumer_if_requested();
    let default_shapes = [vec![8], vec![1, 480, 320, 3], vec![1, 1200, 1920, 3]];
    let shapes = get_unique_or_default(&args.shapes.collect_shapes()?, &default_shapes);
    let dtypes = args.dtype.get_or_default(&[DType::F32]);
    let variants = get_unique_or_default(&args.variant, Variant::value_variants());
    let cases = super::create_tensor_cases(&shapes, &dtypes, &variants, IpcCase::new)?;
    measure::run_cases_with_policy(&cases, &args.options, &ipc::ROUND_POLICY)?
        .print_summary(ipc::format_summary)
}
