"""The numbers. Lengths are pixels of a 960 × 540 arena, heights count up from the road."""

from dataclasses import dataclass

from common.sim import Rng, Timing, ticks


@dataclass(frozen=True, kw_only=True)
class Odds:
    """A chance that may grow from wave to wave. Before `from_wave` there is none."""

    at_first: float
    each_wave: float = 0
    at_most: float = 1
    from_wave: int = 1

    def roll(self, rng: Rng, wave: int) -> bool:
        """What is certain draws no number, so an enemy changes no wave before its own."""
        chance = min(self.at_most, self.at_first + self.each_wave * (wave - self.from_wave))
        if wave < self.from_wave or chance <= 0:
            return False
        return chance >= 1 or rng.chance(chance)


ARENA_WIDTH = 960
ARENA_HEIGHT = 540

# The samurai
HEALTH = 100
START_X = 190
EDGE_MARGIN = 36
RUN_SPEED = 290
PACE_EASING = 0.4
JUMP_SPEED = 650
GRAVITY = 1700
NEAR_GROUND = 42  # Above this height no enemy can reach him.
INVULNERABLE = ticks(seconds=0.7)

# His sword
SWING = ticks(seconds=0.27)
SWING_COOLDOWN = ticks(seconds=0.33)
SWING_CUTS = range(3, 7)  # The frames of a swing that can hit.
SWORD_REACH = 112
SWORD_REACH_BEHIND = 12  # An enemy on top of him counts as in front.
SWORD_REACH_DOWN = 92
SWORD_DAMAGE = 1
KNOCKBACK_STEPS = (1, 2, 3, 4)  # Pixels a tick, from the last tick of a knockback to the first.
RACHA_BONUS = 5
SWORD_REST = ticks(seconds=0.25)  # After its cooldown, until it is keen again.

# Hit-stop, in ticks
CUT_STOP = 3
KILL_STOP = 4
WOUND_STOP = 6
PARRY_STOP = 7

# An enemy's attack timer: it raises its sword, waits there for its chance, and strikes.
GLINT_BEGINS = 10
SWORD_RAISED = 24
LUNGE_ENDS = 28
BLOW_LANDS = 29
BLOW_ENDS = 44
ATTACK_PERIOD = ticks(seconds=1)
BLOW_OVERREACH = 6
RAISES_WITHIN = 190
LUNGE_STEP = 12  # Pixels a tick, at most.
PARRIED_DAZE = ticks(seconds=0.6)
DODGED_DAZE = ticks(seconds=1.2)  # It outlasts the jump.

# A crowd
ELBOW_ROOM = 30
CLOSEST = 40  # To the samurai, that anyone is pressed.
MAKE_ROOM_STEP = 2  # Pixels a tick, for one who stood.
HURRY_STEP = 1  # For one who walks, on top of its speed.
GIVE_WAY_STEP = 3  # For one who is held up: more than anyone walks.
SLIGHTEST_OVERLAP = 0.01  # Less is rounding.

# Getting past
TURN_BACK_RANGE = 150
ENTRY_X = ARENA_WIDTH - 12  # Beyond it an enemy neither strikes nor can be cut.
SPAWN_X = ARENA_WIDTH + 60
LEAK_X = -20
LEAK_DAMAGE = 6

# Waves
WAVE = ticks(seconds=18)
FIRST_SPAWN = ticks(seconds=0.3)
FIRST_GAP_SECONDS = 1.5
SHORTEST_GAP_SECONDS = 0.25
HASTE_A_WAVE = 0.17  # Each wave adds this share of the first wave's rate.
GAP_JITTER = 0.25
EXTRA_SPAWN_ODDS = Odds(at_first=0.14, each_wave=0.02, at_most=0.35)
EXTRA_SPAWN_BEHIND = (34, 70)  # Pixels, least and most.

# Hasta el alba: the course of the night
HOUR_OPENS = ticks(seconds=0.5)
NEWCOMER_ALONE = ticks(seconds=6)
OPENER_ALONE = ticks(seconds=1.5)
NIGHT_PAIR_ODDS = 0.18
DUEL_OPENS = ticks(seconds=5)
LULL = ticks(seconds=1.6)
DAWN = ticks(seconds=7)
DAWN_POINTS_A_HEALTH = 100

# Its shrines
SHRINE_X = 346  # Where he kneels.
SHRINE_HEALING = 30
OFFERS = 3
SHRINE_CALM = ticks(seconds=0.6)  # With no cut or jump pressed, before either takes a blessing.
SHRINE_WAITS = ticks(seconds=20)
HEALING_STREAK = 5
AIR_JUMP_SPEED = 560

# Deflecting
GUARD = 16  # Ticks in which a blow is turned.
BRACED = 24  # In which he neither runs nor cuts, unless he has turned one.
GUARD_COOLDOWN = 36
GUARD_AFTER_DEFLECTING = 6
DEFLECTED_DAZE = ticks(seconds=1)
BLOCK_STOP = 2
MISSILE_REACH = 20
RETURN_HASTE = 1.8
TELL = 22  # Ticks before it lands that a move or a missile shows its sign.

# The dawn cut
FULL_CHARGE = 12
SPECIAL = Timing(startup=16, active=1, recovery=17)
SPECIAL_DAMAGE = 3
SPECIAL_REACH_BEHIND = 40
SPECIAL_DAZE = ticks(seconds=0.9)
SPECIAL_STOP = 10

# Footwork
DUEL_GROUND = (60, 900)
CHASES_TO = 0.7  # Of a move's reach.
FLANKS_AT = 96  # Pixels from him.
RETREATS_TO = 290
