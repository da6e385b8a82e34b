"""Rosie Ribbon Dancer, who wraps the loser up as a gift."""

import math
from dataclasses import replace

from common.gfx import Burst, Joint, Pose, added, blend, join
from retro_rumble.rules import tuning
from retro_rumble.view import art, bursts, poses, sprites
from retro_rumble.view.acts import LENGTH, Act, Moment, between
from retro_rumble.view.blocks import mirrored, pixels, sprite
from retro_rumble.view.body import Body, Build, Outfit, face_of, part
from retro_rumble.view.look import Finisher, Look, Story
from retro_rumble.view.palette import BLUSH, PINK, PINK_SPARKS, WHITE, YELLOW
from retro_rumble.view.pieces import Pieces
from retro_rumble.voices import Voice

SKIN, HAIR, DRESS, ROSE = "#ffd9c2", "#8a4a2a", "#ff62bb", "#ff2f9c"
FACE = pixels(".kk.....kk. kwek...kwek .eee...eee. .lll...lll. pp.......pp ...m...m... ....mmm....")
FACE_COLORS = dict(k="#3a1420", w=WHITE, e="#7a2860", l="#ff9be0", p="#ff86ae", m="#c8285c")
FRINGE = pixels("########### ####.###.## #.........#")
BOX = mirrored("######oo ######oo .xxxxxoo " + ".#####oo " * 3 + ".ooooooo " * 2 + ".#####oo " * 3)
GIFT = sprite(BOX, {"#": "#fff0fa", "x": "#e8b8d8", "o": ROSE}, 0.12).moved(0, 0.66)
GIFT += sprite(sprites.BOW[:7], sprites.BOW_COLORS, 0.11).moved(0, 1.62)
TURN = art.rope(PINK, WHITE, ripple=0.07).scaled(2, 1).moved(-1)
COIL = join(TURN.turned(-14 if n % 2 else 14).moved(0, n * 0.6) for n in range(4))
RIBBON_LINKS = 8
RIBBON_PULL = 1.1  # How far the loser is hauled in.
# fmt: off
OUTFIT = Outfit(edge=BLUSH, skin=SKIN, top=DRESS, forearm=SKIN, hand=WHITE, trousers="#fff0fa",
                shoe=ROSE, sole=WHITE, wince="#1a0a20")
PETALS = Burst((ROSE, "#d01c80", PINK), count=4, speed=4, size=0.2, life=0.9, gravity=3, spin=400,
               stretch=1.7)
CURTSY = poses.stance(near=(0, 140, 25), far=(0, 140, 25), legs=(0, 0, -25, 95),
                      lean=-4, twist=-24, roll=-6, drop=0)
# fmt: on


def model() -> list[Joint]:
    body = Body(Build(width=0.92, depth=0.56, limb=0.28), OUTFIT)
    body.head.box((0, 0.88, 0.02), (1.12, 0.26, 1.04), "#a05a32", edge=BLUSH)
    body.head.box((0, 0.34, 0.3), (1.14, 1.0, 0.52), HAIR, "#5e2c1c", edge=BLUSH)
    body.head.voxels(FRINGE, HAIR, (0, 0.76, -0.49), 0.1, depth=0.1, glow=0.1)
    for way in (-1, 1):
        body.head.box((way * 0.55, 0.36, -0.2), (0.14, 0.84, 0.3), HAIR)
    body.torso.box((0, 0.42, body.front), (0.5, 0.84, 0.06), WHITE, glow=0.5)
    body.torso.sprite(sprites.HEART, sprites.HEART_COLORS, (0, 0.56, body.front - 0.04), 0.036)
    body.hips.box((0, 0.03, 0), (1.14, 0.22, 0.8), DRESS)
    body.hips.box((0, -0.15, 0), (1.4, 0.2, 1.02), "#ff84cd", edge=BLUSH)
    body.hips.box((0, -0.28, 0), (1.5, 0.09, 1.1), WHITE, glow=0.5)
    body.hips.box((0, -0.08, -0.36), (0.62, 0.38, 0.34), WHITE, glow=0.5)
    loops = sprites.BOW[:7]
    bow = part().voxels(loops, sprites.BOW_COLORS, (0, 0.26, 0), 0.115, depth=0.26, glow=0.7)
    extras = [Joint("bow", "head", (0, 1.02, -0.05), bow.shape())]
    parent, at = "root", (-0.35, -0.2, 0.3)
    for n in range(RIBBON_LINKS):
        color = BLUSH if n % 2 else PINK
        link = part().box((-0.14, 0, 0), (0.32, 0.24 - n * 0.015, 0.06), color, glow=0.9)
        extras.append(Joint(f"ribbon{n}", parent, at, link.shape()))
        parent, at = f"ribbon{n}", (-0.27, 0, 0)
    return body.joints(face_of(FACE, FACE_COLORS, y=0.34), *extras)


