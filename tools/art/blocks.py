"""Builds a knoll out of blocks, with glowing ore and a giant mushroom, as glTF."""

from dataclasses import replace
from itertools import product

import numpy as np
from PIL import Image

from fields import Field, noise, ramp, to_srgb
from model import Finish, Model
from shapes import Part, array, join, triangles
from write_gltf import write_glb

Cell = tuple[int, int, int]
BLOCK, TEXELS = 0.7, 16
TILES = ["grass", "turf", "earth", "stone", "diamond", "gold", "stem", "cap", "spot", "gills"]
random = np.random.RandomState(11)


def speckle(dark: str, light: str, streak: tuple[int, int] = (1, 1)) -> Field:
    shades = random.randint(0, 4, (TEXELS // streak[0], TEXELS // streak[1])) / 3
    return ramp(np.kron(shades, np.ones(streak)), [(0, dark), (1, light)])


def paint_tile(name: str) -> tuple[Field, Field]:
    """Its colour and its glow."""
    row, column = np.mgrid[:TEXELS, :TEXELS]
    colour = {"grass": speckle("4c8450", "6ca460"), "earth": speckle("60402c", "8c6444"),
              "stem": speckle("c8b8a8", "f0e4d0", (4, 1)),
              "cap": speckle("d01858", "f03078", (2, 2)),
              "spot": speckle("f8d8d0", "fff4e8", (2, 2)),
              "gills": speckle("c06850", "ffc890", (1, 8)),
              }.get(name, speckle("646470", "8c8c98", (1, 2)))
    if name == "turf":
        fringe = row < random.randint(3, 7, TEXELS)[column]
        colour = np.where(fringe[..., None], paint_tile("grass")[0], paint_tile("earth")[0])
    glow = colour * {"cap": 0.22, "spot": 0.7, "gills": 0.3, "stem": 0.02}.get(name, 0.0)
    if name in ("diamond", "gold"):
        gem = speckle("10a0d8", "a0f8ff") if name == "diamond" else speckle("f08810", "ffe070")
        for y, x in [(2, 3), (3, 10), (7, 6), (8, 13), (11, 2), (12, 9)]:
            nugget = np.abs(row - y - 0.5) * 1.4 + np.abs(column - x) < 2.3
            colour[nugget] = glow[nugget] = gem[nugget]
    return colour, glow


def atlases() -> list[Image.Image]:
    """Each tile has a margin of half its width, so that filtering does not mix it with the next."""
    margin = ((0, 0), (TEXELS // 2, TEXELS // 2), (0, 0))
    rows = [np.hstack([np.pad(tile, margin, "edge") for tile in layer])
            for layer in zip(*map(paint_tile, TILES))]
    return [Image.fromarray(np.round(255 * to_srgb(row)).astype(np.uint8)) for row in rows]


def knoll() -> dict[Cell, str]:
    """Terraces that rise to the back, with a quarry cut into the side that faces +Z."""
    cells = {}
    for x, z in product(range(-9, 10), repeat=2):
        bump = float(noise(array([[x / 4, z / 4]]), 3)[0])
        out = np.hypot(x, z) + 1.3 * bump
        if out > 8.3:
            continue
        top = int(np.clip(5.9 - 0.72 * np.hypot(0.85 * x, z + 2) + 0.8 * bump, 0, 4))
        quarried = -4 <= x <= 2 and z >= (1 if -3 <= x <= 1 else 2)
        for y in range(-2, (0 if quarried else top) + 1):
            kind = "grass" if y == top else "earth" if y == top - 1 else "stone"
            if quarried and z < 6:
                kind = "stone"
            if kind == "stone" and random.uniform() < (0.1 if quarried else 0.42):
                kind = "diamond" if x < 0 else "gold"
            cells[x, y, z] = kind
    return cells | {(-3, 1, 2): "diamond", (1, 1, 3): "gold", (1, 1, 2): "stone"}


def mushroom(height: int, radius: int) -> dict[Cell, str]:
    cells = {(x, y, z): "stem" for x, y, z in product((-1, 0, 1), range(height + 1), (-1, 0, 1))
             if abs(x) + abs(z) <= (radius > 3) + (y == 0 and radius > 3)}
    for x, z in product(range(-radius, radius + 1), repeat=2):
        out = np.hypot(x, z) / (radius + 0.4)
        if out < 1:
            top = height + int(0.8 * radius * np.sqrt(1 - out * out))
            for y in range(height - (out > 0.8), top + 1):
                spotted = (x + 2 * z + 3 * y) % 7 == 0
                cells[x, y, z] = "spot" if spotted else "cap"
    return cells


def faces(cells: dict[Cell, str], size: float) -> Part:
    """Only those that meet the air. A corner is darker for each block that crowds it."""
    def filled(place: Field) -> bool:
        return (round(place[0]), round(place[1]), round(place[2])) in cells

    square = array([(0, 0), (0, 1), (1, 1), (0, 0), (1, 1), (1, 0)])
    quads = []
    for (cell, kind), out in product(cells.items(), np.concatenate([np.eye(3), -np.eye(3)])):
        if filled(cell + out) or (out[1] < 0 and cell[1] < 0):
            continue
        down = array((0, 0, 1) if out[1] else (0, -1, 0))
        right = np.cross(out, down)
        tile = "turf" if kind == "grass" and not out[1] else kind
        tile = "gills" if kind in ("cap", "spot") and out[1] < 0 else tile
        signs = 2 * square - 1
        crowd = array([sum(filled(cell + out + step) for step in
                           (u * right, v * down, u * right + v * down)) for u, v in signs])
        quads.append(replace(
            triangles((cell + (out + signs @ np.stack([right, down])) / 2 + (0, 0.5, 0)) * size),
            uvs=(0.01 + 0.98 * square + (2 * TILES.index(tile) + 0.5, 0)) / (2 * len(TILES), 1),
            colours=np.outer(1 - 0.2 * crowd, np.ones(3))))
    return join(quads)


if __name__ == "__main__":
    ground = knoll()
    parts = [faces(ground, BLOCK), faces(mushroom(8, 6), BLOCK * 0.6).at(0, 5 * BLOCK, -2 * BLOCK)]
    for x, z, scale in [(5, 2, 0.2), (4, 4, 0.13), (-6, 1, 0.22), (-5, 4, 0.14), (6, -2, 0.16)]:
        floor = 1 + max(y for (i, y, k) in ground if (i, k) == (x, z))
        parts.append(faces(mushroom(3, 2), scale).at(x * BLOCK, floor * BLOCK, z * BLOCK))
    picture, glow = atlases()
    model = Model("blocks")
    model.add(Finish("blocks", 0.9, emission=(1, 1, 1), picture=picture, glow=glow, pixelated=True),
              *parts)
    write_glb(model)
