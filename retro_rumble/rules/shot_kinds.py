"""Everything that is thrown, dropped or summoned, as a table."""

from dataclasses import dataclass
from typing import Literal

from common.sim import DT, ticks
from retro_rumble.rules import tuning
from retro_rumble.rules.moves import Blow

# At the caster's hand or feet, over the rival, or some way from the caster toward the rival.
type Origin = Literal["hand", "feet", "sky", "between"]


@dataclass(frozen=True, kw_only=True)
class Launch:
    """One shot of a volley: how far from the origin it starts, and its upward speed."""

    ahead: float = 0.0
    up: float = 0.0
    rise: float = 0.0


@dataclass(frozen=True, kw_only=True)
class ShotKind:
    blow: Blow
    half_width: float
    half_height: float
    life: int
    origin: Origin = "hand"
    speed: float = 0.0
    volley: tuple[Launch, ...] = (Launch(),)
    gap: int = 0  # Ticks between the shots of a volley.
    both_ways: bool = False
    warning: int = 0  # Harmless ticks, before it strikes from above.
    pulses: tuple[int, ...] = ()  # The ages at which a round blast strikes.
    drag: float = 0.0  # The speed at which it draws the rival in.
    orbits: bool = False  # It circles the point that flies.
    lingers: bool = False  # It is still seen after it has hit.
    is_tether: bool = False
    is_ultimate: bool = False


# fmt: off
def tether(*, reach: float, damage: float, heal: float = 0.0) -> ShotKind:
    return ShotKind(
        blow=Blow(damage=damage, push=0, hitstun=24, effect="pull", heal=heal),
        half_width=0.4, half_height=0.55, life=22, lingers=True, is_tether=True,
        speed=(reach - tuning.HAND_X) / (tuning.TETHER_FLIGHT * DT))


def blast(blow: Blow, *, radius: float, pulses: tuple[int, ...]) -> ShotKind:
    return ShotKind(
        blow=blow, half_width=radius, half_height=radius, life=pulses[-1] + 20, pulses=pulses,
        origin="feet", volley=(Launch(up=tuning.BODY.y),), is_ultimate=True)


SHOTS = {
    "screen": ShotKind(
        blow=Blow(damage=2.2, push=2, rapid=True), half_width=0.45, half_height=0.4, life=95,
        speed=8, volley=(Launch(),) * 3, orbits=True),
    "astronaut": ShotKind(
        blow=Blow(damage=7, push=5, lift=8, hitstun=22), half_width=0.85, half_height=0.6, life=90,
        origin="sky", warning=12, volley=(Launch(rise=-24),)),
    "chip": ShotKind(
        blow=Blow(damage=1.8, push=2, hitstun=9, rapid=True), half_width=0.3, half_height=0.3,
        life=50, speed=15, gap=4, volley=tuple(Launch(rise=vy) for vy in (0, 1.4, -0.8, 2.4, 0.6))),
    "heart": ShotKind(
        blow=Blow(damage=6, push=2, hitstun=8, effect="charm", effect_ticks=ticks(seconds=1.4)),
        half_width=0.5, half_height=0.5, life=75, speed=11),
    "star": ShotKind(
        blow=Blow(damage=2.6, push=1.5, hitstun=10, rapid=True), half_width=0.5, half_height=0.4,
        life=80, origin="sky", warning=10, gap=5,
        volley=tuple(Launch(ahead=x, rise=-20) for x in (0, -0.9, 0.9, -1.9, 0.3, 1.9, -0.4))),
    "eye_beam": ShotKind(
        blow=Blow(damage=2.2, push=2, hitstun=9, rapid=True), half_width=0.7, half_height=0.2,
        life=45, speed=21, gap=4, volley=tuple(Launch(up=y) for y in (0.6, -0.1, 0.3, -0.5))),
    "ribbon": tether(reach=5.5, damage=8),
    "grab": tether(reach=8.5, damage=5.5),
    "grasp": tether(reach=6.5, damage=6, heal=4),
    "overload": blast(Blow(damage=5.5, push=3, lift=5, hitstun=22), radius=5.2, pulses=(4, 16, 28)),
    "rage": blast(Blow(damage=7, push=5, lift=8, hitstun=22), radius=4.8, pulses=(4, 18)),
    "kawaii": blast(
        Blow(damage=7, push=2, lift=3, hitstun=16, effect="charm", effect_ticks=ticks(seconds=2)),
        radius=4.8, pulses=(4, 16, 28)),
    "black_hole": ShotKind(
        blow=Blow(damage=4, push=0, hitstun=18, effect="stun", effect_ticks=ticks(seconds=1.3)),
        half_width=2.8, half_height=2.8, life=76, pulses=(14, 28, 42, 56), origin="between",
        volley=(Launch(up=0.6),), drag=3.2, is_ultimate=True),
    "wave": ShotKind(
        blow=Blow(damage=4, push=3, hitstun=16, effect="glitch", effect_ticks=ticks(seconds=1.1)),
        half_width=0.5, half_height=2.2, life=80, origin="feet", speed=15, both_ways=True,
        volley=(Launch(up=2.0),) * 4, gap=10, lingers=True, is_ultimate=True),
    "sky_beam": ShotKind(
        blow=Blow(damage=5, push=6, lift=6, hitstun=16), half_width=0.55, half_height=20, life=72,
        warning=56, lingers=True),
}
# fmt: on
