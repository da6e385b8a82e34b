"""Each move's animation: stances at frames, over the fighter's own."""

from functools import cache

from common.gfx import Pose
from neon_smash.rules.roster import ROSTER
from neon_smash.view.poses import STANCES, TUCKED

type Keys = dict[int, dict[str, float] | dict[str, int]]

COIL = dict(x=-6, y=-7, lean=-10, fx=18, bx=-18)
STEP = dict(x=8, y=-7, lean=16, nod=-8, fx=28, bx=-20, twist=1)
LUNGE = dict(x=12, y=-14, lean=26, nod=-18, fx=36, bx=-22, twist=1)
SQUAT = dict(y=-17, lean=24, fx=19, bx=-19)
STRETCH = dict(y=1, lean=-10, nod=-16, fx=8, bx=-9)
LEAP = dict(y=2, lean=-6, nod=-16, fx=14, fy=20, bx=-6, by=0, twist=0.7)
DRAWN = COIL | dict(hx=-14, hy=-8, w=5)
PUNCH = STEP | dict(hx=28, hy=1, w=0, gx=-4, gy=-12)
JAB = STEP | dict(gx=28, gy=2, v=0, twist=0)
HURLING = COIL | dict(gx=-24, gy=14, v=120, fy=14, fx=10)
HURLED = STEP | dict(gx=28, gy=4, v=0, twist=0, by=8)
OVERHEAD = STRETCH | dict(hx=4, hy=28, w=90, gx=0, gy=28, v=90)
SLAM = SQUAT | dict(x=10, lean=44, nod=-20, hx=20, hy=-20, w=-50, gx=16, gy=-22, v=-50, twist=1)
SPREAD = STRETCH | dict(hx=-26, hy=10, w=150, gx=26, gy=10, v=30, fx=20, bx=-20)
HUDDLE = SQUAT | dict(nod=16, hx=14, hy=-4, w=80, gx=2, gy=-6, v=100)
AIMING = dict(y=-6, lean=2, hx=28, hy=0, w=0, twist=0.8, fx=20, bx=-20)
BATTING = COIL | dict(hx=-14, hy=2, w=150, gx=-20, gy=0, fy=12, fx=8)
ROARING = STEP | dict(lean=24, nod=-16, hx=-20, hy=-14, w=200, gx=-16, gy=-16, v=200, twist=0)

