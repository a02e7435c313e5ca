//! A device's PCI Express link, from sysfs.

use std::path::Path;

/// The rate of one lane in GT/s, and the efficiency of its line code, from generation 1.
const GENERATIONS: [(f64, f64); 6] = [
    (2.5, 8.0 / 10.0),
    (5.0, 8.0 / 10.0),
    (8.0, 128.0 / 130.0),
    (16.0, 128.0 / 130.0),
    (32.0, 128.0 / 130.0),
    (64.0, 242.0 / 256.0),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Link {
    pub generation: usize,
    pub lane_count: usize,
    /// In one direction, before packet overhead.
    pub gb_per_s: f64,
}

/// Returns the current and the maximum link of the device at `address`, such as `0000:17:00.0`. An
/// idle GPU lowers its generation, so call this immediately after a copy.
pub(crate) fn read_links(address: &str) -> Option<[Link; 2]> {
    read_links_in(&Path::new("/sys/bus/pci/devices").join(address))
}

fn read_links_in(directory: &Path) -> Option<[Link; 2]> {
    let read_number = |name: String| -> Option<f64> {
        std::fs::read_to_string(directory.join(name)).ok()?.split_whitespace().next()?.parse().ok()
    };
    let read_link = |prefix| {
        let speed = read_number(format!("{prefix}_link_speed"))?;
        let width = read_number(format!("{prefix}_link_width"))?;
        let index = GENERATIONS.iter().position(|&(rate, _)| rate == speed)?;
        let gb_per_s = speed * GENERATIONS[index].1 * width / 8.0;
        let link = Link { generation: index + 1, lane_count: width as usize, gb_per_s };
        // The kernel writes 0 or 255 for an unknown width.
        (1..=32).contains(&link.lane_count).then_some(link)
    };
    Some([read_link("current")?, read_link("max")?])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sysfs_files_give_generation_width_and_rate() {
        let directory = tempfile::tempdir().unwrap();
        let write_file = |name, text| std::fs::write(directory.path().join(name), text).unwrap();
        write_file("current_link_speed", "5.0 GT/s PCIe\n");
        write_file("current_link_width", "8\n");
        write_file("max_link_speed", "32.0 GT/s PCIe\n");
        assert_eq!(read_links_in(directory.path()), None);

        write_file("max_link_width", "16\n");
        let [current, maximum] = read_links_in(directory.path()).unwrap();
        assert_eq!(current, Link { generation: 2, lane_count: 8, gb_per_s: 4.0 });
        assert_eq!((maximum.generation, maximum.gb_per_s.round()), (5, 63.0));

        write_file("current_link_speed", "Unknown\n");
        assert_eq!(read_links_in(directory.path()), None);
    }
}
