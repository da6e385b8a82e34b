"""Music written as short patterns.

A pattern is steps separated by spaces: a note (`D4`), a drum hit (`x`, or `o` for a soft one),
`-` to hold the step before, or `.` for a rest. `|` marks a bar and is ignored.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from common.audio.synth import RATE, Samples, Sound, hertz

HIT_GAINS = {"x": 1.0, "o": 0.45}
PEAK = 0.5  # The rest of the range is left to the effects.

type Section = Mapping[str, str]  # A pattern for each track; short ones repeat to fill it.


@dataclass(frozen=True)
class Track:
    """`voice` is a drum's sound, or a function that makes a note from its pitch and seconds."""

    voice: Sound | Callable[[float, float], Sound]
    gain: float = 1.0


def song(
    bpm: float, tracks: Mapping[str, Track], sections: Sequence[Section], steps_a_beat: int = 2
) -> Sound:
    """A loop with no seam: notes that ring past the end sound again at the start."""
    step_seconds = 60 / bpm / steps_a_beat
    lengths = [max(len(_steps(pattern)) for pattern in section.values()) for section in sections]
    loop = np.zeros(round(sum(lengths) * step_seconds * RATE), np.float32)
    rendered: dict[tuple[str, str, int], Samples] = {}
    first_step = 0
    for section, length in zip(sections, lengths, strict=True):
        for name, pattern in section.items():
            for step, note, held in _notes(pattern, length):
                key = (name, note, held)
                if key not in rendered:
                    rendered[key] = _render(tracks[name], note, held * step_seconds)
                _add_around(loop, rendered[key], round((first_step + step) * step_seconds * RATE))
        first_step += length
    return Sound(loop).peak(PEAK)


def _steps(pattern: str) -> list[str]:
    return pattern.replace("|", " ").split()


def _notes(pattern: str, length: int) -> Iterator[tuple[int, str, int]]:
    """Each note's first step, name, and length in steps."""
    steps = _steps(pattern)
    if length % len(steps):
        raise ValueError(f"{len(steps)} steps do not fit a section of {length}: {pattern!r}")
    steps *= length // len(steps)
    for start, note in enumerate(steps):
        if note not in (".", "-"):
            end = next((at for at in range(start + 1, length) if steps[at] != "-"), length)
            yield start, note, end - start


def _render(track: Track, note: str, seconds: float) -> Samples:
    if not isinstance(track.voice, Sound):
        return (track.voice(hertz(note), seconds) * track.gain).samples
    if note not in HIT_GAINS:
        raise ValueError(f"{note!r} is not a drum hit: use x or o")
    return (track.voice * (track.gain * HIT_GAINS[note])).samples


def _add_around(loop: Samples, samples: Samples, start: int) -> None:
    while len(samples):
        piece, samples = samples[: len(loop) - start], samples[len(loop) - start :]
        loop[start : start + len(piece)] += piece
        start = 0
