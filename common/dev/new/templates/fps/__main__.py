"""Untitled: shoot down five waves of bats. Run it with `dev`, and edit as you play."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import degrees, dist, hypot

from common import MOVEMENT, Game, Session, gfx, run
from common.hud import Bar, Column, Drawing, Hint, Hud, Label, Panel
from common.sim import Body3D, Buttons, Outcome, Rng, Walls3D, atan2, clamp, heading

# Lengths are metres, angles are degrees and times are ticks. 60 ticks are a second.
RUN_SPEED = 0.11
JUMP_SPEED = 0.17
GRAVITY = 0.01
HEALTH = 5
RELOAD = 16
WAVES = (3, 5, 8, 11, 14)  # The bats in each.
THRUST_GAIN = 0.0000006  # Bats get faster with each tick.
BAT_DRAG = 0.97
BITE_REACH = 1.5
FIRST_BAT = 30  # How far from the middle a wave begins.
DART_CHANCE = 0.02

WALLS = Walls3D.load("arena.glb")
DUSK = gfx.Lighting((-9, 6, -5), "#fca", ground="#978", fog="#ea9", fog_range=(9, 99), shadows=True)
SKY = gfx.sphere(200, gfx.gradient((0, 10), (0, 150), "#ffc090", "#c878a8", "#383880"), sides=24)
CROSSHAIR = gfx.rings([(4, "#0000"), (6, "#000a"), (7, "#fff"), (8, "#fff"), (10, "#0000")])
SPARKS = gfx.Burst(("#6ff6ff", "#ffffff"), count=12, speed=6, size=0.1, life=0.3, light=True)
SCRAPS = gfx.Burst(("#b8f838", "#fff27a"), count=40, speed=14, size=0.3, gravity=12, spin=600)
PAIN = gfx.Burst(("#ff2848aa",), count=90, speed=2.5, size=0.18, life=0.6, soft=True)
BURSTS = {"miss": SPARKS, "kill": SCRAPS, "bite": PAIN}
SHAKES = {"miss": 0.001, "kill": 0.004, "bite": 0.04}
type Event = tuple[str, Sequence[float]]  # What happened, and where.


@dataclass
class Actor(Body3D):
    yaw: float = 0
    pitch: float = 0

    @property
    def eye(self) -> tuple[float, float, float]:
        return self.x, self.y + self.half_height - 0.3, self.z

    def angles_to(self, other: "Actor") -> tuple[float, float]:
        x, y, z = (there - here for here, there in zip(self.eye, other.eye, strict=True))
        return degrees(atan2(x, z)), degrees(atan2(y, hypot(x, z)))


@dataclass
class World:
    """All that affects play lives here, so that it can be rewound and replayed."""

    rng: Rng
    hero: Actor
    bats: list[Actor]
    health: int = HEALTH
    since_shot: int = RELOAD
    thrust: float = 0.003  # The speed that a bat gains in a tick.
    wave: int = 0
    score: int = 0


def step(world: World, buttons: Sequence[Buttons]) -> list[Event]:
    """One tick. It returns what happened, for the view's sparks and sounds."""
    events = move_hero(world.hero, buttons[0])
    world.since_shot += 1
    world.thrust += THRUST_GAIN
    if "fire" in buttons[0].held and world.since_shot >= RELOAD:
        events += [("shot", world.hero.eye), *shoot(world, world.hero)]
    for bat in list(world.bats):
        move_bat(world, bat)
        if dist(bat.eye, world.hero.eye) < BITE_REACH and world.health > 0:
            world.bats.remove(bat)
            world.health -= 1
            events.append(("bite", world.hero.eye))
    if not world.bats and world.wave < len(WAVES):
        for place in range(WAVES[world.wave]):  # Ahead of the hero, each farther than the last.
            way = heading(world.hero.yaw + world.rng.uniform(-70, 70), pitch=22)
            x, y, z = (part * (FIRST_BAT + 1.5 * place) for part in way)
            world.bats.append(Actor(x, y, z, half_width=0.65, half_height=0.55))
        world.wave += 1
        events.append(("wave", world.hero.eye))
    return events


def move_hero(hero: Actor, player: Buttons) -> list[Event]:
    hero.yaw += player.look[0]
    hero.pitch = clamp(hero.pitch + player.look[1], -85, 85)
    x, _, z = heading(hero.yaw)
    speed = RUN_SPEED / max(1, hypot(player.x, player.y))
    hero.speed_x = speed * (player.y * x + player.x * z)
    hero.speed_z = speed * (player.y * z - player.x * x)
    jumps = hero.on_ground and "jump" in player.held
    hero.speed_y = JUMP_SPEED if jumps else hero.speed_y - GRAVITY
    WALLS.move(hero)
    return [("jump", hero.eye)] if jumps else []


