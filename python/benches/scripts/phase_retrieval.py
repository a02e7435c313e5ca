"""Gerchberg-Saxton phase retrieval, with `numpy.fft`."""

import numpy as np

rng = np.random.default_rng(4)
y, x = np.ogrid[-1:1:1000j, -1:1:1000j]
aperture = x**2 + y**2 < 0.25
magnitude = np.abs(np.fft.fft2(aperture * np.exp(4j * (x**3 + x * y))))
field = aperture * np.exp(0.1j * rng.standard_normal(aperture.shape))
for _ in range(60):
    spectrum = np.fft.fft2(field)
    spectrum *= magnitude / (np.abs(spectrum) + 1e-9)
    field = np.fft.ifft2(spectrum) * aperture
residual = np.abs(np.fft.fft2(field)) - magnitude
print(f"residual {np.sqrt(np.mean(residual**2) / np.mean(magnitude**2)):.6f}")
