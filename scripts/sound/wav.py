"""WAV files: plain for effects, and IMA ADPCM, a quarter of the size, for the tune."""

import struct

from .synth import RATE, Samples

BLOCK_BYTES = 256
BLOCK_SAMPLES = 2 * (BLOCK_BYTES - 4) + 1

# The two tables of the IMA's standard.
_STEPS = (
    7, 8, 9, 10, 11, 12, 13, 14, 16, 17, 19, 21, 23, 25, 28, 31, 34, 37, 41, 45, 50, 55, 60, 66,
    73, 80, 88, 97, 107, 118, 130, 143, 157, 173, 190, 209, 230, 253, 279, 307, 337, 371, 408, 449,
    494, 544, 598, 658, 724, 796, 876, 963, 1060, 1166, 1282, 1411, 1552, 1707, 1878, 2066, 2272,
    2499, 2749, 3024, 3327, 3660, 4026, 4428, 4871, 5358, 5894, 6484, 7132, 7845, 8630, 9493,
    10442, 11487, 12635, 13899, 15289, 16818, 18500, 20350, 22385, 24623, 27086, 29794, 32767,
)
_INDEX_CHANGES = (-1, -1, -1, -1, 2, 4, 6, 8)


def _chunk(name: bytes, data: bytes) -> bytes:
    return name + struct.pack("<I", len(data)) + data


def _whole(samples: Samples) -> list[int]:
    return [round(32767 * value) for value in samples]


def plain(samples: Samples) -> bytes:
    form = struct.pack("<HHIIHH", 1, 1, RATE, 2 * RATE, 2, 16)
    data = struct.pack(f"<{len(samples)}h", *_whole(samples))
    return _chunk(b"RIFF", b"WAVE" + _chunk(b"fmt ", form) + _chunk(b"data", data))


def _encode_block(values: list[int], index: int) -> tuple[bytes, int]:
    """Return the block, and the index of the step that the next one starts with."""
    level = values[0]
    header = struct.pack("<hBx", level, index)
    codes = []
    for value in values[1:]:
        step = _STEPS[index]
        size = min(7, 4 * abs(value - level) // step)
        change = sum(step >> shift for shift in range(3) if size & 4 >> shift) + (step >> 3)
        codes.append(size | 8 * (value < level))
        level += -change if value < level else change
        index = min(max(index + _INDEX_CHANGES[size], 0), len(_STEPS) - 1)
    return header + bytes(low | high << 4 for low, high in zip(codes[::2], codes[1::2])), index


def compressed(samples: Samples) -> bytes:
    if len(samples) % BLOCK_SAMPLES:
        raise ValueError("a loop must fill its last block, or it would play with a gap")
    values = _whole(samples)
    # The end comes before the start in a loop, so it says what step to start with.
    _, index = _encode_block(values[-BLOCK_SAMPLES:], 0)
    data = bytearray()
    for start in range(0, len(values), BLOCK_SAMPLES):
        block, index = _encode_block(values[start:start + BLOCK_SAMPLES], index)
        data += block
    form = struct.pack("<HHIIHHHH", 0x11, 1, RATE, RATE * BLOCK_BYTES // BLOCK_SAMPLES,
                       BLOCK_BYTES, 4, 2, BLOCK_SAMPLES)
    return _chunk(b"RIFF", b"WAVE" + _chunk(b"fmt ", form)
                  + _chunk(b"fact", struct.pack("<I", len(values))) + _chunk(b"data", bytes(data)))
