"""What the title and the match both have: the camera, the landscape and a place for figures."""

from functools import partial

from common import Session
from common.gfx import DeferredWork, Group, Layer, Particles
from common.hud import Hud
from hoja_del_alba.rules.world import World
from hoja_del_alba.view.camera import MatchCamera
from hoja_del_alba.view.poster import Poster, PosterLook
from hoja_del_alba.view.scenery import Scenery, landscape, scatter_motes
from hoja_del_alba.view.stages.framing import Framing
from hoja_del_alba.view.stages.moods import Mood

POSTER_DRIFT = 0.25  # So that the mountain stays long over the card.


class Landscape(Group):
    def __init__(self, session: Session[World]) -> None:
        super().__init__(Layer())
        self.session = session
        self.camera = MatchCamera()
        self.hud = Hud(session.theme)
        self.hud.settle()
        self.scenery = Scenery(self)
        self.figures = Group(self)
        self.particles = Particles(self)
        self.poster: Poster | None = None

    def show_landscape(self, mood: Mood, seconds: float, light: Mood | None = None) -> None:
        self.framing = Framing(mood, *self.camera.centred_edges)
        self.scenery.drift(self.framing, seconds, self.camera.pan, light or mood)
        scatter_motes(self.particles, self.framing)

    def prepare_poster(self, look: PosterLook) -> None:
        """Over the next frames, so that the cut to it does not hitch."""
        framing = Framing(look.mood, *self.camera.centred_edges)
        DeferredWork([partial(landscape, framing), lambda: look.skeleton])

    def show_poster(self, look: PosterLook, seconds: float) -> None:
        if self.camera.is_close:
            self.camera.pull_back()
        self.show_landscape(look.mood, seconds * POSTER_DRIFT)
        if self.poster is None:
            self.poster = Poster(look, self.figures)
        self.poster.fit(self.framing, self.hud.area.width)
        self.poster.breathe(seconds)
