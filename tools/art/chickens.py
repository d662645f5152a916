"""Models a hen, a cockerel and a chick that peck and look about, as skinned glTF."""

import numpy as np
from numpy.typing import ArrayLike

from fields import ramp
from model import PAINT, Clip, Joint, Model, Pose, eased, wave
from shapes import X, Y, Z, Part, array, ball, join, shift, tube, turn
from write_gltf import write_glb

JOINTS = [Joint("feet", None, (0, 0, 0)), Joint("body", "feet", (0, 0.2, 0)),
          Joint("neck", "body", (0, 0.29, 0.1)), Joint("head", "neck", (0, 0.43, 0.145)),
          Joint("tail", "body", (0, 0.3, -0.12)), Joint("left wing", "body", (0.09, 0.32, 0.06)),
          Joint("right wing", "body", (-0.09, 0.32, 0.06))]
NECK = [(0.27, "body"), (0.34, "neck"), (0.39, "neck"), (0.44, "head")]
HORN, COMB = "f0b030", "e02424"


def feather(root: ArrayLike, middle: ArrayLike, tip: ArrayLike, width: float,
            flat: ArrayLike = X, steps: int = 2) -> Part:
    """It is thin along `flat`."""
    return tube([(*array(root), 0.004, 0.5 * width), (*array(middle), 0.007, width),
                 (*array(tip), 0.002, 0.25 * width)], 4, steps, flat, 120)


def body(belly: str, back: str, hackle: str) -> Part:
    trunk = tube([(0, 0.37, -0.18, 0.012, 0.02), (0, 0.31, -0.14, 0.06, 0.07),
                  (0, 0.255, -0.06, 0.105, 0.11), (0, 0.245, 0.03, 0.112, 0.108),
                  (0, 0.27, 0.11, 0.085, 0.088), (0, 0.29, 0.165, 0.02, 0.025)], 12, 2)
    trunk = trunk.coloured(lambda p: ramp(p[:, 1], [(0.16, belly), (0.33, back)]))
    neck = tube([(0, 0.27, 0.08, 0.082), (0, 0.35, 0.115, 0.06), (0, 0.42, 0.14, 0.04),
                 (0, 0.465, 0.152, 0.039), (0, 0.495, 0.156, 0.016)], 10, 2)
    ruff = feather((0, 0.42, 0.034), (0, 0.35, 0.066), (0, 0.295, 0.092), 0.02, Z, 1).ringed(11)
    ruff = ruff.placed(shift((0, 0.42, 0.138)) @ turn(20, X) @ shift((0, -0.42, 0)))
    thigh = tube([(0.05, 0.21, 0, 0.05), (0.052, 0.14, -0.005, 0.036), (0.05, 0.1, -0.012, 0.012)])
    return join([trunk.blended(Z, [(-0.17, "tail"), (-0.08, "body")]),
                 join([neck.painted(hackle), ruff.painted(hackle, 0.85)]).blended(Y, NECK),
                 thigh.painted(belly).blended(Y, [(0.11, "feet"), (0.2, "body")]).paired()])


def wings(cover: str, flight: str) -> Part:
    quills = [feather((0.108, 0.3 - 0.022 * i, 0.03), (0.118, 0.285 - 0.026 * i, -0.06),
                      (0.078, 0.3 - 0.03 * i, -0.17 + 0.016 * i), 0.022)
              .painted(flight, 1 - i % 2 / 4)
              for i in range(4)]
    shoulder = ball(0.028, 0.062, 0.092).turned(8, X).at(0.102, 0.268, 0.005).painted(cover)
    return join([*quills, shoulder]).bound("left wing").paired()


def head(comb: float) -> Part:
    beak = tube([(0, 0.458, 0.18, 0.015), (0, 0.454, 0.207, 0.009), (0, 0.443, 0.23, 0.001)], 6)
    crest = [tube([(0, 0.03, 0, 0.007, 0.014), (0, 0.03 + 0.018 * comb * size, 0, 0.007, 0.012),
                   (0, 0.03 + 0.036 * comb * size, 0, 0.002)], 6).turned(lean, X)
             .at(0, 0.458, 0.155)
             for lean, size in [(48, 0.6), (22, 0.95), (-4, 1.1), (-30, 1.0), (-55, 0.7)]]
    wattle = ball(0.007, 0.017 * comb, 0.012, 6).at(0.009, 0.435 - 0.012 * comb, 0.185)
    cheek = ball(0.008, 0.016, 0.018, 6).at(0.029, 0.461, 0.17)
    eye = ball(0.0075, sides=6).at(0.034, 0.466, 0.171)
    return join([beak.painted(HORN), join([*crest, join([wattle, cheek]).paired()]).painted(COMB),
                 eye.painted("100c0c").paired()]).bound("head")


