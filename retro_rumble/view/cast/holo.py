"""Holo Hacker, who deletes the loser."""

import math
from functools import cache

from common.gfx import Burst, Joint, Particles, Pose, Shape, added, blend
from retro_rumble.view import art, bursts, poses, sprites
from retro_rumble.view.acts import LENGTH, Act, Moment, between, jitter
from retro_rumble.view.blocks import Blocks, lettering, pixels
from retro_rumble.view.body import Body, Build, Outfit, face_of, orbiters, orbiting, part
from retro_rumble.view.look import Finisher, Look, Story
from retro_rumble.view.palette import CYAN, CYAN_SPARKS, PINK, RAINBOW, RED, WHITE
from retro_rumble.view.pieces import Pieces
from retro_rumble.voices import Voice

BLACK, LINES = "#25243c", "#1a0a20"
FACE = pixels("kkkk...kkkk .wcc...wcc. .wck...wck. .wcc...wcc. ........... .......k... ....kkk....")
FRINGE = pixels("rrrkkrrrkkr rr..k.rr..r r......r...")
# fmt: off
OUTFIT = Outfit(edge=CYAN, skin="#f6c9a4", top="#17b4d8", forearm=BLACK, hand=RED, trousers=BLACK,
                shoe=RED, sole=CYAN, wince=LINES)
# Of its hair: the x, the height, the z and the colour of each.
SPIKES = ((-0.42, 0.3, -0.2, RED), (-0.2, 0.5, 0.1, BLACK), (0.0, 0.62, -0.25, RED),
          (0.22, 0.42, 0.15, BLACK), (0.42, 0.34, -0.3, RED), (-0.36, 0.44, 0.36, RED))
# fmt: on
RAINBOW_Z = 1.2  # Or it would hide its maker.


def astronaut() -> Shape:
    """One unit tall, standing on the origin."""
    suit = part().box((0, 0.76, 0), (0.54, 0.48, 0.48), WHITE, glow=0.4)
    suit.box((0, 0.36, 0), (0.42, 0.34, 0.32), "#e3e9ff", glow=0.3)
    suit.box((0, 0.42, 0.24), (0.36, 0.4, 0.18), "#8d97c8")
    suit.flat((0, 0.75, -0.25), 0.42, 0.28, "#10206a", "#2f9dff")
    suit.flat((-0.11, 0.81, -0.26), 0.1, 0.07, WHITE).flat((0, 0.38, -0.17), 0.18, 0.12, RED)
    suit.box((0.18, 1.08, 0), (0.06, 0.18, 0.06), RED, glow=1)
    for way in (-1, 1):
        suit.box((way * 0.12, 0.1, 0), (0.17, 0.2, 0.24), "#c8d0f4")
        suit.box((way * 0.3, 0.42 + way * 0.08, 0), (0.16, 0.24, 0.18), WHITE, glow=0.3)
    return suit.shape()


def model() -> list[Joint]:
    body = Body(Build(width=1.05, depth=0.62, limb=0.34), OUTFIT)
    body.head.box((0, 0.88, 0.02), (1.1, 0.26, 1.02), BLACK, edge=CYAN)
    body.head.box((0, 0.55, 0.34), (1.08, 0.6, 0.38), BLACK)
    for x, height, z, color in SPIKES:
        body.head.box((x, 0.92 + height / 2, z), (0.26, height, 0.34), color, glow=0.3)
    body.head.voxels(FRINGE, {"r": RED, "k": BLACK}, (0, 0.8, -0.5), 0.1, depth=0.1)
    body.head.box((-0.54, 0.4, -0.04), (0.1, 0.3, 0.3), CYAN, glow=1)
    body.torso.box((0, 0.45, body.front), (0.56, 0.9, 0.05), BLACK)
    body.torso.box((0, 0.56, body.front - 0.02), (1.07, 0.1, 0.06), "#b8fcff", glow=1)
    body.torso.flat((0, 0.33, body.front - 0.04), 0.09, 0.4, CYAN)
    body.torso.box((0, 0.05, 0), (1.09, 0.13, 0.7), RED, glow=0.4)
    for forearm, thigh in zip(body.forearms, body.thighs, strict=True):
        forearm.box((0, -0.2, 0), (0.38, 0.07, 0.38), CYAN, glow=1)
        thigh.flat((0, -0.24, -0.22), 0.07, 0.4, CYAN)
    face = face_of(FACE, {"k": LINES, "w": WHITE, "c": "#00b4e8"}, y=0.36)
    rider = Joint("rider", "torso", (-0.9, 0.88, -0.08), astronaut().scaled(0.62))
    return body.joints(face, rider, *orbiters(sprites.screen(0.05)))


