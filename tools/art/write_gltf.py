"""Writes a model as binary glTF, with its pictures, skin and clip."""

import io
import json
import struct
from collections import defaultdict
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image

from fields import Field, unit
from model import MESHES, Clip, Finish, Model

Json = dict[str, Any]
COMPONENTS = {"<f4": 5126, "<u2": 5123, "u1": 5121}
TYPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}
NEAREST, LINEAR, TRILINEAR, CLAMP = 9728, 9729, 9987, 33071


def quaternion(matrix: Field) -> Field:
    """For turns of less than 180 degrees."""
    m = matrix[:3, :3]
    return unit(np.array([m[2, 1] - m[1, 2], m[0, 2] - m[2, 0], m[1, 0] - m[0, 1],
                          1 + np.trace(m)]))


class Document:
    def __init__(self) -> None:
        self.lists: dict[str, list[Json]] = defaultdict(list)
        self.data = b""

    def add(self, kind: str, **fields: Any) -> int:
        self.lists[kind].append(fields)
        return len(self.lists[kind]) - 1

    def view(self, data: bytes) -> int:
        index = self.add("bufferViews", buffer=0, byteOffset=len(self.data), byteLength=len(data))
        self.data += data + bytes(-len(data) % 4)
        return index

    def accessor(self, values: ArrayLike, kind: str = "<f4") -> int:
        table = np.asarray(values).astype(kind)
        table = table.reshape(len(table), -1)
        return self.add("accessors", bufferView=self.view(table.tobytes()), count=len(table),
                        componentType=COMPONENTS[kind], type=TYPES[table.shape[1]],
                        min=table.min(axis=0).tolist(), max=table.max(axis=0).tolist())

    def texture(self, picture: Image.Image, pixelated: bool) -> Json:
        file = io.BytesIO()
        picture.save(file, "PNG", optimize=True)
        image = self.add("images", bufferView=self.view(file.getvalue()), mimeType="image/png")
        sampler = self.add("samplers", magFilter=NEAREST if pixelated else LINEAR,
                           minFilter=TRILINEAR, wrapS=CLAMP, wrapT=CLAMP)
        return {"index": self.add("textures", source=image, sampler=sampler)}

    def material(self, finish: Finish) -> int:
        pbr: Json = {"baseColorFactor": [*finish.colour, 1], "metallicFactor": finish.metallic,
                     "roughnessFactor": finish.roughness}
        more: Json = {"emissiveFactor": finish.emission}
        if finish.picture:
            pbr["baseColorTexture"] = self.texture(finish.picture, finish.pixelated)
            more["alphaMode"] = "MASK" if finish.picture.mode == "RGBA" else "OPAQUE"
        if finish.glow:
            more["emissiveTexture"] = self.texture(finish.glow, finish.pixelated)
        return self.add("materials", name=finish.name, pbrMetallicRoughness=pbr, **more)

    def primitive(self, model: Model, finish: Finish) -> Json:
        mesh = model.mesh(finish)
        attributes = {"POSITION": self.accessor(mesh.points),
                      "NORMAL": self.accessor(unit(mesh.normals)),
                      "COLOR_0": self.accessor(mesh.colours)}
        if finish.picture:
            attributes["TEXCOORD_0"] = self.accessor(mesh.uvs)
        if model.joints:
            attributes["JOINTS_0"] = self.accessor(mesh.joints, "u1")
            attributes["WEIGHTS_0"] = self.accessor(mesh.weights / mesh.weights.sum(1)[:, None])
        return {"attributes": attributes, "indices": self.accessor(mesh.indices, "<u2"),
                "material": self.material(finish)}

    def skin(self, model: Model) -> int:
        """The joints become the first nodes."""
        for joint, rest in zip(model.joints, model.parent_from_joint({})):
            index = self.add("nodes", name=joint.name, translation=rest[:3, 3].tolist())
            if joint.parent:
                parent = self.lists["nodes"][model.index_of(joint.parent)]
                parent.setdefault("children", []).append(index)
        inverses = [np.linalg.inv(matrix).T for matrix in model.model_from_joint({})]
        return self.add("skins", joints=list(range(len(model.joints))),
                        inverseBindMatrices=self.accessor(inverses))

    def animation(self, model: Model, clip: Clip) -> None:
        shares = np.linspace(0, 1, clip.frames + 1)
        times = self.accessor(shares * clip.seconds)
        frames = np.array([model.parent_from_joint(clip.pose(share % 1)) for share in shares])
        samplers: list[Json] = []
        channels = []
        for node, track in enumerate(frames.swapaxes(0, 1)):
            for path, keys in [("translation", track[:, :3, 3]),
                               ("rotation", np.array([quaternion(key) for key in track]))]:
                if np.ptp(keys, axis=0).max() > 1e-6:
                    channels.append({"sampler": len(samplers),
                                     "target": {"node": node, "path": path}})
                    samplers.append({"input": times, "output": self.accessor(keys)})
        self.add("animations", name=clip.name, samplers=samplers, channels=channels)


def write_glb(model: Model, folder: Path = MESHES) -> None:
    document = Document()
    node: Json = {"name": model.name}
    if model.joints:
        node["skin"] = document.skin(model)
    if model.clip:
        document.animation(model, model.clip)
    primitives = [document.primitive(model, finish) for finish in model.parts]
    root = document.add("nodes", mesh=document.add("meshes", primitives=primitives), **node)
    document.add("scenes", nodes=sorted({0, root}))
    document.add("buffers", byteLength=len(document.data))

    text = json.dumps({"asset": {"version": "2.0"}, "scene": 0, **document.lists}).encode()
    text += b" " * (-len(text) % 4)
    body = b"".join(struct.pack("<I4s", len(chunk), kind) + chunk
                    for kind, chunk in [(b"JSON", text), (b"BIN\0", document.data)])
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"{model.name}.glb").write_bytes(struct.pack("<4sII", b"glTF", 2, 12 + len(body))
                                               + body)
