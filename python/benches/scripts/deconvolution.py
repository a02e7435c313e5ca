"""Richardson-Lucy deconvolution of an image, with `scipy.signal.fftconvolve`."""

import numpy as np
from scipy.signal import fftconvolve

image = np.random.default_rng(1).random((900, 1300)) ** 8
profile = np.exp(-(np.linspace(-3, 3, 31) ** 2))
kernel = np.outer(profile, profile) / profile.sum() ** 2
observed = fftconvolve(image, kernel, mode="same")
estimate = np.full_like(observed, observed.mean())
for _ in range(40):
    ratio = observed / fftconvolve(estimate, kernel, mode="same")
    estimate *= fftconvolve(ratio, kernel[::-1, ::-1], mode="same")
print(f"error {np.sqrt(np.mean((estimate - image) ** 2)):.8f}")
