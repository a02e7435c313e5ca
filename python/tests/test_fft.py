"""`memtax.fft` and the replacements in `numpy.fft`, against the functions that they replace."""

import inspect
import multiprocessing
import pickle
import sys
import threading
import tracemalloc
import types
import warnings
from concurrent.futures import ThreadPoolExecutor

import memtax.fft
import numpy as np
import pytest
import scipy.fft
import scipy.signal
from memtax import _native
from memtax._numpy_interface import patch_module

FOURIER_NAMES = [
    stem + suffix
    for stem in ["fft", "ifft", "rfft", "irfft", "hfft", "ihfft"]
    for suffix in ["", "2", "n"]
]
SCIPY_NAMES = FOURIER_NAMES + "dct idct dst idst dctn idctn dstn idstn".split()  # noqa: SIM905
NUMPY_NAMES = [name for name in FOURIER_NAMES if hasattr(np.fft, name)]
patched_numpy = types.SimpleNamespace(**vars(np.fft))
patch_module(patched_numpy)
INTERFACES = [(memtax.fft, scipy.fft, name) for name in SCIPY_NAMES] + [
    (patched_numpy, np.fft, name) for name in NUMPY_NAMES
]
for_each_function = pytest.mark.parametrize(
    ("module", "original", "name"),
    INTERFACES,
    ids=[f"{original.__name__}.{name}" for _, original, name in INTERFACES],
)


def count_engine_calls(action):
    _native.start_profile()
    action()
    return sum(call_count for _, (call_count, _) in _native.take_profile())


def call_function(function, x, arguments):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        try:
            return function(x, **arguments), {warning.category for warning in caught}
        except Exception as error:  # noqa: BLE001
            return type(error), None


def assert_same_behavior(function, original, x, **arguments):
    before = np.array(x, copy=True)
    actual, actual_warnings = call_function(function, x, arguments)
    np.testing.assert_array_equal(x, before)
    expected, expected_warnings = call_function(original, x, arguments)
    context = f"{before.dtype} {before.shape} {arguments}"
    assert actual_warnings == expected_warnings, context
    if not isinstance(expected, np.ndarray):
        assert actual is expected, context
        return
    assert (type(actual), actual.dtype, actual.shape) == (
        type(expected),
        expected.dtype,
        expected.shape,
    ), context
    # SciPy's result is not contiguous if it is a view of a converted input.
    if expected.flags.c_contiguous or original.__module__ == "numpy.fft":
        assert actual.flags.c_contiguous == expected.flags.c_contiguous, context
    if expected.dtype.kind in "fc":
        tolerance = 50 * np.finfo(expected.dtype).eps * np.abs(expected).max(initial=1)
        np.testing.assert_allclose(actual, expected, rtol=0, atol=tolerance, err_msg=context)


def generate_input(rng, shape):
    dtype = np.dtype(rng.choice([*"ffddFFDD", *"?bHleg", "G"]))
    values = 4 * rng.standard_normal(shape)
    if dtype.kind == "c":
        values = values + 1j * rng.standard_normal(shape)
    x = (np.abs(values) if dtype.kind == "u" else values).astype(dtype)
    match rng.integers(10):
        case 0:
            return np.asfortranarray(x)
        case 1:
            return np.repeat(x, 2, axis=-1)[::-1, ..., ::2] if x.ndim > 1 else x[::-1]
        case 2:
            return x.astype(dtype.newbyteorder())
        case 3:
            return np.frombuffer(b"\0" + x.tobytes(), dtype, offset=1).reshape(shape)
        case 4:
            records = np.zeros(shape, [("value", dtype), ("padding", x.real.dtype)])
            records["value"] = x
            return records["value"]
        case 5:
            return x.tolist()
    x.flags.writeable = False
    return x


