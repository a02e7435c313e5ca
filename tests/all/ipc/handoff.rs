//! A channel's guarantees, one per test.

use std::os::fd::AsFd;
use std::os::unix::fs::PermissionsExt;
use std::time::Duration;

use memtax::ipc::{Channel, Error, Listener, Receiver, Sender};
use memtax::ndarray::array;
use memtax::{Pool, Shared, Tensor, for_each_dtype};
use rustix::event::{PollFd, PollFlags, Timespec, poll};

use super::count_shared_mappings;
use crate::support::{count_open_descriptors, run_isolated};

const MIB: usize = 1 << 20;

fn create_channel(limit: usize) -> (Sender, Receiver) {
    let (local, remote) = Channel::pair().unwrap();
    (local.split_with(Pool::builder().limit(limit)).0, remote.split().1)
}

fn send_filled(sender: &mut Sender, bytes: usize, value: u8) {
    let tensor = sender.full(&[bytes], value).unwrap();
    sender.send(tensor).unwrap();
}

fn is_readable(descriptor: &impl AsFd) -> bool {
    poll(&mut [PollFd::new(descriptor, PollFlags::IN)], Some(&Timespec::default())).unwrap() == 1
}

#[test]
fn send_preserves_dtype_shape_and_strides() {
    let (mut sender, mut receiver) = create_channel(MIB);
    for_each_dtype! {
        for shape in [&[][..], &[3, 0], &[2, 1, 3, 1, 2, 1, 2, 5]] {
            let tensor = sender.full(shape, #one).unwrap();
            sender.send(tensor).unwrap();
            let received = receiver.receive().unwrap();
            assert_eq!(received.view::<#T>().unwrap(), Tensor::<#T>::full(shape, #one).unwrap().view());
        }
    }
    let matrix = array![[1, 2, 3], [4, 5, 6]];
    let tensor = sender.from_view(matrix.view()).unwrap();
    let send_error = sender.send_strided(tensor, &[3, 2], &[1, 4]).unwrap_err();
    assert!(matches!(send_error.error, Error::Layout(_)));
    sender.send_strided(*send_error.tensor, &[3, 2], &[1, 3]).unwrap();
    let received = receiver.receive().unwrap();
    assert_eq!(received.view::<i32>().unwrap(), matrix.t().into_dyn());
    assert!(matches!(received.as_slice::<i32>(), Err(Error::NotContiguous)));
    assert!(matches!(received.view::<u32>(), Err(Error::WrongDType { .. })));
}

#[test]
fn foreign_tensor_is_rejected_and_returned() {
    let (mut sender, receiver) = create_channel(MIB);
    let (mut other_sender, _other_receiver) = create_channel(MIB);
    let foreign_tensors = [
        Tensor::full(&[4], 3u8).unwrap(),
        Pool::<Shared>::new().full(&[4], 3).unwrap(),
        other_sender.full(&[4], 3).unwrap(),
    ];
    for tensor in foreign_tensors {
        let send_error = sender.send(tensor).unwrap_err();
        assert!(matches!(send_error.error, Error::ForeignTensor));
        assert_eq!(send_error.tensor.as_slice(), [3; 4]);
    }
    assert!(!is_readable(&receiver));
}

#[test]
fn slow_receiver_applies_backpressure() {
    let (mut sender, mut receiver) = create_channel(4 * MIB);
    receiver.set_timeout(Some(Duration::ZERO));
    assert!(matches!(receiver.receive(), Err(Error::Timeout)));
    (1..=2).for_each(|value| send_filled(&mut sender, 2 * MIB, value));
    sender.set_timeout(Some(Duration::from_millis(5)));
    assert!(matches!(sender.zeros::<u8>(&[MIB]), Err(Error::Timeout)));
    assert!(matches!(sender.zeros::<u8>(&[5 * MIB]), Err(Error::Memory(_))));
    assert!(is_readable(&receiver) && !is_readable(&sender));
    drop(receiver.receive().unwrap());
    assert_eq!(sender.stats().requested, 2 * MIB);
    assert!(is_readable(&sender), "the wake-up was lost");
    drop(sender.zeros::<u8>(&[MIB]).unwrap());
    assert!(!is_readable(&sender));

    sender.set_timeout(None);
    receiver.set_timeout(None);
    let consumer = std::thread::spawn(move || {
        (2..100).all(|value| receiver.receive().unwrap().as_slice::<u8>().unwrap()[MIB] == value)
    });
    (3..100).for_each(|value| send_filled(&mut sender, 2 * MIB, value));
    assert!(consumer.join().unwrap());
    assert_eq!(sender.stats().peak, 4 * MIB);
}

#[test]
fn received_tensor_outlives_sender_and_receiver() {
    let (mut sender, mut receiver) = create_channel(64 * MIB);
    (1..=2).for_each(|value| send_filled(&mut sender, 3 * MIB, value));
    let received = receiver.receive().unwrap();
    drop(receiver);
    assert_eq!(sender.stats().requested, 3 * MIB, "a live received tensor must keep its block");
    assert!(matches!(sender.zeros::<u8>(&[1]), Err(Error::Closed)));
    sender.trim();
    drop(sender);
    assert!(received.as_slice::<u8>().unwrap().iter().all(|&byte| byte == 1));
}

#[test]
fn tensor_sent_just_before_close_is_received() {
    for _ in 0..crate::support::read_env_count("MEMTAX_TURNS", 1000) {
        let (mut sender, mut receiver) = create_channel(MIB);
        receiver.set_timeout(Some(Duration::ZERO));
        let producer = std::thread::spawn(move || send_filled(&mut sender, 1, 1));
        let mut attempts =
            std::iter::repeat_with(|| receiver.receive().inspect_err(|_| std::thread::yield_now()));
        assert!(attempts.find(|result| !matches!(result, Err(Error::Timeout))).unwrap().is_ok());
        producer.join().unwrap();
    }
}

#[test]
fn segment_is_mapped_once_and_unmapped_by_both_peers() {
    run_isolated(|| {
        let (mut sender, mut receiver) = create_channel(64 * MIB);
        let initial_mappings = count_shared_mappings();
        let initial_descriptors = count_open_descriptors();
        let mut addresses = std::collections::BTreeSet::new();
        for _ in 0..20 {
            send_filled(&mut sender, 3 * MIB, 1);
            addresses.insert(receiver.receive().unwrap().as_slice::<u8>().unwrap().as_ptr());
        }
        assert!(
            addresses.len() == 1
                && count_shared_mappings() > initial_mappings
                && count_open_descriptors() == initial_descriptors + 1
        );
        sender.trim();
        receiver.set_timeout(Some(Duration::ZERO));
        assert!(matches!(receiver.receive(), Err(Error::Timeout)));
        assert_eq!(count_shared_mappings(), initial_mappings);
        assert_eq!(count_open_descriptors(), initial_descriptors);
    });
}

#[test]
fn bind_sets_owner_only_mode_and_replaces_only_stale_sockets() {
    let directory = tempfile::tempdir().unwrap();
    let [socket_path, file_path] = ["socket", "file"].map(|name| directory.path().join(name));
    drop(std::os::unix::net::UnixListener::bind(&socket_path).unwrap());
    let listener = Listener::bind(&socket_path).unwrap();
    assert_eq!(socket_path.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    assert!(matches!(Listener::bind(&socket_path), Err(Error::Path { .. })));
    assert!(matches!(listener.accept(Some(Duration::ZERO)), Err(Error::Timeout)));
    let other_uid = rustix::process::geteuid().as_raw() + 1;
    assert!(matches!(
        Channel::connect_to_user(&socket_path, other_uid),
        Err(Error::WrongUser { .. })
    ));
    drop(listener);
    assert!(!socket_path.exists());

    std::fs::write(&file_path, "data").unwrap();
    assert!(matches!(Listener::bind(&file_path), Err(Error::Path { .. })));
    assert_eq!(std::fs::read(&file_path).unwrap(), b"data");
}
