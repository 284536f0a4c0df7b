"""The one palette. Pixel maps name a colour by its character.

Each ramp runs from light to dark, turning warmer towards the light and
cooler towards the shadow. Its last colour is that material's outline.
"""

RAMPS = {
    "wool": ("Wwvx", "fffcf2 f3e2d2 cdb4c4 5f4269"),
    "hide": ("FfdD", "ffd9a8 efac7c bd7560 5e3347"),
    "hoof": ("nNmM", "b08ea0 836483 594263 33223f"),
    "scarf": ("pRrqQ", "f7949b ff7d5e e23d4f a52553 591a45"),
    "brass": ("YyuU", "ffee99 fbbb4a dd7f35 75372f"),
    "steel": ("SstT", "e0ecf4 a0b2d0 6671a0 34355e"),
    "glow": ("c", "7ff5e0"),
    "leaf": ("LlGghHJ", "d3ee72 a4d95c 86c653 58ab4f 35864f 24614e 1a3f43"),
    "stone": ("bCiIj", "dcd5d2 b3abba 857e9e 5d587e 35304f"),
    "water": ("Oo", "6cc0e0 4c9bd0"),
    "lawn": ("k", "7dbf52"),
    "earth": ("EeaAXzZ", "e3ac6e c48552 9c5f44 78463d 5e393b 53333b 3a2333"),
    "sky": ("012", "f4fbf8 d2eef4 a5dcf0"),
    "far haze": ("345", "c9e3f4 98c4e6 88b4de"),
    "near haze": ("6789", "a3d8c4 88c8b9 73b6b0 63a4a8"),
    "ink": ("#", "2a1b38"),
}

COLOURS = {
    name: bytes.fromhex(code)
    for names, codes in RAMPS.values()
    for name, code in zip(names, codes.split(), strict=True)
}

_OUTLINES = {
    name: names[-1] for names, _ in RAMPS.values() for name in names
}


def outline_of(colour: str) -> str:
    """Return the darkest colour of the ramp that holds this one."""
    return _OUTLINES[colour]
