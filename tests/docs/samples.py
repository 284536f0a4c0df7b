"""Stand-ins for the reader's own files, made from the game's assets and chosen by their ending."""

import json
import re
import shutil
import struct
import zlib

from PIL import Image

from pages import ROOT

ASSETS = ROOT / "assets"
FIGURE = ASSETS / "characters/slug"
FRAME = 20
LEVEL = min((ASSETS / "levels").glob("*.tmx"))


def aseprite_chunk(kind, data):
    return struct.pack("<IH", 6 + len(data), kind) + data


def aseprite(path):
    pixels = Image.open(FIGURE / "body.png").convert("RGBA").crop((0, 0, FRAME, FRAME)).tobytes()
    layer = struct.pack("<6HB3xH", 1, 0, 0, 0, 0, 0, 255, 4) + b"body"
    cel = struct.pack("<H2hBH7x2H", 0, 0, 0, 255, 2, FRAME, FRAME) + zlib.compress(pixels)
    chunks = aseprite_chunk(0x2004, layer) + aseprite_chunk(0x2005, cel)
    frame = struct.pack("<I3H6x", 16 + len(chunks), 0xF1FA, 2, 100) + chunks
    header = struct.pack("<I5HI", 128 + len(frame), 0xA5E0, 1, FRAME, FRAME, 32, 1)
    path.write_bytes(header.ljust(128, b"\0") + frame)


def picture(path):
    shutil.copy(ASSETS / "characters/pip/body.png", path)


def sheet_file(path):
    shutil.copy(FIGURE / "body.png", path.parent)
    shutil.copy(FIGURE / "slug.sheet", path)


def atlas(path):
    shutil.copy(FIGURE / "body.png", path.parent)
    frames = {f"walk_{n}": {"frame": {"x": n * FRAME, "y": 0, "w": FRAME, "h": FRAME}}
              for n in range(2)}
    path.write_text(json.dumps({"frames": frames, "meta": {"image": "body.png"}}))


def tiled_map(path):
    path.write_text(LEVEL.read_text().replace('source="', f'source="{LEVEL.parent}/'))


def plain_map(path):
    shutil.copy(ASSETS / "playgrounds/platformer.txt", path)


def replay(path):
    path.write_text("gambol replay 1\nmode platformer\n1 +right\n3 +jump\n")


MAKERS = {".ase": aseprite, ".aseprite": aseprite, ".png": picture, ".sheet": sheet_file,
          ".json": atlas, ".tmx": tiled_map, ".txt": plain_map, ".csv": plain_map,
          ".replay": replay}


def stock(folder, arguments):
    """Makes the files that the arguments name. Returns the names that it has no way to make."""
    shutil.copytree(ASSETS, folder / "assets")
    missing = []
    for name in (argument.split("=")[-1] for argument in arguments):
        path = folder / name
        if path.exists() or not re.fullmatch(r"\w[\w/ -]*(\.[a-z]+|/)", name):
            continue
        if path.suffix in MAKERS and not name.startswith("assets/"):
            path.parent.mkdir(parents=True, exist_ok=True)
            MAKERS[path.suffix](path)
        else:
            missing.append(name)
    return missing
