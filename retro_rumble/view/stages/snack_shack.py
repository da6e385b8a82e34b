"""A purple convenience store with gold trim, open all night."""

import math

from common.gfx import Pose, shade
from retro_rumble.rules.world import World
from retro_rumble.view import sprites
from retro_rumble.view.blocks import Blocks, lettering, neon, pixels, shaft
from retro_rumble.view.dressing import BREADTH, WALL, Dressing, layer, motes
from retro_rumble.view.look import StageLook
from retro_rumble.view.palette import CYAN, GREEN, ORANGE, PINK, RAINBOW, RED, WHITE, YELLOW

GOLD, DARK_GOLD = "#ffc53d", "#b47412"
CEILING = 5.45


def _dress(shop: Dressing) -> None:
    shop.backdrop("#2a0d52", "#3b156d", foot=0.8)
    shop.floor("#4a2482", "#341664")
    _shell(shop)
    for x in (-3.05, 3.05, -13.5, 13.5):
        _window(shop, x)
    _door(shop)
    _shelves(shop, -7.9)
    _counter(shop, 7.7)


def _shell(shop: Dressing) -> None:
    room = shop.still
    room.flat((0, 0.4, layer(1)), BREADTH, 0.8, "#2b0e55", "#1d0940")
    room.flat((0, 0.82, layer(1.5)), BREADTH, 0.08, GOLD)
    room.box((0, CEILING + 1.3, WALL - 0.5), (BREADTH, 2.2, 1), "#1a0738", "#2c1058", glow=0.7)
    room.box((0, CEILING + 0.15, WALL - 0.55), (BREADTH, 0.16, 1.1), GOLD, glow=0.9)
    downlight = shaft((0, CEILING, BREADTH), (0, CEILING - 1, BREADTH), GOLD + "38")
    shop.lights.append(downlight.moved(z=3))
    for n in range(-16, 17):
        room.flat((n, 0.42, layer(1.5)), 0.14, 0.14, DARK_GOLD)
        room.flat((n, CEILING + 0.6, WALL - 1.01), 0.14, 0.14, DARK_GOLD)
        room.flat((n, CEILING - 0.45, layer(1)), 0.12, 0.12, "#7a44c8")
    for n in range(-8, 9):
        for z in (2.5, -2.0, -5.0):
            room.box((n * 1.5, 0.03, z), (0.13, 0.06, 0.2), DARK_GOLD, glow=0.4)
    for x in (-10.9, -5.2, 5.2, 10.9):
        room.box((x, CEILING / 2, WALL - 0.2), (0.42, CEILING, 0.4), "#5a28a0", "#2e1060")
        for y in (0.12, CEILING - 0.3):
            room.box((x, y, WALL - 0.25), (0.56, 0.2, 0.5), GOLD, glow=0.5)
    shop.stars((WHITE, CYAN, PINK), count=0)
    room.flat((0, 4.52, layer(2)), 7.9, 0.98, "#16052e")
    room.frame((0, 4.52, layer(3)), 7.9, 0.98, 0.06, PINK)
    room.sprite(lettering("SNACK SHACK"), YELLOW, (0.04, 4.48, layer(4)), 0.078)
    shop.lights.append(neon((0, 4.52, layer(5)), PINK + "70", spread=0.6, around=(7.9, 0.98)))


def _window(shop: Dressing, x: float) -> None:
    room, dice = shop.still, shop.dice
    room.flat((x, 2.4, layer(1)), 3.3, 2.7, "#0b4f7c", "#17b6d0")
    for n in range(6):
        height, left = dice.uniform(0.6, 1.7), x - 1.37 + n * 0.55
        room.flat((left, 1.05 + height / 2, layer(2)), 0.5, height, "#0c3566", "#0d5686")
        for floor in range(int(height / 0.3)):
            at = (left + dice.choice((-0.12, 0.12)), 1.2 + floor * 0.28, layer(3))
            room.flat(at, 0.09, 0.1, dice.choice((YELLOW, CYAN)))
    for _ in range(9):
        at = x + dice.uniform(-1.5, 1.5), dice.uniform(2.9, 3.6), layer(2)
        room.flat(at, 0.06, 0.06, WHITE)
    room.sprite(pixels("...#.# ..#.#. .#.#.. #.#..."), "#7fe8f8", (x - 1.0, 3.25, layer(4)), 0.13)
    room.frame((x, 2.4, layer(5)), 3.45, 2.85, 0.1, GOLD)
    room.flat((x, 2.4, layer(5)), 0.06, 2.7, DARK_GOLD)
    shop.lights.append(neon((x, 2.4, layer(6)), CYAN + "40", spread=0.45, around=(3.45, 2.85)))
    shop.sheen(x, 3.2, CYAN + "38")


def _door(shop: Dressing) -> None:
    room = shop.still
    room.flat((0, 1.9, layer(7)), 2.1, 3.8, "#0f6a94", "#35cfe0")
    room.frame((0, 1.9, layer(8)), 2.2, 3.8, 0.12, GOLD)
    glint = pixels("....#.# ...#.#. ..#.#.. .#.#... #.#....")
    room.sprite(glint, "#a8f4ff", (-0.25, 0.9, layer(8)), 0.15)
    room.box((0, 1.7, WALL - 0.15), (1.7, 0.12, 0.12), GOLD, glow=0.6)
    sign = Blocks().flat((0, -0.55), 1.5, 0.56, "#2a0838")
    sign.frame((0, -0.55, -0.01), 1.5, 0.56, 0.04, RED)
    sign.sprite(lettering("OPEN"), PINK, (0.02, -0.57, -0.02), 0.04)
    sign.flat((0, -0.14), 0.04, 0.3, WHITE)
    shop.prop("open_sign", (0, 3.55, layer(12)), sign)


