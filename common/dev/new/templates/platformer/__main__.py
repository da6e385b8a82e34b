"""Untitled: find the way home. Run it with `dev`, and edit level1.tmx in Tiled as you play."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from common import MOVEMENT, Game, Session, gfx, run
from common.hud import Column, Hint, Hud, Label, Panel
from common.sim import Body, Buttons, Level, Outcome, PressBuffer, clamp

# Lengths are pixels and times are ticks. 60 ticks are a second.
RUN_SPEED = 2.0
GRIP = 0.3  # The speed gained or lost in a tick.
JUMP_SPEED = 5.4
SPRING_SPEED = 8.5
RISE_GRAVITY = 0.25  # While jump is held, so a tap gives a lower jump.
FALL_GRAVITY = 0.5
GRACE = 6  # A jump still works this long after a ledge.
RESPAWN = 40  # The wait after being hurt.
LOOK_AHEAD = 24  # The camera shows where the hero is going, and will land.
LOOK_DOWN = 36

LEVELS = [Level.load("level1.tmx"), Level.load("level2.tmx")]
SHEET = gfx.SpriteSheet.load("sprites.json")
SOUNDS = ("jump", "spring", "gem", "stomp", "flag", "hurt", "door", "music")
SPARKS = gfx.Burst(("#ffe066", "#ffffff"), count=14, speed=110, size=2.5, gravity=200)


@dataclass
class World:
    """All that affects play lives here, so that it can be rewound and replayed."""

    hero: Body = field(default_factory=lambda: Body(x=0, y=0, half_width=5, half_height=7))
    slimes: list[Body] = field(default_factory=list)
    taken: set[str] = field(default_factory=set)  # The ids of the gems gone from this level.
    presses: PressBuffer = field(default_factory=PressBuffer)  # It keeps an early press.
    level: int = 0
    checkpoint: tuple[float, float] = (0, 0)
    facing: int = 1
    grace: int = 0
    respawn: int = 0
    gems: int = 0
    won: bool = False


def enter_level(world: World, number: int) -> World:
    start = LEVELS[number].thing("start")
    world.level = number
    world.hero.x, world.hero.y = world.checkpoint = (start.x, start.y)
    world.taken = set()
    world.slimes = [
        Body(slime.x, slime.y, half_width=6, half_height=7, speed_x=-slime.properties["speed"])
        for slime in LEVELS[number].things("slime")
    ]
    return world


def step(world: World, buttons: Sequence[Buttons]) -> list[str]:
    """One tick. It returns what happened, for the view's sparks and sounds."""
    level = LEVELS[world.level]
    for slime in world.slimes:
        move_slime(slime, level)
    if world.respawn > 0:
        world.respawn -= 1
        if world.respawn == 0:
            world.hero.x, world.hero.y = world.checkpoint
        return []
    return move_hero(world, level, buttons[0]) + face_danger(world, level) + collect(world, level)


def move_slime(slime: Body, level: Level) -> None:
    walls = level.walls("Ground", "Danger", one_way="Ledges")
    speed = slime.speed_x
    slime.speed_y -= FALL_GRAVITY
    walls.move(slime)
    floor = walls.cast((slime.x, slime.y), direction=(0, -1), reach=16)
    slime.speed_x = -speed if slime.on_wall or not floor else speed


def move_hero(world: World, level: Level, player: Buttons) -> list[str]:
    hero = world.hero
    if player.x:
        world.facing = 1 if player.x > 0 else -1
    hero.speed_x += clamp(RUN_SPEED * player.x - hero.speed_x, -GRIP, GRIP)
    is_soaring = hero.speed_y > 0 and "jump" in player.held
    hero.speed_y -= RISE_GRAVITY if is_soaring else FALL_GRAVITY
    world.grace = GRACE if hero.on_ground else world.grace - 1
    world.presses.age()
    world.presses.remember(player)
    events = []
    if hero.speed_y < 0 and "spring" in level.touching(hero):
        hero.speed_y = SPRING_SPEED
        events.append("spring")
    if hero.speed_y < 0 and world.grace >= 0 and world.presses.take("jump"):
        hero.speed_y = JUMP_SPEED
        events.append("jump")
    level.walls("Ground", one_way="Ledges").move(hero, drop="down" in player.held)
    hero.x = clamp(hero.x, hero.half_width, level.width - hero.half_width)
    return events


