"""Models the guards' camp, as OBJ: a fire with a kettle over it, log seats and a striped tent."""

import numpy as np

from fields import ramp
from model import BRASS, PAINT, STONE, Finish, Model
from shapes import X, Y, Z, Part, ball, hoop, join, lathe, rock, rod, sheet, spline, tube, wire
from write_text import write_obj

BARK, HEART, IRON, RED, CANVAS = "5c4434", "d0a870", "2c2830", "b8343c", "ece0cc"
EMBERS = Finish("embers", colour=(0.02, 0.01, 0.01), emission=(1, 0.2, 0.02))
random = np.random.RandomState(8)


def log(length: float, radius: float) -> Part:
    """Along Y, with sawn ends."""
    bark = lathe([(radius * random.uniform(0.9, 1.05), y)
                  for y in np.linspace(0.5, -0.5, 4) * length],
                 14, 20, (7, 0.09))
    bark = bark.coloured(lambda p: ramp(np.hypot(p[:, 0], p[:, 2]) / radius,
                                        [(0.9, "382820"), (1.1, BARK)]))
    end = join(lathe([(radius * i / 3, length / 2 + 0.004),
                      (radius * (i + 1) / 3, length / 2 + 0.004)], 14)
               .painted(HEART, [0.7, 1.0, 0.75][i]) for i in range(3))
    return join([bark, end, end.turned(180, X)])


def add_fire(model: Model) -> None:
    for i in range(12):
        stone = rock(random.uniform(0.19, 0.26), random).scaled(1.1, 0.8, 0.9).at(0, 0.08, 0.74)
        model.add(STONE, stone.turned(30 * i))
    for i in range(7):
        stick = tube([(0, 0, 0.5, 0.06), (0.03, 0.3, 0.24, 0.055), (0.06, 0.58, -0.02, 0.04)], 6)
        model.add(PAINT, stick.turned(51 * i + random.normal(0, 8))
                  .coloured(lambda p: ramp(p[:, 1], [(0, BARK), (0.25, "181214")])))
    model.add(PAINT, lathe([(0, 0.06), (0.5, 0.04), (0.75, -0.05)]).painted("201c20"))
    model.add(EMBERS, *(rock(random.uniform(0.04, 0.08), random, 4)
                        .at(0, 0.07, 0.42 * random.uniform() ** 0.5).turned(137.5 * i)
                        for i in range(30)))

    leg = rod((0, -0.1, 1.15), (0.03, 2.1, -0.14), 0.026, 5)
    pot = spline([(0.15, 1.36), (0.21, 1.25), (0.17, 1.12), (0, 1.07)], 2)
    model.add(PAINT, leg.ringed(3, 75).painted(BARK), join([
        lathe([(0, 1.42), (0.03, 1.39), *pot]), hoop(0.155, 0.014, 12).at(0, 1.36, 0),
        rod((0, 1.55, 0), (0, 1.87, 0), 0.008, 4),
        wire([(-0.16, 1.35, 0), (-0.12, 1.5, 0), (0, 1.56, 0), (0.12, 1.5, 0), (0.16, 1.35, 0)],
             0.008, 2, 4, Z)]).painted(IRON))


def tent() -> Part:
    """A round pavilion, open towards +Z."""
    panels, parts = 20, []
    roof = spline([(0.03, 3.1), (0.55, 2.4), (1.55, 1.8)], 3)
    for i in range(panels):
        angle = (i + np.linspace(0, 1, 4)) * 2 * np.pi / panels
        sag = np.sin(np.linspace(0, np.pi, 4))

        def ring(radius: float, height: float, droop: float = 0.0) -> list[tuple[float, ...]]:
            return list(zip(radius * np.sin(angle), height - droop * sag, radius * np.cos(angle)))

        cloth = [sheet(np.array([ring(r, y, 0.02 * r) for r, y in roof])),
                 sheet(np.array([ring(1.55, 1.8, 0.03), ring(1.57, 1.66, 0.13)]))]
        if 0 < i < panels - 1:
            cloth.append(sheet(np.array([ring(1.48, 1.8), ring(1.5, 0.8), ring(1.66, -0.2)]))
                         .two_sided())
        parts.append(join(cloth).painted([RED, CANVAS][i % 2]))
    curtain = tube([(0.3, 1.75, 1.46, 0.3, 0.03), (0.44, 1.2, 1.45, 0.15, 0.05),
                    (0.54, 0.85, 1.44, 0.05, 0.05), (0.52, -0.1, 1.56, 0.13, 0.07)], 8, 2)
    pennant = sheet(np.array([[(x, 3.52 + side * 0.13 * (1 - x), 0.07 * np.sin(7 * x))
                               for x in np.linspace(0, 0.95, 8)] for side in (1, -1)])).two_sided()
    guy = join([rod((0, 1.78, 1.55), (0, 0, 2.5), 0.009, 3).painted(CANVAS),
                rod((0, -0.2, 2.42), (0, 0.16, 2.56), 0.025, 4).painted(BARK)])
    return join([*parts, curtain.painted(CANVAS).paired(), pennant.painted("f0b040"),
                 guy.ringed(5, 36),
                 lathe([(1.5, 1.78), (0, 2.4)], 10).painted(CANVAS),
                 rod((0, 0, 0), (0, 3.7, 0), 0.025).painted(BARK)])


def add_drum(model: Model, x: float, z: float) -> None:
    cords = rod((0, 0.06, 0.27), (0.1, 0.44, 0.25), 0.007, 3).paired().ringed(8)
    model.add(PAINT, join([
        lathe([(0.25, 0.46), (0.25, 0)], 14).painted("28387c"),
        join([lathe([(0, 0.46), (0.25, 0.46)], 14), cords]).painted(CANVAS),
        join(hoop(0.255, 0.028, 14).at(0, y, 0) for y in (0.04, 0.46)).painted(RED)]).at(x, 0, z))


if __name__ == "__main__":
    camp = Model("camp")
    add_fire(camp)
    add_drum(camp, 1.0, -2.5)
    pitch = (-2.9, 0.0, -3.2)
    camp.add(PAINT, tent().turned(24).at(*pitch),
             *(log(1.9, 0.21).turned(90, Z).at(0, 0.18, 2.05).turned(angle)
               for angle in (112, -82)),
             *(log(0.7, 0.075).turned(90, X).at(x, y, 0).turned(20, Y).at(2.3, 0, -2.3)
               for x, y in [(-0.16, 0.07), (0, 0.07), (0.16, 0.07), (-0.08, 0.21), (0.08, 0.21)]))
    camp.add(BRASS, ball(0.06).at(0, 3.73, 0).at(*pitch))
    write_obj(camp)