def legs() -> Part:
    toes = [tube([(0, 0.01, 0, 0.008), (0, 0.007, length, 0.004)], 4).turned(angle)
            for angle, length in [(-38, 0.055), (0, 0.068), (38, 0.055), (180, 0.03)]]
    shank = tube([(0, 0.12, -0.018, 0.01), (0, 0.005, 0, 0.008)], 5)
    return join([shank, *toes]).at(0.05, 0, 0.006).painted(HORN).bound("feet").paired()


def fan(colour: str) -> Part:
    return join(
        feather((0, 0, 0), (0.012, 0.08, 0), (0.024, 0.14 - 0.008 * i, -0.01), 0.03)
        .turned(-14 - 17 * i, X).painted(colour, 1 - i % 2 / 4) for i in range(4)
    ).at(0.004, 0.32, -0.135).paired()


def sickles() -> Part:
    """A cockerel's long, arching tail."""
    plumes = []
    for i, size in enumerate([1.0, 0.86, 0.72, 0.58]):
        arc = array([(0, 0, 0), (0.01, 0.17, -0.05), (0.02, 0.24, -0.16), (0.03, 0.17, -0.28),
                     (0.035, 0.03, -0.31)]) * (1 + i / 2, size, size)
        widths = [0.014, 0.022, 0.025, 0.018, 0.002]
        plume = tube([(*point, 0.005, width) for point, width in zip(arc, widths)], 4, 2, X, 120)
        plumes.append(plume.turned(-7 * i, X).painted(["1c7870", "184860"][i % 2]))
    return join(plumes).at(0, 0.32, -0.14).paired()


def chick() -> Part:
    """Drawn at a hen's size, so that it fits her skeleton."""
    down = join([ball(0.15, 0.14, 0.17, 10).at(0, 0.23, 0).bound("body"),
                 ball(0.03, 0.06, 0.09, 6).at(0.14, 0.25, -0.01).bound("left wing").paired(),
                 ball(0.04, 0.03, 0.07, 6).turned(35, X).at(0, 0.3, -0.16).bound("tail"),
                 ball(0.11, sides=10).at(0, 0.39, 0.12).bound("neck")]).painted("ffdc50")
    beak = tube([(0, 0.39, 0.21, 0.032), (0, 0.375, 0.28, 0.002)], 5).painted("f07820")
    eye = ball(0.016, sides=5).at(0.07, 0.42, 0.195).painted("100c0c")
    return join([down, join([beak, eye.paired()]).bound("neck")])


def peck(t: float) -> Pose:
    """Stoops, pecks three times, stands, looks each way and shakes out its wings."""
    stoop = eased(t, [(0.02, 0), (0.12, 1), (0.5, 1), (0.6, 0)])
    strike = sum(eased(t, [(at - 0.035, 0), (at, 1), (at + 0.055, 0)]) for at in (0.18, 0.29, 0.42))
    look = eased(t, [(0.62, 0), (0.65, 42), (0.75, 42), (0.78, -38), (0.9, -38), (0.94, 0)])
    flap = eased(t, [(0.8, 0), (0.85, 1), (0.9, 1), (0.97, 0)]) * (22 + 14 * wave(16 * t))
    return {"body": shift((0, -0.025 * stoop, 0)) @ turn(32 * stoop + 10 * strike, X),
            "neck": turn(44 * stoop + 26 * strike, X) @ turn(0.4 * look),
            "head": turn(-22 * stoop - 14 * strike, X) @ turn(0.6 * look) @ turn(0.25 * look, Z),
            "tail": turn(-12 * stoop, X) @ turn(7 * wave(5 * t) * np.sqrt(stoop), Z),
            "left wing": turn(flap, Z), "right wing": turn(-flap, Z)}


def write(name: str, *parts: Part) -> None:
    bird = Model(name, JOINTS, Clip("peck", 4.0, 120, peck))
    bird.add(PAINT, legs(), *parts)
    write_glb(bird)


if __name__ == "__main__":
    # The hen is pale, so that the scene can tint her into other breeds.
    write("hen", body("d8ccb8", "f4ecdc", "fff8ec"), wings("e4d8c4", "c8bca8"), head(1.0),
          fan("d0c4b0").bound("tail"))
    write("cockerel", body("1c2c38", "9c3818", "f09c30"), wings("b0401c", "205060"), head(1.7),
          join([fan("143c48"), sickles()]).bound("tail"))
    write("chick", chick())
