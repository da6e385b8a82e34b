"""The colours that more than one picture uses."""

INK = "#0b0a22"
WHITE = "#ffffff"
CYAN = "#3ee6ff"
GOLD = "#ffd24a"
PINK = "#ff4fb8"
PURPLE = "#b45cff"
ORANGE = "#ff7a2a"
RED = "#ff6b7a"
MINT = "#6bffb0"
NIGHT = "#0b1230"
EDGE_BLUE = "#35508f"
STEEL = "#e4eeff"
SKIN = "#ffd0a6"
TAN = "#e8a56e"
DEEP = "#b5744a"
RAINBOW = ("#ff4d6d", "#ff9f3c", "#ffe94d", "#52f28a", "#45c8ff", "#a877ff")
SEAT_COLORS = (CYAN, PINK, GOLD, MINT)
TEAM_COLORS = {"red": "#ff6f5e", "blue": "#7d9cff"}
ELEMENTS = {
    "impact": ("#ffb08a", GOLD),
    "blade": ("#e0d4ff", "#b8ffd8"),
    "plasma": (CYAN, "#8fa8ff"),
    "shock": ("#ffe94a", "#7ff6ff"),
    "magic": ("#c07bff", "#ff8ade"),
    "fire": ("#ff6a1c", "#ffc040", "#ff3c28"),
    "stone": ("#d9a066", "#a88464"),
    "rainbow": RAINBOW,
    "cloud": ("#ffe0f8", "#e4d4ff"),
    "number": ("#ffdf3a", "#b45cff"),
    "ice": ("#9fe8ff", "#d8f6ff"),
}
