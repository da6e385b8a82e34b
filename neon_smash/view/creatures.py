"""The four fighters who are not quite people."""

from common.gfx import arc, ellipse, polygon, stroke
from neon_smash.view.body import Costume, Frame, belt, boot, fist, sleeve, trunk
from neon_smash.view.ink import (
    GOLD,
    INK,
    RAINBOW,
    WHITE,
    Art,
    blob,
    block,
    curve,
    flat,
    halo,
    line,
    oval,
    poly,
    star_outline,
)
from neon_smash.view.looks import icon


# fmt: off
def unicorn() -> Costume:
    coat, pink, purple = "#ffeefb", "#ff8ade", "#a45cff"
    mane: Art = [
        blob(color, 2 - 3 * n, 25 - 6 * n, -17 - 2 * n, 27 - 8 * n, -33, 12 - 7 * n, -33,
             12 - 7 * n,
             -16, 12 - 7 * n, -4, 8 - 4 * n)
        for n, color in enumerate((pink, *RAINBOW[2:]))
    ]
    tail: Art = [
        blob(color, 2, 2, -12, 20 - 5 * n, -30 + 2 * n, 12 - 6 * n, -38 + 5 * n, -8 - 4 * n,
             -38 + 5 * n, -8 - 4 * n, -20 + 2 * n, 2 - 4 * n, -10, 3 - 2 * n)
        for n, color in enumerate((pink, *RAINBOW[2:]))
    ]
    hoof: Art = [block(purple, -3, -5, 10, 10, 2.5)]
    return Costume(
        head=[
            *mane, poly(coat, -12, 12, -12, 31, -1, 17), flat(pink, -10, 17, -10, 25, -5, 18),
            blob(coat, -15, 17, 10, 20, 17, 6, 33, 1, 33, -15, 12, -15, -3, -17, -16, -8),
            blob("#ffb8e6", 21, 3, 33, 0, 32, -14, 19, -14), ellipse(27, -3, 1.4, 1.9, INK),
            curve(INK, 1.2, 14, -7, 19, -11, 26, -10), poly(GOLD, 3, 17, 22, 44, 13, 13),
            line(WHITE, 1.2, 8, 23, 14, 20), line(WHITE, 1.2, 13, 30, 17, 28),
            ellipse(4, 3, 5, 6.2, INK), ellipse(4.6, 1.6, 3.4, 3.8, purple),
            ellipse(3, 5.4, 2, 2, WHITE), line(INK, 1.4, 0, 6, -4, 9),
            ellipse(1, -7, 4, 2.2, "#ffb0dc"),
            blob(purple, -8, 21, 9, 23, 9, 12, 9, 12, -2, 13),
        ],
        torso=[trunk(coat, 11, 11, 28), oval(pink, 4, 12, 6.5, 10),
               polygon(star_outline(5, 5, 2.2), WHITE).moved(4, 13),
               line(purple, 3, -9, 25, 10, 24)],
        back=[poly("#e2c4ff", 0, -6, -14, 10, -34, 12, -27, 3, -33, -2, -23, -6, -26, -12, -8,
                   -14)],
        tail=tail,
        upper_arm=sleeve(coat, 13, 4.8, 4), forearm=sleeve(coat, 13, 4, 4.6, pink),
        hand=hoof, far_hand=hoof,
        thigh=sleeve(coat, 16, 7.5, 4.8), shin=sleeve(coat, 16, 4.4, 5, pink),
        foot=[poly(purple, -5, 2, 6, 2, 9, -6, -6, -6)], frame=Frame(arm=13, torso=28),
    )


def robot() -> Costume:
    blue, steel, dark, lit = "#a5dcff", "#7f95b8", "#36436a", "#5dfcff"
    clamp: Art = [block(blue, -5, -8, 17, 16, 3), line(dark, 1.2, 5, -2.6, 12, -2.6),
                  line(dark, 1.2, 5, 2.6, 12, 2.6), line(GOLD, 2.4, -2, -7, -2, 7)]
    return Costume(
        head=[
            block(steel, -5, 12, 2.6, 14, 0.5), oval("#ff4d6d", -3.7, 28, 3.8),
            block(blue, -16, -13, 35, 28, 5), block(INK, -5, -3, 22, 13, 3),
            halo(13, "#5dfcff90").moved(6, 3), flat(lit, -2, 7, 5, 5, 5, 0, -2, 0),
            flat(lit, 8.6, 5, 15, 7, 15, 0, 8.6, 0), block(steel, -20, -5, 9, 12),
            *(line(dark, 1.5, x, -6, x, -11) for x in (1, 5, 9, 13)),
        ],
        torso=[
            poly("#ff4d6d", -27, 40, -23.5, 49, -20, 40),
            poly("#ff4d6d", -19, 40, -15.5, 49, -12, 40),
            block(steel, -29, 18, 19, 23, 3), line(GOLD, 2.4, -28, 35, -11, 35),
            block(dark, -8, -4, 16, 16), block(steel, -12, -5, 24, 8),
            poly(blue, -17, 32, 17, 32, 18, 19, 11, 8, -11, 8, -18, 19),
            oval(dark, 5, 20, 7.4), icon("astra").scaled(0.5).moved(5, 20),
        ],
        upper_arm=[*sleeve(dark, 15, 3.4, 3.4), block(steel, -8, -6, 16, 13, 4),
                   ellipse(0, 0.5, 2, 2, lit)],
        forearm=[block(steel, -5.6, -13, 11.2, 15, 3)], hand=clamp, far_hand=clamp,
        thigh=[*sleeve(dark, 15, 4, 4), line(steel, 1.3, -4, -6, 4, -6),
               line(steel, 1.3, -4, -10, 4, -10)],
        shin=[poly(blue, -5, 3, 6, 3, 8, -15, -8, -15), line(lit, 2, 0, -3, 0, -10)],
        foot=[poly(steel, -9, 2, 8, 2, 15, -3, 15, -6, -9, -6)],
        frame=Frame(leg=15, arm=15, torso=32, shoulder=12),
    )


