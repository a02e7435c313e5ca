//! Releases a pool's idle memory when the rest of the process grows.
//!
//! Plain NumPy returns freed arrays to the system, so Python objects and small arrays can reuse that memory. The
//! allocator does not see those allocations, and so a thread polls the resident size.

use std::sync::Weak;
use std::time::Duration;

use memtax::{Inline, Pool};

const POLL_INTERVAL: Duration = Duration::from_millis(10);
/// The resident size may exceed its peak without idle memory by a quarter.
const MAX_EXCESS_DIVISOR: usize = 4;
/// Less growth outside the pool never causes a trim, which leaves fragmentation to the pool's own policy.
const MIN_GROWTH_BYTES: usize = 8 << 20;

/// Starts a thread that monitors `pool` while `lifetime` has a strong reference.
pub fn start_monitor(pool: Pool<Inline>, lifetime: Weak<()>) {
    let monitor_pool = move || {
        let mut peak_live_bytes = 0;
        // The resident bytes outside the pool, at the start or at the last trim.
        let mut baseline_bytes = None;
        while lifetime.strong_count() > 0
            && let Some(resident_bytes) = read_resident_bytes()
        {
            let stats = pool.stats();
            let other_bytes = resident_bytes.saturating_sub(stats.reserved);
            let has_grown =
                other_bytes > *baseline_bytes.get_or_insert(other_bytes) + MIN_GROWTH_BYTES;
            peak_live_bytes = resident_bytes.saturating_sub(stats.idle).max(peak_live_bytes);
            if has_grown && resident_bytes > peak_live_bytes + peak_live_bytes / MAX_EXCESS_DIVISOR
            {
                pool.trim();
                baseline_bytes = Some(other_bytes);
            }
            std::thread::sleep(POLL_INTERVAL);
        }
    };
    // Without the thread, the pool only keeps more idle memory.
    _ = std::thread::Builder::new().name("memtax-pool".into()).spawn(monitor_pool);
}

fn read_resident_bytes() -> Option<usize> {
    let statm = std::fs::read_to_string("/proc/self/statm").ok()?;
    Some(statm.split(' ').nth(1)?.parse::<usize>().ok()? * rustix::param::page_size())
}