def face_danger(world: World, level: Level) -> list[str]:
    met = [slime for slime in world.slimes if slime.area.overlaps(world.hero.area)]
    if met and world.hero.speed_y < 0:
        world.slimes.remove(met[0])
        world.hero.speed_y = JUMP_SPEED
        return ["stomp"]
    if met or level.walls("Danger").overlaps(world.hero) or world.hero.y < 0:
        world.hero.speed_x = world.hero.speed_y = 0
        world.respawn = RESPAWN
        return ["hurt"]
    return []


def collect(world: World, level: Level) -> list[str]:
    for gem in level.things("gem"):
        if gem.id not in world.taken and gem.area.overlaps(world.hero.area):
            world.taken.add(gem.id)
            world.gems += 1
            return ["gem"]
    for flag in level.things("Flags"):
        if world.checkpoint[0] < flag.x < world.hero.x:
            world.checkpoint = (flag.x, flag.y)
            return ["flag"]
    if "door" in level.touching(world.hero) and not world.won:
        world.won = world.level == len(LEVELS) - 1
        if not world.won:
            enter_level(world, world.level + 1)
        return ["door"]
    return []


class View(gfx.LevelView):
    """Shows the world, and never changes it."""

    def __init__(self, session: Session[World]) -> None:
        super().__init__(LEVELS[session.world.level], in_front=["Danger"])
        self.session = session
        self.glide = gfx.Glide(session)
        self.camera = gfx.ScrollingCamera(320, 180, easing=6)
        self.gems = gfx.SpriteBatch(SHEET, parent=self)
        self.slimes = gfx.SpriteBatch(SHEET, parent=self)
        self.hero = gfx.Sprite(SHEET, parent=self)
        self.sparks = gfx.Particles(parent=self)
        self.status = Label(size=22, title=True)
        hint = Hint(session, "{A/D|left right} run · {Space|jump} jump · hold it to go higher", 14)
        Hud().add(Panel(Column(self.status, hint, gap=2)), "top-left")
        session.audio.music("music")

    def update(self) -> None:
        world = self.session.world
        self.tick = self.session.match.tick
        self.level = self.camera.within = LEVELS[world.level]
        ahead = world.hero.x + LOOK_AHEAD * world.facing
        self.camera.follow(ahead, world.hero.y - LOOK_DOWN)
        gems = [(gem.x, gem.y) for gem in self.level.things("gem") if gem.id not in world.taken]
        self.gems.place(gems, "gem", self.tick)
        flips = [slime.speed_x < 0 for slime in world.slimes]
        self.slimes.place([(s.x, s.y) for s in world.slimes], "slime", self.tick, flip_x=flips)
        self.hero.position = self.glide(world.hero.x, world.hero.y)
        self.hero.flip_x = world.facing < 0
        self.hero.play(pose_of(world), self.tick)
        self.status.text = f"Level {world.level + 1} · Gems {world.gems}"

    def on_event(self, event: str) -> None:
        self.session.audio.play(event)
        if event != "jump":
            self.sparks.emit(SPARKS, at=(self.session.world.hero.x, self.session.world.hero.y))
        if event in ("stomp", "hurt"):
            self.camera.shake(3)


def pose_of(world: World) -> str:
    if world.respawn > 0:
        return "hurt"
    if not world.hero.on_ground:
        return "jump" if world.hero.speed_y > 0 else "fall"
    return "run" if world.hero.speed_x else "idle"


game = Game(
    title="Untitled",
    new_world=lambda seed, setup: enter_level(World(), 0),
    step=step,
    outcome=lambda world: Outcome(over=world.won, score=world.gems, winner=1),
    controls=[MOVEMENT | {"jump": "space pad_a"}],
    view=View,
    sounds=lambda: {name: f"sounds/{name}.wav" for name in SOUNDS},
    follows_jumps=True,
)
run(game)
