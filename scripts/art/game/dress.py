"""Turns the rows of a plain map into the tile layers of a room."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from ..blocks import AROUND, BLOCKS, CAN_JOIN, Block
from ..shapes import Shape, box
from ..sprite import Point
from .ground import VARIANTS
from .paint import grown
from .world import (BACKDROP_COUNT, BACKDROPS, BLOBS, BURIED, BURIED_COUNT, GROUND, LADDER,
                    LADDER_TOP, PLANKS, SHADOWS, SLOTS, UNDER_SLOPE, Mount, Slot)

Grid = list[list[int | None]]

SCREEN_CELLS = 32 * 18
BACKDROP_WEIGHTS = (30, 22, 16, 10, 5, 3, 2, 2)


@dataclass(frozen=True)
class Room:
    rows: Sequence[str]
    wrap_x: bool
    wrap_y: bool

    def at(self, x: int, y: int) -> str:
        """Past an edge lies the other side if it wraps, and otherwise more of the same."""
        width, height = len(self.rows[0]), len(self.rows)
        x = x % width if self.wrap_x else min(max(x, 0), width - 1)
        y = y % height if self.wrap_y else min(max(y, 0), height - 1)
        return self.rows[y][x]

    def cells(self) -> Shape:
        return box(0, 0, len(self.rows[0]), len(self.rows))

    def layer(self, tile_at: Callable[[int, int], int | None]) -> Grid:
        return [[tile_at(x, y) for x in range(len(row))] for y, row in enumerate(self.rows)]


def _block(kind: str, ways: set[Point]) -> Block:
    """A corner counts only where both sides next to it are joined."""
    return Block(kind, frozenset((dx, dy) for dx, dy in ways
                                 if not (dx and dy) or {(dx, 0), (0, dy)} <= ways))


def _joins(kind: str, way: Point) -> bool:
    return bool(CAN_JOIN.get(kind, 0) >> AROUND.index(way) & 1)


def _ground(room: Room, dice: Random, x: int, y: int) -> int | None:
    kind = room.at(x, y)
    if kind == "=":
        return PLANKS + (room.at(x - 1, y) in "=#") + 2 * (room.at(x + 1, y) in "=#")
    if kind == "H":
        return LADDER if room.at(x, y - 1) in "H#" else LADDER_TOP
    if kind not in CAN_JOIN:
        return None
    block = _block(kind, {(dx, dy) for dx, dy in AROUND if _joins(kind, (dx, dy))
                          and _joins(room.at(x + dx, y + dy), (-dx, -dy))})
    if block == BLOBS[-1] and dice.random() < 0.12:
        return BURIED + dice.randrange(BURIED_COUNT)
    return GROUND + dice.randrange(VARIANTS) * len(BLOCKS) + BLOCKS.index(block)


def _backdrop(room: Room, dice: Random, x: int, y: int) -> int | None:
    """Ground that is solid all round hides its backdrop, so gets none."""
    if all(room.at(x + dx, y + dy) == "#" for dx, dy in ((0, 0), *AROUND[::2])):
        return None
    look, = dice.choices(range(BACKDROP_COUNT), BACKDROP_WEIGHTS)
    return BACKDROPS + (x + y) % 2 * BACKDROP_COUNT + look


def _shadow(room: Room, x: int, y: int) -> int | None:
    space = _block("#", {(dx, dy) for dx, dy in AROUND if room.at(x + dx, y + dy) != "#"})
    return None if room.at(x, y) == "#" or space == BLOBS[-1] else SHADOWS + BLOBS.index(space)


def _is_held(room: Room, slot: Slot, x: int, y: int) -> bool:
    if slot.mount is Mount.WALL:
        return True
    row = y + slot.height if slot.mount is Mount.FLOOR else y - 1
    return all(room.at(x + along, row) == "#" for along in range(slot.width))


def _decorations(room: Room, dice: Random) -> dict[Point, int]:
    """Largest first, each as far as it can be from the others of its kind."""
    free = {at for at in room.cells() if room.at(*at) == "."}
    placed: dict[Point, int] = {}
    for slot in SLOTS.values():
        cells = box(0, 0, slot.width, slot.height)
        spots = [at for at in sorted(free) if _is_held(room, slot, *at)]
        dice.shuffle(spots)
        taken: list[Point] = []
        for _ in range(round(slot.most * len(room.cells()) / SCREEN_CELLS)):
            spots = [at for at in spots if box(*at, slot.width, slot.height) <= free and all(
                abs(at[0] - x) + abs(at[1] - y) > 3 * slot.height for x, y in taken)]
            if not spots:
                break
            left, top = max(spots[:6], key=lambda at: min(
                (abs(at[0] - x) + abs(at[1] - y) for x, y in taken), default=0))
            taken.append((left, top))
            placed |= {(left + x, top + y): slot.tile(x, y) for x, y in cells}
            covered = box(left, top, slot.width, slot.height)
            free -= grown(covered) if slot.width > 1 else covered
    return placed


def dress(world: str, rows: Sequence[str], wrap_x: bool, wrap_y: bool,
          seed: int) -> list[tuple[str, Grid]]:
    """Return named layers, back to front, of tile numbers (from 0) in the world's tile set.

    `#` is solid, `=` a one-way platform, `H` a ladder, and `/` and `\\` are slopes. Anything else
    is open, but only `.` is decorated: mark the cells of pieces otherwise to keep them clear.
    """
    room = Room(rows, wrap_x, wrap_y)
    dice = Random(f"{world} {seed}")
    decorations = _decorations(room, dice)
    return [
        ("backdrop", room.layer(lambda x, y: _backdrop(room, dice, x, y))),
        ("decoration", room.layer(lambda x, y: decorations.get((x, y)))),
        ("shadow", room.layer(lambda x, y: _shadow(room, x, y))),
        ("ground", room.layer(lambda x, y: _ground(room, dice, x, y))),
        ("detail", room.layer(
            lambda x, y: UNDER_SLOPE.get(room.at(x, y - 1)) if room.at(x, y) == "#" else None)),
    ]
