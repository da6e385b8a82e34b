"""Oscillators, envelopes and filters."""

from __future__ import annotations

import re
import struct
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Literal

import numpy as np
from numpy.typing import NDArray

from common.sim.files import LIBRARY, FileName, Reader, find

if TYPE_CHECKING:
    from common.audio.files import Encoded

PCM = 1
STREAMS_AFTER = 10.0  # Seconds.
RATE = 44_100
EDGE_SECONDS = 0.003  # The shortest fade that does not click.
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}

type Samples = NDArray[np.float32]
type Response = Callable[[Samples], NDArray[np.floating]]  # Gain, by frequency over cutoff.
type Wave = Literal["sine", "square", "saw", "triangle"]


@dataclass(frozen=True, eq=False)
class Sound:
    """Samples from -1 to 1, in two columns if it is stereo.

    `a + b` plays both at once, and `a * 0.5` is quieter.
    """

    samples: Samples

    @staticmethod
    def load(path: FileName) -> Sound:
        """A WAV, OGG, MP3 or FLAC. One of over 10 seconds is decoded as it plays."""
        file = find(path)
        return LIBRARY.load((Sound, file), lambda reader: _read(reader, file))

    @property
    def channels(self) -> int:
        return self.samples.ndim

    @property
    def seconds(self) -> float:
        return len(self.samples) / RATE

    def __add__(self, other: Sound) -> Sound:
        return mix(self, other)

    def __mul__(self, gain: float) -> Sound:
        return Sound(self.samples * np.float32(gain))

    def after(self, seconds: float) -> Sound:
        return Sound(np.pad(self.samples, [(round(seconds * RATE), 0), (0, 0)][: self.channels]))

    def envelope(self, attack: float = 0.0, decay: float = 0.0, release: float = 0.0) -> Sound:
        """Rise over `attack`, fall to a third every `decay`, and fade out over `release`."""
        time = np.arange(len(self.samples), dtype=np.float32) / RATE
        level = np.minimum(1, time / max(attack, EDGE_SECONDS))
        level *= np.minimum(1, time[::-1] / max(release, EDGE_SECONDS))
        if decay:
            level *= np.exp(-np.maximum(0, time - attack) / decay)
        return Sound((self.samples.T * level).T)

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
        peaks = np.maximum.reduceat(np.abs(self.samples), starts)
        return list(peaks.reshape(len(starts), -1).max(axis=1).tolist())

    def wav(self) -> bytes:
        """A 16-bit WAV file."""
        # Not by Python's `wave`, since a game may well have a file of that name.
        data = (np.clip(self.samples, -1, 1) * 32767).astype("<i2").tobytes()
        frame = 2 * self.channels
        layout = struct.pack("<HHIIHH", PCM, self.channels, RATE, frame * RATE, frame, 16)
        return _chunk(b"RIFF", b"WAVE" + _chunk(b"fmt ", layout) + _chunk(b"data", data))

    def _swept(self, response: Response, at: float, to: float | None) -> Sound:
        """Filter at a few cutoffs, and cross-fade from each to the next."""
        count = len(self.samples)
        padded = 1 << (count + 512).bit_length()  # So that the tail does not wrap round.
        spectrum = np.fft.rfft(self.samples.T, padded)
        frequencies = np.fft.rfftfreq(padded, 1 / RATE).astype(np.float32)
        cutoffs = [at] if to is None else np.geomspace(at, to, 5).tolist()
        position = np.linspace(0, len(cutoffs) - 1, count, dtype=np.float32)
        result = np.zeros(self.samples.T.shape, np.float32)
        for index, cutoff in enumerate(cutoffs):
            filtered = np.fft.irfft(spectrum * response(frequencies / cutoff), padded)[..., :count]
            result += filtered * np.maximum(0, 1 - np.abs(position - index))
        return Sound(result.T)


class LongSound(Sound):
    """It stays packed, and streams, unless more is done to it than a change of loudness."""

    encoded: Encoded
    gain: float

    def __init__(self, encoded: Encoded, gain: float = 1.0) -> None:
        vars(self).update(encoded=encoded, gain=gain)

    @cached_property
    def samples(self) -> Samples:
        return self.encoded.decoded(RATE) * np.float32(self.gain)

    @property
    def channels(self) -> int:
        return self.encoded.channels

    @property
    def seconds(self) -> float:
        return self.encoded.seconds

    def __mul__(self, gain: float) -> Sound:
        return LongSound(self.encoded, self.gain * gain)


def _read(reader: Reader, path: Path) -> Sound:
    from common.audio.files import Encoded  # Its library is slow to load.

    encoded = Encoded.read(reader, path)
    return LongSound(encoded) if encoded.seconds > STREAMS_AFTER else Sound(encoded.decoded(RATE))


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
    count = max(len(sound.samples) for sound in sounds)
    is_stereo = any(sound.channels == 2 for sound in sounds)
    total = np.zeros((2, count) if is_stereo else count, np.float32)
    for sound in sounds:
        total[..., : len(sound.samples)] += sound.samples.T
    return Sound(total.T)


def _chunk(name: bytes, content: bytes) -> bytes:
    return name + struct.pack("<I", len(content)) + content
