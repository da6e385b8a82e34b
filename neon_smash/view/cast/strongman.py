"""A titan of clay and boulders, with fire in its cracks."""

from common.gfx import Shape, rect
from neon_smash.view.body import Build, Costume, sleeve
from neon_smash.view.ink import Art, blob, brick, flat, line, oval, poly
from neon_smash.view.look import Light, Lines, Look, MovePoses, Sprite, wake
from neon_smash.view.neon import aura
from neon_smash.view.palette import GOLD, INK, WHITE
from neon_smash.view.poses import BASE, DRAWN, OVERHEAD, PUNCH, SLAM, SPREAD, SQUAT, STEP
from neon_smash.view.shapes import crater, crescent, flare, haymaker, rock

EMBER = "#fff0a0"


def crack(*corners: float) -> Shape:
    return line("#ff7a2a", 3, *corners) + line(EMBER, 1.1, *corners)


def crush(across: float, up: float, color: str) -> Shape:
    return crescent(up + 34, 44, color).moved(-50, 10) + flare(8, 46, GOLD).moved(10, 14 - up)


def icon(color: str) -> Shape:
    plates = rect(4, -8, 3.5, 16, color) + rect(8.2, -5, 2.6, 10, color)
    return line(color, 3, -6, 0, 6, 0) + plates.with_twin()


# fmt: off
def costume() -> Costume:
    clay, chest, brown, stone, dark = "#cf9258", "#e0a86c", "#7d4620", "#a8927e", "#3d1f0c"
    knuckles: Art = [
        poly(stone, -9, 11, 2, 16, 16, 12, 20, 0, 16, -13, 3, -16, -9, -11),
        *(line(dark, 1.3, 10, y, 18, y * 0.9) for y in (-6, 0, 6)),
        crack(-6, 8, 0, 2, -2, -4, 4, -11),
    ]
    return Costume(
        head=[
            poly(stone, -6, 2, -7, 14, -1, 9, 3, 18, 8, 10, 14, 16, 16, 8, 21, 11, 19, 0),
            blob(clay, -6, 4, 19, 5, 22, -6, 20, -20, -3, -20, -7, -8),
            poly(brown, -5, -8, 2, -12, 11, -10, 22, -11, 22, -22, 14, -33, 9, -28, 3, -31,
                 -4, -21),
            flat(dark, 0, 0, 21, 0, 20, -7, 2, -7), aura(15, "#ffb347b0").moved(11, -4),
            flat(EMBER, 3, -1.5, 10, -3.6, 9.4, -6, 4, -5.6),
            flat(EMBER, 13.6, -3.6, 19.6, -1.5, 19, -5.6, 14, -6),
            poly(stone, -4, 4, 12, 1, 22, 4, 22, -1, 12, -3, -3, -0.5),
            line(INK, 3.6, 6, -16, 17, -16), line(WHITE, 1.6, 7, -16, 16, -16),
        ],
        torso=[
            poly(stone, -34, 42, -38, 66, -27, 59, -20, 76, -11, 62, -3, 68, 4, 50),
            blob(clay, 15, -6, 17, 10, 35, 26, 36, 50, 12, 60, -14, 60, -37, 50, -34, 26, -17, 10,
                 -16, -6),
            blob(chest, 6, 45, 33, 45, 32, 25, 6, 24), blob(chest, -20, 45, 6, 45, 6, 24, -20, 25),
            *(line(brown, 1.4, -5, y, 6, y - 1, 16, y) for y in (13, 19)),
            crack(22, 42, 25, 35, 19, 30, 21, 25),
            poly(brown, -17, 2, 18, 2, 15, -13, 8, -9, 3, -20, -4, -10, -13, -14),
            brick(dark, -19, -1, 39, 10), oval(GOLD, 4, 4, 9, 7.5),
            icon(dark).scaled(0.55).moved(4, 4),
        ],
        upper_arm=[
            blob(clay, -11, 4, 11, 4, 14, -12, 8, -25, -8, -25, -13, -11),
            poly(stone, -17, -3, -16, 10, -6, 17, 8, 15, 15, 6, 13, -5, -2, -9),
            crack(-9, 12, -4, 5, -7, -1), crack(-4, 5, 7, 6),
        ],
        forearm=[poly(clay, -8, 3, 8, 3, 12, -9, 10, -17, -10, -17, -12, -8),
                 brick(dark, -11.5, -16, 23, 7), line(GOLD, 1.6, -10, -12.5, 10, -12.5)],
        hand=knuckles, far_hand=knuckles,
        thigh=sleeve(brown, 15, 10.5, 9),
        shin=[poly(stone, -8, 5, 9, 6, 12, -4, 10, -16, -10, -16, -11, -4),
              crack(2, 3, -1, -4, 3, -10)],
        foot=[poly(stone, -11, 2, 9, 2, 19, -1, 20, -6, -12, -6), line(dark, 1.2, 12, -1, 12, -6)],
    )


LINES = Lines(
    challenge="I will be gentle. I said that to the mountain, too.",
    as_champion="This crown is the lightest thing I ever carried. I will not put it down.",
    beaten="So this is the sky. I have never been lifted before.",
    ending=(
        "Strongman goes home to the Quarry and puts back every boulder that he threw, each in its "
        "own hollow. It takes nine years. On the very top he leaves the crown, where a wren has "
        "since raised three families."
    ),
)
LOOK = Look(
    archetype="Boulder titan", description="Throws boulders and crushing punches",
    color="#d9a066", second="#8f552b", icon=icon, lines=LINES, crown_at=(2, 17),
    build=Build(half_leg=16, half_arm=19, torso=50, shoulder=24), costume=costume, size=1.08,
    stance=BASE | dict(lean=5, hand_x=-6, hand_y=-24, aim=-65, off_x=12, off_y=-21, off_aim=-45,
                       far_x=20, near_x=-20),
    move_poses=MovePoses(
        light={6: DRAWN, 8: PUNCH, 15: PUNCH},
        heavy={12: OVERHEAD, 19: OVERHEAD | dict(lean=-26, hand_x=-12, off_x=-16), 23: SLAM,
               37: SLAM},
        special={6: SLAM, 13: OVERHEAD | dict(lean=-16), 17: OVERHEAD | dict(lean=-20),
                 20: STEP | dict(hand_x=24, hand_y=14, aim=30, off_x=24, off_y=14, off_aim=30)},
        extra={11: SPREAD | dict(far_y=28, far_x=22, lean=-16), 15: SQUAT | dict(far_x=28, lean=8),
               28: SQUAT | dict(far_x=28, lean=6, off_x=20, off_y=20)},
    ),
    lights={"haymaker": Light(haymaker), "crush": Light(crush),
            "crater": Light(crater, behind=True)},
    shots={
        "boulder": Sprite(lambda: rock(28, "#b08a64", "#ffd9a0"), "#d9a066", spin=8, lifted=True),
        "slab": Sprite(lambda: rock(41, "#8f7460", "#ffd9a0"), "#d9a066",
                       wake("#d9a06660", size=60), spin=2),
    },
)
