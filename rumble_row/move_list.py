"""The pause menu's list of moves, made from the frame data."""

from common import ListedMove
from common.sim import Setup
from rumble_row.rules.moves import AERIAL, Guard
from rumble_row.rules.roster import ROSTER, Character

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
    "special": ("{special}", "", "special"),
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


def list_moves(setup: Setup) -> dict[str, list[ListedMove]]:
    characters = ROSTER[setup["p1"]], ROSTER[setup["p2"]]
    return {
        f"P{seat + 1}  {character.name}": [
            ListedMove(_title(character, attack), _keys(seat, attack), _detail(character, attack))
            for attack in character.moves
        ]
        for seat, character in enumerate(characters)
    }


def _title(character: Character, attack: str) -> str:
    title, _, _ = INPUTS[attack]
    return title.format(special=character.special_name)


def _keys(seat: int, attack: str) -> str:
    _, direction, button = INPUTS[attack]
    keys, pad = [], []
    for action in filter(None, (direction, button)):
        *on_keyboard, on_pad = PRINTED[action]
        keys.append(f"{{{on_keyboard[seat]}|{seat + 1}:{action}}}")
        pad.append(f"{{{on_pad}|pad{seat + 1}:{action}}}")
    joiner = ", then " if direction == "up" else " + "
    return f"{joiner.join(keys)} · pad {joiner.join(pad)}"


def _detail(character: Character, attack: str) -> str:
    move = character.moves[attack]
    facts = [
        f"{round(move.damage, 1):g} damage",
        f"startup {move.timing.startup}",
        f"{move.blow.on_block:+} on block",
        GUARDS[move.blow.guard],
    ]
    if move.blow.lift:
        facts.append("knocks down")
    if attack in AERIAL:
        facts.append("lands heavily unless it hits")
    if follows := [_title(character, each) for each in character.strings.get(attack, ())]:
        facts.append("on a hit, chains into " + " or ".join(follows))
    return " · ".join(facts)
