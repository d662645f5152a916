"""Models the night race's anti-gravity ship, a passing freighter and the alien pickup."""

import numpy as np

from lofts import Keys, barrel, disc, fin, hull, plate, wing
from model import VEHICLES, Finish, Model
from shapes import Part, X, Z, box, join, rod, spline, wire
from stencil import PLAN, Skin, sunk
from write_gltf import write_glb

PAINT = Finish("paint", 0.3, colour=(0.8, 0.82, 0.86))
TRIM = Finish("trim", 0.5)
CANOPY = Finish("canopy", 0.08, colour=(0.01, 0.015, 0.03))
NEON = Finish("neon", colour=(0.05, 0.05, 0.05), emission=(0.1, 0.9, 1))
EXHAUST = Finish("exhaust", colour=(0.05, 0.05, 0.05), emission=(1, 0.45, 0.15))
DARK, GREY, STRIPE = "1c1e24", "585e6a", "484c5c"

ALIEN = ["...#...#...",
         "....###....",
         "..#######..",
         "#.#..#..#.#",
         "#.##.#.##.#",
         "###########",
         "..###.###..",
         "..#.###.#..",
         ".##.....##."]


def strip(path: Keys, radius: float = 0.016) -> Part:
    points = list(path)
    return join(rod(a, b, radius, 3) for a, b in zip(points, points[1:]))


def add_prong(half: Model) -> None:
    """It grows out of an engine's cowling."""
    keys = [(2.55, 0.36, -0.14, 0.03, 0.015, 0.015), (1.8, 0.5, -0.1, 0.2, 0.1, 0.08),
            (0.7, 0.66, -0.05, 0.28, 0.17, 0.15), (-0.4, 0.72, 0, 0.33, 0.26, 0.24),
            (-1.3, 0.71, 0.04, 0.38, 0.35, 0.33), (-1.95, 0.7, 0.05, 0.35, 0.33, 0.31)]
    prong = Skin(hull(keys, 12, 2, 1.6, 38))
    prong.paint(PLAN, [(0, 1.85), (1, 1.3), (1, 0.9), (0, 1.45)], STRIPE)
    for z in (-0.55, -0.85, -1.15):
        gill = prong.take(PLAN, [(0.55, z), (0.88, z - 0.1), (0.88, z - 0.26), (0.55, z - 0.16)],
                          (0.1, 1))
        half.add(TRIM, sunk(gill, (0, -0.04, 0)).painted(DARK))
    half.add(PAINT, prong.part)
    z, x, y, width, above, _ = spline(keys, 2).T
    half.add(NEON, wire(np.stack([x + width, y, z], axis=-1)[:7], 0.018, 1, 3),
             wire(np.stack([x, y + above, z], axis=-1)[:7], 0.014, 1, 3))
    nozzle = barrel([(0.27, -1.9), (0.3, -2.08), (0.255, -2.3), (0.225, -2.3), (0.2, -2.24)], 16)
    petal = box(0.05, 0.03, 0.3).turned(-9, X).at(0, 0.29, -2.15)
    half.add(TRIM, join([nozzle.painted(DARK), barrel([(0.07, -2.24), (0, -2.32)], 8).painted(DARK),
                         *(petal.turned(a, Z).painted(GREY) for a in range(0, 360, 60))])
             .at(0.7, 0.05, 0))
    half.add(EXHAUST, disc(0.21, 16).at(0.7, 0.05, -2.25))


