"""Two bright eyes under a pointed hat."""

from common.gfx import Shape, circle, ellipse, fade, star
from neon_smash.view.body import Build, Costume, belt, face, fist, sleeve
from neon_smash.view.ink import blob, brick, flat, line, oval, poly
from neon_smash.view.look import Light, Lines, Look, MovePoses, Sprite, wake
from neon_smash.view.neon import around, aura, dashes, neon
from neon_smash.view.palette import GOLD, PURPLE, WHITE
from neon_smash.view.poses import BASE, COIL, HUDDLE, OVERHEAD, SPREAD, STEP
from neon_smash.view.shapes import flare, needle, orb


def nova(across: float, up: float, color: str) -> Shape:
    stars = around(flare(4, 15, "#7ff6ff").moved(0, up), 6)
    hoop = neon(circle(32) * (across, up + 6), 6, color, closed=True)
    return aura(across * 1.2, fade(color, 0.5)) + hoop + stars


def rune(across: float, up: float, color: str) -> Shape:
    pentagram = neon(circle(5)[[0, 2, 4, 1, 3]] * up, 2, color, closed=True).turned(90)
    hoop = neon(circle(32) * up, 3, "#7ff6ff", closed=True)
    return pentagram + hoop + needle(110, 12, color).moved(-150)


def arcane_orb() -> Shape:
    return orb(12, PURPLE) + dashes(20, 2, "#7ff6ff", count=3, share=0.6)


def falling_star() -> Shape:
    return aura(56, PURPLE) + star(5, 24, 11, "#e0b0ff") + star(5, 15, 7, WHITE)


def icon(color: str) -> Shape:
    return star(5, 11, 4.6, color)


# fmt: off
def costume() -> Costume:
    robe, deep, lit = "#9a4dff", "#5a22c8", "#f0c8ff"
    return Costume(
        head=[
            blob("#e8dcff", -6, 10, -22, 6, -24, -22, -8, -19), face("#2b1660"),
            aura(11, "#ffd24aa0").moved(7, -1), ellipse(2, -1, 2.8, 4.4, "#fff08a"),
            ellipse(12, -1, 2.2, 4.2, "#fff08a"),
            poly(robe, -15, 10, -9, 28, -12, 37, -27, 38, -9, 46, 3, 37, 15, 11),
            poly(GOLD, -15, 12, -13, 18, 12, 19, 15, 13),
            blob(deep, -34, 3, -10, 16, 14, 17, 36, 7, 6, 4), star(5, 4.6, 2, lit).moved(-1, 28),
        ],
        torso=[
            poly(robe, -10, 28, 10, 28, 12, 8, 20, -17, 2, -19, -19, -17, -11, 8),
            line(GOLD, 2.4, -18, -15, 2, -17, 19, -15), flat(deep, 3, 22, 8, 22, 11, -15, 2, -15),
            *belt(GOLD, 11, "#7ff6ff"), blob(lit, -15, 31, 16, 32, 13, 21, 2, 18, -13, 22),
        ],
        back=[poly(deep, 2, 2, -9, 0, -22, -24, -30, -48, -19, -43, -10, -49, 0, -30)],
        upper_arm=sleeve(robe, 14, 4.6, 4.6),
        forearm=[poly(robe, -4.6, 2, 4.6, 2, 7, -11, -9, -13), line(GOLD, 2, 6.6, -10, -8.4, -12)],
        hand=[
            brick("#c98f52", -28, -1.7, 62, 3.4, 1),
            poly(GOLD, 28, 0, 33, 10, 45, 12, 35, 6, 33, 0, 35, -6, 45, -12, 33, -10),
            aura(20, "#d58bff").moved(43), oval("#7ff6ff", 43, 0, 6.4), *fist(lit, 4.4),
        ],
        far_hand=fist(lit, 4.4),
        thigh=sleeve(deep, 15, 5, 4), shin=sleeve(deep, 15, 4, 3.6),
        foot=[poly(GOLD, -5, 3, 4, 2, 11, -1, 16, 3, 13, -6, -5, -6)],
    )


LINES = Lines(
    challenge="I have seen this fight in the stars. You may want to bring a cushion.",
    as_champion="In every future that I have read, the crown is mine. I read very fast.",
    beaten="Ah. I had the star chart upside down.",
    ending=(
        "Mage has owed the sky a star for every Starfall, and the sky has been keeping a list. "
        "One by one the crown's jewels float up to settle the debt. Above Frostline there is a "
        "new constellation, in a pointed hat."
    ),
)
LOOK = Look(
    archetype="Arcane caster", description="Orbs, blink magic, and starfall",
    color="#b56bff", second="#6a2be0", icon=icon, lines=LINES,
    build=Build(half_leg=15, torso=28), costume=costume,
    stance=BASE | dict(hip_y=-1, lean=0, hand_x=27, hand_y=-12, aim=72, off_x=8, off_y=-18, far_x=9,
                       near_x=-9),
    move_poses=MovePoses(
        light={4: COIL | dict(hand_x=8, hand_y=4, aim=115),
               6: STEP | dict(hand_x=20, hand_y=-8, aim=14),
               12: STEP | dict(hand_x=20, hand_y=-8, aim=10)},
        heavy={8: HUDDLE, 11: SPREAD | dict(hip_y=8, far_y=10, near_y=10, aim=110),
               23: SPREAD | dict(aim=110)},
        special={8: HUDDLE, 14: OVERHEAD | dict(hand_x=20, hand_y=20, aim=75, twist=1),
                 29: OVERHEAD | dict(hand_x=24, hand_y=14, aim=50, twist=1)},
        extra={6: HUDDLE, 10: SPREAD | dict(aim=60, hand_x=24),
               16: SPREAD | dict(aim=70, hand_x=24)},
    ),
    lights={"nova": Light(nova), "rune": Light(rune)},
    shots={
        "orb": Sprite(arcane_orb, PURPLE, wake(PURPLE, size=26), spin=12),
        "star": Sprite(falling_star, PURPLE, wake(PURPLE, GOLD, size=32), spin=14),
    },
)
