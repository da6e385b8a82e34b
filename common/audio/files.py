"""Reads WAV, OGG, MP3 and FLAC, through libsndfile."""

import io
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soundfile
from numpy.typing import NDArray

from common.sim.files import FileError, Reader

LONGEST = 3 * 3600  # Seconds.
LONGEST_IN_MEMORY = 15 * 60
RATES = range(1000, 384_001)
MOST_CHANNELS = 8

type Samples = NDArray[np.float32]


class _ReadInOrder(soundfile.SoundFile):
    def seekable(self) -> bool:
        """Or the library would seek after each read, which leaves a gap in an MP3."""
        return False


@dataclass(frozen=True)
class Encoded:
    """A file's bytes, still packed, so that a save in mid-play cannot cut its music short."""

    path: Path
    content: bytes
    rate: int
    channels: int  # As it is played: one or two.
    frames: int

    @classmethod
    def read(cls, reader: Reader, path: Path) -> "Encoded":
        content = reader.read(path)
        try:
            with soundfile.SoundFile(io.BytesIO(content)) as file:
                if file.samplerate not in RATES or file.channels > MOST_CHANNELS:
                    limits = f"{MOST_CHANNELS} channels, or a rate outside 1,000 to 384,000"
                    raise FileError(path, f"it has over {limits}")
                if not len(file.read(1)):
                    raise FileError(path, "it holds no sound")
                if file.frames > LONGEST * file.samplerate:
                    raise FileError(path, "it is cut short, or is over 3 hours long, the limit")
                return cls(path, content, file.samplerate, min(2, file.channels), file.frames)
        except soundfile.LibsndfileError as error:
            cause = error.error_string.rstrip(".")
            raise FileError(
                path, f"it is damaged, or is not WAV, OGG, MP3 or FLAC ({cause})"
            ) from None

    @property
    def seconds(self) -> float:
        return self.frames / self.rate

    def open(self) -> soundfile.SoundFile:
        return _ReadInOrder(io.BytesIO(self.content))

    def decoded(self, rate: int) -> Samples:
        """A row of left and right for each sample of a stereo one."""
        if self.seconds > LONGEST_IN_MEMORY:
            raise FileError(self.path, "it is over 15 minutes long, and so can only be played")
        try:
            with self.open() as file:
                samples = _resampled(read_block(file, self.frames), self.rate, rate)
        except soundfile.LibsndfileError as error:
            raise FileError(self.path, f"it is damaged ({error.error_string})") from None
        return samples[:, 0] if self.channels == 1 else samples


def read_block(file: soundfile.SoundFile, frames: int) -> Samples:
    """In one or two columns. Any further channels go to both sides."""
    block: Samples = np.nan_to_num(
        file.read(frames, "float32", always_2d=True), posinf=1, neginf=-1
    )
    if block.shape[1] > 2:
        return np.asarray((block[:, :2] + block[:, 2:].mean(axis=1, keepdims=True)) / 2)
    return block


def _resampled(samples: Samples, rate: int, new_rate: int) -> Samples:
    if rate == new_rate:
        return samples
    count = max(1, round(len(samples) * new_rate / rate))
    # Whole seconds keep the ratio exact, and silence keeps the end from wrapping round.
    seconds = len(samples) // rate + 2
    spectrum = np.fft.rfft(samples, seconds * rate, axis=0)
    stretched = np.fft.irfft(spectrum, seconds * new_rate, axis=0)[:count] * (new_rate / rate)
    return stretched.astype(np.float32)