@for_each_function
def test_random_calls_match_the_original(module, original, name):
    rng = np.random.default_rng(SCIPY_NAMES.index(name))

    def run_cases():
        for _ in range(200):
            shape = tuple(rng.integers(1, 20, rng.integers(1 + name.endswith("2"), 4)))
            arguments = {"norm": [None, "backward", "ortho", "forward"][rng.integers(4)]}
            if name[-1] in "2n":
                axes = rng.permutation(len(shape))[: rng.integers(1, 4)] - len(shape)
                if rng.random() < 0.7:
                    arguments["axes"] = axes.tolist()
                if rng.random() < 0.5:
                    arguments["s"] = tuple(rng.choice([-1, *range(1, 24)], len(axes)))
            else:
                arguments["axis"] = rng.integers(-len(shape), len(shape))
                arguments["n"] = rng.integers(1, 30) if rng.random() < 0.5 else None
            if "fft" not in name:
                arguments["type"] = int(rng.integers(1, 5))
                arguments["orthogonalize"] = [None, None, False, True][rng.integers(4)]
            x = generate_input(rng, shape)
            assert_same_behavior(getattr(module, name), getattr(original, name), x, **arguments)

    assert count_engine_calls(run_cases) > 40


@for_each_function
def test_invalid_and_unusual_calls_match_the_original(module, original, name):
    functions = getattr(module, name), getattr(original, name)
    for x in [np.ones((0, 4)), np.ones((4, 0)), np.float64(1), np.ones((2,) * 9), "text", None]:
        assert_same_behavior(*functions, x)
    if name[-1] in "2n":
        cases = [{"axes": value} for value in [(0, 0), (2,), (-3,), (), 0, (0.0,)]]
        cases += [{"s": value} for value in [(0, 4), (-2, 4), (4.0, 4), (2, 2, 2), 3, (2**70, 1)]]
    else:
        cases = [{"n": value} for value in [0, -1, 4.0, (4,), 2**70]]
        cases += [{"axis": value} for value in [2, -3, None, 0.0]]
    cases += [{"norm": "unit"}, {"norm": 1}, {"norm": []}, {"workers": 0}, {"workers": -9999}]
    cases += [{"workers": -1}, {"workers": 1.5}, {"plan": 1}, {"type": 5}, {"type": 2.0}]
    for arguments in cases:
        assert_same_behavior(*functions, np.arange(12.0).reshape(3, 4), **arguments)


@for_each_function
def test_signature_starts_with_that_of_the_original(module, original, name):
    actual, expected = (
        [(key, value.default) for key, value in inspect.signature(function).parameters.items()]
        for function in (getattr(module, name), getattr(original, name))
    )
    assert actual[: len(expected)] == expected
    assert actual[-1] == ("out", None)


@pytest.mark.parametrize("name", SCIPY_NAMES)
def test_out_receives_the_result(name):
    x = np.random.default_rng(0).random((6, 10))
    function, expected = getattr(memtax.fft, name), getattr(scipy.fft, name)(x)
    strided = np.zeros_like(expected.repeat(2, axis=1))[::-1, ::2]
    for out in [np.zeros_like(expected), strided, np.zeros(expected.shape, np.clongdouble)]:
        assert function(x, out=out) is out
        np.testing.assert_allclose(out, expected, atol=1e-12)
    with pytest.raises(ValueError, match="wrong shape"):
        function(x, out=np.zeros((2, *expected.shape), expected.dtype))
    with pytest.raises(ValueError, match="read-only"):
        function(x, out=np.broadcast_to(expected, expected.shape))
    with pytest.raises(TypeError):
        function(x, out=np.zeros(expected.shape, int))


@pytest.mark.parametrize("module", [memtax.fft, patched_numpy])
def test_out_may_overlap_the_input(module):
    for selection in [np.s_[:64], np.s_[8:], np.s_[63::-1]]:
        buffer = np.random.default_rng(0).random(72) + 1j
        expected = scipy.fft.fft(buffer[:64])
        np.testing.assert_allclose(module.fft(buffer[:64], out=buffer[selection]), expected)


def test_overwrite_x_works_in_place_only_on_a_writable_array():
    x = np.ones(64, complex)
    assert memtax.fft.fft(np.broadcast_to(x, 64), overwrite_x=True)[0] == 64 * x[0]
    assert memtax.fft.fft(x, overwrite_x=True) is x
    assert x[0] == 64


