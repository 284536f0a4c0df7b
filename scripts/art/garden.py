"""The view from above: a mown lawn, and stone walls that stand on it."""

from functools import cache

from .blocks import AROUND, CELL, WHOLE_CELL, Block, repeats
from .shapes import bevelled, box, rim, rounded
from .sprite import Sprite, filled, grid, grids, moved, recoloured, stacked
from .timber import ladders

WALL_HEIGHT = 8
BANK = 10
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
    ..........  ..........  ..........  ..........  ..W.......  ..R.......
    ..l.......  ...l......  ..........  .Y........  .WyW......  .RYr......
    l.g.l.....  ...g.l....  ......l.l.  YuY...Y...  ..Wg......  ..rg..p...
    .ggg......  .l.gg.....  .......g..  .Yg..YuY..  .gg....W..  .gg..pWp..
    ..........  ..ggg..l..  ..........  .g....Yg..  ......WyW.  ......pg..
    ......l.l.  .....l.g.l  l.l.......  .....gg...  ...W...Wg.  ..R..gg...
    .......g..  ......ggg.  .g...l.l..  ..........  ..WyW.gg..  .RYr......
    ..........  ..........  ......g...  ..........  ...Wg.....  ..rg......
""")
GROWTH_PLACES = ((2, 3), (8, 9), (4, 10), (9, 2), (3, 6), (8, 7))

SHRUB = grid("""
    ......JJJ..JJJ......
    ....JJllGJJlGgJJ....
    ...JlllGGgllGGggJ...
    ..JJlGGGggGGGggghJ..
    .JllGgGgghgGgggghhJ.
    .JlGGGgglllggghGghJ.
    JlGGGgglGGGGgggGgghJ
    JGGgGgglGGGGgghggghJ
    JgGggghgGgGggghhghHJ
    .JggghhhgggghhhhhHJ.
    .JhghhHhhghhhHhhHHJ.
    ..JhhHHHhhhHHHHHHJ..
    ...JJHHJHHHHJHHJJ...
    .....JJ.JJJJ.JJ.....
""")

BLOSSOM = grid("""
    ....p......
    ...pWp...p.
    ....r...pWp
    .p.......r.
    pWp..p.....
    .r..pWp....
    .....r.....
""", 4, 2)

LILY = grid("""
    ...p.p......
    ..ppWpp.....
    .GGrprGg....
    GGGGGggg..G.
    .gggoggo.GGg
    ..ooo.o...oo
""", 4, 7)

RIPPLES = ((3, 4, 4), (13, 14, 3), (25, 9, 5), (33, 17, 2))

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


def _pond(block: Block, phase: int) -> Sprite:
    """Masonry more than one cell thick holds water."""
    square = Block("#", block.joined)
    water = {
        (x, y) for x, y in box(-1, -3, CELL + 2, CELL + 4)
        if all(square.covers(x + dx, y + dy) for dx in (-BANK, BANK)
               for dy in (-BANK, BANK + WALL_HEIGHT))
        and (block.kind == "#" or block.under_slope(x, y) >= BANK)
    }
    # Cutting the upper inner corners keeps the bank straight along a slope.
    for dx in (-1, 1):
        if {(-dx, -1), (dx, 1)} <= block.joined:
            water |= {(x if dx < 0 else CELL - 1 - x, y)
                      for x, y in box(-1, -3, BANK + 1, BANK + 3)
                      if x + y >= BANK}
    ripples = (filled(box(*at, length, 1), "1")
               for x, y, length in RIPPLES for at in repeats(x, y, phase))
    paint = stacked(
        filled(water, "O"), *ripples,
        {(x, y): "o" for x, y in water if (x - 1, y - 3) not in water
         and x >= 0 and y >= 0},
        filled(rim(water), "I"))
    return {at: paint[at] for at in water & WHOLE_CELL}


def wall(block: Block, phase: int) -> Sprite:
    body = block.body(WALL_HEIGHT + 2)
    top = {(x, y) for x, y in body if (x, y + WALL_HEIGHT) in body}
    paving = _paving(phase)
    paint = stacked(
        filled(WHOLE_CELL, "h") if block.kind == "#" else _lawn(phase),
        {at: paving[at] for at in WHOLE_CELL & top},
        {(x, y): FACE[x, (y - CELL) % WALL_HEIGHT]
         for x, y in WHOLE_CELL & body - top},
        filled(rim(top - rim(body)), "b"),
        filled(rim(body), "j"),
        _pond(block, phase))
    if block.kind == "#" and block.is_open(0, 1):
        paint |= WEEDS[phase]
    if block.kind == "#" and not block.joined:
        paint |= stacked(SHRUB, BLOSSOM) if phase else SHRUB
    return {at: paint[at] for at in WHOLE_CELL}


def lawn(phase: int) -> list[Sprite]:
    """Eight cells, in the shadow of walls to the north (1), the west (2)
    and the north-west (4); six with something growing; boards; a ladder;
    ivy on a wall across and on a wall down; and a lily on water."""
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
        wall(Block("#", frozenset({(-1, 0), (1, 0)})), phase) | IVY,
        wall(Block("#", frozenset({(0, -1), (0, 1)})), phase) | IVY,
        wall(Block("#", frozenset(AROUND)), phase) | LILY,
    ]
