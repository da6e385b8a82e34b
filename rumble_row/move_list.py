"""The pause menu's list of moves, made from the frame data."""

from common import ListedMove
from common.sim import Setup
from rumble_row.rules.moves import MOVES, STRINGS, Guard
from rumble_row.rules.roster import ROSTER

# Each attack's name, the direction that goes with it, and a button that does it.
INPUTS = {
    "light_punch": ("Light punch", "", "light_punch"),
    "heavy_punch": ("Heavy punch", "", "heavy_punch"),
    "light_kick": ("Light kick", "", "light_kick"),
    "heavy_kick": ("Heavy kick", "", "heavy_kick"),
    "crouch_jab": ("Crouching jab", "down", "light_punch"),
    "sweep": ("Sweep", "down", "light_kick"),
    "air_punch": ("Aerial punch", "up", "light_punch"),
    "air_kick": ("Aerial kick", "up", "light_kick"),
    "special": ("", "", "special"),
}
PRINTED = {  # P1's key, P2's key and the gamepad's button.
    "up": ("W", "Up", "Up"),
    "down": ("S", "Down", "Down"),
    "light_punch": ("F", "J", "X"),
    "heavy_punch": ("G", "K", "Y"),
    "light_kick": ("V", "N", "A"),
    "heavy_kick": ("B", "M", "B"),
    "special": ("R", "U", "RT"),
}
GUARDS = {Guard.HIGH: "block high", Guard.LOW: "block low", Guard.EITHER: "block high or low"}


def move_list(setup: Setup) -> dict[str, list[ListedMove]]:
    names = enumerate((setup["p1"], setup["p2"]))
    return {
        f"P{seat + 1}  {ROSTER[name].name}": [
            ListedMove(_title(name, attack), _keys(seat, attack), _detail(name, attack))
            for attack in MOVES[name]
        ]
        for seat, name in names
    }


def _title(name: str, attack: str) -> str:
    return INPUTS[attack][0] or ROSTER[name].special


def _keys(seat: int, attack: str) -> str:
    _, direction, button = INPUTS[attack]
    actions = [direction, button] if direction else [button]
    joiner = ", then " if direction == "up" else " + "
    keys, pad = (
        joiner.join(
            f"{{{PRINTED[action][column]}|{device}{seat + 1}:{action}}}" for action in actions
        )
        for column, device in ((seat, ""), (2, "pad"))
    )
    return f"{keys} · pad {pad}"


def _detail(name: str, attack: str) -> str:
    move = MOVES[name][attack]
    facts = [
        f"{round(move.damage, 1):g} damage",
        f"startup {move.timing.startup}",
        f"{move.kind.on_block:+} on block",
        GUARDS[move.kind.guard],
    ]
    if move.kind.lift:
        facts.append("knocks down")
    if follows := STRINGS[name].get(attack):
        facts.append("on a hit, chains into " + " or ".join(_title(name, f) for f in follows))
    return " · ".join(facts)
