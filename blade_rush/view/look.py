"""What each enemy's file in `cast/` must give, and each arena's in `stages/`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from blade_rush.rules.roster import Character
from blade_rush.rules.world import Place
from common import UsageError
from common.audio import Sound
from common.gfx import EMPTY, Burst, Lighting, Pose, Shape, SolidSkeleton

type Voice = dict[str, tuple[Sound, float]]  # Sounds by name, each with its peak.


@dataclass(frozen=True, kw_only=True)
class Blast:
    """A ripple of this radius, colour and length on the floor, and what goes with it."""

    sound: str
    radius: float
    color: str
    seconds: float
    debris: Burst | None = None
    lights: tuple[Burst, ...] = ()
    shake: float = 0.0


@dataclass(frozen=True, kw_only=True)
class AttackLook:
    warning: str  # The sound of its windup.
    wound: Pose
    landed: Pose
    blast: Blast
    in_flight: Pose | None = None  # On its way to a spot, if not as `wound`.


@dataclass(frozen=True, kw_only=True)
class Look:
    blurb: str  # In the move list.
    model: Callable[[int], SolidSkeleton]  # For a phase, counted from 1.
    top: float  # The model's height and its radius there, which the camera keeps under a bar.
    top_radius: float
    hides_aside: float  # How far to either side, and behind, it hides the hero.
    hides_behind: float
    walk: Callable[[float, float], Pose]  # From its beat and its give.
    tempo: float  # Of its beat, in radians a second.
    flash: float  # How white a hit turns it.
    arrival_radius: float
    attacks: Mapping[str, AttackLook]  # One for each attack that its row names.
    death: Blast
    voice: Callable[[], Voice]  # The sounds that the other fields name.
    phase_change: Blast | None = None
    flourish: Callable[[float, int], Pose] | None = None  # In any state, from its beat and phase.
    exposed: Pose | None = None  # Laid over any other while its shield is down.
    tips: tuple[str, ...] = ()  # A Hint's template for each phase, shown while it is met in Ascent.


@dataclass(frozen=True, kw_only=True)
class Stage:
    name: str
    lighting: Lighting
    still: Callable[[], Shape]
    drifters: Callable[[], Shape]  # They bob, and circle slowly.
    traffic: Callable[[], Shape]  # It circles the other way.
    traffic_speed: float  # Degrees a second.
    lamplight: Callable[[], Shape]
    sky: Callable[[], Shape]  # It and the moon are seen only from low down.
    moon: Callable[[], Shape]
    motes: Burst
    mote_places: Sequence[Place]
    pulse: Callable[[], Shape] = lambda: EMPTY  # A light that comes and goes, at high quality.


def check_look(key: str, look: Look, row: Character) -> None:
    named = {name for phase in row.phases for name in phase.attacks}
    missing = [f"attacks[{name!r}]" for name in sorted(named) if name not in look.attacks]
    if len(row.phases) > 1 and look.phase_change is None:
        missing.append("phase_change")
    if any(phase.has_shield for phase in row.phases) and look.exposed is None:
        missing.append("exposed")
    if missing:
        raise UsageError(f"blade_rush/view/cast/{key}.py lacks {', '.join(missing)} for its row")