def accessories(pose: Pose, time: float, speed: float) -> Pose:
    sway = math.sin(time * 4)
    return orbiting(time) | {"rider.y": abs(sway) * 0.07, "rider": sway * 8, "rider.ry": -25}


def rainbow(particles: Particles, x: float, y: float) -> None:
    for n, ink in enumerate(RAINBOW):
        band = Burst(
            (ink,), count=1, speed=0, size=0.27, life=0.55, spread=0, stretch=4.6, grow=-0.3
        )
        particles.emit(band, (x, y + 2.0 - n * 0.26, RAINBOW_Z), toward=0)


def acts(time: float) -> tuple[Act, Act]:
    tap = math.sin(time * 16) * 12
    typing = poses.stance(near=(55 + tap, 0, 35), far=(60 - tap, 0, 35), lean=10, nod=8, point=20)
    flattened = between(time, LENGTH - 0.6, LENGTH - 0.3)
    pinched = between(time, LENGTH - 0.3, LENGTH)
    corruption = {"head.x": jitter(time) * 0.1 * time, "torso.x": jitter(time + 8) * 0.06 * time}
    loser = Act(
        added(poses.HURT, corruption), x=jitter(time + 4) * 0.05 * time, y=1.4 * flattened,
        across=(1 + flattened) * (1 - pinched * 0.98), up=1 - flattened * 0.97,
        tint=CYAN, tinted=between(time, 0, LENGTH - 0.4) * 0.9,
    )  # fmt: skip
    return Act(blend(typing, poses.JAB, between(time, LENGTH - 0.8, LENGTH - 0.6))), loser


@cache
def cage() -> Shape:
    bars = Blocks().flat((0, 1.7), 2.6, 3.6, CYAN + "18").frame((0, 1.7), 2.6, 3.6, 0.06, CYAN)
    bars.flat((0, 4.15), 3.1, 1.05, "#06203a").frame((0, 4.15), 3.1, 1.05, 0.05, CYAN)
    bars.sprite(lettering("DELETING"), WHITE, (0.02, 4.37), 0.042)
    return bars.frame((0, 3.92), 2.76, 0.34, 0.04, WHITE).shape()


def props(pieces: Pieces, now: Moment) -> None:
    x, size = now.loser_x, now.size
    done = min(1, now.time / LENGTH)
    pieces.put(cage(), x, 0, across=size)
    pieces.put(art.bar(RED), x - 1.3 * size, 3.92 * size, across=2.6 * done * size, up=0.2 * size)
    scan_y = 1.7 + math.sin(now.time * 2.5) * 1.6
    pieces.put(art.bar(WHITE), x - 1.45 * size, scan_y, across=2.9 * size, up=0.09 * size)
    console_x = now.winner_x + now.facing * 1.35
    pieces.put(art.SCREEN, console_x, 1.5, across=1.2 * size, turn=now.facing * 10)


LOOK = Look(
    title="Hacker Ally", taunt="I already have your password.",
    story=Story(
        accusation="I traced the Rift, old friend. The last login was yours.",
        confession="Wait. That log was sent to me. It was signed with an eye.",
        ending="Holo finds the Rift's password, which is FRIENDS, and shuts it down. Then he"
        " restores all three of the others from a backup. He tells nobody how long he has"
        " been keeping one.",
    ),
    voice=Voice(wave="square", pitch=233, pace=0.075, tune=(0, 0, 12, 7)),
    color=CYAN, neon=CYAN, sparks=CYAN_SPARKS, dash_trail=rainbow,
    model=model, accessories=accessories, portrait_height=3.7, ready=poses.GUARD,
    rush=poses.stance(near=(-55, 14, 10), far=(150, 0, 0), legs=(-30, 20, -8, 50),
                      lean=10, roll=-48, point=35),
    victory=poses.stance(near=(-20, 25, 80), far=(10, 150, 10), lean=-6, twist=-20, fist=0.2),
    finisher=Finisher(line="Friendship dot exe has been deleted.", acts=acts, props=props,
                      slow_shapes=(cage,), burst=bursts.SHOWER, sound="error", rays=PINK,
                      opens_popups=True),
)  # fmt: skip
