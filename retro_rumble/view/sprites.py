"""Pixel art that fighters, maps and effects share."""

from retro_rumble.view.blocks import art, mirrored

CYAN, PINK, YELLOW, PURPLE = "#3df5ff", "#ff6fcf", "#ffe14a", "#b45cff"
ORANGE, GREEN, RED, BLUE, WHITE = "#ff9a1f", "#5dff5a", "#ff2e4d", "#3d8bff", "#ffffff"
RAINBOW = (RED, ORANGE, YELLOW, GREEN, CYAN, BLUE, PURPLE)
COLORS = {"holo": CYAN, "snack": ORANGE, "rosie": PINK, "banker": "#c07bff", "incident": "#efe6ff"}

HEART = art(".##...##. #oo#.#### #o####### ######### .#######. ..#####.. ...###... ....#....")
HEART_COLORS = {"#": "#ff4fb0", "o": "#ffe3f4"}
STAR = mirrored("....# ...## ...#o ####o .##oo ..##o ..### .###. .#...")
NACHO = art(
    "....#.... ...#o#... ...#o#... ..#oox#.. ..#xoo#.. .#ooooo#. .#ooxox#. #oxooooo# #########"
)
NACHO_COLORS = {"#": "#ff8410", "o": "#ffc23d", "x": "#d8500a"}
BOW = mirrored("##..... #o##... #ooo#.x #oooo#x #ooo#.x #o##.#. ##..##. ...##..")
BOW_COLORS = {"#": "#ff2f9c", "o": "#ff8fd4", "x": "#ffe3f4"}
EYE = mirrored("....### ..##### .###### ####### .###### ..##### ....###")
OPEN_EYE = mirrored("....### ..###oo .###ooo ####oox .###ooo ..###oo ....###")
EYE_COLORS = {"#": WHITE, "o": "#8a2bff", "x": "#000000"}
SCREEN = art(
    "############ #oooooooooo# #oxxxoxxooo# #oooooooooo# #oxxoxxxxxo# #oooooooooo# #oxxxxoxooo# "
    "#oooooooooo# ############"
)
SCREEN_COLORS = {"#": CYAN, "o": "#1146d8", "x": "#c9fdff"}
SHIELD = mirrored(
    "....## ####oo #ooooo #oooox #oooox #ooxxx #oooox .#ooox .#oooo ..#ooo ...#oo ....##"
)
COUCH = mirrored(
    "..####### .#ooooooo .#ooooooo ###oooooo #o####### #o#xxxxx# #o####### ######### .##......"
)
CLOUD = art(".....####..... ..##.#####.... .##########.#. ############## .############.")
HAND = art("..#####.. .###..... ######### #####.... ######### #####.... .#######.")
COIN = mirrored("..## .#oo #oo# #o## #oo# .#oo ..##")
COIN_COLORS = {"#": "#c98a12", "o": YELLOW}
PLUS = mirrored("..## ..## #### #### ..## ..##")
IMPACT = mirrored(
    "......# .#....# ..#...# ...#.## ....### ...##oo #####oo ...##oo ....### ...#.## ..#...# "
    ".#....# ......#"
)
LOCK = mirrored("..### .##.. .#... .#... ooooo oooo. oooo. ooooo ooooo")
