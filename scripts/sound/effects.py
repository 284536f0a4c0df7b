"""The sound effects. Those with a pitch keep to the tune's key, F major."""

from .synth import BELL, FLUTE, PURE, ROUND, WOOD, Samples, Timbre
from .synth import mix, pitch, rustle, tone, with_peak


def _run(notes: str, gap: float, ring: float, timbre: Timbre) -> Samples:
    return mix(*((i * gap, 1, tone(pitch(note), ring, timbre, 4 / ring))
                 for i, note in enumerate(notes.split())))


def _fanfare() -> Samples:
    chord = [(0.36, 0.45, tone(pitch(note), 0.9, FLUTE, 3, attack=0.02))
             for note in ("F4", "A4", "C5")]
    return mix((0, 1, _run("F5 A5 C6 D6", 0.09, 0.3, BELL)),
               (0.36, 1, tone(pitch("F6"), 0.9, BELL, 4.5)), *chord)


def make_effects() -> dict[str, Samples]:
    """Return each effect at its place in the mix: the more often heard, the quieter."""
    effects = {
        "jump": (0.17, tone(pitch("C4"), 0.13, FLUTE, 14, glide=2)),
        "land": (0.14, mix((0, 1, tone(150, 0.08, ROUND, 35, glide=0.55)),
                           (0, 0.4, rustle(0.06, 900, 45)))),
        "gem": (0.24, _run("C6 F6 A6", 0.055, 0.32, BELL)),
        "key": (0.24, _run("A5 D6 A5 F6", 0.05, 0.22, WOOD)),
        "gate": (0.24, mix((0, 0.7, tone(pitch("F4"), 0.3, PURE, 5, glide=2, attack=0.04)),
                           (0.04, 0.5, _run("F5 G5 C6", 0.06, 0.3, BELL)))),
        "spring": (0.24, tone(pitch("F3"), 0.3, ROUND, 7, glide=3, vibrato=0.12, wobble=26)),
        "push": (0.17, mix((0, 1, rustle(0.17, 420, 6, attack=0.02)),
                           (0, 0.6, tone(pitch("F2"), 0.15, ROUND, 12)))),
        "shutter": (0.22, mix((0, 0.4, rustle(0.05, 1800, 60)),
                              (0, 1, _run("C3 F3", 0.07, 0.13, WOOD)))),
        "checkpoint": (0.22, _run("F5 C6", 0.1, 0.42, FLUTE)),
        "death": (0.27, mix((0, 1, tone(pitch("A4"), 0.3, ROUND, 8, glide=0.3)),
                            (0, 0.5, rustle(0.18, 1300, 20)))),
        "undo": (0.14, tone(pitch("C5"), 0.09, FLUTE, 10, glide=0.667, attack=0.02)),
        "win": (0.32, _fanfare()),
        "move": (0.11, tone(pitch("C5"), 0.06, WOOD, 45)),
        "choose": (0.17, _run("F5 C6", 0.05, 0.14, WOOD)),
        "back": (0.15, _run("C5 F4", 0.05, 0.14, WOOD)),
        "refuse": (0.17, _run("D3 D3", 0.09, 0.1, ROUND)),
    }
    return {name: with_peak(samples, peak) for name, (peak, samples) in effects.items()}
