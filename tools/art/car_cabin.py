"""The car's dashboard, seats and door cards, for a driver's eye at (0.36, 1, -0.2)."""

import numpy as np

from lofts import barrel, disc, hull, plate, solid
from shapes import Part, X, Z, array, box, join, rod, sheet, triangles
from stencil import END, Skin

LEATHER, HIDE, METAL, BLACK = "3a3a40", "9a5a30", "b0b4bc", "0a0a0c"
DRIVER = 0.36


def card(width: float, height: float, code: str) -> Part:
    """It faces the driver."""
    corners = array([(1, 1, 0), (1, -1, 0), (-1, -1, 0), (1, 1, 0), (-1, -1, 0), (-1, 1, 0)])
    return triangles(corners * (width / 2, height / 2, 0)).painted(code)


def dial(radius: float, needle: float) -> Part:
    ticks = [card(0.003, 0.009, "ff3020" if angle > 80 else "ffffff").at(0, radius * 0.76, -0.002)
             .turned(angle, Z) for angle in range(-120, 121, 30)]
    pointer = card(0.003, radius * 0.8, "ff7020").at(0, radius * 0.3, -0.003).turned(needle, Z)
    return join([disc(radius * 0.92, 14).painted(BLACK), pointer, *ticks,
                 disc(radius, 14, radius * 0.92).painted(METAL)])


def dashboard() -> Part:
    rings = [[(x, 0.775, 1.15 - 0.45 * x * x), (x, 0.815, 0.74), (x, 0.8, z + 0.04), (x, 0.765, z),
              (x, 0.66, z + 0.03), (x, 0.5, 0.8), (x, 0.5, 0.86)]
             for x in (-0.785, -0.55, -0.2, 0.2, 0.55, 0.785) for z in [0.58 - 0.14 * x * x]]
    dash = Skin(solid(rings, 50).painted(LEATHER))
    dash.paint(END, [(-1, 0.72), (1, 0.72), (1, 0.4), (-1, 0.4)], HIDE, (0, 0.75))

    angle = np.linspace(0, np.pi, 9)
    hood = sheet(np.stack([np.stack([w * np.cos(angle), 0.765 + h * np.sin(angle) ** 0.5,
                                     z + 0 * angle], axis=-1)
                           for w, h, z in [(0.12, 0.03, 0.85), (0.175, 0.118, 0.56),
                                           (0.175, 0.122, 0.49), (0.163, 0.11, 0.49),
                                           (0.16, 0.108, 0.54), (0, 0, 0.54)]]), 45)
    instruments = join([hood.painted("2a2a2f"), dial(0.05, 35).at(0, 0.818, 0.53),
                        dial(0.036, -20).at(0.095, 0.808, 0.53),
                        dial(0.036, -70).at(-0.095, 0.808, 0.53),
                        barrel([(0.05, 0.6), (0.035, 0.38), (0, 0.38)], 8).at(0, 0.745, 0)
                        .painted("202024")])
    vent = join([barrel([(0.04, 0.06), (0.033, 0)], 10).painted(LEATHER),
                 disc(0.033, 10, 0.028).painted(METAL),
                 disc(0.028, 10).painted(BLACK), card(0.054, 0.005, METAL).at(0, 0, -0.002)])
    screen = join([box(0.2, 0.11, 0.02).painted(BLACK),
                   card(0.184, 0.094, "0c2434").at(0, 0, -0.011),
                   *(card(0.016, h, "60e0f0").at(0.066 - 0.026 * i, h / 2 - 0.035, -0.012)
                     for i, h in enumerate((0.02, 0.03, 0.045, 0.04, 0.06, 0.07)))])
    return join([dash.part, instruments.at(DRIVER, 0, 0), vent.at(0.66, 0.755, 0.514).paired(),
                 vent.at(-0.2, 0.755, 0.568),
                 screen.turned(12, X).turned(-14).at(0.01, 0.755, 0.54)])


def seat() -> Part:
    back = hull([(0, 0, 0, 0.22, 0.07, 0.06), (0.3, 0, 0, 0.25, 0.07, 0.06),
                 (0.52, 0, 0, 0.22, 0.06, 0.05), (0.6, 0, 0, 0.11, 0.05, 0.05),
                 (0.78, 0, 0, 0.09, 0.04, 0.04)], 8, 1, 3, 60)
    return join([back.turned(-106, X).at(0, 0.3, -0.38), box(0.46, 0.14, 0.5).at(0, 0.28, -0.1)]) \
        .painted(HIDE)


def furniture() -> Part:
    door = join([plate([(0.56, 0.72), (-0.6, 0.72), (-0.6, 0.52), (0.4, 0.52)], 0.745, 0.03)
                 .painted(HIDE),
                 rod((0.72, 0.69, 0.42), (0.72, 0.69, 0.28), 0.01, 4).painted(METAL)])
    console = plate([(0.62, 0.68), (0.2, 0.48), (-0.78, 0.46), (-0.78, 0.2), (0.62, 0.2)], 0, 0.22)
    return join([dashboard(), join([seat().at(DRIVER, 0, 0), door]).paired(),
                 console.painted(LEATHER), box(1.6, 0.02, 1.7).at(0, 0.2, 0.05).painted("1c1c20"),
                 card(1.6, 0.45, BLACK).at(0, 0.42, 0.8)])
