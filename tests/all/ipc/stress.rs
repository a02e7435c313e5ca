//! Stress tests with child processes: random kills and long runs. `MEMTAX_KILLS` sets the kill count.

use std::collections::VecDeque;
use std::process::{Child, Stdio};
use std::time::Duration;

use memtax::Pool;
use memtax::ipc::{Channel, Error, Received, Receiver, Result, Sender};

use super::count_shared_mappings;
use crate::support::{
    count_open_descriptors, current_test_command, get_resident_bytes, get_test_role,
    read_env_count, run_isolated,
};

/// A call that blocks for this long counts as a deadlock.
const HANG_TIMEOUT: Option<Duration> = Some(Duration::from_secs(120));

fn split_channel(channel: Channel) -> (Sender, Receiver) {
    let (mut sender, mut receiver) = channel.split_with(Pool::builder().limit(12 << 20));
    sender.set_timeout(HANG_TIMEOUT);
    receiver.set_timeout(HANG_TIMEOUT);
    (sender, receiver)
}

fn spawn_peer(role: &str) -> ((Sender, Receiver), Child) {
    let (channel, child) =
        Channel::spawn(current_test_command(role).stdout(Stdio::null())).unwrap();
    (split_channel(channel), child)
}

/// Sends `tensor_count` tensors, each filled with its sequence number, and calls `on_tensor` with it.
fn send_tensors(
    sender: &mut Sender,
    max_len: usize,
    tensor_count: u32,
    mut on_tensor: impl FnMut(u32),
) -> Result<()> {
    let mut random = fastrand::Rng::with_seed(5);
    for sequence_number in 1..=tensor_count {
        let len = 1 + (random.usize(..max_len) >> random.u32(..16));
        let tensor = sender.full(&[len], sequence_number)?;
        sender.send(tensor)?;
        on_tensor(sequence_number);
    }
    Ok(())
}

/// Checks each tensor on aralternative, and again two tensors later or after the sender has disconnected.
/// Returns the error that ended the channel.
fn receive_tensors(receiver: &mut Receiver, mut on_tensor: impl FnMut(u32)) -> Error {
    let is_intact = |(tensor, sequence_number): &(Received, u32)| {
        tensor.as_slice::<u32>().unwrap().iter().all(|element| element == sequence_number)
    };
    let mut live_tensors = VecDeque::new();
    let mut sequence_number = 0;
    let final_error = loop {
        sequence_number += 1;
        match receiver.receive() {
            Ok(tensor) => live_tensors.push_back((tensor, sequence_number)),
            Err(error) => break error,
        }
        assert!(
            live_tensors.back().is_some_and(is_intact)
                && (live_tensors.len() < 3
                    || live_tensors.pop_front().is_some_and(|oldest| is_intact(&oldest)))
        );
        on_tensor(sequence_number);
    };
    assert!(live_tensors.iter().all(is_intact));
    final_error
}

#[test]
fn killing_either_peer_leaks_no_resources() {
    match get_test_role().as_deref() {
        Some("producer") => {
            _ = send_tensors(
                &mut split_channel(Channel::from_parent().unwrap()).0,
                600_000,
                u32::MAX,
                drop,
            )
        }
        Some("consumer") => {
            _ = receive_tensors(&mut split_channel(Channel::from_parent().unwrap()).1, drop)
        }
        _ => run_isolated(kill_peers),
    }
}

fn kill_peers() {
    let mut random = fastrand::Rng::with_seed(6);
    let initial_counts = (count_shared_mappings(), count_open_descriptors());
    let initial_bytes = get_resident_bytes();
    let mut mid_transfer_kill_count = 0;
    let kill_count = read_env_count("MEMTAX_KILLS", 40);
    for kill_index in 0..kill_count {
        let peer = ["producer", "consumer"][kill_index % 2];
        let ((mut sender, mut receiver), mut child) = spawn_peer(peer);
        // With a `kill_number` of 0 the peer is killed at start-up, otherwise `delay` after that
        // tensor.
        let kill_number = random.u32(..20) * 20;
        let delay = Duration::from_micros(random.u64(..3000));
        let (trigger_sender, trigger_receiver) = std::sync::mpsc::channel();
        let killer = std::thread::spawn(move || {
            _ = (kill_number > 0).then(|| trigger_receiver.recv());
            std::thread::sleep(delay);
            child.kill().unwrap();
            child.wait().unwrap()
        });
        let mut last_number = 0;
        let mut on_tensor = |sequence_number| {
            last_number = sequence_number;
            _ = (sequence_number == kill_number).then(|| trigger_sender.send(()));
        };
        let final_error = if peer == "producer" {
            receive_tensors(&mut receiver, &mut on_tensor)
        } else {
            send_tensors(&mut sender, 600_000, u32::MAX, &mut on_tensor).unwrap_err()
        };
        drop(trigger_sender);
        assert_eq!(killer.join().unwrap().code(), None, "the {peer} exited before it was killed");
        assert!(matches!(final_error, Error::Disconnected), "{peer}: {final_error}");
        assert_eq!(sender.stats().reserved, 0, "memory is still reserved after the kill");
        mid_transfer_kill_count += usize::from(last_number > 0);
    }
    assert!(mid_transfer_kill_count > kill_count / 2);
    assert_eq!((count_shared_mappings(), count_open_descriptors()), initial_counts);
    assert!(get_resident_bytes() < initial_bytes + (4 << 20));
    let maps = std::fs::read_to_string("/proc/self/maps").unwrap();
    assert!(!maps.contains("/dev/shm"));
}

#[test]
fn million_sends_leak_no_memory_or_descriptors() {
    const TENSOR_COUNT: u32 = 1_000_000;
    let mut baseline = None;
    let mut check_resources = |sequence_number| {
        if sequence_number % (TENSOR_COUNT / 10) == 0 {
            let (initial_bytes, initial_counts) = *baseline.get_or_insert((
                get_resident_bytes(),
                (count_shared_mappings(), count_open_descriptors()),
            ));
            assert!(
                get_resident_bytes() < initial_bytes + (1 << 20)
                    && (count_shared_mappings(), count_open_descriptors()) == initial_counts,
                "memory, mappings or descriptors changed by tensor {sequence_number}"
            );
        }
    };
    if get_test_role().as_deref() == Some("consumer") {
        let mut received_count = 0;
        let final_error = receive_tensors(
            &mut split_channel(Channel::from_parent().unwrap()).1,
            |sequence_number| {
                received_count = sequence_number;
                check_resources(sequence_number);
            },
        );
        return assert!(matches!(final_error, Error::Closed) && received_count == TENSOR_COUNT);
    }
    run_isolated(|| {
        let ((mut sender, _), mut child) = spawn_peer("consumer");
        send_tensors(&mut sender, 256, TENSOR_COUNT, &mut check_resources).unwrap();
        drop(sender);
        assert!(child.wait().unwrap().success());
    });
}
