"""Arcade blips, zaps and booms."""

from collections.abc import Callable
from functools import partial

from common.audio import Sound, Wave, arpeggio, at_peaks, boom, noise, sweep, tone, whoosh
from neon_smash.music import music

thud = partial(boom, brightness=12)


def notes(names: str, gap: float, ring: float = 0.2, wave: Wave = "triangle") -> Sound:
    return arpeggio(names, gap, lambda pitch: tone(wave, pitch, ring).envelope(decay=ring / 3))


def sounds() -> dict[str, Sound | Callable[[], Sound]]:
    crack = noise(0.07, seed=1).highpass(1800).envelope(decay=0.016)
    buzz = sweep("saw", 1500, 140, 0.07).echo(0.045, 0.75, 3)
    glass = notes("E7 B6 G7 D7 A6", 0.028, 0.14, "sine")
    fanfare = notes("A4 C#5 E5 A5", 0.11) + notes("G5 B5", 0.13).after(0.52)
    chord = notes("A4 E5 A5 C#6", 0, 1.1).after(0.8) * 0.6
    effects = {
        "select": (notes("E5 B5", 0.04, 0.09, "square"), 0.14),
        "key": (sweep("triangle", 900, 700, 0.04), 0.14),
        "count": (notes("A4", 0, 0.2, "square"), 0.2),
        "fight": (notes("A5", 0, 0.45, "square") + thud(120, 0.3), 0.36),
        "lock": (notes("E6 E6 B6", 0.06, 0.05, "square"), 0.12),
        "jump": (sweep("triangle", 260, 680, 0.13), 0.24),
        "air_jump": (sweep("triangle", 420, 1100, 0.14) + whoosh(800, 2400, 0.12), 0.24),
        "land": (thud(110, 0.08), 0.18),
        "drop": (sweep("triangle", 520, 240, 0.1), 0.2),
        "dive": (whoosh(3200, 600, 0.16), 0.2),
        "dodge": (whoosh(900, 4200, 0.18) + sweep("sine", 700, 1400, 0.1) * 0.06, 0.24),
        "hit": (sweep("square", 260, 70, 0.1) * 0.5 + crack + thud(180, 0.1), 0.42),
        "smash": (thud(150, 0.36) + crack * 1.4 + sweep("saw", 420, 60, 0.18) * 0.5, 0.6),
        "special": (sweep("saw", 180, 1200, 0.22).lowpass(2600) + whoosh(500, 3000, 0.2), 0.22),
        "impact": (whoosh(600, 2400, 0.14), 0.26),
        "blade": (whoosh(2400, 7000, 0.12) + sweep("sine", 2600, 3300, 0.12) * 0.08, 0.24),
        "plasma": (sweep("square", 1500, 240, 0.13), 0.18),
        "shock": (buzz + crack, 0.28),
        "magic": (notes("B5 E6 F#6 B6", 0.03, 0.16, "sine"), 0.22),
        "fire": (whoosh(1400, 300, 0.3) + sweep("saw", 110, 60, 0.25) * 0.12, 0.32),
        "stone": (thud(90, 0.24), 0.34),
        "rainbow": (notes("C5 E5 G5 B5 D6 G6", 0.035, 0.18), 0.24),
        "cloud": (whoosh(350, 900, 0.3), 0.26),
        "number": (notes("F#5 G5", 0.07, 0.12, "square"), 0.17),
        "ice": (glass, 0.24),
        "guard": (sweep("triangle", 240, 520, 0.14) + sweep("sine", 480, 1040, 0.14), 0.2),
        "block": (sweep("square", 520, 380, 0.08) + crack * 0.5, 0.26),
        "parry": (notes("E6 B6", 0.04, 0.34, "sine") + crack * 0.6, 0.42),
        "charge": (tone("sine", 300, 0.35, to=1000).envelope(0.2, release=0.12), 0.12),
        "break": (glass + thud(130, 0.5) + sweep("saw", 900, 70, 0.5) * 0.5, 0.6),
        "reward": (notes("C6 E6 G6 C7", 0.055), 0.3),
        "boom": (thud(100, 0.45), 0.46),
        "warning": (notes("A5 E5 A5 E5", 0.12, 0.11, "square"), 0.1),
        "fall": (tone("triangle", 1300, 0.8, to=110).envelope(release=0.3) + thud(90, 0.7), 0.6),
        "respawn": (notes("A4 E5 A5 E6", 0.06, 0.25, "sine"), 0.26),
        "finish": (thud(70, 0.9) + sweep("saw", 660, 55, 0.9) * 0.3 + crack.echo(0.2, 0.5), 0.6),
        "time_up": (notes("E5 E5 A4", 0.14, 0.4, "square"), 0.26),
        "fury": (notes("D3 Eb3 D3 A3", 0.16, 0.4, "saw"), 0.36),
        "victory": (fanfare + chord, 0.5),
    }
    return {**music(), **at_peaks(effects)}
