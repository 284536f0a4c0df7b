"""The tune: a jig in F major, taken gently. Its form is A, A', B, A', eight bars each.

A bar has six quavers. In the melody each word is one: a note, "-" to hold it, or "." to rest.
"""

from collections.abc import Iterator
from functools import cache

from .synth import BELL, FLUTE, RATE, ROUND, WOOD, Samples, add, pitch, tone, with_peak

# In samples, a little over a fifth of a second. The whole is then a whole number of WAV blocks.
QUAVER = 4545
BAR = 6

# The bass's two notes, then the three that are picked above it.
CHORDS = {
    "F": "F2 C3 A3 C4 F4",
    "C/E": "E2 C3 G3 C4 E4",
    "C": "C3 G2 G3 C4 E4",
    "C7": "C3 E2 G3 Bb3 E4",
    "Dm": "D3 A2 A3 D4 F4",
    "Bb": "Bb2 F2 Bb3 D4 F4",
    "Gm": "G2 D3 G3 Bb3 D4",
    "Am": "A2 E3 A3 C4 E4",
}

OPENING = [
    ("F", "A4 - C5 F5 - E5"),
    ("C/E", "G5 - E5 C5 - -"),
    ("Dm", "D5 - F5 A5 - G5"),
    ("Am", "E5 - C5 A4 - -"),
]
QUESTION = [
    ("Bb", "Bb4 C5 D5 F5 - D5"),
    ("F", "C5 - A4 F4 - A4"),
    ("Gm", "G4 A4 Bb4 D5 - Bb4"),
    ("C", "G4 - - - . ."),
]
ANSWER = [
    ("Bb", "Bb4 D5 F5 Bb5 - A5"),
    ("Gm", "G5 - D5 Bb4 - D5"),
    ("C7", "C5 - E5 G5 F5 E5"),
    ("F", "F5 - - - . ."),
]
MIDDLE = [
    ("Dm", "A5 - - F5 - D5"),
    ("Bb", "F5 - - D5 - -"),
    ("C", "G5 - - E5 - C5"),
    ("Am", "E5 - - C5 - -"),
    ("Bb", "D5 - C5 Bb4 - D5"),
    ("F", "C5 - F5 A5 - F5"),
    ("Gm", "G5 - F5 D5 - Bb4"),
    ("C7", "C5 - - - Bb4 G4"),
]
# Each section's bars, and whether the flute or the bells have the melody.
FORM = [(OPENING + QUESTION, False), (OPENING + ANSWER, False), (MIDDLE, True),
        (OPENING + ANSWER, True)]
PICKING = {1: 0, 2: 1, 3: 2, 4: 1, 5: 0}


@cache
def _voice(name: str, note: str, quavers: int) -> Samples:
    seconds = quavers * QUAVER / RATE
    if name == "flute":
        return tone(pitch(note), seconds + 0.04, FLUTE, 1.1, attack=0.035, vibrato=0.004)
    if name == "bell":
        return tone(pitch(note), seconds + 0.25, BELL, 3.6)
    if name == "bass":
        return tone(pitch(note), seconds, ROUND, 2.6, attack=0.012)
    return tone(pitch(note), seconds, WOOD, 8)


def _notes(melody: str) -> Iterator[tuple[int, str, int]]:
    """Yield each note with the quaver that it starts on, and the number that it lasts."""
    words = melody.split()
    for start, word in enumerate(words):
        if word not in ("-", "."):
            end = start + 1
            while words[end:end + 1] == ["-"]:
                end += 1
            yield start, word, end - start


def _play_bar(track: Samples, start: int, chord: str, melody: str, flute: bool) -> None:
    root, fifth, *picked = CHORDS[chord].split()
    add(track, _voice("bass", root, 3), start, 0.5)
    add(track, _voice("bass", fifth, 3), start + 3 * QUAVER, 0.36)
    for quaver, which in PICKING.items():
        add(track, _voice("wood", picked[which], 2), start + quaver * QUAVER, 0.24)
    for quaver, note, length in _notes(melody):
        samples = _voice("flute" if flute else "bell", note, length)
        gain = (0.42 if flute else 0.6) * (1 if quaver % 3 == 0 else 0.82)
        add(track, samples, start + quaver * QUAVER, gain)
        add(track, samples, start + (quaver + 1) * QUAVER + QUAVER // 2, gain * 0.13)


def make_tune() -> Samples:
    bars = [(chord, melody, flute) for section, flute in FORM for chord, melody in section]
    track = [0.0] * (len(bars) * BAR * QUAVER)
    for number, (chord, melody, flute) in enumerate(bars):
        _play_bar(track, number * BAR * QUAVER, chord, melody, flute)
    return with_peak(track, 0.36)
