"""Finds the delay of a chirp in noisy recordings: a NumPy job that allocates in every step.

Measure it with `memtax run -- python3 examples/matched_filter.py [BATCH_COUNT]`.
"""

import sys

import numpy as np

CHANNEL_COUNT = 24
SAMPLE_COUNT = 8192


def main() -> None:
    batch_count = int(sys.argv[1]) if len(sys.argv) > 1 else 80
    random = np.random.default_rng(0)
    chirp = np.zeros(SAMPLE_COUNT)
    chirp[:1024] = np.sin(0.001 * np.arange(1024) ** 2)
    matched_filter = np.fft.fft(chirp).conj()
    noise = random.standard_normal((CHANNEL_COUNT, SAMPLE_COUNT))

    def detect_delays(delay: int) -> list[int]:
        recordings = noise + np.roll(chirp, delay)
        correlation = np.fft.ifft(np.fft.fft(recordings) * matched_filter)
        power = correlation.real**2 + correlation.imag**2
        return [int(index) for index in power.argmax(axis=1)]

    delays = random.integers(SAMPLE_COUNT, size=batch_count).tolist()
    match_count = sum(detect_delays(delay).count(delay) for delay in delays)
    print(f"{match_count} of {batch_count * CHANNEL_COUNT} delays found")


if __name__ == "__main__":
    main()
