"""Snack Shadow, who crunches the loser under a giant nacho."""

import math

from common.gfx import Burst, Joint, Pose, added
from retro_rumble.rules import tuning
from retro_rumble.view import art, bursts, poses, sprites
from retro_rumble.view.acts import BEAT, LENGTH, Act, Moment, between
from retro_rumble.view.blocks import pixels, sprite
from retro_rumble.view.body import SIDES, Body, Build, Outfit, face_of, part
from retro_rumble.view.look import Finisher, Look, Story
from retro_rumble.view.palette import GREEN, ORANGE, ORANGE_SPARKS, WHITE, YELLOW
from retro_rumble.view.pieces import Pieces
from retro_rumble.voices import Voice

BLACK, CREAM = "#2b2838", "#fff0c8"
FACE = pixels("oooo...oooo wwkw...wwkw .www...www. ........... ..w.....ww. ..wwwwwww.. ...wwwwr...")
COLLAR = pixels("############# .###.###.###. ..#...#...#..")
CRUMBS = pixels("#....... ....#..# ..#.....")
OUTFIT = Outfit(edge=ORANGE, skin="#34303f", top=BLACK, forearm=BLACK, hand="#454058",
                trousers="#211f2e", shoe=CREAM, sole=ORANGE, wince=CREAM)  # fmt: skip
FAINT_SPOTS = {"#": "#ff8410", "o": "#ff9420", "x": "#f07c10"}  # Strong ones would flicker.
GIANT_NACHO = art.lit(sprite(sprites.NACHO, FAINT_SPOTS, 0.36), ORANGE, radius=2.6).moved(0, 1.62)


def model() -> list[Joint]:
    body = Body(Build(width=1.45, depth=0.9, limb=0.42), OUTFIT)
    body.head.box((0, 0.92, 0), (1.14, 0.24, 1.04), "#23202f", edge=ORANGE)
    body.head.box((0, 0.84, -0.8), (1.06, 0.08, 0.7), "#3b3650", edge=ORANGE)
    body.head.box((0, 1.07, 0), (0.18, 0.07, 0.18), ORANGE, glow=0.6)
    body.torso.box((0, 0.88, 0), (1.3, 0.2, 1.08), CREAM, glow=0.4)
    body.torso.voxels(COLLAR, CREAM, (0, 0.71, -0.52), 0.1, depth=0.08)
    body.torso.box((0, 0.24, body.front - 0.06), (1.1, 0.46, 0.16), "#3a364c")
    body.torso.sprite(CRUMBS, ORANGE, (0.05, 0.3, body.front - 0.15), 0.08)
    bag = part().box((0, 0.2, 0), (0.66, 0.74, 0.3), ORANGE, "#ff6a10", glow=0.6, edge="#5a2400")
    bag.voxels(pixels("#.#.#.# #######"), YELLOW, (0, 0.65, 0), 0.1, depth=0.1, glow=0.8)
    bag.flat((0, 0.2, -0.16), 0.5, 0.46, "#d81e2c")
    bag.sprite(sprites.NACHO, sprites.NACHO_COLORS, (0, 0.2, -0.17), 0.042)
    can = part().box((0, 0.2, 0), (0.36, 0.62, 0.36), GREEN, "#12b83a", glow=0.6, edge="#064a18")
    can.box((0, 0.54, 0), (0.3, 0.07, 0.3), "#e8f0f4", glow=0.5)
    can.sprite(pixels("..## .##. #### .##. ##.."), WHITE, (0, 0.24, -0.19), 0.06)
    return body.joints(
        face_of(FACE, {"o": "#9a8fb0", "w": CREAM, "k": "#100818", "r": ORANGE}, y=0.4),
        Joint("near_hand", "near_forearm", (0, -0.72, 0), bag.shape()),
        Joint("far_hand", "far_forearm", (0, -0.7, 0), can.shape()),
    )


def accessories(pose: Pose, time: float, speed: float) -> Pose:
    """The bag and the can stay upright."""
    bends = {side: pose[f"{side}_arm.rx"] + pose[f"{side}_forearm.rx"] for side in SIDES}
    return {f"{side}_hand.rx": -bend for side, bend in bends.items()}


def crunch_height(time: float) -> float:
    """Of the giant nacho, which comes down on every second beat, and lower each time."""
    lowest = max(0.55, 2.5 - time * 0.75)
    return lowest + math.pow(abs(math.sin(time * math.pi / (2 * BEAT))), 0.7) * 2.2


def acts(time: float) -> tuple[Act, Act]:
    munch = abs(math.sin(time * math.pi / BEAT / 2))
    feeding = 55 + munch * 40, -10, 70
    eating = poses.stance(near=(45, 0, 50), far=feeding, lean=-8, nod=munch * -16, point=10)
    bagged = between(time, LENGTH - 0.7, LENGTH)
    wobble = math.sin(time * math.pi / BEAT)
    up = min(max(0.25, 1 - time * 0.2) * (1 + wobble * 0.1), crunch_height(time) / 2.9)
    loser = Act(
        added(poses.dazed(time), {"root": wobble * 11}),
        x=-bagged * (tuning.FINISHER_GAP - 0.4), y=math.sin(bagged * math.pi) * 2.4 + bagged * 1.7,
        across=min(1.8, up**-0.5) * (1 - bagged * 0.9), up=up * (1 - bagged * 0.7),
        tint=ORANGE, tinted=between(time, 0.5, LENGTH) * 0.7,
    )  # fmt: skip
    return Act(eating), loser


def props(pieces: Pieces, now: Moment) -> None:
    size = now.size * (1 - between(now.time, LENGTH - 0.75, LENGTH - 0.5))  # Before the gulp.
    turn = math.sin(now.time * 2) * 4
    pieces.put(GIANT_NACHO, now.loser_x, crunch_height(now.time), across=size, turn=turn)


LOOK = Look(
    title="Snack Betrayer", taunt="I got off the couch for this?",
    story=Story(
        accusation="The night the sky cracked, my last bag of chips went missing. It said you"
        " took it.",
        confession="It told me over the TV. The TV wasn't even plugged in.",
        ending="Snack stuffs the Rift shut with couch cushions. The others wake up on his floor,"
        " sore and sorry. He opens the last bag, thinks about it for a long time, and"
        " holds it out.",
    ),
    voice=Voice(wave="saw", pitch=92, pace=0.125, tune=(0, -2, 3), glide=0.82),
    color=ORANGE, neon=ORANGE, sparks=ORANGE_SPARKS,
    dash_trail=bursts.puffs(Burst(ORANGE_SPARKS, count=5, speed=4, size=0.2, life=0.7)),
    model=model, accessories=accessories, portrait_height=3.7, rush=poses.JAB,
    ready=poses.stance(near=(12, 16, 62), far=(25, 14, 62), legs=(-8, 6, 14, 12),
                       lean=-4, drop=0.02),
    victory=poses.stance(near=(0, 120, 30), far=(70, 0, 95), lean=-12, twist=-15, nod=-12),
    finisher=Finisher(line="Sorry, pal. I never share the last chip.", acts=acts, props=props,
                      burst=bursts.SHOWER, sound="crunch", rays=YELLOW,
                      beat_gap=2, beat_cry="CRUNCH!", last_cry="GULP!"),
)  # fmt: skip
