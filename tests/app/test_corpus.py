"""Other people's files, from the folder that ORRERY_CORPUS names."""
import os
from pathlib import Path

import pytest

from programs import psnr, render, report

CORPUS = Path(os.environ.get("ORRERY_CORPUS", ""))
pytestmark = pytest.mark.skipif("ORRERY_CORPUS" not in os.environ, reason="ORRERY_CORPUS is unset")


@pytest.mark.parametrize("name", ["Original", "Mirror", "Glossy", "Sphere"])
def test_a_cornell_box_is_lit_by_its_panel(name):
    box = CORPUS / "obj" / "CornellBox" / f"CornellBox-{name}.obj"
    picture = render(box, size="100x100")
    left, right = picture[40, 12], picture[40, 87]
    assert left[0] > 90 and left[0] > 2 * left[1]
    assert right.argmax() == (2 if name == "Sphere" else 1)
    assert picture[10:35, 50].max() > 245
    assert psnr(picture, render(box, "--set", "shadows=off", size="100x100")) < 40


def test_the_lamp_is_lit_by_its_own_lights_in_every_path():
    lamp = CORPUS / "gltf" / "LightsPunctualLamp" / "glTF" / "LightsPunctualLamp.gltf"
    info = report("info", lamp)
    assert (info["lights"], info["materials"], info["textures"]) == (5, 3, 7)
    assert info["warnings"] == []
    pictures = [render(lamp, "--quality", "bare", "--set", f"lighting={path}")
                for path in ["naive", "clustered", "volumes"]]
    assert (pictures[0].max(axis=2) > 100).mean() > 0.01
    assert min(psnr(pictures[0], other) for other in pictures[1:]) >= 45
