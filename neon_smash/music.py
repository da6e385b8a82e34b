"""Two tunes in A minor, every note of them a triangle wave."""

from common.audio import Section, Sound, Track, bars, hat, kick, noise, song, tone


def lead(pitch: float, seconds: float) -> Sound:
    note = tone("triangle", pitch, seconds, vibrato=0.006)
    return note.envelope(attack=0.008, decay=0.9, release=0.04).echo(0.326, 0.28, 1)


def pluck(pitch: float, seconds: float) -> Sound:
    return tone("triangle", pitch, 0.16).envelope(decay=0.06, release=0.03)


def bass(pitch: float, seconds: float) -> Sound:
    body = tone("triangle", pitch, seconds) + tone("triangle", pitch * 2, seconds) * 0.35
    return body.envelope(decay=0.3, release=0.03)


def pumping(*roots: str) -> str:
    return bars(*(" ".join(root + octave for octave in "22322323") for root in roots))


def rippling(*chords: str) -> str:
    return bars(*(f"{chord} {chord}" for chord in chords))


AM, F, C, G = "A3 E4 A4 C5", "F3 C4 F4 A4", "G3 C4 E4 G4", "G3 D4 G4 B4"
DM, E = "A3 D4 F4 A4", "G#3 E4 G#4 B4"
DRUMS = {"kick": "x . x . x . x .", "snare": ". . x . . . x .", "hat": "o x"}
VERSE = DRUMS | {"bass": pumping(*"AFCG"), "pluck": rippling(AM, F, C, G)}
CALL = "E5 - - A5 - - G5 E5 | F5 - - C5 - - A4 C5 | E5 - - G5 - - E5 C5 | D5 - - - B4 - G4 ."
ANSWER = "E5 - - A5 - - B5 C6 | A5 - - F5 - - A5 C6 | G5 - E5 G5 - C6 - E6 | D6 - - B5 - - G5 ."
HOOK = "D6 - A5 F5 - A5 D6 - | C6 - A5 E5 - A5 C6 - | A5 - C6 - F6 - E6 D6 | E6 - - - B5 - - ."
CHORUS = DRUMS | {"bass": pumping(*"DAFE"), "pluck": rippling(DM, AM, F, E), "lead": HOOK}
BREAKDOWN = {
    "bass": "A2 - - - - - - - | F2 - - - - - - - | D2 - - - - - - - | E2 - E2 - E2 E2 E2 E2",
    "pluck": rippling(AM, F, DM, E),
    "hat": ". o",
    "snare": bars(". . . . . . . . " * 3, "o . o . o o x x"),
}
BATTLE: list[Section] = [VERSE, VERSE | {"lead": CALL}, VERSE | {"lead": ANSWER}, CHORUS, BREAKDOWN]
LOBBY = {
    "bass": "A2 - - A2 - - E2 - | F2 - - F2 - - C3 - | C3 - - C3 - - G2 - | G2 - - G2 - - B2 -",
    "pluck": rippling(AM, F, C, G),
    "lead": "E5 - - - - - . . | . . . . C5 - A4 - | G4 - - - - - . . | . . . . B4 - D5 -",
    "kick": "o . . . o . . .",
    "hat": ". o",
}


def music() -> dict[str, Sound]:
    tracks = {
        "lead": Track(lead, 0.42),
        "pluck": Track(pluck, 0.3),
        "bass": Track(bass, 0.5),
        "kick": Track(kick(seconds=0.16), 0.75),
        "snare": Track(noise(0.13).bandpass(1900).envelope(decay=0.04), 0.75),
        "hat": Track(hat(), 0.16),
    }
    return {"battle": song(138, tracks, BATTLE), "lobby": song(104, tracks, [LOBBY])}
