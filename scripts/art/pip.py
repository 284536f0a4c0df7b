"""Pip, a lamb in a long scarf, seen from the side."""

from .rig import Arm, Figure, Leg, Pose, stride
from .shapes import disc, line, shaded, stroke
from .sprite import (Point, Sprite, grid, grids, moved, outlined, recoloured,
                     stacked)

UPRIGHT, LEANING, BACK = grids("""
    ......vvvvvvvv......  .......vvvvvvvv.....  ......vvvvvvvv......
    .....vvvvvvvvvv.....  ......vvvvvvvvvv....  .....vvvvvvvvvv.....
    ....vvvvvvvvvvvv....  ....vvvvvvvvvvvvv...  ....vvvvvvvvvvvv....
    ...wwvvvvvvvvvvww...  ...wwwvvvvvvvvvvww..  ...wwvvvvvvvvvvww...
    ..wWWwwvvvvvvwwWWW..  ..wwWWwwvvvvvvwwWWW.  ..wWWwwvvvvvvwwWWw..
    ..wWWWWwwwwwwWWWWW..  ..wWWWWWwwwwwwWWWWW.  ..wWWWWwwwwwwWWWWw..
    ..wwWWWWWWWWWWWWWw..  ..wwWWWWWWWWWWWWWWw.  ..wWWWWWWWWWWWWWWw..
    ...wWWWWWWWWWWWWw...  .wwwWWWWWWWWWWWWWw..  ...wWWWWWWWWWWWWw...
    ..wwWWWWWWWWwWWwWW..  wwwWWWWWWWWWwWWwWW..  ..wWWwWWwWWWWWWWWw..
    .wwWWWWWWWWWWwwWWWW.  wwWWWWWWWWWWWwwWWWW.  .wWWWWwwWWWWWWWWWWw.
    .wwWWWWWWWWWWWWWWWW.  vwwWWWWWWWWWWWWWWWW.  .wWWWWWWWWWWWWWWWWw.
    .vwwWWWWWWWWWWWWWWw.  .vwwWWWWWWWWWWWWWWw.  .wwWWWWWWWWWWWWWWww.
    ..vwwWWWWWWWWWWWww..  .vvwwWWWWWWWWWWWww..  ..wwWWWWWWWWWWWWww..
    ..vvwwwwwWWWWwwwww..  vvvwwwwwWWWWwwwww...  ..vwwwwWWWWWWwwwwv..
    ..vvwwwvwwWWwwvwww..  vvvwwwvwwWWwwvwww...  ..vwwwwwwwwwwwwwwv..
    ..vvvwvvwwwwwvvwwv..  .vvvwvvwwwwwvvwwv...  ..vvwwvwwwwwwvwwvv..
    ...vvvvvvwwwvvvvv...  ..vvvvvvwwwvvvvv....  ...vvvvvvvvvvvvvv...
    .....vvvvvvvvvv.....  .....vvvvvvvvv......  ....vvvvvvvvvvvv....
    ........vvvv........  .......vvvv.........  ........vvvv........
""", -10, 0)

TAIL = grid("""
    .WWW.
    WWWWw
    wWWww
    vwwvv
    .vvv.
""", -2, -2)

COLLAR = outlined(grid("""
    .rrrrrrrrrrr.
    RRrrqqqqqqqrr
    rRRRrrrrrrRRr
    qrrRRRRRRRRrq
    .qqrrrrrrrqq.
""", -6, -2))

HOOVES = dict(zip(("flat", "heel", "toe", "back"), grids("""
    .......  .......  .......  .......
    .......  ....Nm.  .......  ..mN...
    .......  ...Nmm.  ..mN...  .mmN...
    ..NNN..  ..mmmm.  ..mmN..  .mmN...
    ..mmmm.  ...mm..  ..mmmm.  .mm....
    ..mmmm.  .......  ...mm..  .......
""", -3, -2)))

