"""Models a sheet of ice that breaks into floes towards -Z, with a ridge of shards, as OBJ."""

import numpy as np

from fields import Field, ramp, unit
from model import Finish, Model
from shapes import X, array, slab
from write_text import write_obj

random = np.random.RandomState(6)


def cell(seed: Field, others: Field, gap: float) -> Field:
    """The outline of what is nearer to `seed` than to any other, less a gap all round."""
    angle = np.linspace(0, 2 * np.pi, 9)[1:] + random.uniform(0, 1)
    outline: Field = seed + max(4.6 - 9 * gap, 2.2) * np.stack([np.cos(angle), np.sin(angle)],
                                                               axis=-1)
    for other in others:
        if np.array_equal(other, seed):
            continue
        beyond = (outline - (seed + other) / 2) @ unit(other - seed) + gap
        kept = []
        for a, b, from_a, from_b in zip(outline, np.roll(outline, -1, 0),
                                        beyond, np.roll(beyond, -1)):
            if from_a <= 0:
                kept.append(a)
            if from_a * from_b < 0:
                kept.append(a + (b - a) * from_a / (from_a - from_b))
        outline = array(kept)
    return outline


def chipped(outline: Field) -> Field:
    """With its corners knocked off."""
    following = np.roll(outline, -1, 0)
    ends = [outline + share * (following - outline) for share in (0.14, 0.86)]
    return np.stack(ends, axis=1).reshape(-1, 2)


def scatter_seeds() -> Field:
    """Further apart where the sheet is whole."""
    seeds: list[Field] = []
    for point in random.uniform((-15, -29), (11, 14), (1500, 2)):
        spacing = np.interp(point[1], [-25, -9], [2.0, 3.3])
        if all(np.linalg.norm(point - seed) > spacing for seed in seeds):
            seeds.append(point)
    return array(seeds)


if __name__ == "__main__":
    ice = Model("ice")
    sheet, shards = Finish("sheet", 0.1, colour=(0.4, 0.65, 0.8)), Finish("shards", 0.2)
    seeds = scatter_seeds()
    for seed in seeds:
        thaw = float(np.clip((-10 - seed[1]) / 17, 0, 1))
        if random.uniform() < 1.05 - 0.75 * thaw:
            outline = cell(seed, seeds, 0.012 + 0.5 * thaw**1.3)
            ice.add(sheet, slab(chipped(outline) if thaw > 0.08 else outline,
                                0.14 + random.uniform(0, 0.025), -0.1, 0.04))

    # Where two plates have met, they have pushed one another up.
    for along in np.linspace(-1, 1, 26):
        height = (0.5 + 1.9 * np.exp(-5 * along**2)) * random.uniform(0.55, 1.1)
        outline = array([(-0.5, 0.1), (0.5, 0.1), (0.42, -0.55), (random.uniform(-0.3, 0.3), -1),
                         (-0.45, -0.7)]) * (0.35 + 0.35 * height, height)
        shard = slab(outline, 0.07, -0.07).turned(90 + random.normal(0, 24), X)
        shard = shard.turned(random.normal(25, 30))
        shard = shard.at(4.6 * along, 0.05, -8 - 1.6 * along + random.normal(0, 0.4))
        ice.add(shards, shard.coloured(lambda p: ramp(p[:, 1], [(0, "3890c8"), (1.7, "e0f4ff")])))
    write_obj(ice)
