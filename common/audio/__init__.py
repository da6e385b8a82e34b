"""Sounds and music made from numbers. It needs numpy alone, so any script can use it."""

from common.audio.effects import arpeggio, at_peaks, bars, boom, hat, kick, snare, sweep, whoosh
from common.audio.music import Section, Track, song
from common.audio.synth import RATE, Sound, Wave, hertz, mix, noise, tone

__all__ = [
    "RATE",
    "Section",
    "Sound",
    "Track",
    "Wave",
    "arpeggio",
    "at_peaks",
    "bars",
    "boom",
    "hat",
    "hertz",
    "kick",
    "mix",
    "noise",
    "snare",
    "song",
    "sweep",
    "tone",
    "whoosh",
]
