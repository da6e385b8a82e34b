"""The map behind the fight, and the camera that looks at both."""

import math
import random
from functools import cache

from panda3d.core import LMatrix4f

from common import Session
from common.engine import Entity, ursina
from common.gfx import (
    FlatCamera,
    Lighting,
    Particles,
    SolidRig,
    SolidSkeleton,
    draw_glow,
    draw_solid,
    rgba,
)
from retro_rumble.rules import tuning
from retro_rumble.rules.roster import MULTIVERSES, ULTIMATE_SLOT
from retro_rumble.rules.world import World
from retro_rumble.view.depth import TILT
from retro_rumble.view.maps import map_model
from retro_rumble.view.maps.multiverses import platform_pose, platforms
from retro_rumble.view.maps.parts import NIGHT, RECESSION

LIGHTING = Lighting(
    (0.2, 0.55, -0.8), sun="#9a9288", sky="#9a96b4", ground="#70608c", rim="#181030"
)
USUAL_HEIGHT, CLOSE_HEIGHT = 10.8, 9.0
FLOOR_AT = 0.235  # Of the way up the window, above the on-screen controls.
WIDE = 1.5  # In a narrower window the banner is at the top, where a close-up needs the room.
HEADROOM, LEAST_HEADROOM = 3.9, 2.8
HUD_SHARE = 0.17
SIDE_ROOM, LEAST_SIDE_ROOM = 2.3, 1.8
PAN_SLACK = 2.2  # The fight may stray this far from the middle before the camera follows.
MOTE_SECONDS = 0.14
DIMMED, USUAL_BRIGHTNESS = 0.46, 0.8  # The fighters are to be the brightest things.


def _brightness(world: World) -> float:
    spectacle = world.phase != "fight" or any(f.slot == ULTIMATE_SLOT for f in world.fighters)
    return DIMMED if spectacle else USUAL_BRIGHTNESS


class Director(Entity):
    """Keeps both fighters in view, and closes in on a finisher."""

    def __init__(self, session: Session[World]) -> None:
        super().__init__(shader=None)
        self.session = session
        self.camera = FlatCamera(1, 1, below=0, tilt=TILT)
        self.middle = self.height = self._aspect = 0.0
        self.update()
        self.camera.update()

    def update(self) -> None:
        middle, height = self._wanted()
        share = 1 - math.exp(-(9 if height > self.height + 0.5 else 3) * ursina.time.dt)
        if (aspect := ursina.window.aspect_ratio) != self._aspect:  # A new shape is a cut.
            self._aspect, share = aspect, 1.0
        self.middle += (middle - self.middle) * share
        self.height += (height - self.height) * share
        if self.session.world.phase == "fight":  # A dash or a teleport outruns the easing.
            furthest = max(abs(f.x - self.middle) for f in self.session.world.fighters)
            self.height = max(self.height, 2 * (furthest + LEAST_SIDE_ROOM) / aspect)
            highest = max(f.y for f in self.session.world.fighters) + LEAST_HEADROOM
            self.height = max(self.height, highest / (1 - FLOOR_AT - HUD_SHARE))
        floor_at = FLOOR_AT + (0.06 if aspect < 1 else 0)
        self.camera.arena = self.height * aspect, self.height
        self.camera.corner = self.middle - self.height * aspect / 2, -self.height * floor_at

    def _wanted(self) -> tuple[float, float]:
        world, aspect = self.session.world, ursina.window.aspect_ratio
        a, b = world.fighters if world.phase != "ko" else [world.fighters[world.winner]] * 2
        fighting = world.phase == "fight"
        width = abs(a.x - b.x) + 2 * SIDE_ROOM + (0 if fighting else 2.5)
        tallest = (max(a.y, b.y) + HEADROOM) / (1 - FLOOR_AT - HUD_SHARE)
        close = not fighting and aspect > WIDE
        height = max(CLOSE_HEIGHT if close else USUAL_HEIGHT, tallest, max(8.2, width) / aspect)
        slack = max(0.0, tuning.EDGE + SIDE_ROOM - height * aspect / 2)
        between = (a.x + b.x) / 2
        stray = max(0.0, min(PAN_SLACK, (height * aspect - width) / 2 - 1)) if fighting else 0
        middle = max(between - stray, min(between + stray, self.middle))
        return max(-slack, min(slack, middle)) if world.phase != "ko" else middle, height


@cache
def platform_skeleton() -> SolidSkeleton:
    return SolidSkeleton(platforms())


class Scenery(Entity):
    def __init__(self, session: Session[World], director: Director, particles: Particles) -> None:
        super().__init__(shader=None)
        self.session, self.director, self.particles = session, director, particles
        self.dressing = map_model(session.world.stage)
        ursina.window.color = ursina.color.Color(*rgba(NIGHT))
        self.room = self.attach_new_node("room")
        draw_solid(self.dressing.still, self.room)
        draw_glow(self.dressing.lights, self.room)
        self.props = SolidRig(self.dressing.props, self.room)
        floating = session.world.stage == MULTIVERSES
        self.platforms = SolidRig(platform_skeleton(), self) if floating else None
        self.brightness = _brightness(session.world)
        self._next_mote = 0.0

    def update(self) -> None:
        world, time = self.session.world, self.session.time
        self.props.pose(self.dressing.motion(time, world))
        if self.platforms:
            self.platforms.pose(platform_pose(world.age))
        parallax = LMatrix4f(LMatrix4f.ident_mat())
        parallax.set_cell(2, 0, RECESSION * self.director.middle)
        self.room.set_mat(parallax)
        wanted = _brightness(world)
        self.brightness += (wanted - self.brightness) * (1 - math.exp(-6 * ursina.time.dt))
        self.set_color_scale(self.brightness, self.brightness, self.brightness, 1)
        if time >= self._next_mote:
            self._next_mote = time + MOTE_SECONDS
            self.particles.emit(
                self.dressing.mote, (random.uniform(-11, 11), random.uniform(0.5, 6), 2)
            )
