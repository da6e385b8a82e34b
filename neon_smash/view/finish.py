"""Slow motion for the knockout that ends a match. The same ticks are played, only more slowly."""

from common import Session
from common.engine import Entity, ursina
from common.gfx import ease
from neon_smash.rules import tuning
from neon_smash.rules.events import Event, KnockedOut
from neon_smash.rules.verdict import last_to_fall
from neon_smash.rules.world import World

SLOWEST = 0.22
HELD, EASED = 12, 14  # Ticks at the slowest, and then on the way back.


def suspense(age: float) -> float:
    """From 1 as the last knockout lands to 0, by the ticks since."""
    return 1 - ease((age - HELD) / EASED)


class SlowMotion(Entity):
    def __init__(self, session: Session[World]) -> None:
        super().__init__(shader=None)
        self.session = session

    def update(self) -> None:
        fallen = last_to_fall(self.session.world)
        slowing = suspense(tuning.DYING - fallen.dying) if fallen else 0.0
        ursina.application.time_scale = 1 - (1 - SLOWEST) * slowing

    def on_event(self, event: Event) -> None:
        if isinstance(event, KnockedOut) and event.counts and last_to_fall(self.session.world):
            self.session.audio.play("finish")
