"""Bakes the universe scene's galaxy and dust, each as a column of six cube faces."""

import numpy as np

from fields import Field, bell, fractal, ramp, rgb, ridges, save, smoothstep, swirl, to_srgb, unit

# This agrees with scenes/universe/Sky.cpp, which crowds its stars into the same band.
GALACTIC_POLE = unit(np.array([0.62, 0.74, 0.30]))


def cube_directions(size: int) -> Field:
    """In OpenGL's order: +X -X +Y -Y +Z -Z."""
    axis = (np.arange(size) + 0.5) / size * 2 - 1
    u, v = np.meshgrid(axis, axis)
    one = np.ones_like(u)
    faces = [(one, -v, -u), (-one, -v, u), (u, one, v), (u, -one, -v), (u, -v, one), (-u, -v, -one)]
    return unit(np.concatenate([np.stack(face, axis=-1) for face in faces]))


def galaxy(directions: Field) -> Field:
    flow = swirl(directions * 2.6, 20, 0.22, 4)
    latitude = directions @ GALACTIC_POLE
    clouds = fractal(flow * 1.7, 24, 6, 0.62)
    band = bell(latitude / 0.15) * 0.6 + bell(latitude / 0.4) * 0.25
    glow = ramp(band * (0.8 + 0.6 * clouds), [(0, "000000"), (0.15, "1c2550"), (0.4, "484a8c"),
                                              (0.7, "9080b4"), (1.1, "f0d4d0")])
    lanes = ridges(flow * 1.5, 25, 6, 0.6) * bell((latitude + 0.05 * clouds) / 0.13)
    glow *= (1.0 - 0.85 * smoothstep(0.25, 0.75, lanes))[..., None]

    wisps = ridges(flow * 0.8, 26, 6, 0.58) ** 2.5 * (0.8 + 0.5 * clouds)
    for centre, width, code in [((0.55, 0.35, -0.75), 0.42, "1f86a0"),
                                ((-0.6, 0.45, -0.6), 0.36, "a03c86"),
                                ((0.1, -0.5, -0.8), 0.55, "255c9c"),
                                ((0.8, 0.3, 0.5), 0.5, "963c82"),
                                ((-0.6, 0.4, 0.7), 0.55, "24889a")]:
        gap = np.linalg.norm(directions - unit(np.array(centre)), axis=-1)
        glow += rgb(code) * (bell(gap / width) * (0.08 + 1.5 * wisps))[..., None]
    return glow


def dust(directions: Field) -> Field:
    """Long level streaks that brighten and dim the glow on the horizon. A half leaves it alone."""
    streaks = fractal(swirl(directions * np.array([2.6, 30.0, 2.6]), 27, 0.45), 30, 5, 0.58)
    shade = 0.16 * smoothstep(0.0, -0.6, streaks) - 0.24 * smoothstep(-0.05, 0.5, streaks)
    return 0.5 + shade * bell((directions[..., 1] - 0.04) / 0.15)


if __name__ == "__main__":
    cube = cube_directions(512)
    save("galaxy.jpg", to_srgb(galaxy(cube)), 92)
    save("dust.jpg", dust(cube), 96)
