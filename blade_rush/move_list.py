"""The pause menu's move list, with the numbers that the rules use."""

from blade_rush.rules import tuning
from blade_rush.rules.ascent import MODE, kinds_in
from blade_rush.rules.roster import ROSTER
from blade_rush.rules.upgrades import UPGRADES
from common import ListedMove
from common.sim import DT, Setup

SLASHES = ", ".join(str(tuning.MOVES[name].damage) for name in ("slash1", "slash2", "slash3"))
HERO = (
    ListedMove("Slash combo", "{J|slash} · Pad {X|pad:slash}",
               f"{SLASHES} damage. Press again to queue the next cut. The third launches."),
    ListedMove("Launcher", "{L|launch} · Pad {Y|pad:launch}",
               f"{tuning.MOVES['launcher'].damage} damage, and throws an enemy up to be juggled."),
    ListedMove("Jump, air chase", "{Space|jump} · Pad {A|pad:jump}",
               "Press again in the air to fly to a launched enemy, once a jump."),
    ListedMove("Pistol", "{G|gun} · Pad {RT|pad:gun}",
               f"{tuning.GUN_DAMAGE} damage. Hold to keep firing. It holds a launched enemy up."),
    ListedMove("Dash", "{K|dash} · Pad {B|pad:dash}",
               f"Cancels an attack. Nothing hurts you for {tuning.DASH_INVULNERABLE * DT:.1f} s."),
    ListedMove("Perfect dodge", "{K|dash} · Pad {B|pad:dash}",
               "When a ring turns gold, dash at its maker to stun it and slow the world."),
    ListedMove("Lock on", "{I|lock} · Pad {RB|pad:lock}",
               "Face the nearest enemy, and the next when it falls."),
    ListedMove("Style", "",
               "A repeated move goes stale, and a miss costs. SS needs four kinds of move, "
               "one of them a perfect dodge."),
)  # fmt: skip
SHARES = ", ".join(f"{share:.0%}" for share in tuning.ARENA_DAMAGE)
CLIMB = (
    ListedMove("Healing", "",
               f"A wave heals from {tuning.ASCENT_HEALS[0]} HP at rank D to "
               f"{tuning.ASCENT_HEALS[-1]} at SS, and a boss {tuning.BOSS_HEALS} times as much."),
    ListedMove("Lanes and spots", "{K|dash} · Pad {B|pad:dash}",
               "When one turns gold, a dash in any direction is a perfect dodge."),
    ListedMove("Winded", "",
               f"For {tuning.WINDED * DT:.1f} s after a dash that dodged nothing, another guards "
               f"for only {tuning.WINDED_INVULNERABLE * DT:.1f} s. "
               f"For {tuning.DASH_MEMORY * DT:.0f} s none dodges a lane or a spot perfectly."),
    ListedMove("The arenas", "", f"From the first to the last, blows deal {SHARES}."),
)  # fmt: skip


def list_moves(setup: Setup) -> dict[str, tuple[ListedMove, ...]]:
    from blade_rush.view.cast import CAST  # It loads the engine.

    keys = kinds_in(ascent=setup.get("mode") == MODE)
    enemies = tuple(ListedMove(ROSTER[key].name, "", CAST[key].blurb) for key in keys)
    lists = {"The hero": HERO, "The enemies": enemies}
    if setup.get("mode") == MODE:
        lists["Ascent"] = CLIMB
        lists["The upgrades"] = tuple(ListedMove(u.name, "", u.blurb) for u in UPGRADES.values())
    return lists
