//! Channels, within one process and between processes.

mod handoff;
mod stress;

/// Returns the number of shared segments that this process has mapped.
fn count_shared_mappings() -> usize {
    std::fs::read_to_string("/proc/self/maps").unwrap().matches("/memfd:memtax").count()
}
