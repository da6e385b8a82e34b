"""The scene of a match."""

from collections.abc import Iterator
from functools import partial

from common import Session
from common.engine import ursina
from common.gfx import Bloom, DeferredWork, Job, Particles, see_through
from retro_rumble.players import shares_a_keyboard
from retro_rumble.rules.world import World
from retro_rumble.view import art, popups, shots
from retro_rumble.view.announcer import Announcer
from retro_rumble.view.camera import MatchCamera
from retro_rumble.view.cast import CAST
from retro_rumble.view.depth import SPARKS_ORDER
from retro_rumble.view.dressing import LIGHTING, WITH_SHADOWS
from retro_rumble.view.effects import Effects
from retro_rumble.view.fighter import FighterView
from retro_rumble.view.finisher import FinisherProps
from retro_rumble.view.hud import MatchHud
from retro_rumble.view.scenery import Scenery
from retro_rumble.view.touch import KeysForTwo, Touch


def show_match(session: Session[World]) -> None:
    fighters = session.world.fighters
    DeferredWork(_shapes_to_build(session.world))
    lighting = WITH_SHADOWS if session.high_quality else LIGHTING
    lighting.shine_on(ursina.scene)
    if session.high_quality:
        Bloom(strength=0.65, threshold=0.55)
    camera = MatchCamera(session)
    particles = Particles(ursina.scene)
    see_through(particles, SPARKS_ORDER)
    Scenery(session, camera, particles)
    for fighter in fighters:
        FighterView(session, fighter.seat)
    shots.Shots(session, camera)
    FinisherProps(session)
    Effects(session, camera, particles)
    bar = MatchHud(session).bar
    if any(popups.opens_popups(fighter) for fighter in fighters):
        popups.ErrorStorm(session, bar)
    Announcer(session, bar)
    if shares_a_keyboard(session.match.setup):
        KeysForTwo(session)
    else:
        Touch(session)
    if not session.match.tick:
        session.audio.play("fight")
        session.audio.play(f"{fighters[0].key}.taunt")


def _shapes_to_build(world: World) -> Iterator[Job]:
    """So that none is first built in the thick of a fight."""
    yield popups.window_art
    for look in (CAST[fighter.key] for fighter in world.fighters):
        yield partial(art.slash, look.color)
        yield partial(art.ring, look.color)
        yield partial(art.rays, look.finisher.rays)
        yield from look.finisher.slow_shapes
