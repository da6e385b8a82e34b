"""Sounds and music made from numbers. It needs numpy alone, so any script can use it."""

from common.audio.music import Section, Track, song
from common.audio.synth import Sound, hertz, mix, noise, tone

__all__ = ["Section", "Sound", "Track", "hertz", "mix", "noise", "song", "tone"]
