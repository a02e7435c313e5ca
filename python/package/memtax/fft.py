"""The transforms of `scipy.fft` on memtax's engine, plus NumPy's `out` argument.

This module is also a SciPy back end:

>>> with scipy.fft.set_backend(memtax.fft):
...     blurred = scipy.signal.fftconvolve(image, kernel)

A call that the engine does not support, such as one on long double, goes to SciPy.
"""

import operator
from collections.abc import Callable
from typing import Any

import numpy.fft

from . import _native
from . import _scipy_interface as _interface

fft = _interface.define_axis_function("fft")
ifft = _interface.define_axis_function("ifft")
rfft = _interface.define_axis_function("rfft")
irfft = _interface.define_axis_function("irfft")
hfft = _interface.define_axis_function("hfft")
ihfft = _interface.define_axis_function("ihfft")
fft2 = _interface.define_axes_function("fft2")
ifft2 = _interface.define_axes_function("ifft2")
rfft2 = _interface.define_axes_function("rfft2")
irfft2 = _interface.define_axes_function("irfft2")
hfft2 = _interface.define_axes_function("hfft2")
ihfft2 = _interface.define_axes_function("ihfft2")
fftn = _interface.define_axes_function("fftn")
ifftn = _interface.define_axes_function("ifftn")
rfftn = _interface.define_axes_function("rfftn")
irfftn = _interface.define_axes_function("irfftn")
hfftn = _interface.define_axes_function("hfftn")
ihfftn = _interface.define_axes_function("ihfftn")
dct = _interface.define_trigonometric_axis_function("dct")
idct = _interface.define_trigonometric_axis_function("idct")
dst = _interface.define_trigonometric_axis_function("dst")
idst = _interface.define_trigonometric_axis_function("idst")
dctn = _interface.define_trigonometric_axes_function("dctn")
idctn = _interface.define_trigonometric_axes_function("idctn")
dstn = _interface.define_trigonometric_axes_function("dstn")
idstn = _interface.define_trigonometric_axes_function("idstn")

fftfreq = numpy.fft.fftfreq
rfftfreq = numpy.fft.rfftfreq
fftshift = numpy.fft.fftshift
ifftshift = numpy.fft.ifftshift


def next_fast_len(target: int, real: bool = False) -> int:
    """Returns the length of at least `target` that the engine transforms fastest.

    `real` selects `rfft` and `irfft` rather than `fft`. The result can differ from
    SciPy's. Raises ValueError if `target` is negative or at least 2**63.
    """
    if not 0 <= operator.index(target) < 1 << 63:
        raise ValueError(f"target must be from 0 to 2**63 - 1, not {target}")
    return _native.next_fast_len(target, bool(real))


__ua_domain__ = "numpy.scipy.fft"


def __ua_function__(
    method: Callable[..., Any], args: tuple[Any, ...], kwargs: dict[str, Any]
) -> Any:
    """Implements the `scipy.fft` function `method`, as SciPy's back ends must."""
    function = globals().get(method.__name__)
    if function is None:
        return _interface.call_scipy(method.__name__, *args, **kwargs)
    return function(*args, **kwargs)
