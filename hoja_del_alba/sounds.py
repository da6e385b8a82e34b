"""Steel, cloth, drums and bells."""

from common.audio import Sound, hertz, mix, noise, tone
from hoja_del_alba.music import bell, koto, music, taiko


def whoosh(start: float, end: float, seconds: float) -> Sound:
    return noise(seconds).bandpass(start, to=end).envelope(seconds / 3, release=seconds / 1.6)


def sounds() -> dict[str, Sound]:
    slice_through = noise(0.16, seed=1).highpass(5000, to=1200).envelope(decay=0.04)
    thud = tone("sine", 190, 0.14, to=60).envelope(decay=0.05)
    flourish = (koto(hertz(note), 0).after(n * 0.06) for n, note in enumerate(("A4", "D5", "A5")))
    lament = (
        koto(hertz(n), 1).after(0.3 + i * 0.26) for i, n in enumerate(("A4", "G4", "Eb4", "D4"))
    )
    return music() | {
        "swing": whoosh(900, 4200, 0.17).peak(0.3),
        "enemy_swing": whoosh(1500, 420, 0.2).peak(0.26),
        "cut": (slice_through + thud + bell(1900, 0.2) * 0.16).peak(0.45),
        "kill": (taiko(170, 0.24) + whoosh(2600, 500, 0.28)).peak(0.4),
        "racha": koto(hertz("D5"), 0).peak(0.2),
        "streak": mix(*flourish).peak(0.32),
        "jump": (
            whoosh(400, 1300, 0.14) + tone("sine", 220, 0.12, 440).envelope(decay=0.05) * 0.2
        ).peak(0.24),
        "land": (noise(0.09).lowpass(700).envelope(decay=0.025) + thud * 0.3).peak(0.24),
        "step": noise(0.05).bandpass(650).envelope(decay=0.012).peak(0.09),
        "wound": (
            tone("saw", 210, 0.3, to=62).lowpass(1300).envelope(decay=0.11) + slice_through + thud
        ).peak(0.6),
        "leak": (bell(147, 0.9) + bell(156, 0.9)).peak(0.5),
        "wave": (bell(hertz("D3"), 2.2) + taiko() + taiko().after(0.2)).peak(0.5),
        "fall": mix(taiko(90, 1.0) * 1.5, bell(hertz("D2"), 2.6), *lament).peak(0.6),
    }
