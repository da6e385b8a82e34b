"""The pause menu's list of the fighters' moves."""

from common import ListedMove
from common.sim import DT, Setup
from neon_smash.rules import tuning
from neon_smash.rules.attacks import SLOTS, Move
from neon_smash.rules.options import kinds_in
from neon_smash.rules.roster import ROSTER
from neon_smash.rules.shot_kinds import SHOTS

ATTACK_KEYS = ("FGHT", "JKLU")
PAD_BUTTONS = ("X", "Y", "B", "RB")
TRAITS = {
    "ghost": "Invulnerable",
    "armour": "Cannot be stopped",
    "counter": "Answers a hit",
    "plunge": "Leaps and slams down",
    "reflect": "Bats shots back",
    "erase": "Wipes out shots",
    "cloud": "The cloud takes one hit",
}
FLIGHTS = {
    "free": "Shot",
    "weave": "Weaving shot",
    "homing": "Homing shot",
    "ground": "Runs along the floor",
    "mine": "Lies in wait",
    "return": "Comes back",
    "orbit": "Circles you",
    "column": "Strikes where your rival stood",
}
DROP_KEYS = "P1 {X|drop} · P2 {M|2:drop} · Pad {↓|pad:drop}"
DODGE_KEYS = "P1 {V|dodge} · P2 {N|2:dodge} · Pad {LB|pad:dodge}"
DODGE_DETAIL = (
    f"Rolls the way that you hold · Invulnerable for {tuning.DODGE_SAFETY * DT:.2f} s, "
    f"then open · {tuning.DODGE_REST * DT:.1f} s cooldown"
)
EVERYONES = [
    ListedMove("Drop", DROP_KEYS, "Falls through the ledge that you stand on"),
    ListedMove("Fast Fall", DROP_KEYS, "Hold it on the way down"),
    ListedMove("Dodge", DODGE_KEYS, DODGE_DETAIL),
]


def key_template(seat: int, slot: int) -> str:
    """A seat that has no keys is told its pad's buttons."""
    if seat >= len(ATTACK_KEYS):
        return _pad_template(seat, slot)
    return f"{{{ATTACK_KEYS[seat][slot]}|{seat + 1}:{SLOTS[slot]}}}"


def _pad_template(seat: int, slot: int) -> str:
    return f"{{{PAD_BUTTONS[slot]}|pad{seat + 1}:{SLOTS[slot]}}}"


def _keys_and_pad(seat: int, slot: int) -> str:
    pad = f"Pad {_pad_template(seat, slot)}"
    return f"{key_template(seat, slot)} · {pad}" if seat < len(ATTACK_KEYS) else pad


def list_moves(setup: Setup) -> dict[str, list[ListedMove]]:
    listed = {}
    for seat, kind in enumerate(kinds_in(setup)):
        character = ROSTER[kind]
        listed[f"P{seat + 1} · {character.name}"] = [
            ListedMove(move.name, _keys_and_pad(seat, slot), _detail(move, character.power))
            for slot, move in enumerate(character.moves)
        ]
    return listed | {"Everyone": EVERYONES}


def _detail(move: Move, power: float) -> str:
    shots = [SHOTS[throw.shot] for throw in move.throws]
    blows = [strike.blow for strike in move.strikes] + [shot.blow for shot in shots]
    damage = f"{max(blow.damage for blow in blows) * power:.0f}%"
    hits = len({strike.startup for strike in move.strikes}) + len(shots)
    stride = "Dash" if move.travel > 90 else "Strike"
    manner = FLIGHTS[shots[0].flight] if shots else stride
    parts = (
        TRAITS.get(move.trait, manner),
        f"{hits} hits of up to {damage}" if hits > 1 else f"{damage} damage",
        f"{move.cooldown * DT:.1f} s cooldown",
    )
    return " · ".join(parts)
