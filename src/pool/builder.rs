//! A pool's settings and their defaults.

use super::Pool;
use crate::storage::{Pages, Poolable};

#[derive(Clone, Copy, Debug)]
pub(super) struct Settings {
    pub limit: usize,
    pub max_idle: usize,
    pub pages: Pages,
}

/// Configures a [`Pool`].
///
/// ```
/// use memtax::{Error, Pool, Shared};
///
/// let pool = Pool::<Shared>::builder().limit(64 << 20).max_idle(16 << 20).build();
/// assert!(matches!(pool.zeros::<u8>(&[65 << 20]), Err(Error::LimitExceeded { .. })));
/// ```
#[derive(Debug)]
#[must_use]
pub struct Builder<S> {
    storage: S,
    limit: Option<usize>,
    max_idle: Option<usize>,
    pages: Pages,
}

impl<S: Poolable> Builder<S> {
    pub(super) fn new(storage: S) -> Self {
        Self { storage, limit: None, max_idle: None, pages: Pages::Huge }
    }

    /// Limits the pool's reserved memory, live and idle together, to `bytes`. The pool releases
    /// idle memory before it fails a request. The default is the memory of the machine, container
    /// or device.
    pub fn limit(self, bytes: usize) -> Self {
        Self { limit: Some(bytes), ..self }
    }

    /// Limits the pool's idle memory to `bytes`. The default is the limit, if one was set, and
    /// otherwise an eighth of the memory of the machine, container or device.
    pub fn max_idle(self, bytes: usize) -> Self {
        Self { max_idle: Some(bytes), ..self }
    }

    /// Sets the `pages` of inline and shared blocks. The default is [`Pages::Huge`].
    pub fn pages(self, pages: Pages) -> Self {
        Self { pages, ..self }
    }

    /// Creates the pool. It reserves no memory until the first allocation.
    pub fn build(self) -> Pool<S> {
        let capacity = self.storage.capacity();
        let limit = self.limit.unwrap_or(capacity).min(capacity);
        // `limit` already bounds idle bytes, without restricting the quotas of the threads' caches.
        let max_idle =
            self.max_idle.unwrap_or(if self.limit.is_some() { usize::MAX } else { capacity / 8 });
        Pool::with_settings(self.storage, Settings { limit, max_idle, pages: self.pages })
    }
}
