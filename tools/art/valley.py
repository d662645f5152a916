"""Bakes the universe scene's valley: its heightmap, and its colour, normal and haze maps."""

import numpy as np
from PIL import Image

from fields import (FOLDER, Field, bell, fractal, mix, noise, ramp, rgb, ridges, save, smoothstep,
                    swirl, to_srgb, unit)

# These agree with scenes/universe/Layout.h and Valley.cpp. They are metres, and the lake is at 0.
HALF_EXTENT = 500.0
RIM_RADIUS = 490.0
RIM_HEIGHT = 4.0
LOWEST, HIGHEST = -10.0, 190.0
CELLS = 224
MAGNIFICATION = 9.0
LOOKOUT = (2.0, 30.0, 12.0)  # x, z, height

# x, z, height, radius
PEAKS = [(-262, -215, 112, 150), (-345, -60, 120, 150), (-215, -385, 30, 90), (-105, -415, 36, 100),
         (55, -385, 76, 120), (135, -330, 66, 120), (232, -245, 122, 160), (340, -90, 125, 150),
         (335, 130, 96, 150), (180, 310, 120, 160), (-30, 360, 84, 140), (-245, 255, 130, 170),
         (-370, 100, 80, 120), (125, -125, 40, 95), (-135, -85, 34, 70), (50, -235, 27, 75)]
# The lake's course: x, z, half its width.
COURSE = [(-27, -6, 9), (-40, -38, 18), (-48, -78, 27), (8, -98, 23), (-45, -135, 36),
          (-98, -190, 34), (-95, -260, 26), (-150, -320, 20)]
# Level ground for the armillary, the stones and the camera: x, z, height, radius.
TERRACES = [(-9, -38, 2.2, 12), (21, -24, 3.2, 16), (2, 26, 7.7, 10)]
# Mounds that lift the rocks at the corners of the first view: x, z, height, radius.
MOUNDS = [(-9, 14, 2.2, 4.5), (13, 14, 1.9, 4.5)]
# The stones stand on a slope that faces the lookout, so that their shadows can be seen from it.
STONES_SLOPE = 0.13
# Ground that is quite flat, for the armillary, fountain, hen yard and camp: x, z, height, radius.
PADS = [(-9, -38, 2.2, 13.5), (2, -20, 2.5, 7), (9.5, -7, 2.5, 6), (-5, -7, 2.3, 5)]
# Earth that is trodden bare: x, z, radius.
BARE = [(9.5, -7, 3.6), (-5, -6.5, 2.5)]


def distance(points: Field, x: float, z: float) -> Field:
    return np.asarray(np.hypot(points[..., 0] - x, points[..., 1] - z))


def shore_distance(points: Field) -> Field:
    """Negative in the lake."""
    nearest = np.full(points.shape[:-1], np.inf)
    for (x0, z0, width0), (x1, z1, width1) in zip(COURSE, COURSE[1:]):
        x, z, dx, dz = points[..., 0] - x0, points[..., 1] - z0, x1 - x0, z1 - z0
        t = np.clip((x * dx + z * dz) / (dx * dx + dz * dz), 0.0, 1.0)
        nearest = np.minimum(nearest, np.hypot(x - t * dx, z - t * dz)
                             - width0 - t * (width1 - width0))
    return np.asarray(nearest + 6.0 * fractal(points / 30, 1, 4))


def heights(points: Field) -> Field:
    bent = swirl(points / 130, 2, 0.16) * 130
    massif = np.zeros(points.shape[:-1])
    for x, z, top, radius in PEAKS:
        massif += (top * np.maximum(1.0 - distance(bent, x, z) / (1.15 * radius), 0.0) ** 1.3) ** 3
    foothills = 15 * bell((distance(bent, 0, 0) - 440) / 60)
    massif = np.cbrt(massif + foothills**3)
    crags = ridges(bent / 125, 5, 7, 0.5)
    meadow = 3.0 + 1.3 * fractal(points / 38, 6, 3)
    ground = meadow + massif * (0.62 + 0.5 * crags) + smoothstep(0, 35, massif) * 22 * (crags - 0.4)

    shore = shore_distance(points)
    ground = np.maximum(ground, 1.0) * smoothstep(-14, 26, shore) - 2.0 * smoothstep(7, -12, shore)
    for x, z, level, radius in TERRACES:
        ground += (level - ground) * smoothstep(radius + 2.2 * level + 3, radius * 0.7,
                                                distance(points, x, z))
    for x, z, rise, spread in MOUNDS:
        ground += rise * bell(distance(points, x, z) / spread)
    x, z, _, radius = TERRACES[1]
    ground += STONES_SLOPE * (z - points[..., 1]) * smoothstep(2 * radius, 0.7 * radius,
                                                               distance(points, x, z))
    for pad_x, pad_z, level, reach in PADS:
        ground += (level - ground) * smoothstep(reach + 6, reach, distance(points, pad_x, pad_z))
    rim = smoothstep(RIM_RADIUS - 60, RIM_RADIUS - 6, distance(points, 0, 0))
    return ground + (RIM_HEIGHT - ground) * rim


def grid(axis: Field) -> Field:
    return np.stack(np.meshgrid(axis, axis), axis=-1)


def texel_places(size: int) -> Field:
    """Where a map's rows and columns lie: closest together at the centre, as the cameras are."""
    even = (np.arange(size) + 0.5) / size * 2 - 1
    return np.asarray(np.sinh(even * np.arcsinh(MAGNIFICATION)) / MAGNIFICATION * HALF_EXTENT)


