"""Models the racing game's car, without its wheels. The game replaces its materials by name."""

import numpy as np

from car_cabin import furniture
from fields import Field, bell, smoothstep
from lofts import barrel, disc, hull, left_half, plate, solid, surface, wing
from model import VEHICLES, Finish, Model
from shapes import Part, X, array, box, join, rod, sheet, slab, spline
from stencil import (END, PLAN, SIDE, Skin, centres, circle, inverted, lifted, pick, stroke, sunk,
                     walls)
from write_gltf import write_glb

PAINT, TRIM = Finish("paint", 0.25), Finish("trim", 0.65)
GLASS = Finish("glass", 0.05, colour=(0.01, 0.015, 0.02))
HEADLAMP = Finish("headlamp", 0.2, emission=(1, 0.97, 0.9))
BRAKE_LAMP = Finish("brake_lamp", 0.2, colour=(0.4, 0, 0), emission=(1, 0.02, 0.01))
BLACK, CARBON, STRIPE, STEEL = "0c0c0e", "26272b", "38383c", "b8bcc4"
AXLE, ARCH, WELL = 1.33, 0.405, 0.62

# z, underside, half widths at the shoulder and waist, heights of the shoulder, crest and middle.
STATIONS = [(2.17, 0.16, 0.80, 0.80, 0.42, 0.49, 0.49), (2.00, 0.15, 0.90, 0.89, 0.52, 0.63, 0.59),
            (1.70, 0.15, 0.96, 0.95, 0.66, 0.78, 0.68), (1.33, 0.15, 0.98, 0.97, 0.77, 0.85, 0.75),
            (0.90, 0.15, 0.96, 0.93, 0.71, 0.83, 0.78), (0.40, 0.15, 0.93, 0.85, 0.68, 0.81, 0.79),
            (-0.2, 0.15, 0.92, 0.82, 0.70, 0.83, 0.80), (-0.75, 0.15, 0.96, 0.92, 0.76, 0.89, 0.85),
            (-1.33, 0.15, 0.99, 0.98, 0.81, 0.95, 0.88), (-1.8, 0.17, 0.97, 0.94, 0.80, 0.92, 0.87),
            (-2.15, 0.25, 0.90, 0.86, 0.79, 0.90, 0.92)]

# From the foot of the windscreen back. A row runs from the belt to the middle of the roof, and
# its third and fourth points are the edges of the pillar.
ROOF: list[list[tuple[float, float, float]]] = [
        [(0.80, 0, 0.84), (0.79, 0, 0.86), (0.775, 0, 0.89), (0.73, 0, 0.94), (0.42, 0, 1.09),
         (0, 0, 1.15)],
        [(0.80, 0, 0.5), (0.76, 0.9, 0.5), (0.7, 0.99, 0.52), (0.66, 1.015, 0.56),
         (0.37, 1.03, 0.66), (0, 1.03, 0.7)],
        [(0.79, 0, 0.14), (0.73, 0.97, 0.14), (0.63, 1.12, 0.14), (0.58, 1.15, 0.17),
         (0.32, 1.18, 0.23), (0, 1.19, 0.26)],
        [(0.78, 0, -0.3), (0.72, 1.0, -0.3), (0.61, 1.15, -0.3), (0.55, 1.185, -0.3),
         (0.3, 1.213, -0.3), (0, 1.22, -0.3)],
        [(0.74, 0, -0.8), (0.68, 1.0, -0.8), (0.58, 1.11, -0.8), (0.51, 1.15, -0.8),
         (0.29, 1.175, -0.8), (0, 1.18, -0.8)],
        [(0.66, 0, -1.35), (0.6, 0.98, -1.35), (0.52, 1.035, -1.35), (0.45, 1.055, -1.35),
         (0.26, 1.065, -1.35), (0, 1.07, -1.35)],
        [(0.52, 0, -1.96), (0.49, 0, -1.96), (0.45, 0, -1.96), (0.4, 0, -1.96), (0.24, 0, -1.96),
         (0, 0, -1.96)]]


