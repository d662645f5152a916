"""Lays rings of flagstones, and models the parade ground round the armillary, as OBJ."""

import numpy as np

from model import BRASS, STONE, Finish, Model
from shapes import Part, join, lathe, slab
from write_text import write_obj

PAVING = Finish("paving", 0.35, colour=(0.5, 0.5, 0.5))


def course(inner: float, outer: float, length: float, top: float,
           random: np.random.RandomState, shades: tuple[str, ...]) -> Part:
    """One ring of stones, each about `length` long."""
    count = round(np.pi * (inner + outer) / length)
    edges = (np.arange(count) + random.uniform(-0.2, 0.2, count) + random.uniform()) / count
    stones = []
    for start, end in 2 * np.pi * np.stack([edges, np.append(edges[1:], edges[0] + 1)], axis=-1):
        corners = [(radius * np.sin(angle), radius * np.cos(angle))
                   for radius,
                   angle in [(inner, start), (outer, start), (outer, end), (inner, end)]]
        stones.append(slab(corners, top, top - 0.035, 0.035)
                      .painted(shades[random.randint(len(shades))], random.uniform(0.75, 1)))
    return join(stones)


def add_paving(model: Model, inner: float, outer: float, courses: int, length: float) -> None:
    """Its top is at height 0, and a footing goes down to meet uneven ground."""
    random = np.random.RandomState(courses)
    radii = np.linspace(inner, outer - 0.4, courses + 1)
    model.add(PAVING, *(course(near, far, length, 0, random, ("f0e4e0", "d8d4e8", "f0d8c8"))
                        for near, far in zip(radii, radii[1:])),
              course(outer - 0.4, outer, length, 0, random, ("9890a8",)),
              lathe([(inner - 0.1, -0.03), (outer, -0.03), (outer + 0.1, -1.2)], 48)
              .painted("78707c"))


def parade() -> Model:
    model = Model("parade")
    add_paving(model, 7.9, 12.0, 4, 1.5)
    bollard = lathe([(0.2, 0.72), (0.22, 0.62), (0.15, 0.56), (0.19, 0.14), (0.26, 0.1),
                     (0.26, -1)],
                    6, 30)
    cap = lathe([(0, 1.22), (0.03, 1.1), (0.22, 0.98), (0.14, 0.96)], 6, 30)
    globe = lathe([(0.16, 0.98), (0.13, 0.72)], 6, 30)
    for finish, part in [(STONE, bollard), (BRASS, cap),
                         (Finish("lamp", colour=(0, 0, 0), emission=(1, 0.5, 0.14)), globe)]:
        model.add(finish, part.at(0, 0, 12.25).ringed(8, 9))
    return model


if __name__ == "__main__":
    write_obj(parade())
