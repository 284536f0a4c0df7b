"""Pip for maps with small cells: one art pixel to a picture pixel."""

from .puppet import Puppet, Step, head_rows
from .sprite import Sprite, grid, grids, outlined

HEAD_SIZE = (16, 12)

FRONT_HEAD, SIDE_HEAD, BACK_HEAD = grids("""
    .....xx..xx.....  .....xx.xxx.....  .....xx..xx.....
    ....xWWxxWWx....  ....xWWxWWWx....  ....xWWxxWWx....
    ...xWWWWWWWWx...  ...xWWWWWWWWx...  ...xWWWWWWWWx...
    ..xWWWWWWWWWWx..  ..xWWWWWWWWWWx..  ..xWWWWWWWWWWx..
    ..xwWWwWWwWWwx..  ..xwDDwWWwWWwx..  ..xwWWwWWWWWwx..
    .DDvwwfwwfwwvDD.  ..DDFFDwwfwwx...  .DDwWWWwWWwWwDD.
    DFpDF#FFFF#FDpFD  .DFppDF#FFF#D...  DFfxWWWWWWWWxfFD
    DppDF#FFFF#FDppD  .DfpDfF#FFF#FD..  DffxwWWwwWWwxffD
    .DDDpFFddFFpDDD.  ..DDvdpFFFdFFD..  .DDxvwwwwwwvxDD.
    ....DfFFFFfD....  ....xxDfFFFfD...  ....xvvvvvvx....
    .....DDDDDD.....  .......DDDDD....  .....xxxxxx.....
""", y=1)

HEADS = head_rows(FRONT_HEAD, SIDE_HEAD, BACK_HEAD, HEAD_SIZE[0],
                  front_blink=grid("F....F", 5, 7),
                  side_blink=grid("F...F", 7, 7))

FRONT, SIDE, BACK = (outlined(trunk) for trunk in grids("""
    .rrrrrr.  .rrrrrr.  .rrrrrr.
    rrqqqqrr  rrqqqqqr  rrqqqqrr
    qRRRRRrq  qrRRRRRr  qRRRRRRq
    wWWWWrvw  wwWWWWWw  wWWrrvWw
    wWWWWYww  wwWWWWWW  wWWYYvWw
    vwWWWWwv  vwwWWWww  vwwWWwwv
    .vvvvvv.  .vvvvvv.  .vvvvvv.
""", 5, 10))

SCARF_ENDS = [outlined(end) for end in grids("""
    ....  ....  ....  ....  .Y..
    ....  ....  YR..  ....  .Rr.
    ....  ..Rr  ..rr  ....  ..rr
    ...r  Yr..  ....  ...r  ....
    ...Y  ....  ....  ..r.  ....
    ....  ....  ....  ..Y.  ....
""", 1, 10)]

PIP_SMALL = Puppet(
    size=(18, 21), front=FRONT, side=SIDE, back=BACK,
    foot=grid("MnM MnM MnM MNM MMM", 5, 16),
    hand=grid(".MM. MnnM MNM. .M..", 2, 13),
    side_foot=grid("MnM. MnM. MnM. MNNM MMMM", 7, 16),
    side_hand=grid("NN mm", 7, 14),
    trails=SCARF_ENDS, shadow=("nN", "Nm"))

RUN_THEN_JUMP_THEN_FALL = (
    Step(1, ((0, 0), (-2, -1)), ((0, 0), (0, 0)), 2),
    Step(0, ((-2, 0), (2, -1)), ((2, 0), (0, 0)), 1),
    Step(0, ((-4, -2), (4, -1)), ((3, -1), (0, 0)), 1),
    Step(1, ((-2, -1), (0, 0)), ((0, 0), (0, 0)), 2),
    Step(0, ((2, -1), (-2, 0)), ((-1, 0), (6, 0)), 1),
    Step(0, ((4, -1), (-4, -2)), ((-2, -1), (7, -1)), 1),
    Step(0, ((-3, 0), (3, -2)), ((-2, 0), (7, -3)), 3),
    Step(0, ((-2, -1), (3, 0)), ((-3, -1), (7, -2)), 4),
)

CLIMB = (
    Step(0, ((0, 0), (0, -2)), ((0, -4), (0, -1))),
    Step(0, ((0, -2), (0, 0)), ((0, -1), (0, -4))),
)


def bodies() -> list[list[Sprite]]:
    """Four rows as from above, with climbing after the last; then running
    (6), jumping and falling, to the left and to the right."""
    rows = PIP_SMALL.four_ways()
    rows[-1] += [PIP_SMALL.facing(BACK, step) for step in CLIMB]
    return rows + PIP_SMALL.both_ways(RUN_THEN_JUMP_THEN_FALL)
