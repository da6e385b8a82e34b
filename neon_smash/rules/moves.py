"""The 48 moves, four to a fighter, and the shots that they throw."""

from typing import Any

from common.sim import Area, Timing, ticks
from neon_smash.rules.attacks import Blow, Move, ShotKind, Strike, Surge, Throw, Zone

SHOTS = {
    "bolt": ShotKind(Blow(6, 5, 28, "plasma"), 20, 10, life=36),
    "pellet": ShotKind(Blow(4, 7, 30, "plasma", chains=True), 10, 10, life=14),
    "mine": ShotKind(Blow(14, 10, 72, "fire"), 38, 16, 420, "mine", gravity=0.6, fuse=24),
    "shockwave": ShotKind(Blow(11, 8.5, 68), 26, 32, life=44, flight="ground", gravity=0.9),
    "crescent": ShotKind(Blow(8, 7, 30, "blade"), 20, 42, life=52, drag=0.965),
    "orb": ShotKind(Blow(6, 4.5, 35, "magic"), 16, 16, life=62, flight="weave"),
    "star": ShotKind(Blow(8, 7.5, 55, "magic"), 20, 20, life=48),
    "sky_bolt": ShotKind(Blow(13, 10, 78, "shock", daze=6), 30, 400, 40, "column", fuse=30),
    "baseball": ShotKind(Blow(7, 5, 25), 12, 12, life=48, gravity=0.16, bounce=0.7),
    "pop_fly": ShotKind(Blow(11, 8.5, 60, "fire"), 17, 17, life=90, gravity=0.62),
    "boulder": ShotKind(Blow(12, 9.5, 40, "stone"), 27, 27, life=80, gravity=0.5, bounce=0.35),
    "slab": ShotKind(Blow(14, 10, 65, "stone"), 40, 34, life=46, gravity=0.75),
    "missile": ShotKind(Blow(11, 8, 45, "fire"), 17, 11, life=105, flight="homing"),
    "fireball": ShotKind(Blow(8, 6.5, 40, "fire"), 19, 19, life=52, drag=1.025),
    "flame": ShotKind(Blow(2, 2.6, 15, "fire", chains=True), 22, 22, 19, gravity=-0.1, drag=0.97),
    "six": ShotKind(Blow(6, 5, 35, "number"), 20, 26, life=38, gravity=0.5, bounce=0.95),
    "seven": ShotKind(Blow(7, 9, 32, "number"), 24, 32, life=76, flight="return"),
    "orbit_six": ShotKind(Blow(6, 6, 50, "number"), 18, 22, life=115, flight="orbit"),
    "orbit_seven": ShotKind(Blow(7, 6, 50, "number"), 18, 22, life=115, flight="orbit"),
}


def move(
    name: str, timing: tuple[int, int, int], cooldown: float, *parts: Any, **extras: Any
) -> Move:
    """`timing` is startup, active and recovery in ticks, and `cooldown` is in seconds."""
    return Move(name, Timing(*timing), ticks(cooldown), parts, **extras)


def flurry(frames: range, area: Area, link: Blow, last: Blow, look: str) -> list[Strike]:
    """Hits in a row, of which only the last launches."""
    return [Strike(n, frames.step, area, last if n == frames[-1] else link, look) for n in frames]


