"""Parts from which the worlds build their backdrops and decorations."""

from collections.abc import Sequence
from random import Random

from ..blocks import CELL, WHOLE_CELL
from ..shapes import Shape, Spot, bevelled, box, disc, line, rim
from ..sprite import Sprite, filled, grid, grids, moved, recoloured, stacked
from .paint import bearing, chequered, grown, inked, polar, within
from .world import FRAMES

CENTRE = (29.5, 29.5)  # of a decoration three cells square
SEAMS = box(0, CELL - 1, CELL, 1) | box(CELL - 1, 0, 1, CELL)
BLANK = filled(WHOLE_CELL, "2") | filled(SEAMS, "1")

FLAMES = grids("""
    ..u..  ...u.  .....  .u...
    ..y..  ..uy.  ..u..  .yu..
    .uyu.  .uyu.  .uyu.  .uyu.
    .yYy.  .yYy.  uyYy.  .yYyu
    uyYyu  uYYyu  uYYYu  uyYYu
    .yYy.  .yYy.  .yYy.  .yYy.
""")
LANTERN = grid("""
    .....0.....
    ....050....
    ...05440...
    .005444300.
    05544443330
    .0u66666u0.
    .066666660.
    .066666660.
    .066666660.
    .066666660.
    .066666660.
    .0u66666u0.
    .054443330.
    ..0043300..
    ....000....
""", 24, 22)
LINK = grid(".4. 4.3 4.3 .3. .4. .3.")


def lit(frames: Sequence[Sprite]) -> list[Sprite]:
    """Each frame in a pool of light with a dithered edge."""
    pool = filled(disc(*CENTRE, 21) | chequered(disc(*CENTRE, 27)), "9")
    return [stacked(pool, filled(disc(*CENTRE, 13), "n"), frame) for frame in frames]


def lantern() -> list[Sprite]:
    hook = grid("0000000 0544430 0003000 ..040.. ..030..", 26, 17)
    return lit([stacked(hook, recoloured(LANTERN, "6u", "mm"), moved(flame, 27, 28))
                for flame in FLAMES])


def chain(x: int, length: int) -> Sprite:
    return within(stacked(*(moved(LINK, x - 1, y) for y in range(-2, length, 6))),
                  box(x - 1, 0, 3, length))


def arch(x: int, y: int, width: int, height: int) -> Shape:
    radius = width / 2
    return disc(x + radius - 0.5, y + radius - 0.5, radius) | box(
        x, y + width // 2, width, height - width // 2)


def framed(opening: Shape, view: Sprite) -> Sprite:
    """A view through an opening, in a raised frame."""
    frame = bevelled(grown(grown(grown(opening))), "432")
    return stacked(inked(frame, "1"), filled(grown(opening), "0"), within(view, opening))


def gear(centre: Spot, radius: float, teeth: int, frame: int, tones: str = "543") -> Sprite:
    """Over all the frames it turns by one tooth; it has a hole for each, so that this loops."""
    def phase(at: tuple[int, int]) -> float:
        return (bearing(centre, at) * teeth - frame / FRAMES) % 1
    wheel = {at for at in disc(*centre, radius) if phase(at) < 0.5}
    wheel |= disc(*centre, radius - min(3.5, radius / 4))
    if radius > 12:
        wheel -= {at for at in disc(*centre, radius - 8) - disc(*centre, radius / 3 + 1)
                  if phase(at) > 0.42}
    return stacked(inked(bevelled(wheel, tones), "1"),
                   inked(bevelled(disc(*centre, radius / 6 + 0.6), "543"), "1"))


def spokes(centre: Spot, inner: float, outer: float, count: int, turns: float = 0) -> Shape:
    return {at for spoke in range(count) for angle in [turns + spoke / count]
            for at in line(polar(centre, inner, angle), polar(centre, outer, angle))}


def hoop(centre: Spot, radius: float) -> Shape:
    return rim(disc(*centre, radius))


def strewn(marks: Sequence[Sprite], count: int, seed: int, room: int = CELL - 5) -> Sprite:
    """Small marks here and there in a square."""
    dice = Random(seed)
    return stacked(*(moved(dice.choice(marks), dice.randrange(room), dice.randrange(room))
                     for _ in range(count)))


def standing(sprite: Sprite, x: int, height: int = CELL) -> Sprite:
    """Put a sprite's lowest row on the floor of a decoration so high."""
    return moved(sprite, x, height - 1 - max(y for _, y in sprite))


def stills(**sprites: Sprite) -> dict[str, Sequence[Sprite]]:
    return {name: [sprite] for name, sprite in sprites.items()}


def numbered(name: str, sprites: Sequence[Sprite]) -> dict[str, Sequence[Sprite]]:
    return {f"{name}-{number}": [sprite] for number, sprite in enumerate(sprites)}
