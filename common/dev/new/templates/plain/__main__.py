"""Untitled: catch the coins and jump the rocks. Run it with `dev`, and edit as you play."""

import random

from ursina import Entity, Ursina, camera, color, destroy, distance_2d, invoke, time, window

from common import MOVEMENT, Actions, Speaker
from common.audio import noise, tone
from common.hud import Hud, Label

# Lengths are Ursina's units, and times are seconds.
RUN_SPEED = 8
JUMP_SPEED = 15
GRAVITY = 40
ROCK_SPEED = 4
ROCK_EVERY = 2.5
REACH = 0.85  # What is this near the hero touches it.
EDGE = 8.5

app = Ursina(title="Untitled", size=(1280, 720), editor_ui_enabled=False)
Entity.default_shader = None  # Ursina's own does not run on macOS.

# Three pieces of the kit. Each works without the others.
actions = Actions(MOVEMENT | {"jump": "space w arrow_up pad_a"})
speaker = Speaker(
    {
        "jump": tone("triangle", pitch=300, seconds=0.2, to=700).envelope(decay=0.08) * 0.4,
        "coin": tone("square", pitch=880, seconds=0.25, to=1500).envelope(decay=0.08) * 0.25,
        "crash": noise(seconds=0.7).lowpass(2500, to=100).envelope(decay=0.12) * 0.4,
    }
)
hud = Hud()
score = hud.add(Label(size=30, title=True), "top")
hud.add(Label("A/D run · Space jumps · catch coins, not rocks"), "bottom")


class Hero(Entity):
    def __init__(self) -> None:
        super().__init__(model="quad", color=color.cyan, scale=0.9)
        for eye_x in (-0.05, 0.25):
            Entity(
                parent=self,
                model="circle",
                color=color.black,
                position=(eye_x, 0.15, -0.1),
                scale=0.18,
            )
        self.rise = 0.0
        self.coins = 0
        self.best = 0

    def update(self) -> None:
        self.x += actions.x * RUN_SPEED * time.dt
        self.x = max(-EDGE, min(EDGE, self.x))
        if self.y == 0 and "jump" in actions.pressed:
            self.rise = JUMP_SPEED
            speaker.play("jump")
        self.rise -= GRAVITY * time.dt
        self.y = max(0, self.y + self.rise * time.dt)
        self.rotation_z = actions.x * 10
        score.text = f"Coins {self.coins} · Best {self.best}"


class Coin(Entity):
    def __init__(self) -> None:
        super().__init__(model="circle", color=color.gold, position=(4, 0), scale=0.6)

    def update(self) -> None:
        self.rotation_y += 200 * time.dt
        if distance_2d(self, hero) < REACH:
            hero.coins += 1
            hero.best = max(hero.best, hero.coins)
            self.x = random.uniform(-EDGE, EDGE)
            self.y = random.uniform(0, 3)
            speaker.play("coin")


class Rock(Entity):
    def __init__(self) -> None:
        super().__init__(model="quad", color=color.salmon, scale=0.75)
        self.heading = random.choice((-1, 1))
        self.x = -self.heading * (EDGE + 3)

    def update(self) -> None:
        self.x += self.heading * ROCK_SPEED * time.dt
        self.rotation_z += self.heading * 260 * time.dt
        if distance_2d(self, hero) < REACH:
            hero.coins = 0
            hero.blink(color.red, duration=0.3)
            speaker.play("crash")
            destroy(self)
        elif abs(self.x) > EDGE + 4:
            destroy(self)


def roll_a_rock() -> None:
    Rock()
    invoke(roll_a_rock, delay=ROCK_EVERY)


window.color = color.hex("#171b3d")
camera.orthographic = True
camera.fov = 10.5  # The units that it sees from top to bottom.
camera.y = 2.6
Entity(model="circle", color=color.hex("#f4ecd0"), position=(6, 5.5, 3), scale=1.6)
for hill_x in range(-12, 13, 4):
    size = random.uniform(4, 7)
    Entity(
        model="quad",
        color=color.hex("#232a5c"),
        position=(hill_x, -1, 2),
        rotation_z=45,
        scale=size,
    )
Entity(model="quad", color=color.hex("#0d1026"), position=(0, -5.45, 1), scale=(40, 10))
hero = Hero()
Coin().double_sided = True
invoke(roll_a_rock, delay=ROCK_EVERY)

app.run()
