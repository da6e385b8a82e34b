"""Steel, cloth, drums and bells."""

from functools import partial

from common.audio import Sound, arpeggio, at_peaks, hertz, noise, tone, whoosh
from hoja_del_alba.music import bell, koto, music, taiko


def sounds() -> dict[str, Sound]:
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
    return music() | at_peaks(effects_and_peaks)
