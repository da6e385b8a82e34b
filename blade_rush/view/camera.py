"""Where the camera stands: over the hero, over a duel, or close by for the intro."""

from math import cos, radians, sin, tan

from blade_rush.rules import tuning
from blade_rush.rules.world import World
from common import Session
from common.engine import ursina
from common.gfx import FollowCamera

FOV = 38
PITCH = 28.0  # Degrees below level.
NEAREST, WITH_WARDEN = 9.7, 12.0
DODGE_ZOOM = 0.92
MARGIN = 1.0  # Left round a duel.


class ArenaCamera(FollowCamera):
    def __init__(self, session: Session[World]) -> None:
        super().__init__(FOV, easing=5.5)
        self.session = session
        self.update()

    def update(self) -> None:
        world = self.session.world
        hero, target = world.hero, world.enemy(world.target)
        x, y, z = hero.x, 1.45 + hero.y * 0.75, hero.z
        away = WITH_WARDEN if world.warden else NEAREST
        rise, run = sin(radians(PITCH)), cos(radians(PITCH))
        if not hero.health:
            y = away * 0.34  # He lies in view below the card.
        elif target is None:
            x, z = x + hero.walk_x * 0.15, z + hero.walk_z * 0.15
            y += 0.7 if world.warden else 0  # Its crown clears its health bar.
        else:
            kind, aspect = tuning.KINDS[target.kind], ursina.window.aspect_ratio
            x, z = (hero.x + target.x) / 2, (hero.z + target.z) / 2
            y = 0.95 + kind.height * 0.3 + (hero.y + target.y) * 0.45
            across, deep = abs(hero.x - x) + kind.radius, abs(hero.z - z)
            tall = deep * rise + abs(hero.y - target.y) / 2.6 + 1.1
            spread = tan(radians(FOV / 2))
            wanted = (across + MARGIN) / max(1, aspect), (tall + MARGIN) * min(1, aspect)
            away = max(away, max(wanted) / spread + deep * run)
        away *= DODGE_ZOOM if world.slow_motion else 1
        self.follow((x, y + away * rise, z - away * run), (x, y, z))
        super().update()


class IntroCamera(FollowCamera):
    """Low and close, with the hero beside the title, or above it in a tall window."""

    def __init__(self, session: Session[World]) -> None:
        super().__init__(FOV, easing=4)
        self.session = session
        self.update()

    def update(self) -> None:
        hero, aspect = self.session.world.hero, ursina.window.aspect_ratio
        sway = sin(self.session.time * 0.35) * 0.25
        aside, height, away = (0.72 * aspect, 1.3, 5.0) if aspect > 1.1 else (-0.1, 0.0, 5.2)
        x = hero.x - aside
        self.follow((x - 0.8 + sway, 1.3, hero.z - away), (x, height, hero.z))
        super().update()
