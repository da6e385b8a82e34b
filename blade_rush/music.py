"""A darksynth tune for each arena, in three arrangements that the rank moves between."""

from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from common.audio import Section, Sound, Track, bars, hat, kick, snare, song, tone

ARRANGEMENTS = ("prowl", "fight", "overdrive")
DAYBREAK = "daybreak"
PEAKS = 0.38, 0.46, 0.5
LAYERS = (  # Each arrangement adds one, at this gain.
    (("pad", "bass", "kick", "hat"), 1.0),
    (("pluck", "snare"), 0.6),
    (("lead", "shaker"), 0.55),
)

type Voice = Callable[[float, float], Sound]


def bass(pitch: float, seconds: float) -> Sound:
    growl = tone("saw", pitch, seconds).lowpass(700) + tone("sine", pitch, seconds) * 0.8
    return growl.envelope(decay=0.22, release=0.02)


def pluck(pitch: float, seconds: float) -> Sound:
    return tone("square", pitch, 0.15).lowpass(2600).envelope(decay=0.05).echo(0.326, 0.35, 1)


def pad(pitch: float, seconds: float) -> Sound:
    fifth = tone("triangle", pitch, seconds) + tone("triangle", pitch * 1.503, seconds) * 0.7
    return fifth.envelope(attack=0.35, release=0.4)


def lead(pitch: float, seconds: float) -> Sound:
    pair = tone("saw", pitch, seconds, vibrato=0.006) + tone("triangle", pitch * 1.006, seconds)
    return pair.envelope(attack=0.012, decay=1.2, release=0.05).echo(0.326, 0.3, 1)


def koto(pitch: float, seconds: float) -> Sound:
    string = tone("triangle", pitch, 0.4) + tone("saw", pitch * 2, 0.4).envelope(decay=0.03) * 0.5
    return string.envelope(decay=0.12, release=0.1)


def flute(pitch: float, seconds: float) -> Sound:
    breath = tone("sine", pitch, seconds, vibrato=0.01) + tone("triangle", pitch, seconds) * 0.7
    return breath.envelope(attack=0.05, release=0.08).echo(0.357, 0.3, 1)


def organ(pitch: float, seconds: float) -> Sound:
    stops = tone("square", pitch, seconds).lowpass(1400) + tone("sine", pitch * 3, seconds) * 0.4
    return stops.envelope(attack=0.08, release=0.2)


def _over(pattern: str, *chords: str) -> str:
    """A bar of `pattern` for each chord, whose notes fill its numbered blanks."""
    return bars(*(pattern.format(*chord.split()) for chord in chords))


def _section(chords: tuple[str, ...], tune: str) -> Section:
    return {
        "pad": _over("{2} - - - - - - - - - - - - - - -", *chords),
        "bass": _over("{0} - {0} {0} {1} - {0} - {0} - {0} {0} {1} - {0} {1}", *chords),
        "kick": "x . . . x . . . x . . . x . . .",
        "hat": ". . x . . . x o",
        "pluck": _over("{3} {4} {5} {3} {4} {5} {3} {5} {4} {3} {5} {4} {3} {4} {5} {4}", *chords),
        "snare": ". . . . x . . . . . . . x . . . " * 3 + ". . . . x . . . . . x . x o x x",
        "lead": tune,
        "shaker": "x o",
    }


E_MINOR, C_MAJOR, D_MAJOR = "E2 E3 E3 E4 G4 B4", "C2 C3 C3 E4 G4 C5", "D2 D3 D3 D4 F#4 A4"
A_MINOR, B_MAJOR = "A1 A2 A2 E4 A4 C5", "B1 B2 B2 D#4 F#4 B4"
CALL = """E5 - - - - - B4 - E5 - G5 - F#5 - E5 - | B5 - - - - - A5 - G5 - - - F#5 - G5 -
          E5 - - - - - G5 - C6 - - - B5 - G5 - | A5 - - - - - F#5 - D5 - - - - - . ."""
ANSWER = """B5 - - - - - G5 - E5 - G5 - B5 - D6 - | E6 - - - - - D6 - B5 - - - A5 - B5 -
            C6 - - - - - B5 - G5 - - - E5 - G5 - | F#5 - - - - - A5 - D6 - - - - - . ."""
CLIMB = """A5 - - - C6 - - - B5 - A5 - E5 - - - | G5 - - - C6 - - - E6 - D6 - C6 - - -
           D6 - - - - - A5 - F#5 - A5 - D6 - - - | B5 - - - - - - - F#5 - A5 - B5 - - -"""
VERSE = (E_MINOR, E_MINOR, C_MAJOR, D_MAJOR)
BRIDGE = (A_MINOR, C_MAJOR, D_MAJOR, B_MAJOR)
SECTIONS = (_section(VERSE, CALL), _section(VERSE, ANSWER), _section(BRIDGE, CLIMB))

