"""The Entities that show the dusk: behind the title, and through a match to its end."""

from common import Session
from common.gfx import FlatCamera, Layer, Particles, ease
from common.hud import FloatingText, Hud
from common.sim import DT, ticks
from hoja_del_alba.rules.tuning import ARENA_HEIGHT, ARENA_WIDTH
from hoja_del_alba.rules.world import Killed, World
from hoja_del_alba.view.crowd import Crowd
from hoja_del_alba.view.effects import Effects
from hoja_del_alba.view.framing import BELOW_ROAD, Framing, Shot
from hoja_del_alba.view.hero import HeroView
from hoja_del_alba.view.poster import Poster
from hoja_del_alba.view.scenery import Scenery, scatter_motes

FALL = ticks(seconds=0.9)  # He is seen to fall, the light dips, and the picture cuts to a poster.
DIP = ticks(seconds=0.3)
POSTER_DRIFT = 0.25  # So that the mountain stays long over the card.


class Stage(Layer):
    def __init__(self, session: Session[World]) -> None:
        self.camera = FlatCamera(ARENA_WIDTH, ARENA_HEIGHT, below=0.3)
        self.camera.corner = 0, -BELOW_ROAD
        self.camera.update()
        self.hud = Hud(session.theme)
        self.hud.settle()
        super().__init__()
        self.session = session
        self.scenery = Scenery(self)
        self.figures = self.attach_new_node("figures")
        self.particles = Particles(self)
        self.poster: Poster | None = None
        self._framed: object = None

    def show_shot(self, shot: Shot, seconds: float) -> None:
        if self._framed != (framed := (shot, self.camera.edges, self.hud.area)):
            self._framed = framed
            self.framing = Framing(shot, *self.camera.edges)
            if shot != "match":
                self.poster = self.poster or Poster(self.figures, shot)
                self.poster.fit(self.framing, self.hud.area.width)
        if self.poster:
            self.poster.show(seconds)
            seconds *= POSTER_DRIFT
        self.scenery.show(self.framing, seconds)
        scatter_motes(self.particles, self.framing)


class TitleStage(Stage):
    def update(self) -> None:
        self.show_shot("title", self.session.time)


class MatchStage(Stage):
    def __init__(self, session: Session[World]) -> None:
        super().__init__(session)
        self.fighters = self.figures.attach_new_node("fighters")
        self.crowd = Crowd(session, self.fighters)
        self.hero = HeroView(session, self.fighters)
        floats = self.hud.add(FloatingText(24, most=6))
        self.effects = Effects(session, self.particles, self.camera, floats)

    def on_event(self, event: object) -> None:
        if isinstance(event, Killed):
            self.crowd.cut_down(event)
        self.effects.start(event)

    def update(self) -> None:
        world = self.session.world
        if fallen := world.hero.since_falling:
            light = 0.1 + 0.9 * ease(abs(fallen - FALL) / DIP)
            self.set_color_scale(light, light, light, 1)
        if fallen >= FALL:
            self.fighters.hide()
            self.show_shot("defeat", (fallen - FALL + self.session.fraction) * DT)
            return
        self.show_shot("match", self.session.time)
        self.crowd.show(world)
        self.hero.show(world)
        self.effects.update()
