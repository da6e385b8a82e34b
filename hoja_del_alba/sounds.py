"""Steel, cloth, drums and bells."""

from collections.abc import Callable
from functools import partial

from common.audio import Sound, arpeggio, at_peaks, boom, hertz, noise, tone, whoosh
from hoja_del_alba.music import bell, koto, music, taiko


def sounds() -> dict[str, Sound | Callable[[], Sound]]:
    air = partial(whoosh, attack=1 / 3)
    slice_through = noise(0.16, seed=1).highpass(5000, to=1200).envelope(decay=0.04)
    thud = tone("sine", 190, 0.14, to=60).envelope(decay=0.05)
    spring = tone("sine", 220, 0.12, to=440).envelope(decay=0.05)
    groan = tone("saw", 210, 0.3, to=62).lowpass(1300).envelope(decay=0.11)
    lament = arpeggio("A4 G4 Eb4 D4", gap=0.26, voice=partial(koto, seconds=1)).after(0.3)
    effects_and_peaks = {
        "swing": (air(900, 4200, seconds=0.17), 0.3),
        "enemy_swing": (air(1500, 420, seconds=0.2), 0.26),
        "cut": (slice_through + thud + bell(1900, seconds=0.2) * 0.16, 0.45),
        "parry": (bell(1320, seconds=0.5) + bell(1975, seconds=0.3) * 0.6, 0.36),
        "dodge": (arpeggio("D5 A5", gap=0.07, voice=partial(koto, seconds=0)), 0.26),
        "kill": (taiko(170, seconds=0.24) + air(2600, 500, seconds=0.28), 0.4),
        "racha": (koto(hertz("D5"), seconds=0), 0.2),
        "streak": (arpeggio("A4 D5 A5", gap=0.06, voice=partial(koto, seconds=0)), 0.32),
        "jump": (air(400, 1300, seconds=0.14) + spring * 0.2, 0.24),
        "land": (noise(0.09).lowpass(700).envelope(decay=0.025) + thud * 0.3, 0.24),
        "step": (noise(0.05).bandpass(650).envelope(decay=0.012), 0.09),
        "wound": (groan + slice_through + thud, 0.6),
        "leak": (bell(147, seconds=0.9) + bell(156, seconds=0.9), 0.5),
        "wave": (bell(hertz("D3"), seconds=2.2) + taiko() + taiko().after(0.2), 0.5),
        "fall": (taiko(90, seconds=1) * 1.5 + bell(hertz("D2"), seconds=2.6) + lament, 0.6),
    }
    return {**music(), **at_peaks(effects_and_peaks | _of_the_night())}


def _of_the_night() -> dict[str, tuple[Sound, float]]:
    pluck = partial(koto, seconds=0)
    chime = partial(bell, seconds=0.5)
    steel = noise(0.1, seed=2).highpass(4200).envelope(decay=0.02)
    scrape = noise(0.26, seed=3).bandpass(2600, to=7000).envelope(attack=0.2, release=0.04)
    rasp = tone("saw", 70, 0.4, to=130).bandpass(700).envelope(attack=0.25, release=0.1)
    string = tone("triangle", 330, 0.2, to=180).envelope(decay=0.05)
    flare = whoosh(7000, 700, seconds=0.5, attack=0.05)
    ripple = arpeggio("D4 A4 D5 G5 A5", gap=0.07, voice=pluck)
    roll = taiko(100) + taiko(100).after(0.16) + taiko(80, seconds=0.9).after(0.32)
    return {
        "guard": (whoosh(2400, 5200, seconds=0.1) + bell(2600, seconds=0.12) * 0.1, 0.2),
        "deflect": (bell(1760, seconds=0.6) + bell(2640, seconds=0.3) * 0.6 + steel * 2, 0.44),
        "clang": (bell(520, seconds=0.16) + steel + taiko(200, seconds=0.1), 0.3),
        "wind_up": (scrape, 0.13),
        "creak": (rasp, 0.16),
        "twang": (string + whoosh(4200, 1800, seconds=0.16) * 0.7, 0.3),
        "sweep": (whoosh(380, 2600, seconds=0.3), 0.36),
        "slam": (boom(80, seconds=0.6) + taiko(110), 0.6),
        "vanish": (whoosh(3000, 260, seconds=0.45, attack=0.6), 0.26),
        "charged": (arpeggio("D5 G5 A5 D6", gap=0.05, voice=chime), 0.3),
        "sheathe": (scrape + steel.after(0.2), 0.3),
        "dawn_cut": (flare + boom(110, seconds=0.7) + chime(1175), 0.62),
        "heal": (arpeggio("G5 D6", gap=0.08, voice=chime), 0.18),
        "blessing": (ripple + chime(1175).after(0.3), 0.36),
        "challenge": (roll + bell(hertz("A2"), seconds=1.4).after(0.32), 0.56),
    }
