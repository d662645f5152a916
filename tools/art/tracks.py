"""Lays out the games' tracks, as control points and up-vectors."""

from pathlib import Path

import numpy as np

from fields import Field, unit
from shapes import Y, array, spline

TRACKS = Path(__file__).resolve().parents[2] / "tracks"

WIRE_RACER = [
    (0, 30, 0), (0, 30, -150), (10, 36, -300), (90, 52, -420), (230, 66, -430), (320, 60, -320),
    (300, 40, -180), (380, 26, -70), (500, 30, 10), (510, 48, 150), (390, 70, 215),
    (240, 84, 190), (60, 88, 150), (-120, 86, 110), (-300, 74, 70), (-430, 56, 110),
    (-470, 40, 230), (-380, 28, 330), (-260, 24, 330), (-160, 32, 400), (-50, 38, 390),
    (0, 33, 280), (0, 30, 140)]

CIRCUIT = [
    (-62, 7, 215), (-60, 7, 135), (-52, 7, 50), (-47, 7, -35), (-60, 8, -115), (-54, 9, -195),
    (-64, 10, -268), (-50, 12, -338), (2, 14, -386), (72, 17, -380), (122, 20, -340),
    (178, 23, -338), (238, 26, -368), (292, 29, -340), (312, 31, -270), (304, 33, -180),
    (300, 35, -95), (270, 36, -28), (200, 36, 0), (110, 37, 0), (10, 38, 0), (-90, 37, 0),
    (-170, 36, 0), (-238, 34, 12), (-280, 31, 66), (-268, 28, 128), (-222, 25, 168),
    (-208, 22, 222), (-246, 18, 278), (-260, 15, 342), (-222, 12, 398), (-152, 9, 412),
    (-90, 7.5, 378), (-65, 7, 300)]

BANNER_ROUTE = [
    (-14, 20, -130), (-26, 25, -250), (5, 40, -420), (150, 62, -440), (210, 74, -320),
    (120, 84, -170), (90, 104, 40), (20, 80, 250), (-100, 56, 350), (-170, 58, 230),
    (-70, 30, 110), (-12, 20, 0)]

AIR_ARCADE = [
    (-950, 60, 300), (-980, 45, -200), (-760, 70, -680), (-300, 130, -800), (20, 210, -480),
    (330, 190, -760), (800, 110, -820), (1120, 50, -420), (960, 70, 60), (560, 150, 260),
    (620, 110, 740), (200, 45, 1050), (-330, 40, 1000), (-760, 55, 760)]


def evenly(keys: Field, count: int) -> Field:
    """That many points, at equal distances round a closed curve through the keys."""
    steps = 32
    curve = spline(np.concatenate([keys[-1:], keys, keys[:2]]), steps)[steps:-steps]
    reached = np.cumsum([0, *np.linalg.norm(np.diff(curve, axis=0), axis=1)])
    wanted = np.linspace(0, reached[-1], count, endpoint=False)
    return np.stack([np.interp(wanted, reached, axis) for axis in curve.T], axis=-1)


def banking(points: Field, speed: float, most: float) -> Field:
    """Degrees to the right, up to `most`, that would carry something round at that speed."""
    arriving, leaving = points - np.roll(points, 1, 0), np.roll(points, -1, 0) - points
    run = (np.linalg.norm(arriving, axis=1) + np.linalg.norm(leaving, axis=1)) / 2
    curvature = np.cross(unit(leaving), unit(arriving))[:, 1] / run
    return array(np.clip(np.degrees(np.arctan(speed**2 * curvature / 9.81)), -most, most))


def write(name: str, rows: Field, what: str, decimals: int) -> None:
    lines = [" ".join(f"{value + 0.0:.{decimals}f}" for value in row)
             for row in np.round(rows, decimals)]
    (TRACKS / f"{name}.txt").write_text("\n".join([f"# {what}", *lines, ""]), encoding="utf-8")


def write_track(name: str, points: Field, degrees: Field) -> None:
    ahead = unit(unit(np.roll(points, -1, 0) - points) + unit(points - np.roll(points, 1, 0)))
    right = unit(np.cross(ahead, Y))
    roll = np.radians(degrees)[:, None]
    write(name, points, "x y z, in metres", 1)
    write(f"{name}_up", np.cross(right, ahead) * np.cos(roll) + right * np.sin(roll),
          f"The up-vector at each point of {name}.txt", 3)


if __name__ == "__main__":
    neon = evenly(array(WIRE_RACER), 65)
    rolls = banking(neon, 26, 38)
    rolls[34:43] += 360 * (0.5 - 0.5 * np.cos(np.linspace(0, np.pi, 9)))  # A corkscrew.
    write_track("wire_racer", neon, rolls)
    write_track("circuit", array(CIRCUIT), banking(array(CIRCUIT), 8, 6))
    write_track("banner", array(BANNER_ROUTE), banking(array(BANNER_ROUTE), 30, 40))
    write("air_arcade", array(AIR_ARCADE), "The centre of each ring: x y z, in metres", 1)
