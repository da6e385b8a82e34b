"""The match, through to the poster that follows the samurai's fall."""

from common import Session
from common.gfx import Group, ease
from common.sim import DT, ticks
from hoja_del_alba.rules.world import World
from hoja_del_alba.view.effects import Effects
from hoja_del_alba.view.enemy import Crowd
from hoja_del_alba.view.hero import HeroView
from hoja_del_alba.view.hud import MatchHud
from hoja_del_alba.view.landscape import Landscape
from hoja_del_alba.view.poster import ON_ONE_KNEE
from hoja_del_alba.view.road_map import RoadMap
from hoja_del_alba.view.stages import moods
from hoja_del_alba.view.touch import Touch

FALL = ticks(seconds=0.9)  # He is seen to fall, the light dips, and the picture cuts to a poster.
DIP = ticks(seconds=0.3)


class MatchView(Landscape):
    def __init__(self, session: Session[World]) -> None:
        super().__init__(session)
        self.fighters = Group(self.figures)
        self.crowd = Crowd(session, self.fighters)
        self.hero = HeroView(session, self.fighters)
        self.road_map = RoadMap(session, self.camera, self.fighters)
        self.effects = Effects(session, self)

    def update(self) -> None:
        fallen = self.session.world.hero.since_falling
        if fallen:
            light = 0.1 + 0.9 * ease(abs(fallen - FALL) / DIP)
            self.color = light, light, light
        if fallen < FALL:
            self.crowd.follow_world()
            self.hero.follow_world()
            self.camera.follow(self.hero.x)
            self.show_landscape(moods.MATCH, self.session.time)
            self.road_map.follow_world()
            self.effects.follow_world()
        else:
            self.fighters.enabled = False
            self.show_poster(ON_ONE_KNEE, (fallen - FALL + self.session.fraction) * DT)


def show_match(session: Session[World]) -> None:
    MatchView(session)
    MatchHud(session)
    Touch(session)
    if session.world.hero.health:
        session.audio.music("battle", volume=0.8)