def test_nan_propagates_within_its_own_transform():
    x = np.ones((5, 33))
    x[2, 7] = np.nan
    for name in ["fft", "rfft", "irfft", "dct"]:
        has_nan = np.isnan(getattr(memtax.fft, name)(x)).any(axis=1)
        assert has_nan.tolist() == [False, False, True, False, False]


def test_strided_padded_input_is_not_copied():
    x = np.ones((600, 1000), np.complex64).T[::-2]
    tracemalloc.start()
    result = memtax.fft.fft2(x, s=(512, 640))
    peak_bytes = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert result.nbytes <= peak_bytes < result.nbytes + x.nbytes / 10


def test_scipy_backend_serves_scipy_signal_and_falls_back():
    x = np.random.default_rng(0).random((40, 50))
    expected = scipy.signal.fftconvolve(x, x[:5]), scipy.fft.fht(x[0], 0.1, 0)
    with scipy.fft.set_backend(memtax.fft, only=True):
        assert count_engine_calls(lambda: scipy.signal.fftconvolve(x, x[:5])) == 3
        np.testing.assert_allclose(scipy.signal.fftconvolve(x, x[:5]), expected[0])
        np.testing.assert_allclose(scipy.fft.fht(x[0], 0.1, 0), expected[1])
        assert scipy.fft.fft(x.astype(np.longdouble)).dtype == np.clongdouble


def test_array_function_override_receives_the_replacement():
    class Array:
        def __array_function__(self, function, types, args, kwargs):
            return function

    assert patched_numpy.fft2(Array(), axes=(0, 1)) is patched_numpy.fft2


def test_plan_cache_is_bounded():
    _native.clear_plan_cache()
    for n in [*range(1, 200), 199]:
        memtax.fft.fft(np.ones(n))
    assert _native.get_plan_count() == 64
    for n in range(2, 10):
        memtax.fft.fft(np.ones(2, complex), n << 18)
    assert _native.get_plan_count() == 6


def test_threads_share_the_cache():
    def compute_error(seed):
        x = np.random.default_rng(seed).random((32, 100 + seed % 3))
        return np.abs(memtax.fft.fft2(x, workers=1 + seed % 2) - np.fft.fft2(x)).max()

    with ThreadPoolExecutor(4) as executor:
        assert max(executor.map(compute_error, range(200))) < 1e-10


def test_other_threads_run_during_a_transform():
    x, out = np.ones(1 << 20, complex), np.zeros(1 << 20, complex)
    memtax.fft.fft(x, out=out)
    gate, observed = threading.Lock(), []
    thread = threading.Thread(target=lambda: observed.append(gate.acquire()))
    interval = sys.getswitchinterval()
    # With this interval, `thread` gets the GIL only when this thread releases it.
    sys.setswitchinterval(1000)
    try:
        with gate:
            thread.start()
        assert any(memtax.fft.fft(x, out=out) is out and observed for _ in range(200))
    finally:
        sys.setswitchinterval(interval)
        thread.join()


def compute_threaded_sum(value):
    return memtax.fft.fft2(np.full((512, 512), value, complex), workers=2)[0, 0]


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_threaded_plan_works_after_fork():
    assert compute_threaded_sum(1) == 512**2
    with multiprocessing.get_context("fork").Pool(2) as pool:
        assert pool.map_async(compute_threaded_sum, [2, 3]).get(60) == [2 * 512**2, 3 * 512**2]


def test_functions_can_be_pickled():
    assert pickle.loads(pickle.dumps(memtax.fft.rfft2)) is memtax.fft.rfft2


def test_next_fast_len():
    assert [memtax.fft.next_fast_len(n) for n in (0, 1, 1021, np.int64(4096))] == [0, 1, 1024, 4096]
    assert memtax.fft.next_fast_len(243, real=True) % 2 == 0
    with pytest.raises(ValueError, match="target"):
        memtax.fft.next_fast_len(-1)
    with pytest.raises(TypeError):
        memtax.fft.next_fast_len(8.0)
