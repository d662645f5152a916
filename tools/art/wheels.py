"""Models the car's road wheel and steering wheel."""

import numpy as np

from lofts import barrel, disc, solid
from model import VEHICLES, Finish, Model
from shapes import Z, box, join, lathe, sheet
from stencil import centres, pick
from write_gltf import write_glb


def wheel() -> Model:
    """Built lying on its back, then stood up to face +X."""
    tyre = lathe([(0.262, 0.135), (0.315, 0.145), (0.35, 0.112), (0.35, -0.112), (0.31, -0.145),
                  (0, -0.13)], 28, 60).painted("262628")
    well = lathe([(0, 0.03), (0.25, 0.03), (0.25, 0.125)], 14).painted("101012")
    lip = lathe([(0.238, 0.115), (0.25, 0.142), (0.266, 0.136)], 28, 30)
    spoke = solid([[(x - w, y - 0.035, z), (x - w * 0.6, y, z), (x + w * 0.6, y, z),
                    (x + w, y - 0.035, z)]
                   for x, y, z, w in [(0.012, 0.112, 0.03, 0.017), (0.04, 0.138, 0.247, 0.011)]], 0)
    brake = join([lathe([(0.1, 0.06), (0.195, 0.06)], 20).painted("808084"),
                  lathe([(0, 0.13), (0.035, 0.13), (0.06, 0.09)], 10).painted("d03020")])
    lettering = lathe([(0.288, 0.1415), (0.304, 0.1445)], 28).painted("d8d8d0")
    lettering = pick(lettering, np.abs(centres(lettering)[:, 0]) < 0.13)
    model = Model("wheel")
    model.add(Finish("tyre", 0.85), join([tyre, well, lettering]).turned(-90, Z))
    model.add(Finish("rim", 0.3, 0.9, (0.8, 0.8, 0.82)),
              join([lip, spoke.paired().ringed(5), brake]).turned(-90, Z))
    return model


def steering_wheel() -> Model:
    around, tube = np.linspace(0, 2 * np.pi, 33)[:, None], np.linspace(0, 2 * np.pi, 9)
    x, y = 0.146 * np.sin(around), np.maximum(0.146 * np.cos(around), -0.12)
    rim = sheet(np.stack([x + 0.014 * np.cos(tube) * np.sin(around),
                          y + 0.014 * np.cos(tube) * np.cos(around),
                          0 * x - 0.017 * np.sin(tube)], axis=-1), 70)
    top = (np.abs(centres(rim)[:, 0]) < 0.028) & (centres(rim)[:, 1] > 0)
    spoke = solid([[(x, y + h, z), (x, y - h, z), (x, y - h, z + 0.012), (x, y + h, z + 0.012)]
                   for x, y, z, h in [(0.03, 0, 0, 0.03), (0.14, 0.005, -0.006, 0.015)]], 0)
    model = Model("steering_wheel")
    model.add(Finish("trim", 0.65), pick(rim, ~top).painted("2c2c30"),
              pick(rim, top).painted("f0c020"),
              join([spoke.paired(), spoke.scaled(0.85, 0.8, 1).turned(-90, Z)]).painted("74787e"),
              barrel([(0.04, 0.04), (0.05, -0.005), (0.042, -0.02), (0, -0.024)], 16)
              .painted("242428"), disc(0.018, 16, 0.014).at(0, 0, -0.025).painted("e0b040"),
              disc(0.006, 8).at(0, 0, -0.025).painted("e0b040"),
              disc(0.008, 8).at(0.08, 0.004, -0.005).painted("e03020"),
              disc(0.008, 8).at(-0.08, 0.004, -0.005).painted("3080e0"),
              box(0.022, 0.09, 0.004).at(0.1, 0.015, 0.03).painted("404046").paired())
    return model


if __name__ == "__main__":
    write_glb(wheel(), VEHICLES)
    write_glb(steering_wheel(), VEHICLES)
