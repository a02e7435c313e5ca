//! Compares the hand-off latency with iceoryx2. Both endpoints block until they are notified.
//!
//! One iteration sends a block with a sequence number in its first byte, and receives that number
//! in a reply of 32 bytes. iceoryx2 needs the feature `peer-iceoryx2`.

use std::process::{Command, Stdio};

use memtax::ipc::{Channel, Receiver, Sender};
use memtax::measure::{Suite, units};
use memtax::report::Table;

use crate::ratios::SectionTimes;

const SIZES: [usize; 4] = [32, 1_843_200, 27_648_000, 1 << 30];
const REPLY_BYTES: usize = 32;
/// Set in the echo process, to `memtax` or to the name of an iceoryx2 service.
const ECHO_VARIABLE: &str = "MEMTAX_ECHO";

trait Endpoint {
    fn send(&mut self, bytes: usize, sequence_number: u8);
    fn receive(&mut self) -> u8;
}

impl Endpoint for (Sender, Receiver) {
    fn send(&mut self, bytes: usize, sequence_number: u8) {
        let mut tensor = self.0.recycled(&[bytes]).unwrap();
        tensor.as_slice_mut()[0] = sequence_number;
        self.0.send(tensor).unwrap();
    }

    fn receive(&mut self) -> u8 {
        self.1.receive().unwrap().as_slice().unwrap()[0]
    }
}

fn create_echo_command(service_name: &str) -> Command {
    let mut command = Command::new("/proc/self/exe");
    command.arg("ipc").env(ECHO_VARIABLE, service_name).stdin(Stdio::null());
    command
}

fn run_echo_loop(mut endpoint: impl Endpoint) -> ! {
    loop {
        let sequence_number = endpoint.receive();
        endpoint.send(REPLY_BYTES, sequence_number);
    }
}

fn create_round_trip_closure(mut endpoint: impl Endpoint, bytes: usize) -> impl FnMut() {
    let mut sequence_number = 0u8;
    move || {
        sequence_number = sequence_number.wrapping_add(1);
        endpoint.send(bytes, sequence_number);
        assert_eq!(endpoint.receive(), sequence_number);
    }
}

pub fn run_section(filter: &[String]) {
    match std::env::var(ECHO_VARIABLE).as_deref() {
        Ok("memtax") => run_echo_loop(Channel::from_parent().unwrap().split()),
        #[cfg(feature = "peer-iceoryx2")]
        Ok(name) => run_echo_loop(iceoryx::Ports::open(name, ["back", "out"], REPLY_BYTES)),
        _ => {}
    }
    let mut suite = Suite::new("peers");
    for bytes in SIZES {
        // The harness kills the echo process together with the worker.
        suite.add(format!("memtax/{bytes}"), move || {
            create_round_trip_closure(
                Channel::spawn(&mut create_echo_command("memtax")).unwrap().0.split(),
                bytes,
            )
        });
        #[cfg(feature = "peer-iceoryx2")]
        suite.add(format!("iceoryx2/{bytes}"), move || {
            create_round_trip_closure(iceoryx::Ports::spawn_peer(bytes), bytes)
        });
    }
    let times = SectionTimes::measure_suite(&suite, filter, Some(11));
    #[cfg(feature = "peer-iceoryx2")]
    iceoryx::remove_stale_resources();

    let mut table = Table::new(["size", "memtax", "iceoryx2", "speedup"]);
    for bytes in SIZES {
        let [subject, peer] = ["memtax", "iceoryx2"].map(|library| format!("{library}/{bytes}"));
        table.row([
            units::bytes(bytes as u64),
            times.format_time(&subject),
            times.format_time(&peer),
            times.format_speedup(&peer, &subject, Some(1.0)),
        ]);
    }
    println!("\nA hand-off and its reply, between two processes\n{table}");
    if !cfg!(feature = "peer-iceoryx2") {
        println!("iceoryx2 was skipped: pass `--features peer-iceoryx2`, which needs libclang.");
    }
}

#[cfg(feature = "peer-iceoryx2")]
mod iceoryx {
    use iceoryx2::port::{
        listener::Listener, notifier::Notifier, publisher::Publisher, subscriber::Subscriber,
    };
    use iceoryx2::prelude::*;

    pub struct Ports {
        publisher: Publisher<ipc::Service, [u8], ()>,
        notifier: Notifier<ipc::Service>,
        subscriber: Subscriber<ipc::Service, [u8], ()>,
        listener: Listener<ipc::Service>,
    }

    fn create_node() -> Node<ipc::Service> {
        set_log_level(LogLevel::Error);
        NodeBuilder::new().signal_handling_mode(SignalHandlingMode::Disabled).create().unwrap()
    }

    /// Creating a node removes the resources of killed nodes.
    pub fn remove_stale_resources() {
        drop(create_node());
    }

    impl Ports {
        #[expect(clippy::zombie_processes, reason = "the harness kills the worker's process group")]
        pub fn spawn_peer(bytes: usize) -> Self {
            let name = format!("memtax-peers-{}", std::process::id());
            let ports = Self::open(&name, ["out", "back"], bytes);
            super::create_echo_command(&name).spawn().unwrap();
            ports.listener.blocking_wait(|_| {}).unwrap();
            ports
        }

        pub fn open(
            name: &str,
            [send_direction, receive_direction]: [&str; 2],
            bytes: usize,
        ) -> Self {
            let node = create_node();
            let create_service_builder = |direction: &str| {
                node.service_builder(&format!("{name}/{direction}").as_str().try_into().unwrap())
            };
            let open_data_service = |direction| {
                let builder = create_service_builder(direction)
                    .publish_subscribe::<[u8]>()
                    .max_publishers(1)
                    .max_subscribers(1);
                builder
                    .subscriber_max_buffer_size(1)
                    .subscriber_max_borrowed_samples(1)
                    .open_or_create()
                    .unwrap()
            };
            let open_event_service =
                |direction| create_service_builder(direction).event().open_or_create().unwrap();
            let publisher = open_data_service(send_direction)
                .publisher_builder()
                .max_loaned_samples(1)
                .initial_max_slice_len(bytes)
                .create();
            let ports = Self {
                publisher: publisher.unwrap(),
                subscriber: open_data_service(receive_direction)
                    .subscriber_builder()
                    .create()
                    .unwrap(),
                listener: open_event_service(receive_direction)
                    .listener_builder()
                    .create()
                    .unwrap(),
                notifier: open_event_service(send_direction).notifier_builder().create().unwrap(),
            };
            // Notifies the endpoint that opened first that this one is ready.
            ports.notifier.notify().unwrap();
            ports
        }
    }

    impl super::Endpoint for Ports {
        #[allow(unsafe_code)]
        fn send(&mut self, bytes: usize, sequence_number: u8) {
            let mut sample = self.publisher.loan_slice_uninit(bytes).unwrap();
            sample.payload_mut()[0].write(sequence_number);
            // SAFETY: shared memory is zero-initialized.
            unsafe { sample.assume_init() }.send().unwrap();
            self.notifier.notify().unwrap();
        }

        fn receive(&mut self) -> u8 {
            loop {
                self.listener.blocking_wait(|_| {}).unwrap();
                if let Some(sample) = self.subscriber.receive().unwrap() {
                    return sample[0];
                }
            }
        }
    }
}
