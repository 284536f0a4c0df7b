"""Cog for maps with small cells, in the same frames and poses as the small Pip."""

from ..pip_small import CLIMB, HEAD_SIZE, PIP_SMALL, RUN_THEN_JUMP_THEN_FALL
from ..puppet import Puppet, head_rows
from ..sprite import Sprite, grid, grids, outlined

FRONT_HEAD, SIDE_HEAD, BACK_HEAD = grids("""
    ......Rr......  .....Rr.......  ......Rr......
    ..UUUUrqUUUU..  ..UUUrqUUUUU..  ..UUUUrqUUUU..
    .UYYYYYYYYYYU.  .UyYYYYYYYYYU.  .UYYYYYYYYYYU.
    .Uy########yU.  .Uyyy#######U.  .UyyyyyyyyyyU.
    TSyTcTTTTcTyST  .UTTyTTcTTcTU.  TSyyUUUUUUyyST
    TsyTcTTTTcTysT  .TSsyTTcTTcTU.  TsyyYYYYYYyysT
    .UyTTTccTTTyU.  .TstyTTTccTTU.  .UyyUUUUUUyyU.
    .UyyTTTTTTyyU.  .UTTyyTTTTTyU.  .UyyYYYYYYyyU.
    .UuuuuuuuuuuU.  .UuuuuuuuuuuU.  .UuuuuuuuuuuU.
    ..UUUUUUUUUU..  ..UUUUUUUUUU..  ..UUUUUUUUUU..
""", y=1)

HEADS = head_rows(FRONT_HEAD, SIDE_HEAD, BACK_HEAD, HEAD_SIZE[0],
                  front_blink=grid("T....T", 4, 5), side_blink=grid("T..T", 7, 5))

FRONT, SIDE, BACK = (outlined(trunk) for trunk in grids("""
    ..tttt..  ..tttt..  ..tttt..
    .uuuuuu.  .uuuuuu.  .uuuuuu.
    YYYUUYYY  YYYYYYYY  YSSYYSSY
    yyUWrUyy  yyyyyyUW  ySsSSsSy
    yyUWWUyy  uyyyyyUW  yssTTssy
    uyyUUyyu  uuyyyyyU  uTTyyTTu
    .uuuuuu.  .uuuuuu.  .uuuuuu.
""", 5, 10))

KEYS = [outlined(key) for key in grids("""
    SS..  ....  SS..  ....  SS..
    Ss..  SS..  Ss..  ....  Ss..
    .sSS  SsSS  .sSS  SSSS  .sSS
    SS..  st..  SS..  ....  SS..
    st..  ....  st..  ....  st..
""", 1, 11)]

COG_SMALL = Puppet(
    size=PIP_SMALL.size, front=FRONT, side=SIDE, back=BACK,
    foot=grid(".TsT .TsT QRRQ QrrQ QQQQ", 4, 16),
    hand=grid(".TT. TSsT QRrQ .QQ.", 2, 13),
    side_foot=grid("TsT.. TsT.. QRRQ. QrrrQ QQQQQ", 7, 16),
    side_hand=grid("Ss Rr", 7, 14),
    trails=KEYS, shadow=("SsRr", "strq"))


def bodies() -> list[list[Sprite]]:
    rows = COG_SMALL.four_ways()
    rows[-1] += [COG_SMALL.facing(BACK, step) for step in CLIMB]
    return rows + COG_SMALL.both_ways(RUN_THEN_JUMP_THEN_FALL)
