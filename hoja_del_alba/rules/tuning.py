"""The numbers. Lengths are pixels of a 960 × 540 arena, heights count up from the road."""

from dataclasses import dataclass

from common.sim import ticks

ARENA_WIDTH, ARENA_HEIGHT = 960, 540

# The samurai
HEALTH = 100
START_X = 190
EDGE_MARGIN = 36
RUN_SPEED = 290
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

# Hit-stop, in ticks
CUT_STOP, KILL_STOP, WOUND_STOP = 3, 4, 6


@dataclass(frozen=True)
class Kind:
    width: int
    height: int
    health: int
    speed: int
    damage: int
    points: int
    reach: int


KINDS = {
    "ronin": Kind(width=40, height=78, health=2, speed=92, damage=13, points=70, reach=82),
    "shade": Kind(width=34, height=70, health=1, speed=122, damage=10, points=55, reach=66),
    "brute": Kind(width=48, height=86, health=3, speed=72, damage=18, points=90, reach=90),
}

# An enemy's attack timer: it raises its sword, waits there for its chance, and strikes.
SWORD_RAISED = 24
BLOW_LANDS = 29
BLOW_ENDS = 44
ATTACK_PERIOD = ticks(seconds=1)
BLOW_OVERREACH = 6

# Getting past
TURN_BACK_RANGE = 150
ENTRY_X = ARENA_WIDTH - 12  # No enemy stops to fight before it is in sight.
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
EXTRA_SPAWN_CHANCE = (0.14, 0.02, 0.35)  # In wave 1, added each wave, and at most.
BRUTE_CHANCE = (0.08, 0.012, 0.2)
SHADE_SHARE = 0.42  # Of those that are not brutes.
EXTRA_SPAWN_BEHIND = (34, 70)
