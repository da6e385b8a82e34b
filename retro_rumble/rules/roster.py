"""The fighters. Each row has a file of the same key in view/cast."""

from dataclasses import dataclass

from common.sim import Rng
from retro_rumble.rules import moves
from retro_rumble.rules.stages import STAGES


@dataclass(frozen=True, kw_only=True)
class Passive:
    name: str
    text: str
    blocks_first_hit: bool = False  # Of each combo.
    ignores_first_knockback: bool = False
    armor: float = 0.0  # The damage of each combo that is absorbed.
    regeneration: float = 0.0  # Health in a second.
    phase_chance: float = 0.0

    def __str__(self) -> str:
        return f"{self.name}: {self.text}"


@dataclass(frozen=True, kw_only=True)
class HomeBonus:
    text: str
    speed_share: float = 1.0  # Each share is of what it would be away from home.
    cooldown_share: float = 1.0
    charm_share: float = 1.0
    meter_share: float = 1.0
    never_slips: bool = False
    regeneration: float = 0.0  # These two take the place of the passive's.
    phase_chance: float = 0.0


@dataclass(frozen=True, kw_only=True)
class Character:
    name: str
    health: int
    speed: float
    jump: float  # Its upward speed as it leaves the ground.
    moves: tuple[moves.Move, ...]  # One for each of the ATTACKS.
    home: str  # A key of STAGES.
    passive: Passive
    home_bonus: HomeBonus
    is_rare: bool = False  # It is locked at first, and never drawn as the rival.


ROSTER = {
    "holo": Character(
        name="Holo Hacker", health=112, speed=7.2, jump=17.2, moves=moves.HOLO, home="mother_board",
        passive=Passive(
            name="Pixel Shield", text="blocks the first hit in each combo.", blocks_first_hit=True
        ),
        home_bonus=HomeBonus(text="10% shorter cooldowns", cooldown_share=0.9),
    ),
    "snack": Character(
        name="Snack Shadow", health=126, speed=5.8, jump=15.8, moves=moves.SNACK,
        home="snack_shack",
        passive=Passive(name="Couch Armor", text="first 10 combo damage is absorbed.", armor=10),
        home_bonus=HomeBonus(
            text="+8% speed, never slips on soda", speed_share=1.08, never_slips=True
        ),
    ),
    "rosie": Character(
        name="Rosie Ribbon Dancer", health=104, speed=8.0, jump=18.2, moves=moves.ROSIE,
        home="pretty_palace",
        passive=Passive(
            name="Soft Landing", text="first knockback per combo is ignored.",
            ignores_first_knockback=True,
        ),
        home_bonus=HomeBonus(text="charm lasts longer", charm_share=1.6),
    ),
    "banker": Character(
        name="Void Banker", health=118, speed=6.3, jump=16.0, moves=moves.BANKER, home="void_bank",
        passive=Passive(name="Cosmic Resilience", text="slowly regenerates HP.", regeneration=0.5),
        home_bonus=HomeBonus(
            text="more regen, faster ultimate", regeneration=0.8, meter_share=1.25
        ),
    ),
    "incident": Character(
        name="Void Incident", health=108, speed=7.3, jump=16.6, moves=moves.INCIDENT,
        home="multiverses", is_rare=True,
        passive=Passive(
            name="Shadow Veil", text="sometimes phases through damage.", phase_chance=0.12
        ),
        home_bonus=HomeBonus(text="more phasing, long afterimages", phase_chance=0.2),
    ),
}  # fmt: skip
NO_BONUS = HomeBonus(text="")


def draw_rival(player: str, rng: Rng) -> str:
    return rng.choice([key for key, other in ROSTER.items() if key != player and not other.is_rare])


def draw_stage(player: str, rng: Rng) -> str:
    if ROSTER[player].is_rare:
        return ROSTER[player].home
    return rng.choice([key for key, stage in STAGES.items() if not stage.is_rare])
