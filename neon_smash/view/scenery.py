"""The Entities that show a stage: its backdrop, platforms, props and lava."""

import math
import random
from functools import cache, lru_cache

import numpy as np
from panda3d.core import AntialiasAttrib
from ursina import application, time

from common import Session
from common.gfx import Glide, Joint, Layer, Particles, Rig, Shape, Skeleton, draw, join, strip
from common.hud import Box
from neon_smash.rules import tuning
from neon_smash.rules.hazards import LAVA_LEVEL
from neon_smash.rules.stages import GYRO_CENTRE, STAGES, gyro_angle
from neon_smash.rules.world import NOTHING, World
from neon_smash.view.backdrop import FAR, WIDE, mirrored
from neon_smash.view.backdrops import backdrop
from neon_smash.view.camera import MIDDLE, ArenaCamera, narrowest, widest
from neon_smash.view.furniture import FINISHES, cracks, platform_art, prop_art
from neon_smash.view.ink import haze
from neon_smash.view.plate import SCREEN

DISTANCE = 0.5  # Of the vista. At 1 it would not move at all when the camera pans.
MOST_RISE = 80  # Of the pan that parts the depths, so that no gap opens under the vista.
SHAKE_ROOM = 20
MOST_TEXELS, LONGEST_SIDE = 1_500_000, 4096  # A large window may have more: 1.6 a pixel.
MOTES_A_SECOND = 14
SWELL = 160  # The length of the lava's ripples.
PROP_DENSITY = 1.5
OUT_OF_SIGHT = -FAR
DEGREES = math.degrees(1)  # Of tilt for a slope, which is always gentle.


def paint_vista(stage: str, width: int, height: int) -> None:
    """Onto the screen's plate: all of it that the camera can show in a window of this size."""
    if SCREEN.subject == (stage, width, height):
        return
    SCREEN.subject, scenery, aspect = (stage, width, height), backdrop(stage), width / height
    across, up = widest(aspect) / 2 + SHAKE_ROOM, widest(aspect) / aspect / 2 + SHAKE_ROOM
    if STAGES[stage].turns:
        radius = math.hypot(across, up + MIDDLE - GYRO_CENTRE)
        view = Box(-radius, -radius, 2 * radius, 2 * radius)
    else:
        bottom = max(MIDDLE - up, scenery.hidden_below - MOST_RISE * DISTANCE)
        view = Box(-across, bottom, 2 * across, MIDDLE + up - bottom)
    density = min(
        width / narrowest(aspect, stage),
        math.sqrt(max(MOST_TEXELS, 1.6 * width * height) / (view.width * view.height)),
        LONGEST_SIDE / max(view.width, view.height),
    )
    SCREEN.frame(view, round(view.width * density), round(view.height * density))
    draw(scenery.vista, SCREEN.scene)
    SCREEN.expose()


class Scenery(Layer):
    """All that is behind the fighters. Shots leave their wakes among its `motes`."""

    def __init__(self, session: Session[World], camera: ArenaCamera) -> None:
        super().__init__()
        self.session, self.camera, self.stage = session, camera, session.world.stage
        self.backdrop = backdrop(self.stage)
        self.vista = self.attach_new_node("vista")
        self.sheets = [(sheet, draw(sheet.shape, self)) for sheet in self.backdrop.sheets]
        self.furniture = Furniture(session, self)
        self.motes = Particles(self)
        self.glide = Glide(session)
        self._pixels = (0, 0)
        self._motes_due = 20.0

    def update(self) -> None:
        if (pixels := tuple(application.base.win.size)) != self._pixels:
            self._pixels = pixels
            paint_vista(self.stage, *pixels)
            self.vista.node().remove_all_children()
            SCREEN.show(self.vista, opaque=True)
        anti_aliased = application.base.render.get_antialias() != AntialiasAttrib.M_none
        SCREEN.smooth(anti_aliased or STAGES[self.stage].turns)  # Turned, stars would break up.
        now, (pan_x, pan_y) = self.session.time, self.camera.pan
        pan_y, turned = max(-MOST_RISE, min(MOST_RISE, pan_y)), 0.0
        if STAGES[self.stage].turns:
            turned = math.degrees(gyro_angle(*self.glide(self.session.world.tick)))
            self.vista.set_pos_hpr(0, GYRO_CENTRE, 0, 0, 0, -turned)
        else:
            self.vista.set_pos(pan_x * DISTANCE, pan_y * DISTANCE, 0)
        drift, sway = math.sin(now * 0.25), math.sin(now * 0.6)
        for sheet, node in self.sheets:
            x = sheet.at[0] + pan_x * sheet.distance + sheet.drift * drift
            y = sheet.at[1] + pan_y * sheet.distance
            node.set_pos_hpr(x, y, 0, 0, 0, -turned - sheet.spin * now - sheet.sway * sway)
            if sheet.pulse:
                node.set_alpha_scale(1 - sheet.pulse * (0.5 + 0.5 * math.sin(now * 1.6)))
            if sheet.swivel:
                node.set_sx(0.55 + 0.4 * math.cos(now * sheet.swivel))
        self.furniture.update()
        self._motes_due += time.dt * MOTES_A_SECOND
        while self._motes_due >= 1:
            self._motes_due -= 1
            left, right, bottom, top = self.camera.edges
            at = random.uniform(left, right), random.uniform(bottom, top)
            self.motes.emit(self.backdrop.motes, at, self.backdrop.motes_toward)


