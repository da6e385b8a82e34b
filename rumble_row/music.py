"""A back-alley funk in E minor for the fight, and a slower cut of it for the select screen."""

from common.audio import Section, Sound, Track, bars, hat, kick, mix, snare, song, tone


def bass(pitch: float, seconds: float) -> Sound:
    growl = tone("saw", pitch, seconds).lowpass(900).envelope(decay=0.16, release=0.02)
    return growl * 0.8 + tone("sine", pitch, seconds).envelope(decay=0.5, release=0.02)


def lead(pitch: float, seconds: float) -> Sound:
    horn = tone("square", pitch, seconds, vibrato=0.008) + tone("saw", pitch * 1.005, seconds) * 0.6
    sung = horn.lowpass(2600).envelope(attack=0.01, decay=0.7, release=0.04)
    return sung.echo(0.34, gain=0.24, repeats=1)


def keys(pitch: float, seconds: float) -> Sound:
    """Root, fifth, seventh and ninth: a chord that suits any bar of the tune."""
    chord = (tone("triangle", pitch * 2 ** (step / 12), seconds + 0.1) for step in (0, 7, 10, 14))
    return mix(*chord).envelope(decay=seconds * 0.7, release=0.08) * 0.4


ON_E = "E2 - . E2 . . E3 . D3 . E2 . G2 - A2 B2"
ON_A = "A2 - . A2 . . A3 . G3 . A2 . E2 - G2 A2"
ON_B = "B2 - . B2 . . B2 . A2 . B2 . D3 - B2 A2"
STAB = ". . {0} . . . . {0} . . {0} - . . . ."
GROOVE = {
    "bass": bars(ON_E, ON_E, ON_A, ON_B),
    "keys": bars(*(STAB.format(root) for root in ("E3", "E3", "A3", "B3"))),
    "kick": "x . . o . . x . . . x . . o . .",
    "snare": ". . . . x . . o . o . . x . . .",
    "hat": "x . o o x . o .",
}
TAUNT = bars(
    "E5 - . G5 . . E5 . B4 - D5 - E5 - . .",
    ". . B4 . D5 . E5 . G5 - E5 . D5 - B4 -",
    "A4 - . C5 . . E5 . G5 - - - E5 - D5 -",
    "B4 - - - . . D5 . F#5 - - - D5 - B4 -",
)
RETORT = bars(
    "B5 - . A5 . . G5 . E5 - G5 - A5 - . .",
    "B5 - D6 - B5 - A5 . G5 - E5 - - - . .",
    "A5 - . G5 . . E5 . A5 - - - G5 - E5 -",
    "F#5 - - - D5 - B4 - D5 - E5 - F#5 - - -",
)
BRIDGE = {
    "bass": bars(*(f"{root} . {root} {root} " * 4 for root in ("C2", "D2", "C2", "B1"))),
    "lead": bars(
        "G5 - - - - - E5 - - - - - C5 - - -",
        "A5 - - - - - F#5 - - - - - D5 - - -",
        "B5 - - - - - G5 - - - - - E5 - - -",
        "B5 - - - A5 - - - F#5 - - - D#5 - - -",
    ),
    "kick": "x . . .",
    "snare": bars(*[". . . . x . . . . . . . x . . ."] * 3, "x . o . x . o o x o x o x x x x"),
    "hat": ". . x o",
}
FIGHT: list[Section] = [GROOVE, GROOVE | {"lead": TAUNT}, GROOVE | {"lead": RETORT}, BRIDGE]
LOITER = {
    "bass": bars(*(f"{root} - - . . . {root} . . . {root} - . . . ." for root in ("E2", "A2"))),
    "keys": bars(*(f"{root} - - - - - . . . . . . . . . ." for root in ("E3", "A3"))),
    "kick": "x . . . . . . o . . x . . . . .",
    "snare": ". . . . o . . .",
    "hat": "o . o .",
}
WHISTLE = ". . . . B4 - D5 - E5 - - - . . G5 - | E5 - - - . . D5 - B4 - - - . . . ."
SELECT: list[Section] = [LOITER, LOITER | {"lead": WHISTLE}]


def music() -> dict[str, Sound]:
    tracks = {
        "bass": Track(bass, gain=0.5),
        "lead": Track(lead, gain=0.17),
        "keys": Track(keys, gain=0.3),
        "kick": Track(kick(), gain=0.9),
        "snare": Track(snare(0.17, above=1400), gain=0.5),
        "hat": Track(hat(0.05), gain=0.26),
    }
    return {
        "brawl": song(bpm=128, tracks=tracks, sections=FIGHT, steps_a_beat=4),
        "loiter": song(bpm=92, tracks=tracks, sections=SELECT, steps_a_beat=4),
    }
