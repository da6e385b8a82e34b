"""The platformer's effects and its tune, as WAV files."""

from pathlib import Path

from common.audio import Sound, Track, arpeggio, at_peaks, boom, hat, kick, song, sweep, tone


def _chime(pitch: float) -> Sound:
    return tone("square", pitch, 0.25).lowpass(4000).envelope(decay=0.07, release=0.05)


def _lead(pitch: float, seconds: float) -> Sound:
    note = tone("square", pitch, seconds, vibrato=0.004).lowpass(2200)
    return note.envelope(attack=0.005, decay=0.25, release=0.04)


def _bass(pitch: float, seconds: float) -> Sound:
    return tone("triangle", pitch, seconds).envelope(attack=0.005, release=0.05)


def _music() -> Sound:
    tracks = {
        "lead": Track(_lead, 0.35),
        "bass": Track(_bass, 0.6),
        "kick": Track(kick(), 0.5),
        "hat": Track(hat(), 0.15),
    }
    drums = {"kick": "x . . . x . . .", "hat": ". . x . . . x o"}
    verse = {
        "lead": "E5 . G5 E5 D5 - C5 . | A4 . C5 D5 E5 - - . | F5 . A5 F5 E5 - C5 . "
        "| D5 - B4 G4 D5 - - .",
        "bass": "C3 . G2 . C3 . G2 . | A2 . E2 . A2 . E2 . | F2 . C3 . F2 . C3 . "
        "| G2 . D3 . G2 . B2 .",
    }
    chorus = {
        "lead": "A5 - G5 F5 . C5 F5 A5 | G5 - E5 C5 . E5 G5 . | F5 E5 D5 . B4 D5 G5 . "
        "| E5 - D5 - C5 - - .",
        "bass": "F2 . F3 . F2 . F3 . | E2 . E3 . E2 . E3 . | G2 . G3 . G2 . G3 . "
        "| C3 . G2 . C3 . . .",
    }
    return song(132, tracks, [verse | drums, chorus | drums])


def write_sounds(folder: Path) -> None:
    folder.mkdir()
    sounds = {
        "jump": (sweep("square", 260, 620, 0.14).lowpass(2500), 0.2),
        "spring": (sweep("triangle", 160, 900, 0.35), 0.4),
        "gem": (arpeggio("E6 A6", 0.05, _chime), 0.2),
        "stomp": (boom(240, 0.18), 0.45),
        "flag": (arpeggio("G5 C6 E6", 0.07, _chime), 0.25),
        "hurt": (sweep("saw", 520, 70, 0.45).lowpass(2500), 0.35),
        "door": (arpeggio("C5 E5 G5 C6 G5 C6 E6", 0.09, _chime), 0.3),
        "music": (_music(), 0.25),
    }
    for name, sound in at_peaks(sounds).items():
        (folder / f"{name}.wav").write_bytes(sound.wav())
