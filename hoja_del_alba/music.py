"""The instruments, and tunes in the Japanese In scale on D: D, Eb, G, A, Bb.

Only the dawn's is in the bright Yo scale: D, E, G, A, B.
"""

from collections.abc import Callable
from functools import partial

from common.audio import Section, Sound, Track, bars, mix, noise, song, tone


def koto(pitch: float, seconds: float) -> Sound:
    ring = min(seconds + 0.5, 1.1)
    body = tone("triangle", pitch, ring).envelope(decay=0.32, release=0.1)
    twang = tone("saw", pitch * 1.002, 0.3).envelope(decay=0.06, release=0.05)
    return body + twang * 0.45 + tone("sine", pitch * 2, ring).envelope(decay=0.16) * 0.3


def shakuhachi(pitch: float, seconds: float) -> Sound:
    length = seconds + 0.08
    pipe = tone("sine", pitch, length, vibrato=0.009)
    reed = Sound(1 - 2 * pipe.samples**2) * 0.12  # The octave above, for less than a new tone.
    breath = noise(0.18).bandpass(pitch * 3).envelope(attack=0.02, decay=0.07) * 0.6
    note = (pipe + reed + breath).envelope(attack=0.06, decay=2.5, release=0.14)
    return note.echo(seconds=0.42, gain=0.26, repeats=2)


def bass(pitch: float, seconds: float) -> Sound:
    body = tone("triangle", pitch, seconds) + tone("sine", pitch * 2, seconds) * 0.3
    return body.envelope(attack=0.01, decay=0.9, release=0.06)


def taiko(pitch: float = 120, seconds: float = 0.5) -> Sound:
    skin = tone("sine", pitch, seconds, to=pitch * 0.4).envelope(decay=seconds / 4, release=0.1)
    return skin + noise(0.08).lowpass(900).envelope(decay=0.025) * 1.4


def bell(pitch: float, seconds: float) -> Sound:
    partials = ((1, 1), (2.01, 0.5), (2.76, 0.45), (4.07, 0.2), (5.4, 0.12))
    ringing = (
        tone("sine", pitch * ratio, seconds).envelope(decay=seconds / 3 / ratio**0.5) * gain
        for ratio, gain in partials
    )
    return mix(*ringing).envelope(release=seconds / 3)


RIPPLE = "D4 A4 D5 A4 Bb4 A4 G4 A4"
MARCH = {
    "koto": bars(RIPPLE, RIPPLE, "Eb4 G4 Bb4 G4 Eb5 Bb4 G4 Bb4", "D4 A4 D5 A4 G4 Eb4 D4 ."),
    "bass": "D2 - - D2 - - A2 - | D2 - - D2 - - G2 - | Eb2 - - Eb2 - - Bb2 - | D2 - - A2 - - D2 -",
    "taiko": "x . . o x . o .",
    "rim": ". . x . . . x o",
}
CALL = "D5 - - - Eb5 - D5 - | A4 - - - - - G4 A4 | Bb4 - - - G4 - Eb5 - | D5 - - - - - . ."
ANSWER = "G5 - - - A5 - Bb5 - | A5 - - G5 Eb5 - D5 - | Eb5 - G5 - Eb5 - Bb4 - | A4 - - - - - . ."
CHARGE = {
    "koto": "G3 D4 G4 D4 Bb4 G4 D4 G4 | G3 D4 G4 D4 A4 G4 D4 G4"
    " | Eb4 Bb4 Eb5 Bb4 G4 Bb4 Eb5 G5 | A3 D4 A4 D5 Eb5 D5 Bb4 A4",
    "bass": bars("G2 - G2 - G2 - D2 - " * 2, "Eb2 - Eb2 - Eb2 - G2 -", "A2 - A2 - A2 A2 A2 -"),
    "flute": "Bb5 - - - A5 - G5 - | D5 - - - G5 - A5 - | Bb5 - - - D6 - Bb5 - | A5 - - - - - - .",
    "taiko": "x . o x . o x o",
    "rim": "o x o x",
}
LULL = {
    "koto": "D5 . . A4 . . G4 . | Eb4 . . . D4 . . ."
    " | Bb3 . . D4 . . Eb4 . | G4 . A4 . Bb4 A4 G4 Eb4",
    "bass": "D2 - - - - - - - | D2 - - - - - - - | Eb2 - - - - - - - | A2 - - - A2 - A2 -",
    "taiko": "x . . . . . . . | x . . . . . o . | x . . . o . . . | x . o o x o x x",
}
BATTLE: list[Section] = [MARCH, MARCH | {"flute": CALL}, MARCH | {"flute": ANSWER}, CHARGE, LULL]
DUSK = {
    "koto": "D4 . A4 . D5 . . . | Bb4 . A4 . G4 . . . | Eb4 . G4 . Bb4 . A4 . | D4 . . . . . . .",
    "flute": ". . . . . . . . | D5 - - - - - Eb5 - | G5 - - - Eb5 - - - | D5 - - - - - . .",
    "bass": "D2 - - - - - - - | G2 - - - - - - - | Eb2 - - - - - - - | D2 - - - - - - -",
    "taiko": "o . . . . . . . | . . . . . . . .",
}

