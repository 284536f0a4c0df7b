"""Figures too small for jointed limbs: a trunk, with hands and feet that
are moved about it. Parts are drawn in place in the frame, at rest.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from .sprite import Point, Sprite, mirrored, moved, recoloured, stacked


@dataclass(frozen=True)
class Step:
    """How far each part is from rest: left then right, or near then far."""

    sink: int = 0
    feet: tuple[Point, Point] = ((0, 0), (0, 0))
    hands: tuple[Point, Point] = ((0, 0), (0, 0))
    trail: int = 0


@dataclass(frozen=True)
class Puppet:
    size: Point
    front: Sprite
    side: Sprite
    back: Sprite
    foot: Sprite
    hand: Sprite
    side_foot: Sprite
    side_hand: Sprite
    trails: Sequence[Sprite]
    shadow: tuple[str, str]

    def facing(self, trunk: Sprite, step: Step) -> Sprite:
        def pair(part: Sprite, shifts: tuple[Point, Point]) -> Sprite:
            return stacked(moved(part, *shifts[0]),
                           moved(mirrored(part, self.size[0]), *shifts[1]))
        upper = stacked(pair(self.hand, step.hands), trunk)
        return stacked(pair(self.foot, step.feet), moved(upper, 0, step.sink))

    def rightward(self, step: Step) -> Sprite:
        def far(part: Sprite, shift: Point) -> Sprite:
            return recoloured(moved(part, *shift), *self.shadow)
        upper = stacked(far(self.side_hand, step.hands[1]), self.side,
                        self.trails[step.trail],
                        moved(self.side_hand, *step.hands[0]))
        return stacked(far(self.side_foot, step.feet[1]),
                       moved(self.side_foot, *step.feet[0]),
                       moved(upper, 0, step.sink))

    def both_ways(self, steps: Sequence[Step]) -> list[list[Sprite]]:
        """A row facing left and a row facing right."""
        right = [self.rightward(step) for step in steps]
        return [[mirrored(frame, self.size[0]) for frame in right], right]

    def four_ways(self) -> list[list[Sprite]]:
        """Rows facing down, left, right and up: four frames of walking,
        then two of breathing."""
        return [[self.facing(self.front, step) for step in FACING_STEPS],
                *self.both_ways(SIDE_STEPS),
                [self.facing(self.back, step) for step in FACING_STEPS]]


FACING_STEPS = (
    Step(0, ((0, 0), (0, -2)), ((1, -1), (0, 1))),
    Step(1),
    Step(0, ((0, -2), (0, 0)), ((0, 1), (-1, -1))),
    Step(1),
    Step(0),
    Step(1),
)

SIDE_STEPS = (
    Step(0, ((3, -1), (-3, -1)), ((-2, -1), (5, -1)), 1),
    Step(1, ((0, 0), (-1, -1)), trail=2),
    Step(0, ((-3, -1), (3, -1)), ((2, -1), (0, 0)), 1),
    Step(1, ((-1, -1), (0, 0)), trail=2),
    Step(0, ((-1, 0), (2, 0))),
    Step(1, ((-1, 0), (2, 0))),
)


def head_rows(front: Sprite, right: Sprite, back: Sprite, width: int, *,
              front_blink: Sprite, side_blink: Sprite) -> list[list[Sprite]]:
    """Facing down, left, right and up; below them, the same blinking."""
    return [
        [face, mirrored(profile, width), profile, back]
        for face, profile in ((front, right),
                              (front | front_blink, right | side_blink))
    ]
