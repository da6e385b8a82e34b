"""The result screen."""

import math
from typing import Any

import numpy as np

from common import Session
from common.gfx import (
    Shape,
    arc,
    draw,
    ellipse,
    fade,
    glow,
    gradient,
    join,
    polygon,
    rect,
    rounded_rect,
    shade,
    strip,
)
from common.hud import Box, Button, Column, Drawing, Label, Modal, Panel, Row, Widget
from neon_smash.picks import nickname, who_plays
from neon_smash.rules import tuning
from neon_smash.rules.roster import ROSTER
from neon_smash.rules.stages import STAGES
from neon_smash.rules.world import World
from neon_smash.view.backdrop import beam, mirrored
from neon_smash.view.backing import Size
from neon_smash.view.controls import legible
from neon_smash.view.frames import NIGHT, RADIUS, lit_edge, stock_pips
from neon_smash.view.ink import (
    CYAN,
    GOLD,
    PINK,
    WHITE,
    Art,
    block,
    circle,
    halo,
    inked,
    neon,
    oval,
    poly,
    star_outline,
)
from neon_smash.view.looks import LOOKS, SEAT_COLORS
from neon_smash.view.portraits import FighterPortrait

DELAY = 0.4
DUSK = "#2c1464"
CLEAR = "#00000000"
WORDS_WIDTH, GAP = 400, 10
WINGS = (5, 170, GOLD), (-4, 110, PINK)


def confetti(width: float, height: float) -> Shape:
    """It repeats every `height`, so that it can fall for ever."""
    rng, colors = np.random.default_rng(1), (GOLD, CYAN, PINK, WHITE)
    places = rng.uniform(0, (width, height, 180), (26, 3))
    chips = join(
        rect(0, 0, 8, 4, colors[n % 4]).turned(turn).moved(x, y)
        for n, (x, y, turn) in enumerate(places)
    )
    return chips + chips.moved(0, -height)


def crown(width: float, height: float) -> Shape:
    art: Art = [
        poly(GOLD, -26, -14, -34, 16, -15, 2, 0, 22, 15, 2, 34, 16, 26, -14),
        block("#f0a818", -28, -22, 56, 9),
        *(oval(WHITE, x, y, 3.6) for x, y in ((-34, 17), (0, 23), (34, 17))),
        *(oval(color, x, -5, 4) for color, x in ((CYAN, -15), (PINK, 0), (CYAN, 15))),
    ]
    return (halo(60, fade(GOLD, 0.5)) + inked(art)).moved(width / 2, height / 2)


class Podium(Widget):
    """The winner, cheering under the crown, in front of turning rays and falling confetti."""

    WIDTH, HEIGHT = 380, 360
    FLOOR, NARROWEST = 44, 230

    def __init__(self, kind: str) -> None:
        self.portrait = FighterPortrait(self.WIDTH, 270, -4, 138, cheers=True)
        self.portrait.show(kind)
        self.crown = Drawing(80, 50, crown)
        super().__init__(self.portrait, self.crown)
        self.look = look = LOOKS[kind]
        self._sky = self.node.attach_new_node("sky")
        self._sky.reparent_to(self.node, -1)
        rays = join(beam(196, 28, fade(look.color, 0.7)).turned(30 * n) for n in range(12))
        self._rays: Any = draw(rays + glow(0, 0, 200, fade(look.second, 0.8)), self._sky)
        self._confetti: Any = draw(confetti(self.WIDTH, self.HEIGHT), self._sky)
        self._seconds = 0.0

    def measure(self, width: float) -> Size:
        beside = width - WORDS_WIDTH - GAP  # It gives way, for as long as the words fit beside it.
        return min(beside if beside > self.NARROWEST else width, self.WIDTH), self.HEIGHT

    def arrange(self, box: Box) -> None:
        self.crown.place(Box(box.centre[0] - 40, box.y + 6, 80, 50))
        self.portrait.place(Box(box.x, box.y + box.height - self.FLOOR - 262, box.width, 270))
        self._rays.set_pos(box.width / 2, box.height / 2, 0)
        self._rays.set_scale(box.width / self.WIDTH)
        self._sky.set_scissor((-18, -18, 0), (box.width + 18, box.height + 18, 0))

    def animate(self, dt: float) -> None:
        self._seconds += dt
        self._rays.set_r(14 * self._seconds)
        self._confetti.set_pos(
            6 * math.sin(self._seconds * 2), -self._seconds * 46 % self.HEIGHT, 0
        )

    def paint(self, width: float, height: float) -> Shape:
        color, side = self.look.color, shade(NIGHT, self.look.second, 0.55)
        front = arc(180, 360, 25) * (118, 15)
        metal = gradient((-118, 0), (118, 0), NIGHT, side, shade(side, WHITE, 0.2), NIGHT)
        drum = strip([front - (0, 28), front], [metal, metal])
        top = ellipse(0, 0, 118, 15, shade(NIGHT, color, 0.4)) + ellipse(0, 0, 64, 7, "#05040c70")
        rims = neon(circle(1, 40) * (118, 15), 2.4, color, closed=True)
        return (drum + top + rims + neon(front - (0, 28), 2, GOLD)).moved(width / 2, self.FLOOR)


