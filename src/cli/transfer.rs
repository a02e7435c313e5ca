//! `memtax transfer`.

use itertools::{Itertools, iproduct};

use super::Result;
use super::flags::{self, DTypeFlag};
use super::shapes::ShapeArgs;
use crate::DType;
use crate::cases::transfer::{self, Allocation, Direction, Memory, Route, TransferCase};
use crate::device::{self, DeviceRef};
use crate::measure::{self, Case, Error, Exit, Options};

const AFTER_HELP: &str = "\
Examples:
  memtax transfer
  memtax transfer --device opencl --direction download --memory untouched,pageable --size 1GiB
  memtax transfer --shape 1200x1920x3 --dtype u8 --allocation existing,pooled,fresh";

/// From a latency-bound copy to a bandwidth-bound one.
const DEFAULT_SIZES: [usize; 5] = [4, 64 << 10, 1 << 20, 8 << 20, 64 << 20];

/// Measure copies to and from a device
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(super) struct Args {
    /// Devices, as a comma list: cuda[:N], opencl[:N], part of a name, or cpu for host copies
    /// [default: the best device, or else cpu]
    #[arg(long, value_name = "DEVICES", value_delimiter = ',')]
    device: Vec<String>,
    /// Sizes, as a comma list such as 4,64KiB,1GiB [default: 4 B to 64 MiB]
    #[arg(long, value_name = "BYTES", value_delimiter = ',', value_parser = flags::parse_byte_size)]
    size: Vec<usize>,
    #[command(flatten)]
    shapes: ShapeArgs,
    #[command(flatten)]
    dtypes: DTypeFlag,
    /// Directions, as a comma list [default: upload,download, and the cost of pinning]
    #[arg(long, value_name = "LIST", value_delimiter = ',', ignore_case = true)]
    direction: Vec<Direction>,
    /// Kinds of memory, as a comma list [default: all but untouched and registered]
    #[arg(long, value_name = "LIST", value_delimiter = ',', ignore_case = true)]
    memory: Vec<Memory>,
    /// Where the destination comes from, as a comma list [default: existing]
    #[arg(long, value_name = "LIST", value_delimiter = ',', ignore_case = true)]
    allocation: Vec<Allocation>,
    /// Every direction, memory and allocation that no flag narrows
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    options: Options,
}

pub(super) fn run_command(args: Args) -> Result<Exit> {
    let tensors = args.list_tensors()?;
    let devices = args.select_devices()?;
    let routes = devices
        .iter()
        .flat_map(|&device| Route::enumerate_for_device(device).map(move |route| (device, route)));
    let routes = routes.filter(|&(_, route)| args.is_route_selected(route)).collect_vec();
    if routes.is_empty() {
        return Err(Error::invalid_usage(
            "no transfer on these devices has such a --direction, --memory and --allocation: see --all --dry-run",
        ));
    }
    measure::check_case_count(routes.len() as u128 * tensors.len() as u128)?;
    // The routes that are compared at one direction and size are adjacent.
    let groups = routes.chunk_by(|a, b| (a.0, a.1.direction) == (b.0, b.1.direction));
    let cases = iproduct!(groups, &tensors).flat_map(|(routes, (dtype, shape))| {
        routes.iter().map(|&(device, route)| {
            Box::new(TransferCase { route, device, dtype: *dtype, shape: shape.clone() })
                as Box<dyn Case>
        })
    });
    measure::run_cases_with_policy(&cases.collect_vec(), &args.options, &transfer::ROUND_POLICY)?
        .print_summary(transfer::format_summary)
}

/// The devices called `names`, each once. `None` is the host.
pub(super) fn open_devices(names: &[String]) -> Result<Vec<Option<DeviceRef>>> {
    let open = |name: &String| {
        (!name.trim().eq_ignore_ascii_case("cpu")).then(|| device::open(name)).transpose()
    };
    let devices: Vec<_> =
        names.iter().map(open).try_collect().map_err(Error::missing_dependency)?;
    Ok(devices.into_iter().unique_by(|device| device.map(|device| device.info().id())).collect())
}

impl Args {
    fn select_devices(&self) -> Result<Vec<Option<DeviceRef>>> {
        if !self.device.is_empty() {
            return open_devices(&self.device);
        }
        let has_route =
            |device| Route::enumerate_for_device(device).any(|route| self.is_route_selected(route));
        let host = self.all
            || self.direction.contains(&Direction::Host)
            || self.memory.contains(&Memory::Shared);
        if self.direction == [Direction::Host] || self.memory == [Memory::Shared] {
            return Ok(vec![None]);
        }
        match device::best() {
            Ok(best) => Ok([Some(best)]
                .into_iter()
                .chain((host && has_route(None)).then_some(None))
                .collect()),
            Err(reason) if !has_route(None) => Err(Error::missing_dependency(reason)),
            Err(reason) => {
                if !measure::is_worker_process() {
                    measure::print_warning(format_args!(
                        "timing host copies only, because there is {reason}"
                    ));
                }
                Ok(vec![None])
            }
        }
    }

    fn is_route_selected(&self, route: Route) -> bool {
        fn is_selected<T: PartialEq>(given: &[T], value: T, by_default: bool) -> bool {
            if given.is_empty() { by_default } else { given.contains(&value) }
        }
        let Route { direction, memory, allocation } = route;
        // The break-even count of pinning needs this route's time.
        let is_pinning =
            Some(route) == Route::new(Direction::Allocate, Memory::Pinned, Allocation::Fresh);
        let is_default_direction = is_pinning
            || matches!(direction, Direction::Upload | Direction::Download | Direction::Host)
            || (direction == Direction::Device && self.memory.contains(&Memory::Device));
        let is_default_memory = !matches!(memory, Memory::Untouched | Memory::Registered);
        is_selected(&self.direction, direction, self.all || is_default_direction)
            && is_selected(&self.memory, memory, self.all || is_default_memory)
            && is_selected(
                &self.allocation,
                allocation,
                self.all || allocation == Allocation::Existing || direction == Direction::Allocate,
            )
    }

    fn list_tensors(&self) -> Result<Vec<(DType, Vec<usize>)>> {
        let shapes = self.shapes.collect_shapes()?;
        let defaults = self.size.is_empty() && shapes.is_empty();
        let mut tensors = Vec::new();
        for dtype in
            self.dtypes.get_or_default(&[if shapes.is_empty() { DType::U8 } else { DType::F32 }])
        {
            if let Some(size) = self.size.iter().find(|&&size| size == 0 || size % dtype.size() > 0)
            {
                return Err(Error::invalid_usage(format!(
                    "--size {size} is not one or more whole {dtype} elements"
                )));
            }
            let sizes = if defaults { &DEFAULT_SIZES[..] } else { &self.size };
            let flat = sizes.iter().map(|size| vec![size.div_ceil(dtype.size())]);
            tensors.extend(flat.chain(shapes.iter().cloned()).unique().map(|shape| (dtype, shape)));
        }
        Ok(tensors)
    }
}
