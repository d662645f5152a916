"""Makes textures/studs_normal.png: one round stud, whose way up is plain to see."""
from pathlib import Path

import numpy as np
from PIL import Image

SIDE = 128
RADIUS = 0.76  # As a share of half the side.
STEEPEST = 0.85  # The sine of the slope at its rim.

if __name__ == "__main__":
    across = (np.arange(SIDE) + 0.5) / SIDE * 2 - 1
    right, up = np.meshgrid(across, -across)
    inside = np.clip((RADIUS - np.hypot(right, up)) * SIDE / 4, 0, 1) * STEEPEST / RADIUS
    x, y = right * inside, up * inside
    normals = np.stack([x, y, np.sqrt(1 - x * x - y * y)], axis=2)
    file = Path(__file__).resolve().parents[2] / "textures" / "studs_normal.png"
    Image.fromarray(np.round(127.5 + 127.5 * normals).astype(np.uint8)).save(file)
