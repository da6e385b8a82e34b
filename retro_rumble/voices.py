"""Speech as arcade syllables: a buzz of the fighter's own, shaped by each vowel of the line."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from common.audio import RATE, Sound, Wave, noise, tone
from retro_rumble.rules.roster import BANKER, HOLO, INCIDENT, ROSIE, ROSTER, SNACK

FORMANTS = {"a": (800, 1250), "e": (520, 1900), "i": (320, 2400), "o": (480, 850), "u": (330, 750)}
SYLLABLE = re.compile(r"([^aeiouy ]*)([aeiouy])[aeiouy]*(?:[^aeiouy ]*(?:e\b)?([ .,?!]+))?")
HISSES = frozenset("scfhktpxz")


@dataclass(frozen=True)
class Voice:
    wave: Wave
    pitch: float
    pace: float  # Seconds a syllable.
    tune: tuple[int, ...]  # The semitones that its syllables pick from.
    glide: float = 1.0  # Where a syllable's pitch ends, over where it began.
    echo: float = 0.0


VOICES = {
    HOLO: Voice("square", 233, 0.075, (0, 0, 12, 7)),
    SNACK: Voice("saw", 92, 0.125, (0, -2, 3), glide=0.82),
    ROSIE: Voice("triangle", 560, 0.085, (0, 4, 7, 9), glide=1.18),
    BANKER: Voice("saw", 147, 0.105, (0, 5, -2, 0), glide=0.97),
    INCIDENT: Voice("square", 62, 0.14, (0, 6, 1, 18), glide=1.3, echo=0.45),
}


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


@cache
def _hiss() -> Sound:
    return noise(0.025).envelope(decay=0.008) * 0.3


def sequence(parts: Sequence[tuple[float, Sound]]) -> Sound:
    """Each sound from its own time, in seconds, with none of the padding that `after` needs."""
    starts = [(round(at * RATE), sound.samples) for at, sound in parts]
    total = np.zeros(max(start + samples.size for start, samples in starts), np.float32)
    for start, samples in starts:
        total[start : start + samples.size] += samples
    return Sound(total)


def speak(key: str, line: str) -> Sound:
    voice, parts, at = VOICES[key], [], 0.0
    for number, (onset, letter, gap) in enumerate(SYLLABLE.findall(line.lower())):
        step = voice.tune[(ord(letter) + number) % len(voice.tune)] + 4 * ("?" in gap)
        syllable = _syllable(voice, letter, step)
        parts.append((at, syllable))
        if not HISSES.isdisjoint(onset):
            parts.append((at, _hiss()))
        at += voice.pace * (1 + 0.35 * len(gap))
    spoken = sequence(parts)
    return (spoken.echo(0.11, voice.echo, 2) if voice.echo else spoken).peak(0.42)


def voices() -> dict[str, Sound]:
    """Named `holo.taunt`, `holo.finisher`, and `holo.0` to `holo.4` for the moves."""
    spoken: dict[str, Sound] = {}
    for key, brawler in ROSTER.items():
        lines = {str(slot): move.name for slot, move in enumerate(brawler.moves)}
        lines |= {"taunt": brawler.taunt, "finisher": brawler.finisher_line}
        spoken |= {f"{key}.{name}": speak(key, line) for name, line in lines.items()}
    _vowel.cache_clear()
    _syllable.cache_clear()
    return spoken