def shoot(world: World, hero: Actor) -> list[Event]:
    world.since_shot = 0
    hit = WALLS.cast(hero.eye, heading(hero.yaw, hero.pitch), boxes=world.bats)
    if hit and isinstance(hit.thing, Actor):
        world.bats.remove(hit.thing)
        world.score += 10 * world.health
        return [("kill", hit.point)]
    return [("miss", hit.point)] if hit else []


def move_bat(world: World, bat: Actor) -> None:
    bat.yaw, bat.pitch = bat.angles_to(world.hero)
    x, y, z = heading(bat.yaw, bat.pitch)
    if bat.on_wall or world.rng.chance(DART_CHANCE):  # It darts aside, and up from a wall.
        x, y, z = (30 * part for part in heading(world.rng.uniform(0, 360), 45 * bat.on_wall))
    bat.speed_x = BAT_DRAG * bat.speed_x + world.thrust * x
    bat.speed_y = BAT_DRAG * bat.speed_y + world.thrust * y
    bat.speed_z = BAT_DRAG * bat.speed_z + world.thrust * z
    WALLS.slide(bat, [world.hero])


def outcome(world: World) -> Outcome:
    won = world.wave == len(WAVES) and not world.bats and world.health > 0
    return Outcome(over=won or world.health == 0, score=world.score, winner=1 if won else None)


def gunner(world: World) -> Buttons:
    """The CPU, which plays in `--demo` and `sim`."""
    hero = world.hero
    yaw, pitch = hero.angles_to(min(world.bats or [hero], key=lambda bat: dist(bat.eye, hero.eye)))
    turn = (yaw - hero.yaw + 180) % 360 - 180
    return Buttons(held=frozenset({"fire"}), x=0.2, look=(turn / 8, (pitch - hero.pitch) / 8))


class View(gfx.Group):  # It shows the world, and never changes it.
    def __init__(self, session: Session[World]) -> None:
        super().__init__()
        self.session = session
        self.glide = gfx.Glide(session)
        self.camera = gfx.EyeCamera(fov=62)
        DUSK.shine_on(self)
        gfx.Glow(SKY, parent=self)
        gfx.Model("arena.glb", parent=self)
        self.gun = gfx.Model("gun.glb", parent=self, casts_shadow=False)
        self.bats = [gfx.Model("bat.glb", parent=self) for _ in range(max(WAVES))]
        self.sparks = gfx.Particles(parent=self)
        gfx.see_through(self.sparks, order=1)
        self.score = Label(size=22, title=True)
        self.health = Bar(("#ff5c7c", "#ffd479"))
        keys = "{WASD|up left down right} run · {Space|jump} jump · {Click|fire} fire"
        hud = Hud()
        hud.add(Panel(Column(self.score, self.health, Hint(session, keys))), "top-left")
        hud.add(Drawing(20, 20, lambda width, height: CROSSHAIR.moved(width / 2, height / 2)))

    def update(self) -> None:
        world = self.session.world
        *eye, yaw, pitch = self.glide(*world.hero.eye, world.hero.yaw, world.hero.pitch)
        self.camera.look(eye, yaw, pitch)
        self.gun.position = eye
        self.gun.rotation = (-pitch, yaw, 0)
        self.gun.play("fire", world.since_shot, loops=False)
        for index, model in enumerate(self.bats):
            model.visible = index < len(world.bats)
        for model, bat in zip(self.bats, world.bats, strict=False):
            model.position = (bat.x, bat.y, bat.z)
            model.rotation = (bat.pitch, bat.yaw + 180, 0)
            model.play("fly", self.session.match.tick)
        self.score.text = f"Wave {world.wave} of {len(WAVES)} · Score {world.score}"
        self.health.value = world.health / HEALTH

    def on_event(self, event: Event) -> None:
        name, place = event
        self.session.audio.play(name)
        if name in BURSTS:
            self.sparks.emit(BURSTS[name], at=place, toward=(0, 1, 0))
            self.camera.shake(SHAKES[name])


game = Game(
    title="Untitled",
    new_world=lambda seed, setup: World(Rng(seed), Actor(1, 1, -12, 0.4, 0.9, step_height=0.4), []),
    step=step,
    outcome=outcome,
    cpu=lambda seat: gunner,
    controls=[MOVEMENT | {"jump": "space pad_a", "fire": "mouse1 pad_rt"}],
    view=View,
    sounds=lambda: {name: f"{name}.wav" for name in ("shot", "jump", "wave", *BURSTS)},
    follows_jumps=True,
    mouse_look=True,
)
run(game)
