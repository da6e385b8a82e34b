"""The sounds that most games need: whooshes, sweeps, drums and runs of notes.

`attack`, `decay` and `release` here are shares of the sound's length.
"""

from collections.abc import Callable, Mapping

from common.audio.synth import Sound, Wave, hertz, mix, noise, tone


def whoosh(
    start: float, end: float, seconds: float, *, attack: float = 1 / 4, release: float = 1 / 1.6
) -> Sound:
    """Air, from one pitch to another."""
    air = noise(seconds).bandpass(start, to=end)
    return air.envelope(attack=seconds * attack, release=seconds * release)


def sweep(
    wave: Wave,
    start: float,
    end: float | None,
    seconds: float,
    *,
    decay: float = 1 / 2.5,
    release: float = 1 / 4,
) -> Sound:
    """A tone that slides to another pitch as it dies away: a zap, a jump or a thump."""
    sliding = tone(wave, start, seconds, to=end)
    return sliding.envelope(decay=seconds * decay, release=seconds * release)


def boom(pitch: float, seconds: float, *, brightness: float = 6) -> Sound:
    """A falling thump, with a rumble that reaches `brightness` times its pitch."""
    thump = tone("sine", pitch, seconds, to=pitch / 3.5)
    rumble = noise(seconds, seed=3).lowpass(pitch * brightness)
    return (thump + rumble * 1.6).envelope(decay=seconds / 4, release=seconds / 3)


def kick(pitch: float = 150, to: float = 42, seconds: float = 0.2, *, wave: Wave = "sine") -> Sound:
    return sweep(wave, pitch, to, seconds, decay=0.4, release=0.2)


def snare(seconds: float = 0.2, *, above: float = 1200, body: float = 0.7) -> Sound:
    """A rattle `above` a pitch, over this much of a drum's skin."""
    rattle = noise(seconds).highpass(above).envelope(decay=seconds * 0.29)
    skin = tone("triangle", 205, 0.1, to=150).envelope(decay=0.04)
    return rattle + skin * body


def hat(seconds: float = 0.04, *, above: float = 7000) -> Sound:
    return noise(seconds, seed=2).highpass(above).envelope(decay=seconds * 0.3)


def arpeggio(notes: str, gap: float, voice: Callable[[float], Sound]) -> Sound:
    """Notes such as "A4 C5 E5", `gap` seconds apart. `voice` makes each from its pitch."""
    played = (voice(hertz(note)) for note in notes.split())
    return mix(*(note.after(index * gap) for index, note in enumerate(played)))


def bars(*patterns: str) -> str:
    """Patterns of a song, one after another."""
    return " | ".join(patterns)


def at_peaks(sounds: Mapping[str, tuple[Sound, float]]) -> dict[str, Sound]:
    """Each sound scaled to the peak that stands beside it."""
    return {name: sound.peak(level) for name, (sound, level) in sounds.items()}
