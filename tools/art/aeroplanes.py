"""Models the banner-towing biplane, the air racer, and the propeller that both use."""

import numpy as np

from car_cabin import dial
from fields import Field
from lofts import barrel, disc, fin, hull, solid, wing
from model import VEHICLES, Finish, Model
from shapes import Part, X, Z, ball, box, join, rod, sheet, tube, turn, wire
from stencil import END, PLAN, SIDE, Skin, circle, walls
from write_gltf import write_glb

LIVERY, TRIM = Finish("livery", 0.35), Finish("trim", 0.7)
RED, CREAM, YELLOW, BLUE, ORANGE = "d02418", "f4f0e4", "f8c018", "1444b0", "ff6a10"
BLACK, STEEL, LEATHER = "18181c", "a0a4ac", "603820"


def cockpit(body: Skin, z: float, width: float, length: float) -> Part:
    """Cuts an oval opening, and returns its lining and padded edge."""
    outline = circle(0, 0, 1, 12) * (width, length) + (0, z)
    edge = [(u, body.height(u, v), v) for u, v in [*outline, outline[0]]]
    hatch = body.take(PLAN, outline, (0.1, 2))
    return join([walls(hatch, hatch.points * (1, 0, 1)).painted("303034"),
                 box(2 * width, 0.02, 2 * length).at(0, 0, z).painted(BLACK),
                 wire(edge, 0.028, 1, 4).painted(LEATHER)])


def add_undercarriage(model: Model, x: float, y: float, z: float, code: str) -> None:
    spat = hull([(0.55, 0, 0, 0.02, 0.02, 0.02), (0.3, 0, 0, 0.13, 0.19, 0.13),
                 (-0.15, 0, 0, 0.14, 0.23, 0.14), (-0.8, 0, 0.04, 0.01, 0.04, 0.02)], 8, 1, 2, 70)
    leg = tube([(0.3, -0.4, z + 0.1, 0.16, 0.035), (x, y + 0.1, z, 0.08, 0.025)], 6, 1, Z)
    tyre = barrel([(0, 0.07), (0.2, 0.08), (0.26, 0), (0.2, -0.08), (0, -0.07)], 10).turned(90)
    model.add(LIVERY, join([spat.at(x, y, z), leg]).painted(code).paired())
    model.add(TRIM, tyre.at(x, y - 0.09, z).painted(BLACK).paired())


def rounded(span: float, z: float, chord: float, sweep: float = 0.0) -> Skin:
    """Half of a wing with a round tip."""
    return Skin(wing([(span - chord * inset, 0, z - sweep - chord * 0.45 * (1 - share),
                       chord * share, 0.12 * chord * share) if inset < 2
                      else (0, 0, z, chord, 0.12 * chord)
                      for inset, share in [(2, 1), (0.5, 1), (0.22, 0.86), (0.06, 0.58), (0, 0.2)]],
                     1, 3))


def sunburst(skin: Skin, span: float, z: float) -> Part:
    skin.part = skin.part.painted(RED)
    for near, far in [(0.16, 0.27), (0.48, 1.0)]:
        skin.paint(PLAN, [(0, z), (span * 2, z - span * 2 * near), (span * 2, z - span * 2 * far)],
                   CREAM)
    return skin.part


