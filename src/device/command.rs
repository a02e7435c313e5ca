//! Driver allocations, and the commands that copy and fill them.

use std::ffi::c_void;

use super::{Error, Queue};

/// Device or page-locked memory, which is freed when dropped.
pub struct Allocation {
    handle: *mut c_void,
    bytes: usize,
    /// Whether every byte was zero when it was allocated.
    pub(crate) is_zeroed: bool,
    release: Option<Box<dyn FnOnce() + Send + Sync>>,
}

// SAFETY: the handle is never dereferenced here, and both drivers accept handles on any thread.
unsafe impl Send for Allocation {}
// SAFETY: as above.
unsafe impl Sync for Allocation {}

impl Allocation {
    /// Takes ownership of `bytes` bytes at `handle`. Dropping the result calls `release`.
    pub(super) fn new(
        handle: *mut c_void,
        bytes: usize,
        release: impl FnOnce() + Send + Sync + 'static,
    ) -> Self {
        Self { handle, bytes, is_zeroed: false, release: Some(Box::new(release)) }
    }

    /// Returns the `CUdeviceptr` or `cl_mem` of device memory, or the address of host memory.
    pub fn handle(&self) -> *mut c_void {
        self.handle
    }

    /// Returns the size in bytes.
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// Returns the position `offset` bytes from the start of this device allocation.
    pub fn at(&self, offset: usize) -> BufferOffset {
        BufferOffset { buffer: self.handle, offset }
    }
}

impl Drop for Allocation {
    fn drop(&mut self) {
        if let Some(release) = self.release.take() {
            release();
        }
    }
}

/// A position in device memory. An OpenCL buffer is not an address, so the offset is separate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BufferOffset {
    /// The [`Allocation::handle`].
    pub buffer: *mut c_void,
    /// The offset from the start of `buffer`, in bytes.
    pub offset: usize,
}

// SAFETY: it only identifies memory, and every access requires an unsafe call.
unsafe impl Send for BufferOffset {}
// SAFETY: as above.
unsafe impl Sync for BufferOffset {}

impl BufferOffset {
    /// Returns this position advanced by `bytes`.
    pub fn add_bytes(self, bytes: usize) -> Self {
        Self { offset: self.offset + bytes, ..self }
    }
}

/// An operation of a [`Queue`] on `bytes` bytes.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub enum Command {
    /// Host to device.
    Upload { from: *const u8, to: BufferOffset, bytes: usize },
    /// Device to host.
    Download { from: BufferOffset, to: *mut u8, bytes: usize },
    /// Device to device. The ranges must not overlap.
    Copy { from: BufferOffset, to: BufferOffset, bytes: usize },
    /// Sets every byte to `value`.
    Set { value: u8, to: BufferOffset, bytes: usize },
}

impl Command {
    /// OpenCL rejects a command of 0 bytes, so queues skip it.
    pub(super) fn is_empty(&self) -> bool {
        let (Command::Upload { bytes, .. }
        | Command::Download { bytes, .. }
        | Command::Copy { bytes, .. }
        | Command::Set { bytes, .. }) = self;
        *bytes == 0
    }
}

/// Submits `commands` and waits for `queue`, after an error too, so that no command outlives the
/// caller's borrows.
///
/// # Safety
/// As for [`Queue::submit`], until this returns.
pub(crate) unsafe fn run_commands(
    queue: &dyn Queue,
    commands: impl IntoIterator<Item = Command>,
) -> Result<(), Error> {
    // SAFETY: guaranteed by the caller.
    let submit_result =
        commands.into_iter().try_for_each(|command| unsafe { queue.submit(command) });
    submit_result.and(queue.finish())
}

/// Fills `bytes` bytes at `to` with repetitions of `pattern`, and waits for `queue`.
///
/// # Safety
/// The range must be in bounds, on the device of `queue`, and not accessed concurrently.
pub(crate) unsafe fn fill_pattern(
    queue: &dyn Queue,
    to: BufferOffset,
    bytes: usize,
    pattern: &[u8],
) -> Result<(), Error> {
    let value = pattern[0];
    if pattern.iter().all(|&byte| byte == value) {
        // SAFETY: guaranteed by the caller.
        return unsafe { run_commands(queue, [Command::Set { value, to, bytes }]) };
    }
    // CUDA sets at most 4 bytes at a time, so upload a seed and let the device double it.
    const SEED_BYTES: usize = 64 << 10;
    let seed = pattern.repeat(bytes.min(SEED_BYTES).div_ceil(pattern.len()));
    let upload = Command::Upload { from: seed.as_ptr(), to, bytes: seed.len().min(bytes) };
    let filled_sizes =
        std::iter::successors(Some(seed.len()), |filled_bytes| filled_bytes.checked_mul(2));
    let doublings =
        filled_sizes.take_while(|&filled_bytes| filled_bytes < bytes).map(|filled_bytes| {
            Command::Copy {
                from: to,
                to: to.add_bytes(filled_bytes),
                bytes: filled_bytes.min(bytes - filled_bytes),
            }
        });
    // SAFETY: every command stays within the caller's range, and `seed` outlives the call.
    unsafe { run_commands(queue, std::iter::once(upload).chain(doublings)) }
}
