//! Validation of messages that a `Sender` never produces.

use std::os::fd::{AsFd, BorrowedFd};

use ndarray::IxDyn;

use super::message::{Handle, Message};
use super::{Channel, Error, Received, Result};
use crate::os::mapping::Mapping;
use crate::os::socket::Deadline;
use crate::{DType, for_each_dtype};

const SEGMENT_BYTES: usize = 4096;

fn make_valid_handle() -> Handle {
    let shape = IxDyn(&[4, 8]);
    let strides = IxDyn(&[8, 1]);
    Handle { segment: 1, slot: 0, offset: 3968, bytes: 128, dtype: DType::F32, shape, strides }
}

fn encode_handle(handle: Handle) -> Vec<u8> {
    Message::Tensor(handle).encode_into(&mut [0; _]).to_vec()
}

fn send_and_receive(bytes: &[u8], descriptors: &[BorrowedFd<'_>]) -> Result<Received> {
    let (local, remote) = Channel::pair().unwrap();
    local.outgoing.socket.send(bytes, descriptors, Deadline::non_blocking()).unwrap();
    drop(local);
    remote.split().1.receive()
}

#[track_caller]
fn assert_bad_message(result: Result<Received>, expected_text: &str) {
    assert!(
        matches!(&result, Err(Error::BadMessage(reason)) if reason.contains(expected_text)),
        "{result:?}"
    );
}

#[test]
fn error_names_each_invalid_field() {
    let segment = Mapping::new_shared(SEGMENT_BYTES).unwrap();
    let descriptors = [segment.get_memfd().unwrap()];
    assert_eq!(
        send_and_receive(&encode_handle(make_valid_handle()), &descriptors)
            .unwrap()
            .as_slice::<f32>()
            .unwrap(),
        [0.0; 32]
    );

    for (handle, expected_text) in [
        (Handle { offset: 4032, ..make_valid_handle() }, "outside a segment"),
        (Handle { offset: usize::MAX - 63, ..make_valid_handle() }, "outside a segment"),
        (Handle { offset: 4, ..make_valid_handle() }, "not aligned"),
        (Handle { bytes: 127, ..make_valid_handle() }, "whole number"),
        (Handle { bytes: 124, ..make_valid_handle() }, "exceed the tensor's length"),
        (Handle { slot: 1 << 18, ..make_valid_handle() }, "slot"),
        (Handle { strides: IxDyn(&[4, 1]), ..make_valid_handle() }, "overlap"),
        (Handle { strides: IxDyn(&[8, usize::MAX]), ..make_valid_handle() }, "negative"),
    ] {
        assert_bad_message(send_and_receive(&encode_handle(handle), &descriptors), expected_text);
    }
    for (index, expected_text) in
        [(0, "not a memtax"), (4, "version"), (5, "kind"), (6, "dtype"), (7, "rank")]
    {
        let mut bytes = encode_handle(make_valid_handle());
        bytes[index] = 200;
        assert_bad_message(send_and_receive(&bytes, &descriptors), expected_text);
    }
    assert_bad_message(
        send_and_receive(&encode_handle(make_valid_handle())[..50], &descriptors),
        "50 bytes",
    );
    assert_bad_message(send_and_receive(&[1; 2000], &descriptors), "truncated");
}

#[test]
fn descriptors_must_be_one_sealed_memfd() {
    let bytes = encode_handle(make_valid_handle());
    let segment = Mapping::new_shared(SEGMENT_BYTES).unwrap();
    let unsealed = rustix::fs::memfd_create("test", rustix::fs::MemfdFlags::ALLOW_SEALING).unwrap();
    rustix::fs::ftruncate(&unsealed, SEGMENT_BYTES as u64).unwrap();
    assert_bad_message(send_and_receive(&bytes, &[unsealed.as_fd()]), "sealed");
    assert_bad_message(
        send_and_receive(&bytes, &[tempfile::tempfile().unwrap().as_fd()]),
        "sealed",
    );
    assert_bad_message(send_and_receive(&bytes, &[]), "no descriptor");
    assert_bad_message(
        send_and_receive(&bytes, &[segment.get_memfd().unwrap(); 2]),
        "unexpected file descriptor",
    );
}

/// Mutates valid messages. An accepted one must map each index to a distinct element within its
/// `bytes`. `MEMTAX_FUZZ` sets the number of messages.
#[test]
fn fuzzed_messages_are_rejected_or_in_bounds() {
    let message_count = std::env::var("MEMTAX_FUZZ").map_or(300_000, |text| text.parse().unwrap());
    let mut random = fastrand::Rng::with_seed(3);
    let segment = Mapping::new_shared(SEGMENT_BYTES).unwrap().into();
    let link = Channel::pair().unwrap().0.incoming.into();
    let mut accepted_count = 0;
    for _ in 0..message_count {
        let mut buffer = [0; _];
        let mut len = Message::Tensor(make_valid_handle()).encode_into(&mut buffer).len();
        for _ in 0..random.usize(1..5) {
            let word = &mut buffer[random.usize(..12)];
            match random.u8(..6) {
                0 => *word ^= 1 << random.u32(..64),
                1 => *word = random.u64(..10),
                2 => *word = (1u64 << random.u32(..64)).wrapping_sub(random.u64(..2)),
                3 => *word = random.u64(..70).wrapping_neg(),
                4 => bytemuck::bytes_of_mut(&mut buffer[0])[6] = random.u8(..16),
                _ => {
                    let rank = random.u8(..4);
                    bytemuck::bytes_of_mut(&mut buffer[0])[7] = rank;
                    len = 40 + 16 * usize::from(rank) - usize::from(random.u8(..10) == 0);
                }
            }
        }
        let Ok(Message::Tensor(handle)) = Message::decode_from(&buffer, len) else { continue };
        let handle = Handle { slot: 0, ..handle };
        let bytes = handle.bytes;
        let Ok(tensor) =
            Received::new(handle, std::sync::Arc::clone(&segment), std::sync::Arc::clone(&link))
        else {
            continue;
        };
        let mut addresses = std::collections::BTreeSet::new();
        for_each_dtype! {
            if tensor.dtype() == DType::#Variant {
                let view = tensor.view::<#T>().unwrap();
                assert!(view.iter().all(|element| addresses.insert(std::ptr::from_ref(element).addr())));
            }
        }
        if let (Some(first), Some(last)) = (addresses.first(), addresses.last()) {
            let start = segment.get_address().addr().get();
            assert!(
                *first >= start
                    && last + tensor.dtype().size() <= (start + SEGMENT_BYTES).min(first + bytes)
            );
        }
        accepted_count += 1;
    }
    assert!(
        accepted_count > message_count / 20,
        "only {accepted_count} messages passed validation"
    );
}
