"""A vault adrift in space, with its ledgers floating about it."""

import math

from common.gfx import Pose, join
from retro_rumble.rules.world import World
from retro_rumble.view import sprites
from retro_rumble.view.blocks import Blocks, disc, lettering, neon
from retro_rumble.view.dressing import Dressing, layer, motes
from retro_rumble.view.look import StageLook
from retro_rumble.view.palette import CYAN, GREEN, PURPLE, RED, WHITE, YELLOW

DOOR_Y = 2.85
LEDGERS = ((-8.3, 4.0), (-5.3, 3.3), (5.3, 4.1), (8.3, 3.2), (-11.8, 3.0), (11.8, 4.2))
COINS = ((-6.8, 5.3), (-4.2, 5.0), (6.9, 5.2), (4.4, 2.2), (-9.9, 2.2), (10.0, 5.0))
VIOLET = "#c06bff"


def _dress(vault: Dressing) -> None:
    vault.backdrop("#04010c", "#150630")
    vault.floor("#24104a", "#180a34", "#7a3ce0", size=2.0)
    vault.stars((WHITE, VIOLET, "#6a48b0", CYAN), count=190)
    _door(vault)
    for n, (x, y) in enumerate(LEDGERS):
        vault.prop(f"ledger{n}", (x, y, 3.2), _ledger(vault, rising=n % 3 != 1))
        vault.lights.append(neon((x, y, 3.9), PURPLE + "48", spread=1.1, around=(1.7, 1.0)))
        vault.sheen(x, 1.8, PURPLE + "28")
    for n, (x, y) in enumerate(COINS):
        face = sprites.coin(0.07).moved(z=-0.045)
        rim = Blocks(turns=True).box((0, 0, 0), (0.3, 0.46, 0.08), "#c98a12", glow=0.7)
        coin = face + face.rotated(y=180) + rim.shape()
        vault.prop(f"coin{n}", (x, y, 3.0), coin)
    for x, rows in ((-7.0, 4), (-10.2, 2), (6.4, 3), (9.4, 4)):
        for row in range(rows):
            for n in range(rows - row):
                at = (x + (n - (rows - row - 1) / 2) * 0.62, 0.13 + row * 0.26, 3.1)
                vault.still.box(at, (0.55, 0.23, 0.7), "#ffcf3d", "#8a5410", glow=0.2)


def _door(vault: Dressing) -> None:
    room = vault.still
    for side in (-1, 1):
        room.box((side * 3.35, 3.0, 3.7), (0.6, 6.0, 0.6), "#2e1660", "#120828")
        room.flat((side * 3.35, 3.0, 3.39), 0.09, 5.2, VIOLET, "#5a28a8")
        room.box((side * 3.35, 0.2, 3.6), (0.95, 0.4, 0.9), "#3a1c78")
    room.flat((0, 3, layer(1)), 6.4, 6.0, "#1a0a3a", "#0e0524")
    room.box((0, 6.15, 3.7), (7.8, 0.4, 0.8), "#3a1c78")
    steel = {"a": "#160836", "b": "#2a1060", "c": "#44198f", "n": VIOLET, "k": "#0a0318"}
    room.sprite(disc(23, "aaaaaaanbbbbbbkcccnn"), steel, (0, DOOR_Y, layer(2)), 0.12)
    for n in range(12):
        angle = n * math.tau / 12
        at = (math.cos(angle) * 2.28, DOOR_Y + math.sin(angle) * 2.28, 3.9)
        room.box(at, (0.2, 0.2, 0.14), "#f0d8ff", glow=0.7)
    for y in (-1.1, 1.1):
        room.box((2.65, DOOR_Y + y, 3.8), (0.8, 0.5, 0.3), "#7a48d0", "#3a1880")
    spoke = Blocks().flat((0, 0), 3.0, 0.16, "#d8a8ff")
    for end in (-1.5, 1.5):
        spoke.flat((end, 0, -0.01), 0.34, 0.34, YELLOW)
    vault.prop("wheel", (0, DOOR_Y, 3.6), join(spoke.shape().turned(n * 60) for n in range(3)))
    room.sprite(disc(7, "aaaaan"), steel, (0, DOOR_Y + 0.03, 3.45), 0.1)
    room.sprite(lettering("$"), YELLOW, (0.05, DOOR_Y - 0.02, 3.44), 0.11)
    vault.lights.append(neon((0, DOOR_Y, 3.3), PURPLE + "50", spread=4.8))
    vault.sheen(0, 5.2, PURPLE + "58", length=9)


def _ledger(vault: Dressing, *, rising: bool) -> Blocks:
    panel = Blocks().flat((0, 0), 2.1, 1.45, "#35127a", "#1c0848")
    panel.frame((0, 0, -0.01), 2.1, 1.45, 0.05, VIOLET)
    panel.flat((0, 0.56, -0.01), 2.0, 0.24, "#7a34e0").flat((-0.55, 0.56, -0.02), 0.7, 0.08, WHITE)
    for n in range(4):
        width = vault.dice.uniform(0.35, 0.75)
        panel.flat((-0.9 + width / 2, 0.25 - n * 0.24, -0.01), width, 0.08, "#c8a0ff")
    for n in range(5):
        height = 0.18 + (n if rising else 4 - n) * 0.15 + vault.dice.uniform(-0.05, 0.05)
        at = 0.1 + n * 0.19, -0.55 + height / 2, -0.01
        panel.flat(at, 0.13, height, GREEN if rising else RED)
    return panel


def _motion(time: float, world: World) -> Pose:
    pose = {"wheel": time * 14}
    for n in range(len(LEDGERS)):
        pose[f"ledger{n}.y"] = math.sin(time * 0.9 + n * 1.7) * 0.22
        pose[f"ledger{n}.ry"] = math.sin(time * 0.5 + n) * 16
    for n in range(len(COINS)):
        pose |= {f"coin{n}.ry": time * 110 + n * 50, f"coin{n}.y": math.sin(time * 1.3 + n) * 0.2}
    return pose


LOOK = StageLook(color="#c07bff", dress=_dress, motion=_motion, mote=motes(PURPLE, YELLOW))