@lru_cache(maxsize=1)
def prop_skeleton(stage: str) -> Skeleton:
    """The props are the joints of one figure, and so one batch."""
    numbers = range(len(STAGES[stage].props))
    props = [Joint(f"prop{n}", shape=prop_art(stage)) for n in numbers]
    damage = [Joint(f"crack{n}", f"prop{n}", shape=cracks()) for n in numbers]
    return Skeleton(props + damage, PROP_DENSITY)


class Furniture:
    """The platforms, the props, and the lines past which a fighter is out."""

    def __init__(self, session: Session[World], parent: Layer) -> None:
        self.session = session
        world = session.world
        arts = [(p, platform_art(world.stage, p.half, p.solid)) for p in world.platforms]
        bounds = (tuning.BLAST_SIDE, -FAR, tuning.BLAST_SIDE, FAR)
        still = [mirrored(haze(bounds, 24, FINISHES[world.stage].trim + "70"))]
        draw(join(still + [art.moved(p.x, p.y) for p, art in arts if not p.moves]), parent)
        self.moving = [(index, draw(art, parent)) for index, (p, art) in enumerate(arts) if p.moves]
        self.props = Rig(prop_skeleton(world.stage), parent)
        self.channels = [
            (f"prop{n}.x", f"prop{n}.y", f"prop{n}", f"crack{n}.y") for n in range(len(world.props))
        ]
        self.glide = Glide(session)
        self._pose: dict[str, float] = {}

    def update(self) -> None:
        world = self.session.world
        numbers = [n for p in world.platforms for n in (p.x, p.y, p.slope)]
        shown = self.glide(*numbers, *[n for prop in world.props for n in (prop.x, prop.y)])
        for index, node in self.moving:
            x, y, slope = shown[3 * index : 3 * index + 3]
            node.set_pos_hpr(x, y, 0, 0, 0, -DEGREES * slope)
        pose, places = {}, iter(shown[len(numbers) :])
        for prop, (across, up, turn, crack), x, y in zip(
            world.props, self.channels, places, places, strict=True
        ):
            if prop.health <= 0:
                pose[up] = float(OUT_OF_SIGHT)
                continue
            slope = 0 if prop.ground == NOTHING else world.platforms[prop.ground].slope
            pose[across], pose[up] = x, y + tuning.PROP_HEIGHT / 2
            pose[turn] = prop.angle + DEGREES * slope
            pose[crack] = OUT_OF_SIGHT * (prop.health == tuning.PROP_HEALTH)
        if pose != self._pose:
            self._pose = pose
            self.props.pose(pose)


@cache
def lava_art() -> Shape:
    across = np.arange(-WIDE - SWELL, WIDE + SWELL + 1, SWELL / 6)
    crest = np.column_stack([across, LAVA_LEVEL + 5 * np.sin(across * math.tau / SWELL)])
    molten = strip(
        [crest - (0, -4), crest, crest * (1, 0) + (0, 22)], ["#ffb04000", "#fff0a8", "#ff8a1c"]
    )
    depths = [[(-FAR, y), (FAR, y)] for y in (22, -30, -260, -FAR)]
    return molten + strip(depths, ["#ff8a1c", "#d8380c", "#5c0c0c", "#1c0408"])


class Lava(Layer):
    def __init__(self, session: Session[World]) -> None:
        super().__init__()
        self.session = session
        self.surface = draw(lava_art(), self)

    def update(self) -> None:
        self.surface.set_x(self.session.time * 34 % SWELL)
