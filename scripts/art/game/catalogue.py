"""Every picture and text file of the game's art, by its path in assets/."""

from PIL import Image

from . import creatures, pieces, worlds


def draw_game() -> dict[str, Image.Image | str]:
    folders = (("pieces", pieces.draw()), ("worlds", worlds.draw()),
               ("characters", creatures.draw()))
    return {f"{folder}/{name}": content
            for folder, files in folders for name, content in files.items()}
