"""The eight fighters who are people."""

from common.gfx import arc, ellipse, polygon, stroke
from neon_smash.view.body import (
    DEEP,
    SKIN,
    TAN,
    Costume,
    Frame,
    belt,
    boot,
    eyes,
    face,
    fist,
    sleeve,
    smirk,
    trunk,
)
from neon_smash.view.ink import (
    GOLD,
    INK,
    WHITE,
    Art,
    blob,
    block,
    curve,
    flat,
    halo,
    line,
    neon,
    oval,
    poly,
    ring,
    star_outline,
)
from neon_smash.view.looks import icon

STEEL = "#e4eeff"


# fmt: off
def gunner() -> Costume:
    suit, plate, lit = "#2452c8", "#2fd4f5", "#c8fbff"
    blaster: Art = [
        block("#33406e", 20, 2.5, 17, 7), block(STEEL, -7, 1, 31, 12, 3),
        block(plate, 33, 1, 6, 10),
        line("#14b8e8", 3, -1, 7, 19, 7), line(INK, 1, 12, 2, 12, 12), *fist(suit),
    ]
    return Costume(
        head=[
            poly(STEEL, -12, 4, -25, 25, -19, 24, -5, 10), face(TAN),
            blob(plate, -19, -13, -20, 12, -6, 22, 13, 20, 21, 8, 20, -4, 0, -4, -3, -15),
            blob(INK, -3, 9, 21, 9, 22, -4, -2, -4), flat("#ff5fc4", 1, 5.5, 20, 4.5, 19, 0, 3, 0),
            line(WHITE, 1.2, 4, 4, 13, 3.6), oval(STEEL, -9, 0, 5.5),
            ellipse(-9, 0, 2.4, 2.4, suit),
            curve(lit, 1.8, -8, 16, 2, 19, 11, 15), smirk(-10),
        ],
        torso=[
            block("#566496", -21, 8, 12, 21, 3), line(plate, 2, -18, 12, -18, 25),
            trunk(suit, 12, 9), blob(plate, -10, 30, 14, 30, 14, 17, 4, 10, -10, 16),
            ellipse(5, 21, 3.4, 3.4, WHITE), *belt(INK, 9, GOLD),
        ],
        upper_arm=[*sleeve(suit, 14, 4.8, 4), oval(STEEL, 0, 0, 7, 6.5)],
        forearm=sleeve(plate, 14, 4.2, 4.8, lit),
        hand=blaster,
        far_hand=[block(STEEL, -3, 1, 20, 8), line(plate, 2, 1, 5, 14, 5), *fist(suit, 5)],
        thigh=sleeve(suit, 16, 6, 5),
        shin=[*sleeve(plate, 16, 5, 5), oval(STEEL, 2, 0, 4.4)],
        foot=boot(STEEL, plate),
    )


def brawler() -> Costume:
    red, coral = "#f02840", "#ff7a68"
    glove: Art = [
        block(WHITE, -9, -7, 8, 14), blob(red, -4, 10, 12, 13, 18, 2, 14, -11, -4, -9),
        oval(coral, 4, 7, 5.5, 3.6), curve("#ffd8d0", 1.6, 11, 7, 14, 2, 12.5, -3),
    ]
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
            line(DEEP, 1.2, 6, 26, 5, 8),
            poly(red, -15, 30, -3, 31, -2, 7, -11, 6, -16, 20),
            poly(red, 11, 30, 15, 28, 16, 19, 11, 7),
            block(GOLD, -11, 0, 22, 7), oval("#fff0b0", 4, 3.5, 5.5),
        ],
        back=[poly(WHITE, -8, 28, -24, 31, -38, 24, -24, 25),
              poly(WHITE, -8, 26, -20, 21, -32, 12, -18, 15)],
        upper_arm=sleeve(TAN, 14, 7, 5.4), forearm=sleeve(TAN, 14, 5.4, 5),
        hand=glove, far_hand=glove,
        thigh=[*sleeve(coral, 15, 7.5, 7.5, WHITE)], shin=sleeve(red, 15, 5.2, 5, WHITE),
        foot=boot(red, WHITE), frame=Frame(leg=15, shoulder=10),
    )


