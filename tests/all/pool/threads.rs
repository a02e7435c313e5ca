//! Blocks and limits across threads.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Barrier, Mutex, mpsc};
use std::thread;

use memtax::{Error, Inline, Pool, Shared};

use super::segment_storage::SegmentStorage;

#[test]
fn trim_and_eviction_flush_cache_of_blocked_thread() {
    let pool = Pool::<Inline>::builder().limit(8 << 20).build();
    let barrier = Barrier::new(2);
    let observed = thread::scope(|scope| {
        scope.spawn(|| {
            for _ in 0..2 {
                drop([pool.zeros::<u8>(&[6 << 20]).unwrap(), pool.zeros(&[100]).unwrap()]);
                barrier.wait();
                barrier.wait();
            }
        });
        barrier.wait();
        let idle_bytes = pool.stats().idle;
        pool.trim();
        let reserved_after_trim = pool.stats().reserved;
        barrier.wait();
        barrier.wait();
        let can_allocate_limit = pool.zeros::<u8>(&[8 << 20]).is_ok();
        barrier.wait();
        (idle_bytes > 6 << 20, reserved_after_trim, can_allocate_limit)
    });
    assert_eq!(observed, (true, 0, true));
}

#[test]
fn blocks_dropped_on_another_thread_are_reused() {
    for bytes in [100, 3 << 20] {
        let pool = Pool::<Shared>::new();
        let (sender, receiver) = mpsc::sync_channel(2);
        let consumer = thread::spawn(|| receiver.into_iter().count());
        (0..5000).for_each(|_| sender.send(pool.recycled::<u8>(&[bytes]).unwrap()).unwrap());
        drop(sender);
        assert_eq!(consumer.join().unwrap(), 5000);
        let stats = pool.stats();
        assert!(
            stats.requested == 0 && stats.misses <= 5 && stats.peak <= (6 * bytes).max(64 << 10),
            "{stats:?}"
        );
    }
}

#[test]
fn thread_exit_and_pool_drop_leak_no_memory() {
    let storage = SegmentStorage::new(usize::MAX / 2);
    let pool = Pool::new_in(storage.clone());
    let spawn_thread = |_| {
        let pool = pool.clone();
        thread::spawn(move || {
            drop(pool.zeros::<u8>(&[4096]).unwrap());
            pool.full(&[64], 5u8).unwrap()
        })
    };
    let live_tensors: Vec<_> =
        (0..100).map(spawn_thread).map(|thread| thread.join().unwrap()).collect();
    assert_eq!(storage.allocated_bytes.load(SeqCst), 4096 + 100 * 64);
    drop(pool);
    assert_eq!(storage.allocated_bytes.load(SeqCst), 100 * 64);
    assert!(live_tensors.into_iter().all(|tensor| tensor.as_slice() == [5; 64]));
    assert_eq!(storage.allocated_bytes.load(SeqCst), 0);
}

#[test]
fn concurrent_allocation_and_trim_never_alias_blocks() {
    let pool = Pool::<Inline>::builder().limit(12 << 20).max_idle(3 << 20).build();
    let exchange_slot = Mutex::new(None);
    let is_done = AtomicBool::new(false);
    let run_worker = |thread_id: u64| {
        let mut random = fastrand::Rng::with_seed(thread_id);
        let mut live_tensors = Vec::new();
        for iteration in 0..crate::support::read_env_count("MEMTAX_TURNS", 20_000) as u64 {
            let len =
                if random.u8(..) == 0 { random.usize(..400_000) } else { 8 << random.u32(..6) };
            match pool.full(&[len], thread_id << 32 | iteration) {
                Ok(tensor) => live_tensors.push(Some((tensor, thread_id << 32 | iteration))),
                Err(error) => assert!(matches!(error, Error::LimitExceeded { .. })),
            }
            if live_tensors.len() > 4 {
                let mut removed = live_tensors.swap_remove(random.usize(..4));
                if random.u8(..8) == 0 {
                    removed = std::mem::replace(&mut *exchange_slot.lock().unwrap(), removed);
                }
                assert!(removed.is_none_or(|(tensor, value)| {
                    tensor.as_slice().iter().all(|&element| element == value)
                }));
            }
        }
    };
    thread::scope(|scope| {
        scope.spawn(|| {
            while !is_done.load(SeqCst) {
                pool.trim();
                thread::sleep(std::time::Duration::from_micros(100));
            }
        });
        let results = [1, 2, 3]
            .map(|thread_id| scope.spawn(move || run_worker(thread_id)))
            .map(|worker| worker.join());
        is_done.store(true, SeqCst);
        assert!(results.iter().all(Result::is_ok));
    });
    drop(exchange_slot);
    pool.trim();
    let stats = pool.stats();
    assert!(stats.requested == 0 && stats.reserved == 0 && stats.peak <= 12 << 20, "{stats:?}");
}
