"""Bakes the circuit's asphalt and concrete. Both tile, and the asphalt covers 4 m."""

import numpy as np

from fields import FOLDER, Field, bell, save, smoothstep, unit

CIRCUIT = FOLDER.with_name("circuit")
SIZE = 512


def grain(seed: int, across: float, down: float = 0.0) -> Field:
    """White noise blurred by that many pixels, with a deviation of 1. The FFT makes it tile."""
    frequency = np.fft.fftfreq(SIZE, 1.0) * np.pi * np.sqrt(2)
    spectrum = np.fft.fft2(np.random.RandomState(seed).normal(size=(SIZE, SIZE)))
    spectrum[0, 0] = 0
    values = np.fft.ifft2(spectrum * bell(frequency * across)
                          * bell(frequency * (down or across))[:, None]).real
    return np.asarray(values / values.std())


def asphalt() -> None:
    stones = smoothstep(-0.6, 1.4, grain(1, 0.75))
    shade = (22 * stones + 4 * grain(2, 0.3) + 24 * smoothstep(2.1, 2.9, grain(3, 0.7))
             + 1.4 * grain(4, 3) + 0.8 * grain(5, 14))
    colour = (shade - shade.mean() + 85)[..., None] + (-1, 0, 2) \
        + (stones * grain(6, 1))[..., None] * (2, 0, -2)
    save("asphalt.jpg", colour / 255, 85, CIRCUIT)
    height = 0.4 * stones + 0.08 * grain(4, 3)
    right, down = (np.roll(height, -1, axis) - np.roll(height, 1, axis) for axis in (1, 0))
    normal = unit(np.stack([-right, down, np.ones_like(height)], axis=-1))
    save("asphalt_normal.jpg", normal / 2 + 0.5, 85, CIRCUIT)


def concrete() -> None:
    """Four panels, each with four tie holes that the rain runs down from."""
    y, x = np.mgrid[:SIZE, :SIZE] + 0.5
    joint = 128 - np.maximum(np.abs(x % 256 - 128), np.abs(y % 256 - 128))
    hole_x, hole_y = x % 128 - 64, y % 128 - 64
    pours = np.kron([[3, -3], [-1, 2]], np.ones((256, 256)))
    runs = smoothstep(-0.3, 2.2, grain(7, 2, 45)) * np.exp(-(y % 256) / 90)
    drips = bell(hole_x / 4) * (hole_y > 0) * bell(hole_y / 35) * (1 + 0.5 * grain(8, 20))
    shade = (190 + pours + 2.6 * grain(9, 22) + 2 * grain(10, 4) + 2.6 * grain(11, 0.6)
             + 1.2 * grain(12, 50, 1.5) - 24 * runs - 13 * drips
             - 36 * smoothstep(2.6, 3.3, grain(13, 1)) - 72 * bell(joint / 1.8)
             - 9 * bell(joint / 10) - 70 * smoothstep(5, 3, np.hypot(hole_x, hole_y)))
    save("concrete.jpg", shade[..., None] * (1.01, 1, 0.965) / 255, 88, CIRCUIT)


if __name__ == "__main__":
    asphalt()
    concrete()
