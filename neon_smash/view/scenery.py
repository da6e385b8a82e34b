"""The Entities that show a stage: its backdrop, platforms, props and lava, and the camera."""

import math
import random
from functools import cache

import numpy as np
from ursina import Entity, time, window

from common import Session
from common.gfx import FlatCamera, Glide, Layer, Particles, Shape, draw, join, strip, stroke
from neon_smash.rules import tuning
from neon_smash.rules.hazards import LAVA_LEVEL
from neon_smash.rules.stages import STAGES, gyro_angle
from neon_smash.rules.world import NOTHING, World
from neon_smash.view.backdrop import FAR, WIDE, mirrored, sky, wash
from neon_smash.view.backdrops import backdrop
from neon_smash.view.furniture import FINISHES, cracks, platform_art, prop_art
from neon_smash.view.ink import haze

MIDDLE = tuning.ARENA_HEIGHT / 2
CLOSEST = 640, 560  # The least that the camera shows, across and up.
ROOM = 250, 190  # Kept in view beside the fighters, and above and below them.
MOTES_A_SECOND = 14
SWELL = 160  # The length of the lava's ripples.


class ArenaCamera(FlatCamera):
    """It leans in when the fighters are close, and backs out to the whole arena."""

    def __init__(self, session: Session[World]) -> None:
        self.session = session
        self.view = [0.0, MIDDLE, self._widest()]  # Its middle, and its width.
        super().__init__(tuning.ARENA_WIDTH, tuning.ARENA_HEIGHT)

    @staticmethod
    def _widest() -> float:
        return float(max(tuning.ARENA_WIDTH, tuning.ARENA_HEIGHT * window.aspect_ratio))

    def update(self) -> None:
        aspect, world = window.aspect_ratio, self.session.world
        across = [fighter.x for fighter in world.fighters]
        up = [fighter.y + tuning.CHEST for fighter in world.fighters] + [world.platforms[0].y]
        wide = max(CLOSEST[0], max(across) - min(across) + 2 * ROOM[0])
        tall = max(CLOSEST[1], max(up) - min(up) + 2 * ROOM[1])
        if STAGES[world.stage].turns:
            tall = max(tall, tuning.ARENA_HEIGHT)  # The whole wheel, so that it is seen to turn.
        width = min(self._widest(), max(wide, tall * aspect))
        goal = sum(across) / 2, (max(up) + min(up)) / 2 + 50, width
        share = 1 - math.exp(-(7 if width > self.view[2] else 2) * time.dt)
        self.view = [now + (to - now) * share for now, to in zip(self.view, goal, strict=True)]
        x, y, width = self.view
        width = min(max(width, CLOSEST[1] * aspect), self._widest())  # The window may be new.
        height = width / aspect
        spare_x = max(0, tuning.ARENA_WIDTH - width) / 2
        spare_y = max(0, tuning.ARENA_HEIGHT - height) / 2
        self.pan = max(-spare_x, min(spare_x, x)), max(-spare_y, min(spare_y, y - MIDDLE))
        self.arena = width, height
        self.corner = self.pan[0] - width / 2, MIDDLE + self.pan[1] - height / 2
        super().update()


class Scenery(Entity):
    def __init__(self, session: Session[World], camera: ArenaCamera, parent: Layer) -> None:
        super().__init__(parent=parent)
        self.session, self.camera = session, camera
        self.backdrop = backdrop(session.world.stage)
        draw(sky(self.backdrop.sky), self, opaque=True)
        self.sheets = [(sheet, draw(sheet.shape, self)) for sheet in self.backdrop.sheets]
        self.motes = Particles(self)
        self.glide = Glide(session)
        self._motes_due = 20.0

    def update(self) -> None:
        world, now, (pan_x, pan_y) = self.session.world, self.session.time, self.camera.pan
        (tick,) = self.glide(world.tick)
        turned = math.degrees(gyro_angle(tick)) if STAGES[world.stage].turns else 0
        for sheet, node in self.sheets:
            x = sheet.at[0] + pan_x * sheet.distance + sheet.drift * math.sin(now * 0.25)
            node.set_pos(x, sheet.at[1] + pan_y * sheet.distance, 0)
            node.set_r(-turned - sheet.spin * now - sheet.sway * math.sin(now * 0.6))
            if sheet.pulse:
                node.set_alpha_scale(1 - sheet.pulse * (0.5 + 0.5 * math.sin(now * 1.6)))
        self._motes_due += time.dt * MOTES_A_SECOND
        left, right, bottom, top = self.camera.edges
        while self._motes_due >= 1:
            self._motes_due -= 1
            at = random.uniform(left, right), random.uniform(bottom, top)
            self.motes.emit(self.backdrop.motes, at, self.backdrop.motes_toward)


class Furniture(Entity):
    """The platforms, the props, and the lines past which a fighter is out."""

    def __init__(self, session: Session[World], parent: Layer) -> None:
        super().__init__(parent=parent)
        self.session = session
        world = session.world
        arts = [(p, platform_art(world.stage, p.half, p.solid)) for p in world.platforms]
        bounds = (tuning.BLAST_SIDE, -FAR, tuning.BLAST_SIDE, FAR)
        still = [mirrored(haze(bounds, 24, FINISHES[world.stage].trim + "70"))]
        draw(join(still + [art.moved(p.x, p.y) for p, art in arts if not p.moves]), self)
        self.moving = [
            (index, draw(art, self), Glide(session))
            for index, (platform, art) in enumerate(arts)
            if platform.moves
        ]
        self.props = [(draw(prop_art(world.stage), self), Glide(session)) for _ in world.props]
        self.cracks = [draw(cracks(), node) for node, _ in self.props]

    def update(self) -> None:
        world = self.session.world
        for index, node, glide in self.moving:
            platform = world.platforms[index]
            x, y, slope = glide(platform.x, platform.y, platform.slope)
            node.set_pos_hpr(x, y, 0, 0, 0, -math.degrees(math.atan(slope)))
        for prop, (node, glide), crack in zip(world.props, self.props, self.cracks, strict=True):
            if prop.health <= 0:
                node.hide()
                continue
            node.show()
            (crack.show if prop.health < tuning.PROP_HEALTH else crack.hide)()
            x, y = glide(prop.x, prop.y + tuning.PROP_HEIGHT / 2)
            slope = 0 if prop.ground == NOTHING else world.platforms[prop.ground].slope
            node.set_pos_hpr(x, y, 0, 0, 0, -prop.angle - math.degrees(slope))


@cache
def lava_art() -> Shape:
    across = np.arange(-WIDE - SWELL, WIDE + SWELL + 1, SWELL / 8)
    crest = np.column_stack([across, LAVA_LEVEL + 5 * np.sin(across * math.tau / SWELL)])
    rows = [crest - (0, down) for down in (0, 14, 60)]
    deep = wash(-FAR, -FAR, 2 * FAR, FAR, "#a81c08", "#d8380c")
    shine = wash(-FAR, LAVA_LEVEL - 6, 2 * FAR, 70, "#ff6a1c90", "#ff6a1c00").as_light()
    molten = strip(rows, ["#ffd860", "#ff8a1c", "#d8380c"])
    return shine + deep + molten + stroke(crest, 2, "#fff6c8")


class Lava(Entity):
    def __init__(self, session: Session[World], parent: Layer) -> None:
        super().__init__(parent=parent)
        self.session = session
        self.surface = draw(lava_art(), self)

    def update(self) -> None:
        self.surface.set_x(self.session.time * 34 % SWELL)
