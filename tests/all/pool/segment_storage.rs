//! A host storage without regions, like device memory, and with a fixed capacity.
#![allow(unsafe_code)]

use std::ptr::NonNull;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::SeqCst;

use memtax::storage::{HostStorage, InlineSegment, Poolable, Storage};
use memtax::{Error, Inline, Pool, Result};

#[derive(Clone)]
pub struct SegmentStorage {
    pub allocated_bytes: Arc<AtomicUsize>,
    capacity_bytes: usize,
}

impl SegmentStorage {
    pub fn new(capacity_bytes: usize) -> Self {
        Self { allocated_bytes: Arc::default(), capacity_bytes }
    }
}

pub struct Segment {
    inner: InlineSegment,
    bytes: usize,
    allocated_bytes: Arc<AtomicUsize>,
}

impl Drop for Segment {
    fn drop(&mut self) {
        self.allocated_bytes.fetch_sub(self.bytes, SeqCst);
    }
}

// SAFETY: the segments are those of `Inline`.
unsafe impl Storage for SegmentStorage {
    type Segment = Segment;

    fn allocate(&self, bytes: usize, zeroed: bool) -> Result<Segment> {
        if self.allocated_bytes.load(SeqCst) + bytes > self.capacity_bytes {
            return Err(Error::OutOfMemory { requested: bytes });
        }
        self.allocated_bytes.fetch_add(bytes, SeqCst);
        let inner = Inline::default().allocate(bytes, zeroed)?;
        Ok(Segment { inner, bytes, allocated_bytes: self.allocated_bytes.clone() })
    }

    fn address(segment: &Segment) -> Option<NonNull<u8>> {
        Inline::address(&segment.inner)
    }
}

// SAFETY: `Inline` has addresses.
unsafe impl HostStorage for SegmentStorage {}

impl Poolable for SegmentStorage {}

#[test]
fn out_of_memory_evicts_idle_blocks_and_retries() {
    let storage = SegmentStorage::new(10 << 20);
    let pool = Pool::new_in(storage.clone());
    drop([pool.zeros::<u8>(&[4 << 20]).unwrap(), pool.zeros(&[3 << 20]).unwrap()]);
    assert_eq!(storage.allocated_bytes.load(SeqCst), 7 << 20);
    let large = pool.zeros::<u8>(&[9 << 20]).unwrap();
    assert!(matches!(pool.zeros::<u8>(&[2 << 20]), Err(Error::OutOfMemory { .. })));
    assert_eq!((pool.stats().requested, pool.stats().reserved), (9 << 20, 9 << 20));
    drop((large, pool));
    assert_eq!(storage.allocated_bytes.load(SeqCst), 0);
}
