"""The pool as NumPy's data allocator."""

from typing import NamedTuple

from . import _native


class PoolStats(NamedTuple):
    """A pool's counters, and its sizes in bytes. Arrays below 64 KiB are not counted."""

    hits: int
    """Allocations served from memory that the pool already had."""
    misses: int
    """Allocations that needed new memory."""
    fallbacks: int
    """Allocations that exceeded the limit, and went to NumPy's own allocator."""
    requested: int
    """The size of the live arrays."""
    reserved: int
    """The live blocks and the idle memory. The limit counts these."""
    idle: int
    """Reserved memory that no array occupies."""
    peak: int
    """The maximum of `reserved` so far."""


class pooled:
    """A context manager in which NumPy allocates array data from a pool.

    `limit` is the maximum number of bytes that the pool reserves. NumPy's own allocator
    serves an array that does not fit. The setting applies to the current thread or
    asyncio task. Arrays stay valid after the block, whose end releases the idle memory.

    >>> with memtax.pooled() as pool:
    ...     for _ in range(10):
    ...         total = np.ones(1 << 20).sum()
    >>> pool.stats().hits
    9
    """

    def __init__(self, limit: int | None = None) -> None:
        if limit is not None and limit < 0:
            raise ValueError(f"limit must be None or 0 or more bytes, not {limit}")
        self._allocator = _native.Allocator(limit)
        self._previous_handlers: list[object] = []

    def __enter__(self) -> "pooled":  # noqa: PYI034 (`Self` needs Python 3.11)
        self._previous_handlers.append(_native.set_handler(self._allocator.handler))
        self._allocator.set_closed(False)
        return self

    def __exit__(self, *exception: object) -> None:
        _native.set_handler(self._previous_handlers.pop())
        if not self._previous_handlers:
            self._allocator.set_closed(True)
            self.trim()

    def stats(self) -> PoolStats:
        """Returns the current counters and sizes, also after the block."""
        return PoolStats(*self._allocator.get_stats())

    def trim(self) -> None:
        """Releases the idle memory."""
        self._allocator.trim()
