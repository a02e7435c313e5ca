"""memtax's FFT and pool for NumPy and SciPy programs.

`python -m memtax script.py` runs a script on both. Within a program, `memtax.fft` has
the functions of `scipy.fft`, and `memtax.pooled` allocates arrays from a pool.
"""

import importlib
from typing import TYPE_CHECKING

from ._pool import PoolStats, pooled

__all__ = ["PoolStats", "fft", "pooled"]

if TYPE_CHECKING:
    from . import fft
else:

    def __getattr__(name: str) -> object:
        # The launcher must not import NumPy: a script may first set variables such as
        # OMP_NUM_THREADS.
        if name == "fft":
            return importlib.import_module("memtax.fft")
        raise AttributeError(f"module 'memtax' has no attribute {name!r}")
