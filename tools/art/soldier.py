"""Models a guardsman with a shouldered musket, and his march, as .msh, .anm and .mat."""

import numpy as np
from PIL import Image

from fields import Field
from model import Clip, Finish, Joint, Model, Pose, eased, wave
from props import repeating_noise
from shapes import (X, Y, Z, Part, array, ball, box, hoop, join, lathe, rod, shift, spline, tube,
                    turn, wire)
from write_text import write_msh

STRIDE = 1.3  # Metres for two steps, as in scenes/universe/Soldiers.cpp.
STANCE = 0.6  # The share of the cycle for which a foot is on the ground.
HIP, KNEE, ANKLE = 0.92, 0.5, 0.09
HEEL, BALL = -0.06, 0.12  # Ahead of the ankle.
RED, NAVY, WHITE, BLACK, GOLD, FLESH = "c22a34", "222c5c", "f0e8dc", "2a262c", "f4c058", "e8ac8c"


def grain(seed: int, slope: float, depth: float) -> Image.Image:
    shade = 1 - depth * (2 + repeating_noise(128, seed, slope, 6))
    return Image.fromarray(np.round(np.clip(shade, 0, 1) * 255).astype(np.uint8))


CLOTH = Finish("cloth", picture=grain(1, 0.5, 0.03))
LEATHER = Finish("leather", picture=grain(2, 1.2, 0.03))
SKIN = Finish("skin", picture=grain(3, 1.5, 0.008))
METAL = Finish("metal", metallic=0.8, picture=grain(4, 1.0, 0.015))

# Heights up the coat, each with its half width and half depth.
CHEST = array([(0.84, 0.19, 0.14), (0.96, 0.172, 0.128), (1.07, 0.148, 0.112), (1.22, 0.175, 0.135),
               (1.36, 0.195, 0.135), (1.45, 0.18, 0.1), (1.5, 0.07, 0.062)])


def skeleton() -> list[Joint]:
    joints = [Joint("hips", None, (0, HIP, 0)), Joint("spine", "hips", (0, 1.08, 0)),
              Joint("head", "spine", (0, 1.53, 0)), Joint("plume", "head", (0, 1.93, 0.09)),
              Joint("arm", "spine", (0.215, 1.41, 0)), Joint("forearm", "arm", (0.255, 1.15, 0))]
    for side, x in [("left", 0.095), ("right", -0.095)]:
        joints += [Joint(f"{side} thigh", "hips", (x, HIP, 0)),
                   Joint(f"{side} shin", f"{side} thigh", (x, KNEE, 0)),
                   Joint(f"{side} foot", f"{side} shin", (x, ANKLE, 0)),
                   Joint(f"{side} toe", f"{side} foot", (x, 0, BALL))]
    return joints


def on_chest(degrees: float, height: float, proud: float = 0.006) -> Field:
    width, depth = (np.interp(height, *spline(CHEST, 4).T[[0, i]]) + proud for i in (1, 2))
    return array([width * np.sin(np.radians(degrees)), height, depth * np.cos(np.radians(degrees))])


def add_legs(model: Model) -> None:
    leg = [(0.07, "left foot"), (0.14, "left shin"), (0.45, "left shin"), (0.56, "left thigh"),
           (0.84, "left thigh"), (0.98, "hips")]
    breeches = tube([(0.08, 0.95, 0, 0.085), (0.095, 0.76, 0.005, 0.092), (0.095, 0.58, 0, 0.07),
                     (0.095, 0.5, 0.005, 0.062), (0.095, 0.4, 0, 0.055)], 10, 2)
    model.add(CLOTH, breeches.painted(WHITE).blended(Y, leg).paired())
    boot = tube([(0.095, 0.46, 0, 0.074), (0.095, 0.4, 0, 0.066), (0.095, 0.31, -0.008, 0.066),
                 (0.095, 0.15, -0.003, 0.047), (0.095, 0.05, -0.005, 0.05)], 10)
    foot = tube([(0.095, 0.04, HEEL - 0.005, 0.035, 0.04), (0.095, 0.055, -0.02, 0.05, 0.055),
                 (0.095, 0.048, 0.06, 0.05, 0.048), (0.095, 0.033, BALL, 0.053, 0.033),
                 (0.095, 0.028, 0.18, 0.04, 0.027), (0.095, 0.022, 0.205, 0.015, 0.014)], 8)
    foot = foot.blended(Z, [(0.07, "left foot"), (BALL, "left toe")])
    model.add(LEATHER, join([boot.blended(Y, leg), foot]).painted(BLACK).paired())