def section(station: Field) -> Field:
    z, floor, width, waist, shoulder, crest, middle = station
    sill = (width + waist) / 2
    flank = spline([(sill, floor + 0.02), (waist, floor + 0.4 * (shoulder - floor)),
                    (width, shoulder)], 2)
    top = spline([(width - 0.015, shoulder + 0.02), (width - 0.17, crest),
                  (0.46 * width, middle + 0.15 * max(crest - middle, 0) - 0.008), (0, middle)], 3)
    # The stripe follows the grid, so it costs no triangles.
    top = np.concatenate([top[[0, 1, 2, 3, 4, 6]],
                          [(0.22, top[7:9, 1].mean()), (0.04, middle), (0, middle)]])
    return np.insert(np.concatenate([[(0, floor), (WELL, floor)], flank, top]), 2, z, axis=1)


def shell() -> Part:
    rows = [section(station) for station in spline(STATIONS, 2)]
    nose, tail = array((0, 0.33, 2.21)), array((0, 0.6, -2.17))
    front = [(rows[0] - nose) * (s, s, 0) + nose for s in (0, 0.85)]
    back = [(rows[-1] - tail) * (s, s, 0) + tail for s in (0.97, 0.55, 0)]
    grid = np.stack(front + rows + back)
    x, y, z = np.moveaxis(grid, -1, 0)
    grid[..., 2] = (z - 0.36 * x * x * smoothstep(1.3, 2.3, z) + smoothstep(1.5, 2.2, -z)
                    * (0.2 * x * x + 0.05 * bell((y - 0.7) / 0.17) - 0.02))
    return left_half(grid, 42)