def ship() -> Model:
    half = Model("half")
    add_prong(half)
    span = [(0.9, 0.02, 0.2, 2, 0.16), (1.2, 0, -0.75, 1.2, 0.1), (1.48, -0.06, -1.25, 0.9, 0.07)]
    main = Skin(wing(span, 1, 4))
    main.paint(PLAN, [(1.22, 1), (1.38, 1), (1.38, -3), (1.22, -3)], STRIPE)
    tip = plate([(-0.8, -0.02), (-1.9, 0.2), (-2.45, 0.22), (-2.1, -0.26), (-1.6, -0.22)], 0, 0.045)
    tail = fin([(0, -1.05, 0.85, 0.07), (0.46, -1.95, 0.45, 0.035)])
    half.add(PAINT, main.part, tip.turned(-16, Z).at(1.51, -0.06, 0),
             tail.turned(-24, Z).at(0.84, 0.26, 0))
    half.add(NEON, strip([key[:3] for key in span]),
             strip([(0, -0.02, -0.8), (0, 0.2, -1.9), (0, 0.22, -2.45), (0, -0.26, -2.1)], 0.027)
             .turned(-16, Z).at(1.51, -0.06, 0),
             strip([(0, 0.46, -1.95), (0, 0.46, -2.4), (0, 0.05, -1.95)], 0.02).turned(-24, Z)
             .at(0.84, 0.26, 0),
             strip([(1.06, 0.01, -1.88), (1.2, 0, -1.95), (1.48, -0.06, -2.15)]),
             strip([(0.02, 0.2, -2.01), (0.17, 0.07, -2.01), (0.02, -0.06, -2.01)]))
    half.add(TRIM, wing([(0, -0.06, 0.75, 2.5, 0.2), (0.6, -0.04, 0.4, 2.2, 0.2)], 1, 3)
             .painted(DARK),
             wing([(0, -0.1, 1.85, 0.3, 0.04), (0.45, -0.1, 1.7, 0.3, 0.04)], 1, 3).painted(GREY),
             rod((0.36, 0.13, -0.3), (0.33, 0.17, -1.8), 0.035, 5).painted(GREY))

    model = Model("ship")
    for finish, parts in half.parts.items():
        model.add(finish, join(parts).paired())
    body = Skin(hull([(1.45, 0, -0.04, 0.02, 0.01, 0.01), (0.8, 0, 0, 0.24, 0.15, 0.14),
                      (-0.1, 0, 0.03, 0.37, 0.27, 0.28), (-0.8, 0, 0.05, 0.35, 0.42, 0.3),
                      (-1.5, 0, 0.07, 0.28, 0.3, 0.25), (-2.0, 0, 0.07, 0.2, 0.16, 0.16)],
                     12, 2, 1.7))
    body.paint(PLAN, [(-0.1, 0), (0.1, 0), (0.1, -3), (-0.1, -3)], STRIPE)
    model.add(PAINT, body.part)
    model.add(CANOPY, hull([(0.85, 0, 0.1, 0.03, 0.03, 0.02), (0.4, 0, 0.15, 0.19, 0.22, 0.1),
                            (-0.2, 0, 0.2, 0.25, 0.3, 0.1), (-0.95, 0, 0.25, 0.14, 0.2, 0.1)],
                           12, 3, 2, 60))
    model.add(NEON, strip([(0, 0.475, -0.85), (0, 0.445, -1.17), (0, 0.375, -1.5), (0, 0.24, -2)]))
    return model


