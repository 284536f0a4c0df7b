"""The 57 ways in which a solid cell or a slope can meet its neighbours.

src/formats/plain/tiles.c lists them in the same order.
"""

from collections.abc import Callable
from dataclasses import dataclass

from .shapes import Shape, box
from .sprite import Point, Sprite

CELL = 20
COLUMNS = 19
WHOLE_CELL = box(0, 0, CELL, CELL)

# One bit each, clockwise from the north: odd bits are corners.
AROUND = ((0, -1), (1, -1), (1, 0), (1, 1),
          (0, 1), (-1, 1), (-1, 0), (-1, -1))
CAN_JOIN = {"#": 0b11111111, "/": 0b00011100, "\\": 0b01110000}


@dataclass(frozen=True)
class Block:
    kind: str
    joined: frozenset[Point]

    def is_open(self, dx: int, dy: int) -> bool:
        return (dx, dy) != (0, 0) and (dx, dy) not in self.joined

    def under_slope(self, x: int, y: int) -> int:
        """How many rows a pixel lies below the block's upper surface."""
        return y - {"#": 0, "/": CELL - 1 - x, "\\": x}[self.kind]

    def covers(self, x: int, y: int) -> bool:
        """Whether a pixel, of this cell or one beside it, is solid."""
        dx, dy = x // CELL, y // CELL
        if self.kind != "#":
            if self.under_slope(x, y) < 0:
                return False
            # The slope is taken to run on past both of its ends.
            dx = max(dx, 0) if self.kind == "/" else min(dx, 0)
            dy = max(dy, 0)
        return not self.is_open(dx, dy)

    def body(self, margin: int) -> Shape:
        """The solid pixels in and around the cell, outer corners worn."""
        side = CELL + 2 * margin
        worn = {
            (x if dx < 0 else CELL - 1 - x, y if dy < 0 else CELL - 1 - y)
            for dx, dy in AROUND[1::2]
            if self.kind == "#" and self.is_open(dx, 0) and self.is_open(0, dy)
            for x, y in ((0, 0), (1, 0), (0, 1))
        }
        return {at for at in box(-margin, -margin, side, side)
                if self.covers(*at)} - worn


def _is_distinct(mask: int) -> bool:
    """A corner counts only where both sides next to it are joined."""
    return all(mask >> bit - 1 & 1 and mask >> (bit + 1) % 8 & 1
               for bit in (1, 3, 5, 7) if mask >> bit & 1)


BLOCKS = [
    Block(kind, frozenset(AROUND[bit] for bit in range(8) if mask >> bit & 1))
    for kind, allowed in CAN_JOIN.items()
    for mask in range(256)
    if not mask & ~allowed and _is_distinct(mask)
]


def block_rows(draw: Callable[[Block, int], Sprite]) -> list[list[Sprite]]:
    """Every block in two phases, which alternate as on a chessboard so
    that a texture repeats only every second cell."""
    tiles = [draw(block, phase) for phase in (0, 1) for block in BLOCKS]
    return [tiles[at:at + COLUMNS] for at in range(0, len(tiles), COLUMNS)]


def repeats(x: int, y: int, phase: int) -> list[Point]:
    """Where a spot of a texture, two cells wide, falls around a cell."""
    return [
        (x + CELL * column, y + CELL * row)
        for row in (-1, 0, 1) for column in range(-3, 3)
        if (column + row + phase) % 2 == 0
    ]
