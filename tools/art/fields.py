"""Noise, colour ramps and image writing, shared by the scripts that bake textures."""

from pathlib import Path
from typing import Any, Sequence

import numpy as np
import numpy.typing as npt
from PIL import Image

Field = npt.NDArray[np.floating[Any]]
"""A value at each pixel. Points and colours have their components along the last axis."""

FOLDER = Path(__file__).resolve().parents[2] / "textures" / "universe"


def smoothstep(low: float, high: float, x: Field) -> Field:
    t = np.clip((x - low) / (high - low), 0.0, 1.0)
    return np.asarray(t * t * (3.0 - 2.0 * t))


def bell(x: Field) -> Field:
    return np.asarray(np.exp(-x * x))


def unit(vectors: Field) -> Field:
    return np.asarray(vectors / np.linalg.norm(vectors, axis=-1, keepdims=True))


def noise(points: Field, seed: int) -> Field:
    """Gradient noise in two or three dimensions, from about -1 to 1."""
    dimensions = points.shape[-1]
    period = 256 if dimensions == 2 else 32
    random = np.random.RandomState(seed)
    gradients = unit(random.normal(size=(period**dimensions, dimensions))).T.astype(np.float32)
    axes = np.moveaxis(points + random.uniform(0, period, dimensions), -1, 0)
    cell = np.floor(axes).astype(np.int32, order="C")
    within = (axes - cell).astype(np.float32, order="C")
    fade = within * within * within * (within * (within * 6 - 15) + 10)

    def blend(axis: int, index: Any, offsets: list[Field]) -> Any:
        if axis == dimensions:
            return sum(gradients[i].take(index) * offset for i, offset in enumerate(offsets))
        low, high = (
            blend(axis + 1, index * period + ((cell[axis] + side) & (period - 1)),
                  offsets + [within[axis] - side])
            for side in (0, 1))
        return low + (high - low) * fade[axis]

    return np.asarray(blend(0, 0, []) * 1.8)


def fractal(points: Field, seed: int, octaves: int, gain: float = 0.5) -> Field:
    """Octaves of noise, each twice as fine as the last and `gain` times as strong."""
    total = np.zeros(points.shape[:-1], np.float32)
    for octave in range(octaves):
        total += noise(points * 2.03**octave, seed * 100 + octave) * gain**octave
    return total * 0.7


def ridges(points: Field, seed: int, octaves: int, gain: float = 0.5) -> Field:
    """Sharp crests, from 0 to about 1. Detail gathers on them and leaves the hollows smooth."""
    total = np.zeros(points.shape[:-1], np.float32)
    weight = np.ones_like(total)
    for octave in range(octaves):
        crest = (1.0 - np.abs(noise(points * 2.07**octave, seed * 100 + octave))) ** 2 * weight
        total += crest * gain**octave
        weight = np.clip(crest * 1.5 + 0.15, 0.0, 1.0)
    return total * (1.0 - gain)


def swirl(points: Field, seed: int, amount: float, octaves: int = 3) -> Field:
    """Pushes the points about, so that noise looked up at them seems to have flowed."""
    push = [fractal(points, seed + axis, octaves) for axis in range(points.shape[-1])]
    return points + np.stack(push, axis=-1) * amount


def rgb(code: str) -> Field:
    """The linear colour that six hexadecimal sRGB digits stand for."""
    value = np.array(list(bytes.fromhex(code))) / 255.0
    return np.where(value < 0.04045, value / 12.92, ((value + 0.055) / 1.055) ** 2.4)


def mix(under: Field, over: Field, amount: Field) -> Field:
    """Paints one colour over another."""
    return under + (over - under) * amount[..., None]


def ramp(x: Field, stops: Sequence[tuple[float, str]]) -> Field:
    places = [place for place, _ in stops]
    colours = np.array([rgb(code) for _, code in stops])
    return np.stack([np.interp(x, places, colours[:, i]) for i in range(3)], axis=-1)


def to_srgb(colour: Field) -> Field:
    value = np.clip(colour, 0.0, 1.0)
    return np.where(value < 0.0031308, value * 12.92, 1.055 * value ** (1 / 2.4) - 0.055)


def save(name: str, values: Field, quality: int = 90, folder: Path = FOLDER) -> None:
    """Writes values from 0 to 1 as bytes. `quality` is for JPEG."""
    folder.mkdir(parents=True, exist_ok=True)
    image = Image.fromarray(np.round(np.clip(values, 0.0, 1.0) * 255).astype(np.uint8))
    image.save(folder / name, quality=quality, subsampling=0, optimize=True)
