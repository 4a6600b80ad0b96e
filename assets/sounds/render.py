"""Writes the WAV files beside this script, each from a few soft notes. scripts/render-art runs it."""
import math
import pathlib
import struct
import wave

RATE = 22050
VOLUME = 0.16
ATTACK = 0.006

# Each note is hertz, start and length, in seconds. A result starts late, so that the mark which
# caused it is heard first.
SOUNDS = {
    "cross": [(659, 0, 0.08), (784, 0.06, 0.11)],
    "ring": [(440, 0, 0.2)],
    "win": [(523, 0.18, 0.25), (659, 0.27, 0.25), (784, 0.36, 0.25), (1047, 0.45, 0.4)],
    "loss": [(392, 0.2, 0.25), (330, 0.34, 0.25), (262, 0.48, 0.4)],
    "tie": [(494, 0.2, 0.2), (494, 0.38, 0.3)],
    "refused": [(165, 0, 0.12)],
}


def height(hertz, time, length):
    """A note rises from silence and dies away to it, so that there is no click at either end."""
    if not 0 <= time < length:
        return 0
    left = 1 - time / length
    phase = 2 * math.pi * hertz * time
    return min(1, time / ATTACK) * left**3 * (math.sin(phase) + 0.25 * left * math.sin(2 * phase))


for name, notes in SOUNDS.items():
    with wave.open(str(pathlib.Path(__file__).with_name(name + ".wav")), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        for i in range(int(RATE * max(start + length for _, start, length in notes))):
            total = sum(height(hertz, i / RATE - start, length) for hertz, start, length in notes)
            file.writeframesraw(struct.pack("=h", int(VOLUME * total * 32767)))
