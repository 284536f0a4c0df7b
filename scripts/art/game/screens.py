"""The pictures behind the menus. The middle of each scene is left quiet for their text."""

from collections.abc import Sequence
from random import Random

from PIL import Image, ImageChops

from .. import backdrop, plants
from ..blocks import CELL
from ..shapes import box, disc, rim, rounded
from ..sprite import Point, Sprite, cropped, filled, mirrored, moved, stacked
from . import home, tokens
from .dress import dress
from .logo import LOGO_SIZE, logo
from .paint import Swaps, chequered, swapped_sheet, within
from .world import World
from .worlds import WORLDS, tiles_of

SCREEN = (640, 360)
EMBLEM = (96, 54)

DAWN_SKY = "1e1c4c 282460 342c70 46367e 5c4088 7a4c90 9c5890 c4688c e88484 f8a884"
DAWN_FAR = {"012": "f8c0a8 c07898 9c5890", "345": "c888a8 7c5c9c 644c8c"}
DAWN_NEAR = {"014": "ffe0a0 8c70a8 705c98", "6789": "50487c 403c70 343464 282c54"}
NIGHT_SKY = "0c0c28 0e1030 121438 161a42 1a204c 1e2858 243264 2a3e70 324c7c 3c5c88"
NIGHT_FAR = {"012": "7890c0 34487c 2a3e70", "345": "4c6098 2c3c70 243264"}
NIGHT_NEAR = {"014": "ffd880 40548c 2c3c70", "6789": "20345c 1c2c50 162444 101c38"}
DAWNLIGHT, MOONLIGHT = "#e0c0dc", "#8490d8"

# The lowest rows of cells.
TITLE_LAND = r"""
    ................................
    ...........................####.
    ............................##..
    ................................
    ####............................
    #####\.......................###
    ########.................../####
    #########\............./########
    ################################
""".split()
ENDING_LAND = r"""
    ................................
    ###\................../#########
    ################################
    ################################
""".split()
EMBLEM_ROOMS = {
    "meadow": (r"..... .../# #####", (("wide", -8, 0), ("lamp", 22, -16), ("hanging", 80, -14))),
    "cellar": (r"..... #.... #####", (("wide", 44, 0), ("lamp", 4, -12))),
    "frost": (r"..... #\... #####", (("lamp", -8, -20), ("wide", 42, 0))),
    "clockwork": (r"..... ....# #####", (("window", 4, 2), ("wheel", 46, -2))),
}


def _layer(sprite: Sprite, swaps: Swaps, size: Point = SCREEN) -> Image.Image:
    return swapped_sheet([[cropped(sprite, *size)]], size, swaps).convert("RGBA")


def _tinted(sprite: Sprite, light: str) -> Image.Image:
    return ImageChops.multiply(_layer(sprite, {}), Image.new("RGBA", SCREEN, light))


def _flattened(layers: Sequence[Image.Image]) -> Image.Image:
    for layer in layers[1:]:
        layers[0].alpha_composite(layer)
    return layers[0]


