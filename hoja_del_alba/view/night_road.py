"""What is on the road only in "Hasta el alba": the shrine, the signs, and the light of his arts."""

from functools import cache

import numpy as np

from common import Session, gfx
from common.engine import Entity
from common.gfx import Flat, Group, Shape, ease
from common.sim import ticks
from hoja_del_alba.rules import tuning
from hoja_del_alba.rules.world import Night, Phase, World
from hoja_del_alba.view.effects import CHEST
from hoja_del_alba.view.palette import LAMPLIGHT
from hoja_del_alba.view.signs import Signs, sickle
from hoja_del_alba.view.stages.framing import HORIZON
from hoja_del_alba.view.stages.hokora import hokora

SHRINE_AT = tuning.SHRINE_X + 66, HORIZON - 8
SHRINE_FADE = ticks(seconds=0.8)
BEAM_LENGTH = 1000


@cache
def ward() -> Shape:
    """The arc that stands before him while he can deflect."""
    return sickle(-62, 72, (46, 50), "#ffe08a").moved(0, CHEST)


@cache
def beam() -> Shape:
    along = np.array((0, 0.03, 0.1, 0.4, 1))
    half = np.array((0, 0.6, 1, 0.8, 0.35))
    coats = ((-44, "#ff7a3000"), (-16, "#ff9a4090"), (-6, "#fff1b8"), (0, "#ffffff"))
    rows = [np.column_stack([along * BEAM_LENGTH, half * y]) for y, _ in coats]
    lower = gfx.strip(rows, [color for _, color in coats]).with_twin("y")
    rays = gfx.star(12, 62, 20, "#ffe9a8c0") + gfx.ellipse(0, 0, 24, 24, "#ffffff")
    return lower + (gfx.halo(90, 90, "#ffb030c0", falloff=LAMPLIGHT) + rays).moved(100)


def shrine_shown(night: Night) -> float:
    if night.phase is Phase.LULL:
        return ease(night.age / SHRINE_FADE)
    if night.phase is Phase.STREAM and night.hour:
        return 1 - ease(night.age / SHRINE_FADE)
    return float(night.phase is Phase.SHRINE)


class NightRoad:
    def __init__(self, session: Session[World], fighters: Entity) -> None:
        self.session = session
        under, over = Group(fighters), Group(fighters)
        under.order, over.order = -1, 1
        self.shrine = Flat(hokora(), under, position=SHRINE_AT)
        self.aura = Flat(gfx.halo(52, 62, "#ffa03098", falloff=LAMPLIGHT), under)
        self.signs = Signs(session, under, over)
        self.ward = Flat(ward(), over)
        self.beam = Flat(beam(), over)

    def follow_world(self, night: Night, hero_x: float) -> None:
        hero = self.session.world.hero
        self.signs.follow_world()
        self.shrine.alpha = shown = shrine_shown(night)
        self.shrine.visible = shown > 0
        self.aura.visible = hero.health > 0 and (night.is_charged or hero.special is not None)
        self.aura.position = hero_x, hero.y + CHEST
        self.ward.visible = hero.guard > 0 and hero.health > 0
        self.ward.position = hero_x, 0
        self.ward.scale_x = hero.facing
        since_the_cut = -1 if hero.special is None else hero.special - tuning.SPECIAL.startup
        self.beam.visible = since_the_cut >= 0 and hero.health > 0
        if since_the_cut >= 0:
            left = 1 - ease(since_the_cut / tuning.SPECIAL.recovery)
            self.beam.position = hero_x, CHEST
            self.beam.scale = hero.facing, left
            self.beam.alpha = left * (0.4 if self.session.settings.reduced_flashing else 1)
