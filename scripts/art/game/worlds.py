"""Each world's picture and Tiled tile set."""

from xml.etree.ElementTree import Element

from PIL import Image

from .. import timber
from ..blocks import AROUND, BLOCKS, CELL, COLUMNS, WHOLE_CELL, Block
from ..sprite import Sprite, cropped, moved, recoloured
from . import cellar, clockwork, frost, meadow, tiled
from .ground import VARIANTS, cap, ground
from .paint import swapped_sheet
from .world import (BACKDROP_COUNT, BACKDROPS, BLOBS, BURIED, BURIED_COUNT, GROUND, LADDER,
                    LADDER_TOP, PLANKS, SHADOWS, SLOTS, TILE_COUNT, UNDER_SLOPE, World)

WORLDS = {"meadow": meadow.world, "cellar": cellar.world, "frost": frost.world,
          "clockwork": clockwork.world}
SLOPE_POINTS = {"/": f"0,{CELL} {CELL},0 {CELL},{CELL}", "\\": f"0,0 {CELL},{CELL} 0,{CELL}"}
FRAME_MS = 200


def _shadow(space: Block) -> Sprite:
    """What the solid cells around an open one cast on it, under a light at the upper left."""
    def is_shaded(x: int, y: int, reaches: tuple[int, int, int, int]) -> bool:
        left, up, right, down = reaches
        return not all(space.covers(x + dx, y + dy)
                       for dx in (-left, 0, right) for dy in (-up, 0, down))
    return {at: "8" if is_shaded(*at, (3, 4, 1, 1)) else "k"
            for at in WHOLE_CELL if is_shaded(*at, (6, 8, 3, 3))}


def _decorations(world: World) -> dict[int, Sprite]:
    return {slot.tile(x, y, frame): cropped(moved(sprite, -x * CELL, -y * CELL), CELL, CELL)
            for name, slot in SLOTS.items() for frame, sprite in enumerate(world.decorations[name])
            for x in range(slot.width) for y in range(slot.height)}


def tiles_of(world: World) -> dict[int, Sprite]:
    deep = ground(world.masonry, BLOBS[-1], 0)
    runs = {
        GROUND: [ground(world.masonry, block, variant)
                 for variant in range(VARIANTS) for block in BLOCKS],
        SHADOWS: [_shadow(space) for space in BLOBS],
        PLANKS: [recoloured(part, "YEeaAZ", "pFfdDM")
                 for part in timber.planks() + timber.ladders()],
        BURIED: [deep | find for find in world.buried],
        BACKDROPS: list(world.backdrops),
        BACKDROPS + BACKDROP_COUNT: [recoloured(tile, "2", "N") for tile in world.backdrops],
        **{number: [cap(world.masonry, Block(kind, frozenset()), CELL)]
           for kind, number in UNDER_SLOPE.items()},
    }
    return _decorations(world) | {first + offset: tile for first, run in runs.items()
                                  for offset, tile in enumerate(run)}


def _add_ground(root: Element) -> None:
    for number, block in enumerate(BLOCKS * VARIANTS, GROUND):
        tile = tiled.child(root, "tile", id=number)
        tiled.add_properties(tile, {"solid": True})
        if block.kind != "#":
            shapes = tiled.child(tile, "objectgroup", draworder="index")
            tiled.child(tiled.child(shapes, "object", id=1, x=0, y=0), "polygon",
                        points=SLOPE_POINTS[block.kind])
    for number in range(PLANKS, LADDER):
        tiled.add_properties(tiled.child(root, "tile", id=number), {"oneway": True})
    for number in (LADDER, LADDER_TOP):
        tiled.add_properties(tiled.child(root, "tile", id=number), {"ladder": True})
    for number in range(BURIED, BURIED + BURIED_COUNT):
        tiled.add_properties(tiled.child(root, "tile", id=number, probability=0.1), {"solid": True})


def _add_animations(root: Element, tiles: dict[int, Sprite]) -> None:
    runs = ([slot.tile(x, y, frame) for frame in range(slot.frames)]
            for slot in SLOTS.values() for x in range(slot.width) for y in range(slot.height))
    for run in sorted(runs):
        if any(tiles.get(number, tiles[run[0]]) != tiles[run[0]] for number in run):
            animation = tiled.child(tiled.child(root, "tile", id=run[0]), "animation")
            for number in run:
                tiled.child(animation, "frame", tileid=number, duration=FRAME_MS)


def _add_terrain(root: Element) -> None:
    """The lone block is left out: it joins nothing, which to Tiled is no terrain at all."""
    terrain = tiled.child(tiled.child(root, "wangsets"), "wangset", name="Ground", type="mixed",
                          tile=GROUND)
    tiled.child(terrain, "wangcolor", name="Ground", color="#c48552", tile=GROUND, probability=1)
    buried = [(number, BLOBS[-1]) for number in range(BURIED, BURIED + BURIED_COUNT)]
    for number, block in [*enumerate(BLOCKS * VARIANTS, GROUND), *buried]:
        if block.kind == "#" and block.joined:
            tiled.child(terrain, "wangtile", tileid=number,
                        wangid=",".join(str(int(way in block.joined)) for way in AROUND))


def draw() -> dict[str, Image.Image | str]:
    files: dict[str, Image.Image | str] = {}
    for name, make in WORLDS.items():
        world = make()
        tiles = tiles_of(world)
        rows = [[tiles.get(first + column, {}) for column in range(COLUMNS)]
                for first in range(0, TILE_COUNT, COLUMNS)]
        picture = swapped_sheet(rows, (CELL, CELL), world.swaps)
        root = tiled.tile_set(name, f"{name}.png", picture)
        _add_ground(root)
        _add_animations(root, tiles)
        _add_terrain(root)
        files |= {f"{name}.png": picture, f"{name}.tsx": tiled.as_text(root)}
    return files
