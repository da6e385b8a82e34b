"""The result screen."""

from typing import Any

from common import Session
from common.gfx import Shape, draw, ellipse, fade, join
from common.hud import Button, Column, Drawing, Label, Modal, Row, Widget
from common.hud.widget import Box, Size
from neon_smash.picks import nickname, who_plays
from neon_smash.rules import tuning
from neon_smash.rules.roster import ROSTER
from neon_smash.rules.stages import STAGES
from neon_smash.rules.world import World
from neon_smash.view.backdrop import beam
from neon_smash.view.controls import legible
from neon_smash.view.ink import CYAN, GOLD, PINK, WHITE, Art, block, halo, inked, oval, poly
from neon_smash.view.looks import LOOKS, SEAT_COLORS
from neon_smash.view.portraits import FighterPortrait

DELAY = 0.4


def crown(width: float, height: float) -> Shape:
    art: Art = [
        poly(GOLD, -26, -14, -34, 16, -15, 2, 0, 22, 15, 2, 34, 16, 26, -14),
        block("#f0a818", -28, -22, 56, 9),
        *(oval(WHITE, x, y, 3.6) for x, y in ((-34, 17), (0, 23), (34, 17))),
        *(oval(color, x, -5, 4) for color, x in ((CYAN, -15), (PINK, 0), (CYAN, 15))),
    ]
    return (halo(60, fade(GOLD, 0.5)) + inked(art)).moved(width / 2, height / 2)


class Podium(Widget):
    """The winner, cheering in front of turning rays."""

    HEIGHT = 250

    def __init__(self, kind: str) -> None:
        portrait = FighterPortrait(340, self.HEIGHT, (-10, 150), lively=True)
        portrait.cheers = True
        portrait.show(kind)
        super().__init__(portrait)
        self.color = LOOKS[kind].color
        rays = join(beam(170, 30, self.color).turned(30 * n) for n in range(12))
        self._rays: Any = draw(rays + halo(130, fade(self.color, 0.4), 24), self.node)

    def measure(self, width: float) -> Size:
        return min(width, 340), self.HEIGHT

    def arrange(self, box: Box) -> None:
        super().arrange(box)
        self._rays.set_pos(box.width / 2, box.height / 2, 0)

    def animate(self, dt: float) -> None:
        self._rays.set_r(self._rays.get_r() + 14 * dt)

    def paint(self, width: float, height: float) -> Shape:
        return ellipse(width / 2, 15, 84, 9, fade(self.color, 0.45))


def show_victory(session: Session[World]) -> None:
    world, setup, theme = session.world, session.match.setup, session.theme
    assert world.winner is not None
    seat = world.winner - 1
    kind, name = world.fighters[seat].kind, legible(nickname(setup, seat), theme)
    player = f"{name} · {who_plays(setup, seat)}"
    if name != f"P{world.winner}":
        player += f" · Player {world.winner}"
    content = Column(
        Drawing(80, 50, crown),
        Label("Victory", 22, GOLD, title=True),
        Podium(kind),
        Label(f"{ROSTER[kind].name} wins!", 40, title=True, align="centre", shrink=True),
        Label(player, 18, SEAT_COLORS[seat], align="centre"),
        Label(f"{STAGES[world.stage].name} · {tuning.KO_DAMAGE}% KO damage", 15, theme.muted),
        Drawing(1, 12, lambda width, height: join([])),
        Row(
            Button("Rematch", session.start, primary=True),
            Button("Character / Stage Select", session.show_menu),
            gap=14,
            align="centre",
        ),
        gap=4,
        align="centre",
    )
    Modal(content, theme, session.audio, width=560, delay=DELAY).card.fill = "#080d22"
    session.audio.music(None)
    session.audio.play("victory")
