"""The cellar: cold mossy stone, before old brickwork by torchlight."""

from ..earth import BURIED
from ..shapes import Shape, bevelled, box, disc, line, rim
from ..sprite import Sprite, filled, grid, grids, mirrored, moved, recoloured, stacked
from .ground import Masonry, courses
from .paint import inked, within
from .scenery import (BLANK, CENTRE, FLAMES, arch, chain, framed, hoop, lit, numbered, spokes,
                      standing, stills)
from .world import World

SWAPS = {"012345N": "261828 3a2536 4a3040 563846 6c4650 8a5c5c 432b3c", "67": "465c70 6a9c98",
         "8k9nm": "10081c60 10081c2c ff9c5012 ff9c5026 8a6038",
         "EeaAXzZ": "b9b4cc 8f8cb0 6b6892 47446c 272648 1e1d3a 17142c",
         "LlGghHJ": "eeeaf0 d0cade b3abc6 74b078 468468 24614e 17142c",
         "pFfdD": "ffd9a8 e3ac6e c48552 9c5f44 78463d"}

BONDS = (
    ((0, 0, 10, 7), (10, 0, 10, 7), (5, 7, 10, 7), (15, 7, 10, 7), (0, 14, 12, 6), (12, 14, 8, 6)),
    ((0, 0, 13, 7), (13, 0, 7, 7), (5, 7, 10, 7), (15, 7, 10, 7), (0, 14, 8, 6), (8, 14, 12, 6)),
    ((0, 0, 8, 7), (8, 0, 12, 7), (5, 7, 5, 7), (10, 7, 5, 7), (15, 7, 10, 7), (0, 14, 20, 6)),
)
COPING = ["JLllGG" + moss for moss in
          "A A gA ghA ghA hA A A A A A A hA gA hA A A A A A".split()]
COPING[9] = COPING[19] = "JlaaaaA"

SCONCE = grid("0555440 .04430. ..040.. ..040.. .05430. ..040.. ..030.. ...0...", 26, 31)
BOTTLES = grids("""
    .5.  .....
    .6.  .....
    .6.  .444.
    766  ..4..
    766  54443
    766  54443
    666  .443.
""")
TOADSTOOLS = grid("""
    ..7776......
    .777666.....
    7766666.....
    ...5....776.
    ...5...77666
    ...4.....5..
    ..44.....4..
""")
ONION = grid("..4... .5544. 555443 554443 .4433.")
SKULL = grid(".5555. 555554 505504 555544 .5.44.")


def _stone(face: Shape) -> Sprite:
    left, top = min(face)
    return bevelled(face - {max(face)}, "Eea") | within(grid("aa", left + 3, top + 3), face)


def _barrel(x: int, y: int) -> Sprite:
    """Lying down, end on."""
    staves = {(i, j): "1" if (i - x) % 4 == 2 else "3" for i, j in disc(x, y, 6.5)}
    return stacked(inked(bevelled(disc(x, y, 9.4), "443"), "1"), inked(staves, "1"),
                   grid("5 0", x, y + 2))


def _wine_rack() -> Sprite:
    """In an alcove, with slanting bins: level shelves would look like ledges."""
    alcove = arch(10, 16, 40, 70)
    bins = {(x, y): "3" if (x + y) % 14 == 0 or (x - y) % 14 == 3 else "1" for x, y in alcove}
    corks = [moved(grid(".44. 4664 4664 .44."), x, y)
             for row, y in enumerate(range(25, 80, 7)) for x in range(7 + row % 2 * 7, 50, 14)
             if (x * y + row) % 5]
    return recoloured(framed(alcove, stacked(bins, *corks)), "0", "1")


def _grating() -> Sprite:
    opening = arch(8, 12, 24, 32)
    night = {(x, y): "1" if x % 6 in (1, 2) or y in (28, 29) else
             "6" if y < 34 or (x + y) % 2 else "0" for x, y in opening}
    return framed(opening, night | filled(disc(23, 21, 1.5), "7"))


def _cartwheel() -> Sprite:
    wood = disc(*CENTRE, 21) - disc(*CENTRE, 17) | disc(*CENTRE, 4.5)
    bars = spokes(CENTRE, 3, 18, 8, 0.03)
    wood |= bars | {(x + 1, y) for x, y in bars} | {(x, y + 1) for x, y in bars}
    return inked(bevelled(wood, "433"), "1") | filled(disc(*CENTRE, 1.6), "0")


def _bare_bricks() -> Sprite:
    return stacked(*(inked(bevelled(box(x, y, 9, 4), "433"), "1") for x, y in
                     ((10, 10), (20, 10), (5, 15), (15, 15), (25, 15), (10, 20), (20, 25))))


def _cobweb() -> Sprite:
    centre = (9, -1)
    return within(filled(spokes(centre, 0, 11, 10) | hoop(centre, 5) | hoop(centre, 9.4), "4"),
                  box(0, 0, 20, 20))


def _backdrops() -> list[Sprite]:
    joints = box(0, 9, 20, 1) | box(9, 10, 1, 9)
    wall = BLANK | filled(joints, "1")
    lights = [filled(box(x, y, width, 1), "3") for x, y, width in ((1, 0, 9), (11, 10, 6))]
    crack = filled(line((12, 0), (9, 4)) + line((9, 4), (11, 8)), "1")
    return [wall, wall | lights[0], wall | lights[1], wall | filled(box(6, 0, 1, 9), "1"),
            wall | filled(box(0, 10, 9, 1) | box(0, 10, 1, 6), "3"), wall | crack,
            wall | filled(box(0, 0, 19, 9) - rim(box(0, 0, 20, 10)), "3"),
            wall | grid("11.. 1111 .11.", 13, 13)]


def world() -> World:
    drip = [grid("6", 9, 5), grid("6 7", 9, 5), grid("6 7", 9, 10), grid("6.6 .6.", 8, 16)]
    onions = stacked(filled(box(9, 0, 1, 30), "4"),
                     *(inked(moved(ONION, 4 + y % 2 * 5, y), "1") for y in range(10, 31, 5)))
    return World(
        SWAPS, Masonry([courses(bond, _stone) for bond in BONDS], COPING),
        [moved(inked(find, "z"), 5, 6) for find in
         (BURIED[2], BURIED[4], grid(".aaaa. aaaaaA aZaaZA aaaaAA .a.AA."), BURIED[3])],
        _backdrops(),
        {**stills(tall=_wine_rack(), window=_grating(), wheel=_cartwheel(), patch=_bare_bricks(),
                  wide=stacked(_barrel(19, 30), _barrel(39, 30), _barrel(29, 13)),
                  long=chain(9, 47) | grid(".5.. .5.. ..5. 4..5 4..5 .44.", 8, 47),
                  hanging=onions),
         **numbered("fringe", [_cobweb(), chain(6, 10) | chain(13, 16)]),
         **numbered("sprig", [standing(TOADSTOOLS, 3), standing(mirrored(TOADSTOOLS, 12), 6),
                              standing(BOTTLES[0], 5) | standing(BOTTLES[1], 10),
                              standing(SKULL, 8)]),
         "lamp": lit([SCONCE | moved(flame, 27, 25) for flame in FLAMES]), "mote": drip})
