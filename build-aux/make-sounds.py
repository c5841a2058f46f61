#!/usr/bin/python3
"""Synthesise the game's sounds. Usage: build-aux/make-sounds.py resources/sounds"""

import math
import struct
import sys
import wave
from pathlib import Path

RATE = 16000
PEAK = 0.3
ATTACK = 0.008

# A note is its start in seconds, its MIDI pitch and its length in seconds.
Note = tuple[float, int, float]

SOUNDS: dict[str, list[Note]] = {
    "right": [(0, 76, 0.18), (0.08, 81, 0.26)],
    "wrong": [(0, 62, 0.18), (0.11, 59, 0.24)],
    "won": [(0, 72, 0.3), (0.11, 76, 0.3), (0.22, 79, 0.3), (0.36, 84, 0.6), (0.36, 76, 0.6)],
    # It comes to rest on a major chord, so that losing sounds calm and not sad.
    "lost": [(0, 67, 0.3), (0.18, 65, 0.3), (0.36, 64, 0.5), (0.36, 60, 0.5)],
}


def strike(pitch: int, length: float) -> list[float]:
    """Return a note like a marimba's. It starts and ends at zero, so it does not click."""
    step = math.tau * 440 * 2 ** ((pitch - 69) / 12) / RATE
    count = round(length * RATE)
    samples = []
    for i in range(count):
        left = 1 - i / count
        tone = math.sin(i * step) + 0.2 * left**8 * math.sin(4 * i * step)
        samples.append(tone * min(1, i / RATE / ATTACK) * left**3)
    return samples


def mix(notes: list[Note]) -> bytes:
    """Return the notes as 16-bit samples. Every sound has the same peak."""
    track = [0.0] * max(round(start * RATE) + round(length * RATE) for start, _, length in notes)
    for start, pitch, length in notes:
        for i, sample in enumerate(strike(pitch, length), round(start * RATE)):
            track[i] += sample
    gain = 32767 * PEAK / max(abs(sample) for sample in track)
    return struct.pack(f"<{len(track)}h", *(round(sample * gain) for sample in track))


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    for name, notes in SOUNDS.items():
        with wave.open(str(Path(sys.argv[1], f"{name}.wav")), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes(mix(notes))


if __name__ == "__main__":
    main()
