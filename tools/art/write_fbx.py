"""Writes a model as FBX, a format with no public specification, by way of OBJ and Blender."""

import os
import subprocess
import tempfile
from pathlib import Path

from model import MESHES, Model
from write_text import write_obj

# The exporter stores the path of the file that was open; with none, the result names no folder.
CONVERT = """
import sys, bpy
source, result = sys.argv[-2:]
bpy.ops.wm.read_factory_settings(use_empty=True)
bpy.ops.wm.obj_import(filepath=source)
bpy.ops.export_scene.fbx(filepath=result, apply_scale_options="FBX_SCALE_ALL", bake_anim=False)
"""


def write_fbx(model: Model) -> None:
    with tempfile.TemporaryDirectory() as folder:
        write_obj(model, Path(folder))
        # Debian's Blender needs Debian's own Python to come first.
        subprocess.run(["blender", "--background", "--factory-startup", "--python-exit-code", "1",
                        "--python-expr", CONVERT, "--", f"{folder}/{model.name}.obj",
                        MESHES / f"{model.name}.fbx"],
                       check=True, env={**os.environ, "PATH": "/usr/bin:" + os.environ["PATH"]})
