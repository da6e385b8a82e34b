"""What each file of the cast, and each file of the stages, must give."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from common.gfx import Burst, Joint, Pose, Shape, SolidSkeleton, join, nearest_first
from retro_rumble.rules.world import World
from retro_rumble.view.acts import Act, Moment
from retro_rumble.view.blocks import ShapeMaker
from retro_rumble.view.body import broad_faces
from retro_rumble.view.bursts import DashTrail
from retro_rumble.view.dressing import Dressing, receding
from retro_rumble.view.pieces import Pieces
from retro_rumble.voices import Voice


@dataclass(frozen=True, kw_only=True)
class Finisher:
    line: str
    acts: Callable[[float], tuple[Act, Act]]  # The winner's and the loser's, at a time.
    props: Callable[[Pieces, Moment], None]
    burst: Burst  # On each beat, in the colours of the winner's sparks.
    sound: str  # On each beat.
    rays: str  # The colour of the sunburst that ends it.
    slow_shapes: tuple[ShapeMaker, ...] = ()  # Cached ones of its props, to be built ahead.
    beat_gap: int = 1  # At 2, it takes only every second beat.
    beat_cry: str = ""
    last_cry: str = ""
    opens_popups: bool = False


@dataclass(frozen=True, kw_only=True)
class Story:
    """What it says as a rival and once it is beaten, and how its own story ends."""

    accusation: str
    confession: str
    ending: str


@dataclass(frozen=True, kw_only=True)
class Look:
    title: str
    taunt: str
    story: Story
    voice: Voice
    color: str  # Of its name, its slashes and the light at its feet.
    neon: str  # Of its afterimages, and of what is behind its portrait and its name.
    sparks: tuple[str, ...]
    model: Callable[[], list[Joint]]
    portrait_height: float
    ready: Pose
    rush: Pose
    victory: Pose
    dash_trail: DashTrail
    finisher: Finisher
    accessories: Callable[[Pose, float, float], Pose] | None = None  # By pose, time and speed.
    aura: Shape | None = None  # A glow behind it.
    twirls: bool = False  # In a dash and in its ultimate.
    is_ghostly: bool = False  # It fades in a dash, and echoes as it runs: for longer at home.

    @cached_property
    def joints(self) -> list[Joint]:
        return self.model()

    @cached_property
    def skeleton(self) -> SolidSkeleton:
        return SolidSkeleton(self.joints)

    @cached_property
    def outline(self) -> SolidSkeleton:
        return SolidSkeleton([broad_faces(joint) for joint in self.joints])


@dataclass(frozen=True, kw_only=True)
class StageLook:
    color: str  # Of its card.
    dress: Callable[[Dressing], None]
    motion: Callable[[float, World], Pose]  # Of its props, at a time.
    mote: Burst  # What drifts in the air.
    platform: ShapeMaker | None = None  # One of them, for a stage that has platforms.
    beam_sources: tuple[tuple[float, float], ...] = ()  # On the wall, for a stage that has beams.

    @cached_property
    def room(self) -> tuple[Shape, Shape, SolidSkeleton]:
        """What stands still, the light on it, and the props."""
        dressing = Dressing()
        self.dress(dressing)
        still = nearest_first(receding(dressing.still.shape()))
        return still, receding(join(dressing.lights)), SolidSkeleton(dressing.props)
