//! Serves NumPy's large allocations from a pool, and leaves the others to NumPy's own allocator.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::ptr::NonNull;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use memtax::{Inline, Pool, Tensor};
use rustix::mm::{Advice, madvise};

use crate::fork::{get_fork_count, register_handlers};
use crate::idle_monitor::start_monitor;

/// `malloc` reuses smaller blocks without page faults.
pub const MIN_POOLED_BYTES: usize = 64 << 10;
/// A larger zeroed block gets new pages, as from `calloc`, so that a sparsely used array occupies little memory.
const MAX_MEMSET_BYTES: usize = 32 << 20;
/// NumPy asks for huge pages from this size.
const MIN_HUGE_PAGE_BYTES: usize = 4 << 20;
/// This much memory is small against an interpreter with NumPy, so it needs no precaution against waste.
const MAX_UNCHECKED_BYTES: usize = 12 << 20;
const TENSOR_ALIGNMENT: usize = 64;

pub struct BlockTable {
    pub pool: Pool<Inline>,
    state: Mutex<TableState>,
    /// The lowest address that a block has had, which rules out most other pointers without the lock.
    min_address: AtomicUsize,
}

#[derive(Default)]
pub struct TableState {
    /// The live blocks by address.
    blocks: BTreeMap<usize, Tensor<u8>>,
    is_closed: bool,
    allocated_bytes: usize,
    /// The fork count of the process that started the monitor, and the reference that keeps it running.
    monitor: Option<(u32, Arc<()>)>,
    /// The large requests that the pool refused.
    pub fallback_count: u64,
    /// The trace for `memtax replay`, or the first error in writing it.
    pub trace: Option<io::Result<BufWriter<File>>>,
}

impl TableState {
    /// A closed pool serves no more requests, and keeps no idle memory.
    pub fn set_closed(&mut self, is_closed: bool) {
        self.is_closed = is_closed;
        self.monitor.take_if(|_| is_closed);
    }

    /// Starts the monitor of `pool` if it is due, also in a forked child.
    fn count_allocation(&mut self, pool: &Pool<Inline>, bytes: usize) {
        self.allocated_bytes = self.allocated_bytes.saturating_add(bytes);
        if self.allocated_bytes > MAX_UNCHECKED_BYTES
            && self.monitor.as_ref().is_none_or(|(owner, _)| *owner != get_fork_count())
        {
            let (_, lifetime) = self.monitor.insert((get_fork_count(), Arc::new(())));
            start_monitor(pool.clone(), Arc::downgrade(lifetime));
        }
    }

    fn write_event(&mut self, operation: &str, address: usize, bytes: usize) {
        if let Some(Ok(writer)) = &mut self.trace
            && let Err(error) = writeln!(writer, "{operation},{address:#x},{bytes}")
        {
            self.trace = Some(Err(error));
        }
    }
}

impl BlockTable {
    pub fn new(pool: Pool<Inline>) -> Self {
        register_handlers();
        let min_address = AtomicUsize::new(usize::MAX);
        Self { pool, state: Mutex::default(), min_address }
    }

    pub fn lock_state(&self) -> MutexGuard<'_, TableState> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Returns a block of `bytes`, or `None` if NumPy's allocator is to serve the request.
    #[inline]
    pub fn allocate_block(&self, bytes: usize, is_zeroed: bool) -> Option<NonNull<u8>> {
        if bytes < MIN_POOLED_BYTES { None } else { self.allocate_large_block(bytes, is_zeroed) }
    }

    fn allocate_large_block(&self, bytes: usize, is_zeroed: bool) -> Option<NonNull<u8>> {
        let mut state = Some(self.lock_state()).filter(|state| !state.is_closed)?;
        let stats = is_zeroed.then(|| self.pool.stats());
        let needs_new_memory = stats.is_some_and(|stats| stats.idle < bytes);
        // The pool's huge pages would make all of a sparsely written array resident.
        if needs_new_memory && bytes < MIN_HUGE_PAGE_BYTES && stats?.requested > MAX_UNCHECKED_BYTES
        {
            return None;
        }
        let Ok(mut tensor) = self.pool.recycled(&[bytes]) else {
            state.fallback_count += 1;
            return None;
        };
        if is_zeroed && bytes > MAX_MEMSET_BYTES || needs_new_memory && bytes >= MIN_HUGE_PAGE_BYTES
        {
            zero_lazily(tensor.as_slice_mut());
        } else if is_zeroed {
            tensor.as_slice_mut().fill(0);
        }
        state.count_allocation(&self.pool, bytes);
        let block = NonNull::from(tensor.as_slice_mut()).cast::<u8>();
        let address = block.addr().get();
        self.min_address.fetch_min(address, Relaxed);
        state.write_event("alloc", address, bytes);
        state.blocks.insert(address, tensor);
        Some(block)
    }

    #[inline]
    fn may_own_address(&self, address: usize) -> bool {
        address.is_multiple_of(TENSOR_ALIGNMENT) && address >= self.min_address.load(Relaxed)
    }

    /// Returns the size of the block at `address`, if there is one.
    pub fn get_block_bytes(&self, address: usize) -> Option<usize> {
        self.may_own_address(address)
            .then(|| self.lock_state().blocks.get(&address).map(Tensor::len))?
    }

    /// Frees the block at `address`, and returns whether there was one. NumPy's `free` gets only an estimate of the
    /// size, so the address alone decides that.
    #[inline]
    pub fn free_block(&self, address: usize) -> bool {
        self.may_own_address(address) && self.remove_block(address)
    }

    fn remove_block(&self, address: usize) -> bool {
        let mut state = self.lock_state();
        let Some(tensor) = state.blocks.remove(&address) else { return false };
        state.write_event("free", address, tensor.len());
        drop(tensor);
        if state.is_closed {
            self.pool.trim();
        }
        true
    }
}

/// Zeroes `block`, which is private anonymous memory of several pages, by discarding its whole pages.
fn zero_lazily(block: &mut [u8]) {
    let page_bytes = rustix::param::page_size();
    let (head, rest) = block.split_at_mut(block.as_ptr().addr().wrapping_neg() % page_bytes);
    let (pages, tail) = rest.split_at_mut(rest.len() / page_bytes * page_bytes);
    head.fill(0);
    tail.fill(0);
    // qemu-user accepts the advice and ignores it, which a non-zero byte detects.
    static IS_ADVICE_VERIFIED: AtomicBool = AtomicBool::new(false);
    let needs_probe = !IS_ADVICE_VERIFIED.load(Relaxed);
    if needs_probe {
        pages[0] = 1;
    }
    // SAFETY: `pages` is borrowed exclusively, and the call only replaces its contents with zeros.
    let result = unsafe { madvise(pages.as_mut_ptr().cast(), pages.len(), Advice::LinuxDontNeed) };
    // The call fails for locked pages.
    if result.is_err() || needs_probe && pages[0] != 0 {
        return pages.fill(0);
    }
    IS_ADVICE_VERIFIED.store(true, Relaxed);
}
