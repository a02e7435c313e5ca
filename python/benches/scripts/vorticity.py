"""A pseudo-spectral solver of the 2-D vorticity equation, with `scipy.fft`."""

import numpy as np
from scipy import fft

SIZE, STEP, VISCOSITY = 768, 1e-3, 1e-3
ky, kx = np.meshgrid(fft.fftfreq(SIZE, 1 / SIZE), fft.rfftfreq(SIZE, 1 / SIZE), indexing="ij")
k2 = kx**2 + ky**2
inverse_k2 = 1 / np.maximum(k2, 1)
decay = np.exp(-VISCOSITY * k2 * STEP) * (k2 < (SIZE / 3) ** 2)
dx, dy = 1j * kx, 1j * ky
vorticity = fft.rfft2(np.random.default_rng(3).standard_normal((SIZE, SIZE))) * np.exp(-k2 / 400)
for _ in range(150):
    stream = vorticity * inverse_k2
    u, v = fft.irfft2(dy * stream), fft.irfft2(-dx * stream)
    advection = u * fft.irfft2(dx * vorticity) + v * fft.irfft2(dy * vorticity)
    vorticity = (vorticity - STEP * fft.rfft2(advection)) * decay
print(f"enstrophy {np.mean(fft.irfft2(vorticity) ** 2):.10f}")
