"""The pause menu's list of moves."""

from common import ListedMove
from common.sim import Setup
from retro_rumble.rules.roster import ATTACKS, MAPS, ROSTER, ULTIMATE_SLOT, Brawler

KEYS = "JUIOK"
DETAILS = {
    "Ping": "A jab with a little extra reach.",
    "Rainbow Dash": "A dash that hurts, and that nothing can hit.",
    "Screen Storm": "Three screens that circle as they fly.",
    "Astronaut Drop": "Lands where your rival is standing.",
    "SYSTEM OVERLOAD": "Three bursts all around you.",
    "Dew Spray": "A puddle that slips anyone, for 4 s.",
    "Nacho Barrage": "Five chips in a fan.",
    "Shadow Step": "Teleport behind your rival, and hit.",
    "GAMER RAGE": "A shockwave, then 35% more damage for 5 s.",
    "Petal Rush": "A spinning dash that hurts.",
    "Blush Bomb": "A heart that charms: your rival drifts to you and cannot attack.",
    "Ribbon Bind": "A tether that hurts and pulls.",
    "KAWAII CATASTROPHE": "Three bursts that hurt and charm.",
    "Nebula Dash": "A shoulder charge.",
    "Starfall Barrage": "Seven stars fall around your rival.",
    "Galactic Grab": "The longest tether. It hurts and pulls.",
    "Black Hole Collapse": "It drags, hurts and stuns.",
    "Glitch Step": "Phase through anything, your rival too.",
    "Eye of the Abyss": "Four fast eye beams.",
    "Corrupting Grasp": "A tether that hurts, pulls and heals you a little.",
    "VOID CATACLYSM": "Waves cross the whole arena, and stun.",
}


def move_list(setup: Setup) -> dict[str, list[ListedMove]]:
    brawlers = (ROSTER[setup[seat]] for seat in ("p1", "p2"))
    return {brawler.name: _listed(brawler) for brawler in brawlers}


def _listed(brawler: Brawler) -> list[ListedMove]:
    listed = []
    for slot, move in enumerate(brawler.moves):
        wait = (
            "Needs a full meter" if slot == ULTIMATE_SLOT else f"Every {move.cooldown / 60:.2g} s"
        )
        detail = f"{DETAILS.get(move.name, 'A quick jab.')} {wait}."
        listed.append(ListedMove(move.name, f"{{{KEYS[slot]}|{ATTACKS[slot]}}}", detail))
    name, _, effect = brawler.passive.partition(": ")
    home = f"In {MAPS[brawler.home]}: {brawler.home_bonus}."
    return [*listed, ListedMove(name, "Passive", f"{effect[0].upper()}{effect[1:]} {home}")]
