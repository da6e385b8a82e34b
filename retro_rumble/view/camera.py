"""Keeps both fighters in view, and closes in on a finisher."""

from common import Session
from common.engine import ursina
from common.gfx import FlatCamera, catch_up
from common.sim import clamp
from retro_rumble.rules import tuning
from retro_rumble.rules.world import World
from retro_rumble.view.depth import TILT

USUAL_HEIGHT, CLOSE_HEIGHT = 10.8, 9.0
LEAST_WIDTH = 8.2
FLOOR_AT, UPRIGHT_FLOOR_AT = 0.235, 0.295  # Of the way up the window, above the on-screen keys.
FREE_SHARE = 0.595  # Of the window's height, between the floor and the HUD.
WIDE = 1.5  # In a narrower window the banner is at the top, where a close-up needs the room.
HEADROOM, LEAST_HEADROOM = 3.9, 2.8
SIDE_ROOM, LEAST_SIDE_ROOM = 2.3, 1.8
PROP_ROOM = 2.5  # The extra width of a finisher.
PAN_SLACK = 2.2  # The fight may stray this far from the middle before the camera follows.
WIDENING_RATE, USUAL_RATE = 9, 3


class MatchCamera(FlatCamera):
    def __init__(self, session: Session[World]) -> None:
        self.session = session
        self.middle = 0.0
        self.height = 0.0
        self._aspect = 0.0
        super().__init__(1, 1, below=0, tilt=TILT)

    def on_jump(self) -> None:
        super().on_jump()
        self.middle = 0.0
        self._aspect = 0.0  # So that it cuts.

    def update(self) -> None:
        world, aspect = self.session.world, ursina.window.aspect_ratio
        middle, height = self._wanted(world, aspect)
        rate = WIDENING_RATE if height > self.height + 0.5 else USUAL_RATE
        share = catch_up(rate, ursina.time.dt) if aspect == self._aspect else 1  # Or else a cut.
        self._aspect = aspect
        self.middle += (middle - self.middle) * share
        self.height += (height - self.height) * share
        if world.phase == "fight":  # A dash or a teleport outruns the easing.
            furthest = max(abs(fighter.x - self.middle) for fighter in world.fighters)
            highest = max(fighter.y for fighter in world.fighters) + LEAST_HEADROOM
            widest = 2 * (furthest + LEAST_SIDE_ROOM)
            self.height = max(self.height, widest / aspect, highest / FREE_SHARE)
        floor_at = UPRIGHT_FLOOR_AT if aspect < 1 else FLOOR_AT
        self.arena = self.height * aspect, self.height
        self.corner = self.middle - self.height * aspect / 2, -self.height * floor_at
        super().update()

    def _wanted(self, world: World, aspect: float) -> tuple[float, float]:
        """The middle and the height."""
        shown = [world.fighters[world.winner]] if world.phase == "ko" else world.fighters
        fighting = world.phase == "fight"
        width = abs(shown[0].x - shown[-1].x) + 2 * SIDE_ROOM + (0 if fighting else PROP_ROOM)
        tallest = (max(fighter.y for fighter in shown) + HEADROOM) / FREE_SHARE
        least = CLOSE_HEIGHT if not fighting and aspect > WIDE else USUAL_HEIGHT
        height = max(least, tallest, max(LEAST_WIDTH, width) / aspect)
        between = (shown[0].x + shown[-1].x) / 2
        stray = clamp((height * aspect - width) / 2 - 1, 0, PAN_SLACK) if fighting else 0
        middle = clamp(self.middle, between - stray, between + stray)
        if world.phase == "ko":
            return middle, height
        slack = max(0.0, tuning.EDGE + SIDE_ROOM - height * aspect / 2)
        return clamp(middle, -slack, slack), height
