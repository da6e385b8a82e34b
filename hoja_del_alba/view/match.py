"""The match, through to the poster that follows the samurai's fall, or the sunrise."""

from common import Session
from common.gfx import Bloom, Group, ease
from common.sim import DT, ticks
from hoja_del_alba.rules.world import Night, World
from hoja_del_alba.view.effects import Effects
from hoja_del_alba.view.enemy import Crowd
from hoja_del_alba.view.hero import HeroView
from hoja_del_alba.view.hud import MatchHud
from hoja_del_alba.view.landscape import Landscape
from hoja_del_alba.view.night_effects import NightEffects
from hoja_del_alba.view.night_hud import NightHud
from hoja_del_alba.view.night_road import NightRoad
from hoja_del_alba.view.poster import AT_SUNRISE, ON_ONE_KNEE, UNDER_THE_MOON, PosterLook
from hoja_del_alba.view.road_map import RoadMap
from hoja_del_alba.view.stages import moods, nightfall
from hoja_del_alba.view.touch import Touch

FALL = ticks(seconds=0.9)  # He is seen to fall, the light dips, and the picture cuts to a poster.
PREPARING = ticks(seconds=0.2)  # Once the ending's card has been laid out.
DIP = ticks(seconds=0.3)


class MatchView(Landscape):
    def __init__(self, session: Session[World]) -> None:
        super().__init__(session)
        self.fighters = Group(self.figures)
        self.crowd = Crowd(session, self.fighters)
        self.hero = HeroView(session, self.fighters)
        self.road_map = RoadMap(session, self.camera, self.fighters)
        self._is_prepared = False
        is_night = session.world.night is not None
        self.night_road = NightRoad(session, self.fighters) if is_night else None
        self.effects = NightEffects(session, self) if is_night else Effects(session, self)

    def update(self) -> None:
        night = self.session.world.night
        fallen = self.session.world.since_the_end
        if fallen >= PREPARING and not self._is_prepared:
            self._is_prepared = True
            self.prepare_poster(_poster_of(night))
        if fallen:
            light = 0.1 + 0.9 * ease(abs(fallen - FALL) / DIP)
            self.color = light, light, light
        if fallen < FALL:
            self.crowd.follow_world()
            self.hero.follow_world()
            boss = self.session.world.boss
            self.camera.follow(self.hero.x, boss.x if boss else None)
            hour = nightfall.light_at(night.clock) if night else None
            self.show_landscape(moods.MATCH, self.session.time, hour)
            if night and self.night_road:
                self.night_road.follow_world(night, self.hero.x)
            self.road_map.follow_world()
            self.effects.follow_world()
        else:
            self.fighters.enabled = False
            self.show_poster(_poster_of(night), (fallen - FALL + self.session.fraction) * DT)


def _poster_of(night: Night | None) -> PosterLook:
    if night is None:
        return ON_ONE_KNEE
    return AT_SUNRISE if night.is_won else UNDER_THE_MOON


def show_match(session: Session[World]) -> None:
    world = session.world
    MatchView(session)
    if session.high_quality:
        Bloom(strength=0.35, threshold=0.8)
    if world.night:
        NightHud(session)
    else:
        MatchHud(session)
    Touch(session)
    if world.hero.health and not world.night:  # The night picks its own tunes.
        session.audio.music("battle", volume=0.8)
