//! The owner of a tensor's bytes: a pool's block, or a segment of its own.
//!
//! An enum would be clearer, but is moved through the stack with loads and stores of different
//! widths. Those store-forwarding stalls double the cost of a pooled tensor.
#![allow(unsafe_code)]

use std::mem::{ManuallyDrop, MaybeUninit};

use crate::pool::Lease;
use crate::storage::Storage;

pub(super) struct BackingMemory<S: Storage> {
    lease: ManuallyDrop<Option<Lease<S>>>,
    /// Initialised exactly when there is no lease.
    segment: MaybeUninit<S::Segment>,
}

impl<S: Storage> BackingMemory<S> {
    #[inline(always)]
    pub fn from_lease(lease: Lease<S>) -> Self {
        Self { lease: ManuallyDrop::new(Some(lease)), segment: MaybeUninit::uninit() }
    }

    #[inline(always)]
    pub fn from_segment(segment: S::Segment) -> Self {
        Self { lease: ManuallyDrop::new(None), segment: MaybeUninit::new(segment) }
    }

    #[inline(always)]
    pub fn get_lease(&self) -> Option<&Lease<S>> {
        self.lease.as_ref()
    }

    pub fn into_lease(self) -> Option<Lease<S>> {
        self.lease.is_some().then(|| ManuallyDrop::new(self).lease.take())?
    }

    /// Returns the segment, and the tensor's byte offset in it.
    pub fn get_segment_offset(&self) -> (&S::Segment, usize) {
        match self.get_lease().map(Lease::get_segment_offset) {
            Some((segment, offset)) => (segment, offset),
            // SAFETY: there is no lease.
            None => (unsafe { self.segment.assume_init_ref() }, 0),
        }
    }
}

impl<S: Storage> Drop for BackingMemory<S> {
    #[inline(always)]
    fn drop(&mut self) {
        // SAFETY: neither field is used again, and with no lease the segment is initialised.
        unsafe {
            match ManuallyDrop::take(&mut self.lease) {
                Some(lease) => drop(lease),
                None => drop(self.segment.assume_init_read()),
            }
        }
    }
}
