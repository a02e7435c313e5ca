//! The consumer process. It receives and reads each tensor, and then writes an acknowledgement to
//! stdout, outside the timed interval.

use std::fs::File;
use std::hash::{DefaultHasher, Hasher};
use std::io::{self, Read, Write};
use std::os::fd::AsFd;

use bytemuck::{Pod, Zeroable};
use fearless_simd::{Level, dispatch};

use crate::Pool;
use crate::ipc::Channel;
use crate::measure::{Exit, Failure};
use crate::os::host;

/// The tensor's byte count for a socket consumer, or the empty string for a channel consumer.
pub(super) const CONSUMER_VARIABLE: &str = "MEMTAX_CONSUMER";
/// The first byte of the tensor that `check` sends. Timed tensors are filled with other values.
pub(super) const CHECK_MARKER: u8 = 0;

#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Acknowledgement {
    /// Timestamps are from the monotonic clock, which both processes share.
    pub received_ns: u64,
    pub done_ns: u64,
    pub page_faults: u64,
    pub digest: u64,
}

/// Runs the consumer loop and exits if this is the consumer process of an
/// [`IpcCase`](super::IpcCase). Returns immediately in any other process.
pub fn run_consumer_if_requested() {
    if let Ok(bytes) = std::env::var(CONSUMER_VARIABLE) {
        // The loop ends only with an error such as a disconnect, and the producer reports the
        // failure.
        let Err(failure) = run_consumer(bytes.parse().ok());
        _ = writeln!(io::stderr(), "consumer: {}", failure.reason);
        std::process::exit(Exit::CaseFailed as i32);
    }
}

fn run_consumer(socket_bytes: Option<usize>) -> Result<std::convert::Infallible, Failure> {
    let mut stdout = File::from(io::stdout().as_fd().try_clone_to_owned()?);
    let mut run_loop =
        |receive_tensor: &mut dyn FnMut() -> Result<(u64, u64), Failure>| -> Result<_, Failure> {
            // A zeroed acknowledgement signals that the consumer is ready.
            stdout.write_all(bytemuck::bytes_of(&Acknowledgement::default()))?;
            loop {
                let initial_faults = host::get_resource_usage().page_faults;
                let (received_ns, digest) = receive_tensor()?;
                let done_ns = host::get_monotonic_ns();
                let page_faults = host::get_resource_usage().page_faults - initial_faults;
                stdout.write_all(bytemuck::bytes_of(&Acknowledgement {
                    received_ns,
                    done_ns,
                    page_faults,
                    digest,
                }))?;
            }
        };
    if let Some(bytes) = socket_bytes {
        let mut socket = File::from(io::stdin().as_fd().try_clone_to_owned()?);
        let mut buffer = Pool::<crate::Inline>::new().full(&[bytes], 1u8)?;
        return run_loop(&mut || {
            socket.read_exact(buffer.as_slice_mut())?;
            Ok((host::get_monotonic_ns(), compute_digest(buffer.as_slice())))
        });
    }
    let (_, mut receiver) = Channel::from_parent()?.split();
    run_loop(&mut || {
        let tensor = receiver.receive()?;
        Ok((host::get_monotonic_ns(), compute_digest(tensor.as_slice()?)))
    })
}

/// Reads all of `bytes`. Returns a hash if they start with [`CHECK_MARKER`], and otherwise a sum
/// that runs at memory bandwidth.
pub(super) fn compute_digest(bytes: &[u8]) -> u64 {
    if bytes.first() == Some(&CHECK_MARKER) {
        let mut hasher = DefaultHasher::new();
        hasher.write(bytes);
        return hasher.finish();
    }
    #[inline(always)]
    fn sum_words(words: &[[u8; 8]]) -> u64 {
        words.iter().fold(0, |sum, word| sum.wrapping_add(u64::from_ne_bytes(*word)))
    }
    let (words, tail) = bytes.as_chunks();
    tail.iter().fold(dispatch!(Level::new(), _simd => sum_words(words)), |sum, &byte| {
        sum.wrapping_add(byte.into())
    })
}

/// Returns the digest of `len` bytes that all equal `value`.
pub(super) fn compute_fill_digest(value: u8, len: usize) -> u64 {
    let words = u64::from_ne_bytes([value; 8]).wrapping_mul(len as u64 / 8);
    words.wrapping_add(u64::from(value) * (len as u64 % 8))
}
