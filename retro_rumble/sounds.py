"""Every effect, from square, saw and triangle tones with a little noise."""

from common.audio import Sound, Wave, hertz, mix, noise, tone
from retro_rumble.music import music
from retro_rumble.voices import sequence, voices


def zap(wave: Wave, start: float, end: float | None, seconds: float) -> Sound:
    return tone(wave, start, seconds, to=end).envelope(decay=seconds / 2, release=seconds / 4)


def run(wave: Wave, notes: str, gap: float, ring: float = 0.12) -> Sound:
    pitches = [hertz(note) for note in notes.split()]
    return sequence([(n * gap, zap(wave, pitch, None, ring)) for n, pitch in enumerate(pitches)])


def crash(seconds: float) -> Sound:
    """Noise held for several samples at a time, as an old sound chip makes it."""
    return Sound(noise(seconds / 9).samples.repeat(9)).envelope(decay=seconds / 3.5)


def sounds() -> dict[str, Sound]:
    crunch = mix(*(crash(0.06).after(n * 0.045) * (1 - n * 0.2) for n in range(4)))
    effects = {  # Each with its peak.
        "jump": (zap("square", 240, 640, 0.12), 0.14),
        "land": (zap("triangle", 150, 55, 0.08), 0.25),
        "swing": (zap("saw", 900, 240, 0.08), 0.15),
        "hit": (zap("square", 260, 70, 0.11) + crash(0.09), 0.4),
        "heavy_hit": (zap("saw", 190, 36, 0.26) + crash(0.24), 0.55),
        "dash": (zap("saw", 170, 1300, 0.24), 0.22),
        "blink": (zap("triangle", 1300, 130, 0.1) + zap("square", 130, 900, 0.1).after(0.09), 0.26),
        "ultimate": (run("saw", "A2 E3 A3 C4 E4 A4 C5 E5", 0.05, 0.2), 0.36),
        "boom": (zap("triangle", 130, 28, 0.5) * 1.5 + crash(0.45), 0.55),
        "ready": (run("square", "E5 A5 E6", 0.07, 0.16), 0.24),
        "shield": (run("square", "B5 F#6", 0.04), 0.22),
        "armor": (zap("triangle", 110, 220, 0.16), 0.4),
        "landing": (zap("triangle", 520, 1040, 0.18), 0.28),
        "regen": (run("triangle", "B5 E6", 0.06), 0.12),
        "veil": (zap("triangle", 1500, 300, 0.14).echo(0.06, 0.5, 2), 0.26),
        "sure_feet": (run("triangle", "C4 G4", 0.06), 0.22),
        "slip": (
            zap("triangle", 350, 1400, 0.14) + zap("triangle", 1400, 200, 0.22).after(0.13),
            0.36,
        ),
        "charm": (run("triangle", "E5 G#5 B5 E6", 0.06), 0.28),
        "stun": (run("square", "G5 D5 G5 D5 G5", 0.06, 0.06), 0.18),
        "glitch": (run("square", "C2 F#6 D3 A6 C2 G5", 0.035, 0.04), 0.26),
        "rage": (zap("saw", 60, 190, 0.5) + zap("saw", 63, 200, 0.5), 0.4),
        "puddle": (run("triangle", "C4 G4 D4 A4 E4 C5", 0.035, 0.05) + crash(0.25) * 0.25, 0.3),
        "screen": (run("square", "C5 G5 C6", 0.04, 0.06), 0.2),
        "astronaut": (zap("triangle", 1800, 420, 0.5), 0.26),
        "chip": (crash(0.04) + zap("square", 700, 1100, 0.04), 0.18),
        "heart": (zap("triangle", 660, 1320, 0.1).echo(0.11, 0.7, 1), 0.28),
        "star": (zap("triangle", 2400, 1100, 0.16), 0.15),
        "eye_beam": (zap("saw", 2100, 380, 0.1), 0.18),
        "tether": (zap("saw", 300, 1500, 0.16) + zap("square", 306, 1560, 0.16), 0.22),
        "black_hole": (zap("saw", 420, 34, 1.1) + zap("triangle", 50, 110, 1.1), 0.4),
        "wave": (zap("square", 90, 500, 0.2), 0.26),
        "sky_beam": (tone("triangle", 300, 0.9, to=1500).envelope(0.6, release=0.05), 0.16),
        "error": (run("square", "E5 A4", 0.09, 0.14), 0.24),
        "crunch": (crunch + zap("square", 150, 60, 0.15), 0.5),
        "ko": (run("square", "A4 C5 E5 A5 G5 A5", 0.1, 0.25) + zap("triangle", 110, 110, 0.8), 0.4),
        "fight": (run("square", "A4 A4 A5", 0.11, 0.2), 0.26),
        "denied": (run("saw", "D3 A2", 0.09, 0.14), 0.26),
        "unlocked": (run("square", "A4 C#5 E5 A5 C#6 E6 A6", 0.07, 0.25), 0.34),
        "menu_move": (zap("square", 700, 700, 0.04), 0.1),
        "menu_confirm": (run("square", "A5 E6", 0.05, 0.08), 0.14),
    }
    return music() | voices() | {name: sound.peak(peak) for name, (sound, peak) in effects.items()}
