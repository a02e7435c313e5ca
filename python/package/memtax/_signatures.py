"""The types of the functions in `memtax.fft`."""

from collections.abc import Sequence
from typing import Literal, Protocol

from numpy.typing import ArrayLike

from ._engine import Array

Norm = Literal["backward", "ortho", "forward"] | None
Integers = int | Sequence[int] | None


class AxisFunction(Protocol):
    def __call__(
        self,
        x: ArrayLike,
        n: int | None = None,
        axis: int = -1,
        norm: Norm = None,
        overwrite_x: bool = False,
        workers: int | None = None,
        *,
        plan: None = None,
        out: Array | None = None,
    ) -> Array: ...


class AxesFunction(Protocol):
    def __call__(
        self,
        x: ArrayLike,
        s: Integers = None,
        axes: Integers = ...,
        norm: Norm = None,
        overwrite_x: bool = False,
        workers: int | None = None,
        *,
        plan: None = None,
        out: Array | None = None,
    ) -> Array: ...


class TrigonometricAxisFunction(Protocol):
    def __call__(
        self,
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
    ) -> Array: ...


class TrigonometricAxesFunction(Protocol):
    def __call__(
        self,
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
    ) -> Array: ...
