"""Things that are built: planks, ladders and moving platforms."""

from .blocks import CELL
from .sprite import Sprite, grid, grids, mirrored, moved, stacked

PLANK = grid("""
    ZZZZZZZZZZZZZZZZZZZZ
    YYYYYYYYYaYYYYYYYYYa
    EEEEEEEEEaEEEEeeEEEa
    EaEEeeeEEaEEEEEEEaEa
    eeeeeeeeeAeeeeeeeeeA
    aaaaaaaaaAaaaaaaaaaA
    ZZZZZZZZZZZZZZZZZZZZ
""")

PLANK_END = grid("""
    .ZZZZZZ
    ZYYwvYY
    ZEEwvEE
    ZEEwvEe
    Zeewvee
    Zaavxaa
    .ZZwvZZ
    ..ZvvZ.
    ...ZZ..
""")

LADDER = grid("""
    .ZEaZ..........ZEaZ.
    .ZEaZ..........ZEaZ.
    .ZEaZZZZZZZZZZZZEaZ.
    .ZEaAYYYYYYYYYEAEaZ.
    .ZEaAeeeeeeeeeeAEaZ.
    .ZeaZZZZZZZZZZZZeaZ.
    .ZeaZ..........ZeaZ.
    .ZEaZ..........ZEaZ.
    .ZEaZ..........ZEaZ.
    .ZEaZ..........ZEaZ.
""")

LADDER_TOP = grid("""
    ..ZZ............ZZ..
    .ZYEZ..........ZYEZ.
""")

MOVER, MOVER_LEFT, MOVER_RIGHT = grids("""
    TTTTTTTTTTTTTTTTTTTT  .TTTTTT  TTTTTT.
    SSSSSSSSSSSSSSSSSSSS  TYYYYYU  UYYYYyT
    SSSSSSSSSSSSSSSSSSSS  TYyyyyU  UYyyyuT
    ssssssssssssssssssss  TYyWyyU  UYyWyuT
    TTTTTTTTTTTTTTTTTTTT  TYyUyyU  UYyUyuT
    tttttttttttttttttttT  TYyyyuU  UYyyyuT
    tssssssssssssssssstT  TYyyuU.  .UyyyuT
    tsSssssssssssssSsstT  TYyuU..  ..UyyuT
    tstssssTTTTTssstsstT  TYyuU..  ..UYyuT
    tsssssTcWWccTssssstT  TYyuU..  ..UYyuT
    tsssssTcccccTssssstT  TYyuU..  ..UYyuT
    tssssssTTTTTsssssstT  TYyuU..  ..UYyuT
    tsSssssSSSSSsssSsstT  TYyyU..  ..UYyuT
    tstsssssssssssstsstT  TYyyyU.  .UYyyuT
    tssssssssssssssssstT  TYyWyyU  UYyWyuT
    tttttttttttttttttttT  TYyUyyU  UYyUyuT
    TTTTTTTTTTTTTTTTTTTT  TyyyyuU  UyyyuuT
    tttttttttttttttttttt  TuuuuuU  UuuuuuT
    tttttttttttttttttttt  .TuuuuU  UuuuuT.
    TTTTTTTTTTTTTTTTTTTT  ..TTTTT  TTTTT..
""")


def _run(middle: Sprite, left: Sprite, right: Sprite) -> list[Sprite]:
    """Pieces of a row: alone, its right end, its left end, its middle."""
    def piece(first: int, last: int, *ends: Sprite) -> Sprite:
        return stacked({at: colour for at, colour in middle.items()
                        if first <= at[0] < last}, *ends)
    return [piece(3, CELL - 3, left, right), piece(0, CELL - 3, right),
            piece(3, CELL, left), middle]


def planks() -> list[Sprite]:
    return _run(PLANK, PLANK_END, mirrored(PLANK_END, CELL))


def movers() -> list[Sprite]:
    return _run(MOVER, MOVER_LEFT, moved(MOVER_RIGHT, CELL - 7, 0))


def ladders() -> list[Sprite]:
    """A length of ladder, then its top."""
    length = stacked(LADDER, moved(LADDER, 0, CELL // 2))
    below_top = {at: colour for at, colour in length.items() if at[1] > 1}
    return [length, stacked(below_top, LADDER_TOP)]
