"""Solid ground: stones that are lit near the open air and fade with depth, under a cap.

Every world draws its stones in the earth ramp and its cap in the leaf ramp, and swaps the colours.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ..blocks import CELL, WHOLE_CELL, Block
from ..earth import depth_below_surface, probe_at
from ..shapes import Shape, box, rim
from ..sprite import Point, Sprite, filled

VARIANTS = 3
# Down to each depth: a stone's three tones, and the colour between stones.
STRATA = ((9, "EeaA"), (14, "eaaA"), (19, "aAAz"), (3 * CELL, "XXXz"))
NEAR = box(-CELL // 2, -CELL // 2, 2 * CELL, 2 * CELL)

# Where a stone's depth is taken, and the stone in the tones of the first stratum.
Stone = tuple[Point, Sprite]


@dataclass(frozen=True)
class Masonry:
    """The variants differ only in stones that lie inside the cell, so any two can meet."""

    variants: Sequence[Sequence[Stone]]
    cap: Sequence[str]  # for each column of a cell, its colours from the surface down


def _repeats(x: int, y: int) -> list[Point]:
    return [(x + CELL * column, y + CELL * row) for row in (-1, 0, 1) for column in (-1, 0, 1)]


def _stones(plots: dict[Point, Shape], carve: Callable[[Shape], Sprite]) -> list[Stone]:
    def face(plot: Shape) -> Shape:
        return {(x, y) for x, y in plot if {(x + 1, y), (x, y + 1)} <= plot}
    return [(probe_at(centre, plot), filled(plot, "A") | carve(face(plot)))
            for centre, plot in plots.items() if plot & WHOLE_CELL]


def rubble(centres: Sequence[Point], carve: Callable[[Shape], Sprite]) -> list[Stone]:
    """A stone around each centre."""
    spots = [at for centre in centres for at in _repeats(*centre) if at in NEAR]
    plots: dict[Point, Shape] = {}
    for x, y in NEAR:
        nearest = min(spots, key=lambda at: ((at[0] - x) ** 2 + (at[1] - y) ** 2, at))
        plots.setdefault(nearest, set()).add((x, y))
    return _stones(plots, carve)


def courses(bricks: Sequence[tuple[int, int, int, int]],
            carve: Callable[[Shape], Sprite]) -> list[Stone]:
    """A stone for each x, y, width and height."""
    return _stones({(x + width // 2, y + height // 2): box(x, y, width, height)
                    for left, top, width, height in bricks for x, y in _repeats(left, top)}, carve)


def cap(masonry: Masonry, block: Block, first_row: int = 0) -> Sprite:
    """What lies on the upper surface. A slope's is thicker, and runs on into the cell below."""
    strands = [strand if block.kind == "#" else strand[:2] + strand[1:4] + strand[3:]
               for strand in masonry.cap]
    return {(x, y): strands[x][down] for x, y in WHOLE_CELL
            for down in [block.under_slope(x, y + first_row)] if 0 <= down < len(strands[x])}


def ground(masonry: Masonry, block: Block, variant: int) -> Sprite:
    paint: Sprite = {}
    for probe, stone in masonry.variants[variant]:
        depth = depth_below_surface(block, *probe)
        tones = dict(zip(STRATA[0][1], next(tones for limit, tones in STRATA if depth <= limit)))
        paint |= {at: tones[tone] for at, tone in stone.items()}
    top = cap(masonry, block) if block.is_open(0, -1) else {}
    body = block.body(2)
    paint |= top | {at: "Z" if top.get(at, "A") in "AZ" else "J" for at in rim(body)}
    return {at: paint[at] for at in body & WHOLE_CELL}
