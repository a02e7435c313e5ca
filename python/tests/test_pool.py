"""`memtax.pooled`."""

import gc
import multiprocessing
import resource
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import memtax
import numpy as np
import pytest
from numpy._core.multiarray import get_handler_name

MIB = 1 << 20


def get_resident_bytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize()


def test_blocks_are_reused_and_the_handler_is_restored():
    with memtax.pooled() as pool:
        for _ in range(10):
            assert np.ones(MIB).sum() == MIB
        assert get_handler_name() == "memtax"
        assert np.ones(10).sum() == 10
    assert get_handler_name() == "default_allocator"
    stats = pool.stats()
    assert (stats.hits, stats.misses, stats.reserved, stats.peak) == (9, 1, 0, 8 * MIB)


def test_nested_block_is_left_on_an_exception():
    with memtax.pooled() as outer:
        with pytest.raises(KeyError), memtax.pooled() as inner:
            raise KeyError
        array = np.ones(MIB)
        assert (outer.stats().requested, inner.stats().requested) == (array.nbytes, 0)


@pytest.mark.parametrize("size", [100, 70_000, 3 * MIB + 1, 40 * MIB + 4097])
def test_zeros_are_zero_in_recycled_memory(size):
    with memtax.pooled():
        neighbors = [np.full(70_000, 9, np.uint8), np.full(size, 7, np.uint8)]
        neighbors.append(np.full(70_000, 9, np.uint8))
        del neighbors[1]
        assert not np.zeros(size, np.uint8).any()
        assert all((neighbor == 9).all() for neighbor in neighbors)


def test_large_zeros_occupy_no_memory():
    with memtax.pooled():
        before = get_resident_bytes()
        for _ in range(2):
            assert np.zeros(500 * MIB, np.uint8)[-1] == 0
        assert get_resident_bytes() - before < 50 * MIB


def test_random_resizes_keep_the_contents():
    rng = np.random.default_rng(0)
    with memtax.pooled() as pool:
        for _ in range(200):
            old_size, new_size = (2 ** rng.uniform(0, 18, 2)).astype(int) - 1
            array = np.arange(old_size)
            array.resize(new_size, refcheck=False)
            assert np.array_equal(array[:old_size], np.arange(min(old_size, new_size)))
            assert not array[old_size:].any()
        del array
        assert np.fromiter(iter(range(100_000)), int)[-1] == 99_999
        assert pool.stats().requested == 0


def test_arrays_outlive_the_block_and_the_pool():
    with memtax.pooled() as pool:
        first, second = np.ones(MIB), np.ones(4 * MIB)
    del second
    assert pool.stats().reserved == first.nbytes
    del pool
    gc.collect()
    first.resize(2 * MIB, refcheck=False)
    assert first.sum() == MIB


def test_arrays_are_freed_on_other_threads():
    with memtax.pooled() as pool, ThreadPoolExecutor(3) as executor:
        for value in range(50):
            arrays = [np.full(MIB // 8, value)]
            assert executor.submit(lambda arrays: arrays.pop()[-1], arrays).result() == value
        assert pool.stats().requested == 0
        assert pool.stats().peak <= 4 * MIB


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_arrays_survive_fork():
    def modify_arrays():
        assert arrays[0].sum() == MIB
        arrays[0][:] = 5
        del arrays[1]
        assert not np.zeros(MIB).any()
        assert arrays[0].sum() == 5 * MIB

    with memtax.pooled():
        arrays = [np.ones(MIB), np.ones(MIB)]
        child = multiprocessing.get_context("fork").Process(target=modify_arrays)
        child.start()
        child.join(60)
        assert child.exitcode == 0
        assert [array.sum() for array in arrays] == [MIB, MIB]


def test_numpy_serves_what_exceeds_the_limit():
    with memtax.pooled(limit=10 * MIB) as pool:
        arrays = [np.ones(MIB) for _ in range(3)]
        assert sum(array.sum() for array in arrays) == 3 * MIB
        assert (pool.stats().peak, pool.stats().fallbacks) == (8 * MIB, 2)
        with pytest.raises(MemoryError):
            np.empty(1 << 60, np.uint8)
    with pytest.raises(ValueError, match="limit"):
        memtax.pooled(limit=-1)


def test_sparse_zeros_occupy_little_memory():
    with memtax.pooled():
        before = get_resident_bytes()
        arrays = [np.zeros(200_000) for _ in range(100)]
        for array in arrays:
            array[5000] = 1
        assert get_resident_bytes() - before < 40 * MIB


def test_idle_memory_is_released_as_the_process_grows():
    with memtax.pooled() as pool:
        np.ones(24 * MIB)
        objects = []
        while pool.stats().idle > 0 and len(objects) < 500:
            objects.append(b"x" * MIB)
            time.sleep(0.002)
        assert objects
        assert pool.stats().idle == 0
