"""Models a hen house in a picket fence, with a lamp post, and the lantern, as OBJ."""

import numpy as np

from model import BRASS, PAINT, Finish, Model
from shapes import (X, Y, Z, Part, ball, box, hoop, join, lathe, rod, slab, spline, triangles,
                    wire)
from write_text import write_obj

HOOK_X, HOOK_Z = 0.3, 1.3  # As in scenes/universe/Yard.cpp.
OAK, RED, CREAM, IRON, STRAW = "84603f", "a83c34", "e8dcc8", "34303c", "d4ac58"
random = np.random.RandomState(3)


def worn(part: Part, code: str) -> Part:
    """No two boards are quite the same colour."""
    return part.painted(code, random.uniform(0.68, 1.0))


def hen_house() -> Part:
    """Its door faces +Z."""
    parts = [box(1.36, 0.9, 1.26).at(0, 1.05, 0).painted("201418")]
    for i in range(9):
        y, width = 0.66 + 0.16 * i, min(1.44, 1.44 - 0.4 * (i - 5))
        parts += [worn(box(width, 0.17, 0.03).turned(-9, X).at(0, y, 0.66).turned(side), RED)
                  for side in (0, 180)]
        if i < 6:
            parts += [worn(box(1.34, 0.17, 0.03).turned(-9, X).at(0, y, 0.71).turned(side), RED)
                      for side in (90, 270)]
    parts += [box(0.1, 1.65, 0.1).at(0.71, 0.72, z).painted(CREAM).paired() for z in (-0.66, 0.66)]
    for row in range(5):
        for i in range(7):
            shingle = box(0.3, 0.025, 0.235).turned(6, Z).at(0.14 + 0.25 * row, 0, 0.25 * (i - 3))
            slope = shingle.at(0, random.uniform(0, 0.012), 0.05 * (row % 2 - 0.5)).turned(-39, Z)
            parts += [worn(slope.at(0, 2.17, 0).turned(side), "587088") for side in (0, 180)]
    barge = box(1.3, 0.1, 0.04).at(0.63, -0.07, 0.86).turned(-39, Z).at(0, 2.17, 0).paired()
    door = ball(0.2, 0.36, 0.03, 12).at(0, 0.86, 0.685)
    frame = wire([(-0.22, 0.6, 0.71), (-0.21, 1.0, 0.71), (0, 1.23, 0.71), (0.21, 1.0, 0.71),
                  (0.22, 0.6, 0.71)], 0.03, 2, 4, Z)
    window = hoop(0.13, 0.028, 10).turned(90, X).at(0, 1.62, 0.7)
    ramp = join([box(0.4, 0.03, 1.2), *(box(0.4, 0.03, 0.04).at(0, 0.03, 0.2 * i - 0.4)
                                        for i in range(5))]).turned(30, X).at(0, 0.3, 1.2)
    return join([*parts, join([barge.ringed(2), frame, window]).painted(CREAM),
                 join([door, ball(0.13, 0.13, 0.03).at(0, 1.62, 0.68)]).painted("140c10"),
                 ramp.painted(OAK), rod((0, 2.19, -0.9), (0, 2.19, 0.9), 0.045).painted(IRON)])


def fence(radius: float, start: float, end: float) -> Part:
    picket = slab([(-0.045, 0), (0.045, 0), (0.045, -0.95), (0, -1.04), (-0.045, -0.95)], 0.012,
                  -0.012)
    angles = np.arange(start, end, np.degrees(0.25 / radius))
    parts = [worn(picket.turned(90, X).turned(random.normal(0, 2), Z)
                  .at(0, random.uniform(-0.27, -0.2), radius).turned(angle), CREAM)
             for angle in angles]
    posts = [(radius - 0.06) * np.array([np.sin(a), 0, np.cos(a)])
             for a in np.radians(np.linspace(start - 2, angles[-1] + 2, 15))]
    parts += [rod(a + y * Y, b + y * Y, 0.03, 4).painted(OAK)
              for a, b in zip(posts, posts[1:]) for y in (0.22, 0.55)]
    parts += [lathe([(0, 1.0), (0.07, 0.93), (0.07, -0.3)], 4, 0).at(*post).painted(OAK)
              for post in posts[::2]]
    return join(parts)