def _shelves(shop: Dressing, x: float) -> None:
    room = shop.still
    room.flat((x, 2.2, layer(2)), 4.2, 4.4, "#160630")
    for side in (-1, 1):
        room.box((x + side * 2.1, 2.2, WALL - 0.45), (0.16, 4.4, 0.9), "#6a34b8", "#3a1878")
    for level, y in enumerate((0.35, 1.5, 2.65, 3.8)):
        room.box((x, y, WALL - 0.45), (4.2, 0.12, 0.9), "#7a40cc")
        for n in range(4):
            middle = x - 1.5 + n
            for item in (-0.24, 0.0, 0.24):
                color, height = shop.dice.choice(RAINBOW), shop.dice.uniform(0.6, 0.85)
                at = (middle + item, y + height / 2, WALL - 0.5)
                room.flat(at, 0.2, height, *(shade(color, "#200838", dim) for dim in (0.35, 0.7)))
            if (level + n) % 4 != 3:
                at = (middle, y + 0.26, WALL - 0.72)
                room.box(at, (0.84, 0.4, 0.3), "#e0a828", "#a06812", glow=0.3)
                room.flat((middle, y + 0.26, WALL - 0.88), 0.3, 0.13, "#5a3408")


def _counter(shop: Dressing, x: float) -> None:
    room = shop.still
    room.box((x, 0.8, 2.6), (4.0, 1.6, 0.9), "#6a2cb8", "#35146c")
    room.box((x, 1.66, 2.6), (4.2, 0.14, 1.05), GOLD, glow=0.4)
    for n in (-1, 0, 1):
        room.frame((x + n * 1.25, 0.8, 2.14), 1.0, 1.0, 0.05, DARK_GOLD)
        room.sprite(sprites.NACHO, sprites.NACHO_COLORS, (x + n * 1.25, 0.8, 2.13), 0.06)
    room.box((x - 1.35, 1.98, 2.6), (0.8, 0.5, 0.6), "#b8b4d0")
    room.box((x - 1.35, 2.4, 2.7), (0.56, 0.32, 0.2), "#4a4660")
    room.flat((x - 1.35, 2.4, 2.59), 0.42, 0.18, GREEN)
    room.flat((x - 1.35, 1.95, 2.29), 0.6, 0.08, "#4a4660")
    for n, color in enumerate((GREEN, RED, ORANGE)):
        room.box((x + 1.1 + n * 0.3, 1.92, 2.5), (0.2, 0.38, 0.2), color, glow=0.6)
    cashier = Blocks().box((0, 0.2, 0), (0.6, 0.7, 0.35), RED)
    cashier.flat((0, 0.2, -0.18), 0.32, 0.5, WHITE)
    cashier.box((0, 0.85, 0), (0.62, 0.56, 0.5), "#ffd0a8", glow=0.4)
    cashier.box((0, 1.2, -0.05), (0.68, 0.17, 0.62), GREEN)
    cashier.sprite(pixels("#...# #...# ..... .###."), "#2a1020", (0, 0.83, -0.26), 0.07)
    shop.prop("cashier", (x + 0.2, 1.6, 3.5), cashier)
    arm = Blocks().box((0, 0.22, 0), (0.17, 0.44, 0.17), RED)
    arm.box((0, 0.5, 0), (0.2, 0.18, 0.2), "#ffd0a8", glow=0.4)
    shop.prop("wave", (x + 0.56, 2.0, 3.4), arm)
    _television(shop, x + 0.1, 4.05)


def _television(shop: Dressing, x: float, y: float) -> None:
    room = shop.still
    room.box((x, y - 0.72, WALL - 0.3), (2.4, 0.1, 0.6), GOLD, glow=0.4)
    room.box((x, y, WALL - 0.25), (1.9, 1.3, 0.5), "#9a5a34", "#5e3220")
    room.flat((x - 0.2, y, WALL - 0.51), 1.36, 1.06, "#120818")
    aerial = pixels("#.....# .#...#. ..#.#.. ...#...")
    room.sprite(aerial, "#c8c4e0", (x, y + 0.86, WALL - 0.2), 0.1)
    for n, color in enumerate(RAINBOW):
        dark = shade(color, "#000000", 0.4)
        room.flat((x - 0.71 + n * 0.17, y, WALL - 0.52), 0.17, 0.9, color, dark)
    for n in (-1, 0, 1):
        room.flat((x + 0.7, y + n * 0.32, WALL - 0.51), 0.17, 0.17, GOLD if n >= 0 else "#2a1410")
    shop.prop("scanline", (x - 0.03, y, WALL - 0.54), Blocks().flat((0, 0), 1.2, 0.1, WHITE))
    shop.lights.append(neon((x - 0.2, y, WALL - 0.55), CYAN + "40", spread=0.7, around=(1.2, 0.9)))


def _motion(time: float, world: World) -> Pose:
    cheering = world.phase != "fight" or any(fighter.hitstun for fighter in world.fighters)
    hop = abs(math.sin(time * 9)) * 0.25 if cheering else abs(math.sin(time * 2)) * 0.05
    return {
        "cashier.y": hop,
        "wave.y": hop,
        "wave": -35 + math.sin(time * 7) * 25,
        "open_sign": math.sin(time * 1.8) * 6,
        "scanline.y": 0.4 - time * 0.5 % 0.8,
    }


LOOK = StageLook(color=ORANGE, dress=_dress, motion=_motion, mote=motes(YELLOW, CYAN, PINK))
