"""The pause menu's move list, with the numbers that the rules use."""

from blade_rush.rules import tuning
from blade_rush.rules.tuning import ATTACKS, MOVES
from common import ListedMove
from common.sim import DT

SLASHES = ", ".join(str(move.damage) for name, move in MOVES.items() if name != "launcher")
HERO = (
    ListedMove(
        "Slash combo",
        "{J|slash} · Pad {X|pad:slash}",
        f"{SLASHES} damage. Press again to queue the next cut. The third launches.",
    ),
    ListedMove(
        "Launcher",
        "{L|launch} · Pad {Y|pad:launch}",
        f"{MOVES['launcher'].damage} damage, and throws an enemy up to be juggled.",
    ),
    ListedMove(
        "Jump, air chase",
        "{Space|jump} · Pad {A|pad:jump}",
        "Press again in the air to fly to a launched enemy, once a jump.",
    ),
    ListedMove(
        "Pistol",
        "{G|gun} · Pad {RT|pad:gun}",
        f"{tuning.GUN_DAMAGE} damage. Hold to keep firing. It holds a launched enemy up.",
    ),
    ListedMove(
        "Dash",
        "{K|dash} · Pad {B|pad:dash}",
        f"Cancels an attack. Nothing hurts you for {tuning.DASH_INVULNERABLE * DT:.1f} s.",
    ),
    ListedMove(
        "Perfect dodge",
        "{K|dash} · Pad {B|pad:dash}",
        "Dash inside a red ring to stun the attacker and slow the world.",
    ),
    ListedMove(
        "Lock on",
        "{I|lock} · Pad {RB|pad:lock}",
        "Face the nearest enemy, and the next when it falls.",
    ),
)
ENEMIES = (
    ListedMove(
        "Grunt",
        "",
        f"Swipes for {ATTACKS['swipe'].damage}, and 1 more with each wave. A cut stops its windup.",
    ),
    ListedMove(
        "Warden Prime",
        "",
        f"Slams for {ATTACKS['slam'].damage}, and from half health throws orbs for "
        f"{ATTACKS['volley'].damage}, each 1 more with each wave. Cuts do not stop its windup.",
    ),
)
