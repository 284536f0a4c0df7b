"""Cog from above."""

from .puppet import Puppet, head_rows
from .sprite import grid, grids, outlined

HEAD_SIZE = (20, 14)

FRONT_HEAD, SIDE_HEAD, BACK_HEAD = grids("""
    .........QQ.........  ........QQ..........  .........QQ.........
    ........QRrQ........  .......QRrQ.........  ........QRrQ........
    ....UUUUQrqQUUUU....  .....UUQrqQUUUUU....  ....UUUUQrqQUUUU....
    ...UYYYYYttYYYYYU...  ....UYYYttYYYYYYU...  ...UYYYYYttYYYYYU...
    ...UYYYYYyyYYYYYU...  ....UYYYyyYYYYYYU...  ...UYYYYYyyYYYYYU...
    ...UyyyyyyyyyyyyU...  ....UyyyyyyyyyyyU...  ...UyyyyyyyyyyyyU...
    ..TUy##########yUT..  ....UyyTTyyy####U...  ..TUyyyyyyyyyyyyUT..
    .TSUyTTcTTTTcTTyUST.  ....UyTSsTyyTTcTU...  .TSUyyUUUUUUUUyyUST.
    .TsUyTTcTTTTcTTyUsT.  ....UyTstTyyTTcTU...  .TsUyyYYYYYYYYyyUsT.
    ..TUyTTTTTTTTTTyUT..  ....UyyTTyyyTTTTU...  ..TUyyUUUUUUUUyyUT..
    ...UyTTTTccTTTTyU...  ....UuyyyyyyTTTcU...  ...UyyYYYYYYYYyyU...
    ...UuyyyyyyyyyyuU...  ....UuuyyyyyyyyyU...  ...UuyyyyyyyyyyuU...
    ...UuuuuuuuuuuuuU...  ....UuuuuuuuuuuuU...  ...UuuuuuuuuuuuuU...
    ....UUUUUUUUUUUU....  .....UUUUUUUUUUU....  ....UUUUUUUUUUUU....
""")

HEADS = head_rows(FRONT_HEAD, SIDE_HEAD, BACK_HEAD, HEAD_SIZE[0],
                  front_blink=grid(".T....T. cc....cc", 6, 7),
                  side_blink=grid(".T cc", 13, 7))

FRONT, SIDE, BACK = (outlined(trunk) for trunk in grids("""
    ..tttt..  ..tttt..  ..tttt..
    uuuuuuuu  uuuuuuuu  uuuuuuuu
    uuuuuuuu  uuuuuuuu  uTTuuTTu
    YYYUUYYY  YYYYYYYY  TSSTTSST
    yyUWrUyy  yyyyyyUW  TSsSSsST
    yyUWWUyy  yyyyyyUW  TssTTssT
    yyyUUyyy  uyyyyyyU  yTTyyTTy
    .uuuuuu.  .uuuuuu.  .uuuuuu.
""", 6, 12))

KEYS = [outlined(key) for key in grids("""
    SS..  ....  SS..
    Ss..  ....  Ss..
    .sSS  SSSS  .sSS
    SS..  ....  SS..
    st..  ....  st..
""", 2, 14)]

COG_TOP = Puppet(
    size=(20, 25), front=FRONT, side=SIDE, back=BACK,
    foot=outlined(grid(".st .st RRr rrq", 6, 20)),
    hand=outlined(grid(".S .s Rr rq", 3, 15)),
    side_foot=outlined(grid("st.. st.. RRR. rrrr", 8, 20)),
    side_hand=outlined(grid("Ss Rr rq", 8, 16)),
    trails=KEYS, shadow=("SsRr", "strq"))
