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
    ..xDDDDdffdddfffD...  .DfpppfDffdddfffD...  ..DDwWWWWWWWwwWwDD..
    ..DFFFFDfFFFFFFFFD..  ..DDffDdfFFFFFFFFD..  .DFFxWWWWWWWWWWxFFD.
    .DFFppfDFW#FFFW#FD..  ..xvDDdfFW#FFFW#FD..  DFFfxWWWWWWWWWwxfFFD
    DFFpppfDF##FFF##FD..  .xwwvvdfF##FFF##FD..  DFffxwWWwWWwWWwxffFD
    DFpppfDfF##FFF##FFD.  .xwwwwdfF##FFF##FFD.  DffdxwwWWwwWWwwxdffD
    DfppfDdppFFFFFFFFFFD  .xvwwvdppFFFFFFFFFFD  DfdDvwwwWWWWwwwvDdfD
    DfffDvdppFFFFqqFFFFD  ..xvvvdppFFFFqqFFFFD  .DDvvwwwwwwwwwwvvDD.
    .DDDvvdfFFFFFFFFFFFD  ..xwwvdfFFFFFFFFFFFD  ..xvvvwwvwwwvwwvvx..
    ..xvwvdffFFDFFFDFFfD  ..xvwvdffFFDFFFDFFfD  ...xvvvvvvwvvvvvx...
    ...xvvvdffFFDDDFffD.  ...xvvvdffFFDDDFffD.  ....xvvvvvvvvvvx....
    ....xxxDDffffffDDD..  ....xxxDDffffffDDD..  .....xxxvvvvxxx.....
    .........DDDDDD.....  .........DDDDDD.....  ........xxxx........
""")

SHUT_EYES, SMILING_EYES = grids("""
    .FF...FF.  .FF...FF.
    .FF...FF.  .##...##.
    ###...###  #FF#.#FF#
""", 8, 10)

OPEN_MOUTH = grid("""
    QQQQQ
    .QrrQ
    ..QQ.
""", 11, 16)


def heads() -> Image.Image:
    return head_sheet(PLAIN, stacked(PLAIN, SHUT_EYES),
                      stacked(EARS_UP, OPEN_MOUTH), BACK,
                      stacked(PLAIN, SMILING_EYES, OPEN_MOUTH))
