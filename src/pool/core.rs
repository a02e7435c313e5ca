//! A pool's state in one process, and the entry points of its slow paths.
#![allow(unsafe_code)]

use std::ptr::NonNull;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, Weak};

use super::cache::{BlockBox, Cache, Identity};
use super::central::Central;
use super::class::SizeClass;
use super::{Settings, local};
use crate::storage::{Poolable, Result, Storage, check_capacity};

pub(super) struct Core<S: Storage> {
    pub id: u64,
    pub storage: Arc<S>,
    pub settings: Settings,
    central: Mutex<Central<S, Self>>,
    fork_count: u64,
    /// The state that replaces this one in a forked child.
    child_core: OnceLock<Arc<Self>>,
}

impl<S: Storage> Core<S> {
    /// Returns `None` in a forked child: the blocks belong to the parent, and a thread that does
    /// not exist in the child may hold the mutex.
    fn lock_unless_inherited(&self) -> Option<MutexGuard<'_, Central<S, Self>>> {
        (self.fork_count == local::get_fork_count()).then(|| self.lock_central())
    }

    pub fn lock_central(&self) -> MutexGuard<'_, Central<S, Self>> {
        // Poisoning is harmless: the storage is the only user code that runs under the mutex, and
        // the state is consistent whenever it is called.
        self.central.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
    }

    /// Creates this thread's cache, unless the pool is closed or inherited.
    fn register_cache(self: &Arc<Self>) -> Option<Weak<dyn local::Retire>> {
        let cache = self.lock_unless_inherited()?.register_cache(self, self.id)?;
        Some(Arc::downgrade(&cache) as Weak<dyn local::Retire>)
    }

    /// Returns this thread's cache for `core`, and creates it if needed. Returns `None` if the pool
    /// is closed or inherited, or during thread exit. `core_id` must be a copy of `core.id`, whose
    /// cache line the mutex shares.
    fn find_own_cache(core: &Arc<Self>, core_id: u64) -> Option<Arc<Cache<S, Self>>> {
        let cache = local::find_or_create_cache(core_id, || core.register_cache())?;
        // SAFETY: `register_cache` created the cache of `core_id`, with this type.
        let cache = unsafe { Arc::from_raw(Arc::into_raw(cache).cast::<Cache<S, Self>>()) };
        cache.is_owned_by_current_thread().then_some(cache)
    }

    /// The slow path of a drop: `block` belongs to another thread, or exceeds its cache's quota.
    #[cold]
    #[inline(never)]
    pub fn release_block(block: BlockBox<S, Self>) {
        let Identity { core, core_id, .. } = &block.cache.identity;
        let own_cache = Self::find_own_cache(core, *core_id);
        let outbox_cache = own_cache.as_ref().filter(|cache| !Arc::ptr_eq(cache, &block.cache));
        let mut block = Some(block);
        if let Some(cache) = outbox_cache {
            let push = |blocks: &mut _| {
                cache.push_to_outbox(blocks, &mut block);
                Some(())
            };
            // SAFETY: this thread is the owner, and `push` takes no lock.
            unsafe { cache.blocks.try_lock_as_owner(push) };
        }
        let Some(block) = block else { return };
        // `block` may hold the last reference to the state.
        let core = block.cache.identity.core.clone();
        if let Some(mut central) = core.lock_unless_inherited() {
            central.release_block(block, own_cache.as_deref());
        }
    }
}

impl<S: Poolable> Core<S> {
    pub fn new(storage: Arc<S>, settings: Settings) -> Arc<Self> {
        Arc::new(Self {
            central: Mutex::new(Central::new(&storage, settings)),
            id: local::generate_id(),
            storage,
            settings,
            fork_count: local::get_fork_count(),
            child_core: OnceLock::new(),
        })
    }

    /// Returns `self`, or in a forked child the state that replaces it.
    pub fn get_for_current_process(self: &Arc<Self>) -> &Arc<Self> {
        if self.fork_count == local::get_fork_count() {
            return self;
        }
        self.child_core
            .get_or_init(|| Self::new(self.storage.clone(), self.settings))
            .get_for_current_process()
    }

    /// Returns a block for `requested` bytes, and the length of its prefix that may be non-zero.
    pub fn allocate_block(
        self: &Arc<Self>,
        requested: usize,
    ) -> Result<(BlockBox<S, Self>, usize)> {
        check_capacity(&*self.storage, requested)?;
        let core = self.get_for_current_process();
        let cache = match Self::find_own_cache(core, core.id) {
            Some(cache) => {
                local::set_recent_cache(self.id, NonNull::from(&*cache).cast());
                cache
            }
            // The thread is exiting. The cache is not registered, so it never gets a quota.
            None => Cache::new(core.clone(), core.id, usize::MAX),
        };
        let class = SizeClass::from_bytes(requested);
        let (block, new_memory) = core.lock_central().allocate_block(&cache, class, requested)?;
        // Outside the mutex, since for shared memory this allocates the pages. A concurrent `trim`
        // can leave the one huge page that was committed in advance resident, zero and uncounted.
        if let Some(regions) = self.storage.regions() {
            for range in new_memory.huge_page_ranges {
                regions.prefer_huge_pages(&block.span.segment, range);
            }
        }
        Ok((block, class.size - new_memory.zeroed_tail_bytes))
    }
}

impl<S: Storage> local::Retire for Cache<S, Core<S>> {
    fn retire_cache(&self) {
        if let Some(mut central) = self.identity.core.lock_unless_inherited() {
            central.retire_cache(self);
        }
    }
}
