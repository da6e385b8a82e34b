"""The Entities that show a stage: its backdrop, platforms, props and lava."""

import math
import random
from functools import cache

import numpy as np

from common import Session
from common.engine import ursina
from common.gfx import Figure, Flat, Glide, Group, Layer, Particles, Shape, strip
from common.hud import Box
from common.sim import clamp
from neon_smash.rules import tuning
from neon_smash.rules.hazards import LAVA_LEVEL
from neon_smash.rules.stages import GYRO_CENTRE, STAGES, gyro_angle
from neon_smash.rules.world import NOTHING, World
from neon_smash.view.camera import MIDDLE, MatchCamera, narrowest, widest
from neon_smash.view.furniture import platform_art, prop_skeleton
from neon_smash.view.gallery import ground, paint_shape
from neon_smash.view.look import FAR, WIDE
from neon_smash.view.neon import haze
from neon_smash.view.stages import STAGE_LOOKS, backdrop_of

DISTANCE = 0.5  # Of the vista. At 1 it would not move at all when the camera pans.
MOST_RISE = 80  # Of the pan that parts the depths, so that no gap opens under the vista.
SHAKE_ROOM = 20
MOST_TEXELS = 1_500_000  # A large window may have more: 1.6 a pixel.
LONGEST_SIDE = 4096
MOTES_A_SECOND = 14
SWELL = 160  # The length of the lava's ripples.
OUT_OF_SIGHT = -FAR
DEGREES = math.degrees(1)  # Of tilt for a slope, which is always gentle.


def paint_vista(key: str, width: int, height: int, *, high_quality: bool) -> None:
    """Onto the screen's ground: all of it that the camera can show in a window of this size."""
    if ground().subject == (key, width, height, high_quality):
        return
    ground().subject = key, width, height, high_quality
    aspect = width / height
    across, up = widest(aspect) / 2 + SHAKE_ROOM, widest(aspect) / aspect / 2 + SHAKE_ROOM
    if STAGES[key].turns:
        radius = math.hypot(across, up + MIDDLE - GYRO_CENTRE)
        view = Box(-radius, -radius, 2 * radius, 2 * radius)
    else:
        bottom = max(MIDDLE - up, backdrop_of(key).hidden_below - MOST_RISE * DISTANCE)
        view = Box(-across, bottom, 2 * across, MIDDLE + up - bottom)
    texels = math.inf if high_quality else max(MOST_TEXELS, 1.6 * width * height)
    density = min(
        width / narrowest(aspect, STAGES[key]),
        math.sqrt(texels / (view.width * view.height)),
        LONGEST_SIDE / max(view.width, view.height),
    )
    vista = backdrop_of(key).vista if high_quality else backdrop_of(key).stilled
    paint_shape(ground(), vista, view, density)


class Scenery(Layer):
    """All that is behind the fighters. Shots leave their wakes among its `motes`."""

    def __init__(self, session: Session[World], camera: MatchCamera) -> None:
        super().__init__()
        self.session = session
        self.camera = camera
        self.look = STAGE_LOOKS[session.world.stage]
        self.vista = Group(self)
        backdrop = backdrop_of(session.world.stage)
        self._high_quality = session.high_quality
        sheets = [*(backdrop.lively if self._high_quality else ()), *backdrop.sheets]
        self.sheets = [(sheet, Flat(sheet.shape, self)) for sheet in sheets]
        self.furniture = Furniture(session, self)
        self.motes = Particles(self)
        self._glide = Glide(session)
        self._pixels = (0, 0)
        self.on_jump()

    def on_jump(self) -> None:
        self._motes_due = 20.0

    def update(self) -> None:
        world = self.session.world
        turns = STAGES[world.stage].turns
        base = ursina.application.base
        if (pixels := tuple(base.win.size)) != self._pixels:
            self._pixels = pixels
            paint_vista(world.stage, *pixels, high_quality=self._high_quality)
            ursina.destroy(self.vista)
            self.vista = ground().show(self, opaque=True)
            self.vista.order = -1
        ground().smooth(turns or self._high_quality)  # Turned, stars would break up.
        pan_x, pan_y = self.camera.pan[0], clamp(self.camera.pan[1], -MOST_RISE, MOST_RISE)
        turned = math.degrees(gyro_angle(*self._glide(world.tick))) if turns else 0.0
        self.vista.position = (0, GYRO_CENTRE) if turns else (pan_x * DISTANCE, pan_y * DISTANCE)
        self.vista.rotation_z = -turned
        self._move_sheets(pan_x, pan_y, turned)
        self.furniture.follow()
        self._motes_due += ursina.time.dt * MOTES_A_SECOND
        while self._motes_due >= 1:
            self._motes_due -= 1
            left, right, bottom, top = self.camera.edges
            at = random.uniform(left, right), random.uniform(bottom, top)
            self.motes.emit(self.look.motes, at, self.look.motes_toward)

    def _move_sheets(self, pan_x: float, pan_y: float, turned: float) -> None:
        now = self.session.time
        drift, sway = math.sin(now * 0.25), math.sin(now * 0.6)
        for sheet, shown in self.sheets:
            x = sheet.at[0] + pan_x * sheet.distance + sheet.drift * drift
            shown.position = x, sheet.at[1] + pan_y * sheet.distance
            shown.rotation_z = -turned - sheet.spin * now - sheet.sway * sway
            if sheet.pulse:
                shown.alpha = 1 - sheet.pulse * (0.5 + 0.5 * math.sin(now * 1.6))
            if sheet.swivel:
                shown.scale_x = 0.55 + 0.4 * math.cos(now * sheet.swivel)


