"""The notes of each stage's tune, and of the final's. Every line is four bars of eight steps."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Tune:
    bpm: float
    verse: str  # Four chords.
    chorus: str
    bass: str  # A bar of it, where R is the chord's root, F its fifth and O its octave.
    ripple: str  # A bar of the chord's notes, numbered from the lowest.
    kick: str
    snare: str
    hat: str
    call: str  # The lead, over the verse,
    answer: str
    hook: str  # and over the chorus.
    ring: float = 0.06  # Seconds for a rippled note to die away.


# fmt: off
TUNES = {
    "skyline": Tune(
        bpm=138, verse="Am F C G", chorus="Dm Am F E",
        bass="R R O R R O R O", ripple="0 1 2 3 0 1 2 3",
        kick="x . x . x . x .", snare=". . x . . . x .", hat="o x",
        call="E5 - - A5 - - G5 E5 | F5 - - C5 - - A4 C5 | E5 - - G5 - - E5 C5 | D5 - - - B4 - G4 .",
        answer="E5 - - A5 - - B5 C6 | A5 - - F5 - - A5 C6 | G5 - E5 G5 - C6 - E6 | "
               "D6 - - B5 - - G5 .",
        hook="D6 - A5 F5 - A5 D6 - | C6 - A5 E5 - A5 C6 - | A5 - C6 - F6 - E6 D6 | "
             "E6 - - - B5 - - ."),
    "quarry": Tune(
        bpm=116, verse="Em Em G A", chorus="C D Em B",
        bass="R - . R F . R O", ripple="0 . 1 0 . 1 2 1",
        kick="x . . x x . . .", snare=". . x . . . x o", hat="x .",
        call="E4 - G4 A4 - . B4 - | D5 B4 A4 G4 E4 - . . | G4 - B4 D5 - . B4 - | "
             "A4 - - E4 A4 - . .",
        answer="E5 - D5 B4 - . A4 B4 | G4 - E4 G4 A4 B4 - . | D5 - E5 G5 - E5 D5 - | "
               "E5 - C#5 A4 - - . .",
        hook="G5 - - E5 - C5 E5 G5 | A5 - - F#5 - D5 F#5 A5 | B5 - G5 - E5 - G5 E5 | "
             "D#5 - F#5 - B4 - - ."),
    "frostline": Tune(
        bpm=126, verse="Bm G D A", chorus="G A F#m Bm", ring=0.2,
        bass="R - - F - - O -", ripple="4 2 3 1 5 3 4 2",
        kick="x . . . . . x .", snare=". . . . x . . .", hat="o o x o",
        call="F#6 - - - D6 - B5 - | D6 - - - B5 - G5 - | A5 - D6 - F#6 - E6 D6 | E6 - - - - - . .",
        answer="B5 - D6 - F#6 - - E6 | G6 - - F#6 D6 - B5 - | F#6 - - E6 D6 - A5 - | "
               "C#6 - - - A5 - . .",
        hook="B5 D6 G6 - F#6 - D6 - | C#6 E6 A6 - E6 - C#6 - | A5 C#6 F#6 - E6 - C#6 A5 | "
             "B5 - - - - - . ."),
    "sun_temple": Tune(
        bpm=132, verse="D Eb D Cm", chorus="Gm Eb Cm D", ring=0.1,
        bass="R . . R . . F .", ripple="2 1 2 3 2 1 0 1",
        kick="x . . x . . x .", snare=". o . . x . . o", hat="x o o x o o x o",
        call="D5 - Eb5 F#5 - - G5 F#5 | G5 - - Eb5 - - Bb4 - | A4 - D5 F#5 - A5 G5 F#5 | "
             "Eb5 - D5 C5 - - . .",
        answer="A5 - Bb5 A5 - G5 F#5 - | G5 - Bb5 G5 - Eb5 G5 - | F#5 G5 A5 - D6 - A5 - | "
               "G5 - Eb5 - C5 - . .",
        hook="D6 - - Bb5 - G5 Bb5 D6 | Eb6 - - D6 - Bb5 G5 - | C6 - Bb5 G5 - Eb5 G5 A5 | "
             "F#5 - Eb5 - D5 - - ."),
    "reactor": Tune(
        bpm=150, verse="Fm Fm Db Eb", chorus="Bbm Db Fm C", ring=0.035,
        bass=". R . R . R O R", ripple="0 2 4 2 0 2 5 2",
        kick="x . x . x . x .", snare=". . x . . . x .", hat=". x",
        call="F5 . F5 . Ab5 . F5 C5 | . F5 . Eb5 F5 - . . | F5 . F5 . Ab5 . F5 Db5 | "
             ". Eb5 . G5 Bb5 - . .",
        answer="C6 . C6 . Bb5 . Ab5 F5 | . Ab5 . Bb5 C6 - . . | Db6 . C6 . Ab5 . F5 Ab5 | "
               "G5 . Eb5 . Bb4 - . .",
        hook="Bb5 - - Db6 - - F6 - | F6 - - Db6 - - Ab5 - | C6 - - Ab5 - - F5 Ab5 | "
             "G5 - E5 - G5 - C6 ."),
    "gyro_world": Tune(
        bpm=144, verse="C D Em D", chorus="G A C D", ring=0.13,
        bass="R F O R F O R F", ripple="0 1 2 3 4 3 2 1",
        kick="x . . x . . x .", snare=". . . . x . . .", hat="o x o o x o o x",
        call="G5 - - E5 - - G5 - | F#5 - - A5 - - D6 - | B5 - - G5 - - E5 - | F#5 - - - A5 - . .",
        answer="E6 - - C6 - - G5 - | A5 - - D6 - - F#6 - | E6 - D6 B5 - G5 B5 - | A5 - - - - - . .",
        hook="D5 G5 B5 D6 - B5 G5 - | E5 A5 C#6 E6 - C#6 A5 - | G5 C6 E6 G6 - E6 C6 - | "
             "F#6 - D6 - A5 - - ."),
    "lava_cave": Tune(
        bpm=156, verse="Cm Db Cm Bb", chorus="Ab Bb Cm G",
        bass="R R R O R R F R", ripple="0 0 1 0 2 0 1 3",
        kick="x x . . x x . .", snare=". . x . . . x .", hat="x o",
        call="C5 - - - Eb5 - D5 C5 | Db5 - - - F5 - - . | G5 - - - Eb5 - C5 Eb5 | "
             "D5 - - - Bb4 - . .",
        answer="G5 - - - C6 - Bb5 G5 | Ab5 - - - F5 - Db5 . | Eb5 - G5 - C6 - G5 Eb5 | "
               "F5 - D5 - Bb4 - . .",
        hook="C6 - C6 - Eb6 - C6 Ab5 | D6 - D6 - F6 - D6 Bb5 | Eb6 - D6 C6 - G5 C6 Eb6 | "
             "D6 - B5 - G5 - - ."),
    "final": Tune(
        bpm=172, verse="Dm Bb Gm A", chorus="Bb C Dm A",
        bass="R O R O R O F O", ripple="3 2 1 2 4 3 2 3",
        kick="x . x x x . x .", snare=". . x . . o x o", hat="x o",
        call="D5 - A5 - - - G5 F5 | F5 - D5 - Bb5 - - - | G5 - D6 - - - C6 Bb5 | "
             "A5 - E5 - C#6 - - .",
        answer="D6 - F6 - E6 D6 A5 - | Bb5 - D6 - C6 Bb5 F5 - | G5 Bb5 D6 G6 - F6 E6 D6 | "
               "E6 - C#6 - A5 - - .",
        hook="F6 - - - D6 - F6 - | G6 - - - E6 - G6 - | A6 - F6 D6 A6 - F6 D6 | "
             "E6 - - - C#6 - E6 ."),
}
