"""Pieces that are in the way: hazards, doors, crates, plates, shutters and blocks."""

from ..blocks import CELL, WHOLE_CELL
from ..shapes import bevelled, box, disc, rim, rounded
from ..sprite import Sprite, filled, grid, grids, moved, recoloured, stacked
from .paint import chequered, inked, polar, polygon, turned, within
from .tokens import GATE_SYMBOLS, GOLD, GREEN, MIDDLE, SYMBOL_RAMPS, VIOLET

CORNERS = {(x, y) for x in (0, CELL - 1) for y in (0, CELL - 1)}
FACE = box(1, 1, CELL - 2, CELL - 2)

SYMBOLS = grids("""
    ..WWWW..  ...WW...  WWWWWWWW
    .WWWWWW.  ...WW...  WWWWWWWW
    WWWWWWWW  ..WWWW..  WWWWWWWW
    WWWWWWWW  ..WWWW..  WWWWWWWW
    WWWWWWWW  .WWWWWW.  WWWWWWWW
    WWWWWWWW  .WWWWWW.  WWWWWWWW
    .WWWWWW.  WWWWWWWW  WWWWWWWW
    ..WWWW..  WWWWWWWW  WWWWWWWW
""", 6, 6)
STUDS = grids("""
    .YYY.  ..Y..  YYYYY
    YYYYY  ..Y..  YYYYY
    YYYYY  .YYY.  YYYYY
    YYYYY  .YYY.  YYYYY
    .YYY.  YYYYY  YYYYY
""")

SPIKES = grid("""
    ..R....R....R....R..
    ..R....R....R....R..
    .#Wr..#Wr..#Wr..#Wr.
    .pWr#.pWr#.pWr#.pWr#
    .SWs#.SWs#.SWs#.SWs#
    #SWs##SWs##SWs##SWs#
    SSWstSSWstSSWstSSWst
    SWSstSWSstSWSstSWSst
    rrrrqrrrrqrrrrqrrrrq
    QQQQQQQQQQQQQQQQQQQQ
""", 0, 10)

PIT = grid("""
    QqqqqqqqqqqqqqqqqqqQ
    qmmMmmmmMmmmmMmmmMmq
    qmMMmmMmMMmmMMmMmMMq
    qMMzMMMMMzMMMMMMMzMq
    qMzzzMzMzzzMzMzMzzzq
""")
FANG = grid("..R.. ..r.. .sSt. .sSt. tsstT ttsTT TttTT MTTTM")

CRATE = grid("""
    ..ZZZZZZZZZZZZZZZZ..
    .ZFFFFFFFFFFFFFFFEZ.
    ZFEAEEEEEEEEEEEEAEeZ
    ZFEeeeeeeeeeeeeeeEeZ
    ZFEeZZZZZZZZZZZZEEeZ
    ZFEeZAAAAAAAAFEEFEeZ
    ZFEeZAeeaeeaFEEeFEeZ
    ZFEeZAeeaeeFEEeAFEeZ
    ZFEeZAeeaeFEEeAaFEeZ
    ZFEeZAeeaFEEeAaeFEeZ
    ZFEeZAeeFEEeAaeeFEeZ
    ZFEeZAeFEEeAaaeeFEeZ
    ZFEeZAFEEeAaeaeeFEeZ
    ZFEeZFEEeAaeeaeeFEeZ
    ZFEeZEEeAaeeeaeeFEeZ
    ZFEEFFFFFFFFFFFFFEeZ
    ZFEAEEEEEEEEEEEEAEeZ
    ZEeeeeeeeeeeeeeeeeaZ
    .ZaaaaaaaaaaaaaaaaZ.
    ..ZZZZZZZZZZZZZZZZ..
""")

EYE = grid("""
    ....WWWW....
    ..WWW..WWW..
    .WW..WW..WW.
    WW..WWWW..WW
    WW..WWWW..WW
    .WW..WW..WW.
    ..WWW..WWW..
    ....WWWW....
""", 4, 6)
BLOCK_LOOKS = {"side": (GATE_SYMBOLS["platformer"], VIOLET), "top": (EYE, GREEN)}


def spikes(direction: str) -> Sprite:
    return turned(SPIKES, ("up", "right", "down", "left").index(direction), CELL)


