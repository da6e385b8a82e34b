"""A batter in an orange cap, blowing gum."""

from common.gfx import Shape, arc, ellipse, star, stroke
from neon_smash.view.body import Build, Costume, belt, boot, eyes, face, fist, sleeve, trunk
from neon_smash.view.ink import blob, flat, line, oval, poly
from neon_smash.view.look import Light, Lines, Look, MovePoses, Sprite, wake
from neon_smash.view.neon import aura
from neon_smash.view.palette import GOLD, INK, ORANGE, SKIN, WHITE
from neon_smash.view.poses import BASE, COIL, HURLED, HURLING, SQUAT, STEP, STRETCH
from neon_smash.view.shapes import blaze, crescent, flare, needle


def swing(across: float, up: float, color: str) -> Shape:
    return crescent(108, 60, color, span=62).scaled(1, 0.62).moved(across - 108)


def upswing(across: float, up: float, color: str) -> Shape:
    return crescent(84, 36, color, span=56).turned(20).moved(across - 82, -20)


def slide(across: float, up: float, color: str) -> Shape:
    return needle(80, 13, color).moved(-44, -8) + flare(5, 22, color).moved(across - 6, -4)


def baseball(radius: float) -> Shape:
    seam = stroke((arc(-46, 46, 6) - (1.3, 0)) * radius * 0.9, 1.6, "#f0283c")
    ball = ellipse(0, 0, radius, radius, WHITE) + seam.with_twin()
    return aura(radius * 2.6, "#ff9d33b0") + ball


def icon(color: str) -> Shape:
    seam = stroke(arc(-48, 48, 7) * 8 - (11.5, 0), 1.6, INK)
    return ellipse(0, 0, 9.5, 9.5, color) + seam.with_twin()


# fmt: off
def costume() -> Costume:
    orange, navy, cloth = "#ff8c22", "#27336e", "#fff6e8"
    return Costume(
        head=[
            poly("#7a3c1c", -14, 8, -23, 0, -18, -3, -21, -11, -10, -9), face(),
            eyes("#2c7be0", y=-1), line(INK, 1.8, -1, -6.6, 5, -6.6), oval("#ff8ac4", 17, -10, 5.4),
            ellipse(18.4, -8, 1.4, 1.2, WHITE),
            blob(orange, -18, 4, -18, 4, -18, 22, 14, 24, 17, 6, 17, 6),
            blob(navy, 2, 9, 22, 11, 35, 5, 16, 4), oval(orange, -11, 0, 6, 7),
            ellipse(-11, 0, 1.6, 1.6, INK), star(5, 5, 2.2, WHITE).moved(5, 15),
        ],
        torso=[
            trunk(orange, 14, 11), line(cloth, 2, 6, 29, 5, 6),
            line(cloth, 2, -3, 30, 6, 23, 12, 29), flat(cloth, -3, 10, 2, 16, -3, 22, -8, 16),
            *belt(navy, 11, GOLD),
        ],
        upper_arm=sleeve(cloth, 14, 6, 5.4, orange), forearm=sleeve(SKIN, 14, 4.4, 4.2, navy),
        hand=[
            blob("#ffd9a0", -10, 2, 14, 2, 34, 7, 62, 8, 63, -8, 34, -7, 14, -2, -10, -2),
            line(orange, 4, 40, -6.6, 40, 6.6), line(WHITE, 1.3, 45, 4, 56, 4),
            oval(navy, -9, 0, 2, 3.8), *fist(cloth, 5),
        ],
        far_hand=[blob("#b4652e", -5, 7, 8, 12, 14, 2, 11, -9, -4, -7),
                  line(cloth, 1, 7, 8, 9, -6)],
        thigh=[*sleeve(cloth, 16, 7, 6), line(orange, 1.6, 0, 2, 0, -18)],
        shin=sleeve(orange, 16, 5.2, 4.2, cloth),
        foot=boot(navy, WHITE),
    )


BATTING = COIL | dict(hand_x=-14, hand_y=2, aim=150, off_x=-20, off_y=0, far_y=12, far_x=8)
LINES = Lines(
    challenge="See that moon? That is where I am putting you.",
    as_champion="Bottom of the ninth, and the crown is on the plate. Pitch.",
    beaten="Struck out swinging. No shame in swinging.",
    ending=(
        "Slugger tosses the crown up, just to feel its weight, and habit does the rest. It clears "
        "the stands, the clouds and Gyro World. It comes round every ninety minutes now, and the "
        "kids wait for it with their gloves out."
    ),
)
LOOK = Look(
    archetype="Diamond bruiser", description="Throws baseballs and swings a heavy bat",
    color="#ff9d33", second="#e85d10", icon=icon, lines=LINES,
    build=Build(shoulder=8), costume=costume,
    stance=BASE | dict(hip_y=-4, hand_x=-2, hand_y=-13, aim=138, off_x=15, off_y=-12, far_x=17,
                       near_x=-17),
    move_poses=MovePoses(
        light={6: HURLING, 9: HURLED, 14: HURLED | dict(off_y=-18, off_x=16, lean=30)},
        heavy={8: BATTING, 15: BATTING | dict(lean=-18, aim=170),
               18: STEP | dict(hand_x=24, hand_y=-6, aim=360, off_x=16, off_y=-6),
               23: STEP | dict(hand_x=26, hand_y=2, aim=385, off_x=18, off_y=0),
               31: STRETCH | dict(hand_x=8, hand_y=16, aim=490), 43: dict(aim=498)},
        special={8: SQUAT | dict(hand_x=-8, hand_y=-22, aim=-120),
                 12: STEP | dict(hand_x=26, hand_y=2, aim=30),
                 18: STRETCH | dict(hand_x=12, hand_y=22, aim=105)},
        extra={5: SQUAT,
               8: dict(hip_y=-25, lean=-58, nod=34, far_x=44, far_y=4, near_x=22, hand_x=-20,
                       hand_y=8),
               26: dict(hip_y=-25, lean=-52, nod=30, far_x=44, far_y=3, near_x=22, hand_x=-20,
                        hand_y=10)},
    ),
    lights={"swing": Light(swing), "upswing": Light(upswing), "slide": Light(slide, behind=True)},
    shots={
        "baseball": Sprite(lambda: baseball(10), "#ff9d33", wake("#ffffff80", size=18, life=0.16),
                           spin=24),
        "pop_fly": Sprite(lambda: blaze(56, 17, seed=2) + baseball(11), ORANGE,
                          wake(ORANGE, size=30)),
    },
)