def fencer() -> Costume:
    coat, deep, hair = "#cdb8ff", "#7a62e0", "#f4eeff"
    return Costume(
        head=[
            blob(hair, -8, 12, -24, 6, -23, -12, -29, -22, -12, -16), face(),
            blob(hair, -17, 14, 14, 16, 2, 6, -7, 3, -10, -10, -18, -6),
            flat("#3b2a8c", -5, 5, 18, 5, 17, -4, 8, -3, -3, -5), eyes("#8f6bff"), smirk(),
            blob("#ff8ade", -2, 20, -12, 36, -30, 35, -39, 20, -25, 27, -13, 20),
            blob(deep, -13, 12, -11, 27, 11, 27, 13, 12), blob(deep, -30, 7, -8, 18, 34, 19, 12, 8),
            line(GOLD, 2, -9, 18, 11, 19),
        ],
        torso=[
            trunk(coat, 11, 7), poly(WHITE, 0, 30, 10, 30, 9, 21, 5, 15),
            line(deep, 3, -9, 27, 7, 6),
            *belt(deep, 7.5, GOLD),
        ],
        back=[poly(deep, 4, 2, -8, 2, -22, -16, -27, -34, -15, -30, -7, -35, 2, -22),
              line(coat, 1.5, -25, -32, -15, -28, -7, -33)],
        upper_arm=[*sleeve(coat, 15, 4.6, 3.6), oval(GOLD, 0, 2, 5.6, 3.6)],
        forearm=sleeve(coat, 15, 3.6, 4.4, WHITE),
        hand=[neon((8, 0, 72, 0), 2.2, coat), line(WHITE, 1.4, 8, 0, 74, 0), *fist(WHITE, 4.6),
              blob(GOLD, 4, 10, 13, 4, 13, -4, 4, -10, 7, 0),
              stroke(arc(180, 360, 8) * 7, 1.4, GOLD)],
        far_hand=fist(WHITE, 4.6),
        thigh=sleeve(WHITE, 17, 5.4, 4.2), shin=[*sleeve(deep, 17, 4.6, 3.6),
                                                 block(deep, -6, -5, 12, 6)],
        foot=boot(deep, coat, 0.95), frame=Frame(leg=17, arm=15, torso=29, shoulder=5),
    )


def mage() -> Costume:
    robe, deep, lit = "#9a4dff", "#5a22c8", "#f0c8ff"
    return Costume(
        head=[
            blob("#e8dcff", -6, 10, -22, 6, -24, -22, -8, -19), face("#2b1660"),
            halo(11, "#ffd24aa0").moved(7, -1), ellipse(2, -1, 2.8, 4.4, "#fff08a"),
            ellipse(12, -1, 2.2, 4.2, "#fff08a"),
            poly(robe, -15, 10, -9, 28, -12, 37, -27, 38, -9, 46, 3, 37, 15, 11),
            poly(GOLD, -15, 12, -13, 18, 12, 19, 15, 13),
            blob(deep, -34, 3, -10, 16, 14, 17, 36, 7, 6, 4),
            polygon(star_outline(5, 4.6, 2), lit).moved(-1, 28),
        ],
        torso=[
            poly(robe, -10, 28, 10, 28, 12, 8, 20, -17, 2, -19, -19, -17, -11, 8),
            line(GOLD, 2.4, -18, -15, 2, -17, 19, -15), flat(deep, 3, 22, 8, 22, 11, -15, 2, -15),
            *belt(GOLD, 11, "#7ff6ff"), blob(lit, -15, 31, 16, 32, 13, 21, 2, 18, -13, 22),
        ],
        back=[poly(deep, 2, 2, -9, 0, -22, -24, -30, -48, -19, -43, -10, -49, 0, -30)],
        upper_arm=sleeve(robe, 14, 4.6, 4.6),
        forearm=[poly(robe, -4.6, 2, 4.6, 2, 7, -11, -9, -13), line(GOLD, 2, 6.6, -10, -8.4, -12)],
        hand=[block("#c98f52", -28, -1.7, 62, 3.4, 1),
              poly(GOLD, 28, 0, 33, 10, 45, 12, 35, 6, 33, 0, 35, -6, 45, -12, 33, -10),
              halo(20, "#d58bff").moved(43), oval("#7ff6ff", 43, 0, 6.4), *fist(lit, 4.4)],
        far_hand=fist(lit, 4.4),
        thigh=sleeve(deep, 15, 5, 4), shin=sleeve(deep, 15, 4, 3.6),
        foot=[poly(GOLD, -5, 3, 4, 2, 11, -1, 16, 3, 13, -6, -5, -6)],
        frame=Frame(leg=15, torso=28),
    )


