"""The command line of `python -m memtax`."""

import os
import sys
from typing import NoReturn, TextIO

from ._hooks import install_hooks
from ._program import run_program

USAGE = "usage: python -m memtax [OPTIONS] (SCRIPT | -m MODULE | -c CODE) [ARGS...]"
HELP = f"""{USAGE}

Runs a Python program, unchanged, with memtax's FFT in numpy.fft and scipy.fft, and with
its pool as NumPy's allocator.

options:
  --profile           report where the time goes, on standard error
  --save-shapes FILE  profile, and save the FFT shapes for `memtax fft --shapes`
  --save-trace FILE   profile, and save the allocations for `memtax replay`
  --overwrite         replace those files if they exist
  -h, --help          print this help"""
FILE_OPTIONS = ("--save-shapes", "--save-trace")


def run_launcher(arguments: list[str]) -> None:
    options = _take_options(arguments)
    if options.keys() - {"--overwrite"}:
        from ._profile import Profile

        install_hooks(Profile(*_open_output_files(options)).attach_allocator)
    else:
        install_hooks()
    run_program(arguments)


def _take_options(arguments: list[str]) -> dict[str, str]:
    """Removes the launcher's options from `arguments`, which leaves the program's.

    argparse can't stop at `-m MODULE`, after which every option is the program's.
    """
    options = {}
    while arguments and arguments[0].startswith("-"):
        if arguments[0][:2] in ("-m", "-c"):
            flag, value = arguments[0][:2], arguments[0][2:]
            arguments[:1] = [flag, value] if value else [flag]
            if len(arguments) == 1:
                _exit_with_usage(f"{flag} needs an argument")
            break
        option = arguments.pop(0)
        name, has_value, value = option.partition("=")
        if option == "--":
            break
        if option in ("-h", "--help"):
            print(HELP)
            sys.exit(0)
        if name in FILE_OPTIONS:
            if not has_value and not arguments:
                _exit_with_usage(f"{name} needs a file name")
            options[name] = value if has_value else arguments.pop(0)
        elif option in ("--profile", "--overwrite"):
            options[name] = ""
        else:
            _exit_with_usage(f"unknown option {option}: Python's go before `-m memtax`")
    if not arguments:
        _exit_with_usage("no program was given")
    return options


def _open_output_files(options: dict[str, str]) -> list[TextIO | None]:
    """Creates the files before the program runs, so that an error wastes no run."""
    paths = [options[name] for name in FILE_OPTIONS if name in options]
    if len(set(map(os.path.realpath, paths))) < len(paths):
        _exit_with_usage("--save-shapes and --save-trace name the same file")
    for path in paths:
        if os.path.lexists(path) and "--overwrite" not in options:
            _exit_with_usage(f"{path} exists: pass --overwrite to replace it")
    try:
        return [open(options[name], "w") if name in options else None for name in FILE_OPTIONS]
    except OSError as error:
        _exit_with_usage(f"can't create {error.filename}: {error.strerror}")


def _exit_with_usage(message: str) -> NoReturn:
    print(f"memtax: {message}\n{USAGE}", file=sys.stderr)
    sys.exit(2)
