"""A boxy machine with missiles on its back."""

from common.gfx import Shape, ellipse, rect
from neon_smash.view.body import Build, Costume, sleeve
from neon_smash.view.ink import Art, blob, brick, flat, inked, line, oval, poly
from neon_smash.view.look import Light, Lines, Look, MovePoses, Sprite, wake
from neon_smash.view.neon import around, aura, dashes, neon, ring, zigzag
from neon_smash.view.palette import CYAN, GOLD, INK, ORANGE
from neon_smash.view.poses import BASE, DRAWN, HUDDLE, PUNCH, SPREAD, SQUAT
from neon_smash.view.shapes import arcs, comet, flare, thunderbolt


def spark(across: float, up: float, color: str) -> Shape:
    return arcs(6, 40, "#5dfcff", count=6).moved(8) + flare(4, 18, color).moved(8)


def piston(across: float, up: float, color: str) -> Shape:
    rod = line("#7f95b8", 7, -across - 8, 0, across - 26, 0)
    coil = neon(zigzag((-across - 8, 0), (across - 26, 0), kinks=11, wander=13), 2, "#5dfcff")
    return rod + coil + arcs(14, 38, "#5dfcff", count=5, span=200).moved(across - 14)


def pulse(across: float, up: float, color: str) -> Shape:
    hoop = dashes(up + 8, 5, color, count=8, share=0.7)
    return arcs(44, across, "#5dfcff", count=9) + hoop + aura(across * 1.3, "#5dfcff50")


def missile() -> Shape:
    fins = poly("#ff4d6d", -8, 0, -22, 13, -18, 0, -22, -13)
    hull = blob("#cfe6ff", -18, 7, 12, 8, 26, 0, 12, -8, -18, -7)
    nose = flat("#ff4d6d", 11, 6, 22, 0, 11, -6)
    return comet(34, 6, CYAN).moved(-20) + inked([fins, hull, nose])


def icon(color: str) -> Shape:
    return ring(5.6, 4, color, sides=16) + around(rect(6, -2, 4.6, 4, color), 8)


# fmt: off
def costume() -> Costume:
    blue, steel, dark, lit = "#a5dcff", "#7f95b8", "#36436a", "#5dfcff"
    clamp: Art = [brick(blue, -5, -8, 17, 16, 3), line(dark, 1.2, 5, -2.6, 12, -2.6),
                  line(dark, 1.2, 5, 2.6, 12, 2.6), line(GOLD, 2.4, -2, -7, -2, 7)]
    return Costume(
        head=[
            brick(steel, -5, 12, 2.6, 14, 0.5), oval("#ff4d6d", -3.7, 28, 3.8),
            brick(blue, -16, -13, 35, 28, 5), brick(INK, -5, -3, 22, 13, 3),
            aura(13, "#5dfcff90").moved(6, 3), flat(lit, -2, 7, 5, 5, 5, 0, -2, 0),
            flat(lit, 8.6, 5, 15, 7, 15, 0, 8.6, 0), brick(steel, -20, -5, 9, 12),
            *(line(dark, 1.5, x, -6, x, -11) for x in (1, 5, 9, 13)),
        ],
        torso=[
            poly("#ff4d6d", -27, 40, -23.5, 49, -20, 40),
            poly("#ff4d6d", -19, 40, -15.5, 49, -12, 40), brick(steel, -29, 18, 19, 23, 3),
            line(GOLD, 2.4, -28, 35, -11, 35), brick(dark, -8, -4, 16, 16),
            brick(steel, -12, -5, 24, 8),
            poly(blue, -17, 32, 17, 32, 18, 19, 11, 8, -11, 8, -18, 19), oval(dark, 5, 20, 7.4),
            thunderbolt("#ffe94a").scaled(0.5).moved(5, 20),
        ],
        upper_arm=[*sleeve(dark, 15, 3.4, 3.4), brick(steel, -8, -6, 16, 13, 4),
                   ellipse(0, 0.5, 2, 2, lit)],
        forearm=[brick(steel, -5.6, -13, 11.2, 15, 3)],
        hand=clamp, far_hand=clamp,
        thigh=[*sleeve(dark, 15, 4, 4), line(steel, 1.3, -4, -6, 4, -6),
               line(steel, 1.3, -4, -10, 4, -10)],
        shin=[poly(blue, -5, 3, 6, 3, 8, -15, -8, -15), line(lit, 2, 0, -3, 0, -10)],
        foot=[poly(steel, -9, 2, 8, 2, 15, -3, 15, -6, -9, -6)],
    )


LINES = Lines(
    challenge="Target locked. Please hold still. Your defeat is important to us.",
    as_champion="Champion mode has run for 900 days without an error. You are not an error.",
    beaten="Unexpected result. Saving it under: fun.",
    ending=(
        "Robot was built to win, and now has no instruction left. It stands in the Reactor for a "
        "week, thinking. Then it writes one line of its own. The missiles are filled with seeds, "
        "and they never miss a window box."
    ),
)
LOOK = Look(
    archetype="Lock-on machine", description="Guided missiles and electrocute punches",
    color="#a5dcff", second="#62799e", icon=icon, lines=LINES,
    build=Build(half_leg=15, half_arm=15, torso=32, shoulder=12), costume=costume,
    stance=BASE | dict(lean=2, hand_x=7, hand_y=-20, aim=-10, off_x=16, off_y=-14, off_aim=0,
                       far_x=16, near_x=-16),
    move_poses=MovePoses(
        light={5: DRAWN, 7: PUNCH, 13: PUNCH},
        heavy={12: DRAWN | dict(hand_x=-22, hand_y=0), 14: PUNCH, 16: PUNCH | dict(extend=112),
               22: PUNCH | dict(extend=118), 30: PUNCH},
        special={10: SQUAT | dict(lean=30, off_x=28, off_y=6),
                 14: SQUAT | dict(lean=34, off_x=28, off_y=6),
                 18: SQUAT | dict(hip_x=-7, lean=10, off_x=28, off_y=8)},
        extra={8: HUDDLE, 11: SPREAD | dict(far_y=6, near_y=6),
               15: SPREAD | dict(lean=6, hand_y=18, off_y=2), 19: SPREAD | dict(hand_y=2, off_y=18),
               30: SQUAT | dict(nod=24)},
    ),
    lights={"spark": Light(spark, crackles=True), "piston": Light(piston),
            "pulse": Light(pulse, crackles=True)},
    shots={"missile": Sprite(missile, ORANGE, wake("#a5dcff90", size=22, life=0.5))},
)
