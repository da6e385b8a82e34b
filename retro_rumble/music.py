"""Two chip tunes: square lead, saw arpeggio, triangle bass and noise drums."""

from common.audio import Sound, Track, hat, snare, song, sweep, tone

CHORDS = {  # The two notes of its bass, and the four of its arpeggio.
    "Am": ("A1", "A2", "A3 C4 E4 A4"),
    "F": ("F1", "F2", "F3 A3 C4 F4"),
    "C": ("C2", "C3", "G3 C4 E4 G4"),
    "G": ("G1", "G2", "G3 B3 D4 G4"),
    "Dm": ("D2", "D3", "A3 D4 F4 A4"),
    "E": ("E2", "E3", "G#3 B3 E4 G#4"),
}
BEAT = {"kick": "x . . . x . . o", "snare": ". . x . . . x .", "hat": "o x"}
RUSH = {"kick": "x . o . x . o .", "snare": ". . x . . . x . . . x . . o x x", "hat": "x o"}
HALF_TIME = {"kick": "x . . . . o . .", "snare": ". . . . x . . .", "hat": ". o"}


def _lead(pitch: float, seconds: float) -> Sound:
    return tone("square", pitch, seconds, vibrato=0.012).envelope(decay=0.45, release=0.03)


def _arpeggio(pitch: float, seconds: float) -> Sound:
    return tone("saw", pitch, seconds).envelope(decay=0.07)


def _bass(pitch: float, seconds: float) -> Sound:
    body = tone("triangle", pitch, seconds) + tone("square", pitch, seconds) * 0.18
    return body.envelope(decay=0.3, release=0.02)


def _section(chords: str, lead: str, drums: dict[str, str]) -> dict[str, str]:
    bars = [CHORDS[name] for name in chords.split()]
    bass = " ".join(f"{low} {high} " * 4 for low, high, _ in bars)
    arpeggio = " ".join(f"{notes} {notes}" for _, _, notes in bars)
    return {"lead": lead, "bass": bass, "arp": arpeggio} | drums


def music() -> dict[str, Sound]:
    tracks = {
        "lead": Track(_lead, gain=0.3),
        "arp": Track(_arpeggio, gain=0.2),
        "bass": Track(_bass, gain=0.62),
        "kick": Track(sweep("triangle", 190, 38, 0.13, decay=0.46, release=0), gain=0.95),
        "snare": Track(snare(0.13, above=900, body=0), gain=0.5),
        "hat": Track(hat(above=6000), gain=0.24),
    }
    call = "A4 . A4 C5 E5 - D5 C5 | A4 - . F4 A4 C5 F5 E5"
    rumble = [
        _section("Am F C G", f"{call} | E5 - G5 E5 C5 - D5 E5 | D5 - B4 G4 B4 - D5 .", BEAT),
        _section("Am F Dm E", f"{call} | D5 - F5 A5 G5 F5 E5 D5 | E5 - G#5 - B5 - - .", BEAT),
        _section(
            "F G Am Am",
            "A5 - - G5 A5 - C6 - | B5 - - A5 G5 - D5 - | "
            "E5 A5 B5 C6 B5 A5 G5 E5 | A5 - - - . E5 G5 A5",
            RUSH,
        ),
        _section("Dm F E E", "F5 . F5 . D5 . A4 . | F5 . F5 . C5 . A4 . | E5 . E5 F5 E5 . B4 . | "
                 "G#4 B4 D5 E5 G#5 E5 D5 B4", HALF_TIME),
    ]  # fmt: skip
    lobby = [
        _section("Am C F G", "E5 - - - C5 - A4 - | G4 - C5 - E5 - - . | F5 - E5 - C5 - A4 - | "
                 "B4 - - - D5 - - .", HALF_TIME),
        _section("F C Dm E", "A5 - - G5 F5 - C5 - | E5 - - D5 C5 - G4 - | A4 - D5 - F5 - A5 - | "
                 "G#5 - - - E5 - B4 .", BEAT),
    ]  # fmt: skip
    return {"rumble": song(164, tracks, rumble), "lobby": song(124, tracks, lobby)}
