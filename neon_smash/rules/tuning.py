"""The numbers that every fighter shares. Lengths are pixels at 720p, and speeds are a tick's.

X runs from the middle of the arena, and y up from its bottom. A fighter's place is its feet.
"""

from common.sim import DT, ticks

NEVER = 10**9  # A tick.

ARENA_WIDTH = 1280
ARENA_HEIGHT = 720
BLAST_SIDE = ARENA_WIDTH / 2 + 30
BLAST_BOTTOM = -100
BLAST_TOP = ARENA_HEIGHT

HALF_WIDTH = 23
HEIGHT = 104
CHEST = HEIGHT / 2
TOEHOLD = 14  # How far past an edge a fighter can stand.
SLAB_DEPTH = 44  # Of the wide platform.

GRAVITY = 0.72
FASTEST_FALL = 15.0
GROUND_GRIP = 0.24  # The share of the way to the wanted speed, each tick.
AIR_GRIP = 0.1
ATTACK_WALK = 0.3  # The share of its speed that a fighter keeps in a move.
AIR_JUMP = 0.94  # Of a jump from the ground.
COYOTE = 6
DIVE_GRAVITY = 2.6 * GRAVITY  # In a fast fall.
FASTEST_DIVE = 22.0

DODGE = 28
DODGE_SAFETY = 14  # Its first ticks. In the rest a dodger can be punished.
DODGE_REST = ticks(seconds=1)  # From one dodge's start to the next.
ROLL_SPEED = 10.0
AIR_DODGE_SPEED = 7.5

FEWEST_FIGHTERS, MOST_FIGHTERS = 2, 4
FACINGS = (1, -1, 1, -1)  # Each seat's, as it respawns.
COUNTDOWN_SECONDS = 1.8  # Before the first tick.
STOCKS = 3
KO_DAMAGE = 115
DYING = ticks(seconds=1.1)
RESPAWN_HEIGHT = 130
RESPAWN_HOVER = ticks(seconds=0.6)
RESPAWN_SAFETY = ticks(seconds=2)
HIT_SAFETY = ticks(seconds=0.2)

KNOCKBACK_AT_ZERO = 0.7  # A blow's force is multiplied by this, and the next for each percent.
KNOCKBACK_A_PERCENT = 0.0125
LAUNCH_DRAG = 0.975
LAUNCH_GRAVITY = 0.55
STUN_A_SPEED = 1.7
LONGEST_STUN = ticks(seconds=0.7)

FRESH_USES = 3  # In a row. After these a move goes stale, until another is used.
STALE_STEP = 0.15
STALEST = 0.35

STALEMATE_AFTER = ticks(seconds=10)  # With no hit between the fighters, and no knockout.
CROWD_STALEMATE_AFTER = ticks(seconds=12)
CROWD_RESPITE = ticks(seconds=5)  # After a knockout. With more, hiding would save stocks.
STALEMATE_WARNING = ticks(seconds=3)
STALEMATE_EVERY = ticks(seconds=0.5)
STALEMATE_DAMAGE = 5

SHIELD = 100.0
SHIELD_TO_RAISE = 10
SHIELD_DRAIN = 18 * DT
SHIELD_RECHARGE = 24 * DT
SHIELD_DELAY = ticks(seconds=1)
SHIELD_A_DAMAGE = 2.4
PARRY = 8
PARRY_REST = ticks(seconds=0.6)  # So that tapping the key is not an endless parry.
REBOUND = ticks(seconds=0.5)  # The stun of one whose blow was blocked.
BREAK_STUN = ticks(seconds=1.6)
BREAK_SHOWN = ticks(seconds=0.5)

CLOUD = ticks(seconds=2.5)

PROP_HEALTH = 20.0
PROP_HALF_WIDTH = 20
PROP_HEIGHT = 56
PROP_REACH = 40  # Up and down from its middle: enough to catch a shot at chest height.
PROP_HEAL = 10
