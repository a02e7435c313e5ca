"""Times `memtax.fft` against the installed ones of SciPy, pyFFTW, mkl_fft and ducc0.

Usage: python peers.py [SEED]

The sizes are random: half of them products of 2, 3 and 5, and the others arbitrary. Every call
allocates its result, on one thread.
"""

import functools
import importlib
import os
import statistics
import sys
import time
from collections.abc import Callable
from typing import Any

os.environ["MKL_NUM_THREADS"] = "1"

import memtax.fft
import numpy as np
import scipy.fft

Call = Callable[[], Any]
# The range of each dimension, and the number of transformed axes.
CLASSES: dict[str, tuple[list[tuple[float, float]], int]] = {
    "short line": ([(32, 8192)], 1),
    "long line": ([(8192, 1e6)], 1),
    "rows": ([(20, 400), (32, 4000)], 1),
    "blocks": ([(200, 3000), (4, 12), (4, 12)], 2),
    "2-D": ([(40, 1200)] * 2, 2),
    "3-D": ([(16, 110)] * 3, 3),
}
VARIANTS = [
    ("fft", "F"),
    ("fft", "D"),
    ("rfft", "f"),
    ("rfft", "d"),
    ("irfft", "F"),
    ("irfft", "D"),
]
PEER_MODULES = ["scipy.fft", "pyfftw", "mkl_fft", "ducc0.fft"]
PLAN_SECONDS = 1
ROUND_COUNT = 7
SAMPLE_SECONDS = 0.002


def load_libraries() -> dict[str, Any]:
    libraries: dict[str, Any] = {"memtax": memtax.fft}
    for name in PEER_MODULES:
        try:
            libraries[name.partition(".")[0]] = importlib.import_module(name)
        except ImportError as error:
            print(f"{name} is excluded: {error}")
    return libraries


def prepare_call(library: str, module: Any, name: str, x: Any, shape: list[int]) -> Call:
    """Returns the fastest call of `library` that leaves `x` intact and returns a new array."""
    axes = tuple(range(x.ndim - len(shape), x.ndim))
    if library == "ducc0":
        if name == "irfft":
            return functools.partial(module.c2r, x, axes, shape[-1], forward=False, inorm=2)
        return functools.partial(module.c2c if name == "fft" else module.r2c, x, axes)
    if library == "pyfftw":
        # A plan object is the fastest of pyFFTW's interfaces.
        template = getattr(scipy.fft, name + "n")(x, shape, axes)
        allocate = functools.partial(module.empty_aligned, template.shape, template.dtype)
        source = module.empty_aligned(x.shape, x.dtype)
        direction = "FFTW_BACKWARD" if name == "irfft" else "FFTW_FORWARD"
        plan = module.FFTW(source, allocate(), axes, direction, planning_timelimit=PLAN_SECONDS)
        source[...] = x
        overwrites_input = name == "irfft" and len(shape) > 1
        return lambda: plan(x.copy() if overwrites_input else None, allocate())
    if len(shape) == 1:
        return functools.partial(getattr(module, name), x, shape[0] if name == "irfft" else None)
    return functools.partial(getattr(module, name + "n"), x, s=shape, axes=axes)


def time_interleaved(calls: dict[str, Call]) -> dict[str, float]:
    """Returns the median seconds per call."""

    def time_sample(call: Call, call_count: int) -> float:
        start = time.perf_counter()
        for _ in range(call_count):
            call()
        return (time.perf_counter() - start) / call_count

    counts = {name: int(SAMPLE_SECONDS / time_sample(call, 1)) + 1 for name, call in calls.items()}
    rounds = [
        {name: time_sample(call, counts[name]) for name, call in calls.items()}
        for _ in range(ROUND_COUNT)
    ]
    return {name: statistics.median(times[name] for times in rounds) for name in calls}


def time_transform(
    libraries: dict[str, Any], name: str, dtype: str, shape: list[int], axis_count: int
) -> dict[str, float]:
    x = np.random.default_rng(0).standard_normal(shape)
    if name != "rfft":
        x = scipy.fft.rfftn(x, axes=range(-axis_count, 0)) if name == "irfft" else x + 1j * x[::-1]
    x = x.astype(dtype)
    calls = {
        library: prepare_call(library, module, name, x, shape[-axis_count:])
        for library, module in libraries.items()
    }
    expected = calls["scipy"]()
    tolerance = 100 * np.finfo(dtype).eps * np.abs(expected).max()
    for library, call in calls.items():
        if not np.abs(call() - expected).max() <= tolerance:
            sys.exit(f"{library} gave a wrong result for {name} of {x.dtype} {shape}")
    return time_interleaved(calls)


def run_benchmark(seed: int) -> None:
    libraries, rng = load_libraries(), np.random.default_rng(seed)
    all_scipy_ratios = []
    for class_name, (ranges, axis_count) in CLASSES.items():
        best_ratios, scipy_ratios = [], []
        for index, (name, dtype) in enumerate(VARIANTS * 2):
            shape = [int(low * (high / low) ** rng.random()) for low, high in ranges]
            if index < len(VARIANTS):
                shape = [scipy.fft.next_fast_len(length, real=True) for length in shape]
            times = time_transform(libraries, name, dtype, shape, axis_count)
            cells = [f"{library} {seconds * 1e6:.1f}" for library, seconds in times.items()]
            own_seconds = times.pop("memtax")
            best_ratios.append(min(times.values()) / own_seconds)
            scipy_ratios.append(times["scipy"] / own_seconds)
            print(f"  {name} {np.dtype(dtype)} {shape}: {best_ratios[-1]:.2f}; µs:", *cells)
        print(
            f"{class_name}: {statistics.geometric_mean(best_ratios):.2f} (lowest "
            f"{min(best_ratios):.2f}) over the fastest peer, "
            f"{statistics.geometric_mean(scipy_ratios):.2f} over SciPy"
        )
        all_scipy_ratios += scipy_ratios
    print(f"all: {statistics.geometric_mean(all_scipy_ratios):.2f} over SciPy")
    x = np.ones(64, complex)
    times = time_interleaved({"memtax": lambda: memtax.fft.fft(x), "numpy": lambda: np.fft.fft(x)})
    print("64 points:", *(f"{name} {seconds * 1e6:.2f} µs" for name, seconds in times.items()))


if __name__ == "__main__":
    run_benchmark(int(sys.argv[1]) if len(sys.argv) > 1 else 2027)
