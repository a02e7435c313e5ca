"""Runs one transform in a Python library, on buffers that memtax fills and checks.

Requests and replies are JSON lines. A buffer's bytes follow the request `load` and the reply to
`fetch`. Only the library's own calls are timed.
"""

from __future__ import annotations

import json
import os
import sys
import time
from importlib import import_module
from pathlib import Path
from typing import Any, BinaryIO

from fft_job import Job, check_result_type, count_page_faults
from fft_libraries import LIBRARIES, Array, Library, require_support


class Plan:
    """A planned transform and its two buffers."""

    def __init__(self, library: Library, request: dict[str, Any]) -> None:
        numpy = import_module("numpy")
        specs = request["specs"]

        def allocate_aligned(byte_count: int) -> Array:
            raw = numpy.zeros(byte_count + 64, "uint8")
            return raw[-raw.ctypes.data % 64 :][:byte_count]

        buffers = [allocate_aligned(byte_count) for byte_count in request["bytes"]]
        self.library = library
        self.buffers = [buffers[0], buffers[-1]]
        input_array = numpy.ndarray(buffer=buffers[0], **specs[0]["input"])
        output_array = numpy.ndarray(buffer=buffers[-1], **specs[0]["output"])
        if len(buffers) == 1 and specs[0]["input"] == specs[0]["output"]:
            output_array = input_array
        self.source = input_array
        self.target = output_array if len(specs) == 1 else input_array
        operands = [(input_array, output_array), (output_array, input_array)]
        self.calls = [library.create_plan(spec, *arrays) for spec, arrays in zip(specs, operands)]
        has_separate_output = len(buffers) == 2 and output_array.flags.c_contiguous
        require_support(
            has_separate_output or not library.allocates, "returns a new array, never one in place"
        )
        self.operand: Array = None
        self.result: Array = None

    def time_runs(self, run_count: int) -> dict[str, int]:
        if self.operand is None:
            self.operand = self.library.to_library(self.source)
        operand = self.operand
        calls = self.calls
        # The previous result is freed inside the timer, as in a program's own loop.
        result, self.result = self.result, None
        self.library.synchronize_device()
        initial_faults = count_page_faults()
        start_ns = time.perf_counter_ns()
        for _ in range(run_count):
            result = operand
            for call in calls:
                result = call(result)
        self.library.synchronize_device()
        elapsed_ns = time.perf_counter_ns() - start_ns
        self.result = result
        return {"ns": elapsed_ns, "page_faults": count_page_faults() - initial_faults}

    def load_buffer(self, side: int, requests: Any) -> None:
        requests.readinto(self.buffers[side])
        self.operand = self.result = None

    def fetch_buffer(self, side: int) -> Array:
        if self.library.allocates and self.result is not None:
            result = self.library.to_numpy(self.result)
            check_result_type(result, self.target.shape, self.target.dtype)
            self.target[...] = result
        return self.buffers[side]


def read_peak_memory_bytes() -> int:
    """`ru_maxrss` is unsuitable: it inherits the parent's value."""
    return 1024 * int(Path("/proc/self/status").read_bytes().split(b"VmHWM:")[1].split()[0])


def serve_requests(package: str, requests: BinaryIO, replies: BinaryIO) -> None:
    def send_reply(payload: Array = b"", **fields: object) -> None:
        replies.write(json.dumps(fields).encode() + b"\n")
        replies.write(payload)
        replies.flush()

    library = None
    workload: Plan | Job
    try:
        import_module("numpy")
        library = LIBRARIES[package]()
        send_reply(version=f"{library.module.__version__} (Python {sys.version.split()[0]})")
        for request in map(json.loads, requests):
            start_ns = time.perf_counter_ns()
            if "specs" in request:
                workload = Plan(library, request)
                send_reply(
                    ns=time.perf_counter_ns() - start_ns,
                    device=library.get_device_name(),
                    allocates=library.allocates,
                    overwrites=library.overwrites_input,
                )
            elif "job" in request:
                workload = Job(library, request)
                elapsed_ns = time.perf_counter_ns() - start_ns
                send_reply(ns=elapsed_ns, code=workload.source.format_program())
            elif "peak_memory" in request:
                send_reply(peak_memory_bytes=read_peak_memory_bytes())
            elif "load" in request:
                workload.load_buffer(request["load"], requests)
                send_reply()
            elif "run" in request:
                send_reply(**workload.time_runs(request["run"]))
            else:
                send_reply(workload.fetch_buffer(request["fetch"]))
    except NotImplementedError as error:
        send_reply(unsupported=str(error))
    except Exception as error:  # noqa: BLE001 - any error of a library is reported in the record
        status = "failed" if library else "unavailable"
        send_reply(**{status: f"{type(error).__name__}: {error}"})


if __name__ == "__main__":
    # Redirect stdout to stderr, so that library output can't corrupt the replies.
    reply_stream = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    serve_requests(sys.argv[-1], sys.stdin.buffer, reply_stream)
