"""Arranges the tunes. Every note is a triangle wave, and each is made when it is first played."""

from collections.abc import Callable
from functools import partial

from common.audio import Section, Sound, Track, bars, hat, kick, noise, song, tone
from neon_smash.rules.world import World
from neon_smash.tunes import TUNES, Tune

NOTES = ("C", "Db", "D", "Eb", "E", "F", "F#", "G", "Ab", "A", "Bb", "B")
LOWEST_ROOT = NOTES.index("E") + 24  # In semitones from C0.
BASS_STEPS = {"R": 0, "F": 7, "O": 12}
FILL = bars(". . . . . . . . " * 3, "o . o . o o x x")


def lead(echo: float, pitch: float, seconds: float) -> Sound:
    note = tone("triangle", pitch, seconds, vibrato=0.006)
    return note.envelope(attack=0.008, decay=0.9, release=0.04).echo(echo, 0.28, 1)


def pluck(ring: float, pitch: float, seconds: float) -> Sound:
    return tone("triangle", pitch, ring * 2.7).envelope(decay=ring, release=0.03)


def bass(pitch: float, seconds: float) -> Sound:
    body = tone("triangle", pitch, seconds) + tone("triangle", pitch * 2, seconds) * 0.35
    return body.envelope(decay=0.3, release=0.03)


def played(figure: str, chords: str) -> str:
    """A bar of a bass or ripple figure for each chord."""
    return bars(*(_over(chord, figure) for chord in chords.split()))


def _over(chord: str, figure: str) -> str:
    root = LOWEST_ROOT + (NOTES.index(chord.removesuffix("m")) - LOWEST_ROOT) % 12
    third = 3 if chord.endswith("m") else 4
    voicing = 12, 19, 24, 24 + third, 31, 36
    rises = BASS_STEPS | {str(number): rise for number, rise in enumerate(voicing)}
    return " ".join(_note(root + rises[step]) if step in rises else step for step in figure.split())


def _note(semitones: int) -> str:
    return f"{NOTES[semitones % 12]}{semitones // 12}"


def _tracks(bpm: float, ring: float) -> dict[str, Track]:
    return {
        "lead": Track(partial(lead, 45 / bpm), 0.42),  # It echoes three quarters of a beat later.
        "pluck": Track(partial(pluck, ring), 0.3),
        "bass": Track(bass, 0.5),
        "kick": Track(kick(seconds=0.16), 0.75),
        "snare": Track(noise(0.13).bandpass(1900).envelope(decay=0.04), 0.75),
        "hat": Track(hat(), 0.16),
    }


def arranged(tune: Tune) -> Sound:
    """A verse, the same with a call and with its answer, a chorus, and a breakdown."""

    def backing(chords: str) -> dict[str, str]:
        drums = {"kick": tune.kick, "snare": tune.snare, "hat": tune.hat}
        return drums | {"bass": played(tune.bass, chords), "pluck": played(tune.ripple, chords)}

    verse, chorus = backing(tune.verse), backing(tune.chorus)
    held = played("R - - - - - - -", tune.chorus)
    sections: list[Section] = [
        verse,
        verse | {"lead": tune.call},
        verse | {"lead": tune.answer},
        chorus | {"lead": tune.hook},
        {"bass": held, "pluck": chorus["pluck"], "hat": ". o", "snare": FILL},
    ]
    return song(tune.bpm, _tracks(tune.bpm, tune.ring), sections)


def lobby() -> Sound:
    section = {
        "bass": played("R - - R - - F -", "Am F C G"),
        "pluck": played("0 1 2 3 0 1 2 3", "Am F C G"),
        "lead": "E5 - - - - - . . | . . . . C5 - A4 - | G4 - - - - - . . | . . . . B4 - D5 -",
        "kick": "o . . . o . . .",
        "hat": ". o",
    }
    return song(104, _tracks(104, ring=0.06), [section])


def music() -> dict[str, Callable[[], Sound]]:
    return {"lobby": lobby} | {key: partial(arranged, tune) for key, tune in TUNES.items()}


def tune_for(world: World) -> str:
    return "final" if world.contest.is_a_final else world.stage
