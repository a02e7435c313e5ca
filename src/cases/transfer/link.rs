//! Transfers beside the rate of their PCI Express link.

use itertools::Itertools;

use serde::{Deserialize, Serialize};

use super::params::Params;
use crate::cases::fields::from_fields;
use crate::measure::{Record, units};
use crate::report::{Table, group_by_key};

/// The figures that describe the link of a copy.
#[derive(Serialize, Deserialize)]
pub(super) struct LinkFigures {
    /// The sum of both directions, if the copy uses both.
    pub link_gb_per_s: f64,
    pub pcie_generation: usize,
    pub pcie_lanes: usize,
    pub pcie_max_generation: usize,
    pub pcie_max_lanes: usize,
}

#[derive(Deserialize)]
struct CopyFigures {
    tensor_bytes: u64,
    gb_per_s: f64,
}

/// A checked copy over a link whose rate is known.
struct LinkUsage {
    params: Params,
    copy: CopyFigures,
    link: LinkFigures,
}

/// Returns, for each device with a known link, a table of each copy's rate and share of the link's.
pub(super) fn format_link_tables(records: &[Record]) -> Vec<String> {
    let usages = records.iter().filter_map(|record| {
        Some(LinkUsage {
            link: from_fields(&record.figures)?,
            copy: from_fields(&record.figures)?,
            params: Params::from_record(record)?,
        })
    });
    let devices = group_by_key(usages, |usage| usage.params.device.clone());
    devices.iter().map(|usages| format_device(usages)).collect()
}

fn format_device(usages: &[LinkUsage]) -> String {
    let variants =
        usages.iter().map(|usage| usage.params.route.format_variant()).unique().collect_vec();
    let header = ["GB/s", "size", "link"].into_iter().chain(variants.iter().map(String::as_str));
    let mut table = Table::new(header);
    for row in group_by_key(usages, |usage| (usage.params.route.direction, usage.copy.tensor_bytes))
    {
        let link_gb_per_s = row.iter().map(|usage| usage.link.link_gb_per_s).fold(0.0, f64::max);
        let format_cell = |variant: &String| {
            let usage = row.iter().find(|usage| usage.params.route.format_variant() == *variant)?;
            let percent = 100.0 * usage.copy.gb_per_s / link_gb_per_s;
            Some(format!("{:.1} ({percent:.0}%)", usage.copy.gb_per_s))
        };
        let labels = [
            row[0].params.format_direction(),
            units::bytes(row[0].copy.tensor_bytes),
            format!("{link_gb_per_s:.1}"),
        ];
        table.row(
            labels
                .into_iter()
                .chain(variants.iter().map(format_cell).map(Option::unwrap_or_default)),
        );
    }

    // A GPU that saves power may not raise its link for tiny copies, so the best one seen counts.
    let get_link = |usage: &LinkUsage| [usage.link.pcie_generation, usage.link.pcie_lanes];
    let best = usages.iter().max_by_key(|usage| get_link(usage)).expect("a group is not empty");
    let link = get_link(best);
    let max_link = [best.link.pcie_max_generation, best.link.pcie_max_lanes];
    let format_link =
        |[generation, lane_count]: [usize; 2]| format!("PCIe {generation} ×{lane_count}");
    let mut text = format!("{} on {}\n{table}", best.params.device, format_link(link));
    if link != max_link {
        text += &format!(
            "\nWarning: the link runs at {}, below the device's maximum of {}. Check the slot, any \
             riser and the firmware's PCIe settings.",
            format_link(link),
            format_link(max_link)
        );
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cases::transfer::Direction;

    fn format_copies(lane_count: u64) -> String {
        let create_record = |(variant, gb_per_s): (&str, f64)| {
            let params = Params::for_test(Direction::Upload, variant, 1_000_000);
            let mut record = Record::new(&params.into_description());
            let figures = &mut record.figures;
            figures.set("tensor_bytes", 1_000_000).set("gb_per_s", gb_per_s);
            figures.set("link_gb_per_s", 2.0 * lane_count as f64);
            figures.set("pcie_generation", 4).set("pcie_lanes", lane_count);
            figures.set("pcie_max_generation", 4).set("pcie_max_lanes", 16);
            record
        };
        let records = [("pageable", 8.0), ("pinned", 12.0)].map(create_record);
        format_link_tables(&records).concat().split_whitespace().join(" ")
    }

    #[test]
    fn table_shows_link_utilization_and_warns_on_degraded_link() {
        let full = format_copies(16);
        assert!(full.starts_with("cuda:0 on PCIe 4 ×16"), "{full}");
        assert!(full.ends_with("upload 1.0 MB 32.0 8.0 (25%) 12.0 (38%)"), "{full}");
        let degraded = format_copies(8);
        assert!(degraded.contains("16.0 8.0 (50%) 12.0 (75%)"), "{degraded}");
        assert!(degraded.contains("at PCIe 4 ×8, below the device's maximum of PCIe 4 ×16"));
    }
}