def spear() -> Costume:
    green, deep, bronze = "#35dc7c", "#0f7f56", "#f2c35c"
    shield: Art = [oval(bronze, 3, 0, 11, 14), oval(deep, 3.6, 0, 7.4, 10.4),
                   line("#b8ffd4", 2, -1, -5, 3.6, 6, 8, -5)]
    return Costume(
        head=[
            blob(green, 14, 20, 12, 35, -12, 38, -30, 22, -33, -8, -22, 0, -14, 16),
            curve(deep, 1.3, 8, 28, -10, 31, -24, 18, -28, 2), face(DEEP), eyes("#2fe08a", y=-1),
            poly(bronze, -17, -13, -18, 8, -10, 19, 5, 21, 16, 14, 19, 4, 9, 5, 7.4, -3, 5.6, 5, -4,
                 5,
                 -3, -5, 1, -15, -8, -10),
            curve("#fff3c4", 1.5, -11, 11, -2, 17, 10, 14), smirk(-10),
        ],
        torso=[
            poly(deep, -9, 5, 9, 5, 14, -12, -14, -12), line(bronze, 1.4, -4, 2, -6, -11),
            line(bronze, 1.4, 4, 2, 6, -11), blob(green, -12, 31, 13, 31, 13, 16, 9, 0, -9, 0, -12,
                                                  16),
            line("#c8ffdf", 2, -4, 23, 4, 16, 11, 23), *belt(bronze, 9, WHITE),
        ],
        upper_arm=[*sleeve(DEEP, 15, 4.8, 4), blob(bronze, -9, -6, -6, 7, 6, 7, 9, -6)],
        forearm=sleeve(DEEP, 15, 4, 4, bronze),
        hand=[block("#1fb46a", -44, -1.8, 122, 3.6, 1),
              poly("#ff5a6e", 70, 0, 58, -13, 66, -10, 74, -1),
              poly("#d8ffe8", 74, 0, 82, 7, 106, 0, 82, -7), line(green, 1.4, 78, 0, 98, 0),
              oval(bronze, 74, 0, 2.4, 4), oval(bronze, -44, 0, 3), *fist(DEEP, 4.8)],
        far_hand=shield,
        thigh=sleeve(DEEP, 17, 5.6, 4.6), shin=sleeve(green, 17, 5.2, 4, bronze),
        foot=boot(bronze, deep), frame=Frame(leg=17, arm=15),
    )


def astra() -> Costume:
    yellow, amber, cloth = "#ffe94a", "#f0a818", "#fffaf0"
    bolt = poly("#fff8b0", -20, -2, 4, 6, 3, 2, 22, 8, 20, 3, 42, 3, 14, -7, 15, -2, -3, -7, -2, -2)
    drums: Art = [oval(amber, x, y, 5) for x, y in (arc(40, 200, 5) * 35 + (4, 10)).tolist()]
    return Costume(
        head=[
            poly(yellow, -14, -10, -30, -6, -21, 2, -35, 13, -20, 14, -27, 31, -11, 23, -7, 39, 2,
                 24,
                 14, 32, 13, 19, 22, 17, 12, 4),
            face(DEEP), poly(yellow, -16, 4, -14, 17, 15, 17, 17, 9, 9, 12, 5, 8, -4, 12, -9, -2),
            halo(12, "#9ff0ffb0").moved(7, 0), flat(WHITE, -2, 3, 6, 0.6, 5, -3, -1, -2.4),
            flat(WHITE, 9.6, 0.6, 16, 3, 15, -2.4, 10, -3),
            line(yellow, 1.4, 0, -4, 2, -7, -1, -8, 1, -12),
            line(INK, 1.3, 6, -9.6, 12, -9),
        ],
        torso=[
            trunk(DEEP, 13, 8), poly(cloth, -13, 29, -4, 31, 10, 8, 13, -13, 2, -8, -12, -14, -9,
                                     8),
            line(amber, 2, -4, 29, 9, 8), *belt(amber, 9.5, "#9ff0ff"),
        ],
        back=[ring(35, 2.4, yellow).moved(4, 10), *drums],
        tail=[poly(yellow, 2, 4, -14, 2, -12, -3, -28, -8, -25, -12, -38, -22, -17, -13, -18, -9,
                   -3, -5)],
        upper_arm=sleeve(DEEP, 14, 5.4, 4.2, yellow), forearm=sleeve(yellow, 14, 4, 5, amber),
        hand=[bolt, *fist(DEEP, 4.8)], far_hand=fist(DEEP, 4.8),
        thigh=sleeve(cloth, 17, 6, 6), shin=sleeve(yellow, 17, 4.8, 3.8),
        foot=[poly(WHITE, -3, 0, -16, 11, -13, 3, -16, 1, -6, -4), *boot(amber, yellow, 0.9)],
        frame=Frame(leg=17),
    )