# fmt: off
GUNNER = (
    move("Blaster Bolt", (6, 2, 9), 0.42, Throw(6, "bolt", 62, 66, 15), aim=Zone(30, 520)),
    move("Rail Burst", (20, 4, 18), 1.9, Surge(20, 4, -7),
         Strike(20, 4, Area(390, 66, 330, 14), Blow(15, 10.5, 24, "plasma"), "rail"),
         aim=Zone(90, 700, -40, 60)),
    move("Proximity Mine", (10, 2, 12), 2.8, Throw(10, "mine", 34, 44, 5, 5),
         aim=Zone(60, 300, -160, 20)),
    move("Recoil Scatter", (8, 6, 15), 1.7, Surge(8, 6, -8, 6),
         *(Throw(8, "pellet", 56, 62, 14, vy) for vy in (-3.5, 0, 3.5)), aim=Zone(0, 170)),
)
BRAWLER = (
    move("One-Two", (4, 10, 9), 0.48,
         Strike(4, 3, Area(52, 64, 30, 22), Blow(4, 2, 20, chains=True), "jab"),
         Strike(11, 3, Area(60, 62, 36, 24), Blow(5, 5.5), "jab")),
    move("Haymaker", (15, 5, 19), 1.3, Surge(11, 7, 8),
         Strike(15, 5, Area(58, 62, 40, 32), Blow(16, 12, 34), "haymaker")),
    move("Shockwave", (13, 3, 16), 1.8, Throw(13, "shockwave", 50, 32, 9.5),
         aim=Zone(40, 420, -20, 30)),
    move("Meteor Drop", (16, 24, 16), 2.4, Surge(3, 11, 8, 12), Surge(16, 20, 4, -19),
         Strike(36, 4, Area(0, 24, 115, 36), Blow(13, 10.5, 62), "crater"),
         trait="plunge", aim=Zone(50, 220, -150, 30)),
)
FENCER = (
    move("Needle Thrust", (5, 3, 10), 0.42,
         Strike(5, 3, Area(52, 62, 34, 12), Blow(4, 4, 28, "blade"), "thrust"),
         Strike(5, 3, Area(104, 62, 18, 12), Blow(7, 6.5, 28, "blade"), "glint")),
    move("Phantom Lunge", (11, 11, 18), 1.6, Surge(11, 11, 16),
         Strike(11, 11, Area(66, 54, 46, 18), Blow(10, 10.5, 30, "blade"), "lunge"),
         trait="ghost"),
    move("Crescent", (11, 3, 14), 1.5, Throw(11, "crescent", 56, 58, 14), aim=Zone(50, 380)),
    move("Riposte", (2, 44, 10), 2.0,
         Strike(40, 5, Area(66, 58, 74, 50), Blow(14, 11.5, 38, "blade"), "cross"),
         trait="counter"),
)
MAGE = (
    move("Arcane Orb", (8, 2, 12), 0.65, Throw(8, "orb", 62, 62, 7.5), aim=Zone(20, 420, -60, 70)),
    move("Nova Ring", (14, 5, 18), 1.5,
         Strike(14, 5, Area(0, 56, 104, 88), Blow(13, 11, 48, "magic"), "nova")),
    move("Starfall", (14, 14, 10), 2.6,
         *(Throw(14 + 6 * n, "star", 20 + 85 * n, 380, 5, -12) for n in range(3)),
         aim=Zone(110, 360, -80, 220)),
    move("Blink", (7, 6, 11), 1.9, Surge(7, 3, 72, 8),
         Strike(10, 3, Area(0, 54, 62, 58), Blow(7, 7.5, 65, "magic"), "rune"),
         trait="ghost", aim=Zone(150, 280, -40, 70)),
)
SPEAR = (
    move("Long Poke", (7, 3, 14), 0.6,
         Strike(7, 3, Area(96, 56, 66, 11), Blow(5, 5, 22, "blade"), "thrust")),
    move("Spinning Sweep", (11, 12, 15), 1.4,
         *flurry(range(11, 23, 6), Area(0, 36, 132, 30),
                 Blow(4, 2, 80, "blade", chains=True), Blow(7, 10.5, 42, "blade"), "sweep")),
    move("Drill Lunge", (12, 16, 17), 2.0, Surge(12, 16, 9),
         *flurry(range(12, 28, 4), Area(86, 54, 58, 22),
                 Blow(2, 7, 6, "blade", chains=True), Blow(5, 9.5, 33, "blade"), "drill")),
    move("Sky Vault", (7, 12, 14), 1.8, Surge(7, 12, 2.5, 12),
         Strike(7, 12, Area(22, 130, 34, 70), Blow(10, 9.5, 80, "blade"), "vault"),
         aim=Zone(0, 80, 10, 280)),
)
ASTRA = (
    move("Static Fork", (5, 4, 11), 0.5,
         Strike(5, 4, Area(76, 64, 48, 28), Blow(6, 4, 40, "shock", daze=5), "fork")),
    move("Thunderclap", (17, 4, 18), 1.45,
         Strike(17, 4, Area(66, 66, 56, 62), Blow(14, 11.5, 40, "shock"), "clap")),
    move("Thunder Dash", (10, 7, 17), 1.8, Surge(10, 7, 36),
         Strike(10, 7, Area(-16, 54, 60, 30), Blow(11, 8, 70, "shock", daze=4), "lightning")),
    move("Sky Bolt", (10, 4, 18), 3.0, Throw(10, "sky_bolt", 480, 0),
         aim=Zone(100, 480, -400, 400)),
)
SLUGGER = (
    move("Fastball", (9, 2, 10), 0.6, Throw(9, "baseball", 40, 72, 13, 1),
         aim=Zone(30, 470, -80, 40)),
    move("Home Run", (18, 6, 20), 1.45,
         Strike(18, 6, Area(62, 60, 54, 42), Blow(17, 13.5, 40), "swing"), trait="reflect"),
    move("Pop Fly", (11, 4, 14), 1.7, Throw(12, "pop_fly", 46, 80, 4.4, 16),
         Strike(11, 4, Area(48, 84, 38, 50), Blow(6, 7, 84), "upswing"),
         aim=Zone(0, 290, -40, 260)),
    move("Steal Base", (7, 16, 14), 1.7, Surge(7, 16, 11, -2),
         Strike(7, 16, Area(36, 18, 40, 20), Blow(11, 8, 74), "slide")),
)
STRONGMAN = (
    move("Stone Fist", (8, 4, 12), 0.58,
         Strike(8, 4, Area(60, 62, 38, 30), Blow(8, 7, 30, "stone"), "haymaker")),
    move("Crusher", (22, 5, 22), 1.7,
         Strike(22, 5, Area(66, 48, 50, 56), Blow(19, 14, 42, "stone", wear=1.4), "crush"),
         trait="armour"),
    move("Boulder Toss", (18, 3, 16), 2.0, Throw(18, "boulder", 30, 122, 8.5, 4),
         aim=Zone(110, 440, -160, 70)),
    move("Avalanche", (15, 4, 19), 2.7, Throw(15, "slab", 210, 400, 0, -3),
         Strike(15, 4, Area(0, 12, 96, 16), Blow(6, 7, 60, "stone"), "crater"),
         aim=Zone(140, 280, -100, 260)),
)
UNICORN = (
    move("Horn Toss", (6, 4, 13), 0.6, Surge(4, 4, 6),
         Strike(6, 4, Area(52, 82, 36, 42), Blow(5, 6, 66, "rainbow"), "horn")),
    move("Rainbow Beam", (18, 18, 16), 2.2, Surge(18, 18, 0),
         *flurry(range(18, 36, 6), Area(226, 76, 180, 22),
                 Blow(2, 2, 10, "rainbow", chains=True), Blow(6, 10, 30, "rainbow"), "rainbow"),
         aim=Zone(40, 400, -40, 75)),
    move("Prism Gallop", (9, 18, 12), 1.9, Surge(9, 9, 12, 7), Surge(18, 9, 12, -1),
         Strike(9, 18, Area(26, 50, 42, 42), Blow(8, 8.5, 40, "rainbow"), "gallop")),
    move("Cloud Shield", (6, 4, 12), 6.5,
         Strike(6, 4, Area(0, 52, 82, 62), Blow(3, 9, 25, "cloud"), "puff"), trait="cloud"),
)
ROBOT = (
    move("Shock Punch", (7, 3, 11), 0.55,
         Strike(7, 3, Area(58, 64, 36, 24), Blow(8, 3.5, 25, "shock", daze=9), "spark")),
    move("Piston Fist", (15, 7, 20), 1.55,
         Strike(15, 7, Area(112, 64, 80, 20), Blow(14, 11.5, 28, "shock"), "piston")),
    move("Guided Missile", (14, 2, 15), 2.3, Throw(14, "missile", 6, 104, 6, 3),
         aim=Zone(130, 620, -260, 300)),
    move("Overload", (11, 9, 18), 2.6, Surge(6, 14, 0, 2),
         Strike(11, 9, Area(0, 56, 92, 78), Blow(8, 8, 58, "shock", daze=8, wear=3), "pulse"),
         trait="erase"),
)
DRAGON = (
    move("Fire Punch", (6, 4, 10), 0.47, Surge(4, 5, 5),
         Strike(6, 4, Area(56, 62, 36, 24), Blow(6, 5.5, 32, "fire"), "blaze")),
    move("Dragon Punch", (9, 12, 23), 1.6, Surge(9, 12, 4, 11),
         Strike(9, 12, Area(38, 88, 38, 54), Blow(13, 11.5, 68, "fire"), "uppercut"),
         aim=Zone(0, 105, -30, 190)),
    move("Fireball", (12, 2, 14), 1.4, Throw(12, "fireball", 54, 62, 5.5), aim=Zone(70, 520)),
    move("Fire Breath", (12, 24, 14), 2.7,
         *(Throw(frame, "flame", 46, 76, 11, -1.6) for frame in range(12, 36, 4)),
         aim=Zone(30, 215)),
)
SIXTY_SEVEN = (
    move("Six Blast", (10, 2, 13), 0.88, Throw(10, "six", 52, 66, 8.5, 1),
         aim=Zone(20, 340, -90, 40)),
    move("Lucky Seven", (14, 3, 18), 2.1, Throw(14, "seven", 56, 62, 15),
         aim=Zone(20, 350, -60, 70)),
    move("Six-Seven", (7, 15, 16), 1.5,
         Strike(7, 4, Area(56, 42, 40, 34), Blow(6, 4.5, 84, "number", chains=True), "six"),
         Strike(18, 4, Area(58, 88, 46, 48), Blow(7, 10.5, 44, "number"), "seven"),
         aim=Zone(0, 108, -50, 60)),
    move("Number Orbit", (12, 2, 15), 6.0,
         Throw(12, "orbit_six", 84, 52), Throw(12, "orbit_seven", -84, 52),
         aim=Zone(0, 220, -120, 140)),
)
# fmt: on
