"""The report and the files of `--profile`."""

import atexit
import os
import resource
import sys
import time
from typing import TextIO

from . import _native
from ._pool import PoolStats

MAX_ROW_COUNT = 20


class Profile:
    """Measures the process from now on, and reports to standard error when it exits."""

    def __init__(self, shapes_file: TextIO | None, trace_file: TextIO | None) -> None:
        self._shapes_file = shapes_file
        self._trace_file = trace_file
        self._allocator: _native.Allocator | None = None
        self._process_id = os.getpid()
        self._start_usage = resource.getrusage(resource.RUSAGE_SELF)
        self._start_time = time.perf_counter()
        _native.start_profile()
        # Handlers run in reverse order, so this follows the program's own.
        atexit.register(self._write_report)

    def attach_allocator(self, allocator: _native.Allocator) -> None:
        self._allocator = allocator
        if self._trace_file is not None and os.getpid() == self._process_id:
            allocator.start_trace(self._trace_file.fileno())
            os.register_at_fork(after_in_child=lambda: allocator.stop_trace(True))

    def _write_report(self) -> None:
        if os.getpid() != self._process_id:
            return
        wall_seconds = time.perf_counter() - self._start_time
        transforms = sorted(_native.take_profile(), key=lambda entry: -entry[1][1])
        fft_seconds = sum(seconds for _, (_, seconds) in transforms)
        lines = ["", *self._describe_process(wall_seconds, fft_seconds)]
        row_format = "{:<5} {:<5} {:>16} {:>8} {:>9} {:>10} {:>6}"
        if transforms:
            headings = ["kind", "dtype", "shape", "batch", "calls", "time", "share"]
            lines += ["", row_format.format(*headings)]
        shape_comments: dict[str, list[str]] = {}
        for index, (key, (call_count, seconds)) in enumerate(transforms):
            kind, dtype, lengths, batch_size = key
            shape = "x".join(map(str, lengths))
            comment = f"{kind} {dtype}, batch {batch_size}, calls {call_count}"
            shape_comments.setdefault(shape, []).append(comment)
            if index < MAX_ROW_COUNT:
                times = f"{seconds * 1e3:.2f} ms", f"{seconds / wall_seconds:.1%}"
                cells = kind, dtype, shape, batch_size, call_count, *times
                lines.append(row_format.format(*cells))
        if len(transforms) > MAX_ROW_COUNT:
            lines.append(f"and {len(transforms) - MAX_ROW_COUNT} more transforms")
        # The program may have replaced `sys.stderr`.
        print(*lines, sep="\n", file=sys.__stderr__)
        try:
            self._save_files(shape_comments)
        except OSError as error:
            print(f"memtax: can't save the profile: {error}", file=sys.__stderr__)

    def _describe_process(self, wall_seconds: float, fft_seconds: float) -> list[str]:
        start, end = self._start_usage, resource.getrusage(resource.RUSAGE_SELF)
        fault_count = end.ru_minflt + end.ru_majflt - start.ru_minflt - start.ru_majflt
        times = {
            "user time": end.ru_utime - start.ru_utime,
            "system time": end.ru_stime - start.ru_stime,
            "FFT time": fft_seconds,
        }
        lines = [f"wall time    {wall_seconds:.3f} s"]
        for name, seconds in times.items():
            lines.append(f"{name:<12} {seconds:.3f} s ({seconds / wall_seconds:.1%})")
        lines.append(f"page faults  {fault_count:,}")
        lines.append(f"peak memory  {end.ru_maxrss / 1024:.0f} MiB")
        if self._allocator is not None:
            stats = PoolStats(*self._allocator.get_stats())
            counts = f"{stats.hits:,} hits, {stats.misses:,} misses"
            lines.append(f"pool         {counts}, peak {stats.peak / 2**20:.0f} MiB")
        return lines

    def _save_files(self, shape_comments: dict[str, list[str]]) -> None:
        if self._shapes_file is not None:
            with self._shapes_file as file:
                for shape, comments in shape_comments.items():
                    print(f"{shape}  # {'; '.join(comments)}", file=file)
        if self._trace_file is not None:
            self._trace_file.close()
            if self._allocator is not None:
                self._allocator.stop_trace(False)
