"""The colours that several drawings share."""

SKIN = "#fde8d2"
SKIN_SHADOW = "#e2b299"
HAIR = "#120c1e"
HAIR_SHEEN = "#9a78b8"
GOLD = "#ffc94f"
NIGHT = "#140c26"
SUNLIGHT = "#ffd9a8"
LAMPLIGHT = ((0, 1), (0.45, 0.3), (1, 0))  # The falloff of a halo.
