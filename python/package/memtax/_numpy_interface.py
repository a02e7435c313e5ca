"""Replaces the transforms of `numpy.fft`."""

import functools
import warnings
from collections.abc import Callable
from types import ModuleType
from typing import Any

import numpy as np
from numpy._core.overrides import array_function_dispatch

from ._engine import Array, Transform

Function = Callable[..., Any]


def patch_module(numpy_fft: ModuleType) -> None:
    """Replaces the transforms of the module `numpy_fft`, with their own as fallback."""
    names = ["fft", "ifft", "rfft", "irfft"]
    for name in [*names, "hfft", "ihfft"]:
        _patch_function(numpy_fft, name, _define_axis_function, _list_axis_arrays)
    for name in [name + suffix for name in names for suffix in "2n"]:
        _patch_function(numpy_fft, name, _define_axes_function, _list_axes_arrays)


def _patch_function(
    numpy_fft: ModuleType, name: str, define_function: Function, list_arrays: Function
) -> None:
    original = getattr(numpy_fft, name).__wrapped__
    function = functools.wraps(original)(define_function(name, original))
    # Libraries such as dask and astropy override these functions for their arrays, and look
    # them up by identity.
    setattr(numpy_fft, name, array_function_dispatch(list_arrays, module="numpy.fft")(function))


def _list_axis_arrays(
    a: object, n: object = None, axis: object = None, norm: object = None, out: object = None
) -> tuple[object, object]:
    return a, out


def _list_axes_arrays(
    a: object, s: object = None, axes: object = None, norm: object = None, out: object = None
) -> tuple[object, object]:
    return a, out


def _define_axis_function(name: str, original: Function) -> Function:
    run = Transform(name, has_several_axes=False, keeps_order=True).run

    def function(
        a: object,
        n: int | None = None,
        axis: int = -1,
        norm: str | None = None,
        out: object = None,
    ) -> Any:
        result = run(a, n, axis, norm, 1, None, out)
        if result is None and isinstance(out, np.ndarray):
            result = _copy_result(run(a, n, axis, norm), out)
        return original(a, n, axis, norm, out) if result is None else result

    return function


def _define_axes_function(name: str, original: Function) -> Function:
    run = Transform(name[:-1], has_several_axes=True, keeps_order=True).run
    default_axes = (-2, -1) if name.endswith("2") else None

    def function(
        a: object,
        s: object = None,
        axes: object = default_axes,
        norm: str | None = None,
        out: object = None,
    ) -> Any:
        result = run(a, s, axes, norm, 1, None, out)
        if result is None and isinstance(out, np.ndarray):
            result = _copy_result(run(a, s, axes, norm), out)
        if result is None:
            return original(a, s, axes, norm, out)
        if s is not None and axes is None:
            message = "`axes` should not be `None` if `s` is not `None`, since NumPy 2.0"
            warnings.warn(message, DeprecationWarning, stacklevel=2)
        return result

    return function


def _copy_result(result: Array | None, out: Array) -> Array | None:
    """Fills an `out` that overlaps the input. Returns None if it needs a cast or broadcasting."""
    if result is None or (result.dtype, result.shape) != (out.dtype, out.shape):
        return None
    np.copyto(out, result)
    return out
