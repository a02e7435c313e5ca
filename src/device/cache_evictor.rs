//! Cache eviction, for cold-cache measurements on a device.

use super::{Allocation, Command, DeviceRef, Error, Queue, run_commands};

/// OpenCL drivers often report the L1 size, or 0. No GPU's last-level cache is much larger than
/// this.
const ASSUMED_CACHE_BYTES: usize = 96 << 20;
const MAX_SET_COUNT: usize = 256;

/// Evicts other data from a device's caches.
pub(crate) struct CacheEvictor {
    queue: Box<dyn Queue>,
    buffer: Allocation,
}

impl CacheEvictor {
    pub fn new(device: DeviceRef) -> Result<Self, Error> {
        let queue = device.queue()?;
        let buffer = device.alloc(compute_eviction_bytes(device))?;
        // SAFETY: the command covers the new buffer.
        unsafe {
            run_commands(
                &*queue,
                [Command::Set { value: 1, to: buffer.at(0), bytes: buffer.bytes() }],
            )
        }?;
        Ok(Self { queue, buffer })
    }

    /// Returns how many buffer sets of `set_bytes` a rotation needs in order to exceed the cache,
    /// or `None` above [`MAX_SET_COUNT`].
    pub fn count_rotation_sets(device: DeviceRef, set_bytes: usize) -> Option<usize> {
        Some(compute_eviction_bytes(device).div_ceil(set_bytes))
            .filter(|&set_count| set_count <= MAX_SET_COUNT)
    }

    /// Reads one half of the buffer and writes the other, since a fill alone may bypass the caches.
    pub fn evict_caches(&mut self) -> Result<(), Error> {
        let bytes = self.buffer.bytes() / 2;
        // SAFETY: the halves don't overlap, and nothing else uses the buffer.
        unsafe {
            run_commands(
                &*self.queue,
                [Command::Copy { from: self.buffer.at(0), to: self.buffer.at(bytes), bytes }],
            )
        }
    }
}

/// Returns twice the cache size, since replacement is not strictly least-recently-used.
fn compute_eviction_bytes(device: DeviceRef) -> usize {
    let info = device.info();
    let is_size_reliable = info.cache > 0 && (info.api == super::Api::Cuda || !info.is_gpu);
    (2 * if is_size_reliable { info.cache } else { info.cache.max(ASSUMED_CACHE_BYTES) })
        .min(info.max_alloc / 2)
}
