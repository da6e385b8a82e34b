"""A boxer with a shock of red hair."""

from common.gfx import Shape, join, rect
from neon_smash.view.body import Build, Costume, boot, eyes, face, sleeve, trunk
from neon_smash.view.ink import Art, blob, brick, curve, flat, line, oval, poly
from neon_smash.view.look import Light, Lines, Look, MovePoses, Sprite, wake
from neon_smash.view.neon import aura
from neon_smash.view.palette import DEEP, GOLD, INK, TAN, WHITE
from neon_smash.view.poses import BASE, COIL, DRAWN, JAB, LUNGE, OVERHEAD, PUNCH, SLAM, SQUAT
from neon_smash.view.shapes import crater, crescent, flare, haymaker, needle


def jab(across: float, up: float, color: str) -> Shape:
    return needle(across, 9, color) + flare(4, 20, color).moved(across - 8)


def shockwave() -> Shape:
    crests = (crescent(62 - 12 * n, 26, "#ff5a4c", span=44).turned(30) for n in range(3))
    waves = (crest.moved(-38 - 10 * n, -18 - 3 * n) for n, crest in enumerate(crests))
    return aura(60, "#ff5a4c90") + join(waves)


def icon(color: str) -> Shape:
    knuckles = join(rect(-8 + 4.3 * n, 0, 3.4, 8 - abs(n - 1.5), color) for n in range(4))
    return knuckles + flat(color, -8, -1, 8.4, -1, 6, -6, 4, -9, -5, -9, -8, -5)


# fmt: off
def costume() -> Costume:
    red, coral = "#f02840", "#ff7a68"
    glove: Art = [brick(WHITE, -9, -7, 8, 14), blob(red, -4, 10, 12, 13, 18, 2, 14, -11, -4, -9),
                  oval(coral, 4, 7, 5.5, 3.6), curve("#ffd8d0", 1.6, 11, 7, 14, 2, 12.5, -3)]
    return Costume(
        head=[
            poly(coral, -16, -3, -25, 8, -17, 11, -22, 24, -9, 20, -7, 32, 2, 22, 11, 30, 12, 19,
                 22, 20, 14, 8),
            face(TAN), poly(WHITE, -16, 6, 17, 7, 16, 13, -15, 13), line(red, 2, -15, 9.6, 16, 10),
            eyes("#7a2a14", y=-1), flat(INK, 2, -7.6, 13, -7.6, 11, -12.6, 4, -12.6),
            flat(WHITE, 3.2, -8.4, 12, -8.4, 10.6, -11.2, 4.6, -11.2), oval(TAN, -12, -2, 3.2, 4),
        ],
        torso=[
            trunk(TAN, 16, 10), curve(DEEP, 1.3, -2, 19, 5, 16, 13, 19),
            line(DEEP, 1.2, 6, 26, 5, 8), poly(red, -15, 30, -3, 31, -2, 7, -11, 6, -16, 20),
            poly(red, 11, 30, 15, 28, 16, 19, 11, 7), brick(GOLD, -11, 0, 22, 7),
            oval("#fff0b0", 4, 3.5, 5.5),
        ],
        back=[poly(WHITE, -8, 28, -24, 31, -38, 24, -24, 25),
              poly(WHITE, -8, 26, -20, 21, -32, 12, -18, 15)],
        upper_arm=sleeve(TAN, 14, 7, 5.4), forearm=sleeve(TAN, 14, 5.4, 5),
        hand=glove, far_hand=glove,
        thigh=sleeve(coral, 15, 7.5, 7.5, WHITE), shin=sleeve(red, 15, 5.2, 5, WHITE),
        foot=boot(red, WHITE),
    )


LINES = Lines(
    challenge="No beams, no tricks. Two fists, and you have a date with both.",
    as_champion="I won this crown with my hands. Come and peel them off it.",
    beaten="Ha! Good one. Did anybody see where my tooth landed?",
    ending=(
        "Brawler spends the prize on the old gym under the Skyline flyover, and props its door "
        "open for good. The crown hangs over the heavy bag. Any kid who can knock it down gets to "
        "wear it home."
    ),
)
LOOK = Look(
    archetype="Power bruiser", description="Heavy punches and shockwaves",
    color="#ff7a68", second="#f0283c", icon=icon, lines=LINES,
    build=Build(half_leg=15, shoulder=10), costume=costume,
    stance=BASE | dict(hip_y=-5, lean=10, hand_x=17, hand_y=-9, aim=35, off_x=18, off_y=2,
                       off_aim=55, far_x=17, near_x=-17),
    move_poses=MovePoses(
        light={2: COIL, 4: JAB, 7: JAB, 9: DRAWN, 11: PUNCH, 16: PUNCH},
        heavy={11: DRAWN | dict(hand_x=-26, hand_y=6, lean=-22, far_y=10), 15: PUNCH | LUNGE,
               27: PUNCH | LUNGE | dict(hand_y=-8, lean=36)},
        special={9: OVERHEAD, 13: SLAM, 24: SLAM},
        extra={3: SQUAT, 13: OVERHEAD | dict(far_y=20, near_y=16),
               18: SLAM | dict(far_y=12, near_y=16), 36: SLAM, 46: SLAM},
    ),
    lights={"jab": Light(jab), "haymaker": Light(haymaker), "crater": Light(crater, behind=True)},
    shots={"shockwave": Sprite(shockwave, "#ff7a68", wake("#ff7a68", size=26), upright=True,
                               mirrors=True)},
)
