"""Grassy earth, seen from the side: lit clods that fade into the dark."""

from functools import cache

from .blocks import AROUND, CELL, WHOLE_CELL, Block, repeats
from .shapes import Shape, bevelled, box, rim, rounded
from .sprite import (Point, Sprite, filled, grid, grids, mirrored, moved,
                     outlined, stacked)

CLOD_CENTRES = ((0, 0), (10, 2), (20, 0), (30, -1), (0, 10), (9, 12),
                (20, 9), (27, 14), (32, 7), (15, 15))
# Down to each depth: a clod's three tones, and the colour between clods.
STRATA = ((9, "Eea", "A"), (14, "eaa", "A"), (19, "aAA", "z"),
          (3 * CELL, "XXX", "z"))

# How far the turf hangs down, column by column.
FRINGE = [int(depth) for depth in "56776545677765456654"]

TURF_END = grid("""
    JJZ..
    LLlJ.
    llGJ.
    GGgJ.
    ggJA.
    hJA..
    JA...
    A....
""")

BURIED = grids("""
    ..........  ..........  ...AAAA...  ..........  ..........  ..........
    ..AAAA....  ..........  ..AaaaaA..  ..........  .aa....aa.  ..........
    .AAAAAA...  ......AA..  .AaAAAAaA.  ....AAAA..  .aaaaaaaa.  .AA.......
    .AAAAAA...  .....AAAA.  .AaAaaAaA.  ...AaaAAA.  ..aAAAAa..  AAAA......
    ..AAAAZ...  ......ZZ..  .AaAaAAaA.  ..AaAAAAAA  .aAZZZZaA.  .ZZ.......
    ...ZZZ....  ..........  .AaAAaaA..  ..AAAAAAAA  .ZZ....ZZ.  ..........
    .......AA.  .AAA......  ..AaAAAAA.  ..ZAAAAAAZ  ..........  ..........
    .......ZZ.  .ZZZ......  ...ZZZZZZ.  ...ZZZZZZ.  ..........  ..........
""")


@cache
def _clods(phase: int) -> list[tuple[Point, Shape, Shape]]:
    """Each clod near a cell: where its depth is taken, the plot of earth
    that is nearest to it, and the clod itself."""
    centres = [at for x, y in CLOD_CENTRES for at in repeats(x, y, phase)]
    plots: dict[Point, Shape] = {}
    for x, y in box(-CELL, -CELL + 5, 3 * CELL, 3 * CELL - 10):
        nearest = min(centres, key=lambda c: (
            2 * (c[0] - x) ** 2 + 3 * (c[1] - y) ** 2, c))
        plots.setdefault(nearest, set()).add((x, y))
    return [
        (probe_at(centre, plot), plot, rounded(
            {(x, y) for x, y in plot if {(x + 1, y), (x, y + 1)} <= plot}))
        for centre, plot in plots.items() if plot & WHOLE_CELL
    ]


def probe_at(centre: Point, plot: Shape) -> Point:
    """A clod that lies across a border is measured on that border, where
    the cells on both sides agree about its depth."""
    def along(axis: int) -> int:
        cells = {at[axis] // CELL for at in plot}
        return centre[axis] if len(cells) == 1 else max(cells) * CELL
    return along(0), along(1)


def depth_below_surface(block: Block, x: int, y: int) -> int:
    """The walk along rows and columns from a spot to the open air."""
    ways = [
        {-1: x, 0: 0, 1: CELL - x}[dx] + {-1: y, 0: 0, 1: CELL - y}[dy]
        for dx, dy in AROUND if block.is_open(dx, dy)
        and (block.kind == "#" or dy >= 0 and dx != (
            -1 if block.kind == "/" else 1))
    ]
    if block.kind != "#":
        ways.append(block.under_slope(x, y) - (block.kind == "/"))
    return min(ways, default=CELL)


def _soil(block: Block, phase: int) -> Sprite:
    soil: Sprite = {}
    for probe, plot, clod in _clods(phase):
        depth = depth_below_surface(block, *probe)
        for limit, tones, between in STRATA:
            if depth <= limit:
                soil |= filled(plot, between) | bevelled(clod, tones)
                break
    return soil


def _turf(block: Block, rows: range) -> Sprite:
    """The grass on a block's upper surface, and its shadow."""
    turf = {}
    for x in range(CELL):
        length = FRINGE[x] + 3 * (block.kind != "#")
        lit = "JLL" if FRINGE[(x + 2) % CELL] > 5 else "JLl"
        strand = (lit + "lGGGGGG")[:length - 1] + "ghJA"
        for y in rows:
            if 0 <= block.under_slope(x, y) < len(strand):
                turf[x, y - rows.start] = strand[block.under_slope(x, y)]
    return turf


def _turf_ends(block: Block) -> Sprite:
    """Where a lawn meets a wall, its grass tucks in under the wall."""
    ends = {-1: TURF_END, 1: mirrored(TURF_END, CELL)}
    return stacked(*(
        end for dx, end in ends.items()
        if block.is_open(dx, -1) and not block.is_open(dx, 0)))


def earth(block: Block, phase: int) -> Sprite:
    grassy = block.is_open(0, -1)
    turf = _turf(block, range(CELL)) if grassy else _turf_ends(block)
    body = block.body(6)
    paint = _soil(block, phase) | turf
    paint |= {at: "Z" if turf.get(at, "A") in "AZ" else "J"
              for at in rim(body)}
    return {at: paint[at] for at in body & WHOLE_CELL}


def turf_below(slope: str) -> Sprite:
    """The part of a slope's grass that hangs into the cell beneath it."""
    return _turf(Block(slope, frozenset()), range(CELL, 2 * CELL))


def buried(phase: int) -> list[Sprite]:
    """Deep earth with a stone, a shell or a bone in it."""
    places = ((2, 3), (8, 9), (6, 5), (7, 2), (3, 10), (9, 11))
    deep = earth(Block("#", frozenset(AROUND)), phase)
    finds = [moved(find, *at) for find, at in zip(BURIED, places, strict=True)]
    return [stacked(deep, filled(outlined(find), "z"), find) for find in finds]