# The scarf's end, from the knot to the fringe.
STREAMING = (
    ((-5, -1), (-9, -2), (-13, -1), (-16, 0)),
    ((-5, 1), (-9, 0), (-13, -2), (-17, -2)),
    ((-4, 2), (-9, 3), (-13, 2), (-17, 0)),
    ((-5, 0), (-9, 2), (-13, 3), (-16, 3)),
)
HANGING = (
    ((-3, 1), (-5, 3), (-7, 5), (-8, 8)),
    ((-3, 1), (-5, 3), (-7, 5), (-9, 8)),
    ((-3, 1), (-5, 3), (-8, 5), (-11, 6)),
    ((-3, 1), (-6, 3), (-8, 4), (-10, 7)),
)
LIFTING = (
    ((-4, 0), (-8, -2), (-10, -6), (-11, -10)),
    ((-4, 0), (-7, -3), (-10, -5), (-13, -9)),
)
DRAGGING = (
    ((-3, 3), (-5, 7), (-6, 10), (-6, 14)),
    ((-3, 2), (-6, 6), (-8, 9), (-9, 13)),
    ((-4, 2), (-8, 4), (-11, 7), (-13, 10)),
    ((-4, 1), (-8, 1), (-12, 3), (-16, 5)),
)
SCARVES = STREAMING * 2 + HANGING + DRAGGING + LIFTING
HANG, DRAG, LIFT = 8, 12, 16


def _in_shadow(sprite: Sprite) -> Sprite:
    return recoloured(sprite, "nNW", "Nmw")


def scarf_end(trail: int) -> Sprite:
    path = ((0, 0), *SCARVES[trail])
    cloth = stroke(path[:2], 1) | stroke(path[1:], 1.5)
    ribbon = shaded(cloth, "rq")
    ribbon |= {(x, y): "R" for x, y in cloth if (x, y - 1) not in cloth}
    (x0, y0), (x1, y1) = path[-2:]
    along = 0 if abs(x1 - x0) > abs(y1 - y0) else 1
    band = line(path[-2], path[-1])[-2]
    ribbon |= {at: "Y" for at in cloth & disc(*band, 3)
               if at[along] == band[along]}
    return outlined(ribbon)


def _leg(hip: Point, leg: Leg) -> Sprite:
    shin = shaded(stroke((hip, leg.knee, leg.ankle), 1), "nN", (-1, 0))
    return outlined(stacked(shin, moved(HOOVES[leg.foot], *leg.ankle)))


def _arm(shoulder: Point, arm: Arm) -> Sprite:
    root = line((0, 0), arm.elbow)[1]
    limb = shaded(stroke((root, arm.elbow, arm.hand), 1), "nN")
    hoof = shaded(disc(*arm.hand, 1.5), "Nm", (0, 2))
    return moved(outlined(stacked(limb, hoof)), *shoulder)


def _side(pose: Pose) -> Sprite:
    x, y = pose.neck
    lean = int(pose.running)
    wag = pose.trail % 4 // 2
    fleece = stacked(moved(TAIL, -10 - lean, 13 - wag),
                     LEANING if pose.running else UPRIGHT)
    spread = 1 if pose.running else 3
    return stacked(
        _in_shadow(_arm((x + 4, y + 6), pose.arms[1])),
        _in_shadow(_leg((x - lean + spread, y + 14), pose.legs[1])),
        _leg((x - lean - spread, y + 14), pose.legs[0]),
        moved(outlined(fleece), x, y),
        moved(scarf_end(pose.trail), x - 6, y),
        _arm((x - 3 + lean, y + 6), pose.arms[0]),
        moved(COLLAR, x, y))


def _back(pose: Pose) -> Sprite:
    x, y = pose.neck
    sway = (-1, 0, 1, 0)[pose.trail]
    end = shaded(stroke(((2, 0), (3, 4), (3 + sway, 8)), 1.5), "rq", (1, 0))
    end |= {(3 + sway + dx, 7): "Y" for dx in (-1, 0, 1)}
    return stacked(
        _arm((x - 7, y + 6), pose.arms[0]),
        _arm((x + 6, y + 6), pose.arms[1]),
        _leg((x - 4, y + 14), pose.legs[0]),
        _leg((x + 3, y + 14), pose.legs[1]),
        moved(outlined(BACK), x, y),
        moved(recoloured(outlined(TAIL), "x", "v"), x - 1 - sway, y + 14),
        moved(outlined(end), x, y),
        moved(COLLAR, x, y))


