"""Times memtax and PyTorch on one NVIDIA card, and prints each target beside its ratio.

Usage: python examples/gpu_targets.py [PATH_TO_MEMTAX]
"""

import ctypes
import json
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from typing import NamedTuple

import torch

MEMTAX = sys.argv[1] if len(sys.argv) > 1 else "memtax"
MIB = 1 << 20
SHAPE = (32, 1024, 1024)
BYTES = 8 * SHAPE[0] * SHAPE[1] * SHAPE[2]  # 256 MiB of c64
JOB = f"--shape {'x'.join(map(str, SHAPE))} --axes 1,2 --dtype c64 --backend cufft"
WITHIN_3_PERCENT = 1 / 1.03

# Median nanoseconds, by direction, variant and the size of a transfer (0 for an FFT).
Times = dict[tuple[str, str, int], float]


class Target(NamedTuple):
    """memtax's time, and the least that `baseline_ns` divided by it may be."""

    name: str
    memtax_ns: float
    baseline_ns: float
    min_ratio: float


def run_memtax(arguments: str) -> tuple[Times, float]:
    """Returns the times of a command's cases, and the command's wall time in nanoseconds."""
    command = [MEMTAX, *arguments.split(), "--device", "cuda:0", "--json"]
    start_ns = time.perf_counter_ns()
    lines = subprocess.check_output(command, text=True).splitlines()
    wall_ns = time.perf_counter_ns() - start_ns
    times = {}
    for record in map(json.loads, lines):
        if record["status"] != "ok":
            sys.exit(f"{record['id']}: {record['reason']}")
        case = record["case"]
        key = (case["direction"], case.get("variant", "fft"), record.get("tensor_bytes", 0))
        times[key] = record["time_ns"]["median"]
    return times, wall_ns


def measure_median_ns(work: Callable[[], object], call_count: int = 1) -> float:
    """Times one call of `work`, with the device idle before and after `call_count` of them."""
    samples = []
    for _ in range(18):
        torch.cuda.synchronize()
        start_ns = time.perf_counter_ns()
        for _ in range(call_count):
            work()
        torch.cuda.synchronize()
        samples.append((time.perf_counter_ns() - start_ns) / call_count)
    return statistics.median(samples[3:])


def measure_driver_pinning_ns() -> float:
    """Times the driver's own pinned allocation and release, which PyTorch would cache."""
    driver = ctypes.CDLL("libcuda.so.1")

    def pin_and_release() -> None:
        start = ctypes.c_void_p()
        status = driver.cuMemHostAlloc(ctypes.byref(start), ctypes.c_size_t(BYTES), 1)
        if status or driver.cuMemFreeHost(start):
            sys.exit(f"the driver can't pin and release {BYTES} bytes")

    return measure_median_ns(pin_and_release)


def list_staging_targets(copies: Times) -> list[Target]:
    """Compares each staged copy in `copies` with the driver's pageable one."""
    return [
        Target(
            f"staged {direction} of {size} B, driver",
            staged_ns,
            copies[direction, "pageable", size],
            2 if size >= 8 * MIB else 0.97,
        )
        for (direction, variant, size), staged_ns in sorted(copies.items())
        if variant == "staged"
    ]


def measure_targets() -> list[Target]:
    """Runs memtax first, so that PyTorch holds no context meanwhile."""
    copies, transfer_wall_ns = run_memtax("transfer")
    copies |= run_memtax(f"transfer --size {BYTES} --direction upload,download,allocate")[0]
    copies |= run_memtax(f"transfer --size {BYTES} --direction both --memory pinned")[0]
    ffts, fft_wall_ns = run_memtax(f"fft {JOB}")
    jobs, _ = run_memtax(f"explain {JOB} --filter overlapped")
    _, explain_wall_ns = run_memtax("explain")
    fft_ns = ffts["forward", "fft", 0]

    host = torch.randn(SHAPE, dtype=torch.complex64)
    pinned = host.pin_memory()
    result = host.clone()
    remote = host.cuda()
    torch_copies = {
        "upload": measure_median_ns(lambda: remote.copy_(pinned, non_blocking=True)),
        "download": measure_median_ns(lambda: pinned.copy_(remote, non_blocking=True)),
    }
    torch_fft_ns = measure_median_ns(lambda: torch.fft.fftn(remote, dim=(1, 2)), call_count=10)
    torch_job_ns = measure_median_ns(lambda: result.copy_(torch.fft.fftn(host.cuda(), dim=(1, 2))))

    return [
        *(
            Target(f"pinned {name}, PyTorch", copies[name, "pinned", BYTES], ns, WITHIN_3_PERCENT)
            for name, ns in torch_copies.items()
        ),
        Target("cuFFT, PyTorch", fft_ns, torch_fft_ns, WITHIN_3_PERCENT),
        Target("pipeline, PyTorch", jobs["forward", "overlapped", 0], torch_job_ns, 3),
        Target(
            "pinned pipeline, its slowest part",
            jobs["forward", "overlapped_pinned", 0],
            max(fft_ns, copies["both", "pinned", BYTES]),
            1 / 1.15,
        ),
        *list_staging_targets(copies),
        Target(
            "fresh pinned block, cuMemHostAlloc",
            copies["allocate", "pinned_fresh", BYTES],
            measure_driver_pinning_ns(),
            2,
        ),
        *(
            Target(
                f"pooled {memory} block, fresh",
                copies["allocate", f"{memory}_pooled", BYTES],
                copies["allocate", f"{memory}_fresh", BYTES],
                100,
            )
            for memory in ("device", "pinned")
        ),
        Target("`memtax transfer`, 15 s", transfer_wall_ns, 15e9, 1),
        Target("`memtax explain`, 15 s", explain_wall_ns, 15e9, 1),
        Target("`memtax fft` of one case, 6 s", fft_wall_ns, 6e9, 1),
    ]


def main() -> int:
    targets = measure_targets()
    print(torch.cuda.get_device_name(0), "with PyTorch", torch.__version__)
    print(f"{'work, baseline':40} {'memtax, ms':>11} {'baseline, ms':>13} {'ratio':>10}  target")
    missed_count = 0
    for name, memtax_ns, baseline_ns, min_ratio in targets:
        ratio = baseline_ns / memtax_ns
        is_met = ratio >= min_ratio
        missed_count += not is_met
        times = f"{memtax_ns / 1e6:11.5g} {baseline_ns / 1e6:13.5g}"
        print(f"{name:40} {times} {ratio:10.2f}  {min_ratio:.2f} {'met' if is_met else 'MISSED'}")
    return int(missed_count > 0)


if __name__ == "__main__":
    sys.exit(main())
