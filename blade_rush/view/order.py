"""The order of drawing. The enemies come before all of these.

Figures come before the scenery, so that no pixel is painted twice, and each X-ray comes after
just those that it shows through.
"""

HERO_XRAY, HERO, ENEMY_XRAY, SCENERY, SKY, MOON, FIRELIGHT, MARKS, RIPPLES = range(-9, 0)
SLASHES, SPARKS, FLASHES, MARKS_ON_TOP = range(1, 5)  # Afterimages are at 0.
