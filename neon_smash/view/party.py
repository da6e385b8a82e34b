"""The page on which up to four join, and choose their fighters, teams and terms."""

from common import Session
from common.gfx import Shape
from common.hud import Drawing, Hint, JoinScreen
from neon_smash.rules import tuning
from neon_smash.rules.options import MINUTES, NO_TEAM, OFF, PARTY, STOCK_CHOICES, TEAMS
from neon_smash.rules.stages import STAGES
from neon_smash.rules.world import World
from neon_smash.view.likeness import likeness
from neon_smash.view.page import night
from neon_smash.view.palette import SEAT_COLORS

USUAL = STOCK_CHOICES.index(str(tuning.STOCKS))
STOCKS = {
    count: "1 stock" if count == "1" else f"{count} stocks"
    for count in (*STOCK_CHOICES[USUAL:], *STOCK_CHOICES[:USUAL])
}
OPTIONS = {
    "stage": {key: stage.name for key, stage in STAGES.items()},
    "stocks": STOCKS,
    "timer": {OFF: "No timer"} | {minutes: f"Timer {minutes}:00" for minutes in MINUTES},
    "hazards": {"on": "Hazards on", OFF: "Hazards off"},
}
SIDES = {NO_TEAM: "No team"} | {team: f"{team.title()} team" for team in TEAMS}
KEYS = (
    "P1: {WASD|key:jump key:left key:shield key:right} · {S|key:shield} shield · "
    "{F/G/H/T|key:light key:heavy key:special key:extra} attacks · "
    "{X|key:drop} drop · {V|key:dodge} dodge",
    "P2: {Arrows|key2:jump key2:left key2:shield key2:right} · {↓|key2:shield} shield · "
    "{J/K/L/U|key2:light key2:heavy key2:special key2:extra} attacks · "
    "{M|key2:drop} drop · {N|key2:dodge} dodge",
    "Pads: {A|pad:jump} jump · {X/Y/B/RB|pad:light pad:heavy pad:special pad:extra} attacks · "
    "{LT/RT|pad:shield} shield · {↓|pad:drop} drop · {LB|pad:dodge} dodge",
)
SUNK = 125  # So that the horizon runs under the words, and not through them.


def _backdrop(width: float, height: float) -> Shape:
    return night().moved(width / 2, -SUNK)


class PartyScreen(JoinScreen):
    def __init__(self, session: Session[World]) -> None:
        muted = session.theme.muted
        super().__init__(
            session,
            "P A R T Y",
            options=OPTIONS,
            for_each_seat={"team": SIDES},
            setup={"mode": PARTY},
            colors=SEAT_COLORS,
            notes=[Hint(session, keys, 14, muted, align="centre") for keys in KEYS],
        )
        self.add(Drawing(0, 0, _backdrop), "wide-tall", margin=(0, 0), order=-1)
        session.audio.music("lobby", 0.4)

    def objection(self) -> str:
        teams = {self.picks[f"team{seat + 1}"] for seat in range(len(self.party.places))}
        if len(teams) == 1 and NO_TEAM not in teams:
            return "Everyone is on one team"
        return super().objection()

    def refresh(self) -> None:
        super().refresh()
        for seat, card in enumerate(self.cards):  # One seat's pick may change another's colours.
            view, now = card.picture.view, likeness(self.picks, seat)
            if view is not None and view.likeness.color != now.color:
                view.become(now)
