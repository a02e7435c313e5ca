//! Processor caches.

use std::sync::OnceLock;

use super::fork::get_or_compute;

/// The sizes of one core's data caches, in bytes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CacheSizes {
    pub l1: usize,
    pub l2: usize,
    pub last_level: usize,
}

/// Returns the cache sizes of CPU 0, or typical values where sysfs has none.
pub(crate) fn get_cache_sizes() -> CacheSizes {
    static SIZES: OnceLock<CacheSizes> = OnceLock::new();
    get_or_compute(&SIZES, || {
        let caches: Vec<_> = (0..8).filter_map(read_data_cache).collect();
        let find_size = |level| caches.iter().find(|cache| cache.0 == level).map(|cache| cache.1);
        let largest_size = caches.iter().map(|cache| cache.1).max();
        CacheSizes {
            l1: find_size(1).unwrap_or(32 << 10),
            l2: find_size(2).unwrap_or(512 << 10),
            last_level: largest_size.unwrap_or(32 << 20),
        }
    })
}

/// Returns the level and byte size of the sysfs entry `index`, unless it is an instruction cache.
fn read_data_cache(index: u32) -> Option<(u32, usize)> {
    let read_attribute = |name| {
        std::fs::read_to_string(format!("/sys/devices/system/cpu/cpu0/cache/index{index}/{name}"))
            .ok()
    };
    let kib: usize = read_attribute("size")?.trim().strip_suffix('K')?.parse().ok()?;
    (kib > 0 && read_attribute("type")?.trim() != "Instruction")
        .then_some((read_attribute("level")?.trim().parse().ok()?, kib << 10))
}
