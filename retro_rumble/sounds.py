"""Every effect, from square, saw and triangle tones with a little noise."""

from common.audio import Sound, Wave, arpeggio, at_peaks, mix, noise, sweep, tone
from retro_rumble.music import music
from retro_rumble.rules.roster import ROSTER
from retro_rumble.voices import speak


def zap(wave: Wave, start: float, end: float | None, seconds: float) -> Sound:
    return sweep(wave, start, end, seconds, decay=1 / 2)


def notes(wave: Wave, names: str, *, gap: float, ring: float = 0.12) -> Sound:
    return arpeggio(names, gap, lambda pitch: zap(wave, pitch, None, ring))


def crash(seconds: float) -> Sound:
    """Noise held for several samples at a time, as an old sound chip makes it."""
    return Sound(noise(seconds / 9).samples.repeat(9)).envelope(decay=seconds / 3.5)


def voices() -> dict[str, Sound]:
    """Named `KEY.taunt`, `KEY.finisher`, and `KEY.0` to `KEY.4` for the moves."""
    from retro_rumble.view.cast import CAST  # It loads the engine.

    spoken: dict[str, Sound] = {}
    for key, look in CAST.items():
        lines = {f"{key}.{slot}": move.name for slot, move in enumerate(ROSTER[key].moves)}
        lines |= {f"{key}.taunt": look.taunt, f"{key}.finisher": look.finisher.line}
        spoken |= speak(look.voice, lines)
    return spoken


def sounds() -> dict[str, Sound]:
    crunch = mix(*(crash(0.06).after(n * 0.045) * (1 - n * 0.2) for n in range(4)))
    bubbles = notes("triangle", "C4 G4 D4 A4 E4 C5", gap=0.035, ring=0.05)
    skid = zap("triangle", 350, 1400, 0.14) + zap("triangle", 1400, 200, 0.22).after(0.13)
    fanfare = notes("square", "A4 C5 E5 A5 G5 A5", gap=0.1, ring=0.25)
    effects = {  # Each with its peak.
        "jump": (zap("square", 240, 640, 0.12), 0.14),
        "land": (zap("triangle", 150, 55, 0.08), 0.25),
        "swing": (zap("saw", 900, 240, 0.08), 0.15),
        "miss": (zap("triangle", 420, 160, 0.16), 0.18),
        "punish": (notes("square", "E6 B6", gap=0.04, ring=0.08), 0.2),
        "hit": (zap("square", 260, 70, 0.11) + crash(0.09), 0.4),
        "heavy_hit": (zap("saw", 190, 36, 0.26) + crash(0.24), 0.55),
        "dash": (zap("saw", 170, 1300, 0.24), 0.22),
        "blink": (zap("triangle", 1300, 130, 0.1) + zap("square", 130, 900, 0.1).after(0.09), 0.26),
        "ultimate": (notes("saw", "A2 E3 A3 C4 E4 A4 C5 E5", gap=0.05, ring=0.2), 0.36),
        "boom": (zap("triangle", 130, 28, 0.5) * 1.5 + crash(0.45), 0.55),
        "ready": (notes("square", "E5 A5 E6", gap=0.07, ring=0.16), 0.24),
        "warning": (notes("saw", "A4 D#4 A4 D#4", gap=0.11, ring=0.12), 0.26),
        "shield": (notes("square", "B5 F#6", gap=0.04), 0.22),
        "armor": (zap("triangle", 110, 220, 0.16), 0.4),
        "landing": (zap("triangle", 520, 1040, 0.18), 0.28),
        "regen": (notes("triangle", "B5 E6", gap=0.06), 0.12),
        "veil": (zap("triangle", 1500, 300, 0.14).echo(0.06, gain=0.5, repeats=2), 0.26),
        "sure_feet": (notes("triangle", "C4 G4", gap=0.06), 0.22),
        "slip": (skid, 0.36),
        "charm": (notes("triangle", "E5 G#5 B5 E6", gap=0.06), 0.28),
        "stun": (notes("square", "G5 D5 G5 D5 G5", gap=0.06, ring=0.06), 0.18),
        "glitch": (notes("square", "C2 F#6 D3 A6 C2 G5", gap=0.035, ring=0.04), 0.26),
        "rage": (zap("saw", 60, 190, 0.5) + zap("saw", 63, 200, 0.5), 0.4),
        "puddle": (bubbles + crash(0.25) * 0.25, 0.3),
        "screen": (notes("square", "C5 G5 C6", gap=0.04, ring=0.06), 0.2),
        "astronaut": (zap("triangle", 1800, 420, 0.5), 0.26),
        "chip": (crash(0.04) + zap("square", 700, 1100, 0.04), 0.18),
        "heart": (zap("triangle", 660, 1320, 0.1).echo(0.11, gain=0.7, repeats=1), 0.28),
        "star": (zap("triangle", 2400, 1100, 0.16), 0.15),
        "eye_beam": (zap("saw", 2100, 380, 0.1), 0.18),
        "tether": (zap("saw", 300, 1500, 0.16) + zap("square", 306, 1560, 0.16), 0.22),
        "black_hole": (zap("saw", 420, 34, 1.1) + zap("triangle", 50, 110, 1.1), 0.4),
        "wave": (zap("square", 90, 500, 0.2), 0.26),
        "sky_beam": (tone("triangle", 300, 0.9, to=1500).envelope(attack=0.6, release=0.05), 0.16),
        "error": (notes("square", "E5 A4", gap=0.09, ring=0.14), 0.24),
        "crunch": (crunch + zap("square", 150, 60, 0.15), 0.5),
        "ko": (fanfare + zap("triangle", 110, 110, 0.8), 0.4),
        "fight": (notes("square", "A4 A4 A5", gap=0.11, ring=0.2), 0.26),
        "denied": (notes("saw", "D3 A2", gap=0.09, ring=0.14), 0.26),
        "unlocked": (notes("square", "A4 C#5 E5 A5 C#6 E6 A6", gap=0.07, ring=0.25), 0.34),
        "menu_move": (zap("square", 700, 700, 0.04), 0.1),
        "menu_confirm": (notes("square", "A5 E6", gap=0.05, ring=0.08), 0.14),
    }
    return music() | voices() | at_peaks(effects)
