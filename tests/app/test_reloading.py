import shutil
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from desktop import desktop, wait_for, window
from programs import BIN, ROOT, SQUARE_OBJ, pixels

SMALL = ["--path", "none", "--size", "400x300", "--quality", "bare"]
WALL = "[[node]]\ntype = 'box'\nmaterial = {{unlit = true, {}}}\n"


@pytest.fixture(autouse=True)
def screen(in_an_empty_folder_with_no_display, monkeypatch):
    with desktop(monkeypatch):
        yield


def shows(app, colour):
    wait_for(lambda: np.allclose(app.on_screen()[170, 200], colour, atol=2), colour)


def shows_an_error(app):
    red, green, _ = np.median(app.on_screen()[28:42, 30:120], axis=(0, 1))
    return red > 100 and green < 60


def message(app, words):
    while words not in (line := app.line(app.process.stderr)):
        assert line, "orrery has exited"
    return line


def test_a_scene_file_reloads_and_survives_a_broken_edit():
    scene = Path("wall.toml")
    scene.write_text(WALL.format("colour = '#204080'"))
    with window(scene, *SMALL) as app:
        shows(app, [0x20, 0x40, 0x80])
        app.do("key", "space", "click", 4)
        app.settle()
        pose = app.pose()

        scene.write_text(WALL.format("color = '#00c000'"))
        assert 'wall.toml:3: unknown key "color"' in message(app, "wall.toml")
        wait_for(lambda: shows_an_error(app), "the error")
        shows(app, [0x20, 0x40, 0x80])

        scene.write_text(WALL.format("colour = '#00c000'"))
        shows(app, [0, 0xc0, 0])
        assert not shows_an_error(app)
        assert app.pose() == pose


def test_models_and_textures_reload(square):
    Image.new("RGB", (1, 1), (0, 0, 200)).save("glow.png")
    Path(square).write_text(SQUARE_OBJ.replace("f 1 2 3 4", "vt 0 0\nf 1/1 2/1 3/1 4/1"))
    with window(square, *SMALL) as app:
        shows(app, [255, 188, 99])
        Path("square.mtl").write_text("newmtl glow\nmap_Ke glow.png\n")
        shows(app, [0, 0, 200])
        Image.new("RGB", (1, 1), (0, 150, 0)).save("glow.png")
        shows(app, [0, 150, 0])
        Path(square).write_text("v 0 0 0\nf 1 2 3\n")
        message(app, "square.obj:2:")
        shows(app, [0, 150, 0])


def test_a_shader_reloads_and_survives_a_broken_edit(square):
    # A copy of the program, so that the checkout's own shaders are left alone.
    Path("bin").mkdir()
    program = Path(shutil.copy(BIN / "orrery", "bin")).resolve()
    shutil.copytree(ROOT / "shaders", "share/orrery/shaders")
    shutil.copytree(BIN.parent / "share/orrery/fonts", "share/orrery/fonts")
    shader = Path("share/orrery/shaders/lib/grade.glsl")
    good = shader.read_text()
    with window(square, *SMALL, program=program) as app:
        shows(app, [255, 188, 99])
        shader.write_text("oops;\n" + good)
        message(app, "grade.glsl:1:")
        wait_for(lambda: shows_an_error(app), "the error")
        app.do("key", "g", "g")
        assert pixels(app.screenshot())[170, 200] == pytest.approx([255, 188, 99], abs=2)

        shader.write_text(good.replace("radiance * grading", "radiance.bgr * grading"))
        shows(app, [99, 188, 255])
        assert not shows_an_error(app)


def test_a_dropped_file_opens_and_a_bad_one_leaves_the_scene(square):
    Path("my wall.toml").write_text(WALL.format("colour = '#204080'"))
    Path("notes.docx").write_text("hello")
    with window(square, *SMALL) as app:
        app.drop("my wall.toml")
        shows(app, [0x20, 0x40, 0x80])
        app.drop("notes.docx")
        message(app, "notes.docx: is not a model format")
        shows(app, [0x20, 0x40, 0x80])
        Path("my wall.toml").write_text(WALL.format("colour = '#00c000'"))
        shows(app, [0, 0xc0, 0])
