"""Speech as arcade syllables: a buzz of the fighter's own, shaped by each vowel of the line."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

import numpy as np

from common.audio import Sound, Wave, mix, noise, tone

FORMANTS = {"a": (800, 1250), "e": (520, 1900), "i": (320, 2400), "o": (480, 850), "u": (330, 750)}
SYLLABLE = re.compile(r"([^aeiouy ]*)([aeiouy])[aeiouy]*(?:[^aeiouy ]*(?:e\b)?([ .,?!]+))?")
HISSED_LETTERS = frozenset("scfhktpxz")
HISS = noise(0.025).envelope(decay=0.008) * 0.3
QUESTION_RISE = 4  # Semitones.


@dataclass(frozen=True, kw_only=True)
class Voice:
    wave: Wave
    pitch: float
    pace: float  # Seconds a syllable.
    tune: tuple[int, ...]  # The semitones that its syllables pick from.
    glide: float = 1.0  # Where a syllable's pitch ends, over where it began.
    echo: float = 0.0


@cache
def _vowel(voice: Voice, letter: str) -> Sound:
    buzz = tone(voice.wave, voice.pitch, voice.pace * 2, to=voice.pitch * voice.glide**2)
    low, high = FORMANTS[letter.replace("y", "i")]
    return (buzz.bandpass(low) + buzz.bandpass(high) * 0.9 + buzz * 0.12).peak(1)


@cache
def _syllable(voice: Voice, letter: str, semitones: int) -> Sound:
    source = _vowel(voice, letter).samples
    places = np.arange(len(source) // 2) * 2 ** (semitones / 12) % len(source)
    return Sound(source[places.astype(int)]).envelope(0.008, release=voice.pace * 0.4)


def _speak(voice: Voice, line: str) -> Sound:
    parts = []
    at = 0.0
    for number, (onset, letter, gap) in enumerate(SYLLABLE.findall(line.lower())):
        step = voice.tune[(ord(letter) + number) % len(voice.tune)]
        if "?" in gap:
            step += QUESTION_RISE
        parts.append(_syllable(voice, letter, step).after(at))
        if not HISSED_LETTERS.isdisjoint(onset):
            parts.append(HISS.after(at))
        at += voice.pace * (1 + 0.35 * len(gap))
    spoken = mix(*parts)
    return (spoken.echo(0.11, voice.echo, repeats=2) if voice.echo else spoken).peak(0.42)


def speak(voice: Voice, lines: Mapping[str, str]) -> dict[str, Sound]:
    """Each line, under its own name."""
    spoken = {name: _speak(voice, line) for name, line in lines.items()}
    _vowel.cache_clear()
    _syllable.cache_clear()
    return spoken
