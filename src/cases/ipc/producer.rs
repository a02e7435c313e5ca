//! The producer process. It writes and sends each tensor, and records the times.

use std::io::{Read, Write};
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;

use super::consumer::{self, Acknowledgement, CHECK_MARKER};
use super::{IpcCase, Variant};
use crate::ipc::{Channel, Sender};
use crate::measure::{Cost, Failure, Fields, Timer, Workload, create_loop_workload};
use crate::os::host;
use crate::{Inline, Pool, Shared, Tensor, tensor};

enum Transport {
    Socket(UnixStream, Tensor<u8>),
    Unpooled(Sender),
    Pooled(Sender),
}

pub(super) struct Producer {
    transport: Transport,
    consumer: Child,
    consumer_stdout: ChildStdout,
    bytes: usize,
    seed: u64,
    /// Changes with each tensor, so that stale contents cause a digest mismatch.
    fill_value: u8,
}

impl Producer {
    pub fn spawn_consumer(case: &IpcCase, seed: u64) -> Result<Self, Failure> {
        let IpcCase { variant, bytes, .. } = *case;
        let mut command = Command::new("/proc/self/exe");
        command.args(std::env::args_os().skip(1)).stdout(Stdio::piped());
        let (transport, mut consumer) = if variant == Variant::SocketCopy {
            let (producer_socket, consumer_socket) = UnixStream::pair()?;
            command
                .env(consumer::CONSUMER_VARIABLE, bytes.to_string())
                .stdin(OwnedFd::from(consumer_socket));
            // Allocated from a pool, to use huge pages as the pooled variant does.
            (
                Transport::Socket(producer_socket, Pool::<Inline>::new().full(&[bytes], 1)?),
                command.spawn()?,
            )
        } else {
            let (channel, consumer) = Channel::spawn(command.env(consumer::CONSUMER_VARIABLE, ""))?;
            let sender = channel.split_with(Pool::builder().max_idle(usize::MAX)).0;
            let transport = match variant {
                Variant::ShmStorageWithPool => Transport::Pooled(sender),
                _ => Transport::Unpooled(sender),
            };
            (transport, consumer)
        };
        let consumer_stdout = consumer.stdout.take().expect("the consumer's stdout is piped");
        let mut producer =
            Self { transport, consumer, consumer_stdout, bytes, seed, fill_value: 1 };
        // Wait until the consumer is ready, to exclude its start-up from the first call.
        producer.read_acknowledgement()?;
        Ok(producer)
    }

    /// Fills a tensor with `write` and sends it. Returns the timestamp taken between the two.
    fn send_tensor(&mut self, write: impl FnOnce(&mut [u8])) -> Result<u64, Failure> {
        let write_and_timestamp = |bytes: &mut [u8]| {
            write(bytes);
            host::get_monotonic_ns()
        };
        let sent_ns;
        match &mut self.transport {
            Transport::Socket(socket, buffer) => {
                sent_ns = write_and_timestamp(buffer.as_slice_mut());
                socket.write_all(buffer.as_slice())?;
            }
            Transport::Unpooled(sender) => {
                let mut tensor = Tensor::<u8, Shared>::zeros(&[self.bytes])?;
                sent_ns = write_and_timestamp(tensor.as_slice_mut());
                sender.send_unpooled(tensor)?;
            }
            Transport::Pooled(sender) => {
                let mut tensor = sender.recycled(&[self.bytes])?;
                sent_ns = write_and_timestamp(tensor.as_slice_mut());
                sender.send(tensor)?;
            }
        }
        Ok(sent_ns)
    }

    fn read_acknowledgement(&mut self) -> Result<Acknowledgement, Failure> {
        let mut acknowledgement = Acknowledgement::default();
        let result = self.consumer_stdout.read_exact(bytemuck::bytes_of_mut(&mut acknowledgement));
        result
            .map(|()| acknowledgement)
            .map_err(|_| Failure::failed("the consumer process exited without an acknowledgement"))
    }
}

impl Workload for Producer {
    fn run(&mut self, iterations: u64, timer: &mut Timer) -> Result<(), Failure> {
        for _ in 0..iterations {
            let value = self.fill_value % 255 + 1;
            self.fill_value = value;
            let initial_faults = host::get_resource_usage().page_faults;
            let start_ns = host::get_monotonic_ns();
            let sent_ns = self.send_tensor(|bytes| tensor::fill(bytes, value))?;
            let released_ns = host::get_monotonic_ns();
            let acknowledgement = self.read_acknowledgement()?;
            check_digest(acknowledgement, consumer::compute_fill_digest(value, self.bytes))?;
            // An unpooled segment is unmapped in both processes, and either may finish last.
            let done_ns = if matches!(self.transport, Transport::Unpooled(_)) {
                acknowledgement.done_ns.max(released_ns)
            } else {
                acknowledgement.done_ns
            };
            timer.add(Duration::from_nanos(done_ns - start_ns));
            let time = Duration::from_nanos(acknowledgement.received_ns - sent_ns);
            timer.add_phase("handoff", Cost { time, ..Cost::default() });
            timer.add_page_faults(
                host::get_resource_usage().page_faults - initial_faults
                    + acknowledgement.page_faults,
            );
        }
        Ok(())
    }

    fn check(&mut self, _: &mut Fields) -> Result<(), Failure> {
        let mut random = fastrand::Rng::with_seed(self.seed);
        let mut digest = 0;
        self.send_tensor(|bytes| {
            random.fill(bytes);
            bytes[0] = CHECK_MARKER;
            digest = consumer::compute_digest(bytes);
        })?;
        check_digest(self.read_acknowledgement()?, digest)
    }

    fn floor(&mut self) -> Option<(&'static str, Box<dyn Workload + '_>)> {
        let mut tensor = Pool::<Inline>::new().full(&[self.bytes], 1u8).ok()?;
        let write_and_read = move || {
            tensor.fill(1);
            consumer::compute_digest(std::hint::black_box(tensor.as_slice()))
        };
        Some(("write and read", create_loop_workload(write_and_read)))
    }
}

fn check_digest(acknowledgement: Acknowledgement, expected: u64) -> Result<(), Failure> {
    match acknowledgement.digest {
        actual if actual == expected => Ok(()),
        actual => Err(Failure::wrong(format!(
            "the consumer read a tensor with digest {actual:#x}; expected {expected:#x}"
        ))),
    }
}

impl Drop for Producer {
    fn drop(&mut self) {
        _ = self.consumer.kill();
        _ = self.consumer.wait();
    }
}
