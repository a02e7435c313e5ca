"""Times each program in scripts/ under plain `python` and under `python -m memtax`."""

import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

ROUND_COUNT = 3


def run_script(arguments: list[str]) -> tuple[float, int, bytes]:
    """Returns the wall seconds, the peak resident KiB and the standard output."""
    start = time.perf_counter()
    with subprocess.Popen([sys.executable, *arguments], stdout=subprocess.PIPE) as process:
        output = process.stdout.read() if process.stdout else b""
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"{arguments} failed with wait status {status}")
    return time.perf_counter() - start, usage.ru_maxrss, output


def run_benchmark() -> None:
    speedups = []
    for script in sorted(Path(__file__).parent.glob("scripts/*.py")):
        commands = [str(script)], ["-m", "memtax", str(script)]
        rounds = [[run_script(command) for command in commands] for _ in range(ROUND_COUNT)]
        if len({output for runs in rounds for _, _, output in runs}) > 1:
            sys.exit(f"the outputs of {script.name} differ: {rounds}")
        plain, launched = (statistics.median(runs[i][0] for runs in rounds) for i in (0, 1))
        memory_ratio = max(runs[1][1] / runs[0][1] for runs in rounds)
        speedups.append(plain / launched)
        print(
            f"{script.stem}: {plain:.2f} s to {launched:.2f} s, {speedups[-1]:.2f}× as fast, "
            f"{memory_ratio:.2f}× the peak memory"
        )
    print(f"geometric mean: {statistics.geometric_mean(speedups):.2f}×")


if __name__ == "__main__":
    run_benchmark()
