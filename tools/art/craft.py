"""Models the things that fly: a saucer with its pilot, as glTF, and a satellite, as FBX."""

import numpy as np

from model import BRASS, PAINT, Finish, Model
from shapes import X, Y, Z, ball, box, hoop, join, lathe, rod, slab, spline, tube, wire
from write_fbx import write_fbx
from write_gltf import write_glb

DECK = [(1.9, 1.0), (2.4, 0.72), (3.3, 0.46), (4.3, 0.26), (5.0, 0.16)]
BELLY = [(5.0, -0.16), (4.2, -0.42), (3.0, -0.66), (1.9, -0.78)]


def add_pilot(model: Model) -> None:
    head = tube([(0, 1.5, 0.22, 0.06), (0, 1.62, 0.17, 0.24), (0, 1.92, 0.1, 0.44),
                 (0, 2.16, 0.06, 0.34), (0, 2.27, 0.05, 0.08)], 12, 2)
    eye = ball(0.17, 0.095, 0.07).turned(28, Z).turned(26).at(0.19, 1.87, 0.465)
    feeler = join([wire([(0.15, 2.18, 0.06), (0.24, 2.38, 0.08), (0.38, 2.46, 0.14)], 0.018, 2, 4),
                   ball(0.055, sides=6).at(0.38, 2.46, 0.14)])
    arm = wire([(0.24, 1.38, 0.1), (0.44, 1.2, 0.35), (0.36, 1.36, 0.72)], 0.06, 2)
    suit = lathe([(0.1, 1.55), (0.28, 1.42), (0.34, 1.0)], 10).at(0, 0, 0.1)
    lever = join([rod((0.36, 1.0, 0.9), (0.36, 1.38, 0.74), 0.025), ball(0.08).at(0.36, 1.4, 0.73)])
    model.add(PAINT, join([head, feeler.paired()]).painted("78e060"),
              eye.painted("080810").paired(),
              join([suit, arm.paired()]).painted("8c58d8"), lever.painted("f04060").paired(),
              ball(0.5, 0.75, 0.14).at(0, 1.3, -0.42).painted("c03050"),
              lathe([(0, 1.02), (1.9, 1.02)], 20).painted("303850"))


def saucer() -> Model:
    """Its fins and headlamps show which way it faces."""
    model = Model("saucer")
    hull = Finish("hull", 0.35, 0.6, (0.7, 0.72, 0.8))
    lamps = Finish("lamps", colour=(0, 0, 0), emission=(1, 1, 1))
    model.add(hull, lathe(DECK + [(4.8, 0.12), (4.8, -0.12)] + BELLY + [(1.5, -1.1), (0, -1.0)], 48,
                          32))
    fin = slab([(0.5, -2.3), (0.15, -4.7), (1.75, -5.5), (1.8, -4.7)], 0.06, -0.06).turned(90, Z)
    pod = tube([(0, 1.8, -4.3, 0.02), (0, 1.8, -4.7, 0.17), (0, 1.8, -5.3, 0.19),
                (0, 1.8, -5.7, 0.12)], 8, 2)
    model.add(hull, join([fin, pod]).turned(-12, Z).at(1.25, 0.1, 0.15).paired())
    model.add(lamps, ball(0.13).at(0, 1.8, -5.72).turned(-12, Z).at(1.25, 0.1, 0.15).paired())

    rib = wire([(0, y, r) for r, y in DECK + [(5.12, 0)] + BELLY], 0.06, 1, 4)
    rivets = join(ball(0.05, sides=4).at(0, y, r).ringed(36, 5)
                  for r, y in [(4.5, 0.24), (2.6, 0.67)])
    cowl = tube([(0, 0.52, 2.9, 0.05), (0, 0.58, 3.6, 0.26), (0, 0.58, 4.2, 0.3)], 10, 2)
    model.add(BRASS, rib.ringed(12, 15), rivets, cowl.at(0.9, 0, 0).paired(),
              hoop(1.82, 0.13, 28).at(0, 1.04, 0), hoop(1.52, 0.08, 24).at(0, -1.08, 0),
              hoop(0.25, 0.05, 8).at(0, -0.6, 3.3).ringed(12))
    model.add(lamps, join([box(1.3, 0.13, 0.16).at(0, 0, 4.8), ball(0.2).at(0, -0.57, 3.3)])
              .ringed(12),
              hoop(1.2, 0.12, 24).at(0, -1.1, 0), ball(0.25, 0.25, 0.1).at(0.9, 0.58, 4.2).paired())
    add_pilot(model)
    arc = np.linspace(0, np.pi / 2, 8)
    model.add(Finish("dome", 0.1),
              lathe(np.stack([1.75 * np.sin(arc), 1.05 + 1.7 * np.cos(arc)], axis=-1), 24))
    return model


