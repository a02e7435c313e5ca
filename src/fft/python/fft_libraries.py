"""How each Python library computes a transform: as a callable, and as source code."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import Any

Array = Any
OneWaySpec = dict[str, Any]  # one direction of the transform, from `serialize_spec`
Call = Callable[[Array], Array]
Function = tuple[str, dict[str, Any]]  # a name in the FFT module, and its keyword arguments
FUNCTION_NAMES = {"c2c": "fftn", "r2c": "rfftn", "c2r": "rfftn"}


def require_support(condition: object, reason: str) -> None:
    if not condition:
        raise NotImplementedError(reason)


def select_numpy_style(
    fft: Any, spec: OneWaySpec, axes_keyword: str = "axes", **keywords: Any
) -> Function:
    """Maps `spec` to the FFT interface that NumPy, SciPy, PyTorch and CuPy share."""
    kind = spec["kind"]
    name = "i" * spec["inverse"] + FUNCTION_NAMES.get(kind, kind[:3] + "n")
    require_support(hasattr(fft, name), f"has no {kind[:3]}")
    keywords[axes_keyword] = spec["axes"]
    # `norm` names the direction that is divided by the length. The default is the inverse.
    if spec["normalize"] != spec["inverse"]:
        keywords["norm"] = "forward"
    if kind == "c2r":
        keywords["s"] = [spec["output"]["shape"][axis] for axis in spec["axes"]]
    elif kind not in FUNCTION_NAMES:
        keywords["type"] = int(kind[3])
    return name, keywords


class Library:
    """An FFT library. By default each call allocates its result and preserves its input."""

    package = ""
    fft_module = ""
    array_module = "numpy"
    allocates = True  # whether a plan from `create_plan` returns a new array
    accepts_output = False  # whether a transform can write to an existing array
    requires_output = False
    overwrites_input = False

    def __init__(self) -> None:
        self.module = import_module(self.package)
        # Eagerly, because a lazy import would count as planning.
        self.fft = import_module(self.fft_module or f"{self.package}.fft")

    def select_function(self, spec: OneWaySpec) -> Function:
        raise NotImplementedError

    def create_plan(self, spec: OneWaySpec, source: Array, target: Array) -> Call:
        name, keywords = self.select_function(spec)
        if not self.allocates:
            keywords["out"] = target
        return partial(getattr(self.fft, name), **keywords)

    def format_allocation(self, shape: list[int], dtype: str) -> str:
        return f"{self.array_module}.empty({shape}, dtype={self.array_module}.{dtype})"

    def format_setup(self, spec: OneWaySpec, source: str, target: str) -> list[str]:
        """Returns the statements that run once, before those of `format_transform`."""
        return []

    def format_transform(
        self, spec: OneWaySpec, source: str, target: str, has_target: bool
    ) -> list[str]:
        """Returns statements that transform the variable `source` into the variable `target`,
        which is already an array if `has_target` is set."""
        name, keywords = self.select_function(spec)
        arguments = [source, *(f"{key}={value!r}" for key, value in keywords.items())]
        call = f"{self.fft.__name__}.{name}({', '.join(arguments)}"
        return [f"{call}, out={target})" if has_target else f"{target} = {call})"]

    def to_library(self, array: Array) -> Array:
        return array

    def to_numpy(self, array: Array) -> Array:
        return array

    def synchronize_device(self) -> None:
        """Blocks until the device is idle."""

    def get_device_name(self) -> str | None:
        return None


class NumPy(Library):
    package = "numpy"

    def __init__(self) -> None:
        super().__init__()
        self.accepts_output = not self.module.__version__.startswith("1.")
        self.allocates = not self.accepts_output

    def select_function(self, spec: OneWaySpec) -> Function:
        require_support(spec["threads"] == 1, "runs on one thread")
        if self.allocates:
            is_double = spec["input"]["dtype"] in ("float64", "complex128")
            require_support(is_double, "computes in double precision before version 2")
        has_in_place = self.accepts_output and spec["kind"] == "c2c"
        require_support(has_in_place or not spec["in_place"], "has no such transform in place")
        return select_numpy_style(self.fft, spec)


class SciPy(Library):
    package = "scipy"

    def select_function(self, spec: OneWaySpec) -> Function:
        in_place_keywords: dict[str, Any] = {"overwrite_x": True} if spec["in_place"] else {}
        return select_numpy_style(self.fft, spec, workers=spec["threads"], **in_place_keywords)


class Torch(Library):
    package = array_module = "torch"
    accepts_output = True

    def select_function(self, spec: OneWaySpec) -> Function:
        require_support(min(spec["input"]["strides"]) >= 0, "has no negative strides")
        return select_numpy_style(self.fft, spec, axes_keyword="dim")

    def create_plan(self, spec: OneWaySpec, source: Array, target: Array) -> Call:
        self.module.set_num_threads(spec["threads"])
        return super().create_plan(spec, source, target)

    def format_setup(self, spec: OneWaySpec, source: str, target: str) -> list[str]:
        return [f"torch.set_num_threads({spec['threads']})"]

    def to_library(self, array: Array) -> Array:
        return self.module.from_numpy(array)

    def to_numpy(self, array: Array) -> Array:
        return array.resolve_conj().numpy()


class CuPy(Library):
    package = "cupy"
    fft_module = "cupyx.scipy.fft"

    def __init__(self) -> None:
        super().__init__()
        self.index = self.module.cuda.runtime.getDevice()

    def select_function(self, spec: OneWaySpec) -> Function:
        return select_numpy_style(self.fft, spec)

    def create_plan(self, spec: OneWaySpec, source: Array, target: Array) -> Call:
        require_support(source.flags.c_contiguous, "is given only row-major arrays")
        api, _, index = (spec["device"] or "cuda").lower().partition(":")
        require_support(api == "cuda", "takes only the devices cuda and cuda:N")
        self.index = int(index or 0)
        self.module.cuda.Device(self.index).use()
        return super().create_plan(spec, source, target)

    def to_library(self, array: Array) -> Array:
        return self.module.asarray(array)

    def to_numpy(self, array: Array) -> Array:
        return self.module.asnumpy(array)

    def synchronize_device(self) -> None:
        self.module.cuda.runtime.deviceSynchronize()

    def get_device_name(self) -> str | None:
        name = self.module.cuda.runtime.getDeviceProperties(self.index)["name"].decode()
        return f"cuda:{self.index} {name}"


class Ducc(Library):
    package = "ducc0"
    allocates = False
    accepts_output = True

    def select_function(self, spec: OneWaySpec) -> Function:
        kind = spec["kind"]
        require_support(
            not spec["in_place"] or kind not in ("r2c", "c2r"), f"has no {kind} in place"
        )
        keywords = {
            "axes": spec["axes"],
            "inorm": 2 * spec["normalize"],
            "nthreads": spec["threads"],
        }
        if kind in FUNCTION_NAMES:
            keywords["forward"] = not spec["inverse"]
        else:
            keywords["type"] = int(kind[3])
        if kind == "c2r":
            keywords["lastsize"] = spec["output"]["shape"][spec["axes"][-1]]
            keywords["allow_overwriting_input"] = self.overwrites_input = spec["overwrite_input"]
        return kind[:3], keywords


class PyFFTW(Library):
    package = fft_module = array_module = "pyfftw"
    allocates = False
    accepts_output = requires_output = True

    def __init__(self) -> None:
        # If NumPy has loaded MKL, pyFFTW's calls to FFTW would otherwise bind to MKL's wrappers.
        flags = sys.getdlopenflags()
        sys.setdlopenflags(flags | getattr(os, "RTLD_DEEPBIND", 0))
        try:
            super().__init__()
        finally:
            sys.setdlopenflags(flags)

    def get_plan_arguments(self, spec: OneWaySpec) -> tuple[object, ...]:
        """Returns the arguments of `pyfftw.FFTW` that follow the two arrays."""
        kind = spec["kind"]
        has_one_dtype = spec["input"]["dtype"] == spec["output"]["dtype"]
        require_support(kind != "c2c" or has_one_dtype, "has no c2c on real input")
        direction: str | list[str] = "FFTW_BACKWARD" if spec["inverse"] else "FFTW_FORWARD"
        if kind not in FUNCTION_NAMES:
            symmetry = "E" if kind.startswith("dct") else "O"
            shifts = ("00", "10", "01", "11")[int(kind[3]) - 1]
            direction = [f"FFTW_R{symmetry}DFT{shifts}"] * len(spec["axes"])
        flags = [f"FFTW_{(spec['effort'] or 'measure').upper()}"]
        return spec["axes"], direction, flags, spec["threads"]

    def create_plan(self, spec: OneWaySpec, source: Array, target: Array) -> Call:
        scale = spec["scale"]
        self.overwrites_input |= spec["kind"] == "c2r"
        execute = self.fft.FFTW(source, target, *self.get_plan_arguments(spec)).execute

        def execute_and_scale(_source: Array) -> Array:
            execute()
            return target if scale == 1 else target.__imul__(scale)

        return execute_and_scale

    def format_allocation(self, shape: list[int], dtype: str) -> str:
        return f"pyfftw.empty_aligned({shape}, {dtype!r})"

    def format_setup(self, spec: OneWaySpec, source: str, target: str) -> list[str]:
        arguments = ", ".join(map(repr, self.get_plan_arguments(spec)))
        return [f"{get_plan_name(spec)} = pyfftw.FFTW({source}, {target}, {arguments})"]

    def format_transform(
        self, spec: OneWaySpec, source: str, target: str, has_target: bool
    ) -> list[str]:
        plan = get_plan_name(spec)
        scaling = [] if spec["scale"] == 1 else [f"{target} *= {spec['scale']!r}"]
        return [f"{plan}.update_arrays({source}, {target})", f"{plan}.execute()", *scaling]


def get_plan_name(spec: OneWaySpec) -> str:
    return "inverse_plan" if spec["is_second"] else "plan"


LIBRARIES = {library.package: library for library in (NumPy, SciPy, Torch, CuPy, Ducc, PyFFTW)}
