"""Models a tiered fountain with brass fish, its falling water and its paving, as OBJ."""

from dataclasses import replace

import numpy as np

from fields import Field, ramp
from model import BRASS, Finish, Model
from paving import add_paving
from shapes import X, Y, Z, Part, array, ball, hoop, join, lathe, sheet, spline, tube
from write_text import write_obj

POOL_LEVEL = 0.42  # As in scenes/universe/Fountain.cpp.
MARBLE = Finish("marble", 0.45)
STREAM = Finish("stream", 0.1, colour=(0.5, 0.7, 0.8))
STILL = Finish("still", 0.08, colour=(0.01, 0.08, 0.1))
# Each bowl's radius, the height of its lip and how many scallops it has.
BOWLS = [(1.55, 2.35, 12), (0.8, 3.6, 8)]


def weathered(part: Part) -> Part:
    """Pale where rain washes it, and green beneath."""
    return replace(part, colours=ramp(part.normals[:, 1] + 0.25 * np.sin(part.points[:, 1] * 5),
                                      [(-1.1, "9cb0b0"), (-0.2, "dcd8d4"), (0.6, "f8f0e8")]))


def basin() -> Part:
    wall = lathe([(3.55, 0.0), (3.55, 0.5), (3.5, 0.52), (3.5, 0.58), (3.56, 0.62), (3.9, 0.62),
                  (3.98, 0.57), (3.98, 0.5), (3.86, 0.45), (3.82, 0.3), (3.88, 0.17), (4.0, 0.12),
                  (4.0, -0.05)], 48, 42)
    pier = lathe([(0, 0.76), (0.36, 0.72), (0.42, 0.66), (0.42, 0.6), (0.35, 0.55), (0.35, 0.16),
                  (0.43, 0.12), (0.43, -0.05)], 4, 0).turned(45)
    bed = lathe([(0, 0.02), (3.6, 0.02)], 24).painted("184858")
    return join([weathered(join([wall, pier.at(0, 0, 3.78).ringed(8, 22.5)])), bed])


def bowl(radius: float, lip: float, scallops: int) -> Part:
    outline = array([(0.84, -0.06), (0.92, 0), (0.98, -0.01), (0.97, -0.06), (0.86, -0.12),
                     (0.7, -0.24), (0.42, -0.33), (0.18, -0.37)]) * radius + (0, lip)
    return lathe(outline, 4 * scallops, 55, (scallops, 0.1))


def column() -> Part:
    foot = lathe([(0.4, 0.86), (0.8, 0.8), (0.86, 0.72), (0.8, 0.62), (1.02, 0.56), (1.05, 0)], 8,
                 20)
    stem = spline([(0.34, 1.84), (0.25, 1.68), (0.33, 1.58), (0.24, 1.46), (0.4, 1.1),
                   (0.36, 0.84)], 2)
    upper = spline([(0.17, 3.34), (0.11, 3.2), (0.17, 3.1), (0.12, 3.0), (0.26, 2.62), (0.15, 2.4),
                    (0.36, 2.24)], 2)
    return weathered(join([foot.turned(22.5), lathe(stem, 16, 60, (8, 0.1)), lathe(upper, 12),
                           *(bowl(*each) for each in BOWLS)]))


def fish() -> Part:
    """It rests on its chin with its tail up the column, and spouts towards +Z."""
    trunk = tube([(0, 1.08, 1.12, 0.07, 0.05), (0, 1.0, 0.98, 0.14, 0.15),
                  (0, 0.97, 0.76, 0.15, 0.17),
                  (0, 1.12, 0.56, 0.12, 0.13), (0, 1.36, 0.55, 0.075, 0.085),
                  (0, 1.55, 0.68, 0.035, 0.04)], 8, 2)
    fluke = tube([(0, 1.52, 0.66, 0.03, 0.02), (0.11, 1.67, 0.76, 0.08, 0.015),
                  (0.24, 1.74, 0.9, 0.005, 0.005)], 4, 2)
    fin = tube([(0.12, 0.95, 0.88, 0.012, 0.04), (0.26, 0.98, 0.8, 0.01, 0.08),
                (0.38, 1.08, 0.68, 0.003, 0.005)], 4, 2, Y)
    lips = hoop(0.06, 0.025, 8).turned(55, X).at(0, 1.09, 1.13)
    return join([trunk, lips,
                 join([fluke, fin, ball(0.035, sides=6).at(0.11, 1.08, 0.98)]).paired()])


def finial() -> Part:
    """A sun in splendour."""
    rays = [tube([(0, 0.14, 0, 0.06, 0.03), (0, 0.44 - 0.12 * (i % 2), 0, 0.001)], 4, crease=0)
            .turned(22.5 * i, Z) for i in range(16)]
    sun = join([ball(0.17, 0.17, 0.09, 12), *rays]).at(0, 4.45, 0)
    stem = spline([(0.03, 4.1), (0.05, 3.95), (0.13, 3.84), (0.06, 3.7), (0.18, 3.52)], 2)
    return join([sun, lathe(stem, 10)])


def stream(start: Field, velocity: Field, floor: float, width: float, strand: int) -> Part:
    """Falls as a stone would. u runs round it, and v is the time since it left, in seconds."""
    seconds = (velocity[1] + np.sqrt(velocity[1] ** 2 + 19.62 * (start[1] - floor))) / 9.81
    t = np.linspace(0, seconds, 10)[:, None, None]
    angle = np.linspace(0, 2 * np.pi, 5)[None, :, None]
    ahead = velocity - 9.81 * t * Y
    second = np.cross(ahead / np.linalg.norm(ahead, axis=-1, keepdims=True), X)
    grid = start + velocity * t - 4.905 * t * t * Y \
        + (X * np.sin(angle) + 0.5 * second * np.cos(angle)) * width * (1 + 0.6 * t)
    part = sheet(grid, 120)
    since = (part.points[:, 2] - start[2]) / velocity[2]
    return replace(part, uvs=np.stack([part.points[:, 0] + strand, since], axis=-1))


def streams() -> Part:
    jets = [stream(array((0, 1.09, 1.13)), array((0, 2.6, 2.0)), POOL_LEVEL, 0.028, i)
            .turned(45 + 90 * i) for i in range(4)]
    for (radius, lip, scallops), floor in zip(BOWLS, [POOL_LEVEL, BOWLS[0][1] - 0.08]):
        jets += [stream(array((0, lip + 0.01, 1.05 * radius)), array((0, 0, 0.6)), floor, 0.03,
                        i + 9)
                 .turned(360 * (i + 0.5) / scallops) for i in range(scallops)]
    return join(jets)


if __name__ == "__main__":
    fountain = Model("fountain")
    add_paving(fountain, 3.9, 6.0, 2, 1.0)
    fountain.add(MARBLE, basin(), column())
    knob = lathe([(0, 1.0), (0.07, 0.96), (0.1, 0.89), (0.04, 0.8), (0.12, 0.74)], 8, 70)
    fountain.add(BRASS, fish().ringed(4, 45), finial(), knob.at(0, 0, 3.78).ringed(8, 22.5))
    fountain.add(STILL, *(lathe([(0, lip - 0.04 * radius), (0.97 * radius, lip - 0.04 * radius)],
                                24)
                          for radius, lip, _ in BOWLS))
    fountain.add(STREAM, streams())
    write_obj(fountain)
