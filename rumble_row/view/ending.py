"""Who won: a banner under the winner's feet, a spotlight and confetti."""

import random
from dataclasses import replace

from common import Session, gfx
from common.gfx import CLEAR, Burst, Glow, Group, Particles, ease, fade
from common.hud import Button, Column, Hint, Hud, Label, Panel, Row
from common.input import InputEvent, Press
from common.sim import ticks
from rumble_row.rules.world import World
from rumble_row.view.cast import CAST
from rumble_row.view.palette import GOLD, SEAT_COLORS
from rumble_row.view.stages.blocks import HALO

INSTRUCTION = "Press confirm on either controller or keyboard to return to character select."
REMATCH_HINT = "For a rematch press special: {R|special}, {U|2:special} or gamepad {RT|pad:special}"
LAST_MASHING = ticks(seconds=0.5)  # A special this soon was meant for the fight.
FADE = ticks(seconds=0.2)
CONFETTI = Burst((), count=4, speed=4.5, size=0.09, life=3.2, gravity=2.6, spin=420, stretch=1.9)
CONFETTI_SECONDS = 0.12
BEHIND = 6  # The z of the spotlight.


def show_ending(session: Session[World]) -> None:
    Limelight(session)
    Banner(session)


class Banner(Hud):
    """Either player's confirm closes it, and either's special begins a rematch."""

    def __init__(self, session: Session[World]) -> None:
        super().__init__(session.theme, session.audio)
        self.session = session
        world = session.world
        seat = world.round_winners[-1]
        wins = f"{world.winner.character.name} WINS!"
        tally = f"P{seat + 1} takes it {world.wins(seat)} – {world.wins(1 - seat)}"
        score = Label(tally, 20, SEAT_COLORS[seat], title=True)
        button = Button("Character select", session.show_menu, primary=True, size=16)
        rematch = Button("Rematch", session.start, size=16)
        rematch.focusable = False  # Confirm always leaves.
        content = Column(
            Label(wins, 46, GOLD, title=True, align="centre", shrink=True),
            Row(score, Row(button, rematch, gap=12), gap=24, align="centre"),
            Label(INSTRUCTION, 16, align="centre"),
            Hint(session, REMATCH_HINT, 16, GOLD, align="centre"),
            gap=5,
        )
        fill = session.theme.panel[:7]
        card = Panel(content, (20, 10), radius=18, width=760, fill=fill, border=SEAT_COLORS[seat])
        self.add(card, "bottom", margin=(12, 12))
        self.update()

    def update(self) -> None:
        super().update()
        self.fade(ease(self.session.world.phase_frame / FADE))

    def handle(self, event: InputEvent) -> bool:
        pressed = self.session.actions_of(event) if isinstance(event, Press) and event.down else []
        actions = {action for _, action in pressed}
        if "confirm" in actions:
            self.session.show_menu()
            return True
        if "special" in actions and self.session.world.phase_frame > LAST_MASHING:
            self.session.start()
            return True
        return super().handle(event)


class Limelight(Group):
    def __init__(self, session: Session[World]) -> None:
        super().__init__()
        self.session = session
        self._next_burst = 0.0
        color = CAST[session.world.winner.name].color
        edge = (0.3, 7.5), (1.55, 0.5), (1.7, -0.3)
        rays = [[(x * across, y) for x, y in edge] for across in (-1, -0.6, 0.6, 1)]
        falling = gfx.gradient((0, 1.3), (0, -0.3), fade(color, 0.4), fade(color, 0.16), CLEAR)
        beam = gfx.strip(rays, [CLEAR, falling, falling, CLEAR]).as_light()
        beam += gfx.halo(2.6, 0.5, fade(color, 0.55), falloff=HALO, sides=14)
        self.beam = Glow(beam, self)
        self.confetti = replace(CONFETTI, colors=(GOLD, color, "#ffffff", *SEAT_COLORS), grow=0)
        self.particles = Particles(self)
        gfx.see_through(self.particles, order=4)
        self.update()

    def update(self) -> None:
        world = self.session.world
        x = world.winner.x
        self.beam.position = x, 0, BEHIND
        self.beam.alpha = ease(world.phase_frame / (3 * FADE))
        if self.session.time >= self._next_burst:
            self._next_burst = self.session.time + CONFETTI_SECONDS
            self.particles.emit(self.confetti, (x + random.uniform(-2.5, 2.5), 4.2, -8))
