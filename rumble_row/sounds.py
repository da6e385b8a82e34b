"""Fists, steel, masonry, an engine and the bell."""

from common.audio import Sound, hertz, mix, noise, tone
from rumble_row.music import lead, music


def whoosh(start: float, end: float, seconds: float) -> Sound:
    return noise(seconds).bandpass(start, to=end).envelope(seconds / 3, release=seconds / 1.6)


def thump(pitch: float, seconds: float) -> Sound:
    body = tone("sine", pitch, seconds, to=pitch / 3.5)
    return body.envelope(decay=seconds / 3, release=seconds / 4)


def crack(centre: float, seconds: float) -> Sound:
    return noise(seconds, seed=3).bandpass(centre).envelope(decay=seconds / 4, release=0.02)


def ring(pitch: float, seconds: float) -> Sound:
    partials = ((1, 1), (2.4, 0.6), (3.9, 0.35))
    metal = mix(*(tone("sine", pitch * ratio, seconds) * gain for ratio, gain in partials))
    return metal.envelope(decay=seconds / 4, release=seconds / 4)


def fanfare(notes: str, beat: float) -> Sound:
    names = notes.split()
    lengths = [beat] * (len(names) - 1) + [beat * 4]
    played = enumerate(zip(names, lengths, strict=True))
    return mix(*(lead(hertz(note), held).after(n * beat) for n, (note, held) in played))


def sounds() -> dict[str, Sound]:
    bell, heavy = ring(830, 0.7), thump(150, 0.26) + crack(1100, 0.16) * 1.8
    engine = tone("saw", 55, 0.55, to=190, vibrato=0.2).lowpass(1100).envelope(0.04, release=0.2)
    rubble = mix(*(thump(110, 0.1).after(n * 0.06) for n in range(5))) + whoosh(200, 700, 0.4)
    cyclone = mix(*(whoosh(900 + 500 * n, 3000, 0.11).after(n * 0.08) for n in range(4)))
    return music() | {
        "swing": whoosh(1100, 3200, 0.1).peak(0.17),
        "heavy_swing": whoosh(420, 2000, 0.2).peak(0.25),
        "hit": (thump(230, 0.11) + crack(2100, 0.08) * 1.8).peak(0.38),
        "heavy_hit": heavy.peak(0.48),
        "slash": (heavy * 0.7 + ring(2100, 0.22) * 0.25 + crack(5200, 0.14) * 1.4).peak(0.46),
        "smash": (thump(100, 0.4) + crack(600, 0.3) * 2.2 + ring(310, 0.3) * 0.2).peak(0.5),
        "guard": (ring(1250, 0.13) * 0.5 + crack(3400, 0.05) + thump(300, 0.06)).peak(0.3),
        "jump": whoosh(350, 1200, 0.14).peak(0.16),
        "land": (thump(130, 0.08) + crack(600, 0.07)).peak(0.17),
        "step": crack(800, 0.045).peak(0.06),
        "dash": whoosh(2600, 600, 0.2).peak(0.26),
        "floored": (thump(95, 0.3) + crack(380, 0.2) * 2).peak(0.4),
        "hobo_king": (whoosh(700, 5000, 0.3) + ring(1568, 0.45).after(0.06) * 0.2).peak(0.34),
        "the_brick": rubble.peak(0.36),
        "reaper_on_wheels": (engine + whoosh(600, 3000, 0.3)).peak(0.34),
        "the_shart": (whoosh(140, 1100, 0.42) * 3 + thump(80, 0.3)).peak(0.38),
        "zippy": cyclone.peak(0.32),
        "round": (fanfare("E4 E4 B4", 0.1) * 0.4 + thump(120, 0.4)).peak(0.34),
        "fight": (bell + bell.after(0.13) + heavy).peak(0.38),
        "ko": (thump(85, 1.0) * 1.6 + crack(500, 0.7) * 2 + bell.after(0.35) * 0.3).peak(0.4),
        "time": bell.echo(0.17, 0.85, 2).peak(0.38),
        "tick": ring(1320, 0.08).peak(0.14),
        "win": fanfare("E4 G4 B4 D5 B4 E5", 0.11).peak(0.34),
        "lock": (heavy + ring(990, 0.25) * 0.3).peak(0.34),
        "unlock": tone("triangle", 520, 0.12, to=240).envelope(decay=0.06, release=0.03).peak(0.2),
    }