def freighter() -> Model:
    random = np.random.RandomState(3)
    bow = hull([(30, 0, -0.8, 1.6, 0.5, 0.7), (25, 0, 0, 4.2, 2, 2.4), (18, 0, 0, 5, 3, 3.2),
                (15, 0, 0, 3.4, 2.2, 2.2)], 8, 1, 3, 0)
    stern = hull([(-13, 0, 0, 3, 2.4, 2.4), (-17, 0, 0, 6, 4, 3.6), (-26, 0, 0, 5.2, 3.4, 3)],
                 8, 1, 3, 0)
    bridge = hull([(-16, 0, 7.2, 2.4, 0.4, 0.4), (-17.5, 0, 7.2, 3.8, 0.9, 0.9),
                   (-22, 0, 7.2, 3, 0.8, 0.8)], 8, 1, 4, 0)
    tower = plate([(-17, 3), (-18.5, 7), (-21.5, 7), (-24.5, 3)], 0, 2.4)
    pod = hull([(-12, 9, -1, 1, 1, 1), (-15, 9, -1, 2.2, 2.2, 2.2), (-26, 9, -1, 2.3, 2.3, 2.3)],
               8, 1, 2, 0)
    pylon = wing([(4, 0, -16, 9, 1.4), (9, -1, -18, 7, 1), (14.5, -2.5, -24, 4, 0.3)], 1, 2)
    model = Model("freighter")
    model.add(TRIM, join([bow, stern, bridge, pod.paired()]).painted("707888"),
              join([box(2.4, 3, 32), tower, pylon.paired(),
                    rod((1, 8, -20), (1, 13, -21), 0.1, 3),
                    rod((2.5, -1, 26), (2.5, -1, 32), 0.14, 3).paired(),
                    plate([(24, 2), (20, 4.2), (17, 4.2), (16, 2)], 0, 3)]).painted(GREY))
    for x, y, z, width, length in [(0.0, 3.5, -21, 3.4, 3), (0.0, 2.6, 19.5, 2.6, 1.5),
                                   (9.0, 1.1, -21, 0.5, 4)]:
        for _ in range(8):
            housing = box(*random.uniform((0.4, 0.5, 1), (1.2, 1.4, 3.5)))
            u, v = random.uniform(-1, 1, 2)
            model.add(TRIM, housing.at(x + u * width, y, z + v * length)
                      .painted(GREY, random.uniform(0.3, 1.8)).paired())
    for z in np.linspace(-10.4, 12, 5):
        model.add(TRIM, box(9.6, 0.5, 0.4).at(0, 0, z + 2.8).painted(DARK),
                  box(0.8, 6.4, 0.4).at(0, 0, z + 2.8).painted(DARK))
        model.add(NEON, box(0.3, 0.5, 0.5).at(4.9, 0, z + 2.8).paired())
        for x, y in [(-2.7, -1.5), (2.7, -1.5), (-2.7, 1.5), (2.7, 1.5)]:
            crate = hull([(z + 2.4, x, y, 1.9, 1.35, 1.35), (z - 2.4, x, y, 1.9, 1.35, 1.35)],
                         8, 1, 7, 0)
            model.add(TRIM, crate.painted(random.choice(["7c4430", "305468", "88743c", "606874"])))
    for x, y, radius in [(9, -1, 2), (-9, -1, 2), (2.3, 0, 2.1), (-2.3, 0, 2.1)]:
        model.add(TRIM, barrel([(radius * 0.7, -26), (radius, -29), (radius * 0.8, -28.6)], 10)
                  .at(x, y, 0).painted(DARK))
        model.add(EXHAUST, disc(radius * 0.82, 10).at(x, y, -28.65))
    model.add(NEON, join([strip([(0, -0.8, 30), (1.6, -0.8, 30), (4.2, 0, 25), (5, 0, 18)], 0.16),
                          strip([(0, 7.2, -16), (2.4, 7.2, -16), (3.8, 7.2, -17.5)], 0.2),
                          strip([(11.2, -1, -15), (11.3, -1, -19.5), (14.5, -2.5, -24)], 0.16),
                          strip([(0, -3.2, 18), (0, -1.7, 14), (0, -1.7, -13)], 0.18),
                          *(box(0.3, 0.35, 0.7).at(5.55 - 0.1 * i, 1.5, -18 - 1.2 * i)
                            for i in range(6))]).paired())
    return model


def invader() -> Model:
    model = Model("invader")
    model.add(NEON, *(box(0.148, 0.148, 0.2).at(0.18 * (column - 5), 0.18 * (4 - row), 0)
                      for row, line in enumerate(ALIEN)
                      for column, mark in enumerate(line) if mark == "#"))
    return model


if __name__ == "__main__":
    for each in (ship(), freighter(), invader()):
        write_glb(each, VEHICLES)
