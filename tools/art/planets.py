"""Bakes the equirectangular maps of the universe scene's planets, and the giant's rings."""

import numpy as np

from fields import (FOLDER, Field, bell, fractal, mix, noise, ramp, rgb, ridges, save, smoothstep,
                    swirl, to_srgb, unit)

GROUND = FOLDER.with_name("ground")


def globe(width: int) -> Field:
    """The direction of each texel, as primitives::Sphere maps it."""
    longitude, polar = np.meshgrid((np.arange(width) + 0.5) / width * 2 * np.pi,
                                   (np.arange(width // 2) + 0.5) / width * 2 * np.pi)
    across = np.sin(polar)
    return np.stack([across * np.sin(longitude), np.cos(polar), across * np.cos(longitude)], -1)


def normal_map(height: Field, points: Field) -> Field:
    """`height` is in planet radii."""
    step = 2 * np.pi / height.shape[1]
    across = np.maximum(np.hypot(points[..., 0], points[..., 2]), 0.05)
    east = (np.roll(height, -1, 1) - np.roll(height, 1, 1)) / (2 * step * across)
    south = np.gradient(height, step, axis=0)
    return unit(np.stack([-east, south, np.ones_like(height)], axis=-1)) * 0.5 + 0.5


def twist(points: Field, centre: Field, width: float, radians: float) -> Field:
    """Winds the points round a storm's eye."""
    axis = unit(centre)
    angle = (radians * bell(np.linalg.norm(points - axis, axis=-1) / width))[..., None]
    along = axis * (points @ axis)[..., None]
    return np.asarray(along + (points - along) * np.cos(angle)
                      + np.cross(axis, points) * np.sin(angle))


def bake_earth() -> None:
    points = globe(1280)
    latitude = np.abs(points[..., 1])
    elevation = fractal(swirl(points * 1.35, 31, 0.25), 35, 8, 0.55) - 0.06
    land = smoothstep(-0.004, 0.004, elevation)
    ranges = ridges(points * 5, 36, 5) * smoothstep(0.03, 0.4, elevation)
    weather = fractal(points * 4, 37, 6, 0.6)

    dryness = bell((latitude - 0.36) / 0.2) * 0.6 + 0.5 * weather + 0.6 * elevation
    ground = ramp(dryness, [(-0.1, "3a5c44"), (0.35, "62784c"), (0.6, "a09468"), (0.9, "d1ac74")])
    ground = mix(ground, rgb("80705f"), smoothstep(0.35, 0.7, ranges))
    sea = ramp(elevation, [(-0.4, "22447a"), (-0.08, "2a5890"), (-0.02, "33749c"), (0, "4c9aa8")])
    ice = smoothstep(0.9, 0.92, latitude + 0.07 * weather + 0.22 * ranges)
    save("earth_colour.jpg", to_srgb(mix(mix(sea, ground, land), rgb("eef3f8"), ice)))
    save("earth_normal.jpg", normal_map(0.022 * ranges + 0.003 * weather * land, points))
    save("earth_roughness.jpg", (0.42 + 0.53 * np.maximum(land, ice))[::2, ::2])
    shine = np.round(15 * (1 - 0.95 * land * (1 - 0.6 * ice))[::2, ::2]) / 15
    save("earth_specular.png", np.stack([np.ones_like(shine), shine], axis=-1))

    settled = smoothstep(-0.35, 0.3, -weather) * smoothstep(0.34, 0.0, elevation)
    cities = smoothstep(0.35, 0.9, noise(points * 30, 39))
    roads = smoothstep(0.09, 0.0, np.abs(noise(points * 19, 41)))
    towns = smoothstep(0.0, 0.9, noise(points * 150, 38)) * (0.08 + 0.5 * roads + cities)
    towns = (towns + 0.35 * cities**2) * settled * land * (1 - ice)
    save("earth_night.jpg", to_srgb(rgb("ffb860") * towns[..., None]))


def bake_clouds() -> None:
    points = globe(1024)
    random = np.random.RandomState(4)
    for _ in range(12):
        eye = random.normal(size=3)
        points = twist(points, eye, random.uniform(0.12, 0.26), np.sign(eye[1]) * 2.6)
    cover = fractal(swirl(points * np.array([2.2, 4.2, 2.2]), 40, 0.25), 44, 7, 0.64)
    alpha = np.round(smoothstep(0.0, 0.62, cover) * 51) / 51  # Fewer levels halve the file.
    save("earth_clouds.png", np.stack([np.ones_like(alpha), alpha], axis=-1))


def bake_giant() -> None:
    points = globe(1536)
    storm = unit(np.array([-0.45, 0.06, 0.9]))
    squash = np.array([1.0, 1.8, 1.0])
    wound = twist(points * squash, storm * squash, 0.13, 3.6) / squash
    eddies = fractal(swirl(wound * np.array([5.0, 11.0, 5.0]), 50, 0.5), 54, 5, 0.55)
    shear = 0.35 + 0.65 * smoothstep(-0.3, 0.7, np.sin(wound[..., 1] * 17))
    latitude = wound[..., 1] + 0.045 * eddies * shear
    colour = ramp(latitude, [
        (-1, "4a5f86"), (-0.78, "8a8ea0"), (-0.6, "d6b595"), (-0.46, "b06e58"), (-0.34, "ecd2ac"),
        (-0.2, "d89a68"), (-0.1, "a85c4c"), (-0.02, "f0d8b4"), (0.1, "f2e0c4"), (0.17, "c47650"),
        (0.28, "a8604f"), (0.36, "ebc79c"), (0.5, "dcab7e"), (0.58, "a87570"), (0.68, "d2bca8"),
        (0.82, "7f8fa6"), (1, "435c88")])
    streaks = fractal(np.stack([latitude * 24, wound[..., 0] * 0.4], axis=-1), 55, 4, 0.7)
    colour *= (0.88 + 0.24 * streaks)[..., None]
    colour = 0.8 * colour + 0.2 * rgb("c8a8a8")
    eye = bell(np.linalg.norm((points - storm) * squash, axis=-1) / 0.12)
    save("giant_colour.jpg", to_srgb(mix(colour, rgb("b8503a"), 0.8 * smoothstep(0.3, 0.7, eye))))


def bake_rings() -> None:
    """Outwards runs up the map, and the planet's shadow lies half way across it."""
    turn, outwards = np.meshgrid((np.arange(256) + 0.5) / 256, np.linspace(1.0, 0.0, 512))
    grooves = fractal(np.stack([outwards * 14, outwards * 0], axis=-1), 60, 5, 0.72)
    density = np.interp(outwards, [0, 0.04, 0.2, 0.26, 0.6, 0.62, 0.67, 0.69, 0.88, 0.9, 0.92, 1],
                        [0, 0.2, 0.35, 0.75, 0.92, 0.06, 0.06, 0.65, 0.5, 0.05, 0.42, 0])
    colour = ramp(outwards + 0.12 * grooves, [(0, "8f7f9c"), (0.3, "e0b590"), (0.55, "fae2c0"),
                                              (0.72, "d9b4a0"), (1, "a8b0d0")])
    radius = 1.3 + (2.15 - 1.3) * outwards  # In planet radii, as in SolarSystem.cpp.
    behind, aside = -np.cos(turn * 2 * np.pi) * radius, np.sin(turn * 2 * np.pi) * radius
    lit = np.where(behind > 0, smoothstep(0.93, 1.05, np.hypot(aside, 0.25 * behind)), 1.0)
    colour *= ((0.8 + 0.25 * grooves) * (0.03 + 0.97 * lit))[..., None]
    save("giant_rings.png", np.dstack([to_srgb(colour), density * (0.95 + 0.3 * grooves)]))


def bake_rock() -> None:
    """Grey, so that each rocky world can tint it."""
    points = globe(768)
    seas = smoothstep(-0.05, 0.3, fractal(points * 1.4, 70, 6, 0.58))
    height = 0.006 * fractal(points * 6, 71, 5, 0.55) * (1 - 0.7 * seas)
    shade = 0.62 - 0.36 * seas + 0.1 * fractal(points * 9, 72, 4, 0.7)
    random = np.random.RandomState(7)
    for _ in range(260):
        radius = 0.02 + 0.17 * random.uniform() ** 6
        out = np.sqrt(np.maximum(2 - 2 * points @ unit(random.normal(size=3)), 0.0)) / radius
        height += radius * (0.05 * bell((out - 1) / 0.22) - 0.11 * smoothstep(1.0, 0.4, out))
        shade += 0.1 * bell((out - 1) / 0.4)
    save("rock_colour.jpg", to_srgb(shade), folder=GROUND)
    save("rock_normal.jpg", normal_map(height, points), folder=GROUND)


if __name__ == "__main__":
    bake_earth()
    bake_clouds()
    bake_giant()
    bake_rings()
    bake_rock()
