"""The colours that the HUD, the menus and the effects share."""

SEAT_COLORS = ("#ff6b81", "#52c8ff")
INK = "#0a0818"
GOLD = "#ffd23f"
TEXT = "#f5f3ff"
