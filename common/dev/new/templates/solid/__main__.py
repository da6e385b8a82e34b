"""Untitled: gather gems and jump the beam. Run it with `dev`, and edit as you play."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import degrees, hypot, tau

from common import MOVEMENT, Game, Session, gfx, run
from common.audio import Sound, noise, tone
from common.hud import Hint, Hud, Label
from common.sim import Buttons, Outcome, Rng, Setup, Wedge, atan2, cos, sin

# Lengths are metres, angles are radians and times are ticks. 60 ticks are a second.
ARENA_RADIUS = 7
RUN_SPEED = 0.11
JUMP_SPEED = 0.24
GRAVITY = 0.012
BEAM_SPEED = 0.016
BEAM_GAIN = 0.002  # More speed for each gem.

FLOOR = gfx.cylinder(radius=7.5, height=1, paint="#4a4680", sides=48).moved(y=-1)
RIM = gfx.torus(radius=7.5, thickness=0.2, paint="#b78cff", sides=48)
HERO = gfx.sphere(radius=0.5, paint="#e8f8ff").moved(y=0.5)
VISOR = gfx.box(width=0.6, height=0.2, depth=0.6, paint="#1a2040").moved(x=0.2, y=0.65)
GEM = gfx.sphere(radius=0.45, paint="#ffd479", sides=5, faceted=True).moved(y=0.6)
BEAM = gfx.box(width=7.4, height=0.2, depth=0.2, paint="#ff4d6e").moved(x=3.7, y=0.3)
HUB = gfx.sphere(radius=0.6, paint="#ff9fb0")
SPARKS = gfx.Burst(("#ffd479", "#ffffff"), count=36, speed=9, size=0.14, gravity=9, light=True)


@dataclass
class Body:
    x: float
    y: float
    z: float
    rise: float = 0
    heading: float = 0  # From +x toward +z.

    @property
    def box(self) -> Wedge:
        return Wedge(self.x, self.y, self.z, radius=0.5, height=1)


@dataclass
class World:
    """All that affects play lives here, so that it can be rewound and replayed."""

    rng: Rng
    hero: Body
    gem: Body
    beam: float = 0  # Its heading.
    score: int = 0
    zapped: bool = False

    @property
    def hit_box(self) -> Wedge:
        return Wedge(0, 0, 0, radius=ARENA_RADIUS, height=0.4, heading=self.beam, half_arc=0.07)


def new_world(seed: int, setup: Setup) -> World:
    return World(Rng(seed), hero=Body(x=-1, y=0, z=-4), gem=Body(x=4, y=0, z=-2))


def step(world: World, buttons: Sequence[Buttons]) -> list[str]:
    """One tick. It returns what happened, for the view's sparks and sounds."""
    move_hero(world.hero, buttons[0])
    world.beam += BEAM_SPEED + BEAM_GAIN * world.score
    if world.zapped:
        return []
    if world.hit_box.overlaps(world.hero.box):
        world.zapped = True
        return ["zap"]
    if world.hero.box.overlaps(world.gem.box):
        world.score += 1
        angle = world.rng.uniform(0, tau)
        distance = world.rng.uniform(2.5, ARENA_RADIUS - 0.5)
        world.gem = Body(x=distance * cos(angle), y=0, z=distance * sin(angle))
        return ["gem"]
    return []


def move_hero(hero: Body, player: Buttons) -> None:
    if player.x or player.y:
        hero.heading = atan2(player.y, player.x)
    hero.x += RUN_SPEED * player.x
    hero.z += RUN_SPEED * player.y
    distance = hypot(hero.x, hero.z)
    if distance > ARENA_RADIUS:
        hero.x *= ARENA_RADIUS / distance
        hero.z *= ARENA_RADIUS / distance
    if hero.y > 0:
        hero.rise -= GRAVITY
    elif "jump" in player.held:
        hero.rise = JUMP_SPEED
    hero.y = max(0, hero.y + hero.rise)


def runner(world: World) -> Buttons:
    """The CPU, which plays in `--demo` and `sim`."""
    hero = world.hero
    from_the_middle = hypot(hero.x, hero.z)
    angle_to_the_beam = (atan2(hero.z, hero.x) - world.beam) % tau
    in_danger = angle_to_the_beam * from_the_middle < 2 or from_the_middle < 2
    actions = ["jump"] if in_danger else []
    heading = atan2(world.gem.z - hero.z, world.gem.x - hero.x)
    return Buttons(held=frozenset(actions), x=cos(heading), y=sin(heading))


class View(gfx.Group):
    """Shows the world, and never changes it."""

    def __init__(self, session: Session[World]) -> None:
        super().__init__()
        self.session = session
        self.camera = gfx.FollowCamera()
        gfx.Lighting(fog="#100c28", fog_range=(15, 30)).shine_on(self)
        gfx.Solid(FLOOR + RIM, parent=self)
        self.hero = gfx.Solid(HERO + VISOR, parent=self)
        self.gem = gfx.Solid(GEM.glowing(0.6), parent=self)
        self.beam = gfx.Solid(BEAM.glowing() + HUB, parent=self)
        self.shadow = gfx.Glow(gfx.blob_shadow(radius=0.9), parent=self)
        self.sparks = gfx.Particles(parent=self)
        gfx.see_through(self.sparks, order=1)
        hud = Hud()
        self.score = hud.add(Label(size=30, title=True), "top")
        hud.add(Hint(session, "{WASD|up left down right} run · {Space|jump} jump"), "bottom")

    def update(self) -> None:
        world = self.session.world
        hero = world.hero
        self.hero.position = (hero.x, hero.y, hero.z)
        self.hero.rotation_y = -degrees(hero.heading)
        self.shadow.position = (hero.x, 0.02, hero.z)
        self.gem.position = (world.gem.x, world.gem.y, world.gem.z)
        self.beam.rotation_y = -degrees(world.beam)
        self.camera.follow(eye=(hero.x / 4, 14, -16.5), target=(hero.x / 4, 0, -1))
        self.score.text = f"Gems {world.score}"

    def on_event(self, event: str) -> None:
        self.sparks.emit(SPARKS, at=self.hero.position, toward=(0, 1, 0))
        self.session.audio.play(event)


def sounds() -> dict[str, Sound]:
    chirp = tone("square", pitch=660, seconds=0.25, to=1500)
    fizz = noise(seconds=0.9).lowpass(4000, to=150)
    return {
        "gem": chirp.envelope(decay=0.12) * 0.3,
        "zap": fizz.envelope(decay=0.12) * 0.3,
    }


game = Game(
    title="Untitled",
    new_world=new_world,
    step=step,
    outcome=lambda world: Outcome(over=world.zapped, score=world.score),
    cpu=lambda seat: runner,
    controls=[MOVEMENT | {"jump": "space pad_a"}],
    view=View,
    sounds=sounds,
    follows_jumps=True,
)
run(game)
