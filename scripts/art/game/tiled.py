"""Writing Tiled tile sets."""

from collections.abc import Mapping
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from PIL import Image

from ..blocks import CELL

Properties = Mapping[str, bool | int | str]


def child(parent: Element, tag: str, /, **attributes: int | float | str) -> Element:
    return SubElement(parent, tag, {name: str(value) for name, value in attributes.items()})


def tile_set(name: str, source: str, picture: Image.Image) -> Element:
    columns, rows = picture.width // CELL, picture.height // CELL
    root = Element("tileset", version="1.8", name=name, tilewidth=str(CELL), tileheight=str(CELL),
                   tilecount=str(columns * rows), columns=str(columns))
    child(root, "image", source=source, width=picture.width, height=picture.height)
    return root


def add_properties(tile: Element, properties: Properties) -> None:
    holder = child(tile, "properties")
    for name, value in sorted(properties.items()):
        kind = {} if isinstance(value, str) else {"type": type(value).__name__}
        child(holder, "property", name=name, **kind, value=str(value).lower())


def as_text(root: Element) -> str:
    indent(root, " ")
    body = tostring(root, encoding="unicode").replace(" />", "/>")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{body}\n'
