"""Fists, steel, masonry and the bell."""

from common.audio import Sound, arpeggio, hertz, sweep
from rumble_row.instruments import crack, ring, swish, thump
from rumble_row.music import lead, music


def fanfare(run: str, last: str, beat: float) -> Sound:
    """A run of notes, and one that is held."""
    held = lead(hertz(last), beat * 4).after(len(run.split()) * beat)
    return arpeggio(run, beat, lambda pitch: lead(pitch, beat)) + held


def sounds() -> dict[str, Sound]:
    from rumble_row.view.cast import CAST  # It loads the engine.

    bell = ring(830, 0.7)
    heavy = thump(150, 0.26) + crack(1100, 0.16) * 1.8
    return music() | {
        **{f"special_{key}": look.special_sound() for key, look in CAST.items()},
        "swing": swish(1100, 3200, 0.1).peak(0.17),
        "heavy_swing": swish(420, 2000, 0.2).peak(0.25),
        "hit": (thump(230, 0.11) + crack(2100, 0.08) * 1.8).peak(0.38),
        "heavy_hit": heavy.peak(0.48),
        "slash": (heavy * 0.7 + ring(2100, 0.22) * 0.25 + crack(5200, 0.14) * 1.4).peak(0.46),
        "smash": (thump(100, 0.4) + crack(600, 0.3) * 2.2 + ring(310, 0.3) * 0.2).peak(0.5),
        "guard": (ring(1250, 0.13) * 0.5 + crack(3400, 0.05) + thump(300, 0.06)).peak(0.3),
        "jump": swish(350, 1200, 0.14).peak(0.16),
        "land": (thump(130, 0.08) + crack(600, 0.07)).peak(0.17),
        "step": crack(800, 0.045).peak(0.06),
        "dash": swish(2600, 600, 0.2).peak(0.26),
        "floored": (thump(95, 0.3) + crack(380, 0.2) * 2).peak(0.4),
        "round": (fanfare("E4 E4", "B4", beat=0.1) * 0.4 + thump(120, 0.4)).peak(0.34),
        "fight": (bell + bell.after(0.13) + heavy).peak(0.38),
        "ko": (thump(85, 1.0) * 1.6 + crack(500, 0.7) * 2 + bell.after(0.35) * 0.3).peak(0.4),
        "time": bell.echo(0.17, gain=0.85, repeats=2).peak(0.38),
        "tick": ring(1320, 0.08).peak(0.14),
        "win": fanfare("E4 G4 B4 D5 B4", "E5", beat=0.11).peak(0.34),
        "lock": (heavy + ring(990, 0.25) * 0.3).peak(0.34),
        "unlock": sweep("triangle", 520, 240, 0.12, decay=1 / 2).peak(0.2),
    }