class Furniture(Group):
    """The platforms, the props, and the lines past which a fighter is out."""

    def __init__(self, session: Session[World], parent: Layer) -> None:
        super().__init__(parent)
        self.session = session
        world = session.world
        look = STAGE_LOOKS[world.stage]
        bounds = (tuning.BLAST_SIDE, -FAR, tuning.BLAST_SIDE, FAR)
        still = haze(bounds, 24, look.trim + "70").with_twin()
        self.moving: list[tuple[int, Flat, Glide]] = []
        for index, platform in enumerate(world.platforms):
            art = platform_art(look, platform.half, platform.solid)
            if platform.moves:
                self.moving.append((index, Flat(art, self), Glide(session)))
            else:
                still += art.moved(platform.x, platform.y)
        Flat(still, self, order=-1)
        self.props = Figure(prop_skeleton(look, len(STAGES[world.stage].props)), self)
        self._glide = Glide(session)
        self._pose: dict[str, float] = {}

    def follow(self) -> None:
        world = self.session.world
        for index, shown, glide in self.moving:
            platform = world.platforms[index]
            x, y, slope = glide(platform.x, platform.y, platform.slope)
            shown.position = x, y
            shown.rotation_z = -DEGREES * slope
        places = self._glide(*(number for prop in world.props for number in (prop.x, prop.y)))
        pose: dict[str, float] = {}
        for n, prop in enumerate(world.props):
            x, y = places[2 * n : 2 * n + 2]
            slope = 0 if prop.ground == NOTHING else world.platforms[prop.ground].slope
            pose[f"prop{n}"] = prop.angle + DEGREES * slope
            pose[f"prop{n}.x"] = x
            pose[f"prop{n}.y"] = y + tuning.PROP_HEIGHT / 2 if prop.health > 0 else OUT_OF_SIGHT
            pose[f"crack{n}.y"] = OUT_OF_SIGHT if prop.health == tuning.PROP_HEALTH else 0
        if pose != self._pose:
            self._pose = pose
            self.props.pose(pose)


@cache
def lava_art() -> Shape:
    across = np.arange(-WIDE - SWELL, WIDE + SWELL + 1, SWELL / 6)
    crest = np.column_stack([across, LAVA_LEVEL + 5 * np.sin(across * math.tau / SWELL)])
    rows = [crest - (0, -4), crest, crest * (1, 0) + (0, 22)]
    molten = strip(rows, ["#ffb04000", "#fff0a8", "#ff8a1c"])
    depths = [[(-FAR, y), (FAR, y)] for y in (22, -30, -260, -FAR)]
    return molten + strip(depths, ["#ff8a1c", "#d8380c", "#5c0c0c", "#1c0408"])


class Lava(Layer):
    def __init__(self, session: Session[World]) -> None:
        super().__init__()
        self.session = session
        self.surface = Flat(lava_art(), self)

    def update(self) -> None:
        self.surface.position = self.session.time * 34 % SWELL, 0
