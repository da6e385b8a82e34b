"""Everything that is thrown, dropped or summoned, as a table."""

from dataclasses import dataclass
from typing import Literal

from common.sim import DT, ticks
from retro_rumble.rules import tuning
from retro_rumble.rules.moves import Blow

type Origin = Literal["hand", "feet", "sky"]  # The caster's hand or feet, or over the rival.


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


def blast(blow: Blow, *, radius: float, at: Launch) -> ShotKind:
    return ShotKind(
        blow=blow, half_width=radius, half_height=radius, life=52, pulses=(8, 20, 32),
        origin="feet", volley=(at,), is_ultimate=True)


SHOTS = {
    "screen": ShotKind(
        blow=Blow(damage=4.4, push=1, hitstun=16, rapid=True), half_width=0.45, half_height=0.4,
        life=85, speed=9, volley=(Launch(),) * 3, orbits=True),
    "astronaut": ShotKind(
        blow=Blow(damage=13, push=5, lift=8, hitstun=22), half_width=0.85, half_height=0.6, life=90,
        origin="sky", warning=16, volley=(Launch(rise=-24),)),
    "chip": ShotKind(
        blow=Blow(damage=2.8, push=2, hitstun=12, rapid=True), half_width=0.3, half_height=0.3,
        life=50, speed=15, gap=3,
        volley=tuple(Launch(rise=vy) for vy in (0, 0.8, -1.6, 1.4, -0.8))),
    "heart": ShotKind(
        blow=Blow(damage=13, push=2, hitstun=8, effect="charm", effect_ticks=ticks(seconds=1.1)),
        half_width=0.5, half_height=0.5, life=75, speed=11),
    "star": ShotKind(
        blow=Blow(damage=3.9, push=0.5, hitstun=12, rapid=True), half_width=0.5, half_height=0.4,
        life=80, origin="sky", warning=8, gap=5,
        volley=tuple(Launch(ahead=x, rise=-20) for x in (0, -0.9, 0.9, -1.9, 0.3, 1.9, -0.4))),
    "eye_beam": ShotKind(
        blow=Blow(damage=3.5, push=2, hitstun=12, rapid=True), half_width=0.7, half_height=0.2,
        life=45, speed=21, gap=3, volley=tuple(Launch(up=y) for y in (0.5, -0.1, 0.3, -0.5))),
    "ribbon": tether(reach=5.5, damage=15),
    "grab": tether(reach=8.5, damage=14),
    "grasp": tether(reach=6.5, damage=13, heal=3),
    "overload": blast(
        Blow(damage=8, push=1, lift=4, hitstun=22), radius=4.0, at=Launch(up=tuning.BODY.y)),
    "rage": ShotKind(
        blow=Blow(damage=18, push=8, lift=13, hitstun=30), half_width=0.8, half_height=1.0, life=40,
        origin="feet", speed=14, both_ways=True, volley=(Launch(up=1.0),), lingers=True,
        is_ultimate=True),
    "kawaii": blast(
        Blow(damage=10, push=0.5, hitstun=16, effect="charm", effect_ticks=ticks(seconds=1.5)),
        radius=2.6, at=Launch(ahead=1.7, up=2.0)),
    "black_hole": ShotKind(
        blow=Blow(damage=8, push=0, hitstun=18, effect="stun", effect_ticks=ticks(seconds=1.3)),
        half_width=2.5, half_height=2.5, life=72, pulses=(16, 28, 40, 52), origin="feet",
        volley=(Launch(ahead=2.4, up=1.9),), drag=1.5, is_ultimate=True),
    "wave": ShotKind(
        blow=Blow(damage=10, push=3, hitstun=16, effect="glitch", effect_ticks=ticks(seconds=1.1)),
        half_width=0.5, half_height=1.15, life=80, origin="feet", speed=15, both_ways=True,
        volley=(Launch(up=1.15),) * 3, gap=50, lingers=True, is_ultimate=True),
    "sky_beam": ShotKind(
        blow=Blow(damage=5, push=6, lift=6, hitstun=16), half_width=0.55, half_height=20, life=72,
        warning=56, lingers=True),
}
# fmt: on