def biplane() -> Model:
    model = Model("biplane")
    body = Skin(hull([(1.75, 0, 0, 0.56, 0.56, 0.58), (0.6, 0, 0, 0.53, 0.6, 0.62),
                      (-1.2, 0, 0.03, 0.44, 0.54, 0.54), (-2.9, 0, 0.14, 0.23, 0.32, 0.3),
                      (-4.1, 0, 0.22, 0.04, 0.14, 0.12)], 12, 2, 2.3, 50).painted(YELLOW))
    body.paint(SIDE, [(2, 0.2), (-4.2, 0.24), (2, -0.16)], RED)
    model.add(TRIM, cockpit(body, -0.85, 0.32, 0.45))
    cowl = barrel([(0.44, 2.3), (0.48, 2.46), (0.59, 2.38), (0.64, 2.1), (0.62, 1.7), (0.5, 1.7)],
                  16, 70)
    rudder = Skin(fin([(0.1, -3.0, 1.3, 0.1), (0.6, -3.35, 1.05, 0.09), (1.15, -3.55, 0.8, 0.07),
                       (1.42, -3.8, 0.35, 0.03)], 2, 3).painted(RED))
    rudder.paint(SIDE, [(-3, 0.7), (-5, 0.7), (-5, 1), (-3, 1)], CREAM)
    model.add(LIVERY, body.part, cowl.painted(RED), rudder.part, join([
        sunburst(rounded(4.5, 1.35, 1.5, 0.25), 4.5, 1.5).at(0, 1.3, 0),
        sunburst(rounded(4.1, 0.75, 1.35), 4.1, 1).turned(2.5, Z).at(0, -0.48, 0),
        sunburst(rounded(1.6, -3.15, 0.95, 0.15), 1.6, -3.1).at(0, 0.3, 0)]).paired())
    struts = [((2.9, -0.35, 0.5), (3, 1.3, 0.85)), ((2.9, -0.35, -0.25), (3, 1.3, 0.05)),
              ((2.9, -0.35, -0.25), (3, 1.3, 0.85)), ((0.35, 0.4, 1.15), (0.65, 1.3, 1)),
              ((0.35, 0.4, 0.2), (0.65, 1.3, 0.25))]
    wires = [((0.5, -0.42, z - 0.4), (3, 1.28, z)) for z in (0.85, 0.1)] \
        + [((0.65, 1.28, z + 0.4), (2.9, -0.33, z)) for z in (0.5, -0.2)]
    model.add(LIVERY, *(tube([(*a, 0.06, 0.025), (*b, 0.06, 0.025)], 4, 1, Z).painted(CREAM)
                        .paired() for a, b in struts))
    cylinder = box(0.17, 0.32, 0.14).at(0, 0.3, 2.34)
    pilot = join([ball(0.15, 0.17, 0.17).at(0, 0.78, 0).painted(LEATHER),
                  ball(0.12, 0.11, 0.12, 6).at(0, 0.74, 0.07).painted("e0a880"),
                  box(0.22, 0.06, 0.08).at(0, 0.81, 0.14).painted(BLACK),
                  ball(0.27, 0.24, 0.18, 6).at(0, 0.42, 0).painted("405868"),
                  tube([(0, 0.63, 0.05, 0.11), (0.05, 0.7, -0.3, 0.05, 0.02),
                        (-0.04, 0.7, -0.6, 0.06, 0.02), (0.06, 0.76, -0.9, 0.06, 0.01)], 4)
                  .painted(CREAM)])
    model.add(TRIM, pilot.at(0, 0, -0.95), disc(0.5).turned(180).at(0, 0, 2.31).painted(BLACK),
              join([*(cylinder.turned(360 * i / 7, Z) for i in range(7)),
                    barrel([(0.08, 2.6), (0.2, 2.35)], 8),
                    *(rod(a, b, 0.011, 3).paired() for a, b in wires)]).painted(STEEL),
              join([rod((0, 0.1, -3.7), (0, -0.2, -3.95), 0.03, 4),
                    ball(0.05, 0.11, 0.11, 6).at(0, -0.24, -3.97),
                    box(0.44, 0.22, 0.015).turned(-30, X).at(0, 0.66, -0.36),
                    rod((0.45, -0.42, 1.8), (0.52, -0.4, 0.9), 0.05).paired()]).painted(BLACK))
    add_undercarriage(model, 1.05, -1.35, 1.1, YELLOW)
    return model


def instruments() -> Part:
    """For an eye at (0, 0.85, -0.7)."""
    angle = np.linspace(0, np.pi, 11)
    hood = sheet(np.stack([np.stack([w * np.cos(angle), 0.36 + h * np.sin(angle) ** 0.6,
                                     z + 0 * angle], axis=-1)
                           for w, h, z in [(0.2, 0.1, 0.9), (0.33, 0.3, 0.2), (0.34, 0.32, -0.1),
                                           (0.32, 0.3, -0.1), (0.32, 0.3, -0.05), (0, 0, -0.05)]]))
    frame = wire([(0.33, 0.5, -0.05), (0.3, 0.76, -0.03), (0.18, 0.96, -0.03), (0, 1.02, -0.03),
                  (-0.18, 0.96, -0.03), (-0.3, 0.76, -0.03), (-0.33, 0.5, -0.05)], 0.008, 3, 4, Z)
    stay = wire([(0.26, 0.85, -0.03), (0.25, 0.7, 0.25), (0.2, 0.5, 0.52)], 0.006, 2, 4)
    return join([hood.painted("2c2e34"), join([frame, stay.paired()]).painted(BLACK),
                 dial(0.062, 50).at(0, 0.575, -0.055), dial(0.048, -40).at(0.135, 0.56, -0.055),
                 dial(0.048, 10).at(-0.135, 0.56, -0.055),
                 *(disc(0.012, 8).at(x, 0.53, -0.055).painted(code)
                   for x, code in [(0.225, "40e060"), (-0.225, "ff4020")])])


