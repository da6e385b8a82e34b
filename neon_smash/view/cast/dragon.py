"""A red dragon who stands like a man."""

from common.gfx import Shape, ellipse, join, polygon
from neon_smash.view.body import Build, Costume, belt, boot, fist, sleeve, trunk
from neon_smash.view.ink import Art, blob, flat, line, poly, rounded
from neon_smash.view.look import Light, Lines, Look, MovePoses, Sprite, wake
from neon_smash.view.palette import GOLD, INK, ORANGE, WHITE
from neon_smash.view.poses import BASE, COIL, DRAWN, LEAP, PUNCH, SQUAT, STEP, STRETCH
from neon_smash.view.shapes import blaze, crescent, flare


def flaming_fist(across: float, up: float, color: str) -> Shape:
    return blaze(50, up, seed=7).moved(-4).faded(0.6) + flare(6, 26, ORANGE).moved(across - 12)


def uppercut(across: float, up: float, color: str) -> Shape:
    coil = join(crescent(40, 10, GOLD).scaled(0.5, 1).moved(-36 * n) for n in (1, 2, 3))
    return (blaze(130, 24, seed=3) + coil).turned(80).moved(0, up - 26).faded(0.85)


def icon(color: str) -> Shape:
    outline = rounded((0, 13, 0, 13, 3, 5, 7, 7, 10, -4, 4, -11, -5, -11, -10, -3, -6, 6, -4, 1))
    return polygon(outline * 0.95, ORANGE) + ellipse(0, -4.5, 3.2, 4.2, "#ffe45a")


# fmt: off
def costume() -> Costume:
    red, orange, horn, dark = "#f5402e", "#ff9a1f", "#ffeab8", "#4a1c48"
    claw: Art = [*(poly(horn, 4, y + 2, 13, y, 4, y - 2) for y in (-4, 0, 4)), *fist(red, 6)]
    return Costume(
        head=[
            poly(horn, 2, 14, -2, 26, -12, 35, -7, 23, -7, 13),
            poly(orange, -10, 10, -26, 8, -19, 2, -27, -5, -17, -6, -22, -15, -8, -11),
            blob(red, -15, 16, 10, 18, 16, 7, 29, 5, 29, -9, 20, -16, -4, -16, -16, -6),
            poly(horn, -6, 11, -14, 22, -29, 27, -19, 17, -14, 6),
            line(INK, 1.5, 4, -6, 9, -8.6, 27, -7), flat(WHITE, 11, -8.4, 15, -8.2, 13, -13),
            flat(WHITE, 19, -7.8, 23, -7.5, 21, -12), flat("#fff26a", -1, 8, 11, 4, 9, -1, 1, 0),
            line(INK, 1.8, 6, 5.6, 6, -0.4), line(INK, 2.2, -2, 9, 13, 4),
            ellipse(24, 1, 1.5, 1.1, INK),
        ],
        torso=[trunk(red, 14, 9), blob("#ffc45a", -2, 29, 13, 29, 10, 4, 0, 4),
               *(line("#d9701a", 1.1, 0, y, 10.5, y) for y in (11, 16, 21)), *belt(GOLD, 9.5, red)],
        back=[
            poly(orange, 0, -2, -20, 32, -56, 22, -45, 12, -50, -4, -35, -3, -33, -19, -20, -11,
                 -6, -17),
            line("#b8281e", 3, -1, -2, -20, 31, -55, 22), line("#b8281e", 1.4, -20, 31, -48, -3),
            line("#b8281e", 1.4, -20, 31, -32, -17), poly(horn, -23, 30, -18, 39, -17, 30),
        ],
        tail=[blob(red, 4, 6, -14, -6, -28, -8, -39, 4, -39, 4, -32, -16, -12, -18, 4, -8),
              poly(GOLD, -43, -2, -44, 15, -32, 4)],
        upper_arm=sleeve(red, 14, 6, 4.6), forearm=sleeve(red, 14, 4.6, 5.2, GOLD),
        hand=claw, far_hand=claw,
        thigh=sleeve(dark, 16, 7, 7), shin=sleeve(red, 16, 5, 4, GOLD),
        foot=[poly(horn, 8, -1, 18, -6, 8, -6), *boot(red, orange, size=0.85)],
    )


ROARING = STEP | dict(lean=24, nod=-16, hand_x=-20, hand_y=-14, aim=200, off_x=-16, off_y=-16,
                      off_aim=200, twist=0)
LINES = Lines(
    challenge="The ground is for those who need it. Do try to keep up.",
    as_champion="My cave, my lava, my crown. You are standing in my hoard.",
    beaten="Half of me is furious. The other half would like your autograph.",
    ending=(
        "Too human for the peaks and too dragon for the town, Dragon Human never found a place to "
        "land. Now both want the champion. He builds a house halfway up, with the crown for a "
        "doorbell, and has them all to dinner."
    ),
)
LOOK = Look(
    archetype="Skyfire brawler", description="Infinite jumps, fire breath, and dragon punches",
    color="#ff5a3c", second="#ff9a1f", icon=icon, lines=LINES,
    build=Build(shoulder=9), costume=costume, winged=True,
    stance=BASE | dict(hip_y=-6, lean=12, hand_x=8, hand_y=-18, aim=0, off_x=20, off_y=-8,
                       off_aim=30, far_x=18, near_x=-18),
    move_poses=MovePoses(
        light={4: DRAWN, 6: PUNCH, 13: PUNCH},
        heavy={6: SQUAT | dict(hand_x=-6, hand_y=-22),
               10: LEAP | dict(hand_x=16, hand_y=24, aim=80, twist=1),
               22: LEAP | dict(hand_x=10, hand_y=27, aim=90, twist=1), 38: dict(turn=360),
               43: dict(turn=360)},
        special={9: COIL | dict(hand_x=-16, hand_y=-14, off_x=-22, off_y=-14),
                 12: PUNCH | dict(off_x=24, off_y=-6, aim=50, off_aim=-40),
                 20: PUNCH | dict(off_x=24, off_y=-6, off_aim=-40)},
        extra={9: STRETCH | dict(lean=-22, nod=-20), 12: ROARING, 38: ROARING | dict(nod=-10)},
    ),
    lights={"blaze": Light(flaming_fist), "uppercut": Light(uppercut, behind=True)},
    shots={
        "fireball": Sprite(lambda: blaze(72, 20), ORANGE, wake(ORANGE, "#ff3c1c", size=44)),
        "flame": Sprite(lambda: blaze(52, 17, seed=4).faded(0.9), ORANGE,
                        wake(ORANGE, GOLD, size=48, life=0.2), grows=True),
    },
)
