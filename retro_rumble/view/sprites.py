"""Pixel art that fighters, stages and effects share."""

from functools import partial

from retro_rumble.view.blocks import mirrored, pixels, sprite
from retro_rumble.view.palette import CYAN, WHITE, YELLOW

HEART = pixels(".##...##. #oo#.#### #o####### ######### .#######. ..#####.. ...###... ....#....")
HEART_COLORS = {"#": "#ff4fb0", "o": "#ffe3f4"}
GREAT_HEART = mirrored(
    "....#####.... ..##ooooo##.. .#ooxxxxxoo#. .#oxxxxxxxxo# #oxxxxxxxxxxo #oxxxxxxxxxxx "
    "#oxxxxxxxxxxx #oxxxxxxxxxxx #oxxxxxxxxxxx #oxxxxxxxxxxx .#oxxxxxxxxxx .#oxxxxxxxxxx "
    "..#oxxxxxxxxx ..#oxxxxxxxxx ...#oxxxxxxxx ....#oxxxxxxx .....#oxxxxxx ......#oxxxxx "
    ".......#ooxxx ........##oxx ..........#ox ...........#o ............#"
)
STAR = mirrored("....# ...## ...#o ####o .##oo ..##o ..### .###. .#...")
NACHO = pixels(
    "....#.... ...#o#... ...#o#... ..#oox#.. ..#xoo#.. .#ooooo#. .#ooxox#. #oxooooo# #########"
)
NACHO_COLORS = {"#": "#ff8410", "o": "#ffc23d", "x": "#d8500a"}
BOW = mirrored("##..... #o##... #ooo#.x #oooo#x #ooo#.x #o##.#. ##..##. ...##..")
BOW_COLORS = {"#": "#ff2f9c", "o": "#ff8fd4", "x": "#ffe3f4"}
EYE = mirrored("....### ..##### .###### ####### .###### ..##### ....###")
OPEN_EYE = mirrored("....### ..###oo .###ooo ####oox .###ooo ..###oo ....###")
EYE_COLORS = {"#": WHITE, "o": "#8a2bff", "x": "#000000"}
SCREEN = pixels(
    "############ #oooooooooo# #oxxxoxxooo# #oooooooooo# #oxxoxxxxxo# #oooooooooo# #oxxxxoxooo# "
    "#oooooooooo# ############"
)
SHIELD = mirrored(
    "....## ####oo #ooooo #oooox #oooox #ooxxx #oooox .#ooox .#oooo ..#ooo ...#oo ....##"
)
SHIELD_COLORS = {"#": CYAN, "o": "#1470e0b0", "x": WHITE}
COUCH = mirrored(
    "..####### .#ooooooo .#ooooooo ###oooooo #o####### #o#xxxxx# #o####### ######### .##......"
)
CLOUD = pixels(".....####..... ..##.#####.... .##########.#. ############## .############.")
HAND = pixels("..#####.. .###..... ######### #####.... ######### #####.... .#######.")
COIN = mirrored("..## .#oo #oo# #o## #oo# .#oo ..##")
PLUS = mirrored("..## ..## #### #### ..## ..##")
IMPACT = mirrored(
    "......# .#....# ..#...# ...#.## ....### ...##oo #####oo ...##oo ....### ...#.## ..#...# "
    ".#....# ......#"
)
SLASH = pixels(
    "oo...... ..oo#... ...oo#.. ....oo#. ....oo## ....oo## ....oo## ....oo## ....oo#. ...oo#.. "
    "..oo#... oo......"
)
ASTRONAUT = mirrored(
    ".....r ..#### .##### .#bbbb .#bcbb .#bbbb "
    "#.#### #.g### ###### ..##rr ..#### ..###. ..ggg. ..yyy. ...o.."
)
PUDDLE = pixels(
    "......######.....###.... ..######ooo###########.. #####ooooooo###oo####### "
    ".###########oo########.. ....#####....#######...."
)
DROP = mirrored("...# ..## ..#o .#oo #ooo #ooo .#oo ..##")
ARROW = mirrored("#### .### ..## ...#")
LOCK = mirrored("..### .##.. .#... .#... ooooo oooo. oooo. ooooo ooooo")

# Each makes a shape in its usual colours, from the size of a pixel.
heart = partial(sprite, HEART, HEART_COLORS)
nacho = partial(sprite, NACHO, NACHO_COLORS)
eye = partial(sprite, OPEN_EYE, EYE_COLORS)
screen = partial(sprite, SCREEN, {"#": CYAN, "o": "#1146d8", "x": "#c9fdff"})
coin = partial(sprite, COIN, {"#": "#c98a12", "o": YELLOW})
