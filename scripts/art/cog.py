"""Cog, a clockwork robot that marches on stiff legs, seen from the side."""

from PIL import Image

from .rig import Arm, Figure, Leg, Pose, head_sheet, stride
from .shapes import disc, shaded, stroke
from .sprite import (Point, Sprite, grids, moved, outlined, recoloured,
                     stacked)

BLANK, BACK_OF_HEAD = grids("""
    ......QQ............  .........QQ.........
    .....QRrQ...........  ........QRrQ........
    .....QrqQ...........  ........QrqQ........
    ......TT............  .........TT.........
    ...UUUttUUUUUUUUUU..  ...UUUUUUttUUUUUU...
    ..UyYYYYYYYYYYYYYYU.  ..UYYYYYYYYYYYYYYU..
    .UuyyYyyyyyyyyyyyyyU  .UyyyyyyyyyyyyyyyyU.
    .UuyyYyu#########uyU  .UyYyyyyyyyyyyyyYyU.
    .UuyyYy##TTTTTTTT#yU  .UyuyyyyyyyyyyyyuyU.
    .TTTyYy#TTTTTTTTTTyU  TTyyyyUUUUUUUUyyyyTT
    TSSsTYy#TTTTTTTTTTyU  TSyyyyYYYYYYYYyyyyST
    TSstTYy#TTTTTTTTTTyU  TsyyyyUUUUUUUUyyyysT
    TsttTYy#TTTTTTTTTTyU  TtyyyyYYYYYYYYyyyytT
    .TTTyYy#TTTTTTTTTTyU  TTyyyyUUUUUUUUyyyyTT
    .UuuyYy#TTTTTTTTTTyU  .UyYyyYYYYYYYYyyYyU.
    .UuuyYyyTTTTTTTTTyyU  .UyuyyyyyyyyyyyyuyU.
    .UuuuyyyYYYYYYYYYyuU  .UuyyyyyyyyyyyyyyuU.
    ..UuuuuuuuuuuuuuuuU.  ..UuuuuuuuuuuuuuuU..
    ...UUUUUUUUUUUUUUU..  ...UUUUUUUUUUUUUU...
""")

FACES = grids("""
    .Wc...Wc.  .........  .Wc...Wc.  .cc...cc.
    .cc...cc.  .........  .cc...cc.  c..c.c..c
    .cc...cc.  ccc...ccc  .cc...cc.  .........
    .........  .........  .........  .........
    ..c...c..  ..c...c..  ...ccc...  ..ccccc..
    ...ccc...  ...ccc...  ...ccc...  ...ccc...
""", 9, 9)

CHEST, BACK = (outlined(one) for one in grids("""
    ......ttt......  ......tttt.....
    ......sst......  ......ssst.....
    ......ttt......  ......tttt.....
    ......sst......  ......ssst.....
    .yYYYYYYYYYYYY.  .YYYYYYYYYYYYYY
    uyyyYyyyyyyyyyy  .yyyyyyyyyyyyyy
    uyyyYyyyyUUUyyy  .yYyyyyyyyyyyYy
    uyyyYyyyUWWrUyy  .yuyyyyyyyyyyuy
    uyyyYyyyUWrWUyy  .yyyyyyyyyyyyyy
    uyyyYyyyUwwwUyy  .yyyyyyyyyyyyyy
    uuyyYyyyyUUUyyy  .yyyyyyyyyyyyyy
    uuyyYyyyyyyyyyu  .uyyyyyyyyyyyyu
    .uuyyyyyrycyyu.  ..uyyyyyyyyyyu.
    ..uuuuuuuuuuu..  ...uuuuuuuuuu..
    ...TTTTTTTTT...  ....TTTTTTTT...
    ...ttsssssst...  ....tsssssst...
""", -8, -3))

# The winding key makes half a turn in four frames.
KEYS = [outlined(one) for one in grids("""
    .SSS....  ........  ........  ........
    SSSSS...  ........  ........  ........
    SS.Ss...  .SSS....  ........  .sss....
    SSSss...  SS.Ss...  ........  ss.st...
    .Sss....  SSsss...  .SSS....  ssttt...
    ..ssSSSS  .sssSSSS  SSSSsSSS  .tttSSSS
    ..Sstttt  .ssstttt  sssstttt  .SSStttt
    .SSS....  sssst...  .ttt....  SSSSs...
    SSSSs...  ss.tt...  ........  SS.ss...
    SS.ss...  .ttt....  ........  .sss....
    sssst...  ........  ........  ........
    .ttt....  ........  ........  ........
""", -17, 0)]

KEYS_END_ON = [outlined(one) for one in grids("""
    ...SS...  ......S.  ........  .S......
    ...Ss...  .....SSs  ........  SSs.....
    ...Ss...  ....SSs.  ........  .SSs....
    ...SS...  ...SSs..  SSSSSSSS  ..SSS...
    ...st...  ..SSs...  sssttsss  ...sSs..
    ...Ss...  .SSs....  ........  ....SSs.
    ...Ss...  SSs.....  ........  .....SSs
    ...st...  .s......  ........  ......s.
""", -4, 2)]

BALL = disc(-0.5, -0.5, 2)

BOOTS = dict(zip(("flat", "heel", "toe", "rear"), grids("""
    .........  .....RR..  .........  .........
    .........  ....RRrr.  .........  .........
    .........  ..RRRrrs.  ..RR.....  .........
    .RRRR....  .RRrrrs..  .qrRR....  .RRRRR...
    .rrrRRRR.  .qrrrs...  .sqrRR...  .rrrrr...
    .qrrrrrrr  ..qqs....  ..sqrRR..  .qrrrq...
    .ssssssss  ...s.....  ...sqrr..  .sssss...
    .........  .........  ....sss..  .........
""", -3, -3)))


