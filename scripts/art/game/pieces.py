"""The pieces' sheet, and the tile set from which they are placed in Tiled."""

from dataclasses import dataclass

from PIL import Image

from .. import pip_small, timber
from ..blocks import CELL
from ..sprite import Sprite, cropped, moved, stacked
from . import creatures, fittings, tiled, tokens
from .paint import swapped_sheet

MARGIN = 6
FRAME = CELL + 2 * MARGIN
COLUMNS = 12
TILE_COLUMNS = 8
MODES = ("grid", "hero", "box", "platformer")
DIRECTIONS = ("up", "down", "left", "right")
SYMBOLS = (1, 2, 3)
VIEWS = ("side", "top")


@dataclass(frozen=True)
class Clip:
    frames: list[Sprite]
    ticks: str = "60"
    loops: bool = True


def _stills() -> dict[str, Sprite]:
    stills = {
        "checkpoint": tokens.checkpoint(), "spring": tokens.spring(6), "sign": tokens.SIGN,
        "hazard": fittings.thorn_ball(), "pit": fittings.pit(), "pit-off": fittings.pit_off(),
        "crate": fittings.CRATE, "mover-off": fittings.mover_off(),
        **{f"hazard-{way}": fittings.spikes(way) for way in DIRECTIONS},
        **{f"mover-{part}": sprite for part, sprite in
           zip(("single", "right", "left", "middle"), timber.movers(), strict=True)},
    }
    for symbol in SYMBOLS:
        stills |= {f"door-{symbol}": fittings.door(symbol - 1),
                   f"plate-{symbol}": fittings.plate(symbol - 1, is_down=False),
                   f"plate-{symbol}-down": fittings.plate(symbol - 1, is_down=True),
                   f"shutter-{symbol}": fittings.shutter(symbol - 1),
                   f"shutter-{symbol}-open": fittings.shutter_open(symbol - 1)}
    for view in VIEWS:
        stills |= {f"block-{view}": fittings.block(view),
                   f"block-{view}-off": fittings.block_off(view)}
    return stills


def clips() -> dict[str, Clip]:
    return {
        **{f"gate-{mode}": Clip(tokens.gate(mode), "6") for mode in MODES},
        "goal": Clip(tokens.goal(), "7"),
        "checkpoint-lit": Clip(tokens.checkpoint_lit(), "7"),
        "gem": Clip(tokens.gem(), "18 18 18 18 4 4 4 4 4"),
        **{f"key-{symbol}": Clip(tokens.key(symbol - 1), "14") for symbol in SYMBOLS},
        "spring-sprung": Clip([tokens.spring(top) for top in (11, -3, -1, 3, 8, 6)], "3", False),
        "burst": Clip(tokens.burst(), "3", False),
        "sparkle": Clip(tokens.sparkle(), "4", False),
        **{name: Clip([sprite]) for name, sprite in _stills().items()},
    }


def _packed(sprites: list[Sprite], columns: int, side: int) -> Image.Image:
    rows = [sprites[at:at + columns] for at in range(0, len(sprites), columns)]
    return swapped_sheet(rows, (side, side), tokens.SWAPS)


def _sheet_file(all_clips: dict[str, Clip]) -> str:
    lines = ["; The game's pieces. Written by scripts/draw-art.", "",
             "[sheet]", "version = 1", "file = pieces.png", f"frame = {FRAME}x{FRAME}"]
    for view in VIEWS:
        lines += ["", f"[{view}]", f"feet = {FRAME // 2},{MARGIN + CELL}", f"box = {CELL}x{CELL}"]
    first = 0
    for name, clip in all_clips.items():
        last = first + len(clip.frames) - 1
        lines += ["", f"[clip {name}]"]
        if last == first:
            lines += [f"body = {first}"]
        else:
            lines += [f"body = {first}-{last}", f"ticks = {clip.ticks}",
                      f"loop = {'on' if clip.loops else 'off'}"]
        first = last + 1
    return "\n".join(lines) + "\n"


def _placeable(all_clips: dict[str, Clip]) -> list[tuple[str, Sprite, tiled.Properties]]:
    """Class, picture and properties. Maps hold places in this list: add only at its end."""
    def look(name: str) -> Sprite:
        return all_clips[name].frames[0]
    plain: tiled.Properties = {}
    pip = stacked(moved(pip_small.bodies()[0][4], 1, -1), moved(pip_small.HEADS[0][0], 3, -1))
    return [
        ("start", pip, plain),
        *((name, look(name), plain) for name in ("goal", "checkpoint", "gem")),
        *(("gate", look(f"gate-{mode}"), {"mode": mode}) for mode in MODES),
        *(("hazard", look(f"hazard-{way}"), {"direction": way}) for way in DIRECTIONS),
        *((name, look(name), plain) for name in ("hazard", "pit", "spring", "crate")),
        *((name, look(f"{name}-{symbol}"), {"symbol": symbol})
          for name in ("key", "door", "plate", "shutter") for symbol in SYMBOLS),
        *(("block", look(f"block-{view}"), {"view": view}) for view in VIEWS),
        ("mover", look("mover-single"), plain),
        ("sign", look("sign"), plain),
        *(("creature", creatures.portrait(name), {"sheet": name, "mode": mode})
          for name, mode in (("beetle", "platformer"), ("moth", "hero"), ("slug", "grid"))),
    ]


def draw() -> dict[str, Image.Image | str]:
    all_clips = clips()
    frames = [cropped(moved(frame, MARGIN, MARGIN), FRAME, FRAME)
              for clip in all_clips.values() for frame in clip.frames]
    placeable = _placeable(all_clips)
    tiles = _packed([cropped(sprite, CELL, CELL) for _, sprite, _ in placeable], TILE_COLUMNS, CELL)
    root = tiled.tile_set("pieces", "tiles.png", tiles)
    for number, (kind, _, properties) in enumerate(placeable):
        tiled.add_properties(tiled.child(root, "tile", id=number, type=kind),
                             {"built_in": True, **properties})
    return {"pieces.png": _packed(frames, COLUMNS, FRAME), "pieces.sheet": _sheet_file(all_clips),
            "tiles.png": tiles, "pieces.tsx": tiled.as_text(root)}
