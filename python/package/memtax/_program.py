"""Runs a program as `__main__`, as the interpreter does."""

import builtins
import importlib.machinery
import importlib.util
import os
import runpy
import sys
from types import ModuleType, TracebackType
from typing import Any

# `runpy.run_module` restores `sys.argv` and `__main__` when the module ends, before its
# threads and exit handlers do. This is the function that the interpreter itself calls.
_run_module_as_main = runpy._run_module_as_main  # type: ignore[attr-defined]


def run_program(arguments: list[str]) -> None:
    """Runs `arguments`: a path, `-m MODULE` or `-c CODE`, and then its own arguments."""
    main = ModuleType("__main__")
    namespace = vars(main)
    namespace.update(
        __annotations__={},
        __builtins__=builtins,
        __loader__=importlib.machinery.BuiltinImporter,
    )
    sys.modules["__main__"] = main
    target = arguments[0]
    sys.argv[:] = [target, *arguments[2:]] if target in ("-m", "-c") else arguments
    try:
        if target == "-m":
            _run_module_as_main(arguments[1])
        elif target == "-c":
            _replace_path_entry("")
            exec(compile(arguments[1], "<string>", "exec"), namespace)  # noqa: S102
        else:
            _run_path(target, namespace)
    except SystemExit:
        raise
    except BaseException:
        _hide_launcher_frames()
        raise


def _run_path(target: str, namespace: dict[str, Any]) -> None:
    path = os.path.join(os.getcwd(), target)
    if os.path.isdir(path) or _is_zip_file(path):
        _replace_path_entry(path, is_required=True)
        _run_module_as_main("__main__", alter_argv=False)
        return
    try:
        with open(path, "rb") as file:
            source = file.read()
    except OSError as error:
        cause = f"[Errno {error.errno}] {error.strerror}"
        print(f"{sys.executable}: can't open file {path!r}: {cause}", file=sys.stderr)
        sys.exit(2)
    _replace_path_entry(os.path.dirname(os.path.realpath(path)))
    loader: Any = importlib.machinery.SourceFileLoader("__main__", path)
    if source.startswith(importlib.util.MAGIC_NUMBER):
        loader = importlib.machinery.SourcelessFileLoader("__main__", path)
        code = loader.get_code("__main__")
    else:
        code = compile(source, path, "exec")
    namespace.update(__file__=path, __cached__=None, __loader__=loader)
    exec(code, namespace)  # noqa: S102


def _is_zip_file(path: str) -> bool:
    import zipimport

    try:
        zipimport.zipimporter(path)
    except zipimport.ZipImportError:
        return False
    return True


def _replace_path_entry(directory: str, is_required: bool = False) -> None:
    """Replaces the working directory, which `python -m` put first in `sys.path`."""
    if not (sys.flags.isolated or getattr(sys.flags, "safe_path", False)):
        sys.path[0] = directory
    elif is_required:
        sys.path.insert(0, directory)


def _hide_launcher_frames() -> None:
    """Omits this module's frames and their callers from the uncaught exception's report.

    The exception still reaches the interpreter, which sets the exit status.
    """
    report_exception = sys.excepthook

    def report_program_frames(
        kind: type[BaseException], error: BaseException, traceback: TracebackType | None
    ) -> None:
        entry = traceback
        while entry is not None:
            if entry.tb_frame.f_globals is globals():
                traceback = entry.tb_next
            entry = entry.tb_next
        sys.excepthook = report_exception
        report_exception(kind, error.with_traceback(traceback), traceback)

    sys.excepthook = report_program_frames