PROWL = {
    "koto": "D4 . . A4 . . Eb5 D5 | . . A4 . G4 . . . | Bb3 . . G4 . . Bb4 A4 | . . Eb4 . D4 . . .",
    "bass": "D2 - - - - - D2 - | D2 - - - - - A2 - | G2 - - - - - G2 - | Eb2 - - - D2 - - -",
    "taiko": "x . . . . . o . | . . o . x . . .",
    "rim": ". . . . o . . .",
}
OWL = "A5 - - - - - G5 - | Eb5 - D5 - - - - - | . . G5 - Bb5 - A5 - | - - - - - - . ."
MOON: list[Section] = [PROWL, PROWL | {"flute": OWL}, LULL | {"flute": CALL}]
GALLOP = {
    "koto": "D4 D4 A4 D4 D5 D4 Bb4 A4 | D4 D4 A4 D4 Eb5 D5 Bb4 A4"
    " | G4 G4 D5 G4 G5 G4 Eb5 D5 | Eb4 G4 Bb4 Eb5 A4 D5 Eb5 A5",
    "bass": bars("D2 - D2 D2 - D2 A2 - " * 2, "G2 - G2 G2 - G2 D2 -", "Eb2 - Eb2 - A2 - A2 -"),
    "taiko": "x . o x x . o o",
    "rim": ". x . x",
}
TIGER: list[Section] = [GALLOP, GALLOP | {"flute": ANSWER}, CHARGE]
STANDOFF = {
    "koto": "D4 Eb4 D4 . A4 Bb4 A4 . | D4 Eb4 D4 . D5 Eb5 D5 A4",
    "bass": "D2 D2 . D2 Eb2 - D2 . | D2 D2 . D2 A2 - Bb2 A2",
    "taiko": "x o . x x . x o | x o . x x o x x | x o . x x . x o | x x o x x o x x",
    "rim": "o . x o",
}
TAUNT = "D6 - - - Bb5 - A5 - | Eb5 - - - D5 - - - | G5 - A5 - Bb5 - D6 - | A5 - - - - - - ."
DUEL: list[Section] = [STANDOFF, STANDOFF | {"flute": TAUNT}, GALLOP | {"flute": TAUNT}]
DAWN = {
    "koto": "D4 A4 D5 E5 A5 E5 D5 A4 | G4 B4 D5 G5 B5 G5 D5 B4"
    " | E4 B4 E5 G5 B5 G5 E5 B4 | A3 E4 A4 D5 E5 D5 B4 A4",
    "flute": "A5 - - - B5 - D6 - | B5 - - - - - A5 G5 | E5 - - - G5 - B5 - | A5 - - - - - - .",
    "bass": "D2 - - - D2 - - - | G2 - - - G2 - - - | E2 - - - E2 - - - | A2 - - - A2 - - -",
    "taiko": "x . . . o . . o",
}


def tune(bpm: float, sections: list[Section]) -> Sound:
    tracks = {
        "koto": Track(koto, gain=0.36),
        "flute": Track(shakuhachi, gain=0.4),
        "bass": Track(bass, gain=0.42),
        "taiko": Track(taiko(), gain=0.75),
        "rim": Track(noise(0.06).bandpass(2200).envelope(decay=0.014), gain=0.7),
    }
    return song(bpm=bpm, tracks=tracks, sections=sections)


def music() -> dict[str, Sound | Callable[[], Sound]]:
    """The night's tunes are made when they are first played."""
    return {
        "battle": tune(bpm=116, sections=BATTLE),
        "dusk": tune(bpm=72, sections=[DUSK]),
        "moon": partial(tune, bpm=104, sections=MOON),
        "tiger": partial(tune, bpm=134, sections=TIGER),
        "duel": partial(tune, bpm=152, sections=DUEL),
        "dawn": partial(tune, bpm=84, sections=[DAWN]),
    }
