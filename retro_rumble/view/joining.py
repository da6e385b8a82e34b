"""The page on which two players join and choose."""

from common import Session
from common.hud import Drawing, Hint, JoinScreen
from retro_rumble.picks import locked_keys
from retro_rumble.players import VERSUS
from retro_rumble.rules.roster import ROSTER
from retro_rumble.rules.stages import STAGES
from retro_rumble.rules.world import World
from retro_rumble.view.menu import backdrop
from retro_rumble.view.palette import SEAT_COLORS


def keys_of(player: int) -> str:
    """A Hint's template. P1's keys differ from a lone player's, so they are never as written."""
    return (
        f"P{player}: {{Arrows|{player}:jump {player}:left {player}:down {player}:right}} move"
        f" · {{J|{player}:attack}} attack"
        f" · {{U/I/O|{player}:special1 {player}:special2 {player}:special3}} specials"
        f" · {{K|{player}:ultimate}} ultimate"
    )


class TwoPlayers(JoinScreen):
    def __init__(self, session: Session[World]) -> None:
        locked = locked_keys(session)
        stages = {key: row.name for key, row in STAGES.items() if key not in locked}
        super().__init__(
            session,
            "2 PLAYERS",
            options={"stage": stages},
            setup={"mode": VERSUS},
            fighters=[key for key in ROSTER if key not in locked],
            with_cpus=False,
            colors=SEAT_COLORS,
            notes=[
                Hint(session, keys_of(seat + 1), 16, color, align="centre")
                for seat, color in enumerate(SEAT_COLORS)
            ],
        )
        self.add(Drawing(0, 0, backdrop), "wide-tall", margin=(0, 0), order=-1)
        session.audio.music("lobby", volume=0.6)

    def objection(self) -> str:
        stage = self.picks["stage"]
        residents = [key for key, row in ROSTER.items() if row.home == stage]
        if STAGES[stage].is_rare and not {self.picks["p1"], self.picks["p2"]} & {*residents}:
            return f"Only {ROSTER[residents[0]].name} can open {STAGES[stage].name}"
        return super().objection()
