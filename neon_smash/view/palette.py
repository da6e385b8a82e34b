"""The colours that more than one picture uses."""

INK, WHITE = "#0b0a22", "#ffffff"
CYAN, GOLD, PINK = "#3ee6ff", "#ffd24a", "#ff4fb8"
PURPLE, ORANGE, RED, MINT = "#b45cff", "#ff7a2a", "#ff6b7a", "#6bffb0"
NIGHT, EDGE_BLUE, STEEL = "#0b1230", "#35508f", "#e4eeff"
SKIN, TAN, DEEP = "#ffd0a6", "#e8a56e", "#b5744a"
RAINBOW = ("#ff4d6d", "#ff9f3c", "#ffe94d", "#52f28a", "#45c8ff", "#a877ff")
SEAT_COLORS = (CYAN, PINK)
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