def accessories(pose: Pose, time: float, speed: float) -> Pose:
    slack = 1 - min(1.0, speed / 12) * 0.6
    turns = {"bow": math.sin(time * 5.5) * 5 - 6}
    for n in range(RIBBON_LINKS):
        turns[f"ribbon{n}"] = (math.sin(time * 6 - n * 0.95) * 27 - 9) * slack
    return turns


def acts(time: float) -> tuple[Act, Act]:
    twirl = added(CURTSY, {"hips.ry": 360 * between(time, 1.2, LENGTH)})
    wrapped = between(time, LENGTH - 0.5, LENGTH)
    loser = Act(
        added(blend(poses.HURT, poses.SLIPPING, 0.1), {"hips.ry": time**1.5 * 120}),
        x=-RIBBON_PULL * between(time, 0.1, 0.9), y=1.2 * between(time, 0.6, 2.2) * (1 - wrapped),
        across=1 - wrapped * 0.6, up=1 - wrapped * 0.6,
        tint=PINK, tinted=between(time, 1, LENGTH) * 0.6,
    )  # fmt: skip
    return Act(blend(poses.HAUL, twirl, between(time, 0.9, 1.3))), loser


def props(pieces: Pieces, now: Moment) -> None:
    time, loser = now.time, now.loser_act
    x = now.loser_x + now.facing * loser.x
    if time < LENGTH:
        for way in (-1, 1):
            hand = now.winner_x + now.facing * 0.8, tuning.HAND_Y + 0.2 + way * 0.15
            knot = x, loser.y + tuning.BODY.y + way * 0.5
            pieces.stretch(art.RIBBON, hand, knot, up=math.sin(time * 2.5 + way) * 1.2)
        wound = between(time, 0.6, 2.2) * loser.up
        pieces.put(COIL, x, loser.y + 0.4, across=loser.across, up=wound)
    bounce = abs(math.sin(time * 5)) * 0.15
    size = between(time, LENGTH - 0.2, LENGTH)
    pieces.put(GIFT, now.loser_x - now.facing * RIBBON_PULL, bounce, across=size)


LOOK = Look(
    title="Cute Controller", taunt="Dance with me, bestie!",
    story=Story(
        accusation="It showed me your diary, bestie. Page nine. How could you?",
        confession="You don't keep a diary? Then who was that in the top hat?",
        ending="Rosie laces the Rift shut with her longest ribbon and finishes it with a bow."
        " Everyone is forgiven, on one condition: they are all in the recital. Rehearsals"
        " are at six.",
    ),
    voice=Voice(wave="triangle", pitch=560, pace=0.085, tune=(0, 4, 7, 9), glide=1.18),
    color=PINK, neon=PINK, sparks=PINK_SPARKS, dash_trail=bursts.puffs(PETALS),
    model=model, accessories=accessories, portrait_height=3.7, twirls=True, victory=CURTSY,
    ready=poses.stance(near=(-5, 42, 25), far=(15, 115, 35), legs=(-6, 4, 14, 30),
                       lean=-2, drop=0, roll=2),
    rush=poses.stance(near=(0, 95, 0), far=(0, 95, 0), legs=(-80, 5, 80, 5), lean=0, drop=-0.1),
    finisher=Finisher(line="Best friends forever? That's a wrap!", acts=acts, props=props,
                      burst=replace(PETALS, speed=14, life=1.0, size=0.16),
                      sound="charm", rays=YELLOW),
)  # fmt: skip
