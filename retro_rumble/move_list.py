"""The pause menu's list of moves."""

from common import ListedMove
from common.sim import DT, Setup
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
    characters = (ROSTER[setup[player]] for player in ("p1", "p2"))
    return {character.name: _listed(character) for character in characters} | {"Everyone": SHARED}


def _listed(character: Character) -> list[ListedMove]:
    listed = []
    for slot, move in enumerate(character.moves):
        keys = f"{{{KEYS[slot]}|{ATTACKS[slot]}}}"
        seconds = move.cooldown * DT
        wait = "Needs a full meter" if slot == ULTIMATE_SLOT else f"Every {seconds:.2g} s"
        listed.append(ListedMove(move.name, keys, f"{move.detail} {wait}."))
    passive = character.passive
    sentence = passive.text[:1].upper() + passive.text[1:]
    home = f"In {STAGES[character.home].name}: {character.home_bonus.text}."
    return [*listed, ListedMove(passive.name, "Passive", f"{sentence} {home}")]
