"""Models the racing jet and its missile."""

from lofts import barrel, disc, fin, hull, plate, wing
from model import VEHICLES, Finish, Model
from shapes import X, Z, box, join, rod
from starships import CANOPY, DARK, EXHAUST, GREY, PAINT, STRIPE, TRIM
from stencil import END, PLAN, SIDE, Skin, stroke, sunk
from write_gltf import write_glb

PANEL = "b4b4b8"


def add_surfaces(model: Model) -> None:
    main = Skin(wing([(0.5, 0, 3, 7.4, 0.3), (1.45, 0, 0.2, 4.5, 0.26),
                      (4.4, -0.1, -2.9, 1.15, 0.07)]))
    main.paint(PLAN, [(2.5, 1), (3.3, 1), (3.3, -5), (2.5, -5)], STRIPE)
    main.paint(PLAN, [(3.45, 1), (3.62, 1), (3.62, -5), (3.45, -5)], STRIPE)
    main.paint(PLAN, [(1.4, -3.6), (2.42, -3.6), (2.42, -5), (1.4, -5)], PANEL)
    tail = Skin(fin([(0, -2.6, 2.4, 0.14), (1.85, -4.6, 0.9, 0.05)]))
    tail.paint(SIDE, [(-2, 1.1), (-6, 1.1), (-6, 1.55), (-2, 1.55)], STRIPE)
    model.add(PAINT, join([
        main.part, tail.part.turned(-22, Z).at(0.9, 0.15, 0),
        wing([(0.9, 0, -4.3, 1.4, 0.1), (2.5, -0.1, -5.5, 0.5, 0.04)], 1, 4),
        wing([(0.4, 0.15, 3.6, 1.2, 0.08), (1.65, 0.27, 2.55, 0.4, 0.03)], 1, 4)]).paired())
    rail = barrel([(0, -2.1), (0.08, -2.6), (0.08, -4.1), (0, -4.3)], 6).at(4.42, -0.1, 0)
    keel = plate([(-3.2, 0), (-4.2, -0.55), (-4.7, -0.55), (-4.7, 0)], 0, 0.04)
    model.add(TRIM, join([rail, keel.turned(20, Z).at(0.7, -0.3, 0)]).painted(GREY).paired())


def jet() -> Model:
    model = Model("jet")
    body = Skin(hull([(5.9, 0, -0.14, 0.02, 0.02, 0.02), (4.7, 0, -0.06, 0.38, 0.3, 0.26),
                      (3, 0, 0, 0.62, 0.5, 0.46), (1, 0, 0, 0.78, 0.76, 0.55),
                      (-1.5, 0, 0, 0.88, 0.7, 0.62), (-3.6, 0, 0, 0.8, 0.66, 0.64),
                      (-4.9, 0, 0, 0.64, 0.62, 0.62)], 16, 2, 1.85))
    model.add(TRIM, body.take(SIDE, [(5, 1), (7, 1), (7, -1), (5, -1)]).painted(DARK))
    body.paint(PLAN, [(-0.16, 1.5), (0.16, 1.5), (0.34, -5), (-0.34, -5)], STRIPE, (0.2, 2))
    duct = Skin(hull([(1.5, 0.85, -0.22, 0.36, 0.3, 0.36), (-0.5, 0.88, -0.12, 0.48, 0.48, 0.46),
                      (-3.2, 0.82, -0.05, 0.42, 0.4, 0.38), (-5.4, 0.88, 0, 0.14, 0.08, 0.08)],
                     12, 2, 3))
    mouth = duct.take(END, [(0.6, 0), (1.13, 0), (1.13, -0.48), (0.6, -0.48)], (1.49, 2))
    model.add(TRIM, sunk(mouth, (0, 0, -0.5)).painted("08080a").paired())
    for z in (-1.2, -1.5, -1.8):
        gill = duct.take(PLAN, stroke([(0.82, z), (1.14, z - 0.15)], 0.14), (0.1, 1))
        model.add(TRIM, gill.painted(DARK).paired())
    model.add(PAINT, body.part, duct.part.paired())
    add_surfaces(model)

    canopy = Skin(hull([(4.3, 0, 0.22, 0.05, 0.05, 0.05), (3.4, 0, 0.32, 0.34, 0.48, 0.1),
                        (2.3, 0, 0.42, 0.42, 0.6, 0.1), (0.4, 0, 0.55, 0.16, 0.2, 0.1)],
                       12, 3, 2, 60))
    model.add(PAINT, canopy.take(SIDE, [(1.5, 2), (1.9, 0), (0, 0), (0, 2)]))
    model.add(CANOPY, canopy.part)
    petal = box(0.2, 0.03, 0.62).turned(-11, X).at(0, 0.555, -5.49)
    model.add(TRIM, barrel([(0.6, -4.85), (0.61, -5.2), (0.48, -5.8), (0.45, -5.8), (0.42, -5.55)],
                           16).painted(DARK),
              join([*(petal.turned(a, Z) for a in range(0, 360, 30)),
                    rod((0, -0.14, 5.8), (0, -0.14, 6.1), 0.015, 3)]).painted("787470"),
              join([disc(0.29, 16, 0.25).at(0, 0, -5.58),
                    barrel([(0.1, -5.56), (0, -5.7)], 8)]).painted(DARK))
    model.add(EXHAUST, disc(0.43, 16).at(0, 0, -5.56))
    return model


def missile() -> Model:
    vanes = join([plate([(-0.75, 0.08), (-1.1, 0.32), (-1.28, 0.32), (-1.24, 0.08)], 0, 0.015),
                  plate([(0.75, 0.08), (0.5, 0.22), (0.48, 0.08)], 0, 0.015)])
    model = Model("missile")
    model.add(Finish("missile", 0.4),
              barrel([(0, 1.3), (0.07, 1.12), (0.1, 0.85)], 8, 60).painted("d02418"),
              barrel([(0.1, 0.85), (0.1, 0.3)], 8, 60).painted("e8e8e4"),
              barrel([(0.1, 0.3), (0.1, 0.18)], 8, 60).painted("f8c018"),
              barrel([(0.1, 0.18), (0.1, -1.2)], 8, 60).painted("e8e8e4"),
              barrel([(0.1, -1.2), (0.08, -1.3), (0, -1.25)], 8, 60).painted(DARK),
              *(vanes.turned(a, Z).painted(GREY) for a in range(45, 360, 90)))
    return model


if __name__ == "__main__":
    for each in (jet(), missile()):
        write_glb(each, VEHICLES)
