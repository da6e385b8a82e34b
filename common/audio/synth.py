"""Oscillators, envelopes and filters."""

from __future__ import annotations

import re
import struct
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

PCM = 1
RATE = 44_100
EDGE_SECONDS = 0.003  # The shortest fade that does not click.
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}

type Samples = NDArray[np.float32]
type Response = Callable[[Samples], NDArray[np.floating]]  # Gain, by frequency over cutoff.
type Wave = Literal["sine", "square", "saw", "triangle"]


@dataclass(frozen=True, eq=False)
class Sound:
    """Mono samples from -1 to 1. `a + b` plays both at once, and `a * 0.5` is quieter."""

    samples: Samples

    @property
    def seconds(self) -> float:
        return len(self.samples) / RATE

    def __add__(self, other: Sound) -> Sound:
        return mix(self, other)

    def __mul__(self, gain: float) -> Sound:
        return Sound(self.samples * np.float32(gain))

    def after(self, seconds: float) -> Sound:
        return Sound(np.pad(self.samples, (round(seconds * RATE), 0)))

    def envelope(self, attack: float = 0.0, decay: float = 0.0, release: float = 0.0) -> Sound:
        """Rise over `attack`, fall to a third every `decay`, and fade out over `release`."""
        time = np.arange(len(self.samples), dtype=np.float32) / RATE
        level = np.minimum(1, time / max(attack, EDGE_SECONDS))
        level *= np.minimum(1, time[::-1] / max(release, EDGE_SECONDS))
        if decay:
            level *= np.exp(-np.maximum(0, time - attack) / decay)
        return Sound(self.samples * level)

    def lowpass(self, cutoff: float, to: float | None = None) -> Sound:
        """Keep what is below `cutoff` Hz, which may sweep `to` another."""
        return self._swept(lambda ratio: 1 / np.sqrt(1 + ratio**4), cutoff, to)

    def highpass(self, cutoff: float, to: float | None = None) -> Sound:
        return self._swept(lambda ratio: ratio**2 / np.sqrt(1 + ratio**4), cutoff, to)

    def bandpass(self, centre: float, to: float | None = None) -> Sound:
        return self._swept(lambda ratio: ratio / np.hypot(2 * (1 - ratio**2), ratio), centre, to)

    def echo(self, seconds: float, gain: float, repeats: int = 3) -> Sound:
        return mix(*((self * gain**n).after(seconds * n) for n in range(repeats + 1)))

    def peak(self, level: float) -> Sound:
        """Scaled so that its loudest sample is `level`."""
        return self * (level / max(float(np.abs(self.samples).max()), 1e-9))

    def levels(self, seconds: float) -> list[float]:
        """Its peak in each stretch of `seconds`."""
        starts = np.arange(0, len(self.samples), round(seconds * RATE))
        return list(np.maximum.reduceat(np.abs(self.samples), starts).tolist())

    def wav(self) -> bytes:
        """A 16-bit WAV file."""
        # Not by Python's `wave`, since a game may well have a file of that name.
        data = (np.clip(self.samples, -1, 1) * 32767).astype("<i2").tobytes()
        layout = struct.pack("<HHIIHH", PCM, 1, RATE, 2 * RATE, 2, 16)
        return _chunk(b"RIFF", b"WAVE" + _chunk(b"fmt ", layout) + _chunk(b"data", data))

    def _swept(self, response: Response, at: float, to: float | None) -> Sound:
        """Filter at a few cutoffs, and cross-fade from each to the next."""
        count = len(self.samples)
        padded = 1 << (count + 512).bit_length()  # So that the tail does not wrap round.
        spectrum = np.fft.rfft(self.samples, padded)
        frequencies = np.fft.rfftfreq(padded, 1 / RATE).astype(np.float32)
        cutoffs = [at] if to is None else np.geomspace(at, to, 5).tolist()
        position = np.linspace(0, len(cutoffs) - 1, count, dtype=np.float32)
        result = np.zeros(count, np.float32)
        for index, cutoff in enumerate(cutoffs):
            filtered = np.fft.irfft(spectrum * response(frequencies / cutoff), padded)[:count]
            result += filtered * np.maximum(0, 1 - np.abs(position - index))
        return Sound(result)


def hertz(note: str) -> float:
    """The pitch of a note such as A4, F#3 or Eb5."""
    parts = re.fullmatch(r"([A-G])([#b]?)(\d)", note)
    if not parts:
        raise ValueError(f"{note!r} is not a note such as A4, F#3 or Eb5")
    semitone = SEMITONES[parts[1]] + {"#": 1, "b": -1, "": 0}[parts[2]] + 12 * int(parts[3])
    return float(440 * 2 ** ((semitone - 57) / 12))


def tone(
    shape: Wave, pitch: float, seconds: float, to: float | None = None, vibrato: float = 0.0
) -> Sound:
    """A sine, square, saw or triangle at `pitch` Hz, which may sweep `to` another.

    `vibrato` is a share of the pitch.
    """
    count = round(seconds * RATE)
    step = np.geomspace(pitch, to, count) / RATE if to else np.full(count, pitch / RATE)
    if vibrato:
        time = np.arange(count) / RATE
        step *= 1 + vibrato * np.minimum(1, time * 3) * np.sin(2 * np.pi * 5.5 * time)
    phase = np.cumsum(step)
    phase = (phase - np.floor(phase)).astype(np.float32)
    match shape:
        case "sine":
            samples = np.sin(2 * np.pi * phase)
        case "triangle":
            samples = 1 - 4 * np.abs((phase + 0.25) % 1 - 0.5)
        case "saw":
            samples = _saw(phase, step)
        case "square":
            samples = _saw((phase + 0.5) % 1, step) - _saw(phase, step)
        case _:
            raise ValueError(f"{shape!r} is not one of sine, square, saw, triangle")
    return Sound(samples.astype(np.float32))


def _saw(phase: Samples, step: NDArray[np.floating]) -> NDArray[np.floating]:
    """Its jump is rounded over two samples, or high notes would alias."""
    just_after = np.maximum(0, 1 - phase / step)
    just_before = np.maximum(0, 1 - (1 - phase) / step)
    return np.asarray(2 * phase - 1 + just_after**2 - just_before**2)


def noise(seconds: float, seed: int = 0) -> Sound:
    return Sound(np.random.default_rng(seed).random(round(seconds * RATE), np.float32) * 2 - 1)


def mix(*sounds: Sound) -> Sound:
    total = np.zeros(max(len(sound.samples) for sound in sounds), np.float32)
    for sound in sounds:
        total[: len(sound.samples)] += sound.samples
    return Sound(total)


def _chunk(name: bytes, content: bytes) -> bytes:
    return name + struct.pack("<I", len(content)) + content
