"""The colours."""

CYAN = "#3df5ff"
PINK = "#ff6fcf"
YELLOW = "#ffe14a"
PURPLE = "#b45cff"
ORANGE = "#ff9a1f"
GREEN = "#5dff5a"
RED = "#ff2e4d"
BLUE = "#3d8bff"
WHITE = "#ffffff"
BLUSH = "#ffc4ea"
PALE = "#efe6ff"
MAGENTA = "#ff3df0"
ULTIMATE_PINK = "#ff9df0"
INK = "#14062a"
NIGHT = "#06020e"
MUTED = "#d4c4f4"
RAINBOW = (RED, ORANGE, YELLOW, GREEN, CYAN, BLUE, PURPLE)

CYAN_SPARKS = (CYAN, BLUE, WHITE)
ORANGE_SPARKS = (ORANGE, YELLOW, "#ff6a10")
PINK_SPARKS = (PINK, BLUSH, WHITE)
PURPLE_SPARKS = (PURPLE, "#f0a8ff", YELLOW)
WHITE_SPARKS = (WHITE, WHITE, PURPLE)
REFLECTION, REFLECTION_SHARE = "#3dffb0", 0.4  # The tint of P2 in a mirror match.
SEAT_COLORS = (CYAN, "#ff8a9c")
