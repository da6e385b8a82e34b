"""The pause menu's list of the two fighters' moves."""

from common import ListedMove
from common.sim import DT, Setup
from neon_smash.rules.attacks import SLOTS, Move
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


def key_template(seat: int, slot: int) -> str:
    return f"{{{ATTACK_KEYS[seat][slot]}|{seat + 1}:{SLOTS[slot]}}}"


def list_moves(setup: Setup) -> dict[str, list[ListedMove]]:
    listed = {}
    for seat in (0, 1):
        character = ROSTER[setup[f"p{seat + 1}"]]
        listed[f"P{seat + 1} · {character.name}"] = [
            ListedMove(
                move.name,
                f"{key_template(seat, slot)} · Pad {{{button}|pad{seat + 1}:{SLOTS[slot]}}}",
                _detail(move, character.power),
            )
            for slot, (move, button) in enumerate(zip(character.moves, PAD_BUTTONS, strict=True))
        ]
    return listed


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