def air_racer() -> Model:
    model = Model("air_racer")
    body = Skin(hull([(2.92, 0, 0, 0.24, 0.22, 0.24), (2.5, 0, 0, 0.42, 0.35, 0.44),
                      (1.3, 0, 0, 0.48, 0.48, 0.55), (-0.2, 0, 0, 0.47, 0.54, 0.55),
                      (-1.6, 0, 0.04, 0.35, 0.48, 0.43), (-3.5, 0, 0.16, 0.04, 0.14, 0.12)],
                     16, 2, 2.4, 50).painted(BLUE))
    body.paint(SIDE, [(3, -0.1), (0, 0), (-3.6, 0.15), (-3.6, -1), (3, -1)], CREAM)
    body.paint(SIDE, [(3, -0.1), (0, 0), (-3.6, 0.15), (0, 0.16), (3, 0.06)], ORANGE)
    body.paint(PLAN, [(0, 0.8), (0.16, 3), (-0.16, 3)], CREAM, (0.15, 1))
    model.add(TRIM, cockpit(body, -0.48, 0.33, 0.7), instruments(),
              box(0.4, 0.5, 0.08).at(0, 0.26, -1.08).painted(LEATHER),
              *(rod((0.4, 0.14, z), (0.52, 0.12, z - 0.16), 0.035, 5).painted(BLACK).paired()
                for z in (2.3, 2.1, 1.9, 1.7)))
    main = Skin(wing([(0, -0.36, 1.4, 2, 0.26), (3.4, -0.12, 0.95, 1.1, 0.12),
                      (3.82, -0.09, 0.8, 0.85, 0.08), (4, -0.06, 0.4, 0.45, 0.03)]).painted(BLUE))
    tail = Skin(wing([(0, 0.24, -2.5, 0.95, 0.1), (1.3, 0.24, -2.9, 0.55, 0.05),
                      (1.45, 0.24, -3.15, 0.3, 0.02)], 1, 4).painted(BLUE))
    rudder = Skin(fin([(0.05, -2.2, 1.45, 0.1), (0.6, -2.75, 0.95, 0.08), (1.3, -3.2, 0.5, 0.05),
                       (1.38, -3.35, 0.33, 0.02)]).painted(ORANGE))
    for x, width, code in [(1.3, 0.22, CREAM), (1.75, 0.6, CREAM), (2.35, 3, ORANGE)]:
        main.paint(PLAN, [(x, 2), (x + width, 2), (x + width + 1.8, -1), (x + 1.8, -1)], code)
    tail.paint(PLAN, [(0.5, -2.5), (0.75, -2.5), (1.15, -3.6), (0.9, -3.6)], CREAM)
    tail.paint(PLAN, [(0.75, -2.5), (2, -2.5), (2, -3.6), (1.15, -3.6)], ORANGE)
    rudder.paint(SIDE, [(-2, 0.5), (-4, 0.9), (-4, 1.12), (-2, 0.72)], CREAM)
    spine = hull([(-1.17, 0, 0.45, 0.13, 0.36, 0.1), (-1.4, 0, 0.42, 0.17, 0.42, 0.1),
                  (-2.9, 0, 0.3, 0.04, 0.16, 0.1)], 10, 2, 2, 50)
    model.add(LIVERY, body.part, join([main.part, tail.part]).paired(), rudder.part,
              spine.painted(ORANGE), barrel([(0, 3), (0.17, 3), (0.2, 2.9)]).painted(BLACK))
    add_undercarriage(model, 0.95, -1.1, 1.3, ORANGE)
    return model


def propeller() -> Model:
    def aerofoil(radius: float, chord: float, pitch: float) -> Field:
        ring = np.array([(-0.5, 0, 0), (-0.2, 0, 0.09), (0.5, 0, 0), (-0.2, 0, -0.06)]) * chord
        return np.asarray(ring @ turn(pitch)[:3, :3].T + (0, radius, 0))

    blade = Skin(solid([aerofoil(*key) for key in [
        (0.05, 0.09, 60), (0.3, 0.15, 42), (0.6, 0.2, 28), (0.9, 0.16, 20), (1.05, 0.1, 16),
        (1.1, 0.03, 15)]], 60).painted(BLACK))
    blade.paint(END, [(-1, 0.9), (1, 0.9), (1, 2), (-1, 2)], YELLOW)
    model = Model("propeller")
    model.add(LIVERY, blade.part, blade.part.turned(180, Z),
              barrel([(0, 0.36), (0.08, 0.29), (0.16, 0.13), (0.2, -0.07), (0, -0.07)], 12, 60)
              .painted(CREAM))
    return model


if __name__ == "__main__":
    for each in (biplane(), air_racer(), propeller()):
        write_glb(each, VEHICLES)
