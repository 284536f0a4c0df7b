"""Three strips that repeat behind the side view, paler with distance.

Each ends in a row of one colour, which the strip in front of it hides.
"""

import math
from collections.abc import Sequence

from .shapes import Shape, box, disc
from .sprite import Point, Sprite, filled, grid, moved, stacked

Puff = tuple[int, int, int]

CLOUDS_SIZE = (720, 56)
MOUNTAINS_SIZE = (640, 124)
WOODS_SIZE = (560, 96)

WINDMILL = grid("""
    ..11.............11..
    .1111...........1111.
    .11111.........11111.
    ..81111...9...11118..
    ...88111.999.11188...
    .....88199999188.....
    .......8999998.......
    .......9990999.......
    ......118111811......
    ....1118111148111....
    ...1118.11114.8111...
    ..1118..11914..8111..
    .11118.1119144.81111.
    .1118..1111144..8111.
    ..88...1111144...88..
    ......111111444......
    ......111991444......
    ......111991444......
    ......111991444......
    ......111991444......
""")


def _wrapped(sprite: Sprite, size: Point) -> Sprite:
    return {(x % size[0], y): colour for (x, y), colour in sprite.items()
            if 0 <= y < size[1]}


def _cloud(x: int, base: int, puffs: Sequence[Puff]) -> Sprite:
    """Puffs (along, up, radius) on a flat base, shaded underneath."""
    ends = sorted(x + along for along, _, _ in puffs)
    cloud = filled(box(ends[0], base - 4, ends[-1] - ends[0], 5), "1")
    for along, up, radius in puffs:
        ball = disc(x + along, base - up, radius + 0.4, 0.85)
        lit = disc(x + along - 2, base - up - 3, radius + 0.4, 0.85)
        cloud |= filled(ball, "1") | filled(ball & lit, "0")
    return {(i, j): "1" if j > base - 2 else colour
            for (i, j), colour in cloud.items() if j <= base}


def clouds() -> Sprite:
    return _wrapped(stacked(
        _cloud(70, 40, ((8, 16, 17), (30, 8, 13), (-14, 8, 13), (47, 2, 8),
                        (-32, 2, 9), (6, 2, 12), (-44, 0, 4))),
        _cloud(215, 16, ((0, 5, 8), (12, 2, 6), (-11, 1, 5), (20, 0, 3))),
        _cloud(350, 54, ((-4, 11, 13), (14, 6, 10), (-21, 3, 8), (28, 1, 6),
                         (2, 0, 8))),
        _cloud(500, 30, ((10, 13, 14), (-10, 8, 12), (29, 4, 10), (42, 0, 5),
                         (-27, 1, 7), (4, 0, 9))),
        _cloud(630, 50, ((0, 4, 7), (-10, 1, 5), (10, 1, 4))),
    ), CLOUDS_SIZE)


def _zigzag(step: int, period: int) -> int:
    return abs(step % (2 * period) - period)


def _flank(down: int, seed: int) -> int:
    """Half a mountain's width: steep stretches between gentle shoulders."""
    return 1 + sum(2 if (row + seed) % 23 > 13 else 1 for row in range(down))


def _mountain(x: int, top: int, snow: int) -> Sprite:
    mountain = {}
    for down in range(MOUNTAINS_SIZE[1] - top):
        ridge = _zigzag(down + 7, 7) - _zigzag(down, 17) // 2 + down // 4
        for along in range(-_flank(down, x), _flank(down, x + 9) + 1):
            snowy = down < snow - _zigzag(along + x, 5) + _zigzag(along, 13) // 3
            tones = "03" if snowy and snow else "45"
            mountain[x + along, top + down] = tones[along >= ridge]
    return mountain


def mountains() -> Sprite:
    width, height = MOUNTAINS_SIZE
    bank: Shape = set()
    for index, x in enumerate(range(0, width, 20)):
        y = 62 + round(14 * math.sin(x * 6 * math.pi / width)) + index * 7 % 5
        bank |= disc(x, y, 14.4 + index * 5 % 7, 0.85)
        bank |= box(x - 10, y, 20, height - y)
    peaks = ((170, 42, 0), (470, 50, 0), (610, 38, 11), (90, 8, 22),
             (395, 0, 26), (300, 34, 13), (535, 58, 0), (225, 66, 0))
    return stacked(
        _wrapped(filled(bank, "1"), MOUNTAINS_SIZE),
        *(_wrapped(_mountain(x, top, snow), MOUNTAINS_SIZE)
          for x, top, snow in peaks))


def _hill_top(x: int, level: int, phase: float) -> int:
    turn = 2 * math.pi * x / WOODS_SIZE[0]
    return round(level + 9 * math.sin(2 * turn + phase)
                 + 4 * math.sin(3 * turn + 2 * phase))


def _hill(level: int, phase: float, colour: str) -> Sprite:
    width, height = WOODS_SIZE
    return {(x, y): colour for x in range(width)
            for y in range(_hill_top(x, level, phase), height)}


def _tree_line(level: int, phase: float, tones: str) -> Sprite:
    """A wood in silhouette: round crowns lit along the top, and firs."""
    width, height = WOODS_SIZE
    wood: Shape = set()
    for index, x in enumerate(range(0, width, 14)):
        y = (level + _hill_top(x, level, phase)) // 2 + index * 7 % 5
        wood |= box(x - 7, y, 14, height)
        wood |= disc(x, y, 7.4 + index * 5 % 4)
        if (index + level) % 13 in (2, 3, 8):
            wood |= _fir(x + 5, y, 19 + index % 3 * 3, tones).keys()
    wood = {(x % width, y) for x, y in wood}
    return {(x, y): tones[((x - 1) % width, y - 2) in wood] for x, y in wood}


def _fir(x: int, base: int, height: int, tones: str) -> Sprite:
    return {
        (x + along, base - height + down): tones[along > 0]
        for down in range(height + 3)
        for reach in [down // 5 + down % 5 // 2]
        for along in range(-reach, reach + 1)
    }


def woods() -> Sprite:
    firs = ((20, 14), (29, 19), (38, 12), (205, 13), (214, 18), (300, 12),
            (310, 20), (320, 15), (470, 16), (479, 11))
    return stacked(*(_wrapped(part, WOODS_SIZE) for part in (
        moved(WINDMILL, 130, _hill_top(140, 32, 1.0) - 18),
        *(_fir(x, _hill_top(x, 32, 1.0), tall, "78") for x, tall in firs),
        _hill(32, 1.0, "6"),
        _hill(50, 3.2, "7"),
        _tree_line(68, 4.0, "88"),
        _tree_line(85, 0.5, "99"),
    )))
