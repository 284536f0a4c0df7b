"""The word Gambol: letters of wool, skipping along a red scarf."""

import math

from ..shapes import Shape, bevelled, disc, line, rim, stroke
from ..sprite import Point, Sprite, filled, grid, moved, stacked
from .paint import grown, inked, within

LOGO_SIZE = (260, 80)
CURLS = (grid("v..v .vv."), grid(".vv v.. v.."), grid("v.. .vv"))


def _arc(x: int, y: int, wide: int, high: int, start: int, end: int) -> list[Point]:
    """Part of an ellipse, in degrees anticlockwise from the east."""
    return [(round(x + wide * math.cos(math.radians(angle)) + 0.01),
             round(y - high * math.sin(math.radians(angle)) + 0.01))
            for angle in range(start, end + 1, 10)]


# The strokes of each letter, and how far it has hopped off the line.
LETTERS: tuple[tuple[list[list[Point]], int], ...] = (
    ([_arc(30, 34, 19, 21, 55, 345) + [(48, 37), (35, 37)]], 0),
    ([_arc(75, 43, 11, 12, 0, 360), [(86, 31), (86, 52), (88, 55)]], 2),
    ([[(103, 31), (103, 55)], [(119, 55), *_arc(111, 39, 8, 8, 0, 180)],
      [(135, 55), *_arc(127, 39, 8, 8, 0, 180)]], 6),
    ([[(151, 13), (151, 55)], _arc(163, 43, 12, 12, 0, 360)], 3),
    ([_arc(204, 43, 12, 12, 0, 360)], 12),
    ([[(233, 12), *_arc(241, 47, 8, 8, 180, 290)]], 2),
)


def _letter(strokes: list[list[Point]]) -> Sprite:
    """Puffs along each stroke make its edge fleecy, and some of them show as curls."""
    puffs: list[Point] = []
    for joints in strokes:
        for at in (at for ends in zip(joints, joints[1:]) for at in line(*ends)):
            if all((at[0] - x) ** 2 + (at[1] - y) ** 2 > 55 for x, y in puffs):
                puffs.append(at)
    wool: Shape = set()
    wool = wool.union(*(stroke(joints, 4.3) for joints in strokes),
                      *(disc(x, y, 5.9) for x, y in puffs))
    fleece = {(x, y): "v" if (x + 1, y + 2) not in wool else
              "w" if (x + 2, y + 5) not in wool else "W" for x, y in wool}
    curls = stacked(*(moved(CURLS[index % 3], x - 2, y - 1)
                      for index, (x, y) in enumerate(puffs) if index % 2))
    side = filled({(x + down // 3, y + down) for x, y in wool for down in range(4)}, "N")
    return inked(stacked(side, fleece, within(curls, wool - rim(wool))), "x")


def _scarf() -> Sprite:
    def top(x: int) -> int:
        return round(64 + 3 * math.sin(x / 21 + 1) - 7 * math.exp(-((x - 205) / 26) ** 2))
    cloth = {(x, top(x) + down) for x in range(16, 243) for down in range(8)}
    knit = {(x, y): "Yyu"["Rrq".index(tone)] if x in (*range(23, 27), *range(232, 236))
            else "q" if (x + abs(y - top(x) - 4)) % 6 == 0 and tone == "r" else tone
            for (x, y), tone in bevelled(cloth, "Rrq", 2).items()}
    fringe = filled((at for strand in range(0, 9, 2) for x, way in ((15, -1), (243, 1))
                     for at in line((x, top(x) + strand * 7 // 8),
                                    (x + 6 * way, top(x) + strand * 3 // 2 - 2))), "y")
    return inked(knit | fringe, "Q")


def logo() -> Sprite:
    word = stacked(_scarf(), *(moved(_letter(strokes), 2, 2 - hop) for strokes, hop in LETTERS))
    return filled(grown(set(word)), "#") | word
