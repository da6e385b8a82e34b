"""Small worlds for the rules' tests."""

from common.sim import Buttons, press
from neon_smash.rules.attacks import SLOTS
from neon_smash.rules.roster import ROSTER
from neon_smash.rules.step import new_world, step
from neon_smash.rules.world import NOTHING

IDLE = Buttons()
SHIELD = press(hold=("shield",))
NEVER = 10**9


def stage(name, p1="gunner", p2="spear", seed=1, hazards=True):
    world = new_world(seed, {"p1": p1, "p2": p2, "stage": name})
    if not hazards:
        world.next_hazard = world.next_wave = world.stalemate_at = NEVER
    return world


def duel(p1="gunner", p2="spear", apart=70):
    """On a bare floor: no ledge, prop or hazard."""
    world = stage("skyline", p1, p2, hazards=False)
    world.props.clear()
    del world.platforms[1:]
    world.fighters[0].x, world.fighters[1].x = -300, apart - 300
    return world


def crowd(*places, **setup):
    """A fighter at each x on a bare floor: P1 a Spear, unless the setup says, and then Gunners."""
    kinds = {f"p{seat + 1}": "gunner" if seat else "spear" for seat in range(len(places))}
    world = new_world(1, kinds | {"stage": "skyline", "hazards": "off"} | setup)
    world.props.clear()
    del world.platforms[1:]
    for fighter, x in zip(world.fighters, places, strict=True):
        fighter.x, fighter.facing = x, 1
    return world


def run(world, ticks, one=IDLE, two=IDLE):
    return [event for _ in range(ticks) for event in step(world, [one, two, IDLE, IDLE])]


def tap(world, action, then=0, two=IDLE):
    return run(world, 1, press(action), two) + run(world, then, two=two)


def until(world, condition, one=IDLE, two=IDLE):
    """The ticks that it took."""
    for count in range(4000):
        if condition():
            return count
        run(world, 1, one, two)
    raise AssertionError("it never came true")


def lift(fighter, x, y):
    fighter.x, fighter.y, fighter.ground, fighter.coyote = x, y, NOTHING, 0


def only(kind, events):
    return [event for event in events if isinstance(event, kind)]


def owner_of(name):
    """The fighter who has a move, and its button."""
    return next(
        (kind, SLOTS[slot])
        for kind, character in ROSTER.items()
        for slot, move in enumerate(character.moves)
        if move.name == name
    )


def use(name, apart=70, then=0, rival="spear"):
    kind, action = owner_of(name)
    world = duel(kind, rival, apart)
    return world, tap(world, action, then)
