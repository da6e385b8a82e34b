"""The places to fight in. On screen they are called maps."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Stage:
    name: str
    puddle_half_width: float = 0.0  # Of soda that never dries, in the middle of the floor.
    platforms: tuple[tuple[float, float], ...] = ()  # The middle and the top of each.
    has_beams: bool = False
    is_rare: bool = False  # It is locked at first, and open only to those whose home it is.


STAGES = {
    "snack_shack": Stage(name="Snack Shack", puddle_half_width=1.2),
    "pretty_palace": Stage(name="Pretty Palace"),
    "mother_board": Stage(name="Mother Board"),
    "void_bank": Stage(name="Void Bank"),
    "multiverses": Stage(
        name="Multiverses",
        platforms=((-7.0, 2.1), (-3.5, 3.9), (0.0, 2.1), (3.5, 3.9), (7.0, 2.1)),
        has_beams=True,
        is_rare=True,
    ),
}
