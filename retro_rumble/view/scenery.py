"""The stage behind the fight."""

import math
import random
from functools import cache

from common import Session
from common.engine import NodePath, ursina
from common.gfx import Glow, Group, Joint, Particles, Solid, SolidFigure, SolidSkeleton, catch_up
from retro_rumble.rules.bodies import platform_top
from retro_rumble.rules.moves import ULTIMATE_SLOT
from retro_rumble.rules.stages import STAGES
from retro_rumble.rules.world import World
from retro_rumble.view.camera import MatchCamera
from retro_rumble.view.dressing import RECESSION
from retro_rumble.view.palette import NIGHT
from retro_rumble.view.stages import STAGE_LOOKS

PLATFORM_Z = 0.9  # Behind the fighters, so that it hides nobody's head.
PLATFORM_SINK = 0.1  # Makes up for how much higher that looks.
MOTE_SECONDS = 0.14
DIMMED, USUAL_BRIGHTNESS = 0.46, 0.8  # The fighters are to be the brightest things.
DIMMING_RATE = 6


@cache
def _platforms(key: str) -> SolidSkeleton:
    model = STAGE_LOOKS[key].platform
    assert model is not None, f"{key} has platforms, so its StageLook needs a `platform`"
    shape = model()
    places = [(x, -PLATFORM_SINK, PLATFORM_Z) for x, _ in STAGES[key].platforms]
    return SolidSkeleton([Joint(str(n), None, at, shape) for n, at in enumerate(places)])


class StageView(Group):
    """The platforms belong to the fight, and so are not in the `room`, which slides past."""

    def __init__(self, key: str, parent: NodePath | None = None) -> None:
        super().__init__(parent)
        still, lights, props = STAGE_LOOKS[key].room
        self.room = Solid(still, self)
        self.room.cast_no_shadow()  # Its own are painted on.
        Glow(lights, self.room)
        self.props = SolidFigure(props, self.room)
        self.platforms = SolidFigure(_platforms(key), self) if STAGES[key].platforms else None

    def pose(self, time: float, world: World) -> None:
        self.props.pose(STAGE_LOOKS[world.stage].motion(time, world))
        if self.platforms:
            pose = {}
            for n in range(len(STAGES[world.stage].platforms)):
                pose[f"{n}.y"] = platform_top(world.stage, n, world.age)
                pose[f"{n}"] = math.sin(world.age * 0.05 + n * 2) * 1.6
            self.platforms.pose(pose)


class Scenery(StageView):
    def __init__(self, session: Session[World], camera: MatchCamera, particles: Particles) -> None:
        super().__init__(session.world.stage)
        self.session = session
        self.camera = camera
        self.particles = particles
        ursina.window.color = ursina.color.hex(NIGHT)
        self.on_jump()

    def on_jump(self) -> None:
        self.brightness = _brightness(self.session.world)
        self._next_mote = 0.0

    def update(self) -> None:
        world, time = self.session.world, self.session.time
        self.pose(time, world)
        self.room.lean(by_z=RECESSION * self.camera.middle)  # Parallax.
        share = catch_up(DIMMING_RATE, ursina.time.dt)
        self.brightness += (_brightness(world) - self.brightness) * share
        self.color = self.brightness, self.brightness, self.brightness
        if time >= self._next_mote:
            self._next_mote = time + MOTE_SECONDS
            at = random.uniform(-11, 11), random.uniform(0.5, 6), 2
            self.particles.emit(STAGE_LOOKS[world.stage].mote, at)


def _brightness(world: World) -> float:
    ultimate = any(fighter.slot == ULTIMATE_SLOT for fighter in world.fighters)
    return DIMMED if ultimate or world.phase != "fight" else USUAL_BRIGHTNESS
