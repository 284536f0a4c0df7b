"""The meadow: turf and warm earth, before a shady lawn that is also a hedge."""

from collections.abc import Sequence

from ..earth import BURIED, FRINGE
from ..plants import FLOWERS, TUFTS, foliage
from ..shapes import Shape, bevelled, box, disc, line, rounded, stroke
from ..sprite import Point, Sprite, filled, grid, grids, mirrored, moved, recoloured, stacked
from .ground import Masonry, rubble
from .paint import inked, within
from .scenery import BLANK, arch, framed, lantern, numbered, stills, strewn
from .world import World

SWAPS = {"012345N": "1e4442 2b5c50 346a58 3e7860 4c8c68 68a470 306354", "67": "887c98 b8a4b0",
         "8k9nm": "0c182858 0c182828 ffe89010 ffe89022 8a6038",
         "pFfdD": "ffee99 e3ac6e c48552 9c5f44 78463d"}

BLADES = grids("""
    3.3.  ..3.  3...  .3..
    .3..  3.3.  .3.3  33..
    ....  .1..  ....  .1..
""")
CLOVER = grid(".33.. .333. 33133 33.33 ..1..")
DAISY = grid(".4. 454 .4.")
LEAVES = grids("""
    .54.  .44.
    5443  4433
    .43.  .33.
""")
BROAD_LEAVES = grids("""
    444..  ..444
    4443.  .4443
    .4333  44333
    ..33.  .33..
""")
ROSE = grid(".676. 67776 66766 .666.")
CLIMBING_ROSE = (((30, 57), (27, 44), (31, 30), (28, 18), (31, 6)),
                 ((28, 47), (17, 39), (11, 28), (12, 17)),
                 ((29, 40), (41, 34), (47, 23), (46, 13)), ((29, 53), (41, 50), (51, 42)))
IVY = (((20, 37), (17, 26), (21, 16), (19, 6)), ((18, 30), (9, 22), (8, 15)),
       ((19, 32), (29, 26), (31, 18)))


def _clod(face: Shape) -> Sprite:
    return bevelled(rounded(face), "Eea")


def _vine(x: int, length: int) -> Sprite:
    stem = {(x + (0, 0, 1, 1, 1, 0, 0, -1, -1, -1)[y // 2 % 10], y): "3" for y in range(length)}
    return stacked(stem, *(inked(moved(LEAVES[y % 3 == 0], x - 4 + y // 5 % 2 * 5, y), "1")
                           for y in range(1, length, 5)))


def _tree() -> Sprite:
    wood = stroke(((30, 40), (29, 66), (30, 79)), 3) | stroke(((24, 81), (30, 75), (36, 81)), 2.3)
    wood |= stroke(((29, 60), (20, 46)), 1.5) | stroke(((30, 56), (41, 44)), 1.5)
    return inked(bevelled(wood, "310") | foliage(
        ((30, 16, 13), (44, 26, 12), (15, 27, 12), (46, 39, 10), (13, 40, 10), (30, 34, 13)),
        "5431"), "0")


def _trellis() -> Sprite:
    opening = arch(7, 6, 26, 48)
    laths = {(x, y): "3" if (x + y) % 8 == 0 or (x - y) % 8 == 7 else "1" for x, y in opening}
    roses = (moved(ROSE, *at) for at in ((4, 41), (10, 50), (27, 7), (32, 16)))
    return stacked(framed(opening, laths),
                   foliage(((8, 43, 6), (13, 52, 6), (29, 9, 6), (33, 18, 5)), "5431"), *roses)


def _creeper(stems: Sequence[Sequence[Point]], bloom: Sprite) -> Sprite:
    """Stems with leaves on alternate sides, and a bloom at each tip."""
    paths = [[at for ends in zip(stem, stem[1:]) for at in line(*ends)] for stem in stems]
    leaves = [inked(moved(BROAD_LEAVES[step // 4 % 2], x - 5 + step // 4 % 2 * 6, y - 3), "1")
              for path in paths for step, (x, y) in enumerate(path) if step % 4 == 3]
    return stacked(*(filled(path, "0") for path in paths), *leaves,
                   *(moved(bloom, path[-1][0] - 2, path[-1][1] - 2) for path in paths))


def _firefly() -> list[Sprite]:
    return [filled(disc(x, y, glow), "n") | {(x, y): "G" if glow > 3 else "5"}
            for x, y, glow in ((8, 10, 2.3), (9, 9, 3.4), (10, 9, 3.4), (9, 10, 2.3))]


def world() -> World:
    edge = ((0, 0), (10, 1), (1, 10))
    turf = [(("JLL" if FRINGE[(x + 2) % len(FRINGE)] > 5 else "JLl") + "lGGG")[:length - 1] + "ghJA"
            for x, length in enumerate(FRINGE)]
    bushes = foliage(((29, 27, 12), (46, 33, 10), (13, 34, 10), (32, 39, 8)), "5431")
    marks = [strewn(BLADES, count, count) for count in (1, 2, 3, 4)]
    marks += [moved(CLOVER, 4, 9), moved(CLOVER, 10, 3) | moved(CLOVER, 3, 11),
              marks[1] | moved(DAISY, 11, 5), moved(DAISY, 4, 4) | moved(DAISY, 11, 12)]
    return World(
        SWAPS,
        Masonry([rubble(edge + inner, _clod) for inner in
                 (((10, 11),), ((8, 9), (13, 13)), ((12, 9), (8, 13)))], turf),
        [moved(inked(BURIED[find], "z"), 5, 6) for find in (0, 2, 3, 4)],
        [BLANK | within(mark, box(0, 0, 19, 19)) for mark in marks],
        {**stills(tall=_tree(), window=_trellis(), wide=inked(bushes, "0"),
                  wheel=_creeper(CLIMBING_ROSE, ROSE), patch=_creeper(IVY, BROAD_LEAVES[1]),
                  long=_vine(9, 54), hanging=_vine(6, 33) | _vine(14, 14)),
         **numbered("fringe", [_vine(5, 9) | _vine(14, 4), mirrored(_vine(8, 13), 20)]),
         **numbered("sprig", [moved(recoloured(TUFTS[1], "lGg", "ghh"), 2, 0),
                              foliage(((8, 18, 5), (14, 20, 4)), "5543"),
                              moved(recoloured(FLOWERS[0], "Wwyu", "7657"), 3, 0),
                              moved(FLOWERS[2], 5, 0)]),
         "lamp": lantern(), "mote": _firefly()})
