"""Pieces that are touched: gates, the goal, checkpoints, gems, keys and springs.

Each is drawn about a cell whose top left corner is 0, 0, and may reach a little outside it.
"""

import math

from ..blocks import CELL
from ..shapes import bevelled, box, disc, line
from ..sprite import Sprite, filled, grid, grids, moved, recoloured, stacked
from .paint import bearing, chequered, inked, polar, swayed, turned

# The digits become a blue ramp, a violet ramp, and three veils; z is the depth of a pit.
SWAPS = {"0123": "c8f0ff 5cbcf4 3a78cc 233468", "4567": "f6d0ff cc88f4 8e52cc 42246a",
         "89k": "140c2070 ffffff48 ffd8701c", "z": "0a0612"}
GOLD, GREEN, BLUE, VIOLET = "YyuU", "LGhJ", "0123", "4567"
SYMBOL_RAMPS = (BLUE, GOLD, VIOLET)
MIDDLE = (9.5, 9.5)

ARROW = grid("..WW.. .WWWW. WWWWWW ..WW.. ..WW.. ..WW..", 7, 2)
GATE_SYMBOLS = {
    "grid": {(x, y): "W" for x, y in box(4, 4, 12, 12) if (x // 4 + y // 4) % 2 == 0},
    "hero": stacked(*(turned(ARROW, quarters, CELL) for quarters in range(4))),
    "box": filled(box(5, 5, 10, 10) - box(7, 7, 6, 6), "W"),
    "platformer": grid("""
        ...WWWW...
        ...WWWW...
        ...WWWW...
        WWWWWWWWWW
        .WWWWWWWW.
        ..WWWWWW..
        ...WWWW...
        ....WW....
        ..........
        WWWWWWWWWW
        WWWWWWWWWW
    """, 5, 4),
}
GATE_RAMPS = {"grid": GREEN, "hero": BLUE, "box": GOLD, "platformer": VIOLET}

BELL = grid("""
    ......yyyy......
    ....yYYYyyyu....
    ...yYWWYyyyyu...
    ...YWWYyyyyyu...
    ..yYWYyyyyyyuu..
    ..yYWYyyyyyyuu..
    ..yYYYyyyyyyuu..
    ..yYYyyyyyyyuu..
    ..uyyuuuuuuuuU..
    .yYWYYyyyyyyyuu.
    yYWYYyyyyyyyyyuu
    yYYyyyyyyyyyyuuu
    .uuUUUUUUUUUUUu.
""", 2, 3)
BOW = grid("""
    RRr......rRR
    RpRRr..rRRpr
    RRrqqRRqqrRr
    rrrrqrrqrrrq
    .qq......qq.
""", 4, -1)
CLAPPER = grid("YYyu .yu.", 8, 16)

CLOVER = grid("""
    ....YYy.Yyy....
    ...YWWYyyyyu...
    ...YWYYyyyyu...
    .YY.YYYyyyu.Yy.
    YWWY.YYyyu.YYyy
    YWYYY.Yyu.YYyyu
    yYYYYy.y.YYyyyu
    .yyyyyyWyyyyyu.
    Yyyyyu.y.uyyyyu
    yyyyu.Yyy.uyyuu
    yyuu.YYyyy.uuuu
    .uu.YYYyyyu.uu.
    ...YYYyyyyuu...
    ...yyyyuyuuu...
    ....uuu.uuu....
""", 2, 2)
STALK = grid(".g. .g. gh.", 8, 16)

POLE = stacked(grid("Ss " * 13, 3, 4), grid(".Yy. YWyu yyuu .uu.", 2, 0),
               grid(".bbbC. bCCCii CCiiii", 1, 17))
FURLED = grid("bb..... bbbC... bbbbC.. bCbbCC. bCbbCCi bCbbiCi CibCiCi CibC.Ci ..Ci..i ..C....",
              5, 5)
BANNER = grid("""
    LLLLLLLLLLLLL
    GGGGGGGGWGGG.
    GGGGGGGWWGG..
    GGWWGGWWGG...
    GGGWWWWGGGG..
    GGGGWWGGGGGG.
    hhhhhhhhhhhhh
""", 5, 4)

KEY_BOWS = grids("""
    ....YYYY....  .....Wy.....  .YYYYYYYYYy.
    ..YYWYyyyy..  ....YWyy....  .YWWyyyyyyu.
    ..YWy..yyu..  ...YWyyyy...  .YWu....Yyu.
    .YYy....yyu.  ...Yy..yy...  .Yyu....Yyu.
    .Yyy....Yyu.  ..YY....yy..  .Yyu....Yyu.
    .Yyy....Yyu.  .YYy....yyy.  .Yyu....Yyu.
    ..yyy..Yyu..  .Yy......yy.  .YyyYYYYYyu.
    ..yyyyyyuu..  YYyYYYYYYyyu  .Yyyyyyyyyu.
    ....uuuu....  yuuuuuuuuuuu  .yuuuuuuuuu.
""", 4, 1)
KEY_BLADE = grid("yu... Yy... Yy... YyYYy Yyuu. Yy... YyYYy yuuuu", 9, 10)

SPRING_CAP = grid(".WWWWccccccccc1. cccccccccccccc11 .22222222222222.", 2, 0)
SPRING_FOOT = grid(".YYYYYYYYYYYYYy. yyyyyyyyyyyyyyuu", 2, 17)

SIGN = inked(grid("""
    .EEEEEEEEEEEEEE.
    EFFFFFFFFFFFFFFe
    EFAAAAFAAAFAAAFe
    EFFFFFFFFFFFFFFe
    EFAAFAAAAAFAAFFe
    EFFFFFFFFFFFFFFe
    EFAAAAAFAAAFFFFe
    EFFFFFFFFFFFFFfe
    .aaaaaaaaaaaaaa.
    .......AA.......
    .......ea.......
    .......Ea.......
    .......Ea.......
    .......Ea.......
    .......Ea.......
""", 2, 4), "Z")

TWINKLES = grids("""
    .......  .......  ...W...  ...Y...
    .......  ...Y...  ...W...  .......
    .......  ...W...  ..YWY..  .......
    ...W...  .YWWWY.  WWWWWWW  Y..W..Y
    .......  ...W...  ..YWY..  .......
    .......  ...Y...  ...W...  .......
    .......  .......  ...W...  ...Y...
""", -3, -3)


def _halo(radius: float) -> Sprite:
    return filled(disc(*MIDDLE, radius - 2) | chequered(disc(*MIDDLE, radius + 1)), "k")


def gate(mode: str) -> list[Sprite]:
    """A ring with three comets running round it, and motes drawn inwards."""
    well = disc(*MIDDLE, 9.2)
    ring = disc(*MIDDLE, 11.2) - well
    symbol = GATE_SYMBOLS[mode]
    frames = []
    for frame in range(8):
        comets = {at: "yyyyyYYWW"[int((3 * bearing(MIDDLE, at) - frame / 8) % 1 * 9)]
                  for at in ring}
        motes = {polar(MIDDLE, 15 - age / 2, mote / 6 + age / 90): "yYW"[age // 3]
                 for mote in range(6) for age in [(frame + 3 * mote) % 8]}
        frames.append(recoloured(stacked(
            filled(chequered(disc(*MIDDLE, 13.4 + frame // 4)), "u"), motes,
            inked(comets, "U"), filled(well, "U"), symbol), GOLD, GATE_RAMPS[mode]))
    return frames


def goal() -> list[Sprite]:
    frames = []
    for frame, swing in enumerate((0, 1, 2, 1, 0, -1, -2, -1)):
        rays = {at: "Yy"[ray % 2] for ray in range(8) for turns in [(ray + frame / 4) / 8]
                for at in line(polar(MIDDLE, 13, turns), polar(MIDDLE, 15, turns))}
        bell = stacked(moved(CLAPPER, -swing, 0), swayed(BELL, 2, swing / 13))
        frames.append(stacked(_halo(14), rays, inked(bell, "U"), inked(BOW, "Q")))
    return frames


def gem() -> list[Sprite]:
    """It rests face on, then spins once."""
    whole = CLOVER | STALK

    def narrowed(half: int) -> Sprite:
        return {(9 + x, y): whole[at] for x in range(-half, half + 1) for y in range(CELL)
                for at in [(9 + round(x * 7 / half), y)] if at in whole}
    return [stacked(_halo(11), moved(inked(narrowed(half), "U"), 0, lift))
            for half, lift in ((7, 0), (7, 1), (7, 0), (7, -1), (5, -1), (3, -1), (1, -1),
                               (3, -1), (5, 0))]


def checkpoint() -> Sprite:
    return inked(stacked(recoloured(POLE, "WYyu", "WbCi"), FURLED))


def checkpoint_lit() -> list[Sprite]:
    return [stacked(_halo(12), inked(stacked(POLE, {
        (x, y + round(min(x - 5, 4) / 4 * math.sin(x * 0.6 - frame * math.tau / 6))): colour
        for (x, y), colour in BANNER.items()}))) for frame in range(6)]


def key(symbol: int) -> list[Sprite]:
    whole = recoloured(inked(KEY_BOWS[symbol] | KEY_BLADE), GOLD, SYMBOL_RAMPS[symbol])
    return [stacked(_halo(10), moved(whole, 0, lift)) for lift in (0, -1, 0, 1)]


def spring(top: int) -> Sprite:
    """With its cap at this row."""
    turns = [top + 3 + (14 - top) * turn // 2 for turn in range(3)]
    coil: Sprite = {}
    for upper, lower in zip(turns, turns[1:]):
        middle = (upper + lower) // 2
        coil |= filled(line((14, upper), (5, middle)), "s")
        coil |= filled(line((5, middle), (14, lower)), "S")
    return inked(stacked(coil, SPRING_FOOT, moved(SPRING_CAP, 0, top)))


def burst() -> list[Sprite]:
    """A flash, then tufts of wool flying apart."""
    frames = [filled(disc(*MIDDLE, 7), "W"),
              filled(disc(*MIDDLE, 11) - disc(*MIDDLE, 5), "W")]
    for reach, size in ((9, 3.3), (11, 2.5), (13, 2.3), (14, 1.5)):
        tufts = [bevelled(disc(*polar(MIDDLE, reach, tuft / 8), size), "WWv")
                 for tuft in range(8)]
        threads = [filled(disc(*polar(MIDDLE, reach - 4, (tuft + 0.5) / 4), size / 2.5), "r")
                   for tuft in range(4)]
        frames.append(stacked(*threads, *tufts))
    return frames


def sparkle() -> list[Sprite]:
    return [stacked(moved(TWINKLES[centre], CELL // 2, CELL // 2), *(
        moved(TWINKLES[outer], *polar(MIDDLE, reach, star / 5 - 0.25)) for star in range(5)))
        for centre, outer, reach in ((2, 0, 4), (2, 1, 7), (3, 2, 10), (0, 1, 12), (0, 3, 12),
                                     (0, 0, 13))]
