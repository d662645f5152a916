"""Models an alpine house, with its balcony and front door facing +Z."""

import numpy as np

from model import PROPS, Finish, Model
from shapes import Part, Z, array, box, join, rod, sheet
from trackside import prism
from write_gltf import write_glb

WALLS = Finish("walls", 0.85)
WINDOWS = Finish("windows", 0.3, colour=(0.1, 0.07, 0.03), emission=(1, 0.55, 0.18))
TIMBER, BEAM, PLASTER, STONE, SLATE = "84542c", "48301c", "e8e0d0", "787470", "54504e"
EAVES, PITCH = 5.2, 25.0


def panel(width: float, height: float, x: float, y: float, z: float) -> Part:
    return sheet(array([[(x + u * width / 2, y + v * height / 2, z) for u in (-1, 1)]
                        for v in (1, -1)]))


def add_window(model: Model, x: float, y: float, wall: float, facing: float) -> None:
    frame = join([panel(2, 1.2, x, y, wall + 0.03).painted("2c5c38"),
                  join([panel(1.1, 1.3, x, y, wall + 0.05), panel(0.07, 1.1, x, y, wall + 0.09),
                        panel(0.9, 0.07, x, y + 0.15, wall + 0.09)]).painted(BEAM)])
    model.add(WALLS, frame.turned(facing))
    model.add(WINDOWS, panel(0.9, 1.1, x, y, wall + 0.07).turned(facing))


def add_roof(model: Model) -> None:
    ridge = EAVES + 5 * np.tan(np.radians(PITCH))
    courses = [box(1.2, 0.1, 10.4).turned(4, Z).at(0.55 + 1.1 * i, 0.25, 0.3)
               .painted(SLATE, 1 + 0.2 * (i % 2)) for i in range(6)]
    beams = [box(6.6, 0.3, 0.12).at(3.3, 0.08, z) for z in (-4.9, 5.5)] \
        + [box(0.25, 0.3, 10.2).at(x, 0, 0.3) for x in (0.2, 2.9, 5.5)]
    model.add(WALLS, join([*courses, join(beams).painted(BEAM)]).turned(-PITCH, Z)
              .at(0, ridge, 0).paired(), box(0.4, 0.2, 10.5).at(0, ridge + 0.25, 0.3).painted(BEAM),
              prism([(-5, EAVES), (5, EAVES), (0, ridge)], -4, 4).painted(TIMBER, 0.75),
              box(0.8, 2.2, 0.8).at(2, ridge - 0.2, -1.2).painted(PLASTER),
              box(1.1, 0.15, 1.1).at(2, ridge + 0.95, -1.2).painted(SLATE))


def chalet() -> Model:
    model = Model("chalet")
    model.add(WALLS, box(9.9, 3.6, 7.9).at(0, -1.2, 0).painted(STONE),
              box(9.7, 2.2, 7.7).at(0, 1.7, 0).painted(PLASTER),
              *(box(10, 0.4, 8).at(0, 3 + 0.4 * i, 0).painted(TIMBER, 1 - 0.28 * (i % 2))
                for i in range(6)),
              *(box(0.3, 2.5, 0.3).at(4.92, 4, z).painted(BEAM).paired() for z in (-3.92, 3.92)),
              box(1.2, 2.2, 0.2).at(0, 1.3, 3.9).painted(BEAM),
              box(2, 3.2, 1).at(0, -1.4, 4.4).painted(STONE))
    add_roof(model)
    for facing, wall, places in [(0, 4, (-3.1, 0, 3.1)), (180, 4, (-2.6, 2.6)),
                                 (90, 5, (-1.8, 1.8)), (270, 5, (-1.8, 1.8))]:
        for x in places:
            add_window(model, x, 4.3, wall, facing)
            if x:
                add_window(model, x, 1.65, wall - 0.15, facing)
    for facing in (0, 180):
        add_window(model, 0, 6.1, 4, facing)
    rails = [box(9.6, 0.16, 1.2).at(0, 2.8, 4.6), box(9.6, 0.1, 0.14).at(0, 3.7, 5.15),
             box(0.1, 0.1, 1.2).at(4.75, 3.7, 4.6).paired(),
             *(rod((x, 1.8, 3.85), (x, 2.75, 5), 0.09, 4).paired() for x in (1.4, 4.6))]
    model.add(WALLS, join(rails).painted(BEAM),
              *(panel(0.22, 0.85, x, 3.27, 5.15).two_sided().painted("a87440")
                for x in np.linspace(-4.68, 4.68, 27)),
              *(box(1.8, 0.2, 0.24).at(x, y, 5.3).painted(code) for x in (-3.1, 0, 3.1)
                for y, code in [(3.55, "386828"), (3.75, "d82838")]))
    return model


if __name__ == "__main__":
    write_glb(chalet(), PROPS)
