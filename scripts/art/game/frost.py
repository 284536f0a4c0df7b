"""The frost: snow on cut ice, before a dark frozen hall."""

from ..earth import BURIED
from ..shapes import Shape, bevelled, box, disc, line
from ..sprite import Sprite, filled, grid, grids, moved, stacked
from .ground import Masonry, rubble
from .paint import inked, polar, polygon, within
from .scenery import (BLANK, arch, chain, framed, hoop, lantern, numbered, spokes,
                      standing, stills)
from .world import World

SWAPS = {"012345N": "1a2046 252f5c 2f3c6e 38487c 485e94 6480b0 2a3665", "67": "3f7f8c 86b4c8",
         "8k9nm": "0c0c2860 0c0c282c 80c8ff14 90d8ff28 8a6038",
         "EeaAXzZ": "c4f2f8 7cd0ec 54a4d8 3c78b8 4478b8 3a6cac 141c48",
         "LlGghHJ": "ffffff f4fbf8 e0ecf4 bccfec 94a8dc 6671a0 222c60",
         "pFfdD": "ffffff e0ecf4 b07c68 84544c 5e393b"}

DRIFT = [int(depth) for depth in "56777766555667887655"]
FLAKES = grids("""
    .....  ..4..  4.4.4
    ..4..  ..4..  .444.
    .454.  44544  44.44
    ..4..  ..4..  .444.
    .....  ..4..  4.4.4
""")
SNOWMAN = grid("""
    ...000....
    ..00000...
    ...775....
    ..70705...
    ..77765...
    4..775..4.
    .477775.4.
    .77707554.
    .7777755..
    .7770555..
    ..75555...
""")
TWIGS = grid("..7....7. .75.7.5.. ..4.5.4.7 7..44.45. .5..44... ..444.... ....4....")
MOUND = grid("....hhh5...... ..hhh55555.... .h555555544.h5 55555444444554")


def _facet(face: Shape) -> Sprite:
    """Clear ice: a lit edge, a glint across it, and a dark corner."""
    if not face:
        return {}
    middle = sum(x + y for x, y in face) // len(face)
    return {(x, y): "E" if x + y == middle - 3 else "a" if x + y > middle + 2 else tone
            for (x, y), tone in bevelled(face, "Eea").items()}


def _fir(x: int, base: int, height: int) -> Sprite:
    """Tier over tier, each with snow along its upper edges."""
    tree = filled(box(x - 2, base - 8, 4, 8), "1")
    for top in range(base - 22, base - height - 1, -9):
        half = 7 + (top - base + height) // 4
        tier = polygon([(x, top - 2), (x + half, top + 15), (x, top + 18), (x - half, top + 15)])
        tree |= filled({(i, j + 2) for i, j in tier}, "1")
        tree |= {(i, j): "3" if j > top + 11 + abs(i % 6 - 3) else "54"[i >= x + j % 2]
                 for i, j in tier}
    return tree


def _snowflake(centre: tuple[float, float], radius: int) -> Sprite:
    arms = spokes(centre, 0, radius, 6, 0.25) | hoop(centre, radius / 5)
    for arm in range(6):
        for share, length in ((0.45, 0.3), (0.72, 0.22)):
            fork = polar(centre, radius * share, 0.25 + arm / 6)
            for side in (-1, 1):
                arms |= set(line(fork, polar(fork, radius * length, 0.25 + (arm + side) / 6)))
    return filled({(x, y + 1) for x, y in arms}, "1") | filled(arms, "4")


def _aurora_window() -> Sprite:
    opening = arch(7, 6, 26, 48)
    sky = {(x, y): "6" if 0 < band < 5 or -6 < band < 1 and x % 2 else "0"
           for x, y in opening for band in [y - 26 + abs(x - 16) // 2 - x // 3]}
    hills = filled(polygon([(0, 56), (15, 39), (23, 48), (28, 43), (40, 56)]), "4")
    stars = filled({(14, 12), (25, 15), (11, 36), (28, 22), (23, 39)}, "7")
    return framed(opening, stacked(sky, stars, hills, filled(box(19, 0, 2, 60), "3")))


def _backdrops() -> list[Sprite]:
    def glints(*starts: tuple[int, int, int]) -> Sprite:
        return {at: "3" for x, y, size in starts for at in line((x, y + size), (x + size, y))}
    pane = BLANK | filled(box(0, 0, 5, 1) | box(0, 0, 1, 5), "3")
    crack = filled(line((3, 18), (8, 11)) + line((8, 11), (16, 9)) + line((8, 11), (7, 5)), "1")
    return [pane, pane | glints((3, 3, 4)), pane | glints((11, 11, 4)),
            pane | glints((3, 3, 8), (7, 5, 5)), pane | glints((6, 6, 9), (7, 6, 9), (12, 12, 4)),
            pane | crack, pane | filled(moved(FLAKES[1], 9, 7), "3"),
            pane | filled(moved(FLAKES[2], 5, 10), "3")]


def _garland(length: int) -> Sprite:
    return stacked(filled(box(9, 0, 1, length), "3"), *(
        moved(FLAKES[y % 3], 7, y) for y in range(length - 2, 2, -11)))


def world() -> World:
    edge = ((0, 0), (11, 19), (19, 9))
    snow = [("JLLllGGG")[:depth - 1] + "ghA" for depth in DRIFT]
    rime = [within(bevelled(disc(x, -1, 4.4) | disc(x + 6, -1, 3) | disc(x - 5, -2, 3.4), "554"),
                   box(0, 0, 20, 20)) for x in (8, 11)]
    return World(
        SWAPS, Masonry([rubble(edge + inner, _facet) for inner in
                        (((9, 9),), ((8, 11), (12, 8)), ((10, 10),))], snow),
        [moved(find, 5, 6) for find in
         (BURIED[2], BURIED[4], grid("..aaa..a .aZaaaaa aaaaaAaa .AAAA..A"),
          grid(".aa.... a..a... a..a... .aa..a. ....a.a .....a."))],
        _backdrops(),
        {**stills(tall=inked(_fir(30, 80, 76), "0"), window=_aurora_window(),
                  wheel=_snowflake((29, 29), 24), patch=_snowflake((19, 19), 13),
                  wide=inked(_fir(40, 42, 31) | _fir(20, 40, 31), "0"), long=_garland(52),
                  hanging=chain(9, 22) | moved(FLAKES[2], 7, 22)),
         **numbered("fringe", rime),
         **numbered("sprig", [standing(MOUND, 3), standing(TWIGS, 3), standing(TWIGS, 9),
                              standing(SNOWMAN, 5)]),
         "lamp": lantern(),
         "mote": [moved(FLAKES[0], 7, 7), moved(FLAKES[1], 7, 7), moved(FLAKES[0], 7, 7),
                  grid("4", 9, 9)]})
