"""Installs the FFT and the pool when a program imports NumPy and SciPy."""

import importlib.util
import sys
import threading
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec
from types import FrameType, ModuleType
from typing import Any

from . import _native

Hook = Callable[[ModuleType], None]


def install_hooks(on_allocator: Callable[[_native.Allocator], None] | None = None) -> None:
    """Calls `on_allocator` with the pool's allocator, once NumPy is imported."""

    def install_pool(_: ModuleType) -> None:
        allocator = _native.Allocator(None)
        if on_allocator is not None:
            on_allocator(allocator)
        _native.set_handler(allocator.handler)

        # NumPy's handler is per thread, and a profile function is the only callback
        # that `threading` runs in each new thread.
        def install_in_thread(frame: FrameType, event: str, argument: object) -> None:
            if event == "call":
                sys.setprofile(None)
                _native.set_handler(allocator.handler)

        if threading.getprofile() is None:
            threading.setprofile(install_in_thread)

    hooks: dict[str, Hook] = {
        "numpy": install_pool,
        "numpy.fft": _patch_numpy_fft,
        "scipy.fft": _register_scipy_backend,
        "multiprocessing.spawn": _patch_spawn,
    }
    for name in [name for name in hooks if name in sys.modules]:
        hooks.pop(name)(sys.modules[name])
    sys.meta_path.insert(0, _HookFinder(hooks))


def _patch_numpy_fft(numpy_fft: ModuleType) -> None:
    from ._numpy_interface import patch_module

    patch_module(numpy_fft)


def _register_scipy_backend(scipy_fft: ModuleType) -> None:
    # A registered back end precedes SciPy's default, and follows any that the program
    # sets itself.
    scipy_fft.register_backend(importlib.import_module("memtax.fft"))


def _patch_spawn(spawn: Any) -> None:
    """Installs the hooks in each new interpreter that `multiprocessing` starts."""

    class HookInstaller:
        def __reduce__(self) -> tuple[object, ...]:
            return install_hooks, ()

    # The child unpickles this dictionary before it imports the program, and ignores our key.
    get_data = spawn.get_preparation_data
    spawn.get_preparation_data = lambda name: get_data(name) | {"memtax": HookInstaller()}


class _HookFinder:
    """An import finder that calls `hooks[name]` after the module `name` is executed."""

    def __init__(self, hooks: dict[str, Hook]) -> None:
        self._hooks = hooks

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        # Without its hook, the nested search skips this finder.
        hook = self._hooks.pop(name, None)
        if hook is None:
            return None
        try:
            spec = importlib.util.find_spec(name)
        finally:
            # The caller may only be testing whether the module exists.
            self._hooks[name] = hook
        if spec is not None and spec.loader is not None:
            loader: Any = _HookLoader(spec.loader, self._hooks)
            spec.loader = loader
        return spec


class _HookLoader:
    """Delegates to `loader`, and then runs the module's hook, once."""

    def __init__(self, loader: Any, hooks: dict[str, Hook]) -> None:
        self._loader = loader
        self._hooks = hooks

    def __getattr__(self, name: str) -> Any:
        return getattr(self._loader, name)

    def exec_module(self, module: Any) -> None:
        module.__loader__ = module.__spec__.loader = self._loader
        self._loader.exec_module(module)
        if hook := self._hooks.pop(module.__name__, None):
            hook(module)
