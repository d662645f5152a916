"""Lofted, turned and boxed parts to build models from. Y is up, and a figure faces +Z."""

from dataclasses import dataclass, field, replace
from typing import Callable, Iterable, Sequence

import numpy as np
from numpy.typing import ArrayLike

from fields import Field, rgb, unit

X, Y, Z = np.eye(3)


def array(values: ArrayLike) -> Field:
    return np.asarray(values, dtype=float)


def turn(degrees: float, axis: ArrayLike = Y) -> Field:
    """A 4 by 4 rotation, anticlockwise as seen from the tip of the axis."""
    cross = np.cross(np.eye(3), unit(array(axis)))
    angle = np.radians(degrees)
    matrix = np.eye(4)
    matrix[:3, :3] += np.sin(angle) * cross + (1 - np.cos(angle)) * cross @ cross
    return matrix


def shift(offset: ArrayLike) -> Field:
    matrix = np.eye(4)
    matrix[:3, 3] = offset
    return matrix


@dataclass(frozen=True)
class Part:
    """Triangles that share nothing: each array has three rows for each."""

    points: Field
    normals: Field
    uvs: Field
    colours: Field
    weights: dict[str, Field] = field(default_factory=dict)

    def placed(self, matrix: Field) -> "Part":
        linear = matrix[:3, :3]
        part = replace(self, points=self.points @ linear.T + matrix[:3, 3],
                       normals=unit(self.normals @ np.linalg.inv(linear)))
        return part.reversed() if np.linalg.det(linear) < 0 else part

    def reversed(self) -> "Part":
        """Seen from the other side, with the same normals."""
        return Part(self.points[::-1], self.normals[::-1], self.uvs[::-1], self.colours[::-1],
                    {joint: weight[::-1] for joint, weight in self.weights.items()})

    def two_sided(self) -> "Part":
        return join([self, replace(self, normals=-self.normals).reversed()])

    def at(self, x: float, y: float, z: float) -> "Part":
        return self.placed(shift((x, y, z)))

    def turned(self, degrees: float, axis: ArrayLike = Y) -> "Part":
        return self.placed(turn(degrees, axis))

    def scaled(self, x: float, y: float, z: float) -> "Part":
        return self.placed(np.diag([x, y, z, 1.0]))

    def paired(self) -> "Part":
        """With its mirror image, which follows the right joints where this follows the left."""
        image = self.scaled(-1, 1, 1)
        weights = {joint.replace("left", "right"): w for joint, w in image.weights.items()}
        return join([self, replace(image, weights=weights)])

    def ringed(self, count: int, start: float = 0.0) -> "Part":
        return join(self.turned(start + 360 * i / count) for i in range(count))

    def painted(self, code: str, shade: float = 1.0) -> "Part":
        return replace(self, colours=np.ones_like(self.points) * rgb(code) * shade)

    def coloured(self, paint: Callable[[Field], Field]) -> "Part":
        """`paint` gives the linear colours of points."""
        return replace(self, colours=paint(self.points))

    def bound(self, joint: str) -> "Part":
        return replace(self, weights={joint: np.ones(len(self.points))})

    def blended(self, axis: ArrayLike, stops: Sequence[tuple[float, str]]) -> "Part":
        """Hands the part from joint to joint, at rising distances along an axis."""
        along, places = self.points @ array(axis), [place for place, _ in stops]
        return replace(self, weights={
            joint: np.interp(along, places, [float(name == joint) for _, name in stops])
            for _, joint in stops})


def join(parts: Iterable[Part]) -> Part:
    every = list(parts)
    joints = sorted({joint for part in every for joint in part.weights})
    return Part(np.concatenate([part.points for part in every]),
                np.concatenate([part.normals for part in every]),
                np.concatenate([part.uvs for part in every]),
                np.concatenate([part.colours for part in every]),
                {joint: np.concatenate([part.weights.get(joint, np.zeros(len(part.points)))
                                        for part in every]) for joint in joints})


def triangles(corners: ArrayLike, crease: float = 0.0) -> Part:
    """Smooth across edges that bend less than `crease` degrees. UVs are projected, in metres."""
    faces = array(corners).reshape(-1, 3, 3)
    areas = np.cross(faces[:, 1] - faces[:, 0], faces[:, 2] - faces[:, 0])
    kept = np.linalg.norm(areas, axis=-1) > 1e-10
    points, flat = faces[kept].reshape(-1, 3), np.repeat(unit(areas[kept]), 3, axis=0)
    normals = flat.copy()
    if crease > 0:
        _, place = np.unique(np.round(points, 5) + 0.0, axis=0, return_inverse=True)
        for index in range(place.max() + 1):
            meeting = np.flatnonzero(place == index)
            facing = np.unique(np.round(flat[meeting], 3), axis=0)
            normals[meeting] = unit((flat[meeting] @ facing.T > np.cos(np.radians(crease)))
                                    @ facing)
    plane = np.array([[2, 1], [0, 2], [0, 1]])[np.abs(flat).argmax(axis=1)]
    return Part(points, normals, np.take_along_axis(points, plane, 1), np.ones_like(points))


