"""What stands in the title's and the ending's landscapes."""

from .. import cog, pip, pip_head, rig
from ..shapes import bevelled, box, disc, rounded
from ..sprite import Sprite, filled, grid, moved, outlined, stacked
from .paint import inked, polygon
from .scenery import arch, spokes

DOZING_FACE = grid("""
    ...WWWW...
    ..WWWWWW..
    ffwWwwWww.
    fpdFFFFFF.
    .ff##FF##.
    ...FFFFFF.
    ...pFFqFp.
    ....ffff..
""", 15, 3)


def _figure(figure: rig.Figure, pose: rig.Pose, head: Sprite) -> Sprite:
    x, y = pose.neck
    return figure.side(pose) | moved(head, x - rig.HEAD // 2, y - rig.HEAD)


def leaping_pip() -> Sprite:
    return _figure(pip.PIP, pip.PIP.jump[3], pip_head.EARS_UP | pip_head.OPEN_MOUTH)


def waving_pip() -> Sprite:
    return _figure(pip.PIP, pip.PIP.wave[1],
                   stacked(pip_head.PLAIN, pip_head.SMILING_EYES, pip_head.OPEN_MOUTH))


def waving_cog() -> Sprite:
    return _figure(cog.COG, cog.COG.wave[0], cog.BLANK | cog.FACES[3])


def dozing_sheep() -> Sprite:
    puffs = ((5, 10), (8, 6), (13, 5), (17, 9), (11, 10))
    wool = {at for x, y in puffs for at in disc(x, y, 4.4)}
    return outlined(bevelled(wool, "Wwv", 2) | grid("v..v .vv.", 8, 7)) | outlined(DOZING_FACE)


def _thatch() -> Sprite:
    roof = rounded(polygon([(22, 14), (104, 14), (126, 62), (0, 62)]))
    straw = {(x, y): "A" if row == 0 else "a" if row == 1 or (x * 7 + y // 12 * 3) % 9 == 0
             else "E" if row > 8 and x % 3 else "e"
             for x, y in roof for row in [(y - 14 - x * x % 5 // 2) % 12]}
    return inked(straw | bevelled(rounded(box(19, 11, 88, 7)), "Eea"), "Z")


def _stonework(x: int, y: int, width: int, height: int) -> Sprite:
    return inked({(i, j): "I" if j % 5 == 4 or (i + j // 5 * 4) % 9 == 0 else "Ci"[j % 5 > 1]
                  for i, j in box(x, y, width, height)}, "j")


def cottage() -> Sprite:
    """Thatch over timber and plaster, 126 by 110, without its lights."""
    beams = [bevelled(box(x, 60, 4, 40), "aAX") for x in (10, 46, 76, 112)]
    return stacked(_stonework(84, -4, 15, 24), _stonework(82, -7, 19, 4),
                   inked(filled(box(10, 60, 106, 50), "w"), "Z"), filled(box(10, 60, 106, 8), "v"),
                   *beams, _stonework(9, 100, 108, 10), _thatch())


def cottage_lights() -> Sprite:
    """The windows and the open door."""
    lights: Sprite = {}
    for x, y, width, height in ((21, 73, 18, 20), (87, 73, 18, 20), (56, 31, 14, 17)):
        panes = {(i, j): "U" if i - x == width // 2 or j - y == height // 2 else
                 "Yy"[j - y < height // 3] for i, j in arch(x, y, width, height)}
        lights |= inked(inked(panes, "U"), "Z")
    doorway = {(x, y): "a" if x < 58 and x % 3 else "A" if x < 59 else "yYW"[(y > 82) + (y > 98)]
               for x, y in arch(53, 73, 20, 36)}
    return lights | inked(inked(doorway, "U"), "Z")


def fence(posts: int) -> Sprite:
    rails = [inked(bevelled(box(0, y, posts * 14 - 6, 2), "eea"), "Z") for y in (4, 10)]
    return stacked(*rails, *(inked(bevelled(box(2 + 14 * post, 0, 3, 17), "Eea"), "Z")
                             for post in range(posts)))


def clock_tower() -> Sprite:
    """Far off, in the colours of the nearest woods."""
    walls = box(5, 44, 22, 90) | box(2, 24, 28, 26) | polygon([(16, -2), (33, 25), (-1, 25)])
    face = filled(disc(16, 36, 8.4), "0") | filled(
        spokes((16, 36), 0, 6, 1, 0.75) | spokes((16, 36), 0, 4, 1, 0.1), "9")
    slits = [filled(arch(14, y, 4, 9), "0") for y in (58, 80)]
    return stacked({(x, y): "78"[x > 19 or y in (25, 26, 50, 51)] for x, y in walls}, face, *slits)
