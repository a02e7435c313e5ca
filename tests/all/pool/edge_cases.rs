//! Allocation patterns that are known failure modes of memory pools.
#![allow(unsafe_code)]

use memtax::{Error, Inline, Pool, Shared};
use rustix::process::Resource;

use crate::support::{get_resident_bytes, report_skip, run_isolated};

#[test]
fn request_of_8_1_gib_reserves_at_most_2_mib_extra() {
    let pool = Pool::<Inline>::new();
    let bytes = (8.1 * f64::from(1 << 30)) as usize;
    match pool.zeros::<u8>(&[bytes]) {
        Ok(_tensor) => assert!((bytes..=bytes + (2 << 20)).contains(&pool.stats().reserved)),
        Err(error @ (Error::TooLarge { .. } | Error::OutOfMemory { .. })) => {
            report_skip("9-gib", error)
        }
        Err(error) => panic!("{error}"),
    }
}

#[test]
fn random_batch_sizes_keep_peak_memory_bounded() {
    for (row_bytes, max_row_count) in
        [(1, 1100), (4096, 1100), (40_000, 1100), (4096, 20_000), (100, 10_000)]
    {
        let pool = Pool::<Inline>::new();
        let mut random = fastrand::Rng::with_seed(4);
        for _ in 0..30_000 {
            let row_count = random.usize(1001..=max_row_count);
            drop([
                pool.recycled::<u8>(&[row_count, row_bytes]).unwrap(),
                pool.recycled(&[row_count, row_bytes]).unwrap(),
            ]);
        }
        let stats = pool.stats();
        let max_bytes = max_row_count * row_bytes;
        // A cache may hold twice the live size of blocks below 1 MiB.
        let slack_bytes = if max_bytes < 1 << 20 { 4 * max_bytes } else { 0 };
        assert!(
            stats.misses < 100 && stats.peak <= 3 * max_bytes + slack_bytes + (4 << 20),
            "{row_bytes}: {stats:?}"
        );
    }
}

#[test]
fn only_recycled_exposes_previous_contents() {
    for len in [100, 100_000, 3_000_000] {
        let pool = Pool::<Shared>::new();
        drop(pool.full(&[len], 9u8).unwrap());
        assert_eq!(pool.recycled::<u8>(&[len]).unwrap().as_slice()[len - 1], 9);
        // Longer, so that a large block spans both reused and newly committed memory.
        let mut tensor = pool.zeros::<u8>(&[len + len / 2]).unwrap();
        tensor.as_slice_mut()[0] = 1;
        assert!(tensor.as_slice()[1..].iter().all(|&byte| byte == 0));
    }
}

#[test]
fn large_request_evicts_idle_blocks() {
    let pool = Pool::<Shared>::builder().limit(64 << 20).build();
    let sizes = [100, 5000, 300_000, 2 << 20].into_iter().cycle().take(80);
    drop(sizes.map(|bytes| pool.zeros::<u8>(&[bytes]).unwrap()).collect::<Vec<_>>());
    assert!(pool.stats().idle > 40 << 20);
    assert_eq!(pool.zeros::<u8>(&[64 << 20]).unwrap().len(), 64 << 20);
}

#[test]
fn million_shared_tensors_fit_descriptor_limit() {
    run_isolated(|| {
        crate::storage::set_resource_limit(Resource::Nofile, 1024);
        let pool = Pool::<Shared>::new();
        let tensors: Vec<_> =
            (0..1_000_000u32).map(|index| pool.full(&[1], index).unwrap()).collect();
        assert!(tensors.iter().zip(0..).all(|(tensor, index)| tensor.as_slice() == [index]));
    });
}

#[test]
fn tensors_outliving_pool_release_memory_on_drop() {
    run_isolated(|| {
        let pool = Pool::<Shared>::new();
        let initial_bytes = get_resident_bytes();
        let [first, second] = [1, 2].map(|value| pool.full(&[40 << 20], value as u8).unwrap());
        assert!(get_resident_bytes() > initial_bytes + (76 << 20));
        drop((first, pool));
        assert!(get_resident_bytes() < initial_bytes + (44 << 20));
        drop(second);
        assert!(get_resident_bytes() < initial_bytes + (4 << 20));
    });
}

#[test]
fn forked_child_does_not_reuse_parent_blocks() {
    run_isolated(|| {
        let pool = Pool::<Shared>::new();
        let sizes = [100, 3 << 20];
        let live_tensors = sizes.map(|bytes| pool.full(&[bytes], 1u8).unwrap());
        drop(sizes.map(|bytes| pool.full(&[bytes], 1u8).unwrap()));
        // SAFETY: the only other thread waits for this one and holds no lock. The child calls `_exit`.
        let child_pid = unsafe { libc::fork() };
        if child_pid == 0 {
            drop(live_tensors);
            let allocations =
                [sizes, sizes].concat().into_iter().map(|bytes| pool.full(&[bytes], 2u8));
            let is_allocated = allocations.collect::<Result<Vec<_>, _>>().is_ok();
            pool.trim();
            // SAFETY: `_exit` takes only an integer.
            unsafe { libc::_exit(i32::from(!is_allocated)) };
        }
        let mut status = -1;
        // SAFETY: `status` is valid for the call.
        let reaped_pid = unsafe { libc::waitpid(child_pid, &raw mut status, 0) };
        assert_eq!((reaped_pid, status), (child_pid, 0));
        let recycled_tensors = sizes.map(|bytes| pool.recycled::<u8>(&[bytes]).unwrap());
        assert!(
            live_tensors
                .iter()
                .chain(&recycled_tensors)
                .all(|tensor| tensor.as_slice().iter().all(|&byte| byte == 1))
        );
    });
}