def lamp_post() -> Part:
    """It stands to one side, so that the lantern hangs over the middle of the yard."""
    post = lathe([(0, 3.3), (0.06, 3.22), (0.03, 3.12), (0.07, 3.06), (0.045, 3.0), (0.055, 1.1),
                  (0.1, 1.0), (0.08, 0.92), (0.1, 0.3), (0.17, 0.2), (0.19, -0.2)], 8).at(1.3, 0, 0)
    arm = wire([(1.3, 2.6, 0), (1.0, 3.02, 0), (0.45, 3.14, 0), (0.02, 2.98, 0), (-0.04, 2.78, 0),
                (0.06, 2.75, 0)], 0.024, 4, 5, Z)
    turns = np.arange(20)
    coil = 0.3 * np.exp(-0.1 * turns) * np.exp(1j * (0.62 * turns - 0.6))
    scroll = wire([(1.02 + z.real, 2.56 + z.imag, 0) for z in coil], 0.014, 1, 4, Z)
    return join([post, arm, scroll]).painted(IRON)


def barrel() -> Part:
    side = spline([(0.27, 0.8), (0.34, 0.4), (0.27, 0)], 3)
    bands = join(hoop(radius, 0.018, 12).at(0, y, 0) for radius, y in [(0.3, 0.68), (0.3, 0.12)])
    return join([lathe([(0, 0.75), (0.25, 0.75), *side], 12, 25).painted(OAK), bands.painted(IRON)])


def straw(count: int, radius: float) -> Part:
    """Loose stalks, and a stack of them."""
    stalk = triangles([(-0.008, 0, -0.14), (-0.008, 0.02, 0.14), (0.012, 0, 0)])
    loose = [worn(stalk.turned(random.uniform(0, 360)), STRAW)
             .at(0, 0.02, radius * random.uniform() ** 0.6).turned(random.uniform(0, 360))
             for _ in range(count)]
    outline = spline([(0.02, 0.95), (0.3, 0.78), (0.52, 0.42), (0.62, -0.05)], 60)
    thatch = [worn(stalk.scaled(1.8, 1, 1.3).turned(random.normal(0, 16))
                   .turned(55 - 45 * height + random.uniform(0, 25), X), STRAW)
              .at(0, height, reach + 0.03).turned(137.5 * i)
              for i, (reach, height) in enumerate(np.repeat(outline, 2, axis=0))]
    stack = join([lathe(outline[::30], 10).painted(STRAW, 0.5), *thatch])
    return join([*loose, stack.at(1.7, 0, -2.2)])


def lantern() -> Model:
    """It hangs from its origin, and its flame is 0.47 below that."""
    model = Model("lantern")
    roof = lathe([(0, -0.08), (0.04, -0.1), (0.03, -0.14), (0.08, -0.19), (0.2, -0.27),
                  (0.21, -0.3),
                  (0, -0.28)], 6, 30)
    bar = wire([(0, -0.29, 0.18), (0, -0.62, 0.125), (0, -0.7, 0.05), (0, -0.72, 0)], 0.008, 2, 4)
    drop = lathe([(0, -0.69), (0.022, -0.72), (0, -0.8)], 6)
    model.add(BRASS, roof, bar.ringed(6), drop, hoop(0.125, 0.007, 6).at(0, -0.62, 0),
              hoop(0.045, 0.009, 8).turned(90, X).at(0, -0.04, 0))
    model.add(Finish("panes", 0.2, colour=(0.12, 0.1, 0.09), emission=(1, 0.5, 0.14)),
              lathe([(0.172, -0.29), (0.119, -0.62), (0, -0.63)], 6, 0))
    return model


if __name__ == "__main__":
    yard = Model("yard")
    yard.add(PAINT, hen_house().turned(28).at(-1.7, 0, -2.0), fence(3.7, 48, 312),
             lamp_post().scaled(1.35, 1, 1.35).turned(8).at(HOOK_X, 0, HOOK_Z),
             barrel().at(2.75, 0, -0.2), straw(260, 3.2))
    write_obj(yard)
    write_obj(lantern())
