"""`python -m memtax`: runs a program, unchanged, on memtax's FFT and pool."""

import sys

from ._launcher import run_launcher

if __name__ == "__main__":
    run_launcher(sys.argv[1:])
