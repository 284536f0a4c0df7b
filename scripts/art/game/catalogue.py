"""Every picture and text file of the game's art, by its path in assets/."""

from collections.abc import Mapping

from PIL import Image

from ..pip_small import HEAD_SIZE
from ..sprite import sheet
from . import cog_small, creatures, pieces, screens, worlds


def draw_game() -> dict[str, Image.Image | str]:
    folders: dict[str, Mapping[str, Image.Image | str]] = {
        "pieces": pieces.draw(),
        "worlds": worlds.draw(),
        "title": screens.draw(),
        "characters": creatures.draw(),
        "characters/cog-small": {
            "body.png": sheet(cog_small.bodies(), cog_small.COG_SMALL.size, scale=1),
            "head.png": sheet(cog_small.HEADS, HEAD_SIZE, scale=1)},
    }
    return {f"{folder}/{name}": content
            for folder, files in folders.items() for name, content in files.items()}
