"""Reads a named memtax tensor without copying it: named_numpy.py NAME DTYPE DIMENSION..."""

import sys

import numpy as np


def main(name: str, dtype: str, *dimensions: str) -> None:
    shape = tuple(map(int, dimensions))
    # multiprocessing.shared_memory opens the same name, but before Python 3.13 unlinks it on exit.
    array = np.memmap(f"/dev/shm/{name}", dtype=dtype, mode="r", shape=shape)
    print(f"NumPy sees {array.dtype} {array.shape} with the sum {array.sum()}")


if __name__ == "__main__":
    main(*sys.argv[1:])
