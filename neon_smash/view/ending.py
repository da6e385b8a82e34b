"""The result screen."""

import math
from functools import partial

import numpy as np

from common import Session, gfx, hud, later
from common.engine import ursina
from common.gfx import Shape
from common.hud import Box, Size
from neon_smash.picks import nickname, who_plays
from neon_smash.rules import tuning
from neon_smash.rules.options import NO_TEAM, PARTY, starting_stocks, teams_in
from neon_smash.rules.sides import team_of
from neon_smash.rules.stages import STAGES
from neon_smash.rules.verdict import was_won_on_time
from neon_smash.rules.world import Fighter, World
from neon_smash.view import poses
from neon_smash.view.backdrop import beam
from neon_smash.view.colors import look_of, seat_color
from neon_smash.view.figures import FigureTable, Scorer
from neon_smash.view.look import Look
from neon_smash.view.marks import crown
from neon_smash.view.models import sit_for
from neon_smash.view.neon import around, aura, neon
from neon_smash.view.palette import CYAN, GOLD, NIGHT, PINK, WHITE
from neon_smash.view.widgets import CARD_RADIUS, PIP_STEP, lit_edge, stock_pips

DELAY = 0.4
TIME_DELAY = 1.2  # So that its call can be read.
PARTY_PAGE = later("neon_smash.view.party:PartyScreen")
DUSK = "#2c1464"
WORDS_WIDTH = 400
GAP = 10
WINGS = (5, 170, GOLD), (-4, 110, PINK)


def confetti(width: float, height: float) -> Shape:
    """It repeats every `height`, so that it can fall for ever."""
    chip = [gfx.rect(0, 0, 8, 4, color) for color in (GOLD, CYAN, PINK, WHITE)]
    places = np.random.default_rng(1).uniform(0, (width, height, 180), (26, 3))
    chips = gfx.join(chip[n % 4].turned(turn).moved(x, y) for n, (x, y, turn) in enumerate(places))
    return chips + chips.moved(0, -height)


def crowning(width: float, height: float) -> Shape:
    return (aura(60, gfx.fade(GOLD, 0.5)) + crown()).moved(width / 2, height / 2)


class Podium(hud.Widget):
    """The winners, cheering under the crown, in front of turning rays and falling confetti."""

    WIDTH, HEIGHT = 380, 360
    FLOOR = 44
    NARROWEST = 230
    FIGURE = 270
    # For one winner, two and three: each one's size, and its place in shares of the width.
    PLACES = ((1, 0),), ((0.82, -0.15), (0.82, 0.15)), ((0.8, 0), (0.66, -0.24), (0.66, 0.24))

    def __init__(self, looks: list[Look]) -> None:
        self.look = look = looks[0]
        self.portraits = [hud.FigurePortrait(self.WIDTH, 0, low=-4, high=138) for _ in looks]
        for portrait, each in zip(self.portraits, looks, strict=True):
            sit_for(portrait, each, poses.cheering)
        self.crown = hud.Drawing(80, 50, crowning)
        super().__init__(*reversed(self.portraits), self.crown)
        self._sky = gfx.Group(self.node, order=-1)
        rays = around(beam(196, 28, gfx.fade(look.color, 0.7)), 12)
        self._rays = gfx.Flat(rays + gfx.glow(0, 0, 200, gfx.fade(look.second, 0.8)), self._sky)
        self._confetti = gfx.Flat(confetti(self.WIDTH, self.HEIGHT), self._sky)

    def measure(self, width: float) -> Size:
        beside = width - WORDS_WIDTH - GAP  # It gives way, for as long as the words fit beside it.
        return min(beside if beside > self.NARROWEST else width, self.WIDTH), self.HEIGHT

    def arrange(self, box: Box) -> None:
        self.crown.place(Box(box.centre[0] - 40, box.y + 6, 80, 50))
        places = self.PLACES[len(self.portraits) - 1]
        for portrait, (size, across) in zip(self.portraits, places, strict=True):
            height = self.FIGURE * size
            top = box.y + box.height - self.FLOOR + 8 - height
            portrait.place(Box(box.x + across * self.WIDTH, top, box.width, height))
        self._rays.position = box.width / 2, box.height / 2
        self._rays.scale = box.width / self.WIDTH
        self._sky.clip(-18, box.width + 18, -18, box.height + 18)

    def animate(self, dt: float) -> None:
        seconds = self.portraits[0].seconds + dt
        self._rays.rotation_z = 14 * seconds
        self._confetti.position = 6 * math.sin(seconds * 2), -seconds * 46 % self.HEIGHT

    def paint(self, width: float, height: float) -> Shape:
        color = self.look.color
        side = gfx.shade(NIGHT, self.look.second, 0.55)
        front = gfx.arc(180, 360, 25) * (118, 15)
        metal = gfx.gradient((-118, 0), (118, 0), NIGHT, side, gfx.shade(side, WHITE, 0.2), NIGHT)
        drum = gfx.strip([front - (0, 28), front], [metal, metal])
        top = gfx.ellipse(0, 0, 118, 15, gfx.shade(NIGHT, color, 0.4))
        top += gfx.ellipse(0, 0, 64, 7, "#05040c70")
        rims = neon(gfx.circle(40) * (118, 15), 2.4, color, closed=True)
        return (drum + top + rims + neon(front - (0, 28), 2, GOLD)).moved(width / 2, self.FLOOR)


