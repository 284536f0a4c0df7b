"""Pip from above."""

from .puppet import Puppet, head_rows
from .sprite import grid, grids, outlined

HEAD_SIZE = (20, 14)

FRONT_HEAD, SIDE_HEAD, BACK_HEAD = grids("""
    ......xxx..xxx......  ......xxx.xxx.......  ......xxx..xxx......
    .....xWWWxxWWWx.....  .....xWWWxWWWxx.....  .....xWWWxxWWWx.....
    ....xWWWWWWWWWWx....  ....xWWWWWWWWWWx....  ....xWWWWWWWWWWx....
    ...xWWWWWWWWWWWWx...  ...xWWWWWWWWWWWWx...  ...xWWWWWWWWWWWWx...
    ...xWWWWWWWWWWWWx...  ...xWWWWWWWWWWWWx...  ...xWWWWWWWWWWWWx...
    ...xwWWwWWWWwWWwx...  ...xwWWWWWwWWwWwx...  ...xwWWwWWwWWWWwx...
    ..DDvwwdwWWwdwwvDD..  ...xwwDDDwdwwdwx....  ..DDwWWWwwWWWWWwDD..
    .DFFDdfffddfffdDFFD.  ...xwDFFfDfffffD....  .DFFxWWWWWWwWWwxFFD.
    DFppDfF#FFFF#FfDppFD  ...xDFppfDFF#FFFD...  DFFfxwWWWWWWwwwxfFFD
    DfpDDfF#FFFF#FfDDpfD  ...xDfppDfFF#FFFqD..  DffDxwwWWwwWWwwxDffD
    .DD.DppFFddFFppD.DD.  ...xDffDdfppFFFFFD..  .DD.xvwwwwwwwwvx.DD.
    ....DffFFFFFFffD....  ....xDDvdffFFFFFfD..  ....xvvwvwwvwvvx....
    .....DDffffffDD.....  .....xxxDDffffffD...  .....xxvvvvvvxx.....
    .......DDDDDD.......  ..........DDDDDD....  .......xxxxxx.......
""")

HEADS = head_rows(FRONT_HEAD, SIDE_HEAD, BACK_HEAD, HEAD_SIZE[0],
                  front_blink=grid(".F....F. ##....##", 6, 8),
                  side_blink=grid(".F ##", 11, 8))

FRONT, SIDE, BACK = (outlined(trunk) for trunk in grids("""
    .rrrrrrrr.  .rrrrrrrr.  .rrrrrrrr.
    rqqqqqqqqr  rqqqqqqqqr  rqqqqqqqqr
    rRRRRRRRrr  rRRRRRRRRr  rRRRRRRRRr
    vqqqqqrRqv  vqqqqqqqqv  vqqrRrqqqv
    wWWWWWrrvw  wwWWWWWWWw  wWWrrrvWWw
    wWWWWWYYvw  wwWWWWWWWW  wWWYYYvWWw
    vwWWWWqqwv  vwwWWWWWww  vwWqqqwWwv
    vvwwwwwwvv  vvwwwwwwwv  vvwwwwwwvv
    .vvvvvvvv.  .vvvvvvvv.  .vvvvvvvv.
""", 5, 12))

SCARF_ENDS = [outlined(end) for end in grids("""
    ....  ....  Yr..
    ....  ..Rr  .rRr
    ...r  YRrq  ..qq
    ..Rq  qq..  ....
    ..Yq  ....  ....
""", 1, 12)]

PIP_TOP = Puppet(
    size=(20, 25), front=FRONT, side=SIDE, back=BACK,
    foot=outlined(grid("nn nn nn NN", 6, 20)),
    hand=outlined(grid("nn nn NN", 3, 16)),
    side_foot=outlined(grid("nn. nn. nn. NNN", 8, 20)),
    side_hand=grid("NN NN mm", 8, 17),
    trails=SCARF_ENDS, shadow=("nN", "Nm"))