def normals(height: Field, axis: Field) -> Field:
    along_z, along_x = np.gradient(height, axis, axis)
    return unit(np.stack([-along_x, np.ones_like(height), -along_z], axis=-1))


def encode_normals(normal: Field) -> Field:
    """A map's right is +X, its up is -Z, and out of it is +Y."""
    return np.asarray(normal[..., [0, 2, 1]] * np.array([0.5, -0.5, 0.5]) + 0.5)


def blur(field: Field, texels: float) -> Field:
    frequency = np.hypot(np.fft.fftfreq(len(field), 1.0)[:, None], np.fft.rfftfreq(len(field), 1.0))
    return np.asarray(np.fft.irfft2(np.fft.rfft2(field) * bell(np.pi * texels * frequency)))


def bake_surface(size: int) -> None:
    axis = texel_places(size)
    points = grid(axis)
    height = heights(points)
    patches, grain = fractal(points / 17, 7, 5, 0.6), fractal(points / 1.3, 8, 3, 0.9)
    steepness = 1.0 - normals(height, axis)[..., 1]
    hollow = blur(height, 7) - height

    rock = smoothstep(0.13, 0.24, steepness + 0.05 * patches + height / 600)
    rock *= smoothstep(9, 16, height)
    snow = smoothstep(50, 60, height + 12 * patches + 14 * hollow - 42 * steepness + 14)
    beach = smoothstep(0.7, 0.25, height + 0.25 * patches + 0.12 * grain)
    turf = ramp(patches + 0.2 * grain, [(-0.9, "40606c"), (-0.2, "507470"), (0.25, "627e70"),
                                        (0.6, "788074"), (1.0, "80728c")])
    strata = np.sin(height * 0.9 + 5 * patches)
    colour = mix(turf, ramp(patches + 0.3 * strata, [(-1, "454058"), (1, "7d6e78")]), rock)
    colour = mix(colour, ramp(height + 0.2 * grain, [(-0.1, "34333f"), (0.5, "857a7a")]), beach)
    colour = mix(colour, rgb("e8e8f5"), snow)
    for x, z, reach in BARE:
        worn = smoothstep(reach + 0.7, reach - 0.7, distance(points, x, z) + 0.7 * grain)
        colour = mix(colour, rgb("8c7462"), worn)
    near = smoothstep(120, 40, distance(points, 0, 0))
    colour *= (1 + 0.08 * grain + 0.17 * noise(points / 0.33, 13) * near)[..., None]
    colour *= np.clip(1.0 - 0.3 * hollow * (1 - snow), 0.5, 1.25)[..., None]
    save("valley_colour.jpg", to_srgb(colour), 80)

    tussocks = 0.022 * grain * near * (1 - 0.7 * beach)
    relief = tussocks + 0.5 * rock * (1 - snow) * noise(points / 4, 9)
    save("valley_normal.jpg", encode_normals(normals(height + relief, axis)), 80)


def bake_haze(size: int) -> None:
    """The light that the air adds, seen from the centre: more for far and for low ground."""
    points = grid(texel_places(size))
    away = distance(points, 0, 20)
    mist = np.exp(-np.maximum(heights(points), 0.0) / (34 + 12 * fractal(points / 90, 10, 3)))
    depth = (np.maximum(away - 40, 0.0) / 370) ** 1.2 * (0.3 + 0.9 * mist)
    from_sun = np.abs(np.degrees(np.arctan2(points[..., 0], 30 - points[..., 1])) + 24)
    tint = ramp(from_sun, [(0, "ffa877"), (12, "d9808a"), (28, "8f68a0"), (55, "5558a0"),
                           (120, "3c4684")])
    haze = tint * (1.0 - np.exp(-depth))[..., None]
    save("valley_haze.jpg", to_srgb(haze), 96)
    save("lake_haze.jpg", to_srgb(0.7 * haze + rgb("2c3060"))[::2, ::2], 96)


def bake_lake(size: int) -> None:
    """Ripples, and how much sky the water mirrors for an eye at the lookout."""
    axis = texel_places(size)
    points = grid(axis)
    height = heights(points)
    wet = height < 1.5
    breeze = smoothstep(-0.5, 0.6, fractal(points / np.array([45.0, 11.0]), 11, 2))
    swell = fractal(points / np.array([2.6, 1.3]), 12, 2)
    ripples = np.where(wet, swell * (0.02 + 0.06 * breeze), 0.0)
    save("lake_normal.jpg", encode_normals(normals(ripples, axis)), 94)

    x, z, eye_height = LOOKOUT
    start = points[wet]
    ray = start - np.array([x, z])
    hidden = np.full(len(start), -1.0)
    for reach in np.geomspace(0.01, 7.0, 90):
        ahead = start + ray * reach
        column, row = np.clip(np.searchsorted(axis, ahead), 0, size - 1).T
        rise = (height[row, column] - eye_height * reach) / np.linalg.norm(ray, axis=-1)
        hidden = np.maximum(hidden, rise / reach)
    sky = np.full(height.shape, 0.15)
    sky[wet] += 0.85 * smoothstep(0.035, -0.035, hidden + 0.9 * ripples[wet])
    save("lake_sky.jpg", sky)


def bake_heights() -> None:
    height = heights(grid(np.linspace(-HALF_EXTENT, HALF_EXTENT, CELLS + 1)))
    steps = np.round((height - LOWEST) / (HIGHEST - LOWEST) * 65535).astype(np.uint16)
    Image.fromarray(steps).save(FOLDER / "valley_height.png")


if __name__ == "__main__":
    bake_haze(512)
    bake_lake(1280)
    bake_heights()
    bake_surface(1792)
