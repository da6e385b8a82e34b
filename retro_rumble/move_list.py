"""The pause menu's list of moves."""

from common import ListedMove
from common.sim import DT, Setup
from retro_rumble.players import is_for_two
from retro_rumble.rules.moves import ATTACKS, ULTIMATE_SLOT
from retro_rumble.rules.roster import ROSTER, Character
from retro_rumble.rules.stages import STAGES

KEYS = "JUIOK"
SHARED = [
    ListedMove("Dodge", "{W|jump}", "A jump clears any shot, tether or dash that comes straight."),
    ListedMove("Cut short", "{J|attack}", "A jab stops a special that is still winding up."),
    ListedMove(
        "Punish", "", "A jab, dash, teleport or tether that misses leaves its fighter sweating, "
        "and hits then do 50% more."
    ),
]  # fmt: skip


def list_moves(setup: Setup) -> dict[str, list[ListedMove]]:
    first, second = (ROSTER[setup[player]] for player in ("p1", "p2"))
    if not is_for_two(setup):
        return {first.name: _listed(first), second.name: _listed(second), "Everyone": SHARED}
    seats = {f"P1 {first.name}": _listed(first), f"P2 {second.name}": _listed(second, player=2)}
    return seats | {"Everyone": SHARED}


def _listed(character: Character, player: int = 1) -> list[ListedMove]:
    listed = []
    for slot, move in enumerate(character.moves):
        keys = f"{{{KEYS[slot]}|{player}:{ATTACKS[slot]}}}"
        seconds = move.cooldown * DT
        wait = "Needs a full meter" if slot == ULTIMATE_SLOT else f"Every {seconds:.2g} s"
        listed.append(ListedMove(move.name, keys, f"{move.detail} {wait}."))
    passive = character.passive
    sentence = passive.text[:1].upper() + passive.text[1:]
    home = f"In {STAGES[character.home].name}: {character.home_bonus.text}."
    return [*listed, ListedMove(passive.name, "Passive", f"{sentence} {home}")]
