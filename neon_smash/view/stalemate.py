"""What shows a stalemate in the arena: a beacon on the middle, and a sign on whoever will burn."""

import math

from common import Session
from common.gfx import Flat, Layer
from neon_smash.rules import tuning
from neon_smash.rules.stalemate import stalemate_looms, stallers
from neon_smash.rules.world import World
from neon_smash.view.marks import beacon, heat


class StalemateView(Layer):
    def __init__(self, session: Session[World]) -> None:
        super().__init__()
        self.session = session
        self.beacon = Flat(beacon(), self)
        self.heats = [Flat(heat(), self) for _ in session.world.fighters]

    def update(self) -> None:
        world = self.session.world
        self.visible = stalemate_looms(world)
        if not self.visible:
            return
        swell = math.sin(world.tick * math.tau / tuning.STALEMATE_EVERY)
        floor = world.platforms[0]
        self.beacon.position = floor.x, floor.y
        self.beacon.scale = 1, 1 + 0.04 * swell
        seats = [fighter.seat for fighter in stallers(world)]
        for fighter, glow in zip(world.fighters, self.heats, strict=True):
            glow.visible = fighter.seat in seats
            glow.position = fighter.x, fighter.y + tuning.CHEST
            glow.rotation_z = world.tick * 2
            glow.scale = 1 + 0.04 * swell