def add_cabin(model: Model, body: Skin) -> None:
    keys = array(ROOF)
    for key in keys.reshape(-1, 3):
        key[1] = key[1] or body.height(key[0], key[2])
    grid = surface(keys, 3, 2)[:, [0, 2, 4, 6, 7, 8, 9, 10]]
    for point in [*grid[0], *grid[1:, 0], *grid[-1, 1:]]:
        point[1] = body.height(point[0], point[2]) - 0.006
    roof = Skin(left_half(grid, 60))
    row, column = np.divmod(np.arange(len(roof.part.points) // 3) // 2, grid.shape[1] - 1)
    glazed = ((row < 6) & (column > 2)) | ((row > 0) & (row < 11) & (column < 2))
    frame = pick(roof.part, ~glazed & (row < 12))
    lining = lifted(frame, -0.018)
    rims = walls(frame, lining.points)
    bulkhead = sheet(np.stack([grid[12] * (1, 0, 1) + (0, 0.7, 0), grid[12]])[::-1, ::-1], 0)
    model.add(GLASS, pick(roof.part, glazed & (row < 11)))
    model.add(TRIM, inverted(lining).painted("606066"), bulkhead.painted(CARBON),
              inverted(pick(rims, centres(rims)[:, 0] > 0.001)).painted(CARBON),
              pick(roof.part, (row == 11) & (column < 2)).painted(CARBON))
    roof.part = pick(roof.part, ~glazed & ((row != 11) | (column > 1)))

    bay = roof.take(PLAN, [(-1, -0.86), (0.44, -0.86), (0.35, -1.86), (-1, -1.86)])
    model.add(TRIM, pocket(bay, (0, -0.025, 0)).painted(BLACK))
    for z in np.linspace(-0.9, -1.72, 6):
        xs = np.linspace(0, 0.445 + 0.09 * (z + 0.95), 3)
        model.add(PAINT, solid([[(x, y - 0.012, z), (x, y - 0.002, z - 0.1),
                                 (x, y - 0.02, z - 0.095)]
                                for x in xs for y in [Skin(bay).height(min(x, 0.34), z)
                                                      - 0.2 * max(x - 0.34, 0)]], 30))
    roof.paint(PLAN, [(0.04, 3), (0.22, 3), (0.22, -3), (0.04, -3)], STRIPE)
    model.add(PAINT, roof.part)

    opening = np.concatenate([grid[0, :1:-1], grid[:13:3, 0], [(-1, 0, -0.8), (-1, 0, 1.15)]])
    x, y, z = centres(body.part).T
    body.part = pick(body.part, (x > 0.44) | (y < 0.75) | (np.abs(z + 1.3) > 0.45))  # Unseen.
    hatch = body.take(PLAN, opening[:, ::2] * (0.985, 0.985), (0.72, 2))
    tub = walls(hatch, hatch.points * (1, 0, 1) + (0, 0.2, 0))
    model.add(TRIM, pick(tub, centres(tub)[:, 0] > 0.001).painted("38383e"))


def pocket(piece: Part, offset: tuple[float, float, float]) -> Part:
    """Open on the centre line, where it meets its image."""
    hollow = sunk(piece, offset)
    return pick(hollow, centres(hollow)[:, 0] > 1e-4)


def add_flank(model: Model, body: Skin) -> None:
    for z in (AXLE, -AXLE):
        arch = np.concatenate([circle(z, 0.35, ARCH, 20)[:11], [(z - ARCH, 0), (z + ARCH, 0)]])
        piece = body.take(SIDE, arch, (WELL, 2))
        liner = walls(piece, piece.points * (0, 1, 1) + (WELL, 0, 0))
        wall = np.insert(np.maximum(arch, (-9, 0.15))[:, ::-1], 0, WELL, axis=1)
        model.add(TRIM, join([liner, sheet(np.stack([0 * wall + wall[-1], wall])[::-1], 0)])
                  .painted(BLACK))
    intake = body.take(SIDE, [(-0.3, 0.64), (-0.8, 0.7), (-0.82, 0.5), (-0.6, 0.3)], (0.7, 2))
    skirt = slab([(0.8, 0.92), (0.96, 0.9), (0.97, -0.9), (0.8, -0.92)], 0.185, 0.14)
    mirror = hull([(0.09, -0.02, 0, 0.03, 0.012, 0.012), (0.055, 0, 0, 0.075, 0.032, 0.032),
                   (0, 0, 0, 0.088, 0.04, 0.04)], 12, 1, 3.5)
    glass = hull([(0.01, 0, 0, 0.078, 0.032, 0.032), (-0.002, 0, 0, 0.078, 0.032, 0.032)], 12, 1,
                 3.5).painted("506478")
    model.add(TRIM, sunk(intake, (-0.08, 0, -0.03)).painted(BLACK),
              join([skirt, rod((0.85, 0.79, 0.62), (0.93, 0.88, 0.6), 0.014, 4)]).painted(CARBON))
    model.add(PAINT, mirror.turned(14).at(0.97, 0.9, 0.56))
    model.add(TRIM, glass.turned(14).at(0.97, 0.9, 0.56))
    body.paint(SIDE, stroke([(0.76, 0.84), (0.8, 0.5), (0.7, 0.17)], 0.01), BLACK, (0.8, 2))


def add_nose(model: Model, body: Skin) -> None:
    mouth = body.take(END, [(-1, 0.38), (0.34, 0.38), (0.44, 0.2), (-1, 0.2)], (1.9, 3))
    duct = body.take(END, [(0.44, 0.37), (0.76, 0.41), (0.77, 0.2), (0.53, 0.2)], (1.85, 3))
    vent = body.take(PLAN, [(0.26, 1.72), (0.42, 1.62), (0.48, 1.36), (0.26, 1.48)], (0.5, 2))
    lamp = Skin(body.take(PLAN, [(0.52, 2.0), (0.74, 1.92), (0.84, 1.62), (0.68, 1.72)], (0.5, 2)))
    model.add(HEADLAMP, lamp.take(PLAN, [(0.57, 1.965), (0.725, 1.905), (0.8, 1.68), (0.69, 1.85)]))
    splitter = slab([(0, 2.25), (0.4, 2.2), (0.8, 2.04), (0.95, 1.76), (0, 1.76)], 0.16, 0.135)
    model.add(TRIM, join([pocket(mouth, (0, 0, -0.1)), sunk(duct, (0, 0, -0.08)), lamp.part,
                          sunk(vent, (0, -0.035, 0))]).painted(BLACK), splitter.painted(CARBON))


def add_tail(model: Model, body: Skin) -> None:
    rear = (-3, -1.95)
    panel = body.take(END, [(-1, 0.83), (0.74, 0.83), (0.84, 0.77), (0.79, 0.63), (0.46, 0.61),
                            (0.36, 0.67), (-1, 0.67)], rear)
    valance = body.take(END, [(-1, 0.56), (0.36, 0.56), (0.5, 0.46), (0.78, 0.44), (0.84, 0.1),
                              (-1, 0.1)], rear)
    model.add(TRIM, pocket(panel, (0, 0, 0.04)).painted(BLACK), valance.painted("18181b"))
    for x, z in [(0.52, -2.085), (0.705, -2.04)]:
        model.add(BRAKE_LAMP, barrel([(0.076, 0.05), (0.076, -0.008), (0.047, -0.008)], 12)
                  .turned(-12).at(x, 0.725, z))
        model.add(TRIM, disc(0.048).painted("401014").turned(-12).at(x, 0.725, z))
    model.add(BRAKE_LAMP, box(0.4, 0.018, 0.05).turned(-4).at(0.2, 0.775, -2.115))
    pipe = join([barrel([(0.058, 0.1), (0.058, 0), (0.046, 0)], 10).painted(STEEL),
                 disc(0.048, 10).at(0, 0, 0.002).painted("000000")])
    vane = [(-1.78, 0.135), (-2.18, 0.15), (-2.22, 0.28), (-1.78, 0.2)]
    model.add(TRIM, pipe.at(0.075, 0.44, -2.22), pipe.at(0.215, 0.44, -2.21),
              *(plate(vane, x, 0.016).at(0, 0, 0.17 * x * x).painted("46474c")
                for x in (0.12, 0.37, 0.62)),
              slab([(0, -2.24), (0.45, -2.21), (0.82, -2.1), (0.8, -2), (0, -2)], 0.295, 0.27)
              .painted("46474c"))

    blade = wing([(0, 0, 0, 0.33, 0.035), (0.87, 0, 0.05, 0.3, 0.03)], 2, 3)
    stay = plate([(-1.84, 0.87), (-2.0, 0.87), (-2.11, 1.12), (-2.02, 1.1)], 0.56, 0.02)
    model.add(TRIM, join([blade.turned(9, X).at(0, 1.09, -1.92), stay]).painted(CARBON))
    model.add(PAINT, plate([(-1.84, 1.05), (-1.88, 1.12), (-2.22, 1.19), (-2.18, 1.04)], 0.875,
                           0.014))


def car() -> Model:
    half, body = Model("half"), Skin(shell())
    add_cabin(half, body)
    add_flank(half, body)
    add_nose(half, body)
    add_tail(half, body)
    for low, span in [(0.38, (1, 3)), (0.83, (-3, -1.9))]:
        body.paint(END, [(0.04, low), (0.22, low), (0.22, 2), (0.04, 2)], STRIPE, span)
    under = body.part.normals[:, 1].reshape(-1, 3).mean(axis=1) < -0.8
    half.add(PAINT, pick(body.part, ~under))
    half.add(TRIM, pick(body.part, under).painted(BLACK))
    model = Model("car")
    for finish in (PAINT, TRIM, GLASS, HEADLAMP, BRAKE_LAMP):
        model.add(finish, join(half.parts[finish]).paired())
    model.add(TRIM, furniture())
    return model


if __name__ == "__main__":
    write_glb(car(), VEHICLES)
