"""A whole game in one file, for trying the kit: two players race to 30."""

from dataclasses import dataclass, field

from common import Game, run
from common.sim import Choice, Number, Outcome, Rng, press


@dataclass
class World:
    rng: Rng
    goal: int
    places: list[float] = field(default_factory=lambda: [0, 0])
    jumps: list[int] = field(default_factory=lambda: [0, 0])


def step(world, buttons):
    for seat, held in enumerate(buttons):
        world.places[seat] += held.x * world.rng.uniform(0.5, 1)
        world.jumps[seat] += "jump" in held.pressed
    return []


def outcome(world):
    lead = max(world.places)
    over = lead >= world.goal
    return Outcome(over, round(lead), world.places.index(lead) + 1 if over else None)


LEVELS = Choice(("off", "elite", "asleep"))
GAME = Game(
    title="Tiny",
    new_world=lambda seed, setup: World(Rng(seed), setup["goal"]),
    step=step,
    outcome=outcome,
    cpu=lambda seat: lambda world: press(hold=() if seat.level == "asleep" else ("right",)),
    controls=[
        {"left": "a pad_left", "right": "d pad_right", "jump": "w pad_a pad_rt"},
        {"left": "arrow_left pad_left", "right": "arrow_right pad_right", "jump": "arrow_up pad_a"},
    ],
    options={
        "goal": Number(30, 9999),
        "stage": Choice(("a", "b", "c"), varies=True),
        "cpu": LEVELS,
        "cpu1": LEVELS,
    },
    view=lambda session: None,
)

if __name__ == "__main__":
    run(GAME)
