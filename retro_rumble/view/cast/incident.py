"""Void Incident, who unmakes the loser under a great eye."""

import math
import random
from functools import cache

from common.gfx import Joint, Particles, Pose, Shape, added
from retro_rumble.view import art, bursts, poses, sprites
from retro_rumble.view.acts import LENGTH, Act, Moment, between, jitter
from retro_rumble.view.blocks import Blocks, disc, mirrored, neon, sprite
from retro_rumble.view.body import Body, Build, Outfit, face_of, orbiters, orbiting, part
from retro_rumble.view.look import Finisher, Look, Story
from retro_rumble.view.palette import PALE, PURPLE, WHITE, WHITE_SPARKS
from retro_rumble.view.pieces import Pieces
from retro_rumble.voices import Voice

BLACK, EDGE, BAND = "#191228", "#e2b8ff", "#b44dff"
FACE = mirrored("ww.... wwww.. wwww.. .www.. ...... w..... ww.w.w .wwwww ...w.w")
LAPELS = mirrored("p... pp.. .pp. ..pp ...p .... ...w .... ...w")
OUTFIT = Outfit(edge=EDGE, skin="#120c1e", top=BLACK, forearm="#3a1a6a", hand=WHITE, trousers=BLACK,
                shoe="#3a1a6a", sole=EDGE, wince=WHITE)  # fmt: skip
HAZE = Blocks().flat((0, 1.9), 2.3, 4.0, "#8a2bff60", "#c070ffb0").shape()
AURA = (HAZE + neon((0, 1.9), PURPLE + "70", spread=0.5, around=(2.3, 4.0))).moved(z=1.1)
BLINK = 0.6  # Seconds. With the finisher's own light, any faster would pass the limit on flashes.


def model() -> list[Joint]:
    body = Body(Build(width=0.98, depth=0.56, limb=0.29), OUTFIT)
    body.torso.sprite(LAPELS, {"p": BAND, "w": WHITE}, (0, 0.5, body.front - 0.01), 0.085)
    for x in (-0.28, 0.28):
        body.hips.box((x, -0.26, 0.36), (0.42, 0.72, 0.08), "#5a1fb0", BLACK, edge=EDGE)
    hat = part().box((0, 0.04, 0), (1.46, 0.1, 1.3), BLACK, edge=EDGE)
    hat.box((0, 0.52, 0), (0.86, 0.92, 0.8), "#2a2040", BLACK, edge=EDGE)
    hat.box((0, 0.22, 0), (0.9, 0.2, 0.84), BAND, glow=1)
    frame = part().frame((0, 0), 2.3, 4.0, 0.07, "#c26bff")
    frame.frame((0, 0), 2.55, 4.25, 0.04, "#6a24c8")
    for x, y in ((-1, -1), (-1, 1), (1, -1), (1, 1)):
        frame.flat((x * 1.12, y * 1.97, -0.01), 0.2, 0.2, WHITE)
    return body.joints(
        face_of(FACE, WHITE, y=0.4),
        Joint("hat", "head", (0, 0.9), hat.shape()),
        Joint("aura", "root", (0, 0.55, 1.0), frame.shape()),
        *orbiters(sprites.eye(0.048)),
    )


def accessories(pose: Pose, time: float, speed: float) -> Pose:
    hat = {"hat.y": 0.06 + math.sin(time * 3) * 0.06, "hat": 5}
    return orbiting(time) | hat | {"aura.grow": math.sin(time * 4) * 0.03}


def static(particles: Particles, x: float, y: float) -> None:
    for _ in range(2):
        bursts.spray(particles, bursts.STATIC, x, y + random.uniform(0, 3.2), toward=0)


def acts(time: float) -> tuple[Act, Act]:
    thinned = between(time, LENGTH - 0.4, LENGTH)
    loser = Act(
        added(poses.HURT, {"root": jitter(time) * 22, "head.ry": jitter(time + 4) * 60}),
        x=jitter(time + 8) * 0.26 * time, y=1.5 * between(time, 0, 2),
        across=1 - thinned * 0.97, up=1 + thinned * 0.5, tinted=between(time, 0.5, LENGTH) * 0.8,
        seen=time % BLINK < BLINK * 0.8, echoes=True,
    )  # fmt: skip
    return Act(poses.bobbing(poses.UNLEASH, time), y=0.6 * between(time, 0, 1)), loser


@cache
def great_eye() -> Shape:
    half_widths = [round(22 * math.sin(math.pi * (row + 0.5) / 22) ** 0.9) for row in range(22)]
    almond = [("##" * half).center(44, ".") for half in half_widths]
    eye = sprite(almond, WHITE, 0.16) + sprite(almond, "#4a2890", 0.15).scaled(1, 0.96)
    iris = sprite(disc(10, "xxxxxxpop"), sprites.EYE_COLORS | {"p": "#22084c"}, 0.16)
    return art.lit(eye + iris, PURPLE, radius=4.5)


def props(pieces: Pieces, now: Moment) -> None:
    opened = now.size * (1 - between(now.time, LENGTH - 0.3, LENGTH))
    pieces.put(great_eye(), now.loser_x, 3.0, up=opened, z=0.25)


LOOK = Look(
    title="1 in 10,000", taunt="You were not meant to see me.",
    story=Story(
        accusation="I told each of you one small lie. You did all the rest yourselves.",
        confession="Ten thousand worlds, and in one of them you trusted each other.",
        ending="Nobody is left to betray. The Incident watches ten thousand quiet worlds, and"
        " finds that it misses the noise. It closes the Rift, takes off its hat, and"
        " knocks on the door of the Snack Shack.",
    ),
    voice=Voice(wave="square", pitch=62, pace=0.14, tune=(0, 6, 1, 18), glide=1.3, echo=0.45),
    color=PALE, neon=PURPLE, sparks=WHITE_SPARKS, dash_trail=static,
    model=model, accessories=accessories, portrait_height=4.5, aura=AURA, is_ghostly=True,
    ready=poses.stance(near=(0, 32, 22), far=(18, 36, 30), legs=(-8, 30, 14, 44),
                       lean=4, nod=4, drop=-0.16),
    rush=poses.stance(near=(-60, 25, 0), far=(-60, 25, 0), legs=(-35, 25, -20, 35),
                      lean=10, roll=-22, drop=-0.2),
    victory=poses.stance(near=(0, 80, 20), far=(0, 80, 20), legs=(0, 20, 6, 35),
                         lean=0, twist=-28, drop=-0.45),
    finisher=Finisher(line="In no universe were we friends.", acts=acts, props=props,
                      slow_shapes=(great_eye,), burst=bursts.SHOWER, sound="glitch", rays=PURPLE),
)  # fmt: skip
