"""The classic body-and-head layout, and the poses that fill it.

Figures are posed facing right in a frame of 60 art pixels, standing on
row 57 about column 30, and mirrored to face left.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from PIL import Image

from .sprite import Point, Sprite, mirrored, sheet

FRAME = 60
HEAD = 20

# Head centres in picture pixels. The classic layout fixes the first four;
# the sheet files repeat them all.
WALK_HEADS = ((58, 38), (61, 36), (60, 33), (61, 36),
              (60, 40), (60, 35), (59, 33), (61, 37))
IDLE_HEADS = ((60, 37), (59, 36), (59, 34), (59, 36))
JUMP_HEAD = (64, 33)
MIRRORED_JUMP_HEAD = (61, 33)
FALL_HEAD = (62, 34)
CLIMB_HEADS = ((60, 36), (60, 34), (60, 36), (60, 34))
WAVE_HEAD = (60, 36)


@dataclass(frozen=True)
class Leg:
    """Knee and ankle in the frame, and which way the foot is tipped."""

    knee: Point
    ankle: Point
    foot: str = "flat"


@dataclass(frozen=True)
class Arm:
    """Elbow and hand, measured from the shoulder."""

    elbow: Point
    hand: Point


@dataclass(frozen=True)
class Pose:
    """Limbs are given near, then far. `trail` picks a frame of whatever
    follows the body: a scarf's end, a winding key."""

    legs: tuple[Leg, Leg]
    arms: tuple[Arm, Arm]
    trail: int
    running: bool = False
    head: Point = (60, 36)

    @property
    def neck(self) -> Point:
        """The art pixel just under the middle of the head's cell."""
        return self.head[0] // 2, (self.head[1] + 1) // 2 + HEAD // 2


@dataclass(frozen=True)
class Figure:
    side: Callable[[Pose], Sprite]
    back: Callable[[Pose], Sprite]
    walk: Sequence[Pose]
    idle: Sequence[Pose]
    jump: Sequence[Pose]
    fall: Sequence[Pose]
    climb: Sequence[Pose]
    wave: Sequence[Pose]


def stride(legs: Sequence[Leg], arms: Sequence[Arm]) -> list[Pose]:
    """Make a walk of one side's eight steps; the far side lags by half."""
    return [
        Pose((legs[i], legs[i - 4]), (arms[i], arms[i - 4]), i, running=True)
        for i in range(8)
    ]


def _frames(draw: Callable[[Pose], Sprite], poses: Sequence[Pose],
            heads: Sequence[Point]) -> list[Sprite]:
    return [
        draw(replace(pose, head=heads[index % len(heads)]))
        for index, pose in enumerate(poses)
    ]


def _leftward(frames: Sequence[Sprite]) -> list[Sprite]:
    return [mirrored(frame, FRAME) for frame in frames]


def body_sheet(figure: Figure) -> Image.Image:
    """Walk, idle and jump: a row facing left, then one facing right
    whose columns run backwards."""
    walk = _frames(figure.side, figure.walk, WALK_HEADS)
    idle = _frames(figure.side, figure.idle, IDLE_HEADS)
    jump = _frames(figure.side, figure.jump, [JUMP_HEAD])
    jump_left = _frames(figure.side, figure.jump, [MIRRORED_JUMP_HEAD])
    return sheet([_leftward(walk), walk[::-1], _leftward(idle), idle[::-1],
                  _leftward(jump_left), jump[::-1]], (FRAME, FRAME))


def moves_sheet(figure: Figure) -> Image.Image:
    """Falling and waving, to the right; below them, climbing."""
    return sheet([_frames(figure.side, figure.fall, [FALL_HEAD])
                  + _frames(figure.side, figure.wave, [WAVE_HEAD]),
                  _frames(figure.back, figure.climb, CLIMB_HEADS)],
                 (FRAME, FRAME))


def head_sheet(plain: Sprite, blink: Sprite, excited: Sprite,
               back: Sprite, happy: Sprite) -> Image.Image:
    """Left-facing heads above, right-facing below, as the body's rows.
    The two cells left over hold the back of the head and a smile."""
    left = [mirrored(head, HEAD) for head in (plain, blink, excited)]
    return sheet([[*left, back], [happy, excited, blink, plain]],
                 (HEAD, HEAD))
