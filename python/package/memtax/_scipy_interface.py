"""Defines the transforms of `memtax.fft`, with the signatures of `scipy.fft`."""

import os
import sys
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from ._engine import Array, Transform
from ._signatures import (
    AxesFunction,
    AxisFunction,
    Integers,
    Norm,
    TrigonometricAxesFunction,
    TrigonometricAxisFunction,
)

Function = TypeVar("Function", bound=Callable[..., Array])

_INTEGER_TYPES = (int, np.integer)
# Up to this element count, reading SciPy's default for `workers` costs more than threads gain.
_MAX_SERIAL_SIZE = 8192


def define_axis_function(name: str) -> AxisFunction:
    transform = Transform(name, has_several_axes=False)

    def function(
        x: ArrayLike,
        n: int | None = None,
        axis: int = -1,
        norm: Norm = None,
        overwrite_x: bool = False,
        workers: int | None = None,
        *,
        plan: None = None,
        out: Array | None = None,
    ) -> Array:
        result = None
        if plan is None:
            result = _run(transform, x, n, axis, norm, overwrite_x, workers, None, out)
        if result is None:
            result = call_scipy(name, x, n, axis, norm, overwrite_x, workers, plan=plan)
        return result if out is None else _store_result(result, out)

    return _name_function(function, name)


def define_axes_function(name: str) -> AxesFunction:
    transform = Transform(name[:-1], has_several_axes=True)
    default_axes = (-2, -1) if name.endswith("2") else None

    def function(
        x: ArrayLike,
        s: Integers = None,
        axes: Integers = default_axes,
        norm: Norm = None,
        overwrite_x: bool = False,
        workers: int | None = None,
        *,
        plan: None = None,
        out: Array | None = None,
    ) -> Array:
        result = None
        if plan is None:
            s, axes = _wrap_integer(s), _wrap_integer(axes)
            result = _run(transform, x, s, axes, norm, overwrite_x, workers, None, out)
        if result is None:
            result = call_scipy(name, x, s, axes, norm, overwrite_x, workers, plan=plan)
        return result if out is None else _store_result(result, out)

    return _name_function(function, name)


def define_trigonometric_axis_function(name: str) -> TrigonometricAxisFunction:
    run = _define_trigonometric_runner(name)

    def function(
        x: ArrayLike,
        type: int = 2,
        n: int | None = None,
        axis: int = -1,
        norm: Norm = None,
        overwrite_x: bool = False,
        workers: int | None = None,
        orthogonalize: bool | None = None,
        *,
        out: Array | None = None,
    ) -> Array:
        return run(x, type, (n, axis, norm, overwrite_x, workers), orthogonalize, out)

    return _name_function(function, name)


def define_trigonometric_axes_function(name: str) -> TrigonometricAxesFunction:
    run = _define_trigonometric_runner(name)

    def function(
        x: ArrayLike,
        type: int = 2,
        s: Integers = None,
        axes: Integers = None,
        norm: Norm = None,
        overwrite_x: bool = False,
        workers: int | None = None,
        orthogonalize: bool | None = None,
        *,
        out: Array | None = None,
    ) -> Array:
        arguments = (_wrap_integer(s), _wrap_integer(axes), norm, overwrite_x, workers)
        return run(x, type, arguments, orthogonalize, out)

    return _name_function(function, name)


def _define_trigonometric_runner(name: str) -> Callable[..., Array]:
    stem = name.removesuffix("n")
    transforms = {type: Transform(f"{stem}{type}", name != stem) for type in range(1, 5)}

    def run(
        x: ArrayLike,
        type: int,
        arguments: tuple[Any, Any, Norm, bool, int | None],
        orthogonalize: bool | None,
        out: Array | None,
    ) -> Array:
        result = None
        transform = transforms.get(type) if isinstance(type, _INTEGER_TYPES) else None
        if transform is not None:
            result = _run(transform, x, *arguments, orthogonalize, out)
            is_complex = isinstance(x, np.ndarray) and x.dtype.char in "FD"
            # SciPy ignores `orthogonalize` for complex input.
            if is_complex and orthogonalize is None:
                result = _run_on_parts(transform, np.asarray(x), *arguments)
        if result is None:
            result = call_scipy(name, x, type, *arguments, orthogonalize=orthogonalize)
        return result if out is None else _store_result(result, out)

    return run


def _run(
    transform: Transform,
    x: object,
    lengths: object,
    axes: object,
    norm: Norm,
    overwrite_x: bool,
    workers: int | None,
    orthogonalize: bool | None,
    out: object,
) -> Array | None:
    """Writes the result to `out`, or to `x` if allowed, where the engine can do so."""
    if workers is None and isinstance(x, np.ndarray) and x.size <= _MAX_SERIAL_SIZE:
        workers = 1
    elif workers is None:
        # Until `scipy.fft` is imported, nothing can have called its `set_workers`.
        get_workers = getattr(sys.modules.get("scipy.fft"), "get_workers", None)
        workers = get_workers() if get_workers else 1
    elif isinstance(workers, _INTEGER_TYPES) and workers < 0:
        workers += 1 + (os.cpu_count() or 1)
    # A real transform's result never has the layout of its input.
    if out is None and overwrite_x and transform.kind not in ("r2c", "c2r"):
        out = x if isinstance(x, np.ndarray) else None
    if out is not None:
        result = transform.run(x, lengths, axes, norm, workers, orthogonalize, out)
        if result is not None:
            return result
    return transform.run(x, lengths, axes, norm, workers, orthogonalize)


def _run_on_parts(
    transform: Transform,
    x: Array,
    lengths: object,
    axes: object,
    norm: Norm,
    overwrite_x: bool,
    workers: int | None,
) -> Array | None:
    """Applies a real transform to the real and the imaginary parts of `x`."""
    real = _run(transform, x.real, lengths, axes, norm, False, workers, None, None)
    imag = _run(transform, x.imag, lengths, axes, norm, False, workers, None, None)
    if real is None or imag is None:
        return None
    result = np.empty(real.shape, x.dtype.char)
    result.real, result.imag = real, imag
    return result


def call_scipy(name: str, *args: object, **kwargs: object) -> Any:
    """Calls SciPy's own implementation of `scipy.fft.name`."""
    import scipy.fft

    with scipy.fft.set_backend("scipy", only=True):
        return getattr(scipy.fft, name)(*args, **kwargs)


def _store_result(result: Array, out: Array) -> Array:
    if result is not out:
        if isinstance(out, np.ndarray) and out.shape != result.shape:
            raise ValueError(f"out has the wrong shape: {out.shape}, not {result.shape}")
        np.copyto(out, result)
    return out


def _wrap_integer(value: Integers) -> Sequence[int] | None:
    return (value,) if isinstance(value, int) else value


def _name_function(function: Function, name: str) -> Function:
    function.__name__ = function.__qualname__ = name
    function.__module__ = "memtax.fft"
    function.__doc__ = f"Computes `scipy.fft.{name}`. If `out` is given, it receives the result."
    return function