def sheet(grid: Field, crease: float = 50.0) -> Part:
    """Rows of points. Seen from in front, a row runs right and the next lies below it."""
    a, b, c, d = grid[:-1, :-1], grid[1:, :-1], grid[1:, 1:], grid[:-1, 1:]
    return triangles(np.stack([a, b, c, a, c, d], axis=2), crease)


def spline(keys: ArrayLike, steps: int) -> Field:
    """A Catmull-Rom curve through the keys, with that many steps from each to the next."""
    k = array(keys)
    k = np.concatenate([[2 * k[0] - k[1]], k, [2 * k[-1] - k[-2]]])
    t = (np.arange(steps) / steps)[:, None]
    spans = [b + t * ((c - a) + t * ((2 * a - 5 * b + 4 * c - d) + t * (3 * (b - c) + d - a))) / 2
             for a, b, c, d in zip(k, k[1:], k[2:], k[3:])]
    return np.asarray(np.concatenate(spans + [k[-2:-1]]))


def lathe(outline: ArrayLike, sides: int = 12, crease: float = 50.0,
          lobes: tuple[int, float] = (0, 0.0)) -> Part:
    """Turns (radius, height) points, listed from the top down. `lobes`: how many, how deep."""
    radius, height = array(outline).T[..., None]
    angle = np.linspace(0, 2 * np.pi, sides + 1)
    radius = radius * (1 + lobes[1] * np.abs(np.sin(lobes[0] * angle / 2)))
    return sheet(np.stack([radius * np.sin(angle), height + 0 * angle, radius * np.cos(angle)],
                          axis=-1), crease)


def tube(keys: Iterable[Sequence[float]], sides: int = 8, steps: int = 1, side: ArrayLike = X,
         crease: float = 70.0) -> Part:
    """A closed loft through (x, y, z, radius) keys. With two radii, the first is along `side`."""
    rows = spline([(*key[:4], key[-1]) for key in keys], steps)
    angle = np.linspace(0, 2 * np.pi, sides + 1)[:, None]
    across, rings = array(side), []
    for row, ahead in zip(rows, unit(np.gradient(rows[:, :3], axis=0))):
        across = unit(across - ahead * (across @ ahead) + 1e-6 * Z)
        rings.append(row[:3] + across * np.sin(angle) * abs(row[3])
                     + np.cross(ahead, across) * np.cos(angle) * abs(row[-1]))
    ends = [np.tile(row[:3], (sides + 1, 1)) for row in (rows[0], rows[-1])]
    return sheet(np.stack([ends[0], *rings, ends[1]]), crease)


def rod(start: ArrayLike, end: ArrayLike, radius: float, sides: int = 6) -> Part:
    side = np.eye(3)[np.abs(array(end) - array(start)).argmin()]
    return tube([[*array(start), radius], [*array(end), radius]], sides, side=side)


def wire(path: ArrayLike, radius: float, steps: int = 3, sides: int = 5,
         side: ArrayLike = X) -> Part:
    return tube([[*point, radius] for point in array(path)], sides, steps, side, 80)


def ball(x: float, y: float = 0.0, z: float = 0.0, sides: int = 8) -> Part:
    """Given one radius or three."""
    angle = np.linspace(0, np.pi, sides // 2 + 2)
    outline = np.stack([np.sin(angle), np.cos(angle)], axis=-1)
    return lathe(outline, sides, 100).scaled(x, y or x, z or x)


def hoop(radius: float, thickness: float, sides: int = 16) -> Part:
    angle = np.linspace(0, 2 * np.pi, 6)
    return lathe(np.stack([radius + thickness * np.sin(angle), thickness * np.cos(angle)], -1),
                 sides, 80)


def slab(outline: ArrayLike, top: float, bottom: float, bevel: float = 0.0) -> Part:
    """A convex outline of (x, z), in order round it, made solid between two heights."""
    edge = array(outline)
    middle = edge.mean(axis=0)
    if np.linalg.det(edge[:2] - middle) > 0:
        edge = edge[::-1]
    edge = np.concatenate([edge, edge[:1]])
    inner = edge - unit(edge - middle) * bevel
    rings = [(0 * edge + middle, top), (inner, top), (edge, top - bevel), (edge, bottom)]
    if bevel == 0:  # Only a bevelled slab is sure to lie on the ground.
        rings.append((0 * edge + middle, bottom))
    return sheet(np.stack([np.insert(ring, 1, height, axis=1) for ring, height in rings]), 0)


def box(x: float, y: float, z: float) -> Part:
    corners = array([(1, 1, 1), (-1, 1, 1), (-1, -1, 1), (1, 1, 1), (-1, -1, 1), (1, -1, 1)])
    face = triangles(corners / 2)
    cube = join([face.ringed(4), face.turned(90, X), face.turned(-90, X)])
    return triangles(cube.scaled(x, y, z).points)


def rock(size: float, random: np.random.RandomState, sides: int = 8) -> Part:
    """A ball with flakes struck off it."""
    points = ball(1, sides=sides).points
    for normal in unit(random.normal(size=(14, 3))):
        points = points - np.maximum(points @ normal - random.uniform(0.55, 0.85), 0)[:, None] \
            * normal
    return triangles(points * size, 25)
