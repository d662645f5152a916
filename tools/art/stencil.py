"""Cuts lamps, vents and liveries out of a smooth skin, along outlines seen down an axis."""

from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from fields import Field, unit
from shapes import Part, array, join, triangles

SIDE, PLAN, END = (2, 1, 0), (0, 2, 1), (0, 1, 2)
"""An outline's two axes, and then the one that it is seen along."""

View = tuple[int, int, int]
Span = tuple[float, float]
THROUGH = (-np.inf, np.inf)
SNAP = 0.003  # A corner this near a cut counts as on it, which saves slivers.


def pick(part: Part, wanted: Any) -> Part:
    """`wanted` has a truth for each triangle."""
    rows = np.repeat(wanted, 3)
    return Part(part.points[rows], part.normals[rows], part.uvs[rows], part.colours[rows])


def centres(part: Part) -> Field:
    return np.asarray(part.points.reshape(-1, 3, 3).mean(axis=1))


def inverted(part: Part) -> Part:
    return replace(part, normals=-part.normals).reversed()


def lifted(part: Part, height: float) -> Part:
    return replace(part, points=part.points + part.normals * height)


def name_of(point: Field) -> bytes:
    return bytes((np.round(point[:3], 5) + 0.0).tobytes())


def walls(piece: Part, moved: Field) -> Part:
    """Joins a piece's border to where its points have moved: a pocket's sides, or a boss's."""
    names = [name_of(point) for point in piece.points]
    edges = {(names[i], names[j]): (i, j) for i in range(len(names))
             for j in [i - i % 3 + (i + 1) % 3]}
    old = piece.points
    return triangles([(old[i], old[j], moved[j], old[i], moved[j], moved[i])
                      for (a, b), (i, j) in edges.items() if (b, a) not in edges], 35)


def sunk(piece: Part, offset: ArrayLike) -> Part:
    moved = piece.points + array(offset)
    return join([replace(piece, points=moved), walls(piece, moved)])


def circle(u: float, v: float, radius: float, sides: int = 16) -> Field:
    angle = np.arange(sides) * 2 * np.pi / sides
    return np.stack([u + radius * np.cos(angle), v + radius * np.sin(angle)], axis=-1)


def stroke(path: ArrayLike, width: float) -> Field:
    """The outline of a line."""
    line = array(path)
    across = unit(np.gradient(line, axis=0))[:, ::-1] * (width / 2, -width / 2)
    return np.asarray(np.concatenate([line + across, (line - across)[::-1]]))


def encloses(outline: Field, points: Field) -> Any:
    a, b, p = outline, np.roll(outline, -1, axis=0), points[:, None]
    level = (a[:, 1] > p[..., 1]) != (b[:, 1] > p[..., 1])
    return (level & ((np.cross(b - a, p - a) > 0) == (b[:, 1] > a[:, 1]))).sum(axis=1) % 2 == 1


class Skin:
    """A cut also splits the triangles at its ends, so no crack opens when vertices move."""

    def __init__(self, part: Part) -> None:
        self.part = part

    def take(self, view: View, outline: ArrayLike, span: Span = THROUGH) -> Part:
        """Removes and returns what is inside the outline, and within `span` along the view."""
        edge = array(outline)
        for start, end in zip(edge, np.roll(edge, -1, axis=0)):
            self.slit(view, start, end, span)
        middle = centres(self.part)[:, view]
        inside = encloses(edge, middle[:, :2]) & (middle[:, 2] > span[0]) & (middle[:, 2] < span[1])
        piece, self.part = pick(self.part, inside), pick(self.part, ~inside)
        return piece

    def paint(self, view: View, outline: ArrayLike, code: str, span: Span = THROUGH) -> None:
        piece = self.take(view, outline, span).painted(code)
        self.part = join([self.part, piece])

    def height(self, x: float, z: float) -> float:
        """Of the top of the skin."""
        faces = self.part.points.reshape(-1, 3, 3)
        plan = faces[..., ::2] - (x, z)
        shares = np.cross(np.roll(plan, -1, axis=1), np.roll(plan, -2, axis=1))
        over = (shares <= 1e-9).all(axis=1) & (shares.sum(axis=1) < -1e-9)
        return float(np.average(faces[over, :, 1], axis=1, weights=shares[over]).max())

    def slit(self, view: View, start: Field, end: Field, span: Span) -> None:
        part, ahead = self.part, unit(end - start)
        faces = np.hstack([part.points, part.normals, part.uvs, part.colours]).reshape(-1, 3, 11)
        flat, depth = faces[..., view[:2]] - start, faces[..., view[2]].mean(axis=1)
        along, off = flat @ ahead, np.cross(ahead, flat)
        off[np.abs(off) < SNAP] = 0
        crossed = off * np.roll(off, -1, axis=1) < 0
        share = off / np.where(crossed, off - np.roll(off, -1, axis=1), 1)
        meets, on = along + share * (np.roll(along, -1, axis=1) - along), crossed | (off == 0)
        cut = ((np.where(on, meets, -np.inf).max(axis=1) > 0) & (depth > span[0])
               & (np.where(on, meets, np.inf).min(axis=1) < (end - start) @ ahead)
               & (depth < span[1]))
        new = faces + share[..., None] * (np.roll(faces, -1, axis=1) - faces)
        wanted = {name_of(point) for point in new[crossed & cut[:, None]]}
        result = list(faces[~crossed.any(axis=1)])
        for i in np.flatnonzero(crossed.any(axis=1)):
            split = [k for k in range(3) if crossed[i, k] and name_of(new[i, k]) in wanted]
            k = 2 if split == [0, 2] else split[0] if split else 0
            (a, b, c), (ab, bc, _) = np.roll(faces[i], -k, axis=0), np.roll(new[i], -k, axis=0)
            result += [[(a, b, c)], [(a, ab, c), (ab, b, c)],
                       [(ab, b, bc), (a, ab, bc), (a, bc, c)]][len(split)]
        rows = array(result).reshape(-1, 11)
        self.part = Part(rows[:, :3], unit(rows[:, 3:6]), rows[:, 6:8], rows[:, 8:])
