"""Who won: a banner under the winner's feet, a spotlight and confetti."""

import random

from ursina import Entity

from common import Session
from common.gfx import Burst, Particles, draw_glow, ease, fade, gradient, see_through, strip
from common.hud import Button, Column, Hud, Label, Panel, Row
from common.input import InputEvent, Press
from common.sim import ticks
from rumble_row.rules.world import World
from rumble_row.view.models import LOOKS
from rumble_row.view.scenery.slabs import halo
from rumble_row.view.widgets import GOLD, SEAT_COLORS

INSTRUCTION = "Press confirm on either controller or keyboard to return to character select."
FADE = ticks(seconds=0.2)
CONFETTI_SECONDS = 0.12
CLEAR = "#00000000"
BEHIND = 6  # The z of the spotlight.


class Banner(Hud):
    """Either player's confirm closes it, whatever that has been bound to."""

    def __init__(self, session: Session[World]) -> None:
        super().__init__(session.theme, session.audio)
        self.session = session
        world = session.world
        seat = world.round_winners[-1]
        wins = f"{world.fighters[seat].profile.name} WINS!"
        tally = f"P{seat + 1} takes it {world.wins(seat)} – {world.wins(1 - seat)}"
        content = Column(
            Label(wins, 54, GOLD, title=True, align="centre", shrink=True),
            Row(
                Label(tally, 20, SEAT_COLORS[seat], title=True),
                Button("Character select", session.show_menu, primary=True, size=16),
                gap=24,
                align="centre",
            ),
            Label(INSTRUCTION, 16, align="centre"),
            gap=7,
        )
        fill = session.theme.panel[:7]
        card = Panel(content, (20, 10), radius=18, width=760, fill=fill, border=SEAT_COLORS[seat])
        self.add(card, "bottom", (12, 12))
        self.update()

    def update(self) -> None:
        super().update()
        self.set_alpha_scale(ease(self.session.world.phase_frame / FADE))

    def handle(self, event: InputEvent) -> bool:
        pressed = self.session.actions_of(event) if isinstance(event, Press) and event.down else []
        if any(action == "confirm" for _, action in pressed):
            self.session.show_menu()
            return True
        return super().handle(event)


class Limelight(Entity):
    def __init__(self, session: Session[World]) -> None:
        super().__init__(shader=None)
        self.session, self._next_burst = session, 0.0
        color = LOOKS[session.world.fighters[session.world.round_winners[-1]].name].color
        rays = [
            [(wide * across, y) for wide, y in ((0.3, 7.5), (1.55, 0.5), (1.7, -0.3))]
            for across in (-1, -0.6, 0.6, 1)
        ]
        falling = gradient((0, 1.3), (0, -0.3), fade(color, 0.4), fade(color, 0.16), CLEAR)
        beam = strip(rays, [CLEAR, falling, falling, CLEAR]).as_light()
        beam += halo(2.6, 0.5, fade(color, 0.55), sides=14)
        self.beam = draw_glow(beam, self)
        colors = (GOLD, color, "#ffffff", *SEAT_COLORS)
        self.confetti = Burst(colors, 4, 4.5, 0.09, 3.2, gravity=2.6, spin=420, stretch=1.9, grow=0)
        self.particles = Particles(self)
        see_through(self.particles, 4)
        self.update()

    def update(self) -> None:
        world, now = self.session.world, self.session.time
        x = world.fighters[world.round_winners[-1]].x
        self.beam.set_pos(x, 0, BEHIND)
        self.beam.set_alpha_scale(ease(world.phase_frame / (3 * FADE)))
        if now >= self._next_burst:
            self._next_burst = now + CONFETTI_SECONDS
            self.particles.emit(self.confetti, (x + random.uniform(-2.5, 2.5), 4.2, -8))
