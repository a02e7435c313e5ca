"""Averaged spectra and autocorrelations of multichannel recordings, with `numpy.fft`."""

import numpy as np

SAMPLE_COUNT = 240_000
noise = np.random.default_rng(2).standard_normal((8, SAMPLE_COUNT))
tone = np.sin(0.3 * np.arange(SAMPLE_COUNT))
window = np.hanning(2000)
for recording in range(40):
    signal = noise + 0.05 * recording * tone
    frames = np.lib.stride_tricks.sliding_window_view(signal, window.size, axis=1)[:, ::1000]
    bins = np.fft.rfft(frames * window)
    power = (bins.real**2 + bins.imag**2).mean(axis=(0, 1))
    spectrum = np.fft.rfft(signal, 2 * SAMPLE_COUNT)
    autocorrelation = np.fft.irfft(spectrum * spectrum.conj())
    print(f"peak {power.argmax()} {power.max():.3f}, lag 21 {autocorrelation[:, 21].mean():.3f}")