def dragon() -> Costume:
    red, orange, horn, dark = "#f5402e", "#ff9a1f", "#ffeab8", "#4a1c48"
    claw: Art = [*(poly(horn, 4, y + 2, 13, y, 4, y - 2) for y in (-4, 0, 4)), *fist(red, 6)]
    return Costume(
        head=[
            poly(horn, 2, 14, -2, 26, -12, 35, -7, 23, -7, 13),
            poly(orange, -10, 10, -26, 8, -19, 2, -27, -5, -17, -6, -22, -15, -8, -11),
            blob(red, -15, 16, 10, 18, 16, 7, 29, 5, 29, -9, 20, -16, -4, -16, -16, -6),
            poly(horn, -6, 11, -14, 22, -29, 27, -19, 17, -14, 6),
            line(INK, 1.5, 4, -6, 9, -8.6, 27, -7),
            flat(WHITE, 11, -8.4, 15, -8.2, 13, -13), flat(WHITE, 19, -7.8, 23, -7.5, 21, -12),
            flat("#fff26a", -1, 8, 11, 4, 9, -1, 1, 0), line(INK, 1.8, 6, 5.6, 6, -0.4),
            line(INK, 2.2, -2, 9, 13, 4), ellipse(24, 1, 1.5, 1.1, INK),
        ],
        torso=[
            trunk(red, 14, 9), blob("#ffc45a", -2, 29, 13, 29, 10, 4, 0, 4),
            *(line("#d9701a", 1.1, 0, y, 10.5, y) for y in (11, 16, 21)), *belt(GOLD, 9.5, red),
        ],
        back=[
            poly(orange, 0, -2, -20, 32, -56, 22, -45, 12, -50, -4, -35, -3, -33, -19, -20, -11, -6,
                 -17),
            line("#b8281e", 3, -1, -2, -20, 31, -55, 22), line("#b8281e", 1.4, -20, 31, -48, -3),
            line("#b8281e", 1.4, -20, 31, -32, -17), poly(horn, -23, 30, -18, 39, -17, 30),
        ],
        tail=[blob(red, 4, 6, -14, -6, -28, -8, -39, 4, -39, 4, -32, -16, -12, -18, 4, -8),
              poly(GOLD, -43, -2, -44, 15, -32, 4)],
        upper_arm=sleeve(red, 14, 6, 4.6), forearm=sleeve(red, 14, 4.6, 5.2, GOLD),
        hand=claw, far_hand=claw,
        thigh=sleeve(dark, 16, 7, 7), shin=sleeve(red, 16, 5, 4, GOLD),
        foot=[poly(horn, 8, -1, 18, -6, 8, -6), *boot(red, orange, 0.85)], frame=Frame(shoulder=9),
    )


def sixty_seven() -> Costume:
    """Its body is a 6 and a 7 side by side, and each has an eye."""
    yellow, purple = "#ffdf3a", "#a24bff"
    six: Art = [
        blob(yellow, -37, 14, -37, 46, -22, 66, -2, 66, -2, 66, -4, 54, -4, 54, -17, 53, -25, 40,
             -22, 14),
        oval(yellow, -18, 17, 19.5, 20), oval("#2b1660", -18, 17, 8, 8.5),
        stroke(arc(100, 170, 6) * 15 + (-18, 17), 1.8, "#fffbd0"),
    ]
    seven: Art = [
        poly(purple, 0, 66, 40, 66, 40, 54, 19, -3, 3, -3, 24, 51, 0, 51),
        line("#e6c8ff", 1.8, 3, 63, 36, 63),
    ]
    glove = fist(WHITE, 6)
    return Costume(
        head=[oval(WHITE, -6, 10, 8.4, 9.4), oval(WHITE, 11, 10, 7.6, 9),
              ellipse(-3.6, 9, 4, 5, INK), ellipse(13.4, 9, 3.8, 4.8, INK),
              ellipse(-4.6, 11, 1.4, 1.4, WHITE), ellipse(12.4, 11, 1.4, 1.4, WHITE),
              blob(INK, -9, -2, -9, -2, 14, -2, 14, -2, 10, -14, -4, -14),
              ellipse(3, -10, 4.4, 2.4, "#ff6b9a"), line(WHITE, 2.4, -6, -3.6, 11.4, -3.6)],
        torso=[*seven, *six],
        upper_arm=sleeve(purple, 14, 3, 3), forearm=sleeve(purple, 14, 3, 3),
        hand=glove, far_hand=glove,
        thigh=sleeve(purple, 14, 3.4, 3.2), shin=sleeve(purple, 14, 3.2, 3.2, WHITE),
        foot=boot(yellow, WHITE, 1.15), frame=Frame(leg=14, torso=31, shoulder=20),
    )
# fmt: on
