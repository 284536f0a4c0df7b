"""Pip's face, pixel by pixel."""

from PIL import Image

from .rig import head_sheet
from .sprite import grid, grids, stacked

PLAIN, EARS_UP, BACK = grids("""
    .........xxxx.......  .........xxxx.......  ........xxxx........
    .....xxxxWWWWxxx....  .....xxxxWWWWxxx....  ....xxxxWWWWxxxx....
    ....xWWWWWWWWWWWx...  ....xWWWWWWWWWWWx...  ...xWWWWWWWWWWWWx...
    ...xWWWWWWWWWWWWWx..  .DDDWWWWWWWWWWWWWx..  ...xWWWWWWWWWWWWx...
    ..xxwWWWWWWWWWWWWWx.  DFFFDDWWWWWWWWWWWWx.  ..xWWWWWWWWWWWWWWx..
    .xWWWWWWWWWWWWWWWWWx  DFppFFDWWWWWWWWWWWWx  .xWWWWWWWWWWWWWWWWx.
    .xWWWWWWwWWWWWwWWWWx  DfpppFFDwWWWWWwWWWWx  .xWWWwWWWwWWWWWWWWx.
    .xwWWWwwvwWWWwvwWWwx  DfppppfDvwWWWwvwWWwx  .xwWWWwwwWWwWWwWWwx.
    ..xwDDDvdvwwwvdvwwx.  .DfpppfDdvwwwvdvwwx.  ..DDwWWWWWWWwwWwDD..
    ..DDFFFDffdddfffdD..  ..DDffDdffdddfffdD..  .DFFxWWWWWWWWWWxFFD.
    .DFFppfDFFFFFFFFFFD.  ..xvDDdfFFFFFFFFFFD.  DFFfxWWWWWWWWWwxfFFD
    DFFpppfDFW#FFFFW#FD.  .xwwvvdfFW#FFFFW#FD.  DFffxwWWwWWwWWwxffFD
    DFpppfDfF##FFFF##FD.  .xwwwwdfF##FFFF##FD.  DffdxwwWWwwWWwwxdffD
    DfppfDdfF##FFFF##FFD  .xvwwvdfF##FFFF##FFD  DfdDvwwwWWWWwwwvDdfD
    DfffDvdppFFFFqqFFpFD  ..xvvvdppFFFFqqFFpFD  .DDvvwwwwwwwwwwvvDD.
    .DDDvvdppFFFFFFFFFFD  ..xvvvdppFFFFFFFFFFD  ..xvvvwwvwwwvwwvvx..
    ...xvvdffFFFDFFDFFfD  ...xvvdffFFFDFFDFFfD  ...xvvvvvvwvvvvvx...
    ....xxDdffFFFDDFFfD.  ....xxDdffFFFDDFFfD.  ....xvvvvvvvvvvx....
    .......DDffffffffD..  .......DDffffffffD..  .....xxxvvvvxxx.....
    .........DDDDDDDD...  .........DDDDDDDD...  ........xxxx........
""")

SHUT_EYES, SMILING_EYES = grids("""
    .FF....FF.  .FF....FF.
    .FF....FF.  .##....##.
    ###....###  #FF#..#FF#
""", 8, 11)

OPEN_MOUTH = grid("""
    DQQD
    .rr.
""", 12, 16)


def heads() -> Image.Image:
    return head_sheet(PLAIN, stacked(PLAIN, SHUT_EYES),
                      stacked(EARS_UP, OPEN_MOUTH), BACK,
                      stacked(PLAIN, SMILING_EYES, OPEN_MOUTH))