def slugger() -> Costume:
    orange, navy, cloth = "#ff8c22", "#27336e", "#fff6e8"
    return Costume(
        head=[
            poly("#7a3c1c", -14, 8, -23, 0, -18, -3, -21, -11, -10, -9), face(),
            eyes("#2c7be0", y=-1),
            line(INK, 1.8, -1, -6.6, 5, -6.6), oval("#ff8ac4", 17, -10, 5.4),
            ellipse(18.4, -8, 1.4, 1.2, WHITE),
            blob(orange, -18, 4, -18, 4, -18, 22, 14, 24, 17, 6, 17, 6),
            blob(navy, 2, 9, 22, 11, 35, 5, 16, 4), oval(orange, -11, 0, 6, 7),
            ellipse(-11, 0, 1.6, 1.6, INK), polygon(star_outline(5, 5, 2.2), WHITE).moved(5, 15),
        ],
        torso=[
            trunk(orange, 14, 11), line(cloth, 2, 6, 29, 5, 6),
            line(cloth, 2, -3, 30, 6, 23, 12, 29),
            flat(cloth, -3, 10, 2, 16, -3, 22, -8, 16), *belt(navy, 11, GOLD),
        ],
        upper_arm=sleeve(cloth, 14, 6, 5.4, orange), forearm=sleeve(SKIN, 14, 4.4, 4.2, navy),
        hand=[blob("#ffd9a0", -10, 2, 14, 2, 34, 7, 62, 8, 63, -8, 34, -7, 14, -2, -10, -2),
              line(orange, 4, 40, -6.6, 40, 6.6), line(WHITE, 1.3, 45, 4, 56, 4),
              oval(navy, -9, 0, 2, 3.8), *fist(cloth, 5)],
        far_hand=[blob("#b4652e", -5, 7, 8, 12, 14, 2, 11, -9, -4, -7),
                  line(cloth, 1, 7, 8, 9, -6)],
        thigh=[*sleeve(cloth, 16, 7, 6), line(orange, 1.6, 0, 2, 0, -18)],
        shin=sleeve(orange, 16, 5.2, 4.2, cloth), foot=boot(navy, WHITE), frame=Frame(shoulder=8),
    )


def strongman() -> Costume:
    skin, brown, rock = "#e2a56c", "#8f552b", "#b09880"
    knuckles: Art = [
        poly(rock, -7, 8, 3, 12, 13, 8, 15, -4, 8, -11, -6, -9),
        line("#ffb347", 1.4, 0, 9, 3, 2, 12, 1), line("#ffb347", 1.4, 3, 2, 1, -8),
    ]
    return Costume(
        head=[
            blob(skin, -12, 12, 0, 17, 14, 12, 17, -6, 13, -18, -8, -17, -15, -4),
            oval(skin, -12, -3, 3, 4), eyes("#5a3010", y=0),
            curve("#ffe6c4", 1.8, -6, 10, 0, 13, 7, 11),
            blob("#55280f", 8, -4, 0, -6, -6, -9, -9, -2, -9, -14, 2, -13, 8, -9, 14, -13, 24, -13,
                 24, -2,
                 21, -9, 15, -6),
        ],
        torso=[
            trunk(skin, 24, 13, 38),
            poly(brown, -21, 36, -12, 39, 2, 24, 20, 20, 14, 6, 14, -6, -14, -6, -14, 6, -22, 24),
            *(ellipse(x, y, 2.4, 1.8, "#4a250e") for x,
              y in ((-2, 17), (8, 14), (-12, 22), (-8, 12))),
            curve(DEEP, 1.4, 6, 33, 9, 25, 21, 26), block("#4a250e", -15, -1, 30, 9),
            oval(GOLD, 4, 3.5, 8, 6.5), icon("strongman").scaled(0.45).moved(4, 3.5),
        ],
        upper_arm=[blob(skin, -9, 9, 9, 9, 12, -8, 6, -21, -6, -21, -11, -7)],
        forearm=sleeve(skin, 16, 7, 7.6, brown),
        hand=knuckles, far_hand=knuckles,
        thigh=sleeve(brown, 13, 8.4, 7), shin=sleeve(skin, 13, 6, 5.6, "#4a250e"),
        foot=boot(brown, GOLD, 1.15), frame=Frame(leg=13, arm=16, torso=38, shoulder=15),
    )
# fmt: on
