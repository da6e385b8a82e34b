"""The numbers that every fighter shares."""

from common.sim import ticks

# The alley
WALL = 7.0  # How far from the middle a fighter can stand.
START = 2.6
GRAVITY = 40.0

# Moving
GRIP = 0.3  # The share of the way to the wanted speed that a tick on the ground gains.
AIR_GRIP = 0.035
SKID = 0.13  # The share of its speed that a fighter who is not steering loses in a tick.
PLANTED = 0.4  # The share of its speed that is left after landing, or starting a ground attack.
LANDING = 5  # Ticks lost by landing from an aerial attack that has hit.
HEAVY_LANDING = 15  # From one that missed or was blocked.
SPECIAL_LANDING = 16  # The end of a special's recovery is always spent on the ground.
DASH = ticks(seconds=0.2)
DASH_COOLDOWN = ticks(seconds=0.6)
DASH_SPEED = 2.1  # Times the fighter's speed.

# Bodies
CROUCH_HEIGHT = 1.4
TUCK = 0.25  # How far the feet are drawn up in the air.
CLEARANCE = 1.3  # A fighter this much higher than the other passes over.
AIR_SHOVE = 0.13  # The most that a tick moves a fighter who has come down on the other.
EXPOSED_LIMB = 0.75  # The share of an attack's reach that can be hit while it is out.
LONGEST_LIMB = 2.0  # Any more reach is a weapon's, which feels nothing.

# Hits
BLOCKED_DAMAGE = 0.15
BLOCKED_KNOCKBACK = 0.85
COMBO_DAMAGE = (1.0, 0.8, 0.65, 0.5)  # By the hits that came before; the last goes on.
COMBO_STUN_LOSS = 2  # Ticks, for each hit after the second, so that no combo is endless.
INVULNERABLE = 4
AIR_HIT_LIFT = 6.0
KNOCKDOWN = ticks(seconds=0.55)
KO_FREEZE = 20
KO_LIFT = 9.0
KO_KNOCKBACK = 5.5

# The match
ROUNDS_TO_WIN = 2
ROUND_TIME = ticks(seconds=60)
ROUND_CALL = ticks(seconds=1.2)
FIGHT_CALL = ticks(seconds=0.6)
ROUND_PAUSE = ticks(seconds=2.6)
SLOW_MOTION = ticks(seconds=0.6)
SLOW_PACE = 0.4
VICTORS_ROOM = 1.9  # Metres that the winner backs away from a knocked-out fighter.
TRAINING_REFILL = ticks(seconds=0.8)
