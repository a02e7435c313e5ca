//! Rejects a plan whose tables don't fit in memory: rustfft and FFTW abort the process if an allocation fails.

use bytesize::ByteSize;

use super::{Error, Precision, Spec, prime_factors};
use crate::os::mapping::Mapping;

/// Smaller requests are not probed, so that the planning time of a short length includes no system call.
const MIN_PROBE_BYTES: usize = 1 << 20;
/// The largest prime that rustfft has a vector radix for.
pub(super) const MAX_VECTOR_RADIX: usize = 11;

/// An upper bound on what a library allocates while it plans a complex FFT of `len` points.
pub(super) fn estimate_table_bytes(len: usize, precision: Precision) -> usize {
    let large_primes = prime_factors(len).into_iter().filter(|&prime| prime > MAX_VECTOR_RADIX);
    // Bluestein's algorithm pads to this length. It holds the filter, its spectrum, scratch and twiddle factors.
    let padded_len = (2 * large_primes.product::<usize>()).next_power_of_two();
    (2 * len + padded_len * 9 / 2) * 2 * precision.bytes()
}

/// Returns [`Error::Unsupported`] unless the process can allocate `bytes` more in order to plan `spec`.
pub(super) fn require_memory(spec: &Spec, bytes: usize) -> Result<(), Error> {
    if bytes < MIN_PROBE_BYTES {
        return Ok(());
    }
    let limit = crate::os::memory::get_memory_limit();
    let cause = if bytes > limit {
        format!("the memory limit of the machine or container is {}", ByteSize(limit as u64))
    } else if let Err(error) = Mapping::new_private(bytes) {
        format!("a mapping of that size failed (see `ulimit -v` and `ulimit -d`): {error}")
    } else {
        return Ok(());
    };
    Err(Error::Unsupported(format!(
        "planning {spec} needs up to {} of memory, but {cause}",
        ByteSize(bytes as u64)
    )))
}
