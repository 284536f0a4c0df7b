"""Shapes as sets of art pixels, and shading them under a high light."""

import math
from collections.abc import Sequence

from .sprite import SIDES, Point, Sprite

Shape = set[Point]
Spot = tuple[float, float]


def box(x: int, y: int, width: int, height: int) -> Shape:
    return {(x + i, y + j) for i in range(width) for j in range(height)}


def disc(x: float, y: float, radius: float, squash: float = 1) -> Shape:
    reach = math.ceil(radius) + 1
    return {
        (i, j)
        for i, j in box(math.floor(x) - reach, math.floor(y) - reach,
                        2 * reach + 1, 2 * reach + 1)
        if (i - x) ** 2 + ((j - y) / squash) ** 2 <= radius ** 2
    }


def line(start: Point, end: Point) -> list[Point]:
    (x0, y0), (x1, y1) = start, end
    steps = max(abs(x1 - x0), abs(y1 - y0), 1)
    return [
        (math.floor(x0 + (x1 - x0) * step / steps + 0.5),
         math.floor(y0 + (y1 - y0) * step / steps + 0.5))
        for step in range(steps + 1)
    ]


def stroke(joints: Sequence[Point], radius: float) -> Shape:
    """Drag a round brush from joint to joint."""
    return {
        point
        for start, end in zip(joints, joints[1:])
        for x, y in line(start, end)
        for point in disc(x, y, radius)
    }


def shaded(shape: Shape, colours: str, away: Point = (0, 1)) -> Sprite:
    """Fill with colours[0], and colours[1] on the side facing `away`."""
    dx, dy = away
    return {
        (x, y): colours[(x + dx, y + dy) not in shape] for x, y in shape
    }


def rounded(shape: Shape) -> Shape:
    """Wear away corners and spurs."""
    brush = disc(0, 0, 1)
    return {
        (x + i, y + j)
        for x, y in shape
        if all((x + i, y + j) in shape for i, j in brush)
        for i, j in brush
    }


def rim(shape: Shape) -> Shape:
    """The pixels of a shape that touch its outside."""
    return {(x, y) for x, y in shape
            if any((x + dx, y + dy) not in shape for dx, dy in SIDES)}


def bevelled(shape: Shape, colours: str, depth: int = 1) -> Sprite:
    """Light, middle and dark, for a light at the upper left."""
    light, middle, dark = tuple(colours)
    reach = (depth + 1) // 2
    return {
        (x, y): dark if (x + reach, y + depth) not in shape
        else light if (x - reach, y - depth) not in shape else middle
        for x, y in shape
    }
