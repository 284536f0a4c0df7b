"""Palette swaps, and the ways of drawing that the game's pictures share."""

import math
from collections.abc import Sequence

from PIL import Image

from ..palette import COLOURS
from ..shapes import Shape, Spot, box
from ..sprite import SIDES, Point, Sprite, filled, sheet

# Palette characters, and the colours (RRGGBB or RRGGBBAA) that stand in for them.
Swaps = dict[str, str]


def swapped_sheet(rows: Sequence[Sequence[Sprite]], size: Point, swaps: Swaps) -> Image.Image:
    """Pack frames at one art pixel to a picture pixel, in other colours."""
    picture = sheet(rows, size, scale=1)
    stand_ins = {COLOURS[name]: bytes.fromhex(code) for names, codes in swaps.items()
                 for name, code in zip(names, codes.split(), strict=True)}
    palette = bytes(picture.getpalette() or ())
    colours = [palette[at:at + 3] for at in range(0, len(palette), 3)]
    colours = [stand_ins.get(colour, colour).ljust(4, b"\xff") for colour in colours]
    picture.putpalette(b"".join(colour[:3] for colour in colours))
    picture.info["transparency"] = bytes([0, *(colour[3] for colour in colours[1:])])
    return picture


def grown(shape: Shape) -> Shape:
    return shape | {(x + dx, y + dy) for x, y in shape for dx, dy in SIDES}


def inked(sprite: Sprite, ink: str = "#") -> Sprite:
    """Surround a sprite with one colour."""
    return filled(grown(set(sprite)), ink) | sprite


def turned(sprite: Sprite, quarters: int, side: int) -> Sprite:
    """Turn a square sprite clockwise."""
    for _ in range(quarters):
        sprite = {(side - 1 - y, x): colour for (x, y), colour in sprite.items()}
    return sprite


def swayed(sprite: Sprite, pivot: int, lean: float) -> Sprite:
    """Shift each row in proportion to its distance from the pivot row."""
    return {(x + round((y - pivot) * lean), y): colour for (x, y), colour in sprite.items()}


def within(sprite: Sprite, shape: Shape) -> Sprite:
    return {at: colour for at, colour in sprite.items() if at in shape}


def chequered(shape: Shape) -> Shape:
    return {(x, y) for x, y in shape if (x + y) % 2 == 0}


def polar(centre: Spot, radius: float, turns: float) -> Point:
    """The pixel that lies a share of a turn clockwise from the east."""
    return (math.floor(centre[0] + radius * math.cos(turns * math.tau) + 0.501),
            math.floor(centre[1] + radius * math.sin(turns * math.tau) + 0.501))


def bearing(centre: Spot, at: Point) -> float:
    """The opposite of polar, rounded so that every maths library agrees."""
    return round(math.atan2(at[1] - centre[1], at[0] - centre[0]) / math.tau, 6) % 1


def polygon(corners: Sequence[Spot]) -> Shape:
    xs, ys = ([math.floor(corner[axis]) for corner in corners] for axis in (0, 1))
    edges = list(zip(corners, [*corners[1:], corners[0]]))
    return {
        (x, y) for x, y in box(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)
        if sum(x + 0.5 < x0 + (y + 0.5 - y0) * (x1 - x0) / (y1 - y0)
               for (x0, y0), (x1, y1) in edges if (y0 > y + 0.5) != (y1 > y + 0.5)) % 2
    }
