"""Every picture, by its path in assets/."""

from PIL import Image

from . import (backdrop, cog, cog_top, earth, garden, pip, pip_head,
               pip_small, pip_top, plants, rig, timber)
from .blocks import CELL, block_rows
from .icon import ICON_SIZE, icon
from .sprite import sheet

Pictures = dict[str, Image.Image]


def _characters() -> Pictures:
    small = pip_small.PIP_SMALL
    pictures = {
        "pip/head": pip_head.heads(),
        "pip/top-head": sheet(pip_top.HEADS, pip_top.HEAD_SIZE),
        "cog/head": cog.heads(),
        "cog/top-head": sheet(cog_top.HEADS, cog_top.HEAD_SIZE),
        "pip-small/body": sheet(pip_small.bodies(), small.size, scale=1),
        "pip-small/head": sheet(pip_small.HEADS, pip_small.HEAD_SIZE, scale=1),
    }
    for name, figure, puppet in (("pip", pip.PIP, pip_top.PIP_TOP),
                                 ("cog", cog.COG, cog_top.COG_TOP)):
        pictures[f"{name}/body"] = rig.body_sheet(figure)
        pictures[f"{name}/moves"] = rig.moves_sheet(figure)
        pictures[f"{name}/top"] = sheet(puppet.four_ways(), puppet.size)
    return pictures


def _tiles() -> Pictures:
    """The order of the tiles is repeated in src/formats/plain/tiles.h."""
    side = [
        *block_rows(earth.earth),
        [*timber.planks(), *timber.movers(), *timber.ladders(),
         earth.turf_below("/"), earth.turf_below("\\"), *plants.bush()],
        [*earth.buried(0), *earth.buried(1), *plants.small_plants()],
    ]
    top = [*block_rows(garden.wall), garden.lawn(0), garden.lawn(1)]
    return {
        "side": sheet(side, (CELL, CELL)),
        "top": sheet(top, (CELL, CELL)),
        "trees": sheet([plants.trees()], plants.TREE_SIZE),
        "clouds": sheet([[backdrop.clouds()]], backdrop.CLOUDS_SIZE),
        "mountains": sheet([[backdrop.mountains()]], backdrop.MOUNTAINS_SIZE),
        "woods": sheet([[backdrop.woods()]], backdrop.WOODS_SIZE),
    }


def draw_all() -> Pictures:
    return {
        "icon.png": sheet([[icon()]], ICON_SIZE),
        **{f"characters/{name}.png": picture
           for name, picture in _characters().items()},
        **{f"tiles/{name}.png": picture for name, picture in _tiles().items()},
    }
