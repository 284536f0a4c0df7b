"""Sprites: sets of coloured art pixels, and the ways to combine them.

A sprite maps (x, y) to a palette character; what is absent is clear.
It has no bounds until it is packed into a sheet.
"""

from collections.abc import Iterable, Sequence

from PIL import Image

from .palette import COLOURS, outline_of

Point = tuple[int, int]
Sprite = dict[Point, str]

SIDES = ((0, 1), (1, 0), (-1, 0), (0, -1))


def grid(text: str, x: int = 0, y: int = 0) -> Sprite:
    """Read a pixel map ('.' is clear), its top left corner at x, y."""
    return {
        (x + column, y + row): colour
        for row, line in enumerate(text.split())
        for column, colour in enumerate(line)
        if colour != "."
    }


def grids(text: str, x: int = 0, y: int = 0) -> list[Sprite]:
    """Read several pixel maps that are written side by side."""
    rows = [line.split() for line in text.strip().splitlines()]
    return [grid(" ".join(one), x, y) for one in zip(*rows, strict=True)]


def filled(points: Iterable[Point], colour: str) -> Sprite:
    return dict.fromkeys(points, colour)


def moved(sprite: Sprite, dx: int, dy: int) -> Sprite:
    return {(x + dx, y + dy): colour for (x, y), colour in sprite.items()}


def mirrored(sprite: Sprite, width: int) -> Sprite:
    return {(width - 1 - x, y): colour for (x, y), colour in sprite.items()}


def recoloured(sprite: Sprite, old: str, new: str) -> Sprite:
    table = str.maketrans(old, new)
    return {at: colour.translate(table) for at, colour in sprite.items()}


def stacked(*sprites: Sprite) -> Sprite:
    """Lay sprites over one another, back to front."""
    return {at: colour for one in sprites for at, colour in one.items()}


def cropped(sprite: Sprite, width: int, height: int) -> Sprite:
    return {
        (x, y): colour
        for (x, y), colour in sprite.items()
        if 0 <= x < width and 0 <= y < height
    }


def outlined(sprite: Sprite) -> Sprite:
    """Surround each material with the darkest colour of its own ramp."""
    outline = {
        (x + dx, y + dy): outline_of(colour)
        for dx, dy in SIDES
        for (x, y), colour in sprite.items()
    }
    return outline | sprite


def sheet(rows: Sequence[Sequence[Sprite]], size: Point,
          scale: int = 2) -> Image.Image:
    """Pack frames of one size into an indexed picture."""
    width, height = size
    names = sorted({c for row in rows for one in row for c in one.values()})
    picture = Image.new("P", (width * max(map(len, rows)),
                              height * len(rows)))
    picture.putpalette(bytes(3) + b"".join(COLOURS[name] for name in names))
    picture.info["transparency"] = 0
    for row, frames in enumerate(rows):
        for column, frame in enumerate(frames):
            if frame != cropped(frame, width, height):
                raise ValueError(f"frame {column},{row} overflows {size}")
            for (x, y), colour in frame.items():
                picture.putpixel((column * width + x, row * height + y),
                                 1 + names.index(colour))
    return picture.resize((picture.width * scale, picture.height * scale),
                          Image.Resampling.NEAREST)
