"""A model, ready for any of the writers: parts by finish, and perhaps a skeleton and a clip."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Callable, NamedTuple, Optional

import numpy as np
import numpy.typing as npt
from PIL import Image

from fields import Field
from shapes import Part, array, join, shift

MESHES = Path(__file__).resolve().parents[2] / "meshes" / "universe"
VEHICLES, CIRCUIT = MESHES.with_name("vehicles"), MESHES.with_name("circuit")
PROPS = MESHES.with_name("props")

Indices = npt.NDArray[np.int64]
Pose = dict[str, Field]
"""How each joint has moved from rest, as a 4 by 4 matrix. One that is left out has not."""


@dataclass(eq=False)
class Finish:
    """A material. The parts' own colours multiply its colour."""

    name: str
    roughness: float = 0.8
    metallic: float = 0.0
    colour: tuple[float, float, float] = (1.0, 1.0, 1.0)
    emission: tuple[float, float, float] = (0.0, 0.0, 0.0)
    picture: Optional[Image.Image] = None  # With alpha, it cuts the surface out.
    glow: Optional[Image.Image] = None
    pixelated: bool = False


# scenes/universe/Props.cpp knows these two by name, and gives them the scene's own materials.
STONE = Finish("stone", colour=(0.5, 0.5, 0.5))
BRASS = Finish("brass", 0.4, 0.88, (0.72, 0.44, 0.15))
PAINT = Finish("paint")


class Joint(NamedTuple):
    name: str
    parent: Optional[str]  # An earlier joint.
    head: tuple[float, float, float]  # In the model's space. No joint is turned at rest.


class Clip(NamedTuple):
    name: str
    seconds: float
    frames: int
    pose: Callable[[float], Pose]  # From 0 to 1, where it is back at the start.


class Mesh(NamedTuple):
    points: Field
    normals: Field
    uvs: Field  # From an image's top left.
    colours: Field
    joints: Field
    weights: Field
    indices: Indices


@dataclass
class Model:
    name: str
    joints: list[Joint] = field(default_factory=list)
    clip: Optional[Clip] = None
    parts: dict[Finish, list[Part]] = field(default_factory=dict)

    def add(self, finish: Finish, *parts: Part) -> None:
        self.parts.setdefault(finish, []).extend(parts)

    def mesh(self, finish: Finish) -> Mesh:
        """The parts that have a finish, with equal corners welded."""
        part = join(self.parts[finish])
        weights = np.zeros((len(part.points), max(len(self.joints), 4)))
        for name, weight in part.weights.items():
            weights[:, self.index_of(name)] = weight
        assert not self.joints or np.allclose(weights.sum(axis=1), 1), "a part has no joint"
        heaviest = np.argsort(-weights, axis=1, kind="stable")[:, :4]
        shares = np.take_along_axis(weights, heaviest, 1)
        rows = np.hstack([part.points, part.normals, part.uvs, np.clip(part.colours, 0, 1),
                          heaviest * (shares > 0), shares])
        rows, indices = np.unique(np.round(rows, 4) + 0.0, axis=0, return_inverse=True)
        return Mesh(rows[:, :3], rows[:, 3:6], rows[:, 6:8], rows[:, 8:11], rows[:, 11:15],
                    rows[:, 15:], indices)

    def index_of(self, joint: Optional[str]) -> int:
        return -1 if joint is None else [each.name for each in self.joints].index(joint)

    def parent_from_joint(self, pose: Pose) -> list[Field]:
        heads: dict[Optional[str], Field] = {joint.name: array(joint.head) for joint in self.joints}
        heads[None] = np.zeros(3)
        return [shift(heads[joint.name] - heads[joint.parent]) @ pose.get(joint.name, np.eye(4))
                for joint in self.joints]

    def model_from_joint(self, pose: Pose) -> list[Field]:
        matrices: list[Field] = []
        for joint, local in zip(self.joints, self.parent_from_joint(pose)):
            parent = self.index_of(joint.parent)
            matrices.append(local if parent < 0 else matrices[parent] @ local)
        return matrices


def eased(t: float, keys: list[tuple[float, float]]) -> float:
    """A value that comes to rest at each (time, value) key."""
    place = float(np.interp(t, [time for time, _ in keys], range(len(keys))))
    key = min(int(place), len(keys) - 2)
    share = place - key
    return keys[key][1] + (keys[key + 1][1] - keys[key][1]) * share * share * (3 - 2 * share)


def wave(cycles: float) -> float:
    return float(np.sin(2 * np.pi * cycles))
