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


@pytest.mark.parametrize("name, triangles, joints, low, high", [
    ("Role_T", 6062, 48, (-0.6478, -0.0038, -0.6513), (0.6672, 2.4525, 0.9114)),
    ("Monster_Troll", 1920, 34, (-4.3957, -2.3891, -5.563), (6.7156, 10.306, 9.1893)),
    ("Turtle", 204, 19, (34.066, -0.0348, -24.026), (35.67, 0.9003, -21.954))])
def test_skinned_meshes_have_their_posed_bounds(name, triangles, joints, low, high):
    info = report("info", CORPUS / "nclgl" / "Meshes" / f"{name}.msh", "--time", 0)
    assert (info["triangles"], info["joints"]) == (triangles, joints)
    assert info["bounds"]["min"] == pytest.approx(low, abs=1e-3)
    assert info["bounds"]["max"] == pytest.approx(high, abs=1e-3)


@pytest.mark.parametrize("name, form", [
    ("CesiumMan", "glTF-Draco"), ("CesiumMan", "glTF-Binary"), ("Box", "glTF-Draco"),
    ("AnimatedMorphCube", "glTF-Quantized")])
def test_every_form_of_a_gltf_model_looks_alike(name, form):
    def draw(folder):
        return render(next((CORPUS / "gltf" / name / folder).glob("*.gl*")), "--time", 1.3,
                      "--set", "shadows=off")
    assert psnr(draw("glTF"), draw(form)) > 35


def test_sponza_is_whole():
    info = report("info", CORPUS / "sponza" / "sponza_cd.glb")
    assert (info["triangles"], info["textures"], info["warnings"]) == (262267, 69, [])
