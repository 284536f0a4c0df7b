"""The view from above: a mown lawn, and stone walls that stand on it."""

from functools import cache

from .blocks import AROUND, CELL, WHOLE_CELL, Block, repeats
from .shapes import bevelled, box, rim, rounded
from .sprite import Sprite, filled, grid, grids, moved, recoloured, stacked
from .timber import ladders

WALL_HEIGHT = 8
SHADOW = 3
LAWN = "Gk"

# Flagstones (x, y, width, height) that pave a strip two cells wide.
FLAGS = ((0, 0, 12, 12), (12, 0, 8, 6), (12, 6, 14, 6), (20, 0, 11, 6),
         (31, 0, 9, 12), (26, 6, 5, 6), (-4, 12, 11, 8), (7, 12, 13, 8),
         (20, 12, 7, 8), (27, 12, 9, 8))

IVY = grid("""
    ....lG..........
    ...lGGg.lG......
    .lG.ggHlGGg.....
    lGGg.H..ggH.lG..
    .ggHlG...H.lGGg.
    ..HlGGg.....ggH.
    ....ggH.lG...H..
    .....H.lGGg.....
    ....Gg..ggH.....
    ....gH...H......
    ........Gg......
    ........gH......
""", 2, 5)

# Walls that run across, that run down, and that are walled in.
OVERGROWN = (((-1, 0), (1, 0)), ((0, -1), (0, 1)), AROUND)

FACE = grid("""
    IIIIIIIIIIIIIIIIIIII
    iiiiiIiiiiiiiiiIiiii
    iiiiiIiiiiiiiiiIiiii
    IIIIIIIIIIIIIIIIIIII
    ICCiiiiiiiICCCiiiiii
    IiiiiiiiiiIiiiiiiiii
    IiiiiiiiiiIiiiiiiiii
    IIIIIIIIIIIIIIIIIIII
""")

WEEDS = grids("""
    ....................  ....................
    ...g................  .............g......
    .g.g.g..........g...  ......g......g.g....
    .ghghg.........gh.g.  .....gh....g.ghg....
""", 0, CELL - 5)

GROWTH = grids("""
    .......  .......  .......  .......  .W.....  .......
    .......  ..l....  .......  .......  WyW....  .....Y.
    g.g....  l.g.l..  ....l.l  .......  .W.....  .Y...g.
    .g.....  .ggg...  .....g.  g..g...  .g...W.  .g.....
    .......  .......  l.l....  .g.g.g.  ....WyW  ....Y..
    .......  .......  .g.....  .......  .....W.  ....g..
""")
GROWTH_PLACES = ((4, 3), (11, 9), (6, 10), (9, 2), (5, 6), (8, 8))

BOARDS = grid("""
    EEEEaEEEEaEEEEaEEEEa
    EaEeaEaEeaEaEeaEaEea
    EEEeaEEEeaEEEeaEEEea
    EEEeaEEEeaEEEeaEeEea
    EEEeaEeEeaEEEeaEeEea
    EEEeaEeEeaEEEeaEEEea
    EeEeaEEEeaEEEeaEEEea
    EeEeaEEEeaEEeeaEEEea
    EEEeaEEEeaEEeeaEEEea
    EEEeaEEEeaEEEeaEEEea
    EaEeaEaEeaEaEeaEaEea
    eeeeaeeeeaeeeeaeeeea
    aaaaAaaaaAaaaaAaaaaA
    gggggggggggggggggggg
""", 0, 3)


def _lawn(phase: int) -> Sprite:
    return filled(WHOLE_CELL, LAWN[phase])


@cache
def _paving(phase: int) -> Sprite:
    flags = (
        bevelled(rounded(box(*at, width - 1, height - 1)), "bCC")
        for x, y, width, height in FLAGS for at in repeats(x, y, phase))
    return stacked(filled(WHOLE_CELL, "i"), *flags)


def wall(block: Block, phase: int) -> Sprite:
    body = block.body(WALL_HEIGHT + 2)
    top = {(x, y) for x, y in body if (x, y + WALL_HEIGHT) in body}
    face = {(x, y): FACE[x, (y + WALL_HEIGHT - CELL) % WALL_HEIGHT]
            for x, y in WHOLE_CELL & body - top}
    paving = _paving(phase)
    paint = stacked(
        _lawn(phase),
        {at: paving[at] for at in WHOLE_CELL & top},
        face,
        filled(rim(top - rim(body)), "b"),
        filled(rim(body), "j"),
        WEEDS[phase] if block.kind == "#" and block.is_open(0, 1) else {})
    return {at: paint[at] for at in WHOLE_CELL}


def lawn(phase: int) -> list[Sprite]:
    """Eight cells, in the shadow of walls to the north (1), the west (2)
    and the north-west (4); six with something growing; boards; a ladder;
    and three walls with ivy."""
    def shadowed(north: int, west: int, corner: int) -> Sprite:
        shade = box(0, 0, SHADOW, SHADOW) if corner else set()
        if north:
            shade |= {(x, y) for x, y in box(0, 0, CELL, SHADOW)
                      if corner or x > y}
        if west:
            shade |= {(x, y) for x, y in box(0, 0, SHADOW, CELL)
                      if corner or y > x}
        return _lawn(phase) | filled(shade, "g")
    return [
        *(shadowed(bits & 1, bits & 2, bits & 4) for bits in range(8)),
        *(_lawn(phase) | moved(growth, *at)
          for growth, at in zip(GROWTH, GROWTH_PLACES, strict=True)),
        _lawn(phase) | BOARDS,
        _lawn(phase) | recoloured(ladders()[0], "Z", "A"),
        *(wall(Block("#", frozenset(joined)), phase) | IVY
          for joined in OVERGROWN),
    ]
