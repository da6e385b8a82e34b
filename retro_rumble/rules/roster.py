"""The fighters and the maps."""

from dataclasses import dataclass

from common.sim import Rng
from retro_rumble.rules import moves
from retro_rumble.rules.moves import Move

HOLO, SNACK, ROSIE, BANKER, INCIDENT = "holo", "snack", "rosie", "banker", "incident"
SNACK_SHACK, MULTIVERSES = "snack_shack", "multiverses"
ATTACKS = ("attack", "special1", "special2", "special3", "ultimate")  # In the order of `moves`.
BASIC_SLOT, ULTIMATE_SLOT = 0, 4


@dataclass(frozen=True)
class Brawler:
    name: str
    title: str
    health: int
    speed: float
    jump: float
    moves: tuple[Move, ...]
    home: str
    passive: str
    home_bonus: str
    taunt: str
    finisher_line: str


ROSTER = {
    HOLO: Brawler(
        "Holo Hacker", "Hacker Ally", 112, 7.2, 17.2, moves.HOLO_MOVES, "mother_board",
        "Pixel Shield: blocks the first hit in each combo.",
        "10% shorter cooldowns",
        "I already have your password.",
        "Friendship dot exe has been deleted.",
    ),
    SNACK: Brawler(
        "Snack Shadow", "Snack Betrayer", 126, 5.8, 15.8, moves.SNACK_MOVES, SNACK_SHACK,
        "Couch Armor: first 10 combo damage is absorbed.",
        "+8% speed, never slips on soda",
        "I got off the couch for this?",
        "Sorry, pal. I never share the last chip.",
    ),
    ROSIE: Brawler(
        "Rosie Ribbon Dancer", "Cute Controller", 104, 8.0, 18.2, moves.ROSIE_MOVES,
        "pretty_palace",
        "Soft Landing: first knockback per combo is ignored.",
        "charm lasts longer",
        "Dance with me, bestie!",
        "Best friends forever? That's a wrap!",
    ),
    BANKER: Brawler(
        "Void Banker", "Cosmic Broker", 118, 6.3, 16.0, moves.BANKER_MOVES, "void_bank",
        "Cosmic Resilience: slowly regenerates HP.",
        "more regen, faster ultimate",
        "Your payment is overdue.",
        "Your account is closed. Forever.",
    ),
    INCIDENT: Brawler(
        "Void Incident", "1 in 10,000", 108, 7.3, 16.6, moves.INCIDENT_MOVES, MULTIVERSES,
        "Shadow Veil: sometimes phases through damage.",
        "more phasing, long afterimages",
        "You were not meant to see me.",
        "In no universe were we friends.",
    ),
}  # fmt: skip
MAPS = {
    SNACK_SHACK: "Snack Shack",
    "pretty_palace": "Pretty Palace",
    "mother_board": "Mother Board",
    "void_bank": "Void Bank",
    MULTIVERSES: "Multiverses",
}
RESIDENTS = {brawler.home: key for key, brawler in ROSTER.items()}


def draw_rival(player: str, rng: Rng) -> str:
    return rng.choice([key for key in ROSTER if key not in (player, INCIDENT)])


def draw_map(player: str, rng: Rng) -> str:
    return MULTIVERSES if player == INCIDENT else rng.choice([m for m in MAPS if m != MULTIVERSES])
