"""The clockwork: green copper plates under brass rails, before the works of a great clock."""

from ..shapes import Shape, bevelled, box, disc, line, stroke
from ..sprite import Sprite, filled, grid, moved, recoloured, stacked
from .ground import Masonry, courses
from .paint import inked, polar, within
from .scenery import (BLANK, arch, chain, framed, gear, lit, numbered, spokes,
                      standing, stills)
from .world import FRAMES, World

SWAPS = {"012345N": "241a1e 362a2a 443632 50403a 625044 7c664e 3e312f", "67": "80603c a88450",
         "8k9nm": "0c081460 0c08142c 7ff5e00c 7ff5e01c 3c8088",
         "EeaAXzZ": "9ce0c4 58b0a0 3c8888 28586c 1a3844 142c38 101c28",
         "LlGghHJ": "fff4c0 fbd070 e8a848 b87430 75372f 75372f 24121c",
         "pFfdD": "e0ecf4 a0b2d0 8490b8 6671a0 34355e"}

PLATINGS = (
    ((0, 0, 10, 10), (10, 0, 10, 10), (0, 10, 20, 10)),
    ((0, 0, 20, 10), (0, 10, 10, 10), (10, 10, 10, 10)),
    ((0, 0, 10, 20), (10, 0, 10, 10), (10, 10, 10, 10)),
)
RAIL = ["JLlGGgA", "JLlGGgA", "JLlLhgA", "JLlGGgA", "JLlGGgA"] * 4

BULB = grid("""
    ...0000...
    ..054430..
    .05444330.
    .0m4mm4m0.
    0mm4cc4mm0
    0mc4Wc4cm0
    0444444330
    0mc4cc4cm0
    0mm4mm4mm0
    .0m4mm4m0.
    .05444330.
    ..000000..
""", 25, 24)
VALVE = grid("7777666 ...4... ...4... .55443. .54433. 5544433")
LEVER = grid("......77 ......66 .....4.. ....4... ...4.... .5543... 554433..")
OIL_CAN = grid("7........ .6..7.... ..67766.6 ...7666.6 ...76666. ..776666.")


def _plate(face: Shape) -> Sprite:
    (left, top), (right, bottom) = min(face), max(face)
    plate = bevelled(face, "Eea")
    if right - left > 10:
        return stacked(plate, *(grid("E a", x, y) for x in (left + 2, right - 2)
                                for y in (top + 2, top + 5)))
    if bottom - top > 10:
        return stacked(plate, *(grid("E a", left + 4, y) for y in (top + 3, top + 9, top + 14)))
    return plate | grid("Ea aA", left + 2, top + 2)


def _pipe(joints: list[tuple[int, int]], flanges: list[tuple[int, int]]) -> Sprite:
    return stacked(inked(bevelled(stroke(joints, 2.3), "431"), "0"),
                   *(inked(bevelled(box(x - 3, y, 7, 3), "543"), "0") for x, y in flanges))


def _dial(centre: tuple[int, int], radius: int) -> Sprite:
    hands = line(centre, polar(centre, radius - 3, 0.9)) + line(
        centre, polar(centre, radius / 2, 0.6))
    return stacked(inked(bevelled(disc(*centre, radius + 2.4), "766"), "0"),
                   filled(disc(*centre, radius + 0.4), "1"),
                   filled(spokes(centre, radius - 1, radius - 1, 12), "5"), filled(hands, "7"))


def _gauge(turns: float) -> Sprite:
    return stacked(inked(bevelled(disc(9, 9, 5.4), "433"), "1"), filled(disc(9, 9, 3.4), "1"),
                   filled(line((9, 9), polar((9, 9), 3, turns)), "5"))


def _boiler() -> Sprite:
    tank = arch(12, 22, 36, 58)
    metal = {(x, y): "1" if y % 18 == 2 else "3454433333311"[(x - 12) * 13 // 36] for x, y in tank}
    rivets = filled({(x, y) for x, y in tank if y % 18 == 4 and x % 4 == 1}, "5")
    grate = {(x, y): "6" if x % 3 else "0" for x, y in arch(23, 62, 14, 12)}
    return stacked(_pipe([(30, 24), (30, 9), (52, 9), (54, 12), (54, 80)], [(30, 15), (54, 50)]),
                   inked(metal, "0"), rivets, _dial((30, 45), 5), inked(grate, "0"))


def _pendulum_case() -> Sprite:
    opening = arch(9, 20, 22, 34)
    inside = stacked(filled(opening, "1"), filled(box(19, 20, 2, 22), "6"),
                     bevelled(disc(19.5, 44.5, 5), "766"))
    return framed(opening, inside) | _dial((20, 15), 11)


def _backdrops() -> list[Sprite]:
    panel = BLANK | filled({(2, 2), (16, 2), (2, 16), (16, 16)}, "3")
    vents = stacked(*(grid("111111111 333333333", 5, y) for y in (5, 8, 11)))
    tread = stacked(*(grid("..3 .3. 3..", x, y) for x in (5, 11) for y in (5, 11)))
    return [panel, BLANK, panel | filled(box(0, 0, 19, 1), "3"),
            panel | filled(box(0, 0, 1, 19), "3"),
            panel | tread, panel | vents, panel | filled(box(9, 0, 1, 19), "1"),
            panel | grid("...3 ..3. .3.3 3.3.", 9, 7)]


def world() -> World:
    weight = inked(bevelled(arch(6, 40, 7, 14), "543"), "0")
    works = [gear((22, 22), 21, 10, frame) | gear((47.5, 45.5), 11.5, 6, 3 - frame)
             for frame in range(FRAMES)]
    pipes = stacked(_pipe([(8, 40), (8, 20), (11, 17), (48, 17), (51, 20), (51, 40)],
                          [(8, 33), (51, 33)]), _pipe([(38, 40), (38, 20)], [(38, 28)]),
                    _dial((23, 16), 5))
    cog = recoloured(gear((9.5, 9.5), 8.5, 8, 0), "054321", "zAAXzz")
    return World(
        SWAPS, Masonry([courses(plating, _plate) for plating in PLATINGS], RAIL),
        [cog, inked(bevelled(box(5, 5, 10, 10), "AXz"), "z"),
         stacked(*(grid("ZZZZZZZZZZ AAAAAAAAAA", 5, y) for y in (4, 8, 12))),
         inked(bevelled(disc(9.5, 9.5, 4), "aAA"), "z") | filled(line((7, 12), (12, 7)), "Z")],
        _backdrops(),
        {**stills(tall=_boiler(), window=_pendulum_case(), wide=pipes,
                  patch=gear((19.5, 19.5), 15, 8, 0, "431"), long=chain(9, 40) | weight,
                  hanging=chain(6, 30) | chain(13, 18) | moved(weight, -3, -16)),
         **numbered("fringe", [_pipe([(3, -3), (3, 4), (5, 6), (14, 6), (16, 4), (16, -3)], []),
                               within(gear((9.5, -0.5), 8.5, 8, 0), box(0, 0, 20, 20))]),
         **numbered("sprig", [standing(VALVE, 4), standing(LEVER, 7), standing(OIL_CAN, 5),
                              _pipe([(3, 22), (4, 16), (15, 16), (16, 22)], [])]),
         "wheel": works, "lamp": lit([BULB, BULB, BULB, recoloured(BULB, "W", "c")]),
         "mote": [_gauge(turns) for turns in (0.6, 0.7, 0.85, 0.7)]})
