"""Draws frame time against the number of lights as SVG, on logarithmic axes."""
from collections.abc import Mapping
from math import ceil, floor, log2

COLOURS = ("#0072b2", "#009e73", "#d55e00", "#555555")
LEFT, RIGHT, TOP, BOTTOM = 80, 640, 30, 350


def draw_plot(curves: Mapping[str, Mapping[int, float]]) -> str:
    times = [log2(ms / 100) for curve in curves.values() for ms in curve.values()]
    low, high = floor(min(times)), ceil(max(times))

    def x(lights: int) -> int:
        return round(LEFT + (RIGHT - LEFT) * (log2(lights) - 4) / 12)

    def y(ms: float) -> int:
        return round(BOTTOM + (TOP - BOTTOM) * (log2(ms / 100) - low) / (high - low))

    def text(left: int, top: int, words: str, anchor: str, colour: str = "#333") -> str:
        return f'<text x="{left}" y="{top}" text-anchor="{anchor}" fill="{colour}">{words}</text>'

    parts = ['<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 730 410" width="730" '
             'font-family="sans-serif" font-size="14">',
             '<rect width="730" height="410" fill="#fff"/>',
             text((LEFT + RIGHT) // 2, BOTTOM + 46, "Lights in the hall", "middle")]
    for ms in (100 * 2.0 ** step for step in range(low, high + 1)):
        parts += [f'<path d="M{LEFT} {y(ms)}H{RIGHT}" stroke="#ddd"/>',
                  text(LEFT - 10, y(ms) + 5, f"{ms:,.0f} ms", "end")]
    parts += [text(x(4 ** step), BOTTOM + 22, f"{4 ** step:,}", "middle") for step in range(2, 9)]
    for row, ((name, curve), colour) in enumerate(zip(curves.items(), COLOURS), 1):
        points = [(x(lights), y(ms)) for lights, ms in curve.items()]
        line = " ".join(f"{left},{top}" for left, top in points)
        parts += [f'<polyline points="{line}" fill="none" stroke="{colour}" stroke-width="2"/>',
                  *(f'<circle cx="{left}" cy="{top}" r="3.5" fill="{colour}"/>'
                    for left, top in points),
                  text(RIGHT + 14, TOP + 20 * row, name, "start", colour)]
    return "\n".join([*parts, "</svg>\n"])
