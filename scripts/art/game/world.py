"""What a world is made of, and where each thing lies in its tile set.

All worlds share these numbers, so a map changes world by changing its tile set. Behind the play,
0 to 5 are the backdrop's tones from the darkest, 6 and 7 a muted accent and its highlight, 8 and k
a deep and a slight shadow, and 9 a glow.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from ..blocks import BLOCKS, COLUMNS
from ..sprite import Sprite
from .ground import VARIANTS, Masonry
from .paint import Swaps

BLOBS = [block for block in BLOCKS if block.kind == "#"]

GROUND = 0                                # every block, once for each variant
SHADOWS = VARIANTS * len(BLOCKS)          # by the open cells around, in the order of BLOBS
PLANKS = SHADOWS + 3 * COLUMNS            # single, right end, left end, middle
LADDER, LADDER_TOP = PLANKS + 4, PLANKS + 5
UNDER_SLOPE = {"/": PLANKS + 6, "\\": PLANKS + 7}
BURIED, BURIED_COUNT = PLANKS + 8, 4
BACKDROPS, BACKDROP_COUNT = PLANKS + COLUMNS, 8  # so many light ones, then as many dark
DECORATIONS = BACKDROPS + COLUMNS
FRAMES = 4


class Mount(Enum):
    WALL = auto()
    FLOOR = auto()
    CEILING = auto()


@dataclass(frozen=True)
class Slot:
    """A decoration's place among the others, in cells. Further frames follow to its right."""

    column: int
    row: int
    width: int
    height: int
    mount: Mount
    most: int  # in a room of one screen
    frames: int = 1

    def tile(self, x: int, y: int, frame: int = 0) -> int:
        return DECORATIONS + (self.row + y) * COLUMNS + self.column + frame * self.width + x


SLOTS = {
    "tall": Slot(12, 0, 3, 4, Mount.FLOOR, 2),
    "window": Slot(15, 0, 2, 3, Mount.WALL, 3),
    "wheel": Slot(0, 0, 3, 3, Mount.WALL, 2, FRAMES),
    "lamp": Slot(0, 3, 3, 3, Mount.WALL, 3, FRAMES),
    "wide": Slot(12, 4, 3, 2, Mount.FLOOR, 3),
    "patch": Slot(15, 4, 2, 2, Mount.WALL, 4),
    "long": Slot(17, 0, 1, 3, Mount.CEILING, 4),
    "hanging": Slot(18, 0, 1, 2, Mount.CEILING, 5),
    **{f"fringe-{n}": Slot(n, 6, 1, 1, Mount.CEILING, 7) for n in range(2)},
    **{f"sprig-{n}": Slot(2 + n, 6, 1, 1, Mount.FLOOR, 6) for n in range(4)},
    "mote": Slot(6, 6, 1, 1, Mount.WALL, 5, FRAMES),
}
TILE_COUNT = DECORATIONS + 7 * COLUMNS


@dataclass(frozen=True)
class World:
    swaps: Swaps
    masonry: Masonry
    buried: Sequence[Sprite]
    backdrops: Sequence[Sprite]  # in tones 1 to 3, from the plainest to the busiest
    decorations: dict[str, Sequence[Sprite]]  # the frames for each slot
