"""The app's icon: a die whose middle pip is an eye."""

import math
from itertools import product
from pathlib import Path

from PIL import Image, ImageDraw

NIGHT, GLOW, ACCENT = "#0D1114", "#14332F", "#5EE0CB"
CANVAS = 2048


def _draw() -> Image.Image:
    """Everything lies within the middle four fifths, which is what a masked icon keeps."""
    image = Image.composite(
        Image.new("RGB", (CANVAS, CANVAS), NIGHT),
        Image.new("RGB", (CANVAS, CANVAS), GLOW),
        Image.linear_gradient("L").resize((CANVAS, CANVAS)),
    )
    pen, middle = ImageDraw.Draw(image), CANVAS / 2
    half = 0.3 * CANVAS
    pen.rounded_rectangle((middle - half, middle - half, middle + half, middle + half), 0.13 * CANVAS, ACCENT)
    for across, down in product((-1, 1), repeat=2):
        pen.circle((middle + across * 0.185 * CANVAS, middle + down * 0.185 * CANVAS), 0.048 * CANVAS, NIGHT)
    lid = [(along / 100, math.cos(along / 100 * math.pi / 2)) for along in range(-100, 101)]
    eye = [(middle + side * x * 0.21 * CANVAS, middle + side * y * 0.11 * CANVAS) for side in (1, -1) for x, y in lid]
    pen.polygon(eye, NIGHT)
    pen.circle((middle, middle), 0.078 * CANVAS, ACCENT)
    pen.ellipse(
        (middle - 0.02 * CANVAS, middle - 0.064 * CANVAS, middle + 0.02 * CANVAS, middle + 0.064 * CANVAS), NIGHT
    )
    return image


def write_icons(targets: dict[Path, int]) -> None:
    image = _draw()
    for path, size in targets.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        image.resize((size, size), Image.Resampling.LANCZOS).save(path, optimize=True)
