"""Untitled: gather gems and jump the beam. Run it with `dev`, and edit as you play."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import atan2, cos, degrees, hypot, sin, tau

from common import MOVEMENT, Game, Session, gfx, run
from common.audio import noise, tone
from common.engine import Entity
from common.hud import Hint, Hud, Label
from common.sim import Buttons, Outcome, Rng, Wedge

ARENA, SPEED, JUMP, GRAVITY, TURN = 7, 0.11, 0.24, 0.012, 0.016  # Metres, radians and ticks.
FLOOR = gfx.cylinder(7.5, 1, "#4a4680", sides=48).moved(0, -1) + gfx.torus(7.5, 0.2, "#b78cff", 48)
HERO = gfx.sphere(0.5, "#e8f8ff").moved(0, 0.5) + gfx.box(0.6, 0.2, 0.6, "#1a2040").moved(0.2, 0.65)
GEM = gfx.sphere(0.45, "#ffd479", 5, faceted=True).glowing(0.6).moved(0, 0.6)
BEAM = gfx.box(7.4, 0.2, 0.2, "#ff4d6e").glowing().moved(3.7, 0.3) + gfx.sphere(0.6, "#ff9fb0")
SPARKS = gfx.Burst(("#ffd479", "#ffffff"), count=36, speed=9, size=0.14, gravity=9, light=True)
SOUNDS = {"gem": tone("square", 660, 0.25, to=1500), "zap": noise(0.9).lowpass(4000, to=150)}


@dataclass
class Body:
    x: float
    z: float
    y: float = 0
    rise: float = 0
    heading: float = 0  # Radians from +x toward +z.

    @property
    def box(self) -> Wedge:
        return Wedge(self.x, self.y, self.z, radius=0.5, height=1)


@dataclass
class World:  # All that affects play lives here, so that it can be rewound and replayed.
    rng: Rng
    hero: Body
    gem: Body
    beam: float = 0
    score: int = 0
    zapped: bool = False

    @property
    def hit_box(self) -> Wedge:
        return Wedge(0, 0, 0, ARENA, 0.4, self.beam, half_arc=0.07)


def step(world: World, buttons: Sequence[Buttons]) -> list[str]:  # One tick. It returns events.
    hero, held = world.hero, buttons[0]
    if held.x or held.y:
        hero.heading, x, z = atan2(held.y, held.x), hero.x + SPEED * held.x, hero.z + SPEED * held.y
        hero.x, hero.z = (axis * min(1, ARENA / (hypot(x, z) or 1)) for axis in (x, z))
    hero.rise = hero.rise - GRAVITY if hero.y else JUMP * ("jump" in held.held)
    hero.y, world.beam = max(0, hero.y + hero.rise), world.beam + TURN * (1 + world.score / 8)
    if not world.zapped and world.hit_box.overlaps(hero.box):
        world.zapped = True
        return ["zap"]
    if not world.zapped and hero.box.overlaps(world.gem.box):
        angle, reach = world.rng.uniform(0, tau), world.rng.uniform(2.5, ARENA - 0.5)
        world.gem, world.score = Body(reach * cos(angle), reach * sin(angle)), world.score + 1
        return ["gem"]
    return []


def runner(world: World) -> Buttons:  # The CPU, which plays in `--demo` and `sim`.
    hero, x, z = world.hero, world.gem.x - world.hero.x, world.gem.z - world.hero.z
    to_the_beam = (atan2(hero.z, hero.x) - world.beam) % tau * hypot(hero.x, hero.z)
    held = frozenset({"jump"} if to_the_beam < 2 or hypot(hero.x, hero.z) < 2 else ())
    return Buttons(held, x=x / (hypot(x, z) + 0.1), y=z / (hypot(x, z) + 0.1))


class View(Entity):  # It only reads the world.
    def __init__(self, session: Session[World]) -> None:
        super().__init__()
        self.session, self.camera, self.sparks = session, gfx.FollowCamera(), gfx.Particles(self)
        gfx.Lighting(fog="#100c28", fog_range=(15, 30)).shine_on(self)
        gfx.see_through(self.sparks, 1)
        _, *self.models = (gfx.draw_solid(shape, self) for shape in (FLOOR, HERO, GEM, BEAM))
        self.shadow = gfx.draw_glow(gfx.blob_shadow(0.9), self)
        self.score = Hud().add(Label(size=30, title=True), "top")
        Hud().add(Hint(session, "{WASD|up left down right} run · {Space|jump} jump"), "bottom")

    def update(self) -> None:
        world, hero = self.session.world, self.session.world.hero
        bodies = hero, world.gem, Body(0, 0, heading=world.beam)
        for model, body in zip(self.models, bodies, strict=True):
            model.set_pos_hpr(body.x, body.y, body.z, degrees(body.heading), 0, 0)
        self.shadow.set_pos(hero.x, 0.02, hero.z)
        self.camera.follow(eye=(hero.x / 4, 14, -16.5), target=(hero.x / 4, 0, -1))
        self.score.text = f"Gems {world.score}"

    def on_event(self, event: str) -> None:
        self.sparks.emit(SPARKS, self.models[0].get_pos(), toward=(0, 1, 0))
        self.session.audio.play(event)


game = Game(
    title="Untitled",
    new_world=lambda seed, setup: World(Rng(seed), hero=Body(-1, -4), gem=Body(4, -2)),
    step=step,
    outcome=lambda world: Outcome(over=world.zapped, score=world.score),
    cpu=lambda seat: runner,
    controls=[MOVEMENT | {"jump": "space pad_a"}],
    view=View,
    sounds=lambda: {name: sound.envelope(decay=0.12) * 0.3 for name, sound in SOUNDS.items()},
)
run(game)