class Trophy(hud.Panel):
    """The card, in the winner's colours."""

    def __init__(self, content: hud.Widget, look: Look) -> None:
        super().__init__(content, (20, 20), width=880)
        self.look = look

    def paint(self, width: float, height: float) -> Shape:
        tint = gfx.shade(DUSK, self.look.color, 0.1)
        end = (width * 0.8, height) if width > height else (0, height * 0.15)
        fill = gfx.gradient((0, height), end, tint, NIGHT)
        face = gfx.rounded_rect(0, 0, width, height, CARD_RADIUS, fill)
        return face + lit_edge(width, height, self.look.color)


def laurels(width: float, height: float) -> Shape:
    wings = (neon((26, y, length, y), 1.6, color) for y, length, color in WINGS)
    return (gfx.join(wings).with_twin() + gfx.star(5, 11, 4.6, GOLD)).moved(width / 2, height / 2)


def _identity(session: Session[World], winner: Fighter) -> hud.Widget:
    """Who played it, and the stocks that it has left."""
    setup, seat = session.match.setup, winner.seat
    name = hud.legible(nickname(setup, seat), session.theme.body_font)
    player = f"{name} · {who_plays(setup, seat)}"
    if name != f"P{seat + 1}":
        player += f" · Player {seat + 1}"
    color = seat_color(setup, seat)
    most = starting_stocks(setup, seat)
    pips = stock_pips(winner.stocks, most, color, in_a_row=True)
    return hud.Row(
        hud.Label(player, 18, color),
        hud.Drawing(PIP_STEP * most, 24, lambda width, height: pips.moved(width / 2, height / 2)),
    )


def _words(session: Session[World], winners: list[Fighter]) -> hud.Widget:
    world, setup = session.world, session.match.setup
    team = teams_in(setup)[winners[0].seat]
    name = winners[0].character.name if team == NO_TEAM else f"{team.title()} team"
    terms = f"{STAGES[world.stage].name} · {tuning.KO_DAMAGE}% KO damage"
    if was_won_on_time(world):
        terms += " · Ahead on time"
    is_a_party = setup.get("mode") == PARTY and session.has_menu
    select = partial(session.show, PARTY_PAGE) if is_a_party else session.show_menu
    return hud.Column(
        hud.Label("Victory", 58, GOLD, title=True),
        hud.Drawing(WORDS_WIDTH, 22, laurels),
        hud.Label(f"{name} wins!", 36, title=True, align="centre", shrink=True),
        *(_identity(session, winner) for winner in winners),
        hud.Label(terms, 16, session.theme.muted),
        hud.Drawing(1, 8, lambda width, height: gfx.EMPTY),
        hud.Column(
            hud.Button("Rematch", session.start, primary=True),
            hud.Button("Character / Stage Select", select),
            gap=12,
        ),
        gap=6,
        align="centre",
    )


def show_ending(session: Session[World]) -> None:
    world = session.world
    assert world.winner is not None
    seat = world.winner - 1
    winners = sorted(team_of(world, seat), key=lambda fighter: fighter.seat != seat)
    looks = [look_of(session.match.setup, winner.seat) for winner in winners]
    words = _words(session, winners)
    beside = hud.Panel(words, (0, 0), width=WORDS_WIDTH, fill=gfx.CLEAR, border=gfx.CLEAR)
    [scorer] = (entity for entity in ursina.scene.entities if entity and isinstance(entity, Scorer))
    table = FigureTable(session, scorer.figures())
    top = hud.Row(Podium(looks), beside, gap=GAP, align="centre")
    content = Trophy(hud.Column(top, table, gap=4), looks[0])
    delay = TIME_DELAY if was_won_on_time(world) else DELAY
    card = hud.Modal(content, session.theme, session.audio, width=880, delay=delay).card
    card.padding = 0, 0
    card.fill = card.border = gfx.CLEAR
    session.audio.music(None)
    session.audio.play("victory")
