"""Runs the installed FFT tests of NumPy and SciPy, and those of scipy.signal, under the launcher."""

import subprocess
import sys

MODULES = [
    "numpy.fft.tests",
    "scipy.fft.tests",
    "scipy.signal.tests.test_czt",
    "scipy.signal.tests.test_fir_filter_design",
    "scipy.signal.tests.test_short_time_fft",
    "scipy.signal.tests.test_signaltools",
    "scipy.signal.tests.test_spectral",
    "scipy.signal.tests.test_windows",
]
# These depend on pocketfft's exact rounding. docs/python.md gives the reason for each.
EXCLUDED_TESTS = [
    "test_fft_with_order and (fft2-F or fftn-F)",
    "test_from_win_equals_dual_unitary",
    "TestSTFT and test_roundtrip_nola_not_cola",
    "TestSTFT and test_roundtrip_float32",
    "TestSTFT and test_roundtrip_scaling",
]

if __name__ == "__main__":
    selection = " and ".join(f"not ({pattern})" for pattern in EXCLUDED_TESTS)
    pytest = ["-m", "pytest", "--quiet", "-p", "no:cacheprovider", "-m", "not slow"]
    arguments = [*pytest, "-k", selection, *sys.argv[1:], "--pyargs", *MODULES]
    sys.exit(subprocess.call([sys.executable, "-m", "memtax", *arguments]))
