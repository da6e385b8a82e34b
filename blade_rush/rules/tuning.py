"""The numbers. Lengths are arena units, speeds are units a second, and times are ticks."""

from dataclasses import dataclass

from common.sim import Timing, ticks

ARENA_RADIUS = 11.5
GRAVITY = 23.0
SLIDE = 0.86  # The share of a shove that is left after a tick.
AIRBORNE = 0.35  # An enemy above this height is being juggled.

HEALTH = 100
HERO_RADIUS, HERO_HEIGHT = 0.42, 2.0
CHEST = 1.25
WALK_SPEED = 6.2
ATTACK_WALK = 0.25  # Shares of the walking speed.
FIRING_WALK = 0.45
TURN = 0.35  # The share of the way to a new facing that is turned in a tick.
JUMP_SPEED = 9.2
STAGGER = ticks(seconds=0.25)
MERCY = ticks(seconds=0.6)  # Of invulnerability, after a wound.
WOUND_SHOVE = 8.0
WOUND_HIT_STOP = 6

CHASE_RANGE = 9.0
CHASE_SPEED = 19.0
CHASE = ticks(seconds=0.45)
CHASE_STOPS_AT = 1.0  # From the target's edge.
JUGGLE_LIFT = 3.0  # What a hit in the air gives both the enemy and the hero.

DASH_DISTANCE = 3.2
DASH = 10
DASH_COOLDOWN = ticks(seconds=0.62)
DASH_INVULNERABLE = ticks(seconds=0.3)
DODGE_INVULNERABLE = ticks(seconds=0.6)
DODGE_STUN = ticks(seconds=0.6)
SLOW_MOTION = ticks(seconds=0.9)
SLOW_PACE = 0.3

GUN_COOLDOWN = ticks(seconds=0.18)
GUN_DAMAGE = 9
GUN_RANGE = 6.5
BULLET_RADIUS = 0.2
BULLET_SPEED = 26.0
BULLET_HOMING = 0.12  # The share of the way to its target that it turns in a tick.
BULLET_LIFT = 2.2


@dataclass(frozen=True)
class Move:
    timing: Timing
    damage: int
    reach: float  # To the enemy's edge.
    half_arc: float  # Degrees on either side of the facing.
    push: float  # The knockback.
    stun: int
    lunge: float
    lift: float = 0.0
    link: int = 4  # Ticks of its recovery that must pass before another action cuts it short.
    then: str = ""  # What the slash button leads to from here.


MOVES = {
    "slash1": Move(Timing(4, 4, 12), 13, 2.0, 75, push=4, stun=20, lunge=5, then="slash2"),
    "slash2": Move(Timing(5, 4, 13), 16, 2.1, 80, push=4.5, stun=24, lunge=5, then="slash3"),
    "slash3": Move(Timing(9, 5, 17), 24, 2.4, 100, push=7, stun=34, lunge=7, lift=12.5, link=8),
    "launcher": Move(Timing(6, 5, 14), 11, 2.1, 65, push=1.5, stun=30, lunge=4, lift=11, link=1),
}
COMBO_WINDOW = ticks(seconds=0.25)  # After a slash ends, the next press still continues it.
LAUNCHER_COOLDOWN = ticks(seconds=0.75)
BLADE_ABOVE, BLADE_BELOW = 2.0, 0.5  # How far from the hero's feet a blade still connects.


@dataclass(frozen=True)
class Kind:
    radius: float
    height: float
    base_health: int
    health_a_wave: int
    points: int
    give: float  # The share of a knockback, lift or stun that it takes.


KINDS = {
    "grunt": Kind(0.55, 1.3, base_health=24, health_a_wave=9, points=100, give=1.0),
    "warden": Kind(1.35, 3.5, base_health=230, health_a_wave=18, points=2500, give=0.35),
}


@dataclass(frozen=True)
class Attack:
    windup: int
    radius: float  # Of its ring, about the attacker. A blow lands only inside it.
    damage: int
    recovery: int
    rest: int  # Before the attacker may wind up again.
    orbs: int = 0


ATTACKS = {
    "swipe": Attack(windup=36, radius=1.9, damage=8, recovery=26, rest=60),
    "slam": Attack(windup=56, radius=3.9, damage=20, recovery=46, rest=90),
    "fast_slam": Attack(windup=38, radius=3.9, damage=20, recovery=30, rest=50),
    "volley": Attack(windup=36, radius=2.6, damage=9, recovery=22, rest=46, orbs=5),
    "roar": Attack(windup=50, radius=3.2, damage=9, recovery=22, rest=40, orbs=3),
}
SHORTEST_WINDUP = ticks(seconds=0.4)
MOST_WINDUPS = 3
CLOSES_IN = 0.8  # It winds up once the hero is within this share of the ring.
BLOW_HEIGHT = 1.1  # A hero above this has jumped the blow.
ARRIVAL = ticks(seconds=0.7)
GRUNT_SPEED, GRUNT_SPEED_A_WAVE, GRUNT_TOP_SPEED = 2.7, 0.14, 5.0
WARDEN_SPEEDS = (2.0, 3.1)
ELBOW_ROOM = 0.35  # Kept between grunts.
ROAR_SHOVE = 22.0
ORB_SPEED = 7.5
ORB_RADIUS = 0.32
ORB_SPREAD = 17.0  # Degrees between neighbours.

BOSS_EVERY = 3
MOST_GRUNTS = 24
WAVE_HEAL = 18
WAVE_BREAK = ticks(seconds=1.8)
WAVE_POINTS = 150
GUN_KILL_SHARE = 0.3


@dataclass(frozen=True)
class Rank:
    letter: str
    label: str
    style: int


RANKS = (
    Rank("D", "Warm Up", 0),
    Rank("C", "Cooking", 65),
    Rank("B", "Sharp", 130),
    Rank("A", "On Fire", 210),
    Rank("S", "Savage", 300),
    Rank("SS", "Overdrive", 420),
)
STYLE = {
    "slash": 4,
    "launcher": 8,
    "aerial": 7,
    "gun": 2,
    "chase": 12,
    "dodge": 20,
    "kill": 6,
    "boss": 50,
    "wave": 25,
}
TECHNIQUES = ("slash", "launcher", "aerial", "gun", "chase", "dodge")
TECHNIQUE_MEMORY = ticks(seconds=12)
CEILINGS = (125, 200, 290, 400, 520)  # By the techniques in memory. The gun alone counts as none.
STYLE_DELAY = ticks(seconds=1.6)
STYLE_DECAY, STYLE_DECAY_SHARE = 10.0, 0.07  # Lost in a second: these points, and this share.
STYLE_WOUND = 100
FLOW_LASTS = ticks(seconds=3.5)