G_MAJOR, B_MINOR = "G1 G2 G2 D4 G4 B4", "B1 B2 B2 D4 F#4 B4"
F_SHARP, E_MAJOR, A_MAJOR = "F#1 F#2 F#2 C#4 F#4 A#4", "E2 E3 E3 E4 G#4 B4", "A1 A2 A2 E4 A4 C#5"
BLOSSOM = """A5 - - - B5 - C6 - B5 - - - A5 - E5 - | F#5 - - - - - A5 - D5 - - - - - . .
             G5 - - - B5 - D6 - E6 - - - D6 - B5 - | B5 - - - G5 - A5 - E5 - - - - - . ."""
LANTERNS = """E6 - - - - - C6 - A5 - - - C6 - E6 - | G6 - - - E6 - - - D6 - C6 - G5 - - -
              F#5 - A5 - D6 - - - E6 - D6 - A5 - - - | B5 - - - - - - - . . E5 - G5 - B5 -"""
THRONE = """B5 - - B5 - - F#5 - B5 - C#6 - D6 - - - | D6 - - B5 - - G5 - D6 - E6 - D6 - B5 -
            E6 - - - - - B5 - G5 - B5 - E6 - G6 - | F#6 - - - - - C#6 - A#5 - - - F#5 - - -"""
DEFIANCE = """G5 - B5 - D6 - - - G6 - - - F#6 - E6 - | F#6 - - - - - D6 - A5 - - - D6 - F#6 -
              G6 - - - F#6 - E6 - B5 - - - E6 - - - | C#6 - - - F#6 - - - A#5 - C#6 - F#6 - - -"""
SUNRISE = """B4 - - - E5 - - - G#5 - - - - - F#5 - | E5 - - - - - - - A5 - - - C#6 - - -
             B5 - - - - - - - F#5 - - - D#5 - F#5 - | E5 - - - - - - - - - - - . . . ."""
SWAYING = {"kick": "x . . . . . x . . . x . . . . .", "hat": ". . x o"}
DRIVING = {"kick": "x . . x x . . . x . . x x . x .", "hat": "x o"}


class Tune(NamedTuple):
    bpm: int
    sections: tuple[Section, ...]
    pad: Voice = pad
    pluck: Voice = pluck
    lead: Voice = lead


TUNES = (
    Tune(138, SECTIONS),
    Tune(126, ({**_section((A_MINOR, D_MAJOR, G_MAJOR, E_MINOR), BLOSSOM), **SWAYING},
               {**_section((A_MINOR, C_MAJOR, D_MAJOR, E_MINOR), LANTERNS), **SWAYING}),
         pluck=koto, lead=flute),
    Tune(152, ({**_section((B_MINOR, G_MAJOR, E_MINOR, F_SHARP), THRONE), **DRIVING},
               {**_section((G_MAJOR, D_MAJOR, E_MINOR, F_SHARP), DEFIANCE), **DRIVING}),
         pad=organ),
)  # fmt: skip


def tune_name(arena: int, arrangement: int) -> str:
    return f"{ARRANGEMENTS[arrangement]}{arena or ''}"


def _layer(tune: Tune, names: tuple[str, ...]) -> Sound:
    tracks = {
        "pad": Track(tune.pad, gain=0.2),
        "bass": Track(bass, gain=0.4),
        "kick": Track(kick(to=38), gain=0.8),
        "hat": Track(hat(seconds=0.06), gain=0.25),
        "pluck": Track(tune.pluck, gain=0.3),
        "snare": Track(snare(seconds=0.22), gain=0.55),
        "lead": Track(tune.lead, gain=0.3),
        "shaker": Track(hat(above=9000), gain=0.2),
    }
    parts = [{name: section[name] for name in names} for section in tune.sections]
    return song(tune.bpm, tracks, parts, steps_a_beat=4)


def _arranger(tune: Tune) -> Callable[[int], Sound]:
    """Each layer is rendered once, and the fuller arrangements are sums."""

    @cache
    def mixed(arrangement: int) -> Sound:
        names, gain = LAYERS[arrangement]
        layer = _layer(tune, names)
        return mixed(arrangement - 1) + layer * gain if arrangement else layer

    return lambda arrangement: mixed(arrangement).peak(PEAKS[arrangement])


def _daybreak() -> Sound:
    section = _section((E_MAJOR, A_MAJOR, B_MAJOR, E_MAJOR), SUNRISE)
    tune = Tune(76, (section,), pluck=koto, lead=flute)
    return _layer(tune, ("pad", "pluck", "lead")).peak(0.36)


def music() -> dict[str, Sound | Callable[[], Sound]]:
    """Only the first arena's is made before it is asked for."""
    tunes: dict[str, Sound | Callable[[], Sound]] = {DAYBREAK: _daybreak}
    for arena, arrange in enumerate(map(_arranger, TUNES)):
        for index in range(len(ARRANGEMENTS)):
            tunes[tune_name(arena, index)] = partial(arrange, index) if arena else arrange(index)
    return tunes
