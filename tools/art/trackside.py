"""Models what stands beside the circuit: the start gantry, a grandstand and a boulder."""

from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from fields import swirl
from lofts import disc, solid
from model import CIRCUIT, Finish, Model
from shapes import Part, array, box, join, lathe, rock, rod, sheet, triangles
from signs import start_board
from write_gltf import write_glb

STRUCTURE = Finish("structure", 0.6)
STEEL, CONCRETE, NAVY, RED, WHITE = "c4c8d0", "b0aca4", "182858", "d02020", "f0f0ec"
SHIRTS = [RED, RED, WHITE, WHITE, NAVY, "f8c818", "f87818", "2878e0", "28a060", "e868a0", "202024"]
FACES = ["e8b898", "d8a078", "a06844", "684028"]
ROWS, TREAD, RISE = 10, 0.95, 0.52


def bar(start: ArrayLike, end: ArrayLike, radius: float) -> Part:
    return rod(start, end, radius, 4)


def truss(start: ArrayLike, end: ArrayLike, across: ArrayLike, bays: int) -> Part:
    """Four chords, 1 m apart in Z and twice `across` apart the other way, laced in zigzags."""
    line = np.linspace(array(start), array(end), bays + 1)
    chords = [line + array(across) * u + (0, 0, z) for u, z in
              [(1, 0.5), (1, -0.5), (-1, -0.5), (-1, 0.5)]]
    return join([*(rod(chord[0], chord[-1], 0.08) for chord in chords),
                 *(rod(chords[k - i % 2][i], chords[k - 1 + i % 2][i + 1], 0.045, 3)
                   for k in range(4) for i in range(bays))])


def gantry() -> Model:
    model = Model("gantry")
    lamp = join([box(0.5, 0.56, 0.2).painted("141418"),
                 disc(0.17, 10).at(0, 0, -0.105).painted("a01010")])
    sides = join([lamp.at(0.62 * i, 6.78, -0.62) for i in range(-2, 3)])
    model.add(STRUCTURE, truss((-10, 7.9, 0), (10, 7.9, 0), (0, 0.8, 0), 16).painted(STEEL),
              join([truss((9.5, 1, 0), (9.5, 8.7, 0), (0.5, 0, 0), 8).painted(STEEL),
                    box(1.3, 3.1, 1.5).at(9.5, -0.45, 0).painted(CONCRETE),
                    box(0.9, 2.6, 1.24).at(9.5, 4.6, 0).painted(RED),
                    box(0.92, 0.25, 1.26).at(9.5, 3.8, 0).painted(WHITE),
                    bar((9.5, 8.7, 0), (9.5, 11, 0), 0.04).painted(STEEL),
                    flag(RED).turned(90).at(9.5, 11, 0)]).paired(),
              box(15.4, 2.1, 1.24).at(0, 8.05, 0).painted(WHITE), sides.ringed(2))
    face = sheet(array([[(x, y, 0.64) for x in (-7.6, 7.6)] for y in (9, 7.1)]))
    face = replace(face, uvs=(face.points[:, :2] - (-7.6, 9)) / (15.2, -1.9))
    model.add(Finish("board", 0.6, picture=start_board()), face.ringed(2))
    return model


def flag(code: str) -> Part:
    """It hangs from the origin and flies along +Z."""
    return sheet(array([[(0.12 * np.sin(z * 5), y - 0.1 * z, z) for z in (0, 0.35, 0.9, 1.4)]
                        for y in (0, -0.85)])).two_sided().painted(code)


def spectator(random: np.random.RandomState) -> Part:
    """A dozen triangles, facing -X."""
    height = random.uniform(0.6, 0.75) + 0.35 * (random.rand() < 0.2)
    body = lathe([(0.29, height), (0.23, 0)], 3, 130)
    shoulders = triangles([(0.29 * np.sin(a), height, 0.29 * np.cos(a))
                           for a in np.radians([0, 120, 240])])
    head = lathe([(0, 0.3), (0.16, 0.17), (0, -0.08)], 3, 130).at(0, height, 0)
    return join([join([body, shoulders]).scaled(1, 1, 0.65).painted(random.choice(SHIRTS)),
                 head.painted(random.choice(FACES))]).turned(90 + random.uniform(-25, 25))


def prism(outline: ArrayLike, near: float, far: float) -> Part:
    """A convex outline of (x, y), drawn out along Z."""
    return solid([np.insert(array(outline), 2, z, axis=1) for z in (near, far)], 0)


def grandstand() -> Model:
    model, random = Model("grandstand"), np.random.RandomState(4)
    for row in range(ROWS):
        x, y = 1 + TREAD * row, 1.4 + RISE * row
        model.add(STRUCTURE, box(TREAD, y + 3, 39.6).at(x + TREAD / 2, (y - 3) / 2, 0)
                  .painted(CONCRETE))
        for block, z in enumerate((-13.3, 0, 13.3)):
            model.add(STRUCTURE, box(0.3, 0.4, 12).at(x + 0.75, y + 0.2, z)
                      .painted(RED if block == 1 else "2050b0"))
            model.add(STRUCTURE, *(spectator(random).at(x + 0.42, y, z + seat)
                                   for seat in np.linspace(-5.6, 5.6, 17)
                                   + random.uniform(-0.12, 0.12, 17) if random.rand() < 0.8))
    model.add(STRUCTURE, box(1, 4.4, 39.6).at(0.52, -0.8, 0).painted(CONCRETE),
              box(0.5, 10.6, 39.6).at(10.75, 2.3, 0).painted(CONCRETE),
              bar((0.08, 2.2, -20), (0.08, 2.2, 20), 0.04).painted(STEEL),
              *(box(0.1, 1.1, 4.95).at(0.05, 1.2, z).painted(WHITE if i % 2 else RED)
                for i, z in enumerate(np.linspace(-17.4, 17.4, 8))),
              *(prism([(0, -3), (0, 2.2), (11, 7.8), (11, -3)], z, z + 0.2).painted(WHITE)
                for z in (-20, 19.8)))

    ribs = np.linspace(-19.8, 19.8, 7)
    for index, z in enumerate(ribs):
        model.add(STRUCTURE, join([
            prism([(0.2, 11.2), (0.2, 11.35), (11.4, 10.3), (11.4, 9.4)], z - 0.12, z + 0.12),
            box(0.45, 16.4, 0.3).at(11.3, 5.2, z), rod((11.3, 13.2, z), (3, 11.1, z), 0.05, 3)
        ]).painted(STEEL), flag([RED, "f8c818", "2878e0"][index % 3]).at(11.3, 14.3, z),
            rod((11.3, 13.4, z), (11.3, 14.3, z), 0.04, 3).painted(STEEL))
    for near, far in zip(ribs, ribs[1:]):
        vault = [[(x, y + 0.85 * np.sin(np.pi * t), near + (far - near) * t)
                  for t in np.linspace(0, 1, 7)] for x, y in [(12, 10.25), (0, 11.37)]]
        model.add(STRUCTURE, sheet(array(vault)).two_sided().painted(WHITE))
    return model


def boulder() -> Model:
    model = Model("boulder")
    points = rock(1.15, np.random.RandomState(6), 10).points
    stone = triangles(points + 0.2 * (swirl(points * 1.6, 2, 1) - points * 1.6), 15)
    model.add(Finish("rock", 0.9), stone.coloured(
        lambda points: (0.17 + 0.06 * points[:, 1:2]) * (1, 0.96, 0.9)))
    return model


if __name__ == "__main__":
    for each in (gantry(), grandstand(), boulder()):
        write_glb(each, CIRCUIT)
