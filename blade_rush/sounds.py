"""Blades, servos, plasma and alarms. Each enemy's own sounds are in its cast file."""

from collections.abc import Callable

from blade_rush.instruments import chime, edge, horn, swish, zap
from blade_rush.music import music
from common.audio import Sound, at_peaks, boom, noise, tone


def sounds() -> dict[str, Sound | Callable[[], Sound]]:
    thud = boom(200, 0.16)
    sinking = tone("sine", 420, 0.8, to=60).envelope(decay=0.3)
    dirge = chime("B4 G4 F#4 E4 E3", gap=0.24, ring=0.8)
    levels = {  # Each sound, and its peak.
        "slash1": (swish(1200, 5200, 0.15) + zap(500, 900, 0.12) * 0.08, 0.28),
        "slash2": (swish(4800, 1300, 0.17) + zap(1000, 560, 0.14) * 0.08, 0.3),
        "slash3": (swish(500, 5000, 0.32) + zap(160, 900, 0.3) * 0.16, 0.38),
        "launcher": (swish(500, 6000, 0.24) + zap(260, 1500, 0.24) * 0.14, 0.34),
        "shot": (zap(1700, 190, 0.11) + noise(0.04).envelope(decay=0.01) * 0.8, 0.24),
        "dash": (swish(3600, 500, 0.22) + zap(700, 140, 0.18) * 0.12, 0.32),
        "chase": (swish(700, 4200, 0.22) + chime("E5 B5", gap=0.05, ring=0.15) * 0.15, 0.32),
        "jump": (swish(400, 1500, 0.13) + zap(170, 420, 0.1) * 0.1, 0.2),
        "land": (boom(130, 0.12), 0.22),
        "step": (noise(0.05).bandpass(900).envelope(decay=0.011), 0.08),
        "lock": (chime("B5 E6", gap=0.05, ring=0.09), 0.2),
        "unlock": (chime("E6 B5", gap=0.05, ring=0.09), 0.14),
        "cut": (edge() + thud, 0.46),
        "heavy_cut": (edge() + boom(150, 0.35) * 1.4, 0.58),
        "ping": (chime("E7", gap=0, ring=0.06) + thud * 0.5, 0.18),
        "arrive": (tone("triangle", 90, 0.4, to=520).envelope(attack=0.2, release=0.15), 0.18),
        "dodge": (chime("E6 B6 G6", gap=0.04, ring=0.5) + sinking, 0.46),
        "wound": (zap(240, 55, 0.3) + thud + edge() * 0.5, 0.56),
        "promoted": (chime("E5 B5 E6", gap=0.055), 0.3),
        "cleared": (chime("E5 G5 B5 E6 B5 E6", gap=0.08, ring=0.45), 0.36),
        "horn": (horn(), 0.42),
        "fall": (boom(95, 0.8) + dirge.after(0.2) * 0.6, 0.6),
    }
    from blade_rush.view.cast import CAST  # It loads the engine.

    for key, look in CAST.items():
        levels |= {f"{key}.{name}": sound for name, sound in look.voice().items()}
    return {**music(), **at_peaks(levels | _ascent())}


def _ascent() -> dict[str, tuple[Sound, float]]:
    crackle = noise(0.12, seed=3).bandpass(4200).envelope(decay=0.03)
    rising = tone("triangle", 110, 1.0, to=880).envelope(attack=0.5, release=0.4)
    return {
        "clang": (chime("F5 B5", gap=0, ring=0.18) + boom(260, 0.08), 0.36),
        "opened": (chime("B5 E5 B4", gap=0.04, ring=0.2) + edge() + boom(140, 0.25), 0.46),
        "erupt": (swish(300, 2600, 0.25) + boom(120, 0.3), 0.36),
        "power_edge": (swish(2500, 7000, 0.2) + chime("B6", gap=0, ring=0.2) * 0.4, 0.26),
        "power_blast": (boom(110, 0.4) + crackle * 0.6, 0.44),
        "power_spark": (zap(2600, 700, 0.1) * 0.4 + crackle, 0.2),
        "power_heal": (chime("G5 E6", gap=0.06, ring=0.2), 0.2),
        "offer": (chime("E4 B4 E5", gap=0.07), 0.26),
        "browse": (chime("B5", gap=0, ring=0.07), 0.16),
        "take": (chime("E5 G#5 B5 E6", gap=0.05, ring=0.35) + boom(160, 0.2) * 0.6, 0.4),
        "lift": (rising + swish(300, 5000, 1.0) * 0.6, 0.34),
        "triumph": (chime("E4 B4 E5 G#5 B5 E6 G#6", gap=0.13, ring=0.9).after(0.5), 0.5),
    }
