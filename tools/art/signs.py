"""Draws the circuit's lettering: the towed banner and the trackside hoardings."""

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from fields import FOLDER

CIRCUIT = FOLDER.with_name("circuit")
FONT = "/usr/share/fonts/opentype/inter/InterDisplay-{}.otf"
NAVY, RED, GOLD, WHITE, BLACK = "#101c48", "#d81c20", "#ffc818", "#f8f6f0", "#141418"
OVERSAMPLE = 3


class Sign:
    """Places and sizes are in the finished picture's pixels."""

    def __init__(self, width: int, height: int, colour: str) -> None:
        self.image = Image.new("RGB", (width * OVERSAMPLE, height * OVERSAMPLE), colour)
        self.draw = ImageDraw.Draw(self.image)

    def bar(self, x: float, y: float, width: float, height: float, colour: str,
            slant: float = 0.0) -> None:
        corners = [(x + slant, y), (x + width + slant, y), (x + width, y + height), (x, y + height)]
        self.draw.polygon([(u * OVERSAMPLE, v * OVERSAMPLE) for u, v in corners], colour)

    def dot(self, x: float, y: float, radius: float, colour: str) -> None:
        left, top, right, bottom = (OVERSAMPLE * edge for edge in
                                    (x - radius, y - radius, x + radius, y + radius))
        self.draw.ellipse((left, top, right, bottom), colour)

    def word(self, x: float, y: float, size: int, text: str, colour: str,
             style: str = "Black") -> None:
        font = ImageFont.truetype(FONT.format(style), size * OVERSAMPLE)
        self.draw.text((x * OVERSAMPLE, y * OVERSAMPLE), text, colour, font, "mm")

    def emblem(self, x: float, y: float, radius: float, sun: str, orbit: str) -> None:
        angle = np.linspace(0, 2 * np.pi, 400)
        path = radius * (np.cos(angle) + 0.52j * np.sin(angle)) * np.exp(-0.5j)
        self.dot(x, y, radius * 0.33, sun)
        for point in path:
            self.dot(x + point.real, y + point.imag, radius * 0.055, orbit)
        self.dot(x + path[375].real, y + path[375].imag, radius * 0.18, orbit)

    def finished(self) -> Image.Image:
        return self.image.reduce(OVERSAMPLE)


def banner() -> Image.Image:
    sign = Sign(1024, 192, GOLD)
    for y in (0, 178):
        sign.bar(0, y, 1024, 14, RED)
    sign.emblem(130, 96, 80, RED, NAVY)
    sign.word(610, 96, 176, "ORRERY", NAVY)
    return sign.finished()


def hoardings() -> Image.Image:
    sign = Sign(2048, 128, RED)
    for index, colour in enumerate((RED, GOLD, "#08784c", NAVY)):
        sign.bar(512 * index, 0, 512, 128, colour)
    sign.word(256, 58, 84, "DEFERRED", WHITE, "BlackItalic")
    sign.bar(36, 102, 436, 7, WHITE, 2)
    sign.dot(566, 76, 26, RED)
    sign.draw.regular_polygon((566 * OVERSAMPLE, 54 * OVERSAMPLE, 27 * OVERSAMPLE), 3, fill=RED)
    sign.word(806, 64, 72, "LUMEN OIL", BLACK)
    for index, colour in enumerate(("#ff5040", "#90f060", "#60b0ff")):
        sign.bar(1044 + 20 * index, 36, 14, 56, colour, 12)
    sign.word(1318, 64, 74, "G-BUFFER", WHITE, "ExtraBoldItalic")
    sign.emblem(1612, 64, 50, GOLD, WHITE)
    sign.word(1852, 64, 84, "ORRERY", WHITE)
    for x in range(0, 2049, 512):
        sign.bar(x - 2, 0, 4, 128, BLACK)
    return sign.finished()


def start_board() -> Image.Image:
    """For the gantry, which holds its own copy."""
    sign = Sign(1024, 128, NAVY)
    for column in [*range(7), *range(25, 32)]:
        for row in range(4):
            sign.bar(32 * column, 32 * row, 32, 32, BLACK if (row + column) % 2 else WHITE)
    sign.emblem(306, 64, 54, GOLD, WHITE)
    sign.word(576, 64, 100, "ORRERY", WHITE)
    return sign.finished()


if __name__ == "__main__":
    CIRCUIT.mkdir(exist_ok=True)
    banner().save(CIRCUIT / "banner.png", optimize=True)
    hoardings().save(CIRCUIT / "hoardings.png", optimize=True)
