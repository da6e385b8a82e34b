"""Untitled: catch the stars and dodge the mines. Run it with `dev`, and edit as you play."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import atan2, cos, degrees, hypot, sin

from common import MOVEMENT, Game, Session, run
from common.audio import noise, tone
from common.gfx import Burst, FlatCamera, Layer, Particles, draw, glow, polygon, rect, star
from common.hud import Hint, Hud, Label
from common.sim import Buttons, Outcome, Rng

WIDTH, HEIGHT = 960, 540
THRUST, DRAG, MINE_SPEED = 0.6, 0.92, 3.0  # Pixels and ticks; 60 ticks are a second.
SHIP = polygon([(20, 0), (-14, 14), (-7, 0), (-14, -14)], "#d8f8ff") + glow(0, 0, 50, "#1a7f9f")
STAR = star(5, 18, 8, "#ffd479") + glow(0, 0, 70, "#b07a20")
MINE = star(9, 17, 10, "#ff4d6e") + glow(0, 0, 40, "#90203a")
SPARKS = Burst(("#ffd479", "#ffffff", "#ff8a4c"), count=36, speed=420, stretch=3, light=True)
SOUNDS = {"star": tone("square", 660, 0.25, to=1500), "crash": noise(0.9).lowpass(2500, to=100)}


@dataclass
class Body:
    x: float
    y: float
    vx: float = 0
    vy: float = 0
    radius = 14

    def gap(self, other: "Body") -> float:
        return hypot(self.x - other.x, self.y - other.y) - self.radius - other.radius


@dataclass
class World:  # All that affects play lives here, so that it can be rewound and replayed.
    rng: Rng
    ship: Body
    star: Body
    mines: list[Body]
    crashed: bool = False


def step(world: World, buttons: Sequence[Buttons]) -> list[str]:  # One tick. It returns events.
    ship, held, rng = world.ship, buttons[0], world.rng
    ship.vx, ship.vy = (ship.vx + THRUST * held.x) * DRAG, (ship.vy + THRUST * held.y) * DRAG
    for body in [ship, *world.mines]:
        body.vx *= 1 if 0 < body.x + body.vx < WIDTH else -1
        body.vy *= 1 if 0 < body.y + body.vy < HEIGHT else -1
        body.x, body.y = body.x + body.vx, body.y + body.vy
    if not world.crashed and any(ship.gap(mine) < 0 for mine in world.mines):
        world.crashed = True
        return ["crash"]
    if not world.crashed and ship.gap(world.star) < 8:
        world.star = Body(rng.uniform(60, WIDTH - 60), rng.uniform(60, HEIGHT - 60))
        far_side = 10 if ship.x > WIDTH / 2 else WIDTH - 10
        world.mines.append(Body(far_side, world.star.y, MINE_SPEED, rng.uniform(-3, 3)))
        return ["star"]
    return []


def pilot(world: World) -> Buttons:  # The CPU, which plays in `--demo` and `sim`.
    near = next((mine for mine in world.mines if world.ship.gap(mine) < 55), None)
    start, end = (near, world.ship) if near else (world.ship, world.star)
    heading = atan2(end.y - start.y, end.x - start.x)
    return Buttons(x=cos(heading), y=sin(heading))


class View(Layer):  # It only reads the world.
    def __init__(self, session: Session[World]) -> None:
        super().__init__()
        self.session, self.camera = session, FlatCamera(WIDTH, HEIGHT)
        draw(rect(0, 0, WIDTH, HEIGHT, "#10142e") + glow(480, 270, 520, "#24205a"), self)
        self.sparks, self.sprites = Particles(self), [draw(SHIP, self), draw(STAR, self)]
        self.score = Hud().add(Label(size=30, title=True), "top")
        Hud().add(Hint(session, "{WASD|up left down right} fly · catch stars, not mines"), "bottom")

    def update(self) -> None:
        world, lag = self.session.world, 1 - self.session.fraction  # Frames fall between ticks.
        bodies = [world.ship, world.star, *world.mines]
        self.sprites += [draw(MINE, self) for _ in bodies[len(self.sprites) :]]
        while len(self.sprites) > len(bodies):
            self.sprites.pop().remove_node()
        for sprite, body in zip(self.sprites, bodies, strict=True):
            sprite.set_pos(body.x - body.vx * lag, body.y - body.vy * lag, 0)
            sprite.set_r(-degrees(atan2(body.vy, body.vx)))
        self.score.text = f"Stars {len(world.mines)}"

    def on_event(self, event: str) -> None:
        self.sparks.emit(SPARKS, (self.session.world.ship.x, self.session.world.ship.y))
        self.camera.shake(16 if event == "crash" else 4)
        self.session.audio.play(event)


game = Game(
    title="Untitled",
    new_world=lambda seed, setup: World(Rng(seed), Body(240, 270), Body(600, 320), []),
    step=step,
    outcome=lambda world: Outcome(over=world.crashed, score=len(world.mines)),
    cpu=lambda seat: pilot,
    controls=[MOVEMENT],
    view=View,
    sounds=lambda: {name: sound.envelope(decay=0.12) * 0.3 for name, sound in SOUNDS.items()},
)
run(game)
