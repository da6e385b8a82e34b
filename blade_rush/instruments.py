"""What the hero's and the enemies' sounds are made of."""

from functools import partial

from common.audio import Sound, arpeggio, noise, sweep, tone, whoosh

swish = partial(whoosh, release=1 / 1.5)
zap = partial(sweep, "saw", decay=1 / 3, release=1 / 3)


def chime(notes: str, gap: float, ring: float = 0.3) -> Sound:
    def bell(pitch: float) -> Sound:
        pair = tone("triangle", pitch, ring) + tone("sine", pitch * 2.005, ring) * 0.4
        return pair.envelope(decay=ring / 3, release=ring / 3)

    return arpeggio(notes, gap, bell)


def edge() -> Sound:
    hiss = noise(0.14, seed=1).highpass(3000).envelope(decay=0.03)
    return hiss + chime("B6 F7", gap=0, ring=0.14) * 0.25


def horn() -> Sound:
    discord = tone("saw", 82.4, 1.0) + tone("saw", 87.3, 1.0)
    return discord.lowpass(600).envelope(attack=0.1, release=0.6)
