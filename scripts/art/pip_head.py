"""Pip's face, pixel by pixel."""

from PIL import Image

from .rig import head_sheet
from .sprite import grid, grids, stacked

PLAIN, EARS_UP, BACK = grids("""
    .......xxx.xxx......  .......xxx.xxx......  ......xxx..xxx......
    ....xxxWWWxWWWxx....  ....xxxWWWxWWWxx....  ....xxWWWxxWWWxx....
    ...xWWWWWWWWWWWWx...  ...xWWWWWWWWWWWWx...  ...xWWWWWWWWWWWWx...
    ...xWWWWWWWWWWWWWx..  ...xWWWWWWWWWWWWWx..  ...xWWWWWWWWWWWWx...
    ..xxwWWWWWWWWWWWWWx.  .DDDDWWWWWWWWWWWWWx.  ..xWWWWWWWWWWWWWWx..
    .xWWWWWWwWWWWWwWWWx.  DFFFFDDWwWWWWWwWWWx.  .xWWWWWWWWWWWWWWWWx.
    .xWWWWWwvwWWWwvwWwx.  DFppFFFDvwWWWwvwWwx.  .xWWWwWWWwWWWWWWWWx.
    .xwwwwwvdvwwwvdvwx..  DfppppfDdvwwwvdvwx..  .xwWWWwwwWWwWWwWWwx.
    ..xDDDDdffdddfffdD..  .DfpppfDffdddfffdD..  ..DDwWWWWWWWwwWwDD..
    ..DFFFFDfFFFFFFFFFD.  ..DDffDdfFFFFFFFFFD.  .DFFxWWWWWWWWWWxFFD.
    .DFFppfDFW#FFFFW#FD.  ..xvDDdfFW#FFFFW#FD.  DFFfxWWWWWWWWWwxfFFD
    DFFpppfDF##FFFF##FD.  .xwwvvdfF##FFFF##FD.  DFffxwWWwWWwWWwxffFD
    DFpppfDfF##FFFF##FFD  .xwwwwdfF##FFFF##FFD  DffdxwwWWwwWWwwxdffD
    DfppfDdppFFFFqqFFpFD  .xvwwvdppFFFFqqFFpFD  DfdDvwwwWWWWwwwvDdfD
    DfffDvdppFFFFFFFFFFD  ..xvvvdppFFFFFFFFFFD  .DDvvwwwwwwwwwwvvDD.
    .DDDvvdfFFFFDFFDFFFD  ..xwwvdfFFFFDFFDFFFD  ..xvvvwwvwwwvwwvvx..
    ..xvwvdffFFFFDDFFFfD  ..xvwvdffFFFFDDFFFfD  ...xvvvvvvwvvvvvx...
    ...xvvvdffFFFFFFffD.  ...xvvvdffFFFFFFffD.  ....xvvvvvvvvvvx....
    ....xxxDDffffffDDD..  ....xxxDDffffffDDD..  .....xxxvvvvxxx.....
    .........DDDDDD.....  .........DDDDDD.....  ........xxxx........
""")

SHUT_EYES, SMILING_EYES = grids("""
    .FF....FF.  .FF....FF.
    .FF....FF.  .##....##.
    ###....###  #FF#..#FF#
""", 8, 10)

OPEN_MOUTH = grid("""
    QQQQ
    QrpQ
    .QQ.
""", 12, 15)


def heads() -> Image.Image:
    return head_sheet(PLAIN, stacked(PLAIN, SHUT_EYES),
                      stacked(EARS_UP, OPEN_MOUTH), BACK,
                      stacked(PLAIN, SMILING_EYES, OPEN_MOUTH))