def add_coat(model: Model) -> None:
    waist = [(1.0, "hips"), (1.2, "spine")]
    coat = tube([(0, y, 0, width, depth) for y, width, depth in CHEST], 14, 2)
    tail = tube([(0.075, 1.02, -0.09, 0.07, 0.025), (0.085, 0.85, -0.135, 0.085, 0.018),
                 (0.095, 0.68, -0.175, 0.06, 0.012), (0.1, 0.62, -0.19, 0.02, 0.006)], 6)
    pack = tube([(0, 1.14, -0.19, 0.15, 0.06), (0, 1.2, -0.195, 0.17, 0.085),
                 (0, 1.4, -0.19, 0.17, 0.085)], 8, crease=40)
    model.add(CLOTH, join([
        coat.painted(RED), tail.painted(RED).paired(),
        lathe([(0.06, 1.56), (0.072, 1.56), (0.08, 1.48)], 10).painted(NAVY),
        rod((-0.2, 1.45, -0.19), (0.2, 1.45, -0.19), 0.058, 8).painted("5a6c94")])
              .blended(Y, waist))

    straps = [tube([(*on_chest(front + angle, y), 0.024, 0.006) for angle, y in
                    [(-52, 1.07), (-26, 1.16), (0, 1.26), (20, 1.36), (38, 1.44), (88, 1.475)]],
                   4, 2, Y).paired() for front in (0, 180)]
    belt = lathe([(0.9, 0.03), (1, 0.03), (1.02, -0.03), (0.9, -0.03)], 14)
    model.add(LEATHER, join([
        join([*straps, belt.scaled(0.157, 1, 0.121).at(0, 1.06, 0)]).painted(WHITE),
        pack.painted("6c4428"), box(0.05, 0.12, 0.14).at(0.185, 0.96, -0.03).painted(BLACK)
    ]).blended(Y, waist))

    buttons = [ball(0.012, sides=5).at(*on_chest(0, y)) for y in (0.92, 0.99, 1.14, 1.36, 1.42)]
    epaulette = lathe([(0, 0.025), (0.05, 0.018), (0.072, 0), (0.078, -0.05), (0, -0.05)], 16, 40,
                      (8, 0.1)).turned(-14, Z).at(0.205, 1.47, 0)
    model.add(METAL, join([
        *buttons, epaulette.paired(), box(0.06, 0.055, 0.014).at(*on_chest(0, 1.06, 0.012)),
        ball(0.028, 0.036, 0.012).at(*on_chest(0, 1.26, 0.012))]).painted(GOLD).blended(Y, waist))


def sleeve(elbow: Field, wrist: Field) -> Part:
    """With its cuff and glove."""
    shoulder, along = array((0.21, 1.44, 0)), (wrist - elbow) / np.linalg.norm(wrist - elbow)
    arm = tube([(*shoulder, 0.06), (*(shoulder + elbow) / 2 + 0.01 * X, 0.06), (*elbow, 0.052),
                (*(elbow + wrist) / 2, 0.048), (*wrist, 0.04)], 8, 2)
    cuff = tube([(*wrist - 0.09 * along, 0.056), (*wrist, 0.049)], 8)
    fist = tube([(*wrist, 0.028, 0.03), (*wrist + 0.05 * along, 0.036, 0.048),
                 (*wrist + 0.1 * along, 0.03, 0.04), (*wrist + 0.115 * along, 0.01, 0.02)], 8)
    thumb = ball(0.017, 0.03, 0.02, 5).at(*wrist + 0.05 * along + (-0.022, 0.005, 0.035))
    return join([arm.painted(RED), cuff.painted(NAVY), join([fist, thumb]).painted(WHITE)])


def add_arms(model: Model) -> None:
    """The left one swings, and the right holds the musket's butt."""
    left = sleeve(array((0.255, 1.15, 0)), array((0.265, 0.92, 0.01)))
    right = sleeve(array((0.26, 1.17, -0.02)), array((0.215, 1.08, 0.2))).scaled(-1, 1, 1)
    model.add(CLOTH, left.blended(Y, [(1.1, "forearm"), (1.2, "arm")]), right.bound("spine"))

    slope = shift((-0.2, 1.07, 0.28)) @ turn(-27, X)
    stock = tube([(0, 0, 0, 0.02, 0.058), (0, 0.2, 0.012, 0.018, 0.036),
                  (0, 0.3, 0.02, 0.016, 0.02),
                  (0, 0.4, 0.02, 0.02, 0.028), (0, 1.08, 0.022, 0.013, 0.016)], 6)
    steel = join([rod((0, 0.38, 0.042), (0, 1.25, 0.038), 0.011),
                  tube([(0, 1.2, 0.02, 0.005, 0.008), (0, 1.3, 0.012, 0.004, 0.016),
                        (0, 1.58, 0.012, 0.001, 0.001)], 4, crease=0)])
    bands = join(hoop(0.022, 0.006, 6).at(0, y, 0.027) for y in (0.42, 0.75, 1.05))
    model.add(LEATHER, stock.painted("7a4422").placed(slope).bound("spine"))
    model.add(METAL, join([steel.painted("d0d6e4"), bands.painted(GOLD)]).placed(slope)
              .bound("spine"))


