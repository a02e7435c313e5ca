//! Many live blocks of random sizes: memory stays flat, and limits and zeroing hold.

use std::sync::{Barrier, mpsc};
use std::thread;

use fastrand::Rng;
use memtax::storage::{HostStorage, Poolable};
use memtax::{Inline, Pool, Shared, Tensor};

use super::segment_storage::SegmentStorage;
use crate::support::run_isolated;

/// Replaces a random one of `live_count` tensors for each of `sizes`, and passes the old one to
/// `free`. Returns the peak of the requested bytes.
fn replace_tensors<S: HostStorage + Poolable>(
    pool: &Pool<S>,
    live_count: usize,
    sizes: impl Iterator<Item = usize>,
    mut free: impl FnMut(Tensor<u8, S>),
) -> usize {
    let mut random = Rng::with_seed(7);
    let mut slots: Vec<Option<Tensor<u8, S>>> = (0..live_count).map(|_| None).collect();
    let (mut live_bytes, mut peak_bytes) = (0, 0);
    for bytes in sizes {
        let index = random.usize(..live_count);
        if let Some(tensor) = slots[index].take() {
            assert_eq!(tensor.as_slice()[0], index as u8, "a live tensor was overwritten");
            live_bytes -= tensor.len();
            free(tensor);
        }
        slots[index].insert(pool.recycled(&[bytes]).unwrap()).as_slice_mut()[0] = index as u8;
        live_bytes += bytes;
        peak_bytes = live_bytes.max(peak_bytes);
    }
    peak_bytes
}

fn generate_sizes(low: f64, high: f64, count: usize) -> impl Iterator<Item = usize> {
    let mut random = Rng::with_seed(8);
    (0..count).map(move |_| (low * (high / low).powf(random.f64())) as usize)
}

/// The documented bound, with an eighth for rounding.
fn assert_peak_is_bounded<S: Poolable>(pool: &Pool<S>, peak_live_bytes: usize) {
    let max_bytes = (peak_live_bytes as f64 * 1.125 * 1.375).max(f64::from(32 << 20));
    let stats = pool.stats();
    assert!(stats.peak as f64 <= max_bytes, "live peak {peak_live_bytes}: {stats:?}");
}

#[test]
fn random_sizes_keep_peak_memory_bounded() {
    for (low, high, live_count) in
        [(64.0, 2e4, 200), (64.0, 2e4, 10_000), (2e4, 1e6, 200), (100.0, 8e6, 100)]
    {
        let pool = Pool::<Inline>::new();
        let peak_bytes =
            replace_tensors(&pool, live_count, generate_sizes(low, high, 40_000), drop);
        assert_peak_is_bounded(&pool, peak_bytes);
        assert!(pool.stats().peak <= 3 * peak_bytes + (4 << 20), "{:?}", pool.stats());
    }
}

#[test]
fn drifting_sizes_reuse_memory_of_earlier_classes() {
    let pool = Pool::<Inline>::new();
    let sizes = (0..60_000).map(|index| 1000 + index);
    let peak_bytes = replace_tensors(&pool, 1000, sizes, drop);
    assert_peak_is_bounded(&pool, peak_bytes);
}

#[test]
fn small_blocks_fit_limit_near_live_peak() {
    let run_trace =
        |pool: &Pool<Shared>| replace_tensors(pool, 200, generate_sizes(256.0, 12e3, 20_000), drop);
    let limit = run_trace(&Pool::new()) * 3 / 2;
    let pool = Pool::builder().limit(limit).build();
    run_trace(&pool);
    assert!(pool.stats().peak <= limit);
}

#[test]
fn zeros_clears_blocks_from_every_source() {
    let pool = Pool::<Inline>::new();
    for (round, first_size) in [300.0, 900.0, 100.0, 4000.0].into_iter().enumerate() {
        let tensors: Vec<_> = generate_sizes(first_size, 8.0 * first_size, 1000)
            .map(|bytes| {
                let mut tensor = pool.zeros::<u8>(&[bytes]).unwrap();
                assert!(tensor.as_slice().iter().all(|&byte| byte == 0));
                tensor.fill(0xff);
                tensor
            })
            .collect();
        if round % 2 == 0 {
            thread::spawn(|| drop(tensors)).join().unwrap();
        }
    }
}

#[test]
fn producers_with_distinct_sizes_share_one_consumer() {
    let pool = Pool::<Inline>::new();
    let (sender, receiver) = mpsc::sync_channel(64);
    thread::scope(|scope| {
        scope.spawn(|| receiver.into_iter().for_each(drop));
        for (low, high) in [(100.0, 200.0), (3000.0, 12e3), (64.0, 2e4)] {
            let (pool, sender) = (&pool, sender.clone());
            let free = move |tensor| sender.send(tensor).unwrap();
            scope.spawn(move || replace_tensors(pool, 50, generate_sizes(low, high, 20_000), free));
        }
        drop(sender);
    });
    let stats = pool.stats();
    assert!(stats.requested == 0 && stats.peak <= 9 << 20, "{stats:?}");
    assert_eq!(stats.hits + stats.misses, 60_000);
}

#[test]
fn limit_and_pool_drop_reclaim_batch_of_blocked_consumer() {
    let storage = SegmentStorage::new(1 << 30);
    let get_allocated_bytes = || storage.allocated_bytes.load(std::sync::atomic::Ordering::SeqCst);
    let pool = Pool::builder_in(storage.clone()).limit(8 << 20).build();
    let allocate_batch = || [(); 20].map(|()| pool.zeros::<u8>(&[4096]).unwrap());
    let batches = [allocate_batch(), allocate_batch(), allocate_batch()];
    let barrier = Barrier::new(2);
    let observed = thread::scope(|scope| {
        scope.spawn(|| {
            for batch in batches {
                drop(batch);
                barrier.wait();
                barrier.wait();
            }
        });
        barrier.wait();
        let can_allocate_remainder = pool.zeros::<u8>(&[4 << 20]).is_ok_and(|_first| {
            let sizes = [3 << 20, 768 << 10, 96 << 10];
            sizes.map(|bytes| pool.zeros::<u8>(&[bytes])).iter().all(Result::is_ok)
        });
        barrier.wait();
        barrier.wait();
        drop(pool);
        let bytes_after_pool_drop = get_allocated_bytes();
        barrier.wait();
        barrier.wait();
        let final_bytes = get_allocated_bytes();
        barrier.wait();
        (can_allocate_remainder, bytes_after_pool_drop, final_bytes)
    });
    assert_eq!(observed, (true, 20 * 4096, 0));
}

#[test]
fn trim_of_scattered_blocks_adds_few_mappings() {
    run_isolated(|| {
        let count_mappings = || std::fs::read_to_string("/proc/self/maps").unwrap().lines().count();
        let pool = Pool::<Inline>::new();
        let mut tensors: Vec<_> =
            (0..8000).map(|_| Some(pool.recycled::<u8>(&[8192]).unwrap())).collect();
        let initial_count = count_mappings();
        tensors.iter_mut().step_by(2).for_each(|tensor| *tensor = None);
        pool.trim();
        assert!(pool.stats().idle < 1 << 20, "{:?}", pool.stats());
        assert!(count_mappings() < initial_count + 100);
    });
}
