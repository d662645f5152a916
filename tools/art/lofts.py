"""Hulls, wings and fins for vehicles, which face +Z and so have their left at +X."""

from typing import Iterable, Sequence

import numpy as np
from numpy.typing import ArrayLike

from fields import Field
from shapes import Part, X, Z, array, lathe, sheet, slab, spline, triangles
from stencil import centres, pick

Keys = Iterable[Sequence[float]]


def surface(keys: ArrayLike, down: int, across: int) -> Field:
    """A smooth grid through rows of points, with that many steps between keys each way."""
    rows = array([spline(row, across) for row in array(keys)])
    return spline(rows.reshape(len(rows), -1), down).reshape(-1, *rows.shape[1:])


def left_half(grid: Field, crease: float = 50.0) -> Part:
    """Sections from nose to tail, each from the keel up. It will meet its image smoothly."""
    whole = triangles(sheet(grid, 0).paired().points, crease)
    return pick(whole, centres(whole)[:, 0] > 0)


def solid(rings: ArrayLike, crease: float = 40.0) -> Part:
    """A closed loft through convex rings of points, whichever way they run."""
    grid = array(rings)
    ends = [0 * ring + ring.mean(axis=0) for ring in (grid[0], grid[-1])]
    grid = np.stack([ends[0], *grid, ends[1]])
    grid = np.concatenate([grid, grid[:, :1]], axis=1)
    volume = np.linalg.det(sheet(grid, 0).points.reshape(-1, 3, 3)).sum()
    return sheet(grid if volume > 0 else grid[::-1], crease)


def hull(keys: Keys, sides: int = 16, steps: int = 2, power: float = 2.0,
         crease: float = 40.0) -> Part:
    """Through (z, x, y, half width, height above, depth below). `power`: 1 diamond, 2 ellipse."""
    angle = np.arange(sides) * 2 * np.pi / sides
    u, v = (np.sign(w) * np.abs(np.round(w, 9)) ** (2 / power)
            for w in (np.sin(angle), np.cos(angle)))
    return solid([np.stack([x + width * u, y + np.where(v > 0, above, below) * v, z + 0 * u], -1)
                  for z, x, y, width, above, below in spline(list(keys), steps)], crease)


def wing(keys: Keys, steps: int = 1, points: int = 5) -> Part:
    """Through (x, y, z of the leading edge, chord, thickness), with NACA's symmetric section."""
    t = 1 - np.cos(np.linspace(0, np.pi / 2, points + 1))
    half = 5 * (0.2969 * t**0.5 - 0.126 * t - 0.3516 * t**2 + 0.2843 * t**3 - 0.1036 * t**4)
    t, half = np.concatenate([t, t[-2:0:-1]]), np.concatenate([half, -half[-2:0:-1]])
    return solid([np.stack([x + 0 * t, y + thickness * half, z - chord * t], axis=-1)
                  for x, y, z, chord, thickness in spline(list(keys), steps)], 65)


def fin(keys: Keys, steps: int = 1, points: int = 4) -> Part:
    """An upright wing, through (y, z of the leading edge, chord, thickness)."""
    return wing([(y, 0, *rest) for y, *rest in keys], steps, points).turned(90, Z)


def plate(outline: ArrayLike, x: float, thickness: float) -> Part:
    """A convex outline of (z, y), stood on edge."""
    return slab(array(outline)[:, ::-1], thickness / 2, -thickness / 2).turned(90, Z).at(x, 0, 0)


def barrel(outline: ArrayLike, sides: int = 12, crease: float = 40.0) -> Part:
    """Turns (radius, z) points about Z. Listed from front to back, they face outwards."""
    return lathe(outline, sides, crease).turned(90, X)


def disc(radius: float, sides: int = 12, hole: float = 0.0) -> Part:
    """It faces backwards."""
    return barrel([(radius, 0), (hole, 0)], sides)
