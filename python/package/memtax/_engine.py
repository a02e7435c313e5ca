"""Calls the engine for the SciPy and NumPy interfaces, converting the input if needed."""

import os
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _native

Array = NDArray[Any]

# A cached plan's threads do not exist in a child, so it plans again.
os.register_at_fork(after_in_child=_native.clear_plan_cache)

_KINDS = {"fft": "c2c", "ifft": "c2c", "rfft": "r2c", "irfft": "c2r"}
# A Hermitian transform is the real one in the opposite direction, on conjugated bins.
_HERMITIAN_KINDS = {"hfft": "c2r", "ihfft": "r2c"}
_OPPOSITE_NORMS = {None: "forward", "backward": "forward", "forward": "backward"}


class Transform:
    """The function `name`, such as `irfft` or `dct2`, along one axis or several."""

    def __init__(self, name: str, has_several_axes: bool, keeps_order: bool = False) -> None:
        self.kind = (_KINDS | _HERMITIAN_KINDS).get(name, name.removeprefix("i"))
        self.is_hermitian = name in _HERMITIAN_KINDS
        is_inverse = name.startswith("i") and not self.is_hermitian
        native = _native.Transform(self.kind, is_inverse, keeps_order)
        self.run_native: Callable[..., Array | None] = (
            native.run_on_axes if has_several_axes else native.run_on_axis
        )

    def run(
        self,
        x: object,
        lengths: object,
        axes: object,
        norm: str | None,
        thread_count: int = 1,
        orthogonalize: bool | None = None,
        out: object = None,
    ) -> Array | None:
        """Returns the result, or None if the call is invalid or unsupported."""
        try:
            if self.is_hermitian:
                norm = _OPPOSITE_NORMS.get(norm, norm)
            else:
                result = self.run_native(x, lengths, axes, norm, thread_count, orthogonalize, out)
                if result is not None:
                    return result
            array = self._convert_input(x)
            if array is None or (array is x and not self.is_hermitian):
                return None
            if self.is_hermitian and self.kind == "c2r":
                array = array.conj()
            result = self.run_native(array, lengths, axes, norm, thread_count, orthogonalize, out)
        except (TypeError, OverflowError, UnicodeError):
            # An argument has a type or a value that the bindings can't convert.
            return None
        if result is not None and self.is_hermitian and self.kind == "r2c":
            np.conjugate(result, out=result)
        return result

    def _convert_input(self, x: object) -> Array | None:
        """Returns `x` as an array that the engine reads, copying only if necessary."""
        if not is_numpy_compatible(x):
            return None
        array = np.asarray(x)
        if array.dtype.kind in "biu":
            dtype = np.dtype(np.float64)
        elif array.dtype.char in "fdFD":
            dtype = np.dtype(array.dtype.char)
        else:
            return None
        if self.kind == "c2r":
            dtype = np.promote_types(dtype, np.complex64)
        if any(stride % array.itemsize for stride in array.strides):
            return array.astype(dtype)
        return np.require(array, dtype, "A")


def is_numpy_compatible(x: object) -> bool:
    """Returns False for another library's array, whose result may need to be one too."""
    return isinstance(x, np.ndarray) or not hasattr(x, "__dlpack__")
