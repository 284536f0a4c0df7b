"""The creatures that patrol. All wear the red and the white points of the other hazards."""

from PIL import Image

from ..blocks import CELL
from ..sprite import Sprite, grid, grids, mirrored, moved, sheet, stacked
from .paint import inked

BEETLE = grid("""
    ......W...........
    ..W...WS..W.......
    ..WS.rSsr.Ws....W.
    ...SRRpRRrSs....W.
    W.rRpWpRRrrq...WS.
    SSRRppRRrrrqNN.Ss.
    .sRRRRRrrQrNnnNSs.
    .rRrQrrrrrqNQYYN..
    .rrrrrrQrqqNNY#Nm.
    .qqrrrqqqqQmNNNmW.
    ..QqqqqqQQ..mmW...
""", 1, 4)
BEETLE_LEGS = grids("""
    ..v...v..v...  ..v...v..v...  ..v...v..v...  ..v...v..v...
    .v....v...v..  ..v..v...v...  ...v.v...v...  ..v...v...v..
    .v.....v..v..  ..v..v...v...  ...v.v..v....  ..v...v...v..
    w......w...w.  ..w......w...  ....ww..w....  ......w......
""", 2, 15)

# The left half; the wings beat through three places.
MOTH_WINGS = grids("""
    W........  .........  .....W...
    SRR......  .........  ....SR...
    .RpRRr...  ..W......  ....RpR..
    .RWWWRr..  ..SRRRr..  ....RWRr.
    .rW#WRrq.  ..RWWWRq.  ....rW#q.
    .rWWWrrq.  ..rW#Wrq.  ....rWWq.
    ..rrrrqq.  ..rrWrqq.  .....rqq.
    ....QQqq.  ....Qqqq.  ......qq.
    ...rRRrq.  ...rRRrq.  .....Rrq.
    ..rRYrq..  ...rYrq..  .....Yrq.
    ..Srqq...  ...Sqq...  .....Sq..
    ..W......  ...W.....  .....W...
""", 1, 4)
MOTH_BODY = grid("""
    p......p
    .p....p.
    ..wwww..
    .wWWWWw.
    .##WW##.
    .Q#ww#Q.
    ..vwwv..
    ..W##W..
    ...rr...
    ...ww...
    ...rr...
    ...WS...
    ...W....
""", 6, 4)

SLUG_SIDE = grids("""
    ............YY..YY  ..................
    ............Y#..Y#  ...........YY..YY.
    .......W.....R..r.  .......W...Y#..Y#.
    ...W...WS....R.rr.  ....W..WS...R..r..
    ...WS.rSsr..RRRRr.  ....WSrSsr..R.rr..
    ....SRRpRRrRpRRRRr  .....RRpRRrRRRRRr.
    W..rRppRRRRRRQQQQr  ..W.RppRRRRRpRRRRr
    SSrRRRRRqRRRRQWQWr  ..SSRRRRRqRRRQQQQr
    .rRRqRrrrrrqrrQQrq  ...rRqRrrrrrrQWQWq
    .rrrrrrqrrrrrrrrq.  ..rrrrrrqrrrqrrrq.
    fFfFfFfFfFfFfFfFf.  .fFfFfFfFfFfFfFff.
""", 1, 8)
SLUG_DOWN, SLUG_UP = grids("""
    .....WS.....  .YY......YY.
    .....Ss.....  .Yy......Yy.
    .W..rRRr..W.  ..R.rRRr.r..
    .SSrRpRRrSs.  ..RRRpRRRr..
    ..rRpWSRrq..  ..rRpWSRrq..
    YY.RRSsRr.YY  W.rRRSsRrq.W
    Y#rRRRRRrq#Y  SSRRRRRRrrSs
    .RrRRRRRrqr.  .rRRRWSRrrq.
    .rRRpRRRRrq.  WrRqRSsRqrqW
    .rRQQQQQQrq.  SSrRRRRrrqSs
    .rRQWQQWQrq.  .frrrWSrqqf.
    frrrQQQQrqqf  ..FfrSsqfF..
    .FfFfFfFfFf.  ....fFfF....
""", 4, 6)


def _beetle() -> list[list[Sprite]]:
    return [[inked(stacked(legs, moved(BEETLE, 0, step % 2)))
             for step, legs in enumerate(BEETLE_LEGS)]]


def _moth() -> list[list[Sprite]]:
    return [[moved(stacked(inked(wing | mirrored(wing, CELL)), inked(MOTH_BODY)), 0, lift)
             for beat, lift in ((0, 0), (1, 1), (2, 0), (1, -1)) for wing in [MOTH_WINGS[beat]]]]


def _hunched(sprite: Sprite) -> Sprite:
    return {(x, y + (y < 13)): colour for (x, y), colour in sprite.items() if y != 13}


def _slug() -> list[list[Sprite]]:
    """Rows facing right, down and up."""
    return [[inked(frame) for frame in row] for row in
            (SLUG_SIDE, (SLUG_DOWN, _hunched(SLUG_DOWN)), (SLUG_UP, _hunched(SLUG_UP)))]


CREATURES = {"beetle": _beetle, "moth": _moth, "slug": _slug}


def portrait(name: str) -> Sprite:
    return CREATURES[name]()[0][0]


def draw() -> dict[str, Image.Image]:
    return {f"{name}/body.png": sheet(rows(), (CELL, CELL), scale=1)
            for name, rows in CREATURES.items()}
