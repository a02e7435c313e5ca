"""`python -m memtax`, against plain `python`."""

import csv
import py_compile
import re
import subprocess
import sys
import zipapp

import pytest

DESCRIBE_PROCESS = """
import atexit, sys, __main__
print(sys.argv, sys.path, __name__, __spec__ and __spec__.name, type(__loader__).__name__)
print(sorted(vars(__main__)), globals().get("__file__"), "numpy" in sys.modules)
atexit.register(lambda: print(sys.argv, sys.modules["__main__"] is __main__))
"""


@pytest.fixture(autouse=True)
def enter_temporary_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run_python(*arguments):
    command = [sys.executable, *arguments]
    result = subprocess.run(command, capture_output=True, text=True, timeout=120, check=False)
    return result.returncode, result.stdout, result.stderr


@pytest.mark.parametrize(
    "ending",
    ["", "sys.exit(7)", "sys.exit('message')", "(lambda: 1 / 0)()", "raise KeyboardInterrupt", "("],
)
@pytest.mark.parametrize(
    "target", ["app/main.py", "link.py", "-m app.main", "app", "app.pyz", "-c"]
)
def test_program_behaves_as_under_plain_python(tmp_path, target, ending):
    source = DESCRIBE_PROCESS + ending
    (tmp_path / "app").mkdir()
    for name in ["main.py", "__main__.py"]:
        (tmp_path / "app" / name).write_text(source)
    (tmp_path / "link.py").symlink_to("app/main.py")
    zipapp.create_archive("app", "app.pyz")
    arguments = [*target.split(), *[source] * (target == "-c"), "--profile", "-m", "a b"]
    assert run_python("-m", "memtax", *arguments) == run_python(*arguments)


def test_compiled_missing_and_isolated_programs_behave_as_under_plain_python(tmp_path):
    (tmp_path / "main.py").write_text(DESCRIBE_PROCESS)
    py_compile.compile("main.py", "main.pyc")
    for arguments in [["main.pyc"], ["missing.py"], ["-m", "missing"], ["-mmain"]]:
        assert run_python("-m", "memtax", *arguments) == run_python(*arguments)
    assert run_python("-I", "-m", "memtax", "main.py") == run_python("-I", "main.py")


def test_program_uses_the_engine_and_the_pool_in_every_thread():
    source = """
import importlib.util, threading
importlib.util.find_spec("numpy")
from numpy.fft import rfft
import numpy as np, scipy.signal
from numpy._core.multiarray import get_handler_name
rfft(np.ones((3, 50)))
scipy.signal.fftconvolve(np.ones((30, 20), "f"), np.ones((3, 5), "f"))
print(get_handler_name())
threading.Thread(target=lambda: print(get_handler_name())).start()
"""
    status, output, report = run_python("-m", "memtax", "--profile", "-c", source)
    assert (status, output) == (0, "memtax\nmemtax\n"), report
    for row in ["r2c f64 50 3 1", "r2c f32 32x24 1 2", "c2r c64 32x24 1 1", "page faults"]:
        assert re.search(row.replace(" ", " +"), report), report


@pytest.mark.parametrize("method", ["fork", "spawn", "forkserver"])
def test_multiprocessing_children_use_the_engine_and_the_pool(tmp_path, method):
    (tmp_path / "main.py").write_text(f"""
import multiprocessing, numpy as np
from memtax._native import get_plan_count
def transform(n):
    return int(np.fft.fft(np.ones(n))[0].real), get_plan_count(), np._core.multiarray.get_handler_name()
if __name__ == "__main__":
    with multiprocessing.get_context("{method}").Pool(1) as pool:
        print(pool.map(transform, [4, 8]))
""")
    assert run_python("-m", "memtax", "main.py")[:2] == (
        0,
        "[(4, 1, 'memtax'), (8, 2, 'memtax')]\n",
    )


def test_profile_saves_the_shapes_and_the_trace_of_the_parent(tmp_path):
    source = """
import os, sys, numpy as np
np.fft.fft2(np.ones((200, 300)))
if os.fork() == 0:
    np.ones(1 << 20)
    sys.exit()
os.wait()
os.chdir("/")
sys.exit(3)
"""
    arguments = ["--save-shapes", "shapes.txt", "--save-trace=trace.csv", "-c", source]
    status, _, report = run_python("-m", "memtax", *arguments)
    assert (status, report.count("wall time")) == (3, 1), report
    assert (tmp_path / "shapes.txt").read_text() == "200x300  # c2c f64, batch 1, calls 1\n"
    rows = list(csv.DictReader((tmp_path / "trace.csv").read_text().splitlines()))
    events = sorted((row["op"], int(row["bytes"])) for row in rows)
    assert events == [("alloc", 480_000), ("alloc", 960_000), ("free", 480_000), ("free", 960_000)]

    assert run_python("-m", "memtax", *arguments)[0] == 2
    assert run_python("-m", "memtax", "--overwrite", *arguments)[0] == 3


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "no program"),
        ("-m", "needs an argument"),
        ("-u main.py", "unknown option -u"),
        ("--save-trace", "needs a file name"),
        ("--save-trace a --save-shapes ./a main.py", "the same file"),
        ("--save-trace missing/a main.py", "can't create missing/a"),
    ],
)
def test_usage_error_names_its_cause(arguments, cause):
    status, output, message = run_python("-m", "memtax", *arguments.split())
    assert (status, output) == (2, "")
    assert cause in message
