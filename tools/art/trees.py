"""Models a cherry tree in blossom that sways in the wind, as skinned glTF."""

from dataclasses import replace

import numpy as np
from PIL import Image, ImageDraw

from fields import Field, ramp, unit
from model import Clip, Finish, Joint, Model, Pose, wave
from shapes import X, Y, Z, Part, array, join, triangles, tube, turn
from write_gltf import write_glb

FORK = array((0.1, 1.7, 0.05))
# Each bough's bearing, how far out it reaches and how high.
BOUGHS = [(10, 2.7, 3.5), (85, 2.2, 4.3), (150, 2.8, 3.3), (220, 2.1, 4.5), (290, 2.6, 3.7),
          (40, 0.6, 5.4)]
CROWN = array((0, 3.2, 0))


def blossom_picture() -> Image.Image:
    """A spray of five-petalled flowers, nearly white so that each tree can have its own tint."""
    random = np.random.RandomState(2)
    colour, cover = Image.new("RGB", (1024, 1024), "#e4d0d8"), Image.new("L", (1024, 1024))
    paint, mask = ImageDraw.Draw(colour), ImageDraw.Draw(cover)

    def dot(centre: Field, radius: float, fill: Field) -> None:
        box = (*(centre - radius), *(centre + radius))
        paint.ellipse(box, fill=tuple(int(value) for value in fill))
        mask.ellipse(box, fill=255)

    for depth in np.linspace(0, 1, 95):
        centre = 512 + unit(random.normal(size=2)) * 440 * random.uniform() ** 0.6
        size, start = random.uniform(20, 30), random.uniform(0, 7)
        petal = array((196, 160, 180)) + array((59, 90, 70)) * depth
        for angle in start + np.arange(5) * 2 * np.pi / 5:
            dot(centre + size * array((np.cos(angle), np.sin(angle))), 0.72 * size, petal)
        dot(centre, 0.36 * size, petal * (0.92, 0.6, 0.66))
    return Image.merge("RGBA", [band.reduce(4) for band in (*colour.split(), cover)])


def cloud(centre: Field, radius: float, random: np.random.RandomState) -> Part:
    """Cards of blossom. Their normals are those of a soft ball, so that they are lit as one."""
    square = array([(0, 0), (0, 1), (1, 1), (0, 0), (1, 1), (1, 0)])
    cards = []
    for way in unit(random.normal(size=(13, 3))):
        facing = unit(way + 0.7 * random.normal(size=3))
        across = unit(np.cross(facing, random.normal(size=3)))
        points = centre + way * radius * (0.62, 0.36, 0.62) \
            + (square - 0.5) @ np.stack([across, np.cross(across, facing)]) * 1.45 * radius
        normals = unit(unit(points - centre) + 0.6 * unit(points - CROWN) + 0.55 * Y)
        card = replace(triangles(points), normals=normals, uvs=square,
                       colours=ramp(normals[:, 1], [(-0.6, "a07ca8"), (0.8, "ffffff")]))
        cards += [card, card.reversed()]
    return join(cards)


def sway(t: float) -> Pose:
    """The wind leans on the trunk, and reaches each bough and then its tip a little later."""
    def gust(delay: float, degrees: float) -> Field:
        lean = wave(t - delay) + 0.4 * wave(3 * t - 2 * delay)
        return turn(degrees * lean, Z) @ turn(0.6 * degrees * wave(2 * t - 3 * delay), X)

    pose = {"trunk": gust(0, 1.3)}
    for i in range(len(BOUGHS)):
        pose |= {f"bough {i}": gust(0.05 + 0.04 * i, 2.2), f"tip {i}": gust(0.14 + 0.07 * i, 4.5)}
    return pose


def cherry() -> Model:
    random = np.random.RandomState(5)
    picture = blossom_picture()
    bark, blossom = Finish("bark", 0.9), Finish("blossom", 1.0, picture=picture)
    tree = Model("cherry",
                 [Joint("ground", None, (0, 0, 0)), Joint("trunk", "ground", (0, 0.3, 0))],
                 Clip("sway", 6.0, 60, sway))
    trunk = tube([(0, -0.4, 0, 0.42), (0, 0.15, 0, 0.3), (-0.1, 0.7, 0.06, 0.23),
                  (0.02, 1.3, 0, 0.21), (*FORK, 0.22), (0.12, 1.95, 0.05, 0.1)], 9, 2)
    roots = tube([(0, 0.55, 0.08, 0.12), (0, 0.14, 0.33, 0.12), (0.1, -0.12, 0.85, 0.05)], 5, 2)
    wood = [join([trunk, roots.ringed(5)]).blended(Y, [(0.2, "ground"), (1.3, "trunk")])]

    for i, (bearing, reach, height) in enumerate(BOUGHS):
        out = turn(bearing)[:3, 2]
        tip = out * reach + Y * height
        elbow = FORK + (tip - FORK) * (0.42, 0.55, 0.42) + random.normal(0, 0.14, 3)
        tree.joints += [Joint(f"bough {i}", "trunk", (FORK[0], FORK[1], FORK[2])),
                        Joint(f"tip {i}", f"bough {i}", (elbow[0], elbow[1], elbow[2]))]
        way = unit(tip - FORK)
        stops = [(FORK @ way, "trunk"), ((FORK + elbow) @ way / 2, f"bough {i}"),
                 (elbow @ way, f"bough {i}"), (tip @ way, f"tip {i}")]
        limbs = [tube([(*FORK - 0.25 * Y, 0.15), (*(FORK + elbow) / 2 + 0.12 * out, 0.12),
                       (*elbow, 0.085), (*tip, 0.025)], 6, 2, np.cross(out, Y))]
        clouds = [cloud(tip, 1.0, random)]
        for side in (-1, 1):
            end = elbow + turn(bearing + 62 * side)[:3, 2] * 1.35 + Y * random.uniform(0.2, 0.9)
            limbs.append(tube([(*elbow, 0.06), (*(elbow + end) / 2 - 0.1 * Y, 0.04), (*end, 0.015)],
                              4, 2, Y, 100))
            clouds.append(cloud(end, random.uniform(0.7, 0.95), random))
        wood.append(join(limbs).blended(way, stops))
        tree.add(blossom, join(clouds).blended(way, stops))

    tree.add(bark, join(wood).coloured(lambda p: ramp(
        p[:, 1] + 0.5 * np.sin(9 * p[:, 0] + 7 * p[:, 2]), [(-0.2, "48543c"), (0.9, "684c48")])))
    return tree


if __name__ == "__main__":
    write_glb(cherry())