def _in_shadow(sprite: Sprite) -> Sprite:
    return recoloured(sprite, "SsRrYy", "strqyu")


def _leg(hip: Point, leg: Leg) -> Sprite:
    rod = shaded(stroke((hip, leg.knee, leg.ankle), 1), "st", (-1, 0))
    knee = shaded(disc(*leg.knee, 1.5), "Ss")
    return stacked(outlined(rod), outlined(knee),
                   outlined(moved(BOOTS[leg.foot], *leg.ankle)))


def _arm(shoulder: Point, arm: Arm) -> Sprite:
    rod = shaded(stroke(((0, 0), arm.elbow, arm.hand), 1), "st", (-1, 1))
    fist = moved(shaded(BALL, "Rr", (0, 2)), *arm.hand)
    joint = shaded(BALL, "Ss", (0, 2))
    return moved(stacked(outlined(rod), outlined(fist), outlined(joint)),
                 *shoulder)


def _side(pose: Pose) -> Sprite:
    x, y = pose.neck
    spread = 1 if pose.running else 3
    return stacked(
        moved(KEYS[pose.trail % 4], x, y),
        _in_shadow(_arm((x + 5, y + 4), pose.arms[1])),
        _in_shadow(_leg((x - 1 + spread, y + 13), pose.legs[1])),
        _leg((x - 1 - spread, y + 13), pose.legs[0]),
        moved(CHEST, x, y),
        _arm((x - 5, y + 4), pose.arms[0]))


def _back(pose: Pose) -> Sprite:
    x, y = pose.neck
    return stacked(
        _arm((x - 8, y + 4), pose.arms[0]),
        _arm((x + 8, y + 4), pose.arms[1]),
        _leg((x - 4, y + 13), pose.legs[0]),
        _leg((x + 3, y + 13), pose.legs[1]),
        moved(stacked(BACK, KEYS_END_ON[pose.trail]), x, y))


def heads() -> Image.Image:
    plain, blink, excited, happy = (stacked(BLANK, face) for face in FACES)
    return head_sheet(plain, blink, excited, BACK_OF_HEAD, happy)


def _straight(x: int, y: int) -> Arm:
    return Arm((x // 2, y // 2), (x, y))


STANDING = (Leg((25, 47), (25, 52)), Leg((33, 47), (33, 52)))

COG = Figure(
    side=_side,
    back=_back,
    # The planted leg gives like a spring; the free one kicks out straight.
    walk=stride(
        [Leg((26, 47), (29, 52)), Leg((25, 46), (21, 51), "toe"),
         Leg((23, 44), (17, 48), "toe"), Leg((23, 45), (20, 49), "toe"),
         Leg((25, 47), (29, 49)), Leg((33, 45), (38, 48), "heel"),
         Leg((35, 42), (42, 44), "heel"), Leg((34, 47), (38, 52), "heel")],
        [_straight(2, 9), _straight(8, 7), _straight(12, 3), _straight(8, 7),
         _straight(0, 9), _straight(-4, 9), _straight(-7, 8),
         _straight(-4, 9)]),
    idle=[Pose(STANDING, (Arm((-2, 5), (-1, 10)), Arm((4, 4), (5, 9))), frame)
          for frame in range(4)],
    jump=[
        Pose((Leg((28, 46), (27, 51), "toe"), Leg((33, 46), (33, 51), "toe")),
             (_straight(-2, 10), _straight(5, 8)), 0),
        Pose((Leg((26, 45), (26, 51), "toe"), Leg((34, 45), (35, 50), "toe")),
             (_straight(-5, 9), _straight(9, 4)), 1),
        Pose((Leg((25, 45), (22, 50), "toe"), Leg((37, 44), (39, 49))),
             (_straight(-7, 8), _straight(10, -1)), 2),
        Pose((Leg((24, 44), (19, 48), "toe"), Leg((38, 43), (43, 46), "heel")),
             (_straight(-8, 7), Arm((7, -1), (9, -7))), 0),
    ],
    fall=[
        Pose((Leg((24, 45), (24, 50)), Leg((36, 45), (37, 49), "heel")),
             (Arm((-6, -1), (-8, -8)), Arm((7, -1), (9, -6))), 0),
        Pose((Leg((24, 45), (23, 49)), Leg((36, 45), (36, 51), "heel")),
             (Arm((-6, -1), (-9, -6)), Arm((7, -1), (8, -8))), 2),
    ],
    climb=[
        Pose((Leg((26, 47), (25, 52), "rear"), Leg((37, 43), (34, 47), "rear")),
             (Arm((-4, -4), (-4, -11)), Arm((5, 2), (5, -3))), 0),
        Pose((Leg((24, 45), (25, 50), "rear"), Leg((35, 45), (34, 50), "rear")),
             (Arm((-5, -1), (-4, -7)), Arm((4, -1), (5, -6))), 1),
        Pose((Leg((22, 43), (25, 47), "rear"), Leg((33, 47), (34, 52), "rear")),
             (Arm((-5, 2), (-4, -3)), Arm((4, -4), (5, -11))), 2),
        Pose((Leg((24, 45), (25, 50), "rear"), Leg((35, 45), (34, 50), "rear")),
             (Arm((-5, -1), (-4, -6)), Arm((4, -1), (5, -7))), 3),
    ],
    wave=[Pose(STANDING, (Arm((-2, 5), (-1, 10)), Arm((7, 0), hand)), frame)
          for frame, hand in enumerate(((9, -8), (13, -6)))],
)
