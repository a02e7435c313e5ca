//! `memtax doctor`.

use std::time::Duration;

use itertools::Itertools;
use serde_json::json;

use super::Result;
use super::transfer::open_devices;
use crate::cases::verify;
use crate::device::{self, Api, DeviceRef};
use crate::fft::{self, gpu};
use crate::measure::{self, Exit, Machine, Options, Record, Status, units};
use crate::report::Table;

/// Show the machine, devices and back ends, and what is missing
#[derive(clap::Args)]
#[command(after_help = "Example:\n  memtax doctor --verify")]
pub(super) struct Args {
    /// Test storages, transfers and FFT back ends on each device. A failure gives exit code 3
    #[arg(long)]
    verify: bool,
    /// Only these devices, comma-separated: cpu, cuda[:N], opencl[:N] or part of a name
    /// [default: all]
    #[arg(long, value_name = "DEVICES", value_delimiter = ',')]
    device: Vec<String>,
    /// Run only the checks whose id contains TEXT (may repeat)
    #[arg(long, value_name = "TEXT", requires = "verify")]
    filter: Vec<String>,
    /// Print JSON: one object, or with --verify one record per check
    #[arg(long)]
    json: bool,
}

/// The slowest check takes a few seconds, so one that exceeds this is hung.
const TIMEOUT: Duration = Duration::from_secs(40);

pub(super) fn run_command(args: Args) -> Result<Exit> {
    let devices = match args.device.is_empty() {
        true => [None].into_iter().chain(device::all().into_iter().map(Some)).collect(),
        false => open_devices(&args.device)?,
    };
    if !(measure::is_worker_process() || args.verify && args.json) {
        let lists = [probe_devices(&devices), probe_backends(&devices)];
        measure::print_line(if args.json { format_json(lists) } else { format_tables(lists) })?;
    }
    if !args.verify {
        return Ok(Exit::Success);
    }
    let checks = devices.iter().flat_map(|device| {
        device.map_or_else(verify::list_host_checks, verify::list_device_checks)
    });
    let options = Options {
        rounds: Some(1),
        timeout: TIMEOUT,
        json: args.json,
        filter: args.filter,
        ..Options::default()
    };
    measure::run_cases(&checks.collect_vec(), &options)?
        .print_summary(|records| format!("\n{}", format_check_results(records)))
}

/// The name of a device or back end, with its description or the reason why it is unavailable.
type ProbeResult = (String, std::result::Result<String, String>);

fn probe_devices(devices: &[Option<DeviceRef>]) -> Vec<ProbeResult> {
    let available = devices.iter().flatten().map(|device| {
        let info = device.info();
        let class = if info.is_gpu { "GPU" } else { "not a GPU" };
        let memory = units::bytes(info.memory as u64);
        let f64_note = if info.has_f64 { "" } else { ", no f64" };
        let description = format!(
            "{} ({class}, {memory}{f64_note}); {}, {}",
            info.name, info.platform, info.driver
        );
        (info.id(), Ok(description))
    });
    let unavailable = Api::ALL
        .into_iter()
        .filter_map(|api| Some((api.to_string(), Err(api.list_devices().err()?.to_string()))));
    available.chain(unavailable).collect()
}

fn probe_backends(devices: &[Option<DeviceRef>]) -> Vec<ProbeResult> {
    let mut results = Vec::new();
    for backend in fft::backends() {
        let query_version = |device| {
            backend
                .version(&fft::Options { device, ..Default::default() })
                .map_err(|reason| reason.to_string())
        };
        let supports_backend = |device: &&DeviceRef| {
            gpu::list_backends_for_device(**device).any(|other| other.name() == backend.name())
        };
        // All devices of one API load the same library, so only the first is probed.
        let supported_devices = devices
            .iter()
            .flatten()
            .filter(supports_backend)
            .map(|device| device.info())
            .unique_by(|info| info.api)
            .collect_vec();
        if supported_devices.is_empty() {
            results.push((backend.name().into(), query_version(None)));
        }
        results.extend(supported_devices.iter().map(|info| {
            (format!("{} on {}", backend.name(), info.api), query_version(Some(info.id())))
        }));
    }
    results
}

fn format_tables([devices, backends]: [Vec<ProbeResult>; 2]) -> String {
    let to_row = |(name, result): ProbeResult| {
        (name, result.unwrap_or_else(|reason| format!("unavailable: {reason}")))
    };
    let machine = Machine::detect_current()
        .to_labeled_rows()
        .map(|(name, value)| (name.to_owned(), value))
        .to_vec();
    let lists = [
        ("machine", machine),
        ("device", devices.into_iter().map(to_row).collect()),
        ("back end", backends.into_iter().map(to_row).collect()),
    ];
    let tables = lists.map(|(title, rows)| {
        let mut table = Table::new([title, ""]).with_left_alignment([1]);
        rows.into_iter().for_each(|(name, value)| _ = table.row([name, value]));
        table
    });
    tables.iter().join("\n\n")
}

fn format_json(lists: [Vec<ProbeResult>; 2]) -> String {
    let to_json = |(name, result): ProbeResult| match result {
        Ok(description) => json!({"name": name, "status": Status::Ok, "found": description}),
        Err(reason) => json!({"name": name, "status": Status::Unavailable, "reason": reason}),
    };
    let [devices, backends] = lists.map(|list| list.into_iter().map(to_json).collect_vec());
    json!({"machine": Machine::detect_current(), "devices": devices, "backends": backends})
        .to_string()
}

/// Formats a table with one row per device and subject, followed by each failure and the totals.
fn format_check_results(records: &[Record]) -> String {
    fn get_group_key(record: &Record) -> [&str; 2] {
        ["device", "subject"].map(|key| record.case.text(key).unwrap_or_default())
    }
    let mut table =
        Table::new(["device", "subject", "checks", "largest error"]).with_left_alignment([1, 2]);
    for group in records.chunk_by(|a, b| get_group_key(a) == get_group_key(b)) {
        let count_status = |status| group.iter().filter(|record| record.status == status).count();
        let statuses = group
            .iter()
            .map(|record| record.status)
            .unique()
            .map(|status| format!("{} {status}", count_status(status)));
        let max_error =
            group.iter().filter_map(|record| record.figures.number("error")).reduce(f64::max);
        let [device, subject] = get_group_key(&group[0]).map(String::from);
        table.row([
            device,
            subject,
            { statuses }.join(", "),
            max_error.map(units::format_number).unwrap_or_default(),
        ]);
    }
    let format_failure = |record: &Record| format!("{}: {}\n", record.id, record.format_status());
    let failures =
        records.iter().filter(|record| record.has_failed()).map(format_failure).collect_vec();
    let passed_count = records.iter().filter(|record| record.status == Status::Ok).count();
    let skipped_count = records.len() - passed_count - failures.len();
    format!(
        "{table}\n\n{}{passed_count} passed, {} failed, {skipped_count} unsupported or unavailable",
        failures.concat(),
        failures.len()
    )
}
