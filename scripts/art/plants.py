"""Plants to walk past. None has the dark outline that marks solid things."""

from collections.abc import Sequence

from .blocks import CELL
from .shapes import Shape, disc, stroke
from .sprite import (Point, Sprite, cropped, filled, grid, grids, moved,
                     stacked)

Puff = tuple[int, int, int]

TREE_SIZE = (4 * CELL, 5 * CELL)

TUFTS = grids("""
    ..........  ..........  ....l.....
    ..........  ...l......  ....G...l.
    ..........  ...G..l...  .l..G..G..
    ...l......  l..G..G...  ..G.gG.G..
    l..G..l...  .G.gG.g..l  ..G.gGGg..
    .G.gG.G...  .gGggGg.G.  ..gGhggg.G
    .ghghgg...  ..ghghggg.  ...ghghggg
""", 0, 13)

FLOWERS = grids("""
    ...W........  ............  ..S.........  ............
    ..WWW.......  ..R.R.......  .sSs........  ............
    .WWyWW......  ..RRr.......  .tst........  ............
    ..WuW...W...  ..rrq.......  ..t....S....  ...RRRr.....
    ...w...WyW..  ...q....R.R.  .sSs..sSs...  ..RWRRrr....
    ...g....w...  ...g....Rrr.  .tst..tst...  .RRRRrWrq...
    ...g....g...  .G.g.....q..  ..h....t....  .qrrrrrqq...
    .G.g.G..g...  .gGg.G...g..  G.h.G..h.G..  ...vvv...Rr.
    ..ghg..Gh.G.  ..ghGg.G.h..  .ghg..Ghg...  ...Wwv..Rrrq
    ...h....hg..  ...hg...gh..  ..h....h....  ...Wwv...wv.
""", 0, 10)

LEAF = grid("h..h .hh.", -2)

APPLE = grid("""
    .Rr.
    RYrr
    rrrq
    .qq.
""")


def _leafy(x: int, y: int, radius: int) -> Shape:
    """A ball of leaves, its edge broken into small lobes."""
    lobes = ((-9, -2), (-7, -6), (-2, -9), (4, -8), (8, -4),
             (9, 2), (6, 7), (0, 8), (-7, 6))
    return disc(x, y, radius - 1.5, 0.9).union(*(
        disc(x + round(dx * (radius - 2) / 10),
             y + round(dy * (radius - 2) / 11), 2.3 + radius // 9)
        for dx, dy in lobes))


def _leaf(leaves: Sprite, at: Point, tones: str) -> Sprite:
    """The shadow under one leaf: a tone darker than what it falls on."""
    darker = tones[min(tones.index(leaves[at]) + 1, len(tones) - 1)]
    return filled(moved(LEAF, *at).keys() & leaves.keys(), darker)


def foliage(puffs: Sequence[Puff], tones: str) -> Sprite:
    """Balls of leaves, back to front, in four tones from the lightest."""
    leaves: Sprite = {}
    for x, y, radius in puffs:
        ball = _leafy(x, y, radius)
        leaves |= filled(ball, tones[3])
        for step, tone in enumerate(tones[2::-1], 1):
            lit = _leafy(x - step * radius // 7, y - step * radius // 5,
                         radius - (step - 1) * radius // 4)
            leaves |= filled(lit & ball, tone)
        for dx, dy in ((-4, -1), (2, -4), (3, 2), (-2, 4)):
            leaves |= _leaf(leaves, (x + dx * radius // 8,
                                     y + dy * radius // 8), tones)
    return leaves


def _trunk(top: int, boughs: Sequence[Sequence[Point]]) -> Sprite:
    wood = stroke(((40, top), (39, 84), (40, 99)), 3.6)
    wood |= stroke(((33, 101), (38, 95), (41, 95), (47, 101)), 2.3)
    wood = wood.union(*(stroke(bough, 1.5) for bough in boughs))
    bark = {(x, y): "A" if y < top + 14 + x % 3 else
            "a" if (x + 3, y) not in wood or (x + 2, y) not in wood else
            "E" if (x - 1, y) not in wood else "e" for x, y in wood}
    for x, y in ((38, 82), (40, 89), (37, 93)):
        bark |= filled(stroke(((x, y), (x, y + 3)), 0), "a")
    return bark


def trees() -> list[Sprite]:
    oak = stacked(
        foliage(((26, 56, 11), (54, 56, 11), (40, 54, 12)), "hhHH"),
        _trunk(58, (((39, 76), (31, 68), (28, 60)), ((41, 72), (51, 62)))),
        foliage(((40, 22, 15), (56, 32, 13), (23, 32, 14), (40, 35, 12),
                 (64, 48, 12), (15, 48, 12), (49, 49, 12), (30, 49, 12)), "lGgh"))
    apple_tree = stacked(
        foliage(((31, 64, 9), (50, 64, 9)), "hhHH"),
        _trunk(64, (((40, 80), (48, 72), (50, 66)),)),
        foliage(((40, 48, 17), (41, 38, 13), (54, 52, 12), (26, 52, 12),
                 (40, 56, 11)), "lGgh"),
        *(moved(APPLE, *at) for at in
          ((44, 36), (24, 53), (56, 55), (37, 59), (33, 41))))
    return [cropped(tree, *TREE_SIZE) for tree in (oak, apple_tree)]


def bush() -> list[Sprite]:
    """Its left cell and its right cell."""
    whole = foliage(((19, 13, 9), (30, 17, 7), (9, 17, 7), (21, 21, 6)),
                    "Gghh")
    return [cropped(moved(whole, -x, 0), CELL, CELL) for x in (0, CELL)]


def small_plants() -> list[Sprite]:
    return [moved(plant, x, 0) for plant, x in
            zip(TUFTS + FLOWERS, (2, 9, 5, 3, 6, 4, 5), strict=True)]
