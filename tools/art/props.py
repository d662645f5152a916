"""Bakes the small maps of the universe scene's props: stone, soil, leaded glass and grass."""

import numpy as np
from PIL import Image, ImageDraw

from fields import FOLDER, Field, mix, ramp, rgb, save, smoothstep, to_srgb, unit


def repeating_noise(size: int, seed: int, slope: float, lowest: float) -> Field:
    """White noise with its high frequencies turned down. Being made of whole waves, it tiles."""
    cycles = np.fft.fftfreq(size, 1 / size)
    frequency = np.hypot(cycles[:, None], cycles)
    spectrum = np.fft.fft2(np.random.RandomState(seed).normal(size=(size, size)))
    field = np.fft.ifft2(spectrum * (frequency >= lowest) / (frequency + 1) ** slope).real
    return np.asarray(field / field.std())


def bake_stone(size: int) -> None:
    layers = 1.3 * repeating_noise(size, 1, 2.0, 2)
    flakes = np.floor(layers) + smoothstep(0.6, 1.0, layers % 1.0)
    grit = repeating_noise(size, 2, 0.9, 12)
    height = 2.6 * flakes + 0.35 * grit
    slopes = [(np.roll(height, -1, axis) - np.roll(height, 1, axis)) / 2 for axis in (1, 0)]
    normal = unit(np.stack([-slopes[0], slopes[1], np.ones_like(height)], axis=-1))
    save("stone_normal.jpg", normal * 0.5 + 0.5, 80)

    colour = ramp(0.5 * flakes + 0.45 * grit, [(-2.5, "7c7886"), (0, "b0aaae"), (2.5, "d0c8c0")])
    lichen = smoothstep(0.6, 1.1, repeating_noise(size, 3, 1.4, 2))
    save("stone_colour.jpg", to_srgb(mix(colour, rgb("78886c"), 0.8 * lichen)), 80)


def bake_puddles(size: int) -> None:
    """A specular map, in alpha: paving shines only where it is wet."""
    wet = 0.1 + 0.9 * smoothstep(-0.3, 0.5, repeating_noise(size, 4, 2.0, 1))
    save("paving_specular.png", np.stack([np.ones_like(wet), wet], axis=-1))


def bake_soil(size: int) -> None:
    """Grit and small stones, about a mean of a half, for ground that is seen from close by."""
    pebbles = smoothstep(1.2, 1.6, repeating_noise(size, 5, 1.6, 26))
    shade = 0.5 + 0.07 * repeating_noise(size, 6, 0.8, 4) + 0.25 * pebbles
    shade -= 0.18 * np.roll(pebbles, (2, 2), (0, 1)) * (1 - pebbles)
    save("soil.jpg", to_srgb(shade + 0.5 - shade.mean()), 80)


def bake_grass(name: str, flowers: int) -> None:
    """A clump of arching blades, drawn large and then shrunk to smooth its edges."""
    width, height = 1024, 640
    random = np.random.RandomState(flowers)
    colour, cover = Image.new("RGB", (width, height), "#628070"), Image.new("L", (width, height))
    paint, mask = ImageDraw.Draw(colour), ImageDraw.Draw(cover)

    def dab(x: float, y: float, radius: float, linear: Field) -> None:
        box = (x - radius, y - radius, x + radius, y + radius)
        red, green, blue = (int(channel * 255) for channel in to_srgb(linear))
        paint.ellipse(box, fill=(red, green, blue))
        mask.ellipse(box, fill=255)

    along = np.linspace(0.0, 1.0, 220)
    for blade in range(90 + flowers):
        is_flower = blade >= 90
        side = random.uniform(-1, 1)
        length = random.uniform(0.7, 0.97) if is_flower else random.uniform(0.2, 0.9)
        length *= 1 - 0.55 * side * side
        lean = (260 * side + random.normal(0, 90)) * length * (0.4 if is_flower else 1.0)
        xs = width / 2 + 270 * side + lean * along**2
        ys = height * (1 - length * np.sin(along * 1.3) / np.sin(1.3))
        shades = ramp(along * length + random.uniform(-0.1, 0.1),
                      [(0, "46645e"), (0.35, "628070"), (0.8, "b0b08c")])
        for x, y, t, shade in zip(xs, ys, along, shades):
            dab(x, y, 5.5 * (1 - t * t) + 1, shade)
        for i in range(100, 220 if is_flower else 0, 2):
            petal = ramp(along[i] + random.normal(0, 0.1, 1), [(0.4, "6c58c8"), (1, "e0c0f8")])
            dab(xs[i] + random.uniform(-32, 32) * (1.05 - along[i]), ys[i], 7, petal[0])

    card = Image.merge("RGBA", [band.reduce(4) for band in (*colour.split(), cover)])
    card.save(FOLDER / name, optimize=True)


def bake_leadlight(size: int) -> None:
    """Diamonds of uneven glass between strips of lead."""
    u, v = np.meshgrid(*[(np.arange(size) + 0.5) / size] * 2)
    rising, falling = 6 * u + 4 * v, 6 * u - 4 * v
    # Each diamond takes its shade from the noise under its centre, so that the map still tiles.
    a, b = np.floor(rising) + 0.5, np.floor(falling) + 0.5
    column, row = np.round(a + b).astype(int) % 12, np.round(a - b).astype(int) % 8
    shade = np.random.RandomState(5).uniform(0.82, 1.0, (8, 12))[row, column]
    from_centre = np.maximum(np.abs(rising - a), np.abs(falling - b))
    save("leadlight.png", shade * (1 - 0.6 * smoothstep(0.46, 0.49, from_centre)))


if __name__ == "__main__":
    bake_leadlight(256)
    bake_stone(512)
    bake_puddles(128)
    bake_soil(512)
    bake_grass("grass.png", 0)
    bake_grass("lupins.png", 5)
