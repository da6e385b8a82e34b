"""Void Banker, who drags the loser into a void."""

import math

from common.gfx import Burst, Joint, added, blend
from retro_rumble.view import art, bursts, poses
from retro_rumble.view.acts import LENGTH, Act, Moment, between
from retro_rumble.view.blocks import pixels
from retro_rumble.view.body import Body, Build, Outfit, face_of
from retro_rumble.view.look import Finisher, Look, Story
from retro_rumble.view.palette import CYAN, PURPLE, PURPLE_SPARKS, RED, WHITE, YELLOW
from retro_rumble.view.pieces import Pieces
from retro_rumble.voices import Voice

SUIT, GOLD, VIOLET = "#2a2548", "#ffcf3d", "#9a2bff"
FACE = pixels("kkk.....kkk .kkk...kkk. .wpk...wpk. .wpp...wpp. ........... ...kkkkk... ....www....")
SHIRT = pixels("####### ####### ####### .#####. .#####. .#####. ..###.. ..###..")
TIE = pixels("### .#. ### ### ### ### ### .#.")
GALAXY = pixels("w...p ..p.. .pp.c p..w. .c...")
OUTFIT = Outfit(edge=PURPLE, skin="#f0c0a0", top=SUIT, forearm=SUIT, hand="#f4eeff",
                trousers="#6a24d8", shoe="#f08cff", sole=WHITE, wince="#1a0a20")  # fmt: skip
NEBULA = Burst(("#d08cff", "#f4d0ff", PURPLE, GOLD), count=5, speed=4, size=0.3, life=0.7)
VOID_X, VOID_Y = 2.2, 2.9  # From the loser's mark.
COINS = 6


def model() -> list[Joint]:
    body = Body(Build(width=1.15, depth=0.62, limb=0.34), OUTFIT)
    head = body.head
    head.box((0, 0.88, 0.02), (1.08, 0.28, 1.0), GOLD, "#d8961a", glow=0.4, edge=PURPLE)
    head.box((0.14, 0.98, -0.4), (0.84, 0.36, 0.42), "#ffe680", GOLD, glow=0.5)
    head.box((0.44, 1.16, -0.46), (0.32, 0.16, 0.3), "#ffe680", glow=0.5)
    head.box((0, 0.56, 0.36), (1.06, 0.56, 0.3), GOLD, "#b87810")
    head.box((0, 1.12, 0.08), (1.3, 0.13, 0.24), "#c46bff", glow=0.9)
    for way in (-1, 1):
        head.box((way * 0.63, 0.86, 0.08), (0.1, 0.5, 0.2), "#c46bff", glow=0.9)
        head.box((way * 0.62, 0.44, 0.04), (0.26, 0.56, 0.56), VIOLET, glow=0.8, edge="#f0c8ff")
        head.box((way * 0.76, 0.44, 0.04), (0.05, 0.26, 0.26), "#ffd8ff", glow=1)
    body.torso.voxels(SHIRT, WHITE, (0, 0.52, body.front), 0.095, depth=0.05)
    body.torso.voxels(TIE, RED, (0, 0.56, body.front - 0.04), 0.075, depth=0.05, glow=0.7)
    body.torso.box((0, 0.04, 0), (1.18, 0.12, 0.66), "#15112a")
    body.torso.flat((0, 0.05, body.front - 0.04), 0.22, 0.14, GOLD)
    for leg, y in zip((*body.thighs, *body.shins), (-0.24, -0.24, -0.08, -0.08), strict=True):
        leg.sprite(GALAXY, {"w": WHITE, "p": "#e46bff", "c": CYAN}, (0, y, -0.215), 0.065)
        for n in range(3):
            at = 0, y + 0.12 - n * 0.12, 0.13 - n * 0.37 % 0.3
            leg.box(at, (0.43, 0.05, 0.05), WHITE, glow=1)
    for forearm in body.forearms:
        forearm.box((0, -0.24, 0), (0.38, 0.08, 0.38), GOLD, glow=0.6)
    return body.joints(face_of(FACE, {"k": "#241028", "w": WHITE, "p": VIOLET}, y=0.37))


def acts(time: float) -> tuple[Act, Act]:
    dragged = between(time, 0.4, LENGTH)
    size = 1 - dragged * 0.97
    swirl = math.sin(dragged * math.pi) * 0.7
    x = VOID_X * dragged + math.cos(time * 5) * swirl
    y = VOID_Y * dragged + math.sin(time * 5) * swirl * dragged
    tumbling = added(poses.SLIPPING if time > 0.6 else poses.HURT, {"root": dragged**2 * 900})
    loser = Act(tumbling, x=x, y=y, across=size, up=size, tint=PURPLE, tinted=dragged * 0.7)
    return Act(poses.bobbing(blend(poses.SKYWARD, poses.JAB, between(time, 0.4, 0.8)), time)), loser


def props(pieces: Pieces, now: Moment) -> None:
    void_x = now.loser_x + now.facing * VOID_X
    pieces.put(art.vortex(), void_x, VOID_Y, across=2.9 * now.size, turn=now.time * 60, z=1.6)
    for n in range(COINS):
        left = 1 - (now.time * 0.4 + n / COINS) % 1  # Of its way in.
        angle = n * 2.4 + left * 3
        x, y = void_x + math.cos(angle) * left * 4, VOID_Y + math.sin(angle) * left * 2.8
        pieces.put(art.COIN, x, y, across=now.size * (0.3 + left))


LOOK = Look(
    title="Cosmic Broker", taunt="Your payment is overdue.",
    story=Story(
        accusation="Someone sold our alliance short, and the receipt has your name on it.",
        confession="The buyer paid in white eyes. I should have asked more questions.",
        ending="The Banker reads the Rift's contract and finds that it never paid for the"
        " arenas. He forecloses. Then he opens the ledger of what his friends owe him, and"
        " writes off every line.",
    ),
    voice=Voice(wave="saw", pitch=147, pace=0.105, tune=(0, 5, -2, 0), glide=0.97),
    color="#c07bff", neon="#c07bff", sparks=PURPLE_SPARKS, dash_trail=bursts.puffs(NEBULA),
    model=model, portrait_height=3.7,
    ready=poses.stance(near=(-22, 14, 60), far=(38, 2, 100), legs=(-8, 6, 16, 14),
                       lean=-2, drop=0.02),
    rush=poses.stance(near=(-55, 20, 40), far=(85, -20, 105), legs=(-52, 20, 55, 70),
                      lean=18, roll=-20, point=30),
    victory=poses.stance(near=(55, -32, 85), far=(62, -32, 85), legs=(-6, 2, 8, 4),
                         lean=-8, twist=-14, drop=0),
    finisher=Finisher(line="Your account is closed. Forever.", acts=acts, props=props,
                      burst=bursts.SHOWER, sound="star", rays=YELLOW),
)  # fmt: skip
