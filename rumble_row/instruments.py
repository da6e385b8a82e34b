"""What the sounds are made of, the fighters' own too."""

from common.audio import Sound, mix, noise, sweep, tone, whoosh


def swish(start: float, end: float, seconds: float) -> Sound:
    return whoosh(start, end, seconds, attack=1 / 3)


def thump(pitch: float, seconds: float) -> Sound:
    return sweep("sine", pitch, pitch / 3.5, seconds, decay=1 / 3)


def crack(centre: float, seconds: float) -> Sound:
    return noise(seconds, seed=3).bandpass(centre).envelope(decay=seconds / 4, release=0.02)


def ring(pitch: float, seconds: float) -> Sound:
    partials = ((1, 1), (2.4, 0.6), (3.9, 0.35))
    metal = mix(*(tone("sine", pitch * ratio, seconds) * gain for ratio, gain in partials))
    return metal.envelope(decay=seconds / 4, release=seconds / 4)
