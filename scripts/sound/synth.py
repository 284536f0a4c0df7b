"""A small synthesiser. A sound is a list of samples from -1 to 1.

Voices are sums of a few sine waves, so nothing aliases or grates, and each one starts and ends at
zero, so nothing clicks.
"""

import math
import random
from collections.abc import Sequence

RATE = 22050

Samples = list[float]
# Each partial's multiple of the pitch, its strength, and how many times faster it dies away.
Timbre = Sequence[tuple[float, float, float]]

PURE: Timbre = ((1, 1, 1),)
BELL: Timbre = ((1, 1, 1), (2, 0.22, 1.8), (3, 0.07, 3), (4, 0.05, 5))
WOOD: Timbre = ((1, 1, 1), (4, 0.12, 6))
FLUTE: Timbre = ((1, 1, 1), (2, 0.18, 1.2), (3, 0.09, 1.6))
ROUND: Timbre = ((1, 1, 1), (2, 0.45, 1.5), (3, 0.18, 2.5))

_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}


def pitch(note: str) -> float:
    """Return the frequency of a note such as "A4" or "Bb3"."""
    from_a4 = _SEMITONES[note[0]] + _ACCIDENTALS[note[1:-1]] + 12 * int(note[-1]) - 57
    return 440 * math.pow(2, from_a4 / 12)


def _faded(samples: Samples, attack: float, release: float) -> Samples:
    last = len(samples) - 1
    return [value * min(1, i / (attack * RATE)) * min(1, (last - i) / (release * RATE))
            for i, value in enumerate(samples)]


def tone(frequency: float, seconds: float, timbre: Timbre, decay: float, *, glide: float = 1,
         attack: float = 0.004, vibrato: float = 0, wobble: float = 5) -> Samples:
    """Return a note that ends at `glide` times its pitch, and dies by `decay` nepers a second."""
    samples = []
    phase = 0.0
    for i in range(round(seconds * RATE)):
        time = i / RATE
        waver = 1 + vibrato * min(1, time * 4) * math.sin(math.tau * wobble * time)
        phase += math.tau * frequency * math.pow(glide, time / seconds) * waver / RATE
        samples.append(sum(strength * math.exp(-decay * haste * time) * math.sin(multiple * phase)
                           for multiple, strength, haste in timbre))
    return _faded(samples, attack, min(0.06, seconds / 3))


def rustle(seconds: float, cutoff: float, decay: float, attack: float = 0.003) -> Samples:
    """Return noise with what lies above `cutoff` hertz rolled off."""
    dice = random.Random(1)
    ease = 1 - math.exp(-math.tau * cutoff / RATE)
    once = twice = 0.0
    samples = []
    for i in range(round(seconds * RATE)):
        once += ease * (2 * dice.random() - 1 - once)
        twice += ease * (once - twice)
        samples.append(twice * math.exp(-decay * i / RATE))
    return with_peak(_faded(samples, attack, seconds / 3), 1)


def add(track: Samples, samples: Samples, start: int, gain: float) -> None:
    """Mix into a track. What runs past its end comes round to its start, as in a loop."""
    for i, value in enumerate(samples, start):
        track[i % len(track)] += gain * value


def mix(*parts: tuple[float, float, Samples]) -> Samples:
    """Lay sounds together, each with its start in seconds and its gain."""
    track = [0.0] * max(round(start * RATE) + len(samples) for start, _, samples in parts)
    for start, gain, samples in parts:
        add(track, samples, round(start * RATE), gain)
    return track


def with_peak(samples: Samples, peak: float) -> Samples:
    gain = peak / max(abs(value) for value in samples)
    return [gain * value for value in samples]
