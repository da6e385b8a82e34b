"""A thunder god with a ring of drums."""

import numpy as np

from common.gfx import Shape, arc, stroke
from neon_smash.view.body import Build, Costume, belt, boot, face, fist, sleeve, trunk
from neon_smash.view.ink import Art, flat, line, oval, poly
from neon_smash.view.look import Light, Lines, Look, MovePoses, Sprite
from neon_smash.view.neon import aura, haze, neon, ring, zigzag
from neon_smash.view.palette import DEEP, GOLD, INK, WHITE
from neon_smash.view.poses import BASE, DRAWN, LUNGE, OVERHEAD, PUNCH, SPREAD, SQUAT
from neon_smash.view.shapes import arcs, flare, thunderbolt


def fork(across: float, up: float, color: str) -> Shape:
    return arcs(0, 2 * across, color, count=3, span=34).moved(-across)


def clap(across: float, up: float, color: str) -> Shape:
    return arcs(12, up + 8, color, count=8) + ring(up * 0.7, 3, "#9ff0ff") + flare(6, 30, color)


def lightning(across: float, up: float, color: str) -> Shape:
    thick = neon(zigzag((-210, 0), (across, 0), kinks=8, wander=26), 6, color)
    return thick + neon(zigzag((-150, 0), (across, 0), kinks=6, wander=34, seed=3), 2, "#9ff0ff")


def sky_bolt() -> Shape:
    path = zigzag((0, 900), (0, -500), kinks=24, wander=26, seed=4)
    shape = haze((0, 900, 0, -500), 110, "#ffe94a30")
    for start, aside in ((path[11], 60), (path[14], -60)):
        shape += neon(zigzag(start, np.add(start, (aside, -90)), kinks=3, wander=12), 2, GOLD)
    return shape + neon(path, 11, "#ffd81a") + stroke(path, 6, WHITE)


# fmt: off
def costume() -> Costume:
    yellow, amber, cloth = "#ffe94a", "#f0a818", "#fffaf0"
    bolt = poly("#fff8b0", -20, -2, 4, 6, 3, 2, 22, 8, 20, 3, 42, 3, 14, -7, 15, -2, -3, -7, -2, -2)
    drums: Art = [oval(amber, x, y, 5) for x, y in (arc(40, 200, 5) * 35 + (4, 10)).tolist()]
    return Costume(
        head=[
            poly(yellow, -14, -10, -30, -6, -21, 2, -35, 13, -20, 14, -27, 31, -11, 23, -7, 39,
                 2, 24, 14, 32, 13, 19, 22, 17, 12, 4),
            face(DEEP), poly(yellow, -16, 4, -14, 17, 15, 17, 17, 9, 9, 12, 5, 8, -4, 12, -9, -2),
            aura(12, "#9ff0ffb0").moved(7, 0), flat(WHITE, -2, 3, 6, 0.6, 5, -3, -1, -2.4),
            flat(WHITE, 9.6, 0.6, 16, 3, 15, -2.4, 10, -3),
            line(yellow, 1.4, 0, -4, 2, -7, -1, -8, 1, -12), line(INK, 1.3, 6, -9.6, 12, -9),
        ],
        torso=[
            trunk(DEEP, 13, 8),
            poly(cloth, -13, 29, -4, 31, 10, 8, 13, -13, 2, -8, -12, -14, -9, 8),
            line(amber, 2, -4, 29, 9, 8), *belt(amber, 9.5, "#9ff0ff"),
        ],
        back=[ring(35, 2.4, yellow).moved(4, 10), *drums],
        tail=[poly(yellow, 2, 4, -14, 2, -12, -3, -28, -8, -25, -12, -38, -22, -17, -13, -18, -9,
                   -3, -5)],
        upper_arm=sleeve(DEEP, 14, 5.4, 4.2, yellow), forearm=sleeve(yellow, 14, 4, 5, amber),
        hand=[bolt, *fist(DEEP, 4.8)], far_hand=fist(DEEP, 4.8),
        thigh=sleeve(cloth, 17, 6, 6), shin=sleeve(yellow, 17, 4.8, 3.8),
        foot=[poly(WHITE, -3, 0, -16, 11, -13, 3, -16, 1, -6, -4), *boot(amber, yellow, size=0.9)],
    )


LINES = Lines(
    challenge="Count the seconds after the flash. You will not get to one.",
    as_champion="Mortals built a throne, so naturally I sat in it. Kneel, or conduct.",
    beaten="Struck twice in one place. I was told that could not happen.",
    ending=(
        "Astra came down to ask who had been stealing lightning, and found it all bent into "
        "signs. From the top of the podium the city looks rather lovely. The theft is forgiven, "
        "and the neon never flickers again."
    ),
)
LOOK = Look(
    archetype="Lightning god", description="Thunder dashes and sky bolts",
    color="#ffe94a", second="#e8a514", icon=thunderbolt, lines=LINES,
    build=Build(half_leg=17), costume=costume,
    stance=BASE | dict(hip_y=-1, lean=-3, hand_x=-10, hand_y=-20, aim=-25, off_x=18, off_y=-6,
                       far_x=11, near_x=-12),
    move_poses=MovePoses(
        light={3: DRAWN | dict(aim=50), 5: PUNCH, 12: PUNCH | dict(hand_y=4)},
        heavy={13: SPREAD | dict(hand_y=22, off_y=22, off_x=-6),
               17: PUNCH | dict(off_x=24, off_y=1, aim=70),
               28: PUNCH | dict(off_x=22, off_y=0, aim=70)},
        special={8: SQUAT | dict(lean=42, hand_x=-22, hand_y=-8, aim=170),
                 10: LUNGE | dict(lean=50, hand_x=28, hand_y=4, aim=0, near_y=16, off_x=-24),
                 24: LUNGE | dict(aim=0)},
        extra={6: SQUAT, 10: OVERHEAD | dict(hand_x=-8, off_x=14, off_y=-14),
               24: OVERHEAD | dict(hand_x=-8)},
    ),
    lights={"fork": Light(fork, crackles=True), "clap": Light(clap, crackles=True),
            "lightning": Light(lightning, behind=True, crackles=True)},
    shots={"sky_bolt": Sprite(sky_bolt, "#ffe94a", upright=True)},
)
