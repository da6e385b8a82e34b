"""The numbers. Lengths are arena units, speeds are units a second, and times are ticks."""

from dataclasses import dataclass

from common.sim import Timing, ticks

ARENA_RADIUS = 11.5
GRAVITY = 23.0
SLIDE = 0.86  # The share of a shove that is left after a tick.
AIRBORNE = 0.35  # An enemy above this height is being juggled.

HEALTH = 100
HERO_RADIUS = 0.42
HERO_HEIGHT = 2.0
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
DODGE_INVULNERABLE = ticks(seconds=0.4)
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


@dataclass(frozen=True, kw_only=True)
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
    style: str = "slash"  # What it earns on the ground.
    breaks_shields: bool = False


MOVES = {
    "slash1": Move(timing=Timing(startup=4, active=4, recovery=12), damage=13, reach=2.0,
                   half_arc=75, push=4, stun=20, lunge=5, then="slash2"),
    "slash2": Move(timing=Timing(startup=5, active=4, recovery=13), damage=16, reach=2.1,
                   half_arc=80, push=4.5, stun=24, lunge=5, then="slash3"),
    "slash3": Move(timing=Timing(startup=9, active=5, recovery=17), damage=24, reach=2.4,
                   half_arc=100, push=7, stun=34, lunge=7, lift=12.5, link=8),
    "launcher": Move(timing=Timing(startup=6, active=5, recovery=14), damage=11, reach=2.1,
                     half_arc=65, push=1.5, stun=30, lunge=4, lift=11, link=1, style="launcher",
                     breaks_shields=True),
}  # fmt: skip
COMBO_WINDOW = ticks(seconds=0.25)  # After a slash ends, the next press still continues it.
LAUNCHER_COOLDOWN = ticks(seconds=0.75)
BLADE_ABOVE = 2.0  # How far from the hero's feet a blade still connects.
BLADE_BELOW = 0.5

SHORTEST_WINDUP = ticks(seconds=0.4)
MOST_WINDUPS = 3
COMMITTED = 2 / 3  # The share of a windup after which it can be dodged perfectly.
BLOW_HEIGHT = 2.1  # Above the top of a jump: only a chase takes the hero over a blow.
PATIENCE = ticks(seconds=10)  # Of a lull, before the enemies begin to speed up.
FURY_BUILDS = ticks(seconds=16)  # From then until they are at `FURY_SPEED`.
FURY_SPEED = 13.0  # Above that of a hero who runs and dashes.
CUT_CALMS = ticks(seconds=0.8)  # Taken off the lull.
DASH_PROVOKES = ticks(seconds=0.6)  # Added to it by one that dodges nothing.
ARRIVAL = ticks(seconds=0.7)
ELBOW_ROOM = 0.35  # Kept between enemies.
PHASE_SHOVE = 22.0  # For a hero inside the ring of a phase's opening.
ORB_DAMAGE = 9
ORB_SPEED = 7.5
ORB_RADIUS = 0.32
ORB_CLIMB = 5.0  # The most at which it follows the hero's height.
ORB_SPREAD = 17.0  # Degrees between neighbours.

SPOT_SETTLES = 0.45  # The share of a windup after which a spot stops following the hero.
SHIELD_HALF_ARC = 75.0  # Degrees.
SHIELD_TURN = 1.7  # Radians a second: slower than a hero who walks round it.
SHIELD_DOWN = ticks(seconds=3)
SHIELD_RECOIL = 9.0
CLIMB_SPEED = 3.2  # Of a flier.
SHOTS_TO_DOWN = 3  # A flier that takes the whole of a knockback.
DOWNED = ticks(seconds=1.8)
SHOCKWAVE_DAMAGE = 10
SHOCKWAVE_SPEED = 7.5
SHOCKWAVE_HEIGHT = 0.5
FLARE_DAMAGE = 11
FLARE_RADIUS = 1.6
FLARE_WARNING = ticks(seconds=0.85)
FLARES_APART = ticks(seconds=0.4)

LARGEST_CROWD = 24  # In the arena at once, apart from bosses.
WAVE_HEAL = 18
WAVE_BREAK = ticks(seconds=1.8)
WAVE_POINTS = 150
GUN_KILL_SHARE = 0.3

WAVES_AN_ARENA = 3  # In Ascent, as are all down to the ranks.
STRAGGLERS = 1  # With so few left the next surge enters. A boss waits for an empty floor.
ARENA_DAMAGE = (0.5, 1.0, 1.6)  # Times a blow's damage.
ASCENT_HEALS = (5, 10, 15, 25, 30, 35)  # After a wave, by the rank that it ends on.
BOSS_HEALS = 2  # Times as much.
WINDED = ticks(seconds=0.8)  # After a dash that dodged nothing.
WINDED_INVULNERABLE = ticks(seconds=0.1)  # For a dash in that time.
OFFERED = 3
OFFER_TIME = ticks(seconds=20)
OFFER_DEAF = ticks(seconds=0.7)  # Before a press can take an upgrade.
OFFER_QUIET = ticks(seconds=0.35)  # A press that comes too soon keeps it deaf for this long,
OFFER_DEAFEST = ticks(seconds=2)  # until the cards have shown for this long.
LIFT = ticks(seconds=2)  # From one arena to the next, which takes its place half way.
LIFT_SPEED = 6.0
GRADE_SECONDS = (720, 630, 540, 480, 420)  # The most for C, B, A, S and SS.
GRADE_DAMAGE = (600, 450, 320, 200, 100)


@dataclass(frozen=True)
class Rank:
    letter: str
    label: str
    style: int
    pays: float  # Times an enemy's points.


RANKS = (
    Rank("D", "Warm Up", style=0, pays=1),
    Rank("C", "Cooking", style=65, pays=1.5),
    Rank("B", "Sharp", style=130, pays=2),
    Rank("A", "On Fire", style=210, pays=3),
    Rank("S", "Savage", style=300, pays=4.5),
    Rank("SS", "Overdrive", style=420, pays=6),
)
STYLE = dict(slash=4, launcher=8, aerial=7, gun=2, chase=12, dodge=20, kill=6, boss=50, wave=25)
TECHNIQUES = ("slash", "launcher", "aerial", "gun", "chase", "dodge")
TECHNIQUE_MEMORY = ticks(seconds=12)
CEILINGS = (125, 200, 290, 400, 520)  # By the techniques in memory. The gun alone counts as none.
CEILING_WITHOUT_A_DODGE = 400
STALES = 0.4  # The share of what a move is still worth that a use takes away.
STALEST = 0.75  # The most that a move loses.
FRESHENS = ticks(seconds=8)  # For a move to get the whole of its worth back.
WASTE = dict(swing=4, dash=8)  # Lost by one that cuts nothing, or that dodges nothing again.
DASH_MEMORY = ticks(seconds=2)  # Of a dash that dodged nothing.
STYLE_DELAY = ticks(seconds=1.6)
STYLE_DECAY = 10.0  # Points lost in a second.
STYLE_DECAY_SHARE = 0.07  # The share that is lost with them.
STYLE_WOUND = 100
FLOW_LASTS = ticks(seconds=3.5)