STANDING = (Leg((26, 48), (26, 52)), Leg((33, 48), (33, 52)))
RESTING_ARM = Arm((-1, 4), (0, 7))

PIP = Figure(
    side=_side,
    back=_back,
    # Down, push, flight and heel kick; then pass, lift, reach and contact.
    walk=stride(
        [Leg((32, 48), (29, 52)), Leg((25, 48), (22, 52), "toe"),
         Leg((23, 46), (17, 48), "back"), Leg((26, 48), (20, 47), "back"),
         Leg((30, 50), (24, 50), "back"), Leg((36, 46), (33, 50), "toe"),
         Leg((37, 43), (40, 48), "heel"), Leg((34, 47), (38, 53), "heel")],
        [Arm((1, 4), (4, 7)), Arm((4, 4), (9, 3)), Arm((6, 3), (11, 0)),
         Arm((4, 4), (9, 4)), Arm((-2, 4), (0, 8)), Arm((-5, 2), (-7, 5)),
         Arm((-6, 1), (-11, 3)), Arm((-4, 3), (-7, 5))]),
    idle=[Pose(STANDING, (RESTING_ARM, Arm((4, 3), (6, 6))), HANG + frame)
          for frame in range(4)],
    jump=[
        Pose((Leg((27, 47), (26, 52), "toe"), Leg((33, 47), (31, 52), "toe")),
             (Arm((-4, 3), (-6, 7)), Arm((5, 3), (9, 4))), DRAG, True),
        Pose((Leg((27, 47), (24, 52), "toe"), Leg((37, 45), (34, 50), "toe")),
             (Arm((-5, 2), (-8, 5)), Arm((6, 1), (10, -1))), DRAG + 1, True),
        Pose((Leg((26, 47), (22, 51), "toe"), Leg((39, 43), (37, 48), "toe")),
             (Arm((-5, 1), (-9, 3)), Arm((7, 0), (10, -4))), DRAG + 2, True),
        Pose((Leg((26, 46), (20, 49), "back"), Leg((39, 42), (39, 47), "toe")),
             (Arm((-5, 1), (-10, 2)), Arm((7, -1), (10, -6))), DRAG + 3, True),
    ],
    fall=[
        Pose((Leg((27, 47), (24, 51), "toe"), Leg((37, 45), (38, 50), "heel")),
             (Arm((-5, 1), (-10, -1)), Arm((6, 0), (11, -3))), LIFT),
        Pose((Leg((28, 47), (26, 52), "toe"), Leg((37, 46), (37, 51), "heel")),
             (Arm((-5, 1), (-10, 1)), Arm((7, 0), (10, -5))), LIFT + 1),
    ],
    climb=[
        Pose((Leg((25, 48), (26, 52)), Leg((37, 44), (34, 47))),
             (Arm((-4, -4), (-4, -11)), Arm((5, 2), (5, -3))), 0),
        Pose((Leg((24, 46), (26, 50)), Leg((35, 46), (33, 50))),
             (Arm((-5, -1), (-5, -7)), Arm((5, -1), (5, -6))), 1),
        Pose((Leg((22, 44), (25, 47)), Leg((34, 48), (33, 52))),
             (Arm((-5, 2), (-5, -3)), Arm((4, -4), (4, -11))), 2),
        Pose((Leg((24, 46), (26, 50)), Leg((35, 46), (33, 50))),
             (Arm((-5, -1), (-5, -6)), Arm((5, -1), (5, -7))), 3),
    ],
    wave=[Pose(STANDING, (RESTING_ARM, Arm((7, -1), (9, -8))), HANG + 1),
          Pose(STANDING, (RESTING_ARM, Arm((7, -1), (13, -6))), HANG + 2)],
)