class Trophy(Panel):
    """The card, in the winner's colours."""

    def __init__(self, content: Widget, kind: str) -> None:
        super().__init__(content, (20, 20), width=880)
        self.look = LOOKS[kind]

    def paint(self, width: float, height: float) -> Shape:
        tint = shade(DUSK, self.look.color, 0.1)
        end = (width * 0.8, height) if width > height else (0, height * 0.15)
        face = rounded_rect(0, 0, width, height, RADIUS, gradient((0, height), end, tint, NIGHT))
        return face + lit_edge(width, height, self.look.color)


def laurels(width: float, height: float) -> Shape:
    wings = (neon((26, y, length, y), 1.6, color) for y, length, color in WINGS)
    star = polygon(star_outline(5, 11, 4.6), GOLD)
    return (mirrored(join(wings)) + star).moved(width / 2, height / 2)


def show_victory(session: Session[World]) -> None:
    world, setup, theme = session.world, session.match.setup, session.theme
    assert world.winner is not None
    seat = world.winner - 1
    winner, name = world.fighters[seat], legible(nickname(setup, seat), theme)
    player = f"{name} · {who_plays(setup, seat)}"
    if name != f"P{world.winner}":
        player += f" · Player {world.winner}"
    pips = stock_pips(winner.stocks, SEAT_COLORS[seat])
    words = Column(
        Label("Victory", 58, GOLD, title=True),
        Drawing(WORDS_WIDTH, 22, laurels),
        Label(f"{ROSTER[winner.kind].name} wins!", 36, title=True, align="centre", shrink=True),
        Row(
            Label(player, 18, SEAT_COLORS[seat]),
            Drawing(66, 24, lambda width, height: pips.moved(width / 2, height / 2)),
        ),
        Label(f"{STAGES[world.stage].name} · {tuning.KO_DAMAGE}% KO damage", 16, theme.muted),
        Drawing(1, 8, lambda width, height: join([])),
        Column(
            Button("Rematch", session.start, primary=True),
            Button("Character / Stage Select", session.show_menu),
            gap=12,
        ),
        gap=6,
        align="centre",
    )
    beside = Panel(words, (0, 0), width=WORDS_WIDTH, fill=CLEAR, border=CLEAR)
    content = Trophy(Row(Podium(winner.kind), beside, gap=GAP, align="centre"), winner.kind)
    card = Modal(content, theme, session.audio, width=880, delay=DELAY).card
    card.padding, card.fill, card.border = (0, 0), CLEAR, CLEAR
    session.audio.music(None)
    session.audio.play("victory")
