"""Images as other programs write them."""
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from programs import render, report

CARD = """
[[node]]
type = "plane"
size = [5, 3]
material = {{unlit = true, smooth = false, colour_map = "{}"}}
[[node]]
type = "camera"
position = [0, 1, 0]
look_at = [0, 0, 0]
orthographic_height = 3
"""
GREYS = np.arange(15, dtype=np.uint8).reshape(3, 5) * 17


@pytest.mark.parametrize("name, mode", [
    ("a.png", "L"), ("a.png", "LA"), ("a.png", "P"), ("a.png", "I;16"), ("a.PNG", "RGBA"),
    ("a.tga", "RGB"), ("a.bmp", "RGB"), ("a.webp", "RGB")])
def test_an_odd_sized_texture_is_upright_and_neither_sheared_nor_red(name, mode):
    image = Image.fromarray(GREYS).convert(mode) if mode != "I;16" else Image.fromarray(
        GREYS.astype(np.uint16) * 257)
    image.save(name, lossless=True)
    Path("card.toml").write_text(CARD.format(name))
    picture = render("card.toml", "--quality", "bare", size="50x30")
    assert picture[5::10, 5::10] == pytest.approx(np.dstack([GREYS] * 3), abs=1)


@pytest.mark.parametrize("mode, top", [("I;16", 40001 / 65535), ("L", 0.6), ("P", 0.6),
                                       ("RGBA", 0.6)])
def test_a_heightmap_keeps_its_precision(mode, top):
    heights = np.zeros((3, 9), np.uint16 if mode == "I;16" else np.uint8)
    heights[1, 4] = 40001 if mode == "I;16" else 153
    image = Image.fromarray(heights)
    (image if mode == "I;16" else image.convert(mode)).save("hill.png")
    assert report("info", "hill.png")["bounds"]["max"] == pytest.approx([4, top, 1], abs=1e-6)


def test_a_sky_and_its_reflection_agree_on_left_and_right():
    panorama = np.zeros((32, 64, 3), np.uint8)
    panorama[:, :32, 0] = panorama[:, 32:, 2] = 255
    Image.fromarray(panorama).save("sky.png")
    Path("ball.toml").write_text(
        "[[node]]\ntype = 'sphere'\nmaterial = {metallic = 1, roughness = 0, colour = 1}")
    row = render("ball.toml", "--sky", "sky.png", "--eye", "0,0,2", "--target", "0,0,0",
                 "--set", "default_lights=off")[45]
    assert [row[x].argmax() for x in (5, 66, 94, 155)] == [0, 0, 2, 2]


@pytest.mark.parametrize("name", ["a.png", "a.jpg", "a.tga", "a.bmp", "a.ppm", "a.webp"])
def test_a_texture_that_is_cut_short_is_reported(name):
    Image.fromarray(np.random.default_rng(1).integers(0, 255, (64, 64, 3), np.uint8)).save(name)
    Path(name).write_bytes(Path(name).read_bytes()[:-1000])
    Path("card.toml").write_text(CARD.format(name))
    warning, = report("info", "card.toml")["warnings"]
    assert f"{name}: cannot be decoded" in warning