def satellite() -> Model:
    """Its dish looks along +Z, and its wings span 13 units."""
    model = Model("satellite")
    foil, cells = Finish("foil", colour=(0.9, 0.55, 0.14)), Finish("cells",
                                                                   colour=(0.04, 0.12, 0.55))
    white, steel = Finish("white", colour=(0.85, 0.85, 0.85)), Finish("steel",
                                                                      colour=(0.4, 0.42, 0.48))
    random = np.random.RandomState(1)
    bus = lathe([(0.78 + random.uniform(-0.02, 0.02), y) for y in np.linspace(1, -1, 7)], 8, 0)
    model.add(foil, join([bus, lathe([(0, 1), (0.78, 1)], 8),
                          lathe([(0.78, -1), (0.45, -1.3), (0, -1.3)], 8, 0)])
              .turned(22.5).turned(90, X))
    model.add(steel, *(hoop(0.8, 0.04, 8).turned(22.5).turned(90, X).at(0, 0, z)
                       for z in (-1, 0.1, 1)))

    wing_frame = [rod((0.7, 0, 0), (6.4, 0, 0), 0.04),
                  *(rod((1.1, 0, 0), (1.75, 0, z), 0.025) for z in (-0.8, 0.8))]
    wing_cells = []
    for x in (2.5, 4.1, 5.7):
        wing_frame.append(box(1.52, 0.03, 1.9).at(x, 0, 0))
        wing_cells += [box(0.33, 0.05, 0.34).at(x + 0.365 * (i - 1.5), 0, 0.372 * (k - 2))
                       for i in range(4) for k in range(5)]
    model.add(white, join(wing_frame).turned(-50, X).paired())
    model.add(cells, join(wing_cells).turned(-50, X).paired())

    radii = np.linspace(0, 1.25, 6)
    dish = lathe(np.stack([radii, 1.15 + 0.3 * radii**2], axis=-1), 20).two_sided()
    feed = join([rod((0, 1.6, 1.2), (0, 2.35, 0), 0.018, 4).ringed(3),
                 hoop(1.25, 0.025, 20).at(0, 1.62, 0),
                 lathe([(0, 2.5), (0.09, 2.45), (0.14, 2.25), (0, 2.25)], 8),
                 lathe(spline([(0.14, -1.3), (0.3, -1.55), (0.4, -1.95)], 2), 10).two_sided()])
    model.add(white, dish.turned(90, X), box(0.5, 0.25, 0.7).at(0, 0.82, -0.4),
              ball(0.3, sides=10).at(0.3, -0.8, -0.4).paired())
    model.add(steel, feed.turned(90, X),
              rod((0.15, 0.9, -0.5), (0.7, 2.6, -0.9), 0.015, 4).paired(),
              rod(-0.7 * Y, -2.4 * Y, 0.025, 4))
    model.add(Finish("beacon", colour=(0, 0, 0), emission=(1, 0.1, 0.1)),
              ball(0.07).at(0.7, 2.6, -0.9).paired(), ball(0.09).at(0, -2.4, 0))
    return model


if __name__ == "__main__":
    write_glb(saucer())
    write_fbx(satellite())
