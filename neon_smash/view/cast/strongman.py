"""A circus giant with fists of stone."""

from common.gfx import Shape, ellipse, rect
from neon_smash.view.body import Build, Costume, boot, eyes, sleeve, trunk
from neon_smash.view.ink import Art, blob, brick, curve, line, oval, poly
from neon_smash.view.look import Light, Look, MovePoses, Sprite, wake
from neon_smash.view.palette import DEEP, GOLD
from neon_smash.view.poses import BASE, DRAWN, OVERHEAD, PUNCH, SLAM, SPREAD, SQUAT, STEP
from neon_smash.view.shapes import crater, crescent, flare, haymaker, rock


def crush(across: float, up: float, color: str) -> Shape:
    return crescent(up + 34, 44, color).moved(-50, 10) + flare(8, 46, GOLD).moved(10, 14 - up)


def icon(color: str) -> Shape:
    plates = rect(4, -8, 3.5, 16, color) + rect(8.2, -5, 2.6, 10, color)
    return line(color, 3, -6, 0, 6, 0) + plates.with_twin()


# fmt: off
def costume() -> Costume:
    skin, brown, stone = "#e2a56c", "#8f552b", "#b09880"
    knuckles: Art = [poly(stone, -7, 8, 3, 12, 13, 8, 15, -4, 8, -11, -6, -9),
                     line("#ffb347", 1.4, 0, 9, 3, 2, 12, 1), line("#ffb347", 1.4, 3, 2, 1, -8)]
    spots = (-2, 17), (8, 14), (-12, 22), (-8, 12)
    return Costume(
        head=[
            blob(skin, -12, 12, 0, 17, 14, 12, 17, -6, 13, -18, -8, -17, -15, -4),
            oval(skin, -12, -3, 3, 4), eyes("#5a3010", y=0),
            curve("#ffe6c4", 1.8, -6, 10, 0, 13, 7, 11),
            blob("#55280f", 8, -4, 0, -6, -6, -9, -9, -2, -9, -14, 2, -13, 8, -9, 14, -13, 24, -13,
                 24, -2, 21, -9, 15, -6),
        ],
        torso=[
            trunk(skin, 24, 13, 38),
            poly(brown, -21, 36, -12, 39, 2, 24, 20, 20, 14, 6, 14, -6, -14, -6, -14, 6, -22, 24),
            *(ellipse(x, y, 2.4, 1.8, "#4a250e") for x, y in spots),
            curve(DEEP, 1.4, 6, 33, 9, 25, 21, 26), brick("#4a250e", -15, -1, 30, 9),
            oval(GOLD, 4, 3.5, 8, 6.5), icon("#d9a066").scaled(0.45).moved(4, 3.5),
        ],
        upper_arm=[blob(skin, -9, 9, 9, 9, 12, -8, 6, -21, -6, -21, -11, -7)],
        forearm=sleeve(skin, 16, 7, 7.6, brown),
        hand=knuckles, far_hand=knuckles,
        thigh=sleeve(brown, 13, 8.4, 7), shin=sleeve(skin, 13, 6, 5.6, "#4a250e"),
        foot=boot(brown, GOLD, size=1.15),
    )


LOOK = Look(
    archetype="Boulder titan", description="Throws boulders and crushing punches",
    color="#d9a066", second="#8f552b", icon=icon,
    build=Build(half_leg=13, half_arm=16, torso=38, shoulder=15), costume=costume,
    stance=BASE | dict(lean=5, hand_x=-3, hand_y=-23, aim=-50, off_x=13, off_y=-19, off_aim=-30,
                       far_x=17, near_x=-17),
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
