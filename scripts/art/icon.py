"""The window's icon: Pip's head and scarf against the sky."""

from .pip import COLLAR, UPRIGHT, scarf_end
from .pip_head import PLAIN
from .shapes import disc, rim
from .sprite import Sprite, filled, moved, outlined, stacked

ICON_SIZE = (32, 32)


def icon() -> Sprite:
    badge = disc(15.5, 15.5, 16)
    picture = stacked(
        filled(badge, "2"),
        filled(disc(15.5, 52, 30), "G"),
        moved(outlined(UPRIGHT), 17, 23),
        moved(scarf_end(1), 11, 23),
        moved(COLLAR, 17, 23),
        moved(PLAIN, 6, 3),
        filled(rim(badge), "T"))
    return {at: picture[at] for at in badge}