def thorn_ball() -> Sprite:
    centre = (10, 10)
    thorns: Sprite = {}
    for thorn in range(8):
        shape = polygon([polar(centre, 5, thorn / 8 - 0.075), polar(centre, 11.4, thorn / 8),
                         polar(centre, 5, thorn / 8 + 0.075)])
        thorns |= within(bevelled(shape, "WSs"), WHOLE_CELL)
    ball = bevelled(disc(*MIDDLE, 5.2), "Rrq", 2) | grid("Wp p.", 7, 7)
    return stacked(inked(thorns), inked(ball, "Q"))


def pit() -> Sprite:
    fangs = (moved(FANG, x, 11) for x in (1, 7, 13))
    return stacked(filled(WHOLE_CELL, "z"), filled(rim(WHOLE_CELL), "q"), PIT,
                   *fangs, filled(CORNERS, "Q"))


def pit_off() -> Sprite:
    """A grating over the hole."""
    bars = {(x, y) for x, y in FACE if (x + y) % 6 == 1 or (x - y) % 6 == 0}
    return filled(bars, "8") | filled(chequered(rim(FACE)), "9")


def _slab(tones: str) -> Sprite:
    return filled(WHOLE_CELL, tones[3]) | bevelled(FACE, tones[:3])


def _embossed(symbol: Sprite, shadow: str) -> Sprite:
    return filled(moved(symbol, 0, 1), shadow) | symbol


def _dotted(colour: str) -> Sprite:
    return filled({(x, y) for x, y in rim(WHOLE_CELL)
                   if (x + 1) % 6 < 4 and (y + 1) % 6 < 4}, colour)


def door(symbol: int) -> Sprite:
    """Its padlock has the shape of the key's bow."""
    lock = filled(moved(SYMBOLS[symbol], 0, 2), "#") | grid("WW WW", 9, 11 + (symbol == 1))
    shackle = grid(".UUUU. UU..UU U....U U....U U....U U....U .U..U.", 7, 3)
    straps = [bevelled(box(x, 1, 3, CELL - 2), "stT") for x in (1, 16)]
    rivets = [grid("W U", x, y) for x in (2, 17) for y in (3, 9, 15)]
    return recoloured(stacked(_slab(GOLD), *straps, *rivets,
                              shackle, lock), GOLD, SYMBOL_RAMPS[symbol])


def plate(symbol: int, is_down: bool) -> Sprite:
    """Pressed, it lights a stud at each corner, where a crate does not hide them."""
    bed = inked(bevelled(FACE, "jIi"))
    if is_down:
        studs = (inked(moved(STUDS[symbol], x, y)) for x in (-3, 18) for y in (-3, 18))
        parts = [filled(rim(box(-1, -1, CELL + 2, CELL + 2)), "y"), bed,
                 bevelled(box(3, 4, 14, 13), "Uuu"), filled(SYMBOLS[symbol], "W"), *studs]
    else:
        button = moved(SYMBOLS[symbol], 0, -1)
        parts = [filled(box(2, 2, 16, 16), "8"), filled(rim(rounded(box(2, 2, 16, 16))), "y"),
                 inked(filled(moved(button, 0, 2), "u") | bevelled(set(button), "WYy"))]
    return recoloured(stacked(*parts), GOLD, SYMBOL_RAMPS[symbol])


def shutter(symbol: int) -> Sprite:
    slats = {(x, y): "Sst"[(y - 1) % 3] for x, y in FACE}
    rails = [bevelled(box(x, 1, 2, CELL - 2), "yyu") for x in (1, 17)]
    badge = inked(inked(bevelled(set(SYMBOLS[symbol]), "Yyy"), "U"))
    return recoloured(stacked(filled(WHOLE_CELL, "#"), slats, *rails, badge),
                      GOLD, SYMBOL_RAMPS[symbol])


def shutter_open(symbol: int) -> Sprite:
    bracket = grid("yyyu y... y... u...")
    return recoloured(stacked(*(turned(bracket, quarters, CELL) for quarters in range(4)),
                              filled(rim(set(SYMBOLS[symbol])), "y")), GOLD, SYMBOL_RAMPS[symbol])


def block(view: str) -> Sprite:
    symbol, ramp = BLOCK_LOOKS[view]
    return recoloured(stacked(_slab("yuUU"), _embossed(symbol, "U")), GOLD, ramp)


def block_off(view: str) -> Sprite:
    symbol, ramp = BLOCK_LOOKS[view]
    return _dotted(ramp[1]) | filled(symbol, "9")


def mover_off() -> Sprite:
    return _dotted("s") | filled(rim(box(6, 8, 8, 4)), "9")
