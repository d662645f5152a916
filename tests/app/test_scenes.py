import numpy as np
import pytest

from programs import ROOT, SANITIZED, psnr, render, report

SMALL_SHADOWS = ["--set", "shadow_size=256"]


@pytest.mark.parametrize("scene", ["universe", "lights"])
def test_every_way_of_drawing_a_scene_agrees(scene):
    def draw(setting, **environment):
        return render(scene, *SMALL_SHADOWS, "--set", "texture_filter=trilinear", "--time", 5,
                      "--set", setting, **environment)
    oracle = draw("lighting=naive")
    usual = draw("lighting=clustered")
    assert 20 < oracle.mean() < 200
    assert psnr(oracle, usual) >= 45
    assert psnr(oracle, draw("lighting=volumes")) >= 45
    assert psnr(oracle, draw("fuse=on")) >= 45
    assert np.array_equal(usual, draw("culling=off"))
    assert psnr(usual, draw("batching=off")) >= 50
    assert psnr(usual, draw("lighting=clustered", ORRERY_AS_GPU="1")) >= 50


@pytest.mark.skipif(SANITIZED, reason="it is slow, and other tests run the same code")
@pytest.mark.parametrize("scene", ["universe", "circuit", "valley"])
def test_the_levels_of_detail_at_low_quality_keep_the_picture(scene):
    def draw(*options):
        return render(scene, "--time", 5, "--quality", "low", *options, size="1280x720")
    assert 35 <= psnr(draw(), draw("--set", "mesh_error=0", "--set", "lod_error=0")) < 60


def test_every_camera_sees_something_lit():
    for scene in report("list")["scenes"]:
        for camera in scene["cameras"]:
            picture = render(scene["name"], "--camera", camera, "--quality", "low", size="96x54")
            assert (picture.max(axis=2) > 80).mean() > 0.03, camera


def test_the_universe_has_shadows_glass_a_sky_and_movement():
    def draw(*options):
        return render("universe", *SMALL_SHADOWS, *options)
    usual = draw()
    assert psnr(usual, draw("--set", "shadows=off")) < 45
    assert psnr(usual, draw("--time", 10)) < 35
    assert psnr(draw("--view", "combine"), draw("--view", "transparent")) < 45
    assert draw("--view", "skybox").std() > 3


@pytest.mark.parametrize("name", ["still_life", "planets", "island", "materials", "lighthouse"])
def test_an_example_scene_file_loads_cleanly_and_is_lit(name):
    file = ROOT / "examples" / "scenes" / f"{name}.toml"
    assert report("info", file)["warnings"] == []
    assert (render(file, *SMALL_SHADOWS).max(axis=2) > 80).mean() > 0.1