def _sky(colours: str, stars: int) -> Image.Image:
    """Ten bands, each dithered into the next, with stars thinning towards the horizon."""
    strip = {(x, y): str(min(9, max(0, (y + (0, 4, 6, 2)[x % 2 + y % 2 * 2] - 24) // 24)))
             for x, y in box(0, 0, 2, SCREEN[1])}
    column = _layer(strip, {"0123456789": colours}, (2, SCREEN[1]))
    sky = Image.new("RGBA", SCREEN)
    for x in range(0, SCREEN[0], 2):
        sky.paste(column, (x, 0))
    dice = Random(stars)
    twinkles: Sprite = {}
    for star in range(stars):
        x, y = dice.randrange(SCREEN[0]), min(dice.randrange(190), dice.randrange(190))
        is_aside = abs(x - SCREEN[0] // 2) > 140
        twinkles |= (moved(tokens.TWINKLES[star % 9 == 0], x, y) if is_aside and star % 3 == 0
                     else {(x, y): "st"[star % 2 or not is_aside]})
    return _flattened([sky, _layer(twinkles, {})])


def _distance(far: Swaps, near: Swaps, tower: Point) -> list[Image.Image]:
    woods = backdrop.woods()
    return [
        _layer(moved(backdrop.mountains(), 0, 186), far),
        _layer(stacked(moved(home.clock_tower(), *tower), moved(woods, -40, 250),
                       moved(woods, backdrop.WOODS_SIZE[0] - 40, 250)), near),
    ]


def _room(tiles: dict[int, Sprite], rows: Sequence[str], wanted: Sequence[str]) -> Sprite:
    return stacked(*(moved(tiles[tile], x * CELL, y * CELL)
                     for name, cells in dress("", rows, False, False, 0) if name in wanted
                     for y, row in enumerate(cells) for x, tile in enumerate(row)
                     if tile is not None))


def _land(rows: Sequence[str]) -> Sprite:
    """Turf, with something growing on most of its level stretches."""
    dice = Random(len(rows))
    growth = [moved(dice.choice(plants.small_plants()), x * CELL, (y - 1) * CELL)
              for y, row in enumerate(rows) for x, kind in enumerate(row)
              if kind == "#" and y and rows[y - 1][x] == "." and dice.random() < 0.6]
    ground = _room(tiles_of(WORLDS["meadow"]()), rows, ("ground", "detail"))
    return moved(stacked(*growth, ground), 0, SCREEN[1] - len(rows) * CELL)


def title() -> Image.Image:
    spots = ((486, 262), (500, 220), (514, 178), (544, 146))
    gates = [moved(tokens.gate(mode)[0], *at) for mode, at in zip(tokens.GATE_SYMBOLS, spots)]
    clouds = stacked(moved(cropped(backdrop.clouds(), 260, 60), -50, 128),
                     moved(cropped(backdrop.clouds(), 130, 60), 520, 160))
    clovers = [moved(tokens.gem()[0], *at) for at in ((156, 196), (178, 222), (190, 256))]
    return _flattened([
        _sky(DAWN_SKY, 110), _layer(clouds, DAWN_FAR),
        *_distance(DAWN_FAR, DAWN_NEAR, (440, 206)),
        _tinted(moved(plants.trees()[0], -6, 161) | _land(TITLE_LAND), DAWNLIGHT),
        _layer(moved(home.leaping_pip(), 88, 180), {}),
        _layer(stacked(*gates, *clovers, moved(tokens.goal()[1], 574, 172)), tokens.SWAPS),
    ])


def _moon(x: int, y: int) -> Sprite:
    seas = disc(x - 6, y - 5, 4) | disc(x + 5, y + 6, 5.3) | disc(x + 7, y - 8, 2.3)
    return stacked(filled(disc(x, y, 26) | chequered(disc(x, y, 34)), "k"),
                   filled(disc(x, y, 19.4), "w"),
                   filled(disc(x, y, 19.4) & disc(x - 3, y - 3, 19.4) - seas, "W"))


def ending() -> Image.Image:
    house = (496, 191)
    sheep = home.dozing_sheep()
    smoke = stacked(*(filled(chequered(disc(587 + puff * puff, 176 - 11 * puff, 3.4 + puff)), "s")
                      for puff in range(5)))
    farm = stacked(moved(plants.trees()[0], -12, 201), moved(home.fence(9), 84, 303), smoke,
                   moved(home.cottage(), *house), _land(ENDING_LAND))
    flock = stacked(moved(sheep, 96, 305), moved(mirrored(sheep, 26), 150, 305),
                    moved(sheep, 34, 285))
    dice = Random(1)
    fireflies = stacked(*(filled(disc(x, y, 2.3), "k") | {(x, y): "L"} for _ in range(22)
                          for x, y in [(dice.randrange(SCREEN[0]), dice.randrange(262, 312))]))
    return _flattened([
        _sky(NIGHT_SKY, 220), _layer(_moon(92, 74), tokens.SWAPS),
        *_distance(NIGHT_FAR, NIGHT_NEAR, (130, 212)),
        _tinted(farm, MOONLIGHT), _tinted(flock, "#c0c4f0"),
        _layer(stacked(fireflies, moved(home.cottage_lights(), *house),
                       moved(tokens.goal()[1], 612, 254), moved(home.waving_pip(), 386, 263),
                       moved(mirrored(home.waving_cog(), 60), 452, 243)), tokens.SWAPS),
    ])


def emblem(name: str, world: World) -> Image.Image:
    rows, decorations = EMBLEM_ROOMS[name]
    tiles = tiles_of(world)
    parts = [_room(tiles, ["." * 5] * 3, ("backdrop",)),
             *(moved(world.decorations[slot][0], x, y) for slot, x, y in decorations),
             _room(tiles, rows.split(), ("ground", "detail"))]
    card = rounded(box(0, 0, *EMBLEM))
    return _flattened([_layer(within(moved(part, -2, 0), card) | filled(rim(card), "#"),
                              world.swaps, EMBLEM) for part in parts])


def draw() -> dict[str, Image.Image]:
    return {"logo.png": _layer(logo(), {}, LOGO_SIZE),
            "title.png": title().convert("RGB"), "ending.png": ending().convert("RGB"),
            **{f"world-{name}.png": emblem(name, make()) for name, make in WORLDS.items()}}
