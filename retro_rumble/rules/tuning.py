"""The numbers that hold for every fighter. A fighter is about 2.8 units tall."""

from common.sim import Area, ticks

ROUND = ticks(seconds=99)
EDGE = 9.5  # How far from the middle a fighter can go.
START_X = 5.0

BODY = Area(x=0, y=1.3, half_width=0.55, half_height=1.3)
TUCKED_BODY = Area(x=0, y=1.7, half_width=0.55, half_height=0.9)  # In a jump, to clear a shot.
HAND_X = 1.0
HAND_Y = 1.55
GRAVITY = 48.0
FAST_FALL_GRAVITY = 125.0
FASTEST_FALL = 34.0
GRIP = 0.4  # The share of the way to the wanted speed that a tick goes, on the ground
AIR_GRIP = 0.16  # and in the air.
FRICTION = 0.88  # The share of its speed that a fighter out of control keeps in a tick.
SLIP_FRICTION = 0.95
DASH_FRICTION = 0.7
ELBOW_ROOM = 1.55  # Closer than this, fighters ease apart.
COYOTE = 6
STICK_PUSHED = 0.5

# A jab, a dash, a teleport or a tether that touches nobody.
STUMBLE = 10  # Ticks that are added to its recovery.
OFF_BALANCE = ticks(seconds=0.9)
PUNISH_DAMAGE = 1.5  # Of a hit on a fighter who is off balance.
SWATTED = 14  # More ticks of hit stun, for one who is hit on the way down from a jump.

FULL_METER = 100.0
METER_FOR_ATTACKING = 1.5
METER_PER_DAMAGE = 1.3
ULTIMATE_FREEZE = ticks(seconds=0.45)

COMBO = ticks(seconds=2)
IMMUNITY = ticks(seconds=1.5)  # After a stun or a slip, to another of the same.
SLIP = ticks(seconds=0.6)
CHARM_DRIFT = 2.6
TETHER_FLIGHT = 10  # Ticks to its full reach.
PULL_TICKS = 12
PULLED_TO = 1.75
RAGE = ticks(seconds=5)
RAGE_DAMAGE = 1.35

# The finisher: both take their marks, the betrayal plays, the loser is gone.
FINISHER = ticks(seconds=5)
FINISHER_SETUP = ticks(seconds=0.8)
FINISHER_VANISH = ticks(seconds=4.2)
FINISHER_BEAT = ticks(seconds=0.4)
FINISHER_GAP = 3.8
