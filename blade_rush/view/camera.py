"""Where the camera stands: over the hero, over a duel, or close by for the intro."""

from math import cos, radians, sin, tan

from blade_rush.rules import tuning
from blade_rush.rules.bodies import distance
from blade_rush.rules.world import World
from common import Session
from common.engine import ursina
from common.gfx import FollowCamera

FOV = 38
PITCH = 28.0  # Degrees below level.
NEAREST, WITH_WARDEN = 9.7, 12.0
DODGE_ZOOM = 0.92
MARGIN = 1.0  # Left round a duel.
FALLEN = 13.0
UNDER_EDGE, UNDER_BAR = 0.31, 0.25  # Slopes from the view's middle to its top, and to the boss bar.
CROWN = 4.2
JUGGLE_NEAR = 6.5
MOST_HEADROOM = 1.6

# Wherever the camera goes it is between these corners, so that scenery can shed its hidden side.
RUN_EYES = [(x, y, z) for x in (-13, 13) for y in (5, 45) for z in (-70, 5)]
INTRO_EYES = [(x, 1.3, z) for x in (-6, 1) for z in (-8, -6)]


def _headroom(world: World, y: float, z: float, away: float) -> float:
    """How far a launched enemy, or the Warden's crown, would be above the clear view."""
    rise, run, most = sin(radians(PITCH)), cos(radians(PITCH)), 0.0
    for enemy in world.enemies:
        if enemy.kind == "warden":
            top, slope = enemy.y + CROWN, UNDER_BAR
        elif enemy.y and distance(world.hero, enemy) < JUGGLE_NEAR:
            still_to_rise = max(0.0, enemy.vy) ** 2 / (2 * tuning.GRAVITY)
            top, slope = enemy.y + still_to_rise + tuning.KINDS[enemy.kind].height, UNDER_EDGE
        else:
            continue
        up, ahead = top - y, enemy.z - z
        most = max(most, up * run + ahead * rise - slope * (away + ahead * run - up * rise))
    return min(most, MOST_HEADROOM)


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
            away, y = FALLEN, FALLEN * 0.28  # He lies between the card and the notice of a record.
        elif target is None:
            x, z = x + hero.walk_x * 0.15, z + hero.walk_z * 0.15
        else:
            kind, aspect = tuning.KINDS[target.kind], ursina.window.aspect_ratio
            x, z = (hero.x + target.x) / 2, (hero.z + target.z) / 2
            y = 0.95 + kind.height * 0.3 + (hero.y + target.y) * 0.45
            across, deep = abs(hero.x - x) + kind.radius, abs(hero.z - z)
            tall = deep * rise + abs(hero.y - target.y) / 2.6 + 1.1
            spread = tan(radians(FOV / 2))
            wanted = (across + MARGIN) / max(1, aspect), (tall + MARGIN) * min(1, aspect)
            away = max(away, max(wanted) / spread + deep * run)
        if hero.health:
            room = _headroom(world, y, z, away)
            y, away = y + room * 0.7, away + room * 1.2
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
