"""One darksynth tune in E minor, in three arrangements that the rank moves between."""

from common.audio import Section, Sound, Track, bars, hat, kick, snare, song, tone

BPM = 138
ARRANGEMENTS = ("prowl", "fight", "overdrive")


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


def music() -> dict[str, Sound]:
    tracks = {
        "pad": Track(pad, gain=0.2),
        "bass": Track(bass, gain=0.4),
        "kick": Track(kick(to=38), gain=0.8),
        "hat": Track(hat(seconds=0.06), gain=0.25),
        "pluck": Track(pluck, gain=0.3),
        "snare": Track(snare(seconds=0.22), gain=0.55),
        "lead": Track(lead, gain=0.3),
        "shaker": Track(hat(above=9000), gain=0.2),
    }

    def layer(*names: str) -> Sound:
        parts = [{name: section[name] for name in names} for section in SECTIONS]
        return song(BPM, tracks, parts, steps_a_beat=4)

    # Each layer is rendered once, and the fuller arrangements are sums.
    prowl = layer("pad", "bass", "kick", "hat")
    fight = prowl + layer("pluck", "snare") * 0.6
    overdrive = fight + layer("lead", "shaker") * 0.55
    mixes = prowl.peak(0.38), fight.peak(0.46), overdrive.peak(0.5)
    return dict(zip(ARRANGEMENTS, mixes, strict=True))
