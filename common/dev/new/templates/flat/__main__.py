"""Untitled: catch the stars and dodge the mines. Run it with `dev`, and edit as you play."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import degrees, hypot

from common import MOVEMENT, Game, Session, run
from common.audio import Sound, noise, tone
from common.gfx import Burst, Flat, FlatCamera, Layer, Particles, glow, polygon, rect, star
from common.hud import Hint, Hud, Label
from common.sim import Buttons, Outcome, Rng, Setup, atan2, cos, sin

# Lengths are pixels and times are ticks. 60 ticks are a second.
WIDTH = 960
HEIGHT = 540
THRUST = 0.6
DRAG = 0.92  # The share of its speed that the ship keeps each tick.
MINE_SPEED = 3.0
CATCH_GAP = 8  # A star this near is caught.
DANGER_GAP = 55  # The CPU flees a mine this near.

SPACE = rect(0, 0, WIDTH, HEIGHT, "#10142e") + glow(WIDTH / 2, HEIGHT / 2, 520, "#24205a")
SHIP = polygon([(20, 0), (-14, 14), (-7, 0), (-14, -14)], "#d8f8ff") + glow(0, 0, 50, "#1a7f9f")
STAR = star(tips=5, outer=18, inner=8, paint="#ffd479") + glow(0, 0, 70, "#b07a20")
MINE = star(tips=9, outer=17, inner=10, paint="#ff4d6e") + glow(0, 0, 40, "#90203a")
SPARKS = Burst(("#ffd479", "#ffffff", "#ff8a4c"), count=36, speed=420, stretch=3, light=True)


@dataclass
class Body:
    x: float
    y: float
    speed_x: float = 0
    speed_y: float = 0
    radius: float = 14

    def gap_to(self, other: "Body") -> float:
        return hypot(self.x - other.x, self.y - other.y) - self.radius - other.radius

    def move(self) -> None:
        if not 0 < self.x + self.speed_x < WIDTH:
            self.speed_x = -self.speed_x
        if not 0 < self.y + self.speed_y < HEIGHT:
            self.speed_y = -self.speed_y
        self.x += self.speed_x
        self.y += self.speed_y


@dataclass
class World:
    """All that affects play lives here, so that it can be rewound and replayed."""

    rng: Rng
    ship: Body
    star: Body
    mines: list[Body]
    score: int = 0
    crashed: bool = False


def new_world(seed: int, setup: Setup) -> World:
    return World(Rng(seed), ship=Body(x=240, y=270), star=Body(x=600, y=320), mines=[])


def step(world: World, buttons: Sequence[Buttons]) -> list[str]:
    """One tick. It returns what happened, for the view's sparks and sounds."""
    ship = world.ship
    player = buttons[0]
    ship.speed_x = (ship.speed_x + THRUST * player.x) * DRAG
    ship.speed_y = (ship.speed_y + THRUST * player.y) * DRAG
    ship.move()
    for mine in world.mines:
        mine.move()
    if world.crashed:
        return []
    for mine in world.mines:
        if ship.gap_to(mine) < 0:
            world.crashed = True
            return ["crash"]
    if ship.gap_to(world.star) < CATCH_GAP:
        catch_star(world)
        return ["star"]
    return []


def catch_star(world: World) -> None:
    world.score += 1
    world.star.x = world.rng.uniform(60, WIDTH - 60)
    world.star.y = world.rng.uniform(60, HEIGHT - 60)
    far_side = 10 if world.ship.x > WIDTH / 2 else WIDTH - 10
    drift = world.rng.uniform(-MINE_SPEED, MINE_SPEED)
    world.mines.append(Body(x=far_side, y=world.star.y, speed_x=MINE_SPEED, speed_y=drift))


def pilot(world: World) -> Buttons:
    """The CPU, which plays in `--demo` and `sim`."""
    ship = world.ship
    heading = atan2(world.star.y - ship.y, world.star.x - ship.x)
    for mine in world.mines:
        if ship.gap_to(mine) < DANGER_GAP:
            heading = atan2(ship.y - mine.y, ship.x - mine.x)
    return Buttons(x=cos(heading), y=sin(heading))


class View(Layer):
    """Shows the world, and never changes it."""

    def __init__(self, session: Session[World]) -> None:
        super().__init__()
        self.session = session
        self.camera = FlatCamera(WIDTH, HEIGHT)
        Flat(SPACE, parent=self)
        self.sparks = Particles(parent=self)
        self.ship = Flat(SHIP, parent=self)
        self.star = Flat(STAR, parent=self)
        self.mines: list[Flat] = []
        hud = Hud()
        self.score = hud.add(Label(size=30, title=True), "top")
        hud.add(Hint(session, "{WASD|up left down right} fly · catch stars, not mines"), "bottom")

    def update(self) -> None:
        world = self.session.world
        self.place(self.ship, world.ship)
        self.place(self.star, world.star)
        while len(self.mines) < len(world.mines):
            self.mines.append(Flat(MINE, parent=self))
        for number, mine in enumerate(self.mines):
            mine.visible = number < len(world.mines)  # After a rewind there are fewer.
            if mine.visible:
                self.place(mine, world.mines[number])
        self.score.text = f"Stars {world.score}"

    def place(self, entity: Flat, body: Body) -> None:
        behind = 1 - self.session.fraction  # A frame may fall between two ticks.
        entity.position = (body.x - body.speed_x * behind, body.y - body.speed_y * behind)
        entity.rotation_z = -degrees(atan2(body.speed_y, body.speed_x))

    def on_event(self, event: str) -> None:
        self.sparks.emit(SPARKS, at=self.ship.position)
        self.camera.shake(16 if event == "crash" else 4)
        self.session.audio.play(event)


def sounds() -> dict[str, Sound]:
    chirp = tone("square", pitch=660, seconds=0.25, to=1500)
    blast = noise(seconds=0.9).lowpass(2500, to=100)
    return {
        "star": chirp.envelope(decay=0.12) * 0.3,
        "crash": blast.envelope(decay=0.12) * 0.3,
    }


game = Game(
    title="Untitled",
    new_world=new_world,
    step=step,
    outcome=lambda world: Outcome(over=world.crashed, score=world.score),
    cpu=lambda seat: pilot,
    controls=[MOVEMENT],
    view=View,
    sounds=sounds,
    follows_jumps=True,
)
run(game)