def add_head(model: Model) -> None:
    skull = tube([(0, 1.535, 0.035, 0.03, 0.03), (0, 1.57, 0.018, 0.068, 0.078),
                  (0, 1.65, 0.005, 0.088, 0.098), (0, 1.75, 0, 0.085, 0.095)], 12, 2)
    nose = tube([(0, 1.685, 0.095, 0.007), (0, 1.64, 0.11, 0.018), (0, 1.625, 0.105, 0.012)], 6)
    moustache = tube([(0, 1.617, 0.104, 0.011), (0.026, 1.608, 0.1, 0.014),
                      (0.056, 1.608, 0.088, 0.009), (0.074, 1.63, 0.082, 0.002)], 5, 2, Y)
    model.add(SKIN, join([
        join([skull, rod((0, 1.5, 0), (0, 1.6, 0), 0.054, 8)]).painted(FLESH),
        join([nose, ball(0.011, 0.026, 0.018, 6).at(0.09, 1.65, 0).paired()]).painted("e4987c"),
        ball(0.016, 0.011, 0.008, 6).at(0.036, 1.67, 0.091).painted(WHITE).paired(),
        ball(0.008, sides=6).at(0.036, 1.67, 0.095).painted("1c2030").paired(),
        join([moustache.paired(), rod((0.016, 1.69, 0.1), (0.058, 1.693, 0.083), 0.006, 4).paired(),
              ball(0.09, 0.085, 0.085).at(0, 1.67, -0.022)]).painted("4c2c1c")]).bound("head"))

    shako = lathe([(0, 1.93), (0.124, 1.93), (0.106, 1.83), (0.1, 1.715), (0, 1.715)], 14)
    peak = ball(0.092, 0.008, 0.075, 10).turned(14, X).at(0, 1.718, 0.085)
    chain = wire([(0.1, 1.73, 0), (0.09, 1.63, 0.03), (0.058, 1.555, 0.055), (0, 1.53, 0.066)],
                 0.005, 2, 4, Z).paired()
    star = lathe([(0, 0.014), (0.03, 0)], 16, 0, (8, 0.6)).turned(96, X).at(0, 1.83, 0.106)
    model.add(LEATHER, join([shako.painted(NAVY), peak.painted(BLACK)]).bound("head"))
    model.add(METAL, join([hoop(0.122, 0.008, 14).at(0, 1.92, 0), chain, star,
                           hoop(0.101, 0.007, 14).at(0, 1.735, 0)]).painted(GOLD).bound("head"))
    plume = tube([(0, 1.91, 0.1, 0.012), (0, 1.98, 0.108, 0.032), (0, 2.07, 0.1, 0.036),
                  (0, 2.15, 0.07, 0.006)], 7, 2)
    model.add(CLOTH, plume.painted(WHITE).blended(Y, [(1.93, "head"), (2.05, "plume")]))


def step(side: str, t: float, hip: float) -> Pose:
    """Places the foot, and then finds the leg that reaches it. The heel lands at time 0.

    On the ground the foot moves back at just the speed of the march, and rolls about its heel and
    then its ball, so that the point which touches never slides.
    """
    ahead = 0.325 - STRIDE * t
    swing = max(t - STANCE, 0.0) / (1 - STANCE)
    ahead += STRIDE * eased(swing, [(0, 0), (1, 1)])
    lift = 0.055 * wave(swing / 2) ** 2
    pitch = eased(t, [(0, -18), (0.13, 0), (0.34, 0), (0.68, 52), (1, -18)])
    pivot = BALL if pitch > 0 else HEEL
    _, y, z, _ = turn(pitch, X) @ (0, ANKLE, -pivot, 1) + (0, lift, ahead + pivot, 0)

    upper, lower = HIP - KNEE, KNEE - ANKLE
    reach = np.hypot(z, hip - y)
    assert reach < upper + lower, f"the foot is out of reach at {t}"
    at_hip, at_ankle = (np.degrees(np.arccos((a * a + reach * reach - b * b) / (2 * a * reach)))
                        for a, b in [(upper, lower), (lower, upper)])
    thigh, knee = -np.degrees(np.arctan2(z, hip - y)) - at_hip, at_hip + at_ankle
    return {f"{side} thigh": turn(thigh, X), f"{side} shin": turn(knee, X),
            f"{side} foot": turn(pitch - thigh - knee, X),
            f"{side} toe": turn(-max(pitch, 0) * eased(swing, [(0, 1), (0.4, 0)]), X)}


def march(t: float) -> Pose:
    hip = 0.886 - 0.026 * wave(2 * t + 0.25)
    back = wave(t + 0.25)  # The free arm is back as the foot on its side lands.
    return {"hips": shift((0, hip - HIP, 0)),
            "spine": turn(5 * back) @ turn(-1.5 * wave(t), Z) @ turn(3, X),
            "head": turn(-5 * back) @ turn(-4, X),
            "plume": turn(-5 + 7 * wave(2 * t), X),
            "arm": turn(32 * back - 4, X),
            "forearm": turn(-24 + 16 * wave(t + 0.18), X),
            **step("left", t, hip), **step("right", (t + 0.5) % 1, hip)}


if __name__ == "__main__":
    soldier = Model("soldier", skeleton(), Clip("march", 1.2, 36, march))
    for add in (add_legs, add_coat, add_arms, add_head):
        add(soldier)
    write_msh(soldier)
