"""The wayside shrine that stands by the road between the hours. Its foot is at the origin."""

from functools import cache

from common.gfx import Shape, blocks, diamonds, facets, gradient, halo, join, polygon, stroke
from hoja_del_alba.view.palette import GOLD, LAMPLIGHT
from hoja_del_alba.view.sketch import oval
from hoja_del_alba.view.stages.landmarks import roof

RED, SLATE = "#d0404a", "#4a7888"


@cache
def hokora() -> Shape:
    aura = halo(96, 90, "#ffb85a70", falloff=LAMPLIGHT).moved(0, 46)
    stone = gradient((0, 0), (0, 20), "#3c3054", "#8a7ca8")
    steps = blocks([(-38, 0, 76, 7), (-31, 7, 62, 7), (-25, 14, 50, 7)], stone)
    room = blocks([(-20, 21, 40, 40)], gradient((0, 21), (0, 61), "#fff0b8", "#ff9448"))
    mirror = oval(0, 40, 9, 9, "#b8702a") + oval(0, 40, 7, 7, "#fffbe8")
    stand = polygon([(-7, 22), (7, 22), (2, 32), (-2, 32)], "#7a3a2a")
    frame = blocks([(-24, 21, 5, 42), (19, 21, 5, 42), (-29, 59, 58, 5), (-24, 21, 48, 3)], RED)
    sag = [(x, 52 + x * x / 70) for x in range(-20, 21, 10)]
    paper = facets([[(0, 0), (2.4, -5), (-2.4, -3)], [(1, -4), (2.4, -10), (-1.6, -6)]], "#ffffff")
    rope = stroke(sag, 2.6, "#a8703a") + join(paper.moved(*sag[at]) for at in (1, 3))
    eaves = roof(half=46, y=62, rise=22, color=GOLD) + roof(half=45, y=64, rise=22, color=SLATE)
    horns = join(stroke([(0, 83), (side * 11, 99)], 2.6, GOLD) for side in (-1, 1))
    ridge = blocks([(-13, 84, 26, 4)], "#2c4858") + diamonds([(0, 74, 4, 5)], GOLD)
    candle = blocks([(-1.5, 7, 3, 9)], "#fff6e4") + diamonds([(0, 19.5, 2, 3.6)], "#ffd060")
    candles = candle.moved(34).with_twin()
    return join([aura, steps, room, stand, mirror, frame, rope, horns, eaves, ridge, candles])
