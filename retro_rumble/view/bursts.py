"""The kinds of particle."""

from collections.abc import Callable

from common.gfx import Burst, Particles
from retro_rumble.view.depth import FRONT, at_depth
from retro_rumble.view.palette import GREEN, ORANGE, PURPLE, RAINBOW, RED, WHITE

type DashTrail = Callable[[Particles, float, float], None]  # Given the place behind the feet.

FOAM = "#c4ff8a"
SPARKS = Burst((WHITE,), count=14, speed=13, size=0.19, life=0.45, gravity=16, drag=3)
BLAST = Burst((WHITE,), count=46, speed=19, size=0.26, life=0.8, gravity=5, drag=3)
SMOKE = Burst(
    ("#14101c", "#3a364c", ORANGE), count=24, speed=7, size=0.5, life=0.8, gravity=5, drag=3
)
TRAIL = Burst((WHITE,), count=2, speed=1.2, size=0.2, life=0.45)
DUST = Burst(("#b8a0e0", "#7a60b0"), count=7, speed=4, size=0.2, life=0.35, spread=170)
SODA = Burst(
    (GREEN, FOAM, "#12b83a"), count=5, speed=9, size=0.22, life=0.5, spread=26, gravity=26, drag=1
)
FIZZ = Burst((GREEN, FOAM), count=1, speed=1.4, size=0.13, life=0.7, spread=20)
FLAME = Burst((RED, RED, ORANGE), count=1, speed=4, size=0.24, life=0.5, spread=25)
STATIC = Burst((WHITE, PURPLE), count=3, speed=2, size=0.09, life=0.35, spread=0, stretch=9)
CONFETTI = Burst(RAINBOW, count=1, speed=3, size=0.2, life=2.2, gravity=5, drag=1, spin=200, grow=0)
SHOWER = Burst((WHITE,), speed=12, size=0.26, life=0.8, gravity=5, drag=3)


def spray(particles: Particles, burst: Burst, x: float, y: float, toward: float = 90) -> None:
    """In front of both fighters."""
    particles.emit(burst, at_depth(x, y, FRONT), toward)


def puffs(burst: Burst) -> DashTrail:
    def leave(particles: Particles, x: float, y: float) -> None:
        for height in (0.7, 1.8):
            spray(particles, burst, x, y + height)

    return leave