# fmt: off
KEYS: dict[str, Keys] = {
    "Blaster Bolt": {4: AIMING, 6: AIMING, 9: AIMING | dict(hx=20, hy=5, w=24, lean=-5)},
    "Rail Burst": {7: AIMING | dict(y=-12, gx=24, gy=0, v=0), 19: AIMING | dict(y=-9, lean=10),
                   23: AIMING | dict(x=-8, lean=-18, w=6),
                   31: AIMING | dict(w=48, hy=12, lean=-10)},
    "Proximity Mine": {7: SQUAT | dict(gx=-16, gy=-22),
                       11: STEP | dict(gx=26, gy=-8, v=0, twist=0)},
    "Recoil Scatter": {7: AIMING | dict(y=-12, gx=26, gy=2, v=0),
                       12: AIMING | dict(spin=40, w=-20, gx=26, v=-40, fy=18, by=10),
                       28: dict(spin=360)},
    "One-Two": {2: COIL, 4: JAB, 7: JAB, 9: DRAWN, 11: PUNCH, 16: PUNCH},
    "Haymaker": {11: DRAWN | dict(hx=-26, hy=6, lean=-22, fy=10), 15: PUNCH | LUNGE,
                 27: PUNCH | LUNGE | dict(hy=-8, lean=36)},
    "Shockwave": {9: OVERHEAD, 13: SLAM, 24: SLAM},
    "Meteor Drop": {3: SQUAT, 13: OVERHEAD | dict(fy=20, by=16), 18: SLAM | dict(fy=12, by=16),
                    36: SLAM, 46: SLAM},
    "Needle Thrust": {3: COIL | dict(hx=4, hy=-6, w=0), 5: STEP | dict(hx=28, hy=-1, w=0),
                      11: STEP | dict(hx=27, hy=-1, w=2)},
    "Phantom Lunge": {8: DRAWN | dict(y=-14), 11: LUNGE | dict(hx=28, hy=2, w=0),
                      28: LUNGE | dict(hx=28, hy=2, w=0)},
    "Crescent": {8: COIL | dict(hx=-4, hy=24, w=140), 11: STEP | dict(hx=28, hy=2, w=10),
                 17: STEP | dict(hx=16, hy=-20, w=-55)},
    "Riposte": {3: COIL | dict(hx=20, hy=-4, w=92), 32: COIL | dict(hx=20, hy=-3, w=96), 38: {},
                39: COIL | dict(hx=6, hy=22, w=110), 42: LUNGE | dict(hx=26, hy=-8, w=-28),
                50: LUNGE | dict(hx=24, hy=-10, w=-32)},
    "Arcane Orb": {5: COIL | dict(hx=8, hy=4, w=115), 8: STEP | dict(hx=20, hy=-8, w=14),
                   14: STEP | dict(hx=20, hy=-8, w=10)},
    "Nova Ring": {11: HUDDLE, 14: SPREAD | dict(y=8, fy=10, by=10, w=110),
                  26: SPREAD | dict(w=110)},
    "Starfall": {8: HUDDLE, 14: OVERHEAD | dict(hx=20, hy=20, w=75, twist=1),
                 29: OVERHEAD | dict(hx=24, hy=14, w=50, twist=1)},
    "Blink": {6: HUDDLE, 10: SPREAD | dict(w=60, hx=24), 16: SPREAD | dict(w=70, hx=24)},
    "Long Poke": {5: COIL | dict(hx=-22, hy=-12, w=0), 7: STEP | dict(hx=28, hy=-7, w=0, gx=4),
                  13: STEP | dict(hx=27, hy=-7, w=0, gx=4)},
    "Spinning Sweep": {8: SQUAT | dict(hx=-20, hy=-8, w=10), 11: SQUAT | dict(hx=24, hy=-12, w=-4),
                       23: SQUAT | dict(hx=24, hy=-12, w=-4, turn=720),
                       24: SQUAT | dict(hx=24, hy=-12, w=-4, turn=720), 37: dict(turn=720)},
    "Drill Lunge": {9: DRAWN | dict(y=-14, w=0), 12: LUNGE | dict(hx=22, hy=0, w=0, by=14),
                    30: LUNGE | dict(hx=22, hy=0, w=0, by=14)},
    "Sky Vault": {5: SQUAT | dict(hx=6, hy=-20, w=80), 8: LEAP | dict(hx=14, hy=24, w=86),
                  22: LEAP | dict(hx=14, hy=24, w=88)},
    "Static Fork": {3: DRAWN | dict(w=50), 5: PUNCH, 12: PUNCH | dict(hy=4)},
    "Thunderclap": {13: SPREAD | dict(hy=22, gy=22, gx=-6), 17: PUNCH | dict(gx=24, gy=1, w=70),
                    28: PUNCH | dict(gx=22, gy=0, w=70)},
    "Thunder Dash": {8: SQUAT | dict(lean=42, hx=-22, hy=-8, w=170),
                     10: LUNGE | dict(lean=50, hx=28, hy=4, w=0, by=16, gx=-24),
                     24: LUNGE | dict(w=0)},
    "Sky Bolt": {6: SQUAT, 10: OVERHEAD | dict(hx=-8, gx=14, gy=-14), 24: OVERHEAD | dict(hx=-8)},
    "Fastball": {6: HURLING, 9: HURLED, 14: HURLED | dict(gy=-18, gx=16, lean=30)},
    "Home Run": {8: BATTING, 15: BATTING | dict(lean=-18, w=170),
                 18: STEP | dict(hx=24, hy=-6, w=360, gx=16, gy=-6),
                 23: STEP | dict(hx=26, hy=2, w=385, gx=18, gy=0),
                 31: STRETCH | dict(hx=8, hy=16, w=490), 43: dict(w=498)},
    "Pop Fly": {8: SQUAT | dict(hx=-8, hy=-22, w=-120), 12: STEP | dict(hx=26, hy=2, w=30),
                18: STRETCH | dict(hx=12, hy=22, w=105)},
    "Steal Base": {5: SQUAT, 8: dict(y=-25, lean=-58, nod=34, fx=44, fy=4, bx=22, hx=-20, hy=8),
                   26: dict(y=-25, lean=-52, nod=30, fx=44, fy=3, bx=22, hx=-20, hy=10)},
    "Stone Fist": {6: DRAWN, 8: PUNCH, 15: PUNCH},
    "Crusher": {12: OVERHEAD, 19: OVERHEAD | dict(lean=-26, hx=-12, gx=-16), 23: SLAM, 37: SLAM},
    "Boulder Toss": {6: SLAM, 13: OVERHEAD | dict(lean=-16), 17: OVERHEAD | dict(lean=-20),
                     20: STEP | dict(hx=24, hy=14, w=30, gx=24, gy=14, v=30)},
    "Avalanche": {11: SPREAD | dict(fy=28, fx=22, lean=-16), 15: SQUAT | dict(fx=28, lean=8),
                  28: SQUAT | dict(fx=28, lean=6, gx=20, gy=20)},
    "Horn Toss": {4: STEP | dict(lean=40, nod=34), 8: STEP | dict(x=16, lean=8, nod=-14),
                  13: STRETCH | dict(nod=-28)},
    "Rainbow Beam": {13: STRETCH | dict(nod=-30, hy=12, gy=14, fy=12),
                     18: STEP | dict(x=0, lean=14, nod=48), 38: STEP | dict(x=-4, lean=12, nod=48)},
    "Prism Gallop": {7: COIL | dict(hy=12, gy=14, fy=16, lean=-24),
                     11: dict(lean=52, nod=0, hx=26, hy=-8, gx=28, gy=0, fx=-14, fy=14, bx=-30,
                              by=16),
                     27: dict(lean=56, nod=4, hx=10, hy=-24, gx=20, gy=-16, fx=6, fy=14, bx=-8,
                              by=12)},
    "Cloud Shield": {4: HUDDLE, 7: SPREAD, 15: SPREAD},
    "Shock Punch": {5: DRAWN, 7: PUNCH, 13: PUNCH},
    "Piston Fist": {12: DRAWN | dict(hx=-22, hy=0), 14: PUNCH, 16: PUNCH | dict(extend=112),
                    22: PUNCH | dict(extend=118), 30: PUNCH},
    "Guided Missile": {10: SQUAT | dict(lean=30, gx=28, gy=6),
                       14: SQUAT | dict(lean=34, gx=28, gy=6),
                       18: SQUAT | dict(x=-7, lean=10, gx=28, gy=8)},
    "Overload": {8: HUDDLE, 11: SPREAD | dict(fy=6, by=6), 15: SPREAD | dict(lean=6, hy=18, gy=2),
                 19: SPREAD | dict(hy=2, gy=18), 30: SQUAT | dict(nod=24)},
    "Fire Punch": {4: DRAWN, 6: PUNCH, 13: PUNCH},
    "Dragon Punch": {6: SQUAT | dict(hx=-6, hy=-22), 10: LEAP | dict(hx=16, hy=24, w=80, twist=1),
                     22: LEAP | dict(hx=10, hy=27, w=90, twist=1), 38: dict(turn=360),
                     43: dict(turn=360)},
    "Fireball": {9: COIL | dict(hx=-16, hy=-14, gx=-22, gy=-14),
                 12: PUNCH | dict(gx=24, gy=-6, w=50, v=-40),
                 20: PUNCH | dict(gx=24, gy=-6, v=-40)},
    "Fire Breath": {9: STRETCH | dict(lean=-22, nod=-20), 12: ROARING, 38: ROARING | dict(nod=-10)},
    "Six Blast": {7: HURLING, 10: HURLED | dict(lean=10), 16: HURLED | dict(lean=14, gy=-6)},
    "Lucky Seven": {10: COIL | dict(lean=-24, gx=6, gy=26), 14: HURLED | dict(lean=24),
                    27: dict(turn=360), 34: dict(turn=360)},
    "Six-Seven": {4: COIL, 7: JAB | dict(gy=-14, hx=-22, hy=16), 13: SQUAT | dict(gx=22, gy=-18),
                  18: JAB | dict(y=2, lean=-8, gy=20, gx=20, hx=-22, hy=-18),
                  26: JAB | dict(gy=20)},
    "Number Orbit": {6: TUCKED | dict(spin=-90), 12: SPREAD | dict(spin=-360),
                     28: SPREAD | dict(spin=-360)},
}
# fmt: on


@cache
def move_keys(kind: str, slot: int) -> list[tuple[float, Pose]]:
    """It starts and ends in the fighter's stance, unless its own last key is the last frame."""
    move, stance = ROSTER[kind].moves[slot], dict(STANCES[kind])
    keys: Keys = {0: {}, **KEYS[move.name]}
    if max(keys) < move.timing.total - 1:
        keys[move.timing.total] = {}
    return [(frame, stance | pose) for frame, pose in keys.items()]
