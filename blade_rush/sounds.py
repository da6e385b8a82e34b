"""Blades, servos, plasma and alarms."""

from blade_rush.music import music
from common.audio import Sound, hertz, mix, noise, tone


def whoosh(start: float, end: float, seconds: float) -> Sound:
    return noise(seconds).bandpass(start, to=end).envelope(seconds / 4, release=seconds / 1.5)


def zap(start: float, end: float, seconds: float) -> Sound:
    return tone("saw", start, seconds, to=end).envelope(decay=seconds / 3, release=seconds / 3)


def boom(pitch: float, seconds: float) -> Sound:
    body = tone("sine", pitch, seconds, to=pitch / 3.5) + noise(seconds, 3).lowpass(pitch * 6) * 1.6
    return body.envelope(decay=seconds / 4, release=seconds / 3)


def chime(notes: str, gap: float, ring: float = 0.3) -> Sound:
    def note(name: str) -> Sound:
        pair = tone("triangle", hertz(name), ring) + tone("sine", hertz(name) * 2.005, ring) * 0.4
        return pair.envelope(decay=ring / 3, release=ring / 3)

    return mix(*(note(name).after(index * gap) for index, name in enumerate(notes.split())))


def sounds() -> dict[str, Sound]:
    edge = noise(0.14, 1).highpass(3000).envelope(decay=0.03) + chime("B6 F7", 0, 0.14) * 0.25
    thud, crash = boom(200, 0.16), boom(95, 0.8)
    horn = (tone("saw", 82.4, 1.0) + tone("saw", 87.3, 1.0)).lowpass(600).envelope(0.1, 0, 0.6)
    levels = {
        "slash1": (whoosh(1200, 5200, 0.15) + zap(500, 900, 0.12) * 0.08, 0.28),
        "slash2": (whoosh(4800, 1300, 0.17) + zap(1000, 560, 0.14) * 0.08, 0.3),
        "slash3": (whoosh(500, 5000, 0.32) + zap(160, 900, 0.3) * 0.16, 0.38),
        "launcher": (whoosh(500, 6000, 0.24) + zap(260, 1500, 0.24) * 0.14, 0.34),
        "shot": (zap(1700, 190, 0.11) + noise(0.04).envelope(decay=0.01) * 0.8, 0.24),
        "dash": (whoosh(3600, 500, 0.22) + zap(700, 140, 0.18) * 0.12, 0.32),
        "chase": (whoosh(700, 4200, 0.22) + chime("E5 B5", 0.05, 0.15) * 0.15, 0.32),
        "jump": (whoosh(400, 1500, 0.13) + zap(170, 420, 0.1) * 0.1, 0.2),
        "land": (boom(130, 0.12), 0.22),
        "step": (noise(0.05).bandpass(900).envelope(decay=0.011), 0.08),
        "lock": (chime("B5 E6", 0.05, 0.09), 0.2),
        "unlock": (chime("E6 B5", 0.05, 0.09), 0.14),
        "cut": (edge + thud, 0.46),
        "heavy_cut": (edge + boom(150, 0.35) * 1.4, 0.58),
        "ping": (chime("E7", 0, 0.06) + thud * 0.5, 0.18),
        "kill": (zap(900, 70, 0.28) * 0.5 + boom(170, 0.3) + edge.after(0.04) * 0.5, 0.44),
        "warden_kill": (crash + crash.after(0.22) + chime("E4 B4 E5 G5 B5", 0.1, 0.6) * 0.4, 0.7),
        "arrive": (tone("triangle", 90, 0.4, to=520).envelope(0.2, release=0.15), 0.18),
        "warn": (tone("square", 440, 0.16, to=700).lowpass(1800).envelope(0.02, 0, 0.06), 0.13),
        "charge": (tone("saw", 55, 0.6, to=190).lowpass(900).envelope(0.3, 0, 0.1), 0.34),
        "swipe": (whoosh(1700, 380, 0.18), 0.26),
        "slam": (crash + thud, 0.66),
        "volley": (zap(340, 1100, 0.18).echo(0.06, 0.6), 0.32),
        "roar": (horn + crash + zap(120, 700, 0.8) * 0.5, 0.66),
        "dodge": (chime("E6 B6 G6", 0.04, 0.5) + tone("sine", 420, 0.8, 60).envelope(0, 0.3), 0.46),
        "wound": (zap(240, 55, 0.3) + thud + edge * 0.5, 0.56),
        "promoted": (chime("E5 B5 E6", 0.055), 0.3),
        "cleared": (chime("E5 G5 B5 E6 B5 E6", 0.08, 0.45), 0.36),
        "horn": (horn, 0.42),
        "fall": (crash + chime("B4 G4 F#4 E4 E3", 0.24, 0.8).after(0.2) * 0.6, 0.6),
    }
    return music() | {name: sound.peak(level) for name, (sound, level) in levels.items()}
