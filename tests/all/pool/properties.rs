//! Random operation sequences: blocks never overlap, limits hold, and `zeros` returns zeros.

use std::sync::mpsc;

use memtax::storage::{HostStorage, Poolable};
use memtax::{Error, Inline, Pages, Pool, Shared, Tensor};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::segment_storage::SegmentStorage;

#[derive(Clone, Debug)]
enum Operation {
    Zeros(usize),
    Full(usize),
    Recycled(usize),
    Drop(usize),
    DropOnOtherThread(usize),
    /// Drops on a thread that outlives the operations, and so keeps the block in its cache.
    DropOnConsumer(usize),
    Trim,
}

fn generate_operation() -> impl Strategy<Value = Operation> {
    let bytes =
        || prop_oneof![0..200usize, 0..20_000usize, 0..1_200_000usize, 1_000_000..5_000_000usize];
    prop_oneof![
        4 => bytes().prop_map(Operation::Zeros),
        2 => bytes().prop_map(Operation::Full),
        2 => bytes().prop_map(Operation::Recycled),
        4 => any::<usize>().prop_map(Operation::Drop),
        1 => any::<usize>().prop_map(Operation::DropOnOtherThread),
        3 => any::<usize>().prop_map(Operation::DropOnConsumer),
        1 => Just(Operation::Trim),
    ]
}

#[derive(Clone, Copy, Debug)]
struct Settings {
    limit: usize,
    max_idle: usize,
    pages: Pages,
}

fn is_filled_with(bytes: &[u8], value: u8) -> bool {
    bytes.first().is_none_or(|&first| first == value && bytes[1..] == bytes[..bytes.len() - 1])
}

fn run_operations<S: HostStorage + Poolable>(
    storage: S,
    settings: Settings,
    operations: &[Operation],
) {
    let Settings { limit, max_idle, pages } = settings;
    let pool = Pool::builder_in(storage).limit(limit).max_idle(max_idle).pages(pages).build();
    let mut live_tensors = Vec::<(Tensor<u8, S>, u8)>::new();
    let mut allocation_count = 0;
    // A send returns only when the consumer is ready, so a second one waits for the first drop.
    let (consumer, receiver) = mpsc::sync_channel::<Option<Tensor<u8, S>>>(0);
    std::thread::spawn(|| receiver.into_iter().for_each(drop));
    for (operation, fill_value) in operations.iter().zip((1..=255).cycle()) {
        let allocation = match *operation {
            Operation::Zeros(bytes) => Some(
                pool.zeros(&[bytes])
                    .inspect(|tensor| assert!(is_filled_with(tensor.as_slice(), 0))),
            ),
            Operation::Full(bytes) => Some(
                pool.full(&[bytes], fill_value)
                    .inspect(|tensor| assert!(is_filled_with(tensor.as_slice(), fill_value))),
            ),
            Operation::Recycled(bytes) => Some(pool.recycled(&[bytes])),
            Operation::Drop(index)
            | Operation::DropOnOtherThread(index)
            | Operation::DropOnConsumer(index)
                if !live_tensors.is_empty() =>
            {
                let (tensor, fill_value) = live_tensors.swap_remove(index % live_tensors.len());
                assert!(
                    is_filled_with(tensor.as_slice(), fill_value),
                    "a live tensor was overwritten"
                );
                match operation {
                    Operation::DropOnOtherThread(_) => {
                        std::thread::spawn(|| drop(tensor)).join().unwrap()
                    }
                    Operation::DropOnConsumer(_) => {
                        consumer.send(Some(tensor)).and_then(|()| consumer.send(None)).unwrap()
                    }
                    _ => drop(tensor),
                }
                None
            }
            _ => {
                pool.trim();
                None
            }
        };
        // Each live tensor may keep the pages at both of its ends from being released.
        let partial_page_bytes = 2 * rustix::param::page_size() * (live_tensors.len() + 1);
        match allocation {
            Some(Ok(mut tensor)) => {
                assert!(tensor.as_slice().as_ptr().addr().is_multiple_of(64));
                tensor.fill(fill_value);
                live_tensors.push((tensor, fill_value));
                allocation_count += 1;
            }
            Some(Err(Error::LimitExceeded { requested, in_use, .. })) => {
                assert!(
                    requested + in_use + partial_page_bytes > limit,
                    "LimitExceeded for a request within the limit"
                );
            }
            Some(Err(error)) => panic!("{error}"),
            None => {}
        }
        let stats = pool.stats();
        assert_eq!(
            stats.requested,
            live_tensors.iter().map(|(tensor, _)| tensor.len()).sum::<usize>()
        );
        assert_eq!(stats.hits + stats.misses, allocation_count);
        assert!(stats.reserved <= stats.peak && stats.peak <= limit, "{stats:?}");
        assert!(stats.idle <= max_idle + partial_page_bytes, "{stats:?}");
        let occupied_bytes = stats.reserved - stats.idle;
        assert!(
            (stats.requested..=stats.requested / 8 * 9 + 72 * live_tensors.len())
                .contains(&occupied_bytes),
            "{stats:?}"
        );
    }
    assert!(
        live_tensors
            .iter()
            .all(|(tensor, fill_value)| is_filled_with(tensor.as_slice(), *fill_value))
    );
    drop(live_tensors);
    pool.trim();
    assert_eq!(pool.stats().reserved, 0);
}

proptest! {
    #![proptest_config(Config { cases: 60, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn random_operations_preserve_invariants(
        operations in prop::collection::vec(generate_operation(), 1..80),
        limit in prop_oneof![100_000..12_000_000usize, Just(1usize << 30)],
        max_idle in prop_oneof![Just(0usize), 0..8_000_000usize, Just(1usize << 30)],
        pages in prop_oneof![Just(Pages::Small), Just(Pages::Huge)],
    ) {
        let settings = Settings { limit, max_idle, pages };
        run_operations(Inline::default(), settings, &operations);
        run_operations(Shared::default(), settings, &operations);
        run_operations(SegmentStorage::new(1 << 30), settings, &operations);
    }
}
